"""Fifth edition's rulings, as a file writes them."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar

from holmgang.files.reading.declarations import (
    YES_OR_NO,
    FormField,
    Words,
    declare,
)
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import Model, one_of
from holmgang.files.reading.to_engine import Index, as_is, copy_keys, equals
from holmgang.systems.dnd5e.model import sheet

GUIDE = {
    "reactions": "per_turn",
    "stowing": "action",
    "second_weapon": "guide",
    "fight_ends": "end_of_round",
}
TIES = ("roll", "dexterity", "players_first")
CRITICALS = ("double_dice", "max_plus_roll", "double_total")


class Rulings(Model):
    manual_table: ClassVar[str] = "dnd5e-rulings"

    preset: Annotated[str, one_of("preset", ("reference", "guide"))] = declare(
        "reference",
        "the rules to follow. `guide` sets the four rulings below to the guide's values, marked"
        " ★. Any of them that you give beside it wins",
        form=FormField(
            "rulings",
            Words("Rules to follow", "Regler att följa", "Regler som følges"),
            choices={
                "reference": Words(
                    "The reference document", "Referensdokumentet", "Referansedokumentet"
                ),
                "guide": Words("The guide", "Guiden", "Guiden"),
            },
        ),
    )
    reactions: Annotated[str, one_of("value", ("per_round", "per_turn"))] = declare(
        "per_round",
        "when a reaction comes back: `per_round`, or `per_turn` ★, for everyone at the start of"
        " every turn",
        engine=equals("per_turn"),
        engine_field="reaction_each_turn",
        form=FormField(
            "rulings",
            Words("Reactions come back", "Reaktioner kommer tillbaka", "Reaksjoner kommer tilbake"),
            choices={
                "per_round": Words("Each round", "Varje runda", "Hver runde"),
                "per_turn": Words("Each turn", "Varje tur", "Hver tur"),
            },
        ),
    )
    stowing: Annotated[str, one_of("value", ("interaction", "action"))] = declare(
        "interaction",
        "what putting a weapon away takes: the `interaction`, or always the `action` ★",
        engine=equals("action"),
        engine_field="stowing_is_an_action",
        form=FormField(
            "rulings",
            Words(
                "Stowing a weapon takes",
                "Att stoppa undan ett vapen tar",
                "Å legge bort et våpen tar",
            ),
            choices={
                "interaction": Words("The interaction", "Interaktionen", "Interaksjonen"),
                "action": Words("The action", "Handlingen", "Handlingen"),
            },
        ),
    )
    second_weapon: Annotated[str, one_of("value", ("reference", "guide"))] = declare(
        "reference",
        "how to fight with two weapons. `reference`: both must be light, and a negative "
        "modifier stays on the damage. `guide` ★: any two one-handed melee weapons, and never a"
        " modifier",
        form=FormField(
            "rulings",
            Words("A second weapon", "Ett andra vapen", "Våpen nummer to"),
            choices={
                "reference": Words(
                    "The reference document", "Referensdokumentet", "Referansedokumentet"
                ),
                "guide": Words("The guide", "Guiden", "Guiden"),
            },
        ),
    )
    fight_ends: Annotated[str, one_of("value", ("at_once", "end_of_round"))] = declare(
        "at_once",
        "when a fight that is decided ends: `at_once`, or at the `end_of_round` ★, so that the "
        "dying may die or get up",
        engine=equals("end_of_round"),
        engine_field="ends_with_the_round",
        form=FormField(
            "rulings",
            Words("The fight ends", "Striden slutar", "Kampen slutter"),
            choices={
                "at_once": Words("At once", "Genast", "Straks"),
                "end_of_round": Words("With the round", "Med rundan", "Med runden"),
            },
        ),
    )
    initiative_ties: Annotated[str, one_of("value", TIES)] = declare(
        "roll",
        "what settles a tie: a d20 `roll`, `dexterity` (the score) or `players_first`. What is "
        "still tied is rolled off",
        engine=Index(TIES),
        form=FormField(
            "rulings",
            Words("Ties in initiative", "Lika initiativ", "Likt initiativ"),
            choices={
                "roll": Words("A roll-off", "Omslag", "Omkast"),
                "dexterity": Words("Highest Dexterity", "Högst Smidighet", "Høyest Smidighet"),
                "players_first": Words("Players first", "Spelarna först", "Spillerne først"),
            },
        ),
    )
    group_initiative: bool = declare(
        True,
        "monsters of one `count` roll initiative together. With `false`, each monster rolls",
        engine=as_is,
        form=FormField(
            "rulings",
            Words("Group initiative", "Gruppinitiativ", "Gruppeinitiativ"),
            choices=YES_OR_NO,
        ),
    )
    group_stealth: bool = declare(
        True,
        "one Stealth roll serves a group. With `false`, each who is `sneaking` rolls, so one "
        "noisy goblin spoils the ambush",
        engine=as_is,
        form=FormField(
            "rulings",
            Words(
                "One Stealth roll for a group",
                "Ett slag för att smyga för hela gruppen",
                "Ett snikekast for hele gruppen",
            ),
            choices=YES_OR_NO,
        ),
    )
    critical_damage: Annotated[str, one_of("value", CRITICALS)] = declare(
        "double_dice",
        "what a critical hit deals. `double_dice`: the dice twice. `max_plus_roll`: the dice's "
        "maximum, one roll, and modifiers once. `double_total`: dice and modifiers doubled, for"
        " each type, before resistance",
        engine=equals("double_total"),
        engine_field="critical_doubles_total",
        form=FormField(
            "rulings",
            Words("Critical damage", "Kritisk skada", "Kritisk skade"),
            choices={
                "double_dice": Words("Double dice", "Dubbla tärningar", "Doble terninger"),
                "max_plus_roll": Words(
                    "Maximum plus a roll", "Max plus ett slag", "Maks pluss ett kast"
                ),
                "double_total": Words("Double total", "Dubbel summa", "Dobbel sum"),
            },
        ),
    )
    flanking: bool = declare(
        False,
        "with `true`, advantage in melee on a neighbour whom one sees, with an able ally on the"
        " opposite side or corner",
        nordic="flankering",
        engine=as_is,
        form=FormField("rulings", Words("Flanking", "Flankering", "Flankering"), choices=YES_OR_NO),
    )
    diagonals: Annotated[str, one_of("value", ("five_feet", "alternating"))] = declare(
        "five_feet",
        "what a diagonal step counts as: always `five_feet`, or `alternating`, where every "
        "other one counts 10 ft, for reach and range too",
        engine=equals("alternating"),
        engine_field="alternating_diagonals",
        form=FormField(
            "rulings",
            Words("Diagonals", "Diagonaler", "Diagonaler"),
            choices={
                "five_feet": Words("5 feet", "5 fot", "5 fot"),
                "alternating": Words(
                    "5 and 10 feet in turn", "Växelvis 5 och 10 fot", "Vekselvis 5 og 10 fot"
                ),
            },
        ),
    )
    monster_hit_points: Annotated[str, one_of("value", ("average", "rolled"))] = declare(
        "average",
        "monsters have their `average`, or they are `rolled` anew for each fight, for those who"
        " are not `players`, have hit dice and have no `current_hp`",
        form=FormField(
            "rulings",
            Words("Monsters' hit points", "Monstrens kroppspoäng", "Monstrenes helsepoeng"),
            choices={
                "average": Words("Average", "Medelvärde", "Gjennomsnitt"),
                "rolled": Words("Rolled", "Slås fram", "Kastes"),
            },
        ),
    )

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {**GUIDE, **given} if folded(str(given.get("preset"))) == "guide" else given

    def built(self) -> sheet.Rulings:
        return copy_keys(self, sheet.Rulings())
