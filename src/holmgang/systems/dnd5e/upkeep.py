"""What happens as turns begin and end: recharge, regeneration, auras and legendary actions."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import Threshold, dice
from holmgang.core.fight import NOBODY, YES
from holmgang.core.fighter import OUT
from holmgang.systems.dnd5e import codes, events, health, landing, powers, statuses, terms
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import (
    AVERTED_STATUS,
    EACH_TURN,
    FREE,
    LAIR,
    LEGENDARY,
    NEAR_TURN,
    RECKLESS_STATUS,
    Power,
)
from holmgang.systems.dnd5e.senses import sees
from holmgang.systems.dnd5e.state import Battle

UNTIL_ITS_TURN: Final = terms.UNREADY | terms.WAS_SURPRISED | terms.JUST_AFFLICTED


def begin_turn(fight: Battle, creature: Creature) -> None:
    """These go on the agenda last first."""
    who = creature.index
    sheet = creature.sheet
    if creature.flags & UNTIL_ITS_TURN:
        creature.unmark(UNTIL_ITS_TURN)
    if creature.flags & terms.RECKLESS and creature.can_act():
        fight.then(codes.GO_RECKLESS, who)
    for place, counter in enumerate(sheet.counters):
        if counter.each_turn:
            creature.left[place] = counter.full
        elif counter.recharge and creature.left[place] == 0 and creature.is_standing():
            fight.then(codes.RECHARGE, who, 0, place)
    if sheet.answers & EACH_TURN and creature.is_standing():
        for number, power in enumerate(sheet.powers):
            if power.answers == EACH_TURN:
                fight.then(codes.GO_OFF, who, NOBODY, number)
    for other in reversed(fight.creatures):
        if other.flags & terms.REACTIVE:
            other.reaction = True
        if other.sheet.answers & NEAR_TURN and other is not creature:
            for number, power in enumerate(other.sheet.powers):
                if power.answers == NEAR_TURN:
                    fight.then(codes.AURA, other.index, who, number)
    for active in reversed(creature.actives):
        harm = active.status.each_turn
        if harm is not None:
            fight.then(codes.SAVE, active.source, who, harm.index, codes.BY_ITSELF)
    if sheet.regeneration:
        fight.then(codes.REGENERATE, who)


def recharge(fight: Battle, creature: Creature, place: i64) -> None:
    counter = creature.sheet.counters[place]
    success = fight.roll(Threshold(dice(1, 6), counter.recharge), "recharge", creature.index) == 1
    if success:
        creature.left[place] = counter.full
    if fight.listening:
        fight.tell(
            events.Recharged(creature.index, counter.name, fight.throw, counter.recharge, success)
        )


def regenerate(fight: Battle, creature: Creature) -> None:
    """Something that dies only if it starts a turn at 0 and cannot regenerate does so here."""
    seared = creature.flags & (terms.SEARED | terms.NO_HEALING) != 0
    creature.unmark(terms.SEARED)
    lingering = creature.fate == OUT and creature.hp == 0 and creature.sheet.lingers
    if seared:
        fight.note(creature, "no regeneration")
        if lingering:
            health.die(fight, creature, "dies")
    elif (lingering or creature.hp > 0) and creature.hp < creature.most_hp():
        fight.note(creature, "regenerates")
        health.heal(
            fight, creature, health.constant(fight, dice(0, 0, creature.sheet.regeneration))
        )


def go_reckless(fight: Battle, creature: Creature) -> None:
    if creature.can_act() and fight.choose(codes.BE_RECKLESS, creature.index, 0, 0) == YES:
        fight.note(creature, "reckless")
        statuses.begin(fight, creature, RECKLESS_STATUS, creature.index)


def aura(fight: Battle, source: Creature, victim: Creature, number: i64) -> None:
    power = source.sheet.powers[number]
    if (
        not source.is_standing()
        or not victim.is_present()
        or landing.is_warded(victim, power.effect)
    ):
        return
    if fight.ground.distance(source, victim) > power.range or not landing.works_on(
        power.effect, victim
    ):
        return
    if power.spares_allies and source.side == victim.side:
        return
    if power.needs_hearing and victim.flags & terms.DEAFENED:
        return
    if power.gaze:
        if (
            not source.can_act()
            or not sees(fight, source, victim)
            or not sees(fight, victim, source)
        ):
            return
        if (
            victim.can_act()
            and fight.choose(codes.AVERT, victim.index, source.index, number) == YES
        ):
            fight.note(victim, "averts", FREE, "", source.index)
            statuses.begin(fight, victim, AVERTED_STATUS, victim.index, source.index)
            return
    fight.note(victim, "exposed", FREE, power.name, source.index)
    powers.send(fight, source, power, victim, 0)


def go_off(fight: Battle, source: Creature, target: i64, number: i64) -> None:
    """A power that needs no decision."""
    power = source.sheet.powers[number]
    if powers.can_pay(fight, source, power):
        powers.pay(fight, source, power, FREE)
        powers.release(fight, source, number, target)


def can_take(fight: Battle, creature: Creature, power: Power, cost: i64) -> bool:
    if power.cost != cost or not creature.can_act() or not powers.can_pay(fight, creature, power):
        return False
    if cost == LEGENDARY and i64(creature.left[creature.sheet.legendary]) < power.price:
        return False
    return powers.is_worth_offering(fight, creature, power)


def to_take(fight: Battle, creature: Creature, cost: i64) -> list[int]:
    """Its legendary actions, or its lair's, that it could take now."""
    return [
        n for n, power in enumerate(creature.sheet.powers) if can_take(fight, creature, power, cost)
    ]


def end_turn(fight: Battle, creature: Creature) -> None:
    for other in reversed(fight.creatures):
        if other is not creature and other.sheet.legendary >= 0 and creature.fate != OUT:
            fight.then(codes.OUT_OF_TURN, other.index, 0, LEGENDARY)


def is_time_for_lair(fight: Battle) -> bool:
    """It acts on 20, and loses ties."""
    order = fight.order
    return fight.place == len(order) or fight.creatures[order[fight.place]].initiative < 20


def open_lair(fight: Battle) -> None:
    for creature in reversed(fight.creatures):
        if creature.sheet.has_lair:
            fight.then(codes.OUT_OF_TURN, creature.index, 0, LAIR)


def out_of_turn(fight: Battle, creature: Creature, cost: i64) -> None:
    if not to_take(fight, creature, cost):
        return
    choice: i64 = codes.LEGENDARY_ACTION if cost == LEGENDARY else codes.LAIR_ACTION
    number = fight.choose(choice, creature.index, 0, cost)
    if number != NOBODY:
        power = creature.sheet.powers[number]
        if cost == LEGENDARY:
            creature.left[creature.sheet.legendary] -= power.price
        powers.pay(fight, creature, power, cost)
        powers.release(fight, creature, number, NOBODY)
