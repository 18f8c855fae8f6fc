"""What has been answered and overridden, in words: reminders, and the moments to go back to."""

from __future__ import annotations

from typing import Any, Literal

from holmgang.core.fight import NOBODY
from holmgang.table import LiveFight
from holmgang.table.live import recorder_of
from holmgang.web.games.registry import game_of
from holmgang.web.schemas import fight_schemas
from holmgang.web.services.going_back import notes_of
from holmgang.web.services.old_reminders import reminders_in
from holmgang.web.wording.labels import Labels

Data = dict[str, Any]
MOST_MOMENTS = 300
MOST_DROPPED = 6


class Moments:
    def __init__(self, fight: LiveFight, labels: Labels) -> None:
        self.fight, self.recorder = fight, recorder_of(fight)
        self.labels = labels
        self.ids = [member["id"] for member in self.recorder.setup["fighters"]]
        self.names = {member["id"]: member["name"] for member in self.recorder.setup["fighters"]}

    def id_of(self, who: int) -> str | None:
        return self.ids[who] if NOBODY < who < len(self.ids) else None

    def asked(self, item: Data) -> Data:
        kind, why, who = item["to"]
        people = {"owner": who, "actor": item["actor"], "target": item["whom"]}
        named = {key: self.id_of(index) for key, index in people.items()}
        return {"kind": kind, "why": why, "using": item["using"] or None, **named}

    def answer(self, item: Data) -> str:
        if "option" in item:
            verb, name = item["option"]
            return self.labels.option_of(verb, name, False, item.get("twin", 1))
        if "outcome" in item:
            return self.labels.word(item["outcome"])
        total = item.get("total", item.get("shown"))
        return str(item.get("faces", "") if total is None else total)

    def text(self, item: Data) -> str:
        if "command" in item:
            message = {"message": item["message"]} if "message" in item else {}
            return self.labels.line({"kind": "override", "text": item["told"][0], **message})
        asked = self.asked(item)
        if item["turn"]:
            return f"{self.names[asked['owner']]}: {self.answer(item)}"
        return f"{self.labels.subject(asked, self.names)} \u2192 {self.answer(item)}"

    def reminder(self, item: Data) -> str:
        asked = self.asked(item)
        is_taken = item.get("label", "no") != "no"
        said = self.text(item) if is_taken else self.labels.reminder(asked, self.names)
        details = [item.get("shown")] if asked["kind"] == "roll" else item.get("after", ())
        after = ", ".join(str(part) for part in details if part is not None)
        return f"{said} ({after})" if after else said

    def reminders(self) -> list[fight_schemas.Reminder]:
        """What was passed over, what did not fit, and lines that are easily missed."""
        notes, history = self.recorder.position.get("aside", {}), self.recorder.history
        found = [
            fight_schemas.Reminder(
                number=number,
                kind=item["to"][0],
                fighter=self.id_of(item["to"][2]),
                text=self.reminder(item),
                taken=item.get("label", "no") != "no",
            )
            for number, item in enumerate(reminders_in(self.fight))
        ]
        if dropped := notes.get("dropped"):
            what = [self.text(item).removesuffix(".") for item in dropped[:MOST_DROPPED]]
            what += [f"+{len(dropped) - MOST_DROPPED}"] * (len(dropped) > MOST_DROPPED)
            text = self.labels.say("This no longer fitted: {what}", what="; ".join(what))
            found.append(
                fight_schemas.Reminder(number=None, kind="warning", fighter=None, text=text)
            )
        # What is played again has been seen before.
        lines = [] if history.done[-1] in history.replaced else history.logs[history.done[-1]]
        for line in lines:
            event = line.get("event") or {}
            if line["kind"] == "warning" or game_of(self.fight.system).is_easily_missed(event):
                found.append(
                    fight_schemas.Reminder(
                        number=None,
                        kind="notice" if event else "warning",
                        fighter=self.ids[event["who"]] if event else None,
                        text=self.labels.line(line),
                    )
                )
        return found

    def of_entry(self, entry: int, record: list[Data]) -> list[fight_schemas.Moment]:
        return [
            fight_schemas.Moment(
                entry=entry, place=n, round=item["round"], kind=kind_of(item), text=self.text(item)
            )
            for n, item in enumerate(record)
            if (item.get("told") if "command" in item else not item.get("obvious"))
        ]

    def every(self) -> list[fight_schemas.Moment]:
        """The latest first, as far back as everything is recorded."""
        history, found = self.recorder.history, list[fight_schemas.Moment]()
        for entry in reversed(history.done[1:]):
            record = notes_of(history, entry).get("record")
            if record is None or len(found) >= MOST_MOMENTS:
                break
            found += reversed(self.of_entry(entry, record))
        return found[:MOST_MOMENTS]

    def last(self) -> str:
        """What undo would take back."""
        history = self.recorder.history
        if history.done[-1] in history.replaced:
            return self.labels.say("going back")
        record = self.recorder.position.get("aside", {}).get("record", [])
        # An attack is a choice and its target.
        moments = self.of_entry(0, record[:2])
        if moments and moments[0].kind == "act" and record[1:] and "standing" in record[1]:
            return f"{moments[0].text} \u2192 {self.answer(record[1])}"
        lines = history.logs[history.done[-1]]
        told = [self.labels.line(line) for line in lines[:1]]
        return next(iter([moment.text for moment in moments] + told), "").removesuffix(".")


def kind_of(item: Data) -> Literal["choice", "roll", "act", "override"]:
    if "command" in item:
        return "override"
    return "act" if item["turn"] else "roll" if item["to"][0] == "roll" else "choice"
