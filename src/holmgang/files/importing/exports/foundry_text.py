"""A Foundry description as the book would print it: its enrichers filled in, and no HTML."""

from __future__ import annotations

import re
from dataclasses import dataclass

from holmgang.core.messages import Message
from holmgang.files.dnd5e.values import DAMAGE_TYPES
from holmgang.files.importing.exports.drafting import MOST_LETTERS
from holmgang.files.importing.exports.foundry_activities import ABILITIES, Activity
from holmgang.files.importing.exports.foundry_actor import Actor
from holmgang.files.importing.exports.markup import without_html
from holmgang.files.reading.untyped_json import UntypedJson

SKILLS = {
    "acr": "acrobatics", "ani": "animal handling", "arc": "arcana", "ath": "athletics",
    "dec": "deception", "his": "history", "ins": "insight", "itm": "intimidation",
    "inv": "investigation", "med": "medicine", "nat": "nature", "prc": "perception",
    "prf": "performance", "per": "persuasion", "rel": "religion", "slt": "sleight of hand",
    "ste": "stealth", "sur": "survival",
}  # fmt: skip
MOST_COMMANDS = 300
LABEL = r"(?:\{([^{}]{0,200})\})?"
COMMAND = re.compile(rf"\[\[((?:[^\[\]]|\[[^\[\]]{{0,40}}\]){{1,300}})\]\]{LABEL}")
LINK = re.compile(rf"(&Reference|@[A-Za-z]{{1,20}})\[([^\[\]]{{1,300}})\]{LABEL}", re.I)
OPTION = re.compile(r"""(\w+)=("[^"]*"|\S+)""")
FLAGS = ("average", "extended", "long", "short", "temp", "healing", "temphp")
ROLLS = ("/r", "/roll", "/gmr", "/gmroll", "/br", "/blindroll", "/pr", "/publicroll", "/sr")
SECRET = re.compile(r"<section[^<>]{0,200}secret[^<>]{0,200}>", re.I)
# Foundry's older monsters have `+4 to hit,, 5 ft., one target`.
NO_REACH = re.compile(r"((melee|ranged) \w+ attack: ?[+-]\d+ to hit)[, ]+(?=\d)", re.I)


def description_of(item: UntypedJson, actor: Actor, activities: list[Activity]) -> tuple[str, str]:
    """Its rules, and its colour. Older monsters have the rules in a secret section."""
    description = activities[0].data["description"]["value"] if activities else item
    html, colour = description.text(), ""
    if len(html) > 4 * MOST_LETTERS:
        raise description.error(
            Message("may have at most {most:,} characters", most=4 * MOST_LETTERS)
        )
    if html.count("[[") > MOST_COMMANDS:
        raise description.error(Message("may have at most {most} enrichers", most=MOST_COMMANDS))
    before, *secret = SECRET.split(html, maxsplit=1)
    inside, _, after = "".join(secret).partition("</section>")
    hidden, opening = without_html(inside).strip(), without_html(before).strip()
    if hidden.lower().startswith("foundry note") or not hidden:
        html, colour = before + after, inside
    elif not opening or (re.search(r"\d", hidden) and not re.search(r"\d", opening)):
        html, colour = inside, before + after
    filler = Filler(actor, activities)
    text, colour = (filler.filled(without_html(part)) for part in (html, colour))
    text = re.sub(r"(?<=to hit),[, ]*", ", ", text)
    text = NO_REACH.sub(
        lambda m: f"{m[1]}, {'reach' if m[2].lower() == 'melee' else 'range'} ", text
    )
    return text, colour


