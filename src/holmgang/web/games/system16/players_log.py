"""A System-16 fight as the players may read it."""

from __future__ import annotations

from collections.abc import Iterator

from holmgang.web.games.players_log import Data, PlayersLog


class System16Log(PlayersLog):
    public_events = ("Did", "RoundLost")
    own_events = ("Rested", "HealthRolled", "Declared", "IntentLost")

    def sentences(self, event: Data) -> Iterator[str]:
        match event:
            case {"type": "TurnOrderRolled"}:
                yield self.turn_order(event)
            case {"type": "Attacked", "outcome": outcome}:
                text = self.attacked(event, outcome == "hit", outcome == "perfect hit")
                yield self.with_dice(text, event["throw"]) if self.is_own(event) else text
            case {"type": "Damaged", "who": who, "life": [_, life]}:
                yield from self.damaged(event, event["damage"], [event["throw"]])
                if life == 0:
                    yield self.is_out(who)
            case {"type": "BreakAwayRolled", "who": who, "foe": foe, "throw": throw}:
                for one, face in zip((who, foe), throw["faces"], strict=False):
                    if self.is_player(one):
                        yield self.say("{who} rolls {dice}.", who=one, dice=[face])
                first, last = (foe, who) if event["foe_first"] else (who, foe)
                yield self.say("{who} is quicker than {whom}.", who=first, whom=last)
            case {"type": "Pursued", "who": who, "foe": foe, "throw": throw}:
                yield self.say("{foe} pursues {who}.", who=who, foe=foe)
                if throw and self.is_player(who):
                    yield self.rolls(who, throw)
                if event["caught"]:
                    yield self.games_own("{who} is caught.", who=who)

    def turn_order(self, event: Data) -> str:
        """With the first dice only, since a tie may have been with a secret side."""
        faces = dict(zip(event["sides"], event["throw"]["faces"], strict=False))
        sides = [
            self.narrator.sides[side] + (f" [{faces[side]}]" if faces else "")
            for side in event["order"]
            if side in self.known_sides
        ]
        return self.say("Turn order: {sides}.", sides=", ".join(sides))
