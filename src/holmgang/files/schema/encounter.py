"""A whole file: its system picks the model, and it is one encounter or a day."""

from __future__ import annotations

from holmgang.core.day import RESTS
from holmgang.core.errors import InputError, unknown
from holmgang.files import day
from holmgang.files.definition import GameDefinition
from holmgang.files.entries import FORMAT, EncounterEntry
from holmgang.files.games import game_named, installed
from holmgang.files.reading.declarations import Key
from holmgang.files.schema.descriptions import description_of
from holmgang.files.schema.models import SchemaBuilder, meaning, spellings_of
from holmgang.files.schema.shapes import (
    Schema,
    any_case,
    bare,
    described,
    lacking,
    mapping,
    of_type,
    text,
    when,
    word,
)

DRAFT = "http://json-schema.org/draft-07/schema#"


def schema(system: str | None = None, builder: SchemaBuilder | None = None) -> Schema:
    """For one system, or for all that are installed."""
    known = installed()
    if system is not None and system not in known:
        raise InputError(unknown("system", system, known))
    systems, builder = known if system is None else [system], builder or SchemaBuilder()
    key = f"^{any_case(['system'])}$"
    branches: list[Schema] = [{"if": lacking(["system"]), "then": {"required": ["system"]}}]
    for name in systems:
        chosen = {"patternProperties": {key: spelling_of([name])}, "not": lacking(["system"])}
        branches.append({"if": chosen, "then": file_of(builder, game_named(name))})
    named = {"anyOf": [{"enum": systems}, spelling_of(systems)]}
    return {
        "$schema": DRAFT,
        "title": "Holmgang encounter",
        "description": "An encounter, or a day of them.",
        "type": "object",
        "properties": {"system": described(named, description=meaning(EncounterEntry, "system"))},
        "patternProperties": {key: named},
        "allOf": branches,
        "definitions": dict(sorted(builder.definitions.items())),
    }


def spelling_of(systems: list[str]) -> Schema:
    """`System-16` is `system16`."""
    spelt = any_case("_".join(name.lower().replace("_", "").replace("-", "")) for name in systems)
    return text(f"^{spelt}$", f"one of {', '.join(systems)}") | {"type": "string"}


def file_of(builder: SchemaBuilder, game: GameDefinition) -> Schema:
    model = game.encounter
    keys = builder.keys(model)
    keys["format"] = builder.key(model, "format", when("number", {"enum": [FORMAT]}, {}))
    spellings = spellings_of(model, ("encounters", "party", "sides"))
    # With none of the three yet, as in a new file, it is taken for an encounter.
    of_a_day = [*spellings["encounters"], *spellings["party"]]
    one = {"anyOf": [lacking(of_a_day), {"not": lacking(spellings["sides"])}]}
    return {"if": one, "then": builder.mapping(model, keys), "else": day_of(builder, game, keys)}


def without(keys: dict[str, Schema], *left_out: str) -> dict[str, Schema]:
    return {key: value for key, value in keys.items() if key not in left_out}


def day_of(builder: SchemaBuilder, game: GameDefinition, keys: dict[str, Schema]) -> Schema:
    """As `files/day.py` puts its encounters together."""
    model, side_model, fighter_model = game.encounter, game.side, game.fighter
    side_keys, fighter_keys = builder.keys(side_model), builder.keys(fighter_model)

    def own(declared: dict[str, Key], **values: Schema) -> dict[str, Schema]:
        return {
            k: described(builder.shared(v), description=description_of(declared[k]))
            for k, v in values.items()
        }

    from_a_file = {"type": "object", "not": lacking(spellings_of(fighter_model, ["file"])["file"])}
    side = {
        "if": from_a_file,
        "then": builder.model(fighter_model),
        "else": when(
            "array",
            bare(side_keys["fighters"]),
            builder.mapping(side_model, side_keys, ["fighters"]),
        ),
    }
    changing = ["name", *day.SITUATIONAL_KEYS, *without(side_keys, *day.FIXED_SIDE_KEYS)]
    change = {key: fighter_keys[key] for key in changing if key in fighter_keys}
    changes = builder.shared(
        of_type("array", items=builder.mapping(fighter_model, change, ["name"]))
    )
    entering = without(side_keys, "name") | {"fighters": described(changes)}
    rest = word(RESTS, day.REST_WORDS)
    stage = without(keys, "system", "format") | own(
        day.ENCOUNTER_KEYS,
        foes=side,
        sides=of_type("array", items=builder.model(side_model), minItems=1),
        rest=rest,
        party=when("array", changes, builder.mapping(side_model, entering, [])),
    )
    item = mapping(stage, spellings_of(model, stage), {"foes": ["sides", "rest"]})
    stages = of_type("array", minItems=1, items=item)
    top = without(keys, "sides") | own(day.TOP_KEYS, party=side, encounters=stages, rest=rest)
    return builder.mapping(model, top, ["party", "encounters"])
