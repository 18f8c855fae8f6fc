"""A checksum of the results of many different encounters, to show that tuning changed none.

Run it on the build before and the build after, and compare the two outputs with `diff`.
"""

import argparse
import json
import random
import zlib

from tactics import MAPS, encounters, mirror, party

import holmgang
from holmgang.files.examples import names

RULINGS = ({}, {}, {"flanking": True}, {"diagonals": "alternating"})


def against_monsters(count):
    """Every monster in turn, against ready characters or another monster, on every ground."""
    chance = random.Random(1)
    monsters = [monster.name for monster in holmgang.bestiary()]
    for name in monsters[:count]:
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


def everything(count):
    """Each with how many times it is played."""
    for name in names():
        yield name, holmgang.load(f"example:{name}"), 200
    for name, text in (*crowds(), *against_monsters(count)):
        try:
            yield name, holmgang.loads(text), 6
        except holmgang.InputError:
            # Some monsters are too large for the map.
            continue
    for system in ("dnd5e", "pentagram", "system16"):
        for number, (_, _, file, side) in enumerate(encounters(system, count // 6, 1)):
            yield f"{system} {number}", mirror(file, side, number % 2), 4


def checksum(result):
    fighters = [(f.down, f.dead, f.dealt, f.taken, f.spent) for f in result.fighters]
    return zlib.crc32(repr(fighters).encode())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--monsters", type=int, default=400, help="at most so many")
    for name, plan, fights in everything(parser.parse_args().monsters):
        print(f"{checksum(holmgang.simulate(plan, fights=fights, seed=1)):08x} {name}")


if __name__ == "__main__":
    main()
