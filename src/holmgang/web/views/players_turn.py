"""The round, the turn and the question, as they seem to players who know of nobody secret."""

from __future__ import annotations

from dataclasses import replace

from holmgang.report.translation import catalogue, term
from holmgang.table import LiveFight
from holmgang.table.live import recorder_of
from holmgang.table.views import Question
from holmgang.web.games.base import AskedDice
from holmgang.web.games.registry import game_of
from holmgang.web.schemas.fight_schemas import ShownFighter
from holmgang.web.wording.labels import Labels


class ApparentTurn:
    """`shown` is by the game master's ids, and has the names that the players know."""

    def __init__(self, fight: LiveFight, shown: dict[str, ShownFighter], labels: Labels) -> None:
        self.fight, self.shown, self.labels = fight, shown, labels
        recorder, self.game = recorder_of(fight), game_of(fight.system)
        self.rules, secret = recorder.screen, set(recorder.position["secret"])
        self.unseen_rounds = self.game.unseen_rounds(recorder.history, secret) if secret else 0
        self.round = max(fight.round - self.unseen_rounds, 0)
        self.asked = fight.question
        self.turn = fight.turn if fight.turn in shown else None
        # Whether the one who seems to have the turn has yet to begin it.
        self.is_early = False
        is_secret_turn = bool(fight.turn and fight[fight.turn].secret)
        if fight.turn and is_secret_turn:
            self.cover_for(fight.turn)
        if self.asked and self.is_a_pause(self.asked, is_secret_turn):
            self.asked = self.turns_question(self.asked)
        if self.asked and self.asked.why == self.rules.change_of_mind:
            self.hide_needless_change()

    def standing(self, ids: tuple[str, ...]) -> list[str]:
        return [id for id in ids if id in self.shown and self.shown[id].fate.key == "standing"]

    def able(self, ids: tuple[str, ...]) -> list[str]:
        idle = self.game.passed_by(self.rules)
        return [id for id in self.standing(ids) if id not in idle]

    def is_a_pause(self, asked: Question, is_secret_turn: bool) -> bool:
        """Whether only someone secret holds the fight up. A player's roll is no secret."""
        if asked.kind == "roll" and asked.owner in self.shown:
            return False
        return is_secret_turn or any(self.fight[id].secret for id in concerned(asked))

    def cover_for(self, secret: str) -> None:
        """A turn that is nobody's would tell of a secret fighter, so a neighbour has it."""
        order = self.fight.order
        if secret in order and self.round:
            place = order.index(secret)
            before, after = self.able(order[:place])[-1:], self.able(order[place:])[:1]
            # A declared intent is in the log, so that turn is plainly over.
            nearest = after + before if self.rules.change_of_mind else before + after
            self.turn = next(iter(nearest), None)
            self.is_early = bool(after) and not before and not self.rules.change_of_mind

    def turns_question(self, asked: Question) -> Question | None:
        """What is asked when nothing is under way."""
        if not (self.turn and self.rules.turn_choices):
            return None
        why = self.rules.turn_choices[0]
        if self.rules.change_of_mind:
            if asked.why not in (why, self.rules.change_of_mind):
                return None
            why = asked.why
        who = self.turn
        return replace(
            asked, kind="choice", why=why, owner=who, actor=who, target=None, using=None, among=()
        )

    def hide_needless_change(self) -> None:
        """The side that acts first is not asked, unless a secret one went before it."""
        order = self.standing(self.fight.order)
        if self.turn in order and self.shown[order[0]].side == self.shown[self.turn].side:
            self.turn, self.asked = order[0], None

    def prompt(self, dice: AskedDice) -> str | None:
        """What is asked of a player: with no dice of a foe, and no name of a foe's ability."""
        asked, shown = self.asked, self.shown
        if not (asked and asked.owner and concerned(asked) <= shown.keys()):
            return None
        names = {id: fighter.name for id, fighter in shown.items()}
        known_as = {self.fight[id].name: names[id] for id in shown} if asked.among else {}
        if not set(asked.among) <= known_as.keys():
            return None
        owner, other = shown[asked.owner], shown.get(asked.target or "")
        lines = []
        if owner.player:
            own = replace(asked, among=tuple(known_as[name] for name in asked.among))
            lines.append(self.labels.players_prompt(own, names, dice.own))
        if other and other.player and dice.opponents:
            text = term("{who} opposes {whom}: roll {dice}")
            if asked.why == "attack":
                text = term("{who} defends against {whom}: roll {dice}")
            text = catalogue(self.labels.lang, "players").get(text, text)
            pool = self.labels.dice(dice.opponents)
            lines.append(text.format(who=other.name, whom=owner.name, dice=pool))
        return ". ".join(lines) or None


def concerned(asked: Question) -> set[str]:
    return {id for id in (asked.owner, asked.actor, asked.target) if id}
