"""Going back to an earlier moment of a fight, and playing what followed again as far as it fits."""

from __future__ import annotations

from typing import Any

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.table.autoplay import Autoplay
from holmgang.table.history import History
from holmgang.table.replay import ASKED, Replay
from holmgang.web.services.commands import COMMAND

Data = dict[str, Any]
MOST_REMINDERS = 60
TOO_LATE = Message("that can no longer be taken up; undo to get back to it")


def notes_of(history: History, number: int) -> Data:
    return dict(history.read(number)["position"].get("aside", {}))


def replay_in(notes: Data) -> Replay:
    later, paused = list(notes.get("later", [])), notes.get("paused", False)
    return Replay(later=later, paused=paused, waiting=notes.get("waiting", False))


def notes_after(autoplay: Autoplay, earlier: Data) -> Data:
    """What an entry keeps beside its position. A reminder lasts until the turn has passed."""
    fight, replay, entry = autoplay.fight, autoplay.replay, autoplay.recorder.history.next_number()
    now = earlier.get("seen_in") if fight.over else [fight.round, fight.turn]
    record = [{"seen_in": now} | item if item.get("passed") else item for item in replay.recorded]
    new = [i | {"entry": entry, "place": n} for n, i in enumerate(record) if i.get("passed")]
    reminders = [item for item in earlier.get("reminders", []) + new if item["seen_in"] == now]
    notes = {
        "reminders": reminders[-MOST_REMINDERS:],
        "seen_in": now,
        "under_way": autoplay.under_way,
        "later": replay.later,
        "dropped": [item for item in replay.dropped if is_worth_telling(item, autoplay)],
        "paused": replay.paused and bool(replay.later),
        "waiting": replay.waiting,
    }
    return {key: value for key, value in notes.items() if value} | {"record": record}


def is_worth_telling(item: Data, autoplay: Autoplay) -> bool:
    """Whether someone would miss it, or want to go back to it."""
    if "command" in item:
        return bool(item.get("told"))
    idle = item.get("label") in ("no", "no more", autoplay.rules.end_of_turn)
    return not (idle or item.get("obvious") or "again" in item)


def replay_from(history: History, entry: int, place: int, take_out: bool) -> Replay:
    """All since that entry began, with the one item to be asked again, done anew or left out."""
    if entry not in history.done[1:]:
        raise InputError(TOO_LATE)
    interruptions = [
        notes_of(history, number) for number in history.done[history.done.index(entry) :]
    ]
    if not all("record" in notes for notes in interruptions) or not 0 <= place < len(
        interruptions[0]["record"]
    ):
        raise InputError(TOO_LATE)
    items = [item for notes in interruptions for item in notes["record"]]
    items += [item for item in interruptions[-1].get("later", []) if "again" not in item]
    return replay_of(items, place, take_out)


def replay_of(items: list[Data], place: int, take_out: bool) -> Replay:
    replay = Replay(later=list(items))
    item = items[place]
    asked = {key: item.get(key) for key in ASKED}
    if "command" not in item and not item["turn"]:
        replay.later[place] = asked | {"again": True}
        return replay
    end = replay.end_of_act(place)
    # The mark that closes an override goes with it.
    end += "command" in item
    replay.later[place:end] = [] if take_out else [asked | {"command": None, "pause": True}]
    return replay


def play_again(autoplay: Autoplay) -> None:
    """Make the overrides that fall due, and pass what is new, until someone must answer."""
    fight = autoplay.fight
    autoplay.pass_interruptions()
    while (replay := autoplay.replay).later and not replay.paused:
        item = replay.later[0]
        is_past = fight.question is None or item["round"] < fight.round
        if "command" in item and (replay.waiting or is_past):
            del replay.later[0]
            replay.waiting, replay.paused = False, "pause" in item
            make_again(autoplay, item)
        elif is_past:
            replay.drop(1)
        else:
            return
        autoplay.pass_interruptions()


def make_again(autoplay: Autoplay, item: Data) -> None:
    if item["command"] is None:
        autoplay.recorder.play_on()
        return
    try:
        if item["command"]["do"] == "rest" and item["to"] is None and not autoplay.fight.over:
            raise InputError("it was taken after the fight")
        with autoplay.recorder.together():
            COMMAND.validate_python(item["command"]).carry_out(autoplay)
    except InputError:
        autoplay.replay.dropped.append(item)
        autoplay.recorder.play_on()
