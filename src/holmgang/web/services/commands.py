"""What the page can ask of a fight. Each command is one of the library's calls."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from holmgang.core.errors import InputError, unknown
from holmgang.core.messages import Message
from holmgang.table.autoplay import Autoplay
from holmgang.table.live import choose, choose_both
from holmgang.table.replay import ASKED
from holmgang.web.games.registry import game_of

Name = Annotated[str, Field(min_length=1, max_length=200)]
ShortText = Annotated[str, Field(max_length=200)]
Names = Annotated[list[Name], Field(min_length=1, max_length=2000)]


class Command(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def carry_out(self, autoplay: Autoplay) -> None:
        """Answers are recorded one by one as they are given."""
        self.run(autoplay)

    def run(self, autoplay: Autoplay) -> None:
        raise NotImplementedError


class OverrideCommand(Command):
    """It is recorded as a whole, between two marks, so that it can be made again."""

    def carry_out(self, autoplay: Autoplay) -> None:
        start, lines = (
            len(autoplay.replay.recorded),
            len((autoplay.recorder.staged or {}).get("log", [])),
        )
        mark(autoplay, self.model_dump())
        self.run(autoplay)
        told = (autoplay.recorder.staged or {}).get("log", [])[lines:]
        autoplay.replay.recorded[start]["told"] = [line["text"] for line in told[:1]]
        if told and "message" in told[0]:
            autoplay.replay.recorded[start]["message"] = told[0]["message"]
        mark(autoplay, None)


def mark(autoplay: Autoplay, command: dict[str, Any] | None) -> None:
    asked = {key: autoplay.about.get(key) for key in ASKED} | {"round": autoplay.fight.round}
    autoplay.replay.recorded.append(asked | {"command": command})


class Choose(Command):
    """Answer a choice with an option's label or a fighter's id. With none, tactics choose.

    `then` is the target or the square that goes with the option, if one is asked for.
    """

    do: Literal["choose"]
    option: ShortText | None = None
    then: ShortText | None = None

    def run(self, autoplay: Autoplay) -> None:
        if self.option is not None:
            choose_both(autoplay.fight, self.option, self.then)
        elif self.then is None:
            autoplay.fight.choose()
        else:
            raise InputError("`then` goes with an `option`")


class Pick(Command):
    """Answer a choice of targets with several, and stop picking there."""

    do: Literal["pick"]
    fighters: Names

    def run(self, autoplay: Autoplay) -> None:
        first, about = autoplay.fight.question, autoplay.about
        if about.get("one_by_one") and len(self.fighters) > 1:
            raise InputError("each of these is rolled before the next is aimed: pick one at a time")
        if (over := len(self.fighters) - about.get("room", len(self.fighters))) > 0:
            MoreTargets(do="more_targets", count=over).carry_out(autoplay)
        for fighter in self.fighters:
            now = autoplay.fight.question
            if not (first and now and (now.why, now.owner) == (first.why, first.owner)):
                raise InputError(
                    Message("it takes no more targets than those before {fighter}", fighter=fighter)
                )
            choose(autoplay.fight, fighter, asks_the_obvious=True)
        asked = autoplay.fight.question
        same = first and asked and (asked.why, asked.owner) == (first.why, first.owner)
        if asked and same and any(option.label == "no more" for option in asked.options):
            autoplay.fight.choose("no more")


class RollCommand(Command):
    """Answer a roll with the faces, the total or the outcome. With none, it is rolled."""

    do: Literal["roll"]
    faces: Annotated[list[int], Field(max_length=10_000)] | None = None
    total: int | None = None
    outcome: ShortText | None = None

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.roll(self.faces, total=self.total, outcome=self.outcome)


class AttackCommand(Command):
    """An attack and its target. `whole` makes every attack of the action, and rolls them all."""

    do: Literal["attack"]
    target: Name
    option: ShortText | None = None
    whole: bool = False

    def run(self, autoplay: Autoplay) -> None:
        autoplay.attack(self.target, self.option, self.whole)


class GoOn(Command):
    """`finish` sees what is under way through. `play_turn` lets tactics play out the turn."""

    do: Literal["next_turn", "play_turn", "finish"]

    def run(self, autoplay: Autoplay) -> None:
        if autoplay.fight.question is None and not autoplay.replay.paused:
            raise InputError("the fight is over, and nothing is asked")
        getattr(autoplay, self.do)()


class Forget(Command):
    """After going back: what followed is not played again."""

    do: Literal["forget_later"]

    def run(self, autoplay: Autoplay) -> None:
        autoplay.replay.later[:] = [item for item in autoplay.replay.later[:1] if "again" in item]
        autoplay.replay.paused = False
        autoplay.recorder.play_on()


class DamageCommand(OverrideCommand):
    """The amount is a number or dice. `kind` is a damage type, `stress`, `endurance` or `life`."""

    do: Literal["damage"]
    fighters: Names
    amount: int | ShortText
    kind: ShortText = ""
    save: ShortText = ""
    dc: int = 0
    half: bool = True
    magical: bool = False
    # Further amounts of the same blow, each with its kind.
    more: Annotated[list[tuple[int | ShortText, ShortText]], Field(max_length=10)] = []

    def run(self, autoplay: Autoplay) -> None:
        keys: dict[str, Any] = self.model_dump(include={"save", "dc", "half", "magical", "more"})
        autoplay.fight.override.damage(self.fighters, self.amount, self.kind, **keys)


class Heal(OverrideCommand):
    """`kind` may be `temp_hp`, `stress`, `endurance` or `life`."""

    do: Literal["heal"]
    fighters: Names
    amount: int | ShortText
    kind: ShortText = ""

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.heal(self.fighters, self.amount, self.kind)


class Set(OverrideCommand):
    """One of a fighter's numbers, or one in its stat block such as `ac`."""

    do: Literal["set"]
    fighter: Name
    number: Name
    value: int

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.set(self.fighter, self.number, self.value)


