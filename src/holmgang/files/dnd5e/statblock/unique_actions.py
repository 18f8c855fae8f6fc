"""Harmful actions and auras that are one of a kind."""

from __future__ import annotations

from holmgang.files.dnd5e.statblock.block import Entry
from holmgang.files.dnd5e.statblock.damage import DAMAGE, DAMAGES, damage_in, damages_in
from holmgang.files.dnd5e.statblock.holds import ITS_TURNS, digests
from holmgang.files.dnd5e.statblock.outcomes import DC, SIZE
from holmgang.files.dnd5e.statblock.paragraphs import Paragraph, ParagraphMatch, reach_of
from holmgang.files.dnd5e.statblock.targets import ALL_IT_HOLDS, FEET
from holmgang.files.dnd5e.statblock.text import COUNT, WHO, count_of
from holmgang.files.dnd5e.values import ABILITY_NAMES

# Two groups: the DC and the ability.
SAVE = rf"{DC} ({'|'.join(ABILITY_NAMES)}) saving throw"
OWN_SPACE = "0 ft radius"
ANY_DISTANCE = 1000
FALLS = r"if a thrown target strikes ~ \d \(1(d[1-9]\d?)\) bludgeoning damage for every 10 ft~"
# The direction is random, and we rule that nobody stands in it.
AT_ANOTHER = r"if the target is thrown at another creature, ~ dc \d+ dexterity ~"
A_ROUND = {"until": "start_of_target_turn"}
AFRAID = r"is (?:deafened and )?frightened for 1 minute\. ~ repeat the saving throw ~"


def save(said: ParagraphMatch, group: int) -> Entry:
    return {"save": ABILITY_NAMES[said[group + 1]], "dc": said.number(group)}


def held(said: ParagraphMatch) -> Entry:
    return {"range": reach_of(said.attacks), "against": ["grappled"], "own": True}


def falling_damage(feet: int, die: str) -> str:
    return f"{max(feet // 10, 1)}{die} bludgeoning"


def flings(said: ParagraphMatch) -> Entry:
    thrown = {"push": said.number(2), "damage": falling_damage(said.number(2), said[3])}
    return (
        held(said) | thrown | {"largest": said[1], "conditions": ["prone"], "cures": ["grappled"]}
    )


def whirls(said: ParagraphMatch) -> Entry:
    blow = {"area": OWN_SPACE, **save(said, 1), "damage": damage_in(said[3]), "half": True}
    fall = {"damage": falling_damage(said.number(4), said[5])}
    return blow | {"push": said.number(4), "conditions": ["prone"], "also": [fall]}


def whelms(said: ParagraphMatch) -> Entry:
    hold: Entry = {"conditions": ["grappled", "restrained"], "grants": ["engulfed"]}
    hold["largest"] = said[4]
    hold |= {"escape_dc": said.number(5), "others_may_free": True, "most_held": count_of(said[6])}
    blow = {"area": OWN_SPACE, **save(said, 1), "damage": damage_in(said[3])}
    return blow | {"also": [hold | digests(said[7])]}


def rolls_over(said: ParagraphMatch) -> Entry:
    blow = {"area": OWN_SPACE, "largest": said[1], **save(said, 2), "damage": damage_in(said[4])}
    hold = {"conditions": ["restrained"], "grants": ["engulfed"], **digests(said[5])}
    way_out = {"escape_dc": said.number(6), "escape_check": "str"}
    return blow | hold | way_out | {"spares_held": True, "moves": "full"}


def enfolds(said: ParagraphMatch) -> Entry:
    hold = {"conditions": ["grappled", "blinded", "restrained"], "grants": ["engulfed"]}
    crush = {"each_turn": save(said, 2) | {"damage": damage_in(said[4])}}
    limits = {"largest": said[1], "most_held": count_of(said[5]), "escape_dc": said.number(2)}
    return held(said) | hold | crush | limits | {"each_turn_at": "source_start"}


def leaps(said: ParagraphMatch) -> Entry:
    saves = {"save": "str", "or_save": "dex", "dc": said.number(1), "half": True}
    blow = {"damage": damages_in(said[2]), "conditions": ["prone"]}
    return {"range": 5, "targets": 2, "requires": ["running_start"]} | saves | blow


def roars(said: ParagraphMatch) -> list[Entry]:
    heard = {"area": f"{said[1]} ft radius", "hearing": True, "magical": True}
    fear = {"rounds": 10, "save_ends": True}
    effects = {
        "First": save(said, 2) | fear | {"conditions": ["frightened"]},
        "Second": save(said, 4) | fear | {"conditions": ["deafened", "frightened", "paralyzed"]},
        "Third": save(said, 6) | {"damage": damage_in(said[8]), "half": True},
    }
    effects["Third"]["conditions"] = ["prone"]
    return [
        {"name": f"{nth} {said.name}", "nth_use": number} | heard | effect
        for number, (nth, effect) in enumerate(effects.items(), 1)
    ]


