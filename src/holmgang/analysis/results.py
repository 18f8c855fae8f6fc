"""The typed results of an analysis. Chances are numbers from 0 to 1, and intervals are 95%."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from holmgang.analysis.assumptions import Assumption
from holmgang.analysis.figures import FighterResult, Rounds, SideResult, Survivors
from holmgang.analysis.finding_assumptions import assumptions_in
from holmgang.analysis.grading import NOTABLE_SHARE
from holmgang.analysis.omissions import NOTHING_NOTABLE, Notable, UsedAbilities, notable_in
from holmgang.analysis.pairings import Pairing
from holmgang.analysis.plain_data import as_json
from holmgang.analysis.simulation.counts import DEFEATS, DRAWS, Counts
from holmgang.analysis.statistics import Interval, mean_of, wilson
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.analysis.verdict import Evidence, Verdict, verdict_from
from holmgang.analysis.wording import Wording
from holmgang.files.encounter import Encounter, Ignored, Participant, counts_harm, entry_of
from holmgang.files.games import game_named


@dataclass(frozen=True)
class Simulated:
    system: str
    name: str
    fights: int
    seed: int
    sides: tuple[SideResult, ...]
    draw: float
    draw_interval: Interval
    draw_example: int | None
    rounds: Rounds
    fighters: tuple[FighterResult, ...]
    ignored: tuple[Ignored, ...]
    simplified: tuple[Ignored, ...] = ()
    unused: tuple[Ignored, ...] = ()
    notable: Notable = NOTHING_NOTABLE
    assumptions: tuple[Assumption, ...] = ()
    # The chance of a draw by each cause that was seen.
    draws: dict[str, float] | None = None
    # Casual and smart play on each side, if they were compared.
    pairings: tuple[Pairing, ...] | None = None

    @property
    def verdict(self) -> Verdict:
        """In English; `holmgang.verdict` has the other languages."""
        return verdict_from(evidence_of(self), Wording())

    def to_dict(self) -> dict[str, Any]:
        """What `simulate --json` prints."""
        return {"verdict": self.verdict.to_dict(), **as_json(self)}


@dataclass(frozen=True)
class Odds:
    """No chance is too high, and none is too low by more than `error_bound`, rounding aside."""

    system: str
    name: str
    sides: tuple[SideResult, ...]
    draw: float
    rounds: Rounds
    fighters: tuple[FighterResult, ...]
    ignored: tuple[Ignored, ...]
    error_bound: float
    states: int
    simplified: tuple[Ignored, ...] = ()
    assumptions: tuple[Assumption, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """What `odds --json` prints."""
        return dict(as_json(self))


def evidence_of(result: Simulated) -> Evidence:
    players = [side for side in result.sides if side.players]
    return Evidence(
        played=result.fights,
        party=players[0] if len(players) == 1 else None,
        sides=result.sides,
        fighters=result.fighters,
        draw=result.draw,
        draws=result.draws or {},
        notable=result.notable,
        assumptions=result.assumptions,
        pairings=result.pairings or (),
    )


def rounds_of(counts: Counts) -> Rounds:
    mean, interval = mean_of(counts.rounds)
    shares = {number: times / counts.fights for number, times in enumerate(counts.rounds) if times}
    return Rounds(mean, shares, interval, counts.longest)


def side_of(encounter: Encounter, side: int, counts: Counts) -> SideResult:
    fights, own, entry = counts.fights, counts.sides[side], entry_of(encounter)
    deaths = game_named(entry.system).counts_deaths
    return SideResult(
        encounter.sides[side],
        counts.endings[side] / fights,
        wilson(counts.endings[side], fights),
        counts.first_of_ending[side] or None,
        entry.sides[side].players,
        own.any_down / fights,
        wilson(own.any_down, fights),
        own.any_dead / fights if deaths else None,
        wilson(own.any_dead, fights) if deaths else None,
        own.any_dead_or_dying / fights if deaths else None,
        wilson(own.any_dead_or_dying, fights) if deaths else None,
        Survivors(
            *mean_of(own.survivors),
            {number: times / fights for number, times in enumerate(own.survivors)},
            {number: wilson(times, fights) for number, times in enumerate(own.survivors)},
        ),
        own.worst,
        own.any_dies / fights if deaths else None,
        wilson(own.any_dies, fights) if deaths else None,
        own.any_lost / fights if deaths else None,
        own.any_fled / fights,
        own.any_dies_or_lost / fights if deaths else None,
        shares_of(DEFEATS, own.defeats, fights),
    )


def shares_of(causes: Sequence[str], counts: Sequence[int], fights: int) -> dict[str, float]:
    return {cause: times / fights for cause, times in zip(causes, counts, strict=False) if times}


def is_ever_beaten(encounter: Encounter, wins: Sequence[float], draw: float) -> bool:
    """Whether players lose often enough for what then becomes of them to matter."""
    sides = zip(entry_of(encounter).sides, wins, strict=False)
    return any(side.players and 1 - win - draw >= NOTABLE_SHARE for side, win in sides)


def simulated(
    encounter: Encounter, seed: int, counts: Counts, tactics: Tactics | None = None
) -> Simulated:
    fights, usage = counts.fights, UsedAbilities().add(encounter, counts)
    *wins, draw = (times / fights for times in counts.endings)
    return Simulated(
        encounter.system,
        encounter.name,
        fights,
        seed,
        tuple(side_of(encounter, side, counts) for side in range(len(encounter.sides))),
        draw,
        wilson(counts.endings[-1], fights),
        counts.first_of_ending[-1] or None,
        rounds_of(counts),
        fighters_of(encounter, encounter.fighters, counts),
        encounter.ignored,
        encounter.simplified,
        usage.unused(),
        notable_in(encounter, usage),
        assumptions_in(encounter, is_ever_beaten(encounter, wins, draw), tactics),
        shares_of(DRAWS, counts.draws, fights),
    )


def fighters_of(
    encounter: Encounter, fighters: Sequence[Participant], counts: Counts
) -> tuple[FighterResult, ...]:
    fights = counts.fights
    deaths = game_named(encounter.system).counts_deaths
    harm = counts_harm(encounter)
    return tuple(
        FighterResult(
            fighter.id,
            fighter.name,
            fighter.side,
            counts.down[index] / fights,
            counts.dying[index] / fights if deaths else None,
            counts.dead[index] / fights if deaths else None,
            counts.fled[index] / fights,
            wilson(counts.down[index], fights),
            wilson(counts.dead[index], fights) if deaths else None,
            counts.dealt[index] / fights if harm else None,
            counts.taken[index] / fights if harm else None,
            {name: total / fights for name, total in counts.spent[index].items() if total},
            counts.dies[index] / fights if deaths else None,
            wilson(counts.dies[index], fights) if deaths else None,
            counts.lost[index] / fights if deaths else None,
        )
        for index, fighter in enumerate(fighters)
    )
