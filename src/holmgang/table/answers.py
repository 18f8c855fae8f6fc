"""The table's driver: answers from people, from tactics and from the machine's dice.

A step is run from its snapshot with the answers that it has so far. At the first question with no
answer it stops; when that answer comes, the step is run again.
"""

from __future__ import annotations

from typing import Any

from holmgang.analysis.coach import Coach
from holmgang.analysis.moment import labelled
from holmgang.core.cups import Generator, Laid, Watched
from holmgang.core.dice import Dice
from holmgang.core.errors import InputError, picked
from holmgang.core.events import Throw
from holmgang.core.fight import NOBODY
from holmgang.core.relay import Relay
from holmgang.core.rolls import Roll, RollOff
from holmgang.core.screen import Screen, Step

Data = dict[str, Any]
ALL_ROLLS = "all"


class Waiting(Exception):
    """The step cannot go on. It holds what is asked, with fighters by index."""

    def __init__(self, question: Data) -> None:
        self.question = question


class Moot(Exception):
    """An override has left the step with nothing to choose from, so it is dropped."""


class Allowed(Exception):
    """A barred choice has been made, and the snapshot must first be given what that needs."""

    def __init__(self, choice: int, who: int, code: int, label: str) -> None:
        self.choice, self.who, self.code, self.label = choice, who, code, label


def outcomes_of(roll: Roll) -> dict[str, tuple[int, float]]:
    """Each named outcome with its class and chance. A roll whose total counts has none."""
    if isinstance(roll, Dice) or (isinstance(roll, RollOff) and len(roll.ranking) > 4):
        return {}
    named = {roll.outcome_name(code): (code, p) for code, p in sorted(roll.odds().items())}
    return {name: outcome for name, outcome in named.items() if name != str(outcome[0])}


