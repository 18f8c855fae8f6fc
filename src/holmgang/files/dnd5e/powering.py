"""Turns a file's actions, spells and items into the engine's powers."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from holmgang.core.errors import InputError, picked
from holmgang.files.dnd5e import abilities, books, idle_keys
from holmgang.files.dnd5e.forge import Forge, Modifiers, Origin, is_mere_damage, join
from holmgang.files.dnd5e.multiattack import slot_of
from holmgang.files.dnd5e.settings import optional
from holmgang.files.dnd5e.values import SHAPES, bits, squares
from holmgang.files.document import folded, squeezed
from holmgang.files.fields import Fault, dice_of
from holmgang.systems.dnd5e import codes, terms, uses
from holmgang.systems.dnd5e.codes import act_of
from holmgang.systems.dnd5e.effects import Status
from holmgang.systems.dnd5e.uses import Power

TIMES = {
    "free": (uses.FREE, 0),
    "bonus_action": (uses.BONUS_ACTION, 0),
    "reaction_to_hit": (uses.REACTION, uses.WHEN_HIT),
    "reaction_to_melee_hit": (uses.REACTION, uses.WHEN_HIT_IN_MELEE),
    "reaction_to_ranged_hit": (uses.REACTION, uses.WHEN_SHOT),
    "reaction_to_damage": (uses.REACTION, uses.WHEN_DAMAGED),
    "reaction_to_spell": (uses.REACTION, uses.WHEN_CAST),
    "reaction_to_fall": (uses.REACTION, uses.WHEN_FALLING),
    "reaction_to_any_hit": (uses.REACTION, uses.WHEN_FOE_HITS),
    "on_hit": (uses.FREE, uses.ON_OWN_HIT),
    "on_miss": (uses.FREE, uses.ON_OWN_MISS),
    "on_failed_save": (uses.FREE, uses.ON_FAILED_SAVE),
    "legendary": (uses.LEGENDARY, 0),
    "lair": (uses.LAIR, 0),
    "when_struck": (uses.AUTOMATIC, uses.WHEN_STRUCK),
    "when_damaged": (uses.AUTOMATIC, uses.WHEN_HURT_BY),
    "on_death": (uses.AUTOMATIC, uses.ON_DEATH),
    "on_kill": (uses.AUTOMATIC, uses.ON_KILL),
    "each_turn": (uses.AUTOMATIC, uses.EACH_TURN),
    "aura": (uses.AUTOMATIC, uses.NEAR_TURN),
    "before_the_fight": (uses.AUTOMATIC, uses.BEFORE_THE_FIGHT),
    "short_rest": (uses.AUTOMATIC, uses.AT_SHORT_REST),
}
BASIC_TIMES = ("action", "bonus_action", "legendary", "lair", "when_struck", "on_death", "aura")
DOES = {"dash": codes.DASH, "disengage": codes.DISENGAGE, "dodge": codes.DODGE, "hide": codes.HIDE}
RESTS = {"long_rest": uses.LONG_REST, "short_rest": uses.SHORT_REST}
# In a brawl an area catches one creature for each so many feet of its size, rounded up.
FEET_PER_TARGET = {"cone": 10, "line": 30, "sphere": 5, "cube": 5, "wall": 20}
EVERYONE = 2000
# In squares. What is moved on from where it is may leave its caster far behind.
ANY_DISTANCE = 200
OWN_FORM = "own"


@dataclass(frozen=True)
class Terms:
    """On what terms a fighter has a power."""

    kind: int
    to_hit: Modifiers
    dc: int = 0
    counter: int = -1
    # The slot's level, if it is a spell or spends a slot.
    level: int = 0
    forms: int = -1


def is_here(forge: Forge, only_in: list[str]) -> bool:
    return not only_in or bool(forge.surroundings & set(only_in))


def add_power(forge: Forge, entry: abilities.Power, given: Terms) -> list[Power]:
    """One for each shape that it leads to; none if it is always on, or of no use here."""
    if not is_here(forge, entry.only_in) or forge.surroundings & set(entry.not_in):
        return []
    if entry.time == "always":
        add_innate(forge, entry)
        return []
    if not entry.becomes:
        return [power_of(forge, entry, given)]
    shapes = entry.becomes
    if shapes == ["any"]:
        shapes = forge.form_names if forge.form_names[1:] else []
    powers = [power_of(forge, entry, given) for _ in shapes]
    for power, name in zip(powers, shapes, strict=True):
        power.becomes = form_named(forge, name)
        power.title = power.label = f"{entry.title()}: {forge.form_names[power.becomes]}"
    return powers


def add_innate(forge: Forge, entry: abilities.Power) -> None:
    forge.sheet.innate.append(
        forge.status(Origin(entry.name, harmful=False, dc=entry.dc or 0), entry)
    )
    forge.sheet.intricate = True


def form_named(forge: Forge, name: str) -> int:
    try:
        return picked("form", name, forge.form_names)
    except InputError as error:
        raise Fault(str(error), "forms") from None


def counter_named(forge: Forge, name: str) -> int:
    try:
        return picked("pool", name, [counter.name for counter in forge.sheet.counters])
    except InputError as error:
        raise Fault(str(error), "pools") from None


def uses_of(forge: Forge, entry: abilities.Power) -> int:
    """Powers that `share` a name share their uses, as a dragon's two breaths do."""
    names = [folded(counter.name) for counter in forge.sheet.counters]
    if entry.shares and folded(entry.shares) in names:
        return names.index(folded(entry.shares))
    if not entry.uses and not entry.recharge:
        if entry.shares:
            raise Fault(
                f"{entry.name} is the first to share, so it needs uses or recharge", "actions"
            )
        return -1
    back_after = RESTS[entry.per or ("short_rest" if entry.recharge else "long_rest")]
    counter = forge.counter(entry.shares or entry.name, entry.uses or 1, back_after)
    forge.sheet.counters[counter].recharge = entry.recharge or 0
    forge.sheet.counters[counter].is_a_resource = True
    return counter


