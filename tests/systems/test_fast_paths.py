"""No fast path changes a fight. `test_checksums` switches them all at once; here, one by one."""

from functools import cache

import checksums
import pytest

import holmgang
from fast_paths import SWITCHES, Switch, built, endings
from holmgang.systems.dnd5e.model import flags

# They are part of the rules or of the tactics, and skip nothing.
NO_SHORTCUTS = {"has_players", "has_weapon_immunity", "has_lasting_auras"}


@cache
def sample():
    plans = {name: plan for name, plan, _ in checksums.loaded(0, 11) if plan is not None}
    return {name: (plan, endings(plan)) for name, plan in plans.items()}


@pytest.mark.parametrize("name", SWITCHES)
def test_a_fast_path_changes_nothing(name):
    differ = [
        n for n, (plan, usual) in sample().items() if endings(plan, [SWITCHES[name]]) != usual
    ]
    assert differ == []


def test_a_switch_that_changes_a_rule_is_noticed():
    plan = holmgang.load("example:ambush")
    assert endings(plan, [Switch(flags=flags.ADVANTAGE)]) != endings(plan)


def test_every_shortcut_of_a_battle_has_a_switch():
    fight = built(holmgang.load("example:ambush"), [])
    shortcuts = {name for name in dir(fight) if name.startswith("has_") or name.endswith("_count")}
    shortcuts |= {"ended_by", "possible_traits"}
    switched = {name for each in SWITCHES.values() for name in (*each.battle, *each.each_step)}
    assert shortcuts - NO_SHORTCUTS == switched
