"""The game master outranks the rules. These warn and never block, and are logged as overrides."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from holmgang.core.errors import InputError, nearest, picked, unknown
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import FLED, LOST, REMOVED
from holmgang.core.ground import square_at
from holmgang.core.screen import Blow
from holmgang.files.document import folded
from holmgang.files.fields import as_text
from holmgang.report.words import term
from holmgang.table import cast as casts
from holmgang.table import timers
from holmgang.table.keeper import Keeper
from holmgang.table.settings import several, switch
from holmgang.table.sitting import Sitting, key_of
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
LEANS = {
    1: term("The game master gives advantage."),
    0: term("The game master makes it a plain roll."),
    -1: term("The game master gives disadvantage."),
}


def whole(name: str, value: Any, limit: int = LARGEST) -> int:
    if not hasattr(value, "__index__") or abs(value) > limit:
        raise InputError(f"{name} must be a whole number within {limit:,} of 0, not {value!r}")
    return operator.index(value)


def text(name: str, value: Any) -> str:
    try:
        if isinstance(value, str) and len(value) <= 200:
            return str(as_text(value))
    except ValueError as error:
        raise InputError(f"{name} {error}") from None
    raise InputError(f"{name} must be text of at most 200 characters")


class Overrides:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    def _who(self, fighter: str | None) -> int:
        return NOBODY if fighter is None else casts.index_of(self._keeper.cast, fighter)

    def _change(self, action: dict[str, Any], make: Callable[[Sitting], None]) -> Update:
        def sides_standing(sitting: Sitting) -> frozenset[int]:
            return frozenset(f.side for f in sitting.fight.roster if f.is_standing())

        def overriding(sitting: Sitting) -> None:
            sitting.overriding = True
            before, was_over = sides_standing(sitting), sitting.fight.over
            make(sitting)
            after = sides_standing(sitting)
            if sitting.position["rested"]:
                if after - before:
                    sitting.warn("After a rest the fight does not begin again.")
            elif after != before:
                if was_over:
                    sitting.fight.over, sitting.fight.winner = False, NOBODY
                sitting.screen.settle()

        return self._keeper.change(action, overriding)

    def set(self, fighter: str, number: str, value: int) -> Update:
        """Set one of a fighter's `numbers`, or one in its stat block, such as `abilities.str`."""
        who, number, value = (
            self._who(fighter),
            text("the number's name", number),
            whole("value", value),
        )

        def make(sitting: Sitting) -> None:
            sitting.note_override(SETS, who=who, what=number, value=value)
            names = list(sitting.screen.numbers(who))
            for name in names:
                if folded(name) == folded(number):
                    sitting.screen.set_number(who, name, value)
                    return
            try:
                cast = casts.with_number(sitting.cast, who, number, value)
            except InputError:
                known = [*names, *sitting.cast["fighters"][who]["stat_block"]]
                if nearest(number, known) in names and folded(number) not in known:
                    raise InputError(unknown("number", number, names)) from None
                raise
            self._rewrite(sitting, cast, who)
            if folded(number) in sitting.screen.starting_keys:
                sitting.warn("That says only how it starts a fight, so nothing changes.")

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
            raise InputError(f"one blow has at most {MOST_KINDS} kinds of damage")
        if bool(save) != bool(dc):
            raise InputError("a saving throw needs both its ability and its DC")
        blow = Blow(str(kind), str(save), whole("the DC", dc, 100), bool(half), bool(magical))
        screen = self._keeper.screen
        said = term("The game master deals {value} to {what}.")
        said = DEALS_KIND if kind and not screen.save_names and not more else said

        def deal(sitting: Sitting, who: int, points: list[int]) -> None:
            kinds = [blow.kind, *(str(kind) for _, kind in more)]
            sitting.screen.hurt_by_several(who, list(zip(points, kinds, strict=True)), blow)

        amounts = [amount, *(further for further, _ in more)]
        return self._for_each("damage", said, str(kind), fighters, amounts, deal)

    def heal(self, fighters: str | Sequence[str], amount: int | str, kind: str = "") -> Update:
        said = term("The game master gives back {value} to {what}.")
        if kind:
            said = RELIEVES if self._keeper.screen.harm_name == "wounds" else GIVES_KIND

        def give(sitting: Sitting, who: int, points: list[int]) -> None:
            sitting.screen.heal(who, points[0], str(kind))

        return self._for_each("heal", said, str(kind), fighters, [amount], give)

    def _for_each(
        self,
        action: str,
        said: str,
        kind: str,
        fighters: str | Sequence[str],
        amounts: Sequence[int | str],
        change: Callable[[Sitting, int, list[int]], None],
    ) -> Update:
        chosen = list(dict.fromkeys(self._who(name) for name in several(fighters)))
        if not chosen or NOBODY in chosen:
            raise InputError("name at least one fighter")

        def make(sitting: Sitting) -> None:
            throws = [
                sitting.throw(a if isinstance(a, str) else whole("amount", a)) for a in amounts
            ]
            points = [throw.total or 0 for throw in throws]
            for each in points:
                if not 0 <= each <= MOST_POINTS:
                    raise InputError(f"the amount must be from 0 to {MOST_POINTS:,}, not {each}")
            names = ", ".join(sitting.names[who] for who in chosen)
            working = " + ".join(throw.working for throw in throws)
            sitting.note_override(said, value=working, kind=kind, what=names)
            steps = sitting.screen.steps()
            if any(s.kind == sitting.screen.health_step and s.who in chosen for s in steps):
                raise InputError("roll or set its health first")
            sitting.hold_open()
            # What is put on the agenda last is played first.
            for who in reversed(chosen) if sitting.screen.harms_in_steps else chosen:
                if sitting.fight.roster[who].fate in (FLED, REMOVED, LOST):
                    sitting.warn("{who} is out of the fight, so nothing happens.", who=who)
                    continue
                change(sitting, who, points)

        return self._change({action: [chosen, *amounts]}, make)

    def set_secret(self, fighter: str, on: bool = True) -> Update:
        """Keep a fighter, or a side, out of what the players are shown. No rule heeds it."""
        action = {"secret": [fighter, bool(on)]}
        return self._keeper.change(action, lambda sitting: switch(sitting, "secret", fighter, on))

    def _rewrite(self, sitting: Sitting, cast: dict[str, Any], who: int) -> None:
        """Go on with another stat block for one fighter."""
        screen = casts.screen_for(cast, self._keeper.origin)
        reshaped = screen.shape(who) != sitting.screen.shape(who)
        left = sitting.screen.numbers(who)
        if reshaped:
            sitting.warn("That changes what {who} can do, so its spells and effects end.", who=who)
            sitting.screen.release(who)
        sitting.recast(cast, screen)
        if reshaped:
            screen.refit(who, left)
        screen.follow_stat_block(who)

    def add_spell(self, fighter: str, spell: Mapping[str, Any] | str) -> Update:
        """Give a caster one more spell, written as in an encounter file."""
        who = self._who(fighter)

        def make(sitting: Sitting) -> None:
            cast, name = casts.with_spell(sitting.cast, who, spell)
            sitting.note_override(GIVES, who=who, what=name)
            self._rewrite(sitting, cast, who)

        return self._change({"add spell": who}, make)

    def add_condition(
        self, fighter: str, condition: str, *, source: str | None = None, rounds: int = 0
    ) -> Update:
        """A name that the rules do not know is kept as a label, with a warning."""
        who, by, name = self._who(fighter), self._who(source), text("the condition", condition)
        rounds = max(whole("rounds", rounds), 0)

        def make(sitting: Sitting) -> None:
            screen = sitting.screen
            known = name.casefold().replace("ysed", "yzed")
            is_known = known in screen.condition_names
            given = known if is_known else name
            sitting.note_override(GIVES, who=who, what=given)
            running = [timer for timer in sitting.timers() if timer[:2] != [who, given]]
            counts = rounds > 0 and not (is_known and screen.counts_rounds(known))
            sitting.position["timers"] = (
                running + [timers.started(screen, who, given, rounds)] * counts
            )
            if is_known:
                screen.add_condition(who, known, by, 0 if counts else rounds)
                if known not in screen.conditions(who):
                    sitting.warn("As things stand, it ends at once.")
                return
            sitting.warn("The rules know no {what}: it is only a label.", what=name)
            if close := nearest(name, screen.condition_names, 0.8):
                sitting.warn("Did you mean {what}?", what=close)
            if [who, name] not in sitting.position["tags"]:
                sitting.position["tags"].append([who, name])

        return self._change({"add_condition": [who, name, by, rounds]}, make)

    def end_condition(self, fighter: str, condition: str, *, source: str | None = None) -> Update:
        who, by, name = self._who(fighter), self._who(source), text("the condition", condition)

        def make(sitting: Sitting) -> None:
            held = sitting.conditions(who)
            names = [*held, *sitting.screen.condition_names]
            ended = names[picked("condition", name, names)]
            sitting.note_override(ENDS, who=who, what=ended)
            if ended not in held:
                sitting.warn("{who} did not have that condition.", who=who)
            sitting.end_condition(who, ended, by)

        return self._change({"end_condition": [who, name, by]}, make)

    def move(self, fighter: str, x: int, y: int) -> Update:
        """Put a fighter on a square. It costs no movement and provokes nothing."""
        who, x, y = self._who(fighter), whole("x", x, FARTHEST), whole("y", y, FARTHEST)

        def make(sitting: Sitting) -> None:
            said = term("The game master moves {who}, at no cost and provoking nothing.")
            sitting.note_override(said, who=who)
            if sitting.fight.ground.brawl:
                sitting.warn("Nobody has a place in a brawl, so nothing changes.")
                return
            for other in sitting.fight.roster:
                if (other.x, other.y) == (x, y) and other.index != who and other.fills_square():
                    sitting.warn("{who} is on that square too.", who=other.index)
            if rule := sitting.screen.obstacle(who, x, y):
                sitting.passes(rule)
            sitting.screen.place(who, square_at(x, y))

        return self._change({"move": [who, x, y]}, make)

    def more_movement(self, fighter: str, feet: int) -> Update:
        """Let a fifth-edition fighter go so much farther this turn than its speed allows."""
        who, feet = self._who(fighter), whole("the distance", feet, FARTHEST)

        def make(sitting: Sitting) -> None:
            said = term("The game master lets {who} move {value} ft beyond its speed.")
            sitting.note_override(said, who=who, value=feet)
            sitting.warn("That is {value} ft more than {who} can move.", who=who, value=feet)
            sitting.screen.add_movement(who, feet)

        return self._change({"more movement": [who, feet]}, make)

    def more_targets(self, count: int) -> Update:
        """Let the ability whose targets are being picked take so many more than it may."""
        count = max(whole("the number of targets", count, FARTHEST), 0)

        def make(sitting: Sitting) -> None:
            most = sitting.screen.add_targets(count)
            said = term("The game master allows more targets than the {value} that it takes.")
            sitting.note_override(said, value=most)
            sitting.warn("The most targets that it takes is {value}.", value=most)

        return self._change({"more targets": count}, make)

    def advantage(self, lean: int) -> Update:
        """1, 0 or -1: for the d20 that is being asked for, or else for the next attack roll."""
        if lean not in LEANS:
            raise InputError("give 1 for advantage, -1 for disadvantage or 0 for a plain roll")
        about = self._keeper.position.get("about") or {}
        if not self._keeper.screen.save_names:
            raise InputError("this system has no advantage")

        def make(sitting: Sitting) -> None:
            sitting.note_override(LEANS[lean])
            why = "attack" if about.get("lean") is None else about["to"][1]
            sitting.position["lean"] = [why, lean]

        return self._change({"advantage": lean}, make)

    def out_of_turn(self, fighter: str, action: str) -> Update:
        """A legendary or a lair action, by its name, now. It is paid for as usual."""
        who = self._who(fighter)

        def make(sitting: Sitting) -> None:
            sitting.hold_open()
            why, label, rules = sitting.screen.begin_out_of_turn(who, text("the action", action))
            for rule in rules:
                sitting.passes(rule)
            # It is the override that is recorded, so this answer is not new.
            given = {"to": ["choice", why, who], "label": label}
            sitting.position["pending"][key_of(sitting.screen.steps()[0])] = [given]
            sitting.overriding = False

        return self._change({"out of turn": [who, action]}, make)

    def order(self, fighters: Sequence[str]) -> Update:
        """These come first, in this order, and the others after them as before."""
        first = [
            self._who(name) for name in ([fighters] if isinstance(fighters, str) else fighters)
        ]

        def make(sitting: Sitting) -> None:
            everyone = range(len(sitting.ids))
            order = list(dict.fromkeys([*first, *sitting.screen.order(), *everyone]))
            here = [who for who in order if sitting.fight.roster[who].fate != REMOVED]
            names = ", ".join(sitting.names[who] for who in here)
            sitting.note_override(term("The game master sets the order: {what}."), what=names)
            sitting.screen.set_order(order)

        return self._change({"order": first}, make)

    def add(self, fighter: Mapping[str, Any] | str, side: str) -> Update:
        """Bring in a fighter, written as in an encounter file. A new side's name makes one."""
        side = text("the side", side)

        def make(sitting: Sitting) -> None:
            cast, roster = sitting.cast, sitting.fight.roster
            sides = [entry["name"].casefold() for entry in cast["file"]["sides"]]
            if side.casefold() not in sides:
                sitting.warn("{side} is a new side, and fights all the others.", side=side)
                file = cast["file"] | {"sides": [*cast["file"]["sides"], {"name": side}]}
                cast = cast | {"file": file}
            number = [*sides, side.casefold()].index(side.casefold())
            cast = casts.with_newcomers(
                cast, casts.looked_up(cast, fighter), number, sitting.position["secret"]
            )
            sitting.recast(cast, casts.screen_for(cast, self._keeper.origin))
            newcomers = range(len(roster), len(sitting.ids))
            for who in (n for n in newcomers if "master" not in cast["fighters"][n]):
                sitting.note_override(term("The game master brings in {who}."), who=who)
                if cast["fighters"][who]["stat_block"].get("secret"):
                    switch(sitting, "secret", sitting.ids[who], True)
                if not casts.find_room(sitting.fight, who):
                    sitting.warn("The map has no room for {who} there.", who=who)
            sitting.hold_open()
            for who in reversed(newcomers):
                sitting.screen.join(who)
            if isinstance(fighter, str) and casts.looked_up(cast, fighter) == fighter:
                sitting.warn("{who} has only a name, and the default numbers.", who=len(roster))
            if ignored := cast["fighters"][len(roster)]["ignored"]:
                name = cast["fighters"][len(roster)]["stat_block"]["name"]
                sitting.warn(
                    "Not run for {name}: {abilities}", name=name, abilities=", ".join(ignored)
                )

        return self._change({"add": side}, make)

    def remove(self, fighter: str) -> Update:
        who = self._who(fighter)

        def make(sitting: Sitting) -> None:
            sitting.note_override(term("The game master takes {who} out of the fight."), who=who)
            sitting.screen.remove(who)

        return self._change({"remove": who}, make)

    def force_hit(self) -> Update:
        """The attack roll that is being asked for hits; if none is, the next one does."""
        return self._force(True, term("The game master makes the attack hit."))

    def force_miss(self) -> Update:
        return self._force(False, term("The game master makes the attack miss."))

    def _force(self, hit: bool, said: str) -> Update:
        def make(sitting: Sitting) -> None:
            sitting.note_override(said)
            sitting.position["forced"] = hit
            if (sitting.position["asked"] or [])[:2] != ["roll", "attack"]:
                sitting.warn("This is for the next attack roll; undo to change the last one.")

        return self._change({"force": hit}, make)

    def attack(self, fighter: str, target: str, weapon: str | None = None) -> Update:
        """One attack now, whoever's turn it is and whatever the range. It costs nothing."""
        who, whom = self._who(fighter), self._who(target)

        def make(sitting: Sitting) -> None:
            names = [name for name, _ in sitting.screen.attacks(who)]
            if who == whom:
                raise InputError("the target must be someone else; to hurt oneself, use `set`")
            if not names:
                raise InputError(f"{sitting.names[who]} has no attack that can be made by itself")
            number = picked("attack", weapon, names) if weapon else 0
            said = term("The game master lets {who} attack {whom}.")
            sitting.note_override(said, who=who, whom=whom)
            if not sitting.screen.can_be_fought(who, whom):
                sitting.warn("One of them is out of the fight, so nothing happens.")
                return
            sitting.hold_open()
            sitting.screen.attack(who, whom, number)
            sitting.screen.roll_health_first(whom)

        return self._change({"attack": [who, whom, weapon]}, make)
