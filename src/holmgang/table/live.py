"""A fight at the table: it says what it is waiting for, and is answered."""

from __future__ import annotations

import copy
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from holmgang.analysis.seeds import seed_or_new
from holmgang.analysis.user_tactics import assignment
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.core.errors import InputError, picked
from holmgang.core.messages import Message
from holmgang.files.encounter import Encounter, Ignored
from holmgang.report.translation import language, term
from holmgang.table import fight_setup, views
from holmgang.table.advice import USUAL_COUNT, USUAL_SECONDS, Advice, AdvisedOption, Adviser
from holmgang.table.export import read, write
from holmgang.table.history import stamped
from holmgang.table.journal import Journal, StaleError
from holmgang.table.overrides import Overrides, whole
from holmgang.table.recorder import Recorder
from holmgang.table.settings import (
    close_ranks,
    receive,
    set_automatic,
    set_machine_roll,
    several,
    switch,
)
from holmgang.table.transaction import Transaction, first_position, key_of
from holmgang.table.views import Choice, FighterView, LogLine, Question, Update

File = str | os.PathLike[str]


class LiveFight:
    """Get one from `start`, `open` or `import_json`. It holds no file open, so needs no closing."""

    def __init__(self, journal: Journal, lang: str) -> None:
        self._recorder = Recorder(journal, language(lang))

    @classmethod
    def start(
        cls,
        encounter: Encounter,
        path: File | None = None,
        *,
        seed: int | None = None,
        automatic: Iterable[str] = (),
        machine_dice: Iterable[str] = (),
        machine_rolls: Iterable[str] = (),
        secret: Iterable[str] = (),
        party: Iterable[FighterView] = (),
        tactics: Tactics | None = None,
        lang: str = "en",
    ) -> LiveFight:
        """Begin a fight, saved in a new file if a path is given.

        `party` is fighters from an earlier fight, who come as it left them, matched by id.
        `tactics` are your own functions, for fighters who are automatic.
        """
        lang = language(lang)
        setup = fight_setup.setup_of(encounter)
        setups = assignment.roster_of(encounter)
        own = assignment.checked(tactics, [setups])
        for who in assignment.by_fighter(own, setups):
            setup["fighters"][who]["stat_block"]["tactics"] = "smart"
        position = first_position(seed_or_new(seed)) | {"cast": 0}
        transaction = Transaction(0, position, setup, fight_setup.screen_for(setup, encounter.name))
        transaction.is_new_setup = True
        for name in several(automatic):
            set_automatic(transaction, name, True, True)
        for setting, names in (("machine_dice", machine_dice), ("secret", secret)):
            for name in several(names):
                switch(transaction, setting, name, True)
        for member in setup["fighters"]:
            if member["stat_block"].get("secret"):
                switch(transaction, "secret", member["id"], True)
        close_ranks(transaction, encounter)
        for kind in several(machine_rolls):
            set_machine_roll(transaction, kind, True)
        for fighter in party:
            receive(transaction, fighter)
        transaction.fight.end_if_decided()
        entry = stamped(transaction.play_on({"start": encounter.name}, own))
        fight = cls(Journal.create(None if path is None else Path(path), [entry]), lang)
        fight._recorder.tactics = own
        return fight

    @classmethod
    def open(cls, path: File, *, lang: str = "en", tactics: Tactics | None = None) -> LiveFight:
        fight = cls(Journal.open(Path(path)), lang)
        if tactics is not None:
            screen = fight_setup.screen_for(fight._recorder.setup, str(path))
            fight._recorder.tactics = assignment.checked(
                tactics, [assignment.roster_in(screen.fight)]
            )
        return fight

    @classmethod
    def import_json(cls, export: File, path: File | None = None, *, lang: str = "en") -> LiveFight:
        """Read an exported fight, or a copy of a save, into a new file if a path is given."""
        entries = read(Path(export))
        fight = cls(Journal(None, entries), lang)
        return fight if path is None else cls(Journal.holding(Path(path), entries), lang)

    def export_json(self, path: File, *, replace: bool = False) -> None:
        self._recorder.history.journal.check_fresh()
        write(self._recorder.history.journal, Path(path), replace)

    def reload(self) -> None:
        """Catch up with what another writer has done."""
        self._recorder.check_idle()
        if path := self._recorder.history.journal.path:
            self._recorder.load(Journal.open(path))

    # Looking

    @property
    def name(self) -> str:
        return str(self._recorder.setup["file"]["name"])

    @property
    def system(self) -> str:
        return str(self._recorder.setup["file"]["system"])

    @property
    def version(self) -> int:
        """It grows by one with every change, undo and redo included."""
        return self._recorder.history.next_number()

    @property
    def question(self) -> Question | None:
        """None when the fight is over and nobody is resting."""
        return views.question_of(self._recorder.position["question"])

    @property
    def round(self) -> int:
        return int(self._recorder.position["view"]["round"])

    @property
    def turn(self) -> str | None:
        turn: str | None = self._recorder.position["view"]["turn"]
        return turn

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(self._recorder.position["view"]["order"])

    @property
    def over(self) -> bool:
        return bool(self._recorder.position["view"]["over"])

    @property
    def winner(self) -> str | None:
        winner: str | None = self._recorder.position["view"]["winner"]
        return winner

    @property
    def fighters(self) -> tuple[FighterView, ...]:
        """Those who can be summoned are left out, except while they are in the fight."""
        pairs = zip(
            self._recorder.position["view"]["fighters"],
            self._recorder.setup["fighters"],
            strict=True,
        )
        return tuple(
            views.fighter_of(view, member["stat_block"])
            for view, member in pairs
            if "master" not in member or view["fate"] != "removed"
        )

    @property
    def party(self) -> tuple[FighterView, ...]:
        """The player characters, to give to the next fight's `start`."""
        return tuple(f for f in self.fighters if f.player and f.fate != "removed")

    @property
    def ignored(self) -> tuple[Ignored, ...]:
        return fight_setup.ignored_in(self._recorder.setup)

    @property
    def simplified(self) -> tuple[Ignored, ...]:
        return fight_setup.simplified_in(self._recorder.setup)

    def __getitem__(self, fighter: str) -> FighterView:
        who = fight_setup.index_of(self._recorder.setup, fighter)
        stat_block = self._recorder.setup["fighters"][who]["stat_block"]
        return views.fighter_of(self._recorder.position["view"]["fighters"][who], stat_block)

    def stat_block(self, fighter: str) -> dict[str, Any]:
        setup = self._recorder.setup
        return copy.deepcopy(
            dict(setup["fighters"][fight_setup.index_of(setup, fighter)]["stat_block"])
        )

    def log(self, lang: str | None = None) -> tuple[LogLine, ...]:
        lang = language(lang or self._recorder.lang)
        return tuple(views.line_of(line, lang) for line in self._recorder.history.log())

    def advice(self, *, seconds: float = USUAL_SECONDS, count: int = USUAL_COUNT) -> Advice:
        """The best few options of the open choice, found by playing each out for so long."""
        if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
            raise InputError("the seconds must be a number above 0")
        if isinstance(count, bool) or not isinstance(count, int) or count < 2:
            raise InputError("the count must be a whole number, and at least 2")
        if self._recorder.staged is None:
            self._recorder.history.journal.check_fresh()
        return Adviser(self._recorder.setup).advice(self._recorder.position, seconds, count)

    # Answering

    def choose(
        self, option: str | Choice | AdvisedOption | None = None, *, question: int | None = None
    ) -> Update:
        """Answer a choice by an option's label or a fighter's id. A barred one is an override.

        With nothing, the fighter's tactics choose. One from `advice` brings its target or square.
        """
        if isinstance(option, AdvisedOption):
            self._asked("choice", option.question)
            self._asked("choice", question)
            return choose_both(self, option.option, option.then)
        return choose(self, option, question)

    def roll(
        self,
        faces: Sequence[int] | None = None,
        *,
        total: int | None = None,
        outcome: str | None = None,
        question: int | None = None,
    ) -> Update:
        """Answer a roll with the faces, the total or the outcome. With nothing, it is rolled."""
        self._asked("roll", question)
        if [faces, total, outcome].count(None) < 2:
            raise InputError("give only one of the faces, the total and the outcome")
        if total is not None:
            return self._answer({"total": whole(Message("the total"), total, 10**9)})
        if outcome is not None:
            return self._answer({"outcome": str(outcome)})
        if faces is None:
            return self._answer({})
        if not isinstance(faces, list | tuple):
            raise InputError(
                Message(
                    "the faces are a list, such as [{faces}]; or give total={faces}",
                    faces=str(faces),
                )
            )
        return self._answer({"faces": [whole(Message("a face"), face) for face in faces]})

    def _asked(self, kind: str, id: int | None) -> Question:
        if self._recorder.staged is None:
            self._recorder.history.journal.check_fresh()
        asked = self.question
        if id is not None and (asked is None or asked.id != id):
            raise StaleError(Message("question {id} is no longer the one that is asked", id=id))
        if asked is None:
            raise InputError("the fight is over, and nothing is asked")
        if asked.kind == kind:
            return asked
        if asked.kind == "roll":
            raise InputError(
                Message("the fight is waiting for a roll: {prompt}", prompt=asked.prompt)
            )
        raise InputError(
            Message("the fight is waiting for a choice: {prompt}", prompt=asked.prompt)
        )

    def _answer(self, answer: dict[str, Any], asks_the_obvious: bool = False) -> Update:
        to = self._recorder.position["asked"]

        def make(transaction: Transaction) -> None:
            transaction.overriding = asks_the_obvious
            transaction.answer(to, answer)

        return self._change({"answer": answer}, make)

    def _change(self, action: dict[str, Any], make: Callable[[Transaction], None]) -> Update:
        return self._recorder.change(action, make)

    def set_automatic(self, fighter: str, on: bool = True, *, dice: bool = True) -> Update:
        """Let tactics choose for a fighter or a whole side, and with `dice`, roll for it too."""
        action = {"automatic": [fighter, bool(on), bool(dice)]}
        return self._change(
            action, lambda transaction: set_automatic(transaction, fighter, on, dice)
        )

    def set_machine_dice(self, fighter: str, on: bool = True) -> Update:
        """Let the machine roll for a fighter or a whole side, whoever makes its choices."""
        action = {"machine_dice": [fighter, bool(on)]}
        return self._change(
            action, lambda transaction: switch(transaction, "machine_dice", fighter, on)
        )

    def together(self) -> AbstractContextManager[None]:
        """The changes made inside are saved, and undone, as one. If one fails, none is made."""
        return self._recorder.together()

    def set_machine_roll(self, kind: str, on: bool = True) -> Update:
        """Leave a kind of roll, such as `damage`, or `all`, to the machine."""
        action = {"machine_roll": [kind, bool(on)]}
        return self._change(action, lambda transaction: set_machine_roll(transaction, kind, on))

    def rest(self, length: str) -> Update:
        """A `short` or a `long` rest for everyone, by the system's rules. It may ask questions."""
        long = bool(picked("rest", length, ("short", "long")))

        def make(transaction: Transaction) -> None:
            if not transaction.fight.over:
                transaction.warn("The fight is not over.")
                transaction.note_override(term("The game master calls a rest in mid-fight."))
            transaction.position["rested"] = transaction.fight.over
            transaction.hold_open()
            transaction.screen.rest(long)

        return self._change({"rest": length}, make)

    @property
    def override(self) -> Overrides:
        return Overrides(self._recorder)

    # Undo

    @property
    def can_undo(self) -> bool:
        return len(self._recorder.history.done) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._recorder.history.undone)

    def undo(self) -> Update:
        """Take back one thing that a person did, with all that followed from it."""
        self._recorder.check_idle()
        self._recorder.history.undo()
        return self._recorder.update([])

    def redo(self) -> Update:
        self._recorder.check_idle()
        self._recorder.history.redo()
        return self._recorder.update([])


