"""The `odds` command."""

from __future__ import annotations

from dataclasses import dataclass

import holmgang
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.cli import output, own_tactics
from holmgang.core.errors import InputError, Problem
from holmgang.files.encounter import Day, not_one_encounter
from holmgang.report import tables
from holmgang.report.charts import terminal


@dataclass(frozen=True)
class Attack:
    attacker: str | None
    target: str | None
    weapon: str | None
    distance: float | None


def run(
    file: str,
    number: int | None,
    sources: list[str],
    budget: float,
    attack: Attack,
    json: bool,
    fixed: list[str] | None = None,
) -> None:
    encounter = output.changed(output.load(file, number), fixed, file)
    tactics = own_tactics.read(sources)
    try:
        if isinstance(encounter, Day):
            raise not_one_encounter(encounter)
        if attack.attacker is not None and tactics:
            raise InputError("--tactic is for whole fights, and does not go with --attack")
        if attack.attacker is not None:
            one_attack(encounter, attack.attacker, attack, json)
        elif attack != Attack(None, None, None, None):
            raise InputError("--target, --with and --distance need --attack, the one who attacks")
        else:
            whole_fight(encounter, tactics, budget, json)
    except InputError as error:
        raise InputError(
            *(p if p.line else Problem(p.cause, file) for p in error.problems)
        ) from None


def whole_fight(
    encounter: holmgang.Encounter, tactics: Tactics | None, budget: float, json: bool
) -> None:
    # Nobody knows how many states are left, so the bar can only show the budget running out.
    with output.meter(1.0, with_time_left=False) as update:

        def progress(used: float, states: int) -> None:
            update(used, f"{used:.0%} of the budget, {states:,} states")

        odds = holmgang.odds(encounter, budget=budget, progress=progress, tactics=tactics)
    if json:
        output.print_json(odds.to_dict())
    else:
        output.show(tables.exact(odds, encounter.round_limit))


def one_attack(encounter: holmgang.Encounter, attacker: str, attack: Attack, json: bool) -> None:
    odds = holmgang.attack_odds(
        encounter, attacker, attack.target, attack.weapon, distance=attack.distance
    )
    if json:
        output.print_json(odds.to_dict())
    else:
        output.show(terminal.attack(odds))
