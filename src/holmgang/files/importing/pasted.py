"""Stat blocks in plain text, Markdown, Homebrewery's two dialects, or HTML."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.files.dnd5e.statblock.typed import finding, page
from holmgang.files.importing.found import Contents, Draft, Found

DIALECTS = {
    "Homebrewery": r"^\{\{monster|^___\s*\n> ?#",
    "HTML": r"(?i)</(?:html|body|p)>",
    "Markdown": r"\*\*\w|^#+ ",
}


def recognise(text: str, stem: str) -> Contents | None:
    """`stem` names a lone stat block that has no name."""
    cuttings, outside = finding.blocks_in(text)
    if not cuttings:
        return None
    spare = stem if len(cuttings) == 1 else ""
    found = [
        Found(each.name or spare, each.number, partial(draft_of, each, spare)) for each in cuttings
    ]
    dialects = (name for name, sign in DIALECTS.items() if re.search(sign, text, re.M))
    name = next(dialects, Message("plain text"))
    if not outside:
        return Contents(name, found)
    if outside[1:]:
        passed = Message(
            "passed over {count:,} lines that belong to no stat block, from line {line} on",
            count=len(outside),
            line=outside[0].number,
        )
    else:
        passed = Message(
            "passed over 1 line that belongs to no stat block, from line {line} on",
            line=outside[0].number,
        )
    return Contents(name, found, (passed,))


def draft_of(cutting: finding.BlockLines, spare_name: str) -> Draft:
    if not (cutting.name or spare_name):
        raise InputError("has armour class and hit points, but no name on the line above")
    read = page.page_of(cutting)
    if not cutting.name:
        read.warnings.append("it has no name above it, so it is called after its file")
    block = replace(read.block, name=cutting.name or spare_name)
    return Draft(block, read.keys, left_over=read.left_over, warnings=read.warnings + read.assumed)
