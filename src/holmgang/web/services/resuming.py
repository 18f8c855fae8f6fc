"""Which fight `holmgang serve FILE` opens."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from holmgang.files.encounter import Encounter
from holmgang.files.storage.saved_fights import holds_fight
from holmgang.table import LiveFight, SaveError
from holmgang.table.fight_setup import setup_of
from holmgang.table.journal import Journal
from holmgang.table.live import recorder_of
from holmgang.web.services.sessions import Table
from holmgang.web.services.store import SUFFIX, Missing


def saved_fight(table: Table, file: Path) -> str | None:
    """A save or an export from elsewhere is copied in, once. None if it is neither."""
    is_save = file.suffix == SUFFIX
    if not is_save and not holds_fight(file):
        return None
    if is_save and file.resolve().parent == table.store.fights.resolve():
        with suppress(Missing):
            return table.open(file.stem).id
    fight = LiveFight.open(file) if is_save else LiveFight.import_json(file)
    key = hashlib.sha256(file.read_bytes()).hexdigest()
    with suppress(Missing):
        return table.open(table.store.get("copied", key, "")).id
    path = table.store.new_fight_path(fight.name)
    Journal.holding(path, recorder_of(fight).history.journal.entries)
    table.store.put("copied", key, path.stem)
    return path.stem


def resumed_or_started(table: Table, encounter: Encounter) -> str:
    """The same command again goes on with the same fight, unless that one is over."""
    key = hashlib.sha256(json.dumps(setup_of(encounter), sort_keys=True).encode()).hexdigest()
    with suppress(Missing, SaveError):
        earlier = table.open(table.store.get("started", key, ""))
        if not earlier.fight.over:
            return earlier.id
    id = table.start(encounter).id
    table.store.put("started", key, id)
    return id