def power_of(forge: Forge, entry: abilities.Power, given: Terms) -> Power:
    feet = entry.range if entry.range is not None else 5 if entry.harms() else 0
    reach = max(squares(feet), 1) if feet else 0
    # Defences against ordinary weapons stop neither magic nor what needs no attack roll.
    made_of = terms.MAGICAL if entry.magical or not entry.attack else 0
    level = given.level if given.kind == uses.SPELL else -1
    origin = Origin(
        entry.name,
        made_of,
        entry.magical,
        entry.dc or given.dc,
        entry.concentration,
        reach,
        level,
        entry.harms(),
        level - entry.level if isinstance(entry, books.Spell) else 0,
    )
    power = Power(entry.name, given.kind, forge.effect(origin, entry))
    # Where there is only ever one target, that one has all the healing.
    power.effect.divided = entry.divided and "divided" in idle_keys.read_in(entry)
    power.label = entry.title()
    # The story gives the time anyway, so it need not tell two of one name apart by it.
    power.title = power.label.removesuffix(f" ({entry.time.replace('_', ' ')})")
    power.range = reach
    power.family = len(forge.sheet.powers)
    set_price(forge, power, entry, given)
    set_targets(power, entry)
    set_area(forge, power, entry, origin)
    set_deeds(forge, power, entry, origin)
    if entry.attack:
        power.attack = len(forge.sheet.attacks)
        printed = given.to_hit if entry.to_hit is None else (("", entry.to_hit),)
        attack = forge.attack(origin, printed, power.effect, entry.on_hit)
        attack.melee = entry.attack == "melee"
        attack.is_spell = entry.magical
        attack.half_on_miss = entry.half
        power.range = attack.farthest = max(squares(entry.long_range or 0), reach)
    forge.sheet.powers.append(power)
    forge.sheet.answers |= power.answers
    if entry.time not in BASIC_TIMES:
        forge.sheet.intricate = True
    if entry.again:
        add_again(forge, power, entry.again, origin)
    return power


def set_price(forge: Forge, power: Power, entry: abilities.Power, given: Terms) -> None:
    power.cost, power.answers = TIMES.get(entry.time, (uses.ACTION, 0))
    if entry.time.endswith(" rounds"):
        power.turns = int(entry.time.split()[0])
    power.concentration = entry.concentration
    power.counter = given.counter
    power.level = given.level
    power.spends = 0 if entry.heal_from_pool else entry.spends
    if entry.heal_from_pool:
        power.effect.heals_from = given.counter
    for name, points in entry.also_spends.items():
        power.other_counter, power.other_spends = counter_named(forge, name), points
    power.nth = entry.nth_use
    power.price = entry.costs
    power.requires = sum({abilities.REQUIRES[word] for word in entry.requires})
    power.needs_status = entry.during or ""
    power.forms = sum({1 << form_named(forge, name) for name in entry.in_forms}) or given.forms
    power.hurt_by = bits(entry.by, terms.DAMAGE_TYPES)
    power.against_weapon = (entry.against_weapon or "").casefold()
    power.before_attacks = entry.before_attacks
    power.subtle = entry.subtle
    power.verbal = isinstance(entry, books.Spell) and entry.verbal and not entry.subtle
    column = "spell" if given.kind == uses.SPELL else squeezed(entry.name)
    if column in forge.in_routines and power.cost == uses.ACTION and power.turns == 1:
        power.slot = forge.sheet.own_attacks + forge.in_routines.index(column)
    forge.sheet.has_lair = forge.sheet.has_lair or entry.time == "lair"


def set_targets(power: Power, entry: abilities.Power) -> None:
    power.harmful = entry.harms()
    power.affects = entry.affects()
    power.targets = entry.targets
    power.same_target_again = entry.same_target
    power.not_self = entry.not_self
    power.needs_sight = entry.sight
    power.needs_hearing = entry.hearing
    power.needs_eyesight = entry.seeing
    power.needs_language = entry.language
    power.within = squares(entry.within)
    power.needs_to_be_seen = entry.must_see_user
    power.needs = bits(entry.against, terms.CONDITIONS)
    power.needs_own = entry.own
    power.grapplers_only = entry.grapplers_only
    power.spares_held = entry.spares_held
    power.spares_allies = entry.foes_only
    power.gaze = entry.gaze


