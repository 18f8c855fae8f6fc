"""A System-16 fighter's card."""

from __future__ import annotations

from holmgang.systems.system16.state import Combatant
from holmgang.web.games.card_builder import CardBuilder, joined


def fill(builder: CardBuilder) -> None:
    figure: Combatant = builder.screen.fight.combatants[builder.who]
    sheet, numbers, labels = figure.sheet, builder.view.numbers, builder.labels
    say = labels.say
    builder.number("defence", say("defence"), sheet.defence + figure.cover)
    for key, dice in (("endurance", sheet.endurance), ("life", sheet.life)):
        rolled = f"{numbers[key]}/{numbers[f'full_{key}']}"
        shown = rolled if numbers["full_life"] else labels.dice(dice.notation())
        builder.number(key, labels.word(key), shown)
    builder.number("speed", say("pace"), say("{length} m", length=figure.speed()))
    builder.detail("melee", say("Melee"), f"{sheet.melee:+}")
    builder.detail("accuracy", say("Accuracy"), f"{sheet.accuracy:+}")
    bonuses = (
        ("armour", say("armour"), builder.block["armour"]),
        ("shield", say("shield"), builder.block["shield"]),
        ("cover", labels.word("cover"), figure.cover),
    )
    for key, label, bonus in bonuses:
        builder.detail(key, label, f"{bonus:+}" if bonus else "")
    if figure.is_hit_automatically():
        builder.card.subtitle = say("Attacks on it hit with no roll")
    for number, weapon in enumerate(sheet.weapons):
        ranges = f"{weapon.normal}/{weapon.long}/{say('{length} m', length=weapon.very_long)}"
        parts = (
            say("{bonus} to hit", bonus=f"{sheet.skill(weapon):+}"),
            not weapon.melee and say("range {length}", length=ranges),
            say("{dice} damage", dice=labels.dice(weapon.damage.notation())),
        )
        builder.add_attack(number, labels.name(weapon.name), joined(parts))
