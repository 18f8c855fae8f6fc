"""The log as the players may read it: the part that all games share.

The game master's has monsters' numbers in nearly every line, so theirs is told anew. An event of a
kind that neither this nor the game's own class names is left out.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from holmgang.core.events import Ended, RoundBegan
from holmgang.report.narration.narrator import Narrator
from holmgang.report.translation import catalogue
from holmgang.web.schemas.fight_schemas import ShownLine

Data = dict[str, Any]
PUBLIC_EVENTS = ("TurnBegan", "Fled", "FateChanged")


@dataclass(frozen=True)
class Person:
    # As the players know it, and as the game master's log has it.
    name: str
    true_name: str
    side: int
    player: bool
    secret: bool
    shown: bool

    @property
    def is_shown_player(self) -> bool:
        return self.player and self.shown


class PlayersLog:
    # The events that are told in the game master's own words: of anyone, and of a player character.
    public_events: ClassVar[tuple[str, ...]] = ()
    own_events: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self, narrator: Narrator, people: Sequence[Person], numbers: bool, unseen_rounds: int
    ) -> None:
        """With `numbers`, what the monsters lose and regain is told too."""
        self.narrator, self.people, self.numbers = narrator, people, numbers
        self.unseen_rounds = unseen_rounds
        self.words = catalogue(narrator.lang, "players")
        # For sentences that the game's catalogue has.
        self.games_own = narrator.say
        self.known_sides = {person.side for person in people if person.shown}
        # The attack or the spell that the next damage or healing comes from.
        self.cause: Data = {}

    def lines(self, log: list[Data]) -> Iterator[ShownLine]:
        """A foe who has hidden or vanished is still named up to its last attack in the open."""
        events = [line.get("event") or {} for line in log]
        last_seen = {e["who"]: at for at, e in enumerate(events) if e.get("type") == "Attacked"}

        def is_known(who: int, at: int) -> bool:
            person = self.people[who]
            return person.shown or (not person.secret and at <= last_seen.get(who, -1))

        self.cause = {}
        attack: Data = {}
        for at, (line, event) in enumerate(zip(log, events, strict=True)):
            if not event:
                continue
            attack = event if event["type"] == "Attacked" else attack
            event = self.completed(event, attack)
            is_seen = all(is_known(who, at) for who in named_in(event))
            if is_seen:
                yield from self.told(line, event)
            self.follow(event, is_seen)

    def told(self, line: Data, event: Data) -> Iterator[ShownLine]:
        if self.is_for_all(event):
            text = self.renamed(line["text"][self.narrator.lang], event)
            yield ShownLine(kind=line["kind"], text=text)
            return
        match event:
            case {"type": "RoundBegan", "number": number}:
                if (number := number - self.unseen_rounds) > 0:
                    yield ShownLine(
                        kind="round", text=self.narrator.lines(RoundBegan(number))[0].text
                    )
            case {"type": "Ended", "winner": winner, "rounds": rounds}:
                if winner is None or winner in self.known_sides:
                    ended = Ended(winner, max(rounds - self.unseen_rounds, 0), event["out_of_time"])
                    yield ShownLine(kind="end", text=self.narrator.ending(ended))
            case _:
                yield from (ShownLine(kind="event", text=text) for text in self.sentences(event))

    def renamed(self, text: str, event: Data) -> str:
        names = {self.people[who].true_name: self.people[who].name for who in named_in(event)}
        if all(true == known for true, known in names.items()):
            return text
        longest_first = sorted(names, key=len, reverse=True)
        return re.sub("|".join(map(re.escape, longest_first)), lambda name: names[name[0]], text)

    # What a game adds to

    def completed(self, event: Data, last_attack: Data) -> Data:
        """With whom it concerns, if it names nobody itself."""
        return event

    def follow(self, event: Data, is_seen: bool) -> None:
        """Keep `cause` up to date."""
        match event:
            case {"type": "Attacked"}:
                self.cause = event if is_seen and event.get("outcome") != "miss" else {}
            case {"type": "Damaged" | "TurnBegan" | "RoundBegan"} if is_seen:
                self.cause = {}

    def is_for_all(self, event: Data) -> bool:
        """Whether the game master's own line tells the players nothing that they may not know."""
        kind = event["type"]
        if kind == "GaveUp":
            return event["side"] in self.known_sides
        is_public = kind in PUBLIC_EVENTS or kind in self.public_events
        return is_public or (kind in self.own_events and self.is_own(event))

    def sentences(self, event: Data) -> Iterator[str]:
        """What they are told of any other event."""
        return iter(())

    # For the games' classes

    def say(self, text: str, /, **values: object) -> str:
        return self.narrator.say(self.words.get(text, text), **values)

    def is_own(self, event: Data) -> bool:
        return event.get("who") is not None and self.people[event["who"]].player

    def is_player(self, who: int) -> bool:
        return self.people[who].is_shown_player

    def rolls(self, who: int, throw: Data) -> str:
        return self.say("{who} rolls {dice}.", who=who, dice=self.narrator.dice(throw["working"]))

    def attacked(self, event: Data, hit: bool, mighty: bool = False) -> str:
        pair = {"who": event["who"], "whom": event["whom"]}
        if mighty:
            return self.say("{who} strikes {whom} a mighty blow.", **pair)
        if hit:
            return self.say("{who} hits {whom}.", **pair)
        return self.say("{who} misses {whom}.", **pair)

    def damaged(self, event: Data, amount: int, throws: list[Data | None]) -> Iterator[str]:
        """Of a player's blow the roll is told, and not what a resistance leaves of it."""
        who, cause = event["who"], self.cause
        if not amount:
            return
        text = self.say("{who} is hurt.", who=who)
        if self.is_own(event) or self.numbers:
            text = self.say("{who} takes {amount} damage.", who=who, amount=amount)
        is_theirs = self.is_own(cause) and [who] in ([cause.get("whom")], cause.get("targets"))
        yield self.with_dice(text, *throws) if is_theirs else text

    def is_out(self, who: int) -> str:
        return self.say("{who} is out of the fight.", who=who)

    def with_dice(self, text: str, *throws: Data | None) -> str:
        """A throw has no total if only its outcome was given."""
        told = "; ".join(t["working"] for t in throws if t and t["total"] is not None)
        return f"{text.removesuffix('.')}: {self.narrator.dice(told)}." if told else text


def named_in(event: Data) -> list[int]:
    named = [event.get(key) for key in ("who", "whom", "foe", "watched")]
    named += [*event.get("group", ()), event.get("pool", {}).get("who")]
    return [who for who in named if isinstance(who, int)]
