"""A stat block's named paragraphs, under their headings, apart from the lore round them."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from holmgang.files.dnd5e.statblock.block import Feature
from holmgang.files.dnd5e.statblock.typed.layout_repair import is_furniture, joined
from holmgang.files.dnd5e.statblock.typed.markup import Line

SECTIONS = {
    **dict.fromkeys(("traits", "specialtraits", "specialabilities", "features"), "traits"),
    **dict.fromkeys(("actions", "action"), "actions"),
    **dict.fromkeys(("bonusactions", "bonusaction"), "bonus_actions"),
    **dict.fromkeys(("reactions", "reaction"), "reactions"),
    "legendaryactions": "legendary_actions",
    "lairactions": "lair_actions",
}
OTHER_RULES = re.compile(
    r"(?:(?:mythic|villain) actions|regional effects):?|variant: .{1,60}", re.I
)
LORE = re.compile(
    r"(?:description|about|lore|tactics|treasure|notes?|(?:an? |the )?[\w' -]{1,40}'s lair):?"
    r"|(?:monster tags|environment|habitat|source|treasure): .*",
    re.I,
)
SMALL_WORDS = r"a|an|and|at|by|for|from|in|into|of|on|or|the|to|with|&"
NAME = rf"[^\W\d_a-z][\w'/-]*(?:,? (?:{SMALL_WORDS}|[^\W\d_a-z][\w'/-]*|\+\d)){{0,5}}"
BRACKETS = r"(?: ?\([^()]*\))*"
STRIKES = r"(?:Melee|Ranged)[\w ]{0,30} Attack(?: Roll)?\b"
# A name of up to six words, perhaps with brackets, and then a full stop.
TITLE = re.compile(rf"((?:\+\d )?{NAME}{BRACKETS})(?: ?\.(?: |$|(?=[A-Z]))|(?<=[a-z)])[!?] )(.*)")
ATTACK_TITLE = re.compile(rf"([^.:()]{{1,40}}{BRACKETS})(?:[.:] ?| -+ )({STRIKES}.*)", re.I)
# With a colon it takes a whole sentence to tell a name from `Hit:` or `At will:`.
COLON_TITLE = re.compile(rf"({NAME}{BRACKETS}): ([A-Z][a-z]* [a-z].*)")
# Shorthand, such as `Club: +5 to hit, 1d6+3`, has no sentences to go by.
JOTTED = re.compile(
    r"\(?(?:[-+]\d{1,2}(?: to hit\b(?! with)|[ ,;(]{1,3}\d{0,2}[dDT]\d)|(?i:to hit):? [-+]\d"
    r"|(?=.{0,40}DC \d)(?=.{0,60}\d[dDT]\d)"
    r"(?:DC \d|\d{1,3}(?:'|[ -]?f\w{1,3}\.?) (?:cone|line|cube)))"
)
JOTTED_TITLE = re.compile(
    rf"((?=[^\W\d_a-z])[^\W\d][\w' +-]{{0,40}}?{BRACKETS})(?:[.:,] ?| -+ )(?={JOTTED.pattern})(.*)"
)
BARE_TITLE = re.compile(rf"({NAME}{BRACKETS}) (?=\(?[-+])(?={JOTTED.pattern})(.*)")
ROUTINE_TITLE = re.compile(r"(Multi-?attack)(?:: ?| -+ )(.+)", re.I)
NO_TITLE = re.compile(
    rf"{STRIKES}|(?:hit|miss|hit or miss|(?:\w+ )?failure|success|failure or success|trigger"
    r"|response|at will|\w+ saving throw|legendary action uses)(?:[:.]|$)"
    r"|cantrips(?: ?\(|:|$)|\d",
    re.I,
)
RUN_IN = re.compile(rf"(?<=[a-z)]\.) (?=(?!Or\b){NAME}{BRACKETS}\. {STRIKES})")
ANNOUNCES = re.compile(r"one of the following(?! spells)|following flaws|as detailed below")
FLAWS = ("Harmed by Running Water", "Stake to the Heart", "Sunlight Hypersensitivity")
LAIR_OPENING = "Lair Actions"
OF_THE_RULES = re.compile(
    r"\bDC \d|\dd\d|saving throw|\b(?:the|a|one) target|hit points?"
    r"|\b(?:its|next|each|per) turns?\b"
    r"|within \d+ f|\b(?:bonus|an|its) (?:re)?action|advantage on|damage\b|slots?\)|at will:|/day"
    r"|before combat|no more than|this (?:attack|effect)|^(?:if|while|whenever|on a|otherwise) ",
    re.I,
)
UNFINISHED = re.compile(rf"(?:\b(?:{SMALL_WORDS}|its|his|her|their|uses?|casts?)|[,(-]|\w's)$")


@dataclass
class Paragraph:
    """With the names of the options that are printed under it."""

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
        lists = "pellcasting" in self.name and ": " in self.text
        if JOTTED.match(self.text) and not UNFINISHED.search(self.text[-12:]):
            return True
        return lists or not self.text or self.text.endswith((".", ":", ")", "!", '."'))


@dataclass
class Body:
    sections: dict[str, list[Feature]]
    # The words that open the legendary actions.
    opening: str
    lore: list[str]
    furniture: list[str]
    unplaced: list[str]


def section_of(text: str) -> str:
    """Small capitals come out of a PDF as `A ctions`."""
    if len(text) > 40 or (text[0].islower() and not text.endswith(("actions", ":"))):
        return ""
    if text in ("Attacks:", "ATTACKS"):
        return "actions"
    return SECTIONS.get(re.sub(r"[ :]", "", text.lower()), "")


def title_in(line: Line) -> tuple[str, str] | None:
    """A paragraph's name and its first words."""
    text = line.text
    if NO_TITLE.match(text):
        return None
    if line.bold and len(line.bold) < 100 and text.startswith(line.bold):
        rest = text[len(line.bold) :]
        limits = re.match(BRACKETS, rest)
        name = line.bold.rstrip(".:") + (limits[0] if limits else "")
        # `**Guards** include ...` opens a sentence.
        if (
            re.match(r" [a-z]|,", rest)
            and name == line.bold
            and not re.match(STRIKES, rest[1:], re.I)
        ):
            return None
        if name.strip():
            return name, re.sub(
                r"^(?:[.: ]|-(?!\d+ to hit))+", "", rest[limits.end() if limits else 0 :]
            )
    forms = (ATTACK_TITLE, JOTTED_TITLE, BARE_TITLE, ROUTINE_TITLE, TITLE, COLON_TITLE)
    title = next(filter(None, (form.fullmatch(text) for form in forms)), None)
    if not title or (title.re is not ATTACK_TITLE and text[0].islower()):
        return None
    return re.sub(r"(?<=\w)\(", " (", title[1].strip()), title[2]


