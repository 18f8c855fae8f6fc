"""Rule 10: a turn is a main action and a side action, in either order."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.events import TurnBegan
from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import engagement, events, health, improvising, movement, steps
from holmgang.systems.pentagram.sheet import MELEE
from holmgang.systems.pentagram.state import UNBOUND, Battle, Combatant


def begin(fight: Battle, fighter: Combatant) -> None:
    if not fighter.is_standing():
        return
    if fight.listening:
        fight.tell(TurnBegan(fighter.index))
    fight.turn.begin(fighter.index)
    fighter.aware = True
    engagement.update(fight, fighter)
    if fighter.opening > MELEE and not fighter.is_free() and not is_bound_to_attack(fight, fighter):
        fighter.opening = UNBOUND
    if fighter.setup.prefers and fighter.setup.tactics != "plain":
        fight.roll_random_target(fighter)
    fight.then(steps.ACT, fighter.index)


def end(fight: Battle, fighter: Combatant) -> None:
    turn = fight.turn
    fighter.running = (
        turn.moved and not turn.did_more_than_move and fighter.is_standing() and not fighter.prone
    )
    fighter.opening = UNBOUND
    turn.begin(NOBODY)


def is_bound_to_attack(fight: Battle, fighter: Combatant) -> bool:
    """Rule 8: whether it has opened with a shot or a spell, and has a target for one."""
    if fighter.opening > MELEE:
        for weapon in fighter.weapons:
            if has_target(fight, fighter, weapon.number):
                return True
    return False


def may_move(fight: Battle, fighter: Combatant) -> bool:
    """Whether any kind of move is open to a free fighter, before its main action."""
    return may(fight, fighter, steps.FULL_MOVE_AFTER)


def may(fight: Battle, fighter: Combatant, action: i64) -> bool:
    turn = fight.turn
    if action >= steps.ATTACK:
        return turn.main_action and has_target(fight, fighter, action - steps.ATTACK)
    if action == steps.END_TURN:
        return True
    if action == steps.LUCK_DIE:
        return fighter.has_luck_to_spare() and (turn.main_action or fight.bad_ground > 0)
    if (action == steps.RECOVER or action == steps.RUN) and is_bound_to_attack(fight, fighter):
        return False
    if action == steps.RECOVER:
        return turn.main_action and (fighter.is_free() or fight.rulings.recover_while_engaged)
    if action == steps.IMPROVISE:
        return turn.main_action and not turn.refused
    if action == steps.SHOUT:
        return turn.side_action and not turn.with_full_move
    if action == steps.GET_UP:
        return fighter.prone and (turn.main_action or turn.side_action)
    if not fighter.can_walk():
        return False
    if action == steps.FLEE:
        return turn.is_untouched()
    if not fighter.is_free():
        if action == steps.FULL_MOVE or (action == steps.HALF_MOVE and fighter.sheet.movement > 1):
            return turn.is_untouched() and engagement.is_at_bay(fight, fighter)
        breaks = action == steps.BREAK_LOOSE and turn.main_action
        return breaks and movement.has_room_to_step(fight, fighter)
    if action == steps.ENGAGE:
        return (turn.side_action or turn.moved) and has_foe_to_engage(fight, fighter)
    if fight.ground.brawl or action == steps.BREAK_LOOSE:
        return False
    if action == steps.HALF_MOVE:
        return turn.side_action and not turn.with_full_move and fighter.sheet.movement > 1
    if action == steps.FULL_MOVE:
        return turn.side_action and (turn.main_action or turn.with_full_move)
    return turn.is_untouched()


def has_target(fight: Battle, fighter: Combatant, number: i64) -> bool:
    weapon = fighter.sheet.weapons[number]
    if not fighter.may_attack_with(weapon) or (weapon.ranged and not fighter.is_free()):
        return False
    for who in range(fight.spatial_index.start_of_foes(fighter.side), len(fight.everyone)):
        if engagement.can_attack(fight, fighter, weapon, fight.combatants[who]):
            return True
    return False


def has_foe_to_engage(fight: Battle, fighter: Combatant) -> bool:
    for who in range(fight.spatial_index.start_of_foes(fighter.side), len(fight.everyone)):
        if engagement.can_engage(fight, fighter, fight.combatants[who]):
            return True
    return False


def act(fight: Battle, fighter: Combatant) -> None:
    """One action. The step comes back until the fighter ends its turn."""
    turn = fight.turn
    if not fighter.is_standing():
        end(fight, fighter)
        return
    action = fight.choose(steps.ACTION, fighter.index, 0, 0)
    if action == steps.ENGAGE:
        # It ends the turn, or the two metres would lengthen every charge.
        foe = fight.combatants[fight.choose(steps.ENGAGE_WHOM, fighter.index, 0, 0)]
        engagement.engage(fight, fighter, foe)
        end(fight, fighter)
    elif action == steps.END_TURN:
        if fight.listening and turn.main_action and not turn.moved and not turn.did_more_than_move:
            fight.tell(events.Did(fighter.index, "wait"))
        end(fight, fighter)
    else:
        fight.then(steps.ACT, fighter.index)
        if action == steps.LUCK_DIE:
            fighter.luck_dice += 1
        elif action == steps.IMPROVISE:
            improvising.improvise(fight, fighter)
        elif action >= steps.ATTACK or action == steps.RECOVER or action == steps.BREAK_LOOSE:
            take_main_action(fight, fighter, action)
        elif action == steps.GET_UP or action == steps.SHOUT:
            take_small_action(fight, fighter, action)
        else:
            start_move(fight, fighter, action)


def take_main_action(fight: Battle, fighter: Combatant, action: i64) -> None:
    fight.turn.main_action = False
    fight.turn.did_more_than_move = True
    if action == steps.RECOVER:
        health.recover(fight, fighter)
    elif action == steps.BREAK_LOOSE:
        fight.then(steps.PULL_FREE, fighter.index)
    else:
        number = action - steps.ATTACK
        target = fight.choose(steps.TARGET, fighter.index, 0, number)
        if fight.ground.brawl and fighter.is_free() and not fighter.sheet.weapons[number].ranged:
            # Rule 12: closing is the side action, though a brawl has no squares to show it.
            fight.turn.side_action = False
        fight.then(steps.STRIKE, fighter.index, target, number, steps.ORDINARY)


def take_small_action(fight: Battle, fighter: Combatant, action: i64) -> None:
    turn = fight.turn
    turn.did_more_than_move = True
    if turn.side_action:
        turn.side_action = False
    else:
        turn.main_action = False
    if action == steps.GET_UP:
        fighter.prone = False
    if fight.listening:
        fight.tell(events.Did(fighter.index, steps.ACTIONS[action]))


def start_move(fight: Battle, fighter: Combatant, action: i64) -> None:
    turn = fight.turn
    if action == steps.FULL_MOVE_AFTER:
        turn.with_full_move = True
        return
    turn.side_action = False
    if action == steps.FULL_MOVE:
        turn.with_full_move = True
    elif action != steps.HALF_MOVE:
        turn.main_action = False
    if action == steps.FLEE:
        movement.flee(fight, fighter)
    else:
        fight.then(steps.MOVE, fighter.index, 0, action)