def choose(
    fight: LiveFight,
    option: str | Choice | None,
    question: int | None = None,
    *,
    asks_the_obvious: bool = False,
) -> Update:
    """`LiveFight.choose`, with an argument that is no part of the public API.

    With it, a choice that follows is put even if one option is legal, so that a barred one can
    be taken.
    """
    asked = fight._asked("choice", question)
    if option is None:
        return fight._answer({}, asks_the_obvious)
    choices = (*asked.options, *asked.barred)
    spellings = [[c.label for c in choices], [c.fighter or "" for c in choices]]
    spellings.append([c.name if c.name and c.verb == "to" else "" for c in choices])
    given = option.label if isinstance(option, Choice) else str(option)
    if not given.strip():
        raise InputError("give the label of one of the question's options")
    square = re.fullmatch(r"(?:to )?(-?\d{1,4}) ?, ?(-?\d{1,4})", given.strip())
    if square and asked.why in fight._recorder.screen.aiming_choices:
        label = "to {},{}".format(*map(int, square.groups()))
    else:
        label = choices[picked("option", given, *spellings)].label
    return fight._answer({"label": label}, asks_the_obvious)


def choose_both(fight: LiveFight, option: str | Choice, then: str | Choice | None) -> Update:
    """As one change. `then` is passed over if it is not asked, as when there is only one target."""
    if then is None:
        return choose(fight, option)
    recorder, owner = fight._recorder, fight._asked("choice", None).owner
    step = key_of(recorder.restored().steps()[0])
    answers = len(recorder.position["pending"].get(step, []))
    with recorder.together():
        first = choose(fight, option)
        asked, given = first.question, recorder.position["pending"].get(step, [])
        is_next = len(given) == answers + 1 and asked and asked.kind == "choice"
        if not (is_next and asked and asked.owner == owner):
            return first
        second = choose(fight, then)
    return Update(first.lines + second.lines, first.warnings + second.warnings, second.question)


def recorder_of(fight: LiveFight) -> Recorder:
    """For the rest of Holmgang. It is no part of the public API."""
    return fight._recorder
