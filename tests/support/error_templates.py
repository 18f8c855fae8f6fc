"""Finds the templates of errors.po by reading the source. `files` and `cli` have their own."""

import ast
from functools import cache
from pathlib import Path

import holmgang
from holmgang.core.messages import as_message

SOURCE = Path(holmgang.__file__).parent
PACKAGES = ("core", "systems", "analysis", "report", "table", "web")
# These also word logs and labels, so a message is an error's only where it is given as a cause.
WITH_OTHER_MESSAGES = (
    "analysis/*.py",
    "core/screen.py",
    "systems/**/*.py",
    "report/**/*.py",
    "table/*.py",
    "web/games/**/*.py",
    "web/views/*.py",
    "web/wording/*.py",
)
WITH_ERRORS_ONLY = ("analysis/seeds.py", "table/journal.py")
# What takes a cause, or a part of one, and as which argument.
TAKES_A_CAUSE = {
    **dict.fromkeys(("InputError", "SaveError", "StaleError", "TooLarge", "TacticError"), 0),
    **dict.fromkeys(("Unconfirmed", "Missing", "Problem", "wrong_type", "too_large"), 0),
    "refusal": -1,
    "unknown": 3,
}
# These check a value, and their first argument names it in the error.
CHECKS = ("checked", "whole", "text")
# What makes a template of a word, and from which argument.
MAKES_A_TEMPLATE = {
    "unknown": (0, "unknown {} {{name!r}}"),
    "picked": (0, "unknown {} {{name!r}}"),
    "explained": (1, "cannot {}: {{cause}}"),
    "database": (0, "cannot {}: {{cause}}"),
}


def name_called(node):
    return ast.unparse(node.func).split(".")[-1] if isinstance(node, ast.Call) and node.args else ""


def branches(node):
    return [*branches(node.body), *branches(node.orelse)] if type(node) is ast.IfExp else [node]


def causes_in(node):
    """The expressions that this node gives as causes."""
    if (name := name_called(node)) in TAKES_A_CAUSE:
        return [each for given in node.args[TAKES_A_CAUSE[name] :][:1] for each in branches(given)]
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "cause":
        return branches(node.value)
    return []


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value


def is_pieced(node):
    return type(node) in (ast.JoinedStr, ast.BinOp) or name_called(node) in (
        "str",
        "join",
        "format",
    )


def messages_in(tree):
    calls = (node for node in ast.walk(tree) if name_called(node) in ("Message", "term"))
    return {call.args[0].value for call in calls if is_text(call.args[0])}


@cache
def read_source():
    """The templates, and the places where a cause is made as a plain string instead."""
    mixed = {path for pattern in WITH_OTHER_MESSAGES for path in SOURCE.glob(pattern)}
    mixed -= {SOURCE / name for name in WITH_ERRORS_ONLY}
    templates, pieced = set(), []
    for path in (path for package in PACKAGES for path in (SOURCE / package).rglob("*.py")):
        tree = ast.parse(path.read_bytes())
        if path not in mixed:
            templates |= messages_in(tree)
        for node in ast.walk(tree):
            for cause in causes_in(node):
                templates |= messages_in(cause)
                if is_text(cause):
                    templates.add(as_message(cause.value).template)
                elif is_pieced(cause):
                    pieced.append(f"{path.relative_to(SOURCE)}:{cause.lineno}")
            if (name := name_called(node)) in CHECKS:
                templates |= messages_in(node.args[0])
            if name in MAKES_A_TEMPLATE:
                place, template = MAKES_A_TEMPLATE[name]
                templates |= {template.format(w.value) for w in node.args[place:][:1] if is_text(w)}
    return templates, pieced


def error_templates():
    return read_source()[0]
