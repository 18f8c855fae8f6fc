"""What happens as turns begin and end: recharge, regeneration, auras and legendary actions."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import Threshold, dice, flat
from holmgang.core.fight import NOBODY, YES
from holmgang.core.fighter import OUT
from holmgang.core.terrain import BRIGHT
from holmgang.systems.dnd5e import (
    aiming,
    codes,
    damage,
    events,
    health,
    knacks,
    paying,
    powers,
    statuses,
    terms,
    zones,
)
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import (
    AVERTED_STATUS,
    BRIGHT_LIGHT,
    IDLENESS,
    RECKLESS_STATUS,
    SOURCE_TURN_START,
    TURN_END,
    TURN_START,
)
from holmgang.systems.dnd5e.light import light_on
from holmgang.systems.dnd5e.senses import sees
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.targets import fits, has_a_target, is_warded, works_on
from holmgang.systems.dnd5e.uses import (
    AT_TURN_END,
    AT_TURN_START,
    EACH_TURN,
    FREE,
    LEGENDARY,
    NEAR_TURN,
)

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
    for other in fight.last_first:
        if other.flags & terms.REACTIVE:
            other.reaction = True
        if other.sheet.answers & NEAR_TURN and other is not creature:
            for number, power in enumerate(other.sheet.powers):
                if power.answers == NEAR_TURN:
                    fight.then(codes.AURA, other.index, who, number)
    if fight.lasting and fight.has_each_turn:
        tick(fight, creature, TURN_START)
        for other in fight.last_first:
            tick(fight, other, SOURCE_TURN_START, who)
    if fight.zones:
        zones.on_turn(fight, creature, AT_TURN_START)
    for active in creature.actives:
        if active.status.waits_for_a_fall:
            active.count = 0 if paying.has_a_victim(fight, creature, active.status.name) else 1
    if sheet.berserk_at and creature.is_standing():
        fight.then(codes.GO_BERSERK, who)
    creature.opportunities = 0
    if sheet.regeneration:
        fight.then(codes.REGENERATE, who)


# inline
def tick(fight: Battle, bearer: Creature, when: i64, source: i64 = NOBODY) -> None:
    for active in reversed(bearer.actives):
        status = active.status
        if (
            status.each_turn is not None
            and status.each_turn_at == when
            and (source == NOBODY or active.source == source)
        ):
            fight.then(codes.EACH_TURN_OF, active.source, bearer.index, status.index)


def each_turn(fight: Battle, source: Creature, bearer: Creature, index: i64) -> None:
    for active in bearer.actives:
        status = active.status
        if active.source == source.index and status.index == index and status.each_turn is not None:
            fight.note(bearer, "exposed", FREE, status.name, source.index)
            if status.until_dealt:
                active.count += damage.deal_damage(
                    fight, source, bearer, status.each_turn, codes.IN_FULL
                )
                if active.count >= status.until_dealt:
                    statuses.end(fight, bearer, active)
            else:
                fight.then(
                    codes.SAVE, source.index, bearer.index, status.each_turn.index, codes.BY_ITSELF
                )
            return


def before_the_end(fight: Battle, creature: Creature) -> None:
    """What comes as a turn ends, before the repeated saves."""
    tick(fight, creature, TURN_END)
    zones.on_turn(fight, creature, AT_TURN_END)
    for inside in fight.creatures:
        gullet = inside.with_knack(knacks.SWALLOWED)
        if gullet is not None and gullet.count:
            if gullet.count >= gullet.status.retch_at:
                fight.then(codes.RETCH, gullet.source, 0, gullet.status.retch_dc)
            gullet.count = 0


def regrow(fight: Battle, creature: Creature) -> None:
    lost = creature.heads_lost
    if lost and creature.is_standing() and not creature.flags & terms.SCORCHED:
        creature.left[creature.sheet.heads] += 2 * lost
        fight.note(creature, "regrows")
        health.heal(
            fight, creature, health.constant(fight, flat(2 * lost * creature.sheet.head_regrowth))
        )
    creature.heads_lost = 0
    creature.unmark(terms.SCORCHED)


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
    lingering = creature.lingers()
    if seared:
        fight.note(creature, "no regeneration")
        if lingering:
            health.die(fight, creature, "dies")
    elif 0 < creature.sheet.regenerates_below < creature.hp:
        return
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
    if not source.is_standing() or not victim.is_present() or is_warded(victim, power.effect):
        return
    if fight.ground.distance(source, victim) > power.range or not works_on(power.effect, victim):
        return
    if power.spares_allies and (source.side == victim.side) == power.harmful:
        return
    if not fits(fight, source, power, victim) or not paying.can_pay(fight, source, power):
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
    if power.counter >= 0:
        source.use_up(power.counter, power.spends)
    source.used[power.tally] += 1
    if power.other_counter >= 0:
        source.use_up(power.other_counter, power.other_spends)
    fight.note(victim, "exposed", FREE, power.name, source.index)
    aiming.send(fight, source, power, victim, 0)


def go_off(fight: Battle, source: Creature, target: i64, number: i64) -> None:
    """A power that needs no decision."""
    power = source.sheet.powers[number]
    needs_victim = power.grapplers_only and not has_a_target(fight, source, power)
    if target != NOBODY and not fits(fight, source, power, fight.creatures[target]):
        return
    if paying.can_pay(fight, source, power) and not needs_victim:
        paying.pay(fight, source, power, FREE)
        powers.release(fight, source, number, target)


def end_turn(fight: Battle, creature: Creature) -> None:
    if fight.intricate:
        if not creature.flags & terms.FOUGHT:
            statuses.end_by(fight, creature, IDLENESS)
        else:
            creature.unmark(terms.FOUGHT)
        if creature.sheet.heads >= 0:
            regrow(fight, creature)
        if fight.zones:
            zones.end_turn(fight, creature)
        for other in fight.creatures:
            other.damage_this_turn = 0
            if other.ended_by & BRIGHT_LIGHT and light_on(fight, other) == BRIGHT:
                statuses.end_by(fight, other, BRIGHT_LIGHT)
    for other in fight.last_first:
        if other is not creature and other.sheet.legendary >= 0 and creature.fate != OUT:
            fight.then(codes.OUT_OF_TURN, other.index, 0, LEGENDARY)
