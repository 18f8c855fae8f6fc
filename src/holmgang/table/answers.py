"""The table's driver: answers from people, from tactics and from the machine's dice.

A step is run from its snapshot with the answers that it has so far. At the first question with no
answer it stops; when that answer comes, the step is run again.
"""

from __future__ import annotations

from typing import Any

from holmgang.analysis.user_tactics.driver import UserTacticDriver
from holmgang.analysis.user_tactics.fighter_view import labelled
from holmgang.core.dice import Dice
from holmgang.core.dice_sources import FixedDice, RecordingDice, SeededDice
from holmgang.core.errors import InputError, message_of, picked
from holmgang.core.events import Throw
from holmgang.core.fight import NOBODY, Option
from holmgang.core.messages import Message, joined
from holmgang.core.relay import Relay
from holmgang.core.rolls import Roll, RollOff
from holmgang.core.screen import Screen, Step
from holmgang.table.replay import GIVEN, Replay, is_due
from holmgang.table.timed_expert import TimedExpert
from holmgang.table.timed_search import can_play_out

Data = dict[str, Any]
ALL_ROLLS = "all"
OPTION = "{label}"
# What a recorded answer keeps when it is played again.
NOTES = ("passed", "after", "shown", "seen_in", "obvious")


class Waiting(Exception):
    """The step cannot go on. It holds what is asked, with fighters by index."""

    def __init__(self, question: Data) -> None:
        self.question = question


class NothingToChoose(Exception):
    """An override has left the step with nothing to choose from, so it is dropped."""


class BarredChoice(Exception):
    """A barred choice has been made, and the snapshot must first be given what that needs."""

    def __init__(self, choice: int, who: int, code: int, label: Message, rule: str) -> None:
        self.choice, self.who, self.code, self.label, self.rule = choice, who, code, label, rule


def outcomes_of(roll: Roll) -> dict[str, tuple[int, float]]:
    """Each named outcome with its class and chance. A roll whose total counts has none."""
    if isinstance(roll, Dice) or (isinstance(roll, RollOff) and len(roll.ranking) > 4):
        return {}
    named = {roll.outcome_name(code): (code, p) for code, p in sorted(roll.odds().items())}
    return {name: outcome for name, outcome in named.items() if name != str(outcome[0])}


def twin_number(option: Option, options: dict[str, Option]) -> int:
    """Options with the same words are told apart by a number, from 1."""
    twins = [each for each in options.values() if each.label() == option.label()]
    return twins.index(option) + 1 if option in twins else 1


def option_message(label: str, option: Option, options: dict[str, Option]) -> Message:
    """For a sentence of the log. The pages word it as they do the option's button."""
    twin, is_fighter = twin_number(option, options), option.whom != NOBODY
    return Message(
        OPTION, label=label, verb=option.verb, name=option.name, is_fighter=is_fighter, twin=twin
    )


