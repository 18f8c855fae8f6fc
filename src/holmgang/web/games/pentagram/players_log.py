"""A Pentagram fight as the players may read it. Of an opposed roll they get their own half."""

from __future__ import annotations

from collections.abc import Iterator

from holmgang.systems.pentagram.rolls import pool_notation
from holmgang.web.games.players_log import Data, PlayersLog, named_in


class PentagramLog(PlayersLog):
    public_events = ("Did", "Engaged", "HeldAtBay")
    own_events = ("Stressed", "Fatigued", "HarmLessened")

    def completed(self, event: Data, last_attack: Data) -> Data:
        if event["type"] != "DamageRolled" or not last_attack:
            return event
        return event | {"who": last_attack["who"], "whom": last_attack["whom"]}

    def is_for_all(self, event: Data) -> bool:
        match event:
            case {"type": "Did", "deed": "parry for free"}:
                return self.is_own(event)
            case {"type": "EdgeSpent", "purchase": purchase}:
                return purchase != "give stress" and self.is_own(event)
            case {"type": "InitiativeRolled"}:
                return all(self.people[who].player for who in named_in(event))
        return super().is_for_all(event)

    def sentences(self, event: Data) -> Iterator[str]:
        if (who := event.get("who")) is None:
            return
        own = self.is_player(who)
        match event:
            case {"type": "Attacked", "contest": contest}:
                yield from self.luck(contest["attack"])
                yield from self.defence(contest)
                yield self.attack(event)
            case {"type": "Wounded"}:
                yield from self.wounded(event)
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

    def attack(self, event: Data) -> str:
        text, contest = self.attacked(event, event["hit"]), event["contest"]
        # The defender's faces follow the attacker's.
        faces = contest["throw"]["faces"][: contest["attack"]["dice"]]
        return f"{text.removesuffix('.')}: {list(faces)}." if faces and self.is_own(event) else text

    def wounded(self, event: Data) -> Iterator[str]:
        who, (before, after) = event["who"], event["wounds"]
        if after > before and (self.is_own(event) or self.numbers):
            yield self.say("{who}: wounds {was} → {now}.", who=who, was=before, now=after)
        elif after > before:
            yield self.say("{who} is hurt.", who=who)
        if event["out"]:
            yield self.is_out(who)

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
                dice = self.thrown(pool_notation(pool["dice"], pool["level"]), mine)
                yield self.say("{who} rolls {dice}.", who=pool["who"], dice=dice)

    def defence(self, contest: Data) -> Iterator[str]:
        pool = contest["defence"]
        if pool and self.is_player(pool["who"]):
            yield from self.luck(pool)
            faces = contest["throw"]["faces"][contest["attack"]["dice"] :]
            dice = self.thrown(pool_notation(pool["dice"], pool["level"]), faces)
            yield self.say("{who} defends: {dice}.", who=pool["who"], dice=dice)
