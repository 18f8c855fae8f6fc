"""Pieces of JSON Schema. Draft 7, which is what editors know best."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

Schema = dict[str, Any]

SCALARS = ("string", "number", "boolean")


def of_type(*types: str, **more: Any) -> Schema:
    """A key with no value counts as absent, so anything may be null."""
    return {"type": [*types, "null"], **more}


def any_case(spellings: Iterable[str]) -> str:
    """A pattern for these words as people write them. JSON Schema has no flag for letter case."""

    def letter(one: str) -> str:
        if one == "_":
            return "[ _-]?"
        return f"[{one}{one.upper()}]" if one.isalpha() else re.sub(r"([.+*?()])", r"\\\1", one)

    return f"(?:{'|'.join(''.join(map(letter, word)) for word in spellings)})"


def text(pattern: str, expected: str) -> Schema:
    return of_type("string", pattern=pattern, patternErrorMessage=f"Expected {expected}.")


def word(valid: Iterable[str], spellings: Iterable[str]) -> Schema:
    """Editors offer the words of the `enum`, and put up with the others."""
    valid, spellings = list(dict.fromkeys(valid)), list(spellings)
    others = text(rf"^{any_case(spellings)}\.?$", f"one of {', '.join(valid)}")
    truths = [truth for truth in (True, False) if str(truth).lower() in spellings]
    return {"anyOf": [{"enum": [*valid, *truths]}, others]}


def when(types: str | Iterable[str], then: Schema, otherwise: Schema) -> Schema:
    """Unlike `anyOf`, it lets an editor say what is wrong with the form that was meant."""
    kinds = types if isinstance(types, str) else list(types)
    return {"if": {"type": kinds}, "then": then, "else": otherwise}


def lacking(spellings: Iterable[str]) -> Schema:
    return {"propertyNames": {"not": {"pattern": f"^{any_case(spellings)}$"}}}


def mapping(
    keys: Mapping[str, Schema],
    spellings: Mapping[str, list[str]],
    required: Mapping[str, list[str]],
) -> Schema:
    """`required` has, for each key that is, the keys that can stand in for it."""
    schema = of_type("object", properties=dict(keys), additionalProperties=False)
    schema["patternProperties"] = {
        f"^(?!{key}$){any_case(spellings[key])}$": bare(value) for key, value in keys.items()
    }
    needs = [
        {
            "if": lacking(spelt for each in (key, *others) for spelt in spellings.get(each, ())),
            "then": {"required": [key]},
        }
        for key, others in required.items()
    ]
    return schema | ({"allOf": needs} if needs else {})


def described(reference: Schema, **notes: Any) -> Schema:
    """In draft 7 nothing counts beside a `$ref`."""
    return {**{key: note for key, note in notes.items() if note is not None}, "allOf": [reference]}


def bare(schema: Schema) -> Schema:
    inner: Schema = schema["allOf"][0]
    return inner
