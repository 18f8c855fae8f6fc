"""Turns a file's effects, attacks and powers into the engine's, and lists them on a sheet."""

from __future__ import annotations

from dataclasses import dataclass

from holmgang.core.dice import Dice, flat
from holmgang.files.dnd5e import abilities
from holmgang.files.dnd5e.values import bits, damage_of, damage_text, squares
from holmgang.files.document import folded
from holmgang.files.fields import dice_of
from holmgang.systems.dnd5e import effects, terms
from holmgang.systems.dnd5e.effects import Attack, Counter, Damage, Effect, Power, Status
from holmgang.systems.dnd5e.sheet import Sheet

Modifiers = tuple[tuple[str, int], ...]

TIMES = {
    "bonus_action": (effects.BONUS_ACTION, 0),
    "reaction_to_hit": (effects.REACTION, effects.WHEN_HIT),
    "reaction_to_damage": (effects.REACTION, effects.WHEN_DAMAGED),
}


@dataclass(frozen=True)
class Origin:
    """What an effect takes from the attack or the power that it belongs to."""

    name: str
    made_of: int = 0
    magical: bool = False
    dc: int = 10
    concentration: bool = False
    reach: int = 1


@dataclass(frozen=True)
class Forge:
    sheet: Sheet
    critical_damage: str

    def critical(self, dice: Dice) -> Dice:
        if self.critical_damage == "double_dice":
            return dice.with_dice_twice()
        if self.critical_damage == "max_plus_roll":
            return dice.plus(flat(Dice(dice.groups).most()))
        return dice

    def hit(self, origin: Origin, damage: dict[str, Dice]) -> Effect:
        effect = Effect(origin.name)
        effect.index = len(self.sheet.effects)
        self.sheet.effects.append(effect)
        effect.made_of = origin.made_of
        effect.magical = origin.magical
        effect.damage = [
            Damage(dice, terms.DAMAGE_TYPES.index(type), self.critical(dice))
            for type, dice in damage.items()
        ]
        return effect

    def effect(self, origin: Origin, entry: abilities.Effect) -> Effect:
        effect = self.hit(origin, damage_of(entry.damage) if entry.damage else {})
        if entry.save:
            effect.save = terms.ABILITIES.index(entry.save)
            effect.dc = entry.dc or origin.dc
        effect.half_on_save = entry.half
        effect.ignores_cover = entry.ignores_cover
        effect.largest = terms.SIZES.index(entry.largest)
        types = bits(entry.only or terms.CREATURE_TYPES, terms.CREATURE_TYPES)
        effect.types = types & ~bits(entry.never, terms.CREATURE_TYPES)
        effect.healing = dice_of(entry.heal) if entry.heal else None
        effect.temporary = dice_of(entry.temp_hp) if entry.temp_hp else None
        effect.stabilises = entry.stabilise
        if entry.lasts():
            effect.status = self.status(origin, entry, effect)
        return effect

    def status(self, origin: Origin, entry: abilities.Effect, effect: Effect) -> Status:
        flags = bits(entry.conditions, terms.CONDITIONS)
        flags |= sum({abilities.GRANTS[grant] for grant in entry.grants})
        status = Status(origin.name, flags, entry.rounds or (1 if entry.until else 0))
        status.index = len(self.sheet.statuses)
        self.sheet.statuses.append(status)
        status.ac = entry.ac
        status.speed = int(entry.speed / 5)
        status.attack_dice = dice_of(entry.attack_dice) if entry.attack_dice else None
        status.save_dice = dice_of(entry.save_dice) if entry.save_dice else None
        if entry.stops:
            known = abilities.book("spells").get(folded(entry.stops))
            status.stops_spell = known["name"] if known else entry.stops
        status.on_targets_turn = "target" in (entry.until or "")
        status.at_end_of_turn = (entry.until or "").startswith("end")
        status.ended_by = sum({abilities.ENDED_BY[cause] for cause in entry.ended_by})
        status.concentration = origin.concentration
        if entry.save_ends:
            status.save_ends = effect.save
            status.dc = effect.dc
        status.escape_dc = entry.escape_dc or 0
        status.reach = origin.reach
        numbers = entry.ac or entry.speed or entry.attack_dice or entry.save_dice or entry.stops
        status.only_knocks_prone = flags == terms.PRONE and not numbers
        return status

    def attack(
        self, origin: Origin, modifiers: Modifiers, hit: Effect, riders: list[abilities.Rider]
    ) -> Attack:
        """A printed bonus is one modifier with no name."""
        attack = Attack(origin.name, sum(bonus for _, bonus in modifiers), hit)
        attack.modifiers = tuple((name, bonus) for name, bonus in modifiers if name and bonus)
        attack.riders = [self.effect(origin, rider) for rider in riders]
        attack.reach = attack.farthest = origin.reach
        self.sheet.attacks.append(attack)
        return attack

    def counter(self, name: str, full: int, back_after: int = effects.NEVER) -> int:
        self.sheet.counters.append(Counter(name, full, back_after))
        return len(self.sheet.counters) - 1

    def power(self, entry: abilities.Power, kind: int, modifiers: Modifiers, dc: int) -> Power:
        feet = entry.range if entry.range is not None else 5 if entry.harms() else 0
        reach = max(squares(feet), 1) if feet else 0
        # Defences against ordinary weapons stop neither magic nor what needs no attack roll.
        made_of = terms.MAGICAL if entry.magical or not entry.attack else 0
        origin = Origin(entry.name, made_of, entry.magical, dc, entry.concentration, reach)
        power = Power(entry.name, kind, self.effect(origin, entry))
        power.cost, power.answers = TIMES.get(entry.time, (effects.ACTION, 0))
        if entry.time.endswith(" rounds"):
            power.turns = int(entry.time.split()[0])
        power.concentration = entry.concentration
        power.range = reach
        power.targets = entry.targets
        power.same_target_again = entry.same_target
        power.needs_sight = entry.sight
        power.needs_hearing = entry.hearing
        power.harmful = entry.harms()
        if entry.attack:
            power.attack = len(self.sheet.attacks)
            printed = modifiers if entry.to_hit is None else (("", entry.to_hit),)
            attack = self.attack(origin, printed, power.effect, entry.on_hit)
            attack.melee = entry.attack == "melee"
        self.sheet.powers.append(power)
        self.sheet.answers |= power.answers
        return power


