"""The players' view, kept ready for everyone who watches."""

import threading

from holmgang.table import SaveError
from holmgang.web.services.sessions import Table
from holmgang.web.services.store import Missing
from holmgang.web.views import players


class SharedViews:
    """However many are watching, the view is made once for each change and language."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.health: players.Health = table.store.get("setting", "health", "word")
        self.lock = threading.Lock()
        self.made: dict[str, tuple[object, str]] = {}

    def moment(self) -> object:
        opened = self.table.open_fights.get(self.table.shown or "")
        return self.table.shown, opened and opened.fight.version, self.health

    def ready(self, lang: str) -> str | None:
        moment, text = self.made.get(lang, (None, ""))
        return text if moment == self.moment() else None

    def view(self, lang: str) -> str:
        with self.lock:
            if (text := self.ready(lang)) is not None:
                return text
            try:
                opened = self.table.open(self.table.shown or "")
            except (Missing, SaveError):
                return "null"
            with opened.lock:
                moment = opened.id, opened.fight.version, self.health
                text = players.view_of(opened.fight, lang, moment[2]).model_dump_json()
            self.made[lang] = moment, text
            return text
