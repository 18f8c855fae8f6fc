"""How System-16's values may be written."""

from holmgang.files import system16
from holmgang.files.schema.forms import (
    A_TRUTH,
    GameSchema,
    or_else,
)
from holmgang.files.schema.shapes import when

SCHEMA = GameSchema(
    forms={
        system16.as_ranges: or_else("string", "object"),
        system16.as_cover: lambda held: when("number", {"enum": [0, 5, 10, 15]}, held),
        system16.as_shield: lambda held: {"anyOf": [held, A_TRUTH]},
    },
    read_first={(system16.Fighter, "weapons"): lambda held: {"if": {"const": []}, "else": held}},
)