def lures(said: ParagraphMatch) -> Entry:
    heard = {"area": f"{said[1]} ft radius", "hearing": True, "only": ["humanoid", "giant"]}
    lured = {"conditions": ["charmed", "incapacitated"], "grants": ["must_approach"]}
    ends = {"save_ends": True, "save_when_hurt": True, "ended_by": ["source_incapacitated"]}
    if "damage from a source other than" in said.match.string:
        ends["except_by_source"] = True
    return heard | save(said, 2) | lured | ends | {"immune_once_saved": True, "magical": True}


def possesses(said: ParagraphMatch) -> Entry:
    body = {"grants": ["controlled", "no_spells"], "immune_to": ["charmed", "frightened"]}
    within = {"user_has": {"grants": ["ethereal", "no_actions", "no_speed"]}}
    ends = {"ended_by": ["passing_out", "source_down"], "immune_after": True}
    aim = {"range": said.number(1), "sight": True, "only": ["humanoid"]}
    return aim | save(said, 2) | body | within | ends


def rusts(said: ParagraphMatch) -> Entry:
    options = [
        {"name": "armour", "corrodes": "armour", "only": ["in_metal"]},
        {"name": "weapon", "corrodes": "weapon", "only": ["armed"]},
    ]
    return {"range": said.number(1), "sight": True, **save(said, 2), "options": options}


def inks(said: ParagraphMatch) -> Entry:
    zone = {"obscures": "fog", "strikes": ["turn_end"], "rounds": 1}
    cloud = {"area": f"{said[1]} ft radius", "zone": zone, "foes_only": True}
    harm = {"damage": damage_in(said[4]), "half": True}
    return cloud | save(said, 2) | harm | {"only_in": ["underwater"]}


def snares(said: ParagraphMatch) -> Entry:
    zone = {"strikes": ["casting", "entering"]}
    wind = {"area": f"{said[1]} ft radius", "range": said.number(2), "zone": zone}
    way_out = {"escape_dc": said.number(3), "escape_check": "str", "others_may_free": True}
    lasts = {"conditions": ["restrained"], "concentration": True, "not_self": True}
    return wind | save(said, 3) | way_out | lasts


def walls(said: ParagraphMatch) -> Entry:
    wall = {"area": f"{said[2]} ft wall", "range": said.number(1), "magical": True}
    return wall | save(said, 3) | {"damage": damage_in(said[5]), "half": True}


def softens_the_ground(said: ParagraphMatch) -> list[Entry]:
    mire = {"radius": said.number(1), "shared_with": "foes", "grants": ["half_speed"]}
    stuck = {"time": "aura", "range": said.number(1), **save(said, 2), "grants": ["no_speed"]}
    return [stuck | A_ROUND, {"time": "always", "aura": mire}]


def babbles(said: ParagraphMatch) -> Entry:
    heard = {"time": "aura", "range": said.number(1), "hearing": True, "requires": ["able"]}
    return heard | save(said, 2) | A_ROUND | {"grants": ["babbled", "no_reactions"]}


