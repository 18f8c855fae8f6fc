"""Pentagram fights in which every choice is scripted.

Ann and Bo have 3 in every attribute and 5 in every skill that they fight with, so a 1 always
succeeds and a 10 never does. Their movement is 8, and they can take 20 wounds.
"""

from holmgang.core.script import Script
from holmgang.systems.pentagram import events
from scripted import Played, encounter

SWORD = {"name": "Sword", "damage": 4, "bonus_damage": 2}
BOW = {"name": "Bow", "kind": "shot", "damage": 3, "bonus_damage": 2}
JAVELIN = {"name": "Javelin", "kind": "thrown", "damage": 3, "bonus_damage": 1}
USUAL = {"melee": 5, "shooting": 5, "acrobatics": 5, "movement": 8, "toughness": 20}


def fighter(name, *weapons, **keys):
    return {"name": name, **USUAL, "weapons": list(weapons) or [SWORD], **keys}


def ann(*weapons, **keys):
    return fighter("Ann", *weapons, **keys)


def bo(*weapons, **keys):
    return fighter("Bo", *weapons, **keys)


def cy(*weapons, **keys):
    return fighter("Cy", *weapons, **keys)


def sword(*properties, **keys):
    return {**SWORD, "properties": list(properties), **keys}


def hits(successes, dice):
    return [1] * successes + [10] * (dice - successes)


def opening(script, *sides, **keys):
    """A fight from its first initiative roll, with plain tactics."""
    return Played(encounter("pentagram", *sides, **keys), script)


def fight(*sides, tactics_for=(), **keys):
    """A fight at its first turn, in file order. Only those in `tactics_for` are not scripted."""
    played = opening([], *sides, **keys)
    played.fight.driver = Script([10] * 500, ())
    while played.fight.round == 0:
        played.fight.step()
    everyone = enumerate(played.names)
    played.by_hand = {-1, *(number for number, name in everyone if name not in tactics_for)}
    return played.then([])


def exchange(attack, defence, *sides, **keys):
    """Ann attacks with a sword and Bo parries with one, with these faces."""
    played = fight(*(sides or (ann(), bo())), **keys)
    return played.then(["attack Sword", "parry Sword", *attack, *defence])


def last_attack(played):
    return played.events(events.Attacked)[-1]


def place(played, name):
    return played[name].x, played[name].y


def farthest_west(played):
    """How far along the x axis the offered squares go, away from the second side."""
    return -min(int(label.removeprefix("to ").split(",")[0]) for label in played.offered)
