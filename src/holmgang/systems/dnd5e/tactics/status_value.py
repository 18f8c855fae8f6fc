"""What something that lasts is worth to whoever has it, in points of damage."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.systems.dnd5e.model import constants, flags, status_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.effect import Effect, Status
from holmgang.systems.dnd5e.model.power import SPELL
from holmgang.systems.dnd5e.model.status import (
    BEING_ATTACKED,
    DAMAGE_BY_SOURCES_SIDE,
    FRIEND_HURT,
    OWN_ATTACK,
    TAKING_DAMAGE,
)
from holmgang.systems.dnd5e.model.tactics_cache import SideEstimate
from holmgang.systems.dnd5e.rules import auras, immunity
from holmgang.systems.dnd5e.rules.damage import after_defences

ENDED_BY_DAMAGE: Final = TAKING_DAMAGE | DAMAGE_BY_SOURCES_SIDE
DISABLING: Final = (
    status_flags.BANISHED
    | status_flags.NO_ACTIONS
    | status_flags.NO_ATTACKS
    | status_flags.MUST_FLEE
    | status_flags.MUST_APPROACH
)


# inline
def estimate_for(fight: Battle, creature: Creature) -> SideEstimate:
    estimate = fight.tactics_cache.side_estimates[creature.side]
    if estimate.question != fight.tactics_cache.question:
        estimate_side(fight, creature.side, estimate)
    return estimate


def estimate_side(fight: Battle, side: i64, estimate: SideEstimate) -> None:
    # Each sum is kept twice, since those that are divided by start a little over nothing.
    ours = theirs = our_damage = their_damage = 0.1
    their_health = our_threat = their_threat = 0.0
    frailest = 1e9
    for other in fight.creatures:
        if other.is_standing():
            health = other.apparent_health()
            threat = other.sheet.threat
            if other.side == side:
                ours += health
                our_damage += threat
                our_threat += threat
                frailest = min(frailest, float(other.hp))
            else:
                theirs += health
                their_health += health
                their_damage += threat
                their_threat += threat
    estimate.question = fight.tactics_cache.question
    estimate.rounds_left = min(max(min(theirs / our_damage, 1.5 * ours / their_damage), 1.0), 3.0)
    estimate.threat_against = their_threat
    estimate.all_but_won = 2.0 * their_health < our_threat and 2.0 * their_threat < frailest


# inline
def rounds_left(fight: Battle, creature: Creature) -> float:
    """Until one side or the other is worn down, at a guess; from 1 to 3."""
    return estimate_for(fight, creature).rounds_left


# inline
def is_all_but_won(fight: Battle, me: Creature) -> bool:
    """The foes should fall to half a round of attacks, and could fell nobody meanwhile."""
    return estimate_for(fight, me).all_but_won


# inline
def is_out_of_action(creature: Creature) -> bool:
    return creature.flags & flags.INCAPACITATED != 0 or creature.status_flags & DISABLING != 0


def value_of_new_status(fight: Battle, creature: Creature, status: Status) -> float:
    """What it would be worth to get: less than nothing if it is bad."""
    if immunity.is_immune(creature, status):
        return 0.0
    if not status.stacks:
        for other in creature.statuses:
            if other.key == status.key:
                return 0.0
    share = net_share(
        creature,
        status,
        status.flags & ~creature.flags,
        status.status_flags & ~creature.status_flags,
    )
    if share < 0.0 and is_out_of_action(creature):
        share *= 0.1
    return value_over_duration(fight, creature, status, share)


def value_of_existing_status(fight: Battle, creature: Creature, status: Status) -> float:
    return value_over_duration(
        fight, creature, status, net_share(creature, status, status.flags, status.status_flags)
    )


def value_over_duration(fight: Battle, creature: Creature, status: Status, share: float) -> float:
    if status.stays_away & creature.sheet.kinds:
        # Nearly as good as its death, since concentration may fail first.
        return -0.5 * creature.apparent_health() - 2.5 * creature.sheet.threat
    rounds = rounds_left(fight, creature)
    if status.rounds:
        rounds = min(rounds, float(status.rounds))
    if status.ended_by & FRIEND_HURT:
        # Its own side would end it with the next hit.
        return 0.0
    brief = OWN_ATTACK | BEING_ATTACKED
    if status.ended_by & brief or status.only_knocks_prone or status.spare_die is not None:
        rounds = 1.0
    elif (
        status.save != constants.NO_ABILITY or status.escape_dc or status.ended_by & ENDED_BY_DAMAGE
    ):
        rounds = min(rounds, 2.0)
    stake = creature.sheet.threat
    if share > 0.0:
        # A benefit is worth little against foes who are no danger.
        stake = min(stake, 1.5 * estimate_for(fight, creature).threat_against)
        if status.ended_by & brief == brief:
            # It spoils one attack and is gone, so to keep putting it up would win nothing.
            stake = min(stake, 1.0)
    return rounds * (share * stake + points_per_round(fight, creature, status))


def gain_from_magic(fight: Battle, creature: Creature) -> float:
    """The share more of its weapon's damage that would get through, against the toughest foe."""
    gain = 0.0
    for attack in creature.sheet.attacks[: min(creature.sheet.own_attacks, i64(1))]:
        for part in attack.hit.damage[:1]:
            for foe in fight.creatures:
                if creature.fights(foe) and foe.sheet.has_defences:
                    made_of = attack.hit.made_of
                    plain = after_defences(foe, part.type, made_of, 2, None)
                    magic = after_defences(foe, part.type, made_of | constants.MAGICAL, 2, None)
                    gain = max(gain, float(magic - plain) / 2.0)
    return gain


