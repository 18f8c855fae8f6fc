"""A plug-in system's fight in words. What its rules say is left as they said it."""

from __future__ import annotations

from collections.abc import Iterator

from holmgang.core.events import Event
from holmgang.report.narration.narrator import Narrator
from holmgang.report.translation import term
from holmgang.systems.hosted import events


class PluginNarrator(Narrator):
    def sentences(self, event: Event) -> Iterator[str]:
        match event:
            case events.Said(text):
                yield text
            case events.Rolled(who, why, throw, success):
                text = {
                    None: term("{who} rolls for {why}: {dice}."),
                    True: term("{who} rolls for {why}: {dice}, a success."),
                    False: term("{who} rolls for {why}: {dice}, a failure."),
                }[success]
                yield self.say(text, who=who, why=why, dice=self.dice(throw))
