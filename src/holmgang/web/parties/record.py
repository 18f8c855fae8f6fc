"""What is kept of a party, and its undo and redo."""

from __future__ import annotations

import secrets
from typing import Annotated, Literal

from pydantic import BaseModel, Field, field_validator

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.files.entries import slug
from holmgang.files.reading.fields import Text
from holmgang.web.services.encounters import Data

FORMAT = 2
MOST_MEMBERS = 40
MOST_STEPS = 50
# They belong to one encounter, and not to the character.
OF_THE_MOMENT = ("at", "height", "cover", "secret", "surprised", "sneaking", "conditions", "aware")
Id = Annotated[str, Field(pattern=r"^[\w-]{1,80}$")]
Number = Annotated[int, Field(ge=-(10**9), le=10**9)]
StepKind = Literal["short", "long", "fresh", "set", "edit", "rename", "fight"]


class Unconfirmed(InputError):
    """Nothing was done, since the game master must be asked first."""


class MemberState(BaseModel):
    """Its numbers are out of the member's present stat block."""

    fate: Literal["standing", "out", "dying", "dead", "lost"]
    numbers: dict[str, Number]


class Member(BaseModel):
    id: Id
    # As in an encounter file.
    fighter: Data
    # None if it is fresh.
    state: MemberState | None = None
    # By these it is found in encounters that do not have its id.
    former_names: list[str] = []
    # The keys for its health that it has taken from the party's fight.
    given: Data = {}

    @field_validator("fighter")
    @classmethod
    def one_with_a_name(cls, fighter: Data) -> Data:
        if not isinstance(fighter.get("name"), str):
            raise ValueError(Message("it has no name"))
        return {k: v for k, v in fighter.items() if k not in (*OF_THE_MOMENT, "count", "member")}

    @property
    def name(self) -> str:
        return str(self.fighter["name"])

    @property
    def fate(self) -> str:
        return self.state.fate if self.state else "standing"

    @property
    def entry(self) -> Data:
        """For an encounter, which then knows who it is whatever it is called."""
        return self.fighter | {"member": self.id}


class PartySnapshot(BaseModel):
    """All that an undo takes back."""

    name: Text
    members: Annotated[list[Member], Field(min_length=1, max_length=MOST_MEMBERS)]
    # Its last fight, and whether what happens there still reaches it.
    fight: str | None = None
    following: bool = False
    # The version of that fight which the members' states take in.
    seen: int = 0
    rested: bool = False


class NumberChange(BaseModel):
    """Of a number in a fight."""

    fight: str
    seat: str
    number: str
    by: Number


class UndoStep(BaseModel):
    doing: StepKind
    # The fight's name, or the member's with its number.
    about: list[str] = []
    # The party on the other side of the step.
    moment: PartySnapshot
    # What was done in the running fight with it.
    changes: list[NumberChange] = []
    # By one, as with an arrow key. A run of those is one step.
    is_nudge: bool = False


class Party(PartySnapshot):
    format: int = FORMAT
    id: Id
    system: str
    # It grows with every change.
    version: int = 0
    # For each fight that it has been in, its members' ids there.
    seats: dict[str, dict[str, str]] = {}
    done: list[UndoStep] = []
    undone: list[UndoStep] = []

    def moment(self) -> PartySnapshot:
        return PartySnapshot.model_validate(
            self.model_dump(include=set(PartySnapshot.model_fields))
        )

    def moments(self) -> list[PartySnapshot]:
        return [self, *(step.moment for step in (*self.done, *self.undone))]

    def begin(self, doing: StepKind, *about: str, is_nudge: bool = False) -> UndoStep:
        """Before a change, so that it can be undone."""
        last = self.done[-1] if self.done and not self.undone else None
        if is_nudge and last and last.is_nudge and last.about == list(about):
            return last
        step = UndoStep(doing=doing, about=list(about), moment=self.moment(), is_nudge=is_nudge)
        self.done, self.undone = [*self.done, step][-MOST_STEPS:], []
        return step

    def next_step(self, back: bool) -> UndoStep:
        if not (steps := self.done if back else self.undone):
            raise InputError("there is nothing to undo" if back else "there is nothing to redo")
        return steps[-1]

    def take_step(self, back: bool) -> None:
        here, there = (self.done, self.undone) if back else (self.undone, self.done)
        step = here.pop()
        there.append(step.model_copy(update={"moment": self.moment(), "is_nudge": False}))
        for key, value in step.moment:
            setattr(self, key, value)


def new_id(name: str) -> str:
    return f"{slug(name)[:40].strip('-')}-{secrets.token_hex(3)}"
