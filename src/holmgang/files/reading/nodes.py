"""YAML text as a tree of nodes. The limits are checked as it is read, so an error comes early."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import yaml
from yaml.reader import ReaderError

from holmgang.core.errors import InputError, Problem, shorten
from holmgang.core.messages import Message
from holmgang.files.reading import parser_errors

LARGEST_FILE = 50_000_000
DEEPEST = 64
# Aliases can make a short file stand for a huge one.
MOST_VALUES = 2_000_000
MOST_BY_ALIAS = 200_000
# The parser that is written in Python reads some 100 kB a second.
MOST_FOR_A_SECOND_TRY = 300_000
TOO_DEEP = Message("nested more than {most} levels deep", most=DEEPEST)
# Plain text to us, where PyYAML, which follows YAML 1.1, sees syntax.
PLAIN_TEXT = r"""(?x)
    (?<=[&*])[\w.+*]+          # an anchor's name, as in &rövare
    | [\x85\u2028\u2029]       # line breaks in YAML 1.1 only
    | (?<=[^\s,\[{])\?         # {name: Who?}
    | (?<=[^\s,:-][ ])\?       # {name: Who ?}
    | (?<=[^\s"']):(?=[,\]}])  # {notes: see:}
    | (?<=[ \[]):(?=[^\s,\]}])  # {notes: :-)}
"""


@dataclass(slots=True)
class Node:
    """A mapping's `items` are its keys and values in turn. Sizes count aliases in full."""

    kind: str
    line: int
    tag: str | None
    text: str = ""
    items: Any = None
    # Written with no quotes or, of a list or a mapping, in brackets.
    bare: bool = False
    values: int = 1
    letters: int = 0
    height: int = 0


def compose(text: str, name: str) -> Node | None:
    """libyaml is quick. PyYAML's own parser can be taught more, and explains mistakes better."""
    if yaml.__with_libyaml__:
        try:
            return Composer(name).tree(yaml.parse(text, yaml.CBaseLoader))
        except yaml.MarkedYAMLError as error:
            # It looks ahead, and may meet its own limit before we meet ours.
            if "while increasing" in str(error.context) and error.problem_mark:
                raise InputError(Problem(TOO_DEEP, name, error.problem_mark.line + 1)) from None
            if len(text) > MOST_FOR_A_SECOND_TRY:
                raise InputError(syntax_problem(error, text, name)) from None
        except (yaml.YAMLError, UnicodeError):
            pass
    return compose_slowly(text, name)


class LenientLoader(yaml.BaseLoader):
    """The scanner looks for syntax with `peek`, and takes the text itself with `prefix`."""

    def __init__(self, text: str) -> None:
        self.masked = re.sub(PLAIN_TEXT, lambda found: "x" * len(found[0]), text) + "\0"
        super().__init__(text)

    def peek(self, index: int = 0) -> str:
        return self.masked[self.pointer + index]


def compose_slowly(text: str, name: str) -> Node | None:
    try:
        return Composer(name).tree(yaml.parse(text, LenientLoader))
    except InputError:
        raise
    except yaml.MarkedYAMLError as error:
        raise InputError(syntax_problem(error, text, name)) from None
    except ReaderError as error:
        cause = Message(
            "not a text file: it holds the character U+{code:04X}", code=error.character
        )
        raise InputError(Problem(cause, name, text.count("\n", 0, error.position) + 1)) from None
    except (ValueError, OverflowError) as error:
        raise InputError(Problem(not_yaml(shorten(str(error))), name)) from None


def syntax_problem(error: Any, text: str, name: str) -> Problem:
    mark = error.problem_mark or error.context_mark
    cause: str = parser_errors.yaml_cause(error.context, error.problem)
    if error.context_mark and mark and error.context_mark.line != mark.line:
        line = error.context_mark.line + 1
        cause = Message("{cause} (it begins on line {line})", cause=cause, line=line)
    if mark and text[mark.index : mark.index + 1] == "\t":
        cause = Message("a tab; indent with spaces")
    return Problem(not_yaml(cause), name, mark.line + 1 if mark else None)


def not_yaml(cause: str) -> Message:
    return Message("not valid YAML: {cause}", cause=cause)


class Composer:
    def __init__(self, name: str) -> None:
        self.name = name
        self.anchors: dict[str, Node] = {}
        self.open: list[Node] = [Node("list", 1, None, items=[])]
        self.values = self.by_alias = self.letters = 0

    def refuse(self, event: Any, cause: str) -> InputError:
        return InputError(Problem(cause, self.name, event.start_mark.line + 1))

    def tree(self, events: Iterable[Any]) -> Node | None:
        roots: list[Node] = self.open[0].items
        for event in events:
            kind = type(event).__name__
            if kind == "ScalarEvent":
                node = self.begin(event, "text")
                node.text, node.bare = whole_characters(event.value), not event.style
                node.letters = len(node.text)
                self.end(node)
            elif kind in ("MappingStartEvent", "SequenceStartEvent"):
                node = self.begin(event, "mapping" if kind[0] == "M" else "list")
                node.items, node.bare = [], bool(event.flow_style)
                self.open.append(node)
            elif kind in ("MappingEndEvent", "SequenceEndEvent"):
                self.end(self.open.pop())
            elif kind == "AliasEvent":
                self.end(self.aliased(event))
            elif kind == "DocumentStartEvent" and roots:
                raise self.refuse(event, not_yaml(Message("expected a single document, not two")))
        return roots[0] if roots else None

    def begin(self, event: Any, kind: str) -> Node:
        self.values += 1
        if self.values > MOST_VALUES:
            raise self.refuse(
                event, Message("more than {most:,} keys and values", most=MOST_VALUES)
            )
        if len(self.open) > DEEPEST + 1:
            raise self.refuse(event, TOO_DEEP)
        node = Node(kind, event.start_mark.line + 1, event.tag)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def end(self, node: Node) -> None:
        holder = self.open[-1]
        holder.items.append(node)
        holder.values += node.values
        holder.letters += node.letters
        if node.height >= holder.height:
            holder.height = node.height + 1

    def aliased(self, event: Any) -> Node:
        node = self.anchors.get(event.anchor)
        if node is None:
            cause = Message(
                "found undefined alias {text!r}; put text with a * in quotes",
                text=shorten(event.anchor),
            )
            raise self.refuse(event, not_yaml(cause))
        if len(self.open) + node.height > DEEPEST + 1 or any(node is each for each in self.open):
            raise self.refuse(event, TOO_DEEP)
        self.by_alias += node.values
        self.letters += node.letters
        if self.by_alias > MOST_BY_ALIAS:
            raise self.refuse(
                event, Message("aliases stand for more than {most:,} values", most=MOST_BY_ALIAS)
            )
        if self.letters > LARGEST_FILE:
            raise self.refuse(
                event, Message("aliases stand for more than {most} MB", most=LARGEST_FILE // 10**6)
            )
        return node


def whole_characters(text: str) -> str:
    """JSON writes an emoji as two escapes, which YAML leaves apart."""
    if text.isascii() or not re.search("[\ud800-\udfff]", text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
