"""The simulation loops: play a run of fights, or of days, and count how they end."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.analysis.simulation.counts import (
    DEFEATS,
    DRAWS,
    WHOLE,
    Counts,
    SideCounts,
    StageCounts,
    Stock,
    by_name,
)
from holmgang.core import day
from holmgang.core.fight import Fight
from holmgang.core.fighter import DEAD, DYING, FLED, LOST, STANDING, Fighter
from holmgang.core.lens import Lens
from holmgang.core.simulation import Simulation

# How a fight ended for one side, from best to worst.
WON: Final = 0
DRAWN: Final = 1
BEATEN: Final = 2
# Places in `DEFEATS`, and in `DRAWS`.
ALL_FELL: Final = 0
SOME_FLED: Final = 1
GAVE_UP: Final = 2
SOME_LOST: Final = 3
OVERCOME: Final = 4
ROUND_LIMIT: Final = 0
STALEMATE: Final = 1
NOBODY_LEFT: Final = 2
# More than a side can have fighters.
CROWD: Final = 4096


def copied(numbers: vec[i64]) -> vec[i64]:
    return vec[i64](listed(numbers, len(numbers)))


class Record:
    """How often each thing befell one fighter. In a day it has a body in each fight."""

    def __init__(self, bodies: list[Fighter]) -> None:
        self.bodies = bodies
        self.fighter = bodies[0]
        self.down: i64 = 0
        self.dying: i64 = 0
        self.dead: i64 = 0
        self.fled: i64 = 0
        self.lost: i64 = 0
        self.dies: i64 = 0
        # The fighters' own sums run on from earlier runs.
        self.dealt_before = self.dealt()
        self.taken_before = self.taken()
        self.spent_before = self.spent()
        self.used_before = [copied(body.used) for body in bodies]

    def end_day(self, played: i64) -> None:
        """Its last body stands for the whole day, once that body's own fight is counted."""
        self.fighter = self.bodies[played - 1]
        for place in range(played):
            if self.bodies[place].was_down:
                self.fighter.was_down = True

    def dealt(self) -> int:
        return sum([int(body.dealt) for body in self.bodies])

    def taken(self) -> int:
        return sum([int(body.taken) for body in self.bodies])

    def spent(self) -> dict[str, int]:
        names = [name for body in self.bodies for name in body.stores()]
        return by_name(names, [amount for body in self.bodies for amount in body.spent])

    def newly_spent(self) -> dict[str, int]:
        return {name: now - self.spent_before[name] for name, now in self.spent().items()}

    def newly_used(self) -> dict[str, int]:
        sums: dict[str, int] = {}
        for number, body in enumerate(self.bodies):
            before = self.used_before[number]
            for place, name in enumerate(body.ability_names()):
                times: int = body.used[place] - before[place]
                if times:
                    sums[name] = sums.get(name, 0) + times
        return sums

    def shift_uses(self, sign: i64) -> None:
        """With -1 before something and 1 after it, what is used meanwhile is not counted."""
        before, used = self.used_before[0], self.fighter.used
        for place in range(len(used)):
            before[place] += sign * used[place]


