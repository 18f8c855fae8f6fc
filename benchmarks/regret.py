"""What a side gains by playing `expert` in place of `smart`, and which choices cost `smart` most.

Each side of each encounter plays `expert` in turn, against `smart`. Counting wins would take
thousands of slow fights. Instead, wherever `expert` differs from `smart`, both answers are played
out again with fresh dice. The differences in a fight add up to an unbiased estimate of the gain
(the performance difference lemma), and they also say where it came from. The plain count of wins
is printed beside it as a check.
"""

import argparse
import json
import statistics
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from even_encounters import chance, count_of, encounter, fight_of
from tactics import positive

from holmgang.cli.output import build
from holmgang.core.expert import Expert
from holmgang.core.playouts import Candidate, combined
from holmgang.core.relay import ChoiceRelay
from holmgang.core.simulation import Simulation

SYSTEMS = ("dnd5e", "pentagram", "system16")
TARGET = 8
# Fights for each side of an encounter, and playouts of each answer to judge a difference.
FIGHTS = {"dnd5e": 3, "pentagram": 10, "system16": 10}
JUDGING = 120


def words(candidate):
    following = candidate.next_option
    label = candidate.option.label()
    return f"{label} > {following.label()}" if following else label


class Judge:
    """Plays one side as `expert`, and notes what each difference from `smart` is worth."""

    def __init__(self, fight, side):
        self.fight = fight
        self.expert = Expert(fight)
        self.differences = []
        self.number = 0
        own = [fighter.setup.side == side for fighter in fight.roster]
        self.side = side
        fight.driver = ChoiceRelay(own, lambda: None, self.choose)

    def choose(self, *question):
        fight, expert = self.fight, self.expert
        if fight.over or fight.roster[question[1]].side != self.side:
            return fight.advise(*question)
        if following := expert.planned(fight, *question):
            return following.code
        best = expert.search(fight, *question)[0]
        if best is not expert.usual:
            self.judge(best, expert.usual, *question[:2])
        expert.take(best)
        return best.option.code

    def judge(self, best, usual, choice, who):
        """In the fight as it truly is, and with dice that had no part in the choosing."""
        playouts = self.expert.fork(self.fight, who)
        playouts.guesses, playouts.seed = False, combined(playouts.seed, 1)
        fresh = [Candidate(c.option, c.next_choice, c.next_option) for c in (best, usual)]
        for candidate in fresh:
            playouts.play(candidate, JUDGING)
        playouts.guesses = True
        self.differences.append(
            {
                "fight": self.number,
                "round": self.fight.round,
                "who": self.fight.roster[who].setup.name,
                "choice": self.fight.choice_name(choice),
                "smart": words(usual),
                "expert": words(best),
                "kind": f"{usual.option.verb or 'one'} -> {best.option.verb or 'another'}",
                "gain": 100 * (fresh[0].chance() - fresh[1].chance()),
            }
        )


def measure(system, fights, seed, number):
    file = encounter(system, number, seed)
    sides = []
    for side in (0, 1):
        fight = fight_of(file)
        before = chance(fight, 400, side)
        judge = Judge(fight, side)
        gains, wins = [], 0
        for judge.number in range(1, fights + 1):
            Simulation(seed).play(fight, judge.number)
            gains.append(sum(d["gain"] for d in judge.differences if d["fight"] == judge.number))
            wins += fight.winner == side
        sides.append(
            {"before": before, "wins": wins / fights, "gains": gains, "why": judge.differences}
        )
    return {"number": number, "file": file, "sides": sides}


def mean_and_margin(values):
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5 if len(values) > 1 else 100
    return f"{statistics.fmean(values):.1f} ± {margin:.1f}"


def print_costliest(results, listed):
    cells = [(r["file"]["name"], side) for r in results for side in r["sides"]]
    fights = sum(len(side["gains"]) for _, side in cells)
    differences = [(name, each) for name, side in cells for each in side["why"]]
    kinds = defaultdict(list)
    for _, each in differences:
        kinds[f"{each['choice']}: {each['kind']}"].append(each["gain"])
    print("\nThe kinds of choice that cost most, in points a fight (smart -> expert):")
    for kind, gains in sorted(kinds.items(), key=lambda item: -sum(item[1]))[:listed]:
        print(f"{sum(gains) / fights:6.2f}  {kind}, {len(gains)} times")
    print("\nThe single choices that cost most, in points:")
    for name, d in sorted(differences, key=lambda item: -item[1]["gain"])[:listed]:
        where = f"{name}, round {d['round']}, {d['who']}, {d['choice']}"
        print(f"{d['gain']:6.0f}  {where}: {d['smart']}, where expert has {d['expert']}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", choices=SYSTEMS, action="append", help="default: all three")
    parser.add_argument("--only", type=int, nargs="+", help="these encounters, numbered from 0")
    parser.add_argument("--fights", type=positive, help="for each side of an encounter")
    parser.add_argument("--seed", type=positive, default=1, help="of the parties and the dice")
    parser.add_argument("--workers", type=positive, default=1)
    parser.add_argument("--listed", type=positive, default=15, help="how many costly choices")
    parser.add_argument("--save", type=Path, help="a file for all the figures, as JSON lines")
    arguments = parser.parse_args()
    print(f"holmgang ({build()}), seed {arguments.seed}")
    for system in arguments.system or SYSTEMS:
        print(f"\n{system:<36} first side wins   it gains   the other gains")
        play = partial(measure, system, arguments.fights or FIGHTS[system], arguments.seed)
        results = []
        with ProcessPoolExecutor(arguments.workers) as pool:
            for result in pool.map(play, arguments.only or range(count_of(system))):
                results.append(result)
                first, other = (statistics.fmean(side["gains"]) for side in result["sides"])
                name = f"{result['number']:2} {result['file']['name']}"
                even = result["sides"][0]["before"]
                print(f"{name:<36} {even:15.0%} {first:10.1f} {other:17.1f}", flush=True)
                if arguments.save:
                    with arguments.save.open("a", encoding="utf-8") as file:
                        print(json.dumps(result), file=file)
        sides = [side for result in results for side in result["sides"]]
        gains = [statistics.fmean(side["gains"]) for side in sides]
        counted = [100 * (side["wins"] - side["before"]) for side in sides]
        print(f"mean gain {mean_and_margin(gains)} points (target: at most {TARGET})")
        print(f"by counting wins, {mean_and_margin(counted)}")
        print_costliest(results, arguments.listed)


if __name__ == "__main__":
    main()
