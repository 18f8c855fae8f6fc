"""Keeps a live fight moving: one call for what would be many answers.

What nobody need wait for, such as a reaction, is passed over and noted. To take it up after all,
the same calls are made again with `stop_at`. The machine's dice then fall as before.
"""

from __future__ import annotations

from typing import Any

from holmgang.core.errors import InputError
from holmgang.table.live import LiveFight, choose, keeper_of
from holmgang.table.views import Choice, Question

# Far more answers than any turn takes.
MOST_ANSWERS = 5000


class Stopped(Exception):
    """The question that was to be taken up is now the one asked."""


class Pace:
    def __init__(self, fight: LiveFight, stop_at: int | None = None) -> None:
        self.fight = fight
        self.stop_at = stop_at
        self.passed: list[dict[str, Any]] = []
        screen = keeper_of(fight).screen
        self.rules = type(screen)
        self.is_aside_roll = screen.is_aside
        self.answers = 0
        # Whether the last move was by the rules.
        self.walked = False

    def is_turn(self, asked: Question) -> bool:
        return asked.kind == "choice" and asked.why in self.rules.turn_choices

    def is_aside(self, asked: Question) -> bool:
        if asked.kind == "roll":
            return self.is_aside_roll(asked.why, asked.using)
        return asked.why in self.rules.asides

    def settle(self, asked: Question) -> None:
        """Answer for whoever is asked, and note it if they might have wanted a say."""
        self.answers += 1
        if self.answers > MOST_ANSWERS:
            raise InputError("that would go on for too long; answer a few questions first")
        owner = asked.owner and self.fight[asked.owner]
        own_dice = asked.kind == "roll" and owner and owner.player and self.fight.round > 0
        if self.is_aside(asked) or own_dice:
            if len(self.passed) == self.stop_at:
                raise Stopped
            self.passed.append(gist(asked))
        if asked.kind == "roll":
            self.fight.roll()
        else:
            passing = self.rules.asides.get(asked.why)
            self.fight.choose(passing if has(asked.options, passing) else None)

    def moment(self) -> object:
        """It is the same until the fight moves on."""
        asked = self.fight.question
        return self.fight.round, self.fight.turn, asked and gist(asked)

    def pass_asides(self, but: Question | None = None) -> None:
        while (asked := self.fight.question) and self.is_aside(asked):
            if but and gist(asked) == gist(but):
                return
            self.settle(asked)

    def finish(self) -> None:
        """See what is under way through, up to the next choice of what to do."""
        while (asked := self.fight.question) and not self.is_turn(asked):
            if not self.rules.turn_choices and asked.kind == "choice":
                return
            self.settle(asked)

    def next_turn(self, tactics: bool = False) -> None:
        """On to the next fighter. With `tactics`, they first play what is left of this turn."""
        fight = self.fight
        start = fight.round, fight.turn
        if not tactics and fight.question and fight.question.why == self.rules.change_of_mind:
            self.keep_intents()
            return
        while asked := fight.question:
            moved_on = (fight.round, fight.turn) != start
            its_own = asked.owner is not None and asked.owner == fight.turn
            if moved_on and not self.is_aside(asked) and (its_own or self.is_turn(asked)):
                return
            if self.is_turn(asked) and not tactics and has(asked.options, self.rules.end_of_turn):
                fight.choose(self.rules.end_of_turn)
                if (now := fight.question) and self.is_turn(now):
                    return
            else:
                self.settle(asked)

    def keep_intents(self) -> None:
        """The one who is asked does not change its intent, nor do the rest of its side."""
        fight, side = self.fight, None
        while (asked := fight.question) and asked.why == self.rules.change_of_mind and asked.owner:
            if side not in (None, fight[asked.owner].side):
                return
            side = fight[asked.owner].side
            fight.choose("no")

    def attack(self, target: str, option: str | None = None, whole: bool = False) -> None:
        """Out of reach it is an override. `whole` is every attack of the action, all rolled."""
        target = self.fight[target].id
        asked = self.fight.question
        if asked is None or not self.is_turn(asked):
            raise InputError("nobody is choosing what to do just now")
        if asked.owner == target:
            raise InputError("the target must be someone else")
        attacker, label = asked.owner, option or self.best_attack(asked, target)
        if label is None:
            raise InputError("it has no attack left this turn")
        moment = self.fight.round, attacker
        while label:
            self.strike(label, target)
            if not whole:
                return
            self.finish()
            asked = self.fight.question
            going_on = asked and (self.fight.round, asked.owner) == moment
            if not (asked and going_on and self.fight[target].fate == "standing"):
                return
            label = label if has(asked.options, label) else self.best_attack(asked, target)

    def strike(self, label: str, target: str) -> None:
        choose(self.fight, label, asks_the_obvious=True)
        if (asked := self.fight.question) and asked.kind == "choice" and "target" in asked.why:
            self.fight.choose(target)

    def best_attack(self, asked: Question, target: str) -> str | None:
        """The first that reaches; failing that, the first."""
        labels = [o.label for o in asked.options if o.verb in self.rules.attack_verbs]
        for label in labels if len(labels) > 1 else []:
            then = question_after(self.fight, label)
            if then and any(option.fighter == target for option in then.options):
                return label
        return labels[0] if labels else None

    def move(self, fighter: str, x: int, y: int) -> None:
        """By the rules if it may walk there now, and otherwise by the game master's word."""
        fighter, there = self.fight[fighter].id, f"to {x},{y}"
        asked = self.fight.question
        self.walked = True
        if asked and asked.owner == fighter:
            if has(asked.options, there):
                self.fight.choose(there)
                return
            for option in asked.options if self.is_turn(asked) else ():
                if option.verb in self.rules.walking_verbs and self.leads(option, there):
                    self.fight.choose(option)
                    self.fight.choose(there)
                    return
        self.walked = False
        self.fight.override.move(fighter, x, y)

    def leads(self, option: Choice, label: str) -> bool:
        then = question_after(self.fight, option)
        return then is not None and has(then.options, label)


def question_after(fight: LiveFight, option: str | Choice) -> Question | None:
    """What would be asked next. The answer is taken back."""
    with keeper_of(fight).together(keep=False):
        return fight.choose(option).question


def gist(asked: Question) -> dict[str, Any]:
    return {
        key: getattr(asked, key) for key in ("kind", "why", "owner", "actor", "target", "using")
    }


def has(options: tuple[Choice, ...], label: str | None) -> bool:
    return any(option.label == label for option in options)
