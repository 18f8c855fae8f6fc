"""A round: intents are declared, turn order is rolled, and the sides act."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, YES
from holmgang.systems.system16 import events, movement
from holmgang.systems.system16.attacks import give_free_attacks
from holmgang.systems.system16.state import (
    ACT,
    ATTACK,
    DECLARE,
    FLEE,
    FOR_NEXT_ROUND,
    GIVES_FREE_ATTACK,
    IMPROVISE,
    INTENT,
    INTENTS,
    MAKE_READY,
    NEW_INTENT,
    ONLY_RUN,
    RECONSIDER,
    RETREAT,
    RUN,
    SIDE_ACTS,
    STRIKE,
    TARGET,
    THIS_ROUND,
    TURN_ORDER,
    Battle,
    Combatant,
)


def open_round(fight: Battle) -> None:
    fight.then(TURN_ORDER)
    for fighter in reversed(fight.combatants):
        fighter.fumbled = max(fighter.fumbled - 1, i64(0))
        fighter.ready = max(fighter.ready - 1, i64(0))
        if fighter.can_act():
            fight.then(DECLARE, fighter.index)


def declare(fight: Battle, fighter: Combatant, changed: bool) -> None:
    if not fighter.is_standing():
        return
    if fighter.setup.prefers and fighter.setup.tactics != "plain" and not changed:
        fight.roll_random_target(fighter)
    intent = fight.choose(INTENT, fighter.index, 0, 0)
    attacks = intent >= ATTACK
    fighter.target = fight.choose(TARGET, fighter.index, 0, intent) if attacks else i64(NOBODY)
    fighter.intent = intent
    if fighter.index < fight.weighed_for:
        fight.forget_weighing()
    if fight.listening:
        weapon = fighter.sheet.weapons[intent - ATTACK].name if attacks else None
        verb = INTENTS[min(intent, i64(ATTACK))]
        whom = int(fighter.target) if attacks else None
        fight.tell(events.Declared(fighter.index, verb, weapon, whom, changed))


def has_intent(fight: Battle, fighter: Combatant) -> bool:
    """Whether it has declared and is yet to act, which all can see, whatever it has declared."""
    agenda = fight.agenda
    if not fighter.can_act():
        return False
    for place in range(agenda.depth, 0, -1):
        step = agenda.steps[place]
        if step.kind == DECLARE and step.who == fighter.index:
            return False
        is_its_own = step.kind == ACT and step.who == fighter.index
        is_its_sides = step.kind == SIDE_ACTS and step.what == fighter.side
        if is_its_own or is_its_sides or step.kind == TURN_ORDER:
            return True
    return False


def roll_turn_order(fight: Battle) -> None:
    order = fight.order
    if not order:
        sides = sorted({int(fighter.side) for fighter in fight.combatants if fighter.is_standing()})
        fight.roll(fight.turn_order.among(len(sides)), "turn order", NOBODY)
        order = [sides[place] for place in fight.turn_order.ranking]
        if fight.listening:
            fight.tell(events.TurnOrderRolled(tuple(sides), fight.throw, tuple(order)))
    fight.order = order if fight.rulings.turn_order_once else []
    acting = [side for side in order if has_anyone_standing(fight, side)]
    for side in reversed(acting):
        fight.then(SIDE_ACTS, 0, 0, side, 0 if side == acting[0] else 1)


def has_anyone_standing(fight: Battle, side: i64) -> bool:
    return any(fighter.side == side and fighter.is_standing() for fighter in fight.combatants)


def side_acts(fight: Battle, side: i64, later: bool) -> None:
    for fighter in reversed(fight.combatants):
        if fighter.side == side and fighter.is_standing():
            fight.then(ACT, fighter.index)
    if later:
        for fighter in reversed(fight.combatants):
            if fighter.side == side and fighter.can_act():
                fight.then(RECONSIDER, fighter.index)


def reconsider(fight: Battle, fighter: Combatant) -> None:
    if fight.choose(NEW_INTENT, fighter.index, 0, 0) == YES:
        declare(fight, fighter, True)


def act(fight: Battle, fighter: Combatant) -> None:
    if not fighter.can_act():
        if fight.listening and fighter.is_standing():
            fight.tell(events.RoundLost(fighter.index))
        return
    intent = fighter.intent
    target = fighter.target
    fighter.forget_intent()
    if intent >= ATTACK:
        attack(fight, fighter, fight.combatants[target], intent)
        return
    if fight.listening:
        fight.tell(events.Did(fighter.index, INTENTS[intent]))
    if intent == MAKE_READY:
        fighter.ready = FOR_NEXT_ROUND
    elif intent == FLEE:
        movement.flee(fight, fighter)
    elif intent == RETREAT or intent == ONLY_RUN:
        fight.then(RUN, fighter.index, NOBODY, intent)
    elif intent == IMPROVISE and fight.choose(GIVES_FREE_ATTACK, NOBODY, fighter.index, 0) == YES:
        give_free_attacks(fight, fighter, NOBODY)


def attack(fight: Battle, fighter: Combatant, target: Combatant, intent: i64) -> None:
    if not target.is_standing():
        if fight.listening:
            fight.tell(events.IntentLost(fighter.index, target.index, False))
        return
    weapon = fighter.sheet.weapons[intent - ATTACK]
    if not weapon.melee and fighter.ready == THIS_ROUND:
        fight.then(RUN, fighter.index, NOBODY, intent)
    fight.then(STRIKE, fighter.index, target.index, intent - ATTACK)
    if weapon.melee and fight.ground.distance(fighter, target) > 1:
        fight.then(RUN, fighter.index, target.index, intent)
