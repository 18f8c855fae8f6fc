"""The `bestiary` command."""

from __future__ import annotations

from fractions import Fraction

from rich.text import Text

from holmgang.cli import language, output
from holmgang.cli.language import say
from holmgang.files.dnd5e.bestiary.monsters import called, entry_for, no_such_monster
from holmgang.files.dnd5e.monster_lookup import Monster, ability_in, bestiary, monster
from holmgang.report.charts.bars import table


def run(query: str, json: bool) -> None:
    found = bestiary(query)
    if json:
        output.print_json([each.to_dict() for each in found])
    elif not found:
        output.warn(language.explain(no_such_monster(query)))
    else:
        show_monsters(found)
        exact = called(query)
        if exact or len(found) == 1:
            entry = entry_for(query if exact else found[0].index)
            show_abilities(monster(exact[0]) if exact else found[0])
            print("\n# " + say("{name} in full, to paste under `fighters:`", name=entry["name"]))
            output.print_fighter(entry)


def show_monsters(found: list[Monster]) -> None:
    figures = (f">{heading}" for heading in (say("CR"), say("AC"), say("HP")))
    rows = table(say("Monster"), *figures, say("Simplified"), say("Ignored"))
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
        counts = say(
            "{found} monsters, {run} with nothing ignored:"
            " {whole} whole, and {simplified} with something simplified.",
            found=len(found),
            run=len(found) - lacking,
            whole=whole,
            simplified=len(found) - lacking - whole,
        )
        print(f"\n{counts}")


def show_abilities(one: Monster) -> None:
    rows = table(one.name, say("Abilities"))
    rows.add_row(say("runs"), Text("; ".join(one.runs) or "-"))
    rows.add_row(say("no bearing"), Text("; ".join(one.no_bearing) or "-"))
    rows.add_row(say("simplified"), Text("; ".join(one.simplified) or "-"))
    rows.add_row(say("ignored"), Text("; ".join(one.ignored) or "-", "yellow"))
    print()
    output.show(rows)
