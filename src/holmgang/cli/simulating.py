"""The `simulate` command."""

from __future__ import annotations

import shlex
import signal
from contextlib import closing

from holmgang.analysis.results import simulated
from holmgang.analysis.seeds import seed_or_new
from holmgang.analysis.simulate import running_totals
from holmgang.cli import output


def run(file: str, fights: int, seed: int | None, workers: int | None, json: bool) -> None:
    encounter = output.load(file)
    seed = seed_or_new(seed)
    if output.build() == "interpreted":
        output.warn("Running interpreted, which is slower: install with a C compiler for speed.")
    stopped = False

    def stop(number: int, frame: object) -> None:
        nonlocal stopped
        stopped = True

    before = signal.signal(signal.SIGINT, stop)
    try:
        with (
            output.progress("fights", fights) as advance,
            closing(running_totals(encounter, fights, seed, workers)) as totals,
        ):
            for counts in totals:
                advance(counts.fights)
                if stopped:
                    break
        result = simulated(encounter, seed, counts)
        if result.fights < fights:
            output.warn(f"Stopped after {result.fights:,} of {fights:,} fights.")
        if json:
            output.print_json(result.to_dict())
            return
        from holmgang.report import tables

        output.show(tables.simulation(result, encounter.round_limit))
        print("\nAny fight can be retold. The longest:")
        print(f"  holmgang fight {shlex.quote(file)} --seed {seed} --number {counts.longest}")
    finally:
        signal.signal(signal.SIGINT, before)
