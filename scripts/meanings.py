"""Copies what the manual says of each key to files/schema/meanings.yaml, for editors to show.

Run it after changing a table of keys: `PYTHONPATH=src .venv/bin/python scripts/meanings.py`.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from holmgang.files.entries import FighterEntry
from holmgang.files.reading.fields import Model
from holmgang.files.schema.models import name_of

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "src/holmgang/files/schema/meanings.yaml"
HEAD = "# Written by scripts/meanings.py from the manual. Change the manual, and run that.\n"
EFFECTS = ("Whom it works on", "The save", "What happens at once", "What lasts", "How it ends")
EFFECTS += ("Holds and swallowing",)
ACTIONS = ("An action", "What it costs", "When it can be used", "What its user does", "Reactions")
ACTIONS += ("Areas", "What goes off by itself", "Zones#prose")
ACTIONS += ("Using it again#prose", "Summons#prose", "Forms#prose", "Spells of your own")
# For each model, the sections that tell of its keys. A last part picks one table, or none.
SECTIONS = {
    "entries.EncounterEntry": ["encounter-files#The file"],
    "entries.SideEntry": ["encounter-files#A side"],
    "entries.FighterEntry": ["encounter-files#A fighter"],
    "day.top": ["day#The file#0"],
    "day.stage": ["day#The file#1"],
    "maps.keys.Map": ["maps#The keys of `map`#0"],
    "maps.keys.Symbol": ["maps#The keys of `map`#1"],
    "pentagram.File": ["pentagram#A side's and the file's keys#0"],
    "pentagram.Side": ["pentagram#A side's and the file's keys#0"],
    "pentagram.BadGround": ["pentagram#A side's and the file's keys#1"],
    "pentagram.Fighter": ["pentagram#A fighter's keys#0"],
    "pentagram.Weapon": ["pentagram#A fighter's keys#1"],
    "pentagram.Rulings": ["pentagram#Rulings"],
    "system16.Fighter": ["system16#A fighter's keys#0"],
    "system16.Weapon": ["system16#A fighter's keys#1"],
    "system16.Rulings": ["system16#Rulings that a file can change"],
    "dnd5e.file.File": ["dnd5e-fighters#The file", "dnd5e-tactics#Keys"],
    "dnd5e.file.Side": ["dnd5e-fighters#A side", "dnd5e-tactics#Keys"],
    "dnd5e.keys.rulings.Rulings": ["dnd5e#Rulings that a file can change"],
    "dnd5e.fighter.Fighter": [
        *("dnd5e-fighters#A fighter", "dnd5e-characters#Keys#0", "dnd5e-tactics#Keys"),
    ],
    "dnd5e.keys.attacks.Attack": ["dnd5e-fighters#An attack"],
    "dnd5e.keys.weapons.Weapon": ["dnd5e-fighters#A weapon"],
    "dnd5e.keys.parts.Spellcasting": ["dnd5e-fighters#Spells"],
    "dnd5e.keys.parts.Form": ["dnd5e-abilities#Forms"],
    "dnd5e.keys.modifiers.Modifiers": ["dnd5e-effects#What lasts#0"],
    "dnd5e.keys.effects.Effect": [f"dnd5e-effects#{heading}" for heading in EFFECTS],
    "dnd5e.keys.effects.Rider": ["dnd5e-effects#With a hit"],
    "dnd5e.keys.actions.Power": [f"dnd5e-abilities#{heading}" for heading in ACTIONS],
    "dnd5e.keys.actions.Upcast": ["dnd5e-abilities#Spells of your own#prose"],
    "dnd5e.keys.actions.Area": ["dnd5e-abilities#Areas"],
    "dnd5e.keys.actions.Zone": ["dnd5e-abilities#Zones"],
    "dnd5e.keys.actions.Again": ["dnd5e-abilities#Using it again"],
    "dnd5e.keys.actions.Summons": ["dnd5e-abilities#Summons"],
    "dnd5e.keys.spells.Spell": ["dnd5e-abilities#Spells of your own"],
}
# The headings of columns whose cells can stand alone.
PLAIN = ("meaning", "harm", "help")


def section_at(place: str) -> str:
    page, heading, *_ = place.split("#")
    text = next((ROOT / "docs").rglob(f"{page}.md")).read_text("utf-8")
    section = re.search(rf"^#+ {re.escape(heading)}\n(.*?)(?=^#+ |\Z)", text, re.M | re.S)
    if section is None:
        raise SystemExit(f"docs/{page}.md has no section {heading!r}; see SECTIONS")
    return section[1]


def tables(place: str) -> list[list[list[str]]]:
    """A section's tables of keys, as rows of cells."""
    number = place.split("#")[2:]
    found = [
        [re.split(r"(?<!\\)\|", row)[1:-1] for row in table.splitlines() if "---" not in row]
        for table in re.findall(r"(?:^\|.*\n)+", section_at(place), re.M)
    ]
    found = [table for table in found if re.search("key|ruling|switch", table[0][0])]
    return [] if number == ["prose"] else [found[int(number[0])]] if number else found


