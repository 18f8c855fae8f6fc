"""Every shortcut that the engine takes, with a way to make it take the long way.

A shortcut is a field that lets the rules skip what cannot apply. The long way is always right.
"""

from dataclasses import dataclass, field
from unittest.mock import patch
from weakref import WeakKeyDictionary

from holmgang.analysis.user_tactics.assignment import new_fights
from holmgang.core.fight import Driver
from holmgang.core.simulation import Simulation
from holmgang.files.dnd5e.file import File
from holmgang.systems.dnd5e.model import flags
from holmgang.systems.dnd5e.model.battle import Battle

# Counts go down as well as up, so this keeps one above 0.
PLENTY = 1000
# By plan. Building them takes longer than playing the fights.
UNCHANGED_SHEETS = WeakKeyDictionary()


@dataclass(frozen=True)
class Switch:
    """The fields to set: on each sheet and its parts, on a new fight, and before each step."""

    sheet: dict = field(default_factory=dict)
    parts: dict = field(default_factory=dict)
    fight: dict = field(default_factory=dict)
    battle: dict = field(default_factory=dict)
    each_step: dict = field(default_factory=dict)
    creatures: dict = field(default_factory=dict)
    flags: int = 0
    all_in_play: bool = False
    spatial_index: bool | None = None
    packs: bool = False


SWITCHES = {
    "rare rules": Switch(sheet={"uses_rare_rules": True}),
    "turn triggers": Switch(battle={"has_turn_triggers": True}),
    "no statuses": Switch(battle={"status_count": PLENTY, "has_each_turn": True}),
    "nothing readied": Switch(battle={"readied_count": PLENTY}),
    "nobody held": Switch(battle={"has_holds": True}),
    "no auras": Switch(each_step={"has_auras": True}),
    "auras as they were": Switch(each_step={"has_changed_zones": True}),
    "nothing that this ends": Switch(each_step={"ended_by": -1}),
    "nobody's clock": Switch(creatures={"is_clock_for_others": True}),
    "reserves left out": Switch(all_in_play=True),
    "no such trait": Switch(battle={"possible_traits": -1, "has_heads": True}),
    "nobody acts on others' turns": Switch(
        battle={"has_legendary_actions": True, "has_near_turn_powers": True}
    ),
    "no reserves": Switch(battle={"has_reserves": True}),
    "no glow": Switch(battle={"has_illumination": True}),
    "no lair": Switch(battle={"has_lair": True}),
    "nobody regenerates from 0": Switch(battle={"has_regeneration_from_zero": True}),
    "no flags": Switch(flags=flags.HAS_STATUSES),
    "no defences": Switch(sheet={"defended_types": -1}),
    "plain damage": Switch(parts={"effects": {"only_damages": False}}),
    "no target limits": Switch(
        parts={kind: {"has_target_limits": True} for kind in ("effects", "attacks", "powers")}
    ),
    "no conditions of use": Switch(
        parts={"powers": {"is_conditional": True}, "attacks": {"has_use_limits": True}}
    ),
    "nobody listens": Switch(fight={"listening": True}),
    "tactics asked directly": Switch(fight={"tactics_driver": Driver()}),
    "spatial index off": Switch(spatial_index=False),
    "spatial index on": Switch(spatial_index=True),
    "what tactics remember": Switch(packs=True),
}


def set_fields(thing, values):
    for name, value in values.items():
        setattr(thing, name, value)


def built(plan, switches):
    usual = File.sheet

    changes_sheets = any(switch.sheet or switch.parts or switch.flags for switch in switches)

    def sheet(*arguments):
        if not changes_sheets:
            key = tuple(map(id, arguments))
            kept = UNCHANGED_SHEETS.setdefault(plan, {})
            if key not in kept:
                # With the arguments, so that their ids go to nothing else.
                kept[key] = usual(*arguments), arguments
            return kept[key][0]
        own = usual(*arguments)
        for form in own.forms or [own]:
            for switch in switches:
                set_fields(form, switch.sheet)
                form.flags |= switch.flags
                for kind, values in switch.parts.items():
                    for part in getattr(form, kind):
                        set_fields(part, values)
        return own

    with patch.object(File, "sheet", sheet):
        fight = new_fights(plan, None)[0]
    for switch in switches:
        if switch.all_in_play:
            fight.leaves_reserves_out = False
            listed = fight.spatial_index.all
            listed.count = len(fight.roster)
            for who in range(listed.count):
                listed.indices[who] = who
            fight.list_in_play()
        if switch.spatial_index is not None:
            fight.spatial_index.is_large_brawl = switch.spatial_index and fight.ground.brawl
            fight.spatial_index.is_large = switch.spatial_index and not fight.ground.brawl
            fight.spatial_index.is_current = False
    return fight


def endings(plan, switches=(), fights=2):
    """How each fight ended, and how far it got in its dice."""
    fight, simulation, found = built(plan, switches), Simulation(1), []
    is_fifth = isinstance(fight, Battle)
    each_step = {k: v for switch in switches for k, v in switch.each_step.items() if is_fifth}
    creatures = {k: v for switch in switches for k, v in switch.creatures.items() if is_fifth}
    packs = any(switch.packs for switch in switches)
    for number in range(fights):
        simulation.start(fight, number)
        for switch in switches:
            set_fields(fight, switch.fight | (switch.battle if is_fifth else {}))
        while not fight.over:
            set_fields(fight, each_step)
            for creature in fight.roster if creatures else ():
                set_fields(creature, creatures)
            fight.step()
            if packs:
                fight.unpack(fight.pack())
        fighters = [(f.fate, f.x, f.y, f.health_share()) for f in fight.roster]
        found.append((fight.winner, fight.round, simulation.generator.counter, fighters))
    return found
