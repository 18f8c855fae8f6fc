"""How statuses begin and end, and concentration with them."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import OUT, STANDING
from holmgang.systems.dnd5e import events, hands, senses
from holmgang.systems.dnd5e.codes import FALL, USE_POWER, number_of, verb_of
from holmgang.systems.dnd5e.creature import Active, Creature
from holmgang.systems.dnd5e.effects import DODGE_STATUS, FREE, HELP_STATUS, SPELL, Status
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import (
    ANY_CONDITION,
    DODGING,
    GRAPPLED,
    INCAPACITATED,
    PETRIFIED,
    POISONED,
    PRONE,
    UNCONSCIOUS,
    conditions_in,
)


def is_immune(creature: Creature, status: Status) -> bool:
    """A paralysing poison does nothing at all to someone who cannot be poisoned."""
    immunities = creature.sheet.condition_immunities
    if creature.flags & PETRIFIED:
        immunities |= POISONED
    conditions = status.flags & ANY_CONDITION
    if conditions & (POISONED | GRAPPLED) & immunities:
        return True
    return conditions != 0 and conditions & ~immunities == 0


def begin(fight: Battle, creature: Creature, status: Status, source: i64, about: i64 = 0) -> None:
    if is_immune(creature, status):
        fight.note(creature, "unaffected", FREE, status.name)
        return
    if status.concentration and fight.creatures[source].concentration == NOBODY:
        return
    if status.only_knocks_prone and creature.marks & PRONE:
        return
    tell(fight, creature, status, True)
    if status.only_knocks_prone:
        # Only standing up ends it, so it needs no clock.
        creature.mark(PRONE)
        fall_if_aloft(fight, creature)
        return
    clock = creature.index if status.on_targets_turn or source == NOBODY else source
    turns = status.rounds
    if turns and status.at_end_of_turn and clock == fight.turn.who:
        # The turn in progress is not "the next".
        turns += 1
    for active in creature.actives:
        if active.status is status and active.source == source and active.about == about:
            active.turns = turns
            return
    creature.actives.append(Active(status, source, clock, turns, about))
    fight.lasting += 1
    creature.refresh()
    follow_through(fight, creature)


def impose(fight: Battle, creature: Creature, status: Status, source: i64, rounds: i64) -> None:
    """By the game master's word. The rounds end as the turn in progress comes round again."""
    tell(fight, creature, status, True)
    if status.flags == PRONE and not rounds:
        creature.marks |= PRONE
    else:
        own_clock = fight.turn.who == NOBODY or status is DODGE_STATUS
        clock = creature.index if own_clock else fight.turn.who
        creature.actives.append(Active(status, source, clock, rounds, 0))
        fight.lasting += 1
    creature.refresh()
    follow_through(fight, creature)


def tell(fight: Battle, creature: Creature, status: Status, began: bool) -> None:
    if fight.listening and status.immunity_to:
        fight.note(creature, "immune" if began else "no longer immune", FREE, status.immunity_to)
    elif fight.listening and (status.index >= 0 or status.flags & ANY_CONDITION):
        conditions = conditions_in(creature.flags_from(status))
        built_in = status.index < 0
        fight.tell(events.StatusChanged(creature.index, status.name, built_in, conditions, began))


def follow_through(fight: Battle, creature: Creature) -> None:
    """What comes of a creature's new state: lost concentration, lost grips, a fall."""
    if creature.height:
        fall_if_aloft(fight, creature)
    if creature.flags & UNCONSCIOUS:
        creature.mark(PRONE)
        hands.let_go(fight, creature)
        senses.reveal(fight, creature)
    if creature.flags & INCAPACITATED or not creature.is_standing():
        end_concentration(fight, creature)
        lapse(fight, creature)
    if fight.lasting:
        if not creature.flags & DODGING:
            for active in list(creature.actives):
                if active.status is DODGE_STATUS:
                    end(fight, creature, active)
        loosen_grips(fight)


