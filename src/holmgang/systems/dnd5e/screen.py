"""What the game master sees of a fifth-edition fight, and can change."""

from __future__ import annotations

from collections.abc import Mapping

from holmgang.core import screen
from holmgang.core.events import Event
from holmgang.core.fight import NOBODY, Option, fighter_option
from holmgang.core.fighter import DEAD, DYING, FLED, OUT, STANDING
from holmgang.core.rolls import Roll
from holmgang.core.screen import Context, Step, Verdict
from holmgang.systems.dnd5e import (
    codes,
    events,
    forms,
    hands,
    health,
    movement,
    rolls,
    statuses,
    terms,
)
from holmgang.systems.dnd5e.codes import act_of
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import BUILT_IN
from holmgang.systems.dnd5e.light import is_in
from holmgang.systems.dnd5e.opening import leader_of, take_rank
from holmgang.systems.dnd5e.ready import option_of
from holmgang.systems.dnd5e.routines import FIRST_STAGE, NO_MORE_ATTACKS
from holmgang.systems.dnd5e.sheet import EMPTY
from holmgang.systems.dnd5e.state import Battle

# The game master's names for a creature's numbers, each with its field and its least value.
NUMBERS = {
    "hp": ("hp", 0),
    "max_hp": ("max_hp", 1),
    "temp_hp": ("temporary", 0),
    "death_save_successes": ("successes", 0),
    "death_save_failures": ("failures", 0),
    "exhaustion": ("exhaustion", 0),
    "hit_dice": ("hit_dice", 0),
    "cover": ("cover", 0),
    "initiative": ("initiative", -1000),
}
TURN_NUMBERS = ("action", "bonus_action", "interaction")
MARKS = {
    "surprised": terms.SURPRISED,
    "hidden": terms.HIDDEN,
    "fleeing": terms.FLEEING,
    "subduing": terms.MERCIFUL,
}
STATUSES = {
    status.name: status
    for status in BUILT_IN
    if status.name not in ("help", "exhaustion", "looking away", "Dispel Magic")
}
SORTING = (codes.INITIATIVE, codes.SORT, codes.BREAK_TIE, codes.LINE_UP, screen.SEAT)
ATTACKING = (codes.STRIKE, codes.ANSWER_HIT, codes.BLOW)
AFFECTING = (codes.AFFECT, codes.SAVE, codes.LAND)
AIMING = (codes.AIM, codes.AIM_AREA, codes.SPREAD)
RELEASING = (codes.RELEASE, codes.TELEPORT, codes.SUMMON)
OF_ITSELF = (codes.EXTRA_ATTACK, codes.RETCH, codes.SPLIT, codes.GO_BERSERK, codes.RAMPAGE_ON)
ANSWERING = (codes.ANSWER_DAMAGE, codes.OPPORTUNITY, codes.AURA, codes.COUNTER)
LINGERING = (codes.ZONE_STRIKES, codes.EACH_TURN_OF, codes.WRESTLE)
MOVING = (codes.WALK, codes.SNEAK, codes.LEAVE, codes.MOVE_ON)
UPKEEP = (codes.RECHARGE, codes.REGENERATE, codes.GO_RECKLESS, codes.OUT_OF_TURN, codes.CLING)
ANY_ACTION = (codes.DASH, codes.DISENGAGE, codes.DODGE, codes.HIDE, codes.IMPROVISE)
# Hidden by the game master's word: no check finds it.
WELL_HIDDEN = 100


