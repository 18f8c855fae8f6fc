"""The `examples` command."""

from __future__ import annotations

from rich.text import Text

from holmgang.cli import output
from holmgang.cli.language import say
from holmgang.files import examples
from holmgang.files.reading.document import parse, read_text
from holmgang.report.charts.bars import table


def run(name: str | None, json: bool) -> None:
    if name is not None:
        path = examples.find(name)
        if json:
            output.print_json(parse(read_text(path), path.name).data)
        else:
            print(read_text(path), end="")
        return
    listed: list[dict[str, str]] = []
    for stem, path in examples.names().items():
        data = parse(read_text(path), path.name).data
        listed.append({"name": stem, "system": data["system"], "title": data.get("name", stem)})
    if json:
        output.print_json(listed)
        return
    rows = table(say("Example"), say("System"), say("Title"))
    for example in listed:
        rows.add_row(examples.PREFIX + example["name"], example["system"], Text(example["title"]))
    output.show(rows)