class Band:
    """How often each thing befell anyone of one side."""

    def __init__(self, side: i64, records: list[Record]) -> None:
        self.side = side
        self.records = vec[Record](records)
        self.any_down: i64 = 0
        self.any_dead: i64 = 0
        self.any_dead_or_dying: i64 = 0
        self.any_dies: i64 = 0
        self.any_lost: i64 = 0
        self.any_fled: i64 = 0
        self.any_dies_or_lost: i64 = 0
        self.defeats = vec[i64]([0] * len(DEFEATS))
        self.survivors = vec[i64]([0] * (len(records) + 1))
        self.worst: i64 = 0
        self.worst_toll: i64 = -1

    def count(self, number: i64, outcome: i64) -> None:
        down: i64 = 0
        dead: i64 = 0
        dying: i64 = 0
        dies: i64 = 0
        lost: i64 = 0
        fled: i64 = 0
        survivors: i64 = 0
        for record in self.records:
            if record.fighter.was_down:
                record.down += 1
                down += 1
            if record.fighter.fate == DEAD:
                record.dies += 1
                dies += 1
            fate = record.fighter.fate_at_end
            if fate == STANDING:
                survivors += 1
            elif fate == DEAD:
                record.dead += 1
                dead += 1
            elif fate == DYING:
                record.dying += 1
                dying += 1
            elif fate == FLED:
                record.fled += 1
                fled += 1
                survivors += 1
            elif fate == LOST:
                record.lost += 1
                lost += 1
        self.survivors[survivors] += 1
        if down:
            self.any_down += 1
        if dead:
            self.any_dead += 1
        if dead + dying:
            self.any_dead_or_dying += 1
        if dies:
            self.any_dies += 1
        if lost:
            self.any_lost += 1
        if fled:
            self.any_fled += 1
        if dies + lost:
            self.any_dies_or_lost += 1
        if outcome == BEATEN:
            self.defeats[self.cause() if survivors + lost else i64(ALL_FELL)] += 1
        toll = ((outcome * CROWD + dies + lost) * CROWD + CROWD - 1 - survivors) * CROWD + down
        if toll > self.worst_toll:
            self.worst_toll = toll
            self.worst = number

    def cause(self) -> i64:
        """Of a defeat in which not everyone fell."""
        cause: i64 = SOME_FLED
        for record in self.records:
            if record.fighter.gave_up:
                # A captive cannot leave, and is led away.
                return OVERCOME if record.fighter.fate_at_end == LOST else GAVE_UP
            if record.fighter.fate_at_end == STANDING:
                cause = OVERCOME
            elif record.fighter.fate_at_end == LOST and cause == SOME_FLED:
                cause = SOME_LOST
        return cause

    def counts(self) -> SideCounts:
        return SideCounts(
            self.any_down,
            self.any_dead,
            self.any_dead_or_dying,
            self.any_dies,
            self.any_lost,
            self.any_fled,
            listed(self.survivors, len(self.survivors)),
            self.worst,
            self.worst_toll,
            self.any_dies_or_lost,
            listed(self.defeats, len(self.defeats)),
        )


def listed(numbers: vec[i64], length: i64) -> list[int]:
    made: list[int] = []
    for place in range(length):
        made.append(numbers[place])
    return made


class Tally:
    def __init__(self, records: list[Record], sides: i64, endings: i64, most_rounds: i64) -> None:
        self.records = records
        bands: list[Band] = []
        for side in range(sides):
            bands.append(Band(side, [each for each in records if each.fighter.side == side]))
        self.bands = vec[Band](bands)
        self.fights: i64 = 0
        self.endings = vec[i64]([0] * endings)
        self.first_of_ending = vec[i64]([0] * endings)
        self.rounds = vec[i64]([0] * (most_rounds + 1))
        self.draws = vec[i64]([0] * len(DRAWS))
        self.longest: i64 = 0
        self.most_rounds: i64 = -1

    def count(self, number: i64, winner: i64, rounds: i64) -> None:
        # A draw is counted after the last side.
        ending: i64 = i64(len(self.endings)) - 1 if winner < 0 else winner
        self.fights += 1
        if self.endings[ending] == 0:
            self.first_of_ending[ending] = number
        self.endings[ending] += 1
        self.rounds[rounds] += 1
        if rounds > self.most_rounds:
            self.most_rounds = rounds
            self.longest = number
        if winner < 0:
            self.draws[self.cause_of_draw()] += 1
        not_won: i64 = DRAWN if winner < 0 else BEATEN
        for band in self.bands:
            band.count(number, i64(WON) if band.side == winner else not_won)

    def cause_of_draw(self) -> i64:
        cause: i64 = NOBODY_LEFT
        for record in self.records:
            if record.fighter.fate_at_end == STANDING:
                return ROUND_LIMIT
            if record.fighter.gave_up:
                cause = STALEMATE
        return cause

    def counts(self, stages: tuple[StageCounts, ...] = ()) -> Counts:
        records = self.records
        sides: list[SideCounts] = []
        for band in self.bands:
            sides.append(band.counts())
        return Counts(
            self.fights,
            listed(self.endings, len(self.endings)),
            listed(self.first_of_ending, len(self.endings)),
            listed(self.rounds, self.most_rounds + 1),
            self.longest,
            [record.down for record in records],
            [record.dying for record in records],
            [record.dead for record in records],
            [record.fled for record in records],
            [record.lost for record in records],
            [record.dies for record in records],
            [record.dealt() - record.dealt_before for record in records],
            [record.taken() - record.taken_before for record in records],
            [record.newly_spent() for record in records],
            stages,
            tuple(sides),
            tuple([record.newly_used() for record in records]),
            listed(self.draws, len(self.draws)),
        )