def prose(place: str) -> Iterator[tuple[str, str]]:
    """For the keys that no table has, the sentences that name them."""
    text = re.sub(r"^```.*?^```|^\|[^\n]*", "", section_at(place), flags=re.M | re.S)
    for one in re.split(r"(?<=\.) |\n", text):
        yield from ((key, plain(one).strip("- ")) for key in re.findall(r"`(\w+)[`:]", one))


def model_called(name: str) -> type[Model] | None:
    """A day's own keys have none."""
    module, _, name = name.rpartition(".")
    return getattr(import_module(f"holmgang.files.{module}"), name, None)


def plain(cell: str) -> str:
    return re.sub(r"\[([^\]]*)\]\([^)]*\)|[`\\]|\*\*?", lambda m: m[1] or "", cell).strip()


def sentence(words: str) -> str:
    words = " ".join(words.split()).replace(" :", ":")
    return words + "." * (not words.endswith("."))


def rows(table: list[list[str]]) -> Iterator[tuple[str, str]]:
    head = [cell.strip() for cell in table[0]]
    for first, *cells in table[1:]:
        keys = re.findall(r"`(\w+)`", re.sub(r"\(.*?\)", "", first))
        columns = {name: plain(cell) for name, cell in zip(head[1:], cells, strict=True)}
        # Such a row says less than the shared page does.
        if columns.get("default") in ("the side's", "required") and not columns["meaning"]:
            continue
        columns.pop("rule", None)
        said = [columns.pop(name) for name in PLAIN if name in columns]
        said += [f"{name.capitalize()}: {cell}" for name, cell in columns.items() if cell]
        text = " ".join(sentence(part) for part in said if part)
        if text and len(keys) > 1:
            text = f"{', '.join(keys)} \N{EM DASH} {text}"
        yield from ((key, text) for key in keys if text)


def written() -> str:
    lines = [HEAD]
    done: dict[str, dict[str, str]] = {}
    for model, places in SECTIONS.items():
        said: dict[str, str] = {}
        for table in (table for place in places for table in tables(place)):
            said |= {key: text for key, text in rows(table) if key not in said}
        if kind := model_called(model):
            keys = [*kind.valid_keys(), *(("use", "file", "pick") if kind is FighterEntry else ())]
            inherited = {key for base in kind.__mro__ for key in done.get(name_of(base), ())}
            for key, text in (each for place in places for each in prose(place)):
                if key not in said and key not in inherited:
                    said[key] = text
            said = {key: text for key, text in said.items() if key in keys}
        done[model] = said
        lines.append(f"{model}:\n")
        lines += [f"  {k}: {json.dumps(text, ensure_ascii=False)}\n" for k, text in said.items()]
    return "".join(lines)


if __name__ == "__main__":
    TARGET.write_text(written(), "utf-8")
