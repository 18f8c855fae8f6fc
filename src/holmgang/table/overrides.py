"""The game master outranks the rules. These warn and never block, and are logged as overrides."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from holmgang.core.errors import InputError, message_of, nearest, picked, unknown
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import FLED, LOST, REMOVED
from holmgang.core.ground import square_at
from holmgang.core.messages import Message, joined
from holmgang.core.screen import DirectDamage, keyword
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import as_text
from holmgang.report.translation import term
from holmgang.table import fight_setup, timers
from holmgang.table.recorder import Recorder
from holmgang.table.settings import several, switch
from holmgang.table.transaction import Transaction, key_of
from holmgang.table.views import Update

LARGEST = 1_000_000
FARTHEST = 10_000

MOST_POINTS = 100_000
MOST_KINDS = 3
SETS = term("The game master sets {what} for {who} to {value}.")
GIVES = term("The game master gives {who}: {what}.")
ENDS = term("The game master ends for {who}: {what}.")
DEALS_KIND = term("The game master deals {value} {kind} to {what}.")
GIVES_KIND = term("The game master gives back {value} {kind} to {what}.")
RELIEVES = term("The game master takes {value} {kind} off {what}.")
ADVANTAGE_LINES = {
    1: term("The game master gives advantage."),
    0: term("The game master makes it a plain roll."),
    -1: term("The game master gives disadvantage."),
}


def whole(name: str, value: Any, limit: int = LARGEST) -> int:
    if not hasattr(value, "__index__") or abs(value) > limit:
        raise InputError(
            Message(
                "{name} must be a whole number within {limit:,} of 0, not {found}",
                name=name,
                limit=limit,
                found=repr(value),
            )
        )
    return operator.index(value)


def text(name: str, value: Any) -> str:
    try:
        if isinstance(value, str) and len(value) <= 200:
            return str(as_text(value))
    except ValueError as error:
        raise InputError(joined(" ", (name, message_of(error)))) from None
    raise InputError(Message("{name} must be text of at most 200 characters", name=name))


class Overrides:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder

    def _who(self, fighter: str | None) -> int:
        return NOBODY if fighter is None else fight_setup.index_of(self._recorder.setup, fighter)

    def _change(self, action: dict[str, Any], make: Callable[[Transaction], None]) -> Update:
        def sides_standing(transaction: Transaction) -> frozenset[int]:
            return frozenset(f.side for f in transaction.fight.roster if f.is_standing())

        def overriding(transaction: Transaction) -> None:
            transaction.overriding = True
            before, was_over = sides_standing(transaction), transaction.fight.over
            make(transaction)
            after = sides_standing(transaction)
            if transaction.position["rested"]:
                if after - before:
                    transaction.warn("After a rest the fight does not begin again.")
            elif after != before:
                if was_over:
                    transaction.fight.over, transaction.fight.winner = False, NOBODY
                transaction.screen.settle()

        return self._recorder.change(action, overriding)

    def set(self, fighter: str, number: str, value: int) -> Update:
        """Set one of a fighter's `numbers`, or one in its stat block, such as `abilities.str`."""
        who, number, value = (
            self._who(fighter),
            text(Message("the number's name"), number),
            whole("value", value),
        )

        def make(transaction: Transaction) -> None:
            transaction.note_override(SETS, who=who, what=keyword(number), value=value)
            names = list(transaction.screen.numbers(who))
            for name in names:
                if folded(name) == folded(number):
                    transaction.screen.set_number(who, name, value)
                    return
            try:
                setup = fight_setup.with_number(transaction.setup, who, number, value)
            except InputError:
                known = [*names, *transaction.setup["fighters"][who]["stat_block"]]
                if nearest(number, known) in names and folded(number) not in known:
                    raise InputError(unknown("number", number, names)) from None
                raise
            self._rewrite(transaction, setup, who)
            if folded(number) in transaction.screen.starting_keys:
                transaction.warn("That says only how it starts a fight, so nothing changes.")

        return self._change({"set": [who, number, value]}, make)

    def damage(
        self,
        fighters: str | Sequence[str],
        amount: int | str,
        kind: str = "",
        *,
        save: str = "",
        dc: int = 0,
        half: bool = True,
        magical: bool = False,
        more: Sequence[tuple[int | str, str]] = (),
    ) -> Update:
        """Deal damage, with all that follows from it. Dice are rolled once, by the machine.

        `more` is further amounts of the same blow, each with its kind.
        """
        if len(more) >= MOST_KINDS:
            raise InputError(
                Message("one blow has at most {most} kinds of damage", most=MOST_KINDS)
            )
        if bool(save) != bool(dc):
            raise InputError("a saving throw needs both its ability and its DC")
        damage = DirectDamage(
            str(kind), str(save), whole(Message("the DC"), dc, 100), bool(half), bool(magical)
        )
        screen = self._recorder.screen
        said = term("The game master deals {value} to {what}.")
        said = DEALS_KIND if kind and not screen.save_names and not more else said

        def deal(transaction: Transaction, who: int, points: list[int]) -> None:
            kinds = [damage.kind, *(str(kind) for _, kind in more)]
            transaction.screen.hurt_by_several(who, list(zip(points, kinds, strict=True)), damage)

        amounts = [amount, *(further for further, _ in more)]
        return self._for_each("damage", said, str(kind), fighters, amounts, deal)

    def heal(self, fighters: str | Sequence[str], amount: int | str, kind: str = "") -> Update:
        said = term("The game master gives back {value} to {what}.")
        if kind:
            said = RELIEVES if self._recorder.screen.harm_name == "wounds" else GIVES_KIND

        def give(transaction: Transaction, who: int, points: list[int]) -> None:
            transaction.screen.heal(who, points[0], str(kind))

        return self._for_each("heal", said, str(kind), fighters, [amount], give)

    def _for_each(
        self,
        action: str,
        said: str,
        kind: str,
        fighters: str | Sequence[str],
        amounts: Sequence[int | str],
        change: Callable[[Transaction, int, list[int]], None],
    ) -> Update:
        chosen = list(dict.fromkeys(self._who(name) for name in several(fighters)))
        if not chosen or NOBODY in chosen:
            raise InputError("name at least one fighter")

        def make(transaction: Transaction) -> None:
            throws = [
                transaction.throw(a if isinstance(a, str) else whole("amount", a)) for a in amounts
            ]
            points = [throw.total or 0 for throw in throws]
            for each in points:
                if not 0 <= each <= MOST_POINTS:
                    raise InputError(
                        Message(
                            "the amount must be from 0 to {most:,}, not {found}",
                            most=MOST_POINTS,
                            found=each,
                        )
                    )
            names = ", ".join(transaction.names[who] for who in chosen)
            working = " + ".join(throw.working for throw in throws)
            transaction.note_override(said, value=working, kind=keyword(kind), what=names)
            steps = transaction.screen.steps()
            if any(s.kind == transaction.screen.health_step and s.who in chosen for s in steps):
                raise InputError("roll or set its health first")
            transaction.hold_open()
            # What is put on the agenda last is played first.
            for who in reversed(chosen) if transaction.screen.harms_in_steps else chosen:
                if transaction.fight.roster[who].fate in (FLED, REMOVED, LOST):
                    transaction.warn("{who} is out of the fight, so nothing happens.", who=who)
                    continue
                change(transaction, who, points)

        return self._change({action: [chosen, *amounts]}, make)

    def set_secret(self, fighter: str, on: bool = True) -> Update:
        """Keep a fighter, or a side, out of what the players are shown. No rule heeds it."""
        action = {"secret": [fighter, bool(on)]}
        return self._recorder.change(
            action, lambda transaction: switch(transaction, "secret", fighter, on)
        )

    def _rewrite(self, transaction: Transaction, setup: dict[str, Any], who: int) -> None:
        """Go on with another stat block for one fighter."""
        screen = fight_setup.screen_for(setup, self._recorder.origin)
        reshaped = screen.shape(who) != transaction.screen.shape(who)
        left = transaction.screen.numbers(who)
        if reshaped:
            transaction.warn(
                "That changes what {who} can do, so its spells and effects end.", who=who
            )
            transaction.screen.release(who)
        transaction.change_setup(setup, screen)
        if reshaped:
            screen.refit(who, left)
        screen.follow_stat_block(who)

    def add_spell(self, fighter: str, spell: Mapping[str, Any] | str) -> Update:
        """Give a caster one more spell, written as in an encounter file."""
        who = self._who(fighter)

        def make(transaction: Transaction) -> None:
            setup, name = fight_setup.with_spell(transaction.setup, who, spell)
            transaction.note_override(GIVES, who=who, what=name)
            self._rewrite(transaction, setup, who)

        return self._change({"add spell": who}, make)

    def add_condition(
        self, fighter: str, condition: str, *, source: str | None = None, rounds: int = 0
    ) -> Update:
        """A name that the rules do not know is kept as a label, with a warning."""
        who, by, name = (
            self._who(fighter),
            self._who(source),
            text(Message("the condition"), condition),
        )
        rounds = max(whole("rounds", rounds), 0)

        def make(transaction: Transaction) -> None:
            screen = transaction.screen
            known = name.casefold().replace("ysed", "yzed")
            is_known = known in screen.condition_names
            given = known if is_known else name
            transaction.note_override(GIVES, who=who, what=keyword(given))
            running = [timer for timer in transaction.timers() if timer[:2] != [who, given]]
            counts = rounds > 0 and not (is_known and screen.counts_rounds(known))
            transaction.position["timers"] = (
                running + [timers.started(screen, who, given, rounds)] * counts
            )
            if is_known:
                screen.add_condition(who, known, by, 0 if counts else rounds)
                if known not in screen.conditions(who):
                    transaction.warn("As things stand, it ends at once.")
                return
            transaction.warn("The rules know no {what}: it is only a label.", what=name)
            if close := nearest(name, screen.condition_names, 0.8):
                transaction.warn("Did you mean {what}?", what=close)
            if [who, name] not in transaction.position["tags"]:
                transaction.position["tags"].append([who, name])

        return self._change({"add_condition": [who, name, by, rounds]}, make)

    def end_condition(self, fighter: str, condition: str, *, source: str | None = None) -> Update:
        who, by, name = (
            self._who(fighter),
            self._who(source),
            text(Message("the condition"), condition),
        )

        def make(transaction: Transaction) -> None:
            held = transaction.conditions(who)
            names = [*held, *transaction.screen.condition_names]
            ended = names[picked("condition", name, names)]
            transaction.note_override(ENDS, who=who, what=keyword(ended))
            if ended not in held:
                transaction.warn("{who} did not have that condition.", who=who)
            transaction.end_condition(who, ended, by)

        return self._change({"end_condition": [who, name, by]}, make)

    def move(self, fighter: str, x: int, y: int) -> Update:
        """Put a fighter on a square. It costs no movement and provokes nothing."""
        who, x, y = self._who(fighter), whole("x", x, FARTHEST), whole("y", y, FARTHEST)

        def make(transaction: Transaction) -> None:
            said = term("The game master moves {who}, at no cost and provoking nothing.")
            transaction.note_override(said, who=who)
            if transaction.fight.ground.brawl:
                transaction.warn("Nobody has a place in a brawl, so nothing changes.")
                return
            for other in transaction.fight.roster:
                if (other.x, other.y) == (x, y) and other.index != who and other.fills_square():
                    transaction.warn("{who} is on that square too.", who=other.index)
            if rule := transaction.screen.obstacle(who, x, y):
                transaction.passes(rule)
            transaction.screen.place(who, square_at(x, y))

        return self._change({"move": [who, x, y]}, make)

    def more_movement(self, fighter: str, feet: int) -> Update:
        """Let a fifth-edition fighter go so much farther this turn than its speed allows."""
        who, feet = self._who(fighter), whole(Message("the distance"), feet, FARTHEST)

        def make(transaction: Transaction) -> None:
            said = term("The game master lets {who} move {value} ft beyond its speed.")
            transaction.note_override(said, who=who, value=feet)
            transaction.warn("That is {value} ft more than {who} can move.", who=who, value=feet)
            transaction.screen.add_movement(who, feet)

        return self._change({"more movement": [who, feet]}, make)

    def more_targets(self, count: int) -> Update:
        """Let the ability whose targets are being picked take so many more than it may."""
        count = max(whole(Message("the number of targets"), count, FARTHEST), 0)

        def make(transaction: Transaction) -> None:
            most = transaction.screen.add_targets(count)
            said = term("The game master allows more targets than the {value} that it takes.")
            transaction.note_override(said, value=most)
            transaction.warn("The most targets that it takes is {value}.", value=most)

        return self._change({"more targets": count}, make)

    def advantage(self, lean: int) -> Update:
        """1, 0 or -1: for the d20 that is being asked for, or else for the next attack roll."""
        if lean not in ADVANTAGE_LINES:
            raise InputError("give 1 for advantage, -1 for disadvantage or 0 for a plain roll")
        about = self._recorder.position.get("about") or {}
        if not self._recorder.screen.save_names:
            raise InputError("this system has no advantage")

        def make(transaction: Transaction) -> None:
            transaction.note_override(ADVANTAGE_LINES[lean])
            why = "attack" if about.get("lean") is None else about["to"][1]
            transaction.position["lean"] = [why, lean]

        return self._change({"advantage": lean}, make)

    def out_of_turn(self, fighter: str, action: str) -> Update:
        """A legendary or a lair action, by its name, now. It is paid for as usual."""
        who = self._who(fighter)

        def make(transaction: Transaction) -> None:
            transaction.hold_open()
            why, label, rules = transaction.screen.begin_out_of_turn(
                who, text(Message("the action"), action)
            )
            for rule in rules:
                transaction.passes(rule)
            # It is the override that is recorded, so this answer is not new.
            given = {"to": ["choice", why, who], "label": label}
            transaction.position["pending"][key_of(transaction.screen.steps()[0])] = [given]
            transaction.overriding = False

        return self._change({"out of turn": [who, action]}, make)

    def order(self, fighters: Sequence[str]) -> Update:
        """These come first, in this order, and the others after them as before."""
        first = [
            self._who(name) for name in ([fighters] if isinstance(fighters, str) else fighters)
        ]

        def make(transaction: Transaction) -> None:
            everyone = range(len(transaction.ids))
            order = list(dict.fromkeys([*first, *transaction.screen.order(), *everyone]))
            here = [who for who in order if transaction.fight.roster[who].fate != REMOVED]
            names = ", ".join(transaction.names[who] for who in here)
            transaction.note_override(term("The game master sets the order: {what}."), what=names)
            transaction.screen.set_order(order)

        return self._change({"order": first}, make)

    def add(self, fighter: Mapping[str, Any] | str, side: str) -> Update:
        """Bring in a fighter, written as in an encounter file. A new side's name makes one."""
        side = text(Message("the side"), side)

        def make(transaction: Transaction) -> None:
            setup, roster = transaction.setup, transaction.fight.roster
            sides = [entry["name"].casefold() for entry in setup["file"]["sides"]]
            if side.casefold() not in sides:
                transaction.warn("{side} is a new side, and fights all the others.", side=side)
                file = setup["file"] | {"sides": [*setup["file"]["sides"], {"name": side}]}
                setup = setup | {"file": file}
            number = [*sides, side.casefold()].index(side.casefold())
            setup = fight_setup.with_newcomers(
                setup, fight_setup.looked_up(setup, fighter), number, transaction.position["secret"]
            )
            transaction.change_setup(setup, fight_setup.screen_for(setup, self._recorder.origin))
            newcomers = range(len(roster), len(transaction.ids))
            for who in (n for n in newcomers if "master" not in setup["fighters"][n]):
                transaction.note_override(term("The game master brings in {who}."), who=who)
                if setup["fighters"][who]["stat_block"].get("secret"):
                    switch(transaction, "secret", transaction.ids[who], True)
                if not fight_setup.find_room(transaction.fight, who):
                    transaction.warn("The map has no room for {who} there.", who=who)
            transaction.hold_open()
            for who in reversed(newcomers):
                transaction.screen.join(who)
            if isinstance(fighter, str) and fight_setup.looked_up(setup, fighter) == fighter:
                transaction.warn("{who} has only a name, and the default numbers.", who=len(roster))
            if ignored := setup["fighters"][len(roster)]["ignored"]:
                name = setup["fighters"][len(roster)]["stat_block"]["name"]
                transaction.warn(
                    "Not run for {name}: {abilities}", name=name, abilities=", ".join(ignored)
                )

        return self._change({"add": side}, make)

    def remove(self, fighter: str) -> Update:
        who = self._who(fighter)

        def make(transaction: Transaction) -> None:
            transaction.note_override(
                term("The game master takes {who} out of the fight."), who=who
            )
            transaction.screen.remove(who)

        return self._change({"remove": who}, make)

    def force_hit(self) -> Update:
        """The attack roll that is being asked for hits; if none is, the next one does."""
        return self._force(True, term("The game master makes the attack hit."))

    def force_miss(self) -> Update:
        return self._force(False, term("The game master makes the attack miss."))

    def _force(self, hit: bool, said: str) -> Update:
        def make(transaction: Transaction) -> None:
            transaction.note_override(said)
            transaction.position["forced"] = hit
            if (transaction.position["asked"] or [])[:2] != ["roll", "attack"]:
                transaction.warn("This is for the next attack roll; undo to change the last one.")

        return self._change({"force": hit}, make)

    def attack(self, fighter: str, target: str, weapon: str | None = None) -> Update:
        """One attack now, whoever's turn it is and whatever the range. It costs nothing."""
        who, whom = self._who(fighter), self._who(target)

        def make(transaction: Transaction) -> None:
            names = [name for name, _ in transaction.screen.attacks(who)]
            if who == whom:
                raise InputError("the target must be someone else; to hurt oneself, use `set`")
            if not names:
                raise InputError(
                    Message(
                        "{name} has no attack that can be made by itself",
                        name=transaction.names[who],
                    )
                )
            number = picked("attack", weapon, names) if weapon else 0
            said = term("The game master lets {who} attack {whom}.")
            transaction.note_override(said, who=who, whom=whom)
            if not transaction.screen.can_be_fought(who, whom):
                transaction.warn("One of them is out of the fight, so nothing happens.")
                return
            transaction.hold_open()
            transaction.screen.attack(who, whom, number)
            transaction.screen.roll_health_first(whom)

        return self._change({"attack": [who, whom, weapon]}, make)
