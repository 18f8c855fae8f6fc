"""The Ready action: naming an act and a trigger, and taking the act as a reaction."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, YES, Option
from holmgang.systems.dnd5e import (
    attacks,
    codes,
    deeds,
    events,
    hands,
    movement,
    paying,
    powers,
    statuses,
)
from holmgang.systems.dnd5e.codes import number_of, verb_of
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import OWN_SPELL
from holmgang.systems.dnd5e.senses import is_hidden_from
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import CHECKS, FLYBY, MERCIFUL
from holmgang.systems.dnd5e.uses import ACTION, POWER_VERBS, REACTION, SPELL


def option_of(creature: Creature, act: i64) -> Option:
    """An act in words."""
    verb = verb_of(act)
    number = number_of(act)
    sheet = creature.sheet
    if verb == codes.ATTACK:
        return Option(act, sheet.attacks[number].verb, sheet.attacks[number].name)
    if verb == codes.SECOND_WEAPON:
        thrown = sheet.attacks[number].thrown
        words = "throw second weapon" if thrown else "second weapon"
        return Option(act, words, sheet.attacks[number].name)
    if verb == codes.FOLLOW_UP:
        return Option(act, codes.VERBS[verb], sheet.attacks[number].name)
    if verb == codes.USE_POWER:
        return Option(act, POWER_VERBS[sheet.powers[number].kind], sheet.powers[number].label)
    if verb == codes.DRAW or verb == codes.STOW or verb == codes.DROP:
        return Option(act, codes.VERBS[verb], sheet.weapons[number].name)
    if verb == codes.HURRY:
        inner = option_of(creature, number)
        return Option(act, f"hasted: {inner.verb}", inner.name)
    if verb == codes.SHOVE:
        return Option(act, "shove away" if number else "shove prone")
    if verb == codes.PULL_BLOWS:
        return Option(act, "strike to kill" if creature.flags & MERCIFUL else codes.VERBS[verb])
    if verb == codes.SEARCH or verb == codes.ESCAPE:
        return Option(act, f"{codes.VERBS[verb]} by {CHECKS[number]}")
    return Option(act, codes.VERBS[verb] + (" as bonus action" if number else ""))


def ready(fight: Battle, creature: Creature) -> None:
    who = creature.index
    act = fight.choose(codes.WHAT_TO_READY, who, 0, 0)
    trigger = fight.choose(codes.WHICH_TRIGGER, who, 0, act)
    watched: i64 = codes.ANY_FOE
    if trigger != codes.SOMETHING_ELSE:
        watched = fight.choose(codes.WHOM_TO_WATCH, who, trigger, act)
    fight.spend(creature, ACTION)
    if fight.listening:
        tell(fight, creature, act, trigger, watched)
    number = number_of(act)
    if verb_of(act) == codes.ATTACK:
        attack = creature.sheet.attacks[number]
        if not hands.is_wielded(creature, attack):
            hands.draw(fight, creature, attack.weapon)
    elif verb_of(act) == codes.USE_POWER and creature.sheet.powers[number].kind == SPELL:
        # The spell is cast now, and held by concentration.
        statuses.concentrate(fight, creature, number)
        paying.pay(fight, creature, creature.sheet.powers[number], ACTION)
        statuses.end_by(fight, creature, OWN_SPELL)
    creature.readied = act
    creature.trigger = trigger
    creature.watched = watched
    fight.waiting += 1


def tell(fight: Battle, creature: Creature, act: i64, trigger: i64, watched: i64) -> None:
    option = option_of(creature, act)
    fight.tell(
        events.Readied(
            creature.index,
            option.verb,
            option.name,
            codes.TRIGGERS[trigger],
            int(watched) if watched >= 0 else "a foe" if watched == codes.ANY_FOE else "an ally",
        )
    )


def is_possible(fight: Battle, creature: Creature, act: i64) -> bool:
    verb = verb_of(act)
    if verb == codes.ATTACK:
        return hands.is_wielded(creature, creature.sheet.attacks[number_of(act)])
    if verb == codes.USE_POWER:
        power = creature.sheet.powers[number_of(act)]
        paid = power.kind == SPELL or paying.can_pay(fight, creature, power)
        return paid and powers.is_worth_offering(fight, creature, power)
    if verb == codes.MOVE:
        return creature.speed > 0
    return deeds.can_do(fight, creature, act)


def triggered(fight: Battle, creature: Creature, by: Creature) -> None:
    act = creature.readied
    who = creature.index
    if not act or not creature.can_react() or not is_possible(fight, creature, act):
        return
    if creature.trigger == codes.SOMETHING_ELSE:
        if fight.choose(codes.HAS_HAPPENED, NOBODY, who, 0) != YES:
            return
    elif is_hidden_from(fight, by, creature):
        return
    if fight.choose(codes.USE_READIED, who, by.index, act) != YES:
        return
    fight.spend(creature, REACTION)
    fight.note(creature, "reacts", REACTION)
    if statuses.holds_a_spell(creature):
        creature.concentration = NOBODY
    statuses.unready(fight, creature)
    fight.then(codes.DEED, who, 0, act, REACTION)


def move_on(fight: Battle, creature: Creature, halves: i64, safely: bool) -> None:
    """The move that a power gives: so many halves of its speed."""
    if creature.can_act() and creature.speed > 0:
        if fight.turn.who == creature.index:
            creature.moved -= halves * creature.speed
            fight.turn.disengaged = fight.turn.disengaged or safely
        else:
            creature.mark(FLYBY if safely else 0)
            creature.moved = (2 - halves) * creature.speed
            movement.move(fight, creature)


def carry_out(fight: Battle, creature: Creature, act: i64, cost: i64) -> None:
    """An act that is paid for: one of the lesser actions, or whatever was readied."""
    verb = verb_of(act)
    number = number_of(act)
    if verb == codes.ATTACK:
        attack = creature.sheet.attacks[number]
        if attack.weapon >= 0:
            hands.release(creature, attack, hands.hand_with(creature, attack.weapon))
        attacks.aim(fight, creature, number, codes.IN_THE_ACTION)
    elif verb == codes.USE_POWER:
        if creature.sheet.powers[number].kind != SPELL:
            paying.pay(fight, creature, creature.sheet.powers[number], REACTION)
        powers.release(fight, creature, number, NOBODY)
    elif verb == codes.MOVE:
        movement.move(fight, creature)
    else:
        deeds.do(fight, creature, act, cost)
