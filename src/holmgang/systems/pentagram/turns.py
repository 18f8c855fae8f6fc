"""Rule 10: a turn is a main action and a side action, in either order."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.events import TurnBegan
from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import engagement, events, health, improvising, movement, steps
from holmgang.systems.pentagram.sheet import MELEE
from holmgang.systems.pentagram.state import UNBOUND, Battle, Figure


def begin(fight: Battle, figure: Figure) -> None:
    if not figure.is_standing():
        return
    if fight.listening:
        fight.tell(TurnBegan(figure.index))
    fight.turn.begin(figure.index)
    figure.aware = True
    engagement.take_stock(fight, figure)
    if figure.opening > MELEE and not figure.is_free() and not is_bound_to_attack(fight, figure):
        figure.opening = UNBOUND
    if figure.entrant.prefers and figure.entrant.tactics != "plain":
        fight.follow_whim(figure)
    fight.then(steps.ACT, figure.index)


def end(fight: Battle, figure: Figure) -> None:
    turn = fight.turn
    figure.running = turn.moved and not turn.busy and figure.is_standing() and not figure.prone
    figure.opening = UNBOUND
    turn.begin(NOBODY)


def is_bound_to_attack(fight: Battle, figure: Figure) -> bool:
    """Rule 8: whether it has opened with a shot or a spell, and has a target for one."""
    if figure.opening > MELEE:
        for weapon in figure.weapons:
            if has_target(fight, figure, weapon.number):
                return True
    return False


def may_move(fight: Battle, figure: Figure) -> bool:
    """Whether any kind of move is open to a free fighter, before its main action."""
    return may(fight, figure, steps.FULL_MOVE_AFTER)


def may(fight: Battle, figure: Figure, action: i64) -> bool:
    turn = fight.turn
    if action >= steps.ATTACK:
        return turn.main_action and has_target(fight, figure, action - steps.ATTACK)
    if action == steps.END_TURN:
        return True
    if action == steps.LUCK_DIE:
        return figure.has_luck_to_spare() and (turn.main_action or fight.bad_ground > 0)
    if (action == steps.RECOVER or action == steps.RUN) and is_bound_to_attack(fight, figure):
        return False
    if action == steps.RECOVER:
        return turn.main_action and (figure.is_free() or fight.rulings.recover_while_engaged)
    if action == steps.IMPROVISE:
        return turn.main_action and not turn.refused
    if action == steps.SHOUT:
        return turn.side_action and not turn.hurried
    if action == steps.GET_UP:
        return figure.prone and (turn.main_action or turn.side_action)
    if not figure.can_walk():
        return False
    if action == steps.FLEE:
        return turn.is_untouched()
    if not figure.is_free():
        if action == steps.FULL_MOVE or (action == steps.HALF_MOVE and figure.sheet.movement > 1):
            return turn.is_untouched() and engagement.is_at_bay(fight, figure)
        breaks = action == steps.BREAK_LOOSE and turn.main_action
        return breaks and movement.has_room_to_step(fight, figure)
    if action == steps.ENGAGE:
        return (turn.side_action or turn.moved) and has_foe_to_engage(fight, figure)
    if fight.ground.brawl or action == steps.BREAK_LOOSE:
        return False
    if action == steps.HALF_MOVE:
        return turn.side_action and not turn.hurried and figure.sheet.movement > 1
    if action == steps.FULL_MOVE:
        return turn.side_action and (turn.main_action or turn.hurried)
    return turn.is_untouched()


def has_target(fight: Battle, figure: Figure, number: i64) -> bool:
    weapon = figure.sheet.weapons[number]
    for foe in fight.figures:
        if engagement.can_attack(fight, figure, weapon, foe):
            return True
    return False


def has_foe_to_engage(fight: Battle, figure: Figure) -> bool:
    for foe in fight.figures:
        if engagement.can_engage(fight, figure, foe):
            return True
    return False


def act(fight: Battle, figure: Figure) -> None:
    """One action. The step comes back until the fighter ends its turn."""
    turn = fight.turn
    if not figure.is_standing():
        end(fight, figure)
        return
    action = fight.choose(steps.ACTION, figure.index, 0, 0)
    if action == steps.ENGAGE:
        # It ends the turn, or the two metres would lengthen every charge.
        foe = fight.figures[fight.choose(steps.ENGAGE_WHOM, figure.index, 0, 0)]
        engagement.engage(fight, figure, foe)
        end(fight, figure)
    elif action == steps.END_TURN:
        if fight.listening and turn.main_action and not turn.moved and not turn.busy:
            fight.tell(events.Did(figure.index, "wait"))
        end(fight, figure)
    else:
        fight.then(steps.ACT, figure.index)
        if action == steps.LUCK_DIE:
            figure.luck_dice += 1
        elif action == steps.IMPROVISE:
            improvising.improvise(fight, figure)
        elif action >= steps.ATTACK or action == steps.RECOVER or action == steps.BREAK_LOOSE:
            take_main_action(fight, figure, action)
        elif action == steps.GET_UP or action == steps.SHOUT:
            take_small_action(fight, figure, action)
        else:
            set_off(fight, figure, action)


def take_main_action(fight: Battle, figure: Figure, action: i64) -> None:
    fight.turn.main_action = False
    fight.turn.busy = True
    if action == steps.RECOVER:
        health.recover(fight, figure)
    elif action == steps.BREAK_LOOSE:
        fight.then(steps.PULL_FREE, figure.index)
    else:
        number = action - steps.ATTACK
        target = fight.choose(steps.TARGET, figure.index, 0, number)
        if fight.ground.brawl and figure.is_free() and not figure.sheet.weapons[number].ranged:
            # Rule 12: closing is the side action, though a brawl has no squares to show it.
            fight.turn.side_action = False
        fight.then(steps.STRIKE, figure.index, target, number, steps.ORDINARY)


def take_small_action(fight: Battle, figure: Figure, action: i64) -> None:
    turn = fight.turn
    turn.busy = True
    if turn.side_action:
        turn.side_action = False
    else:
        turn.main_action = False
    if action == steps.GET_UP:
        figure.prone = False
    if fight.listening:
        fight.tell(events.Did(figure.index, steps.ACTIONS[action]))


def set_off(fight: Battle, figure: Figure, action: i64) -> None:
    turn = fight.turn
    if action == steps.FULL_MOVE_AFTER:
        turn.hurried = True
        return
    turn.side_action = False
    if action == steps.FULL_MOVE:
        turn.hurried = True
    elif action != steps.HALF_MOVE:
        turn.main_action = False
    if action == steps.FLEE:
        movement.flee(fight, figure)
    else:
        fight.then(steps.MOVE, figure.index, 0, action)