def mended(lines: list[Line], furniture: list[str]) -> list[Line]:
    """Each name is whole, and at the start of a line."""
    found: list[Line] = []
    for place, line in enumerate(lines):
        above = found[-1].text if found else ""
        below = lines[place + 1].text if place + 1 < len(lines) else ""
        in_margin = furniture[-1:] == [lines[place - 1].text] or is_furniture("", below, "")
        if is_furniture(above, line.text, below) or (
            in_margin and re.fullmatch(r"\d{3}", line.text)
        ):
            furniture.append(line.text)
        elif found and not line.level and is_half_a_name(found, line):
            found[-1] = replace(found[-1], text=joined(above, line.text))
        else:
            first, *others = RUN_IN.split(line.text)
            found += [
                replace(line, text=first),
                *(Line(t, line.number, box=line.box) for t in others),
            ]
    return found


def is_half_a_name(above: list[Line], line: Line) -> bool:
    last = above[-1]
    if last.text.rfind("(") > last.text.rfind(")"):
        return re.match(r"[^(]*\)", line.text) is not None
    if line.after_gap or line.bold or last.level or section_of(last.text) or is_other_heading(last):
        return False
    if len(above) > 1 and UNFINISHED.search(above[-2].text[-12:]):
        return False
    if re.fullmatch(rf"{NAME}{BRACKETS}", last.text):
        if re.fullmatch(r"\([^()]*", line.text):
            return True
        return not section_of(line.text) and bool(TITLE.fullmatch(f"{last.text} {line.text}"))
    # `Tail swipe.` is a name only if an attack follows.
    return bool(re.fullmatch(r"[^.:]{1,30}\. (?:Melee|Ranged)[\w ]{0,20}", last.text))


def is_other_heading(line: Line) -> bool:
    return bool(
        line.text[0].isupper() and (OTHER_RULES.fullmatch(line.text) or LORE.fullmatch(line.text))
    )


def starts_anew(last: Paragraph, line: Line, title: tuple[str, str]) -> bool:
    """A line that is broken before `Frightful Presence. It then ...` has no new name."""
    if re.match(STRIKES, title[1], re.I):
        return True
    if JOTTED.match(title[1]) and not line.bold:
        # `Attack: +4 to hit` may be the second line of a printed attack.
        broken = last.text.endswith(("Melee", "Ranged", "Weapon", "Spell"))
        return not (broken or UNFINISHED.search(last.text[-12:]))
    if last.has_option(title[0]) or (line.indented and not line.bold):
        return False
    finished = line.after_gap and not UNFINISHED.search(last.text[-12:])
    return bool(line.bold or finished or last.is_at_an_end())


