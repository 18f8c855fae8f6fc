"""5etools' tags and nested entries, as the book would print them."""

from __future__ import annotations

import re

from holmgang.core.messages import Message
from holmgang.core.notation import tidy
from holmgang.files.dnd5e.values import ABILITY_NAMES
from holmgang.files.importing.exports.drafting import MOST_LETTERS, slots_heading
from holmgang.files.reading.untyped_json import UntypedJson, bare

INNERMOST = re.compile(r"\{[@=](\w+)\s?([^{}]*)\}")
DEEPEST_TAG = 8
ABILITIES = {short: long.title() for long, short in ABILITY_NAMES.items()}
FIXED = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actsavesuccess": "Success:",
    "actsavesuccessorfail": "Failure or Success:",
    "acttrigger": "Trigger:",
    "hityourspellattack": "your spell attack modifier",
    "dcyourspellsave": "your spell save DC",
}
# Which of the parts between bars is shown, if it is there. For most tags it is the third.
SHOWN = {
    **dict.fromkeys(("dice", "damage", "autodice", "d20", "hit", "chance", "dc"), 1),
    **dict.fromkeys(("filter", "link", "5etools", "book", "adventure", "footnote", "color"), 0),
    **dict.fromkeys(("highlight", "help", "area", "font", "style", "tip", "loader"), 0),
    **{"quickref": 4, "deity": 3, "card": 3, "classfeature": 5, "subclassfeature": 7},
}
LATER_FAILURES = {"1": "First ", "2": "Second ", "3": "Third "}
PERIODS = {
    "daily": "Day",
    "rest": "Short Rest",
    "restLong": "Long Rest",
    "weekly": "Week",
    "monthly": "Month",
    "yearly": "Year",
    "charges": "charges",
    "recharge": "recharge",
    "legendary": "legendary action",
}


def untagged(text: str) -> str:
    for _ in range(DEEPEST_TAG):
        text, count = INNERMOST.subn(lambda tag: printed(tag[1].lower(), tag[2]), text)
        if not count:
            break
    return text


def printed(tag: str, inside: str) -> str:
    parts = [part.strip() for part in inside.split("|")]
    first = parts[0]
    if tag in FIXED:
        return FIXED[tag]
    if tag in ("atk", "atkr"):
        return attack_opening(first.lower(), tag == "atkr")
    if tag == "recharge":
        return f"(Recharge {first}-6)" if first not in ("", "6") else "(Recharge 6)"
    if tag == "actsave":
        return f"{ABILITIES.get(first.lower(), first)} Saving Throw:"
    if tag == "actsavefail":
        return f"{LATER_FAILURES.get(first, '')}Failure:"
    if tag == "actsavefailby":
        return f"Failure by {first} or More:"
    if tag == "actresponse":
        return "Response: " if first else "Response:"
    place = SHOWN.get(tag, 2)
    shown = parts[place] if place < len(parts) and parts[place] else first
    if tag in ("hit", "d20") and shown[:1].isdigit():
        return f"+{shown}"
    if tag in ("skillcheck", "savingthrow") and re.fullmatch(r"\w+ -?\d{1,2}", first):
        return f"{int(first.split()[1]):+}"
    if tag == "chance" and shown == first:
        return f"{first} percent"
    return f"DC {shown}" if tag == "dc" else shown


def attack_opening(letters: str, roll: bool) -> str:
    ways = [way for letter, way in (("m", "Melee"), ("r", "Ranged")) if letter in letters]
    source = "Weapon " if "w" in letters else "Spell " if "s" in letters else ""
    return f"{' or '.join(ways)} {source}Attack{' Roll' * roll}:".strip()


def words_of(entries: UntypedJson) -> str:
    """A line for each paragraph, item or row."""
    if entries.is_list:
        return "\n".join(map(words_of, entries.each()))
    if not entries.is_keys:
        if len(text := entries.text()) > MOST_LETTERS:
            raise entries.error(Message("may have at most {most:,} characters", most=MOST_LETTERS))
        return untagged(text)
    entries.each()
    kind = entries["type"].word()
    if kind == "table":
        rows = [entries["colLabels"], *(row.get("row") or row for row in entries["rows"].each())]
        lines = ["; ".join(map(words_of, row.each())) for row in rows]
        return "\n".join(filter(None, [words_of(entries["caption"]), *lines]))
    if kind == "cell" and (roll := entries["roll"]):
        return roll["exact"].text() or f"{roll['min'].text()}-{roll['max'].text()}"
    if kind == "attack":
        opening = attack_opening(entries["attackType"].word(), False)
        roll_words, hit = words_of(entries["attackEntries"]), words_of(entries["hitEntries"])
        return f"{opening} {roll_words} Hit: {hit}"
    inner = entries.first("entries", "entry", "items", "text")
    body = spell_lists(entries) if kind == "spellcasting" else words_of(inner)
    body = body.replace("\n", "") if kind in ("inline", "inlineblock") else body
    name = words_of(entries["name"])
    return f"{name}{'' if name[-1:] in '.:!?' else '.'} {body}".strip()


def spell_lists(casting: UntypedJson) -> str:
    """A list that the opening words spell out is marked as hidden."""
    hidden = set(map(bare, casting["hidden"].names()))
    lists = [] if "will" in hidden else [("At will", casting["will"])]
    lists += [(key.title(), casting[key]) for key in ("constant", "ritual") if key not in hidden]
    for key, period in PERIODS.items():
        for times, spells in [] if bare(key) in hidden else casting[key].pairs():
            lists.append(
                (f"{times.removesuffix('e')}/{period}{' each' * times.endswith('e')}", spells)
            )
    for level, known in [] if "spells" in hidden else casting["spells"].pairs():
        # A warlock's spells of several levels share the slots of the highest.
        number = UntypedJson(tidy(level), known.place).between(0, 9)
        lists.append((slots_heading(number, known["slots"].whole(0)), known["spells"]))
    lines = [
        f"{heading}: {', '.join(words_of(s) for s in spells.each() if not s.get('hidden').flag())}"
        for heading, spells in lists
        if spells
    ]
    parts = [words_of(casting["headerEntries"]), *lines, words_of(casting["footerEntries"])]
    return "\n".join(filter(None, parts))
