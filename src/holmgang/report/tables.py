"""A fight's figures as tables for the terminal. Users' names are never read as markup."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from holmgang.analysis.assumptions import Assumption
from holmgang.analysis.figures import FighterResult, Rounds
from holmgang.analysis.grading import NOTABLE_SHARE
from holmgang.analysis.omissions import by_fighter
from holmgang.analysis.results import Odds, Simulated
from holmgang.analysis.statistics import Interval
from holmgang.analysis.verdict import Verdict
from holmgang.files.encounter import Ignored
from holmgang.files.games import game_named
from holmgang.report.charts.bars import amount, bar, bins, percent, table

MOST_BARS = 20


def span(interval: Interval | None) -> str:
    return f"{interval[0]:.1%} to {interval[1]:.1%}" if interval else ""


def histogram(heading: str, shares: Mapping[int, float]) -> Table:
    rows = bins(shares, MOST_BARS, 0.005)
    made = table(f">{heading}", ">Share", "")
    for label, share in rows:
        made.add_row(label, percent(share), bar(share / max(share for _, share in rows)))
    return made


def fighters_table(fighters: tuple[FighterResult, ...], places: int = 1) -> Table:
    deaths = fighters[0].dies is not None
    lost = any(fighter.lost for fighter in fighters)
    flight = any(fighter.fled for fighter in fighters)
    intervals = fighters[0].down_interval is not None
    made = table(
        "Fighter",
        "Side",
        ">Down",
        *([">95% interval"] if intervals else []),
        *([">Dies"] if deaths else []),
        *([">Lost"] if lost else []),
        *([">Fled"] if flight else []),
    )
    for fighter in fighters:
        chances = [fighter.dies, fighter.lost if lost else None, fighter.fled if flight else None]
        made.add_row(
            Text(fighter.name),
            Text(fighter.side),
            percent(fighter.down, places),
            *([span(fighter.down_interval)] if intervals else []),
            *(percent(chance, places) for chance in chances if chance is not None),
        )
    return made


def amounts(means: Mapping[str, float]) -> str:
    return ", ".join(f"{name} {amount(mean)}" for name, mean in means.items())


def harm_name(system: str) -> str:
    return game_named(system).screen.harm_name


def tally_parts(
    fighters: Sequence[FighterResult], system: str, per: str
) -> Iterator[RenderableType]:
    harm = fighters[0].dealt is not None
    spending = any(fighter.spent for fighter in fighters)
    if not harm and not spending:
        return
    made = table(
        f"Mean per {per}",
        *([f">{harm_name(system).capitalize()} dealt", ">Taken"] if harm else []),
        *(["Spent"] if spending else []),
    )
    for fighter in fighters:
        made.add_row(
            Text(fighter.name),
            *([f"{fighter.dealt:.1f}", f"{fighter.taken:.1f}"] if harm else []),
            *([Text(amounts(fighter.spent or {}))] if spending else []),
        )
    yield made
    yield ""


def rounds_parts(rounds: Rounds, draw: float, limit: int) -> Iterator[RenderableType]:
    interval = rounds.mean_interval
    within = f" (95% interval {interval[0]:.2f} to {interval[1]:.2f})" if interval else ""
    yield Text(f"A fight lasts {rounds.mean:.2f} rounds on average{within}.")
    # Neither figure is it alone: a draw may leave nobody, and the last round may bring a win.
    if (cut_short := min(draw, rounds.histogram.get(limit, 0.0))) >= NOTABLE_SHARE:
        yield Text(
            f"About {percent(cut_short)} of fights reached round_limit ({limit}) undecided. "
            f"They are draws, and count as {limit} in that mean.",
            "yellow",
        )
    yield histogram("Rounds", rounds.histogram)


def small_print(
    ignored: Sequence[Ignored], simplified: Sequence[Ignored], unused: Sequence[Ignored] = ()
) -> Iterator[RenderableType]:
    lists = (
        ("Ignored: these abilities are not run, so the figures leave them out", ignored, "yellow"),
        ("Simplified: these run otherwise than written, and --json says how", simplified, "dim"),
        ("Never used in any fight", unused, "dim"),
    )
    for heading, items, style in lists:
        if items:
            yield ""
            yield Text(heading, f"bold {style}")
            for name, abilities in by_fighter(items, bare=items is simplified).items():
                yield Padding(Text(f"{name}: {abilities}", style), (0, 0, 0, 2), expand=False)


def assumption_parts(assumptions: Sequence[Assumption]) -> Iterator[RenderableType]:
    yield from [""] * bool(assumptions)
    for assumption in assumptions:
        yield Text(assumption.text, "bold yellow" if assumption.kind == "unkillable" else "")


def verdict_parts(verdict: Verdict) -> RenderableType:
    label = f"{verdict.label}. " if verdict.label else ""
    return Group(
        Text(label + verdict.headline, "bold"),
        *(Text(detail) for detail in verdict.details),
        *(Text(caveat, "yellow") for caveat in verdict.caveats),
        *(Text(assumption, "dim") for assumption in verdict.assumptions),
        "",
    )


def simulation(result: Simulated, round_limit: int) -> RenderableType:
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
        *tally_parts(result.fighters, result.system, "fight"),
        *rounds_parts(result.rounds, result.draw, round_limit),
        *small_print(result.notable.first_among(result.ignored), result.simplified, result.unused),
    )


def exact(odds: Odds, round_limit: int) -> RenderableType:
    deaths = odds.sides[0].any_dies is not None
    sides = table("Side", ">Wins", "", *[">Anyone dies"] * deaths)
    for side in odds.sides:
        dies = [percent(side.any_dies or 0, 4)] * deaths
        sides.add_row(Text(side.name), percent(side.win, 4), bar(side.win), *dies)
    if odds.draw > 1e-12:
        sides.add_row("(a draw)", percent(odds.draw, 4), bar(odds.draw))
    # Raised a little, so that rounding never makes the bound tighter than it is.
    bound = f"Rounding aside, no chance is off by more than {1.05 * odds.error_bound:.1e}."
    return Group(
        Text.assemble((odds.name, "bold"), f" ({odds.system}): exact, from {odds.states:,} states"),
        "",
        sides,
        "",
        fighters_table(odds.fighters, 4),
        "",
        *rounds_parts(odds.rounds, odds.draw, round_limit),
        *(["", bound] if odds.error_bound else []),
        *assumption_parts(odds.assumptions),
        *small_print(odds.ignored, odds.simplified),
    )
