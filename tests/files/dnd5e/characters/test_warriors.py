"""The features of the barbarian, fighter, monk and rogue."""

import pytest

from fifth import ADVANTAGE, BOW, DISADVANTAGE, END, STRAIGHT, bo, hex_of
from heroes import clubbed, creature_of, duel, foe, hero, left

AXE = {"using": "Greataxe"}
BLADE = {"using": "Longsword"}
FIST = {"using": "Unarmed strike"}


def barbarian(level, *foes, **keys):
    """Reckless Attack is taken out, since it asks a question on every turn."""
    without = ["Reckless Attack"] * (level > 1)
    return duel(hero("barbarian", level, without=without, **keys), *foes)


def hexer(**effect):
    return foe(actions=hex_of(**effect))


def hexed(table, *dice):
    return table.until("Orc").do("do Hex", "Ann", *dice)


def test_rage_adds_damage_halves_wounds_and_helps_strength_saves():
    table = barbarian(1, hexer(save="str", dc=10, damage=1), hp=50).do("do Rage")
    assert table.attack("Orc", 15, 6, **AXE).hp("Orc") == [200 - 6 - 3 - 2]
    assert clubbed(table, 21).hp("Ann") == [40]
    assert left(table, "Rage") == 1
    assert hexed(table.until("Ann").attack("Orc", 1, **AXE)).d20 == ADVANTAGE


def test_rage_adds_nothing_to_a_throw():
    table = barbarian(1, weapons="javelin", abilities={"str": 16}).do("do Rage")
    table.do("throw Javelin", "Orc")
    assert table.do(*[15] * (1 if table.d20 == STRAIGHT else 2), 4).hp("Orc") == [193]


@pytest.mark.parametrize(("level", "goes_on"), [(14, False), (15, True)])
def test_an_idle_rage_ends_unless_it_is_persistent(level, goes_on):
    table = barbarian(level).do("do Rage").until("Ann").until("Ann")
    assert ("Rage" in table.has("Ann")) == goes_on


def test_reckless_attack():
    table = duel(hero("barbarian", 2)).do("yes")
    assert table.attack("Orc", **AXE).d20 == ADVANTAGE
    assert table.do(1, 1).until("Orc").attack("Ann").d20 == ADVANTAGE


@pytest.mark.parametrize(("save", "d20"), [("dex", ADVANTAGE), ("con", STRAIGHT)])
def test_danger_sense(save, d20):
    assert hexed(barbarian(2, hexer(save=save, dc=10, damage=1))).d20 == d20


def test_frenzy_gives_an_attack_and_costs_one_level_of_exhaustion():
    table = barbarian(3)
    assert "do Frenzy" not in table.offered
    table.do("do Rage").attack("Orc", 1, **AXE)
    for _ in range(2):
        table.until("Ann").do("do Frenzy")
        table.do(*[label for label in table.offered if "Greataxe" in label][:1], "Orc", 15, 1)
    assert (table.hp("Orc"), table["Ann"].exhaustion) == ([200 - 2 * 6], 0)
    assert table.rest(False)["Ann"].exhaustion == 1


@pytest.mark.parametrize(("level", "afraid"), [(5, True), (6, False)])
def test_mindless_rage(level, afraid):
    table = barbarian(level, hexer(conditions="frightened")).do("do Rage").attack("Orc", 1, **AXE)
    assert ("frightened" in hexed(table).conditions("Ann")) == afraid


@pytest.mark.parametrize(("level", "surprised"), [(6, True), (7, False)])
def test_feral_instinct(level, surprised):
    table = barbarian(level, surprised=True)
    assert (table.turn == "Ann" and "do Rage" in table.offered) != surprised


@pytest.mark.parametrize(("level", "dice"), [(8, 2), (9, 3), (13, 4), (17, 5)])
def test_brutal_critical(level, dice):
    table = barbarian(level).attack("Orc", 20, *[10] * dice, **AXE)
    assert table.hp("Orc") == [200 - 10 * dice - 3]


@pytest.mark.parametrize(("d20", "afraid"), [(16, True), (17, False)])
def test_intimidating_presence(d20, afraid):
    table = barbarian(10).do("do Intimidating Presence", "Orc", d20)
    assert ("frightened" in table.until("Ann").conditions("Orc")) == afraid
    assert table.do(END).conditions("Orc") == set()


