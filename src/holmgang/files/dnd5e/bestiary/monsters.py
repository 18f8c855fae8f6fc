"""The reference document's monsters as fighters: each record is retold as a stat block and read."""

from __future__ import annotations

import re
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from functools import cache
from typing import Any

from holmgang.core.errors import InputError, unknown
from holmgang.files.dnd5e import srd, statblock
from holmgang.files.dnd5e.bestiary import merged_forms
from holmgang.files.dnd5e.bestiary.srd_api import block_of
from holmgang.files.dnd5e.statblock import StatBlock

Record = Mapping[str, Any]

# Names that the data lacks. A shape-changer's own name gives the form that it fights in.
ALSO_CALLED = {
    "Deep Gnome": "deep-gnome-svirfneblin",
    "Incubus": "succubus-incubus",
    "Succubus": "succubus-incubus",
    "Svirfneblin": "deep-gnome-svirfneblin",
    "Vampire": "vampire-vampire",
    "Werebear": "werebear-hybrid",
    "Wereboar": "wereboar-hybrid",
    "Wererat": "wererat-hybrid",
    "Weretiger": "weretiger-hybrid",
    "Werewolf": "werewolf-hybrid",
}

# Where the data differs from the reference document. A list is added to, and None takes away.
DEAF = {"condition_immunities": ["deafened"]}
STEALTHY = {"skills": {"stealth": 3}}
ERRATA: dict[str, Record] = {
    "adult-brass-dragon": {"speed": {"burrow": 30}},
    "adult-silver-dragon": {"actions": {"Wing Attack": {"dc": 21}}},
    "basilisk": {"ac": 15},
    "black-bear": {"skills": {"perception": 3}},
    "black-pudding": DEAF,
    "blink-dog": {"senses": {"passive_perception": 13}},
    "crocodile": {"speed": {"swim": 30}},
    "cult-fanatic": {"hp": 33, "hit_dice": "6d8+6"},
    "flying-sword": DEAF,
    "giant-wasp": {"speed": {"swim": None}},
    "gynosphinx": {"attacks": {"Claw": {"to_hit": 8}}},
    "half-red-dragon-veteran": {"skills": {"athletics": 5, "perception": 2}},
    "hunter-shark": {"senses": {"darkvision": None, "blindsight": 30}},
    "ice-devil": {"immunities": ["cold"], "actions": {"Wall of Ice": {"recharge": 6}}},
    "iron-golem": {"actions": {"Poison Breath": {"recharge": 6}}},
    "kraken": {"attacks": {"Bite": {"to_hit": 17}, "Tentacle": {"to_hit": 17}}},
    "ochre-jelly": DEAF,
    "rug-of-smothering": DEAF,
    "shambling-mound": DEAF,
    "shrieker": DEAF,
    "spider": {"senses": {"passive_perception": 10}},
    "spy": {"skills": {"sleight_of_hand": 4}},
    "swarm-of-ravens": {"skills": {"perception": 5}},
    "violet-fungus": DEAF,
    "werewolf-human": STEALTHY,
    "werewolf-hybrid": STEALTHY,
    "werewolf-wolf": STEALTHY,
    "young-blue-dragon": {"speed": {"burrow": 20}},
}
# The same for paragraphs: one that is missing, a missing limit, and wrong words.
LACK_CHANGE_SHAPE = ("adult-bronze-dragon", "adult-gold-dragon", "adult-silver-dragon")
CAST_ONCE_A_DAY = ("dust-mephit", "ice-mephit", "magma-mephit", "steam-mephit")
MISWORDED = {"solar": ("190 hit points", "100 hit points")}


def key_of(name: str) -> str:
    """Letter case and punctuation do not tell monsters apart."""
    return re.sub(r"[\W_]+", " ", name.casefold()).strip()


@cache
def known() -> dict[str, tuple[str, str]]:
    """The index, and the name to fight under, for each spelling."""
    listed = srd.names("monsters").items()
    found = {key_of(spelt): pair for pair in listed for spelt in pair}
    return found | {key_of(name): (index, name) for name, index in ALSO_CALLED.items()}


def called(name: str) -> tuple[str, str] | None:
    """As in `known`, whatever the name's spaces."""
    letters = key_of(name).replace(" ", "")
    alike = (pair for key, pair in known().items() if key.replace(" ", "") == letters)
    return known().get(key_of(name)) or next(alike, None)


def proper_name(name: str) -> str | None:
    monster = called(name)
    return monster[1] if monster else None


def no_such_monster(name: str) -> str:
    return unknown("monster", name, [*srd.names("monsters").values(), *ALSO_CALLED])


def entry_for(name: str) -> dict[str, Any]:
    """The monster with this name or index, in the encounter file's form."""
    monster = called(name)
    if monster is None:
        raise InputError(no_such_monster(name))
    index, proper = monster
    return corrected(deepcopy(as_read(index)), {**ERRATA.get(index, {}), "name": proper})


@cache
def as_read(index: str) -> dict[str, Any]:
    return statblock.read(block_for(index)).entry


def block_for(index: str) -> StatBlock:
    """The monster's stat block as the book has it."""
    block = block_of(srd.record("monsters", index))
    if block.name.endswith(" Form"):
        family = block.name.partition(",")[0] + ","
        kin = [i for i, name in srd.names("monsters").items() if name.startswith(family)]
        return merged_forms.as_one(block, [block_of(srd.record("monsters", i)) for i in kin])
    if index in LACK_CHANGE_SHAPE:
        elder = block_for(index.replace("adult", "ancient"))
        missing = [action for action in elder.actions if action.name == "Change Shape"]
        return replace(block, actions=[*block.actions, *missing])
    if index in CAST_ONCE_A_DAY:
        traits = [replace(t, usage="1/Day") if "Spell" in t.name else t for t in block.traits]
        return replace(block, traits=traits)
    if words := MISWORDED.get(index):
        actions = [replace(action, text=action.text.replace(*words)) for action in block.actions]
        return replace(block, actions=actions)
    return block


def corrected(entry: dict[str, Any], errata: Record) -> dict[str, Any]:
    for key, right in errata.items():
        if key in ("attacks", "actions"):
            # `Bite (swallow)` is a way of making the bite.
            entry[key] = [
                corrected(old, right.get(old["name"].partition(" (")[0], {})) for old in entry[key]
            ]
        elif isinstance(right, dict):
            entry[key] = corrected(entry.get(key, {}), right)
        elif isinstance(right, list):
            entry[key] = [*entry.get(key, []), *right]
        elif right is None:
            del entry[key]
        else:
            entry[key] = right
    return entry
