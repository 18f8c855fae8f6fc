"""A fifth-edition attack or power in one short line, made from what the engine runs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction

from holmgang.core.dice import Dice
from holmgang.files.dnd5e.keys import effects as written
from holmgang.files.dnd5e.keys.declarations import AbilityKey, ability_keys
from holmgang.files.dnd5e.keys.grants import GRANTS
from holmgang.files.dnd5e.values import in_eighths, signed_squares, squares
from holmgang.files.reading.declarations import in_language
from holmgang.files.reading.to_engine import Bits, Index
from holmgang.report.translation import term
from holmgang.systems.dnd5e.model import actions, constants, effect, flags
from holmgang.systems.dnd5e.model.attack import Attack
from holmgang.systems.dnd5e.model.defence import Defence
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
# The kinds and tags that are neither a creature type, a condition nor a damage type.
KINDS_AND_TAGS = {
    "elf": term("elf"),
    "demon": term("demon"),
    "shapechanger": term("shapechanger"),
    "armoured": term("armoured"),
    "in_metal": term("those in metal"),
    "armed": term("armed"),
    "good": term("good"),
    "ghoul": term("ghoul"),
    "inorganic": term("inorganic"),
    "disease": term("disease"),
    "curse": term("curse"),
    "sleep": term("sleep"),
    "web": term("web"),
    "turning": term("turning"),
    "illusion": term("illusion"),
    "shapechange": term("shapechange"),
    "spell": term("spell"),
}
ON_CARD = {name: key for name, key in ability_keys(written.Effect).items() if key.card}


def keys_in(*tables: str) -> list[str]:
    if unknown := set(tables) - {key.table for key in ON_CARD.values()}:
        raise LookupError(f"no key with a card is in the manual's tables {sorted(unknown)}")
    return [name for name, key in ON_CARD.items() if key.table in tables]


# A key's place in a line follows from the manual's table that it is in.
OUTCOMES = keys_in("effect-harm", "effect-help")
LASTING = keys_in("effect-modifiers", "effect-lasting")
ENDINGS = keys_in("effect-endings", "effect-ending-details")
LIMITS = keys_in("effect-targets", "effect-save")
NO_EFFECT, NO_STATUS = Effect(""), Status("")


def defence(defence: Defence, labels: Labels) -> str:
    groups = (
        (defence.always, ""),
        (defence.unless_magical, term("unless magical")),
        (defence.unless_silvered, term("unless magical or silvered")),
        (defence.unless_adamantine, term("unless magical or adamantine")),
    )
    lists = []
    for bits, unless in groups:
        types = [
            labels.word(type) for n, type in enumerate(constants.DAMAGE_TYPES) if bits >> n & 1
        ]
        lists.append(types and joined((joined(types), labels.say(unless)), " "))
    return joined(lists, "; ")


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

    def word(self, word: str) -> str:
        if word in self.labels.terms:
            return self.labels.word(word)
        return self.say(KINDS_AND_TAGS.get(word, word))

    def declared(self, names: list[str], holder: Effect | Status) -> Parts:
        """The declared words for each of these keys that it has."""
        blank = NO_EFFECT if isinstance(holder, Effect) else NO_STATUS
        for name in names:
            key = ON_CARD[name]
            field = key.engine_field or name
            if (value := getattr(holder, field)) != getattr(blank, field):
                yield self.part(key, value)

    def part(self, key: AbilityKey, value: object) -> str:
        words = key.card
        if isinstance(words, Mapping):
            assert key.engine
            words = next(text for word, text in words.items() if key.engine(word) == value)
        text = self.value(key, value)
        signed = text if text.startswith("-") else f"+{text}"
        return text and in_language(words or "", self.labels.lang).format(value=text, signed=signed)

    def value(self, key: AbilityKey, value: object) -> str:
        """The engine's value, back in the words and units of a file."""
        if isinstance(value, Effect):
            return self.effect(value)
        if isinstance(value, Status):
            return joined(self.status(value))
        if isinstance(value, Defence):
            return defence(value, self.labels)
        if isinstance(value, Dice):
            return self.dice(value)
        if isinstance(value, int) and isinstance(key.engine, Bits | Index):
            return joined(map(self.word, key.engine.words(value)), "/")
        if isinstance(value, int) and key.engine in (squares, signed_squares):
            return self.feet(value)
        if isinstance(value, int) and key.engine is in_eighths:
            return str(Fraction(value, 8))
        return str(value)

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
        what = joined(dict.fromkeys(self.outcome(effect)))
        if effect.save != constants.NO_ABILITY:
            ability = self.labels.word(constants.ABILITIES[effect.save])
            save = self.say("{ability} DC {dc}", ability=ability, dc=effect.dc)
            what = self.say("{save} or {what}", save=save, what=what) if what else save
            what += f", {self.say('half on a save')}" * effect.half
        if what and (limits := joined(self.limits(effect))):
            what += f" ({limits})"
        badly = effect.badly and self.say(
            "failing by {count}: {what}", count=effect.failing_by, what=self.effect(effect.badly)
        )
        return joined((what, badly, *map(self.effect, effect.also)), "; ")

    def limits(self, effect: Effect) -> Parts:
        if effect.only != NO_EFFECT.only:
            kinds = Bits(constants.KINDS).words(effect.only)
            yield self.say("only {kinds}", kinds=joined(map(self.word, kinds)))
        yield from self.declared(LIMITS, effect)
        if (immunity := effect.immunity_on_save) is not None:
            yield self.say("immune after a save")
            yield immunity.stops and self.say("to all of that name")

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
        yield from self.declared(OUTCOMES, effect)
        yield effect.push > 0 and say("pushed {length}", length=self.feet(effect.push))
        yield effect.push < 0 and say("pulled {length}", length=self.feet(-effect.push))
        if effect.status is not None:
            lasting = joined(self.status(effect.status))
            cursed = effect.tags & constants.CURSE and say("cursed")
            diseased = effect.tags & constants.DISEASE and say("diseased")
            yield lasting or cursed or diseased or effect.status.name
            yield from self.ending(effect.status)

    def status(self, status: Status) -> Parts:
        yield from map(self.labels.word, flags.conditions_in(status.flags))
        for grant in GRANTS.values():
            yield grant.is_on(status) and in_language(grant.card, self.labels.lang)
        for more in filter(None, (status.extra_damage, status.mark)):
            yield f"+{self.damage(more)} {self.say('on a hit')}"
        # It reads on from the damage.
        yield from self.declared(["extra_on"], status)
        yield from self.rolls(status)
        yield from self.declared([name for name in LASTING if name != "extra_on"], status)
        if types := Bits(constants.DAMAGE_TYPES).words(status.damage_immunities):
            yield self.say("immune ({types})", types=joined(map(self.word, types), "/"))

    def rolls(self, status: Status) -> Parts:
        saves, checks = Bits(constants.ABILITIES), Bits(constants.CHECKS)
        for text, kind, bits in (
            (term("advantage on saves"), saves, status.advantage_on_saves),
            (
                term("advantage on saves against magic"),
                saves,
                status.advantage_on_saves_against_magic,
            ),
            (term("advantage on checks"), checks, status.advantage_on_checks),
            (term("disadvantage on saves"), saves, status.disadvantage_on_saves),
            (term("disadvantage on checks"), checks, status.disadvantage_on_checks),
        ):
            words = kind.words(bits)
            # An ability's checks include its skills.
            named = [word for word in words if constants.SKILLS.get(word) not in words]
            which = f" ({joined(map(self.word, named), '/')})" * (len(words) < len(kind.among))
            yield words and self.say(text) + which

    def ending(self, status: Status) -> Parts:
        yield status.escape_dc > 0 and self.say("escape DC {dc}", dc=status.escape_dc)
        yield self.duration(status.rounds)
        yield status.save != constants.NO_ABILITY and self.say("a save ends it")
        yield from self.declared(ENDINGS, status)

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
