"""The typed results of simulating a day."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from holmgang.analysis.assumptions import Assumption
from holmgang.analysis.clauses import (
    WHY_DRAWN,
)
from holmgang.analysis.figures import FighterResult, SideResult
from holmgang.analysis.finding_assumptions import assumptions_in
from holmgang.analysis.grading import NOTABLE_SHARE
from holmgang.analysis.omissions import NOTHING_NOTABLE, Notable, UsedAbilities, notable_in
from holmgang.analysis.pairings import Pairing
from holmgang.analysis.plain_data import as_json
from holmgang.analysis.results import Simulated, evidence_of, fighters_of, side_of, simulated
from holmgang.analysis.simulation.counts import WHOLE, Counts, StageCounts, Stock
from holmgang.analysis.statistics import Interval, mean_interval, wilson
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.analysis.verdict import Evidence, Verdict, verdict_from
from holmgang.analysis.wording import Wording
from holmgang.core.errors import InputError
from holmgang.files.encounter import Day, Ignored, Participant, counts_harm


@dataclass(frozen=True)
class Remaining:
    """What one character has left, on average over the days on which the party won the fight."""

    id: str
    name: str
    # The chance that it can begin another fight on its feet.
    standing: float
    # Its share of full health, the fallen counting as 0. None if the game does not say.
    health: float | None
    health_interval: Interval | None
    numbers: dict[str, float]


@dataclass(frozen=True)
class EncounterResult:
    """One encounter of the day. `fight` is of the days that got so far, and None if none did."""

    name: str
    reach: float
    reach_interval: Interval
    # Of all days: the chance to get so far and win.
    through: float
    through_interval: Interval
    fight: Simulated | None
    rest: str
    after_fight: tuple[Remaining, ...]
    after_rest: tuple[Remaining, ...]


@dataclass(frozen=True)
class SimulatedDay:
    system: str
    name: str
    days: int
    seed: int
    # The chance that the party wins every fight; the first day that it did, and did not.
    win: float
    win_interval: Interval
    example: int | None
    loss_example: int | None
    fighters: tuple[FighterResult, ...]
    encounters: tuple[EncounterResult, ...]
    ignored: tuple[Ignored, ...]
    # The party over the whole day, as a side is over a fight.
    party: SideResult | None = None
    simplified: tuple[Ignored, ...] = ()
    unused: tuple[Ignored, ...] = ()
    notable: Notable = NOTHING_NOTABLE
    assumptions: tuple[Assumption, ...] = ()
    # Casual and smart play on each side, if they were compared.
    pairings: tuple[Pairing, ...] | None = None

    @property
    def verdict(self) -> Verdict:
        """In English; `holmgang.verdict` has the other languages."""
        return verdict_from(evidence_in(self), Wording())

    def to_dict(self) -> dict[str, Any]:
        """What `simulate --json` prints."""
        # One that was stored before there were verdicts has no `party` to judge.
        return {**({"verdict": self.verdict.to_dict()} if self.party else {}), **as_json(self)}


def evidence_in(result: Simulated | SimulatedDay) -> Evidence:
    """For the verdict on a day, or on one encounter."""
    if isinstance(result, Simulated):
        return evidence_of(result)
    if result.party is None:
        raise InputError("that result has no figures for its party; simulate the day again")
    reached = [(stage.reach, stage.fight) for stage in result.encounters if stage.fight]
    return Evidence(
        played=result.days,
        party=result.party,
        sides=(result.party,),
        fighters=result.fighters,
        draw=math.fsum(reach * fight.draw for reach, fight in reached),
        draws={
            why: math.fsum(reach * (fight.draws or {}).get(why, 0) for reach, fight in reached)
            for why in WHY_DRAWN
        },
        notable=result.notable,
        assumptions=result.assumptions,
        pairings=result.pairings or (),
        lost_in=tuple((stage.name, stage.reach - stage.through) for stage in result.encounters),
    )


def party_of(result: Simulated | SimulatedDay) -> SideResult | None:
    return result.party if isinstance(result, SimulatedDay) else evidence_of(result).party


def simulated_day(day: Day, seed: int, counts: Counts, tactics: Tactics | None) -> SimulatedDay:
    days, usage = counts.fights, UsedAbilities().add(day, counts)
    return SimulatedDay(
        day.system,
        day.name,
        days,
        seed,
        counts.endings[0] / days,
        wilson(counts.endings[0], days),
        counts.first_of_ending[0] or None,
        counts.first_of_ending[1] or None,
        fighters_of(day.encounters[0], day.party, counts),
        tuple(stage_of(day, place, seed, counts, tactics) for place in range(len(day.encounters))),
        day.ignored,
        side_of(day.encounters[0], 0, counts),
        day.simplified,
        usage.unused(),
        notable_in(day, usage),
        assumptions_in(day, sum(counts.sides[0].defeats) >= NOTABLE_SHARE * days, tactics),
    )


def stage_of(
    day: Day, place: int, seed: int, whole: Counts, tactics: Tactics | None
) -> EncounterResult:
    encounter = day.encounters[place]
    counts: StageCounts = whole.stages[place]
    reached, won = counts.fight.fights, counts.fight.endings[0]
    with_health = counts_harm(encounter)

    def left(stocks: list[Stock]) -> tuple[Remaining, ...]:
        rows = zip(day.party, stocks if won else [], strict=False)
        return tuple(remaining_of(who, stock, won, with_health) for who, stock in rows)

    return EncounterResult(
        encounter.name,
        reached / whole.fights,
        wilson(reached, whole.fights),
        won / whole.fights,
        wilson(won, whole.fights),
        simulated(encounter, seed, counts.fight, tactics) if reached else None,
        day.rests[place],
        left(counts.after_fight),
        left(counts.after_rest),
    )


def remaining_of(who: Participant, stock: Stock, days: int, with_health: bool) -> Remaining:
    interval = mean_interval(stock.health, stock.health_squared, days) if with_health else None
    return Remaining(
        who.id,
        who.name,
        stock.able / days,
        stock.health / days / WHOLE if with_health else None,
        (interval[0] / WHOLE, min(interval[1] / WHOLE, 1.0)) if interval else None,
        {name: total / days for name, total in stock.numbers.items()},
    )
