"""The `sweep` and `balance` commands."""

from __future__ import annotations

from typing import Annotated

import typer

import holmgang
from holmgang.cli import output
from holmgang.cli.options import File, Fixed, Json, OneOfDay, OwnTactics, Seed
from holmgang.cli.workers import Cluster, Workers
from holmgang.core.errors import InputError, shorten

Vary = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME[=VALUES]",
        help="Such as goblin.count=1..8, Ogre.hp=20..120:10 or Party.tactics. "
        "The count of the most numerous foe if absent.",
    ),
]
Side = Annotated[
    str | None, typer.Option(metavar="NAME", help="Whose risk; the players', or the first side's.")
]
Listing = Annotated[bool, typer.Option("--list", help="Show what can be varied, and play nothing.")]


def sweep(
    file: File,
    vary: Vary = None,
    against: Annotated[
        str | None, typer.Option(metavar="FILE", help="Compare with this file instead.")
    ] = None,
    measure: Annotated[
        list[str] | None,
        typer.Option(
            metavar="win|dies|dying|down|draw|rounds",
            help="Or one fighter's risk, as in Brand.down. May be given again.  [default: win]",
        ),
    ] = None,
    side: Side = None,
    fixed: Fixed = None,
    fights: Annotated[int, typer.Option("--fights", "-n", help="How many of each.")] = 2000,
    seed: Seed = None,
    plot: Annotated[
        str | None, typer.Option(metavar="OUT.svg", help="Write a plot of the first measure.")
    ] = None,
    csv: Annotated[
        str | None, typer.Option(metavar="OUT.csv", help="Write the figures for a spreadsheet.")
    ] = None,
    lang: Annotated[str, typer.Option(metavar="en|sv|nb", help="The plot's language.")] = "en",
    listing: Listing = False,
    workers: Workers = None,
    cluster: Cluster = None,
    encounter: OneOfDay = None,
    tactic: OwnTactics = None,
    json: Json = False,
) -> None:
    """Vary one or two numbers, rulings or tactics, and compare.

    Give --vary twice for a heat map. Ctrl-C gives the result so far.
    """
    from holmgang.cli import planner
    from holmgang.report.planning import labels, plots, spreadsheet, tables

    if against is not None and vary:
        raise InputError("give --vary or --against, not both; --set changes both files")
    words = labels.wording_for(lang)
    plot_path, csv_path = planner.destinations(plot, csv)
    plan = output.load(file, encounter)
    if listing:
        return planner.show_variables(output.changed(plan, fixed, file), json)
    other = None if against is None else output.load(against, encounter)
    measures = planner.measures(plan, measure or ["win"])
    source = file if against is None else f"{file}, {against}"
    with planner.playing(source, plan, tactic, workers, cluster) as how:
        how |= {"measure": measures, "side": side, "fixed": fixed}
        if other is None:
            result = holmgang.sweep(plan, vary, fights, seed, **how)
        else:
            result = holmgang.compare(plan, other, fights, seed, names=(file, str(against)), **how)
    if json:
        output.print_json(result.to_dict())
    else:
        output.show(tables.sweep(result))
    if csv_path:
        planner.write(csv_path, spreadsheet.as_csv(result))
    if plot_path:
        planner.write(plot_path, plots.plot(result, words))


def balance(
    file: File,
    vary: Vary = None,
    win: Annotated[
        str | None, typer.Option(metavar="CHANCE", help="At least this to win, such as 90%.")
    ] = None,
    dies: Annotated[
        str | None, typer.Option(metavar="CHANCE", help="At most this that anyone dies.")
    ] = None,
    dying: Annotated[
        str | None,
        typer.Option(metavar="CHANCE", help="At most this that anyone ends dead or dying."),
    ] = None,
    down: Annotated[
        str | None, typer.Option(metavar="CHANCE", help="At most this that anyone goes down.")
    ] = None,
    side: Side = None,
    fixed: Fixed = None,
    fights: Annotated[
        int, typer.Option("--fights", "-n", help="The most for any one value.")
    ] = 12_800,
    seed: Seed = None,
    listing: Listing = False,
    workers: Workers = None,
    cluster: Cluster = None,
    encounter: OneOfDay = None,
    tactic: OwnTactics = None,
    json: Json = False,
) -> None:
    """Find the number of foes, or any number, that gives a wanted risk.

    With no risk given it is 90% to win and, in fifth edition, at most 10% that anyone dies.
    """
    from holmgang.cli import planner
    from holmgang.report.planning import tables

    given = {"win": win, "dies": dies, "dying": dying, "down": down}
    wanted = {what: chance(what, text) for what, text in given.items() if text is not None}
    plan = output.load(file, encounter)
    if listing:
        return planner.show_variables(output.changed(plan, fixed, file), json)
    with planner.playing(file, plan, tactic, workers, cluster) as how:
        how |= {"side": side, "fixed": fixed, **wanted}
        result = holmgang.balance(plan, vary, fights, seed, **how)
    if json:
        output.print_json(result.to_dict())
    else:
        output.show(tables.balance(result))


def chance(what: str, text: str) -> float:
    """90%, 90 and 0.9 are the same."""
    try:
        number = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = -1
    if not 0 <= number <= 100:
        raise InputError(f"--{what} takes a chance such as 90% or 0.9, not {shorten(text)!r}")
    if number == 1 and "%" not in text and text.strip().isdigit():
        raise InputError(f"--{what} {text} may mean 1% or 100%; write it with the sign")
    return round(number / 100, 12) if "%" in text or number > 1 else number
