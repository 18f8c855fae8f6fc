"""A day's figures as tables for the terminal."""

from __future__ import annotations

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from holmgang.analysis.day_results import EncounterResult, Remaining, SimulatedDay
from holmgang.analysis.grading import NOTABLE_SHARE
from holmgang.analysis.wording import Wording, term
from holmgang.report.charts.bars import chance_text, table
from holmgang.report.tables import (
    count_of,
    decimals,
    fighters_table,
    named_figures,
    small_print,
    span,
    tally_parts,
    title,
)

RESTS = {"none": term("none"), "short": term("short"), "long": term("long")}
LEFT_AFTER = {
    "short": term("Left → after the short rest"),
    "long": term("Left → after the long rest"),
}


def simulation(result: SimulatedDay, words: Wording) -> RenderableType:
    say, days = words.say, count_of(result.days, words, days=True)
    stages = list(enumerate(result.encounters, 1))
    chance = say(
        "{side}: {chance} to win every fight (95% interval {span}).",
        side=result.fighters[0].side,
        chance=chance_text(result.win, words),
        span=span(result.win_interval, words),
    )
    ignored = result.notable.first_among(result.ignored)
    return Group(
        title(result.name, result.system, days, result.seed, words),
        *(part for number, stage in stages for part in stage_parts(number, stage, result, words)),
        "",
        Text(say("The whole day"), "bold"),
        overview(result, words),
        "",
        Text(chance),
        "",
        fighters_table(result.fighters, words),
        "",
        *list(tally_parts(result.fighters, result.system, say("Mean per day"), words))[:-1],
        *small_print(words, ignored, result.simplified, result.unused),
    )


def overview(result: SimulatedDay, words: Wording) -> Table:
    say, interval = words.say, ">" + words.say("95% interval")
    reach, wins = ">" + say("Gets there"), ">" + say("Then wins")
    made = table(say("Fight"), reach, interval, wins, interval, say("Rest"))
    for number, stage in enumerate(result.encounters, 1):
        party = stage.fight.sides[0] if stage.fight else None
        made.add_row(
            Text(f"{number}. {stage.name}"),
            chance_text(stage.reach, words),
            span(stage.reach_interval, words),
            chance_text(party.win, words) if party else "",
            span(party.win_interval, words) if party else "",
            say(RESTS[stage.rest]),
        )
    return made


def stage_parts(
    number: int, stage: EncounterResult, result: SimulatedDay, words: Wording
) -> Iterator[RenderableType]:
    yield ""
    say, heading = words.say, (f"{number}. {stage.name}", "bold")
    if (fight := stage.fight) is None:
        yield Text.assemble(heading, ": ", say("never reached"))
        return
    chances = say(
        "reached on {reach} of days, and won on {win} of those, in {rounds} rounds",
        reach=chance_text(stage.reach, words),
        win=chance_text(fight.sides[0].win, words),
        rounds=decimals(fight.rounds.mean, 1, words),
    )
    yield Text.assemble(heading, ": ", chances)
    if fight.draw >= NOTABLE_SHARE:
        share = chance_text(fight.draw, words)
        draws = say("{share} are draws, which end the day as a loss does.", share=share)
        yield Text(draws, "yellow")
    party = fight.fighters[: len(result.fighters)]
    yield fighters_table(party, words)
    yield ""
    yield from tally_parts(party, result.system, say("Mean per fight"), words)
    if stage.after_fight:
        yield left_table(stage, result, words)


def left_table(stage: EncounterResult, result: SimulatedDay, words: Wording) -> Table:
    say = words.say
    with_health = stage.after_fight[0].health is not None
    made = table(
        say("After a win"),
        ">" + say("Standing"),
        *[">" + say("Health")] * with_health,
        say(LEFT_AFTER[stage.rest]) if stage.after_rest else say("Left"),
    )
    for who, after in enumerate(stage.after_fight):
        moments = [after, *stage.after_rest[who : who + 1]]
        numbers = {
            name: course([decimals(left.numbers[name], 1, words) for left in moments])
            for name in worth_showing(who, after, result)
        }
        made.add_row(
            Text(after.name),
            course([chance_text(left.standing, words, 0) for left in moments]),
            *[course([chance_text(left.health or 0, words, 0) for left in moments])] * with_health,
            Text(named_figures(numbers, result.system, words)),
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
