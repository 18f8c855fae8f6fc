"""How Pentagram's values may be written."""

from holmgang.files.pentagram import values
from holmgang.files.schema.forms import (
    GameSchema,
    or_text,
)
from holmgang.files.schema.shapes import when

SCHEMA = GameSchema(
    forms={
        values.as_dice_count: or_text(r"^[0-9 ]*([dDtT]10)? *$", "a number of d10s, such as 4"),
        values.as_ready_bonus: lambda held: when("number", {"enum": [0, 2, 3, 4, 5]}, held),
    }
)
