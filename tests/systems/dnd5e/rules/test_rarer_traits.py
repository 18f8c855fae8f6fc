"""Traits as the reader finds them in the bestiary, lent to a plain fighter or on their owners."""

import pytest

import holmgang
from fifth import (
    ADVANTAGE,
    DISADVANTAGE,
    END,
    HIT,
    MISS,
    STRAIGHT,
    SWORD,
    ann,
    bo,
    caster,
    hex_of,
    opening,
    orc,
    players,
    rat,
    start,
    sword,
)
from holmgang.files.dnd5e.bestiary.monsters import entry_for

GRIP = {"conditions": "grappled", "escape_dc": 12}


def having(monster, *names, **keys):
    """The orc, with these of the monster's traits."""
    traits = [{"name": t} if isinstance(t, str) else t for t in entry_for(monster)["traits"]]
    kept = [trait for trait in traits if trait["name"] in names]
    assert len(kept) == len(names)
    return orc(traits=kept, **keys)


def hexed(target, **effect):
    return start(ann(actions=hex_of(**effect)), [target, rat()]).do("do Hex", "Orc")


def spell_on(target, **spell):
    me = caster({"name": "Zap", "range": 60, "at_will": True, **spell})
    return start(me, [target, rat()]).do("cast Zap", "Orc")


@pytest.mark.parametrize(
    ("monster", "trait", "terrain", "row", "farthest"),
    [
        ("giant spider", "Spider Climb", [], "..__......", 6),
        ("specter", "Incorporeal Movement", [], "..#.......", 5),
        ("giant frog", "Standing Leap", [], ".~~~......", 6),
        ("lion", "Running Leap", [], ".~~~......", 6),
        ("lion", "Running Leap", [], "..__......", 1),
        ("kraken", "Freedom of Movement", [], ".~~~......", 6),
        ("young white dragon", "Ice Walk", ["snowy"], ".~~~......", 6),
        ("young white dragon", "Ice Walk", ["rocky"], ".~~~......", 3),
    ],
)
def test_ways_of_moving(monster, trait, terrain, row, farthest):
    me = having(monster, trait, at=[0, 0])
    table = start(me, ann(at=[9, 0]), map={"grid": [row]}, terrain=terrain)
    assert max(int(label[3]) for label in table.do("move").offered) == farthest


@pytest.mark.parametrize(
    ("monster", "trait", "shares"),
    [
        ("ochre jelly", "Amorphous", False),
        ("air elemental", "Air Form", True),
        ("water elemental", "Water Form", True),
        ("fire elemental", "Fire Form", True),
        ("swarm of rats", "Swarm", True),
        ("vampire-mist", "Mist Form", True),
    ],
)
def test_fluid_bodies_pass_a_crack_and_may_share_a_space(monster, trait, shares):
    grid = ["...#.......", "...........", "...#......."]
    me = having(monster, trait, size="huge", speed=60, at=[0, 0])
    squares = start(me, ann(at=[9, 0]), map={"grid": grid}).do("move").offered
    assert ("to 4,0" in squares, "to 8,0" in squares) == (True, shares)


@pytest.mark.parametrize(
    ("monster", "trait", "terrain"),
    [
        ("grick", "Stone Camouflage", "rocky"),
        ("winter wolf", "Snow Camouflage", "snowy"),
        ("octopus", "Underwater Camouflage", "underwater"),
    ],
)
def test_camouflage(monster, trait, terrain):
    me = having(monster, trait, cover="half")
    rolls = [start(me, ann(), terrain=where).do("hide").d20 for where in (terrain, [])]
    assert rolls == [ADVANTAGE, STRAIGHT]


@pytest.mark.parametrize(
    ("monster", "trait", "surprised"),
    [("gargoyle", "False Appearance", ["Ann", "Bo"]), ("gelatinous cube", "Transparent", ["Ann"])],
)
def test_lying_in_wait(monster, trait, surprised):
    party = [ann(senses={"passive_perception": 14}), bo(senses={"passive_perception": 15})]
    assert start(having(monster, trait, sneaking=True), party).noted("surprised") == surprised