UNIQUE_ACTIONS = [
    Paragraph(
        rf"one {SIZE} ~ grappled by {WHO} is thrown up to ({FEET}) ft ~ knocked prone\. {FALLS}",
        flings,
        AT_ANOTHER,
    ),
    Paragraph(
        rf"{WHO} pulls each creature grappled by it up to ({FEET}) ft ~toward it",
        lambda said: held(said) | {"push": -said.number(1), "targets": ALL_IT_HOLDS},
    ),
    Paragraph(
        rf"each creature in ~ space ~{SAVE}\. on a failure, ~ takes ({DAMAGE}) and is flung up"
        rf" (?:to )?({FEET}) ft ~ knocked prone\. {FALLS}",
        whirls,
        AT_ANOTHER,
        r"if the saving throw is successful, ~ takes half ~",
    ),
    Paragraph(
        rf"each creature in ~ space ~{SAVE}\. on a failure, ~ takes ({DAMAGE})\. if it is {SIZE},"
        rf" ~ \(escape {DC}\)\. until ~ restrained~\. if ~ is pushed out ~\. ~ up to ({COUNT}) ~\."
        rf" {ITS_TURNS}, ~ takes ({DAMAGE})",
        whelms,
        r"a creature within 5 ft ~ can pull ~ dc \d+ strength~",
    ),
    Paragraph(
        rf"{WHO} moves up to its speed\. ~ enter {SIZE} creatures' spaces\. ~{SAVE}\. on a"
        rf" success~\. ~\. on a failed save, ~ takes ({DAMAGE}) and is engulfed\. ~ restrained,"
        rf" and takes ({DAMAGE}) {ITS_TURNS}\. ~ moves with it\. ~ escape ~{DC} strength check",
        rolls_over,
        r"on a success, the creature escapes~",
    ),
    Paragraph(
        rf"{WHO} engulfs an? {SIZE} creature grappled by it\. ~ blinded, restrained~{SAVE}"
        rf" {ITS_TURNS} or take ({DAMAGE})\. ~ moves with it\. ~ only ({COUNT}) ~ at a time",
        enfolds,
    ),
    Paragraph(
        rf"if {WHO} jumps at least 15 ft ~ to land (?:on its ft\.)?~\. ~{DC} strength or"
        rf" dexterity ~ knocked prone and take ({DAMAGES})\. on a successful save, ~ half ~",
        leaps,
        r"if no unoccupied space ~",
    ),
    Paragraph(
        rf"~ magical roar\. each time ~\. each creature within ({FEET}) ft ~\. first roar\. ~{SAVE}"
        rf" {AFRAID}\. second roar\. ~{SAVE} (?=~\. ~paralyzed){AFRAID}\. third roar\. ~{SAVE}\."
        rf" ~ takes ({DAMAGE}) and is knocked prone\. on a successful save, ~ half ~",
        roars,
    ),
    Paragraph(
        rf"{WHO} sings ~\. every humanoid and giant within ({FEET}) ft ~{SAVE} or be charmed until"
        r" the song ends",
        lures,
        r"~ to continue singing|it can stop singing~|the song ends if ~ incapacitated",
        r"while charmed~ is incapacitated~|if the charmed target ~ toward ~ direct route~",
        r"it doesn't avoid opportunity attacks, ~ takes damage ~",
        r"a ~ can also repeat ~ each of its turns|if ~ successful, the effect ends on it",
        r"a target that successfully saves is immune ~",
    ),
    Paragraph(
        rf"one humanoid ~ within ({FEET}) ft ~{SAVE} or be possessed ~",
        possesses,
        rf"{WHO} now controls the body~|{WHO} can't be targeted ~, and it retains ~",
        r"the possession lasts until ~ drops to 0 hit points~",
        r"when the possession ends, ~ reappears ~|the target is immune ~ for 24 hours ~",
    ),
    Paragraph(
        rf"one creature charmed by {WHO} takes ({DAMAGE}), and {WHO} regains hit points equal to ~",
        lambda said: (
            {"range": ANY_DISTANCE, "against": ["charmed"], "own": True}
            | {"damage": damage_in(said[1]), "leech": "all"}
        ),
    ),
    Paragraph(
        rf"~ unleashes negative energy\. creatures within ({FEET}) ft ~ can't regain hit points"
        r" until the end of the [\w ]+'s next turn",
        lambda said: (
            {"area": f"{said[1]} ft radius", "hostile": True, "magical": True}
            | {"grants": ["no_healing"], "until": "end_of_source_turn"}
        ),
    ),
    Paragraph(
        rf"~ corrodes a nonmagical ~ within ({FEET}) ft of it\. ~\. if ~ worn or carried ~{SAVE}~",
        rusts,
        r"if the object touched is ~ -1 penalty to the ac~|armor reduced to an ac of 10 ~",
        r"if the object touched is a held metal weapon, it rusts ~",
    ),
    Paragraph(
        rf"while underwater, ~ ink cloud in a ({FEET})-foot radius\. ~ heavily obscured ~\. ~ ends"
        rf" its turn there ~{SAVE}, taking ({DAMAGE}) ~ half ~\. ~ end of ~ next turn",
        inks,
    ),
    Paragraph(
        rf"a ({FEET})-foot-radius~ swirling air ~ within ({FEET}) ft of it\. ~ concentration~\."
        rf" ~ enters ~{SAVE} or be restrained by it",
        snares,
        r"a creature can use its action to free ~ dc \d+ strength check|if the check succeeds, ~",
    ),
    Paragraph(
        rf"~ forms an opaque wall ~ within ({FEET}) ft of it\. ~ up to ({FEET}) ft long~\. when the"
        rf" wall appears~\. ~\. ~{SAVE}, taking ({DAMAGE}) ~ half ~",
        walls,
    ),
    Paragraph(
        rf"at the start of each of its turns, {WHO} deals ({DAMAGE}) to any creature grappling it",
        lambda said: (
            {"time": "each_turn", "area": "30 ft radius", "grapplers_only": True}
            | {"damage": damage_in(said[1])}
        ),
    ),
    Paragraph(
        rf"the ground in a ({FEET})-foot radius ~ difficult terrain\. ~ starts its turn ~{SAVE} or"
        r" have its speed reduced to 0 until the start of its next turn",
        softens_the_ground,
    ),
    Paragraph(
        rf"{WHO} babbles ~\. ~ starts its turn within ({FEET}) ft ~{SAVE}\. ~ can't take reactions"
        r" ~ rolls a d8 ~",
        babbles,
        r"on a 1 to 4, ~ does nothing|on a 5 or 6, ~ direction|on a 7 or 8, ~ melee attack ~",
    ),
    Paragraph(
        rf"while underwater, ~ mucus\. ~ melee attack while within ({FEET}) ft ~{SAVE}\. on a"
        r" failure, the creature is diseased for \dd\d hours",
        lambda said: (
            {"time": "when_struck", "range": said.number(1), "only_in": ["underwater"]}
            | {**save(said, 2), "tags": ["disease"], "lingers": True, "rounds": 600}
        ),
        r"the diseased creature can breathe only underwater",
    ),
]
