"""The traits of classes and races that change a fighter's weapons, spells or checks.

Each has the keys that it needs. In `build`, `weapon_features`, `spell_features` and `metamagic`
say what they do. All other features are actions, pools and monsters' traits, and are data in
`characters/`.
"""

from __future__ import annotations

from holmgang.files.dnd5e.catalogues.trait_record import TraitRecord

ON_WEAPONS: dict[str, tuple[str, ...]] = {
    "Archery": (),
    "Dueling": (),
    "Great Weapon Fighting": (),
    "Two-Weapon Fighting": (),
    "Improved Critical": (),
    "Superior Critical": (),
    "Brutal Critical": ("amount",),
    "Savage Attacks": (),
    "Martial Arts": ("damage",),
    "Ki-Empowered Strikes": (),
    "Divine Strike": ("damage",),
    "Colossus Slayer": (),
    "Volley": (),
    "Whirlwind Attack": (),
}
ON_THE_BODY: dict[str, tuple[str, ...]] = {
    "Jack of All Trades": (),
    "Remarkable Athlete": (),
    "Relentless Endurance": (),
}
ON_SPELLS: dict[str, tuple[str, ...]] = {
    "Disciple of Life": (),
    "Blessed Healer": (),
    "Supreme Healing": (),
    "Elemental Affinity": ("by",),
    "Agonizing Blast": (),
    "Repelling Blast": (),
    "Eldritch Spear": (),
    "Sculpt Spells": (),
    "Potent Cantrip": (),
    "Empowered Evocation": (),
    "Overchannel": (),
    "Arcane Recovery": ("amount",),
    "Natural Recovery": ("amount",),
    "Font of Magic": ("amount",),
    "Careful Spell": (),
    "Distant Spell": (),
    "Heightened Spell": (),
    "Quickened Spell": (),
    "Subtle Spell": (),
    "Twinned Spell": (),
}
OF_CHARACTERS = {
    name: TraitRecord(needs=needs) for name, needs in (ON_WEAPONS | ON_THE_BODY | ON_SPELLS).items()
}
