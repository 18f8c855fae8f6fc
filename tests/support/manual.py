"""The pages of the manual, and the examples on them."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from folders import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SYSTEMS = {"pentagram": "pentagram", "system16": "system16", "table-setup": "system16"}
TWO_SIDES = "sides:\n- {name: A, fighters: [Eskil]}\n- name: B\n  fighters:\n"


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    kind: str
    text: str

    def __str__(self):
        return f"{self.page.name}:{self.line}"

    def encounter(self):
        """A list of fighters, or some keys of a file, is put in a file of the page's system."""
        if re.search(r"^system:", self.text, re.MULTILINE):
            return self.text
        system = SYSTEMS.get(self.page.stem, "dnd5e")
        if kept := re.match(r"# library/(\w+)/.*\n", self.text):
            fighter = textwrap.indent(self.text[kept.end() :], "    ")
            return f"system: {kept[1]}\n{TWO_SIDES}  -\n{fighter}"
        if self.text.startswith("fighters:"):
            return f"system: {system}\n{TWO_SIDES}{self.text.removeprefix('fighters:')}"
        if re.search(r"\A(#.*\n)*- ", self.text):
            return f"system: {system}\n{TWO_SIDES}{textwrap.indent(self.text, '  ')}"
        return f"system: {system}\n{TWO_SIDES}  - Tove\n{self.text}"


def blocks(*kinds, pages=PAGES):
    return [
        Block(page, text.count("\n", 0, found.start()) + 1, found[1], found[2])
        for page in pages
        for text in [page.read_text("utf-8")]
        for found in re.finditer(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
        if found[1] in kinds
    ]
