"""Copies the plain keys of a file's effect onto the engine's effect and status."""

from __future__ import annotations

from functools import reduce
from operator import or_

from holmgang.core.dice import Dice
from holmgang.files.dnd5e.catalogues.spells import catalogue
from holmgang.files.dnd5e.keys import effects as written
from holmgang.files.dnd5e.keys.effects import EACH_TURN_AT, ENDED_BY
from holmgang.files.dnd5e.keys.grants import GRANTS
from holmgang.files.dnd5e.keys.modifiers import EXTRA_ON, Modifiers
from holmgang.files.dnd5e.values import DAMAGE_TYPES, QUALIFIERS, bits, squares
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import dice_of
from holmgang.systems.dnd5e.model import constants, status_flags
from holmgang.systems.dnd5e.model.defence import Defence
from holmgang.systems.dnd5e.model.effect import (
    ARMOUR,
    ITS_ACTION,
    ITS_TURN,
    NO_CHECK,
    WEAPON,
    Effect,
    Status,
)


def optional(text: str | None) -> Dice | None:
    return dice_of(text) if text else None


def defence_of(words: list[str]) -> Defence:
    defence = Defence()
    for qualifier, field in QUALIFIERS.items():
        qualified = [f"{qualifier}_{type}".strip("_") for type in DAMAGE_TYPES]
        setattr(defence, field, bits(words, qualified))
    return defence


def set_reach(effect: Effect, entry: written.Effect, dc: int, level: int) -> None:
    """Whom it works on, and the save against it."""
    effect.dc = dc
    if entry.save and not entry.save_later:
        effect.save = constants.ABILITIES.index(entry.save)
    if entry.or_save:
        effect.or_save = constants.ABILITIES.index(entry.or_save)
    if entry.contest in constants.CHECKS:
        effect.contest = constants.CHECKS.index(entry.contest)
    effect.half = entry.half
    effect.hard_to_resist = entry.hard_to_resist
    effect.easy_to_resist = entry.easy_to_resist
    effect.hard_for = bits(entry.hard_for, constants.KINDS)
    effect.failing_by = entry.failing_by if entry.badly else 0
    effect.ignores_cover = entry.ignores_cover
    effect.largest = constants.SIZES.index(entry.largest)
    effect.only = bits(entry.only, constants.KINDS) or -1
    effect.never = bits(entry.never, constants.KINDS)
    effect.hp_at_most = -1 if entry.hp_at_most is None else entry.hp_at_most
    effect.cr_at_most = -1 if entry.cr_at_most is None else int(8 * entry.cr_at_most)
    effect.int_at_least = entry.int_at_least or 0
    effect.int_at_most = entry.int_at_most or 30
    effect.on_the_ground = entry.on_the_ground
    limits = (entry.cr_at_most, entry.int_at_least, entry.int_at_most)
    effect.has_target_limits = entry.on_the_ground or any(limit is not None for limit in limits)
    effect.tags = bits(entry.tags, constants.TAGS)
    poisons = "poisoned" in entry.conditions or "poison" in (entry.damage or "")
    effect.save_against = (
        effect.tags | constants.POISON * poisons | constants.A_SPELL * (level >= 0)
    )


def set_outcome(effect: Effect, entry: written.Effect) -> None:
    effect.heal = optional(entry.heal)
    effect.up_to_half = entry.up_to_half
    effect.temp_hp = optional(entry.temp_hp)
    effect.max_hp = entry.max_hp
    effect.stabilise = entry.stabilise
    effect.revives = entry.revives
    effect.mends = entry.mends
    effect.cures = bits(entry.cures, constants.TAGS)
    effect.cures_one = entry.cures_one
    effect.loses = {None: 0, "action": ITS_ACTION, "turn": ITS_TURN}[entry.loses]
    effect.dispels = entry.dispels
    effect.counters = entry.counters
    effect.push = int(entry.push / 5)
    effect.lifts = squares(entry.lifts)
    effect.never_fells = entry.never_fells
    effect.most_for = bits(entry.most_for, constants.KINDS)
    effect.disarms = entry.disarms
    effect.exhausts = entry.exhausts
    effect.breaks_concentration = entry.breaks_concentration
    effect.spares = entry.spares
    effect.drains = effect.records_damage = entry.drains
    effect.leech = {None: 0, "half": 1, "all": 2}[entry.leech]
    effect.kills = entry.kills
    effect.heals_user = optional(entry.heals_user)
    effect.drops = entry.drops
    effect.removes = entry.removes
    effect.saps = optional(entry.saps)
    effect.corrodes = {None: 0, "armour": ARMOUR, "weapon": WEAPON}[entry.corrodes]
    effect.pool = optional(entry.pool)


