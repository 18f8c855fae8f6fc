"""Keeps a live fight moving: one call for what would be many answers.

What is a player's to say is asked. What only interrupts, and is not a player's, is answered and
noted, so that it can be gone back to.
"""

from __future__ import annotations

from typing import Any, Literal

from holmgang.core.errors import InputError
from holmgang.table.live import LiveFight, choose, recorder_of
from holmgang.table.replay import Replay
from holmgang.table.views import Choice, Question

# Far more answers than any turn takes.
MOST_ANSWERS = 5000
Next = Literal["next_turn", "pass", "go_on", "keep_intents", "resume"]


class Autoplay:
    def __init__(
        self, fight: LiveFight, asks_less: bool = False, under_way: dict[str, Any] | None = None
    ) -> None:
        self.fight = fight
        self.recorder = recorder_of(fight)
        self.asks_less = asks_less
        # A whole attack, or a turn that tactics play, which goes on once a player has answered.
        self.under_way = under_way
        self.rules = type(self.recorder.screen)
        self.is_interrupting_roll = self.recorder.screen.is_interruption
        self.answers = 0
        self.later = len(self.replay.later)

    @property
    def replay(self) -> Replay:
        return self.recorder.replay or Replay()

    @property
    def about(self) -> dict[str, Any]:
        return dict(self.recorder.position.get("about") or {})

    def asked(self) -> Question | None:
        """None too once a replay has taken over, since that brings its own answers."""
        replay = self.replay
        return None if len(replay.later) < self.later else self.fight.question

    def is_turn(self, asked: Question) -> bool:
        return asked.kind == "choice" and asked.why in self.rules.turn_choices

    def is_interruption(self, asked: Question) -> bool:
        if asked.kind == "roll":
            return self.is_interrupting_roll(asked.why, asked.using)
        return asked.why in self.rules.interruptions

    def players_in(self, asked: Question) -> set[str]:
        """Those whose choice or dice it is."""
        rollers = self.about.get("rollers") if asked.kind == "roll" else None
        return {id for id in rollers or [asked.owner] if id and self.fight[id].player}

    def is_for_players(self, asked: Question, but: str | None = None) -> bool:
        automatic = asked.why in (*self.rules.free_reactions, "recharge")
        if self.asks_less or automatic or not self.fight.round:
            return False
        return bool(self.players_in(asked) - {but})

    def passing(self, asked: Question) -> str | None:
        """The label that lets a reaction go by."""
        label = self.rules.interruptions.get(asked.why) if asked.kind == "choice" else None
        return label if has(asked.options, label) else None

    def settle(self, asked: Question, tactics: bool = False) -> None:
        """Answer for whoever is asked, and note it if they might have wanted a say."""
        self.answers += 1
        if self.answers > MOST_ANSWERS:
            raise InputError("that would go on for too long; answer a few questions first")
        theirs = bool(self.players_in(asked))
        if self.is_interruption(asked) or (
            theirs and asked.kind == "roll" and self.fight.round > 0
        ):
            self.replay.notes = {"passed": True, **self.last_attack(asked)}
        if asked.kind == "roll":
            self.fight.roll()
            return
        # Nothing of a player's is spent unasked, and nor is what has a button on the card.
        costly = asked.why not in (*self.rules.free_reactions, *self.rules.cheap_reactions)
        held = (theirs and costly and not tactics) or asked.why in self.rules.out_of_turn
        self.fight.choose(self.passing(asked) if held or not asked.owner else None)

    def last_attack(self, asked: Question) -> dict[str, Any]:
        """The attack or the damage that a reaction would answer."""
        for line in reversed(self.recorder.last_lines(12)):
            match line.get("event") or {}:
                case {"type": "Attacked", "name": name, "throw": {"total": total}}:
                    return {"after": [name, total]} if name == asked.using else {}
        return {}

    def pass_interruptions(self) -> None:
        while (asked := self.fight.question) and self.is_interruption(asked):
            if self.replay.waiting or self.is_for_players(asked):
                return
            self.settle(asked)

    def finish(self) -> None:
        """See what is under way through, up to the next choice of what to do."""
        while (asked := self.asked()) and not self.is_turn(asked):
            if not self.rules.turn_choices and asked.kind == "choice":
                return
            self.settle(asked)

    def what_is_next(self, replay: Replay) -> Next:
        """What `next_turn` would do."""
        asked = self.fight.question
        if replay.paused:
            return "resume"
        if asked and self.passing(asked):
            return "pass"
        if asked and asked.why == self.rules.change_of_mind:
            return "keep_intents"
        interrupted = self.under_way or replay.later
        return "go_on" if asked and interrupted and not self.is_turn(asked) else "next_turn"

    def next_turn(self) -> None:
        fight, asked, what = self.fight, self.fight.question, self.what_is_next(self.replay)
        if what == "resume":
            self.replay.paused = False
            self.recorder.play_on()
        elif asked and what == "pass":
            fight.choose(self.passing(asked))
        elif what == "keep_intents":
            self.keep_intents()
        elif asked and what == "go_on":
            self.settle(asked)
        else:
            self.under_way = None
            self.end_turn()

    def end_turn(self) -> None:
        """What is left of this turn is answered. What comes up after it is asked."""
        fight = self.fight
        start, ended = (fight.round, fight.turn), False
        while asked := self.asked():
            moved_on = (fight.round, fight.turn) != start
            its_own = asked.owner is not None and asked.owner == fight.turn
            if moved_on and not self.is_interruption(asked) and (its_own or self.is_turn(asked)):
                return
            if self.is_for_players(asked) and (ended or moved_on or self.passing(asked)):
                return
            if self.is_turn(asked) and has(asked.options, self.rules.end_of_turn):
                fight.choose(self.rules.end_of_turn)
                ended = True
                if (now := fight.question) and self.is_turn(now):
                    return
            else:
                self.settle(asked)

    def play_turn(self) -> None:
        """Tactics play what is left of this turn."""
        fight = self.fight
        self.under_way = {"round": fight.round, "by": fight.turn}
        if asked := fight.question:
            self.settle(asked, tactics=asked.owner == fight.turn)
        self.go_on()

    def keep_intents(self) -> None:
        """The one who is asked does not change its intent, nor do the rest of its side."""
        fight, side = self.fight, None
        while (asked := self.asked()) and asked.why == self.rules.change_of_mind and asked.owner:
            if side not in (None, fight[asked.owner].side):
                return
            side = fight[asked.owner].side
            fight.choose("no")

    def go_on(self) -> None:
        """With what is under way, until it is done or another player has a say."""
        fight = self.fight
        while (plan := self.under_way) and (asked := self.asked()):
            moved_on = (fight.round, fight.turn) != (plan["round"], plan["by"])
            begins = self.is_turn(asked) or (
                asked.owner == fight.turn and not self.is_interruption(asked)
            )
            if moved_on and ("target" in plan or begins or self.is_for_players(asked)):
                break
            if self.is_for_players(asked, but=plan["by"]) and not self.is_turn(asked):
                return
            if "target" in plan and self.is_turn(asked):
                self.strike_again(asked, plan)
            else:
                self.settle(asked, tactics=asked.owner == plan["by"])
        self.under_way = None

    def attack(self, target: str, option: str | None = None, whole: bool = False) -> None:
        """Out of reach it is an override. `whole` is every attack of the action, all rolled."""
        target = self.fight[target].id
        asked = self.fight.question
        if asked is None or not self.is_turn(asked):
            raise InputError("nobody is choosing what to do just now")
        if asked.owner == target:
            raise InputError("the target must be someone else")
        label = option or self.best_attack(asked, target) or self.unreaching_attack(asked)
        if label is None:
            raise InputError("it has no attack left this turn")
        # Where intents are declared first, the blow falls later, in its own time.
        if not whole or self.rules.change_of_mind:
            self.strike(label, target)
            return
        plan = {"round": self.fight.round, "by": asked.owner, "target": target, "option": label}
        plan["overrides"] = not self.reaches(label, target)
        self.under_way = plan | {"first": [*self.about.get("opening", []), label]}
        self.go_on()

    def strike_again(self, asked: Question, plan: dict[str, Any]) -> None:
        target, first = plan["target"], plan["first"]
        self.under_way = plan | {"first": first[1:]}
        if len(first) > 1:
            self.fight.choose(first[0])
            return
        label = plan["option"]
        if not first and not has(asked.options, label):
            label = self.best_attack(asked, target)
        # One blow that reaches, such as a bite, does not bring those that do not.
        able = label and (plan["overrides"] or self.reaches(label, target))
        if first or (able and self.fight[target].fate == "standing"):
            self.strike(label, target)
        else:
            self.under_way = None

    def strike(self, label: str, target: str) -> None:
        choose(self.fight, label, asks_the_obvious=True)
        if (asked := self.fight.question) and asked.kind == "choice" and "target" in asked.why:
            self.fight.choose(target)

    def best_attack(self, asked: Question, target: str) -> str | None:
        """The first that reaches, or else a throw that does; failing that, the first."""
        labels = [o.label for o in asked.options if o.verb in self.rules.attack_verbs]
        tried = labels + [o.label for o in asked.options if o.verb in self.rules.throwing_verbs]
        reaching = (label for label in tried if tried == labels[:1] or self.reaches(label, target))
        return next(reaching, labels[0] if labels else None)

    def reaches(self, label: str, target: str) -> bool:
        then = question_after(self.fight, label, asks_the_obvious=True)
        return then is not None and any(option.fighter == target for option in then.options)

    def unreaching_attack(self, asked: Question) -> str | None:
        """Some games offer no attack that reaches nobody."""
        barred = (o for o in asked.barred if o.verb in self.rules.attack_verbs)
        return next((option.label for option in barred if option.rule == "range"), None)

    def walks(self, fighter: str, x: int, y: int) -> bool:
        """Walk there by the rules, if they allow it now."""
        asked, there = self.fight.question, f"to {x},{y}"
        if not asked or asked.owner != self.fight[fighter].id:
            return False
        if has(asked.options, there) and asked.why not in self.rules.aiming_choices:
            self.fight.choose(there)
            return True
        for option in asked.options if self.is_turn(asked) else ():
            if option.verb in self.rules.walking_verbs and self.leads(option, there):
                self.fight.choose(option)
                self.fight.choose(there)
                return True
        return False

    def feet_short(self, fighter: str, x: int, y: int) -> int:
        """How much more movement would let the one whose turn it is walk there; or 0."""
        asked = self.fight.question
        if not asked or not self.is_turn(asked) or asked.owner != self.fight[fighter].id:
            return 0
        return self.recorder.restored().shortfall(self.about.get("to", [0, 0, 0])[2], x, y)

    def leads(self, option: Choice, label: str) -> bool:
        then = question_after(self.fight, option)
        return then is not None and has(then.options, label)


def question_after(
    fight: LiveFight, option: str | Choice, asks_the_obvious: bool = False
) -> Question | None:
    """What would be asked next. The answer is taken back."""
    recorder = recorder_of(fight)
    with recorder.together(keep=False):
        recorder.replay = None
        return choose(fight, option, asks_the_obvious=asks_the_obvious).question


def has(options: tuple[Choice, ...], label: str | None) -> bool:
    return any(option.label == label for option in options)
