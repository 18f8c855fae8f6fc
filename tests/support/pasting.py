"""An invented monster, as it is typed and as it should come in."""

from holmgang.files.importing import importer

HOUND = """\
Mire Hound
Large monstrosity, neutral evil
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 40 ft., swim 30 ft.
STR DEX CON INT WIS CHA
18 (+4) 14 (+2) 15 (+2) 6 (-2) 12 (+1) 7 (-2)
Saving Throws Dex +4, Con +4
Damage Resistances fire; bludgeoning, piercing, and slashing from nonmagical attacks
Senses darkvision 60 ft., passive Perception 11
Challenge 3 (700 XP)
Regeneration. The hound regains 5 hit points at the start of its turn.
Actions
Multiattack. The hound makes two bite attacks.
Marsh Gas (Recharge 5-6). The hound exhales gas in a 15-foot cone. Each creature in that area \
must make a DC 12 Constitution saving throw, taking 14 (4d6) fire damage on a failed save, or \
half as much damage on a successful one.
Bite. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) piercing damage.
"""
GAS = HOUND.partition("5-6). ")[2].partition("\n")[0]
AS_KEYS = {
    **{"name": "Mire Hound", "size": "large", "type": "monstrosity", "cr": 3, "ac": 14, "hp": 45},
    "hit_dice": "6d10+12",
    "speed": {"walk": 40, "swim": 30},
    "abilities": {"str": 18, "dex": 14, "con": 15, "int": 6, "wis": 12, "cha": 7},
    "saves": {"dex": 4, "con": 4},
    "senses": {"darkvision": 60, "passive_perception": 11},
    "resistances": ["fire", "nonmagical"],
    "traits": [{"name": "Regeneration", "amount": 5}],
    "attacks": [{"name": "Bite", "to_hit": 6, "damage": "2d6+4 piercing", "reach": 5}],
    "multiattack": ["Bite", "Bite"],
    "actions": [
        {"name": "Marsh Gas", "area": "15 ft cone", "save": "con", "dc": 12}
        | {"damage": "4d6 fire", "half": True, "recharge": 5}
    ],
}


def imported(text, name="note.md"):
    return importer.read(text, name)


def only(text):
    found = imported(text)
    assert found.failures == ()
    [fighter] = found.fighters
    return fighter


def keys(fighter):
    return {key: value for key, value in fighter.entry.items() if key != "notes"}
