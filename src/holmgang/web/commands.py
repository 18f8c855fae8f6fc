"""What the page can ask of a fight. Each command is one of the library's calls."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from holmgang.core.errors import InputError, unknown
from holmgang.table.pace import Pace

Name = Annotated[str, Field(min_length=1, max_length=200)]
Word = Annotated[str, Field(max_length=200)]
Names = Annotated[list[Name], Field(min_length=1, max_length=2000)]
# Each system's measures of health, the usual one first, with the number that is its most.
GAUGES = {
    "dnd5e": {"hp": "max_hp"},
    "pentagram": {"wounds": "toughness"},
    "system16": {"life": "full_life", "endurance": "full_endurance"},
}
# Numbers that a fighter has only on its own turn.
OF_THE_TURN = ("action", "bonus_action", "interaction", "movement", "main_action", "side_action")


class Command(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def run(self, pace: Pace) -> None:
        raise NotImplementedError

    def stays(self, pace: Pace) -> bool:
        """Whether it is an override that means the same if made before a reminder's question."""
        return isinstance(self, Damage | Heal | Health | Condition | Add | Remove | AddSpell)


class Choose(Command):
    """Answer a choice with an option's label or a fighter's id. With none, tactics choose."""

    do: Literal["choose"]
    option: Word | None = None

    def run(self, pace: Pace) -> None:
        pace.fight.choose(self.option)


class Pick(Command):
    """Answer a choice of targets with several, and stop picking there."""

    do: Literal["pick"]
    fighters: Names

    def run(self, pace: Pace) -> None:
        first = pace.fight.question
        for fighter in self.fighters:
            pace.fight.choose(fighter)
        asked = pace.fight.question
        same = first and asked and (asked.why, asked.owner) == (first.why, first.owner)
        if asked and same and any(option.label == "no more" for option in asked.options):
            pace.fight.choose("no more")


class Roll(Command):
    """Answer a roll with the faces, the total or the outcome. With none, it is rolled."""

    do: Literal["roll"]
    faces: Annotated[list[int], Field(max_length=10_000)] | None = None
    total: int | None = None
    outcome: Word | None = None

    def run(self, pace: Pace) -> None:
        pace.fight.roll(self.faces, total=self.total, outcome=self.outcome)


class Attack(Command):
    """An attack and its target. `whole` makes every attack of the action, and rolls them all."""

    do: Literal["attack"]
    target: Name
    option: Word | None = None
    whole: bool = False

    def run(self, pace: Pace) -> None:
        pace.attack(self.target, self.option, self.whole)


class GoOn(Command):
    """`finish` sees what is under way through. `play_turn` lets tactics play out the turn."""

    do: Literal["next_turn", "play_turn", "finish"]

    def run(self, pace: Pace) -> None:
        if pace.fight.question is None:
            raise InputError("the fight is over, and nothing is asked")
        if self.do == "finish":
            pace.finish()
        else:
            pace.next_turn(self.do == "play_turn")


class Damage(Command):
    """The amount is a number or dice. `kind` is a damage type, `stress`, `endurance` or `life`."""

    do: Literal["damage"]
    fighters: Names
    amount: int | Word
    kind: Word = ""
    save: Word = ""
    dc: int = 0
    half: bool = True
    magical: bool = False

    def run(self, pace: Pace) -> None:
        keys: dict[str, Any] = self.model_dump(include={"save", "dc", "half", "magical"})
        pace.fight.override.damage(self.fighters, self.amount, self.kind, **keys)


class Heal(Command):
    """`kind` may be `temp_hp`, `stress`, `endurance` or `life`."""

    do: Literal["heal"]
    fighters: Names
    amount: int | Word
    kind: Word = ""

    def run(self, pace: Pace) -> None:
        pace.fight.override.heal(self.fighters, self.amount, self.kind)


class Set(Command):
    """One of a fighter's numbers, or one in its stat block such as `ac`."""

    do: Literal["set"]
    fighter: Name
    number: Name
    value: int

    def run(self, pace: Pace) -> None:
        pace.fight.override.set(self.fighter, self.number, self.value)

    def stays(self, pace: Pace) -> bool:
        return self.number not in OF_THE_TURN


