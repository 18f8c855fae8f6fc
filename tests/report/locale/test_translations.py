"""Every sentence of the narrators is in every catalogue, with the same blanks to fill."""

import json
import re
import string
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file

from error_templates import error_templates
from holmgang import report
from holmgang.report.translation import catalogue
from holmgang.web.routes.pages import DOMAINS

REPORT = Path(report.__file__).parent
SAID = re.compile(r'\bt\(\s*("(?:[^"\\]|\\.)*")')
SOURCES = {
    "common": [
        *(f"narration/{name}.py" for name in ("narrator", "story", "hosted")),
        "../table/*.py",
        "../**/screen.py",
        "../**/screen/*.py",
    ],
    "players": ["../web/views/players*.py", "../web/games/**/players_log.py"],
    "report": [
        "page/*.py",
        "*tables.py",
        "charts/bars.py",
        *(f"../analysis/{name}.py" for name in ("wording", "grading", "verdict")),
        *(f"../analysis/{name}.py" for name in ("clauses", "assumptions", "pairings")),
    ],
    "planning": ["planning/*.py"],
    "system16": ["narration/system16.py"],
    "pentagram": ["narration/pentagram.py", "../systems/pentagram/messages.py"],
    "dnd5e": ["narration/dnd5e/*.py", "../systems/dnd5e/model/messages.py"],
}


# The pages' scripts, whose words are in `t("…")`.
SCRIPTS = {
    "home": ["home/*.js", "importing/*.js", "planning/*.js", "shared/*.js"],
    "table": ["fight/*.js"],
    "map": ["map/*.js", "watch/*.js"],
}


def messages(domain):
    if domain in SCRIPTS:
        static = REPORT.parent / "web/static"
        texts = [f.read_text("utf-8") for pattern in SCRIPTS[domain] for f in static.glob(pattern)]
        return {json.loads(found) for found in SAID.findall("\n".join(texts))}
    files = [file for pattern in SOURCES[domain] for file in REPORT.glob(pattern)]
    assert files
    keywords = {"say": None, "term": None, "warn": None, "Message": None}
    found = {text for file in files for _, text, *_ in extract_from_file("python", file, keywords)}
    return found - error_templates()


def blanks(text):
    return sorted((name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name)


@pytest.mark.parametrize("lang", ["sv", "nb"])
@pytest.mark.parametrize("domain", [*SOURCES, *SCRIPTS])
def test_catalogue_matches_the_source(domain, lang):
    translations = catalogue(lang, domain)
    assert set(translations) == messages(domain)
    for english, translated in translations.items():
        assert translated.strip(), english
        assert blanks(translated) == blanks(english), english


@pytest.mark.parametrize("lang", ["sv", "nb"])
def test_the_pages_catalogues_agree(lang):
    """/words merges them by their English, so one page's word would replace another's."""
    assert set(DOMAINS) == set(SCRIPTS)
    said = {}
    for domain in DOMAINS:
        for english, translated in catalogue(lang, domain).items():
            said.setdefault(english, {})[domain] = translated
    assert {english: own for english, own in said.items() if len(set(own.values())) > 1} == {}
