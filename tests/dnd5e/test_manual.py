"""The manual's examples load, and it names every key and all that runs."""

import re
import textwrap
from pathlib import Path

import pytest

import holmgang
from holmgang.files.dnd5e import abilities, fighter, traits, values
from holmgang.files.dnd5e.rulings import Rulings
from holmgang.files.dnd5e.weapons import Weapon

DOCS = Path(__file__).parents[2] / "docs"
RULES = (DOCS / "dnd5e.md").read_text(encoding="utf-8")
FIGHTERS = (DOCS / "dnd5e-fighters.md").read_text(encoding="utf-8")
FIGHTERS += (DOCS / "dnd5e-abilities.md").read_text(encoding="utf-8")
SIDES = "system: dnd5e\nsides:\n- {name: A, fighters: [Orc]}\n- name: B\n  fighters:\n"


@pytest.mark.parametrize(
    "example",
    re.findall(r"```yaml\n(.*?)```", RULES + FIGHTERS, re.DOTALL),
    ids=lambda example: example[:20],
)
def test_an_example_loads_and_plays(example):
    if example.startswith("- "):
        example = SIDES + textwrap.indent(example, "  ")
        assert holmgang.loads(example).ignored == ()
    elif example.startswith("rulings"):
        example = f"{SIDES}  - Rat\n{example}"
    assert holmgang.fight(holmgang.loads(example), 1).rounds >= 1


def unnamed(page, *models):
    keys = [field.alias or key for model in models for key, field in model.model_fields.items()]
    return [key for key in keys if f"`{key}" not in page]


def test_every_key_is_named():
    parts = (abilities.Attack, abilities.Spell, abilities.Item, abilities.Upcast, Weapon)
    body = (fighter.Fighter, fighter.Abilities, fighter.Speeds, fighter.Senses)
    assert unnamed(FIGHTERS, *parts, *body, fighter.Spellcasting) == []
    assert unnamed(FIGHTERS, abilities.Rider, abilities.Area, traits.Trait) == []
    assert [
        word for word in (*values.TIMES, *abilities.GRANTS) if f"`{word}`" not in FIGHTERS
    ] == []
    assert unnamed(RULES, Rulings) == []


def test_all_that_runs_is_named():
    books = [*abilities.book("spells").values(), *abilities.book("items").values()]
    names = [*traits.RUNNING, *(entry["name"] for entry in books)]
    assert [name for name in names if name not in FIGHTERS] == []