class Answers:
    """An answer is a dict with `to`, the question that it is for. `new` marks one just given."""

    def __init__(
        self, screen: Screen[Any], position: Data, user_tactics: UserTacticDriver | None = None
    ) -> None:
        self.screen = screen
        self.user_tactics = user_tactics
        self.fight = screen.fight
        self.position = position
        self.step = Step(0)
        self.given: list[Data] = []
        self.used = 0
        # After an override, even a choice of one is put, since another may be wanted.
        self.overriding = False
        self.overrides: list[str] = []
        # Totals that their dice cannot give, and where among the step's events a d20 was swayed.
        self.totals: list[tuple[str, int]] = []
        self.advantages: list[tuple[int, int]] = []
        self.replay: Replay | None = None
        self.timed_expert: TimedExpert | None = None
        self.fight.driver = Relay(self.roll, self.choose)
        self.fight.stalemate.is_enforced = not user_tactics and self.is_among(NOBODY, "automatic")

    def start(self, step: Step, given: list[Data]) -> None:
        self.step = step
        self.given = given
        self.advantages = []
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

    def about(self, to: list[Any], is_turn: bool = False) -> Data:
        context = self.screen.context(self.step)
        asked = {"to": to, "actor": context.who, "whom": context.whom, "using": context.using}
        return asked | {"round": self.fight.round, "turn": is_turn}

    def replayed(self, about: Data) -> Data | None:
        if self.replay is None:
            return None
        return self.replay.next_for(about, lambda who: self.fight.roster[who].is_standing())

    def choose(self, choice: int, who: int, whom: int, what: int) -> int:
        name = self.fight.choice_name(choice)
        to = ["choice", name, who]
        allowed = self.fight.options(choice, who, whom, what)
        answer = self.take(to)
        codes = {option.code for option in allowed}
        barred = [o for o in self.screen.barred(choice, who, whom, what) if o.code not in codes]
        if not allowed:
            # An override has led here, so it covers what follows from it.
            allowed, barred, codes = barred, [], {option.code for option in barred}
        options = labelled(allowed + barred)
        about = self.about(to, name in self.screen.turn_choices)

        def rule_against(option: Option) -> str:
            return self.screen.rule_against(choice, who, what, option.code)

        def option_for(label: str) -> tuple[Option | None, bool]:
            """With whether the rules allow it."""
            if label in options:
                return options[label], options[label].code in codes
            option = self.screen.unlisted(choice, label)
            return option, option is not None and not rule_against(option)

        def record(given: Data, option: Option, **more: object) -> None:
            if self.replay:
                stands = option.whom != NOBODY and self.fight.roster[option.whom].is_standing()
                more |= {"standing": option.whom} if stands else {}
                more |= {"twin": twin} if (twin := twin_number(option, options)) > 1 else {}
                self.replay.record(about, given, option=[option.verb, option.name], **more)

        waits = False
        while answer is None and self.replay and (item := self.replayed(about)):
            if waits := is_due(item):
                break
            option, legal = option_for(item["label"])
            if option is not None and (legal or item.get("barred")):
                self.replay.notes = {key: item[key] for key in NOTES if key in item}
                answer = self.keep({"to": to, "label": item["label"], "new": True})
            else:
                self.replay.later.insert(0, item)
                self.replay.drop(self.replay.end_of_act(0) if item["turn"] else 1)
                # Nobody meant another target, even if only one is left.
                if waits := not item["turn"] and not self.is_among(who, "automatic"):
                    break
        advised = answer is not None and "label" not in answer
        if advised:
            self.discard()
        elif answer is not None:
            option, legal = option_for(answer["label"])
            if (new := answer.pop("new", False)) and option is not None:
                record(answer, option, **({} if legal else {"barred": True}))
            if option is not None and (legal or answer.get("barred")):
                return option.code
            if option is not None and new:
                answer["barred"] = True
                said = option_message(answer["label"], option, options)
                raise BarredChoice(choice, who, option.code, said, rule_against(option))
            self.discard()
        if not allowed:
            raise NothingToChoose
        only = len(allowed) == 1 and not (barred and self.overriding)
        is_obvious = only and not self.screen.is_turn(choice)
        if advised or (not waits and (is_obvious or self.is_among(who, "automatic"))):
            code = allowed[0].code if only else self.advise(choice, who, whom, what)
            # Tactics that take over in mid-act may have no answer of their own to give.
            code = code if code in codes else allowed[0].code
            label = next(label for label, option in options.items() if option.code == code)
            record(self.keep({"to": to, "label": label}), options[label], obvious=is_obvious)
            return code
        listed = list(options.items())
        legal_ones, barred_ones = listed[: len(allowed)], listed[len(allowed) :]
        rules = {label: rule_against(option) for label, option in barred_ones}
        about |= self.screen.details(choice, who, what, dict(legal_ones), self.step)
        if stakes := self.screen.stakes(choice, who):
            about["stakes"] = stakes._asdict() | {"conditions": list(stakes.conditions)}
        asked = {"to": to, "options": legal_ones, "barred": barred_ones, "rules": rules}
        raise Waiting(asked | {"about": about})

    def advise(self, choice: int, who: int, whom: int, what: int) -> int:
        if self.user_tactics and who in self.user_tactics.tactics:
            return self.user_tactics.choose(choice, who, whom, what)
        fight, asked = self.fight, (choice, who, whom, what)
        if who == NOBODY or not fight.roster[who].setup.looks_ahead():
            return int(fight.advise(*asked))
        if not can_play_out(self.screen):
            return int(fight.advise(*asked))
        if self.timed_expert is None:
            return int(fight.decide(*asked))
        automatic = (fight.roster[each] for each in self.position["automatic"])
        experts = sum(each.setup.looks_ahead() and each.is_standing() for each in automatic)
        return self.timed_expert.answer(self.screen, experts, *asked)

    def roll(self, roll: Roll, why: str, who: int) -> int:
        to = ["roll", why, who]
        about = self.about(to)
        as_it_came = self.screen.advantage_of(roll)
        answer = self.take(to)
        if answer is not None:
            new = answer.pop("new", False)
            try:
                return self.accept(roll, answer, about) if new else self.read(roll, answer, False)
            except InputError:
                if new:
                    raise
                self.discard()
        item = self.replayed(about)
        if item and self.replay and not is_due(item):
            answer = self.keep({"to": to} | {key: item[key] for key in GIVEN if key in item})
            try:
                outcome = self.read(roll, answer, False)
            except InputError:
                self.discard()
                self.replay.dropped.append(item)
            else:
                self.replay.record(about, answer, **{k: item[k] for k in NOTES if k in item})
                return outcome
        if as_it_came is not None:
            self.screen.set_advantage(roll, as_it_came)
        if why == "attack" and self.position["forced"] is not None:
            code = self.screen.forced(roll, self.position["forced"], self.step)
            if code is not None:
                self.position["forced"] = None
                answer = {"to": to, "outcome": roll.outcome_name(code), "forced": True}
                return self.accept(roll, self.keep(answer), about)
        kinds = self.position["machine_rolls"]
        rollers = self.screen.rollers(roll, who, self.screen.context(self.step))
        real = [r for r in rollers if not self.is_among(r, "machine_dice")]
        if (ALL_ROLLS in kinds or why in kinds or not real) and not (item and is_due(item)):
            return self.accept(roll, self.keep({"to": to}), about)
        if (advantage := self.advantage_for(roll, why)) is not None:
            self.screen.set_advantage(roll, advantage)
        chances = {name: chance for name, (_, chance) in outcomes_of(roll).items()}
        about |= {"rollers": real or rollers, "lean": self.screen.advantage_of(roll)}
        about |= {"span": self.screen.span_of(roll), "reasons": self.screen.reasons(why, self.step)}
        raise Waiting({"to": to, "dice": roll.notation(), "outcomes": chances, "about": about})

    def advantage_for(self, roll: Roll, why: str) -> int | None:
        """The advantage that the game master has given, if it is for this roll."""
        kind, advantage = self.position.get("lean") or (None, None)
        return advantage if kind == why and self.screen.advantage_of(roll) is not None else None

    def accept(self, roll: Roll, answer: Data, about: Data) -> int:
        if (advantage := self.advantage_for(roll, about["to"][1])) is not None:
            answer["lean"], self.position["lean"] = advantage, None
        outcome = self.read(roll, answer, True)
        if self.replay:
            self.replay.record(about, answer, shown=self.fight.throw.total)
        return outcome

    def read(self, roll: Roll, answer: Data, new: bool) -> int:
        if "lean" in answer:
            self.screen.set_advantage(roll, answer["lean"])
            self.advantages.append((len(self.fight.events), answer["lean"]))
        if "total" in answer:
            outcome = self.of_total(roll, answer["total"], new)
            self.fight.throw = Throw(f"{roll.notation()} = {answer['total']}", (), answer["total"])
        elif "outcome" in answer:
            outcome = self.outcome_named(roll, answer, new)
            self.fight.throw = Throw(roll.notation(), (), None)
        else:
            return self.read_faces(roll, answer)
        roll.apply_outcome(outcome)
        return outcome

    def of_total(self, roll: Roll, total: int, new: bool) -> int:
        """The table may know of a bonus or a die that the sheet lacks, so any total is taken."""
        try:
            outcome = int(roll.of_total(total))
        except InputError:
            beyond = self.screen.beyond_the_dice(roll, total)
            if beyond is None:
                raise
            if new:
                self.totals.append((roll.notation(), total))
            return beyond
        if new and self.screen.is_doubtful(roll, total):
            self.screen.warn("If the d20 showed 1 or 20, undo and give the faces.")
        return outcome

    def read_faces(self, roll: Roll, answer: Data) -> int:
        if "faces" not in answer:
            # Each roll has a stream of its own, so a reload or an undo changes no die.
            machine = RecordingDice(SeededDice(self.position["seed"], self.position["draws"]))
            roll.draw(machine)
            self.position["draws"] += 1
            answer["faces"] = machine.faces
        faces = answer["faces"]
        dice_source = FixedDice(faces)
        try:
            outcome = roll.draw(dice_source)
        except InputError as error:
            tied = isinstance(roll, RollOff) and dice_source.used == len(faces) >= len(roll.ranking)
            cause = joined(": ", (roll.notation(), message_of(error)))
            if tied:
                cause = Message(
                    "{cause}; those who tie roll again, so give those faces too", cause=cause
                )
            raise InputError(cause) from None
        if dice_source.used < len(faces):
            raise InputError(
                Message(
                    "{dice} takes {used} of the {given} faces given",
                    dice=roll.notation(),
                    used=dice_source.used,
                    given=len(faces),
                )
            )
        self.fight.throw = roll.explain(faces)
        return outcome

    def outcome_named(self, roll: Roll, answer: Data, new: bool) -> int:
        possible = {name: code for name, (code, _) in outcomes_of(roll).items()}
        plain = [self.screen.forced(roll, success, self.step) for success in (True, False)]
        known = possible | {roll.outcome_name(code): code for code in plain if code is not None}
        if not known:
            raise InputError(
                Message(
                    "{dice} has no named outcomes: give the faces or the total",
                    dice=roll.notation(),
                )
            )
        name = list(known)[picked("outcome", answer["outcome"], list(known))]
        if name not in possible and not answer.get("forced"):
            if not new:
                raise InputError(Message("{name} is no longer possible", name=name))
            answer["forced"] = True
            self.overrides.append(name)
        return known[name]
