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
    Figure,
)


def open_round(fight: Battle) -> None:
    fight.then(TURN_ORDER)
    for figure in reversed(fight.figures):
        figure.fumbled = max(figure.fumbled - 1, i64(0))
        figure.ready = max(figure.ready - 1, i64(0))
        if figure.can_act():
            fight.then(DECLARE, figure.index)


def declare(fight: Battle, figure: Figure, changed: bool) -> None:
    if not figure.is_standing():
        return
    if figure.entrant.prefers and figure.entrant.tactics != "plain" and not changed:
        fight.follow_whim(figure)
    intent = fight.choose(INTENT, figure.index, 0, 0)
    attacks = intent >= ATTACK
    figure.target = fight.choose(TARGET, figure.index, 0, intent) if attacks else i64(NOBODY)
    figure.intent = intent
    if fight.listening:
        weapon = figure.sheet.weapons[intent - ATTACK].name if attacks else None
        verb = INTENTS[min(intent, i64(ATTACK))]
        whom = int(figure.target) if attacks else None
        fight.tell(events.Declared(figure.index, verb, weapon, whom, changed))


def roll_turn_order(fight: Battle) -> None:
    order = fight.order
    if not order:
        sides = sorted({int(figure.side) for figure in fight.figures if figure.is_standing()})
        fight.roll(fight.turn_order.among(len(sides)), "turn order", NOBODY)
        order = [sides[place] for place in fight.turn_order.ranking]
        if fight.listening:
            fight.tell(events.TurnOrderRolled(tuple(sides), fight.throw, tuple(order)))
    fight.order = order if fight.rulings.turn_order_once else []
    acting = [side for side in order if has_anyone_standing(fight, side)]
    for side in reversed(acting):
        fight.then(SIDE_ACTS, 0, 0, side, 0 if side == acting[0] else 1)


def has_anyone_standing(fight: Battle, side: i64) -> bool:
    return any(figure.side == side and figure.is_standing() for figure in fight.figures)


def side_acts(fight: Battle, side: i64, later: bool) -> None:
    for figure in reversed(fight.figures):
        if figure.side == side and figure.is_standing():
            fight.then(ACT, figure.index)
    if later:
        for figure in reversed(fight.figures):
            if figure.side == side and figure.can_act():
                fight.then(RECONSIDER, figure.index)


def reconsider(fight: Battle, figure: Figure) -> None:
    if fight.choose(NEW_INTENT, figure.index, 0, 0) == YES:
        declare(fight, figure, True)


def act(fight: Battle, figure: Figure) -> None:
    if not figure.can_act():
        if fight.listening and figure.is_standing():
            fight.tell(events.RoundLost(figure.index))
        return
    intent = figure.intent
    target = figure.target
    figure.forget_intent()
    if intent >= ATTACK:
        attack(fight, figure, fight.figures[target], intent)
        return
    if fight.listening:
        fight.tell(events.Did(figure.index, INTENTS[intent]))
    if intent == MAKE_READY:
        figure.ready = FOR_NEXT_ROUND
    elif intent == FLEE:
        movement.flee(fight, figure)
    elif intent == RETREAT or intent == ONLY_RUN:
        fight.then(RUN, figure.index, NOBODY, intent)
    elif intent == IMPROVISE and fight.choose(GIVES_FREE_ATTACK, NOBODY, figure.index, 0) == YES:
        give_free_attacks(fight, figure, NOBODY)


def attack(fight: Battle, figure: Figure, target: Figure, intent: i64) -> None:
    if not target.is_standing():
        if fight.listening:
            fight.tell(events.IntentLost(figure.index, target.index, False))
        return
    weapon = figure.sheet.weapons[intent - ATTACK]
    if not weapon.melee and figure.ready == THIS_ROUND:
        fight.then(RUN, figure.index, NOBODY, intent)
    fight.then(STRIKE, figure.index, target.index, intent - ATTACK)
    if weapon.melee and fight.ground.distance(figure, target) > 1:
        fight.then(RUN, figure.index, target.index, intent)
