"""What the `sweep` and `balance` commands share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Any

from holmgang.cli import output, progress, user_tactics
from holmgang.cli.cluster import executor_for
from holmgang.core.errors import InputError
from holmgang.files.encounter import Day, Encounter
from holmgang.files.varying.listing import variables
from holmgang.report.planning import tables


@contextmanager
def run_arguments(
    file: str,
    plan: Encounter | Day,
    tactic: list[str],
    workers: int | None,
    cluster: str | None,
) -> Iterator[dict[str, Any]]:
    """Gives the arguments that say who plays, and that show progress and stop at Ctrl-C."""
    tactics = user_tactics.read(tactic)
    what = "days" if isinstance(plan, Day) else "fights"
    with executor_for(cluster) as executor, progress.until_ctrl_c() as stop, ExitStack() as bars:
        shown: list[Any] = []

        def advance(played: int, total: int | None) -> None:
            # Not before the arguments are found good, and the total is known.
            if not shown and played:
                output.warn_if_interpreted()
                shown.append(bars.enter_context(progress.bar(total, total is not None)))
            if shown:
                shown[0](played, f"{played:,}{f' of {total:,}' if total else ''} {what}")

        try:
            yield {
                "workers": workers,
                "executor": executor,
                "tactics": tactics,
                "progress": advance,
                "stop": stop,
            }
        except InputError as error:
            raise InputError(*(replace(p, file=p.file or file) for p in error.problems)) from None


def show_variables(plan: Encounter | Day, json: bool) -> None:
    found = variables(plan)
    if json:
        output.print_json([variable.to_dict() for variable in found])
        return
    common = [variable for variable in found if variable.common]
    output.show(tables.variables(common))
    print(f"\nAny other key can be named too. With --json, {len(found) - len(common):,} more show.")
