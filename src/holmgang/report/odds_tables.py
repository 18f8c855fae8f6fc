"""Exact odds as bars for the terminal."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from holmgang.report.charts.bars import bar, bins, percent, table

if TYPE_CHECKING:
    from holmgang.analysis.exact.attack import AttackOdds
    from holmgang.analysis.exact.dice import DiceOdds
    from holmgang.analysis.games.pentagram import Contest

PLACES = 2
MOST_BARS = 50


def named_bars(heading: str, chances: Mapping[str, float]) -> Table:
    made = table(heading, ">Chance", "")
    for name, chance in chances.items():
        made.add_row(Text(name), percent(chance, PLACES), bar(chance / max(chances.values())))
    return made


def distribution(heading: str, chances: Mapping[int, float], bar_for_0: bool = True) -> Table:
    made = table(f">{heading}", ">Chance", ">At least", "")
    rows = bins(chances, MOST_BARS, 0.0005)
    heights = [share if bar_for_0 or label != "0" else 0.0 for label, share in rows]
    tallest = max(heights) or 1.0
    for place, (label, share) in enumerate(rows):
        tail = math.fsum(later for _, later in rows[place:]) if place else 1.0
        drawn = bar(heights[place] / tallest)
        made.add_row(label, percent(share, PLACES), percent(tail, PLACES), drawn)
    return made


def dice(odds: DiceOdds, at_least: int | None) -> RenderableType:
    parts: list[RenderableType] = [
        Text.assemble((odds.expression, "bold"), f": {odds.mean:.2f} on average"),
        "",
        distribution("Total", odds.chances),
    ]
    if at_least is not None:
        parts += ["", f"At least {at_least}: {percent(odds.at_least(at_least), 4)}"]
    return Group(*parts)


def attack(odds: AttackOdds) -> RenderableType:
    from holmgang.report.narration.registry import narrator_class
    from holmgang.report.tables import small_print

    unit = narrator_class(odds.system).unit
    where = "" if odds.distance is None else f", from {unit.format(length=odds.distance)}"
    critical = f", and critically {percent(odds.critical, PLACES)}" if odds.critical else ""
    return Group(
        Text(f"{odds.attacker} attacks {odds.target} with {odds.weapon}{where}", "bold"),
        "",
        named_bars("Outcome", odds.outcomes),
        "",
        # A bar for the misses would dwarf all the others.
        distribution(odds.harm_name.capitalize(), odds.harm, bar_for_0=False),
        "",
        f"It hits {percent(odds.hit + odds.critical, PLACES)} of the time{critical}.",
        f"Mean {odds.harm_name}, misses included: {odds.mean_harm:.2f}.",
        Text(f"Chance to drop {odds.target}: {percent(odds.drop, PLACES)}."),
        *small_print(odds.ignored, odds.simplified),
    )


def contest(odds: Contest) -> RenderableType:
    grid = table(">Attack dice", *(f">{dice}" for dice in range(len(odds.table[0]))))
    for dice, row in enumerate(odds.table, 1):
        grid.add_row(str(dice), *(percent(chance) for chance in row))
    wins = percent(odds.attacker_wins, PLACES)
    return Group(
        Text(f"{odds.attack} against {odds.defence}: the attacker wins {wins}", "bold"),
        "",
        named_bars("Outcome", odds.outcomes),
        "",
        f"The attacker's chance at skill {odds.attack.skill}, "
        f"by the defender's dice at skill {odds.defence.skill}:",
        grid,
    )