def set_area(forge: Forge, power: Power, entry: abilities.Power, origin: Origin) -> None:
    area = entry.area
    if area is None:
        return
    power.shape = SHAPES.index(area.shape) + 1
    power.size = squares(area.size)
    power.width = squares(area.size if area.shape == "cube" else area.width)
    power.from_self = not entry.range
    power.range = max(power.size, 1) if power.from_self else power.range
    few = max(math.ceil(area.size / FEET_PER_TARGET[area.shape]), 1)
    chosen = entry.foes_only and area.shape == "sphere" and power.from_self and not entry.zone
    power.targets = entry.targets if entry.targets > 1 else EVERYONE if chosen else few
    power.is_limited = entry.foes_only and entry.targets > 1
    power.sculpts = entry.sculpts
    power.centred_on = abilities.CENTRES[entry.centred_on] if entry.centred_on else 0
    power.rounds_corners = entry.round_corners
    if zone := entry.zone:
        strikes = sum({abilities.STRIKES[moment] for moment in zone.strikes})
        power.zone = uses.Lasting(zone.rounds or 0, strikes)
        power.zone.times = zone.times
        power.zone.until_dealt = zone.until_dealt
        power.effect.wears_out_zone = zone.until_dealt > 0
        power.zone.to_end_of_turn = zone.to_end_of_turn
        power.zone.no_save = zone.no_save
        power.zone.no_save_if_held = zone.no_save_if_held
        power.zone.radiates = squares(zone.radiates)
        power.zone.drifts = squares(zone.drifts)
        power.zone.difficult = zone.difficult
        power.zone.obscures = {None: 0, "fog": uses.FOG, "darkness": uses.DARKNESS}[zone.obscures]
        power.zone.follows = zone.follows and power.from_self
        power.zone.inside = forge.boons(origin, zone.inside, "inside") if zone.inside else None


def set_deeds(forge: Forge, power: Power, entry: abilities.Power, origin: Origin) -> None:
    sheet = forge.sheet
    own = sheet.attacks[: sheet.own_attacks]
    if entry.user:
        power.for_user = forge.effect(replace(origin, harmful=False), entry.user)
        power.for_user_if_other = entry.user_if_other
    if entry.makes_attack:
        power.attacks = list(slot_of(own, entry.makes_attack, "actions"))
        power.times = entry.times
    elif entry.searches:
        power.act = act_of(codes.SEARCH, terms.PERCEPTION)
    elif entry.does:
        power.act = DOES[entry.does]
    if entry.time == "on_hit":
        power.with_attacks = list(slot_of(own, entry.with_attack or "any", "actions"))
        if is_mere_damage(entry):
            join(power.effect)
    power.then_moves = {None: 0, "half": 1, "full": 2}[entry.moves]
    power.moves_safely = not entry.provokes
    power.gives_action = entry.gives_action
    power.teleports = squares(entry.teleports)
    power.toggles = entry.toggles
    power.halves = entry.halves
    power.catch_dc = entry.catch_dc
    power.lessens = optional(entry.lessens)
    if entry.restores:
        power.restores, power.restored = counter_named(forge, entry.restores), entry.amount
    if called := entry.summons:
        power.summons = dice_of(called.count)
        power.summoned_after = optional(called.after_rounds)
        power.needs_corpse = called.from_corpse
        power.role = entry.title()
    plain = not (power.teleports or power.summons or entry.becomes or entry.user)
    if not plain and not power.affects and not power.zone:
        power.at_once = False


def add_again(forge: Forge, first: Power, again: abilities.Again, origin: Origin) -> None:
    first.sustained = forge.listed(Status(first.name, 0, again.rounds or 0))
    first.sustained.key += " sustained"
    first.sustained.concentration = origin.concentration
    first.sustained.times = again.times
    first.sustained.sustains = True
    first.sustained.level = origin.level
    first.sustained.waits_for_a_fall = again.when_target_down and not again.times
    first.moves_up_to = squares(again.moves)
    power = Power(first.name, uses.FEATURE, first.effect)
    copy_onto(power, first)
    first.at_once = again.at_once
    power.kind = uses.FEATURE
    power.cost = TIMES.get(again.time, (uses.ACTION, 0))[0]
    power.counter = power.other_counter = power.slot = -1
    power.level = power.answers = 0
    power.turns = 1
    power.concentration = power.verbal = False
    power.range = ANY_DISTANCE if again.moves else power.range
    power.sustained = power.for_user = None
    power.again_of = len(forge.sheet.powers) - 1
    power.family = len(forge.sheet.powers)
    power.same_victim = again.same_target
    power.only_later = again.later
    if again.targets:
        power.targets, power.is_limited = again.targets, True
    power.when_victim_is_down = again.when_target_down
    power.label = f"{first.title} again"
    forge.sheet.powers.append(power)


def copy_onto(copy: object, original: object) -> None:
    """Compiled classes cannot be copied in the usual way."""
    for name in dir(original):
        if not name.startswith("_") and not callable(value := getattr(original, name)):
            setattr(copy, name, value)