def fall_if_aloft(fight: Battle, creature: Creature) -> None:
    """A flier falls when it is knocked prone or cannot move, unless it hovers."""
    grounded = creature.flags & PRONE != 0 or creature.speed == 0
    if not creature.is_present():
        creature.height = 0
    elif creature.height and grounded and not creature.sheet.hovers:
        fight.then(FALL, creature.index)


def loosen_grips(fight: Battle) -> None:
    for held in fight.creatures:
        if held.flags & GRAPPLED:
            for active in list(held.actives):
                if active.status.flags & GRAPPLED and active.source != NOBODY:
                    holder = fight.creatures[active.source]
                    too_far = fight.ground.distance(holder, held) > active.status.reach
                    if too_far or not holder.is_standing() or holder.flags & INCAPACITATED:
                        end(fight, held, active)


def end(fight: Battle, creature: Creature, active: Active) -> None:
    if active not in creature.actives:
        return
    creature.actives.remove(active)
    fight.lasting -= 1
    if active.status.flags & PRONE:
        creature.marks |= PRONE & ~creature.sheet.condition_immunities
    creature.refresh()
    if creature.is_present():
        tell(fight, creature, active.status, False)
        if active.status.leaves is not None:
            begin(fight, creature, active.status.leaves, active.source)
        freed = active.status.flags & ~creature.flags & PETRIFIED
        if freed and creature.fate == OUT and creature.hp > 0:
            creature.fate = STANDING
            creature.refresh()
            fight.note(creature, "wakes")
    if active.status.concentration:
        stop_if_idle(fight, fight.creatures[active.source])


def end_all(fight: Battle, creature: Creature) -> None:
    for active in list(creature.actives):
        end(fight, creature, active)


def end_by(fight: Battle, creature: Creature, cause: i64) -> None:
    """End whatever this cause ends, such as invisibility by an attack."""
    if creature.actives:
        for active in list(creature.actives):
            if active.status.ended_by & cause:
                end(fight, creature, active)


def use_up_help(fight: Battle, creature: Creature, about: i64) -> None:
    if creature.actives:
        for active in list(creature.actives):
            if active.status is HELP_STATUS and active.about == about:
                end(fight, creature, active)


def count_down(fight: Battle, clock: Creature, end_of_turn: bool) -> None:
    for creature in fight.creatures:
        if creature.actives:
            for active in list(creature.actives):
                due = active.clock == clock.index and active.status.at_end_of_turn == end_of_turn
                if due and active.turns:
                    active.turns -= 1
                    if active.turns == 0:
                        end(fight, creature, active)


def concentrate(fight: Battle, caster: Creature, power: i64) -> None:
    end_concentration(fight, caster)
    caster.concentration = power


def holds_a_spell(caster: Creature) -> bool:
    if verb_of(caster.readied) != USE_POWER:
        return False
    return caster.sheet.powers[number_of(caster.readied)].kind == SPELL


def end_concentration(fight: Battle, caster: Creature) -> None:
    if caster.concentration == NOBODY:
        return
    fight.note(caster, "concentration ends", FREE, caster.sheet.powers[caster.concentration].name)
    caster.concentration = NOBODY
    caster.casting = 0
    if holds_a_spell(caster):
        unready(fight, caster)
    for creature in fight.creatures:
        if creature.actives:
            for active in list(creature.actives):
                if active.status.concentration and active.source == caster.index:
                    end(fight, creature, active)


def stop_if_idle(fight: Battle, caster: Creature) -> None:
    """There is nothing to concentrate on once a spell is on nobody."""
    for creature in fight.creatures:
        for active in creature.actives:
            if active.status.concentration and active.source == caster.index:
                return
    if not caster.casting and not holds_a_spell(caster):
        caster.concentration = NOBODY


def unready(fight: Battle, creature: Creature) -> None:
    if creature.readied:
        fight.waiting -= 1
    creature.readied = creature.trigger = creature.watched = 0


def lapse(fight: Battle, creature: Creature) -> None:
    """A readied action is given up, and a spell held for it is lost."""
    if creature.readied:
        fight.note(creature, "readied lapses")
        if holds_a_spell(creature):
            end_concentration(fight, creature)
        unready(fight, creature)
