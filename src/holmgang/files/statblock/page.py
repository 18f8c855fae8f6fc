"""A stat block typed as plain text, laid out as the book lays it out, cut into its parts."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass, field
from fractions import Fraction

from holmgang.core.errors import InputError, shorten
from holmgang.core.notation import tidy
from holmgang.files.statblock.block import Feature, StatBlock
from holmgang.files.statblock.damage import DICE
from holmgang.systems.dnd5e import terms

MOST_LETTERS = 50_000
HEADINGS = {
    "armour": "armou?r class",
    "hp": "hit points",
    "speed": "speed",
    "saves": "saving throws",
    "skills": "skills",
    "vulnerabilities": "damage vulnerabilit(?:y|ies)",
    "resistances": "damage resistances?",
    "immunities": "damage immunit(?:y|ies)",
    "condition_immunities": "condition immunit(?:y|ies)",
    "senses": "senses",
    "languages": "languages?",
    "cr": "challenge",
    "proficiency": "proficiency bonus",
}
HEADING = re.compile(
    "(?:" + "|".join(f"(?P<{key}>{words})" for key, words in HEADINGS.items()) + r")\b:? ?", re.I
)
KIND = re.compile(rf"({'|'.join(terms.SIZES)}) ((?:[^,(]|\([^()]*\))+)(?:, (.+))?", re.I)
ABILITY = rf"(?:{'|'.join(terms.ABILITIES)})\b"
OF_SCORES = re.compile(rf"(?:{ABILITY}|\d|\([-+]? ?\d+\)|[ ,:|])+", re.I)
SECTION = re.compile(r"(traits|(?:bonus |legendary |lair )?actions|reactions):?", re.I)
SMALL_WORDS = r"a|an|and|at|by|for|from|in|of|on|or|the|to|with"
# A name of up to six words, perhaps with brackets, and then a full stop.
TITLE = re.compile(
    rf"([^\W\d_][\w'/-]*(?: (?:{SMALL_WORDS}|[^\W\d_a-z][\w'/-]*)){{0,5}}(?: \([^()]*\))*)"
    r"\.(?: (.*))?"
)
ANNOUNCES = re.compile(r"one of the following|following flaws|as detailed below")
LAIR_OPENING = "Lair Actions"
FLAWS = ("Harmed by Running Water", "Stake to the Heart", "Sunlight Hypersensitivity")
LEGENDARY_ACTIONS = re.compile(r"can take ([1-9]) legendary actions?")


@dataclass
class Draft:
    """A paragraph, with the names of the options that are printed under it."""

    name: str
    text: str
    options: list[str] = field(default_factory=list)

    def has_option(self, name: str) -> bool:
        if self.name == LAIR_OPENING or not ANNOUNCES.search(self.text):
            return False
        if not self.options or name in FLAWS:
            return True
        akin = f"{self.name} {self.options[0].split()[-1]}".lower()
        return name.split()[-1].lower() in re.findall(r"(\w+?)s?\b", akin) + akin.split()

    def is_at_an_end(self) -> bool:
        """A list of spells has no full stop."""
        return self.text.endswith((".", ":", ")")) or (
            "pellcasting" in self.name and ": " in self.text
        )


def block_in(page: str) -> StatBlock:
    if len(page) > MOST_LETTERS:
        raise InputError(f"may have at most {MOST_LETTERS:,} characters")
    lines = lines_of(page)
    name = lines.pop(0).strip() if lines and not is_of_the_head(lines[0].strip()) else ""
    head = head_of(lines)
    kind = KIND.fullmatch(head.get("kind", "medium humanoid"))
    health = re.fullmatch(rf"([1-9]\d{{0,5}})(?: ?\(({DICE})\))?", head.get("hp", "").lower())
    if not re.match(r"\d{1,2}\b", head.get("armour", "")):
        raise InputError("needs a line such as 'Armor Class 15 (natural armor)'")
    if not kind:
        raise InputError(unplaced(head["kind"]))
    if not health:
        raise InputError("needs a line such as 'Hit Points 45 (6d10 + 12)'")
    sections, openings = sections_of(lines)
    legendary = LEGENDARY_ACTIONS.search(openings)
    return StatBlock(
        name=name,
        size=kind[1],
        type=kind[2].strip(),
        alignment=kind[3] or "",
        cr=rating_in(head.get("cr")),
        armour=head["armour"],
        hp=int(health[1]),
        hit_dice=(health[2] or "").replace(" ", ""),
        speed=head.get("speed", "30 ft."),
        abilities=scores_in(head.get("scores", "")),
        saves=head.get("saves", ""),
        skills=head.get("skills", ""),
        senses=head.get("senses", ""),
        resistances=head.get("resistances", ""),
        immunities=head.get("immunities", ""),
        vulnerabilities=head.get("vulnerabilities", ""),
        condition_immunities=head.get("condition_immunities", ""),
        traits=sections.get("traits", []),
        actions=sections.get("actions", []),
        bonus_actions=sections.get("bonus actions", []),
        reactions=sections.get("reactions", []),
        legendary_actions=sections.get("legendary actions", []),
        lair_actions=sections.get("lair actions", []),
        legendary_count=int(legendary[1]) if legendary else 3,
    )


def lines_of(page: str) -> list[str]:
    """A line that is broken inside brackets is mended, since a name may end there."""
    lines: list[str] = []
    for line in map(tidied, filter(str.strip, textwrap.dedent(page).splitlines())):
        if lines and lines[-1].rfind("(") > lines[-1].rfind(")") and re.match(r"[^(]*\)", line):
            lines[-1] += f" {line.strip()}"
        else:
            lines.append(line)
    return [line for line in lines if line.strip()]


def tidied(line: str) -> str:
    """It keeps one space if it is indented."""
    words = tidy(line.replace("\u2014", "--")).replace("\u2019", "'").split()
    return " " * line[0].isspace() + " ".join(words)


def title_in(line: str) -> re.Match[str] | None:
    title = TITLE.fullmatch(line)
    return title if title and line[0].isupper() else None


def is_of_the_head(line: str) -> bool:
    kind = KIND.fullmatch(line)
    is_kind = kind and kind[2].split()[0].lower() in terms.CREATURE_TYPES
    return bool(is_kind or (HEADING.match(line) and re.search(r"\d", line)))


def head_of(lines: list[str]) -> dict[str, str]:
    """Takes the lines that stand before the first paragraph."""
    head: dict[str, str] = {}
    key = ""
    while lines and not title_in(line := lines[0].strip()) and not SECTION.fullmatch(line):
        del lines[0]
        heading = HEADING.match(line)
        if heading and (line[0].isupper() or heading.lastgroup not in head):
            key, line = str(heading.lastgroup), line[heading.end() :]
            if key in head:
                raise InputError(f"has two lines for {heading[0].strip()!r}; give one monster")
        elif not head and KIND.fullmatch(line):
            key = "kind"
        elif OF_SCORES.fullmatch(line) and (key == "scores" or re.match(ABILITY, line, re.I)):
            key = "scores"
        elif key in ("", "scores", "cr", "proficiency") or (key == "kind" and line[0].isupper()):
            raise InputError(unplaced(line))
        head[key] = f"{head.get(key, '')} {line}".strip()
    return {key: line for key, line in head.items() if line.strip("- ").lower() not in ("", "none")}


def unplaced(line: str) -> str:
    return (
        f"cannot place the line {shorten(line)!r}: expected a size and a type, a heading such as"
        " 'Speed', or a name with a full stop such as 'Bite.'"
    )


def scores_in(line: str) -> dict[str, int]:
    """Names over numbers, or each name before its number."""
    names = re.findall(ABILITY, line.lower())
    scores = [int(score[:3]) for score in re.findall(r"\d+", re.sub(r"\([^()]*\)", "", line))]
    if not len(set(names)) == len(names) == len(scores) or not all(1 <= s <= 30 for s in scores):
        raise InputError(f"expected a score from 1 to 30 for each ability, not {shorten(line)!r}")
    return dict(zip(names, scores, strict=True))


def rating_in(line: str | None) -> float | None:
    if line is None:
        return None
    rating = re.fullmatch(r"(1/[248]|[12]?\d|30)(?: ?\(.*\))?(?: proficiency .*)?", line, re.I)
    if not rating:
        raise InputError(f"expected a challenge rating such as 3 or 1/4, not {shorten(line)!r}")
    return float(Fraction(rating[1])) if "/" in rating[1] else int(rating[1])


def sections_of(lines: list[str]) -> tuple[dict[str, list[Feature]], str]:
    """The paragraphs under each heading, and the words that open the legendary actions."""
    sections: dict[str, list[Draft]] = {"traits": []}
    section = "traits"
    opening = ""
    for line in lines:
        drafts = sections[section]
        last = drafts[-1] if drafts else None
        title = title_in(line if last else line.strip())
        if heading := SECTION.fullmatch(line.strip()):
            section = heading[1].lower()
            sections.setdefault(section, [])
        elif title and not (last and (last.has_option(title[1]) or not starts_anew(last, title))):
            drafts.append(Draft(title[1], title[2] or ""))
        elif last:
            if option := title_in(line.strip()):
                last.options.append(option[1])
            last.text = f"{last.text} {line.strip()}".strip()
        elif section == "legendary actions":
            opening += f" {line.strip()}"
        elif section == "lair actions":
            drafts.append(Draft(LAIR_OPENING, line.strip()))
        else:
            raise InputError(unplaced(line.strip()))
    found = {key: [Feature(d.name, d.text) for d in drafts] for key, drafts in sections.items()}
    return found, opening


def starts_anew(last: Draft, title: re.Match[str]) -> bool:
    """A line that is broken before `Frightful Presence. It then ...` has no new name."""
    strikes = re.match(r"(?:Melee|Ranged)[\w ]* Attack:", title[2] or "", re.I)
    return bool(strikes or not last.text or last.is_at_an_end())
