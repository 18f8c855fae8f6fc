"""Where the table's word goes beyond the rules: any total, square, reach or number of targets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from holmgang.core import paths
from holmgang.core.errors import InputError, picked
from holmgang.core.fight import Option
from holmgang.core.ground import gap, square_at, x_of, y_of
from holmgang.core.messages import Message
from holmgang.core.rolls import Roll
from holmgang.core.screen import Step
from holmgang.systems.dnd5e.model import actions, choices, d20, events, flags, steps
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.multiattack import NOT_ALLOWED
from holmgang.systems.dnd5e.model.power import LAIR, LEGENDARY, SPELL, Power
from holmgang.systems.dnd5e.rules import (
    advantage_sources,
    areas,
    costs,
    legendary_actions,
    movement,
)
from holmgang.systems.dnd5e.rules.cover import is_cut_off
from holmgang.systems.dnd5e.rules.senses import sees
from holmgang.systems.dnd5e.screen.display import Display

# In squares. Every square within a walk is listed, so a longer drag only puts the token there.
LONGEST_WALK = 40
GAME_MASTER = "the game master"


class RuleExceptions(Display):
    aiming_choices = ("where to aim",)

    def unlisted(self, choice: int, label: str) -> Option | None:
        verb, _, place = label.partition(" ")
        if choice != choices.WHERE_TO_AIM or verb != "to":
            return None
        x, y = map(int, place.split(","))
        return Option(square_at(x, y), verb, place)

    def rule_against(self, choice: int, who: int, what: int, code: int) -> str:
        fight, me = self.fight, self.fight.creatures[who]
        if choice == choices.WHAT_TO_DO:
            return self.rule_against_act(me, code)
        if choice == choices.WHERE_TO_AIM:
            power = me.sheet.powers[what]
            if areas.can_aim_at(fight, me, power, code):
                return ""
            across, down = gap(me.x, me.width, x_of(code), 1), gap(me.y, me.width, y_of(code), 1)
            if power.from_self:
                raise InputError("point it away from the one who uses it")
            return (
                "range" if fight.ground.paces_across(across, down) // 2 > power.range else "sight"
            )
        other = fight.creatures[code]
        by_attack = choice == choices.ATTACK_TARGET
        far = me.sheet.attacks[what].farthest if by_attack else me.sheet.powers[what].range
        needs_sight = not by_attack and me.sheet.powers[what].sight
        if is_cut_off(me, other) or (needs_sight and not sees(fight, me, other)):
            return "sight"
        return "range" if other is not me and fight.ground.distance(me, other) > far else "target"

    def rule_against_act(self, me: Creature, act: int) -> str:
        turn, verb, number = self.fight.turn, actions.verb_of(act), actions.number_of(act)
        if verb == actions.ATTACK:
            return (
                "attacks"
                if me.sheet.multiattack[turn.stage].after[number] == NOT_ALLOWED
                else "hands"
            )
        if verb != actions.USE_POWER:
            return "needs" if turn.action else "action"
        power = me.sheet.powers[number]
        if self.is_used_up(me, power):
            return "uses"
        if not turn.has(power.time):
            return "action"
        is_second = power.kind == SPELL and turn.spells and not costs.can_pay(self.fight, me, power)
        return "spells" if is_second else "needs"

    def is_used_up(self, me: Creature, power: Power) -> bool:
        return power.counter >= 0 and me.uses_left[power.counter] < max(power.spends, 1)

    def details(
        self, choice: int, who: int, what: int, options: Mapping[str, Option], step: Step
    ) -> dict[str, object]:
        if choice == choices.POWER_TARGET and step.kind == steps.AIM:
            power = self.fight.creatures[who].sheet.powers[what]
            return {"room": power.targets - step.detail, "one_by_one": power.attack >= 0}
        if choice != choices.WHAT_TO_DO:
            return {}
        powers = self.fight.creatures[who].sheet.powers
        uses = {label: self.usage(choice, who, o.code).power for label, o in options.items()}
        return {
            "opening": [label for label, n in uses.items() if n >= 0 and powers[n].before_attacks]
        }

    def add_targets(self, count: int) -> int:
        first, *rest = self.steps()
        if first.kind != steps.AIM:
            return super().add_targets(count)
        self.set_steps([first._replace(detail=first.detail - count), *rest])
        return self.fight.creatures[first.who].sheet.powers[first.what].targets

    def shortfall(self, who: int, x: int, y: int) -> int:
        fight, me, square = self.fight, self.fight.creatures[who], square_at(x, y)
        if fight.ground.brawl or not me.speed or fight.ground.length_to(square, me) > LONGEST_WALK:
            return 0
        if square not in paths.reachable(fight, me, fight.ground.paces(LONGEST_WALK))[1:]:
            return 0
        short = fight.search.cost(fight.search.cell_at(x, y)) - movement.paces_to_walk(fight, me)
        short *= 2 if me.flags & flags.PRONE else 1
        return 5 * max(-(-short // 2), 0)

    def add_movement(self, who: int, feet: int) -> None:
        self.fight.creatures[who].moved -= 2 * (feet // 5)

    def begin_out_of_turn(self, who: int, name: str) -> tuple[str, str, list[str]]:
        fight, me = self.fight, self.fight.creatures[who]
        own = [power for power in me.sheet.powers if power.time in (LEGENDARY, LAIR)]
        if not own:
            raise InputError(
                Message("{name} has no legendary or lair actions", name=self.name(who))
            )
        power = own[picked("action", name, [p.label for p in own], [p.name for p in own])]
        rules = []
        if power.time == LAIR:
            rules += ["lair"] * (not fight.lair_due)
            fight.lair_due = False
        else:
            rules += ["own turn"] * (fight.turn.who == who)
            if me.uses_left[me.sheet.legendary_actions] < power.costs:
                me.uses_left[me.sheet.legendary_actions] = power.costs
                rules.append("uses")
        if self.is_used_up(me, power):
            me.uses_left[power.counter] = max(power.spends, 1)
            rules.append("uses")
        if not legendary_actions.can_take(fight, me, power, power.time):
            raise InputError("that cannot be done just now: it cannot act, or nobody is in reach")
        if self.steps()[0] != (step := Step(steps.LEGENDARY_OR_LAIR, who, 0, power.time)):
            fight.then(*step)
        choice = choices.LAIR_ACTION if power.time == LAIR else choices.LEGENDARY_ACTION
        return fight.choice_name(choice), f"do {power.label}", rules

    def span_of(self, roll: Roll) -> tuple[int, int] | None:
        if not isinstance(roll, d20.D20):
            return super().span_of(roll)
        least, most = (0, 0) if roll.extra is None else (roll.extra.least(), roll.extra.most())
        return roll.bonus + 1 + least, roll.bonus + 20 + most

    def beyond_the_dice(self, roll: Roll, total: int) -> int | None:
        if isinstance(roll, d20.D20):
            # It says nothing of the face, so it is no natural 1 or 20.
            return int(roll.classify(10, total)) if abs(total) <= 1000 else None
        return super().beyond_the_dice(roll, total)

    def advantage_of(self, roll: Roll) -> int | None:
        return roll.advantage if isinstance(roll, d20.D20) else None

    def set_advantage(self, roll: Roll, advantage: int) -> None:
        if isinstance(roll, d20.D20):
            roll.advantage = advantage

    def note_advantages(self, advantages: list[tuple[int, int]]) -> None:
        told: list[Any] = self.fight.events
        for start, advantage in advantages:
            leaning = events.Leaning(
                (GAME_MASTER,) * (advantage > 0), (GAME_MASTER,) * (advantage < 0)
            )
            for place in [n for n in range(start, len(told)) if hasattr(told[n], "leaning")][:1]:
                told[place] = replace(told[place], leaning=leaning)

    def reasons(self, why: str, step: Step) -> list[list[str]]:
        if why != "attack" or step.kind != steps.STRIKE:
            return []
        fight = self.fight
        me, target = fight.creatures[step.who], fight.creatures[step.whom]
        attack, distance = me.sheet.attacks[step.what], fight.ground.distance(me, target)
        leaning = advantage_sources.named_reasons(
            advantage_sources.on_attack(fight, me, target, attack, distance)
        )
        return [list(leaning.advantage), list(leaning.disadvantage)]