# inline
def net_share(creature: Creature, status: Status, given: i64, has: i64) -> float:
    """What the status adds, as a share of what the creature does in a round.

    `given` is the bits of `flags` to count, and `has` those of `status_flags`.
    """
    return benefit_share(creature, status, given, has) - harm_share(creature, status, given, has)


def harm_share(creature: Creature, status: Status, given: i64, has: i64) -> float:
    close = creature.sheet.best_range <= 3
    share = 0.0
    if has & status_flags.CONTROLLED:
        share = 2.0
    elif given & flags.HELPLESS or has & status_flags.SWALLOWED:
        share = 1.3
    elif given & flags.INCAPACITATED or has & DISABLING:
        share = 1.0 if status.harmful else 3.0
    elif (
        given & (flags.BLINDED | flags.RESTRAINED | flags.SLOWED)
        or has & status_flags.ANY_COMPULSION
    ):
        share = 0.6
    elif given & (flags.POISONED | flags.FRIGHTENED | flags.DISADVANTAGE):
        share = 0.35
    elif given & flags.WEAKENED or has & status_flags.ENFEEBLED:
        share = 0.4 if close else 0.0
    elif given & (flags.PRONE | flags.GRAPPLED | flags.ATTACKED_WITH_ADVANTAGE | flags.CHARMED):
        share = 0.2 if given & flags.ATTACKED_WITH_ADVANTAGE else 0.15
    elif has & status_flags.NO_SPEED or given & flags.HALF_SPEED:
        share = 0.1 if close else 0.0
    elif has & status_flags.DISADVANTAGE_AGAINST_SOURCE:
        share = 0.1
    cannot_cast = has & (status_flags.NO_SPELLS | status_flags.SILENCED) != 0
    if cannot_cast and any(power.kind == SPELL for power in creature.sheet.powers):
        share += 0.6
    if status.disadvantage_on_saves:
        share += 0.05
    return share + (1.0 if status.worsens_to is not None else 0.0)


def benefit_share(creature: Creature, status: Status, given: i64, has: i64) -> float:
    # Whoever keeps its distance is struck at less, and has less use for armour.
    exposed = 1.0 if creature.sheet.best_range <= 3 else 0.5
    ac = max(status.ac, status.ac_at_least - creature.ac) if status.ac_at_least else status.ac
    if status.ac_base and not creature.sheet.kinds & constants.ARMOURED:
        ac += max(status.ac_base + creature.sheet.dexterity // 2 - 5 - creature.ac, i64(0))
    guard = 0.07 * float(ac) + 0.1 * float(status.images)
    if given & (flags.ATTACKED_WITH_DISADVANTAGE | flags.INVISIBLE) or has & status_flags.BLURRED:
        guard += 0.3
    if status.resistances is not None:
        weapons = status.resistances.covers(constants.BLUDGEONING, 0)
        guard += 0.45 if weapons else 0.02
    if status.stops_level >= 0 or status.wards_from or has & status_flags.DEATH_WARD:
        guard += 0.05
    share = exposed * guard + 0.01 * float(status.speed)
    if status.attack_dice is not None:
        share += 0.08 * status.attack_dice.mean()
    if status.save_dice is not None:
        share += 0.02 * status.save_dice.mean()
    if status.spare_die is not None:
        share += 0.3
    if given & (flags.INVISIBLE | flags.ADVANTAGE):
        share += 0.3
    if has & status_flags.HASTED:
        share += (
            0.5 if creature.sheet.own_attacks > 0 and creature.sheet.hits_per_round > 0.0 else 0.1
        )
    return share


def mean_damage_of(effect: Effect | None) -> float:
    total = 0.0
    if effect is not None:
        for part in effect.damage:
            total += part.mean
    return total


def points_per_round(fight: Battle, creature: Creature, status: Status) -> float:
    """What it deals or spares in a round, whoever has it."""
    points = (
        mean_damage_of(status.extra_damage) * creature.sheet.hits_per_round
        if status.extra_damage is not None
        else 0.0
    )
    if status.status_flags & status_flags.MAGIC_WEAPONS and creature.sheet.hits_per_round > 0.0:
        points += gain_from_magic(fight, creature) * creature.sheet.threat
    if status.thorns is not None and creature.sheet.best_range <= 3:
        points += 0.6 * mean_damage_of(status.thorns)
    later = status.each_turn
    if later is not None:
        points -= mean_damage_of(later) * (1.0 if later.save == constants.NO_ABILITY else 0.6)
        points += 0.0 if later.temp_hp is None else 0.4 * later.temp_hp.mean()
    shared = status.aura
    if shared is not None:
        for other in fight.creatures:
            if other.is_standing() and auras.reaches(fight, status, creature, other):
                share = net_share(other, shared, shared.flags, shared.status_flags)
                points += (
                    share * other.sheet.threat * (1.0 if other.side == creature.side else -1.0)
                )
    if creature.sheet.needs_statuses and creature.sheet.own_attacks and status.extra_damage is None:
        points += unlocked_by(creature, status)
    return points


def unlocked_by(creature: Creature, status: Status) -> float:
    """What it adds by allowing an attack or a power."""
    sheet = creature.sheet
    with_it = without = points = 0.0
    for attack in sheet.attacks[: sheet.own_attacks]:
        if attack.during == status.name:
            with_it = max(with_it, attack.mean_damage)
        elif not attack.during:
            without = max(without, attack.mean_damage)
    for power in sheet.powers:
        if power.makes_attack and power.during == status.name:
            points = 0.65 * without
    return points + (
        max(with_it - without, 0.0) * creature.sheet.hits_per_round if with_it > 0.0 else 0.0
    )
