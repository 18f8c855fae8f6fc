"""Which features a character has: its race's, its class's, and the options that it has picked."""

from __future__ import annotations

import re

from holmgang.core.errors import nearest, unknown
from holmgang.core.messages import Message
from holmgang.files.dnd5e.characters.choices import DRAGONS, PICKS, Choices
from holmgang.files.dnd5e.characters.tables import Data, at_level, data_of
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import folded, squeezed
from holmgang.files.reading.fields import Fault, as_list

# A name that is so like a known one is a misspelling. Any other is taken to be from another book.
ALIKE = 0.8


class CharacterFeatures:
    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.level = choices.level
        self.ignored: list[str] = []
        self.dragon = choices.dragon
        self.character_class: Data = (
            at_level(data_of(choices.class_), self.level) if choices.class_ else {}
        )
        self.has_subclass = self.is_the_subclass(choices.subclass)
        self.has_subrace = True
        self.race = self.race_called(choices.race or ("human" if choices.class_ else ""))
        if choices.dragon and choices.class_ != "sorcerer" and "Draconic" not in str(self.race):
            raise Fault("is for a dragonborn or a sorcerer", "dragon")

    def is_the_subclass(self, name: str | None) -> bool:
        if name is None:
            return True
        if not self.character_class:
            raise Fault("needs `class`", "subclass")
        known = self.character_class["subclass"]
        if squeezed(name) in map(squeezed, known):
            return True
        if close := nearest(bare(name), [bare(other) for other in known], ALIKE):
            if close == bare(name):
                return True
            raise Fault(
                Message(
                    "unknown subclass {name!r}; did you mean {close!r}?", name=name, close=known[0]
                ),
                "subclass",
            )
        self.ignored.append(f"{name} (subclass)")
        return False

    def race_called(self, name: str) -> Data:
        if not name:
            return {}
        races = data_of("races")
        if (ours := nordic_words.english(folded(name), set(map(folded, races)))) != folded(name):
            name = ours
        for key, race in races.items():
            if squeezed(name) in map(squeezed, (key, *race.get("subrace", []))):
                return dict(at_level(race, self.level))
        known = [*races, *(race["subrace"][0] for race in races.values() if "subrace" in race)]
        kind, _, last = folded(name).rpartition("_")
        if last == "dragonborn":
            if kind not in DRAGONS:
                raise Fault(unknown("dragon", kind, list(DRAGONS)), "race")
            self.dragon = self.dragon or kind
        elif last in races and not nearest(name, known, 0.85):
            self.ignored.append(f"{name} (subrace)")
            self.has_subrace = False
        elif nearest(name, known, 0.6):
            raise Fault(unknown("race", name, known), "race")
        else:
            self.ignored.append(f"{name} (race)")
            return {}
        return dict(at_level(races[last], self.level))

    def features(self, styles: list[str]) -> list[Data]:
        """`styles` are the fighting styles that suit its weapons, the best first."""
        listed = [
            *(f for f in self.race.get("features", []) if self.has_subrace or not f.get("sub")),
            *(
                f
                for f in self.character_class.get("features", [])
                if self.has_subclass or not f.get("sub")
            ),
        ]
        had = [feature for feature in listed if feature.get("level", 1) <= self.level]
        picked = [option for key in PICKS for option in self.picked(key, listed, styles)]
        for option in picked:
            if option.get("needs") not in (None, *(other["name"] for other in picked)):
                raise Fault(
                    Message(
                        "{name} needs `pact: {pact}`", name=option["name"], pact=option["needs"]
                    ),
                    "invocations",
                )
        feats = self.named("feats", self.choices.feats, data_of("feats")["options"])
        return self.kept([*had, *picked, *feats])

    def kept(self, features: list[Data]) -> list[Data]:
        """Less those under `without` or `ignored`, and what is paid for with their points."""
        apart = [f["name"] for f in features if not f.get("given") and "pick" not in f]
        for place, name in enumerate(self.choices.without):
            if squeezed(name) not in map(squeezed, apart):
                raise Fault(unknown("feature", name, list(dict.fromkeys(apart))), "without", place)
        gone = {squeezed(name) for name in (*self.choices.without, *self.choices.ignored)}
        if "fontofmagic" in gone:
            gone |= {squeezed(f["name"]) for f in features if f["name"].endswith(" Spell")}
            gone |= {"sorcerypoints"}

        def needs(feature: Data) -> set[str]:
            actions = as_list(feature.get("actions", []))
            named = (a.get(key, "") for a in actions for key in ("shares", "during", "restores"))
            return set(map(squeezed, (feature["name"], *named)))

        return [feature for feature in features if not needs(feature) & gone]

    def picked(self, key: str, listed: list[Data], styles: list[str]) -> list[Data]:
        offers = [feature for feature in listed if feature.get("pick") == key]
        open_ = [offer for offer in offers if offer.get("level", 1) <= self.level]
        names = getattr(self.choices, key)
        if key == "fighting_style":
            # Anyone may have one, since feats and other books give them too.
            count = sum(offer.get("count", 1) for offer in open_)
            allowed = [style for style in styles if open_ and style in open_[0]["styles"]]
            options = data_of("styles")["options"]
            return self.named(key, allowed[:count] if names is None else names, options)
        if names and not offers:
            raise Fault("is not a choice that this class or subclass has", key)
        options = [
            {"level": offer.get("level", 1), **option}
            for offer in offers
            for option in offer["options"]
        ]
        found = self.named(key, names or [], options)
        for offer in open_:
            own = [option["name"] for option in offer["options"]]
            # A Hunter who names one of its four choices keeps the other three.
            if names is None or (len(offers) > 1 and all(o["name"] not in own for o in found)):
                within = [o for o in offer["options"] if o.get("level", 1) <= self.level]
                pacts = [bare(name) for name in self.choices.pact or []]
                fitting = [o for o in within if "needs" not in o or bare(o["needs"]) in pacts]
                fitting.sort(key=lambda option: "needs" not in option or "ignored" in option)
                found += fitting[: offer.get("count", 1)]
        return found

    def named(self, key: str, names: list[str], options: list[Data]) -> list[Data]:
        known = {bare(option["name"]): option for option in options}
        found: list[Data] = []
        for place, name in enumerate(names):
            option = known.get(bare(name))
            if option is None:
                if key in ("land", "pact") or nearest(bare(name), known, ALIKE):
                    proper = [option["name"] for option in options]
                    raise Fault(unknown("choice", name, proper), key, place)
                self.ignored.append(name)
            elif option.get("level", 1) > self.level:
                raise Fault(
                    Message(
                        "{name} needs level {level}", name=option["name"], level=option["level"]
                    ),
                    key,
                    place,
                )
            elif option not in found:
                found.append(option)
        return found


def bare(name: str) -> str:
    """`Pact of the Blade` may be `blade`, and `Quickened Spell` may be `quickened`."""
    words = re.sub(r"^(\w+_of_)?(the_)?|_(spell|domain|fighting)$|['\u2019]", "", folded(name))
    return (
        squeezed(words).replace("defence", "defense").replace("armour", "armor").replace("ll", "l")
    )
