"""Pentagram's rulings, as a file writes them."""

from __future__ import annotations

from typing import Annotated, ClassVar

from pydantic import Field

from holmgang.files.reading.declarations import (
    YES_OR_NO,
    FormField,
    Words,
    declare,
)
from holmgang.files.reading.fields import (
    Model,
    Whole,
    one_of,
)
from holmgang.files.reading.to_engine import as_is, copy_keys, equals
from holmgang.systems.pentagram import sheet


class Rulings(Model):
    manual_table: ClassVar[str] = "pentagram-rulings"

    exact_tie: Annotated[str, one_of("value", ("defender", "attacker"))] = declare(
        "defender",
        "who wins when successes and best die are both equal: the `defender` or the `attacker` "
        "(rule 4)",
        engine=equals("attacker"),
        engine_field="attacker_wins_ties",
        form=FormField(
            "rulings",
            Words("An exact tie goes to", "Helt lika vinns av", "Helt likt vinnes av"),
            choices={
                "defender": Words("The defender", "Försvararen", "Forsvareren"),
                "attacker": Words("The attacker", "Anfallaren", "Angriperen"),
            },
        ),
    )
    attacker_edge: Annotated[str, one_of("value", ("beyond_first", "margin"))] = declare(
        "beyond_first",
        "the attacker's edge. `beyond_first`: the first success is never an edge. `margin`: it "
        "is the difference in successes (rule 5)",
        engine=equals("margin"),
        engine_field="edge_is_margin",
        form=FormField(
            "rulings",
            Words("The attacker's edge", "Anfallarens övertag", "Angriperens overtak"),
            choices={
                "beyond_first": Words(
                    "Successes beyond the first",
                    "Framgångar utöver den första",
                    "Suksesser utover den første",
                ),
                "margin": Words(
                    "The difference in successes",
                    "Skillnaden i framgångar",
                    "Forskjellen i suksesser",
                ),
            },
        ),
    )
    min_pool: Annotated[Whole, Field(ge=0, le=1)] = declare(
        0,
        "the fewest dice in a pool. With `1`, every pool keeps one die (rule 2)",
        engine=as_is,
        form=FormField(
            "rulings",
            Words("Fewest dice in a pool", "Minsta antal tärningar", "Minste antall terninger"),
            choices={
                0: "0",
                1: "1",
            },
        ),
    )
    strength_bonus: Annotated[str, one_of("value", ("per_edge", "once"))] = declare(
        "per_edge",
        "when the strength bonus counts: `per_edge`, or `once` on every melee hit, with or "
        "without edge (rule 16)",
        engine=equals("once"),
        engine_field="strength_bonus_once",
        form=FormField(
            "rulings",
            Words("Strength bonus", "Styrkebonus", "Styrkebonus"),
            choices={
                "per_edge": Words("For each edge", "För varje övertag", "For hvert overtak"),
                "once": Words("Once", "En gång", "Én gang"),
            },
        ),
    )
    out_at: Annotated[str, one_of("value", ("over_toughness", "over_twice_toughness"))] = declare(
        "over_toughness",
        "the wounds that put a fighter out: `over_toughness` or `over_twice_toughness` (rule 18)",
        engine=equals("over_twice_toughness"),
        engine_field="out_at_twice_toughness",
        form=FormField(
            "rulings",
            Words("Out with wounds", "Utslagen vid skador", "Slått ut ved skader"),
            choices={
                "over_toughness": Words("Over toughness", "Över Tålighet", "Over Tålighet"),
                "over_twice_toughness": Words(
                    "Over twice toughness", "Över dubbel Tålighet", "Over dobbel Tålighet"
                ),
            },
        ),
    )
    recover_while_engaged: bool = declare(
        False,
        "with `true`, a fighter who is engaged may recover too (rule 28)",
        engine=as_is,
        form=FormField(
            "rulings",
            Words(
                "Recover while engaged",
                "Återhämtning som involverad",
                "Hente seg inn som involvert",
            ),
            choices=YES_OR_NO,
        ),
    )

    def built(self) -> sheet.Rulings:
        return copy_keys(self, sheet.Rulings())
