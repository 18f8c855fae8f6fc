"""Pentagram in an encounter file."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.core.messages import Message
from holmgang.files import use_key, weapon_names
from holmgang.files.definition import GameDefinition
from holmgang.files.entries import EncounterEntry, FighterEntry, Seat, SideEntry, numbered
from holmgang.files.hints import HEALTH, other_games_keys
from holmgang.files.reading.declarations import (
    NO_TABLE,
    NOTHING,
    REQUIRED,
    YES_OR_NO,
    FormField,
    Words,
    declare,
)
from holmgang.files.reading.fields import (
    Fault,
    Length,
    Model,
    OneOrMany,
    Text,
    Whole,
    as_number,
    one_of,
)
from holmgang.files.reading.to_engine import as_is, copy_keys, equals
from holmgang.files.warnings import Warnings, WrittenFighter
from holmgang.systems.pentagram import initiative, sheet
from holmgang.systems.pentagram.game import Game
from holmgang.systems.pentagram.lens import Lens
from holmgang.systems.pentagram.screen import Screen
from holmgang.systems.pentagram.sheet import ATTRIBUTES, KINDS, SKILLS, TRAITS
from holmgang.systems.pentagram.state import Combatant

USUAL_ATTRIBUTE = {"thrown": "agility", "shot": "dexterity"}
SURPRISE = {None: 0, "wary": sheet.WARY, "unprepared": sheet.UNPREPARED}
PROPERTIES = ("small", "unwieldy", "flexible", "fragile", "free_parry", "ignores_armour")
PLAYERS_LUCK = 3
ATTRIBUTE_LABELS = {
    "physique": Words("Physique", "Fysik", "Fysikk"),
    "agility": Words("Agility", "Smidighet", "Smidighet"),
    "dexterity": Words("Dexterity", "Motorik", "Motorikk"),
    "presence": Words("Presence", "Närvaro", "Nærvær"),
    "intelligence": Words("Intelligence", "Intelligens", "Intelligens"),
}
SKILL_LABELS = {
    "melee": Words("Melee", "Närstrid", "Nærkamp"),
    "shooting": Words("Shooting", "Skytte", "Skyting"),
    "sorcery": Words("Sorcery", "Trolldom", "Trolldom"),
    "acrobatics": Words("Acrobatics", "Akrobatik", "Akrobatikk"),
    "strength": Words("Strength", "Styrka", "Styrke"),
    "endurance": Words("Endurance", "Uthållighet", "Utholdenhet"),
}

Attribute = Annotated[str, one_of("attribute", ATTRIBUTES)]
Skill = Annotated[str, one_of("skill", SKILLS)]
Property = Annotated[str, one_of("property", PROPERTIES, {"ignores_armor": "ignores_armour"})]
# Wide enough for any monster, and narrow enough that no pool takes long to roll.
Points = Annotated[Whole, Field(ge=0, le=50)]
Amount = Annotated[Whole, Field(ge=0, le=200)]
Bonus = Annotated[Whole, Field(ge=-50, le=50)]


def as_dice_count(value: Any) -> Any:
    """Damage is a number of d10s, which people also write as 4d10 or 4T10."""
    if isinstance(value, str) and value.strip().lower().endswith(("d10", "t10")):
        value = value.strip()[:-3] or 1
    if isinstance(as_number(value), str):
        raise ValueError(
            Message("expected a number of d10s, such as 4, not {found!r}", found=value[:60])
        )
    return value


def as_ready_bonus(value: Any) -> Any:
    if as_number(value) not in (0, 2, 3, 4, 5):
        raise ValueError("being ready to shoot adds 2 to 5; give 0 for no such bonus")
    return value


DiceCount = Annotated[Amount, BeforeValidator(as_dice_count)]


class Weapon(Model):
    shorthand: ClassVar[str | None] = "name"
    manual_table: ClassVar[str] = "pentagram-weapon"

    name: Text = declare(
        REQUIRED,
        "what it is called; two of one name are numbered",
        form=FormField("weapon", Words("Name", "Namn", "Navn"), control="name"),
    )
    kind: Annotated[str, one_of("kind", KINDS)] = declare(
        "melee",
        "`melee`, `unarmed`, `thrown` or `shot`. List a spear twice to both thrust and throw it",
        form=FormField(
            "weapon",
            Words("Kind", "Typ", "Type"),
            choices={
                "melee": Words("Melee", "Närstrid", "Nærkamp"),
                "thrown": Words("Thrown", "Kastvapen", "Kastevåpen"),
                "shot": Words("Shot", "Skjutvapen", "Skytevåpen"),
                "unarmed": Words("Unarmed", "Obeväpnad", "Ubevæpnet"),
            },
            unset=NOTHING,
        ),
    )
    damage: DiceCount | None = declare(
        None,
        "a number of d10s, also written `4d10` or `4T10`",
        default_text="4; 2 if unarmed",
        engine=as_is,
        form=FormField("weapon", Words("Damage", "Skada", "Skade")),
    )
    bonus_damage: DiceCount = declare(
        1,
        "more dice for each edge",
        nordic="bonusskada bonusskade",
        engine=as_is,
        form=FormField("weapon", Words("Bonus damage", "Bonusskada", "Bonusskade")),
    )
    attribute: Attribute | None = declare(
        None,
        "the attribute that it is used with",
        default_text="`physique`; `agility` if thrown; `dexterity` if shot",
        form=FormField(
            "weapon", Words("Attribute", "Attribut", "Attributt"), choices=ATTRIBUTE_LABELS
        ),
    )
    skill: Skill | None = declare(
        None,
        "the skill that it is used with",
        default_text="`melee`; `shooting` if shot",
        form=FormField("weapon", Words("Skill", "Färdighet", "Ferdighet"), choices=SKILL_LABELS),
    )
    needs_edge: Points = declare(
        0,
        "an advanced attack fails with less edge than this",
        nordic="kräver_övertag krever_overtak",
        engine=as_is,
        form=FormField("weapon", Words("Needs edge", "Kräver övertag", "Krever overtak")),
    )
    reach: Annotated[Length, Field(ge=1, le=5)] | None = declare(
        None,
        "metres, up to 5, for `melee` and `unarmed`",
        default_text="1",
        form=FormField("weapon", Words("Reach", "Räckhåll", "Nærkamprekkevidde")),
    )
    range: Annotated[Length, Field(ge=1)] | None = declare(
        None,
        "the longest distance in metres, for `thrown` and `shot`",
        default_text="no limit",
        form=FormField("weapon", Words("Range", "Räckvidd", "Rekkevidde")),
    )
    properties: Annotated[list[Property], OneOrMany] = declare(
        [],
        "`small` (litet), `unwieldy` (Otympligt), `flexible` (Flexibelt), `fragile` "
        "(Bräckligt), `free_parry` (Fri parad), `ignores_armour` (ignorerar rustning)",
        form=FormField(
            "weapon",
            Words("Properties", "Vapnets egenskaper", "Våpenets egenskaper"),
            control="ticks",
            choices={
                "small": Words("Small", "Litet", "Lite"),
                "unwieldy": Words("Unwieldy", "Otympligt", "Uhåndterlig"),
                "flexible": Words("Flexible", "Flexibelt", "Fleksibelt"),
                "fragile": Words("Fragile", "Bräckligt", "Skjørt"),
                "free_parry": Words("Free parry", "Fri parad", "Fri parade"),
                "ignores_armour": Words(
                    "Ignores armour", "Ignorerar rustning", "Ignorerer rustning"
                ),
            },
        ),
    )

    @model_validator(mode="after")
    def check_lengths(self) -> Self:
        if self.range and not self.is_ranged():
            raise Fault("a melee weapon has no range; say kind: thrown or kind: shot", "range")
        if self.reach and self.is_ranged():
            raise Fault(
                Message("a {kind} weapon has no reach; did you mean 'range'?", kind=self.kind),
                "reach",
            )
        return self

    def is_ranged(self) -> bool:
        return self.kind in ("thrown", "shot")

    def built(self, name: str) -> sheet.Weapon:
        attribute = self.attribute or USUAL_ATTRIBUTE.get(self.kind, "physique")
        skill = self.skill or ("shooting" if self.kind == "shot" else "melee")
        built = sheet.Weapon(
            name, KINDS.index(self.kind), TRAITS.index(attribute), TRAITS.index(skill)
        )
        built.damage = 2 if self.kind == "unarmed" else 4
        copy_keys(self, built)
        built.reach = int(self.reach or self.range or built.reach)
        built.small = "small" in self.properties
        built.unwieldy = "unwieldy" in self.properties
        built.flexible = "flexible" in self.properties
        built.fragile = "fragile" in self.properties and built.parries
        built.free_parry = "free_parry" in self.properties
        built.ignores_armour = "ignores_armour" in self.properties
        return built

    def not_run(self) -> list[str]:
        """The properties that no rule gives a meaning on a weapon of this kind."""
        built = self.built(self.name)
        runs = dict.fromkeys(("unwieldy", "fragile", "free_parry"), built.parries)
        runs |= {"small": not built.ranged, "flexible": not built.ranged and not self.needs_edge}
        idle = [name for name in dict.fromkeys(self.properties) if not runs.get(name, True)]
        return [f"{self.name} ({name.replace('_', ' ')})" for name in idle]


class Fighter(FighterEntry):
    not_here: ClassVar[Mapping[str, str]] = {
        **FighterEntry.not_here,
        **other_games_keys(
            "Pentagram", Message("`toughness`, the wounds that it bears"), "life", *HEALTH
        ),
        **other_games_keys("Pentagram", "`protection`", "armour", "armor", "ac"),
        **other_games_keys("Pentagram", "`movement`", "speed", "move"),
        **other_games_keys("Pentagram", "`weapons`", "attacks", "attack"),
        **dict.fromkeys(
            ("attributes", "abilities", "skills"),
            Message("write each straight on the fighter, as in `physique: 4` and `melee: 5`"),
        ),
    }
    manual_table: ClassVar[str] = "pentagram-fighter"

    physique: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["physique"]),
    )
    agility: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["agility"]),
    )
    dexterity: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["dexterity"]),
    )
    presence: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["presence"]),
    )
    intelligence: Points = declare(
        3,
        "an attribute: the dice in a pool. People have 2 to 5; a file may give 0 to 50",
        form=FormField("attributes", ATTRIBUTE_LABELS["intelligence"]),
    )
    melee: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["melee"], in_summary=True),
    )
    shooting: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["shooting"]),
    )
    sorcery: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["sorcery"]),
    )
    acrobatics: Points = declare(
        3,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["acrobatics"]),
    )
    strength: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["strength"]),
    )
    endurance: Points = declare(
        1,
        "a skill: the highest face that succeeds. People have 1 to 8; a file may give 0 to 50",
        form=FormField("skills", SKILL_LABELS["endurance"]),
    )
    protection: Amount = declare(
        2,
        "how hard it is to wound; 2 is no armour",
        engine=as_is,
        form=FormField("numbers", Words("Protection", "Skydd", "Beskyttelse"), in_summary=True),
    )
    toughness: Amount | None = declare(
        None,
        "how much harm it can take before that counts as a serious wound, which [puts it "
        "out](#melee)",
        default_text="[worked out](#the-fighter)",
        nordic="tålighet tåleevne",
        engine=as_is,
        form=FormField("numbers", Words("Toughness", "Tålighet", "Tålighet"), in_summary=True),
    )
    movement: Annotated[Length, Field(le=100)] | None = declare(
        None,
        "metres, at most 100",
        default_text="[worked out](#the-fighter)",
        engine=int,
        form=FormField("numbers", Words("Movement", "Förflyttning", "Forflytning")),
    )
    luck: Points | None = declare(
        None,
        "points to spend on dice or against wounds",
        default_text="3 on a side with `players`, else 0",
        nordic="tur flaks hell",
        form=FormField("numbers", Words("Luck", "Tur", "Flaks")),
    )
    strength_bonus: Bonus = declare(
        0,
        "damage dice for each edge in melee",
        engine=as_is,
        form=FormField("numbers", Words("Strength bonus", "Styrkebonus", "Styrkebonus")),
    )
    initiative_bonus: Bonus = declare(
        0,
        "added to its initiative, from abilities and spells",
        nordic="initiativbonus",
        engine=as_is,
        form=FormField("numbers", Words("Initiative bonus", "Initiativbonus", "Initiativbonus")),
    )
    stress: Amount = declare(
        0,
        "the Stress that it brings to the fight",
        engine=as_is,
        form=FormField("start", Words("Stress", "Stress", "Stress")),
    )
    wounds: Amount = declare(
        0,
        "the wounds that it brings to the fight",
        nordic="skador sår skader",
        engine=as_is,
        form=FormField("start", Words("Wounds", "Skador", "Skader")),
    )
    fatigue: Amount = declare(
        0,
        "strain that only a long rest clears; add any that the game master makes up, such as cold",
        engine=as_is,
        form=FormField("start", Words("Fatigue", "Utmattning", "Utmattelse")),
    )
    shield: bool = declare(
        False,
        "can block throws and shots",
        engine=as_is,
        form=FormField("numbers", Words("Shield", "Sköld", "Skjold"), control="tick"),
    )
    aware: bool | None = declare(
        None,
        "if false, cannot defend against an attack that comes before its first turn; that "
        "attack makes it aware",
        default_text="the side's",
        form=FormField("start", Words("Aware", "Medveten", "Oppmerksom"), choices=YES_OR_NO),
    )
    ready: bool = declare(
        True,
        "if false, gets no initiative bonus for being ready to shoot",
        engine=as_is,
        form=FormField(
            "start", Words("Ready to shoot", "Redo att skjuta", "Klar til å skyte"), control="tick"
        ),
    )
    weapons: Annotated[list[Weapon], OneOrMany, Field(max_length=30)] = declare(
        [],
        "up to 30. Whoever lists nothing for melee, or only what can break, also has `bare "
        "hands`, an `unarmed` weapon with the defaults",
    )

    @classmethod
    def valid_keys(cls) -> list[str]:
        return [*super().valid_keys(), "use"]

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        return use_key.from_library_alone("pentagram", cls, given)

    def worked_out(self, key: str) -> int | None:
        return int(getattr(self.built(), key)) if key in ("toughness", "movement") else None

    def may_strike_from_afar(self) -> bool:
        return any(weapon.is_ranged() for weapon in self.weapons)

    def usables(self) -> dict[str, bool]:
        return dict.fromkeys(numbered([weapon.name for weapon in self.weapons], " "), False)

    def not_run(self) -> list[str]:
        return [name for weapon in self.weapons for name in weapon.not_run()]

    def simplifications(self) -> list[str]:
        spells = [weapon.name for weapon in self.weapons if weapon.skill == "sorcery"]
        return [f"{name} (a spell is run as a weapon)" for name in spells]

    def built(self) -> sheet.Sheet:
        weapons = list(self.weapons)
        if all(weapon.is_ranged() or weapon.built(weapon.name).fragile for weapon in weapons):
            weapons.append(Weapon(name=sheet.BARE_HANDS, kind="unarmed"))
        names = numbered([weapon.name for weapon in weapons], " ")
        built = sheet.Sheet(
            [getattr(self, trait) for trait in (*ATTRIBUTES, *SKILLS)],
            [weapon.built(name) for weapon, name in zip(weapons, names, strict=True)],
        )
        return copy_keys(self, built)


class Rulings(Model):
    manual_table: ClassVar[str] = "pentagram-rulings"

    exact_tie: Annotated[str, one_of("value", ("defender", "attacker"))] = declare(
        "defender",
        "who wins when successes and best die are both equal: the `defender` or the `attacker` "
        "(rule 4)",
        engine=equals("attacker"),
        engine_field="attacker_wins_ties",
        form=FormField(
            "rulings",
            Words("An exact tie goes to", "Helt lika vinns av", "Helt likt vinnes av"),
            choices={
                "defender": Words("The defender", "Försvararen", "Forsvareren"),
                "attacker": Words("The attacker", "Anfallaren", "Angriperen"),
            },
        ),
    )
    attacker_edge: Annotated[str, one_of("value", ("beyond_first", "margin"))] = declare(
        "beyond_first",
        "the attacker's edge. `beyond_first`: the first success is never an edge. `margin`: it "
        "is the difference in successes (rule 5)",
        engine=equals("margin"),
        engine_field="edge_is_margin",
        form=FormField(
            "rulings",
            Words("The attacker's edge", "Anfallarens övertag", "Angriperens overtak"),
            choices={
                "beyond_first": Words(
                    "Successes beyond the first",
                    "Framgångar utöver den första",
                    "Suksesser utover den første",
                ),
                "margin": Words(
                    "The difference in successes",
                    "Skillnaden i framgångar",
                    "Forskjellen i suksesser",
                ),
            },
        ),
    )
    min_pool: Annotated[Whole, Field(ge=0, le=1)] = declare(
        0,
        "the fewest dice in a pool. With `1`, every pool keeps one die (rule 2)",
        engine=as_is,
        form=FormField(
            "rulings",
            Words("Fewest dice in a pool", "Minsta antal tärningar", "Minste antall terninger"),
            choices={
                0: "0",
                1: "1",
            },
        ),
    )
    strength_bonus: Annotated[str, one_of("value", ("per_edge", "once"))] = declare(
        "per_edge",
        "when the strength bonus counts: `per_edge`, or `once` on every melee hit, with or "
        "without edge (rule 16)",
        engine=equals("once"),
        engine_field="strength_bonus_once",
        form=FormField(
            "rulings",
            Words("Strength bonus", "Styrkebonus", "Styrkebonus"),
            choices={
                "per_edge": Words("For each edge", "För varje övertag", "For hvert overtak"),
                "once": Words("Once", "En gång", "Én gang"),
            },
        ),
    )
    out_at: Annotated[str, one_of("value", ("over_toughness", "over_twice_toughness"))] = declare(
        "over_toughness",
        "the wounds that put a fighter out: `over_toughness` or `over_twice_toughness` (rule 18)",
        engine=equals("over_twice_toughness"),
        engine_field="out_at_twice_toughness",
        form=FormField(
            "rulings",
            Words("Out with wounds", "Utslagen vid skador", "Slått ut ved skader"),
            choices={
                "over_toughness": Words("Over toughness", "Över Tålighet", "Over Tålighet"),
                "over_twice_toughness": Words(
                    "Over twice toughness", "Över dubbel Tålighet", "Over dobbel Tålighet"
                ),
            },
        ),
    )
    recover_while_engaged: bool = declare(
        False,
        "with `true`, a fighter who is engaged may recover too (rule 28)",
        engine=as_is,
        form=FormField(
            "rulings",
            Words(
                "Recover while engaged",
                "Återhämtning som involverad",
                "Hente seg inn som involvert",
            ),
            choices=YES_OR_NO,
        ),
    )

    def built(self) -> sheet.Rulings:
        return copy_keys(self, sheet.Rulings())


class BadGround(Model):
    shorthand: ClassVar[str | None] = "difficulty"
    manual_table: ClassVar[str] = "pentagram-bad-ground"

    difficulty: Annotated[Whole, Field(ge=1, le=5)] = declare(
        2,
        "1 to 5 successes",
        nordic="svårighet vanskelighet",
        form=FormField("bad_ground", Words("Successes", "Framgångar", "Suksesser")),
    )
    attribute: Attribute = declare(
        "agility",
        "the attribute that is rolled",
        default_text="`agility`, `acrobatics`",
        form=FormField(
            "bad_ground", Words("Attribute", "Attribut", "Attributt"), choices=ATTRIBUTE_LABELS
        ),
    )
    skill: Skill = declare(
        "acrobatics",
        "the skill that is rolled",
        default_text="`agility`, `acrobatics`",
        form=FormField(
            "bad_ground", Words("Skill", "Färdighet", "Ferdighet"), choices=SKILL_LABELS
        ),
    )
    failure: Annotated[str, one_of("failure", ("shorter_move", "fall"))] = declare(
        "shorter_move",
        "what a failed check gives: a `shorter_move` or a `fall`",
        form=FormField(
            "bad_ground",
            Words("Failure gives", "Misslyckande ger", "Mislykket kast gir"),
            choices={
                "shorter_move": Words(
                    "A shorter move", "Kortare förflyttning", "Kortere forflytning"
                ),
                "fall": Words("A fall", "Ett fall", "Et fall"),
            },
        ),
    )


class Side(SideEntry[Fighter]):
    also_spelt: ClassVar[Mapping[str, str]] = {"surprise": "surprises"}
    not_here: ClassVar[Mapping[str, str]] = {
        "surprised": Message("give the other side surprises: wary or surprises: unprepared")
    }
    manual_table: ClassVar[str] = "pentagram-side"

    players: bool = declare(False, "its fighters win ties in initiative, and have luck")
    surprises: Annotated[str, one_of("kind of foe", ("wary", "unprepared"))] | None = declare(
        None,
        "the kind of foe that this side surprises: `wary` (+2) or `unprepared` (+5). By rule 8 "
        "it counts within 16 m, unless a foe beyond 3 m is ready to shoot",
        default_text="none",
        nordic="överraskar overrasker",
        form=FormField(
            "side",
            Words("Surprises", "Överraskar", "Overrasker"),
            choices={
                "wary": Words("A wary foe, +2", "En vaksam fiende, +2", "En årvåken fiende, +2"),
                "unprepared": Words(
                    "An unprepared foe, +5", "En oförberedd fiende, +5", "En uforberedt fiende, +5"
                ),
            },
            unset=Words("Nobody", "Ingen", "Ingen"),
        ),
    )
    aware: bool = declare(
        True,
        "whether its fighters are `aware`, unless they say otherwise",
        form=FormField(
            "side",
            Words("The side is aware", "Sidan är medveten", "Siden er oppmerksom"),
            choices=YES_OR_NO,
        ),
    )


class File(EncounterEntry[Side, Fighter]):
    manual_table: ClassVar[str] = "pentagram-file"

    rulings: Rulings = declare(Rulings(), "the table's own [rulings](#rulings)", table=NO_TABLE)
    ready_bonus: Annotated[Whole, BeforeValidator(as_ready_bonus)] | None = declare(
        None,
        "2 to 5 sets the shooters' bonus at any distance. 0 removes it, and lets surprise count"
        " at any distance",
        default_text="by distance",
        form=FormField(
            "ground",
            Words("The shooters' bonus", "Skyttarnas initiativbonus", "Skytternes initiativbonus"),
            control="text",
            placeholder=Words("By distance", "Efter avstånd", "Etter avstand"),
        ),
    )
    bad_ground: BadGround | None = declare(
        None,
        "every move takes a check. Give its difficulty, or the keys below. It needs a "
        "`distance` or a [map](../guides/maps.md#pentagram)",
        default_text="none",
        nordic="dåligt_underlag dårlig_underlag",
    )

    @model_validator(mode="after")
    def check_scene(self) -> Self:
        if self.bad_ground and self.is_brawl():
            raise Fault("nobody moves in a brawl; give the file a distance", "bad_ground")
        rulings = self.rulings.built()
        for number, side in enumerate(self.sides):
            for place, entry in enumerate(side.fighters):
                bears = rulings.max_wounds(entry.built())
                if entry.wounds > bears:
                    cause = Message(
                        "{name} is out of the fight with more than {bears}",
                        name=entry.name,
                        bears=bears,
                    )
                    raise Fault(cause, "sides", number, "fighters", place, "wounds")
        return self

    def not_run(self) -> list[str]:
        """The map's features, and surprise from so far off that rule 8 gives nothing for it."""
        surprising = [number for number, side in enumerate(self.sides) if side.surprises]
        if not surprising or self.ready_bonus is not None:
            return super().not_run()
        game = self.new_fight(self.seats())
        too_far = any(initiative.gap_to_foes(game, side) > initiative.FAR for side in surprising)
        return super().not_run() + [f"surprise (from more than {initiative.FAR} m)"] * too_far

    def scene(self) -> sheet.Scene:
        scene = sheet.Scene()
        if self.ready_bonus is not None:
            scene.ready_bonus = self.ready_bonus
        if ground := self.bad_ground:
            scene.bad_ground = ground.difficulty
            scene.ground_attribute = TRAITS.index(ground.attribute)
            scene.ground_skill = TRAITS.index(ground.skill)
            scene.ground_trips = ground.failure == "fall"
        return scene

    def new_fight(self, seats: list[Seat[Side, Fighter]]) -> Game:
        figures = []
        for seat in seats:
            built = seat.entry.built()
            built.surprise = SURPRISE[seat.side.surprises]
            built.aware = seat.side.aware if seat.entry.aware is None else seat.entry.aware
            usual_luck = PLAYERS_LUCK if seat.side.players else 0
            built.luck = usual_luck if seat.entry.luck is None else seat.entry.luck
            figures.append(Combatant(seat.setup, built))
        return Game(self.setting(), self.rulings.built(), self.scene(), figures)


def about_fighter(fighter: Fighter, typed: WrittenFighter) -> Warnings:
    for number, weapon in enumerate(fighter.weapons):
        if "kind" not in weapon.model_fields_set:
            is_aimed = weapon.attribute == "dexterity" or weapon.skill == "shooting"
            yield from weapon_names.without_kind(number, weapon.name, is_aimed)


GAME = GameDefinition(
    encounter=File, side=Side, fighter=Fighter, screen=Screen, lens=Lens, warnings=about_fighter
)
