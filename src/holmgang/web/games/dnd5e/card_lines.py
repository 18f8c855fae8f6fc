"""A fifth-edition attack or power in one short line, made from what the engine runs."""

from __future__ import annotations

from collections.abc import Iterator

from holmgang.core.dice import Dice
from holmgang.report.translation import term
from holmgang.systems.dnd5e.model import actions, constants, effect, flags, status_flags
from holmgang.systems.dnd5e.model.attack import Attack
from holmgang.systems.dnd5e.model.effect import Effect, Status
from holmgang.systems.dnd5e.model.power import (
    AT_SHORT_REST,
    BONUS_ACTION,
    CONE,
    COSTS,
    CUBE,
    EACH_TURN,
    FEATURE,
    FREE,
    LINE,
    NEAR_TURN,
    ON_DEATH,
    ON_FAILED_SAVE,
    ON_KILL,
    ON_OWN_HIT,
    ON_OWN_MISS,
    REACTION,
    SPELL,
    SPHERE,
    WALL,
    WHEN_CAST,
    WHEN_DAMAGED,
    WHEN_FOE_HITS,
    WHEN_HIT,
    WHEN_HIT_IN_MELEE,
    WHEN_HURT_BY,
    WHEN_SHOT,
    WHEN_STRUCK,
    Power,
)
from holmgang.systems.dnd5e.model.sheet import Sheet
from holmgang.web.games.card_builder import joined
from holmgang.web.wording.labels import Labels

# Only the parts that are true are shown.
Parts = Iterator[object]
SHAPES = {
    CONE: term("{length} cone"),
    LINE: term("{length} line"),
    SPHERE: term("{length} radius"),
    CUBE: term("{length} cube"),
    WALL: term("{length} wall"),
}
MOMENTS = {
    WHEN_HIT | WHEN_HIT_IN_MELEE | WHEN_SHOT | WHEN_STRUCK: term("when hit"),
    WHEN_DAMAGED | WHEN_HURT_BY: term("when damaged"),
    ON_DEATH: term("when it dies"),
    ON_KILL: term("when it kills"),
    EACH_TURN: term("each turn"),
    NEAR_TURN: term("aura"),
    AT_SHORT_REST: term("on a short rest"),
    WHEN_CAST: term("when a foe casts a spell"),
    WHEN_FOE_HITS: term("when a foe hits"),
    ON_OWN_HIT: term("on a hit"),
    ON_OWN_MISS: term("on a miss"),
    ON_FAILED_SAVE: term("on a failed save"),
}
RIDES = {
    effect.ALLY_IS_NEAR: term("with an ally beside the target"),
    effect.CAUGHT_OFF_GUARD: term("with advantage or an ally beside the target"),
    effect.TARGET_IS_SURPRISED: term("against the surprised"),
    effect.TARGET_IS_HURT: term("against the hurt"),
    effect.ON_A_CRITICAL: term("on a critical hit"),
    effect.WITH_ADVANTAGE: term("with advantage"),
}
FLAGS = {
    flags.ADVANTAGE: term("attacks with advantage"),
    flags.DISADVANTAGE: term("attacks with disadvantage"),
    flags.ATTACKED_WITH_ADVANTAGE: term("attacked with advantage"),
    flags.ATTACKED_WITH_DISADVANTAGE: term("attacked with disadvantage"),
    flags.NO_REACTIONS: term("no reactions"),
    flags.NO_HEALING: term("no healing"),
    flags.HALF_SPEED: term("half speed"),
    flags.WEAKENED: term("weakened"),
}
STATUS_FLAGS = {
    status_flags.NO_ACTIONS: term("no actions"),
    status_flags.SWALLOWED: term("swallowed"),
    status_flags.ENGULFED: term("engulfed"),
    status_flags.ATTACHED: term("clung to"),
    status_flags.BANISHED: term("banished"),
    status_flags.ETHEREAL: term("ethereal"),
    status_flags.CONTROLLED: term("under another's control"),
    status_flags.CONFUSED | status_flags.BABBLED: term("confused"),
    status_flags.MUST_FLEE: term("must flee"),
    status_flags.FLYING: term("flies"),
}