class HealthCommand(OverrideCommand):
    """Health and its most at once: hit points, wounds and toughness, or life or `endurance`."""

    do: Literal["health"]
    fighters: Names
    value: Annotated[int, Field(ge=0)]
    most: Annotated[int, Field(ge=0)]
    kind: ShortText = ""

    def run(self, autoplay: Autoplay) -> None:
        game = game_of(autoplay.fight.system)
        gauges = {**game.maximums, **game.maximums_in_stat_block}
        kind = self.kind or next(iter(gauges), "health")
        if kind not in gauges:
            raise InputError(unknown("number", kind, list(gauges)))
        for fighter in self.fighters:
            autoplay.fight.override.set(fighter, gauges[kind], self.most)
            autoplay.fight.override.set(fighter, kind, self.value)


class Condition(OverrideCommand):
    do: Literal["add_condition", "end_condition"]
    fighter: Name
    condition: Name
    source: Name | None = None
    rounds: int = 0

    def run(self, autoplay: Autoplay) -> None:
        override, source = autoplay.fight.override, self.source
        if self.do == "add_condition":
            override.add_condition(self.fighter, self.condition, source=source, rounds=self.rounds)
        else:
            override.end_condition(self.fighter, self.condition, source=source)


class Move(Command):
    """On its own turn a walk, which provokes even beyond its speed. Otherwise it is put there."""

    do: Literal["move"]
    fighter: Name
    x: int
    y: int

    def run(self, autoplay: Autoplay) -> None:
        place = self.fighter, self.x, self.y
        if autoplay.walks(*place):
            return
        if feet := autoplay.feet_short(*place):
            with suppress(InputError), autoplay.recorder.together():
                MoreMovement(do="more_movement", fighter=self.fighter, feet=feet).carry_out(
                    autoplay
                )
                if autoplay.walks(*place):
                    return
                raise InputError("it cannot walk there")
        Put(do="put", fighter=self.fighter, x=self.x, y=self.y).carry_out(autoplay)


class Put(OverrideCommand):
    """On a square, at no cost and provoking nothing."""

    do: Literal["put"]
    fighter: Name
    x: int
    y: int

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.move(self.fighter, self.x, self.y)


class MoreMovement(OverrideCommand):
    do: Literal["more_movement"]
    fighter: Name
    feet: int

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.more_movement(self.fighter, self.feet)


