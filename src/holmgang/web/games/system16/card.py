"""A System-16 fighter's card."""

from __future__ import annotations

from holmgang.systems.system16.state import Figure
from holmgang.web.games.card_builder import Subject, joined


def fill(subject: Subject) -> None:
    figure: Figure = subject.screen.fight.figures[subject.who]
    sheet, numbers, labels = figure.sheet, subject.view.numbers, subject.labels
    say = labels.say
    subject.number("defence", say("defence"), sheet.defence + figure.cover)
    for key, dice in (("endurance", sheet.endurance), ("life", sheet.life)):
        rolled = f"{numbers[key]}/{numbers[f'full_{key}']}"
        shown = rolled if numbers["full_life"] else labels.dice(dice.notation())
        subject.number(key, labels.word(key), shown)
    subject.number("speed", say("pace"), say("{length} m", length=figure.speed()))
    subject.detail("melee", say("Melee"), f"{sheet.melee:+}")
    subject.detail("accuracy", say("Accuracy"), f"{sheet.accuracy:+}")
    bonuses = (
        ("armour", say("armour"), subject.block["armour"]),
        ("shield", say("shield"), subject.block["shield"]),
        ("cover", labels.word("cover"), figure.cover),
    )
    for key, label, bonus in bonuses:
        subject.detail(key, label, f"{bonus:+}" if bonus else "")
    if figure.is_simply_hit():
        subject.card.subtitle = say("Attacks on it hit with no roll")
    for number, weapon in enumerate(sheet.weapons):
        ranges = f"{weapon.normal}/{weapon.long}/{say('{length} m', length=weapon.very_long)}"
        parts = (
            say("{bonus} to hit", bonus=f"{sheet.skill(weapon):+}"),
            not weapon.melee and say("range {length}", length=ranges),
            say("{dice} damage", dice=labels.dice(weapon.damage.notation())),
        )
        subject.add_attack(number, labels.name(weapon.name), joined(parts))
