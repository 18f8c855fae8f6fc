"""Short ways to write System-16 fighters and scripts."""

from scripted import Played, encounter

SWORD = {"name": "Sword"}
BOW = {"name": "Bow", "kind": "shot"}
STONE = {"name": "Stone", "kind": "thrown", "damage": "1d4"}

# Turn order between two sides, and an attack roll that misses without a fumble.
A_FIRST = (6, 1)
B_FIRST = (1, 6)
MISS = 2


def figure(name, **keys):
    """Its health is fixed, so that a script begins with the first round."""
    return {"name": name, "endurance": 5, "life": 10, "weapons": [SWORD], **keys}


def asa(**keys):
    return figure("Asa", **keys)


def bo(**keys):
    return figure("Bo", **keys)


def play(*sides, script=(), by_hand=(), **keys):
    return Played(encounter("system16", *sides, **keys), script, by_hand)


def health(fighter):
    return fighter.endurance, fighter.life


def square(fighter):
    return fighter.x, fighter.y
