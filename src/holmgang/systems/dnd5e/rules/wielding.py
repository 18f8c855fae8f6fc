"""What is in each hand: drawing, stowing and dropping weapons, and fighting with two."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.systems.dnd5e.model import status_flags
from holmgang.systems.dnd5e.model.attack import Attack
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.power import ACTION, FREE, INTERACTION
from holmgang.systems.dnd5e.model.sheet import EMPTY, GRIP
from holmgang.systems.dnd5e.model.turn import MAIN_HAND, OFF_HAND

CORRODED_AWAY: Final = 5


# inline
def hand_with(creature: Creature, weapon: i64) -> i64:
    """MAIN_HAND, OFF_HAND, or 0 if neither holds it."""
    if creature.main_hand == weapon:
        return MAIN_HAND
    return OFF_HAND if creature.off_hand == weapon else 0


def put(creature: Creature, hand: i64, weapon: i64) -> None:
    if hand == MAIN_HAND:
        creature.main_hand = weapon
    else:
        creature.off_hand = weapon


# inline
def free_hands(creature: Creature) -> i64:
    free: i64 = 1 if creature.main_hand == EMPTY else 0
    return free + 1 if creature.off_hand == EMPTY else free


def grip(creature: Creature) -> None:
    put(creature, OFF_HAND if creature.off_hand == EMPTY else MAIN_HAND, GRIP)


def release_grip(creature: Creature) -> None:
    if hand_with(creature, GRIP):
        put(creature, hand_with(creature, GRIP), EMPTY)


def available_count(creature: Creature, number: i64) -> i64:
    """How many it could draw or pick up."""
    weapon = creature.sheet.weapons[number]
    return creature.uses_left[weapon.spare] + creature.uses_left[weapon.dropped]


def corrosion_of(creature: Creature, attack: Attack) -> i64:
    if attack.gear_index < 0:
        return 0
    return (creature.weapon_corrosion >> (3 * attack.gear_index)) & 7


# inline
def is_allowed(creature: Creature, attack: Attack) -> bool:
    """Whether its form, its statuses and the state of its gear let it make this attack at all."""
    return not creature.uses_rare_rules or is_able_to_make(creature, attack)


def is_able_to_make(creature: Creature, attack: Attack) -> bool:
    if (
        creature.status_flags & (status_flags.NO_ATTACKS | status_flags.NO_ACTIONS)
        or corrosion_of(creature, attack) >= CORRODED_AWAY
    ):
        return False
    if not attack.has_use_limits:
        return True
    if not (attack.in_forms >> creature.form) & 1:
        return False
    if attack.counter >= 0 and creature.uses_left[attack.counter] == 0:
        return False
    if attack.except_during and creature.has_status(attack.except_during):
        return False
    return not attack.during or creature.has_status(attack.during)


# inline
def is_wielded(creature: Creature, attack: Attack) -> bool:
    if not is_allowed(creature, attack):
        return False
    if attack.weapon < 0:
        return True
    if not hand_with(creature, attack.weapon):
        return False
    return not attack.both_hands or free_hands(creature) == 1


# inline
def can_wield(fight: Battle, creature: Creature, attack: Attack) -> bool:
    """Whether it is in hand, or can be drawn for free as part of the attack."""
    if is_wielded(creature, attack):
        return True
    if not is_allowed(creature, attack):
        return False
    if not fight.turn.interaction or available_count(creature, attack.weapon) == 0:
        return False
    return free_hands(creature) >= (2 if attack.both_hands else 1)


def handling_cost(fight: Battle) -> i64:
    """One object a turn is free, and a second takes the action."""
    return INTERACTION if fight.turn.interaction else ACTION


def stowing_cost(fight: Battle) -> i64:
    return i64(ACTION) if fight.rulings.stowing_is_an_action else handling_cost(fight)


def draw(fight: Battle, creature: Creature, number: i64) -> None:
    weapon = creature.sheet.weapons[number]
    cost = handling_cost(fight)
    fight.spend(creature, cost)
    from_the_ground = creature.uses_left[weapon.dropped] > 0
    creature.uses_left[weapon.dropped if from_the_ground else weapon.spare] -= 1
    put(creature, MAIN_HAND if creature.main_hand == EMPTY else OFF_HAND, number)
    fight.note(creature, "picks up" if from_the_ground else "draws", cost, weapon.name)


def stow(fight: Battle, creature: Creature, number: i64) -> None:
    weapon = creature.sheet.weapons[number]
    cost = stowing_cost(fight)
    fight.spend(creature, cost)
    put(creature, hand_with(creature, number), EMPTY)
    creature.uses_left[weapon.spare] += 1
    fight.note(creature, "stows", cost, weapon.name)


def drop(fight: Battle, creature: Creature, number: i64) -> None:
    weapon = creature.sheet.weapons[number]
    put(creature, hand_with(creature, number), EMPTY)
    creature.uses_left[weapon.dropped] += 1
    fight.note(creature, "drops", FREE, weapon.name)


def drop_weapons(fight: Battle, creature: Creature) -> None:
    """A shield is strapped on, and stays."""
    if creature.main_hand >= 0:
        drop(fight, creature, creature.main_hand)
    if creature.off_hand >= 0:
        drop(fight, creature, creature.off_hand)


def leave_dropped(creature: Creature) -> None:
    for weapon in creature.sheet.weapons:
        creature.uses_left[weapon.dropped] = 0


def recover_weapons(creature: Creature) -> None:
    """Fetch back all that was thrown or dropped, and hold what one began with."""
    sheet = creature.sheet
    leave_dropped(creature)
    for weapon in sheet.weapons:
        creature.uses_left[weapon.spare] = sheet.counters[weapon.spare].full
    creature.main_hand = sheet.main_hand
    creature.off_hand = sheet.off_hand


def second_hand(fight: Battle, creature: Creature, attack: Attack) -> i64:
    """The hand that can make this attack as the second weapon, or 0."""
    if attack.second_hit is not None and fight.turn.bonus_action and is_allowed(creature, attack):
        if fight.turn.hands_used & MAIN_HAND and creature.off_hand == attack.weapon:
            return OFF_HAND
        if fight.turn.hands_used & OFF_HAND and creature.main_hand == attack.weapon:
            return MAIN_HAND
    return 0


def wield(fight: Battle, creature: Creature, attack: Attack) -> None:
    """Take up the weapon for an attack of the Attack action."""
    if not hand_with(creature, attack.weapon):
        draw(fight, creature, attack.weapon)
    hand = hand_with(creature, attack.weapon)
    if attack.second_hit is not None:
        fight.turn.hands_used |= hand
    release_if_thrown(creature, attack, hand)


def release_if_thrown(creature: Creature, attack: Attack, hand: i64) -> None:
    if attack.thrown and hand:
        put(creature, hand, EMPTY)
