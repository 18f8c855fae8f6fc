"""What the routes that look closer send. Text is in the reader's language; a `key` never is."""

from __future__ import annotations

from pydantic import BaseModel

from holmgang.web.schemas.fight_schemas import Fact, Word


class Score(Word):
    """An ability or an attribute. `text` is its modifier, and `save` its saving throw, if any."""

    value: int
    text: str = ""
    save: str = ""


class CardEntry(BaseModel):
    name: str
    # One short line, made from what the engine runs. It may be empty.
    line: str = ""
    # Uses, slots or points, if it can run out.
    left: int | None = None
    most: int | None = None
    # The `label` of each option of the present question that uses it, barred ones too.
    options: list[str] = []
    # For an attack: what the `free_attack` command takes as `weapon`.
    weapon: str | None = None
    # For a legendary or a lair action: what the `out_of_turn` command takes as `action`.
    actions: list[str] = []
    # The book's own words, in English, for a bestiary monster's ability or a spell.
    text: str = ""


class Section(Word):
    """Keys, in order: attacks, actions, bonus_actions, defences, reactions, legendary, lair,
    slots, spells, items, traits, notes, simplified and not_run.

    One with no entries is left out.
    """

    line: str = ""
    entries: list[CardEntry]


class Card(BaseModel):
    """A stat block, in one shape for all systems. It is that of the shape the fighter is in."""

    fighter: str
    version: int
    name: str
    subtitle: str
    # The few that are looked up all the time, such as armour class and speed.
    numbers: list[Fact]
    scores: list[Score]
    # Skills, defences, senses and the like, a line each.
    details: list[Fact]
    sections: list[Section]


class Chance(BaseModel):
    fighter: str
    chance: float
    # Whether the rules allow the attack from where the attacker stands.
    in_reach: bool


class AttackChances(BaseModel):
    """`option` is the label of an option of the present question."""

    option: str
    # Whether it is one that the `attack` command picks among, if it is given no option.
    plain: bool
    targets: list[Chance]


class Hints(BaseModel):
    """Chances to hit, before any reaction. They hold only for the fight's state at `version`."""

    version: int
    fighter: str | None
    # When it chooses what to do: each option that makes an attack roll, against each foe.
    attacks: list[AttackChances]
    # When it chooses the target of one.
    targets: list[Chance]


class ShownAdvisedOption(BaseModel):
    """`option` and `then` are what to send in `choose`, and each has a text to show."""

    option: str
    text: str
    then: str | None
    then_text: str | None
    # Where it goes or aims, and whom an area would catch there.
    square: tuple[int, int] | None
    caught: list[str]
    # That the chooser's side wins if all go on with their tactics, and its 95% interval.
    chance: float
    interval: tuple[float, float]
    # Whether the fighter's tactics would choose it.
    by_tactics: bool
    # Whether luck alone could have put it behind the one with the highest chance.
    near_best: bool


class ShownAdvice(BaseModel):
    """The best few options, the best first. It holds only for the fight's state at `version`."""

    version: int
    fighter: str
    side: str
    options: list[ShownAdvisedOption]
    # How many simulated fights each chance comes from.
    fights: int
    # The secret foes who were taken out of those, since the players do not know of them.
    left_out: list[str]


class Term(Word):
    """`short` has other ways to type it, in lower case."""

    short: list[str] = []


class CommandVocabulary(BaseModel):
    """The keys that commands take. In `damage` and `healing`, the first is the usual kind."""

    conditions: list[Term]
    rolls: list[Term]
    damage: list[Term]
    healing: list[Term]
    saves: list[Term]
    sides: list[Term]
