"""The script driver: every die and choice comes from a list, of which none may be left over."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from mypy_extensions import i64

from holmgang.core.dice_sources import DiceSource, RecordingDice
from holmgang.core.fight import Driver, Fight
from holmgang.core.rolls import Roll


class ScriptError(Exception):
    """The script and the rules disagree about what comes next."""


class ScriptEnded(Exception):
    pass


class ScriptedAnswers(DiceSource):
    """The answers that a script has left."""

    def __init__(self, answers: Sequence[int | str]) -> None:
        self.remaining = list(reversed(answers))
        self.asked = ""

    def take(self) -> int | str:
        if not self.remaining:
            raise ScriptEnded
        return self.remaining.pop()

    def die(self, sides: i64) -> i64:
        face = self.take()
        if isinstance(face, str) or not 1 <= face <= int(sides):
            raise ScriptError(f"{self.asked} needs a d{sides}, but the script has {face!r}")
        return face


class Script(Driver):
    """Numbers are faces of dice. Texts are the labels of options, for the fighters `by_hand`.

    The others follow their tactics, which must keep to the rules. A choice of one is not asked.
    """

    def __init__(self, answers: Sequence[int | str], by_hand: Collection[int]) -> None:
        self.answers = ScriptedAnswers(answers)
        self.by_hand = by_hand
        # The question at which the script ran out, and its options if it is a choice.
        self.waiting_for = ""
        self.offered: list[str] = []
        # How many answers went to the step that could not be finished, and was taken back.
        self.unused = 0

    def roll(self, fight: Fight, roll: Roll, why: str, who: i64) -> i64:
        self.answers.asked = f"{name_of(fight, who)}: {why} {roll.notation()}"
        self.offered = []
        before = len(self.answers.remaining)
        dice_source = RecordingDice(self.answers)
        try:
            outcome = roll.draw(dice_source)
        except ScriptEnded:
            if before:
                raise ScriptError(
                    f"the script ends in the middle of {self.answers.asked}"
                ) from None
            raise
        fight.throw = roll.explain(dice_source.faces)
        return outcome

    def choose(self, fight: Fight, choice: i64, who: i64, whom: i64, what: i64) -> i64:
        options = fight.options(choice, who, whom, what)
        self.answers.asked = f"{name_of(fight, who)}: {fight.choice_name(choice)}"
        self.offered = [option.label() for option in options]
        if who not in self.by_hand:
            code = fight.decide(choice, who, whom, what)
            if code not in [option.code for option in options]:
                raise ScriptError(f"{self.answers.asked}: tactics chose {code}, not {self.offered}")
            return code
        if len(options) == 1:
            return options[0].code
        label = self.answers.take()
        for option in options:
            if option.label() == label:
                return option.code
        raise ScriptError(f"{self.answers.asked} is one of {self.offered}, not {label!r}")

    def play(self, fight: Fight) -> None:
        """Go on until the fight ends, or up to the first step that asks what the script lacks."""
        fight.driver = self
        fight.stalemate.is_enforced = not self.by_hand
        fight.listening = True
        while not fight.over and not self.waiting_for:
            before, told, answers = fight.pack(), len(fight.events), len(self.answers.remaining)
            try:
                fight.step()
            except ScriptEnded:
                self.waiting_for = self.answers.asked
                self.unused = answers
                fight.unpack(before)
                del fight.events[told:]
        if self.answers.remaining:
            raise ScriptError(
                f"the fight ended with {self.answers.remaining[::-1]} left in the script"
            )


def name_of(fight: Fight, who: i64) -> str:
    return "game master" if who < 0 else fight.roster[who].setup.name
