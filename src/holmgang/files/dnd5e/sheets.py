"""Builds the engine's sheet from a fighter's entry."""

from __future__ import annotations

from holmgang.core.dice import Dice, dice, flat
from holmgang.files.dnd5e import abilities
from holmgang.files.dnd5e.arming import arm, worked_out
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.forge import Forge, raised
from holmgang.files.dnd5e.gifts import add_traits
from holmgang.files.dnd5e.rulings import Rulings
from holmgang.files.dnd5e.values import DAMAGE_TYPES, QUALIFIERS, bits, squares
from holmgang.files.fields import Fault, dice_of
from holmgang.systems.dnd5e import effects, terms
from holmgang.systems.dnd5e.routines import FIRST_STAGE
from holmgang.systems.dnd5e.sheet import Defence, Sheet

RESTS = {"long_rest": effects.LONG_REST, "short_rest": effects.SHORT_REST}


def sheet_of(fighter: Fighter, rulings: Rulings, player: bool) -> Sheet:
    unarmoured = 10 + fighter.abilities.modifier("dex") + 2 * fighter.shield
    sheet = Sheet(unarmoured if fighter.ac is None else fighter.ac, fighter.average_hp())
    set_health(sheet, fighter, rulings.monster_hit_points == "rolled" and not player)
    set_body(sheet, fighter)
    set_defences(sheet, fighter)
    forge = Forge(sheet, rulings.critical_damage)
    arm(forge, fighter, rulings.second_weapon == "guide")
    add_spells(forge, fighter)
    add_actions_and_items(forge, fighter)
    add_traits(forge, fighter)
    for rider, name in forge.follow_ups:
        rider.follow_up = forge.attack_named(name, "attacks")
    if any(power.cost == effects.LEGENDARY for power in sheet.powers):
        sheet.legendary = forge.counter("legendary actions", fighter.legendary_actions)
        sheet.counters[sheet.legendary].each_turn = True
    size_up(sheet)
    return sheet


def set_health(sheet: Sheet, fighter: Fighter, rolled: bool) -> None:
    constitution = fighter.abilities.modifier("con")
    hit_dice: Dice | None = None
    if dice_of(fighter.hp).groups:
        hit_dice = dice_of(fighter.hp)
    elif fighter.hit_dice:
        hit_dice = dice_of(fighter.hit_dice)
        if not hit_dice.constant:
            hit_dice = hit_dice.plus(flat(hit_dice.groups[0].count * constitution))
    if hit_dice is not None:
        sheet.hit_dice = hit_dice.groups[0].count
        sheet.hit_die = dice(1, hit_dice.groups[0].sides, constitution)
    elif fighter.level:
        sheet.hit_dice = fighter.level
        sheet.hit_die = dice(1, 8, constitution)
    if fighter.current_hp:
        sheet.wounds = sheet.hp - fighter.current_hp
    elif rolled:
        sheet.hp_dice = hit_dice
    sheet.temporary = fighter.temp_hp


def set_body(sheet: Sheet, fighter: Fighter) -> None:
    def bonus(ability: str, name: str, listed: dict[str, int | None]) -> int:
        printed = listed.get(name)
        if printed is not None:
            return printed
        return fighter.abilities.modifier(ability) + fighter.proficiency_bonus() * (name in listed)

    sheet.saves = [bonus(ability, ability, fighter.saves) for ability in terms.ABILITIES]
    sheet.checks = [bonus(terms.SKILLS.get(c, c), c, fighter.skills) for c in terms.CHECKS]
    sheet.speed = squares(fighter.speed.on_open_ground())
    sheet.size = terms.SIZES.index(fighter.size)
    sheet.type = terms.CREATURE_TYPES.index(fighter.type)
    sheet.dexterity = fighter.abilities.dex
    sheet.initiative = sheet.checks[terms.DEX] if fighter.initiative is None else fighter.initiative
    senses = fighter.senses
    sheet.passive_perception = senses.passive_perception or 10 + sheet.checks[terms.PERCEPTION]
    sheet.blindsight = squares(max(senses.blindsight, senses.tremorsense))
    sheet.darkvision = squares(senses.darkvision)
    sheet.hovers = fighter.speed.hover
    sheet.truesight = squares(senses.truesight)
    sheet.exhaustion = fighter.exhaustion
    sheet.cover = terms.COVERS.index(fighter.cover)


def defence_of(words: list[str]) -> Defence:
    defence = Defence()
    for qualifier, field in QUALIFIERS.items():
        qualified = [f"{qualifier}_{type}".strip("_") for type in DAMAGE_TYPES]
        setattr(defence, field, bits(words, qualified))
    return defence


