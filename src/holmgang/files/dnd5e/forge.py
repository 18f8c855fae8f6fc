"""Turns a file's effects, attacks and powers into the engine's, and lists them on a sheet."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace

from holmgang.core.dice import Dice, flat
from holmgang.core.errors import InputError, picked
from holmgang.files.dnd5e import abilities
from holmgang.files.dnd5e.values import SHAPES, bits, damage_of, damage_text, squares
from holmgang.files.document import folded
from holmgang.files.fields import Fault, dice_of
from holmgang.systems.dnd5e import codes, effects, terms
from holmgang.systems.dnd5e.codes import act_of
from holmgang.systems.dnd5e.effects import Attack, Counter, Damage, Effect, Power, Status
from holmgang.systems.dnd5e.sheet import Sheet

Modifiers = tuple[tuple[str, int], ...]

TIMES = {
    "bonus_action": (effects.BONUS_ACTION, 0),
    "reaction_to_hit": (effects.REACTION, effects.WHEN_HIT),
    "reaction_to_melee_hit": (effects.REACTION, effects.WHEN_HIT_IN_MELEE),
    "reaction_to_damage": (effects.REACTION, effects.WHEN_DAMAGED),
    "legendary": (effects.LEGENDARY, 0),
    "lair": (effects.LAIR, 0),
    "when_struck": (effects.AUTOMATIC, effects.WHEN_STRUCK),
    "on_death": (effects.AUTOMATIC, effects.ON_DEATH),
    "each_turn": (effects.AUTOMATIC, effects.EACH_TURN),
    "aura": (effects.AUTOMATIC, effects.NEAR_TURN),
}
# In a brawl an area catches one creature for each so many feet of its size, rounded up.
FEET_PER_TARGET = {"cone": 10, "line": 30, "sphere": 5, "cube": 5}
EVERYONE = 2000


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
    # Riders that allow a bonus attack, with its name, until all the attacks are made.
    follow_ups: list[tuple[Effect, str]] = field(default_factory=list)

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
        effect.push = int(entry.push / 5)
        effect.spares = entry.spares
        effect.only_damages = False
        if entry.lasts():
            effect.status = self.status(origin, entry, effect)
        if entry.immune_after:
            effect.on_save = self.listed(Status(f"immunity to {origin.name}"))
            effect.on_save.immunity_to = effect.name
            if effect.status is not None:
                effect.status.leaves = effect.on_save
        return effect

    def listed(self, status: Status) -> Status:
        status.index = len(self.sheet.statuses)
        self.sheet.statuses.append(status)
        return status

    def rider(self, origin: Origin, entry: abilities.Rider, hit: Effect) -> Effect:
        rider = self.effect(replace(origin, name=entry.name or origin.name), entry)
        rider.run_up = squares(entry.after_moving)
        rider.drains = rider.is_noted = entry.drains
        hit.is_noted = hit.is_noted or entry.drains
        if entry.bonus_attack:
            self.follow_ups.append((rider, entry.bonus_attack))
        return rider

    def attack_named(self, name: str, *key: str | int) -> int:
        names = [attack.name for attack in self.sheet.attacks[: self.sheet.own_attacks]]
        try:
            return picked("attack", name, names)
        except InputError as error:
            raise Fault(str(error), *key) from None

    def status(self, origin: Origin, entry: abilities.Effect, effect: Effect) -> Status:
        flags = bits(entry.conditions, terms.CONDITIONS)
        flags |= sum({abilities.GRANTS[grant] for grant in entry.grants})
        status = Status(origin.name, flags, entry.rounds or (1 if entry.until else 0))
        self.listed(status)
        if entry.each_turn:
            status.each_turn = self.hit(origin, damage_of(entry.each_turn))
        if entry.worsens_to:
            worse = bits(entry.worsens_to, terms.CONDITIONS)
            status.worsens_to = self.listed(Status(origin.name, worse))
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
        status.only_knocks_prone = flags == terms.PRONE and not numbers and not entry.each_turn
        return status

    def attack(
        self, origin: Origin, modifiers: Modifiers, hit: Effect, riders: list[abilities.Rider]
    ) -> Attack:
        """A printed bonus is one modifier with no name."""
        attack = Attack(origin.name, sum(bonus for _, bonus in modifiers), hit)
        attack.modifiers = tuple((name, bonus) for name, bonus in modifiers if name and bonus)
        attack.riders = [self.rider(origin, rider, hit) for rider in riders]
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
        self.add_specials(power, entry)
        if entry.attack:
            power.attack = len(self.sheet.attacks)
            printed = modifiers if entry.to_hit is None else (("", entry.to_hit),)
            attack = self.attack(origin, printed, power.effect, entry.on_hit)
            attack.melee = entry.attack == "melee"
        self.sheet.powers.append(power)
        self.sheet.answers |= power.answers
        return power

    def add_specials(self, power: Power, entry: abilities.Power) -> None:
        power.spares_allies = entry.foes_only
        power.gaze = entry.gaze
        power.before_attacks = entry.before_attacks
        power.price = entry.costs
        power.affects = entry.affects()
        power.then_moves = {None: 0, "half": 1, "full": 2}[entry.moves]
        self.sheet.has_lair = self.sheet.has_lair or entry.time == "lair"
        if entry.makes_attack:
            power.act = act_of(codes.ATTACK, self.attack_named(entry.makes_attack, "actions"))
        elif entry.searches:
            power.act = act_of(codes.SEARCH, terms.PERCEPTION)
        if area := entry.area:
            power.shape = SHAPES.index(area.shape) + 1
            power.size = squares(area.size)
            power.width = squares(area.size if area.shape == "cube" else area.width)
            power.from_self = not entry.range
            power.range = power.size if power.from_self else power.range
            few = math.ceil(area.size / FEET_PER_TARGET[area.shape])
            power.targets = EVERYONE if entry.foes_only and area.shape == "sphere" else few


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
