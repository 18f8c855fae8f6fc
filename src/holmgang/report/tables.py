"""Results as tables and bars for the terminal. Users' names are never read as markup."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from holmgang.analysis.results import FighterResult, Interval, Rounds, Simulated
from holmgang.files.encounter import Ignored
from holmgang.report.story import ignored_by_fighter

BAR_WIDTH = 30
MOST_BARS = 20


def percent(chance: float, places: int = 1) -> str:
    """Something rare is not shown as never, nor something usual as always."""
    least = 10**-places
    if 0 < chance * 100 < least / 2:
        return f"<{least:.{places}f}%"
    if 0 < 100 - chance * 100 < least / 2:
        return f">{100 - least:.{places}f}%"
    return f"{chance:.{places}%}"


def span(interval: Interval | None) -> str:
    return f"{interval[0]:.1%} to {interval[1]:.1%}" if interval else ""


def bar(share: float) -> Text:
    full, eighths = divmod(round(share * BAR_WIDTH * 8), 8)
    return Text("█" * full + " ▏▎▍▌▋▊▉"[eighths].strip(), style="cyan")


def table(*headings: str) -> Table:
    """A heading that begins with > is that of a column of numbers."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        if heading.startswith(">"):
            made.add_column(heading[1:], justify="right", no_wrap=True)
        else:
            made.add_column(heading, overflow="fold" if heading else "crop", no_wrap=not heading)
    return made


def histogram(heading: str, shares: Mapping[int, float], most_bars: int = MOST_BARS) -> Table:
    """A bar for each value. A long thin tail is one bar, and a wide body is put in bins."""
    first, last = min(shares), max(shares)
    end = last
    tail = 0.0
    while end > first and tail + shares.get(end, 0.0) < 0.005:
        tail += shares.get(end, 0.0)
        end -= 1
    width = math.ceil((end - first + 1) / most_bars)
    bins = [(low, min(low + width - 1, end)) for low in range(first, end + 1, width)]
    bins += [(end + 1, last)] if end < last else []
    totals = [sum(shares.get(value, 0.0) for value in range(a, b + 1)) for a, b in bins]
    made = table(f">{heading}", ">Share", "")
    for (low, high), total in zip(bins, totals, strict=True):
        label = str(low) if low == high else f"{low}-{high}"
        made.add_row(label, percent(total), bar(total / max(totals)))
    return made


def fighters_table(fighters: tuple[FighterResult, ...], places: int = 1) -> Table:
    deaths = fighters[0].dead is not None
    flight = any(fighter.fled for fighter in fighters)
    intervals = fighters[0].down_interval is not None
    made = table(
        "Fighter",
        "Side",
        ">Down",
        *([">95% interval"] if intervals else []),
        *([">Dying", ">Dead"] if deaths else []),
        *([">Fled"] if flight else []),
    )
    for fighter in fighters:
        chances = [fighter.dying, fighter.dead, fighter.fled if flight else None]
        made.add_row(
            Text(fighter.name),
            Text(fighter.side),
            percent(fighter.down, places),
            *([span(fighter.down_interval)] if intervals else []),
            *(percent(chance, places) for chance in chances if chance is not None),
        )
    return made


def rounds_parts(rounds: Rounds) -> Iterator[RenderableType]:
    interval = rounds.mean_interval
    within = f" (95% interval {interval[0]:.2f} to {interval[1]:.2f})" if interval else ""
    yield Text(f"A fight lasts {rounds.mean:.2f} rounds on average{within}.")
    yield histogram("Rounds", rounds.histogram)


def ignored_parts(ignored: tuple[Ignored, ...]) -> Iterator[RenderableType]:
    if ignored:
        yield ""
        yield Text(
            "Ignored: these abilities are not run, so the figures leave them out", "bold yellow"
        )
        for name, abilities in ignored_by_fighter(ignored).items():
            yield Text(f"  {name}: {abilities}", "yellow")


def simulation(result: Simulated) -> RenderableType:
    fights = f"{result.fights:,} fight{'s' * (result.fights != 1)}"
    sides = table("Side", ">Wins", ">95% interval", "", ">Example")
    rows = [(side.name, side.win, side.win_interval, side.example) for side in result.sides]
    if result.draw:
        rows.append(("(a draw)", result.draw, result.draw_interval, result.draw_example))
    for name, chance, interval, example in rows:
        number = f"fight {example}" if example else ""
        sides.add_row(Text(name), percent(chance), span(interval), bar(chance * 0.7), number)
    return Group(
        Text.assemble((result.name, "bold"), f" ({result.system}): {fights}, seed {result.seed}"),
        "",
        sides,
        "",
        fighters_table(result.fighters),
        "",
        *rounds_parts(result.rounds),
        *ignored_parts(result.ignored),
    )
