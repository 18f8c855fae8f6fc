"""The log as the players may read it.

The game master's has monsters' numbers in nearly every line, so theirs is told anew. An event of a
kind that is not named here is left out.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from holmgang.report.dnd5e.vocabulary import NAMES
from holmgang.report.story import narrator_for
from holmgang.report.words import catalogue
from holmgang.systems.dnd5e import lens
from holmgang.systems.dnd5e.events import Aimed, StatusChanged
from holmgang.web.shapes import Line

Data = dict[str, Any]
PLAIN_TO_SEE = frozenset({*lens.PLAIN_TO_SEE, "engaged", "fumbled"})
# These are told in the game master's own words: of anyone, and of a player character.
DEEDS = frozenset(
    {
        *("falls", "dies", "dies outright", "stable", "wakes", "knocked out", "flees"),
        *("stands up", "drops prone", "knocked prone", "dashes", "dodges", "disengages"),
        *("burrows", "comes up"),
        *("grapples", "shoves", "teleports", "appears", "splits", "turned to stone", "tends"),
        *("is sent away", "is led away", "is finished off"),
    }
)
OWN_DEEDS = frozenset(
    {
        *("concentration ends", "hit turned", "hides", "searches", "finds", "draws", "reacts"),
        *("readied lapses", "changes shape", "reverts", "reckless", "rider"),
    }
)
EVENTS = frozenset({"RoundBegan", "TurnBegan", "Fled", "FateChanged", "Did", "Engaged"})
OWN_EVENTS = frozenset(
    {"PowerUsed", "DeathSaved", "Rested", "HitPointsRolled", "HealthRolled", "Stressed", "Declared"}
)


@dataclass(frozen=True)
class Person:
    name: str
    side: int
    player: bool
    secret: bool
    shown: bool


class Retelling:
    def __init__(
        self, system: str, people: Sequence[Person], sides: list[str], lang: str, numbers: bool
    ) -> None:
        """With `numbers`, what the monsters lose and regain is told too."""
        self.people, self.lang, self.numbers = people, lang, numbers
        self.narrator = narrator_for(system, [person.name for person in people], sides, lang)
        self.words = catalogue(lang, "players")
        self.known_sides = {person.side for person in people if person.shown}
        # The attack or the spell that the next damage comes from, if it is a player's.
        self.cause: Data = {}

    def say(self, text: str, /, **values: object) -> str:
        return self.narrator.say(self.words.get(text, text), **values)

    def lines(self, log: list[Data]) -> Iterator[Line]:
        """A foe who has hidden or vanished is still named up to its last attack in the open."""
        events = [line.get("event") or {} for line in log]
        last_seen = {e["who"]: at for at, e in enumerate(events) if e.get("type") == "Attacked"}

        def is_known(who: int, at: int) -> bool:
            person = self.people[who]
            return person.shown or (not person.secret and at <= last_seen.get(who, -1))

        for at, (line, event) in enumerate(zip(log, events, strict=True)):
            if all(is_known(who, at) for who in named_in(event)):
                if self.is_for_all(event):
                    yield Line(kind=line["kind"], text=line["text"][self.lang])
                else:
                    yield from (Line(kind="event", text=text) for text in self.sentences(event))
            if event.get("type") in ("Attacked", "Aimed"):
                self.cause = event if self.is_own(event) and is_known(event["who"], at) else {}
            elif line["kind"] != "event" or event.get("type") in ("Damaged", "RolledForAll"):
                self.cause = {}

    def is_own(self, event: Data) -> bool:
        return event.get("who") is not None and self.people[event["who"]].player

    def is_for_all(self, event: Data) -> bool:
        match event:
            case {"type": "Noted", "what": what}:
                return what in DEEDS or (what in OWN_DEEDS and self.is_own(event))
            case {"type": "Ended", "winner": winner}:
                return winner is None or winner in self.known_sides
            case {"type": "GaveUp", "side": side}:
                return side in self.known_sides
            case {"type": "TurnOrderRolled", "sides": sides}:
                return self.known_sides >= set(sides)
            case {"type": "InitiativeRolled"}:
                return all(self.people[who].player for who in named_in(event))
            case {"type": "RolledForAll"}:
                return self.cause.get("type") == "Aimed"
            case {"type": kind}:
                return kind in EVENTS or (kind in OWN_EVENTS and self.is_own(event))
        return False

    def sentences(self, event: Data) -> Iterator[str]:
        who, own = event.get("who"), self.is_own(event)
        if who is None:
            return
        match event:
            case {"type": "Attacked", "whom": int()}:
                yield self.attacked(event)
            case {"type": "Damaged"}:
                yield from self.damaged(event)
            case {"type": "Wounded", "wounds": [before, after]}:
                if after > before and (own or self.numbers):
                    yield self.say("{who}: wounds {was} → {now}.", who=who, was=before, now=after)
                elif after > before:
                    yield self.say("{who} is hurt.", who=who)
            case {"type": "Healed", "temporary": False, "before": before, "after": after}:
                if own or self.numbers:
                    yield self.say("{who} is healed by {amount}.", who=who, amount=after - before)
                elif after > before:
                    yield self.say("{who} is healed.", who=who)
            # That a monster concentrates does not show.
            case {"type": "Saved", "against": against} if against or own:
                yield self.saved(event)
            case {"type": "Checked", "check": check, "throw": throw} if own:
                what, dice = self.narrator.say(NAMES[check]), self.narrator.dice(throw["working"])
                yield self.say("{who} rolls {what}: {dice}.", who=who, what=what, dice=dice)
            case {"type": "PowerUsed", "verb": "cast"}:
                yield self.say("{who} casts a spell.", who=who)
            case {"type": "Aimed", "name": name, "targets": targets}:
                yield from self.aimed(who, name, [n for n in targets if self.people[n].shown])
            case {"type": "StatusChanged", "conditions": conditions, "began": began}:
                if seen := tuple(name for name in conditions if own or name in PLAIN_TO_SEE):
                    yield from self.narrator.sentences(StatusChanged(who, "", True, seen, began))
        match event:
            case {"type": "Wounded", "out": True} | {"type": "Damaged", "life": [_, 0]}:
                yield self.say("{who} is out of the fight.", who=who)

    def attacked(self, event: Data) -> str:
        outcome = event.get("outcome") or ("hit" if event["hit"] else "miss")
        pair = {"who": event["who"], "whom": event["whom"]}
        if outcome.startswith(("critical", "perfect")):
            text = self.say("{who} strikes {whom} a mighty blow.", **pair)
        elif outcome == "hit":
            text = self.say("{who} hits {whom}.", **pair)
        else:
            text = self.say("{who} misses {whom}.", **pair)
        if not self.is_own(event):
            return text
        if contest := event.get("contest"):
            # The defender's faces follow the attacker's.
            faces = contest["throw"]["faces"][: contest["attack"]["dice"]]
            return f"{text.removesuffix('.')}: {list(faces)}." if faces else text
        return self.with_dice(text, event["throw"])

    def aimed(self, who: int, name: str, targets: list[int]) -> Iterator[str]:
        if self.people[who].player:
            yield from self.narrator.sentences(Aimed(who, name, tuple(targets)))
        elif theirs := [target for target in targets if self.people[target].player]:
            yield self.say("{who} turns on {names}.", who=who, names=self.narrator.listed(theirs))

    def with_dice(self, text: str, *throws: Data | None) -> str:
        """A throw has no total if only its outcome was given."""
        told = "; ".join(t["working"] for t in throws if t and t["total"] is not None)
        return f"{text.removesuffix('.')}: {self.narrator.dice(told)}." if told else text

    def damaged(self, event: Data) -> Iterator[str]:
        """Of a player's blow the roll is told, and not what a resistance leaves of it."""
        who, amount = event["who"], event.get("total", event.get("damage"))
        if not amount:
            return
        if self.is_own(event) or self.numbers:
            yield self.say("{who} takes {amount} damage.", who=who, amount=amount)
            return
        text = self.say("{who} is hurt.", who=who)
        if [who] in ([self.cause.get("whom")], self.cause.get("targets")):
            text = self.with_dice(text, *(harm["throw"] for harm in event.get("harms", [event])))
        yield text

    def saved(self, event: Data) -> str:
        if event["success"]:
            text = self.say("{who} makes a saving throw.", who=event["who"])
        else:
            text = self.say("{who} fails a saving throw.", who=event["who"])
        return self.with_dice(text, event["throw"] if self.is_own(event) else None)


def named_in(event: Data) -> list[int]:
    named = [event.get(key) for key in ("who", "whom", "foe")]
    named += [*event.get("group", ()), event.get("pool", {}).get("who")]
    return [who for who in named if who is not None]
