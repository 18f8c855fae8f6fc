"""From a model to its schema: pydantic's own would show what is held, not what may be written."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BeforeValidator, PlainValidator, WrapValidator
from pydantic.fields import FieldInfo

from holmgang.files.entries import FighterEntry
from holmgang.files.maps.keys import Map
from holmgang.files.reading import nordic_words
from holmgang.files.reading.fields import FixedWord, Listing, Model, Vocabulary
from holmgang.files.schema import forms
from holmgang.files.schema.descriptions import description_of
from holmgang.files.schema.games import GAMES
from holmgang.files.schema.shapes import SCALARS, Schema, described, mapping, of_type, when, word

TYPES = {int: "integer", float: "number", str: "string"}
BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
FORMS = forms.FORMS | {check: form for game in GAMES for check, form in game.forms.items()}
CHECKED_AS = {check: model for game in GAMES for check, model in game.checked_as.items()}
READ_FIRST = {key: form for game in GAMES for key, form in game.read_first.items()}
OFFERED = {key: names for game in GAMES for key, names in game.offered.items()}
NAMED_BY = {model: keys for game in GAMES for model, keys in game.named_by.items()}
NAMED_BY[FighterEntry] = ["use", "file", "class", "stat_block"]
MORE_KEYS = {model: other for game in GAMES for model, other in game.more_keys.items()}
FILLED_IN = {model for game in GAMES for model in game.filled_in}


def offers(model: type[Model], key: str) -> Schema:
    offered = OFFERED.get((model, key))
    return {"examples": sorted(set(offered()))} if offered else {}


def name_of(model: type) -> str:
    module = model.__module__.removeprefix("holmgang.files.")
    return f"{module}.{model.__name__.partition('[')[0]}"


def meaning(model: type[Model], key: str) -> str | None:
    """A plugin's model may have pydantic's descriptions in place of declarations."""
    info = fields_of(model).get(key)
    declared = model.declared.get(key) or MORE_KEYS.get(model, Model).declared.get(key)
    return (info and info.description) or (description_of(declared) if declared else None)


def fields_of(model: type[Model]) -> dict[str, FieldInfo]:
    """With the keys that are spelt out into others, and so have no field of the model's own."""
    model.model_rebuild()
    found = {info.alias or name: info for name, info in model.model_fields.items()}
    if other := MORE_KEYS.get(model):
        found |= {key: info for key, info in fields_of(other).items() if key not in found}
    return found


def spellings_of(model: type[Model], keys: Iterable[str]) -> dict[str, list[str]]:
    """Of these keys, some of which may be read before the model is reached."""
    keys = list(keys)
    others = nordic_words.spellings(keys) | dict(model.also_spelt)
    return {key: [key, *(spelt for spelt in others if others[spelt] == key)] for key in keys}


def marks_of(marks: Iterable[Any]) -> Iterator[Any]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else [mark]


class SchemaBuilder:
    """Gathers the definitions that its schemas refer to."""

    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self.names: dict[type[Model], str] = {}
        # The checks of which it is not known what they take, so that anything passes.
        self.unknown: set[object] = set()

    def define(self, name: str, schema: Schema) -> Schema:
        self.definitions[name] = schema
        return {"$ref": f"#/definitions/{name}"}

    def shared(self, schema: Schema) -> Schema:
        """Most kinds of value occur many times."""
        if list(schema) == ["$ref"]:
            return schema
        name = f"value.{zlib.crc32(json.dumps(schema).encode()):08x}"
        while self.definitions.get(name, schema) != schema:
            name += "_"
        return self.define(name, schema)

    def model(self, model: type[Model]) -> Schema:
        if model not in self.names:
            name = name_of(model)
            while name in self.names.values():
                name += "_"
            self.names[model] = name
            keys = self.keys(model)
            schema = self.mapping(model, keys, [] if model in FILLED_IN else None)
            if model.shorthand:
                short = [*SCALARS[:2], *(["array"] if model is Map else [])]
                schema = when(short, keys[model.shorthand], schema) | offers(model, model.shorthand)
            self.define(name, schema)
        return {"$ref": f"#/definitions/{self.names[model]}"}

    def mapping(
        self, model: type[Model], keys: dict[str, Schema], required: Iterable[str] | None = None
    ) -> Schema:
        if required is None:
            required = [key for key, info in fields_of(model).items() if info.is_required()]
        named_by = next((NAMED_BY[base] for base in model.__mro__ if base in NAMED_BY), [])
        needs = {key: named_by if key == "name" else [] for key in required}
        return mapping(keys, spellings_of(model, keys), needs)

    def keys(self, model: type[Model]) -> dict[str, Schema]:
        values = {
            key: READ_FIRST.get((model, key), forms.same)(self.value(i.annotation, i.metadata))
            for key, i in fields_of(model).items()
        }
        values |= {key: forms.TEXT for key in model.valid_keys() if key not in values}
        if issubclass(model, FighterEntry):
            values |= {"file": of_type("string"), "pick": of_type("string", "integer", "array")}
        return {key: self.key(model, key, value) for key, value in values.items()}

    def key(self, model: type[Model], key: str, value: Schema) -> Schema:
        return described(self.shared(value | offers(model, key)), description=meaning(model, key))

    def value(self, kind: Any, marks: Iterable[Any] = ()) -> Schema:
        if get_origin(kind) is Annotated:
            return self.value(get_args(kind)[0], [*kind.__metadata__, *marks])
        if get_origin(kind) in (Union, UnionType):
            either = [self.value(one, marks) for one in get_args(kind) if one is not NoneType]
            return either[0] if len(either) == 1 else {"anyOf": either}
        marks = list(marks_of(marks))
        schema = self.held(kind)
        lengths = "Items" if get_origin(kind) is list else "Length"
        bounds = BOUNDS | {"min_length": f"min{lengths}", "max_length": f"max{lengths}"}
        for mark in marks:
            schema = schema | {
                to: getattr(mark, at) for at, to in bounds.items() if hasattr(mark, at)
            }
        for mark in marks:
            schema = self.written(mark, schema, kind)
        return schema

    def held(self, kind: Any) -> Schema:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is list:
            return of_type("array", items=self.shared(self.value(arguments[0])))
        if origin is dict:
            keys, values = (self.shared(self.value(each)) for each in arguments)
            return of_type("object", propertyNames=keys, additionalProperties=values)
        if origin is Literal:
            return {"enum": [*arguments, None]}
        if kind is bool:
            return forms.A_TRUTH
        if isinstance(kind, type) and issubclass(kind, Model):
            return self.model(kind)
        return of_type(TYPES[kind]) if kind in TYPES else {}

    def written(self, mark: Any, held: Schema, kind: Any) -> Schema:
        if isinstance(mark, Listing):
            inner = getattr(get_args(kind)[0], "__metadata__", ())
            fixed = any(isinstance(each, FixedWord) for each in inner)
            return forms.with_commas(held) if fixed else forms.one_or_many(held)
        if isinstance(mark, FixedWord):
            return word(mark.words, mark.spellings)
        if isinstance(mark, Vocabulary):
            return forms.word_list(mark)
        if not isinstance(mark, BeforeValidator | PlainValidator | WrapValidator):
            return held
        if mark.func in CHECKED_AS:
            return self.model(CHECKED_AS[mark.func])
        if mark.func in FORMS:
            return FORMS[mark.func](held)
        self.unknown.add(mark.func)
        return {}
