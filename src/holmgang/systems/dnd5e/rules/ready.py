"""The Ready action: naming an act and a trigger, and taking the act as a reaction."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, YES, Option
from holmgang.systems.dnd5e.model import actions, choices, events, messages, steps
from holmgang.systems.dnd5e.model.actions import number_of, verb_of
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import CHECKS
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import SUBDUES
from holmgang.systems.dnd5e.model.power import ACTION, POWER_VERBS, REACTION, SPELL
from holmgang.systems.dnd5e.model.status import OWN_SPELL
from holmgang.systems.dnd5e.rules import (
    concentration,
    conditions,
    costs,
    spellcasting,
    standard_actions,
    wielding,
)
from holmgang.systems.dnd5e.rules.senses import is_hidden_from


def option_of(creature: Creature, act: i64) -> Option:
    """An act in words."""
    verb = verb_of(act)
    number = number_of(act)
    sheet = creature.sheet
    if verb == actions.ATTACK:
        return Option(act, sheet.attacks[number].verb, sheet.attacks[number].name)
    if verb == actions.SECOND_WEAPON:
        thrown = sheet.attacks[number].thrown
        words = "throw second weapon" if thrown else "second weapon"
        return Option(act, words, sheet.attacks[number].name)
    if verb == actions.BONUS_ATTACK:
        return Option(act, actions.VERBS[verb], sheet.attacks[number].name)
    if verb == actions.USE_POWER:
        return Option(act, POWER_VERBS[sheet.powers[number].kind], sheet.powers[number].label)
    if verb == actions.DRAW or verb == actions.STOW or verb == actions.DROP:
        return Option(act, actions.VERBS[verb], sheet.weapons[number].name)
    if verb == actions.HASTE_ACTION:
        inner = option_of(creature, number)
        return Option(act, messages.hasted(inner.verb), inner.name)
    if verb == actions.SHOVE:
        return Option(act, "shove away" if number else "shove prone")
    if verb == actions.TOGGLE_SUBDUE:
        return Option(act, "strike to kill" if creature.flags & SUBDUES else actions.VERBS[verb])
    if verb == actions.SEARCH or verb == actions.ESCAPE:
        return Option(act, messages.by_check(actions.VERBS[verb], CHECKS[number]))
    if number:
        return Option(act, messages.as_bonus_action(actions.VERBS[verb]))
    return Option(act, actions.VERBS[verb])


def ready(fight: Battle, creature: Creature) -> None:
    who = creature.index
    act = fight.choose(choices.WHAT_TO_READY, who, 0, 0)
    trigger = fight.choose(choices.WHICH_TRIGGER, who, 0, act)
    watched: i64 = choices.ANY_FOE
    if trigger != choices.SOMETHING_ELSE:
        watched = fight.choose(choices.WHOM_TO_WATCH, who, trigger, act)
    fight.spend(creature, ACTION)
    if fight.listening:
        tell(fight, creature, act, trigger, watched)
    number = number_of(act)
    if verb_of(act) == actions.ATTACK:
        attack = creature.sheet.attacks[number]
        if not wielding.is_wielded(creature, attack):
            wielding.draw(fight, creature, attack.weapon)
    elif verb_of(act) == actions.USE_POWER and creature.sheet.powers[number].kind == SPELL:
        # The spell is cast now, and held by concentration.
        concentration.concentrate(fight, creature, number)
        costs.pay(fight, creature, creature.sheet.powers[number], ACTION)
        conditions.end_by(fight, creature, OWN_SPELL)
    creature.readied = act
    creature.trigger = trigger
    creature.watched = watched
    fight.readied_count += 1


def tell(fight: Battle, creature: Creature, act: i64, trigger: i64, watched: i64) -> None:
    option = option_of(creature, act)
    fight.tell(
        events.Readied(
            creature.index,
            option.verb,
            option.name,
            choices.TRIGGERS[trigger],
            int(watched) if watched >= 0 else "a foe" if watched == choices.ANY_FOE else "an ally",
        )
    )


def is_possible(fight: Battle, creature: Creature, act: i64) -> bool:
    verb = verb_of(act)
    if verb == actions.ATTACK:
        return wielding.is_wielded(creature, creature.sheet.attacks[number_of(act)])
    if verb == actions.USE_POWER:
        power = creature.sheet.powers[number_of(act)]
        paid = power.kind == SPELL or costs.can_pay(fight, creature, power)
        return paid and spellcasting.has_any_use(fight, creature, power)
    if verb == actions.MOVE:
        return creature.speed > 0
    return standard_actions.can_do(fight, creature, act)


def take_readied_action(fight: Battle, creature: Creature, by: Creature) -> None:
    act = creature.readied
    who = creature.index
    if not act or not creature.can_react() or not is_possible(fight, creature, act):
        return
    if creature.trigger == choices.SOMETHING_ELSE:
        if fight.choose(choices.HAS_HAPPENED, NOBODY, who, 0) != YES:
            return
    elif is_hidden_from(fight, by, creature):
        return
    if fight.choose(choices.USE_READIED, who, by.index, act) != YES:
        return
    fight.spend(creature, REACTION)
    fight.note(creature, "reacts", REACTION)
    if conditions.has_readied_spell(creature):
        creature.concentration = NOBODY
    conditions.unready(fight, creature)
    fight.then(steps.CARRY_OUT_ACT, who, 0, act, REACTION)
