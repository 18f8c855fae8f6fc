"""How often a sweep's intervals hold the exact figures, and a balance gives the exact answer.

python benchmarks/intervals.py [SEEDS]
"""

import sys
from pathlib import Path

import holmgang
from holmgang.analysis.planning.variant_runs import settings_of
from holmgang.files.varying.variants import variant

CASES = Path(__file__).parent.parent / "tests/cases"
FIGHTS = 1000
SWEEPS = [
    ("dnd5e-duel", "Raider.hp", (15, 16)),
    ("pentagram-duel", "rulings.exact_tie", ("defender", "attacker")),
    ("system16-duel", "rulings.overflow", (True, False)),
    ("system16-duel", "rulings.perfect_hit", ("double_total", "double_dice")),
]


def solved(encounter, name, value):
    odds = holmgang.odds(variant(encounter, settings_of(encounter, {name: value})), budget=120)
    return {"win": odds.sides[0].win, "rounds": odds.rounds.mean}


def sweeps(case, name, values, seeds):
    encounter = holmgang.load(CASES / f"{case}.yaml")
    before, after = (solved(encounter, name, value) for value in values)
    held = dict.fromkeys(("win", "win difference", "rounds", "rounds difference"), 0)
    for seed in range(seeds):
        swept = holmgang.sweep(encounter, {name: values}, FIGHTS, seed, measure=list(after))
        for measure, figure in swept.points[1].figures.items():
            low, high = figure.interval
            held[measure] += low <= after[measure] <= high
            low, high = figure.difference_interval
            held[f"{measure} difference"] += low <= after[measure] - before[measure] <= high
    print(case, name, ", ".join(f"{what} {times / seeds:.1%}" for what, times in held.items()))


def balances(seeds):
    encounter, values = holmgang.load(CASES / "dnd5e-duel.yaml"), range(12, 41)
    wins = {hp: solved(encounter, "Recruit.hp", hp)["win"] for hp in values}
    truth = min(hp for hp in values if wins[hp] >= 0.75)
    found = [
        holmgang.balance(encounter, {"Recruit.hp": values}, seed=seed, win=0.75)
        for seed in range(seeds)
    ]
    print(
        f"balance: the answer is {truth}, with {wins[truth]:.1%} against {wins[truth - 1]:.1%};",
        f"right {sum(each.value == truth for each in found)} times of {seeds},",
        f"wrong and sure {sum(each.value != truth and each.sure for each in found)},",
        f"with {sum(each.fights for each in found) // seeds:,} fights on average",
    )


if __name__ == "__main__":
    seeds = int(sys.argv[1]) if sys.argv[1:] else 400
    for sweep in SWEEPS:
        sweeps(*sweep, seeds)
    balances(seeds // 4)
