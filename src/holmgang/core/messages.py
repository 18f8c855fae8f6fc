"""English text that remembers how it was put together, so that it can be translated."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from string import Formatter
from typing import Any

# A message is a `str`, so one can be a value of another.
Value = str | int | float | None


class Message(str):
    """`Message("hit by {number}", number=3)` is the string "hit by 3", wherever a string will do.

    It also keeps its `template`, which is what a catalogue translates, and its `values`. Any
    operation on it gives a plain string, so put it inside another message rather than an f-string.
    """

    template: str
    values: dict[str, Value]

    def __new__(cls, template: str, /, **values: Value) -> Message:
        message = super().__new__(cls, template.format(**values))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Value]]:
        return (self.template,), self.values

    def to_json(self) -> dict[str, Any]:
        """Given to `json.dumps` as it is, a message would be written as its English alone."""
        values = {k: v.to_json() if isinstance(v, Message) else v for k, v in self.values.items()}
        return {"template": self.template, "values": values}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Message:
        template, values = data["template"], data["values"]
        # A blank such as {name.upper} would reach into the value.
        if not blanks_in(template) <= values.keys():
            raise ValueError(f"the message {template!r} has a blank with no value")
        values = {k: cls.from_json(v) if isinstance(v, dict) else v for k, v in values.items()}
        return cls(template, **values)


def as_message(text: str) -> Message:
    """A literal of ours, as a message with no values. Its braces are not blanks."""
    if isinstance(text, Message):
        return text
    return Message(text.replace("{", "{{").replace("}", "}}"))


def joined(separator: str, parts: Iterable[Value]) -> Message:
    """As `separator.join(parts)`, but the messages among the parts can still be translated."""
    values = {f"part{number}": part for number, part in enumerate(parts)}
    return Message(as_message(separator).template.join(f"{{{name}}}" for name in values), **values)


def translated(text: str, catalogue: Mapping[str, str]) -> str:
    """A plain string is someone's own text, and stays. So does what the catalogue lacks."""
    if not isinstance(text, Message):
        return text
    values = {
        name: translated(value, catalogue) if isinstance(value, str) else value
        for name, value in text.values.items()
    }
    return catalogue.get(text.template, text.template).format(**values)


def values_of(text: str, template: str) -> dict[str, Any] | None:
    """None unless the text is a message with that template."""
    return text.values if isinstance(text, Message) and text.template == template else None


@cache
def blanks_in(template: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(template) if name)