class Screen(screen.Screen[Battle]):
    roll_kinds = (
        *("attack", "damage", "saving throw", "check", "death save", "healing"),
        *("temporary hit points", "initiative", "initiative tie", "recharge"),
        *("hit points", "hit die", "random target", "extra die", "confusion"),
        *("number summoned", "number of attacks", "hit points affected"),
    )
    condition_names = (*STATUSES, *MARKS, "exhaustion")
    starting_keys = ("current_hp", "surprised", "sneaking")
    steps_of_one = frozenset(
        {*AIMING, *RELEASING, *OF_ITSELF, *MOVING, *UPKEEP, codes.DEED, codes.STRIKE_A_THING}
    )
    steps_of_two = frozenset({*ATTACKING, *AFFECTING, *ANSWERING, *LINGERING})
    health_step = codes.ROLL_HIT_POINTS

    def numbers(self, who: int) -> dict[str, int]:
        fight = self.fight
        creature = fight.creatures[who]
        numbers = {name: getattr(creature, field) for name, (field, _) in NUMBERS.items()}
        numbers["reaction"] = int(creature.reaction)
        if creature.drained:
            numbers["drained"] = creature.drained
        if who == fight.turn.who:
            numbers |= {name: int(getattr(fight.turn, name)) for name in TURN_NUMBERS}
            numbers["movement"] = 5 * (movement.paces_left(fight, creature) // 2)
        counters = zip(creature.sheet.counters, creature.left, strict=True)
        return {counter.name: left for counter, left in counters} | numbers

    def conditions(self, who: int) -> list[str]:
        creature = self.fight.creatures[who]
        names = [*terms.conditions_in(creature.flags)]
        names += [name for name, flag in MARKS.items() if creature.flags & flag]
        names += [active.status.name for active in creature.actives]
        names += [
            f"in {zone.power().name}"
            for zone in self.fight.zones
            if is_in(self.fight, zone, creature)
        ]
        names += [f"as {creature.sheet.form_name}"] * bool(creature.form)
        names += ["concentrating"] * (creature.concentration != NOBODY)
        return list(dict.fromkeys(names + ["readied"] * bool(creature.readied)))

    def whose_turn(self) -> int:
        return self.fight.turn.who

    def order(self) -> list[int]:
        return [] if self.is_to_come(codes.LINE_UP) else list(self.fight.order)

    def context(self, step: Step) -> Context:
        sheet = self.fight.creatures[step.who].sheet
        if step.kind in ATTACKING:
            return Context(step.who, step.whom, sheet.attacks[step.what].name)
        if step.kind in AFFECTING:
            return Context(step.who, step.whom, sheet.effects[step.what].name)
        if step.kind in (*AIMING, *RELEASING):
            return Context(step.who, NOBODY, sheet.powers[step.what].name)
        if step.kind == codes.BREAK_TIE:
            return Context(among=tuple(map(self.name, self.fight.order[step.what : step.detail])))
        pair = step.kind in self.steps_of_two or step.kind == codes.TRIGGERED
        return Context(step.who, step.whom if pair else NOBODY)

    def shape(self, who: int) -> object:
        sheet = self.fight.creatures[who].sheet
        parts = (sheet.attacks, sheet.effects, sheet.statuses, sheet.powers, sheet.counters)
        return [len(part) for part in parts]

    def is_doubtful(self, roll: Roll, total: int) -> bool:
        if not isinstance(roll, rolls.D20) or roll.extra is None:
            return False
        naturals = [total - roll.bonus - extra for extra in roll.extra.odds()]
        return len({roll.classify(n, total) for n in naturals if 1 <= n <= 20}) > 1

    def release(self, who: int) -> None:
        fight = self.fight
        statuses.end_concentration(fight, fight.creatures[who])
        statuses.lapse(fight, fight.creatures[who])
        if fight.creatures[who].form:
            forms.take(fight, fight.creatures[who], 0)
        for zone in [zone for zone in fight.zones if zone.source.index == who]:
            statuses.end_zone(fight, zone)
        statuses.dismiss(fight, fight.creatures[who], NOBODY)
        for creature in fight.creatures:
            for active in list(creature.actives):
                if active.source == who and active.status.index >= 0:
                    statuses.end(fight, creature, active)
        numbered = self.steps_of_one | self.steps_of_two | {codes.SPELL_DONE, codes.GO_OFF}
        self.keep_steps(lambda step: step.who != who or step.kind not in numbered)
        self.keep_steps(lambda step: step.kind != codes.SHAKE_OFF or step.what != who)
        if not any(self.is_to_come(kind) for kind in (codes.AIM, codes.SPREAD)):
            fight.aimed = []

    def refit(self, who: int, numbers: Mapping[str, int]) -> None:
        creature = self.fight.creatures[who]
        creature.left = [numbers.get(c.name, c.full) for c in creature.sheet.counters]

    def can_be_fought(self, who: int, whom: int) -> bool:
        return self.fight.creatures[who].is_standing() and self.fight.creatures[whom].is_present()

    def barred(self, choice: int, who: int, whom: int, what: int) -> list[Option]:
        if choice in (codes.ATTACK_TARGET, codes.POWER_TARGET):
            return [fighter_option(c) for c in self.fight.creatures if c.is_present()]
        if choice != codes.WHAT_TO_DO:
            return []
        creature = self.fight.creatures[who]
        sheet = creature.sheet
        acts = [act_of(codes.ATTACK, number) for number in range(sheet.own_attacks)]
        powers = [n for n, power in enumerate(sheet.powers) if not power.answers]
        acts += [act_of(codes.USE_POWER, number) for number in powers]
        acts += [*ANY_ACTION, codes.USE_OBJECT, codes.READY, act_of(codes.SEARCH, terms.PERCEPTION)]
        return [option_of(creature, act) for act in acts]

    def allow(self, choice: int, who: int, code: int) -> None:
        if choice != codes.WHAT_TO_DO:
            return
        creature = self.fight.creatures[who]
        number = codes.number_of(code)
        if codes.verb_of(code) == codes.USE_POWER:
            counter = creature.sheet.powers[number].counter
            if counter >= 0:
                creature.left[counter] = max(
                    creature.left[counter], creature.sheet.powers[number].spends, 1
                )
            if (other := creature.sheet.powers[number].other_counter) >= 0:
                creature.left[other] = max(
                    creature.left[other], creature.sheet.powers[number].other_spends
                )
        elif codes.verb_of(code) == codes.ATTACK:
            weapon = creature.sheet.attacks[number].weapon
            if weapon >= 0 and not hands.hand_with(creature, weapon):
                if creature.main_hand != EMPTY:
                    hands.drop(self.fight, creature, creature.main_hand)
                creature.main_hand = weapon
                spare = creature.sheet.weapons[weapon].spare
                creature.left[spare] = max(creature.left[spare] - 1, 0)

    def attacks(self, who: int) -> list[tuple[str, int]]:
        sheet = self.fight.creatures[who].sheet
        labels = {power.attack: power.label for power in sheet.powers}
        ways = {"attack two-handed": "{} (two-handed)", "throw": "{} (thrown)"}
        return [
            (labels.get(n) or ways.get(attack.verb, "{}").format(attack.name), attack.farthest)
            for n, attack in enumerate(sheet.attacks)
        ]

    def verdict(self, event: Event, who: int) -> Verdict | None:
        if isinstance(event, events.Noted) and event.what == "hit turned" and event.who != who:
            return Verdict("miss", f"turned by {event.name}", 1)
        if isinstance(event, events.Noted) and event.what == "miss turned" and event.who == who:
            return Verdict("hit", "hit", 2)
        if not isinstance(event, events.Attacked) or event.who != who:
            return None
        if event.outcome.startswith("critical"):
            return Verdict("critical", "critical hit", 3)
        return Verdict("hit", "hit", 2) if event.outcome == "hit" else Verdict("miss", "miss")

    def harm(self, event: Event, whom: int) -> int:
        return event.total if isinstance(event, events.Damaged) and event.who == whom else 0

    def forced(self, roll: Roll, success: bool, step: Step) -> int | None:
        if not isinstance(roll, rolls.D20) or roll.kind == rolls.OPEN:
            return None
        return rolls.SUCCESS if success else rolls.FAILURE

    def set_number(self, who: int, name: str, value: int) -> None:
        fight = self.fight
        creature = fight.creatures[who]
        if name in NUMBERS:
            field, least = NUMBERS[name]
            most = {"cover": terms.TOTAL_COVER, "exhaustion": 6}.get(name, value)
            if value > most:
                self.warn(
                    "The most for {what} is {value}, so it is set to that.", what=name, value=most
                )
            setattr(creature, field, self.at_least(least, name, min(value, most)))
            if name == "initiative":
                self.set_initiative(creature)
            elif name != "cover":
                self.follow_health(creature, name)
        elif name == "drained":
            creature.drained = self.at_least(0, name, value)
        elif name == "reaction":
            creature.reaction = value > 0
        elif name in TURN_NUMBERS:
            setattr(fight.turn, name, value > 0)
            if name == "action":
                fight.turn.stage = FIRST_STAGE if value > 0 else NO_MORE_ATTACKS
        elif name == "movement":
            creature.moved = 0
            creature.moved = movement.paces_left(fight, creature) - fight.ground.paces(value // 5)
        else:
            names = [counter.name for counter in creature.sheet.counters]
            creature.left[names.index(name)] = self.at_least(0, name, value)

    def follow_health(self, creature: Creature, name: str) -> None:
        fight = self.fight
        unrolled = Step(codes.ROLL_HIT_POINTS, creature.index)
        if unrolled in self.steps():
            if name not in ("hp", "max_hp"):
                return
            self.keep_steps(lambda step: step != unrolled)
            creature.hp = creature.hp if name == "hp" else creature.max_hp
            creature.max_hp = max(creature.hp, 1)
        if creature.hp > creature.most_hp() and name == "hp":
            self.warn("That is above the maximum of {value}.", value=creature.most_hp())
        elif name in ("max_hp", "exhaustion"):
            creature.hp = min(creature.hp, creature.most_hp())
        creature.refresh()
        if not creature.is_present() and creature.fate != DEAD:
            return
        if creature.fate != DEAD and (creature.failures >= 3 or creature.exhaustion >= 6):
            health.die(fight, creature, "dies")
        elif creature.hp == 0 and creature.sheet.has_own_hp:
            forms.take(fight, creature, 0)
        elif creature.hp == 0 and creature.is_standing():
            if creature.entrant.player:
                health.drop(fight, creature, DYING, "falls")
                self.interrupt(creature.index, {codes.STRIKE, *self.steps_of_one})
            else:
                health.die(fight, creature, "dies")
        elif creature.hp > 0 and not creature.is_standing():
            if creature.fate == DEAD:
                self.warn("{who} was dead, and lives again.", who=creature.index)
                creature.exhaustion = min(creature.exhaustion, 5)
            health.wake(fight, creature)
        elif creature.successes >= 3:
            health.stabilise(fight, creature)
        statuses.follow_through(fight, creature)
        if creature.fate == DEAD:
            self.drop_steps(creature.index)

    def set_initiative(self, creature: Creature) -> None:
        who = creature.index
        if self.is_to_come(codes.SORT):
            # A group has one initiative until the order is settled.
            leader = self.fight.creatures[leader_of(self.fight, creature)]
            who, leader.initiative = leader.index, creature.initiative
            take_rank(self.fight, leader)
        else:
            self.after_sorting(Step(screen.SEAT, who))
        self.keep_steps(lambda step: step != Step(codes.INITIATIVE, who))

    def interrupt(self, who: int, kinds: set[int]) -> None:
        self.keep_steps(lambda step: step.who != who or step.kind not in kinds)
        if not any(map(self.is_to_come, AIMING)):
            self.fight.aimed = []

    def drop_steps(self, who: int) -> None:
        super().drop_steps(who)
        fight = self.fight
        leader = leader_of(fight, fight.creatures[who])
        if not any(c.is_present() and leader_of(fight, c) == leader for c in fight.creatures):
            self.keep_steps(lambda step: step != Step(codes.INITIATIVE, leader))
        aimed = self.fight.aimed if any(map(self.is_to_come, AIMING)) else []
        self.fight.aimed = [target for target in aimed if target != who]

    def add_condition(self, who: int, name: str, source: int, rounds: int) -> None:
        fight = self.fight
        creature = fight.creatures[who]
        if rounds and name not in STATUSES:
            self.warn("No rounds are counted for {what}: it lasts until it is ended.", what=name)
        if name == "exhaustion":
            self.set_number(who, name, creature.exhaustion + 1)
        elif name in MARKS:
            creature.stealth = WELL_HIDDEN if name == "hidden" else creature.stealth
            creature.mark(MARKS[name])
        else:
            status = STATUSES[name]
            if status.flags & creature.immunities:
                self.warn("{who} is immune, but gets it anyway.", who=who)
            if name == "charmed" and source == NOBODY:
                self.warn("With no source, there is nobody whom {who} will not attack.", who=who)
            # Before the first round, the start of its first turn is no round later.
            rounds += rounds > 0 and fight.round == 0
            statuses.impose(fight, creature, status, source, rounds or status.rounds)
            if status.flags & (terms.HELPLESS | terms.INCAPACITATED):
                self.interrupt(who, {codes.STRIKE, codes.AIM, codes.AIM_AREA})

    def end_condition(self, who: int, name: str, source: int) -> None:
        fight = self.fight
        creature = fight.creatures[who]
        flag = MARKS.get(name) or (STATUSES[name].flags if name in STATUSES else 0)
        for active in list(creature.actives):
            named = active.status.flags & flag or active.status.name == name
            if named and source in (NOBODY, active.source):
                statuses.end(fight, creature, active)
        if name == "exhaustion":
            creature.exhaustion = 0
        elif name == "concentrating":
            statuses.end_concentration(fight, creature)
        elif name == "readied":
            statuses.lapse(fight, creature)
        creature.unmark(flag)
        if creature.flags & flag and source == NOBODY:
            self.warn("It follows from the state that {who} is in, so it stays.", who=who)

    def set_order(self, order: list[int]) -> None:
        """The turn in progress goes on, and whoever now comes after it is next."""
        fight = self.fight
        last = fight.order[fight.place - 1] if fight.place else NOBODY
        self.keep_steps(lambda step: step.kind not in SORTING)
        for creature in fight.creatures:
            creature.rank = 0
        acted = fight.order[: fight.place]
        fight.order = list(order)
        fight.place = order.index(last) + 1 if last != NOBODY else 0
        self.warn_of_turns(order, acted)

    def warn_of_turns(self, moved: list[int], acted: list[int]) -> None:
        passed = self.fight.order[: self.fight.place]
        for who in moved:
            if self.fight.creatures[who].is_present() and (who in acted) != (who in passed):
                if who in acted:
                    self.warn("{who} gets a second turn this round.", who=who)
                else:
                    self.warn("{who} gets no turn this round.", who=who)

    def attack(self, who: int, whom: int, number: int) -> None:
        self.fight.then(codes.STRIKE, who, whom, number, codes.IN_THE_ACTION)

    def roll_health(self, who: int) -> None:
        if self.fight.creatures[who].max_hp == 0:
            self.fight.then(codes.ROLL_HIT_POINTS, who)

    def join(self, who: int) -> None:
        """It is given a place by initiative. Whose turn it is does not change."""
        if self.fight.creatures[who].entrant.master >= 0:
            self.after_sorting(*[Step(screen.SEAT, who)] * (not self.is_to_come(codes.SORT)))
            return
        leads = leader_of(self.fight, self.fight.creatures[who]) == who
        rolling = [Step(codes.INITIATIVE, who)] * leads
        if self.is_to_come(codes.SORT):
            self.set_steps(rolling + self.steps())
        else:
            self.after_sorting(*rolling, Step(screen.SEAT, who))
        self.roll_health(who)

    def after_sorting(self, *new: Step) -> None:
        steps = self.steps()
        kinds = [step.kind for step in steps]
        place = kinds.index(codes.LINE_UP) + 1 if codes.LINE_UP in kinds else 0
        self.set_steps([*steps[:place], *new, *steps[place:]])

    def seat(self, who: int) -> None:
        """Of the others, whoever was next still is."""
        fight = self.fight
        creatures = fight.creatures
        creatures[who].rank = 0
        order = fight.order
        if (master := creatures[who].entrant.master) >= 0 and who not in order:
            place = order.index(master) + 1 if master in order else len(order)
            order.insert(place, who)
            fight.place += place < fight.place
            return
        if who not in order:
            creatures[who].initiative = creatures[leader_of(fight, creatures[who])].initiative
        acted, moved = order[: fight.place], [who] * (who in order)
        if moved:
            fight.place -= order.index(who) < fight.place
            order.remove(who)
        later = [
            creatures[other].entrant.master < 0
            and creatures[other].initiative < creatures[who].initiative
            for other in order
        ]
        if order and not any(creatures[other].initiative for other in order):
            self.warn("The others have no initiative to compare with, so check the order.")
            later = []
        place = later.index(True) if True in later else len(order)
        order.insert(place, who)
        fight.place += place < fight.place or (place == fight.place and who in acted)
        self.warn_of_turns(moved, acted)

    def place(self, who: int, square: int) -> None:
        super().place(who, square)
        creature = self.fight.creatures[who]
        creature.cover = 0
        self.keep_steps(lambda step: (step.kind, step.who) != (codes.WALK, who))
        statuses.loosen_grips(self.fight)

    def remove(self, who: int) -> None:
        super().remove(who)
        self.interrupt(who, {codes.GO_OFF})
        creature = self.fight.creatures[who]
        creature.refresh()
        statuses.follow_through(self.fight, creature)
        statuses.end_all(self.fight, creature)

    def receive(self, who: int, numbers: Mapping[str, int], fate: int) -> None:
        """Wounds carry over, so a character who has gained a level has its new hit points."""
        creature = self.fight.creatures[who]
        creature.drained = numbers.get("drained", 0)
        whole = creature.max_hp or numbers["max_hp"] + creature.drained
        creature.max_hp = max(whole - creature.drained, min(numbers["max_hp"], 1))
        if creature.max_hp != numbers["max_hp"]:
            self.warn(
                "{who} now has a hit point maximum of {value}.", who=who, value=creature.max_hp
            )
        for name in ("temp_hp", "death_save_successes", "death_save_failures", "exhaustion"):
            setattr(creature, NUMBERS[name][0], numbers[name])
        wounded = max(creature.max_hp - (numbers["max_hp"] - numbers["hp"]), 1)
        creature.hp = min(wounded, creature.most_hp()) if numbers["hp"] else 0
        creature.hit_dice = min(creature.hit_dice, numbers["hit_dice"])
        sheet = creature.sheet
        for place, counter in enumerate(sheet.counters):
            if counter.is_a_resource:
                creature.left[place] = numbers.get(counter.name, counter.full)
        creature.fate = STANDING if fate == FLED else fate
        creature.mark(terms.PRONE if fate in (OUT, DYING) else 0)

    def settle(self) -> None:
        self.fight.someone_left()
