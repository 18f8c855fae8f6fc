"""A day's figures as tables for the terminal."""

from __future__ import annotations

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from holmgang.analysis.day_results import EncounterResult, Remaining, SimulatedDay
from holmgang.analysis.grading import NOTABLE_SHARE
from holmgang.report.charts.bars import percent, table
from holmgang.report.tables import (
    fighters_table,
    small_print,
    span,
    tally_parts,
)


def simulation(result: SimulatedDay) -> RenderableType:
    days = f"{result.days:,} day{'s' * (result.days != 1)}"
    stages = list(enumerate(result.encounters, 1))
    chance = f"{percent(result.win)} to win every fight (95% interval {span(result.win_interval)})"
    return Group(
        Text.assemble((result.name, "bold"), f" ({result.system}): {days}, seed {result.seed}"),
        *(part for number, stage in stages for part in stage_parts(number, stage, result)),
        "",
        Text("The whole day", "bold"),
        overview(result),
        "",
        Text(f"{result.fighters[0].side}: {chance}."),
        "",
        fighters_table(result.fighters),
        "",
        *list(tally_parts(result.fighters, result.system, "day"))[:-1],
        *small_print(result.notable.first_among(result.ignored), result.simplified, result.unused),
    )


def overview(result: SimulatedDay) -> Table:
    made = table("Fight", ">Gets there", ">95% interval", ">Then wins", ">95% interval", "Rest")
    for number, stage in enumerate(result.encounters, 1):
        party = stage.fight.sides[0] if stage.fight else None
        made.add_row(
            Text(f"{number}. {stage.name}"),
            percent(stage.reach),
            span(stage.reach_interval),
            percent(party.win) if party else "",
            span(party.win_interval) if party else "",
            stage.rest,
        )
    return made


def stage_parts(
    number: int, stage: EncounterResult, result: SimulatedDay
) -> Iterator[RenderableType]:
    yield ""
    heading = (f"{number}. {stage.name}", "bold")
    if (fight := stage.fight) is None:
        yield Text.assemble(heading, ": never reached")
        return
    chances = f"reached on {percent(stage.reach)} of days, and won on {percent(fight.sides[0].win)}"
    yield Text.assemble(heading, f": {chances} of those, in {fight.rounds.mean:.1f} rounds")
    if fight.draw >= NOTABLE_SHARE:
        yield Text(f"{percent(fight.draw)} are draws, which end the day as a loss does.", "yellow")
    party = fight.fighters[: len(result.fighters)]
    yield fighters_table(party)
    yield ""
    yield from tally_parts(party, result.system, "fight")
    if stage.after_fight:
        yield left_table(stage, result)


def left_table(stage: EncounterResult, result: SimulatedDay) -> Table:
    rested = f" → after the {stage.rest} rest" if stage.after_rest else ""
    with_health = stage.after_fight[0].health is not None
    made = table("After a win", ">Standing", *[">Health"] * with_health, f"Left{rested}")
    for who, after in enumerate(stage.after_fight):
        moments = [after, *stage.after_rest[who : who + 1]]
        numbers = [
            f"{name} {course([f'{left.numbers[name]:.1f}' for left in moments])}"
            for name in worth_showing(who, after, result)
        ]
        made.add_row(
            Text(after.name),
            course([percent(left.standing, 0) for left in moments]),
            *[course([percent(left.health or 0, 0) for left in moments])] * with_health,
            Text(", ".join(numbers)),
        )
    return made


def worth_showing(who: int, after: Remaining, result: SimulatedDay) -> list[str]:
    """Its health, which comes first, and whatever else is spent or changes during the day."""
    lefts = [row[who] for s in result.encounters for row in (s.after_fight, s.after_rest) if row]
    return [
        name
        for place, name in enumerate(after.numbers)
        if place == 0
        or name in (result.fighters[who].spent or {})
        or (name == "exhaustion" and any(left.numbers[name] for left in lefts))
        or len({left.numbers[name] for left in lefts}) > 1
    ]


def course(values: list[str]) -> str:
    return " → ".join(dict.fromkeys(values))
