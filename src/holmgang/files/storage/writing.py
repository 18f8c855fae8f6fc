"""Plain data as YAML that a person would write, and files that are written whole or not at all."""

from __future__ import annotations

import io
import os
import re
from pathlib import Path
from typing import Any

import yaml

from holmgang.core.errors import InputError, Problem, os_cause
from holmgang.core.messages import Message
from holmgang.files.reading.document import DEEPEST, OWN_TAG
from holmgang.files.reading.nodes import TOO_DEEP
from holmgang.files.storage import disk

LONGEST_ON_A_LINE = 72
OF_MANY_LINES = ("sides", "fighters")
# What YAML 1.2 reads as something else than text, unless it is in quotes.
NOT_TEXT = {
    "null": "|~|null|Null|NULL",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "[-+]?[0-9]+|0o[0-7]+|0x[0-9a-fA-F]+",
    "float": r"[-+]?(?:(?:\.[0-9]+|[0-9]+\.?[0-9]*)(?:[eE][-+]?[0-9]+)?|\.inf)|\.nan",
    "merge": "<<",
}


class Exists(InputError):
    """Nothing was written, since something else would have been lost."""


class Dumper(yaml.SafeDumper):
    """Quotes what YAML 1.2 would take for something else, and indents a list under its key."""

    def __init__(self, stream: io.StringIO) -> None:
        # A folded line is easily broken when it is indented to fit a file.
        super().__init__(stream, allow_unicode=True, width=10**6)
        tags = [(OWN_TAG + tag, re.compile(f"(?:{form})$")) for tag, form in NOT_TEXT.items()]
        self.yaml_implicit_resolvers = {None: tags}

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def choose_scalar_style(self) -> Any:
        """PyYAML would give up on a block for a space at the end of a line."""
        assert isinstance(self.event, yaml.ScalarEvent)
        is_block = self.event.style == "|" and not (self.flow_level or self.simple_key_context)
        return "|" if is_block else super().choose_scalar_style()


def as_yaml(data: Any) -> str:
    text = io.StringIO()
    dumper = Dumper(text)
    dumper.open()
    dumper.serialize(laid_out(dumper, data))
    dumper.close()
    return text.getvalue()


def laid_out(dumper: Dumper, value: Any, key: str = "", depth: int = 0) -> yaml.Node:
    if depth > DEEPEST:
        raise InputError(TOO_DEEP)
    if isinstance(value, str):
        return yaml.ScalarNode(f"{OWN_TAG}str", str(value), style=style_of(value))
    if not isinstance(value, dict | list | tuple):
        return dumper.represent_data(value)
    brief = repr(value).replace("'", "")
    fits = len(brief) <= LONGEST_ON_A_LINE and "\\n" not in brief
    items = value.values() if isinstance(value, dict) else ()
    inner = [item for each in (value, *items) if isinstance(each, list) for item in each]
    flow = fits and depth > 0 and key not in OF_MANY_LINES and dict not in map(type, inner)
    if not isinstance(value, dict):
        nodes = [laid_out(dumper, item, "", depth + 1) for item in value]
        return yaml.SequenceNode(f"{OWN_TAG}seq", nodes, flow_style=flow)
    pairs = [(laid_out(dumper, k), laid_out(dumper, v, k, depth + 1)) for k, v in value.items()]
    return yaml.MappingNode(f"{OWN_TAG}map", pairs, flow_style=flow)


def style_of(text: str) -> str | None:
    """None leaves it to the emitter, which quotes only where it must."""
    if not text.replace("\n", "").isprintable():
        return '"'
    if "\n" in text:
        # A block cannot begin with a space and be read back the same.
        return '"' if text[:1].isspace() else "|"
    return None


def write(path: Path, text: str, replace: bool = False) -> None:
    if os.path.lexists(path) and not replace:
        raise Exists(Problem("there is such a file already", path.name))
    try:
        disk.make_folder(path.parent)
        with disk.new_file(path, replace) as part:
            part.write_bytes(text.encode("utf-8", "replace"))
    except OSError as error:
        raise failure(path, Message("write"), error) from None


def failure(path: Path, doing: str, error: OSError) -> InputError:
    cause = os_cause(error)
    return InputError(
        Problem(Message("cannot {doing} the file: {cause}", doing=doing, cause=cause), str(path))
    )