@pytest.mark.parametrize(("wears", "surprised"), [("metal", []), ("leather", ["Orc"])])
def test_iron_scent(wears, surprised):
    lurker = ann(traits="False Appearance", sneaking=True, wears=wears)
    assert start(lurker, having("rust monster", "Iron Scent")).noted("surprised") == surprised


@pytest.mark.parametrize(
    ("monster", "trait", "helps", "does_not"),
    [
        ("drow", "Fey Ancestry", {"conditions": "charmed"}, {"conditions": "frightened"}),
        ("duergar", "Duergar Resilience", {"damage": "3 poison"}, {"damage": "3 fire"}),
        ("duergar", "Duergar Resilience", {"conditions": "paralyzed"}, {"conditions": "stunned"}),
        ("deep gnome", "Gnome Cunning", {"magical": True}, {"magical": True, "save": "dex"}),
        ("deep gnome", "Gnome Cunning", {"magical": True, "save": "cha"}, {}),
        ("lich", "Turn Resistance", {"tags": "turning"}, {}),
        ("ghast", "Turn Defiance", {"tags": "turning"}, {}),
        ("hydra", "Multiple Heads", {"conditions": "stunned"}, {"conditions": "poisoned"}),
        ("rakshasa", "Limited Magic Immunity", {"magical": True}, {}),
        ("vampire-mist", "Mist Form", {"save": "con"}, {}),
    ],
)
def test_advantage_on_saves(monster, trait, helps, does_not):
    effect = {"save": "wis", "dc": 12, "damage": 1}
    rolls = [hexed(having(monster, trait), **effect | keys).d20 for keys in (helps, does_not)]
    assert rolls == [ADVANTAGE, STRAIGHT]


@pytest.mark.parametrize(("monster", "d20"), [("ghoul", ADVANTAGE), ("zombie", STRAIGHT)])
@pytest.mark.parametrize(
    "ghast", [{"use": "ghast"}, {"use": "ghast", "traits": "Turning Defiance"}]
)
def test_turn_defiance_is_shared_with_ghouls(ghast, monster, d20):
    me = ann(actions=hex_of(save="wis", dc=12, tags="turning", conditions="frightened"))
    table = start(me, [ghast, {"use": monster, "name": "Orc"}])
    assert table.do(20, "do Hex", "Orc").d20 == d20


@pytest.mark.parametrize(
    ("monster", "trait", "tag"),
    [
        ("drow", "Fey Ancestry", "sleep"),
        ("stone golem", "Immutable Form", "shapechange"),
        ("ettercap", "Web Walker", "web"),
    ],
)
def test_immunity_to_a_kind_of_effect(monster, trait, tag):
    me = ann(actions=hex_of(tags=tag, conditions="restrained"))
    offered = start(me, [having(monster, trait), rat(), bo()]).do("do Hex").offered
    assert ("Orc" in offered, "Rat" in offered) == (False, True)


def test_freedom_of_movement_slips_every_hold():
    table = hexed(having("kraken", "Freedom of Movement"), conditions=["restrained", "prone"])
    assert table.conditions("Orc") == {"prone"}


@pytest.mark.parametrize(("x", "conditions"), [(7, set()), (8, {"frightened"})])
def test_steadfast_within_30_feet_of_an_ally(x, conditions):
    devils = [having("bearded devil", "Steadfast", at=[1, 0]), rat(at=[x, 0])]
    table = start(ann(at=[0, 0], actions=hex_of(conditions="frightened")), devils)
    assert table.do("do Hex", "Orc").conditions("Orc") == conditions


@pytest.mark.parametrize(("level", "hp"), [(6, 50), (7, 45)])
def test_limited_magic_immunity(level, hp):
    target = having("rakshasa", "Limited Magic Immunity")
    assert spell_on(target, level=level, damage=5).hp("Orc") == [hp]


