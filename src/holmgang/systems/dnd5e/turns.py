"""A turn: how it begins, the acts in it, and how it ends."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.events import TurnBegan
from holmgang.core.fight import NOBODY, YES
from holmgang.core.fighter import DYING, OUT, REMOVED
from holmgang.core.ground import square_of
from holmgang.systems.dnd5e import (
    attacks,
    burrowing,
    codes,
    compulsions,
    control,
    endings,
    fleeing,
    flight,
    further,
    grappling,
    hands,
    knacks,
    legendary,
    movement,
    powers,
    ready,
    statuses,
    summoning,
    triggers,
    upkeep,
    zones,
)
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import (
    COMPELLED,
    FLEEING,
    MERCIFUL,
    NO_ABILITY,
    PRONE,
    SURPRISED,
    WAS_SURPRISED,
)
from holmgang.systems.dnd5e.turn import TAKEN_OVER, TO_BE_COMPELLED
from holmgang.systems.dnd5e.uses import ACTION, BONUS_ACTION, FREE, INTERACTION


def next_turn(fight: Battle) -> None:
    """The places of the dead still come round, since statuses end by their turns."""
    while fight.place < len(fight.order) or fight.lair_due:
        if fight.lair_due and legendary.is_time_for_lair(fight):
            fight.lair_due = False
            fight.then(codes.TURN)
            legendary.open_lair(fight)
            return
        who: i64 = fight.order[fight.place]
        creature = fight.creatures[who]
        fight.place += 1
        if creature.casting and creature.fate == REMOVED:
            summoning.draw_near(fight, creature)
        if fight.zones:
            zones.count_down(fight, creature)
        if creature.is_present():
            begin_turn(fight, creature)
            return
        if fight.lasting:
            if fight.intricate:
                fight.then(codes.TURN)
            endings.count_down(fight, creature, False)
            endings.count_down(fight, creature, True)
            if fight.intricate:
                return
    fight.place = 0
    if fight.rulings.ends_with_the_round:
        fight.end_if_decided()


# inline
def begin_turn(fight: Battle, creature: Creature) -> None:
    who = creature.index
    if fight.listening and (creature.fate != OUT or creature.sheet.lingers):
        fight.tell(TurnBegan(who))
    if creature.entrant.prefers:
        fight.follow_whim(creature)
    fight.turn.who = who
    creature.reaction = True
    if fight.rulings.reaction_each_turn:
        for other in fight.creatures:
            other.reaction = True
    if fight.waiting:
        statuses.lapse(fight, creature)
    # First, so that a fall or the like that an ending brings comes before it.
    fight.then(codes.ACT, who)
    if fight.lasting:
        endings.count_down(fight, creature, False)
    if creature.fate == DYING:
        fight.then(codes.DEATH_SAVE, who)
    elif creature.casting:
        fight.then(codes.GO_ON_CASTING, who)
    if fight.eventful:
        fight.turn.set_out_from = i64(0) if fight.ground.brawl else square_of(creature)
        upkeep.begin_turn(fight, creature)
    if creature.flags & FLEEING:
        fight.then(codes.LEAVE, who)


# inline
def can_do_anything(creature: Creature) -> bool:
    """Someone who is only incapacitated can still move."""
    if creature.can_act():
        return True
    return creature.is_standing() and creature.speed > 0 and not creature.flags & SURPRISED


def act(fight: Battle, creature: Creature) -> None:
    if fight.intricate:
        if fight.turn.compulsion == TAKEN_OVER:
            end_turn(fight, creature)
            return
        if creature.knacks & knacks.CONTROLLED and control.is_captive(fight.creatures, creature):
            fight.note(creature, "is captive")
            end_turn(fight, creature)
            return
        due = creature.flags & COMPELLED != 0 and fight.turn.compulsion == TO_BE_COMPELLED
        if due and fight.turn.action and can_do_anything(creature):
            fight.then(codes.ACT, creature.index)
            compulsions.take_over(fight, creature)
            return
    if not can_do_anything(creature):
        if creature.is_standing() and fight.turn.action:
            fight.note(creature, "loses turn" if creature.flags & SURPRISED else "cannot act")
        end_turn(fight, creature)
        return
    chosen = fight.choose(codes.WHAT_TO_DO, creature.index, 0, 0)
    verb = codes.verb_of(chosen)
    if verb == codes.END_TURN:
        end_turn(fight, creature)
        return
    fight.then(codes.ACT, creature.index)
    fight.turn.just_moved = verb == codes.MOVE
    if verb == codes.ATTACK:
        attacks.attack_action(fight, creature, codes.number_of(chosen))
    else:
        other_act(fight, creature, chosen)


def other_act(fight: Battle, creature: Creature, chosen: i64) -> None:
    verb = codes.verb_of(chosen)
    number = codes.number_of(chosen)
    if verb == codes.MOVE:
        movement.move(fight, creature)
    elif verb == codes.USE_POWER:
        powers.use(fight, creature, number)
    elif verb == codes.SECOND_WEAPON:
        further.second_weapon(fight, creature, number)
    elif verb == codes.STAND_UP:
        movement.stand_up(fight, creature)
    elif verb == codes.DROP_PRONE:
        creature.mark(PRONE)
        fight.note(creature, "drops prone")
        statuses.fall_if_aloft(fight, creature)
    elif verb == codes.READY:
        ready.ready(fight, creature)
    elif verb == codes.DRAW:
        hands.draw(fight, creature, number)
    elif verb == codes.STOW:
        hands.stow(fight, creature, number)
    elif verb == codes.DROP:
        hands.drop(fight, creature, number)
    elif verb == codes.SPEAK:
        fight.note(creature, "speaks")
    elif verb == codes.FLEE:
        fleeing.flee(fight, creature)
    elif verb == codes.FOLLOW_UP:
        further.follow_up(fight, creature, number)
    elif verb == codes.FLY:
        flight.fly(fight, creature)
    elif verb == codes.BURROW or verb == codes.COME_UP:
        burrowing.set_out(fight, creature, verb == codes.COME_UP)
    elif verb == codes.GRAPPLE or verb == codes.SHOVE:
        grappling.begin(fight, creature, chosen)
    elif verb == codes.LET_GO:
        grappling.let_go(fight, creature)
    elif verb == codes.HURRY:
        fight.turn.hurried = True
        fight.note(creature, "hurries")
        fight.then(codes.DEED, creature.index, 0, number, FREE)
    elif verb == codes.PULL_BLOWS:
        creature.marks ^= MERCIFUL
        creature.refresh()
        fight.note(creature, "subdues" if creature.marks & MERCIFUL else "strikes to kill")
    elif verb == codes.END_CONCENTRATION:
        statuses.end_concentration(fight, creature)
    else:
        cost = cost_of(fight, creature, verb, number)
        fight.spend(creature, cost)
        fight.then(codes.DEED, creature.index, 0, chosen, cost)


def cost_of(fight: Battle, creature: Creature, verb: i64, number: i64) -> i64:
    if verb == codes.DASH or verb == codes.DISENGAGE or verb == codes.HIDE:
        return BONUS_ACTION if number else ACTION
    if verb != codes.USE_OBJECT or not fight.turn.interaction:
        return ACTION
    if fight.turn.action and fight.choose(codes.TAKES_THE_ACTION, NOBODY, creature.index, 0) == YES:
        return ACTION
    return INTERACTION


# inline
def end_turn(fight: Battle, creature: Creature) -> None:
    if not fight.lasting and not fight.waiting and not fight.zones:
        close_turn(fight, creature)
        return
    fight.then(codes.CLOSE_TURN, creature.index)
    for active in reversed(creature.actives):
        if active.status.save_ends != NO_ABILITY and active.status.saves_each_turn:
            fight.then(codes.SHAKE_OFF, creature.index, 0, active.source, active.status.index)
    if fight.intricate:
        upkeep.before_the_end(fight, creature)


# inline
def close_turn(fight: Battle, creature: Creature) -> None:
    fight.then(codes.TURN)
    if fight.lasting:
        endings.count_down(fight, creature, True)
    if creature.flags & SURPRISED:
        creature.unmark(SURPRISED)
        if fight.eventful:
            creature.mark(WAS_SURPRISED)
    creature.moved = 0
    fight.turn.reset()
    if fight.eventful:
        fight.turn.reset_extras()
        upkeep.end_turn(fight, creature)
    if fight.waiting and creature.is_standing():
        triggers.happens(fight, codes.ENDS_TURN, creature)
        for watcher in fight.last_first:
            if (
                watcher.readied
                and watcher.trigger == codes.SOMETHING_ELSE
                and watcher is not creature
            ):
                fight.then(codes.TRIGGERED, watcher.index, creature.index)