def tally_for(fight: Fight) -> Tally:
    records = [Record([fighter]) for fighter in fight.roster if fighter.setup.master < 0]
    sides: i64 = len(fight.setting.sides)
    return Tally(records, sides, sides + 1, fight.setting.round_limit)


def tally(fight: Fight, seed: i64, first: i64, fights: i64) -> Counts:
    simulation = Simulation(seed)
    counted = tally_for(fight)
    for number in range(first, first + fights):
        simulation.play(fight, number)
        fight.play_aftermath()
        counted.count(number, fight.winner, fight.round)
    return counted.counts()


class Stocktaking:
    """Adds up what one character has left at one point of the day."""

    def __init__(self, lens: Lens, who: i64) -> None:
        self.lens = lens
        self.who = who
        self.able: i64 = 0
        self.health = 0
        self.health_squared = 0
        self.names = lens.carried_names(who)
        self.sums = [0] * len(self.names)
        self.whole: i64 = WHOLE

    def count(self) -> None:
        lens = self.lens
        fate = lens.fight.everyone[self.who].fate
        full = lens.full_health(self.who)
        if fate == STANDING or fate == FLED:
            self.able += 1
            share = int(self.whole * lens.health(self.who) // full) if full else 0
            self.health += share
            self.health_squared += share * share
        lens.add_carried(self.who, self.sums)

    def stock(self) -> Stock:
        return Stock(self.able, self.health, self.health_squared, by_name(self.names, self.sums))


class EncounterTally:
    """One fight of a day, and the rest after it."""

    def __init__(self, lens: Lens, rest: i64, party: i64) -> None:
        self.fight = lens.fight
        self.rest = rest
        self.party = party
        self.tally = tally_for(lens.fight)
        self.after_fight = [Stocktaking(lens, who) for who in range(party)]
        self.after_rest = [Stocktaking(lens, who) for who in range(party if rest else i64(0))]

    def tend(self) -> None:
        """What it costs is the day's, and not this fight's."""
        records = self.tally.records[: self.party]
        before = [record.spent() for record in records]
        for record in records:
            record.shift_uses(-1)
        day.heal_between_fights(self.fight, self.rest, self.party)
        for record, earlier in zip(records, before, strict=True):
            record.shift_uses(1)
            for name, now in record.spent().items():
                record.spent_before[name] += now - earlier[name]

    def take_stock_and_rest(self) -> None:
        for taking in self.after_fight:
            taking.count()
        day.rest(self.fight, self.rest, self.party)
        for taking in self.after_rest:
            taking.count()

    def counts(self) -> StageCounts:
        return StageCounts(
            self.tally.counts(),
            [taking.stock() for taking in self.after_fight],
            [taking.stock() for taking in self.after_rest],
        )


def tally_days(
    lenses: list[Lens], rests: list[int], party: i64, seed: i64, first: i64, days: i64
) -> Counts:
    simulation = Simulation(seed)
    stages = [EncounterTally(lens, rests[place], party) for place, lens in enumerate(lenses)]
    records = [Record([stage.fight.roster[who] for stage in stages]) for who in range(party)]
    whole = Tally(records, 1, 2, sum([int(stage.fight.setting.round_limit) for stage in stages]))
    for number in range(first, first + days):
        fight = stages[0].fight
        played: i64 = 0
        rounds: i64 = 0
        for stage in stages:
            if played:
                day.play_next_fight(simulation, stage.fight, fight, party)
            else:
                simulation.play(fight, number)
            fight = stage.fight
            fight.play_aftermath()
            played += 1
            rounds += fight.round
            stage.tally.count(number, fight.winner, fight.round)
            if fight.winner != day.PARTY:
                break
            if stage is not stages[-1]:
                stage.tend()
            stage.take_stock_and_rest()
        for record in records:
            record.end_day(played)
        # Whoever beat the party, the day has only one other ending.
        whole.count(number, i64(1) if fight.winner > day.PARTY else fight.winner, rounds)
    return whole.counts(tuple([stage.counts() for stage in stages]))
