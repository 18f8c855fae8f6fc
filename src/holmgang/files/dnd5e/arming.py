"""Gives a sheet its attacks: printed ones, those worked out from weapons, and their routines."""

from __future__ import annotations

import re
from dataclasses import replace

from holmgang.core.dice import Dice, flat
from holmgang.core.errors import InputError, unknown
from holmgang.files.dnd5e import abilities, traits
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.forge import Forge, Modifiers, Origin, added
from holmgang.files.dnd5e.values import bits, damage_of, squares
from holmgang.files.dnd5e.weapons import CLUMSY, Weapon
from holmgang.files.document import squeezed
from holmgang.files.fields import Fault, dice_of
from holmgang.systems.dnd5e import effects, routines, terms
from holmgang.systems.dnd5e.effects import Attack
from holmgang.systems.dnd5e.sheet import EMPTY, SHIELD, Sheet


def arm(forge: Forge, fighter: Fighter, by_the_guide: bool) -> None:
    sheet = forge.sheet
    for entry in fighter.attacks or []:
        printed_attack(forge, fighter, entry)
    for weapon in fighter.weapons:
        if weapon.damage or weapon.on_hit:
            Wielding(forge, fighter, weapon, by_the_guide).add_attacks()
    if fighter.attacks is None:
        origin = Origin("Unarmed strike")
        damage = {"bludgeoning": flat(max(1 + fighter.abilities.modifier("str"), 0))}
        forge.attack(origin, worked_out(fighter, "str"), forge.hit(origin, damage), [])
    sheet.own_attacks = len(sheet.attacks)
    fill_hands(sheet, fighter)
    listed = [
        tuple(slot_of(sheet.attacks, slot) for slot in routine) for routine in fighter.multiattack
    ]
    sheet.multiattacks = any(s != "any" for routine in fighter.multiattack for s in routine)
    try:
        sheet.stages = routines.stages_of(listed if sheet.attacks else [], list(sheet.attacks))
    except InputError as error:
        raise Fault(str(error), "multiattack") from None


def worked_out(fighter: Fighter, ability: str, proficient: bool = True) -> Modifiers:
    proficiency = fighter.proficiency_bonus() if proficient else 0
    return (ability, fighter.abilities.modifier(ability)), ("proficiency", proficiency)


def made_of(fighter: Fighter, entry: abilities.Attack | Weapon, bonus: int = 0) -> int:
    magical = (
        entry.magical or bonus > 0 or any(t.name == traits.MAGIC_WEAPONS for t in fighter.traits)
    )
    metals = terms.SILVERED * entry.silvered | terms.ADAMANTINE * entry.adamantine
    return terms.MAGICAL * magical | metals


def set_range(attack: Attack, feet: list[int]) -> None:
    attack.melee = False
    attack.reach, attack.farthest = squares(feet[0]), squares(feet[1])


def printed_attack(forge: Forge, fighter: Fighter, entry: abilities.Attack) -> None:
    melee = entry.reach is not None or entry.range is None
    origin = Origin(entry.name, made_of(fighter, entry), reach=max(squares(entry.reach or 5), 1))
    modifiers = worked_out(fighter, "str" if melee else "dex")
    if entry.to_hit is not None:
        modifiers = (("", entry.to_hit),)

    def way(origin: Origin, damage: str | None) -> Attack:
        hit = forge.hit(origin, damage_of(damage) if damage else {})
        attack = forge.attack(origin, modifiers, hit, entry.on_hit)
        if entry.hurt_damage:
            attack.hurt_hit = forge.hit(origin, damage_of(entry.hurt_damage))
            attack.hurt_hit.is_noted = attack.hit.is_noted
        attack.needs = bits(entry.against, terms.CONDITIONS)
        attack.largest = terms.SIZES.index(entry.largest)
        attack.holds = entry.holds
        attack.picky = bool(entry.against or entry.holds or entry.largest != "gargantuan")
        return attack

    if melee:
        way(origin, entry.damage)
    if entry.range:
        far = replace(origin, reach=squares(entry.range[1]))
        attack = way(far, entry.ranged_damage or entry.damage)
        set_range(attack, entry.range)
        attack.verb = "throw" if melee else "attack"


