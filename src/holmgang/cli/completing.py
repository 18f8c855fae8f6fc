"""What can come next on a command line. It is read off the commands, so a new one needs nothing.

A value is known by its metavar: `a|b` is a choice, and the others are in the tables below.
"""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from holmgang.cli.outline import Outline, outline
from holmgang.core.errors import InputError, unknown
from holmgang.files import examples
from holmgang.files.dnd5e import srd

SHELLS = ("bash", "zsh", "fish")
PATHS = {"FILE": "files", "DIR": "folders"}
NAMES_IN_FILE = ("NAME[=", "NAME=")


def classes() -> Iterable[str]:
    from holmgang.files.dnd5e.characters.choices import CLASSES

    return CLASSES


def races() -> Iterable[str]:
    from holmgang.files.dnd5e.characters.tables import data_of

    return data_of("races")


WORDS: dict[str, Callable[[], Iterable[str]]] = {
    "EXAMPLE": examples.names,
    "QUERY": lambda: srd.names("monsters"),
    "CLASS": classes,
    "RACE": races,
}


def run(shell: str, line: str | None = None) -> None:
    if shell not in SHELLS:
        raise InputError(unknown("shell", shell, SHELLS))
    if line is None:
        print((Path(__file__).parent / f"shells/holmgang.{shell}").read_text("utf-8"), end="")
        return
    # Whether paths fit, and the word so far; then each word that fits, with its help.
    *before, typed = words_of(line)
    paths, fitting = following(outline(), before[1:], typed)
    for row in (paths, typed), *(row for row in fitting.items() if row[0].startswith(typed)):
        print("\t".join(" ".join(cell.split()) for cell in row).rstrip())


def words_of(line: str) -> list[str]:
    """The last is the one being typed, which may be empty or within an open quote."""
    for closing in ("", '"', "'"):
        with suppress(ValueError):
            *before, last = shlex.split(f"{line}\0{closing}")
            return [*before, last.removesuffix("\0")]
    return [""]


def following(commands: Outline, before: list[str], typed: str) -> tuple[str, dict[str, str]]:
    name = before[0] if before else ""
    if name not in commands:
        return "none", {}
    parameters = commands[name]["parameters"]
    options = {flag: option for option in parameters for flag in option["flags"]}
    given, awaited = list[str](), ""
    for word in before[1:]:
        if awaited:
            awaited = ""
        elif word in options:
            awaited = options[word]["kind"]
        elif not word.startswith("--"):
            given.append(word)
    if awaited:
        return values_of(awaited, given)
    flag, equals, _ = typed.partition("=")
    if equals and flag in options:
        paths, words = values_of(options[flag]["kind"], given)
        return paths, {f"{flag}={word}": "" for word in words}
    flags = {flag: option["about"] for flag, option in options.items()} | {"--help": "Show help."}
    if typed.startswith("-"):
        return "none", flags
    if not name:
        return "none", {other: command["about"] for other, command in commands.items() if other}
    arguments = [each for each in parameters if not each["flags"]]
    left = arguments[len(given) :] or [argument for argument in arguments if argument["many"]]
    if left and left[0]["kind"] == "FILE" and name != "import":
        return "files", {examples.PREFIX + example: "" for example in examples.names()}
    return values_of(left[0]["kind"], given) if left else ("none", flags)


def to_vary(file: str) -> list[str]:
    """With no spaces, which do not count in a name; and none that a shell would need quoted."""
    from holmgang.files.loading import load
    from holmgang.files.varying.listing import variables

    try:
        found = variables(load(os.path.expanduser(file)))
    except InputError:
        return []
    names = (variable.name.replace(" ", "") for variable in found if variable.common)
    return [name for name in names if re.fullmatch(r"\w[\w.+-]*", name)]


def values_of(kind: str, arguments: list[str]) -> tuple[str, dict[str, str]]:
    if kind.startswith(NAMES_IN_FILE) and arguments:
        return "none", dict.fromkeys(to_vary(arguments[0]), "")
    words = kind.split("|") if "|" in kind else WORDS.get(kind, list)()
    # One with a suffix, such as OUT.html, is a file too.
    return PATHS.get(kind, "files" if "." in kind else "none"), dict.fromkeys(words, "")
