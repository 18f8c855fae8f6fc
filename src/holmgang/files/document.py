"""YAML or JSON text as plain data, with the line of every key."""

from __future__ import annotations

import codecs
import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.reader import ReaderError

from holmgang.core.errors import InputError, Problem, shorten

LARGEST_FILE = 50_000_000
DEEPEST = 64
# Aliases can make a short file stand for a huge one.
MOST_VALUES = 1_000_000

# Text copied from a web page or a chat brings these along.
ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
FENCED = re.compile(r"(\s*)```[^\n]*(\n.*\n)[ \t]*```\s*", re.DOTALL)

Place = tuple[str | int, ...]
T = TypeVar("T")


def folded(key: str) -> str:
    """Keys and the rules' own words match in any letter case, and with spaces or hyphens."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", key).strip().casefold())


def squeezed(name: str) -> str:
    """Names match whatever their spaces: `long sword` is a longsword."""
    return folded(name).replace("_", "")


def looked_up(name: str, by_folded: Mapping[str, T]) -> T | None:
    if folded(name) in by_folded:
        return by_folded[folded(name)]
    letters = squeezed(name)
    return next((by_folded[key] for key in by_folded if key.replace("_", "") == letters), None)


@dataclass
class Document:
    name: str
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    # Where a value is written with a plus, which the number no longer shows.
    signed: set[Place] = field(default_factory=set)

    def problem(self, place: Place, cause: str) -> Problem:
        """A problem at this place. If the file lacks it, the line is that of what encloses it."""
        known = tuple(folded(part) if isinstance(part, str) else part for part in place)
        while known and known not in self.lines:
            known = known[:-1]
        key = "".join(f"[{p}]" if isinstance(p, int) else f".{shorten(p)}" for p in place)
        return Problem(
            cause,
            self.name,
            self.lines.get(known, 1) if self.lines or not place else None,
            key.removeprefix(".") or None,
        )


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        cause = f"cannot read the file: {(error.strerror or str(error)).lower()}"
        raise InputError(Problem(cause, str(path))) from None
    if len(content) > LARGEST_FILE:
        raise InputError(Problem(f"larger than {LARGEST_FILE // 10**6} MB", str(path)))
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if utf16 else ("utf-8-sig", "cp1252"):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError(Problem("not text in UTF-8, UTF-16 or Windows-1252", str(path)))


def parse(text: str, name: str) -> Document:
    document = Document(name)
    text = ODD_SPACES.sub(" ", text.removeprefix("\ufeff"))
    if fenced := FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    if not text.strip():
        raise InputError(Problem("the file is empty", name, 1))
    if looks_like_json(text, name):
        text = as_yaml(text, name)
    try:
        root = YAML(typ="safe", pure=True).compose(text)
    except MarkedYAMLError as error:
        raise InputError(syntax_problem(error, text, name)) from None
    except ReaderError as error:
        cause = f"not a text file: it holds the character U+{error.character:04X}"
        raise InputError(Problem(cause, name, text.count("\n", 0, error.position) + 1)) from None
    except RecursionError:
        raise InputError(Problem(f"nested more than {DEEPEST} levels deep", name)) from None
    except (AssertionError, ValueError, OverflowError) as error:
        raise InputError(Problem(f"not valid YAML: {error}", name)) from None
    if root is not None:
        document.data = Unfolding(document).value(root, ())
    return document


def looks_like_json(text: str, name: str) -> bool:
    return name.lower().endswith(".json") or re.match(r'\s*\{\s*"', text) is not None


def as_yaml(text: str, name: str) -> str:
    """JSON is YAML but for tabs. Its own parser has the better words for its mistakes."""
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        if not name.lower().endswith(".json"):
            return text
        raise InputError(json_problem(error, name)) from None
    except RecursionError:
        return text
    return text.replace("\t", " ")


def json_problem(error: json.JSONDecodeError, name: str) -> Problem:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
    if before.endswith(",") and rest.startswith(("}", "]")):
        error = json.JSONDecodeError("", error.doc, len(before) - 1)
        rest = "," + rest
    if re.match(r",\s*[]}]", rest):
        cause = "a comma after the last item"
    elif rest.startswith(("//", "/*", "#")):
        cause = "JSON has no comments; use the key notes"
    elif rest.startswith(("'", "\u2018", "\u201c", "\u201d")):
        cause = "text goes in straight double quotes"
    return Problem(f"not valid JSON at column {error.colno}: {cause}", name, error.lineno)


def syntax_problem(error: MarkedYAMLError, text: str, name: str) -> Problem:
    mark = error.problem_mark or error.context_mark
    cause = ", ".join(part for part in (error.context, error.problem) if part)
    if error.context_mark and mark and error.context_mark.line != mark.line:
        cause += f" (it begins on line {error.context_mark.line + 1})"
    if mark and text[mark.index : mark.index + 1] == "\t":
        cause = "a tab; indent with spaces"
    elif "mapping values are not allowed" in cause:
        cause += "; check the indentation, and put text that holds ': ' in quotes"
    return Problem(f"not valid YAML: {cause}", name, mark.line + 1 if mark else None)


class Unfolding:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.values = 0

    def refuse(self, node: Node, place: Place, cause: str) -> InputError:
        key = self.document.problem(place[:12], cause).key
        return InputError(Problem(cause, self.document.name, node.start_mark.line + 1, key))

    def count(self, node: Node, place: Place, depth: int) -> None:
        self.values += 1
        if depth > DEEPEST:
            raise self.refuse(node, place, f"nested more than {DEEPEST} levels deep")
        if self.values > MOST_VALUES:
            raise self.refuse(node, place, f"more than {MOST_VALUES:,} values, aliases counted")

    def value(self, node: Node, place: Place) -> Any:
        self.count(node, place, len(place))
        if not str(node.tag).startswith("tag:yaml.org,2002:") or "python" in str(node.tag):
            raise self.refuse(node, place, f"unknown tag {node.tag}; put text like it in quotes")
        if isinstance(node, MappingNode):
            mapping = {}
            for name, (key, item) in self.pairs(node, place, len(place)).items():
                self.note_line((*place, name), key)
                mapping[whole_characters(key.value)] = self.value(item, (*place, name))
            return mapping
        if isinstance(node, SequenceNode):
            for number, item in enumerate(node.value):
                self.note_line((*place, number), item)
            return [self.value(item, (*place, number)) for number, item in enumerate(node.value)]
        if node.value.startswith("+"):
            self.document.signed.add(place)
        return scalar(str(node.tag).rpartition(":")[2], node.value)

    def note_line(self, place: Place, node: Node) -> None:
        self.document.lines[place] = node.start_mark.line + 1

    def pairs(self, node: Node, place: Place, depth: int) -> dict[str, tuple[Node, Node]]:
        """A mapping's keys and values, with those that `<<` merges in."""
        if not isinstance(node, MappingNode):
            raise self.refuse(node, place, "<< can merge only keys with values")
        merged: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for key, item in node.value:
            self.count(key, place, depth)
            if not isinstance(key.value, str):
                raise self.refuse(key, place, "a key must be plain text")
            if str(key.tag).endswith(":merge"):
                for source in item.value if isinstance(item, SequenceNode) else [item]:
                    merged = self.pairs(source, place, depth + 1) | merged
            elif (name := folded(key.value)) in own:
                first = own[name][0].start_mark.line + 1
                raise self.refuse(key, (*place, key.value), f"given twice; first on line {first}")
            else:
                own[name] = key, item
        return merged | own


def scalar(tag: str, text: str) -> Any:
    """Anything that is not plainly a number, a truth or nothing stays text, dates included."""
    if tag == "null":
        return None
    if tag == "bool":
        return text.lower() == "true"
    if tag == "int" and re.fullmatch(r"[-+]?(0|[1-9][0-9]{0,30})", text):
        return int(text)
    if tag == "float" and re.fullmatch(r"[-+]?[0-9]{0,30}\.[0-9]+", text):
        return float(text)
    return whole_characters(text)


def whole_characters(text: str) -> str:
    """JSON writes an emoji as two escapes, which YAML leaves apart."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
