"""The keys of a Pentagram fighter."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from holmgang.core.messages import Message
from holmgang.files import steering, use_key, weapon_names
from holmgang.files.entries import FighterEntry, numbered
from holmgang.files.hints import HEALTH, other_games_keys
from holmgang.files.pentagram.values import ATTRIBUTE_LABELS, SKILL_LABELS, Amount, Bonus, Points
from holmgang.files.pentagram.weapon import Weapon
from holmgang.files.reading.declarations import (
    YES_OR_NO,
    FormField,
    Words,
    declare,
)
from holmgang.files.reading.fields import (
    Length,
    OneOrMany,
)
from holmgang.files.reading.to_engine import as_is, copy_keys
from holmgang.files.warnings import Warnings, WrittenFighter
from holmgang.systems.pentagram import sheet
from holmgang.systems.pentagram.sheet import ATTRIBUTES, SKILLS

SURPRISE = {None: 0, "wary": sheet.WARY, "unprepared": sheet.UNPREPARED}


class Fighter(FighterEntry):
    not_here: ClassVar[Mapping[str, str]] = {
        **FighterEntry.not_here,
        **other_games_keys(
            "Pentagram", Message("`toughness`, the wounds that it bears"), "life", *HEALTH
        ),
        **other_games_keys("Pentagram", "`protection`", "armour", "armor", "ac"),
        **other_games_keys("Pentagram", "`movement`", "speed", "move"),
        **other_games_keys("Pentagram", "`weapons`", "attacks", "attack"),
        **dict.fromkeys(
            ("attributes", "abilities", "skills"),
            Message("write each straight on the fighter, as in `physique: 4` and `melee: 5`"),
        ),
    }
    manual_table: ClassVar[str] = "pentagram-fighter"

    physique: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["physique"]),
    )
    agility: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["agility"]),
    )
    dexterity: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["dexterity"]),
    )
    presence: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["presence"]),
    )
    intelligence: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["intelligence"]),
    )
    melee: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["melee"], in_summary=True),
    )
    shooting: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["shooting"]),
    )
    sorcery: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["sorcery"]),
    )
    acrobatics: Points = declare(
        3,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["acrobatics"]),
    )
    strength: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["strength"]),
    )
    endurance: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["endurance"]),
    )
    protection: Amount = declare(
        2,
        "how hard it is to wound; 2 is no armour",
        engine=as_is,
        form=FormField("numbers", Words("Protection", "Skydd", "Beskyttelse"), in_summary=True),
    )
    toughness: Amount | None = declare(
        None,
        "how much harm it can take before that counts as a serious wound, which [puts it "
        "out](#melee)",
        default_text="[worked out](#the-fighter)",
        nordic="tålighet tåleevne",
        engine=as_is,
        form=FormField("numbers", Words("Toughness", "Tålighet", "Tålighet"), in_summary=True),
    )
    movement: Annotated[Length, Field(le=100)] | None = declare(
        None,
        "metres, at most 100",
        default_text="[worked out](#the-fighter)",
        engine=int,
        form=FormField("numbers", Words("Movement", "Förflyttning", "Forflytning")),
    )
    luck: Points | None = declare(
        None,
        "points to spend on dice or against wounds",
        default_text="3 on a side with `players`, else 0",
        nordic="tur flaks hell",
        form=FormField("numbers", Words("Luck", "Tur", "Flaks")),
    )
    strength_bonus: Bonus = declare(
        0,
        "damage dice for each edge in melee",
        engine=as_is,
        form=FormField("numbers", Words("Strength bonus", "Styrkebonus", "Styrkebonus")),
    )
    initiative_bonus: Bonus = declare(
        0,
        "added to its initiative, from abilities and spells",
        nordic="initiativbonus",
        engine=as_is,
        form=FormField("numbers", Words("Initiative bonus", "Initiativbonus", "Initiativbonus")),
    )
    stress: Amount = declare(
        0,
        "the Stress that it brings to the fight",
        engine=as_is,
        form=FormField("start", Words("Stress", "Stress", "Stress")),
    )
    wounds: Amount = declare(
        0,
        "the wounds that it brings to the fight",
        nordic="skador sår skader",
        engine=as_is,
        form=FormField("start", Words("Wounds", "Skador", "Skader")),
    )
    fatigue: Amount = declare(
        0,
        "strain that only a long rest clears; add any that the game master makes up, such as cold",
        engine=as_is,
        form=FormField("start", Words("Fatigue", "Utmattning", "Utmattelse")),
    )
    shield: bool = declare(
        False,
        "can block throws and shots",
        engine=as_is,
        form=FormField("numbers", Words("Shield", "Sköld", "Skjold"), control="tick"),
    )
    aware: bool | None = declare(
        None,
        "if false, cannot defend against an attack that comes before its first turn; that "
        "attack makes it aware",
        default_text="the side's",
        form=FormField("start", Words("Aware", "Medveten", "Oppmerksom"), choices=YES_OR_NO),
    )
    ready: bool = declare(
        True,
        "if false, gets no initiative bonus for being ready to shoot",
        engine=as_is,
        form=FormField(
            "start", Words("Ready to shoot", "Redo att skjuta", "Klar til å skyte"), control="tick"
        ),
    )
    weapons: Annotated[list[Weapon], OneOrMany, Field(max_length=30)] = declare(
        [],
        "up to 30. Whoever lists nothing for melee, or only what can break, also has `bare "
        "hands`, an `unarmed` weapon with the defaults",
    )
    opens_with: steering.Openers | None = steering.in_other_games(steering.OPENS_WITH)
    keeps_range: Length | None = steering.in_other_games(steering.KEEPS_RANGE)

    @classmethod
    def valid_keys(cls) -> list[str]:
        return [*super().valid_keys(), "use"]

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        return use_key.from_library_alone("pentagram", cls, given)

    def worked_out(self, key: str) -> int | None:
        return int(getattr(self.built(), key)) if key in ("toughness", "movement") else None

    def may_strike_from_afar(self) -> bool:
        return any(weapon.is_ranged() for weapon in self.weapons)

    def usables(self) -> dict[str, bool]:
        return dict.fromkeys(numbered([weapon.name for weapon in self.weapons], " "), False)

    def not_run(self) -> list[str]:
        return [name for weapon in self.weapons for name in weapon.not_run()]

    def simplifications(self) -> list[str]:
        spells = [weapon.name for weapon in self.weapons if weapon.skill == "sorcery"]
        return [f"{name} (a spell is run as a weapon)" for name in spells]

    def built(self) -> sheet.Sheet:
        weapons = list(self.weapons)
        if all(weapon.is_ranged() or weapon.built(weapon.name).fragile for weapon in weapons):
            weapons.append(Weapon(name=sheet.BARE_HANDS, kind="unarmed"))
        names = numbered([weapon.name for weapon in weapons], " ")
        built = sheet.Sheet(
            [getattr(self, trait) for trait in (*ATTRIBUTES, *SKILLS)],
            [weapon.built(name) for weapon, name in zip(weapons, names, strict=True)],
        )
        return copy_keys(self, built)


def about_fighter(fighter: Fighter, typed: WrittenFighter) -> Warnings:
    for number, weapon in enumerate(fighter.weapons):
        if "kind" not in weapon.model_fields_set:
            is_aimed = weapon.attribute == "dexterity" or weapon.skill == "shooting"
            yield from weapon_names.without_kind(number, weapon.name, is_aimed)