def test_the_archmage_resists_spells_and_not_other_magic():
    target = having("archmage", "Spell Resistance")
    assert spell_on(target, damage="8 fire").hp("Orc") == [46]
    assert hexed(target, damage="8 fire", magical=True).hp("Orc") == [42]


@pytest.mark.parametrize(
    ("tags", "damage", "magical", "hp"),
    [
        ("good", "5 piercing", True, 40),
        ([], "5 piercing", True, 45),
        ("good", "5 slashing", True, 45),
        ("good", "5 piercing", False, 45),
    ],
)
def test_the_rakshasas_vulnerability(tags, damage, magical, hp):
    me = ann(tags=tags, attacks=sword(damage=damage, magical=magical))
    table = start(me, having("rakshasa", "Vulnerable to the Good"))
    assert table.attack("Orc", HIT).hp("Orc") == [hp]


def test_the_ankheg_has_armour_class_11_while_prone():
    table = start(ann(actions=hex_of(conditions="prone")), {"use": "ankheg"})
    assert (table["Ankheg"].ac, table.do("do Hex", "Ankheg")["Ankheg"].ac) == (14, 11)


def test_reflective_carapace():
    target = having("tarrasque", "Reflective Carapace")
    assert spell_on(target, attack="ranged", damage=5).dice == "1d6"


def test_antimagic_susceptibility():
    target = having("flying sword", "Antimagic Susceptibility")
    assert "unconscious" in spell_on(target, level=3, dispels=True).do(12).conditions("Orc")


@pytest.mark.parametrize(("traits", "d20"), [(["Devil's Sight"], ADVANTAGE), ([], STRAIGHT)])
def test_devils_sight(traits, d20):
    gloom = hex_of(area="20 ft radius", zone={"obscures": "darkness"}, time="free")
    me = having("imp", *traits, actions=gloom, at=[0, 0], senses={"darkvision": 60})
    table = start(me, ann(at=[1, 0])).do("do Hex", "at Orc")
    assert table.attack("Ann").d20 == d20


