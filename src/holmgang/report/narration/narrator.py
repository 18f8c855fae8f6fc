"""Events in words: the part that all games share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from holmgang.core import events
from holmgang.core.events import Event, Throw
from holmgang.core.messages import translated
from holmgang.report.translation import catalogue, dice_in, term

Kind = Literal["title", "encounter", "round", "turn", "event", "end", "tally", "rest", "warning"]


@dataclass(frozen=True)
class Line:
    kind: Kind
    text: str


class Narrator:
    """What a game supplies to `report`. Each extends this, and has its line in `registry`."""

    # Its catalogue, and its name as people write it. A plug-in has neither.
    domain: ClassVar[str] = "common"
    title: ClassVar[str] = ""
    # Whether damage beyond what the target had left goes uncounted.
    caps_damage: ClassVar[bool] = False
    # How a length is written, and the length of a square.
    unit: ClassVar[str] = term("{length} m")
    square: ClassVar[int] = 1
    # The rules' own names for numbers, outcomes and weapons, which tables show.
    keywords: ClassVar[tuple[str, ...]] = (term("no attack"),)

    def __init__(self, names: Sequence[str], sides: Sequence[str], lang: str) -> None:
        self.names = names
        self.sides = sides
        self.lang = lang
        self.words = catalogue(lang, "common") | catalogue(lang, self.domain)

    def sentences(self, event: Event) -> Iterator[str]:
        """What a game says of one of its own events."""
        yield str(event)

    def say(self, text: str, /, **values: object) -> str:
        """Translate and fill in. `who`, `whom` and `foe` are given as fighters' numbers."""
        return self.words.get(text, text).format(**self.with_names(values))

    def with_names(self, values: dict[str, Any]) -> dict[str, Any]:
        roles = (role for role in ("who", "whom", "foe") if isinstance(values.get(role), int))
        return values | {role: self.names[values[role]] for role in roles}

    def dice(self, throw: Throw | str) -> str:
        """A throw's working."""
        return dice_in(self.lang, throw if isinstance(throw, str) else throw.working)

    def length(self, squares: int) -> str:
        return self.say(self.unit, length=squares * self.square)

    def store(self, name: str) -> str:
        """A number, an outcome or what is used up. A name that the file gave it stays as it is."""
        return self.say(name) if name in self.keywords else translated(name, self.words)

    def listed(self, who: Iterable[int]) -> str:
        return ", ".join(self.names[number] for number in who)

    def lines(self, event: Event) -> list[Line]:
        match event:
            case events.RoundBegan():
                return [Line("round", self.say("Round {number}", number=event.number))]
            case events.TurnBegan():
                return [Line("turn", self.names[event.who])]
            case events.Ended():
                return [Line("end", self.ending(event))]
            case events.AftermathBegan():
                return [Line("rest", self.say("After the fight"))]
            case events.GaveUp(side):
                text = self.say("A stalemate: {side} will fight no more.", side=self.sides[side])
            case events.TookPlace():
                text = self.say("{who} starts at {square}.", who=event.who, square=event.square)
            case events.Moved():
                text = self.say(
                    "{who} moves {length}, from {start} to {end}.",
                    who=event.who,
                    length=self.length(event.squares),
                    start=event.start,
                    end=event.end,
                )
            case events.Fled():
                text = self.say("{who} gets away and has left the fight.", who=event.who)
            case events.FateChanged(who, True):
                text = self.say("{who} is back in the fight.", who=who)
            case events.FateChanged(who):
                text = self.say("{who} is out of the fight.", who=who)
            case _:
                return [Line("event", sentence) for sentence in self.sentences(event)]
        return [Line("event", text)]

    def ending(self, event: events.Ended) -> str:
        if event.winner is not None:
            side = self.sides[event.winner]
            return self.say("Victory for {side} in round {number}.", side=side, number=event.rounds)
        if event.out_of_time:
            return self.say("A draw: nobody has won after round {number}.", number=event.rounds)
        return self.say("A draw in round {number}: nobody is left standing.", number=event.rounds)


def change(before: int, after: int) -> str:
    return str(after) if before == after else f"{before} → {after}"
