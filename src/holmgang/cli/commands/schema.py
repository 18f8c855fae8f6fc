"""The `schema` command."""

from __future__ import annotations

from holmgang.cli import output
from holmgang.files import schema


def run(system: str | None) -> None:
    output.print_json(schema.schema(system))
