"""What a sweep or a search looks at: a side's chances, the rounds, or one fighter's risk."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from holmgang.analysis.simulation.counts import Counts
from holmgang.analysis.statistics import Interval, sums_of
from holmgang.core.errors import InputError, picked, unknown, wrong_type
from holmgang.core.messages import Message
from holmgang.files.encounter import (
    Day,
    Encounter,
    Participant,
    encounters_of,
    entry_of,
    fighters_in,
)
from holmgang.files.games import game_named
from holmgang.files.varying.slots import letters

RISKS = ("dies", "dying", "down")
MEASURES = ("win", *RISKS, "draw", "rounds")
ALSO = {"wins": "win", "dead": "dies", "death": "dies", "deaths": "dies", "draws": "draw"}


@dataclass(frozen=True)
class Figure:
    """A chance from 0 to 1, or the mean number of rounds."""

    value: float
    interval: Interval | None
    # This less the baseline's, in a sweep.
    difference: float | None = None
    difference_interval: Interval | None = None


@dataclass(frozen=True)
class Measure:
    what: str
    fighter: str | None = None
    # Whether a side's `dies` takes in those who are lost for good.
    or_lost: bool = False

    @property
    def name(self) -> str:
        return self.what if self.fighter is None else f"{self.fighter}.{self.what}"

    def sums(self, plan: Encounter | Day, side: int, counts: Counts) -> tuple[int, int] | None:
        """Its sum over the fights, and that of its squares. None if the fighter is not there."""
        if self.what == "rounds":
            return sums_of(counts.rounds)
        if self.fighter is None:
            own = counts.sides[side]
            times = {"win": counts.endings[side], "draw": counts.endings[-1], "down": own.any_down}
            dies = own.any_dies_or_lost if self.or_lost else own.any_dies
            times |= {"dies": dies, "dying": own.any_dead_or_dying}
        elif (who := place_of(self.fighter, fighters_in(plan))) is None:
            return None
        else:
            dying = counts.dead[who] + counts.dying[who]
            times = {"down": counts.down[who], "dies": counts.dies[who], "dying": dying}
        return times[self.what], times[self.what]


def place_of(name: str, fighters: Sequence[Participant]) -> int | None:
    """A lone Goblin is Goblin 1 in a variant that has more of them."""
    names = [fighter.name for fighter in fighters]
    spellings = (name, f"{name} 1", re.sub(" 1$", "", name))
    return next((names.index(spelling) for spelling in spellings if spelling in names), None)


def has_deaths(plan: Encounter | Day) -> bool:
    return game_named(plan.system).counts_deaths


def measure_called(plan: Encounter | Day, name: str) -> Measure:
    if not isinstance(name, str):
        raise wrong_type("what to measure, such as 'win' or 'Brand.down'", name)
    who, _, what = name.rpartition(".")
    what = ALSO.get(letters(what), letters(what))
    valid = RISKS if who else MEASURES
    if what not in valid:
        also = "" if who else Message("give one fighter's risk, as in NAME.down")
        raise InputError(unknown("measure", what, valid, also))
    if what in ("dies", "dying") and not has_deaths(plan):
        raise InputError(
            Message("{system} says who is down and not who dies; use 'down'", system=plan.system)
        )
    if what == "draw" and isinstance(plan, Day):
        raise InputError("a day is got through or not, so it has no 'draw'; use 'win'")
    if not who:
        return Measure(what)
    cast = fighters_in(plan)
    who = next((f.name for f in cast if letters(f.name) == letters(who)), who)
    alike = [f.name for f in cast if letters(re.sub(r" \d+$", "", f.name)) == letters(who)]
    if len(alike) > 1 and who not in alike:
        raise InputError(
            Message(
                "{count} are called {name!r}; name one, as in '{example}'",
                count=len(alike),
                name=who,
                example=f"{alike[0]}.{what}",
            )
        )
    place = picked("fighter", who, [f.name for f in cast], [f.id for f in cast])
    return Measure(what, cast[place].name)


def side_called(plan: Encounter | Day, name: str | None) -> int:
    """With no name it is the players', or else the first."""
    first = encounters_of(plan)[0]
    if name is None:
        return next((n for n, side in enumerate(entry_of(first).sides) if side.players), 0)
    side = picked("side", name, first.sides)
    if side and isinstance(plan, Day):
        raise InputError(
            Message("a day's figures are those of its party, {side!r}", side=first.sides[0])
        )
    return side