class CardLines:
    def __init__(self, sheet: Sheet, labels: Labels) -> None:
        self.sheet = sheet
        self.labels = labels
        self.say = labels.say

    def feet(self, squares: int) -> str:
        return self.say("{length} ft", length=5 * squares)

    def dice(self, dice: Dice, signed: bool = False) -> str:
        text = self.labels.dice(dice.notation())
        return f"+{text}" if signed and text[0] != "-" else text

    def among(self, table: dict[int, str], bits: int) -> Parts:
        return (self.say(words) for bit, words in table.items() if bits & bit)

    def attack(self, attack: Attack) -> str:
        say = self.say
        distance = self.feet(attack.farthest)
        if not attack.melee and attack.reach < attack.farthest:
            distance = f"{5 * attack.reach}/{distance}"
        blow = (
            say("{bonus} to hit", bonus=f"{attack.to_hit:+}"),
            say("reach {length}", length=distance)
            if attack.melee
            else say("range {length}", length=distance),
            self.effect(attack.hit),
            attack.times is not None and say("{count} times", count=self.dice(attack.times)),
            attack.per_head and say("once for each head"),
        )
        return joined((joined(blow), *map(self.rider, attack.on_hit)), "; ")

    def rider(self, rider: Effect) -> str:
        when = joined(
            (
                rider.when and self.say(RIDES[rider.when]),
                rider.after_moving
                and self.say("after moving {length}", length=self.feet(rider.after_moving)),
                rider.once_a_turn and self.say("once a turn"),
            )
        )
        text = "+" * rider.joins_hit + self.effect(rider)
        return f"{text} ({when})" if text and when else text

    def effect(self, effect: Effect) -> str:
        what = joined(self.outcome(effect))
        if effect.save != constants.NO_ABILITY:
            ability = self.labels.word(constants.ABILITIES[effect.save])
            save = self.say("{ability} DC {dc}", ability=ability, dc=effect.dc)
            what = self.say("{save} or {what}", save=save, what=what) if what else save
            what += f", {self.say('half on a save')}" * effect.half
        kinds = [
            kind for bit, kind in enumerate(constants.CREATURE_TYPES) if effect.only >> bit & 1
        ]
        if what and kinds and effect.only != -1:
            what = self.say("{what} (only {kinds})", what=what, kinds=joined(map(self.say, kinds)))
        return joined((what, *map(self.effect, effect.also)), "; ")

    def damage(self, effect: Effect) -> str:
        return " + ".join(
            self.say("{dice} damage", dice=self.dice(part.dice))
            if (type := constants.DAMAGE_TYPES[part.type]) == "untyped"
            else f"{self.dice(part.dice)} {self.labels.word(type)}"
            for part in effect.damage
        )

    def outcome(self, effect: Effect) -> Parts:
        say = self.say
        if effect.pool is not None:
            yield say("{dice} hit points of creatures", dice=self.dice(effect.pool))
        if effect.hp_at_most >= 0:
            yield say("at {count} hit points or fewer", count=effect.hp_at_most)
        yield self.damage(effect)
        if effect.heal is not None:
            yield say("heals {dice}", dice=self.dice(effect.heal))
        yield effect.heal_from_pool >= 0 and say("healing")
        if effect.temp_hp is not None:
            yield f"{self.dice(effect.temp_hp)} {say('temporary hit points')}"
        yield effect.max_hp and f"{say('hit point maximum')} {effect.max_hp:+}"
        yield effect.drains and say("lowers the hit point maximum")
        yield effect.push > 0 and say("pushed {length}", length=self.feet(effect.push))
        yield effect.push < 0 and say("pulled {length}", length=self.feet(-effect.push))
        yield effect.kills and say("dies")
        yield effect.drops and say("drops to 0 hit points")
        yield effect.removes and say("is sent away")
        yield effect.cures and say("cures")
        yield (effect.dispels or effect.counters) and say("stops a spell")
        yield effect.stabilise and say("stabilises")
        yield effect.revives and say("raises the dead")
        if effect.status is not None:
            lasting = joined(self.status(effect.status))
            yield lasting or (effect.tags & constants.CURSE and say("cursed"))
            yield not lasting and effect.tags & constants.DISEASE and say("diseased")
            yield from self.ending(effect.status)

    def status(self, status: Status) -> Parts:
        say = self.say
        yield from map(self.labels.word, flags.conditions_in(status.flags))
        yield from self.among(FLAGS, status.flags)
        yield from self.among(STATUS_FLAGS, status.status_flags)
        yield status.ac and f"{say('AC')} {status.ac:+}"
        yield status.speed and f"{say('speed')} {'+' * (status.speed > 0)}{self.feet(status.speed)}"
        if status.attack_dice is not None:
            yield say("{bonus} to hit", bonus=self.dice(status.attack_dice, True))
        if status.save_dice is not None:
            yield say("{bonus} on saves", bonus=self.dice(status.save_dice, True))
        if status.spare_die is not None:
            yield say("{bonus} on one roll", bonus=self.dice(status.spare_die, True))
        for more in filter(None, (status.extra_damage, status.mark)):
            yield f"+{self.damage(more)} {say('on a hit')}"
        if status.each_turn is not None and (later := self.effect(status.each_turn)):
            yield f"{later} {say('each turn')}"

    def ending(self, status: Status) -> Parts:
        yield status.escape_dc > 0 and self.say("escape DC {dc}", dc=status.escape_dc)
        yield self.duration(status.rounds)
        yield status.save != constants.NO_ABILITY and self.say("a save ends it")

    def duration(self, rounds: int) -> str:
        if rounds and rounds % 600 == 0:
            return self.say("{count} h", count=rounds // 600)
        if rounds and rounds % 10 == 0:
            return self.say("{count} min", count=rounds // 10)
        if rounds == 1:
            return self.say("1 round")
        return self.say("{count} rounds", count=rounds) if rounds else ""

    def power(self, power: Power) -> str:
        how = joined((*self.price(power), *self.aim(power)))
        return joined((how, self.doing(power)), "; ")

    def ways(self, powers: list[Power], names: list[str]) -> str:
        """A spell that can be cast to several ends."""
        titled = {power.title: power for power in reversed(powers)}
        firsts = {n: titled[title] for n in names if (title := f"{powers[0].name}: {n}") in titled}
        told = (joined((name, self.doing(firsts[name])), ": ") for name in names if name in firsts)
        how = joined((*self.price(powers[0]), *self.aim(powers[0])))
        return joined((how, joined(told, " / ")), "; ")

    def doing(self, power: Power) -> str:
        if power.attack >= 0:
            return joined(
                (self.attack(self.sheet.attacks[power.attack]), *self.other_effects(power))
            )
        return joined((self.effect(power.effect), *self.other_effects(power)))

    def actions_taken(self, power: Power) -> str:
        return self.say("costs {count} actions", count=power.costs) if power.costs > 1 else ""

    def price(self, power: Power) -> Parts:
        say, counters = self.say, self.sheet.counters
        if power.kind == SPELL:
            yield say("level {level}", level=power.level) if power.level else say("cantrip")
        if power.time == FREE and not power.triggers:
            yield say("free")
        elif power.kind != FEATURE and power.time in (BONUS_ACTION, REACTION):
            yield say(COSTS[power.time])
        yield from self.among(MOMENTS, power.triggers)
        yield self.actions_taken(power)
        if power.counter >= 0:
            counter = counters[power.counter]
            if counter.recharge:
                yield f"{say('recharge')} {counter.recharge}" + "-6" * (counter.recharge < 6)
            elif not power.level and power.spends > (counter.name == power.name):
                yield f"{power.spends} \u00d7 {self.labels.word(counter.name)}"
        yield power.concentration and say("concentration")

    def aim(self, power: Power) -> Parts:
        with_an_attack = power.attack >= 0 or power.makes_attack or power.with_attack
        if power.range and not (with_an_attack or power.from_self):
            yield self.say("range {length}", length=self.feet(power.range))
        if power.shape:
            yield self.say(SHAPES[power.shape], length=self.feet(power.size))
        elif power.targets > 1 and not power.by_hand:
            many = term("{count} times") if power.same_target else term("{count} targets")
            yield self.say(many, count=power.targets)

    def other_effects(self, power: Power) -> Parts:
        say = self.say
        names = dict.fromkeys(self.sheet.attacks[number].name for number in power.makes_attack)
        yield names and f"{power.times} \u00d7 {' / '.join(names)}"
        yield power.act and self.labels.action(actions.VERBS[actions.verb_of(power.act)], "")
        yield power.teleports and say("teleports {length}", length=self.feet(power.teleports))
        yield power.moves == 1 and say("moves half its speed")
        yield power.moves == 2 and say("moves its speed")
        yield power.gives_action and say("one more action")
        yield power.halves and say("halves the damage")
        yield power.becomes >= 0 and say("changes shape")
        if power.summons is not None:
            yield say("summons {dice}", dice=self.dice(power.summons))
        if power.lessens is not None:
            yield say("takes off {dice}", dice=self.dice(power.lessens))
        yield power.by_hand and say("the game master rules what it does")
