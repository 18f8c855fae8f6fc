"""How the time of an import grows with the size of the file.

python benchmarks/importing.py [bestiary] [hostile]

Each file is read at one size and at ten times that, so a ratio near 10 is linear.
"""

from __future__ import annotations

import csv
import io
import json
import sys
import time
from collections.abc import Callable
from functools import cache

import yaml

import holmgang
from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.bestiary import monsters
from holmgang.files.importing.importer import read

Reader = Callable[[str], int]
HEAD = "Newt\nSmall beast, neutral\nArmor Class 12\nHit Points 7 (2d6)\n"
BITE = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) fire damage"
SIDES = "system: dnd5e\nsides: [{name: A, fighters: [A]}, {name: B, fighters: [B]}]\n"
ARM = ["Attack", "Hit", "Damage"]
HOSTILE_SIZE = 100_000
# So that ten times as much is still within the limit for one stat block.
SIZE_IN_A_BLOCK = 4_800
# What is put before, what is repeated, and what is put after.
HOSTILE = {
    "one word": ("", "a", ""),
    "one line of words": ("", "Armor Class ", ""),
    "digits": ("", "1", ""),
    "spaces": ("a", " ", "b"),
    "empty lines": (HEAD, "\n", "b"),
    "commas": ("Name,AC\n", ",", ""),
    "quotation marks": ("Name,AC\n", '"a\n",', ""),
    "a cell of dice": ("Name,AC,Damage\nA,1,", "1d6+", "1"),
    "title rows": ("Name,AC,HP\nA,1,2\n", "Some more of them, it says here\n", ""),
    "open brackets": (HEAD + "Actions\n" + BITE, " (", ""),
    "a paragraph": (HEAD + "Actions\n" + BITE, " plus 3 (1d6) cold damage", "."),
    "broken lines": (HEAD + "Actions\n" + BITE, " and-\nso", "."),
    "sentences": (HEAD + "Actions\n" + BITE, ". The target must be prone", "."),
    "commas in a line": (HEAD + "Damage Immunities ", "fire, ", "cold"),
    "attacks in Multiattack": (
        HEAD + "Actions\n" + BITE + ".\nMultiattack. The newt makes ",
        "two bites or ",
        "one.",
    ),
    "spaces in a line": (HEAD + "Speed 1", " ", "x"),
    "digits in a line": (HEAD + "Actions\n" + BITE + " ", "1", "."),
    "traits": (HEAD, "Odd Gait. It hops.\n", ""),
    "headings": ("", "## Newt\n", HEAD),
    "stars": ("## ", "*_", "\n" + HEAD),
    "quotes in quotes": ("", "> ", HEAD),
    "links": (HEAD, "[a](", ""),
    "tags": (HEAD, "<b ", ""),
    "braces": ("", "{{monster ", HEAD),
    "fences": ("", "```statblock\n", ""),
    "accents": (HEAD + "a", "\u0301\u0323", ""),
    "JSON numbers": ("[{},", "1,", "1]"),
    "JSON depth": ("[", "[", ""),
    "YAML list": ("a:\n", "- b\n", ""),
    "YAML documents": ("", "a: b\n---\n", ""),
}
HOSTILE_ENCOUNTERS = {
    "notes": (SIDES + "notes: ", "a ", ""),
    "comments": (SIDES, "# a\n", ""),
    "depth": (SIDES + "notes: ", "[", ""),
    "aliases": (SIDES + "name: &a b\nnotes: [", "*a, ", "]"),
    "fighters": (SIDES.removesuffix("B]}]\n"), "B, ", "B]}]"),
}


def indexes() -> list[str]:
    return list(srd.names("monsters"))


def records(times: int) -> list[dict[str, object]]:
    listed = [srd.record("monsters", index) for index in indexes()]
    return [{**each, "name": f"{each['name']} {n}"} for n in range(times) for each in listed]


def as_json(times: int) -> str:
    return json.dumps(records(times), indent=2)


def as_yaml(times: int) -> str:
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return str(yaml.dump(json.loads(as_json(times)), Dumper=dumper))


@cache
def page_of(index: str) -> str:
    block = monsters.block_for(index)
    lines = [
        f"*{block.size.capitalize()} {block.type}, {block.alignment}*",
        f"**Armor Class** {block.armour}",
        f"**Hit Points** {block.hp} ({block.hit_dice})",
        f"**Speed** {block.speed}",
        "| STR | DEX | CON | INT | WIS | CHA |\n|---|---|---|---|---|---|\n"
        + "".join(f"| {score} " for score in block.abilities.values())
        + "|",
        f"**Senses** {block.senses}",
    ]
    sections = {"Actions": block.actions, "Legendary Actions": block.legendary_actions}
    for title, features in {"": block.traits, **sections}.items():
        lines += [f"### {title}"] if title and features else []
        lines += [f"***{each.name}.*** {each.text}" for each in features]
    return "\n\n".join(lines)


def as_markdown(times: int) -> str:
    names = srd.names("monsters")
    return "".join(f"## {names[i]} {n}\n\n{page_of(i)}\n\n" for n in range(times) for i in names)


@cache
def row_of(index: str) -> list[object]:
    entry = monsters.entry_for(index)
    attacks = [attack for attack in entry.get("attacks", []) if "damage" in attack]
    parts = [attack.get(key) for attack in attacks[:3] for key in ("name", "to_hit", "damage")]
    return [entry["name"], entry["ac"], entry["hp"], *entry["abilities"].values(), *parts]


def as_csv(times: int) -> str:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["Name", "AC", "HP", *monsters.entry_for("orc")["abilities"], *ARM * 3])
    rows.writerows([f"{r[0]} v{n}", *r[1:]] for n in range(times) for r in map(row_of, indexes()))
    return text.getvalue()


def imported(text: str) -> int:
    return len(read(text.encode(), "file").fighters)


def loaded(text: str) -> int:
    holmgang.loads(text)
    return 2


def timed(reader: Reader, text: str) -> tuple[float, str]:
    start = time.process_time()
    try:
        outcome = f"{reader(text):,} read"
    except holmgang.InputError as error:
        outcome = f"refused: {error.problems[0].cause[:40]}"
    return time.process_time() - start, outcome


def compare(name: str, reader: Reader, small: str, large: str) -> None:
    # The first reading pays for imports and caches.
    timed(reader, small)
    (once, _), (tenfold, outcome) = timed(reader, small), timed(reader, large)
    figures = f"{len(large.encode()) / 1e6:.1f} | {once:.2f} | {tenfold:.2f}"
    print(f"| {name} | {figures} | {tenfold / max(once, 1e-3):.1f} | {outcome} |", flush=True)


def main(parts: list[str]) -> None:
    print("| file | MB, tenfold | CPU s | CPU s, tenfold | ratio | outcome, tenfold |")
    print("|---|---|---|---|---|---|")
    if "bestiary" in parts:
        writers = {"JSON": as_json, "YAML": as_yaml, "Markdown": as_markdown, "CSV": as_csv}
        for name, write in writers.items():
            compare(f"bestiary, {name}", imported, write(1), write(10))
    if "hostile" in parts:
        for kind, reader, shapes in (
            ("", imported, HOSTILE),
            ("encounter: ", loaded, HOSTILE_ENCOUNTERS),
        ):
            for name, (before, piece, after) in shapes.items():
                times = (SIZE_IN_A_BLOCK if before.startswith(HEAD) else HOSTILE_SIZE) // len(piece)
                compare(kind + name, reader, *(before + piece * times * n + after for n in (1, 10)))


if __name__ == "__main__":
    main(sys.argv[1:] or ["bestiary", "hostile"])