class BodyReader:
    def __init__(self, lines: list[Line], box: int, name: str) -> None:
        # Rules speak of `the hound`, and lore of `a mire hound` or `mire hounds`.
        noun = re.escape(name.lower())
        self.of_its_kind = re.compile(rf"\ban? {noun}\b|\b{noun}s\b" if name else "(?!)")
        self.furniture: list[str] = []
        self.lines = mended(lines, self.furniture)
        self.box = box
        self.sections: dict[str, list[Paragraph]] = {"traits": []}
        # Empty while it is in the lore.
        self.section = "traits"
        self.level = 0
        self.opening = ""
        self.lore: list[str] = []
        self.unplaced: list[str] = []
        firm = [
            place
            for place, line in enumerate(self.lines)
            if section_of(line.text)
            in ("actions", "bonus_actions", "reactions", "legendary_actions")
        ]
        self.last_section = max(firm, default=-1)
        self.last_rule = -1
        for place in range(self.last_section + 1, len(self.lines)):
            line = self.lines[place]
            if is_other_heading(line) or line.level:
                break
            if title_in(line) and re.search(r"\bDC \d|to hit", self.paragraph_at(place)):
                self.last_rule = place

    def read(self) -> Body:
        for place, line in enumerate(self.lines):
            self.take(place, line)
        sections = {
            key: [Feature(each.name, each.text) for each in paragraphs]
            for key, paragraphs in self.sections.items()
        }
        return Body(sections, self.opening, self.lore, self.furniture, self.unplaced)

    def take(self, place: int, line: Line) -> None:
        section = section_of(line.text)
        if section and (self.section or section not in self.sections):
            self.section, self.level, self.box = section, line.level, line.box
            self.sections.setdefault(section, [])
            return
        if OTHER_RULES.fullmatch(line.text):
            self.unplaced.append(line.text)
        if self.section and self.begins_the_lore(place, line):
            self.section = ""
            self.lore.append(line.text)
        elif self.section:
            self.add(line)
        elif line.after_gap or line.level or line.bold:
            self.lore.append(line.text)
        else:
            self.lore[-1] += f" {line.text}"

    def begins_the_lore(self, place: int, line: Line) -> bool:
        if is_other_heading(line):
            return True
        if place < self.last_section:
            return False
        if line.box != self.box and not (self.box and line.box and line.bold):
            return True
        if line.level:
            return not 0 < self.level < line.level
        paragraphs = self.sections[self.section]
        if not paragraphs or place < self.last_rule:
            return False
        if title_in(line) or line.indented or line.text[0].islower():
            return False
        last = paragraphs[-1]
        if not last.text.endswith(".") or ANNOUNCES.search(last.text) or last.name == LAIR_OPENING:
            return False
        if re.fullmatch(NAME, line.text):
            return True
        text = self.paragraph_at(place)
        apart = self.is_set_apart(place) or self.of_its_kind.search(text.partition(".")[0].lower())
        return bool(apart) and not OF_THE_RULES.search(text)

    def is_set_apart(self, place: int) -> bool:
        """By an empty line, or by a line above that stops well short of the margin."""
        line, above = self.lines[place], self.lines[place - 1]
        if line.after_gap or len(above.text) > 120:
            return True
        margin = max(len(each.text) for each in self.lines[max(place - 4, 0) : place + 2])
        return len(above.text) + len(line.text.split()[0]) + 8 < margin

    def paragraph_at(self, place: int) -> str:
        texts = [self.lines[place].text]
        for line in self.lines[place + 1 : place + 8]:
            if texts[-1].endswith(".") and (line.after_gap or title_in(line)):
                break
            texts.append(line.text)
        return " ".join(texts)

    def add(self, line: Line) -> None:
        paragraphs = self.sections[self.section]
        last = paragraphs[-1] if paragraphs else None
        title = (line.text.rstrip(".:"), "") if line.level else title_in(line)
        if title and title[0] and (not last or line.level or starts_anew(last, line, title)):
            paragraphs.append(Paragraph(*title))
        elif last:
            if title and title[0]:
                last.options.append(title[0])
            last.text = joined(last.text, line.text)
        elif self.section == "legendary_actions":
            self.opening = joined(self.opening, line.text)
        elif self.section == "lair_actions":
            paragraphs.append(Paragraph(LAIR_OPENING, line.text))
        else:
            self.unplaced.append(line.text)
            self.lore.append(line.text)
