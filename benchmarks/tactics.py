"""How often `smart` beats `plain` when both sides have the same fighters.

Each encounter is played both ways round, so that file order and the lie of a map cancel. A draw is
not a win. Nobody has morale, since `plain` never flees. An interval is 95%, and is taken over the
encounters, so it covers the luck of which were drawn as well as the dice.
"""

import argparse
import json
import random
import statistics
import zlib
from collections import defaultdict
from itertools import cycle, islice, product

import holmgang
from holmgang.cli.output import build

TARGETS = {"dnd5e": 0.75, "pentagram": 0.55, "system16": 0.55}
# Encounters, and fights of each. Ready characters are slow to build and to play.
SIZES = {"dnd5e": (240, 5), "pentagram": (600, 50), "system16": (600, 50)}
GROUNDS = ("brawl", "open, near", "open, far", "map")
METRES = {"open, near": (3, 6, 10, 15), "open, far": (25, 40, 60, 100)}
FEET = {"open, near": (10, 20, 30, 45), "open, far": (60, 90, 120, 200)}
MAPS = {
    "hall": """
        ####################
        #1.....#....#.....2#
        #1................2#
        #1...==......==...2#
        #1................2#
        #1.....#....#.....2#
        ####################""",
    "two rooms": """
        #####################
        #1.1......#.......2.#
        #.1....=..#..%......#
        #1.1.............2.2#
        #.........#...==....#
        #....%....#......2.2#
        #####################""",
    "ford": """
        ..........._____..............
        1.....%....~___~....=.......2.
        .1.........~~~~~.............2
        1..........~~~~~........%...2.
        .1...=.....~___~.............2
        1.........._____....=.......2.
        ..........._____..............
        ..............................
        ..........._____..............""",
    "ruins": """
        ........................................
        ..1.......###.......~~~.......=.........
        .1........#.........~~~.......=.....2...
        ..1...%...#....%..........##.........2..
        .1.............................%....2...
        ..1......==.......####...............2..
        ....................#.....==........2...
        .....~~~.....%......#...................
        .....~~~................................""",
}


def band(chance, size, fighter):
    """A troop of one kind, a leader with followers, or a party of individuals."""
    rank = chance.randint(0, 3)
    roles = chance.choice([["melee"], ["missile"], ["melee", "melee", "missile"]])
    shape = chance.choice(["troop", "led", "party"]) if size > 1 else "troop"
    if shape == "troop":
        kinds = [(rank, size)]
    elif shape == "led":
        kinds = [(rank + 1, 1), (max(rank - 1, 0), size - 1)]
    else:
        kinds = [(max(rank + chance.randint(-1, 1), 0), 1) for _ in range(size)]
    chance.shuffle(kinds)
    roles = chance.sample(roles, len(roles))
    return [
        {"name": f"Kind {letter}", "count": count, **fighter(chance, level, role)}
        for letter, (level, count), role in zip("ABCDE", kinds, cycle(roles))
    ]


def arms(chance, role, hand, sidearms, thrown, shot):
    """The main weapon is listed first, as a game master would list it."""
    if role == "missile":
        main = chance.choice(thrown if chance.random() < 0.2 else shot)
        return [main, chance.choice(sidearms)] if chance.random() < 0.75 else [main]
    spare = chance.choice([[], [], sidearms, thrown, shot])
    return [chance.choice(hand), *chance.sample(spare, min(len(spare), 1))]


