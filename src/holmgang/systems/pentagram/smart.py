"""The `smart` tactic: what it does with its turn."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
from holmgang.systems.pentagram import attacks, checks, engagement, movement, steps, turns
from holmgang.systems.pentagram.attack_odds import threat
from holmgang.systems.pentagram.attack_value import NO_MOVE, USELESS, beats
from holmgang.systems.pentagram.defence_choice import OWN_WOUNDS_WEIGHT, DefencePlanner
from holmgang.systems.pentagram.plain import close_in, pace_to_close_in
from holmgang.systems.pentagram.positioning import (
    best_range,
    can_outrun,
    distance_after,
    foe_to_approach,
    foes_are_held,
    has_missiles,
    is_charger,
    morale_is_broken,
    own_health,
)
from holmgang.systems.pentagram.sheet import ACROBATICS, AGILITY, MELEE, Weapon
from holmgang.systems.pentagram.state import Battle, Combatant

# To get free: the chance at which breaking loose is worth a turn, and the harm in the back
# that is worth taking.
FAIR_CHANCE: Final = 0.4
BEARABLE_HARM: Final = 0.1
# A shot or throw that is worth less than this is better spent on getting nearer.
WEAK_SHOT: Final = 0.05


class Smart(DefencePlanner):
    def opens_with(self, fight: Battle, me: Combatant) -> i64:
        self.search(fight, me, NO_MOVE if fight.ground.brawl else steps.FULL_MOVE, False)
        if self.weapon != NOBODY:
            return me.sheet.weapons[self.weapon].opening_skill()
        # It would be bound to make an attack that can do nothing.
        first = me.weapons[0]
        return i64(MELEE) if turns.has_target(fight, me, first.number) else first.opening_skill()

    def action(self, fight: Battle, me: Combatant) -> i64:
        turn = fight.turn
        if me.prone and turn.side_action:
            return steps.GET_UP
        if not turn.main_action:
            return self.last_action(fight, me)
        if (
            morale_is_broken(fight, me)
            and turns.may(fight, me, steps.FLEE)
            and can_outrun(fight, me)
        ):
            return steps.FLEE
        action = self.when_free(fight, me) if me.is_free() else self.when_engaged(fight, me)
        if action >= steps.ATTACK and me.has_luck_to_spare() and self.pays_a_die(fight, me):
            return steps.LUCK_DIE
        return action

    def pays_a_die(self, fight: Battle, me: Combatant) -> bool:
        """Whether a die of luck adds more to the planned attack than a wound would cost."""
        weapon = me.sheet.weapons[self.weapon]
        foe = fight.combatants[self.foe]
        without = self.worth_now(fight, me, weapon, foe)
        self.pool.luck += 1
        gain = self.worth(fight, me, weapon, foe, self.pool) - without
        health_left = own_health(fight, me) + float(me.luck - me.luck_dice)
        return gain * health_left > OWN_WOUNDS_WEIGHT * max(threat(me), 1.0)

    def when_free(self, fight: Battle, me: Combatant) -> i64:
        may_move = turns.may_move(fight, me)
        unbound = not turns.is_bound_to_attack(fight, me)
        worth = self.plan(fight, me, steps.FULL_MOVE if may_move else NO_MOVE)
        if unbound and self.needs_recovery(fight, me, me.stress, 1 if me.stress > 1 else 0):
            return steps.RECOVER
        if self.weapon == NOBODY:
            if not unbound:
                return self.last_action(fight, me)
            if me.stress > (1 if may_move else 0) or self.needs_recovery(fight, me, me.stress, 1):
                return steps.RECOVER
            return i64(steps.RUN) if may_move else self.last_action(fight, me)
        weapon = me.sheet.weapons[self.weapon]
        if may_move and unbound and weapon.ranged and worth < WEAK_SHOT:
            foe = fight.combatants[fight.nearest_foe_tie_broken(me)]
            better = self.best_weapon(fight, me, foe)
            if fight.ground.distance(me, foe) > best_range(better, 1) + me.sheet.movement:
                return steps.RUN
        if self.pace != NO_MOVE:
            return self.pace
        if may_move and weapon.ranged and self.pays_to_shoot_and_run(fight, me, weapon):
            return steps.FULL_MOVE_AFTER
        return steps.ATTACK + self.weapon

    def pays_to_shoot_and_run(self, fight: Battle, me: Combatant, weapon: Weapon) -> bool:
        """It costs a die, and pays when it alone keeps a charger off for one more shot."""
        foe = fight.combatants[fight.nearest_foe_tie_broken(me)]
        distance = fight.ground.distance(me, foe)
        spare = distance - movement.charge_range(foe)
        return (
            is_charger(foe)
            and spare + movement.metres(me, steps.HALF_MOVE) <= 0 < spare + me.sheet.movement
            and attacks.attack_pool(fight, self.pool, me, weapon, distance).dice() > 2
            and self.best_weapon(fight, me, foe).ranged
        )

    def when_engaged(self, fight: Battle, me: Combatant) -> i64:
        worth = self.plan(fight, me, NO_MOVE)
        unchased = foes_are_held(fight, me)
        tired = self.needs_recovery(fight, me, me.stress, 1 if unchased and me.stress > 1 else 0)
        if tired and turns.may(fight, me, steps.RECOVER):
            return steps.RECOVER
        foe = fight.combatants[me.engaged[0]]
        if tired or ((unchased or worth <= 0.0) and self.best_weapon(fight, me, foe).ranged):
            chance = self.chance_to_break_loose(fight, me)
            if chance >= FAIR_CHANCE:
                return steps.BREAK_LOOSE
            if (
                turns.may(fight, me, steps.FLEE)
                and self.harm_in_the_back(fight, me) <= BEARABLE_HARM
            ):
                return steps.FLEE
            if chance > 0.0 and self.weapon == NOBODY:
                return steps.BREAK_LOOSE
        if self.weapon != NOBODY:
            return steps.ATTACK + self.weapon
        if me.stress and turns.may(fight, me, steps.RECOVER):
            return steps.RECOVER
        return pace_to_close_in(fight, me)

    def chance_to_break_loose(self, fight: Battle, me: Combatant) -> float:
        if not turns.may(fight, me, steps.BREAK_LOOSE):
            return 0.0
        chance = 1.0
        mine = checks.fill_action_pool(fight, self.pool, me, AGILITY, ACROBATICS)
        for index in me.engaged:
            theirs = checks.fill_pool(self.their_pool, fight.combatants[index], AGILITY, ACROBATICS)
            chance *= self.odds_cache.look_up(mine, theirs).win
        return chance

    def harm_in_the_back(self, fight: Battle, me: Combatant) -> float:
        share = 0.0
        for index in me.engaged:
            foe = fight.combatants[index]
            number = self.blow_in_the_back(fight, foe, me)
            if number != NOBODY:
                weapon = foe.sheet.weapons[number]
                share += self.harm_undefended(fight, foe, weapon, me, own_health(fight, me))
        return share

    def last_action(self, fight: Battle, me: Combatant) -> i64:
        """What to do with what is left when the main action is spent."""
        if not me.is_free():
            return steps.END_TURN
        if self.engages(fight, me) != NOBODY and turns.may(fight, me, steps.ENGAGE):
            foe = fight.combatants[self.engages(fight, me)]
            if foe.weapons[0].ranged and not self.keeps_away(fight, me, foe):
                return steps.ENGAGE
        pace: i64 = steps.FULL_MOVE if fight.turn.with_full_move else steps.HALF_MOVE
        if turns.may(fight, me, pace) and self.position(fight, me, pace) != square_of(me):
            return pace
        return steps.END_TURN

    def keeps_away(self, fight: Battle, me: Combatant, foe: Combatant) -> bool:
        return (
            self.needs_recovery(fight, me, me.stress, 1) or self.best_weapon(fight, me, foe).ranged
        )

    def square(self, fight: Battle, me: Combatant, action: i64) -> i64:
        budget = movement.paces(fight, me, action)
        if action == steps.FLEE and morale_is_broken(fight, me):
            return paths.escape_square(fight, me, budget)
        if not me.is_free():
            return close_in(fight, me, action)
        if fight.turn.main_action:
            self.plan(fight, me, action)
            if self.weapon != NOBODY:
                weapon = me.sheet.weapons[self.weapon]
                foe = fight.combatants[self.foe]
                nearer = distance_after(fight, me, foe, action)
                return paths.approach(fight, me, foe, best_range(weapon, nearer), budget)
        return self.position(fight, me, action)

    def position(self, fight: Battle, me: Combatant, action: i64) -> i64:
        """Where to stand when the move leads to no attack this turn."""
        budget = movement.paces(fight, me, action)
        foe = fight.combatants[fight.nearest_foe_tie_broken(me)]
        weapon = self.best_weapon(fight, me, foe)
        foe = foe_to_approach(fight, me, foe, weapon)
        distance = fight.ground.distance(me, foe)
        safe = movement.charge_range(foe) + 1
        if action == steps.FLEE or self.needs_recovery(fight, me, me.stress, 1):
            return paths.retreat_square(fight, me, budget, safe)
        if weapon.ranged:
            wanted = best_range(weapon, 1)
            if action == steps.RUN:
                return paths.approach(
                    fight, me, foe, wanted if distance > wanted else i64(1), budget
                )
            # Just beyond its best range, from where a half move brings it back.
            return paths.retreat_square(fight, me, budget, wanted + 1 if foe.is_free() else safe)
        # Whoever runs into a charger's reach gives it the first blow.
        if foe.is_free() and not has_missiles(foe):
            if distance > safe:
                return paths.approach(fight, me, foe, safe, budget)
            if action != steps.RUN:
                return square_of(me)
        return paths.approach(fight, me, foe, weapon.reach, budget)

    def target(self, fight: Battle, me: Combatant, weapon: Weapon) -> i64:
        best: i64 = NOBODY
        most = USELESS
        favourite = fight.preferred_target(me)
        for foe in fight.combatants:
            if engagement.can_attack(fight, me, weapon, foe):
                worth = self.worth_now(fight, me, weapon, foe)
                if best == NOBODY or beats(worth, foe.index, most, best, favourite):
                    best = foe.index
                    most = worth
        return best

    def engages(self, fight: Battle, me: Combatant) -> i64:
        favourite = fight.preferred_target(me)
        if favourite != NOBODY and engagement.can_engage(fight, me, fight.combatants[favourite]):
            return favourite
        nearest = fight.nearest_foe_tie_broken(me)
        if nearest != NOBODY and engagement.can_engage(fight, me, fight.combatants[nearest]):
            return nearest
        return super().engages(fight, me)

    def blow_in_the_back(self, fight: Battle, me: Combatant, runaway: Combatant) -> i64:
        best: i64 = NOBODY
        most = -1.0
        health_left = runaway.apparent_health()
        for weapon in me.weapons:
            if engagement.can_lunge(fight, me, weapon, runaway):
                share = self.harm_undefended(fight, me, weapon, runaway, health_left)
                if share > most:
                    best = weapon.number
                    most = share
        return best

    def leaves(self, fight: Battle, me: Combatant) -> bool:
        return morale_is_broken(fight, me)
