"""What a fifth-edition sheet offers to the keys that steer its tactics."""

from __future__ import annotations

from typing import Any

from holmgang.core.steering import Steering
from holmgang.files import steering
from holmgang.files.entries import Seat
from holmgang.systems.dnd5e.model.power import AUTOMATIC
from holmgang.systems.dnd5e.model.sheet import Sheet
from holmgang.systems.dnd5e.model.steering import RESISTS

# In squares. Whoever is best at a longer range than this fights from afar.
LONGEST_REACH = 3


def abilities_of(sheet: Sheet) -> dict[str, list[int]]:
    """What tactics can choose. A power with options also goes by the title of each."""
    found: dict[str, list[int]] = {}
    own_attacks = max(form.own_attacks for form in sheet.forms or [sheet])
    for number, attack in enumerate(sheet.attacks[:own_attacks]):
        found.setdefault(attack.name, []).append(number)
    for power in sheet.powers:
        if not power.by_hand and power.time != AUTOMATIC and power.again_of < 0:
            for name in dict.fromkeys((power.name, power.title)):
                found.setdefault(str(name), []).append(power.use_index)
    return found


def shoots(sheet: Sheet) -> bool:
    return sheet.best_range > LONGEST_REACH


def steering_of(seat: Seat[Any, Any], sheet: Sheet) -> Steering | None:
    if not steering.is_steered(seat.side, seat.entry):
        return None
    made = steering.steering_of(seat, abilities_of(sheet), 5, shoots(sheet))
    if made and (word := steering.told(seat.side, seat.entry, "resists")):
        made.resists = RESISTS.index(word) + 1
    return made
