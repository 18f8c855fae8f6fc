"""What workers gain and cost, and how soon the command answers, by the wall clock.

usage: python benchmarks/workers.py [--seconds S] [--rounds R]

Run it on an idle machine with two cores or more. The things compared take turns, and each figure
is the best of its rounds. The checksum covers results of a fixed size, so it is the same on any
machine and must not change with tuning.
"""

import argparse
import hashlib
import json
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import holmgang
from holmgang.analysis.workers.processes import cores
from holmgang.cli.output import build

EXAMPLES = ("ambush", "green-dragon")
SEED = 1
CHECKED_FIGHTS = 500
SMALL_JOB_SECONDS = 0.1


def best_of(rounds: int, *jobs: Callable[[], object]) -> tuple[list[float], list[object]]:
    """Each job's shortest time, and what it gave."""
    times, results = [float("inf")] * len(jobs), [None] * len(jobs)
    for _ in range(rounds):
        for place, job in enumerate(jobs):
            started = time.perf_counter()
            results[place] = job()
            times[place] = min(times[place], time.perf_counter() - started)
    return times, results


def one_and_two(encounter: holmgang.Encounter, fights: int, rounds: int) -> list[float]:
    jobs = [partial(holmgang.simulate, encounter, fights, SEED, workers=n) for n in (1, 2)]
    times, (alone, shared) = best_of(rounds, *jobs)
    if alone != shared:
        sys.exit(f"{encounter.name}: two workers gave another result than one")
    return times


def command(*words: str) -> Callable[[], object]:
    return partial(subprocess.run, [sys.executable, *words], check=True, capture_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=5, help="one worker's time for a big job")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    print(f"holmgang {holmgang.__version__} ({build()}), {cores()} cores")
    checksum = hashlib.sha256()
    for name in EXAMPLES:
        encounter = holmgang.load(f"example:{name}")
        [seconds], [result] = best_of(
            2, partial(holmgang.simulate, encounter, CHECKED_FIGHTS, SEED)
        )
        checksum.update(json.dumps(result.to_dict()).encode())
        for length, rounds in (options.seconds, 1), (SMALL_JOB_SECONDS, 3):
            fights = max(1, round(CHECKED_FIGHTS * length / seconds))
            one, two = one_and_two(encounter, fights, rounds * options.rounds)
            print(
                f"{name:<13}{fights:>10,} fights: one worker {one:.3f} s, two {two:.3f} s, "
                f"{one / two:.2f} times as fast"
            )
    commands = {"python -c pass": command("-c", "pass")}
    for line in ("roll 1d20", *(f"simulate example:{name} -n 1" for name in ("tavern", *EXAMPLES))):
        commands[f"holmgang {line}"] = command("-m", "holmgang", *line.split())
    times, _ = best_of(3 * options.rounds, *commands.values())
    for line, seconds in zip(commands, times, strict=True):
        print(f"{line:<46}{seconds * 1000:>6.0f} ms")
    print(f"checksum {checksum.hexdigest()[:16]}")


if __name__ == "__main__":
    main()
