"""The commands that show what is shipped: `bestiary` and `examples`."""

from __future__ import annotations

import sys
from fractions import Fraction
from typing import Any

from rich.text import Text
from ruamel.yaml import YAML

from holmgang.cli import output
from holmgang.files import examples as shipped
from holmgang.files.dnd5e.bestiary.lookup import Monster, ability_in, bestiary, monster
from holmgang.files.dnd5e.bestiary.monsters import called, entry_for, no_such_monster
from holmgang.files.reading.document import parse, read_text
from holmgang.report.charts.bars import table


def monsters(query: str, json: bool) -> None:
    found = bestiary(query)
    if json:
        output.print_json([each.to_dict() for each in found])
    elif not found:
        output.warn(no_such_monster(query))
    else:
        show_monsters(found)
        exact = called(query)
        if exact or len(found) == 1:
            entry = entry_for(query if exact else found[0].index)
            show_abilities(monster(exact[0]) if exact else found[0])
            print(f"\n# {entry['name']} in full, to paste under `fighters:`")
            print_fighter(entry)


def show_monsters(found: list[Monster]) -> None:
    rows = table("Monster", ">CR", ">AC", ">HP", "Simplified", "Ignored")
    for one in found:
        numbers = map(str, (Fraction(one.cr), one.ac, one.hp))
        simplified = "; ".join(dict.fromkeys(map(ability_in, one.simplified)))
        rows.add_row(
            Text(one.name), *numbers, Text(simplified), Text("; ".join(one.ignored), "yellow")
        )
    output.show(rows)
    if len(found) > 1:
        lacking = sum(bool(one.ignored) for one in found)
        whole = sum(not one.ignored and not one.simplified for one in found)
        print(
            f"\n{len(found)} monsters, {len(found) - lacking} with nothing ignored:"
            f" {whole} whole, and {len(found) - lacking - whole} with something simplified."
        )


def show_abilities(one: Monster) -> None:
    rows = table(one.name, "Abilities")
    rows.add_row("runs", Text("; ".join(one.runs) or "-"))
    rows.add_row("no bearing", Text("; ".join(one.no_bearing) or "-"))
    rows.add_row("simplified", Text("; ".join(one.simplified) or "-"))
    rows.add_row("ignored", Text("; ".join(one.ignored) or "-", "yellow"))
    print()
    output.show(rows)


def print_fighter(entry: dict[str, Any]) -> None:
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style = None
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.indent(mapping=2, sequence=2, offset=0)
    # A folded line is easily broken when it is indented to fit a file.
    yaml.width = sys.maxsize
    yaml.dump([entry], sys.stdout)


def examples(name: str | None, json: bool) -> None:
    if name is not None:
        path = shipped.find(name)
        if json:
            output.print_json(parse(read_text(path), path.name).data)
        else:
            print(read_text(path), end="")
        return
    listed: list[dict[str, str]] = []
    for stem, path in shipped.names().items():
        data = parse(read_text(path), path.name).data
        listed.append({"name": stem, "system": data["system"], "title": data.get("name", stem)})
    if json:
        output.print_json(listed)
        return
    rows = table("Example", "System", "Title")
    for example in listed:
        rows.add_row(shipped.PREFIX + example["name"], example["system"], Text(example["title"]))
    output.show(rows)
