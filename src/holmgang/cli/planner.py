"""What the `sweep` and `balance` commands share: watching a run, and writing its files."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from holmgang.cli import output, own_tactics, reporting
from holmgang.cli.workers import executor_for
from holmgang.core.errors import InputError, Problem
from holmgang.files.encounter import Day, Encounter, fighters_in
from holmgang.files.storage import writing
from holmgang.files.varying.listing import variables
from holmgang.report.planning import spreadsheet, tables


@contextmanager
def playing(
    file: str,
    plan: Encounter | Day,
    sources: list[str] | None,
    workers: int | None,
    cluster: str | None,
) -> Iterator[dict[str, Any]]:
    """Gives the arguments that say who plays, and that show progress and stop at Ctrl-C."""
    tactics = own_tactics.read(sources or [])
    what = "days" if isinstance(plan, Day) else "fights"
    with executor_for(cluster) as executor, output.until_ctrl_c() as stop, ExitStack() as meters:
        shown: list[Any] = []

        def progress(played: int, total: int | None) -> None:
            # Not before the arguments are found good, and the total is known.
            if not shown and played:
                output.warn_if_interpreted()
                shown.append(meters.enter_context(output.meter(total, total is not None)))
            if shown:
                shown[0](played, f"{played:,}{f' of {total:,}' if total else ''} {what}")

        try:
            yield {
                "workers": workers,
                "executor": executor,
                "tactics": tactics,
                "progress": progress,
                "stop": stop,
            }
        except InputError as error:
            raise InputError(*(replace(p, file=p.file or file) for p in error.problems)) from None


def measures(plan: Encounter | Day, given: list[str]) -> list[str]:
    """They are parted by commas, but a comma in a fighter's name is its own."""
    names = [re.escape(fighter.name) for fighter in fighters_in(plan) if "," in fighter.name]
    one = re.compile(f"(?:{'|'.join([*names, '[^,]'])})+", re.IGNORECASE)
    return [name.strip() for text in given for name in one.findall(text) or [text]]


def destinations(plot: str | None, csv: str | None) -> tuple[Path | None, Path | None]:
    plot_path = None if plot is None else reporting.destination(plot, "plot", (".svg",))
    csv_path = None if csv is None else reporting.destination(csv, "csv", (".csv",))
    if csv_path and csv_path.exists() and not spreadsheet.may_replace(csv_path):
        raise InputError(Problem("is not from a sweep, so it is not written over", csv))
    return plot_path, csv_path


def write(path: Path, text: str) -> None:
    writing.write(path, text, replace=True)
    output.warn(f"Wrote {path}")


def show_variables(plan: Encounter | Day, json: bool) -> None:
    found = variables(plan)
    if json:
        output.print_json([variable.to_dict() for variable in found])
        return
    common = [variable for variable in found if variable.common]
    output.show(tables.variables(common))
    print(f"\nAny other key can be named too. With --json, {len(found) - len(common):,} more show.")