def test_relentless_rage_is_harder_each_time():
    table = barbarian(11, current_hp=1).do("do Rage").attack("Orc", 1, **AXE)
    assert clubbed(table, 10).do(5).hp("Ann") == [1]
    assert clubbed(table, 10).do(9).hp("Ann") == [0]


def test_retaliation():
    table = clubbed(barbarian(14), 10).do("do Retaliation")
    table.do(*[label for label in table.offered if "Greataxe" in label][:1], 15, 7)
    assert table.hp("Orc") == [190]


@pytest.mark.parametrize(
    ("character_class", "level", "keys", "feet"),
    [
        ("barbarian", 4, {}, 30),
        ("barbarian", 5, {}, 40),
        ("barbarian", 5, {"armour": "plate"}, 30),
        ("monk", 2, {}, 40),
        ("monk", 18, {}, 60),
        ("monk", 18, {"shield": True}, 30),
    ],
)
def test_fast_and_unarmored_movement(character_class, level, keys, feet):
    assert 5 * creature_of(hero(character_class, level, **keys)).sheet.speed == feet


@pytest.mark.parametrize(
    ("character_class", "level", "attacks"),
    [
        *[("fighter", level, n) for level, n in ((4, 1), (5, 2), (11, 3), (20, 4))],
        *[
            (character_class, 5, 2)
            for character_class in ("barbarian", "monk", "paladin", "ranger")
        ],
        *[(character_class, 20, 1) for character_class in ("cleric", "rogue")],
    ],
)
def test_extra_attack(character_class, level, attacks):
    without = {"barbarian": "Reckless Attack", "rogue": "Stroke of Luck"}.get(character_class, [])
    table = duel(hero(character_class, level, weapons="mace", without=without))
    for _ in range(attacks):
        table.attack("Orc", 1, using="Mace")
    assert "attack Mace" not in table.offered


@pytest.mark.parametrize(
    ("style", "weapon", "to_hit", "damage"),
    [
        ("Archery", "Longbow", "+6", "1d8+2"),
        ("Archery", "Longsword", "+5", "1d8+3"),
        ("Dueling", "Longsword", "+5", "1d8+5"),
        ("Dueling", "Greatsword", "+5", "2d6+3"),
        ("Great Weapon Fighting", "Longsword", "+5", "1d8+3"),
    ],
)
def test_styles_that_add_to_an_attack(style, weapon, to_hit, damage):
    table = duel(hero("fighter", 1, fighting_style=style, weapons=weapon))
    assert table.attack("Orc", using=weapon).dice.endswith(to_hit)
    assert table.do(*[15] * (1 if table.d20 == STRAIGHT else 2)).dice == damage


def test_great_weapon_fighting_rolls_low_dice_again_once():
    table = duel(hero("fighter", 1, fighting_style="great weapon"))
    assert table.attack("Orc", 15, 2, 1, 3, using="Greatsword").hp("Orc") == [200 - 1 - 3 - 3]


@pytest.mark.parametrize(("style", "dice"), [("two-weapon", "1d6+3"), ("defence", "1d6")])
def test_two_weapon_fighting(style, dice):
    table = duel(hero("fighter", 1, fighting_style=style, weapons={"name": "scimitar", "count": 2}))
    table.attack("Orc", 1, using="Scimitar")
    assert table.do(next(o for o in table.offered if "Scimitar" in o), "Orc", 15).dice == dice


@pytest.mark.parametrize(("armour", "ac"), [("chain mail", 16 + 2 + 1), ("none", 12 + 2)])
def test_defense(armour, ac):
    assert creature_of(hero("fighter", 1, fighting_style="Defense", armour=armour)).sheet.ac == ac


def test_protection():
    table = duel(hero("fighter", 1, fighting_style="Protection"), friends=[bo()])
    assert table.until("Orc").attack("Bo", "yes").d20 == DISADVANTAGE


def test_second_wind():
    table = duel(hero("fighter", 3, current_hp=1)).do("do Second Wind", 6)
    assert (table.hp("Ann"), "attack Longsword" in table.offered) == ([10], True)
    assert "do Second Wind" not in table.until("Ann").offered


