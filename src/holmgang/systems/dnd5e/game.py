"""Fifth edition as the core sees it: each step leads to its rule, each choice to the tactics."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.core.agenda import Step
from holmgang.core.fight import EVERYONE, NO, NOBODY, YES, Option, Setting
from holmgang.core.fighter import Fighter
from holmgang.core.ledger import Ledger
from holmgang.systems.dnd5e import (
    aftermath,
    aiming,
    attacks,
    auras,
    blinking,
    blows,
    burrowing,
    burrowing_tactics,
    checks,
    codes,
    compulsions,
    covering,
    dying,
    fleeing,
    flight,
    further,
    grappling,
    hazards,
    judgement,
    landing,
    legendary,
    movement,
    opening,
    options,
    powers,
    reactions,
    ready,
    rests,
    summoning,
    teleporting,
    tending,
    torches,
    turns,
    upkeep,
    zones,
)
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.damage import could_hurt
from holmgang.systems.dnd5e.plain import Plain
from holmgang.systems.dnd5e.sheet import Rulings
from holmgang.systems.dnd5e.smart import Smart
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import BLOOD_FRENZY, PETRIFIED


class Game(Battle):
    def __init__(self, setting: Setting, rulings: Rulings, creatures: list[Creature]) -> None:
        super().__init__(setting, rulings, creatures)
        self.tactics: Final = vec[Plain](
            [Smart(c.sheet.powers) if c.entrant.tactics == "smart" else Plain() for c in creatures]
        )

    def begin(self) -> None:
        opening.begin(self)

    def open_round(self) -> None:
        self.lair_due = self.eventful and self.has_lair
        self.then(codes.TURN)

    def rest(self, long: bool) -> None:
        for creature in self.last_first:
            self.then(codes.REST, creature.index, 0, 1 if long else 0)

    def aftermath(self) -> None:
        if self.has_players:
            aftermath.begin(self)

    def withdraw(self, fighter: Fighter) -> None:
        fleeing.withdraw(self, self.creatures[fighter.index])

    def tend(self, before_rest: bool) -> None:
        self.aimed.clear()
        self.then(codes.TEND, 0, 0, 1 if before_rest else 0)

    def reset(self) -> None:
        super().reset()
        if self.has_auras:
            auras.settle(self)

    def state(self, ledger: Ledger) -> None:
        super().state(ledger)
        self.notes.step += 1
        if self.has_auras:
            auras.settle(self)

    def perform(self, step: i64, who: i64, whom: i64, what: i64, detail: i64) -> None:
        self.notes.step += 1
        if step == codes.ACT:
            turns.act(self, self.creatures[who])
        elif step == codes.TURN:
            turns.next_turn(self)
        elif step == codes.STRIKE:
            attacks.strike(self, self.creatures[who], self.creatures[whom], what, detail)
        elif step == codes.AFFECT:
            source = self.creatures[who]
            landing.affect(self, source, self.creatures[whom], source.sheet.effects[what], detail)
        else:
            self.perform_less_usual(step, self.creatures[who], whom, what, detail)
        if self.has_auras:
            auras.settle(self)

    def perform_less_usual(
        self, step: i64, creature: Creature, whom: i64, what: i64, detail: i64
    ) -> None:
        if step <= codes.LINE_UP or codes.SNEAK <= step <= codes.ROLL_HIT_POINTS:
            self.perform_opening(step, creature, what, detail)
        elif step >= codes.BLOW:
            self.perform_rare(step, creature, whom, what, detail)
        elif step >= codes.AIM_AREA:
            self.perform_special(step, creature, whom, what, detail)
        else:
            self.perform_other(step, creature, self.creatures[whom], what, detail)

    def perform_opening(self, step: i64, creature: Creature, what: i64, detail: i64) -> None:
        if step == codes.INITIATIVE:
            opening.roll_initiative(self, creature)
        elif step == codes.SORT:
            opening.sort(self)
        elif step == codes.BREAK_TIE:
            opening.break_tie(self, what, detail)
        elif step == codes.LINE_UP:
            opening.line_up(self)
        elif step == codes.SNEAK:
            opening.lie_in_wait(self, creature, what != 0)
        elif step == codes.SURPRISE:
            opening.surprise(self)
        else:
            opening.roll_hit_points(self, creature)

    def perform_special(self, step: i64, me: Creature, whom: i64, what: i64, more: i64) -> None:
        if step == codes.AIM_AREA:
            aiming.aim_area(self, me, what)
        elif step == codes.SPREAD:
            aiming.spread(self, me, what, more)
        elif step == codes.RECHARGE:
            upkeep.recharge(self, me, what)
        elif step == codes.REGENERATE:
            upkeep.regenerate(self, me)
        elif step == codes.AURA:
            upkeep.aura(self, me, self.creatures[whom], what)
        elif step == codes.GO_OFF:
            upkeep.go_off(self, me, whom, what)
        elif step == codes.GO_RECKLESS:
            upkeep.go_reckless(self, me)
        elif step == codes.OUT_OF_TURN:
            legendary.out_of_turn(self, me, what)
        elif step == codes.CLING:
            checks.cling(self, me, what, more != 0)
        elif step == codes.MOVE_ON:
            ready.move_on(self, me, what, more != 0)
        elif not self.agenda.holds(codes.SETTLE):
            self.someone_left()

    def perform_rare(self, step: i64, me: Creature, whom: i64, what: i64, more: i64) -> None:
        if step == codes.BLOW:
            blows.deal(self, me, self.creatures[whom], what, more)
        elif step == codes.EXTRA_ATTACK:
            further.extra_attack(self, me, whom, what)
        elif step == codes.RELEASE:
            if not more and me.can_act():
                powers.release(self, me, what, whom)
        elif step == codes.COUNTER:
            reactions.answer_casting(self, me, self.creatures[whom], what)
        elif step == codes.TELEPORT:
            teleporting.teleport(self, me, what)
        elif step == codes.SUMMON:
            summoning.summon(self, me, what)
        elif step == codes.ZONE_STRIKES:
            zones.strike(self, me, self.creatures[whom], what)
        elif step == codes.RETCH:
            checks.retch(self, me, what)
        elif step == codes.SPLIT:
            summoning.split(self, me)
        elif step == codes.GO_BERSERK:
            compulsions.go_berserk(self, me)
        elif step == codes.DIG:
            burrowing.dig(self, me, what, more != 0)
        elif step == codes.WRESTLE:
            grappling.wrestle(self, me, self.creatures[whom], what)
        elif step == codes.HARM:
            hazards.harm(self, me, what, more)
        elif step == codes.RUN_OFF:
            fleeing.run_off(self, me)
        elif step == codes.MAKE_LIGHT:
            torches.make_light(self, me)
        elif step == codes.AFTERMATH:
            aftermath.go_on(self)
        elif step == codes.TEND:
            tending.tend(self, what)
        elif step == codes.EACH_TURN_OF:
            upkeep.each_turn(self, me, self.creatures[whom], what)
        else:
            compulsions.go_on(self, me)

    def perform_other(self, step: i64, me: Creature, other: Creature, what: i64, more: i64) -> None:
        if step == codes.SAVE:
            if self.stalemate.quiet_rounds and could_hurt(me, me.sheet.effects[what], other):
                self.stalemate.stir()
            landing.offer_save(self, me, other, me.sheet.effects[what], more)
        elif step == codes.WALK:
            movement.walk(self, me, what, more != 0)
        elif step == codes.OPPORTUNITY:
            movement.opportunity(self, me, other, what)
        elif step == codes.AIM:
            aiming.aim(self, me, what, more)
        elif step == codes.DEATH_SAVE:
            dying.death_save(self, me)
        elif step == codes.KEEP_CONCENTRATION:
            checks.keep_concentration(self, me, what)
        elif step == codes.SHAKE_OFF:
            checks.shake_off(self, me, what, more)
        elif step == codes.CLOSE_TURN:
            turns.close_turn(self, me)
        elif step == codes.ANSWER_HIT:
            reactions.answer_hit(self, me, other, what, more)
        elif step == codes.ANSWER_DAMAGE:
            reactions.answer_damage(self, me, other)
        elif step == codes.TRIGGERED:
            ready.triggered(self, me, other)
        elif step == codes.GO_ON_CASTING:
            powers.go_on_casting(self, me)
        elif step == codes.LEAVE:
            fleeing.leave(self, me)
        elif step == codes.STRIKE_A_THING:
            attacks.strike_a_thing(self, me, what, more)
        elif step == codes.LAND:
            reactions.answer_spell(self, me, other, what, more)
        elif step == codes.SPELL_DONE:
            powers.done(self, me, me.sheet.powers[what])
        elif step == codes.SOAR:
            flight.soar(self, me, what)
        elif step == codes.FALL:
            flight.fall(self, me)
        elif step == codes.DEED:
            ready.carry_out(self, me, what, more)
        else:
            assert step == codes.REST
            rests.rest(self, me, what != 0)

    def concerns(self, step: Step) -> i64:
        if self.intricate:
            return EVERYONE
        if self.lasting and any(creature.flags & PETRIFIED != 0 for creature in self.creatures):
            # Whether someone gets up when the stone lets go depends on its hit points.
            return EVERYONE
        if step.kind == codes.AFFECT:
            return step.whom
        if step.kind == codes.STRIKE:
            attacker = self.creatures[step.who]
            swarming = attacker.sheet.attacks[step.what].hurt_hit is not None
            return EVERYONE if swarming or attacker.flags & BLOOD_FRENZY else NOBODY
        return EVERYONE

    def choice_name(self, choice: i64) -> str:
        return codes.CHOICES[choice]

    def options(self, choice: i64, who: i64, whom: i64, what: i64) -> list[Option]:
        return options.options(self, choice, who, whom, what)

    # inline
    def advise(self, choice: i64, who: i64, whom: i64, what: i64) -> i64:
        self.notes.question += 1
        if who < 0:
            return usual_ruling(choice)
        if choice == codes.WHAT_TO_DO:
            return self.tactics[who].act(self, self.creatures[who])
        if choice == codes.ATTACK_TARGET:
            return self.tactics[who].target(self, self.creatures[who], what)
        return self.advise_on_the_rest(choice, who, whom, what)

    def advise_on_the_rest(self, choice: i64, who: i64, whom: i64, what: i64) -> i64:
        me = self.creatures[who]
        tactics = self.tactics[who]
        if choice == codes.SQUARE:
            return tactics.square(self, me)
        if choice == codes.POWER_TARGET:
            return tactics.power_target(self, me, what)
        if choice == codes.OPPORTUNITY_ATTACK:
            return tactics.opportunity_attack(self, me, self.creatures[whom], what)
        if choice in (codes.REACTION_TO_HIT, codes.REACTION_TO_DAMAGE, codes.COUNTERSPELL):
            return tactics.reaction(self, choice, me, self.creatures[whom], what)
        if choice == codes.WHERE_TO_AIM:
            covering.size_up(self, me, me.sheet.powers[what])
            return covering.best_aim(self, me, me.sheet.powers[what])
        if choice == codes.LEGENDARY_ACTION or choice == codes.LAIR_ACTION:
            return tactics.out_of_turn(self, me, what)
        if choice == codes.ADD_TO_HIT or choice == codes.SWAY_ROLL:
            return tactics.addition(self, choice, me, self.creatures[whom], what)
        if choice == codes.WHICH_ATTACK:
            return judgement.best_extra_attack(self, me, whom, what)
        if choice == codes.WHERE_TO_APPEAR:
            return blinking.best_square(self, me, me.sheet.powers[what])
        if choice == codes.WHERE_TO_BURROW or choice == codes.WHERE_TO_COME_UP:
            up = choice == codes.WHERE_TO_COME_UP
            return burrowing_tactics.square(self, me, up, isinstance(tactics, Smart))
        if choice == codes.HOW_MUCH:
            patient = self.creatures[whom]
            return min(i64(me.left[what]), max(patient.most_hp() - patient.hp, i64(1)))
        if choice == codes.WHOM_TO_FREE:
            near = grappling.to_free(self, me)
            return ([c for c in near if c.side == me.side] + near)[0].index
        if choice in (codes.RESIST, codes.BE_RECKLESS, codes.AVERT, codes.USE_DIE, codes.PROTECT):
            return YES if tactics.agrees(self, choice, me, whom, what) else NO
        if choice == codes.HEIGHT:
            return tactics.height(self, me)
        if choice == codes.WHAT_TO_READY:
            return tactics.what_to_ready(self, me)
        if choice == codes.USE_READIED and codes.verb_of(what) == codes.ATTACK:
            # The foe may have fallen to someone else's reaction.
            return NO if tactics.target(self, me, codes.number_of(what)) == NOBODY else YES
        if choice == codes.TEND_WITH:
            smart = isinstance(tactics, Smart)
            return tending.best_remedy(self, me, whom != 0) if smart else i64(NOBODY)
        if choice == codes.WHOM_TO_TEND:
            return tending.neediest(self, me, me.sheet.powers[what]).index
        if choice == codes.SPEND_HIT_DIE:
            return YES if 4 * me.hp <= 3 * me.most_hp() else NO
        # Of the rest, the first option is the natural one.
        return self.options(choice, who, whom, what)[0].code


def usual_ruling(choice: i64) -> i64:
    if choice == codes.WHICH_CHECK:
        return codes.NO_ROLL
    if choice == codes.HOW_HARD or choice == codes.ARMOUR_OF_THING:
        return 15
    return NO