class MoreTargets(OverrideCommand):
    do: Literal["more_targets"]
    count: int

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.more_targets(self.count)


class Advantage(OverrideCommand):
    """1, 0 or -1, for the d20 that is asked for, or else for the next attack roll."""

    do: Literal["advantage"]
    lean: Literal[1, 0, -1]

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.advantage(self.lean)


class OutOfTurn(OverrideCommand):
    """A legendary or a lair action, by its name."""

    do: Literal["out_of_turn"]
    fighter: Name
    action: Name

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.out_of_turn(self.fighter, self.action)


class Order(OverrideCommand):
    """These come first, and the others after them as before."""

    do: Literal["order"]
    fighters: Names

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.order(self.fighters)


class Add(OverrideCommand):
    """A name, or a fighter as in an encounter file. The machine rolls for all but players."""

    do: Literal["add"]
    fighter: Name | dict[str, Any]
    side: Name
    secret: bool = False

    def run(self, autoplay: Autoplay) -> None:
        fight = autoplay.fight
        before = {fighter.id for fighter in fight.fighters}
        fight.override.add(self.fighter, self.side)
        for newcomer in (f for f in fight.fighters if f.id not in before):
            if self.secret:
                fight.override.set_secret(newcomer.id)
            if not newcomer.player:
                fight.set_machine_dice(newcomer.id)


class Remove(OverrideCommand):
    do: Literal["remove"]
    fighter: Name

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.remove(self.fighter)


class Switch(OverrideCommand):
    """For a fighter or a side. On `automatic`, tactics choose and the machine rolls."""

    do: Literal["automatic", "machine_dice", "secret"]
    fighter: Name
    on: bool = True

    def run(self, autoplay: Autoplay) -> None:
        fight = autoplay.fight
        if self.do == "secret":
            fight.override.set_secret(self.fighter, self.on)
        elif self.do == "machine_dice":
            fight.set_machine_dice(self.fighter, self.on)
        else:
            before = [fighter.id for fighter in fight.fighters if fighter.machine_dice]
            # Tactics may now answer what was to be asked again.
            autoplay.replay.later[:] = [
                item for item in autoplay.replay.later if "again" not in item
            ]
            fight.set_automatic(self.fighter, self.on)
            for fighter in fight.fighters:
                if fighter.id in before and not fighter.machine_dice and not fighter.player:
                    fight.set_machine_dice(fighter.id)


class MachineRolls(OverrideCommand):
    """Leave a kind of roll, or `all`, to the machine."""

    do: Literal["machine_rolls"]
    kind: Name
    on: bool = True

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.set_machine_roll(self.kind, self.on)


class Force(OverrideCommand):
    """Decide the attack roll that is asked for, or else the next one."""

    do: Literal["force"]
    hit: bool

    def run(self, autoplay: Autoplay) -> None:
        (autoplay.fight.override.force_hit if self.hit else autoplay.fight.override.force_miss)()


class FreeAttack(OverrideCommand):
    """One attack now, whoever's turn it is, at no cost."""

    do: Literal["free_attack"]
    fighter: Name
    target: Name
    weapon: Name | None = None

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.attack(self.fighter, self.target, self.weapon)


class AddSpell(OverrideCommand):
    do: Literal["add_spell"]
    fighter: Name
    spell: Name | dict[str, Any]

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.override.add_spell(self.fighter, self.spell)


class Rest(OverrideCommand):
    do: Literal["rest"]
    length: Literal["short", "long"]

    def run(self, autoplay: Autoplay) -> None:
        autoplay.fight.rest(self.length)


Answer = Choose | Pick | RollCommand | AttackCommand | GoOn | Move | Rest | Forget
Override = (
    DamageCommand | Heal | Set | Condition | Order | Add | Remove | Force | FreeAttack | AddSpell
)
Allowance = Put | MoreMovement | MoreTargets | Advantage | OutOfTurn
AnyCommand = Annotated[
    Answer | Override | Allowance | HealthCommand | Switch | MachineRolls, Field(discriminator="do")
]
COMMAND: TypeAdapter[Any] = TypeAdapter(AnyCommand)
