"""What is said once about each key of a file, beside its field in a model.

The schema, the manual's tables, the builder's form, the cards and the engine's objects are all
made from it. docs/development/recipes.md shows how to add one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, ParamSpec

# The default of a key that must be given, as pydantic writes it.
REQUIRED: Any = ...
# Stands for the table of a key that the manual tells of in its running text.
NO_TABLE = "none"

P = ParamSpec("P")


class Words(NamedTuple):
    """A text in English, Swedish and Norwegian."""

    en: str
    sv: str
    nb: str


def in_language(words: Words | str, lang: str) -> str:
    """A plain text is the same in all languages."""
    return words if isinstance(words, str) else str(getattr(words, lang))


AS_USUAL = Words("As usual", "Som vanligt", "Som vanlig")
NOTHING = "\N{EN DASH}"
YES_OR_NO = {True: Words("Yes", "Ja", "Ja"), False: Words("No", "Nej", "Nei")}


@dataclass(frozen=True)
class FormField:
    """A key's control in the builder. Those of one `group` stand together, as they are declared."""

    group: str
    label: Words
    _: KW_ONLY
    # Where there are `choices`, a `number` is a list to pick one from.
    control: Literal["number", "text", "name", "list", "ranges", "tick", "ticks"] = "number"
    # Each value with its label.
    choices: Mapping[Any, Words | str] = field(default_factory=dict)
    # The label of the choice that leaves the key out.
    unset: Words | str = AS_USUAL
    placeholder: Words | str = ""
    # It is told in the line that sums up a fighter.
    in_summary: bool = False


@dataclass(frozen=True)
class Key:
    default: Any
    # Its row in the manual and its description in the schema, in Markdown.
    meaning: str
    _: KW_ONLY
    # The default in words, where the value alone does not tell it.
    default_text: str = ""
    # The manual's table that has its row, if not the model's `manual_table`.
    table: str = ""
    # Its Swedish and Norwegian spellings, with spaces between. A word that several models use,
    # or that is a value too, is in `nordic_words` instead.
    nordic: str = ""
    form: FormField | None = None
    # Makes its value into that of the engine's field: see `to_engine`. A key without it is read
    # by the code that builds the fight.
    engine: Callable[[Any], Any] | None = None
    # The name of that field, if it is not the key's.
    engine_field: str = ""


def as_default(kind: Callable[P, Key]) -> Callable[P, Any]:
    """Lets a declaration stand where a type checker expects the field's default."""
    return kind


declare = as_default(Key)
