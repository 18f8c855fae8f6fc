"""Duels small enough for the best play to be worked out, in which it takes looking ahead."""

from scripted import encounter
from solved import in_order, striker


def last_stand(tactics="smart", **keys):
    """System-16. Both are simply hit, and Asa falls in the second round.

    The club does more on average, but only the flail can fell Bo in one blow.
    """
    weapons = [{"name": "Club", "damage": 3}, {"name": "Flail", "damage": "1d4"}]
    both = {"endurance": 0, "willing": True}
    asa = {"name": "Asa", "life": 2, "weapons": weapons, "tactics": tactics, **both}
    bo = {"name": "Bo", "life": 4, "weapons": [{"name": "Stick", "damage": 1}], **both}
    return encounter("system16", asa, bo, **keys)


def corridor(tactics="smart"):
    """System-16. Bo will come, and whoever lands the first blow wins."""
    both = {"endurance": 0, "life": 1, "speed": 2, "improvements": {"melee": 6}}
    weapons = [{"name": "Club", "damage": 1}]
    asa = {"name": "Asa", "tactics": tactics, "weapons": weapons, **both}
    bo = {"name": "Bo", "weapons": weapons, **both}
    return encounter("system16", asa, bo, map={"grid": ["1...2"]})


def one_dart(tactics="smart", **keys):
    """Fifth edition. Bo has one good attack and then only bad ones, so Ann should dodge once.

    Neither can lie down or be held, which spares the solver most of its states.
    """
    steady = {"condition_immunities": ["prone", "grappled"]}
    dart = {"name": "Dart", "to_hit": 1, "damage": 1, "uses": 1}
    stick = {"name": "Stick", "to_hit": -9, "damage": 1}
    ann = striker("Ann", to_hit=-7, tactics=tactics, **steady)
    return in_order(ann, striker("Bo", attacks=[dart, stick], **steady), **keys)


def lunge(tactics="smart", ann=(), **keys):
    """Pentagram. Bo never defends or misses, so Ann has two attacks, the last with a die less."""
    flat = {"kind": "unarmed", "bonus_damage": 0}
    fist = {"name": "Fist", "damage": 2, **flat}
    weapons = [fist, {"name": "Lunge", "damage": 3, "needs_edge": 1, **flat}]
    both = {"agility": 0, "presence": 0, "protection": 0, "movement": 0, "toughness": 2}
    own = {"physique": 3, "melee": 6, "weapons": weapons, "tactics": tactics, **dict(ann)}
    bo = {"name": "Bo", "physique": 2, "melee": 10, "weapons": [fist], **both}
    return encounter("pentagram", {"name": "Ann", **both, **own}, bo, **keys)


def lucky_lunge(tactics="smart"):
    """The same. Her one point of luck cannot save her, and does most in the second attack."""
    return lunge(tactics, {"physique": 2, "melee": 7, "luck": 1})


def bar_fight(tactics="smart", **keys):
    """The plug-in. Its advice is to swing at the sailor, though only a 6 lands a swing."""
    smith = {"name": "Smith", "grit": 1, "tactics": tactics}
    sailor = {"name": "Sailor", "grit": 2, "skill": -1}
    return encounter("fisticuffs", smith, sailor, rulings={"swing_needs": 6}, **keys)
