"""A day's file. Each encounter is put together as a file of its own, and checked as any other."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import ValidationError

from holmgang.core.day import RESTS
from holmgang.core.errors import InputError, Problem, meant, unknown
from holmgang.core.messages import Message, as_message
from holmgang.files import encounter, hints
from holmgang.files.encounter import Day, Encounter
from holmgang.files.games import game_named
from holmgang.files.reading import nordic_words
from holmgang.files.reading.declarations import (
    REQUIRED,
    declare,
)
from holmgang.files.reading.document import Document, folded, looked_up
from holmgang.files.reading.excerpt import Excerpt, Part, keyed, listed
from holmgang.files.reading.fields import MOST_PROBLEMS, Model, Text, as_truth, described
from holmgang.files.reading.validation_errors import as_input_error

MOST_ENCOUNTERS = 100
REST_WORDS = {word: word for word in RESTS} | {
    **nordic_words.spellings(RESTS),
    **dict.fromkeys(("no", "false", "no_rest", "nej", "nei"), "none"),
    "short_rest": "short",
    "long_rest": "long",
}
GROUND = ("distance", "map", "room", "edges")
# Beside those that a side has too, these keys of a fighter leave its stat block as it is.
SITUATIONAL_KEYS = ("at", "height", "cover", "ready", "conditions", "secret", "notes")
FIXED_SIDE_KEYS = ("name", "players", "fighters")
# A day has no model of its own, so these are the keys that it has beside those of an encounter.
TOP_KEYS = {
    "party": declare(
        REQUIRED,
        "a list of fighters, or a [side](../reference/encounter-files.md#a-side) with any of "
        "its keys. It is the players' side, and is called Party unless it has a `name`.",
        table="day",
    ),
    "encounters": declare(REQUIRED, "from 1 to 100", table="day"),
    "rest": declare(
        None,
        "the rest between two encounters, where none is given",
        default_text="`none`",
        table="day",
    ),
}
ENCOUNTER_KEYS = {
    "foes": declare(
        None,
        "a list of fighters, or a side. It is called Foes unless it has a `name`.",
        table="day-encounter",
    ),
    "sides": declare(
        None, "in place of `foes`, a list of the sides that the party meets", table="day-encounter"
    ),
    "rest": declare(
        None,
        "`none`, `short` or `long`, taken after the fight. `- rest: short` on its own in the "
        "list means the same.",
        default_text="the file's",
        table="day-encounter",
    ),
    "party": declare(None, "a side's keys, for this fight only", table="day-encounter"),
}

Keys = dict[str, Part]


class Heading(Model):
    """The keys at the top that no encounter takes over."""

    name: Text | None = declare(None, "the day's own name")
    notes: str | None = declare(None, "your own text")


def is_one(document: Document) -> bool:
    keys = {folded(key) for key in document.data} if isinstance(document.data, dict) else set()
    keys = {nordic_words.english(key, ("encounters", "party", "sides")) for key in keys}
    return "encounters" in keys or ("party" in keys and "sides" not in keys)


def read(document: Document, name: str) -> Day:
    reader = DayReader(document)
    stages = reader.stages()
    encounters: list[Encounter] = []
    problems: list[Problem] = []
    for number, (part, _) in enumerate(stages, 1):
        try:
            whole = Excerpt(document, reader.put_together(part))
            encounters.append(encounter.read(whole, f"Encounter {number}"))
        except InputError as error:
            problems += error.problems
    if problems:
        # What is wrong with the party is wrong in every encounter.
        once = sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0)
        raise InputError(*once[:MOST_PROBLEMS])
    warnings = dict.fromkeys(problem for each in encounters for problem in each.warnings)
    rests = tuple(rest for _, rest in stages)
    return Day(reader.title() or name, tuple(encounters), rests, tuple(warnings))


class DayReader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.top = keyed(Part((), document.data))
        system = encounter.system_of(document, {folded(key): key for key in document.data})
        game = game_named(system)
        self.model, self.side_model, self.fighter_model = game.encounter, game.side, game.fighter
        self.check_slips(self.top, ("party", "encounters", "rest"))
        for key in ("sides", "foes"):
            self.bar(self.top, key, "a day has its `party` here, and foes under `encounters`")
        for key in ("party", "encounters"):
            if key not in self.top:
                raise self.error_at(Part((key,), None), "is missing")
        self.party = self.side(self.top["party"])
        if "fighters" not in self.party:
            self.check_slips(self.party, ("fighters",), self.side_model)
            raise self.error_at(Part((*self.top["party"].place, "fighters"), None), "is missing")

    def error_at(self, part: Part, cause: str) -> InputError:
        return InputError(self.document.problem(part.place, cause))

    def bar(self, keys: Keys, key: str, cause: str) -> None:
        if key in keys:
            raise self.error_at(keys[key], cause)

    def keys_of(self, part: Part, expected: str) -> Keys:
        if not isinstance(part.value, dict):
            wanted = as_message(expected)
            raise self.error_at(
                part,
                Message(
                    "expected {wanted}, not {found}", wanted=wanted, found=described(part.value)
                ),
            )
        return keyed(part)

    def check_slips(self, keys: Keys, own: Sequence[str], model: type[Model] | None = None) -> None:
        """The encounter's model, which finds other unknown keys, does not know a day's own."""
        for key, part in keys.items():
            if key not in own and not hints.takes(model or self.model, key) and meant(key, own):
                raise self.error_at(part, unknown("key", str(part.place[-1]), own))

    def title(self) -> str | None:
        given = {key: self.top[key].value for key in Heading.valid_keys() if key in self.top}
        try:
            return Heading.model_validate(given).name
        except ValidationError as error:
            raise as_input_error(self.document, error, lambda place, cause: cause) from None

    def rest(self, part: Part) -> str:
        word = part.value if isinstance(part.value, str) else described(part.value)
        if (rest := looked_up(word, REST_WORDS)) is None:
            raise self.error_at(part, unknown("rest", word, RESTS))
        return rest

    def stages(self) -> list[tuple[Part, str]]:
        """Each encounter with the rest after it, which may be an item of its own in the list."""
        whole = self.top["encounters"]
        if not isinstance(whole.value, list) or not whole.value:
            found = Message("an empty one") if whole.value == [] else described(whole.value)
            raise self.error_at(
                whole, Message("expected a list of encounters, not {found}", found=found)
            )
        parts: list[Part] = []
        rests: dict[int, str] = {}
        for part in listed(whole):
            keys = self.keys_of(part, "an encounter with its `foes`, or `rest: short`")
            if set(keys) != {"rest"}:
                parts.append(part)
            elif not parts or len(parts) in rests:
                raise self.error_at(keys["rest"], "a rest must come straight after an encounter")
            if "rest" in keys:
                rests[len(parts)] = self.rest(keys["rest"])
        if len(parts) > MOST_ENCOUNTERS:
            raise self.error_at(whole, Message("may have at most {most}", most=MOST_ENCOUNTERS))
        usual = self.rest(self.top["rest"]) if "rest" in self.top else "none"
        rests.setdefault(len(parts), "none")
        return [(part, rests.get(number, usual)) for number, part in enumerate(parts, 1)]

    def side(self, part: Part) -> Keys:
        """A list stands for a side with those fighters."""
        if isinstance(part.value, list):
            return {"fighters": part}
        keys = self.keys_of(part, "a list of fighters, or a side's keys")
        return {self.side_model.also_spelt.get(key, key): item for key, item in keys.items()}

    def put_together(self, part: Part) -> Part:
        own = keyed(part)
        self.check_slips(own, ("foes", "party", "rest"))
        for key in ("system", "format", "encounters"):
            self.bar(own, key, "is the same for the whole day; give it at the top of the file")
        self.bar(own, "fighters", "give the fighters whom the party meets as `foes`")
        left_out = [*Heading.valid_keys(), "party", "encounters", "rest"]
        left_out += GROUND if own.keys() & GROUND else ()
        keys = {key: item for key, item in self.top.items() if key not in left_out}
        rulings = [source["rulings"] for source in (keys, own) if "rulings" in source]
        keys |= {key: item for key, item in own.items() if key not in ("foes", "party", "rest")}
        if len(rulings) == 2:
            first, second = (self.keys_of(each, "keys with values") for each in rulings)
            keys["rulings"] = Part(rulings[1].place, first | second)
        keys["sides"] = Part(part.place, [self.party_in(own), *self.foes_in(part, own)])
        return Part(part.place, keys)

    def foes_in(self, part: Part, own: Keys) -> list[Part]:
        if "foes" in own:
            self.bar(own, "sides", "give `foes` for one side of them, or `sides` for several")
            return [Part(own["foes"].place, {"name": "Foes", **self.side(own["foes"])})]
        if "sides" not in own:
            raise self.error_at(Part((*part.place, "foes"), None), "is missing")
        if not isinstance(own["sides"].value, list) or not own["sides"].value:
            raise self.error_at(own["sides"], "expected a list of the sides that the party meets")
        return listed(own["sides"])

    def party_in(self, own: Keys) -> Part:
        here = self.side(own["party"]) if "party" in own else {}
        self.bar(here, "name", "the party has one name; give it at the top of the file")
        keys = self.party | here
        if "players" in keys and as_truth(keys["players"].value) is not True:
            raise self.error_at(keys["players"], "the party of a day is always the players")
        if "fighters" in here:
            keys["fighters"] = self.adjusted(self.party["fighters"], here["fighters"])
        return Part(self.top["party"].place, {"name": "Party", **keys, "players": True})

    def adjusted(self, fighters: Part, changes: Part) -> Part:
        """The party's fighters, with what one encounter says of some of them."""
        if not isinstance(fighters.value, list):
            return fighters
        if not isinstance(changes.value, list):
            raise self.error_at(
                changes, Message("expected a list, not {found}", found=described(changes.value))
            )
        parts = listed(fighters)
        written = [keyed(p) if isinstance(p.value, dict) else {"name": p} for p in parts]
        names = [name_in(keys) for keys in written]
        for change in listed(changes):
            keys = self.keys_of(change, "a character's `name`, with keys such as `at`")
            if "name" not in keys:
                raise self.error_at(Part((*change.place, "name"), None), "is missing")
            name = keys.pop("name")
            alike = [n for n, other in enumerate(names) if folded(other) == folded(str(name.value))]
            if not alike:
                raise self.error_at(name, unknown("character", str(name.value), names))
            self.check_of_the_moment(keys)
            for number in alike:
                written[number] |= keys
                parts[number] = Part(parts[number].place, written[number])
        return Part(fighters.place, parts)

    def check_of_the_moment(self, keys: Keys) -> None:
        shared = [key for key in self.side_model.valid_keys() if key not in FIXED_SIDE_KEYS]
        valid = [
            key for key in (*SITUATIONAL_KEYS, *shared) if hints.takes(self.fighter_model, key)
        ]
        for key, part in keys.items():
            if key not in valid and hints.takes(self.fighter_model, key):
                cause = Message(
                    "is the same all day; one encounter can change {valid}", valid=", ".join(valid)
                )
                raise self.error_at(part, cause)
            if key not in valid:
                raise self.error_at(part, unknown("key", str(part.place[-1]), valid))


def name_in(fighter: Keys) -> str:
    """One that is taken from elsewhere may be known by what it is."""
    given = next((fighter[key].value for key in ("name", "use", "class") if key in fighter), "")
    return str(given)
