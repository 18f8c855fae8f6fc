"""The `bestiary` command."""

from __future__ import annotations

from fractions import Fraction

from rich.text import Text

from holmgang.cli import output
from holmgang.files.dnd5e.bestiary.monsters import called, entry_for, no_such_monster
from holmgang.files.dnd5e.monster_lookup import Monster, ability_in, bestiary, monster
from holmgang.report.charts.bars import table


def run(query: str, json: bool) -> None:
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
            output.print_fighter(entry)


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
