"""A Pentagram fighter's card. Pools are as Stress and wounds leave them."""

from __future__ import annotations

from holmgang.analysis.wording import capital
from holmgang.systems.pentagram import attacks, steps
from holmgang.systems.pentagram.screen import ANY_SWORD, Screen
from holmgang.systems.pentagram.sheet import (
    ANY_RANGE,
    ATTRIBUTES,
    DEXTERITY,
    SHOOTING,
    SHOT,
    SKILLS,
    TRAITS,
    Weapon,
)
from holmgang.systems.pentagram.state import Combatant
from holmgang.web.games.card_builder import CardBuilder, joined
from holmgang.web.schemas.detail_schemas import CardEntry, Score
from holmgang.web.wording.labels import Labels

ANY_BOW = Weapon("", SHOT, DEXTERITY, SHOOTING)


def fill(builder: CardBuilder) -> None:
    screen, who, labels = builder.screen, builder.who, builder.labels
    assert isinstance(screen, Screen)
    figure, say = screen.fight.combatants[who], labels.say
    sheet = figure.sheet
    builder.number(
        "wounds", labels.word("wounds"), f"{figure.wounds}/{screen.fight.max_wounds(figure)}"
    )
    builder.number("stress", labels.word("stress"), figure.stress)
    if figure.fatigue:
        builder.number("fatigue", labels.word("fatigue"), figure.fatigue)
    if figure.luck or sheet.luck:
        builder.number("luck", labels.word("luck"), figure.luck)
    if figure.luck_dice:
        builder.number("luck_dice", labels.word("luck_dice"), figure.luck_dice)
    builder.number("protection", say("Protection"), sheet.protection)
    builder.number("movement", say("movement"), say("{length} m", length=sheet.movement))
    builder.card.scores = [
        Score(key=key, label=capital(labels.word(key)), value=sheet.traits[place])
        for place, key in enumerate(ATTRIBUTES)
    ]
    skills = (f"{capital(labels.word(key))} {sheet.traits[TRAITS.index(key)]}" for key in SKILLS)
    builder.detail("skills", say("Skills"), joined(skills))
    for key, label, bonus in (
        ("strength_bonus", say("Strength bonus"), sheet.strength_bonus),
        ("initiative_bonus", say("initiative bonus"), sheet.initiative_bonus),
    ):
        builder.detail(key, label, f"{bonus:+}" if bonus else "")
    for number, weapon in enumerate(sheet.weapons):
        line = f"{labels.dice(screen.attack_dice(who, number))}, {about(figure, weapon, labels)}"
        builder.add_attack(number, labels.name(weapon.name), line)
    add_defences(builder, screen, figure)


def about(figure: Combatant, weapon: Weapon, labels: Labels) -> str:
    say = labels.say
    bonus = weapon.bonus_damage
    strength = attacks.strength_bonus(figure, weapon)
    once = strength if figure.rulings.strength_bonus_once else 0
    length = say("{length} m", length=weapon.reach)
    return joined(
        (
            say("damage {dice}", dice=weapon.damage + once),
            (each := bonus + strength - once) and say("{bonus} for each edge", bonus=f"{each:+}"),
            weapon.needs_edge and say("needs {edge} edge", edge=weapon.needs_edge),
            weapon.ranged and weapon.reach < ANY_RANGE and say("range {length}", length=length),
            not weapon.ranged and weapon.reach > 1 and say("reach {length}", length=length),
            weapon.small and say("small weapon"),
            weapon.unwieldy and say("unwieldy"),
            weapon.flexible and say("flexible"),
            weapon.fragile and (say("fragile") if figure.has(weapon) else say("broken")),
            weapon.free_parry and say("free parry"),
            weapon.ignores_armour and say("ignores armour"),
        )
    )


def add_defences(builder: CardBuilder, screen: Screen, figure: Combatant) -> None:
    labels = builder.labels
    for code in range(steps.DECLINE + 1, attacks.last_defence(figure) + 1):
        pools = [
            f"{labels.dice(screen.defence_dice(builder.who, code, weapon))} {words}"
            for weapon, words in (
                (ANY_SWORD, labels.say("in melee")),
                (ANY_BOW, labels.say("against a shot")),
            )
            if attacks.may_defend(figure, code, weapon)
        ]
        if pools:
            held = figure.sheet.weapons[code - steps.PARRY].name if code >= steps.PARRY else ""
            name = labels.action(steps.DEFENCES[min(code, steps.PARRY)], held)
            builder.add(
                "defences", CardEntry(name=name, line=joined(pools), options=builder.of_power[code])
            )
