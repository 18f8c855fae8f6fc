"""What happens as turns begin and end: recharge, regeneration, auras and legendary actions."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import Threshold, dice, flat
from holmgang.core.fight import NOBODY, YES
from holmgang.core.fighter import OUT
from holmgang.core.terrain import BRIGHT
from holmgang.systems.dnd5e.model import choices, events, flags, status_flags, steps, trait_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.built_in_statuses import AVERTED_STATUS, RECKLESS_STATUS
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.effect import (
    BRIGHT_LIGHT,
    IDLENESS,
    SOURCE_TURN_START,
    TURN_END,
    TURN_START,
)
from holmgang.systems.dnd5e.model.power import (
    AT_TURN_END,
    AT_TURN_START,
    EACH_TURN,
    FREE,
    LEGENDARY,
    NEAR_TURN,
)
from holmgang.systems.dnd5e.rules import (
    aiming,
    conditions,
    costs,
    damage,
    hit_points,
    spellcasting,
    zones,
)
from holmgang.systems.dnd5e.rules.light import light_on
from holmgang.systems.dnd5e.rules.senses import sees
from holmgang.systems.dnd5e.rules.targets import fits, has_a_target, is_warded, works_on

UNTIL_ITS_TURN: Final = flags.HAS_NOT_ACTED | flags.WAS_SURPRISED | flags.JUST_AFFLICTED


def begin_turn(fight: Battle, creature: Creature) -> None:
    """These go on the agenda last first."""
    who = creature.index
    sheet = creature.sheet
    if creature.flags & UNTIL_ITS_TURN:
        creature.unmark(UNTIL_ITS_TURN)
    if creature.trait_flags & trait_flags.RECKLESS and creature.can_act():
        fight.then(steps.GO_RECKLESS, who)
    for place, counter in enumerate(sheet.counters):
        if counter.each_turn:
            creature.left[place] = counter.full
        elif counter.recharge and creature.left[place] == 0 and creature.is_standing():
            fight.then(steps.RECHARGE, who, 0, place)
    if sheet.answers & EACH_TURN and creature.is_standing():
        for number, power in enumerate(sheet.powers):
            if power.answers == EACH_TURN:
                fight.then(steps.GO_OFF, who, NOBODY, number)
    for other in fight.last_first:
        if other.trait_flags & trait_flags.REACTIVE:
            other.reaction = True
        if other.sheet.answers & NEAR_TURN and other is not creature:
            for number, power in enumerate(other.sheet.powers):
                if power.answers == NEAR_TURN:
                    fight.then(steps.AURA, other.index, who, number)
    if fight.status_count and fight.has_each_turn:
        tick(fight, creature, TURN_START)
        for other in fight.last_first:
            tick(fight, other, SOURCE_TURN_START, who)
    if fight.zones:
        zones.on_turn(fight, creature, AT_TURN_START)
    for active in creature.actives:
        if active.status.waits_for_a_fall:
            active.count = 0 if costs.has_a_victim(fight, creature, active.status.name) else 1
    if sheet.berserk_at and creature.is_standing():
        fight.then(steps.GO_BERSERK, who)
    creature.opportunities = 0
    if sheet.regeneration:
        fight.then(steps.REGENERATE, who)


# inline
def tick(fight: Battle, bearer: Creature, when: i64, source: i64 = NOBODY) -> None:
    for active in reversed(bearer.actives):
        status = active.status
        if (
            status.each_turn is not None
            and status.each_turn_at == when
            and (source == NOBODY or active.source == source)
        ):
            fight.then(steps.EACH_TURN_OF, active.source, bearer.index, status.index)


def each_turn(fight: Battle, source: Creature, bearer: Creature, index: i64) -> None:
    for active in bearer.actives:
        status = active.status
        if active.source == source.index and status.index == index and status.each_turn is not None:
            fight.note(bearer, "exposed", FREE, status.name, source.index)
            if status.until_dealt:
                active.count += damage.deal_damage(
                    fight, source, bearer, status.each_turn, steps.IN_FULL
                )
                if active.count >= status.until_dealt:
                    conditions.end(fight, bearer, active)
            else:
                fight.then(
                    steps.SAVE, source.index, bearer.index, status.each_turn.index, steps.BY_ITSELF
                )
            return


def before_the_end(fight: Battle, creature: Creature) -> None:
    """What comes as a turn ends, before the repeated saves."""
    tick(fight, creature, TURN_END)
    zones.on_turn(fight, creature, AT_TURN_END)
    for inside in fight.creatures:
        gullet = inside.status_with(status_flags.SWALLOWED)
        if gullet is not None and gullet.count:
            if gullet.count >= gullet.status.regurgitate_at:
                fight.then(steps.RETCH, gullet.source, 0, gullet.status.regurgitate_dc)
            gullet.count = 0


def regrow(fight: Battle, creature: Creature) -> None:
    lost = creature.heads_lost
    if lost and creature.is_standing() and not creature.flags & flags.TOOK_FIRE_DAMAGE:
        creature.left[creature.sheet.heads] += 2 * lost
        fight.note(creature, "regrows")
        hit_points.heal(
            fight,
            creature,
            hit_points.constant(fight, flat(2 * lost * creature.sheet.head_regrowth)),
        )
    creature.heads_lost = 0
    creature.unmark(flags.TOOK_FIRE_DAMAGE)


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
    seared = creature.flags & (flags.REGENERATION_STOPPED | flags.NO_HEALING) != 0
    creature.unmark(flags.REGENERATION_STOPPED)
    lingering = creature.lingers()
    if seared:
        fight.note(creature, "no regeneration")
        if lingering:
            hit_points.die(fight, creature, "dies")
    elif 0 < creature.sheet.regenerates_below < creature.hp:
        return
    elif (lingering or creature.hp > 0) and creature.hp < creature.most_hp():
        fight.note(creature, "regenerates")
        hit_points.heal(
            fight, creature, hit_points.constant(fight, dice(0, 0, creature.sheet.regeneration))
        )


def go_reckless(fight: Battle, creature: Creature) -> None:
    if creature.can_act() and fight.choose(choices.BE_RECKLESS, creature.index, 0, 0) == YES:
        fight.note(creature, "reckless")
        conditions.begin(fight, creature, RECKLESS_STATUS, creature.index)


def aura(fight: Battle, source: Creature, victim: Creature, number: i64) -> None:
    power = source.sheet.powers[number]
    if not source.is_standing() or not victim.is_present() or is_warded(victim, power.effect):
        return
    if fight.ground.distance(source, victim) > power.range or not works_on(power.effect, victim):
        return
    if power.foes_only and (source.side == victim.side) == power.harmful:
        return
    if not fits(fight, source, power, victim) or not costs.can_pay(fight, source, power):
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
            and fight.choose(choices.AVERT, victim.index, source.index, number) == YES
        ):
            fight.note(victim, "averts", FREE, "", source.index)
            conditions.begin(fight, victim, AVERTED_STATUS, victim.index, source.index)
            return
    if power.counter >= 0:
        source.use_up(power.counter, power.spends)
    source.used[power.tally] += 1
    if power.also_spends_from >= 0:
        source.use_up(power.also_spends_from, power.also_spends)
    fight.note(victim, "exposed", FREE, power.name, source.index)
    aiming.send(fight, source, power, victim, 0)


def go_off(fight: Battle, source: Creature, target: i64, number: i64) -> None:
    """A power that needs no decision."""
    power = source.sheet.powers[number]
    needs_victim = power.grapplers_only and not has_a_target(fight, source, power)
    if target != NOBODY and not fits(fight, source, power, fight.creatures[target]):
        return
    if costs.can_pay(fight, source, power) and not needs_victim:
        costs.pay(fight, source, power, FREE)
        spellcasting.release(fight, source, number, target)


def end_turn(fight: Battle, creature: Creature) -> None:
    if fight.uses_rare_rules:
        if not creature.flags & flags.FOUGHT:
            conditions.end_by(fight, creature, IDLENESS)
        else:
            creature.unmark(flags.FOUGHT)
        if creature.sheet.heads >= 0:
            regrow(fight, creature)
        if fight.zones:
            zones.end_turn(fight, creature)
        for other in fight.creatures:
            other.damage_this_turn = 0
            if other.ended_by & BRIGHT_LIGHT and light_on(fight, other) == BRIGHT:
                conditions.end_by(fight, other, BRIGHT_LIGHT)
    for other in fight.last_first:
        if other is not creature and other.sheet.legendary_actions >= 0 and creature.fate != OUT:
            fight.then(steps.OUT_OF_TURN, other.index, 0, LEGENDARY)