def set_defences(sheet: Sheet, fighter: Fighter) -> None:
    sheet.has_defences = bool(fighter.resistances or fighter.immunities or fighter.vulnerabilities)
    sheet.resistances = defence_of(fighter.resistances)
    sheet.immunities = defence_of(fighter.immunities)
    sheet.vulnerabilities = defence_of(fighter.vulnerabilities)
    immune = [*fighter.immunities, *fighter.condition_immunities]
    sheet.condition_immunities = bits(immune, terms.CONDITIONS)
    for condition in (*fighter.conditions, *["exhaustion"][: fighter.exhaustion]):
        if condition in immune:
            key = "exhaustion" if condition == "exhaustion" else "conditions"
            raise Fault(f"it is immune to the condition {condition}", key)
    sheet.conditions = bits(fighter.conditions, terms.CONDITIONS)
    if sheet.conditions & terms.UNCONSCIOUS:
        sheet.conditions |= terms.PRONE


def add_spells(forge: Forge, fighter: Fighter) -> None:
    casting = fighter.spellcasting
    if casting is None:
        return
    modifier = fighter.abilities.modifier(casting.ability)
    dc = casting.dc or 8 + fighter.proficiency_bonus() + modifier
    printed = (("", casting.to_hit or 0),)
    to_hit = worked_out(fighter, casting.ability) if casting.to_hit is None else printed
    slots = {
        level: forge.counter(f"level {level} slots", count, effects.LONG_REST)
        for level, count in enumerate(fighter.slots(), 1)
        if count
    }

    def add(spell: abilities.Spell, level: int, steps: int, counter: int) -> None:
        power = forge.power(raised(spell, steps, modifier), effects.SPELL, to_hit, dc)
        power.level = level
        power.counter = counter
        if level > spell.level:
            power.label = f"{spell.name} ({level})"

    for place, spell in enumerate(casting.spells):
        if not spell.does_something():
            continue
        growth = sum(fighter.caster_level() >= level for level in (5, 11, 17))
        if spell.uses or spell.level == 0:
            add(spell, spell.level, 0 if spell.level else growth, uses_of(forge, spell))
        elif not any(level >= spell.level for level in slots):
            cause = f"{spell.name} needs a slot of level {spell.level}; give `slots` or `level`"
            raise Fault(cause, "spellcasting", "spells", place)
        else:
            for level, counter in slots.items():
                if level >= spell.level:
                    add(spell, level, level - spell.level, counter)


def uses_of(forge: Forge, entry: abilities.Power) -> int:
    """Powers that `share` a name share their uses, as a dragon's two breaths do."""
    names = [counter.name for counter in forge.sheet.counters]
    if entry.shares in names:
        return names.index(entry.shares)
    if not entry.uses and not entry.recharge:
        if entry.shares:
            raise Fault(
                f"{entry.name} is the first to share, so it needs uses or recharge", "actions"
            )
        return -1
    back_after = RESTS[entry.per or ("short_rest" if entry.recharge else "long_rest")]
    counter = forge.counter(entry.shares or entry.name, entry.uses or 1, back_after)
    forge.sheet.counters[counter].recharge = entry.recharge or 0
    return counter


def add_actions_and_items(forge: Forge, fighter: Fighter) -> None:
    for key, entries in (("actions", fighter.actions), ("items", fighter.items)):
        for place, entry in enumerate(entries):
            if entry.save and not entry.dc:
                raise Fault("is missing: a saving throw needs its DC", key, place, "dc")
            if not entry.does_something():
                continue
            to_hit = worked_out(fighter, "dex" if entry.attack == "ranged" else "str")
            if isinstance(entry, abilities.Item):
                back_after = RESTS[entry.per] if entry.per else effects.NEVER
                counter = forge.counter(entry.name, entry.count * (entry.uses or 1), back_after)
                forge.sheet.counters[counter].is_a_resource = True
                forge.power(entry, effects.ITEM, to_hit, 0).counter = counter
            else:
                counter = uses_of(forge, entry)
                forge.power(entry, effects.FEATURE, to_hit, 0).counter = counter


def size_up(sheet: Sheet) -> None:
    """What anyone at the table could guess of it: how hard it hits, and from how far."""
    first = sheet.stages[FIRST_STAGE]
    ways: list[tuple[float, int, int]] = [
        (attack.mean_damage + sheet.stages[after].damage, attack.to_hit, attack.reach)
        for attack, after in zip(sheet.attacks, first.after, strict=False)
    ]
    ways += [
        (int(power.targets) * sum(part.mean for part in power.effect.damage), 5, power.range)
        for power in sheet.powers
        if power.harmful and power.counter < 0 and power.cost == effects.ACTION and not power.shape
    ]
    if ways:
        # Of ways that are equally good, the first listed.
        damage, to_hit, sheet.best_range = max(ways, key=lambda way: way[0] * (way[1] + 8))
        sheet.threat = damage * min(max(to_hit + 8, 1), 19) / 20
    if any(power.level for power in sheet.powers):
        sheet.threat += 3.0
