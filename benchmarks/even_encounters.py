"""The encounters of `regret.py`: drawn from a seed, and brought near even odds under `smart`."""

import json
import math
import random
from pathlib import Path

from tactics import MAPS, band, pentagram_fighter, system16_fighter

import holmgang
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import new_fight

SUITE = Path(__file__).with_name("suite")
# A party has one from each.
ROLES = (
    ("fighter", "barbarian", "paladin"),
    ("cleric", "druid", "bard"),
    ("rogue", "ranger", "monk"),
    ("wizard", "sorcerer", "warlock"),
)
# The party's level, the ground, and the foes.
FIFTH_EDITION = (
    (1, 30, {"goblin": 7}),
    (1, "ruins", {"kobold": 6, "wolf": 2}),
    (1, "hall", {"bandit captain": 1}),
    (1, 60, {"harpy": 1, "stirge": 4}),
    (2, "two rooms", {"orc": 6}),
    (2, 40, {"cult fanatic": 1, "cultist": 6}),
    (2, None, {"shambling mound": 1}),
    (3, 60, {"manticore": 2}),
    (3, "dungeon", {"ghoul": 4, "ghast": 1}),
    (3, 30, {"succubus": 1, "thug": 3}),
    (4, "ford", {"hobgoblin": 8, "bugbear": 2}),
    (4, 60, {"young white dragon": 1, "kobold": 2}),
    (4, 30, {"mage": 1, "guard": 4}),
    (5, 60, {"young red dragon": 1}),
    (5, "hall", {"troll": 2, "ogre": 1}),
    (5, 90, {"wyvern": 2}),
    (6, "dungeon", {"wraith": 1, "specter": 3, "wight": 2}),
    (6, 30, {"hydra": 1, "lizardfolk": 4}),
    (7, 60, {"hill giant": 4, "ogre": 1}),
    (7, "two rooms", {"aboleth": 1, "chuul": 2}),
    (8, 40, {"priest": 2, "knight": 2, "veteran": 4}),
    (8, 60, {"adult white dragon": 1}),
    (9, "ruins", {"vampire-vampire": 1, "vampire spawn": 2}),
    (9, None, {"fire giant": 2, "hell hound": 2}),
    (10, 60, {"archmage": 1, "shield guardian": 1, "mage": 1}),
    (10, 30, {"rakshasa": 1, "weretiger-hybrid": 3}),
    (11, "dungeon", {"mummy lord": 1, "mummy": 5}),
    (11, 90, {"erinyes": 1, "horned devil": 1, "bearded devil": 3}),
    (12, 60, {"adult red dragon": 1}),
    (12, "hall", {"iron golem": 1, "stone golem": 1}),
    (13, 60, {"lich": 1, "wight": 2}),
    (13, "ford", {"frost giant": 5, "winter wolf": 2}),
    (14, 40, {"marilith": 1, "vrock": 3}),
    (15, 120, {"ancient black dragon": 1}),
    (15, "ruins", {"storm giant": 2, "djinni": 2}),
    (16, 60, {"pit fiend": 1, "bone devil": 2}),
    (17, "dungeon", {"balor": 1, "glabrezu": 2}),
    (18, 90, {"ancient red dragon": 1}),
    (19, 60, {"solar": 1, "planetar": 1}),
    (20, 60, {"tarrasque": 1}),
)
SWEDISH_FIGHTERS = {"pentagram": pentagram_fighter, "system16": system16_fighter}
SWEDISH_GROUNDS = (None, 6, 15, 40, "hall", "ford", "ruins", 10)
# Fights that tell how even an encounter is.
TRIAL = 200


def ground_keys(ground, level=1):
    if ground == "dungeon":
        nearest = min((1, 5, 11, 17), key=lambda each: abs(each - level))
        text = (SUITE / f"level-{nearest:02}-dungeon-1.json").read_text(encoding="utf-8")
        return {"map": json.loads(text)["map"]}
    if isinstance(ground, str):
        return {"map": {"grid": MAPS[ground].split()}}
    return {} if ground is None else {"distance": ground}


def fight_of(file):
    return new_fight(holmgang.loads(json.dumps(file)))


def chance(fight, fights=TRIAL, side=0):
    simulation = Simulation(1)
    wins = 0
    for number in range(1, fights + 1):
        simulation.play(fight, number)
        wins += fight.winner == side
    return wins / fights


def evened(file):
    """The foes' hit points are scaled, by bisection, until the party wins about half."""
    fight = fight_of(file)
    foes = [c for c in fight.creatures if c.side == 1 and c.setup.master < 0]
    usual = {creature.own_sheet: creature.own_sheet.hp for creature in foes}
    low, high = math.log(1 / 6), math.log(6)
    for _ in range(8):
        middle = (low + high) / 2
        for sheet, hp in usual.items():
            for form in sheet.forms or [sheet]:
                if not form.has_own_hp:
                    form.hp = max(round(hp * math.exp(middle)), 1)
        wins = chance(fight, TRIAL // 2)
        if abs(wins - 0.5) < 0.05:
            break
        low, high = (middle, high) if wins > 0.5 else (low, middle)
    for entry, sheet in zip(file["sides"][1]["fighters"], usual, strict=True):
        entry["hp"] = sheet.hp
    return file


def fifth_edition(number, seed):
    level, ground, foes = FIFTH_EDITION[number]
    pick = random.Random(f"party {seed} {number}")
    party = [{"class": pick.choice(role), "level": level} for role in ROLES]
    sides = [
        {"name": "Party", "players": True, "fighters": party},
        {"name": "Foes", "fighters": [{"use": name, "count": n} for name, n in foes.items()]},
    ]
    name = f"level {level}, {next(iter(foes))}"
    return evened({"system": "dnd5e", "name": name, **ground_keys(ground, level), "sides": sides})


def swedish(system, number, seed):
    """Sides are drawn until the first wins between 40% and 60%."""
    pick = random.Random(f"{system} {seed} {number}")
    ground = SWEDISH_GROUNDS[number]
    while True:
        sizes = [max(1 + number % 4 + pick.randint(-1, 1), 1) for _ in range(2)]
        sides = [
            {"name": name, "fighters": band(pick, size, SWEDISH_FIGHTERS[system])}
            for name, size in zip(("West", "East"), sizes, strict=True)
        ]
        name = f"{sizes[0]} v {sizes[1]}, {ground or 'brawl'}"
        file = {"system": system, "name": name, **ground_keys(ground), "sides": sides}
        if abs(chance(fight_of(file)) - 0.5) <= 0.1:
            return file


def count_of(system):
    return len(FIFTH_EDITION if system == "dnd5e" else SWEDISH_GROUNDS)


def encounter(system, number, seed):
    """As the keys of a file."""
    return fifth_edition(number, seed) if system == "dnd5e" else swedish(system, number, seed)
