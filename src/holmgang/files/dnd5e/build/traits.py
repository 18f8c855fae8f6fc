"""Gives a sheet what its traits give."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from holmgang.files.dnd5e.build.powers import PowerSource, add_innate, add_power, is_here
from holmgang.files.dnd5e.build.sheet_builder import Origin, SheetBuilder
from holmgang.files.dnd5e.catalogues.trait_record import TraitRecord
from holmgang.files.dnd5e.catalogues.traits import RUNNING
from holmgang.files.dnd5e.keys import actions
from holmgang.files.dnd5e.keys.grants import GRANTS
from holmgang.files.dnd5e.keys.traits import Trait
from holmgang.files.dnd5e.values import bits, damage_of, squares
from holmgang.systems.dnd5e.model import constants, effect, power, trait_flags
from holmgang.systems.dnd5e.model.attack import Attack

# When each trait's extra damage comes, and whether only once a turn.
EXTRA_DAMAGE = {
    "Martial Advantage": (effect.ALLY_IS_NEAR, True),
    "Sneak Attack": (effect.CAUGHT_OFF_GUARD, True),
    "Surprise Attack": (effect.TARGET_IS_SURPRISED, False),
}


def add_traits(builder: SheetBuilder, traits: list[Trait], forms: int = -1) -> None:
    sheet = builder.sheet
    for trait in traits:
        record = RUNNING.get(trait.name)
        if record is None or not applies(builder, record):
            continue
        sheet.flags |= record.flags
        sheet.trait_flags |= record.trait_flags
        sheet.steady_against |= bits(trait.against or [], constants.CONDITIONS)
        sheet.absorbs |= bits(trait.absorbs or [], constants.DAMAGE_TYPES)
        if record.always and not is_idle(builder, record.always):
            add_innate(builder, action_of(trait, {"time": "always", **record.always}))
        for keys in record.actions:
            add_power(builder, action_of(trait, keys), PowerSource(power.FEATURE, (), forms=forms))
        add_numbers(builder, trait)
    if sheet.trait_flags & trait_flags.RAMPAGE:
        names = [attack.name.casefold() for attack in sheet.attacks[: sheet.own_attacks]]
        sheet.rampage_attack = names.index("bite") if "bite" in names else 0 if names else -1
    wounds = sheet.regeneration or sheet.absorbs or sheet.relentless >= 0
    sheet.hard_to_kill = bool(wounds or sheet.trait_flags & trait_flags.UNDEAD_FORTITUDE)
    if sheet.splits_by or sheet.heads >= 0 or sheet.berserk_at or sheet.prone_ac:
        sheet.uses_rare_rules = True


def applies(builder: SheetBuilder, record: TraitRecord) -> bool:
    return is_here(builder, list(record.only_in)) and not builder.surroundings & set(record.not_in)


def is_idle(builder: SheetBuilder, always: Mapping[str, Any]) -> bool:
    """Nobody moves in a brawl, and leaving these out spares it the slower rules."""
    only_moves = set(always) == {"grants"} and all(
        GRANTS[grant].only_moves for grant in always["grants"]
    )
    return only_moves and "brawl" in builder.surroundings


def action_of(trait: Trait, keys: Mapping[str, Any]) -> actions.Power:
    def filled(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: filled(inner) for key, inner in value.items()}
        return getattr(trait, value[1:]) if isinstance(value, str) and value[0] == "$" else value

    return actions.Power.model_validate({"name": trait.name, **filled(keys)})


def add_numbers(builder: SheetBuilder, trait: Trait) -> None:
    sheet = builder.sheet
    amount = trait.amount or 0
    if trait.name == "Regeneration":
        if trait.in_sunlight or "sunlight" not in builder.surroundings:
            sheet.regeneration = amount
        sheet.regenerates_below = sheet.hp // 2 if trait.below_half else 0
        sheet.regeneration_stopped_by = bits(trait.unless or [], constants.DAMAGE_TYPES)
        sheet.lingers = bool(trait.lingers and sheet.regeneration)
    elif trait.name == "Legendary Resistance":
        sheet.legendary_resistance = builder.counter(trait.name, trait.uses or 0, power.LONG_REST)
    elif trait.name == "Relentless":
        sheet.relentless = builder.counter(trait.name, trait.uses or 0, power.SHORT_REST)
        sheet.relentless_up_to = amount
    elif trait.name == "Berserk":
        sheet.berserk_at = amount
    elif trait.name.endswith("Illumination"):
        sheet.illumination = squares(amount)
    elif trait.name == "Soft Belly":
        sheet.prone_ac = amount
    elif trait.name == "Transparent":
        sheet.disguise_dc = trait.dc or 0
    elif trait.name == "Multiple Heads":
        sheet.heads = builder.counter("heads", trait.uses or 0)
        sheet.head_hp, sheet.head_regrowth = amount, trait.regrowth or 0
    elif trait.name == "Split":
        sheet.splits_by = bits(trait.by or [], constants.DAMAGE_TYPES)
    elif trait.name in EXTRA_DAMAGE:
        for attack in sheet.attacks[: sheet.own_attacks]:
            if attack.hit.damage and (attack.finesse or trait.name != "Sneak Attack"):
                add_extra_damage(builder, attack, trait)


def add_extra_damage(builder: SheetBuilder, attack: Attack, trait: Trait) -> None:
    rider = builder.extra(Origin(trait.name, attack.hit.made_of), damage_of(trait.damage or "0"))
    rider.when, rider.once_a_turn = EXTRA_DAMAGE[trait.name]
    attack.on_hit = [rider, *attack.on_hit]
