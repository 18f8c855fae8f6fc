"""A checksum of the results of many different encounters, to show that tuning changed none.

The tests compare them with tests/golden/checksums.txt. After a change that is meant to alter
results, write that file anew with this script's output.
"""

import json
import random
import zlib
from functools import partial
from itertools import islice

from tactics import MAPS, encounters, mirror, party

import holmgang
from holmgang.files.examples import names

RULINGS = ({}, {}, {"flanking": True}, {"diagonals": "alternating"})
MIRRORED = 66


def against_monsters():
    """Every monster in turn, against ready characters or another monster, on every ground."""
    chance = random.Random(1)
    monsters = [monster.name for monster in holmgang.bestiary()]
    for name in monsters:
        file = {"system": "dnd5e", "rulings": chance.choice(RULINGS)}
        ground = chance.choice(["brawl", "open", "open", "map"])
        if ground == "map":
            file["map"] = {"grid": MAPS["ruins"].split()}
        elif ground == "open":
            file["distance"] = chance.choice([10, 30, 60, 120])
        foes = {"name": "Foes", "fighters": [{"use": name, "count": chance.choice([1, 1, 2, 3])}]}
        if chance.random() < 0.6:
            ours = {"players": True, "fighters": party(chance, chance.randint(2, 4))}
        else:
            ours = {"fighters": [{"use": chance.choice(monsters), "count": chance.randint(1, 5)}]}
        yield name, json.dumps({**file, "sides": [{"name": "Ours", **ours}, foes]})


def crowds():
    for count in (12, 40):
        for tactics in ("plain", "smart"):
            for rulings in RULINGS[1:]:
                sides = [
                    {"name": name, "fighters": [{"use": use, "count": count // 4} for use in uses]}
                    for name, uses in (
                        ("West", ("orc", "ogre", "goblin", "wolf")),
                        ("East", ("guard", "scout", "lizardfolk", "giant constrictor snake")),
                    )
                ]
                file = {"system": "dnd5e", "distance": 30, "tactics": tactics, "rulings": rulings}
                yield f"{count} v {count}", json.dumps({**file, "sides": sides})


def everything():
    """Each one's name, a function that loads it, and how many times it is played."""
    for name in names():
        yield name, partial(holmgang.load, f"example:{name}"), 200
    for name, text in (*crowds(), *against_monsters()):
        yield name, partial(holmgang.loads, text), 6
    for system in ("dnd5e", "pentagram", "system16"):
        for number, (_, _, file, side) in enumerate(encounters(system, MIRRORED, 1)):
            yield f"{system} {number}", partial(mirror, file, side, number % 2), 4


def loaded(part=0, parts=1):
    """The encounter is None for a monster that is too large for the map."""
    for name, load, fights in islice(everything(), part, None, parts):
        try:
            yield name, load(), fights
        except holmgang.InputError:
            yield name, None, fights


def line(name, plan, fights):
    if plan is None:
        return f"refused  {name}"
    result = holmgang.simulate(plan, fights=fights, seed=1, workers=1)
    fighters = [(f.down, f.dead, f.dealt, f.taken, f.spent) for f in result.fighters]
    return f"{zlib.crc32(repr(fighters).encode()):08x} {name}"


if __name__ == "__main__":
    for each in loaded():
        print(line(*each))
