"""The players' own half of rolls in which the game master's log has a foe's numbers too."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from holmgang.report.narration.narrator import Narrator
from holmgang.report.translation import catalogue
from holmgang.systems.pentagram.rolls import written

Data = dict[str, Any]


class OwnDice:
    def __init__(self, narrator: Narrator, is_player: Callable[[int], bool]) -> None:
        self.narrator, self.is_player = narrator, is_player
        # For sentences that the game's catalogue has.
        self.games_own = narrator.say
        self.words = catalogue(narrator.lang, "players")

    def say(self, text: str, /, **values: object) -> str:
        return self.narrator.say(self.words.get(text, text), **values)

    def sentences(self, event: Data) -> Iterator[str]:
        who = event["who"]
        own = self.is_player(who)
        match event:
            case {"type": "Attacked", "contest": contest}:
                yield from self.luck(contest["attack"])
                yield from self.defence(contest)
            case {"type": "BreakLooseRolled", "foe": foe, "contest": contest}:
                yield self.games_own("{who} tries to break loose from {foe}.", who=who, foe=foe)
                yield from self.roll(contest)
                if not contest["won"]:
                    yield self.games_own("{who} stays engaged.", who=who)
            case {"type": "FootingChecked", "trial": roll} | {"type": "Improvised", "roll": roll}:
                yield from self.roll(roll) if roll else ()
            case {"type": "DamageRolled", "dice": dice, "throw": throw} if own and dice:
                thrown = self.thrown(f"{dice}d10", throw["faces"])
                yield self.say("{who} rolls damage: {dice}.", who=who, dice=thrown)
            case {"type": "EdgeSpent", "purchase": "give stress", "whom": whom}:
                if own:
                    yield self.say("{who} spends 1 edge to give {whom} Stress.", who=who, whom=whom)
                if self.is_player(whom):
                    was, now = event["stress"]
                    yield self.say("{who}: Stress {was} → {now}.", who=whom, was=was, now=now)
            case {"type": "WeaponBroken", "whom": whom, "weapon": weapon}:
                if self.is_player(whom):
                    yield self.say("The {weapon} of {whom} breaks.", weapon=weapon, whom=whom)
                elif own:
                    yield self.say(
                        "{who} spends 1 edge to break a weapon of {whom}.", who=who, whom=whom
                    )
            case {"type": "BreakAwayRolled", "foe": foe, "throw": throw}:
                for one, face in zip((who, foe), throw["faces"], strict=False):
                    if self.is_player(one):
                        yield self.say("{who} rolls {dice}.", who=one, dice=[face])
                first, last = (foe, who) if event["foe_first"] else (who, foe)
                yield self.say("{who} is quicker than {whom}.", who=first, whom=last)
            case {"type": "Pursued", "foe": foe, "throw": throw}:
                yield self.say("{foe} pursues {who}.", who=who, foe=foe)
                if own and throw:
                    yield self.rolls(who, throw)
                if event["caught"]:
                    yield self.games_own("{who} is caught.", who=who)
            # What they are rolled for may be a monster's ability, and what is needed its number.
            case {"type": "Swayed" | "Lessened" | "Blundered" | "Sapped", "throw": throw} if own:
                yield self.rolls(who, throw)

    def rolls(self, who: int, throw: Data) -> str:
        return self.say("{who} rolls {dice}.", who=who, dice=self.narrator.dice(throw["working"]))

    def thrown(self, dice: str, faces: list[int]) -> str:
        """There are no faces if only the successes or the outcome were given."""
        return self.narrator.dice(f"{dice} {list(faces)}" if faces else dice)

    def luck(self, pool: Data) -> Iterator[str]:
        if self.is_player(pool["who"]) and pool["luck"]:
            yield self.say("{who} spends {luck} luck on dice.", who=pool["who"], luck=pool["luck"])

    def roll(self, roll: Data) -> Iterator[str]:
        """A check or an opposed roll. The defender's faces follow the attacker's."""
        faces = roll["throw"]["faces"]
        for pool in filter(None, map(roll.get, ("pool", "attack", "defence"))):
            mine, faces = faces[: pool["dice"]], faces[pool["dice"] :]
            yield from self.luck(pool)
            if self.is_player(pool["who"]):
                dice = self.thrown(written(pool["dice"], pool["level"]), mine)
                yield self.say("{who} rolls {dice}.", who=pool["who"], dice=dice)

    def defence(self, contest: Data) -> Iterator[str]:
        pool = contest["defence"]
        if pool and self.is_player(pool["who"]):
            yield from self.luck(pool)
            faces = contest["throw"]["faces"][contest["attack"]["dice"] :]
            dice = self.thrown(written(pool["dice"], pool["level"]), faces)
            yield self.say("{who} defends: {dice}.", who=pool["who"], dice=dice)
