"""A record of the answers given, and the playing of one again after something earlier has changed.

An item is an answer with what was asked: `to`, `actor`, `whom`, `using`, `round`, and `turn` if it
was the choice of what to do. An item with `command` is an override, made while that was asked.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

Data = dict[str, Any]
ASKED = ("to", "actor", "whom", "using", "round", "turn")
GIVEN = ("label", "faces", "total", "outcome", "forced", "lean")


def fits(item: Data, about: Data) -> bool:
    """A roll fits whoever it is now against, so that a mended target keeps the dice."""
    same = ("to", "using", "round") if about["to"][0] == "roll" else ASKED
    return all(item.get(key) == about[key] for key in same)


def is_attack_roll(item: Data) -> bool:
    return (item.get("to") or [])[:2] == ["roll", "attack"]


def is_due(item: Data) -> bool:
    """Whether the fight must wait for it: an override, or the question that is put again."""
    return "command" in item or "again" in item


@dataclass
class Replay:
    recorded: list[Data] = field(default_factory=list)
    # What is still to be played again, and what had no place any more.
    later: list[Data] = field(default_factory=list)
    dropped: list[Data] = field(default_factory=list)
    # While someone does a thing anew, nothing is played again.
    paused: bool = False
    # Whether the fight waits for the first of `later`.
    waiting: bool = False
    # What to note with the next answer that is recorded.
    notes: Data = field(default_factory=dict)

    def copy(self) -> Replay:
        lists = {name: list(getattr(self, name)) for name in ("recorded", "later", "dropped")}
        return replace(self, **lists)  # type: ignore[arg-type]

    def record(self, about: Data, answer: Data, **more: object) -> None:
        given = {key: answer[key] for key in GIVEN if key in answer}
        self.recorded.append({key: about[key] for key in ASKED} | given | more | self.notes)
        self.notes = {}
        if self.waiting and self.later and "again" in self.later[0] and fits(self.later[0], about):
            del self.later[0]
            self.waiting = False

    def next_for(self, about: Data, is_standing: Callable[[int], bool]) -> Data | None:
        """The item for this question, and what lay before it is dropped. One that is due stays."""
        self.waiting = False
        while not self.paused and (place := self.place_of(about, is_standing)) is not None:
            place = self.bring_forward(place, is_standing) if about["turn"] else place
            place = next((n for n in range(place) if "command" in self.later[n]), place)
            self.drop(place)
            item = self.later[0]
            if is_due(item):
                self.waiting = True
                return item
            if not (item["turn"] and self.has_lost_its_target(is_standing)):
                return self.later.pop(0)
            self.drop(self.end_of_act(0))
        if not self.paused and self.is_left_over(about):
            overrides = (place for place, item in enumerate(self.later) if "command" in item)
            self.drop(next(overrides, len(self.later)))
            self.waiting = bool(self.later)
        return self.later[0] if self.waiting else None

    def place_of(self, about: Data, is_standing: Callable[[int], bool]) -> int | None:
        for place, item in enumerate(self.later):
            if fits(item, about):
                return place
            # What belongs to a later act or a later attack must be left for that.
            acts = item.get("turn") and is_standing(item["to"][2])
            if "again" in item or (not about["turn"] and (acts or is_attack_roll(item))):
                break
        return None

    def bring_forward(self, place: int, is_standing: Callable[[int], bool]) -> int:
        """A turn that now comes earlier in its round goes before those that it has overtaken."""
        turns = [(n, item) for n, item in enumerate(self.later) if item.get("turn")]
        round, who = self.later[place]["round"], self.later[place]["to"][2]
        waiting = (n for n, item in turns if item["round"] == round and is_standing(item["to"][2]))
        first = min(next(waiting, place), place)
        others = (
            n for n, item in turns if n > place and (item["round"], item["to"][2]) != (round, who)
        )
        end = next(others, len(self.later))
        self.later[first:end] = self.later[place:end] + self.later[first:place]
        return first

    def is_left_over(self, about: Data) -> bool:
        """Whether all that remains belongs to an act that is now over."""
        acts = any(item.get("turn") or "again" in item for item in self.later)
        return bool(about["turn"] and self.later and not acts)

    def end_of_act(self, place: int) -> int:
        """Past all that followed from the choice or the override at this place."""
        rest: Sequence[Data] = self.later[place + 1 :]
        ends = (n for n, item in enumerate(rest) if item.get("turn") or "command" in item)
        return place + 1 + next(ends, len(rest))

    def has_lost_its_target(self, is_standing: Callable[[int], bool]) -> bool:
        aimed = self.later[1 : self.end_of_act(0)][:1]
        return any("standing" in item and not is_standing(item["standing"]) for item in aimed)

    def drop(self, count: int) -> None:
        self.dropped += self.later[:count]
        del self.later[:count]
