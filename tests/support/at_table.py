"""Live fights for tests: the player character Ann against Bo and Cy, all three alike."""

import pytest

from holmgang.table import LiveFight
from scripted import encounter

SHEETS = {
    "dnd5e": {
        "ac": 15,
        "hp": 20,
        "attacks": [{"name": "Sword", "to_hit": 5, "damage": "1d8+3 slashing"}],
    },
    "pentagram": {"melee": 5, "toughness": 7, "weapons": [{"name": "Sword", "damage": 4}]},
    "system16": {"endurance": 6, "life": 6, "weapons": ["Sword"]},
}
# Faces that only just hit, that only just miss, and that do 4 in damage or wounds.
HIT = {"dnd5e": [10], "pentagram": [5, 6, 6, 6, 6, 6], "system16": [10]}
MISS = {"dnd5e": [9], "pentagram": [6] * 6, "system16": [9]}
FOUR = {"dnd5e": [1], "pentagram": [3, 3, 3, 3], "system16": [4]}
# The number and value at which a fighter is just out, and at which it is just in.
DOWN = {"dnd5e": ("hp", 0), "pentagram": ("wounds", 8), "system16": ("life", 0)}
UP = {"dnd5e": ("hp", 1), "pentagram": ("wounds", 7), "system16": ("life", 1)}
CASTER = {
    "level": 3,
    "abilities": {"con": 14},
    "spellcasting": {"ability": "wis", "spells": ["Bless", "Magic Missile"]},
}

each_system = pytest.mark.parametrize("system", SHEETS)


def sheet(system, name, **keys):
    return {"name": name, **SHEETS[system], **keys}


def three(system, ann=(), bo=(), **keys):
    party = {"players": True, "fighters": [sheet(system, "Ann", **dict(ann))]}
    return encounter(system, party, [sheet(system, "Bo", **dict(bo)), sheet(system, "Cy")], **keys)


def started(system, path=None, **keys):
    return LiveFight.start(three(system, **keys), path, seed=1)


def play(fight, *answers):
    """A text is a choice, a list is faces, and a number is a total."""
    for answer in answers:
        if isinstance(answer, str):
            fight.choose(answer)
        elif isinstance(answer, list):
            fight.roll(answer)
        else:
            fight.roll(total=answer)
    return fight


def begun(system, path=None, **keys):
    """At Ann's first choice. Initiative, where there is any, is 6 for Ann, 4 and 2."""
    return play(started(system, path, **keys), *([] if system == "system16" else [6, 4, 2]))


def attacking(system, path=None, **keys):
    """At Ann's attack roll against Bo."""
    then = {"dnd5e": [], "pentagram": ["parry Sword"], "system16": ["wait", "wait", [6, 1]]}
    return play(begun(system, path, **keys), "attack Sword", "Bo", *then[system])


def won(fight):
    for foe in ("bo", "cy"):
        fight.override.set(foe, *DOWN[fight.system])
    return fight


def harm(fight, who):
    numbers = fight[who].numbers
    if fight.system == "system16":
        return 12 - numbers["endurance"] - numbers["life"]
    return 20 - numbers["hp"] if fight.system == "dnd5e" else numbers["wounds"]


def turns(fight, count):
    """The round and the fighter of so many turns, in which nobody does anything."""
    taken = []
    while len(taken) < count:
        if fight.question.why == "turn order":
            fight.roll([6, 1])
        elif fight.question.why == "change intent":
            fight.choose("no")
        else:
            taken.append(f"{fight.round} {fight.turn}")
            fight.choose("wait" if fight.system == "system16" else "end turn")
    return taken


def asked(fight):
    return fight.question.owner, fight.question.why


def labels(choices):
    return [choice.label for choice in choices]


def everything(fight):
    """All that a live fight shows."""
    shown = ("question", "round", "turn", "order", "over", "winner", "fighters")
    return [getattr(fight, name) for name in shown], fight.log()