def test_action_surge_once_a_turn_and_back_after_a_short_rest():
    table = duel(hero("fighter", 17))
    for surge in (["do Action Surge"], []):
        for _ in range(3):
            table.attack("Orc", 1, **BLADE)
        assert "attack Longsword" not in table.offered
        table.do(*surge)
    assert ("do Action Surge" in table.offered, left(table, "Action Surge")) == (False, 1)
    assert left(table.rest(False), "Action Surge") == 2


@pytest.mark.parametrize(
    ("level", "d20", "dice"), [(2, 19, 1), (3, 19, 2), (14, 18, 1), (15, 18, 2)]
)
def test_improved_and_superior_critical(level, d20, dice):
    assert duel(hero("fighter", level)).attack("Orc", d20, **BLADE).dice == f"{dice}d8+5"


@pytest.mark.parametrize(
    ("character_class", "level", "initiative"),
    [("fighter", 6, 2), ("fighter", 7, 2 + 2), ("bard", 1, 2), ("bard", 5, 2 + 1)],
)
def test_remarkable_athlete_and_jack_of_all_trades(character_class, level, initiative):
    assert creature_of(hero(character_class, level)).sheet.initiative == initiative


@pytest.mark.parametrize(
    ("character_class", "level", "feature"),
    [("fighter", 9, "Indomitable"), ("monk", 14, "Diamond Soul")],
)
def test_a_failed_save_is_rolled_again(character_class, level, feature):
    me = hero(character_class, level, without=["Tranquility"] * (character_class == "monk"))
    table = hexed(duel(me, hexer(save="int", dc=15, conditions="blinded")), 1, f"do {feature}", 15)
    assert table.conditions("Ann") == set()


@pytest.mark.parametrize(("hp", "after"), [(50, 56), (51, 51)])
def test_survivor(hp, after):
    assert duel(hero("fighter", 18, hp=100, current_hp=hp)).hp("Ann") == [after]


def monk(level, *foes, **keys):
    without = ["Tranquility"] * (level >= 11) + ["Stunning Strike"] * (level >= 5)
    keys = {"without": without, "abilities": {"str": 8, "dex": 16}} | keys
    return duel(hero("monk", level, **keys), *foes)


def test_martial_arts():
    table = monk(1)
    assert (table["Ann"].ac, "do Martial Arts" in table.offered) == (10 + 3 + 4, False)
    table.attack("Orc", 10, 5, using="Quarterstaff").do("do Martial Arts", "Orc", 10)
    assert table.dice == "1d4+3"
    assert table.do(4).hp("Orc") == [200 - 8 - 7]


def test_flurry_of_blows():
    table = monk(2).attack("Orc", 1, **FIST).do("do Flurry of Blows", "Orc", 15, 1, "Orc", 15, 2)
    assert (table.hp("Orc"), left(table, "Ki")) == ([191], 1)
    assert left(table.rest(False), "Ki") == 2


def test_patient_defense():
    table = monk(2).do("do Patient Defense").attack("Orc", 1, **FIST)
    assert table.until("Orc").attack("Ann").d20 == DISADVANTAGE


def test_step_of_the_wind():
    table = monk(2, foe(at=[40, 0]), at=[20, 0]).do("do Step of the Wind: Dash")
    assert (table.reach(), left(table, "Ki")) == (80, 1)


def test_open_hand_technique_goes_only_with_the_flurry():
    table = monk(3).attack("Orc", 15, 1, **FIST).do("do Flurry of Blows", "Orc", 15)
    assert table.do("do Open Hand Technique: Trip", 1, 13).conditions("Orc") == {"prone"}


def test_deflect_missiles():
    table = monk(3, foe(attacks=[BOW | {"damage": "1d100"}]), hp=50).until("Orc")
    table.attack("Ann", using="Bow")
    table.do(*[19] * (1 if table.d20 == STRAIGHT else 2), "do Deflect Missiles", 10, 10)
    assert table.hp("Ann") == [50]


@pytest.mark.parametrize(("d20", "stunned"), [(14, {"stunned"}), (15, set())])
def test_stunning_strike(d20, stunned):
    table = monk(5, without=[]).attack("Orc", 15, "do Stunning Strike", 1, d20, **FIST)
    assert (table.until("Ann").conditions("Orc") & {"stunned"}, left(table, "Ki")) == (stunned, 4)
    assert table.do(END).conditions("Orc") == set()