@pytest.mark.parametrize(
    ("monster", "trait", "feet"),
    [
        ("fire elemental", "Illumination", 30),
        ("magmin", "Ignited Illumination", 10),
        ("will-o-wisp", "Variable Illumination", 5),
    ],
)
def test_light_is_shed_for_twice_the_bright_radius(monster, trait, feet):
    bow = [{**SWORD, "range": "200/200"}]
    rolls = []
    for x in (2 * feet // 5, 2 * feet // 5 + 1):
        foes = [having(monster, trait, at=[0, 0]), rat(at=[x, 0], senses={"darkvision": 200})]
        table = start(ann(at=[19, 0], attacks=bow), foes, map={"light": "dark", "grid": ["." * 20]})
        rolls.append(table.attack("Rat").d20)
    assert rolls == [STRAIGHT, DISADVANTAGE]


def test_shadow_stealth():
    dim = {"light": "dim", "grid": ["..."]}
    table = start({"use": "shadow", "at": [0, 0], "cover": "half"}, ann(at=[2, 0]), map=dim)
    assert table.do("hide as bonus action").dice == "d20+6"


@pytest.mark.parametrize(("sunlight", "d20"), [(True, DISADVANTAGE), (False, STRAIGHT)])
def test_sunlight_weakness(sunlight, d20):
    foe = ann(actions=hex_of(save="con", dc=5, damage=1))
    table = start(having("shadow", "Sunlight Weakness"), foe, sunlight=sunlight).attack("Ann")
    assert table.d20 == d20
    assert table.do(*[1] * (1 + sunlight), END, "do Hex", "Orc").d20 == d20


@pytest.mark.parametrize(
    ("sunlight", "hp", "d20"), [(True, 5, DISADVANTAGE), (False, 45, STRAIGHT)]
)
def test_a_vampire_burns_in_the_sun_and_heals_in_the_shade(sunlight, hp, d20):
    me = having("vampire", "Regeneration", "Vampire Weaknesses", current_hp=25)
    table = start(me, ann(), sunlight=sunlight)
    assert (table.hp("Orc"), table.attack("Ann").d20) == ([hp], d20)


@pytest.mark.parametrize(("sunlight", "fate"), [(True, "dead"), (False, "fled")])
def test_misty_escape(sunlight, fate):
    table = start(ann(), having("vampire", "Misty Escape", hp=4), sunlight=sunlight)
    assert table.attack("Orc", HIT, 1).fate("Orc") == fate


@pytest.mark.parametrize(("terrain", "hp"), [("underwater", 45), ([], 50)])
def test_water_susceptibility(terrain, hp):
    me = having("fire elemental", "Water Susceptibility")
    assert start(me, ann(), terrain=terrain).hp("Orc") == [hp]


def test_an_inscrutable_sphinx_refuses_to_be_marked():
    marked = []
    for target in (having("gynosphinx", "Inscrutable"), orc()):
        table = start(caster("Hunter's Mark"), [target, rat()]).do("cast Hunter's Mark")
        marked.append("Orc" in table.offered and "Hunter's Mark" in table.do("Orc").has("Orc"))
    assert marked == [False, True]


def test_ambusher():
    table = start(having("doppelganger", "Ambusher"), ann(surprised=True))
    assert table.attack("Ann").d20 == ADVANTAGE


def test_damage_transfer():
    me = having("rug of smothering", "Damage Transfer", attacks=sword(GRIP))
    table = start(me, [bo(), ann()]).attack("Ann", HIT, 1).do(END).attack("Orc", HIT, 5)
    assert table.hp("Orc", "Ann") == [46, 42]


@pytest.mark.parametrize(
    ("monster", "trait", "acid"),
    [
        ("rust monster", "Rust Metal", []),
        ("gray ooze", "Corrode Metal", []),
        ("black pudding", "Corrosive Form", [8]),
    ],
)
def test_corroding_weapons(monster, trait, acid):
    table = start(ann(weapons=["mace"], multiattack=2), having(monster, trait))
    for _ in "12":
        table.attack("Orc", 19, 6, *acid, using="Mace")
    assert table.hp("Orc", "Ann") == [50 - 6 - 5, 50 - 2 * sum(acid)]


def test_fire_form_burns_whoever_strikes_it_or_is_in_its_way():
    table = start(ann(at=[0, 0]), having("fire elemental", "Fire Form", at=[1, 0]))
    assert table.attack("Orc", HIT, 1).dice == "1d10"
    assert table.do(10, END, 7).hp("Ann") == [33]
    assert table.do(END, 3).hp("Ann", "Orc") == [30, 46]


@pytest.mark.parametrize(("type", "d20"), [("fire", DISADVANTAGE), ("cold", STRAIGHT)])
def test_aversion_of_fire_lasts_for_its_next_turn(type, d20):
    table = hexed(having("flesh golem", "Aversion of Fire"), damage=f"1 {type}").do(END)
    assert table.attack("Ann").d20 == d20
    assert table.do(*[MISS] * (1 + (d20 != STRAIGHT))).until("Orc").attack("Ann").d20 == STRAIGHT


def test_freeze():
    me = ann(at=[9, 0], actions=hex_of(damage="1 cold"))
    table = start(me, having("water elemental", "Freeze", at=[0, 0])).do("do Hex", "Orc", END)
    assert (table.reach(), table.until("Orc").reach()) == (10, 30)


@pytest.mark.parametrize(("hp", "asked"), [(40, True), (41, False)])
def test_berserk(hp, asked):
    table = start(having("flesh golem", "Berserk", current_hp=hp), ann())
    assert table.waiting_for.endswith("d6") == asked


@pytest.mark.parametrize(("type", "bites", "hp"), [("cold", 6, 167), ("fire", 4, 147)])
def test_the_hydra_grows_two_heads_for_one_unless_it_is_burnt(type, bites, hp):
    table = start(ann(actions=hex_of(damage=f"25 {type}")), {"use": "hydra"})
    table.do("do Hex", "Hydra", END, END, END)
    made = 0
    while table.do(*["attack Bite"] * ("attack Bite" in table.offered)).waiting_for != "Hydra: act":
        table.do(*["Ann"] * ("Ann" in table.offered), 1)
        made += 1
    assert (made, table.hp("Hydra")) == (bites, [hp])


def test_reactive_heads():
    runners = [ann(at=[0, 0]), bo(at=[0, 1])]
    table = start(runners, having("hydra", "Multiple Heads", "Reactive Heads", at=[1, 0]))
    for y in (0, 1):
        table.walk(-3, y)
        assert table.waiting_for.startswith("Orc")
        table.do(table.offered[0], MISS, END)


def test_split():
    table = start(ann(attacks=sword(damage="1 slashing")), {"use": "ochre jelly"})
    table.attack("Ochre Jelly", HIT)
    assert [c.hp for c in table.fight.roster[1:] if c.is_standing()] == [22, 22]


@pytest.mark.parametrize(("die", "fate", "hp"), [(9, "dead", 26), (10, "dying", 20)])
def test_consume_life(die, fate, hp):
    me = having("will-o-wisp", "Consume Life", current_hp=20)
    table = start(me, players(ann(current_hp=4), bo())).attack("Ann", HIT, 1)
    table.do("do Consume Life", "Ann", die, *[1, 2, 3] * (fate == "dead"))
    assert (table.fate("Ann"), table.hp("Orc")) == (fate, [hp])


def test_ethereal_jaunt_there_and_back():
    table = start([having("phase spider", "Ethereal Jaunt"), rat()], ann())
    assert "Orc" not in table.do("do Ethereal Jaunt").until("Ann").do("attack Sword").offered
    table.do("Rat", MISS).until("Orc").do("do Ethereal Jaunt")
    assert table.attack("Ann", HIT, 1).hp("Ann") == [46]


@pytest.mark.parametrize(("level", "dice"), [(1, "3d6"), (3, "5d6")])
def test_divine_eminence(level, dice):
    table = start({"use": "priest"}, ann()).do(f"do Divine Eminence ({level})")
    assert table.attack("Ann", 19, 1, using="Mace").dice == dice


def test_a_manticore_has_24_spikes():
    table = start({"use": "manticore", "at": [0, 0]}, ann(at=[9, 0]))
    for _ in range(8):
        for _ in "123":
            table.attack("Ann", 1, using="Tail Spike")
        table.until("Manticore")
    assert "attack Tail Spike" not in table.offered


def test_a_mimic_sticks_to_whom_it_hits_while_it_is_an_object():
    table = start({"use": "mimic"}, ann()).attack("Ann", 19, 1, using="Pseudopod")
    assert table.do(END, "escape by athletics").d20 == DISADVANTAGE
    assert table.do(12, 12, END).attack("Ann", using="Bite").d20 == ADVANTAGE
    table = start({"use": "mimic"}, ann()).do("do Shapechanger: mimic").until("Mimic")
    assert table.attack("Ann", 19, 1, using="Pseudopod").conditions("Ann") == set()


@pytest.mark.parametrize(
    ("trait", "cause"),
    [
        ({"name": "Limited Magic Immunity", "amount": 10}, "amount: is a spell's level"),
        ({"name": "Steadfast", "amount": 2}, "amount: is a radius"),
        ({"name": "Freeze", "dc": 2}, "Freeze takes no numbers"),
        ({"name": "Soft Belly"}, "is missing"),
    ],
)
def test_bad_numbers(trait, cause):
    with pytest.raises(holmgang.InputError, match=cause):
        opening(orc(traits=[trait]), ann())
