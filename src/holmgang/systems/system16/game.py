"""System-16 as the core sees it: each step leads to its rule, and each choice to the tactics."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.agenda import Step, unknown_step
from holmgang.core.dice_sources import DiceSource
from holmgang.core.fight import EVERYONE, NO, NOBODY, YES, Option, Setting
from holmgang.systems.system16 import (
    attacks,
    guessing,
    legal_choices,
    movement,
    rounds,
    sensible_answers,
    state,
    steering,
)
from holmgang.systems.system16.casual import Casual
from holmgang.systems.system16.sheet import Rulings
from holmgang.systems.system16.state import Battle, Combatant
from holmgang.systems.system16.tactics import Plain, Smart


class Game(Battle):
    def __init__(self, setting: Setting, rulings: Rulings, combatants: list[Combatant]) -> None:
        super().__init__(setting, rulings, combatants)
        smart = Smart()
        by_name = {"plain": Plain(), "casual": Casual()}
        self.tactics = [by_name.get(fighter.setup.tactics, smart) for fighter in combatants]

    def begin(self) -> None:
        for fighter in reversed(self.combatants):
            fighter.rested = False
            # Someone who comes from an earlier fight has rolled already.
            if fighter.full_life == 0:
                self.then(state.ROLL_HEALTH, fighter.index, 0, 1)
                self.then(state.ROLL_HEALTH, fighter.index, 0, 0)

    def open_round(self) -> None:
        self.forget_weighing()
        rounds.open_round(self)

    def rest(self, long: bool) -> None:
        for fighter in reversed(self.combatants):
            self.then(state.REST, fighter.index, 0, 1 if long else 0)

    def perform(self, step: i64, who: i64, whom: i64, what: i64, detail: i64) -> None:
        fighter = self.combatants[who]
        if step != state.DECLARE and step != state.RECONSIDER:
            self.forget_weighing()
        if step == state.DECLARE:
            rounds.declare(self, fighter, False)
        elif step == state.TURN_ORDER:
            rounds.roll_turn_order(self)
        elif step == state.SIDE_ACTS:
            rounds.side_acts(self, what, detail != 0)
        elif step == state.RECONSIDER:
            rounds.reconsider(self, fighter)
        elif step == state.ACT:
            rounds.act(self, fighter)
        elif step == state.STRIKE:
            attacks.strike(self, fighter, self.combatants[whom], what, detail)
        elif step == state.DAMAGE:
            attacks.damage(self, fighter, self.combatants[whom], what, detail)
        elif step == state.RUN:
            movement.run(self, fighter, whom, what)
        elif step == state.ARRIVE:
            movement.arrive(self, fighter, what)
        elif step == state.FREE_ATTACK:
            attacks.free_attack(self, fighter, self.combatants[whom])
        elif step == state.BREAK_AWAY:
            movement.break_away(self, fighter, self.combatants[whom])
        elif step == state.PURSUIT:
            movement.pursuit(self, fighter)
        elif step == state.ROLL_HEALTH:
            attacks.roll_health(self, fighter, what != 0)
        elif step == state.REST:
            attacks.rest(self, fighter, what != 0)
        else:
            raise unknown_step(step)

    def concerns(self, step: Step) -> i64:
        if step.kind == state.DAMAGE:
            return step.whom
        return NOBODY if step.kind == state.STRIKE or step.kind == state.TURN_ORDER else EVERYONE

    def choice_name(self, choice: i64) -> str:
        return state.CHOICES[choice]

    def options(self, choice: i64, who: i64, whom: i64, what: i64) -> list[Option]:
        return legal_choices.options(self, choice, who, what)

    def allowed_by_steering(
        self, choice: i64, who: i64, whom: i64, what: i64, advice: i64, answers: list[int]
    ) -> list[int]:
        me = self.combatants[who]
        return [a for a in answers if steering.corrected(self, me, choice, whom, what, a) == a]

    def sensible_answers(
        self, choice: i64, who: i64, whom: i64, what: i64, advice: i64
    ) -> list[int]:
        return sensible_answers.to_choice(self, choice, self.combatants[who], whom, what, advice)

    def guess_hidden(self, viewer: i64, dice_source: DiceSource) -> None:
        self.forget_weighing()
        guessing.guess_hidden(self, self.combatants[viewer], dice_source)

    def advise(self, choice: i64, who: i64, whom: i64, what: i64) -> i64:
        advice = self.advise_freely(choice, who, whom, what)
        if self.is_steered and who != NOBODY and self.combatants[who].steering is not None:
            return steering.corrected(self, self.combatants[who], choice, whom, what, advice)
        return advice

    # inline
    def advise_freely(self, choice: i64, who: i64, whom: i64, what: i64) -> i64:
        if choice == state.GIVES_FREE_ATTACK:
            return YES
        me = self.combatants[who]
        tactics = self.tactics[who]
        if choice == state.INTENT:
            return tactics.intent(self, me)
        if choice == state.TARGET:
            return tactics.target(self, me, what)
        if choice == state.NEW_INTENT:
            return YES if tactics.changes_intent(self, me) else NO
        if choice == state.SQUARE and what == state.RETREAT:
            # No tactic of ours retreats, but a person or a user's tactic may have begun to.
            return paths.retreat_square(self, me, movement.paces_for(self, me, what))
        if choice == state.SQUARE:
            return tactics.square(self, me, whom, what)
        if choice == state.FREE_WEAPON:
            return tactics.free_weapon(self, me)
        return YES if tactics.pursues(self, me, self.combatants[whom]) else NO
