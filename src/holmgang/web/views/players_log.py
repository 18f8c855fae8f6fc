"""The log as the players may read it.

The game master's has monsters' numbers in nearly every line, so theirs is told anew. An event of a
kind that is not named here is left out.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from holmgang.core.events import Ended, RoundBegan
from holmgang.report.narration.dnd5e.vocabulary import NAMES
from holmgang.report.narration.story import narrator_for
from holmgang.systems.dnd5e import lens
from holmgang.systems.dnd5e.model.events import Aimed, StatusChanged
from holmgang.web.views.fight_schemas import Line
from holmgang.web.views.own_dice import OwnDice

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
EVENTS = frozenset({"TurnBegan", "Fled", "FateChanged", "Engaged", "HeldAtBay", "RoundLost"})
OWN_EVENTS = frozenset(
    {
        *("PowerUsed", "DeathSaved", "Rested", "HitPointsRolled", "Recharged", "Drained"),
        *("Helped", "Readied", "HealthRolled", "Declared", "IntentLost"),
        *("Stressed", "Fatigued", "HarmLessened"),
    }
)


@dataclass(frozen=True)
class Person:
    # As the players know it, and as the game master's log has it.
    name: str
    true_name: str
    side: int
    player: bool
    secret: bool
    shown: bool


class Retelling:
    def __init__(
        self,
        system: str,
        people: Sequence[Person],
        sides: list[str],
        lang: str,
        numbers: bool,
        unseen_rounds: int,
    ) -> None:
        """With `numbers`, what the monsters lose and regain is told too."""
        self.people, self.lang, self.numbers = people, lang, numbers
        self.unseen_rounds = unseen_rounds
        self.narrator = narrator_for(system, [person.name for person in people], sides, lang)
        self.own_dice = OwnDice(self.narrator, lambda who: people[who].player and people[who].shown)
        self.say = self.own_dice.say
        self.known_sides = {person.side for person in people if person.shown}
        # The attack or the spell that the next damage or healing comes from.
        self.cause: Data = {}

    def lines(self, log: list[Data]) -> Iterator[Line]:
        """A foe who has hidden or vanished is still named up to its last attack in the open."""
        events = [line.get("event") or {} for line in log]
        last_seen = {e["who"]: at for at, e in enumerate(events) if e.get("type") == "Attacked"}

        def is_known(who: int, at: int) -> bool:
            person = self.people[who]
            return person.shown or (not person.secret and at <= last_seen.get(who, -1))

        self.cause, blow = {}, {}
        for at, (line, event) in enumerate(zip(log, events, strict=True)):
            if not event:
                continue
            if event["type"] == "Attacked":
                blow = {"who": event["who"], "whom": event["whom"]}
            elif event["type"] == "DamageRolled":
                # It names nobody itself.
                event = event | blow
            is_seen = all(is_known(who, at) for who in named_in(event))
            if is_seen:
                yield from self.told(line, event)
            self.follow(event, is_seen)

    def follow(self, event: Data, is_seen: bool) -> None:
        match event:
            case {"type": "Attacked"}:
                self.cause = event if is_seen and event.get("outcome") != "miss" else {}
            case {"type": "Aimed", "targets": targets}:
                shown = [target for target in targets if self.people[target].shown]
                self.cause = event | {"targets": shown} if is_seen else {"who": event["who"]}
            case {"type": "PowerUsed"}:
                self.cause = event if self.cause.get("type") != "Attacked" else self.cause
            case {"type": "RolledForAll"}:
                self.cause = self.cause | {"harms": event["harms"]}
            case {"type": "Damaged" | "TurnBegan" | "RoundBegan"} if is_seen:
                self.cause = {}

    def told(self, line: Data, event: Data) -> Iterator[Line]:
        if self.is_for_all(event):
            yield Line(kind=line["kind"], text=self.renamed(line["text"][self.lang], event))
            return
        match event:
            case {"type": "RoundBegan", "number": number}:
                if (number := number - self.unseen_rounds) > 0:
                    yield Line(kind="round", text=self.narrator.lines(RoundBegan(number))[0].text)
            case {"type": "Ended", "winner": winner, "rounds": rounds}:
                if winner is None or winner in self.known_sides:
                    ended = Ended(winner, max(rounds - self.unseen_rounds, 0), event["out_of_time"])
                    yield Line(kind="end", text=self.narrator.ending(ended))
            case {"type": "TurnOrderRolled"}:
                yield Line(kind="event", text=self.turn_order(event))
            case _:
                yield from (Line(kind="event", text=text) for text in self.sentences(event))

    def renamed(self, text: str, event: Data) -> str:
        names = {self.people[who].true_name: self.people[who].name for who in named_in(event)}
        if all(true == known for true, known in names.items()):
            return text
        longest_first = sorted(names, key=len, reverse=True)
        return re.sub("|".join(map(re.escape, longest_first)), lambda name: names[name[0]], text)

    def turn_order(self, event: Data) -> str:
        """With the first dice only, since a tie may have been with a secret side."""
        faces = dict(zip(event["sides"], event["throw"]["faces"], strict=False))
        sides = [
            self.narrator.sides[side] + (f" [{faces[side]}]" if faces else "")
            for side in event["order"]
            if side in self.known_sides
        ]
        return self.say("Turn order: {sides}.", sides=", ".join(sides))

    def is_own(self, event: Data) -> bool:
        return event.get("who") is not None and self.people[event["who"]].player

    def is_for_all(self, event: Data) -> bool:
        match event:
            case {"type": "Noted", "what": what}:
                return what in DEEDS or (what in OWN_DEEDS and self.is_own(event))
            case {"type": "Did", "deed": "parry for free"}:
                return self.is_own(event)
            case {"type": "Did"}:
                return True
            case {"type": "EdgeSpent", "purchase": purchase}:
                return purchase != "give stress" and self.is_own(event)
            case {"type": "GaveUp", "side": side}:
                return side in self.known_sides
            case {"type": "InitiativeRolled"}:
                return all(self.people[who].player for who in named_in(event))
            # With one target in sight the dice go with its wound, as when it is the only one.
            case {"type": "RolledForAll"}:
                return self.is_own(self.cause) and len(self.cause.get("targets", ())) > 1
            case {"type": "Pooled"}:
                return self.is_own(self.cause) and self.cause.get("type") in ("PowerUsed", "Aimed")
            case {"type": kind}:
                return kind in EVENTS or (kind in OWN_EVENTS and self.is_own(event))
        return False

    def sentences(self, event: Data) -> Iterator[str]:
        who, own = event.get("who"), self.is_own(event)
        if who is None:
            return
        yield from self.own_dice.sentences(event)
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
            case {"type": "Healed"}:
                yield from self.healed(event)
            case {"type": "Noted", "what": "hit turned"}:
                yield self.say("{who} turns the hit into a miss.", who=who)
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
        text = self.say("{who} is hurt.", who=who)
        if self.is_own(event) or self.numbers:
            text = self.say("{who} takes {amount} damage.", who=who, amount=amount)
        cause = self.cause
        if self.is_own(cause) and [who] in ([cause.get("whom")], cause.get("targets")):
            harms = cause.get("harms") or event.get("harms", [event])
            text = self.with_dice(text, *(harm["throw"] for harm in harms))
        yield text

    def healed(self, event: Data) -> Iterator[str]:
        who, own, amount = event["who"], self.is_own(event), event["after"] - event["before"]
        if event["temporary"]:
            if not own:
                return
            text = self.say(
                "{who} has {amount} temporary hit points.", who=who, amount=event["after"]
            )
        elif own or self.numbers:
            text = self.say("{who} is healed by {amount}.", who=who, amount=amount)
        elif amount > 0:
            text = self.say("{who} is healed.", who=who)
        else:
            return
        # With no cause it is a hit die, or the game master's word.
        is_theirs = own and (not self.cause or self.is_own(self.cause))
        is_rolled = not event["throw"]["working"].isdigit()
        yield self.with_dice(text, event["throw"]) if is_theirs and is_rolled else text

    def saved(self, event: Data) -> str:
        if event["success"]:
            text = self.say("{who} makes a saving throw.", who=event["who"])
        else:
            text = self.say("{who} fails a saving throw.", who=event["who"])
        return self.with_dice(text, event["throw"] if self.is_own(event) else None)


def named_in(event: Data) -> list[int]:
    named = [event.get(key) for key in ("who", "whom", "foe", "watched")]
    named += [*event.get("group", ()), event.get("pool", {}).get("who")]
    return [who for who in named if isinstance(who, int)]
