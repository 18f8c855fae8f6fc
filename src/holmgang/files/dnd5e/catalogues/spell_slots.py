"""How many spell slots a caster has at each level."""

from __future__ import annotations

# For each spell level, the caster levels at which a full caster gains a slot of it.
SLOTS_GAINED = (
    (1, 1, 2, 3),
    (3, 3, 4),
    (5, 5, 6),
    (7, 8, 9),
    (9, 10, 18),
    (11, 19),
    (13, 20),
    (15,),
    (17,),
)
PACT_SLOTS_GAINED = (1, 2, 11, 17)
HIGHEST_PACT_SLOT = 5


def full_slots(level: int) -> list[int]:
    counts = [sum(level >= at for at in gained) for gained in SLOTS_GAINED]
    return [count for count in counts if count]


def slots_of(kind: str | None, level: int) -> list[int]:
    if kind == "pact":
        below = min(len(full_slots(level)), HIGHEST_PACT_SLOT) - 1
        return [0] * below + [sum(level >= at for at in PACT_SLOTS_GAINED)]
    if kind == "half":
        return full_slots((level + 1) // 2) if level > 1 else []
    return full_slots(level) if kind else []