def saves_in(rolls: list[str], suffix: str = "saves") -> int:
    return sum(
        1 << n
        for n, name in enumerate(constants.ABILITIES)
        if suffix in rolls or f"{name}_{suffix}" in rolls
    )


def checks_in(rolls: list[str]) -> int:
    return sum(
        1 << n
        for n, name in enumerate(constants.CHECKS)
        if {"checks", name, f"{constants.SKILLS.get(name, name)}_checks"} & set(rolls)
    )


def set_modifiers(status: Status, entry: Modifiers) -> None:
    status.flags = bits(entry.conditions, constants.CONDITIONS)
    for grant in map(GRANTS.__getitem__, entry.grants):
        status.flags |= grant.flags
        status.status_flags |= grant.status_flags
        status.trait_flags |= grant.trait_flags
        status.sense_flags |= grant.sense_flags
        status.movement_flags |= grant.movement_flags
    if entry.fly:
        status.status_flags |= status_flags.FLYING
        status.fly = squares(entry.fly)
    status.ac = entry.ac
    status.ac_at_least = entry.ac_at_least
    status.ac_base = entry.ac_base
    status.speed = int(entry.speed / 5)
    status.speed_at_most = squares(entry.speed_at_most)
    status.light = squares(entry.light)
    status.dim_light = max(2 * status.light, squares(entry.dim_light))
    status.grows = entry.grows
    status.attack_dice = optional(entry.attack_dice)
    status.save_dice = optional(entry.save_dice)
    status.dex_saves = entry.dex_saves
    status.stealth = entry.stealth
    status.advantage_on_saves = saves_in(entry.advantage_on)
    status.disadvantage_on_saves = saves_in(entry.disadvantage_on)
    status.advantage_on_saves_against_magic = saves_in(entry.advantage_on, "saves_against_magic")
    status.advantage_on_checks = checks_in(entry.advantage_on)
    status.disadvantage_on_checks = checks_in(entry.disadvantage_on)
    status.steady_against = bits(entry.steady_against, constants.TAGS)
    status.immune_to = bits(entry.immune_to, constants.TAGS)
    status.damage_immunities = bits(entry.immune_to, constants.DAMAGE_TYPES)
    status.resistances = defence_of(entry.resistances) if entry.resistances else None
    status.wards_from = bits(entry.wards_from, constants.KINDS)
    if entry.stops:
        known = catalogue("spells").get(folded(entry.stops))
        status.stops = known["name"] if known else entry.stops
    status.stops_level = -1 if entry.stops_level is None else entry.stops_level
    status.immune_to_spells = -1 if entry.immune_to_spells is None else entry.immune_to_spells
    status.advantage_unless = bits(entry.advantage_unless, constants.CONDITIONS)
    status.extra_on = EXTRA_ON.index(entry.extra_on)


def set_endings(status: Status, entry: written.Effect, dc: int) -> None:
    status.tags = bits(entry.tags, constants.TAGS)
    status.images = entry.images
    status.spare_die = optional(entry.spare_die)
    status.stacks = entry.stacks
    status.one_at_a_time = entry.one_at_a_time
    status.most_held = entry.most_held
    status.each_turn_at = EACH_TURN_AT.index(entry.each_turn_at)
    status.until_dealt = entry.until_dealt
    status.rounds = entry.rounds or (1 if entry.until else 0)
    status.on_targets_turn = "target" in (entry.until or "")
    status.at_end_of_turn = (entry.until or "").startswith("end")
    status.ended_by = reduce(or_, map(ENDED_BY.__getitem__, entry.ended_by), 0)
    status.dc = dc
    if entry.save and (entry.save_ends or entry.save_when_hurt):
        status.save = constants.ABILITIES.index(entry.save)
    status.save_ends = entry.save_ends
    status.save_when_hurt = entry.save_when_hurt
    status.except_by_source = entry.except_by_source
    status.save_unseen = entry.save_unseen
    status.three_saves = entry.three_saves
    status.harder_in_sight = entry.harder_in_sight
    status.escape_dc = (
        NO_CHECK if entry.action_ends else entry.escape_dc or (dc if entry.escape_check else 0)
    )
    status.escape_check = constants.CHECKS.index(entry.escape_check) if entry.escape_check else -1
    status.or_check = constants.CHECKS.index(entry.or_check) if entry.or_check else -1
    status.escape_is_save = entry.escape_is_save
    status.easier_when_hurt = entry.easier_when_hurt
    status.thorns_any_reach = entry.thorns_any_reach
    status.stays_away = bits(entry.stays_away, constants.KINDS)
    status.hard_to_escape = entry.hard_to_escape
    status.others_may_free = entry.others_may_free
    if entry.regurgitates:
        status.regurgitate_at, status.regurgitate_dc = (
            entry.regurgitates.damage,
            entry.regurgitates.dc,
        )