def added(one: dict[str, Dice], other: dict[str, Dice]) -> dict[str, Dice]:
    """More damage that names no type has the first type of what it is added to."""
    if one and list(other) == ["untyped"]:
        other = {next(iter(one)): other["untyped"]}
    both = {type: one[type].plus(dice) for type, dice in other.items() if type in one}
    return {**one, **other, **both}


def raised(spell: abilities.Spell, steps: int, modifier: int) -> abilities.Spell:
    """The spell so many slot levels up, with the caster's modifier where it is added."""
    damage = damage_of(spell.damage) if spell.damage else {}
    points = {"heal": spell.heal, "temp_hp": spell.temp_hp}
    for _ in range(steps):
        if spell.upcast.damage:
            damage = added(damage, damage_of(spell.upcast.damage))
        for key, dice in points.items():
            if more_points := getattr(spell.upcast, key):
                points[key] = dice_of(dice or "0").plus(dice_of(more_points)).notation()
    if spell.adds_modifier and points["heal"]:
        points["heal"] = dice_of(points["heal"]).plus(flat(modifier)).notation()
    elif spell.adds_modifier and damage:
        damage = added(damage, {next(iter(damage)): flat(modifier)})
    targets = spell.targets + steps * spell.upcast.targets
    return spell.model_copy(update={**points, "damage": damage_text(damage), "targets": targets})
