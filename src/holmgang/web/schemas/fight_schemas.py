"""What the game master's pages are sent. Text is in the language asked for; a `key` never is."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel


class Word(BaseModel):
    key: str
    label: str


class Gauge(Word):
    """Something that runs out or piles up, such as hit points or Stress."""

    value: int
    most: int | None = None


class ShownCondition(Word):
    rounds: int | None = None


class Fact(Word):
    """Something to show beside a name, such as a pool, an intent or whom it is engaged with."""

    text: str


class ShownFighter(BaseModel):
    id: str
    name: str
    side: str
    player: bool
    fate: Word
    # The north-west corner, the width in squares, and the squares above the ground.
    square: tuple[int, int] | None
    width: int
    height: int
    automatic: bool
    machine_dice: bool
    secret: bool
    # Its share of full health, and the numbers behind that, in the order that damage takes them.
    health: float
    gauges: list[Gauge]
    numbers: dict[str, int]
    conditions: list[ShownCondition]
    facts: list[Fact]


class ShownOption(BaseModel):
    """`label` is what to send in `choose`, and `text` what to show."""

    label: str
    text: str
    verb: str
    name: str
    fighter: str | None
    square: tuple[int, int] | None
    # For one that is barred: the rule that bars it.
    rule: str | None = None
    # Whether only distance or something in the way bars it.
    far: bool = False
    # Whether it is an attack with a weapon, whose target is asked for next.
    attack: bool = False
    # Its name without the level of its slot; and that level, if the name has one.
    variant: str = ""
    slot: int | None = None


class Outcome(Word):
    chance: float


class ShownQuestion(BaseModel):
    kind: Literal["choice", "roll"]
    # Whether it is the choice of what to do with a turn.
    turn: bool
    why: Word
    prompt: str
    owner: str | None
    actor: str | None
    target: str | None
    using: str | None
    options: list[ShownOption]
    barred: list[ShownOption]
    dice: str | None
    among: list[str]
    outcomes: list[Outcome]
    # For dice that are counted and not summed: what is counted, and the dice of each who rolls.
    counts: Literal["successes", "over_protection"] | None = None
    pools: list[int] = []
    # In an opposed roll of such dice, the outcome of each pair of successes that settles it: "3 1".
    by_successes: dict[str, str] = {}
    # The label that lets a reaction go by.
    passing: str | None = None
    # The least and the greatest total of the dice.
    span: tuple[int, int] | None = None
    # For a d20: 1 with advantage, -1 with disadvantage, or 0; and why, in words.
    lean: int | None = None
    reasons: str = ""
    # How many more targets it takes, and whether each is rolled before the next is picked.
    room: int | None = None
    one_by_one: bool = False
    # Whether any square is an answer, listed or not.
    any_square: bool = False


class Reminder(BaseModel):
    """With a `number`, it was passed over and can still be taken up."""

    number: int | None
    kind: Literal["choice", "roll", "notice", "warning"]
    fighter: str | None
    text: str
    # Whether the machine did it, rather than let it go by.
    taken: bool = False


class Moment(BaseModel):
    """Something that was answered or overridden. `entry` and `place` are what `go-back` takes."""

    entry: int
    place: int
    round: int
    kind: Literal["choice", "roll", "act", "override"]
    text: str


class ShownLine(BaseModel):
    kind: str
    text: str


class ShownSide(BaseModel):
    name: str
    players: bool


class FightState(BaseModel):
    id: str
    # Send it back with the next request, which is refused if the fight has moved on.
    version: int
    name: str
    system: str
    round: int
    turn: str | None
    order: list[str]
    over: bool
    winner: str | None
    sides: list[ShownSide]
    fighters: list[ShownFighter]
    # About the fight as a whole, such as this round's turn-order roll.
    facts: list[Fact]
    # The label of each key in the fighters' `numbers`.
    labels: dict[str, str]
    question: ShownQuestion | None
    reminders: list[Reminder]
    # The end of the log; `more_log` is whether there is any before it.
    log: list[ShownLine]
    more_log: bool
    can_undo: bool
    can_redo: bool
    machine_rolls: list[str]
    # What `next_turn` would do now.
    next: Literal["next_turn", "pass", "go_on", "keep_intents", "resume"] = "next_turn"
    # What undo would take back, in words.
    last: str = ""
    # After going back: how many things are still to be played again.
    later: int = 0
    asks_less: bool = False


class Risk(BaseModel):
    """`dead` is as the fight ends, and `dies` once the aftermath is played out."""

    id: str
    down: float
    dead: float
    dies: float
    lost: float


class ShownOdds(BaseModel):
    """Simulated from the fight as it stood at `version`, by each fighter's tactics."""

    version: int
    fights: int
    # By side.
    wins: dict[str, float]
    fighters: list[Risk]
    # Whether anyone's tactic is `expert`, which is played as `smart` in these fights.
    smart_for_expert: bool = False


class Refusal(BaseModel):
    error: str
    kind: Literal["input", "stale", "save", "exists", "missing", "forbidden", "too large", "fault"]
