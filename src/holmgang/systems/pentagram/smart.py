"""The `smart` tactic: it weighs each choice in shares of a fighter, one roll ahead."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
from holmgang.systems.pentagram import attacks, checks, codes, edge, engagement, movement, turns
from holmgang.systems.pentagram.field import (
    best_range,
    can_outrun,
    distance_after,
    foes_are_held,
    has_missiles,
    is_beaten,
    is_charger,
)
from holmgang.systems.pentagram.outlook import Almanac, harm, menace, price_of_defending, toll
from holmgang.systems.pentagram.plain import Plain, gets_there, strongest_defence
from holmgang.systems.pentagram.pool import Pool
from holmgang.systems.pentagram.sheet import ACROBATICS, AGILITY, Weapon
from holmgang.systems.pentagram.state import Battle, Figure

# These weights did best in mirror matches against `plain`.
# One's own wounds count for more than a foe's, and Stress for more where it takes a die.
OWN_SKIN: Final = 2.0
TIPPING: Final = 2.0
# A counterattack must be worth this many times its price, since a miss gives edge back.
COUNTER_MARGIN: Final = 1.4
# To get free: the chance at which breaking loose is worth a turn, and the harm in the back
# that is worth taking.
FAIR_CHANCE: Final = 0.4
BEARABLE: Final = 0.1
# A shot or throw that is worth less than this is better spent on getting nearer.
FEEBLE: Final = 0.05
# The worth of an attack that has no dice or can do no harm.
USELESS: Final = -9.0

STAND: Final = codes.END_TURN


class Smart(Plain):
    def __init__(self, min_pool: i64, almanac: Almanac) -> None:
        super().__init__(min_pool)
        self.almanac = almanac
        # What `plan` found. It is read in the same choice, never in a later one.
        self.weapon: i64 = NOBODY
        self.foe: i64 = NOBODY
        self.pace: i64 = STAND

    # Weighing

    def worth(self, fight: Battle, me: Figure, weapon: Weapon, foe: Figure, attack: Pool) -> float:
        """The harm and Stress that an attack should do, less the edge that it gives away."""
        theirs: Pool | None = None
        defence = strongest_defence(self.their_pool, foe, weapon) if foe.aware else codes.DECLINE
        if defence != codes.DECLINE:
            theirs = attacks.defence_pool(self.their_pool, foe, defence, weapon)
        outlook = self.almanac.look_up(attack, theirs)
        worth = harm(fight, outlook, me, weapon, foe)
        if worth == 0.0:
            return USELESS
        # Subtracted, so that it breaks ties the same way among attacks that are not worth making.
        worth = worth * menace(foe) - (1.0 - fight.preference(me, foe))
        return worth if theirs is None else worth + price_of_defending(foe, me, outlook)

    def worth_now(self, fight: Battle, me: Figure, weapon: Weapon, foe: Figure) -> float:
        attack = attacks.attack_pool(fight, self.pool, me, weapon, fight.ground.distance(me, foe))
        return self.worth(fight, me, weapon, foe, attack)

    def plan(self, fight: Battle, me: Figure, longest: i64) -> float:
        """Find the best attack that takes no move, or at most the `longest` kind of move."""
        # Finding a way is slow, so the others are looked for only if the best one is barred.
        worth = self.search(fight, me, longest, False)
        if self.pace != STAND:
            reach = me.sheet.weapons[self.weapon].reach
            if not gets_there(fight, me, fight.figures[self.foe], reach, self.pace):
                return self.search(fight, me, longest, True)
        return worth

    def search(self, fight: Battle, me: Figure, longest: i64, wary: bool) -> float:
        best = USELESS
        self.weapon = self.foe = NOBODY
        self.pace = STAND
        for number in range(i64(len(me.sheet.weapons))):
            weapon = me.sheet.weapons[number]
            for foe in fight.figures:
                if not me.fights(foe):
                    continue
                if engagement.can_attack(fight, me, weapon, foe):
                    worth = self.worth_now(fight, me, weapon, foe)
                    if worth > best:
                        best = self.settle_on(number, foe, STAND, worth)
                        continue
                distance = fight.ground.distance(me, foe)
                for pace in range(i64(codes.HALF_MOVE), longest + 1):
                    nearer = max(distance_after(fight, me, foe, pace), i64(1))
                    gains = weapon.range_penalty(nearer) < weapon.range_penalty(distance)
                    if nearer <= weapon.reach and (gains or distance > weapon.reach):
                        attack = attacks.attack_pool(fight, self.pool, me, weapon, nearer)
                        attack.moving = 1 if pace == codes.FULL_MOVE else 0
                        worth = self.worth(fight, me, weapon, foe, attack) - 0.001 * float(pace)
                        if worth > best and (
                            not wary or gets_there(fight, me, foe, weapon.reach, pace)
                        ):
                            best = self.settle_on(number, foe, pace, worth)
        return best

    def settle_on(self, weapon: i64, foe: Figure, pace: i64, worth: float) -> float:
        self.weapon = weapon
        self.foe = foe.index
        self.pace = pace
        return worth

    def favourite(self, fight: Battle, me: Figure, foe: Figure) -> Weapon:
        """The weapon that would serve best against the foe, rested and at close range."""
        best = me.sheet.weapons[0]
        if len(me.sheet.weapons) > 1:
            most = USELESS
            for weapon in me.sheet.weapons:
                attack = checks.gather(self.pool, me, weapon.attribute, weapon.skill)
                attack.strain = me.wounds
                worth = self.worth(fight, me, weapon, foe, attack)
                if worth > most:
                    best = weapon
                    most = worth
        return best

    def is_winded(self, fight: Battle, me: Figure, stress: i64, down_to: i64) -> bool:
        """Whether so much Stress leaves no weapon more than `down_to` dice, and rest would help."""
        if stress == 0:
            return False
        now: i64 = 0
        rested: i64 = 0
        for weapon in me.sheet.weapons:
            attack = checks.gather(self.pool, me, weapon.attribute, weapon.skill)
            attack.strain = me.wounds
            rested = max(rested, attack.dice())
            attack.strain += stress
            now = max(now, attack.dice())
        return now <= down_to and now < rested

    # The turn

    def opens_with(self, fight: Battle, me: Figure) -> i64:
        self.search(fight, me, STAND if fight.ground.brawl else codes.FULL_MOVE, False)
        return me.sheet.weapons[max(self.weapon, i64(0))].opening_skill()

    def action(self, fight: Battle, me: Figure) -> i64:
        turn = fight.turn
        if me.prone and turn.side_action:
            return codes.GET_UP
        if not turn.main_action:
            return self.last_action(fight, me)
        if is_beaten(fight, me) and turns.may(fight, me, codes.FLEE) and can_outrun(fight, me):
            return codes.FLEE
        return self.when_free(fight, me) if me.is_free() else self.when_engaged(fight, me)

    def when_free(self, fight: Battle, me: Figure) -> i64:
        may_move = turns.may(fight, me, codes.RUN)
        worth = self.plan(fight, me, codes.FULL_MOVE if may_move else STAND)
        if self.is_winded(fight, me, me.stress, 1 if me.stress > 1 else 0):
            return codes.RECOVER
        if self.weapon == NOBODY:
            if me.stress > (1 if may_move else 0) or self.is_winded(fight, me, me.stress, 1):
                return codes.RECOVER
            return codes.RUN if may_move else self.last_action(fight, me)
        weapon = me.sheet.weapons[self.weapon]
        if may_move and weapon.ranged and worth < FEEBLE:
            foe = fight.figures[fight.preferred_foe(me)]
            better = self.favourite(fight, me, foe)
            if fight.ground.distance(me, foe) > best_range(better, 1) + me.sheet.movement:
                return codes.RUN
        if self.pace != STAND:
            return self.pace
        if may_move and weapon.ranged and self.pays_to_shoot_and_run(fight, me, weapon):
            return codes.FULL_MOVE_AFTER
        return codes.ATTACK + self.weapon

    def pays_to_shoot_and_run(self, fight: Battle, me: Figure, weapon: Weapon) -> bool:
        """It costs a die, and pays when it alone keeps a charger off for one more shot."""
        foe = fight.figures[fight.preferred_foe(me)]
        distance = fight.ground.distance(me, foe)
        spare = distance - movement.charge_range(foe)
        return (
            is_charger(foe)
            and spare + movement.metres(me, codes.HALF_MOVE) <= 0 < spare + me.sheet.movement
            and attacks.attack_pool(fight, self.pool, me, weapon, distance).dice() > 2
            and self.favourite(fight, me, foe).ranged
        )

    def when_engaged(self, fight: Battle, me: Figure) -> i64:
        worth = self.plan(fight, me, STAND)
        unchased = foes_are_held(fight, me)
        winded = self.is_winded(fight, me, me.stress, 1 if unchased and me.stress > 1 else 0)
        if winded and fight.rulings.recover_while_engaged:
            return codes.RECOVER
        foe = fight.figures[me.engaged[0]]
        if winded or ((unchased or worth <= 0.0) and self.favourite(fight, me, foe).ranged):
            chance = self.chance_to_break_loose(fight, me)
            if chance >= FAIR_CHANCE:
                return codes.BREAK_LOOSE
            if turns.may(fight, me, codes.FLEE) and self.harm_in_the_back(fight, me) <= BEARABLE:
                return codes.FLEE
            if chance > 0.0 and self.weapon == NOBODY:
                return codes.BREAK_LOOSE
        if self.weapon != NOBODY:
            return codes.ATTACK + self.weapon
        return codes.RECOVER if me.stress and turns.may(fight, me, codes.RECOVER) else STAND

    def chance_to_break_loose(self, fight: Battle, me: Figure) -> float:
        if not turns.may(fight, me, codes.BREAK_LOOSE):
            return 0.0
        chance = 1.0
        mine = checks.gather_to_act(fight, self.pool, me, AGILITY, ACROBATICS)
        for index in me.engaged:
            theirs = checks.gather(self.their_pool, fight.figures[index], AGILITY, ACROBATICS)
            chance *= self.almanac.look_up(mine, theirs).win
        return chance

    def harm_in_the_back(self, fight: Battle, me: Figure) -> float:
        share = 0.0
        for index in me.engaged:
            foe = fight.figures[index]
            weapon = foe.sheet.weapons[self.blow_in_the_back(fight, foe, me)]
            share += self.harm_undefended(fight, foe, weapon, me)
        return share

    def harm_undefended(self, fight: Battle, me: Figure, weapon: Weapon, foe: Figure) -> float:
        attack = attacks.attack_pool(fight, self.pool, me, weapon, fight.ground.distance(me, foe))
        return harm(fight, self.almanac.look_up(attack, None), me, weapon, foe)

    def last_action(self, fight: Battle, me: Figure) -> i64:
        """What to do with what is left when the main action is spent."""
        if not me.is_free():
            return codes.END_TURN
        if self.engages(fight, me) != NOBODY and turns.may(fight, me, codes.ENGAGE):
            foe = fight.figures[self.engages(fight, me)]
            if foe.sheet.weapons[0].ranged and not self.keeps_away(fight, me, foe):
                return codes.ENGAGE
        pace: i64 = codes.FULL_MOVE if fight.turn.hurried else codes.HALF_MOVE
        if turns.may(fight, me, pace) and self.position(fight, me, pace) != square_of(me):
            return pace
        return codes.END_TURN

    def keeps_away(self, fight: Battle, me: Figure, foe: Figure) -> bool:
        return self.is_winded(fight, me, me.stress, 1) or self.favourite(fight, me, foe).ranged

    def square(self, fight: Battle, me: Figure, action: i64) -> i64:
        budget = movement.paces(fight, me, action)
        if action == codes.FLEE and is_beaten(fight, me):
            return paths.away(fight, me, budget)
        if fight.turn.main_action:
            self.plan(fight, me, action)
            if self.weapon != NOBODY:
                weapon = me.sheet.weapons[self.weapon]
                foe = fight.figures[self.foe]
                nearer = distance_after(fight, me, foe, action)
                return paths.approach(fight, me, foe, best_range(weapon, nearer), budget)
        return self.position(fight, me, action)

    def position(self, fight: Battle, me: Figure, action: i64) -> i64:
        """Where to stand when the move leads to no attack this turn."""
        budget = movement.paces(fight, me, action)
        foe = fight.figures[fight.preferred_foe(me)]
        weapon = self.favourite(fight, me, foe)
        foe = fight.figures[paths.quarry(fight, me, foe.index, weapon.reach)]
        distance = fight.ground.distance(me, foe)
        safe = movement.charge_range(foe) + 1
        if action == codes.FLEE or self.is_winded(fight, me, me.stress, 1):
            return paths.away(fight, me, budget, safe)
        if weapon.ranged:
            wanted = best_range(weapon, 1)
            if action == codes.RUN:
                return paths.approach(fight, me, foe, wanted if distance > wanted else 1, budget)
            # Just beyond its best range, from where a half move brings it back.
            return paths.away(fight, me, budget, wanted + 1 if foe.is_free() else safe)
        # Whoever runs into a charger's reach gives it the first blow.
        if foe.is_free() and not has_missiles(foe):
            if distance > safe:
                return paths.approach(fight, me, foe, safe, budget)
            if action != codes.RUN:
                return square_of(me)
        return paths.approach(fight, me, foe, weapon.reach, budget)

    def target(self, fight: Battle, me: Figure, weapon: Weapon) -> i64:
        best: i64 = NOBODY
        most = 0.0
        for foe in fight.figures:
            if engagement.can_attack(fight, me, weapon, foe):
                worth = self.worth_now(fight, me, weapon, foe)
                if best == NOBODY or worth > most:
                    best = foe.index
                    most = worth
        return best

    def engages(self, fight: Battle, me: Figure) -> i64:
        nearest = fight.preferred_foe(me)
        if nearest != NOBODY and engagement.can_engage(fight, me, fight.figures[nearest]):
            return nearest
        return super().engages(fight, me)

    def blow_in_the_back(self, fight: Battle, me: Figure, runaway: Figure) -> i64:
        best: i64 = NOBODY
        most = -1.0
        for number in range(i64(len(me.sheet.weapons))):
            weapon = me.sheet.weapons[number]
            share = -1.0 if weapon.ranged else self.harm_undefended(fight, me, weapon, runaway)
            if share > most:
                best = number
                most = share
        return best

    def leaves(self, fight: Battle, me: Figure) -> bool:
        return is_beaten(fight, me)

    # Being attacked

    def defence(self, fight: Battle, me: Figure, attacker: Figure, against: Weapon) -> i64:
        best: i64 = codes.DECLINE
        least = self.harm_undefended(fight, attacker, against, me)
        attack = self.pool
        stake = OWN_SKIN * max(menace(me), 1.0)
        for defence in range(attacks.last_defence(me), i64(codes.DECLINE), -1):
            if attacks.may_defend(me, defence, against):
                mine = attacks.defence_pool(self.their_pool, me, defence, against)
                outlook = self.almanac.look_up(attack, mine)
                cost = harm(fight, outlook, attacker, against, me)
                cost += price_of_defending(me, attacker, outlook) / stake
                if cost < least:
                    best = defence
                    least = cost
        return best

    def purchase(self, fight: Battle, me: Figure, attacker: Figure) -> i64:
        purse = fight.purse
        counter = self.best_counter(fight, me, attacker)
        if not me.is_free() and not purse.steps_away:
            stress = max(me.stress - purse.edge, i64(0))
            winded = self.is_winded(fight, me, stress, 0)
            wants_out = winded or is_beaten(fight, me) or self.favourite(fight, me, attacker).ranged
            if wants_out and edge.may_buy(fight, me, codes.STEP_AWAY):
                return codes.STEP_AWAY
        if counter != NOBODY:
            return codes.COUNTERATTACK + counter
        if me.stress == 0:
            return codes.GIVE_STRESS
        strain = me.strain() + (1 if purse.counters else 0)
        shedding = toll(me, strain - 1)
        giving = toll(attacker, attacker.strain())
        # Every second strain takes a die, so an odd edge goes where it tips one.
        if purse.edge & 1:
            shedding *= 1.0 if strain & 1 else TIPPING
            giving *= TIPPING if attacker.strain() & 1 else 1.0
        return codes.GIVE_STRESS if giving >= shedding else codes.SHED_STRESS

    def best_counter(self, fight: Battle, me: Figure, attacker: Figure) -> i64:
        best: i64 = NOBODY
        most = 0.0
        for number in range(i64(len(me.sheet.weapons))):
            if edge.may_buy(fight, me, codes.COUNTERATTACK + number):
                weapon = me.sheet.weapons[number]
                attack = attacks.attack_pool(fight, self.pool, me, weapon, 1)
                attack.strain += 1 - min(me.stress, fight.purse.edge - weapon.counter_cost())
                own = toll(me, me.strain())
                forgone = max(own, toll(attacker, attacker.strain()))
                price = COUNTER_MARGIN * (own + forgone * float(weapon.counter_cost()))
                gain = self.worth(fight, me, weapon, attacker, attack) - price
                if strongest_defence(self.their_pool, attacker, weapon) == codes.DECLINE:
                    # A foe who cannot defend is worth finishing, however harmless it is now.
                    outlook = self.almanac.look_up(attack, None)
                    gain = max(gain, harm(fight, outlook, me, weapon, attacker) - price)
                if gain > most:
                    best = number
                    most = gain
        return best
