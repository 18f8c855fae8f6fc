"""What an attack or other harm is worth, in points of damage, as a player would reckon it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DYING
from holmgang.systems.dnd5e.model import constants, flags, status_flags
from holmgang.systems.dnd5e.model.attack import Attack
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.effect import ARMOUR, WEAPON, Effect
from holmgang.systems.dnd5e.model.power import ON_OWN_HIT
from holmgang.systems.dnd5e.rules import advantage_sources, hit_damage, riders
from holmgang.systems.dnd5e.rules.apply_effect import save_ability
from holmgang.systems.dnd5e.rules.cover import cover_bonus, is_cut_off, may_harm
from holmgang.systems.dnd5e.rules.damage import after_defences, could_hurt
from holmgang.systems.dnd5e.rules.senses import is_hidden_from
from holmgang.systems.dnd5e.rules.targets import is_warded, works_on
from holmgang.systems.dnd5e.tactics.finishing_off import finishes
from holmgang.systems.dnd5e.tactics.status_value import (
    ENDED_BY_DAMAGE,
    is_out_of_action,
    mean_damage_of,
    value_of_new_status,
)

# More than any attack on someone standing is worth. It is for those with `strikes_fallen`.
FINISHING: Final = 1000.0


# inline
def d20_chance(bonus: i64, needed: i64, advantage: i64) -> float:
    chance = float(min(max(21 + bonus - needed, i64(1)), i64(19))) / 20.0
    if advantage == 0:
        return chance
    return 1.0 - (1.0 - chance) * (1.0 - chance) if advantage > 0 else chance * chance


# inline
def will_rise(foe: Creature) -> bool:
    """Whether it lies at 0 hit points, and regenerates unless something stops it."""
    return foe.awaits_regeneration() and not foe.flags & (
        flags.REGENERATION_STOPPED | flags.NO_HEALING
    )


# inline
def is_worth_targeting(fight: Battle, me: Creature, foe: Creature) -> bool:
    """Nobody aims at a foe who is hidden from it, unless that foe is right beside it."""
    if foe.side == me.side:
        return False
    if not foe.is_standing():
        return will_rise(foe) or (me.sheet.strikes_fallen and foe.fate == DYING)
    if not foe.flags & (flags.HIDDEN | flags.CUT_OFF) and not me.flags & flags.CUT_OFF:
        return True
    return can_be_found(fight, me, foe)


def can_be_found(fight: Battle, me: Creature, foe: Creature) -> bool:
    unfound = is_hidden_from(fight, foe, me) and fight.ground.distance(me, foe) > 1
    return not unfound and not is_cut_off(me, foe)


# inline
def target_weight(fight: Battle, me: Creature, foe: Creature) -> float:
    """A factor for what strikes one foe: low for a dominated friend, or one not preferred."""
    if foe.setup.side == me.setup.side and me.side == me.setup.side:
        return 0.02
    weight = fight.tie_break(me, foe)
    wanted = fight.preferred_target(me)
    if wanted == NOBODY or wanted == foe.index:
        return weight
    return 0.001 * weight if could_strike_instead(fight, me, wanted) else weight


def could_strike_instead(fight: Battle, me: Creature, wanted: i64) -> bool:
    favourite = fight.creatures[wanted]
    walk: i64 = (
        i64(0) if fight.turn.just_moved or fight.turn.who != me.index else me.speed - me.moved // 2
    )
    near = fight.ground.distance(me, favourite) <= max(walk, i64(0)) + me.sheet.best_range
    return near and may_harm(fight, me, favourite)


def value_of_attack(
    fight: Battle, me: Creature, foe: Creature, attack: Attack, distance: i64
) -> float:
    """As if made from this distance."""
    if foe.fate == DYING:
        return (
            FINISHING
            if fight.ground.distance(me, foe) <= attack.reach and attack.hit.damage
            else 0.0
        )
    advantage = advantage_sources.net_advantage(
        advantage_sources.on_attack(fight, me, foe, attack, distance)
    )
    more = 0.0
    adds = me.has_extra_damage or foe.has_extra_damage or len(attack.on_hit) > 0
    immune = adds and foe.defended_types != 0 and is_immune_to_weapon(me, attack, foe)
    if me.has_extra_damage or foe.has_extra_damage:
        for extra in hit_damage.extras_from_statuses(me, foe, attack):
            more += 0.0 if immune and has_the_weapons_type(extra) else mean_damage_of(extra)
    worth = value_of_harm(fight, foe, attack.hit, more, magic_of(me))
    if worth == 0.0 and me.sheet.triggers & ON_OWN_HIT:
        # A smite may get through where the blade does not.
        for number in hit_damage.powers_to_add(fight, me, foe, me.sheet.attacks.index(attack))[:1]:
            worth = value_of_harm(fight, foe, me.sheet.powers[number].effect)
    for rider in attack.on_hit:
        if riders.applies(fight, me, foe, rider, advantage) and not (
            immune and has_the_weapons_type(rider)
        ):
            worth += value_of_harm(fight, foe, rider)
            if rider.status is not None and rider.status.flags & flags.GRAPPLED:
                worth += value_of_grapple(fight, me, foe)
            if rider.bonus_attack >= 0:
                worth += 0.4 * value_of_harm(fight, foe, me.sheet.attacks[rider.bonus_attack].hit)
    if distance <= 1 and foe.flags & (flags.PARALYZED | flags.UNCONSCIOUS):
        worth *= 1.6
    worth *= target_weight(fight, me, foe)
    return worth * d20_chance(attack.to_hit, foe.ac + cover_bonus(fight, foe, me), advantage)


def is_immune_to_weapon(me: Creature, attack: Attack, foe: Creature) -> bool:
    return len(attack.hit.damage) > 0 and not could_hurt(me, attack.hit, foe)


def has_the_weapons_type(extra: Effect) -> bool:
    return len(extra.damage) > 0 and extra.damage[0].takes_hit_type


# inline
def magic_of(me: Creature) -> i64:
    return constants.MAGICAL if me.status_flags & status_flags.MAGIC_WEAPONS else 0


def value_of_grapple(fight: Battle, me: Creature, foe: Creature) -> float:
    """What a grapple is worth by allowing an attack that needs one."""
    best = 0.0
    for attack in me.sheet.attacks:
        opens = attack.against & flags.GRAPPLED != 0 and not foe.flags & attack.against
        if opens and foe.size <= attack.largest:
            best = max(best, value_of_harm(fight, foe, attack.hit))
    return 0.7 * best


# inline
def would_be_woken(foe: Creature, by: i64) -> bool:
    """Whether damage would end what keeps it out of the fight, such as sleep."""
    if foe.flags & flags.HAS_STATUSES and is_out_of_action(foe):
        for active in foe.active_statuses:
            ends = active.status.ended_by & ENDED_BY_DAMAGE != 0
            if active.status.harmful and (ends or active.saves_when_hurt_by(by)):
                return True
    return False


def value_of_harm(
    fight: Battle, foe: Creature, effect: Effect, more: float = 0.0, magic: i64 = 0
) -> float:
    """What the effect is worth against the foe, with the chance of its save counted in.

    `more` is extra damage, and `magic` is MAGICAL if the weapon has been made so.
    """
    if not works_on(effect, foe) or is_warded(foe, effect):
        return 0.0
    health_left = foe.apparent_health()
    if effect.hp_at_most >= 0 and health_left > float(effect.hp_at_most):
        return 0.0
    damage = more
    stops_regeneration = False
    for part in effect.damage:
        stops_regeneration = (
            stops_regeneration or (foe.sheet.regeneration_stopped_by >> part.type) & 1 != 0
        )
        if not (foe.sheet.absorbs >> part.type) & 1:
            damage += (
                part.mean
                * float(after_defences(foe, part.type, effect.made_of | magic, 2, None))
                / 2.0
            )
    if effect.kills or effect.drops or effect.removes:
        damage = max(2.0 * health_left, 5.0)
    # Most of all, damage is worth its share of what the foe would deal in its next rounds.
    share = min(damage / (health_left + 0.5 * damage + 0.01), 1.0)
    worth = 0.3 * min(damage, 2.0 * health_left) + share * (2.5 * foe.sheet.threat + 2.0)
    if will_rise(foe):
        worth = 2.5 * foe.sheet.threat + 2.0 if finishes(effect, foe.sheet) else 0.0
    elif (
        stops_regeneration
        and not foe.flags & flags.REGENERATION_STOPPED
        and foe.hp < foe.effective_max_hp()
    ):
        worth *= 1.0 + min(float(foe.sheet.regeneration) / (damage + 1.0), 1.0)
    if damage < health_left and would_be_woken(foe, fight.turn.who):
        worth *= 0.1
    half = worth / 2.0 if effect.half else 0.0
    if not effect.only_damages and damage < health_left:
        worth += value_of_non_damage(fight, foe, effect)
    if effect.save == constants.NO_ABILITY:
        return worth
    ability = save_ability(effect, foe)
    advantage = advantage_sources.net_advantage(
        advantage_sources.on_effect_save(fight, foe, ability, effect)
    )
    saved = d20_chance(foe.sheet.saves[ability], effect.dc, advantage)
    if ability <= constants.DEX and foe.flags & flags.HELPLESS:
        saved = 0.0
    if foe.sheet.legendary_resistance >= 0 and effect.status is not None:
        saved = 0.5 + 0.5 * saved
    return worth * (1.0 - saved) + half * saved


def value_of_non_damage(fight: Battle, foe: Creature, effect: Effect) -> float:
    """All but the damage."""
    worth = 0.0 if effect.status is None else -value_of_new_status(fight, foe, effect.status)
    for more in effect.also:
        worth += value_of_harm(fight, foe, more)
    if effect.loses and not is_out_of_action(foe):
        worth += foe.sheet.threat
    if effect.badly is not None:
        worth += 0.4 * value_of_harm(fight, foe, effect.badly)
    if effect.saps is not None or (
        effect.corrodes == ARMOUR and foe.armour_corrosion < foe.sheet.armour
    ):
        worth += 0.2 * foe.sheet.threat
    elif effect.corrodes == WEAPON or effect.exhausts:
        worth += 1.0
    return worth
