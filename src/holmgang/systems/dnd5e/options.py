"""What the rules let a fifth-edition creature choose."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY, Option, fighter_option, yes_or_no
from holmgang.systems.dnd5e import (
    areas,
    attacks,
    codes,
    deeds,
    flight,
    hands,
    movement,
    powers,
    terms,
    upkeep,
)
from holmgang.systems.dnd5e.codes import act_of
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import ACTION, WHEN_DAMAGED
from holmgang.systems.dnd5e.ready import option_of
from holmgang.systems.dnd5e.routines import BARRED
from holmgang.systems.dnd5e.state import Battle


def options(fight: Battle, choice: i64, who: i64, whom: i64, what: i64) -> list[Option]:
    if who == NOBODY:
        return rulings(choice)
    me = fight.creatures[who]
    if choice == codes.WHAT_TO_DO:
        return [option_of(me, act) for act in acts(fight, me)]
    if choice == codes.ATTACK_TARGET:
        attack = me.sheet.attacks[what]
        near = [c for c in fight.creatures if attacks.in_range(fight, me, c, attack)]
        return [*foes_first(me, near), Option(NOBODY, "an object or a place")]
    if choice == codes.SQUARE:
        return paths.square_options(paths.reachable(fight, me, movement.paces_to_walk(fight, me)))
    if choice == codes.POWER_TARGET:
        power = me.sheet.powers[what]
        near = [c for c in fight.creatures if powers.can_target(fight, me, power, c)]
        targets = foes_first(me, near) if power.harmful else [fighter_option(c) for c in near]
        if power.attack >= 0:
            targets.append(Option(codes.A_THING, "an object or a place"))
        return [*targets, Option(NOBODY, "no more" if whom else "nobody")]
    if choice == codes.OPPORTUNITY_ATTACK:
        mover = fight.creatures[whom]
        able = [
            Option(number, attack.verb, attack.name)
            for number, attack in enumerate(me.sheet.attacks[: me.sheet.own_attacks])
            if movement.catches(fight, me, mover, attack, what)
        ]
        return [*able, Option(NOBODY, "no")]
    if choice == codes.REACTION_TO_HIT or choice == codes.REACTION_TO_DAMAGE:
        reactions = [
            option_of(me, act_of(codes.USE_POWER, number))
            for number in reactions_to(fight, choice, me, fight.creatures[whom], what)
        ]
        numbered = [Option(codes.number_of(o.code), o.verb, o.name) for o in reactions]
        return [*numbered, Option(NOBODY, "no")]
    if choice == codes.WHERE_TO_AIM:
        return areas.aim_options(fight, me, me.sheet.powers[what])
    if choice == codes.LEGENDARY_ACTION or choice == codes.LAIR_ACTION:
        taken = [Option(n, "do", me.sheet.powers[n].label) for n in upkeep.to_take(fight, me, what)]
        return [*taken, Option(NOBODY, "no")]
    return seldom(fight, choice, me)


def reactions_to(fight: Battle, choice: i64, me: Creature, foe: Creature, what: i64) -> list[int]:
    if choice == codes.REACTION_TO_DAMAGE:
        return powers.answers(fight, me, foe, WHEN_DAMAGED, "")
    spell = foe.sheet.effects[-1 - what].name if what < 0 else ""
    return powers.answers(fight, me, foe, attacks.hit_by(what >= powers.IN_MELEE), spell)


def seldom(fight: Battle, choice: i64, me: Creature) -> list[Option]:
    if choice == codes.HEIGHT:
        return [Option(height, "to", f"{5 * height} ft") for height in flight.heights(fight, me)]
    if choice == codes.WHAT_TO_READY:
        return [option_of(me, act) for act in acts_to_ready(fight, me)]
    if choice == codes.WHICH_TRIGGER:
        first = 1 if fight.ground.brawl else 0
        return [Option(code, name) for code, name in enumerate(codes.TRIGGERS)][first:]
    if choice == codes.WHOM_TO_WATCH:
        others = [fighter_option(c) for c in fight.creatures if c is not me and c.is_present()]
        return [Option(codes.ANY_FOE, "a foe"), Option(codes.ANY_ALLY, "an ally"), *others]
    if choice == codes.WHOM_TO_HELP:
        return [fighter_option(ally) for ally in deeds.allies(fight, me)]
    if choice == codes.HELP_WITH:
        foes = [
            Option(foe.index, "attack", foe.entrant.name, foe.index)
            for foe in fight.creatures
            if me.fights(foe) and fight.ground.distance(me, foe) <= 1
        ]
        return foes + [Option(-1 - check, name) for check, name in enumerate(terms.CHECKS)]
    if choice == codes.WHOM_TO_STABILISE:
        return [fighter_option(patient) for patient in deeds.patients(fight, me)]
    return yes_or_no()


def rulings(choice: i64) -> list[Option]:
    numbers = [Option(number, "", str(number)) for number in range(1, 31)]
    if choice == codes.WHICH_CHECK:
        named = [Option(check, name) for check, name in enumerate(terms.CHECKS)]
        return [Option(codes.NO_ROLL, "no roll"), Option(codes.IMPOSSIBLE, "impossible"), *named]
    if choice == codes.ARMOUR_OF_THING:
        return [*numbers, Option(attacks.NOTHING_THERE, "nothing there")]
    return numbers if choice == codes.HOW_HARD else yes_or_no()


def foes_first(me: Creature, creatures: list[Creature]) -> list[Option]:
    foes = [fighter_option(creature) for creature in creatures if me.fights(creature)]
    return foes + [fighter_option(creature) for creature in creatures if not me.fights(creature)]


def acts(fight: Battle, me: Creature) -> list[int]:
    found: list[int] = []
    if me.can_act():
        found += strikes(fight, me) + actions(fight, me) + handling(fight, me)
    if not fight.ground.brawl and movement.paces_to_walk(fight, me) >= 2:
        found.append(codes.MOVE)
    if flight.heights(fight, me):
        found.append(codes.FLY)
    if movement.can_stand_up(fight, me):
        found.append(codes.STAND_UP)
    elif not (me.flags | me.sheet.condition_immunities) & terms.PRONE:
        found.append(codes.DROP_PRONE)
    if movement.can_flee(fight, me):
        found.append(codes.FLEE)
    if me.concentration != NOBODY:
        found.append(codes.END_CONCENTRATION)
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
    if attacks.can_follow_up(fight, me):
        found.append(act_of(codes.FOLLOW_UP, fight.turn.follow_up))
    for place, power in enumerate(me.sheet.powers):
        aimable = power.attack >= 0 or powers.is_worth_offering(fight, me, power)
        if aimable and powers.can_use(fight, me, power):
            found.append(act_of(codes.USE_POWER, place))
    return found


def lesser_actions() -> list[int]:
    return [
        codes.DODGE,
        codes.HELP,
        codes.HIDE,
        act_of(codes.SEARCH, terms.PERCEPTION),
        act_of(codes.SEARCH, terms.INVESTIGATION),
        codes.STABILISE,
        act_of(codes.ESCAPE, terms.ATHLETICS),
        act_of(codes.ESCAPE, terms.ACROBATICS),
        codes.IMPROVISE,
    ]


def actions(fight: Battle, me: Creature) -> list[int]:
    found: list[int] = []
    if fight.turn.action:
        found += [codes.DASH, codes.DISENGAGE, codes.READY, *lesser_actions()]
    if fight.turn.bonus_action:
        if me.flags & terms.BONUS_DASH:
            found.append(act_of(codes.DASH, 1))
        if me.flags & terms.BONUS_DISENGAGE:
            found.append(act_of(codes.DISENGAGE, 1))
        if me.flags & terms.BONUS_HIDE:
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
        if power.cost == ACTION and power.turns == 1 and powers.can_pay(fight, me, power):
            found.append(act_of(codes.USE_POWER, place))
    if not fight.ground.brawl:
        found.append(codes.MOVE)
    return [*found, codes.USE_OBJECT, *lesser_actions()]
