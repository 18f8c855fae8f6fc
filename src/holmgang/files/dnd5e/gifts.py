"""Gives a sheet what its traits give."""

from __future__ import annotations

from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.forge import Forge, Origin
from holmgang.files.dnd5e.traits import RUNNING, Trait
from holmgang.files.dnd5e.values import bits, damage_of
from holmgang.systems.dnd5e import effects, terms
from holmgang.systems.dnd5e.effects import Attack

# When each trait's extra damage comes, and whether only once a turn.
EXTRA_DAMAGE = {
    "Martial Advantage": (effects.ALLY_IS_NEAR, True),
    "Sneak Attack": (effects.CAUGHT_OFF_GUARD, True),
    "Surprise Attack": (effects.TARGET_IS_SURPRISED, False),
}


def add_traits(forge: Forge, fighter: Fighter) -> None:
    sheet = forge.sheet
    for trait in fighter.traits:
        if trait.name not in RUNNING:
            continue
        sheet.traits |= RUNNING[trait.name].flags
        sheet.steady |= bits(trait.against or [], terms.CONDITIONS)
        sheet.absorbs |= bits(trait.absorbs or [], terms.DAMAGE_TYPES)
        if trait.name == "Regeneration":
            sheet.regeneration = trait.amount or 0
            sheet.seared_by = bits(trait.unless or [], terms.DAMAGE_TYPES)
            sheet.lingers = bool(trait.lingers)
        elif trait.name == "Legendary Resistance":
            sheet.resolve = forge.counter(trait.name, trait.uses or 0, effects.LONG_REST)
        elif trait.name == "Relentless":
            sheet.relentless = forge.counter(trait.name, trait.uses or 0, effects.SHORT_REST)
            sheet.shrugs_off = trait.amount or 0
        elif trait.name in EXTRA_DAMAGE:
            for attack in sheet.attacks[: sheet.own_attacks]:
                add_extra_damage(forge, attack, trait)
    if sheet.traits & terms.RAMPAGE:
        names = [attack.name.casefold() for attack in sheet.attacks[: sheet.own_attacks]]
        sheet.bite = names.index("bite") if "bite" in names else 0 if names else -1
    wounds = sheet.regeneration or sheet.absorbs or sheet.relentless >= 0
    sheet.hard_to_kill = bool(wounds or sheet.traits & terms.UNDEAD_FORTITUDE)


def add_extra_damage(forge: Forge, attack: Attack, trait: Trait) -> None:
    """It is of the weapon's type, unless it names another."""
    if not attack.hit.damage:
        return
    own = terms.DAMAGE_TYPES[attack.hit.damage[0].type]
    parts = damage_of(trait.damage or "0")
    damage = {own if type == "untyped" else type: dice for type, dice in parts.items()}
    rider = forge.hit(Origin(trait.name, attack.hit.made_of), damage)
    rider.when, rider.once_a_turn = EXTRA_DAMAGE[trait.name]
    attack.riders = [rider, *attack.riders]
