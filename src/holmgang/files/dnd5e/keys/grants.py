"""The words that a file can write under `grants`, each with the engine's flag for it."""

from __future__ import annotations

from dataclasses import dataclass

from holmgang.systems.dnd5e.model import (
    flags,
    movement_flags,
    sense_flags,
    status_flags,
    trait_flags,
)


@dataclass(frozen=True, kw_only=True)
class Grant:
    """One bit, in the field of a status that has the same name."""

    flags: int = 0
    status_flags: int = 0
    trait_flags: int = 0
    sense_flags: int = 0
    movement_flags: int = 0
    # Whether a fight with it needs the rules behind `uses_rare_rules`.
    is_rare: bool = True


# Users' files and saves hold these words, so none may be renamed or removed.
GRANTS = {
    "advantage": Grant(flags=flags.ADVANTAGE, is_rare=False),
    "disadvantage": Grant(flags=flags.DISADVANTAGE, is_rare=False),
    "attacked_with_advantage": Grant(flags=flags.ATTACKED_WITH_ADVANTAGE, is_rare=False),
    "attacked_with_disadvantage": Grant(flags=flags.ATTACKED_WITH_DISADVANTAGE, is_rare=False),
    "no_reactions": Grant(flags=flags.NO_REACTIONS, is_rare=False),
    "no_healing": Grant(flags=flags.NO_HEALING, is_rare=False),
    "half_speed": Grant(flags=flags.HALF_SPEED, is_rare=False),
    "slowed": Grant(flags=flags.SLOWED, is_rare=False),
    "weakened": Grant(flags=flags.WEAKENED, is_rare=False),
    "no_rest": Grant(flags=flags.NO_REST, is_rare=False),
    "evasion": Grant(trait_flags=trait_flags.EVASION, is_rare=False),
    "magic_resistance": Grant(trait_flags=trait_flags.MAGIC_RESISTANCE, is_rare=False),
    "bonus_dash": Grant(trait_flags=trait_flags.BONUS_DASH, is_rare=False),
    "bonus_disengage": Grant(trait_flags=trait_flags.BONUS_DISENGAGE, is_rare=False),
    "bonus_hide": Grant(trait_flags=trait_flags.BONUS_HIDE, is_rare=False),
    "provokes_nothing": Grant(flags=flags.PROVOKES_NOTHING, is_rare=False),
    "ambusher": Grant(trait_flags=trait_flags.AMBUSHER),
    "amorphous": Grant(movement_flags=movement_flags.AMORPHOUS),
    "animated": Grant(trait_flags=trait_flags.ANIMATED),
    "attached": Grant(status_flags=status_flags.ATTACHED),
    "babbled": Grant(status_flags=status_flags.BABBLED),
    "banished": Grant(status_flags=status_flags.BANISHED),
    "berserk": Grant(status_flags=status_flags.BERSERK),
    "best_healing": Grant(status_flags=status_flags.BEST_HEALING),
    "blurred": Grant(status_flags=status_flags.BLURRED),
    "climbs_walls": Grant(movement_flags=movement_flags.CLIMBS_WALLS),
    "clings_to_life": Grant(trait_flags=trait_flags.CLINGS_TO_LIFE),
    "confused": Grant(status_flags=status_flags.CONFUSED),
    "controlled": Grant(status_flags=status_flags.CONTROLLED),
    "corrodes_weapons": Grant(trait_flags=trait_flags.CORRODES_WEAPONS),
    "damage_transfer": Grant(trait_flags=trait_flags.DAMAGE_TRANSFER),
    "darkvision": Grant(sense_flags=sense_flags.DARKVISION),
    "death_ward": Grant(status_flags=status_flags.DEATH_WARD),
    "disadvantage_against_source": Grant(status_flags=status_flags.DISADVANTAGE_AGAINST_SOURCE),
    "disguised": Grant(trait_flags=trait_flags.DISGUISED),
    "elusive": Grant(trait_flags=trait_flags.ELUSIVE),
    "encased": Grant(status_flags=status_flags.ENCASED),
    "enfeebled": Grant(status_flags=status_flags.ENFEEBLED),
    "engulfed": Grant(status_flags=status_flags.ENGULFED),
    "ethereal": Grant(status_flags=status_flags.ETHEREAL),
    "falls_softly": Grant(movement_flags=movement_flags.FALLS_SOFTLY),
    "flying": Grant(status_flags=status_flags.FLYING),
    "free_movement": Grant(status_flags=status_flags.FREE_MOVEMENT),
    "grappler": Grant(trait_flags=trait_flags.GRAPPLER),
    "hasted": Grant(status_flags=status_flags.HASTED),
    "lucky": Grant(trait_flags=trait_flags.LUCKY),
    "magic_weapons": Grant(status_flags=status_flags.MAGIC_WEAPONS),
    "misty_escape": Grant(trait_flags=trait_flags.MISTY_ESCAPE),
    "must_approach": Grant(status_flags=status_flags.MUST_APPROACH),
    "must_flee": Grant(status_flags=status_flags.MUST_FLEE),
    "never_surprised": Grant(trait_flags=trait_flags.NEVER_SURPRISED),
    "no_actions": Grant(status_flags=status_flags.NO_ACTIONS),
    "no_attacks": Grant(status_flags=status_flags.NO_ATTACKS),
    "no_speed": Grant(status_flags=status_flags.NO_SPEED),
    "no_spells": Grant(status_flags=status_flags.NO_SPELLS),
    "oiled": Grant(status_flags=status_flags.OILED),
    "one_action": Grant(status_flags=status_flags.ONE_ACTION),
    "outlined": Grant(status_flags=status_flags.OUTLINED),
    "passes_walls": Grant(movement_flags=movement_flags.PASSES_WALLS),
    "pierced_by_good": Grant(trait_flags=trait_flags.PIERCED_BY_GOOD),
    "protector": Grant(trait_flags=trait_flags.PROTECTOR),
    "quick": Grant(trait_flags=trait_flags.QUICK),
    "reflects_spells": Grant(trait_flags=trait_flags.REFLECTS_SPELLS),
    "resists_spells": Grant(trait_flags=trait_flags.RESISTS_SPELLS),
    "sanctuary": Grant(status_flags=status_flags.SANCTUARY),
    "sees_invisible": Grant(sense_flags=sense_flags.SEES_INVISIBLE),
    "sees_in_darkness": Grant(sense_flags=sense_flags.SEES_IN_DARKNESS),
    "shadow_stealth": Grant(trait_flags=trait_flags.SHADOW_STEALTH),
    "shares_space": Grant(movement_flags=movement_flags.SHARES_SPACE),
    "silenced": Grant(status_flags=status_flags.SILENCED),
    "smells_iron": Grant(sense_flags=sense_flags.SMELLS_IRON),
    "steady_death_saves": Grant(trait_flags=trait_flags.STEADY_DEATH_SAVES),
    "sure_footing": Grant(movement_flags=movement_flags.SURE_FOOTING),
    "swallowed": Grant(status_flags=status_flags.SWALLOWED),
    "tiring": Grant(status_flags=status_flags.TIRING),
    "truesight": Grant(sense_flags=sense_flags.TRUESIGHT),
}
