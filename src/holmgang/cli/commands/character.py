"""The `character` command."""

from __future__ import annotations

from holmgang.cli import output
from holmgang.files.dnd5e.character_profile import profile


def run(character_class: str, level: int, race: str | None, json: bool) -> None:
    found = profile(character_class, level, race)
    if json:
        output.print_json(found.to_dict())
        return
    for line in found.summary():
        print(f"# {line}".rstrip())
    output.print_fighter(found.entry)