class Health(Command):
    """Health and its most at once: hit points, wounds and toughness, or life or `endurance`."""

    do: Literal["health"]
    fighters: Names
    value: Annotated[int, Field(ge=0)]
    most: Annotated[int, Field(ge=0)]
    kind: Word = ""

    def run(self, pace: Pace) -> None:
        gauges = GAUGES.get(pace.fight.system, {})
        kind = self.kind or next(iter(gauges), "health")
        if kind not in gauges:
            raise InputError(unknown("number", kind, list(gauges)))
        for fighter in self.fighters:
            pace.fight.override.set(fighter, gauges[kind], self.most)
            pace.fight.override.set(fighter, kind, self.value)


class Condition(Command):
    do: Literal["add_condition", "end_condition"]
    fighter: Name
    condition: Name
    source: Name | None = None
    rounds: int = 0

    def run(self, pace: Pace) -> None:
        override, source = pace.fight.override, self.source
        if self.do == "add_condition":
            override.add_condition(self.fighter, self.condition, source=source, rounds=self.rounds)
        else:
            override.end_condition(self.fighter, self.condition, source=source)


class Move(Command):
    """A walk by the rules if they allow it now, and otherwise an override."""

    do: Literal["move"]
    fighter: Name
    x: int
    y: int

    def run(self, pace: Pace) -> None:
        pace.move(self.fighter, self.x, self.y)

    def stays(self, pace: Pace) -> bool:
        return not pace.walked


class Order(Command):
    """These come first, and the others after them as before."""

    do: Literal["order"]
    fighters: Names

    def run(self, pace: Pace) -> None:
        pace.fight.override.order(self.fighters)


class Add(Command):
    """A name, or a fighter as in an encounter file. The machine rolls for all but players."""

    do: Literal["add"]
    fighter: Name | dict[str, Any]
    side: Name
    secret: bool = False

    def run(self, pace: Pace) -> None:
        fight = pace.fight
        before = {fighter.id for fighter in fight.fighters}
        fight.override.add(self.fighter, self.side)
        for newcomer in (f for f in fight.fighters if f.id not in before):
            if self.secret:
                fight.override.set_secret(newcomer.id)
            if not newcomer.player:
                fight.set_machine_dice(newcomer.id)


class Remove(Command):
    do: Literal["remove"]
    fighter: Name

    def run(self, pace: Pace) -> None:
        pace.fight.override.remove(self.fighter)


class Switch(Command):
    """For a fighter or a side. On `automatic`, tactics choose and the machine rolls."""

    do: Literal["automatic", "machine_dice", "secret"]
    fighter: Name
    on: bool = True

    def run(self, pace: Pace) -> None:
        fight = pace.fight
        if self.do == "secret":
            fight.override.set_secret(self.fighter, self.on)
        elif self.do == "machine_dice":
            fight.set_machine_dice(self.fighter, self.on)
        else:
            before = [fighter.id for fighter in fight.fighters if fighter.machine_dice]
            fight.set_automatic(self.fighter, self.on)
            for fighter in fight.fighters:
                if fighter.id in before and not fighter.machine_dice and not fighter.player:
                    fight.set_machine_dice(fighter.id)

    def stays(self, pace: Pace) -> bool:
        return self.do == "secret"


class MachineRolls(Command):
    """Leave a kind of roll, or `all`, to the machine."""

    do: Literal["machine_rolls"]
    kind: Name
    on: bool = True

    def run(self, pace: Pace) -> None:
        pace.fight.set_machine_roll(self.kind, self.on)


class Force(Command):
    """Decide the attack roll that is asked for, or else the next one."""

    do: Literal["force"]
    hit: bool

    def run(self, pace: Pace) -> None:
        (pace.fight.override.force_hit if self.hit else pace.fight.override.force_miss)()


class FreeAttack(Command):
    """One attack now, whoever's turn it is, at no cost."""

    do: Literal["free_attack"]
    fighter: Name
    target: Name
    weapon: Name | None = None

    def run(self, pace: Pace) -> None:
        pace.fight.override.attack(self.fighter, self.target, self.weapon)


class AddSpell(Command):
    do: Literal["add_spell"]
    fighter: Name
    spell: Name | dict[str, Any]

    def run(self, pace: Pace) -> None:
        pace.fight.override.add_spell(self.fighter, self.spell)


class Rest(Command):
    do: Literal["rest"]
    length: Literal["short", "long"]

    def run(self, pace: Pace) -> None:
        pace.fight.rest(self.length)


Answer = Choose | Pick | Roll | Attack | GoOn | Move | Rest
Override = Damage | Heal | Set | Condition | Order | Add | Remove | Force | FreeAttack | AddSpell
AnyCommand = Annotated[
    Answer | Override | Health | Switch | MachineRolls, Field(discriminator="do")
]