class Wielding:
    """One kind of weapon in one character's hands."""

    def __init__(self, forge: Forge, fighter: Fighter, weapon: Weapon, by_the_guide: bool) -> None:
        self.forge = forge
        self.fighter = fighter
        self.weapon = weapon
        self.by_the_guide = by_the_guide
        has = weapon.properties
        usable = ("str", "dex") if "finesse" in has else ("dex",) if weapon.ranged else ("str",)
        self.ability = weapon.ability or max(usable, key=fighter.abilities.modifier)
        self.both_hands = weapon.takes_both_hands()
        self.pairs = not weapon.ranged and not self.both_hands and (by_the_guide or "light" in has)
        reach = 2 if "reach" in has else 1
        self.origin = Origin(weapon.name, made_of(fighter, weapon, weapon.bonus), reach=reach)

    def add_attacks(self) -> None:
        weapon = self.weapon
        spare = self.forge.counter(weapon.name, weapon.count)
        dropped = self.forge.counter(f"{weapon.name}, dropped", 0)
        self.forge.sheet.weapons.append(effects.Weapon(weapon.name, spare, dropped))
        if weapon.versatile and not self.fighter.shield:
            attack = self.way(dice_of(weapon.versatile), True)
            attack.verb = "attack two-handed"
        if not weapon.ranged:
            self.way(None, self.both_hands)
        if weapon.range:
            attack = self.way(None, self.both_hands)
            set_range(attack, weapon.range)
            attack.thrown = "thrown" in weapon.properties
            attack.verb = "throw" if attack.thrown else "attack"

    def way(self, dice: Dice | None, both_hands: bool) -> Attack:
        weapon = self.weapon
        modifier = self.fighter.abilities.modifier(self.ability)
        modifiers = worked_out(self.fighter, self.ability, weapon.proficient)
        hit = self.forge.hit(self.origin, self.damage(dice, modifier))
        attack = self.forge.attack(
            self.origin, (*modifiers, ("magic", weapon.bonus)), hit, weapon.on_hit
        )
        attack.weapon = len(self.forge.sheet.weapons) - 1
        attack.both_hands = both_hands
        attack.loading = "loading" in weapon.properties
        attack.too_heavy = "heavy" in weapon.properties and self.fighter.size in ("tiny", "small")
        attack.clumsy_up_close = CLUMSY in weapon.properties
        if self.pairs and not both_hands:
            kept = 0 if self.by_the_guide else min(modifier, 0)
            attack.second_hit = self.forge.hit(self.origin, self.damage(dice, kept))
        return attack

    def damage(self, dice: Dice | None, modifier: int) -> dict[str, Dice]:
        weapon = self.weapon
        parts = dict(damage_of(weapon.damage)) if weapon.damage else {}
        if parts:
            type = next(iter(parts))
            parts[type] = (dice or parts[type]).plus(flat(modifier + weapon.bonus))
        return added(parts, damage_of(weapon.extra_damage)) if weapon.extra_damage else parts


def fill_hands(sheet: Sheet, fighter: Fighter) -> None:
    """Unless the file says otherwise: the first weapon, and a second if both are light."""
    names = [squeezed(weapon.name) for weapon in sheet.weapons]
    held: list[int] = []
    if fighter.holding is None:
        listed = [w for w in fighter.weapons if w.damage or w.on_hit]
        usable = [(n, w) for n, w in enumerate(listed) if fighter.has_hands_for(w)]
        pair = [(n, w) for n, w in usable for _ in range(min(w.count, 2))][:2]
        light = all("light" in w.properties and not w.ranged for _, w in pair)
        held = [number for number, _ in pair[: 2 if light and not fighter.shield else 1]]
    for place, name in enumerate(fighter.holding or []):
        if squeezed(name) in names:
            held.append(names.index(squeezed(name)))
        elif squeezed(name) != "shield" or not fighter.shield:
            raise Fault(unknown("weapon", name, [w.name for w in sheet.weapons]), "holding", place)
    if len(held) + fighter.shield > 2:
        raise Fault("two weapons and a shield take three hands", "holding")
    for number in held:
        counter = sheet.counters[sheet.weapons[number].spare]
        counter.full -= 1
        if counter.full < 0:
            raise Fault(f"it has only one {counter.name}; give the weapon a count", "holding")
    sheet.main_hand = held[0] if held else EMPTY
    sheet.off_hand = SHIELD if fighter.shield else held[1] if len(held) > 1 else EMPTY


def slot_of(attacks: list[Attack], slot: str) -> tuple[int, ...]:
    """The attacks that a slot such as `Claw`, `Claw or Bite`, `melee` or `ranged Spear` allows."""
    whole = any(squeezed(attack.name) == squeezed(slot) for attack in attacks)
    numbers: list[int] = []
    for words in [slot] if whole else re.split(r" or ", slot, flags=re.IGNORECASE):
        found = [number for number, attack in enumerate(attacks) if fits(attack, squeezed(words))]
        if not found and attacks:
            names = list(dict.fromkeys(attack.name for attack in attacks))
            raise Fault(unknown("attack", words, names), "multiattack")
        numbers += found
    return tuple(dict.fromkeys(numbers))


def fits(attack: Attack, words: str) -> bool:
    name = squeezed(attack.name)
    kind = "melee" if attack.melee else "ranged"
    return words in (name, "any", kind, kind + name)