@dataclass
class Filler:
    actor: Actor
    activities: list[Activity]

    def filled(self, text: str) -> str:
        text = LINK.sub(link, COMMAND.sub(self.command, text))
        return re.sub(r"\b(damage|saving throw) \1\b", r"\1", " ".join(text.split()))

    def command(self, found: re.Match[str]) -> str:
        """What cannot be filled in stays, so the reader names that part as ignored."""
        options = {key.lower(): value.strip('"') for key, value in OPTION.findall(found[1])}
        name, *words = OPTION.sub("", found[1]).split() or [""]
        name, label = name.lower(), found[2] or ""
        lower = [word.lower() for word in words]
        wanted = options.get("activity", "").lower()
        activities = [
            activity for activity in self.activities if activity.id == wanted
        ] or self.activities
        if name == "lookup":
            return self.looked_up(lower, activities) or label or found[0]
        if name == "/item":
            called = " ".join(words)
            return label or self.actor.names_by_id.get(called.rpartition(".")[2], called)
        if name in ("/damage", "/heal", "/healing"):
            return label or self.damage(lower, options, activities, name != "/damage") or found[0]
        if name in ("/save", "/check", "/skill", "/concentration"):
            return label or self.test(lower, options, activities, name == "/save") or found[0]
        if name == "/attack":
            attacks = [activity for activity in activities if activity.attack_kind()]
            given = options.get("formula") or "".join(w for w in lower if w not in FLAGS)
            if label or given or not attacks:
                return label or (f"+{given}" if given.isdigit() else given) or found[0]
            extended = "extended" in lower or options.get("format") == "extended"
            return attacks[0].attack_words() if extended else f"{attacks[0].to_hit():+} to hit"
        formula = " ".join(words if name in ROLLS else [name, *words]).partition("#")[0]
        total = self.actor.sum_of(formula, activities[0].modifier() if activities else 0)
        return label or (total.formula() if total else found[0])

    def damage(
        self, words: list[str], options: dict[str, str], activities: list[Activity], heals: bool
    ) -> str:
        extended = "extended" in words or options.get("format") == "extended"
        types = [word for word in words if word in DAMAGE_TYPES]
        types += re.split(r"[/|]", options["type"].lower()) if "type" in options else []
        formula = options.get("formula") or " ".join(
            word for word in words if word not in (*FLAGS, *DAMAGE_TYPES, "twohanded")
        )
        if formula:
            total = self.actor.sum_of(formula, activities[0].modifier() if activities else 0)
            if total is None:
                return ""
            averaged = extended or "average" in words or "average" in options
            amount = str(total) if averaged else total.formula()
            said = amount if heals else f"{amount} {' or '.join(types)}".strip()
        elif activity := next((activity for activity in activities if activity.formulas()), None):
            two_hands = "twohanded" in (*words, options.get("attackmode", "").lower())
            said = (
                activity.amount(activity.formulas()[0][0])
                if heals
                else activity.damage_words(two_hands)
            )
        else:
            return ""
        return f"Hit: {said} damage" if extended and not heals else said

    def test(
        self, words: list[str], options: dict[str, str], activities: list[Activity], save: bool
    ) -> str:
        words = [*words, *(options.get(key, "").lower() for key in ("ability", "skill", "dc"))]
        names = {**ABILITIES, **{long.lower(): long for long in ABILITIES.values()}}
        ability = next((names[word] for word in words if word in names), "")
        skill = next((SKILLS.get(w, w) for w in words if w in SKILLS or w in SKILLS.values()), "")
        sums = (self.actor.sum_of(word) for word in words if word[:1].isdigit() or word[:1] == "@")
        dc = next((total.constant for total in sums if total), 0)
        if save and not ability and (activity := next((d for d in activities if d.saving()), None)):
            ability, dc = activity.saving(), activity.dc()
        if not ability and not skill:
            return ""
        said = f"{ability} ({skill.title()})" if ability and skill else ability or skill.title()
        long = "long" in words or options.get("format") == "long"
        return f"DC {dc} " * bool(dc) + said + (" saving throw" if save else " check") * long

    def looked_up(self, words: list[str], activities: list[Activity]) -> str:
        path = words[0].removeprefix("@") if words else ""
        if path == "name":
            return self.actor.name[:200].lower() if "lowercase" in words else self.actor.name[:200]
        if (number := self.actor.reference(path)) is not None:
            return str(number)
        saves = [activity for activity in activities if activity.saving()]
        if path in ("save.dc.value", "save.dc") and saves:
            return str(saves[0].dc())
        own = activities[0].own if activities else UntypedJson(None)
        if path == "item.name" and activities:
            return activities[0].item["name"].text()[:200]
        if path == "target.affects.labels.statblock":
            count, what = (
                own.get("target", "affects", "count"),
                own.get("target", "affects", "type"),
            )
            start = "each" if activities and activities[0].area()[1] else count.text("one")
            return f"{'one' if start == '1' else start} {what.text('creature')}"
        for holder in (own, self.actor.data):
            value = holder.get(*path.split("."))
            if value and not (value.is_keys or value.is_list or isinstance(value.value, bool)):
                return value.text()[:200]
        return ""


def link(found: re.Match[str]) -> str:
    if found[3] or found[1].startswith("@"):
        return found[3] or found[0]
    named = OPTION.sub(lambda option: option[2] * (option[1].lower() != "apply"), found[2])
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", named.strip(' "'))
