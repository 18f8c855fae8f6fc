"""How many fights reach the round limit, or end as a draw before it, in random encounters.

The sides are unlike, and so are their tactics, morale and gear. The ground is a brawl, open ground,
a room, or a map: some have corridors, doors, and a chasm that nobody on foot can cross.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from functools import cache

from tactics import MAPS, band, pentagram_fighter, positive, system16_fighter

import holmgang
from holmgang.cli.output import build
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import new_fight

TARGET = 0.001
GROUNDS = ("brawl", "open", "open", "room", "map")
CLASSES = "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard"
NARROW_MAPS = {
    "corridor": """
        ########################
        #111111..........222222#
        ########################""",
    "wide corridor": """
        ######################
        #111..............222#
        #111..............222#
        ######################""",
    "door": """
        ###################
        #1.1.....#.....2.2#
        #.1......#......2.#
        #1.1...........2.2#
        #.1......#......2.#
        ###################""",
    "bends": """
        #################
        #11.#.....#...22#
        #11.#.###.#.#.22#
        #11.#.#...#.#.22#
        #.....#.###.#...#
        #######.....#####
        #################""",
    "ring": """
        ################
        #111...........#
        #1.##########..#
        #1.##########.2#
        #..##########.2#
        #...........222#
        ################""",
    "chasm": """
        ##################
        #1.1....___...2.2#
        #.1..=..___....2.#
        #1.1....___.%.2.2#
        #.......___......#
        ##################""",
}


def ground_keys(chance, ground, square):
    """`square` is the length of one, in the system's unit."""
    if ground == "brawl":
        return {}
    if ground == "map":
        return {"map": {"grid": chance.choice([*MAPS.values(), *NARROW_MAPS.values()]).split()}}
    if ground == "room":
        length, width = chance.randint(8, 30), chance.randint(4, 16)
        return {"room": f"{length * square}x{width * square}"}
    far = (24, 40) if square > 1 else (25, 40, 60, 100, 150)
    return {"distance": square * chance.choice((1, 2, 4, 6, 10, 15, *far))}


def conduct(chance):
    """How a side behaves."""
    keys = {"tactics": chance.choice(["smart", "smart", "smart", "plain"])}
    if chance.random() < 0.3:
        keys["morale"] = chance.choice([0.25, 0.5, 0.75])
    if chance.random() < 0.15:
        keys["prefers"] = chance.choice(["nearest", "weakest", "most_dangerous", "random"])
    return keys


def with_oddities(fighter, oddities):
    """One kind of fighter in five has something unusual."""

    def odd_fighter(chance, rank, role):
        return fighter(chance, rank, role) | (
            chance.choice(oddities) if chance.random() < 0.2 else {}
        )

    return odd_fighter


def bands(chance, fighter):
    """Two sides, and now and then three."""
    return [
        {"name": name, **conduct(chance), "fighters": band(chance, chance.randint(1, 5), fighter)}
        for name in ("West", "East", "North")[: 3 if chance.random() < 0.05 else 2]
    ]


def nordic_file(chance, ground, sides):
    return {**ground_keys(chance, ground, 1), "sides": sides[: 2 if ground == "map" else 3]}


def pentagram(chance, ground):
    oddities = [
        {"protection": 8},
        {"protection": 12, "toughness": 9},
        {"movement": 0},
        {"movement": 3},
        {"movement": 20},
        {"stress": 5},
        {"wounds": 3},
        {"weapons": []},
        {"weapons": [{"name": "Pike", "reach": 5, "properties": ["unwieldy"]}]},
        {"weapons": [{"name": "Feint", "needs_edge": 2, "damage": 6}]},
        {"weapons": [{"name": "Dart", "kind": "thrown", "damage": 1, "range": 6}]},
        {"sorcery": 5, "weapons": [{"name": "Ember", "kind": "shot", "skill": "sorcery"}]},
    ]
    file = nordic_file(chance, ground, bands(chance, with_oddities(pentagram_fighter, oddities)))
    if chance.random() < 0.15:
        file["sides"][0]["surprises"] = chance.choice(["wary", "unprepared"])
    if ground != "brawl" and chance.random() < 0.1:
        failure = chance.choice(["shorter_move", "fall"])
        file["bad_ground"] = {"difficulty": chance.randint(1, 3), "failure": failure}
    return file


