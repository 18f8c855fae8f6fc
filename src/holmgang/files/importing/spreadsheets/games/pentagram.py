"""Pentagram in a spreadsheet."""

from __future__ import annotations

from holmgang.files.importing.spreadsheets.rows import Row
from holmgang.systems.pentagram.sheet import ATTRIBUTES, SKILLS

HEADINGS = {
    **dict.fromkeys((*ATTRIBUTES, *SKILLS), ""),
    **dict.fromkeys(("protection", "toughness", "movement", "strength_bonus"), ""),
    **dict.fromkeys(("initiative_bonus", "stress", "wounds", "ready", "aware"), ""),
    **dict.fromkeys(("fatigue", "luck"), ""),
    "arm.kind": "weapon_kind weapon_type",
    **dict.fromkeys(("arm.attribute", "arm.skill", "arm.bonus_damage", "arm.properties"), ""),
    **dict.fromkeys(("arm.needs_edge", "arm.reach", "arm.range"), ""),
}


class PentagramRow(Row):
    system = "pentagram"
    headings = HEADINGS
