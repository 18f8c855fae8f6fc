"""One choice in a fight, as the fighter who makes it sees it."""

from __future__ import annotations

import re
from functools import cached_property
from types import MappingProxyType
from typing import Any

from holmgang.analysis.user_tactics.questions import Ally, Foe, Option
from holmgang.core import fight as engine
from holmgang.core.fighter import DEAD, FATES, Fighter
from holmgang.core.lens import Lens
from holmgang.core.messages import Message
from holmgang.core.screen import Screen

# The solver keeps no count of these, so no tactic may lean on them.
NOT_SHOWN = ("initiative", "drained")
SQUARE = re.compile(r"(-?\d+),(-?\d+)")


class FightAccess:
    """The ways into one fight. `square` is a square's length, and `exact` is for the solver."""

    def __init__(self, screen: Screen[Any], lens: Lens, square: int, exact: bool) -> None:
        self.fight: engine.Fight = screen.fight
        self.screen = screen
        self.lens = lens
        self.square = square
        self.exact = exact


class PendingChoice:
    def __init__(
        self, field: FightAccess, who: int, legal: list[engine.Option], advice: int
    ) -> None:
        self._field: FightAccess | None = field
        self.who = who
        self.legal = legal
        self.advice = advice

    def close(self) -> None:
        """A view that is kept must not go on to show what happens later."""
        self._field = None

    @property
    def field(self) -> FightAccess:
        if self._field is None:
            raise RuntimeError(
                Message("a question and its view can be read only until it is answered")
            )
        return self._field

    @cached_property
    def codes(self) -> dict[Option, int]:
        """To list a hidden foe as a target would tell how near it is."""
        return {
            self.option(label, option): option.code
            for label, option in labelled(self.legal).items()
            if option.code == self.advice or option.whom < 0 or not self.is_hidden(option.whom)
        }

    def option(self, label: str, option: engine.Option) -> Option:
        whom = self.field.fight.roster[option.whom].setup.id if option.whom >= 0 else None
        at = SQUARE.fullmatch(option.name) if option.verb == "to" else None
        return Option(
            label, option.verb, option.name, whom, (int(at[1]), int(at[2])) if at else None
        )

    def options(self) -> tuple[Option, ...]:
        return tuple(self.codes)

    def smart(self) -> Option:
        return next(option for option, code in self.codes.items() if code == self.advice)

    def round(self) -> int:
        if self.field.exact:
            raise LookupError(
                Message("exact odds keep no count of rounds; simulate this tactic instead")
            )
        return self.field.fight.round

    def me(self) -> Ally:
        return self.ally(self.field.fight.roster[self.who])

    def allies(self) -> tuple[Ally, ...]:
        return tuple(self.ally(other) for other in self.others() if self.is_ally(other.index))

    def foes(self) -> tuple[Foe, ...]:
        return tuple(self.foe(other) for other in self.others() if not self.is_ally(other.index))

    def others(self) -> list[Fighter]:
        return [f for f in self.field.fight.roster if f.index != self.who and f.fate <= DEAD]

    def is_ally(self, who: int) -> bool:
        """By the file: to dominate a foe is not to learn its numbers."""
        roster = self.field.fight.roster
        return roster[who].setup.side == roster[self.who].setup.side

    def is_hidden(self, who: int) -> bool:
        return not self.is_ally(who) and self.field.lens.is_hidden(who, self.who)

    def ally(self, fighter: Fighter) -> Ally:
        screen = self.field.screen
        numbers = {k: v for k, v in screen.numbers(fighter.index).items() if k not in NOT_SHOWN}
        return Ally(
            *self.plain_facts(fighter),
            self.health(fighter),
            tuple(screen.conditions(fighter.index)),
            *self.place(fighter),
            FATES[fighter.fate],
            MappingProxyType(numbers),
        )

    def foe(self, fighter: Fighter) -> Foe:
        who, lens = fighter.index, self.field.lens
        if self.is_hidden(who):
            return Foe(*self.plain_facts(fighter), None, (), None, None)
        if not lens.is_seen(who, self.who):
            return Foe(*self.plain_facts(fighter), None, (), *self.place(fighter))
        shown = tuple(filter(lens.shows, self.field.screen.conditions(who)))
        return Foe(*self.plain_facts(fighter), self.health(fighter), shown, *self.place(fighter))

    def plain_facts(self, fighter: Fighter) -> tuple[str, str, str, bool]:
        side = self.field.fight.setting.sides[fighter.side]
        return fighter.setup.id, fighter.setup.name, side, fighter.is_standing()

    def place(self, fighter: Fighter) -> tuple[tuple[int, int] | None, int | None]:
        fight = self.field.fight
        if fight.ground.brawl:
            return None, None
        me = fight.roster[self.who]
        return (fighter.x, fighter.y), self.field.square * fight.ground.straight_distance(
            me, me.x, me.y, fighter
        )

    def health(self, fighter: Fighter) -> str | None:
        lens = self.field.lens
        left, full = lens.health(fighter.index), lens.full_health(fighter.index)
        if not fighter.is_standing():
            return "down"
        if not full:
            return None
        if left >= full:
            return "unhurt"
        return "hurt" if 2 * left > full else "bloodied" if 4 * left > full else "near death"


def labelled(options: list[engine.Option]) -> dict[str, engine.Option]:
    """Two options with the same words are told apart by a number."""
    labels: dict[str, engine.Option] = {}
    for option in options:
        label, count = option.label(), 1
        while label in labels:
            count += 1
            label = f"{option.label()} #{count}"
        labels[label] = option
    return labels
