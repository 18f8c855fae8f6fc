"""The short lines between a stat block's name and its first paragraph."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction

from holmgang.core.errors import InputError, shorten
from holmgang.core.messages import Message
from holmgang.core.notation import read_dice
from holmgang.files.dnd5e.statblock.text import DIGITS
from holmgang.files.dnd5e.statblock.typed import body, scores
from holmgang.files.dnd5e.statblock.typed.layout_repair import is_furniture, joined
from holmgang.files.dnd5e.statblock.typed.markup import Line
from holmgang.systems.dnd5e.model import constants

NUMBER_NEXT = r"(?=:? ?[-+]?\d|:?$)"
HEADINGS = {
    "armour": rf"armou?r class|ac{NUMBER_NEXT}",
    "hp": rf"hit points|hp{NUMBER_NEXT}",
    "hit_dice": "hit dice",
    "speed": "speed",
    "initiative": rf"initiative{NUMBER_NEXT}",
    "saves": r"saving throws?|saves(?=:? [a-z]{3})",
    "skills": "skills",
    "vulnerabilities": "(?:damage )?vulnerabilit(?:y|ies)",
    "resistances": "(?:damage )?resistances?",
    "condition_immunities": "condition immunit(?:y|ies)",
    "immunities": "(?:damage )?immunit(?:y|ies)",
    "senses": "senses",
    "languages": "languages?",
    "gear": "gear",
    "cr": rf"challenge(?: rating)?|cr(?:{NUMBER_NEXT}|(?=:? ?[\u00bc\u00bd\u215b]))",
    "proficiency": rf"proficiency(?: bonus)?|pb{NUMBER_NEXT}",
}
HEADING = re.compile(
    f"(?:{'|'.join(f'(?P<{key}>{words})' for key, words in HEADINGS.items())})(?![a-z])[ :.]*", re.I
)
# Within a line only capitals, and nothing outside brackets, mark a heading.
INNER = re.compile(
    r"(?<!Damage)(?<!Condition)[,;]? (?=(?:Armou?r Class|Hit Points|Speed|Saving Throws|Skills"
    r"|Senses|Languages|Challenge|Proficiency Bonus|(?:Damage|Condition) (?:Vuln|Res|Imm)\w+"
    r"|Immunities|Resistances|Vulnerabilities|Gear)\b|(?:AC|HP|CR|Initiative):? [-+]?\d"
    r"|STR:? (?:DEX|\d+ ?[(D]))(?![^()]{0,80}\))"
)
SIZE = "|".join(constants.SIZES)
KIND = re.compile(
    rf"(?P<size>{SIZE})(?: or (?:{SIZE}))?,? (?P<type>(?:[^,(]|\([^()]*\))++)(?:, ?(?P<bent>.*))?",
    re.I,
)
A_TYPE = re.compile(rf"(?:{'|'.join(constants.CREATURE_TYPES)}|swarm)\b", re.I)
A_BENT = re.compile(r"(?:typically |any |lawful|neutral|chaotic|unaligned|true )", re.I)
DICE = r"(\d{0,4} ?[dt] ?\d{1,3}(?: ?[-+] ?-?\d{1,4})?)"
HEALTH = re.compile(rf"([1-9]\d{{0,5}})(?![\d]| ?[dt]\d)(?: ?\( ?{DICE} ?\))?|{DICE}", re.I)
RATING = re.compile(r"(1/[248]|0?[.,](?:125|25|50?)|[12]?\d|30)(?![\d/]|[.,]\d)")
FRACTIONS = str.maketrans({"\u00bd": "1/2", "\u00bc": "1/4", "\u215b": "1/8", "\u2044": "/"})
# The space in a number, for each line in which it cannot stand between two.
SPLIT = {
    "armour": r"(?<=^[12]) (?=\d\b)",
    "hp": r"(?:(?<=^\d)|(?<=^\d\d)) (?=\d\b)|(?<=^\d) (?=\d{2,3}\b)|(?<=\d) (?=\d[^()]{0,20}\))",
    "speed": r"(?<=\d) (?=\d{1,2} ?f)",
    "cr": r"(?<=^[123]) (?=\d(?: \(|$))",
}
HALF_WAY = (" and", " or", " of", " from", "assive", "onmagical", "-")
ONE_LINE = ("", "scores", "proficiency", "initiative", "hit_dice")


@dataclass
class Head:
    lines: dict[str, str] = field(default_factory=dict)
    # How many of the block's lines it took.
    length: int = 0
    furniture: list[str] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)


def kind_in(text: str) -> re.Match[str] | None:
    """`Giant Ape` and `Large Rat` are names."""
    kind = KIND.fullmatch(text) if len(text) < 200 else None
    is_kind = kind and (A_TYPE.match(kind["type"]) or A_BENT.match(kind["bent"] or ""))
    return kind if is_kind and not text.endswith(".") else None


def parted(line: Line, in_the_head: bool = False) -> list[Line]:
    """A line for each heading, where several have run together."""
    if not (in_the_head or HEADING.match(line.text) or kind_in(INNER.split(line.text, 1)[0])):
        return [line]
    return [replace(line, text=text) for text in INNER.split(line.text)]


def opens_a_paragraph(line: Line, wants_value: bool) -> bool:
    title = body.title_in(line)
    if title is None or wants_value or scores.OF_SCORES.fullmatch(line.text):
        return False
    if line.bold and HEADING.fullmatch(line.bold):
        return False
    if body.JOTTED.match(title[1]) and HEADING.fullmatch(title[0]):
        return False
    # `Speed Burst. It ...` is a trait, and `Speed. 30 ft.` and `Senses Darkvision 60 ft.` are not.
    heading = HEADING.match(line.text)
    return not heading or (len(title[0]) > heading.end() and title[1][:1].isupper())


def head_of(lines: list[Line]) -> Head:
    head, key = Head(), ""
    found = head.lines
    for place, whole in enumerate(lines):
        wants_value = bool(key) and not found[key]
        if body.section_of(whole.text) or opens_a_paragraph(whole, wants_value):
            break
        if is_whole(found) and not goes_on(key, found, whole) and not more_follows(lines, place):
            break
        head.length += 1
        for line in parted(whole, bool(key)):
            key = take(head, key, line)
    head.lines = {
        k: v.strip(" ,;")
        for k, v in found.items()
        if v.strip("-. ").lower() not in ("", "none") or k == "languages"
    }
    return head


def is_whole(found: dict[str, str]) -> bool:
    return bool(found.get("armour") and found.get("hp"))


def more_follows(lines: list[Line], place: int) -> bool:
    """Whether the head goes on, here or after some stray lines."""
    for line in lines[place : place + 5]:
        if body.section_of(line.text) or opens_a_paragraph(line, False):
            return False
        if (HEADING.match(line.text) and line.text[0].isupper()) or is_of_scores(line.text):
            return True
    return bool(HEADING.match(lines[place].text))


def is_of_scores(text: str) -> bool:
    return bool(scores.OF_SCORES.fullmatch(text) and scores.BEGINS.match(text))


def goes_on(key: str, found: dict[str, str], line: Line) -> bool:
    """Whether the line is more of the one above."""
    above, text = found.get(key, ""), line.text
    if key == "scores":
        is_a_page = text.isdecimal() and int(text[:4]) > 30
        return bool(scores.OF_SCORES.fullmatch(text)) and not is_a_page
    if key and (not above or above.count("(") > above.count(")") or above.endswith((",", ";"))):
        return not is_of_scores(text) or key == "saves"
    if key in ONE_LINE or line.level or line.bold or is_furniture(above, text, ""):
        return text.isdigit() and above.endswith(("erception", "+"))
    if key in ("cr", "hp"):
        return text.startswith("(")
    if key == "saves" and re.match(r"(?:[A-Za-z]{3} )?[-+]\d", text):
        return True
    if is_of_scores(text):
        return False
    wraps = (
        key in ("languages", "skills", "senses", "gear") and not line.after_gap and len(text) < 70
    )
    return wraps or not text[0].isupper() or above.endswith(HALF_WAY)


def take(head: Head, key: str, line: Line) -> str:
    """Gives the key that the line went under."""
    found, text = head.lines, line.text
    heading = HEADING.match(text)
    new = str(heading.lastgroup) if heading else ""
    if heading and (text[0].isupper() or (new not in found and found.get(key, "")[-1:] != ",")):
        if new in found and new in ("armour", "hp"):
            raise InputError(
                Message(
                    "has two lines for {heading!r}; give one monster", heading=heading[0].strip()
                )
            )
        if found.get(new):
            head.unplaced.append(text)
            return ""
        found[new] = text[heading.end() :]
        return new
    if not found and KIND.fullmatch(text):
        found["kind"] = text
        return "kind"
    if goes_on(key, found, line):
        found[key] = f"{found[key]} {text}" if key == "scores" else joined(found[key], text)
        return key
    if is_of_scores(text):
        found["scores"] = f"{found.get('scores', '')} {text}".strip()
        return "scores"
    if is_furniture("", text, ""):
        head.furniture.append(text)
        return key
    head.unplaced.append(text)
    return ""


def with_whole_numbers(given: dict[str, str]) -> list[str]:
    """Mends `1 7` and `l7`, as a scanned page has them, and says so."""
    warnings: list[str] = []
    for key, split in SPLIT.items():
        if line := given.get(key):
            whole = re.sub(r"^[\dlI][\dlIO]{0,3}\b", lambda m: m[0].translate(DIGITS), line)
            given[key] = re.sub(split, "", whole)
            if given[key] != line:
                warnings.append(
                    Message(
                        "{text!r} is read as {reading!r}",
                        text=shorten(line),
                        reading=shorten(given[key]),
                    )
                )
    return warnings


def health_in(line: str, hit_dice: str = "") -> tuple[int, str, str]:
    """The hit points, their dice, and any other words of the line."""
    line = re.sub(r"^(\d{1,3}),(\d{3})\b", r"\1\2", line)
    line = re.sub(r"^(\d{1,6}) ?/ ?\1\b", r"\1", line)
    health = HEALTH.match(line)
    if not health:
        cause = Message("needs a line such as 'Hit Points 45 (6d10 + 12)'")
        raise InputError(
            Message("{cause}, not {found!r}", cause=cause, found=shorten(line)) if line else cause
        )
    apart = re.fullmatch(DICE, hit_dice, re.I)
    written = health[2] or health[3] or (apart[1] if apart else "")
    dice = read_dice(written) if written else None
    points = int(health[1]) if health[1] or not dice else max(int(dice.mean()), 1)
    rest = f"{line[health.end() :]} {'' if apart else hit_dice}".strip(" .,;")
    return points, dice.notation().replace(" ", "") if dice else "", rest


def rating_in(line: str | None) -> float | None:
    if line is None or re.match(r"[- ]*(?:none\b|\(|$)", line, re.I):
        return None
    rating = RATING.match(line.translate(FRACTIONS).replace(" / ", "/"))
    if not rating:
        raise InputError(
            Message(
                "expected a challenge rating such as 3 or 1/4, not {found!r}", found=shorten(line)
            )
        )
    value = Fraction(rating[1].replace(",", "."))
    return int(value) if value.denominator == 1 else float(value)
