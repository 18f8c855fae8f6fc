"""A home-made monster, as it is pasted."""

SONG = "The frogs answer whenever the hag hums."
HAG = f"""Bog Hag
Medium fey, neutral evil
Armor Class 14 (natural armor)
Hit Points 22 (4d8 + 4)
Speed 30 ft.
STR DEX CON INT WIS CHA
16 (+3) 12 (+1) 12 (+1) 10 (+0) 10 (+0) 10 (+0)
Senses passive Perception 10
Languages Common
Challenge 1 (200 XP)
Marsh Song. {SONG}
Actions
Claws. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) slashing damage.
"""


def bestiary(count):
    """Every tenth is a toad."""
    names = (f"{'Bog Hag' if n % 10 else 'Toad'} {n}" for n in range(count))
    return "\n".join(HAG.replace("Bog Hag", name) for name in names)