class Answers:
    """An answer is a dict with `to`, the question that it is for. `new` marks one just given."""

    def __init__(self, screen: Screen[Any], position: Data, coach: Coach | None = None) -> None:
        self.screen = screen
        self.coach = coach
        self.fight = screen.fight
        self.position = position
        self.step = Step(0)
        self.given: list[Data] = []
        self.used = 0
        # After an override, even a choice of one is put, since another may be wanted.
        self.overriding = False
        self.overrides: list[str] = []
        self.fight.driver = Relay(self.roll, self.choose)
        self.fight.stalemate.is_enforced = not coach and self.is_among(NOBODY, "automatic")

    def start(self, step: Step, given: list[Data]) -> None:
        self.step = step
        self.given = given
        self.used = 0

    def take(self, to: list[Any]) -> Data | None:
        """The next answer, if it is for this question. If not, the rest no longer fit either."""
        if self.used < len(self.given) and self.given[self.used]["to"] == to:
            self.used += 1
            return self.given[self.used - 1]
        del self.given[self.used :]
        return None

    def keep(self, answer: Data) -> Data:
        self.given.append(answer)
        self.used += 1
        return answer

    def discard(self) -> None:
        self.used -= 1
        del self.given[self.used :]

    def is_among(self, who: int, setting: str) -> bool:
        """What is nobody's in particular is automatic when everyone is."""
        listed = self.position[setting]
        if who == NOBODY:
            return all(f.index in listed for f in self.fight.roster if f.is_standing())
        return who in listed

    def choose(self, choice: int, who: int, whom: int, what: int) -> int:
        to = ["choice", self.fight.choice_name(choice), who]
        allowed = self.fight.options(choice, who, whom, what)
        codes = {option.code for option in allowed}
        barred = [o for o in self.screen.barred(choice, who, whom, what) if o.code not in codes]
        if not allowed:
            # An override has led here, so it covers what follows from it.
            allowed, barred, codes = barred, [], {option.code for option in barred}
        options = labelled(allowed + barred)
        answer = self.take(to)
        advised = answer is not None and "label" not in answer
        if advised:
            self.discard()
        elif answer is not None:
            option = options.get(answer["label"])
            new = answer.pop("new", False)
            if option is not None and (option.code in codes or answer.get("barred")):
                return option.code
            if option is not None and new:
                answer["barred"] = True
                raise Allowed(choice, who, option.code, answer["label"])
            self.discard()
        if not allowed:
            raise Moot
        only = len(allowed) == 1 and not (barred and self.overriding)
        moot = only and not self.screen.is_turn(choice)
        if moot or advised or self.is_among(who, "automatic"):
            code = allowed[0].code if only else self.advise(choice, who, whom, what)
            # Tactics that take over in mid-act may have no answer of their own to give.
            code = code if code in codes else allowed[0].code
            label = next(label for label, option in options.items() if option.code == code)
            self.keep({"to": to, "label": label})
            return code
        listed = list(options.items())
        raise Waiting(
            {"to": to, "options": listed[: len(allowed)], "barred": listed[len(allowed) :]}
        )

    def advise(self, choice: int, who: int, whom: int, what: int) -> int:
        if self.coach and who in self.coach.tactics:
            return self.coach.choose(choice, who, whom, what)
        return int(self.fight.advise(choice, who, whom, what))

    def roll(self, roll: Roll, why: str, who: int) -> int:
        to = ["roll", why, who]
        answer = self.take(to)
        if answer is not None:
            new = answer.pop("new", False)
            try:
                return self.read(roll, answer, new)
            except InputError:
                if new:
                    raise
                self.discard()
        if why == "attack" and self.position["forced"] is not None:
            code = self.screen.forced(roll, self.position["forced"], self.step)
            if code is not None:
                self.position["forced"] = None
                answer = {"to": to, "outcome": roll.outcome_name(code), "forced": True}
                return self.read(roll, self.keep(answer), False)
        kinds = self.position["machine_rolls"]
        rollers = self.screen.rollers(roll, who, self.screen.context(self.step))
        if (
            ALL_ROLLS in kinds
            or why in kinds
            or all(self.is_among(r, "machine_dice") for r in rollers)
        ):
            return self.read(roll, self.keep({"to": to}), False)
        chances = {name: chance for name, (_, chance) in outcomes_of(roll).items()}
        raise Waiting({"to": to, "dice": roll.notation(), "outcomes": chances})

    def read(self, roll: Roll, answer: Data, new: bool) -> int:
        if "total" in answer:
            outcome = roll.of_total(answer["total"])
            if new and self.screen.is_doubtful(roll, answer["total"]):
                self.screen.warn("If the d20 showed 1 or 20, undo and give the faces.")
            self.fight.throw = Throw(f"{roll.notation()} = {answer['total']}", (), answer["total"])
        elif "outcome" in answer:
            outcome = self.outcome_named(roll, answer, new)
            self.fight.throw = Throw(roll.notation(), (), None)
        else:
            return self.read_faces(roll, answer)
        roll.settle(outcome)
        return outcome

    def read_faces(self, roll: Roll, answer: Data) -> int:
        if "faces" not in answer:
            # Each roll has a stream of its own, so a reload or an undo changes no die.
            machine = Watched(Generator(self.position["seed"], self.position["draws"]))
            roll.draw(machine)
            self.position["draws"] += 1
            answer["faces"] = machine.faces
        faces = answer["faces"]
        cup = Laid(faces)
        try:
            outcome = roll.draw(cup)
        except InputError as error:
            tied = isinstance(roll, RollOff) and cup.used == len(faces) >= len(roll.ranking)
            hint = "; those who tie roll again, so give those faces too" if tied else ""
            raise InputError(f"{roll.notation()}: {error}{hint}") from None
        if cup.used < len(faces):
            raise InputError(f"{roll.notation()} takes {cup.used} of the {len(faces)} faces given")
        self.fight.throw = roll.explain(faces)
        return outcome

    def outcome_named(self, roll: Roll, answer: Data, new: bool) -> int:
        possible = {name: code for name, (code, _) in outcomes_of(roll).items()}
        plain = [self.screen.forced(roll, success, self.step) for success in (True, False)]
        known = possible | {roll.outcome_name(code): code for code in plain if code is not None}
        if not known:
            raise InputError(
                f"{roll.notation()} has no named outcomes: give the faces or the total"
            )
        name = list(known)[picked("outcome", answer["outcome"], list(known))]
        if name not in possible and not answer.get("forced"):
            if not new:
                raise InputError(f"{name} is no longer possible")
            answer["forced"] = True
            self.overrides.append(name)
        return known[name]
