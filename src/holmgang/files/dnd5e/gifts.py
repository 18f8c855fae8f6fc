"""Gives a sheet what its traits give."""

from __future__ import annotations

from holmgang.files.dnd5e import abilities
from holmgang.files.dnd5e.forge import Forge, Origin
from holmgang.files.dnd5e.powering import add_innate, is_here
from holmgang.files.dnd5e.traits import RUNNING, Trait
from holmgang.files.dnd5e.values import bits, damage_of, squares
from holmgang.systems.dnd5e import effects, terms, uses
from holmgang.systems.dnd5e.arms import Attack

# When each trait's extra damage comes, and whether only once a turn.
EXTRA_DAMAGE = {
    "Martial Advantage": (effects.ALLY_IS_NEAR, True),
    "Sneak Attack": (effects.CAUGHT_OFF_GUARD, True),
    "Surprise Attack": (effects.TARGET_IS_SURPRISED, False),
}


def add_traits(forge: Forge, traits: list[Trait]) -> None:
    sheet = forge.sheet
    for trait in traits:
        record = RUNNING.get(trait.name)
        if record is None or not is_here(forge, list(record.only_in)):
            continue
        sheet.traits |= record.flags
        sheet.steady |= bits(trait.against or [], terms.CONDITIONS)
        sheet.absorbs |= bits(trait.absorbs or [], terms.DAMAGE_TYPES)
        if record.always:
            add_innate(
                forge,
                abilities.Power.model_validate(
                    {"name": trait.name, "time": "always", **record.always}
                ),
            )
        add_numbers(forge, trait)
    if sheet.traits & terms.RAMPAGE:
        names = [attack.name.casefold() for attack in sheet.attacks[: sheet.own_attacks]]
        sheet.bite = names.index("bite") if "bite" in names else 0 if names else -1
    wounds = sheet.regeneration or sheet.absorbs or sheet.relentless >= 0
    sheet.hard_to_kill = bool(wounds or sheet.traits & terms.UNDEAD_FORTITUDE)
    if sheet.splits_by or sheet.heads >= 0 or sheet.berserk_at:
        sheet.intricate = True


def add_numbers(forge: Forge, trait: Trait) -> None:
    sheet = forge.sheet
    amount = trait.amount or 0
    if trait.name == "Regeneration":
        if trait.in_sunlight or "sunlight" not in forge.surroundings:
            sheet.regeneration = amount
        sheet.regenerates_below = sheet.hp // 2 if trait.below_half else 0
        sheet.seared_by = bits(trait.unless or [], terms.DAMAGE_TYPES)
        sheet.lingers = bool(trait.lingers and sheet.regeneration)
    elif trait.name == "Legendary Resistance":
        sheet.resolve = forge.counter(trait.name, trait.uses or 0, uses.LONG_REST)
    elif trait.name == "Relentless":
        sheet.relentless = forge.counter(trait.name, trait.uses or 0, uses.SHORT_REST)
        sheet.shrugs_off = amount
    elif trait.name == "Berserk":
        sheet.berserk_at = amount
    elif trait.name == "Illumination":
        sheet.glow = squares(amount)
    elif trait.name == "Multiple Heads":
        sheet.heads = forge.counter("heads", trait.uses or 0)
        sheet.head_hp, sheet.head_regrowth = amount, trait.regrowth or 0
    elif trait.name == "Split":
        sheet.splits_by = bits(trait.by or [], terms.DAMAGE_TYPES)
    elif trait.name in EXTRA_DAMAGE:
        for attack in sheet.attacks[: sheet.own_attacks]:
            if attack.hit.damage and (attack.finesse or trait.name != "Sneak Attack"):
                add_extra_damage(forge, attack, trait)


def add_extra_damage(forge: Forge, attack: Attack, trait: Trait) -> None:
    rider = forge.extra(Origin(trait.name, attack.hit.made_of), damage_of(trait.damage or "0"))
    rider.when, rider.once_a_turn = EXTRA_DAMAGE[trait.name]
    attack.riders = [rider, *attack.riders]
