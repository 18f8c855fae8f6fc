"""The fights that the compiler learns from. None is one that `benchmarks/brawl.py` times."""

import json
import random

import holmgang
from holmgang.files.dnd5e.characters.choices import CLASSES
from holmgang.files.examples import names

FOES = {
    1: ("goblin", "kobold", "skeleton", "wolf"),
    3: ("orc", "ghoul", "dire wolf", "bugbear"),
    5: ("ogre", "owlbear", "hell hound", "cult fanatic"),
    7: ("troll", "chimera", "mage", "young white dragon"),
    11: ("frost giant", "fire elemental", "wyvern", "young red dragon"),
}
USUAL_PARTY = ("fighter", "cleric", "rogue", "wizard")
LONE_FOES = {3: "red dragon wyrmling", 4: "chimera", 6: "young blue dragon", 8: "stone golem"}
GROUNDS = ({}, {"distance": 30}, {"distance": 45}, {"distance": 90})


def encounter(ours: list[object], theirs: list[object], **keys: object) -> holmgang.Encounter:
    sides = [{"name": "Ours", "fighters": ours}, {"name": "Theirs", "fighters": theirs}]
    sides[0]["players"] = "class" in str(ours)
    return holmgang.loads(json.dumps({"system": "dnd5e", "sides": sides, **keys}))


def main() -> None:
    chance = random.Random(1)
    for name in names():
        if name != "green-dragon":
            holmgang.simulate(holmgang.load(f"example:{name}"), fights=300, seed=1)
    for level, foes in FOES.items():
        for foe, ground in zip(foes, GROUNDS, strict=True):
            party = [{"class": name, "level": level} for name in chance.sample(CLASSES, 4)]
            fight = encounter(party, [{"use": foe, "count": chance.randint(1, 4)}], **ground)
            holmgang.simulate(fight, fights=100, seed=1)
    for level, foe in LONE_FOES.items():
        party = [{"class": name, "level": level} for name in USUAL_PARTY]
        holmgang.simulate(encounter(party, [{"use": foe}], distance=40), fights=400, seed=1)
    for tactics in ("plain", "smart"):
        for count, ground in zip((3, 5, 25), GROUNDS, strict=False):
            sides = [[{"use": name, "count": count}] for name in ("guard", "cultist")]
            fight = encounter(*sides, tactics=tactics, **ground)
            holmgang.simulate(fight, fights=(30_000 if count == 3 else 6000) // count, seed=1)
    holmgang.odds(holmgang.load("example:holmgang"), budget=100)


if __name__ == "__main__":
    main()
