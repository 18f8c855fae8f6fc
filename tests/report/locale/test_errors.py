"""Errors outside `files` and `cli` can be said in Swedish and Norwegian."""

import errno
import os
import pickle
import re
import sqlite3
from contextlib import closing
from string import Formatter

import pytest

import holmgang
from at_table import three
from error_templates import error_templates, read_source
from holmgang.core.errors import InputError, Problem, message_of, unknown
from holmgang.core.messages import Message
from holmgang.report.translation import catalogue, error_text
from holmgang.table import LiveFight, SaveError
from holmgang.table.journal import explained

each_language = pytest.mark.parametrize("lang", ["sv", "nb"])


def blanks(template):
    """With their formats."""
    return {tuple(blank) for _, *blank in Formatter().parse(template) if blank[0]}


def test_no_cause_is_pieced_together_as_a_plain_string():
    assert read_source()[1] == []


@each_language
def test_the_catalogue_has_every_template_and_no_other(lang):
    assert catalogue(lang, "errors").keys() == error_templates()


@each_language
def test_a_translation_keeps_the_blanks_and_what_is_to_be_typed(lang):
    for template, translation in catalogue(lang, "errors").items():
        assert translation.strip(), template
        assert blanks(translation) == blanks(template), template
        typed = r"`[^`]+`|--\w+"
        assert set(re.findall(typed, translation)) == set(re.findall(typed, template)), template


MISTAKES = {
    "en T20 kan inte visa 21": lambda fight: fight.roll([21]),
    "d20 använder bara 1 av de 2 angivna tärningarna": lambda fight: fight.roll([1, 2]),
    "d20 ger 1 till 20, inte 4000": lambda fight: fight.roll(total=4000),
    "det finns inget att ångra": lambda fight: fight.undo(),
    "ingen stridande som heter 'Anne'; menade du 'ann'?": lambda f: f.override.remove("Anne"),
    "ingen skadetyp som heter 'q'; välj bland acid, ": lambda f: f.override.damage("bo", 1, "q"),
    "kan inte läsa tärningarna '2d6+': det ska stå": lambda f: f.override.damage("bo", "2d6+"),
    "kräver både egenskap och": lambda fight: fight.override.damage("bo", 1, save="dex"),
    "striden väntar på ett slag": lambda fight: fight.choose("dodge"),
    "summan måste vara ett heltal": lambda fight: fight.roll(total="many"),
    "'3d6k4': kan inte behålla 4 av 3 tärningar": lambda _: holmgang.roll("3d6k4"),
}


@pytest.mark.parametrize("swedish", MISTAKES)
def test_errors_as_they_are_raised(swedish):
    with pytest.raises(InputError) as raised:
        MISTAKES[swedish](LiveFight.start(three("dnd5e")))
    assert swedish in error_text(raised.value, "sv")
    assert swedish in error_text(pickle.loads(pickle.dumps(raised.value)), "sv")
    assert error_text(raised.value, "en") == message_of(raised.value) == str(raised.value)


def test_an_error_keeps_its_place_and_an_unknown_one_its_words():
    error = InputError(Problem("there is nothing to undo", "{cave}.yaml", 3, "a.b"), "{odd}: new")
    assert error_text(error, "sv") == "{cave}.yaml:3: a.b: det finns inget att ångra\n{odd}: new"
    for text in ("something {odd}: of a new kind", "the moon is in the wrong quarter", ": " * 5000):
        assert error_text(text, "nb") == text


@pytest.mark.parametrize("name", ["two names", "{name}", "{0.__class__}", "}{"])
def test_the_users_text_stays_as_it_is(name):
    said = error_text(Problem(unknown("fighter", name, ["the seed"]), key=name), "sv")
    assert said == f"{name}: det finns ingen stridande som heter '{name}'; välj bland the seed"


def test_a_large_number_is_grouped_as_in_the_language():
    too_many = Message("more than {most:,} dice", most=10_000)
    assert (too_many, error_text(too_many, "sv")) == (
        "more than 10,000 dice",
        "fler än 10\xa0000 tärningar",
    )


def fill_a_database():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("PRAGMA max_page_count = 1")
        database.execute("CREATE TABLE journal (entry)")


def be_denied():
    raise OSError(errno.EACCES, os.strerror(errno.EACCES))


@pytest.mark.parametrize(
    ("fail", "english", "norwegian"),
    [
        (fill_a_database, "database or disk is full", "disken er full"),
        (be_denied, "permission denied", "ingen tilgang"),
    ],
)
def test_what_sqlite_and_the_system_say(fail, english, norwegian):
    with pytest.raises(SaveError) as raised, explained("cave.holmgang", "save"):
        fail()
    assert str(raised.value) == f"cave.holmgang: cannot save: {english}"
    assert error_text(raised.value, "nb") == f"cave.holmgang: kan ikke lagre: {norwegian}"
