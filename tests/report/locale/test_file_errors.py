"""Every error and warning of `holmgang.files` can be said in Swedish and Norwegian."""

import ast
import pickle
import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import holmgang
from holmgang.core.errors import InputError
from holmgang.core.messages import as_message
from holmgang.files.importing import importer
from holmgang.files.reading import parser_errors
from holmgang.report.translation import catalogue, error_text

SOURCE = Path(holmgang.__file__).parent / "files"
NORDIC = ("sv", "nb")
# What takes a cause, or a part of one, and as which argument.
TAKES_A_CAUSE = {
    **dict.fromkeys(("Message", "InputError", "Problem", "Fault", "ValueError", "Exists"), 0),
    **dict.fromkeys(("wrong_type", "error", "expected"), 0),
    **dict.fromkeys(("error_at", "refuse", "problem", "bar", "keys_of"), -1),
    "unknown": 3,
}
TAKES_A_NOUN = ("unknown", "picked", "one_of")
LISTS_OF_CAUSES = ("warnings", "remarks", "assumed")


def causes_in(node):
    """The expressions that this node gives as causes."""
    if isinstance(node, ast.Call) and node.args:
        *owner, name = ast.unparse(node.func).split(".")
        if name in TAKES_A_CAUSE:
            return node.args[TAKES_A_CAUSE[name] :][:1]
        if name == "append" and owner[-1] in LISTS_OF_CAUSES:
            return node.args
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "cause":
        return [node.value]
    if isinstance(node, ast.AugAssign) and ast.unparse(node.target).endswith(LISTS_OF_CAUSES):
        return getattr(node.value, "elts", [getattr(node.value, "elt", None)])
    return []


def branches(cause):
    return [*branches(cause.body), *branches(cause.orelse)] if type(cause) is ast.IfExp else [cause]


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value


@cache
def read_source():
    """The templates, and the places where a cause is made as a plain string instead."""
    templates, pieced = set(parser_errors.YAML), []
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            for cause in (each for given in causes_in(node) for each in branches(given)):
                if is_text(cause):
                    is_template = ast.unparse(node).startswith("Message(")
                    templates.add(cause.value if is_template else as_message(cause.value).template)
                elif type(cause) in (ast.JoinedStr, ast.BinOp) or (
                    isinstance(cause, ast.Call) and ast.unparse(cause.func) == "str"
                ):
                    pieced.append(f"{path.relative_to(SOURCE)}:{cause.lineno}")
            takes_a_noun = getattr(getattr(node, "func", None), "id", "") in TAKES_A_NOUN
            if takes_a_noun and is_text(node.args[0]):
                templates.add(f"unknown {node.args[0].value} {{name!r}}")
    return templates, pieced


def blanks(template):
    """With their formats. The YAML parser's jargon is left out on purpose."""
    return {tuple(blank) for _, *blank in Formatter().parse(template)} - {
        (None, None, None),
        ("jargon", "", None),
    }


def test_no_cause_is_pieced_together_as_a_plain_string():
    assert read_source()[1] == []


@pytest.mark.parametrize("lang", NORDIC)
def test_the_catalogue_has_every_template_and_no_other(lang):
    templates, translations = read_source()[0], catalogue(lang, "file_errors")
    assert sorted(templates - translations.keys() - catalogue(lang, "errors").keys()) == []
    assert sorted(translations.keys() - templates) == []


@pytest.mark.parametrize("lang", NORDIC)
def test_a_translation_keeps_the_blanks_and_what_is_to_be_typed(lang):
    for template, translation in catalogue(lang, "file_errors").items():
        assert translation, template
        assert blanks(translation) == blanks(template), template
        typed = r"`[^`]+`|--\w+"
        assert set(re.findall(typed, translation)) == set(re.findall(typed, template)), template


def encounter(system, fighter):
    sides = f"- name: Us\n  fighters: [{fighter}]\n- name: Them\n  fighters: [Bo]\n"
    return f"system: {system}\nsides:\n{sides}"


def error_in(text):
    with pytest.raises(InputError) as raised:
        holmgang.loads(text)
    # As it comes back from another process.
    return pickle.loads(pickle.dumps(raised.value))


@pytest.mark.parametrize(
    ("text", "lang", "ending"),
    [
        (
            encounter("dnd5e", "{name: A, ac: []}"),
            "sv",
            "ac: det ska stå ett heltal, inte en lista",
        ),
        (encounter("dnd5e", "{name: A, ac: '{a}'}"), "nb", "det skal stå et heltall, ikke '{a}'"),
        (encounter("dnd5e", "{name: A, ac: a list}"), "sv", "ett heltal, inte 'a list'"),
        (encounter("dnd5e", "{class: bard, level: 25}"), "nb", "kan være høyst 20, ikke 25"),
        (encounter("dnd5e", "{use: gobblin}"), "sv", "som heter 'gobblin'; menade du 'Goblin'?"),
        (encounter("dnd5e", "{name: A, speed: 9 m}"), "nb", "men dette spillet måler i fot"),
        (encounter("dnd5e", "{name: A, room: 9x9}"), "sv", "utan till filens översta nivå"),
        (encounter("pentagram", "{name: A, hp: 3}"), "nb", "oppgi `toughness`, skadene den tåler"),
        (encounter("system16", "{name: A, cover: 7}"), "sv", "cover: skydd ger 5, 10 eller 15"),
        (encounter("dnd5e", "{name: A"), "sv", "YAML: ett kommatecken eller en } saknas"),
    ],
)
def test_a_mistake_in_a_file_is_translated(text, lang, ending):
    assert error_text(error_in(text), lang).endswith(ending)


def test_a_slip_in_an_option_of_an_action_is_named():
    action = "{name: Zap, damage: 1d6, range: 30, options: [{name: Far, dmage: 3}]}"
    error = error_in(encounter("dnd5e", f"{{name: A, actions: [{action}]}}"))
    assert str(error).endswith("options[0].dmage: unknown key 'dmage'; did you mean 'damage'?")


def test_a_place_in_a_spreadsheet_is_translated_and_its_headings_are_not():
    imported = importer.read("Name,HP,AC,row 2\nAsta,9,12,x\nBo,9,-4,y\n", "party.csv")
    assert [error_text(p, "nb") for p in (*imported.failures, *imported.warnings)] == [
        "party.csv: rad 3: Bo: kolonnen 'AC': må være minst 0, ikke -4",
        "party.csv: kolonnen 'row 2' betyr ikke noe i dnd5e, og lagres i notatene",
    ]