@pytest.mark.parametrize(("level", "hp"), [(5, 196), (6, 192)])
def test_ki_empowered_strikes(level, hp):
    table = monk(level, foe(resistances="nonmagical"))
    assert table.attack("Orc", 15, 5, **FIST).hp("Orc") == [hp]


def test_wholeness_of_body():
    assert monk(6, current_hp=1).do("do Wholeness of Body").hp("Ann") == [19]


@pytest.mark.parametrize(("character_class", "level"), [("monk", 7), ("rogue", 7), ("ranger", 15)])
@pytest.mark.parametrize(("d20", "hp"), [(1, 40), (19, 50)])
def test_evasion(character_class, level, d20, hp):
    table = duel(
        hero(character_class, level, hp=50), hexer(save="dex", dc=15, half=True, damage="20 fire")
    )
    assert hexed(table, d20).hp("Ann") == [hp]


def test_stillness_of_mind():
    table = hexed(monk(7, hexer(conditions="frightened"))).until("Ann")
    assert table.conditions("Ann") == {"frightened"}
    assert table.do("do Stillness of Mind").conditions("Ann") == set()


@pytest.mark.parametrize("character_class", ["monk", "druid"])
def test_purity_of_body_and_natures_ward(character_class):
    me = hero(character_class, 10, hp=50, **{"spells": []} if character_class == "druid" else {})
    table = hexed(duel(me, hexer(damage="9 poison", conditions="poisoned")))
    assert (table.hp("Ann"), table.conditions("Ann")) == ([50], set())


def test_tranquility_lasts_until_the_monk_attacks():
    table = monk(11, without="Stunning Strike").until("Orc").attack("Ann")
    assert "saving throw" in table.waiting_for
    table.do(20, 1).until("Ann").attack("Orc", 1, **FIST)
    assert table.has("Ann") == set()


def test_empty_body():
    table = hexed(monk(18, hexer(damage="10 fire + 10 force"), hp=50).do("do Empty Body"))
    assert (table.hp("Ann"), table.conditions("Ann"), left(table, "Ki")) == (
        [35],
        {"invisible"},
        14,
    )


@pytest.mark.parametrize(
    ("weapon", "friends", "dice"), [("Rapier", 1, 4), ("Rapier", 0, 1), ("Mace", 1, 1)]
)
def test_sneak_attack(weapon, friends, dice):
    me = hero("rogue", 5, weapons=weapon, multiattack=2)
    table = duel(me, friends=[bo()] * friends).attack("Orc", 15, *[2] * dice, using=weapon)
    assert table.attack("Orc", 15, 2, using=weapon).hp("Orc") == [200 - 2 * dice - 3 - 5]


@pytest.mark.parametrize(("level", "has"), [(1, False), (2, True)])
def test_cunning_action(level, has):
    offered = duel(hero("rogue", level)).offered
    assert ({"dash as bonus action", "disengage as bonus action"} <= set(offered)) == has


def test_uncanny_dodge_takes_the_reaction():
    table = duel(hero("rogue", 5, hp=50), foe(multiattack=2)).until("Orc")
    table.attack("Ann", 19, "do Uncanny Dodge", 21, using="Club")
    assert table.attack("Ann", 19, 21, using="Club").hp("Ann") == [50 - 10 - 21]


def test_expertise():
    assert creature_of(hero("rogue", 5)).sheet.passive_perception == 10 + 4 + 2 * 3
    me = hero("rogue", 5, expertise=["stealth", "acrobatics"])
    assert creature_of(me).sheet.passive_perception == 10 + 4 + 3


@pytest.mark.parametrize(("level", "d20"), [(17, ADVANTAGE), (18, STRAIGHT)])
def test_elusive(level, d20):
    assert duel(hero("rogue", level, conditions="prone")).until("Orc").attack("Ann").d20 == d20


def test_stroke_of_luck():
    table = duel(hero("rogue", 20, weapons="mace"))
    assert table.attack("Orc", 2, "do Stroke of Luck", 4, using="Mace").hp("Orc") == [193]