def system16(chance, ground):
    oddities = [
        {"armour": 8, "shield": 2},
        {"cover": 5},
        {"cover": 10},
        {"speed": 3},
        {"speed": 30},
        {"mobile": False},
        {"life": "3d6", "endurance": "3d6"},
        {"weapons": [{"name": "Fists", "damage": "1d3"}]},
        {"weapons": [{"name": "Stone", "kind": "thrown", "damage": "1d4", "ranges": "3/6/9"}]},
        {"ready": True, "weapons": [{"name": "Longbow", "kind": "shot", "ranges": "60/120/240"}]},
    ]
    return nordic_file(chance, ground, bands(chance, with_oddities(system16_fighter, oddities)))


@cache
def monsters():
    return holmgang.bestiary()


def dnd5e(chance, ground):
    """Ready characters against one or two kinds of monster that are about their match."""
    level = chance.randint(1, 20)
    classes = chance.sample(CLASSES.split(), chance.randint(2, 5))
    party = [{"name": name.title(), "class": name, "level": level} for name in classes]
    narrow = ground in ("room", "map")
    foes = []
    kinds = chance.choice([1, 1, 2])
    for _ in range(kinds):
        count = chance.choice([1, 1, 2, 3] if kinds > 1 else [1, 1, 2, 3, 4, 6])
        most = 1.5 * level * len(party) / 4 / (count * kinds) ** 0.7
        fit = [m for m in monsters() if m.cr <= max(most, 0.25)]
        fit = [m for m in fit if not narrow or m.size.lower() not in ("huge", "gargantuan")]
        hard = [m for m in fit if m.cr >= min(most, max(m.cr for m in fit)) / 3]
        foes.append({"use": chance.choice(hard).index, "count": count})
    sides = [
        {"name": "Party", "players": True, **conduct(chance), "fighters": party},
        {"name": "Foes", **conduct(chance), "fighters": foes},
    ]
    return {**ground_keys(chance, ground, 5), "sides": sides}


GENERATORS = {"dnd5e": dnd5e, "pentagram": pentagram, "system16": system16}


def drawn(system, number, seed):
    """(ground, file, encounter). Where the fighters do not fit on the ground, it draws again."""
    chance = random.Random(f"{system} {seed} {number}")
    ground = GROUNDS[number % len(GROUNDS)]
    while True:
        file = {"system": system, **GENERATORS[system](chance, ground)}
        # With nobody to shoot across it, a draw is the right end, so it is counted apart.
        parted = file.get("map") == {"grid": NARROW_MAPS["chasm"].split()}
        try:
            return "chasm" if parted else ground, file, holmgang.loads(json.dumps(file))
        except holmgang.InputError as error:
            if "no room" not in str(error) and "no space" not in str(error):
                raise


def play(encounter, fights, seed):
    """The numbers of the fights that reach the limit, and of those drawn before it."""
    fight, simulation = new_fight(encounter), Simulation(seed)
    ends = {"limit": [], "draw": []}
    for number in range(1, fights + 1):
        simulation.play(fight, number)
        if fight.winner < 0:
            ends["limit" if fight.round >= encounter.round_limit else "draw"].append(number)
    return ends


def measure(system, count, fights, seed, worst):
    counts, found = defaultdict(Counter), []
    for number in range(count):
        ground, file, encounter = drawn(system, number, seed)
        ends = play(encounter, fights, seed + number)
        for name in ("all", ground):
            counts[name].update(fights=fights, limit=len(ends["limit"]), draw=len(ends["draw"]))
        if ends["limit"] or ends["draw"]:
            found.append({"seed": seed + number, **ends, "encounter": file})
    print(f"\n{system:<12} {'fights':>8} {'at the limit':>13} {'drawn earlier':>14}")
    for name, some in counts.items():
        limit, draw = some["limit"] / some["fights"], some["draw"] / some["fights"]
        print(f"{name:<12} {some['fights']:8} {limit:13.3%} {draw:14.3%}")
    met = counts["all"]["limit"] <= TARGET * counts["all"]["fights"]
    print(f"target {TARGET:.1%} at the limit: {'met' if met else 'MISSED'}")
    for each in sorted(found, key=lambda each: -len(each["limit"] + each["draw"]))[:worst]:
        print(json.dumps(each))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", choices=GENERATORS, action="append", help="default: all three")
    parser.add_argument("--encounters", type=positive, default=3000, help="for each system")
    parser.add_argument("--fights", type=positive, default=10, help="of each encounter")
    parser.add_argument("--seed", type=positive, default=1)
    parser.add_argument(
        "--worst",
        type=positive,
        help="print so many encounters as JSON, with the seed and the fights that nobody won",
    )
    given = parser.parse_args()
    print(f"holmgang ({build()}), seed {given.seed}")
    for system in given.system or GENERATORS:
        measure(system, given.encounters, given.fights, given.seed, given.worst or 0)


if __name__ == "__main__":
    main()