def pentagram_fighter(chance, rank, role):
    """Rank 0 is a villager and 4 a champion."""

    def weapon(name, damage, bonus, *properties, **keys):
        dice = {"damage": damage, "bonus_damage": bonus}
        return {"name": name, **dice, "properties": properties, **keys}

    def attribute(main):
        return min(chance.randint(2, 3) + (main + rank + chance.randint(0, 1)) // 2, 5)

    def skill(main):
        return min(chance.randint(1, 3) + rank + 2 * main, 8)

    hand = [
        weapon("Sword", 4, 2),
        weapon("Axe", 5, 1),
        weapon("Club", 3, 1),
        weapon("Spear", 4, 1, reach=2),
        weapon("Rapier", 3, 2, "flexible", attribute="agility"),
        weapon("Maul", 6, 2, "unwieldy"),
    ]
    sidearms = [weapon("Knife", 2, 1, "small", attribute="agility"), weapon("Hatchet", 3, 1)]
    thrown = [weapon("Javelin", 4, 1, kind="thrown")]
    shot = [
        weapon("Bow", 4, 2, kind="shot"),
        weapon("Crossbow", 5, 1, kind="shot"),
        weapon("Sling", 3, 1, kind="shot"),
    ]
    weapons = arms(chance, role, hand, sidearms, thrown, shot)
    shoots = weapons[0] in shot
    nimble = weapons[0] in thrown or weapons[0].get("attribute") == "agility"
    return {
        "physique": attribute(not shoots and not nimble),
        "agility": attribute(nimble),
        "dexterity": attribute(shoots),
        "presence": chance.randint(2, 4),
        "melee": skill(not shoots),
        "shooting": skill(shoots),
        "acrobatics": chance.randint(3, 4 + rank // 2),
        "strength": skill(False),
        "endurance": skill(False),
        "strength_bonus": int(rank >= 2 and chance.random() < 0.4),
        "protection": chance.choice([2, 2, 3, 4, 4 + rank // 2, 4 + rank]),
        "shield": role == "melee" and chance.random() < 0.35,
        "weapons": weapons,
    }


def system16_fighter(chance, rank, role):
    """Rank 0 has no improvements, and each rank brings two."""

    def weapons(kind, **damage):
        return [{"name": name, "kind": kind, "damage": dice} for name, dice in damage.items()]

    hand = weapons("melee", Club="1d6", Spear="1d6", Sword="1d6", Axe="1d8", Greatsword="1d10")
    sidearms = weapons("melee", Knife="1d4", Hatchet="1d6")
    thrown = weapons("thrown", Javelin="1d6")
    shot = weapons("shot", Bow="1d6", Crossbow="1d8", Sling="1d4")
    craft = "melee" if role == "melee" else "accuracy"
    taken = chance.choices([craft, "defence", "endurance"], [2, 1, 2], k=2 * rank)
    armour = chance.choice([0, 0, 2, 2, 4, 6] if role == "melee" else [0, 0, 2, 4])
    return {
        "improvements": {name: taken.count(name) for name in sorted(set(taken))},
        "life": chance.choice(["1d6", "1d6", 4 + rank]),
        "armour": armour,
        "shield": role == "melee" and chance.random() < 0.35,
        "speed": 9 if armour == 6 else chance.choice([10, 12, 12, 12, 14]),
        "weapons": arms(chance, role, hand, sidearms, thrown, shot),
    }


def party(chance, size):
    classes = (
        "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard"
    )
    level = chance.randint(1, 20)
    return [
        {"name": name.title(), "class": name, "level": level}
        for name in chance.sample(classes.split(), size)
    ]


def encounters(system, count, seed):
    """Every ground with every size, in turn: (ground, size, the file's keys, a side's keys)."""
    chance = random.Random(f"{system} {seed}")
    fifth = system == "dnd5e"
    for size, ground in islice(cycle(product(range(3 if fifth else 1, 6), GROUNDS)), count):
        file = {"system": system}
        if ground == "map":
            file["map"] = {"grid": chance.choice(list(MAPS.values())).split()}
        elif ground != "brawl":
            file["distance"] = chance.choice((FEET if fifth else METRES)[ground])
        if fifth:
            side = {"players": True, "fighters": party(chance, size)}
        else:
            fighter = pentagram_fighter if system == "pentagram" else system16_fighter
            side = {"fighters": band(chance, size, fighter)}
        yield ground, size, file, side


def mirror(file, side, smart):
    """The encounter in which the side with this number is `smart`."""
    sides = [
        {"name": name, "tactics": "smart" if number == smart else "plain", **side}
        for number, name in enumerate(("West", "East"))
    ]
    return holmgang.loads(json.dumps({**file, "sides": sides}))


def play(file, side, fights, seed):
    """The shares that `smart` wins and draws."""
    wins = draws = 0
    for smart in (0, 1):
        # The same dice both ways round: where the tactics agree, each then wins exactly half.
        result = holmgang.simulate(mirror(file, side, smart), fights=fights, seed=seed)
        wins += round(result.sides[smart].win * fights)
        draws += round(result.draw * fights)
    return wins / (2 * fights), draws / (2 * fights)


def row(name, shares):
    wins, draws = zip(*shares, strict=True)
    mean = statistics.fmean(wins)
    margin = 1.96 * statistics.stdev(wins) / len(wins) ** 0.5 if len(wins) > 1 else 1.0
    interval = f"{max(mean - margin, 0):.1%} to {min(mean + margin, 1):.1%}"
    return f"{name:<12} {len(wins):10} {mean:11.1%} {interval:>16} {statistics.fmean(draws):6.1%}"


def measure(system, count, fights, seed):
    shares, by_ground, by_size = [], defaultdict(list), defaultdict(list)
    for number, (ground, size, file, side) in enumerate(encounters(system, count, seed)):
        shares.append(play(file, side, fights, seed * count + number))
        by_ground[ground].append(shares[-1])
        by_size[f"{size} v {size}"].append(shares[-1])
    print(f"\n{system:<12} encounters  smart wins         interval  draws")
    for name, some in {"all": shares, **by_ground, **by_size}.items():
        print(row(name, some))
    met = statistics.fmean(wins for wins, _ in shares) >= TARGETS[system]
    checksum = zlib.crc32(repr(shares).encode())
    print(f"target {TARGETS[system]:.0%}: {'met' if met else 'MISSED'}; checksum {checksum:08x}")


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", choices=TARGETS, action="append", help="default: all three")
    parser.add_argument("--encounters", type=positive, help="for each system")
    parser.add_argument("--fights", type=positive, help="of an encounter, each way")
    parser.add_argument("--seed", type=positive, default=1)
    arguments = parser.parse_args()
    print(f"holmgang ({build()}), seed {arguments.seed}")
    for system in arguments.system or TARGETS:
        count, fights = SIZES[system]
        measure(system, arguments.encounters or count, arguments.fights or fights, arguments.seed)


if __name__ == "__main__":
    main()
