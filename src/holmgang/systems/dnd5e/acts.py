"""The acts that a creature can take on its turn, or ready."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e import (
    burrowing,
    codes,
    deeds,
    fleeing,
    flight,
    further,
    grappling,
    hands,
    knacks,
    movement,
    paying,
    powers,
    terms,
)
from holmgang.systems.dnd5e.codes import act_of
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.routines import BARRED, NO_MORE_ATTACKS
from holmgang.systems.dnd5e.senses import hides_quickly
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.uses import ACTION


def acts(fight: Battle, me: Creature) -> list[int]:
    found: list[int] = []
    if me.can_act():
        found += strikes(fight, me) + actions(fight, me) + handling(fight, me)
    if not fight.ground.brawl and not me.underground and movement.paces_to_walk(fight, me) >= 2:
        found.append(codes.MOVE)
    found += burrowing.acts(fight, me)
    if flight.heights(fight, me):
        found.append(codes.FLY)
    if movement.can_stand_up(fight, me):
        found.append(codes.STAND_UP)
    elif not (me.flags | me.immunities) & terms.PRONE:
        found.append(codes.DROP_PRONE)
    if fleeing.can_flee(fight, me):
        found.append(codes.FLEE)
    if me.concentration != NOBODY:
        found.append(codes.END_CONCENTRATION)
    if fight.lasting and grappling.holds_anyone(fight, me):
        found.append(codes.LET_GO)
    if me.can_act() and fight.turn.stage != NO_MORE_ATTACKS:
        found.append(codes.PULL_BLOWS)
    return [*found, codes.SPEAK, codes.END_TURN]


def strikes(fight: Battle, me: Creature) -> list[int]:
    found: list[int] = []
    stage = me.sheet.stages[fight.turn.stage]
    for number in range(me.sheet.own_attacks):
        attack = me.sheet.attacks[number]
        if stage.after[number] != BARRED and hands.can_wield(fight, me, attack):
            found.append(act_of(codes.ATTACK, number))
        if hands.second_hand(fight, me, attack):
            found.append(act_of(codes.SECOND_WEAPON, number))
    if further.can_follow_up(fight, me):
        found.append(act_of(codes.FOLLOW_UP, fight.turn.follow_up))
    for place, power in enumerate(me.sheet.powers):
        if powers.can_use(fight, me, power) and (
            power.attack >= 0 or powers.is_worth_offering(fight, me, power)
        ):
            found.append(act_of(codes.USE_POWER, place))
    return found + grappling.wrestling(fight, me) + hurried(fight, me)


def hurried(fight: Battle, me: Creature) -> list[int]:
    """What the extra action of haste can be spent on."""
    if not me.knacks & knacks.HASTED or fight.turn.hurried:
        return []
    found: list[int] = [
        act_of(codes.ATTACK, number)
        for number in range(me.sheet.own_attacks)
        if hands.is_wielded(me, me.sheet.attacks[number])
    ]
    found += [codes.DASH, codes.DISENGAGE, codes.HIDE, codes.USE_OBJECT]
    return [act_of(codes.HURRY, act) for act in found if deeds.can_do(fight, me, act)]


def lesser_actions(me: Creature) -> list[int]:
    return [
        codes.DODGE,
        codes.HELP,
        codes.HIDE,
        act_of(codes.SEARCH, terms.PERCEPTION),
        act_of(codes.SEARCH, terms.INVESTIGATION),
        codes.STABILISE,
        codes.FREE_SOMEONE,
        *grappling.ways_out(me),
        codes.IMPROVISE,
    ]


def actions(fight: Battle, me: Creature) -> list[int]:
    found: list[int] = []
    if me.knacks & knacks.NO_ACTIONS:
        return found
    if fight.turn.action:
        found += [codes.DASH, codes.DISENGAGE, codes.READY, *lesser_actions(me)]
    if fight.turn.bonus_action:
        if me.flags & terms.BONUS_DASH:
            found.append(act_of(codes.DASH, 1))
        if me.flags & terms.BONUS_DISENGAGE:
            found.append(act_of(codes.DISENGAGE, 1))
        if hides_quickly(fight, me):
            found.append(act_of(codes.HIDE, 1))
    return [act for act in found if deeds.can_do(fight, me, act)]


def handling(fight: Battle, me: Creature) -> list[int]:
    can_handle = fight.turn.has(hands.handling_cost(fight))
    found: list[int] = [codes.USE_OBJECT] if can_handle else []
    for number in range(i64(len(me.sheet.weapons))):
        if can_handle and hands.free_hands(me) and hands.at_hand(me, number):
            found.append(act_of(codes.DRAW, number))
        if hands.hand_with(me, number):
            if fight.turn.has(hands.stowing_cost(fight)):
                found.append(act_of(codes.STOW, number))
            found.append(act_of(codes.DROP, number))
    return found


def acts_to_ready(fight: Battle, me: Creature) -> list[int]:
    """A readied spell must have a casting time of one action."""
    found: list[int] = []
    for number in range(me.sheet.own_attacks):
        if hands.can_wield(fight, me, me.sheet.attacks[number]):
            found.append(act_of(codes.ATTACK, number))
    for place, power in enumerate(me.sheet.powers):
        if power.cost == ACTION and power.turns == 1 and paying.can_pay(fight, me, power):
            found.append(act_of(codes.USE_POWER, place))
    if not fight.ground.brawl:
        found.append(codes.MOVE)
    return [*found, codes.USE_OBJECT, *lesser_actions(me)]
