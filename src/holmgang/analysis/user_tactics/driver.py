"""Puts a fighter's choices to a user's tactic, and holds it to the rules."""

from __future__ import annotations

import traceback
from collections import Counter

from holmgang.analysis.user_tactics.fighter_view import FightAccess, PendingChoice
from holmgang.analysis.user_tactics.questions import Option, Question, Tactic, View
from holmgang.core.errors import InputError, Problem, shorten
from holmgang.core.messages import Message

# Some choices cost nothing, such as to speak, so a tactic could make them for ever.
MOST_CHOICES = 1000
CHOICES_FOR_EACH_FOE = 20
MOST_LISTED = 12


class TacticError(InputError):
    """A user's tactic has raised, or given an answer that the rules do not allow."""


def name_of(tactic: Tactic) -> str:
    return str(getattr(tactic, "__name__", type(tactic).__name__))


class UserTacticDriver:
    def __init__(self, field: FightAccess, system: str, tactics: dict[int, Tactic]) -> None:
        self.field = field
        self.system = system
        self.tactics = tactics
        self.most = MOST_CHOICES + CHOICES_FOR_EACH_FOE * len(field.fight.roster)
        self.asked: Counter[tuple[int, int]] = Counter()

    def start(self) -> None:
        self.asked.clear()

    def choose(self, choice: int, who: int, whom: int, what: int) -> int:
        fight, lens = self.field.fight, self.field.lens
        legal = fight.options(choice, who, whom, what)
        advice: int = fight.advise(choice, who, whom, what)
        if legal and all(option.code != advice for option in legal):
            # `smart` may have no way to go on with an act that it would not have begun.
            advice = legal[0].code
        me = fight.roster[who]
        if len(legal) < 2 or me.side != me.setup.side:
            return advice
        other = lens.other_fighter(choice, whom)
        moment = PendingChoice(self.field, who, legal, advice)
        question = Question(
            me.setup.id,
            fight.choice_name(choice),
            fight.roster[other].setup.id if other >= 0 else None,
            lens.ability_in_use(choice, who, whom, what) or None,
            self.field.screen.stakes(choice, who),
            moment,
        )
        try:
            return self.ask(question, moment)
        finally:
            moment.close()

    def ask(self, question: Question, moment: PendingChoice) -> int:
        who = moment.who
        try:
            answer = self.tactics[who](question, View(self.system, moment))
        except (Exception, SystemExit) as error:
            said = next((arg for arg in error.args if isinstance(arg, Message)), str(error))
            fault = Message("raised {kind}: {cause}", kind=type(error).__name__, cause=said)
            raise self.error(who, question, fault, *where(error)) from error
        self.asked[who, self.field.fight.round] += 1
        if not self.field.exact and self.asked[who, self.field.fight.round] > self.most:
            fault = Message(
                "never ends its turn: it has made {most:,} choices in one round", most=self.most
            )
            raise self.error(who, question, fault)
        if answer is None:
            return moment.advice
        for option, code in moment.codes.items():
            if answer == option or (
                isinstance(answer, str) and answer in (option.label, option.fighter)
            ):
                return code
        labels = [option.label for option in moment.codes]
        listed = "; ".join(labels[:MOST_LISTED] + ["..."] * (len(labels) > MOST_LISTED))
        given = shorten(repr(answer.label if isinstance(answer, Option) else answer))
        fault = Message(
            "answered {given}, which is not None or one of the options: {listed}",
            given=given,
            listed=listed,
        )
        raise self.error(who, question, fault)

    def error(
        self,
        who: int,
        question: Question,
        fault: Message,
        file: str | None = None,
        line: int | None = None,
    ) -> TacticError:
        name = self.field.fight.roster[who].setup.name
        cause = Message(
            "the tactic {tactic}, asked {kind!r} for {name}, {fault}",
            tactic=name_of(self.tactics[who]),
            kind=question.kind,
            name=name,
            fault=fault,
        )
        return TacticError(Problem(cause, file, line))


def where(error: BaseException) -> tuple[str | None, int | None]:
    """The last line that was run of the first file that is not ours."""
    ours = __file__.rpartition("analysis")[0]
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)
    ]
    frames = [frame for frame in frames if "importlib" not in frame.filename]
    lines = [frame.lineno for frame in frames if frame.filename == frames[0].filename]
    return (frames[0].filename, lines[-1]) if frames else (None, None)
