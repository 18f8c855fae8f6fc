"""The traits of monsters that run, each as one record; and those with no bearing on a fight."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from holmgang.files.dnd5e.catalogues.trait_record import TraitRecord
from holmgang.systems.dnd5e.model import flags, trait_flags


def steadied(*conditions: str, traits: int = 0) -> TraitRecord:
    """Advantage on saves against these conditions."""
    return TraitRecord(traits, usual=(("against", list(conditions)),))


def granting(*grants: str, simplified: str = "") -> TraitRecord:
    return TraitRecord(always={"grants": list(grants)}, simplified=simplified)


def absorbing(type: str) -> TraitRecord:
    return TraitRecord(usual=(("absorbs", [type]),))


def camouflage(terrain: str) -> TraitRecord:
    return TraitRecord(always={"advantage_on": ["stealth"]}, only_in=(terrain,))


def on_itself(time: str, **keys: Any) -> dict[str, Any]:
    return {"time": time, "range": 0, "hostile": False, **keys}


def shaken_by(type: str, **keys: Any) -> dict[str, Any]:
    return on_itself("when_damaged", by=type, until="end_of_target_turn", **keys)


KEEN = TraitRecord(trait_flags.KEEN_SENSES)
FLUID = granting("shares_space", "amorphous")
LEAPS = granting("sure_footing", simplified="it ignores difficult ground, but clears no pit")
# The sheet's burrowing speed is worked out from these. Saves count on their having a status.
THROUGH_ROCK = TraitRecord(always={"lingers": True}, not_in=("brawl",))
CORRODES = granting("corrodes_weapons", simplified="wooden weapons corrode too")
MANY_HEADS = ("blinded", "charmed", "deafened", "frightened", "stunned", "unconscious")
TWO_HEADS = steadied(*MANY_HEADS, traits=trait_flags.KEEN_SENSES)
HURTS_TO_STRIKE = {"time": "when_struck", "range": 5, "damage": "$damage"}
SETS_ALIGHT = {
    **{"time": "each_turn", "area": "5 ft radius", "foes_only": True, "requires": "able"},
    **{"damage": "$damage", "each_turn": "$damage", "action_ends": True, "others_may_free": True},
}
SAPS_THE_DYING = {
    **{"time": "bonus_action", "range": 5, "sight": True, "magical": True, "hp_at_most": 0},
    **{"save": "con", "dc": "$dc", "kills": True, "heals_user": "$heal"},
}
DEFIES_TURNING = TraitRecord(
    usual=(("amount", 30),),
    always={
        "steady_against": ["turning"],
        "aura": {"radius": "$amount", "only": ["ghoul"], "steady_against": ["turning"]},
    },
)
MAGIC_WEAPONS = "Magic Weapons"

OF_MONSTERS = {
    "Acid Absorption": absorbing("acid"),
    "Aggressive": TraitRecord(trait_flags.BONUS_DASH),
    "Air Form": FLUID,
    "Ambusher": granting("ambusher"),
    "Amorphous": granting("amorphous"),
    "Antimagic Susceptibility": granting("animated"),
    "Assassinate": TraitRecord(trait_flags.ASSASSINATE),
    "Aversion of Fire": TraitRecord(
        actions=(shaken_by("fire", grants="disadvantage", disadvantage_on="checks"),)
    ),
    "Berserk": TraitRecord(needs=("amount",)),
    "Blind Beyond Blindsight": TraitRecord(flags=flags.BLIND_BEYOND_BLINDSIGHT),
    "Blood Frenzy": TraitRecord(trait_flags.BLOOD_FRENZY),
    "Brave": steadied("frightened"),
    "Consume Life": TraitRecord(usual=(("dc", 10), ("heal", "3d6")), actions=(SAPS_THE_DYING,)),
    "Corrode Metal": CORRODES,
    "Corrosive Form": TraitRecord(
        usual=(("damage", "1d8 acid"),), always=CORRODES.always, actions=(HURTS_TO_STRIKE,)
    ),
    "Cunning Action": TraitRecord(
        trait_flags.BONUS_DASH | trait_flags.BONUS_DISENGAGE | trait_flags.BONUS_HIDE
    ),
    "Damage Transfer": granting("damage_transfer"),
    "Dark Devotion": steadied("charmed", "frightened"),
    "Devil's Sight": granting("sees_in_darkness"),
    "Duergar Resilience": TraitRecord(
        always={"steady_against": ["poison", "spell", "illusion", "charmed", "paralyzed"]}
    ),
    "Earth Glide": THROUGH_ROCK,
    "Echolocation": TraitRecord(trait_flags.ECHOLOCATION),
    "Ethereal Jaunt": TraitRecord(
        actions=(on_itself("bonus_action", grants="ethereal", toggles=True),)
    ),
    "Evasion": TraitRecord(trait_flags.EVASION),
    "False Appearance": granting("disguised"),
    "Fey Ancestry": TraitRecord(always={"steady_against": ["charmed"], "immune_to": ["sleep"]}),
    "Fire Absorption": absorbing("fire"),
    "Fire Form": TraitRecord(
        usual=(("damage", "1d10 fire"),),
        always=FLUID.always,
        actions=(HURTS_TO_STRIKE, SETS_ALIGHT),
        simplified="it sets alight the foes beside it as its turn starts, and nobody on its way",
    ),
    "Flyby": TraitRecord(flags=flags.PROVOKES_NOTHING),
    "Freedom of Movement": TraitRecord(
        always={"grants": ["free_movement"], "immune_to": ["grappled", "restrained"]},
        simplified="it cannot be grappled or restrained at all",
    ),
    "Freeze": TraitRecord(actions=(shaken_by("cold", speed=-20),)),
    "Gnome Cunning": TraitRecord(
        always={"advantage_on": [f"{mind}_saves_against_magic" for mind in ("int", "wis", "cha")]}
    ),
    "Grappler": granting("grappler"),
    "Ice Walk": TraitRecord(always={"grants": ["sure_footing"]}, only_in=("snowy",)),
    "Ignited Illumination": TraitRecord(usual=(("amount", 10),), simplified="it is always alight"),
    "Illumination": TraitRecord(needs=("amount",)),
    "Immutable Form": TraitRecord(always={"immune_to": ["shapechange"]}),
    "Incorporeal Movement": granting("passes_walls", simplified="it cannot stop inside a wall"),
    # Of the divination spells that run, this is the one that a foe would cast on it.
    "Inscrutable": TraitRecord(always={"stops": "Hunter's Mark"}),
    "Iron Scent": granting("smells_iron"),
    "Keen Hearing": KEEN,
    "Keen Hearing and Sight": KEEN,
    "Keen Hearing and Smell": KEEN,
    "Keen Senses": KEEN,
    "Keen Sight": KEEN,
    "Keen Sight and Hearing": KEEN,
    "Keen Sight and Smell": KEEN,
    "Keen Smell": KEEN,
    "Legendary Resistance": TraitRecord(usual=(("uses", 3),)),
    "Light Sensitivity": TraitRecord(flags=flags.LIGHT_SENSITIVITY),
    "Lightning Absorption": absorbing("lightning"),
    "Limited Magic Immunity": TraitRecord(
        trait_flags.MAGIC_RESISTANCE, usual=(("amount", 6),), always={"immune_to_spells": "$amount"}
    ),
    "Magic Resistance": TraitRecord(trait_flags.MAGIC_RESISTANCE),
    MAGIC_WEAPONS: TraitRecord(),
    "Martial Advantage": TraitRecord(usual=(("damage", "2d6"),)),
    "Mist Form": TraitRecord(
        always={
            "grants": ["no_attacks", "no_spells", "shares_space", "amorphous"],
            "advantage_on": ["str_saves", "dex_saves", "con_saves"],
        }
    ),
    "Misty Escape": TraitRecord(
        always={"grants": ["misty_escape"]},
        not_in=("sunlight",),
        simplified="the mist is gone at once",
    ),
    "Multiple Heads": TraitRecord(
        usual=(("uses", 5), ("amount", 25), ("regrowth", 10), ("against", list(MANY_HEADS)))
    ),
    "Nimble Escape": TraitRecord(trait_flags.BONUS_DISENGAGE | trait_flags.BONUS_HIDE),
    "Pack Tactics": TraitRecord(trait_flags.PACK_TACTICS),
    "Rampage": TraitRecord(trait_flags.RAMPAGE),
    "Reactive": TraitRecord(trait_flags.REACTIVE),
    # The engine gives it to whatever has Multiple Heads.
    "Reactive Heads": TraitRecord(),
    "Reckless": TraitRecord(trait_flags.RECKLESS),
    "Reflective Carapace": granting("reflects_spells"),
    "Regeneration": TraitRecord(
        needs=("amount",),
        usual=(("unless", []), ("lingers", False), ("in_sunlight", True), ("below_half", False)),
    ),
    "Relentless": TraitRecord(needs=("amount",), usual=(("uses", 1),)),
    "Running Leap": LEAPS,
    "Rust Metal": CORRODES,
    "Shadow Stealth": granting("shadow_stealth"),
    "Sneak Attack": TraitRecord(needs=("damage",)),
    "Snow Camouflage": camouflage("snowy"),
    "Soft Belly": TraitRecord(needs=("amount",)),
    "Spell Resistance": granting("resists_spells"),
    "Spider Climb": granting("climbs_walls", simplified="it never stays on a wall or a ceiling"),
    "Split": TraitRecord(usual=(("by", ["lightning", "slashing"]),)),
    "Standing Leap": LEAPS,
    "Steadfast": TraitRecord(
        usual=(("amount", 30),),
        always={
            "aura": {
                "radius": "$amount",
                "shared_with": "itself_in_company",
                "immune_to": ["frightened"],
            }
        },
    ),
    "Stone Camouflage": camouflage("rocky"),
    "Sunlight Sensitivity": TraitRecord(flags=flags.SUNLIGHT_SENSITIVITY),
    "Sunlight Weakness": TraitRecord(
        always={"grants": ["disadvantage"], "disadvantage_on": ["checks", "saves"]},
        only_in=("sunlight",),
    ),
    "Sure-Footed": steadied("prone"),
    "Surprise Attack": TraitRecord(usual=(("damage", "2d6"),)),
    "Swarm": TraitRecord(trait_flags.SWARM, flags.NO_HEALING, always=FLUID.always),
    "Transparent": TraitRecord(usual=(("dc", 15),), always={"grants": ["disguised"]}),
    "Tunneler": replace(THROUGH_ROCK, simplified="it leaves no tunnel"),
    "Turn Defiance": DEFIES_TURNING,
    "Turning Defiance": DEFIES_TURNING,
    "Turn Resistance": TraitRecord(always={"steady_against": ["turning"]}),
    "Two Heads": TWO_HEADS,
    "Two-Headed": TWO_HEADS,
    "Undead Fortitude": TraitRecord(trait_flags.UNDEAD_FORTITUDE),
    "Underwater Camouflage": camouflage("underwater"),
    "Vampire Weaknesses": TraitRecord(
        usual=(("damage", "20 radiant"),),
        always={"grants": ["disadvantage"], "disadvantage_on": ["checks"]},
        only_in=("sunlight",),
        actions=(on_itself("each_turn", damage="$damage"),),
    ),
    "Variable Illumination": TraitRecord(
        usual=(("amount", 5),), simplified="its light never changes"
    ),
    "Vulnerable to the Good": granting("pierced_by_good"),
    "Water Form": FLUID,
    "Water Susceptibility": TraitRecord(
        usual=(("damage", "5 cold"),),
        only_in=("underwater",),
        actions=(on_itself("each_turn", damage="$damage"),),
        simplified="in water it takes the same damage each turn, however far it moves",
    ),
    "Web Walker": TraitRecord(always={"immune_to": ["web"]}),
}

NO_BEARING = (
    *("Amphibious", "Beast of Burden", "Blind Senses", "Confer Fire Resistance"),
    *("Divine Awareness", "Elemental Demise", "Ephemeral", "Ethereal Sight", "Faultless Tracker"),
    *("Heart Sight", "Hellish Rejuvenation", "Hold Breath", "Illusory Appearance"),
    *("Labyrinthine Recall", "Limited Amphibiousness", "Limited Telepathy", "Mimicry"),
    *("Night Hag Items", "Nightmare Haunting", "Probing Telepathy", "Read Thoughts"),
    *("Rejuvenation", "Sense Magic", "Shark Telepathy", "Shielded Mind", "Shriek", "Siege Monster"),
    *("Speak with Beasts and Plants", "Telepathic Bond", "Treasure Sense"),
    *("Wakeful", "Water Breathing", "Web Sense"),
)
