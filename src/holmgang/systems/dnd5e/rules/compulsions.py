"""Turns that the rules play for a creature: confused, made to flee, lured, or berserk."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.dice import dice
from holmgang.core.ground import square_at, x_of, y_of
from holmgang.systems.dnd5e.model import events, status_flags, steps
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.built_in_statuses import BERSERK_STATUS
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import PRONE
from holmgang.systems.dnd5e.model.multiattack import FIRST_STAGE
from holmgang.systems.dnd5e.model.power import FREE
from holmgang.systems.dnd5e.model.status import ActiveStatus
from holmgang.systems.dnd5e.model.turn import LEFT_FREE, TAKEN_OVER
from holmgang.systems.dnd5e.rules import (
    attacks,
    conditions,
    fleeing,
    movement,
    roll_modifiers,
    saves,
    wielding,
    zones,
)
from holmgang.systems.dnd5e.rules.cover import may_harm


def take_over(fight: Battle, me: Creature) -> None:
    fight.turn.compulsion = TAKEN_OVER
    if me.own_flags & PRONE and movement.can_stand_up(fight, me):
        movement.stand_up(fight, me)
    lure = me.status_with(status_flags.MUST_APPROACH)
    if me.status_flags & (status_flags.CONFUSED | status_flags.BABBLED):
        act_confused(fight, me)
    elif me.status_flags & status_flags.MUST_FLEE:
        run_away(fight, me)
    elif lure is not None:
        follow_lure(fight, me, lure)
    else:
        act_berserk(fight, me)


def follow_lure(fight: Battle, me: Creature, lure: ActiveStatus) -> None:
    """It may save again before it walks into harm."""
    source = fight.creatures[lure.source]
    if fight.zones and lure.status.save_when_hurt and leads_into_harm(fight, me, source):
        saves.repeat_save(fight, me, lure.source, lure.status.index)
    if lure in me.active_statuses:
        fight.note(me, "lured", FREE, "", lure.source)
        walk_up_to(fight, me, source, 1)
    else:
        fight.turn.compulsion = LEFT_FREE


def leads_into_harm(fight: Battle, me: Creature, other: Creature) -> bool:
    if fight.ground.brawl:
        return False
    ahead = [z for z in fight.zones if z.power().effect.damage and zones.threatens(z, me)]
    paces = movement.paces_to_walk(fight, me)
    way = paths.route(fight, me, paths.approach(fight, me, other, 1, paces), paces)
    return any(zone.covers(x_of(square), y_of(square)) for zone in ahead for square in way)


def walk_up_to(fight: Battle, me: Creature, other: Creature, within: i64) -> None:
    if not fight.ground.brawl:
        goal = paths.approach(fight, me, other, within, movement.paces_to_walk(fight, me))
        fight.then(steps.WALK, me.index, 0, goal, 0)


def run_away(fight: Battle, me: Creature) -> None:
    """A short rout stops at the edge of the ground, and in a brawl only costs the turn."""
    fight.note(me, "routed")
    fight.turn.dashes = 1 if me.can_act() and not fight.ground.brawl else 0
    if fleeing.is_routed(fight, me):
        if fleeing.is_running(fight, me):
            fleeing.run(fight, me)
    elif not fight.ground.brawl:
        fight.then(
            steps.WALK,
            me.index,
            0,
            paths.retreat_square(fight, me, movement.paces_to_walk(fight, me)),
            0,
        )


def roll_die(fight: Battle, me: Creature, sides: i64) -> i64:
    if sides == 1:
        return 1
    face = fight.roll(dice(1, sides), "confusion", me.index)
    if fight.listening:
        fight.tell(events.Blundered(me.index, fight.throw))
    return face


def act_confused(fight: Battle, me: Creature) -> None:
    """The d10 of Confusion, or a gibbering mouther's d8."""
    babbled = me.status_flags & status_flags.BABBLED != 0
    face = roll_die(fight, me, 8 if babbled else 10)
    wanders = 5 <= face <= 6 if babbled else face == 1
    if face >= 9:
        fight.turn.compulsion = LEFT_FREE
    elif face >= 7:
        attack_at_random(fight, me)
    elif wanders and not fight.ground.brawl:
        way = roll_die(fight, me, 8) - 1
        way += 1 if way >= 4 else 0
        goal = square_at(me.x + me.speed * (way % 3 - 1), me.y + me.speed * (way // 3 - 1))
        fight.then(steps.WALK, me.index, 0, goal, 0)
    else:
        fight.note(me, "does nothing")


def attack_at_random(fight: Battle, me: Creature) -> None:
    for number in range(me.sheet.own_attacks):
        attack = me.sheet.attacks[number]
        if attack.melee and me.can_act() and wielding.is_wielded(me, attack):
            near = [
                c
                for c in fight.creatures
                if c.is_standing() and attacks.in_range(fight, me, c, attack)
            ]
            if near:
                victim = near[roll_die(fight, me, len(near)) - 1]
                fight.then(steps.STRIKE, me.index, victim.index, number, steps.IN_THE_ACTION)
                return
    fight.note(me, "does nothing")


def nearest_creature(fight: Battle, me: Creature) -> Creature | None:
    """Of those equally near, the first in the file."""
    nearest: Creature | None = None
    for other in fight.creatures:
        if not other.is_standing() or not may_harm(fight, me, other):
            continue
        if nearest is None or fight.ground.distance(me, other) < fight.ground.distance(me, nearest):
            nearest = other
    return nearest


def act_berserk(fight: Battle, me: Creature) -> None:
    fight.then(steps.BERSERK_ATTACK, me.index)
    nearest = nearest_creature(fight, me)
    if nearest is not None:
        walk_up_to(fight, me, nearest, me.sheet.multiattack[FIRST_STAGE].shortest_reach)


def berserk_attack(fight: Battle, me: Creature) -> None:
    """The next attack of a berserk creature's routine."""
    nearest = nearest_creature(fight, me)
    stage = me.sheet.multiattack[fight.turn.stage]
    if nearest is not None and me.can_act():
        for number in stage.listed:
            attack = me.sheet.attacks[number]
            if wielding.is_wielded(me, attack) and attacks.in_range(fight, me, nearest, attack):
                fight.turn.stage = stage.after[number]
                fight.then(steps.BERSERK_ATTACK, me.index)
                fight.then(steps.STRIKE, me.index, nearest.index, number, steps.IN_THE_ACTION)
                return


def go_berserk(fight: Battle, me: Creature) -> None:
    """As a golem's turn starts: the d6 if it is hurt enough, or calm if it is healed."""
    fury = me.status_with(status_flags.BERSERK)
    if fury is not None:
        if me.hp >= me.effective_max_hp():
            conditions.end(fight, me, fury)
    elif me.hp <= me.sheet.berserk_at and roll_modifiers.roll_at_least(
        fight, me, "Berserk", dice(1, 6), 6
    ):
        conditions.begin(fight, me, BERSERK_STATUS, me.index)
