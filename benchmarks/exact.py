"""CPU-seconds to solve a plain brawl exactly, beside Icepool.

Only ratios taken in one run mean anything. The contestants take turns, and each keeps its best lap.
"""

import argparse
import importlib.util
import json
import platform
import sys
import time
import zlib

from brawl import AC, TO_HIT, brawl

import holmgang
from holmgang.cli.output import build

BUDGET = 3600
# Both fighters last as long with the square of this chance: below the checksum's last place.
NEGLIGIBLE = 1e-7


def first_striker(hp):
    """Initiative bonuses too far apart for a d20 to change the order."""
    axe = {"name": "Greataxe", "to_hit": TO_HIT, "damage": "1d12+3 slashing"}
    fighter = {"name": "Brawler", "ac": AC, "hp": hp, "attacks": [axe]}
    sides = [
        {"name": name, "fighters": [{**fighter, "initiative": bonus}]}
        for name, bonus in (("A", 20), ("B", 0))
    ]
    return holmgang.loads(json.dumps({"system": "dnd5e", "tactics": "plain", "sides": sides}))


def ours(encounter):
    return lambda: holmgang.odds(encounter, budget=BUDGET).sides[0].win


def blow():
    from icepool import d12, d20

    def damage(face):
        return 2 @ d12 + 3 if face == 20 else d12 + 3 if face + TO_HIT >= AC else 0

    return d20.map(damage)


def race_by_time_to_sum(hp):
    """Each fighter alone needs so many attacks. The first striker wins if it needs no more."""
    # The fewest attacks, near enough, that give the checksum's ten places.
    attacks = blow().time_to_sum(hp, max_time=18 + hp // 4)
    return float((attacks <= attacks).probability(True))


def race_by_sums(hp):
    """The same race, asking Icepool only for the running total of one fighter's damage."""
    from icepool import Die

    damage, dealt = blow(), Die([0])
    wins, standing = 0.0, 1.0
    while standing > NEGLIGIBLE:
        dealt = (dealt + damage).clip(max_outcome=hp)
        still_standing = float(dealt.probability("<", hp))
        wins += (standing - still_standing) * standing
        standing = still_standing
    return wins


def contestants(hp):
    yield f"holmgang ({build()})", ours(first_striker(hp))
    if importlib.util.find_spec("icepool"):
        blow()  # So that no lap pays for the import.
        yield "Icepool, a race by time_to_sum", lambda: race_by_time_to_sum(hp)
        yield "Icepool, a race by running sums", lambda: race_by_sums(hp)
    else:
        print("icepool is not installed", file=sys.stderr)
    yield "holmgang, initiative rolled", ours(brawl(1, hp))


def race(title, laps, entrants):
    best = {}
    for _ in range(laps):
        for name, solve in entrants:
            started = time.process_time()
            wins = solve()
            lap = time.process_time() - started, wins
            best[name] = min(best.get(name, lap), lap)
    print(f"\n{title:<32}  seconds  ours is          A wins  checksum")
    our_seconds = next(iter(best.values()))[0]
    for name, (seconds, wins) in best.items():
        ratio = f"{seconds / our_seconds:.2f}x" if name.startswith("Icepool") else ""
        checksum = zlib.crc32(f"{wins:.10f}".encode())
        print(f"{name:<32} {seconds:8.3f} {ratio:>8}  {wins:.12f}  {checksum:08x}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=3)
    laps = parser.parse_args().laps
    print(f"Python {platform.python_version()} on {platform.machine()}")
    race("A duel at 15 hit points", laps, list(contestants(15)))
    if build() == "compiled":
        race("A duel at 100 hit points", laps, list(contestants(100)))
        race("2 v 2 at 15 hit points", laps, [("holmgang, initiative rolled", ours(brawl(2)))])
    else:
        print("The larger fights take minutes interpreted, and are left out.", file=sys.stderr)


if __name__ == "__main__":
    main()
