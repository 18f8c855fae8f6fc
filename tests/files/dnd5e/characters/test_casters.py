"""The features of the eight classes that cast spells."""

import pytest

from fifth import ADVANTAGE, DISADVANTAGE, END, STRAIGHT, bo, hex_of, opening, players
from heroes import clubbed, creature_of, duel, foe, hero, left

BLADE = {"using": "Longsword"}


def casting(character_class, level, *spells, foes=(), friends=(), **keys):
    if character_class == "warlock" and level > 1:
        keys.setdefault("invocations", [])
    return duel(hero(character_class, level, spells=list(spells), **keys), *foes, friends=friends)


def hexer(**effect):
    return [foe(actions=hex_of(**effect))]


def test_bardic_inspiration_is_used_once():
    table = casting("bard", 1, friends=[bo(multiattack=2)]).do("do Bardic Inspiration", "Bo")
    table.until("Bo").attack("Orc", 7, "yes", 3, 1)
    assert (table.hp("Orc"), table.has("Bo"), left(table, "Bardic Inspiration")) == (
        [196],
        set(),
        4,
    )


@pytest.mark.parametrize(("level", "uses"), [(4, 4), (5, 5)])
def test_font_of_inspiration(level, uses):
    table = casting("bard", level, friends=[bo()]).do("do Bardic Inspiration", "Bo")
    assert left(table.rest(False), "Bardic Inspiration") == uses


@pytest.mark.parametrize(("die", "hp"), [(2, 40), (3, 50)])
def test_cutting_words(die, hp):
    table = casting("bard", 3, friends=[bo()]).until("Orc")
    table.attack("Bo", 7, "do Cutting Words", die, *[10] * (hp < 50), using="Club")
    assert table.hp("Bo") == [hp]


def test_song_of_rest():
    table = casting("bard", 2, friends=[bo(current_hp=10)]).rest(False)
    assert table.do(5, 5).hp("Bo") == [15]


def test_countercharm():
    foes = hexer(save="wis", dc=15, conditions="frightened")
    table = casting("bard", 6, friends=[bo()], foes=foes).do("do Countercharm")
    assert table.until("Orc").do("do Hex", "Bo").d20 == ADVANTAGE


def test_turn_undead():
    table = casting("cleric", 2, foes=[foe(type="undead"), foe("Rat")])
    assert "Rat" not in table.do("do Turn Undead").offered
    table.do("Orc", 13)
    assert (table.has("Orc"), left(table, "Channel Divinity")) == ({"Turn Undead"}, 0)
    assert (table.do(END, "no").fate("Orc"), table.turn) == ("fled", "Rat")


@pytest.mark.parametrize(
    ("level", "cr", "d20", "fate"),
    [(5, "1/2", 1, "dead"), (5, "1/2", 20, "standing"), (5, 1, 1, "standing"), (8, 1, 1, "dead")],
)
def test_destroy_undead(level, cr, d20, fate):
    table = casting("cleric", level, foes=[foe(type="undead", cr=cr), foe("Rat")])
    assert table.do("do Turn Undead", "Orc", d20).fate("Orc") == fate


@pytest.mark.parametrize(
    ("level", "dice", "bo_hp", "ann_hp"),
    # Disciple of Life adds 4 to a spell of level 2, and Blessed Healer gives the cleric as much.
    [(5, [1, 1], 1 + 2 + 4 + 4, 1), (6, [1, 1], 11, 5), (17, [], 1 + 16 + 4 + 4, 5)],
)
def test_the_life_domains_healing(level, dice, bo_hp, ann_hp):
    table = casting("cleric", level, friends=[bo(current_hp=1)], current_hp=1)
    assert table.do("cast Cure Wounds (2)", "Bo", *dice).hp("Bo", "Ann") == [bo_hp, ann_hp]


@pytest.mark.parametrize(("hp", "after"), [(1, 11), (20, 25)])
def test_preserve_life_heals_up_to_half(hp, after):
    table = casting("cleric", 2, friends=[bo(current_hp=hp)])
    assert table.do("do Preserve Life", "Bo", "no more").hp("Bo") == [after]


@pytest.mark.parametrize(("level", "dice"), [(7, 0), (8, 1), (14, 2)])
def test_divine_strike(level, dice):
    table = casting("cleric", level).attack("Orc", 15, 1, *[8] * dice, using="Mace")
    assert table.hp("Orc") == [196 - 8 * dice]


def test_wild_shape():
    table = casting("druid", 2, "Cure Wounds", hp=30).do("do Wild Shape: Wolf").until("Ann")
    assert (table.hp("Ann"), table["Ann"].ac, left(table, "Wild Shape")) == ([11], 13, 1)
    assert "attack Bite" in table.offered
    assert not {"attack Quarterstaff", "cast Cure Wounds"} & set(table.offered)
    assert clubbed(table, 15).hp("Ann") == [26]


def test_leaving_a_shape_takes_a_bonus_action():
    table = casting("druid", 2, hp=30).do("do Wild Shape: Wolf").until("Ann")
    table.do("do Leave Wild Shape: own")
    assert (table.hp("Ann"), "attack Quarterstaff" in table.offered) == ([30], True)


@pytest.mark.parametrize(("level", "casts"), [(17, False), (18, True)])
def test_beast_spells(level, casts):
    table = casting("druid", level, "Cure Wounds", beasts="wolf").do("do Wild Shape: Wolf")
    assert ("cast Cure Wounds" in table.until("Ann").offered) == casts


@pytest.mark.parametrize("character_class", ["druid", "wizard"])
def test_arcane_and_natural_recovery_once_a_day(character_class):
    table = casting(character_class, 3, "Barkskin").do("cast Barkskin", "Ann")
    assert (left(table, "level 2 slots"), left(table.rest(False), "level 2 slots")) == (1, 2)
    table["Ann"].uses_left[[c.name for c in table["Ann"].sheet.counters].index("level 2 slots")] = 0
    assert left(table.rest(False), "level 2 slots") == 0


@pytest.mark.parametrize(
    ("slot", "type", "d20", "dice"),
    [(1, "beast", 15, 2), (2, "beast", 15, 3), (5, "beast", 15, 5), (1, "fiend", 15, 3)],
)
def test_divine_smite(slot, type, d20, dice):
    table = casting("paladin", 17, foes=[foe(type=type)], without="Improved Divine Smite")
    before = left(table, f"level {slot} slots")
    table.attack("Orc", d20, f"do Divine Smite ({slot})", *[2] * (1 + dice), **BLADE)
    assert table.hp("Orc") == [200 - 7 - 2 * dice]
    assert left(table, f"level {slot} slots") == before - 1


def test_a_critical_hit_doubles_a_smite():
    table = casting("paladin", 2).attack("Orc", 20, "do Divine Smite (1)", *[1] * 6, **BLADE)
    assert table.hp("Orc") == [200 - 6 - 5]


def test_improved_divine_smite():
    assert casting("paladin", 11).attack("Orc", 15, "no", 1, 8, **BLADE).hp("Orc") == [186]


def test_lay_on_hands():
    table = casting("paladin", 3, friends=[bo(current_hp=5)], foes=hexer(conditions="poisoned"))
    table.do("do Lay on Hands", "Bo", "7").until("Orc").do("do Hex", "Bo").until("Ann")
    table.do("do Lay on Hands: Cure", "Bo")
    assert (table.hp("Bo"), table.conditions("Bo"), left(table, "Lay on Hands")) == ([12], set(), 3)


@pytest.mark.parametrize(
    ("level", "x", "state", "dice"),
    [
        (5, 2, [], "d20"),
        (6, 2, [], "d20+5"),
        (6, 3, [], "d20"),
        (18, 6, [], "d20+5"),
        (6, 2, ["unconscious"], "d20"),
    ],
)
def test_aura_of_protection(level, x, state, dice):
    foes = [foe(at=[9, 0], actions=hex_of(save="wis", dc=15, damage=1))]
    friends = [bo(at=[x, 0])]
    table = casting("paladin", level, friends=friends, foes=foes, at=[0, 0], conditions=state)
    assert table.until("Orc").do("do Hex", "Bo").dice == dice


@pytest.mark.parametrize(
    ("level", "condition", "takes"),
    [
        (6, "charmed", True),
        (7, "charmed", False),
        (9, "frightened", True),
        (10, "frightened", False),
    ],
)
def test_auras_of_devotion_and_courage(level, condition, takes):
    foes = [foe(at=[9, 0], actions=hex_of(conditions=condition))]
    table = casting("paladin", level, friends=[bo(at=[2, 0])], foes=foes, at=[0, 0])
    assert (condition in table.until("Orc").do("do Hex", "Bo").conditions("Bo")) == takes


def test_sacred_weapon():
    table = casting("paladin", 3, foes=[foe(immunities="nonmagical")]).do("do Sacred Weapon")
    assert table.until("Ann").attack("Orc", 5, "no", 1, **BLADE).hp("Orc") == [194]


def test_turn_the_unholy():
    table = casting("paladin", 3, foes=[foe(type="fiend")]).do("do Turn the Unholy", "Orc", 14)
    assert table.has("Orc") == {"Turn the Unholy"}


@pytest.mark.parametrize(("type", "d20"), [("fiend", DISADVANTAGE), ("giant", STRAIGHT)])
def test_purity_of_spirit(type, d20):
    assert casting("paladin", 15, foes=[foe(type=type)]).until("Orc").attack("Ann").d20 == d20


def test_holy_nimbus():
    table = casting("paladin", 20, foes=[foe(at=[6, 0])], at=[0, 0]).do("do Holy Nimbus")
    assert table.until("Orc").hp("Orc") == [190]


def test_colossus_slayer_once_a_turn_on_the_hurt():
    table = casting("ranger", 5, weapons="mace", multiattack=3)
    for dice in ([1], [1, 8], [1]):
        table.attack("Orc", 15, *dice, using="Mace")
    assert table.hp("Orc") == [200 - 3 * (1 + 3 + 2) - 8]


def test_steel_will():
    table = casting("ranger", 7, foes=hexer(save="wis", dc=15, conditions="frightened"))
    assert table.until("Orc").do("do Hex", "Ann").d20 == ADVANTAGE


@pytest.mark.parametrize(
    ("feature", "weapon", "x", "modifier"),
    [("Volley", "longbow", 9, 2), ("Whirlwind Attack", "glaive", 1, 3)],
)
def test_a_hunters_multiattack(feature, weapon, x, modifier):
    foes = [foe(at=[x, 0]), foe("Rat", at=[x, 1]), foe("Bat", at=[x, 9])]
    table = casting("ranger", 11, foes=foes, at=[0, 0], hunter=feature, weapons=weapon)
    table.do(f"do {feature}", *["at Orc"] * (feature == "Volley"), 15, 1, 15, 1)
    assert table.hp("Orc", "Rat", "Bat") == [199 - modifier, 199 - modifier, 200]


def sorcerer(metamagic, *spells, level=5, **keys):
    return casting("sorcerer", level, *spells, metamagic=metamagic, **keys)


def test_quickened_spell_leaves_only_a_cantrip():
    table = sorcerer("quickened", "Hold Person", "Fire Bolt")
    table.do("cast Hold Person: quickened", "Orc", 20)
    assert [o for o in table.offered if o.startswith("cast")] == ["cast Fire Bolt"]
    assert left(table, "Sorcery points") == 3


def test_twinned_spell_costs_its_level():
    table = sorcerer("twinned", "Hold Person", "Fireball", foes=[foe(), foe("Rat")])
    assert "cast Fireball: twinned" not in table.offered
    table.do("cast Hold Person: twinned", "Orc", "Rat", 1, 1)
    assert (table.has("Orc"), table.has("Rat")) == ({"Hold Person"}, {"Hold Person"})
    assert left(table, "Sorcery points") == 3


def test_heightened_spell():
    table = sorcerer("heightened", "Hold Person").do("cast Hold Person: heightened", "Orc")
    assert table.d20 == DISADVANTAGE
    assert left(table.do(20, 20), "Sorcery points") == 2


def test_distant_spell():
    table = sorcerer("distant", "Hold Person", at=[0, 0], foes=[foe(at=[24, 0])])
    assert table.do("cast Hold Person: distant", "Orc", 1).has("Orc") == {"Hold Person"}


@pytest.mark.parametrize(("way", "asked"), [("", True), (": subtle", False)])
def test_subtle_spell_cannot_be_countered(way, asked):
    mage = foe(level=5, spellcasting={"ability": "int", "spells": "Counterspell"})
    table = sorcerer("subtle", "Hold Person", foes=[mage]).do(f"cast Hold Person{way}")
    assert ("cast Counterspell" in table.offered) == asked


@pytest.mark.parametrize(
    ("character_class", "keys", "label", "spared"),
    [
        ("sorcerer", {"metamagic": "careful"}, "Fear: careful", True),
        ("sorcerer", {"metamagic": "careful"}, "Fear", False),
        ("wizard", {}, "Burning Hands", True),
        ("wizard", {}, "Fear", False),
    ],
)
def test_careful_spell_and_sculpt_spells(character_class, keys, label, spared):
    sides = {"friends": [bo(at=[1, 0])], "foes": [foe(at=[2, 0])], "at": [0, 0]}
    table = casting(character_class, 5, "Fear", "Burning Hands", **sides, **keys).do(
        f"cast {label}"
    )
    table.do(next(o for o in table.offered if "Orc" in o))
    while not table.offered:
        table.do(*[1] * (1 if table.d20 == STRAIGHT else 3))
    untouched = [
        table[name].hp == table[name].max_hp and not table.has(name) for name in table.names
    ]
    assert untouched == [True, spared, False]


def test_font_of_magic():
    table = sorcerer([], "Mirror Image").do("cast Mirror Image", "do Font of Magic: create slot 2")
    assert (left(table, "level 2 slots"), left(table, "Sorcery points")) == (3, 2)
    table.until("Ann").do("do Font of Magic: convert slot 3")
    assert (left(table, "level 3 slots"), left(table, "Sorcery points")) == (1, 5)


def test_sorcerous_restoration():
    table = sorcerer("heightened", "Hold Person", level=20)
    for _ in range(2):
        table.do("cast Hold Person: heightened", "Orc", 20, 20).until("Ann")
    assert left(table.rest(False), "Sorcery points") == 20 - 6 + 4


@pytest.mark.parametrize(("dragon", "dice"), [("red", "2d10+5"), ("white", "2d10")])
def test_elemental_affinity(dragon, dice):
    table = sorcerer([], "Fire Bolt", level=6, dragon=dragon, at=[0, 0], foes=[foe(at=[5, 0])])
    assert table.do("cast Fire Bolt", "Orc", 15).dice == dice


def test_elemental_affinity_can_give_resistance():
    foes = [foe(at=[5, 0], actions=hex_of(damage="10 fire"))]
    table = sorcerer([], "Fire Bolt", level=6, at=[0, 0], foes=foes, hp=50)
    table.do("cast Fire Bolt: with resistance", "Orc", 1).until("Orc").do("do Hex", "Ann")
    assert (table.hp("Ann"), left(table, "Sorcery points")) == ([45], 5)


@pytest.mark.parametrize(("level", "flies"), [(13, False), (14, True)])
def test_dragon_wings(level, flies):
    assert creature_of(hero("sorcerer", level, spells=[])).sheet.flies == flies


def test_draconic_presence():
    table = sorcerer([], level=18, at=[0, 0], foes=[foe(at=[12, 0])])
    table.do("do Draconic Presence: Fear", END, 18)
    assert (table.conditions("Orc"), left(table, "Sorcery points")) == ({"frightened"}, 13)


def test_pact_slots_are_of_one_level_and_come_back_with_a_short_rest():
    table = casting("warlock", 5, "Hold Person")
    assert [o for o in table.offered if o.startswith("cast")] == ["cast Hold Person (3)"]
    table.do("cast Hold Person (3)", "Orc")
    table.do(*["no more"] * ("no more" in table.offered), 20)
    assert (left(table, "level 3 slots"), left(table.rest(False), "level 3 slots")) == (1, 2)


def test_mystic_arcanum_is_once_a_day():
    table = casting("warlock", 13, "Finger of Death")
    table.do("cast Finger of Death", "Orc", 1, *[1] * 7)
    assert (left(table, "level 5 slots"), left(table.rest(False), "Finger of Death")) == (3, 0)


@pytest.mark.parametrize(
    ("invocation", "x", "hp", "end"),
    [
        ("Agonizing Blast", 5, 194, 5),
        ("Repelling Blast", 5, 199, 7),
        ("Eldritch Spear", 60, 199, 60),
    ],
)
def test_invocations_of_eldritch_blast(invocation, x, hp, end):
    keys = {"invocations": invocation, "at": [0, 0], "foes": [foe(at=[x, 0])]}
    table = casting("warlock", 2, "Eldritch Blast", **keys).do("cast Eldritch Blast", "Orc", 15, 1)
    assert (table.hp("Orc"), table.place("Orc")) == ([hp], (end, 0))


def test_armor_of_shadows():
    me = hero("warlock", 2, invocations="Armor of Shadows", armour="none")
    assert creature_of(me).sheet.ac == 15


def test_fiendish_vigor():
    assert casting("warlock", 2, invocations="Fiendish Vigor").do(3)["Ann"].temp_hp == 7


def test_an_invocation_that_gives_a_spell_takes_a_slot_and_is_once_a_day():
    table = casting("warlock", 2, invocations="Thief of Five Fates").do("cast Bane", "Orc")
    table.do(*["no more"] * ("no more" in table.offered), 20).until("Ann")
    assert (left(table, "level 1 slots"), "cast Bane" in table.offered) == (1, False)


def test_the_pact_of_the_blade_brings_its_invocations():
    me = hero("warlock", 12, pact="blade", spells=[], weapons="rapier", without="Fiendish Vigor")
    table = duel(me, foe(immunities="nonmagical"))
    for _ in range(2):
        table.attack("Orc", 15, 1, using="Rapier")
    assert table.hp("Orc") == [200 - 2 * (1 + 3 + 5)]


def test_dark_ones_blessing():
    table = casting("warlock", 3, foes=[foe(hp=1), foe("Rat")])
    assert table.attack("Orc", 15, 1, using="Dagger")["Ann"].temp_hp == 3 + 5


@pytest.mark.parametrize(("die", "state"), [(4, {"blinded"}), (5, set())])
def test_dark_ones_own_luck(die, state):
    table = casting("warlock", 6, foes=hexer(save="int", dc=15, conditions="blinded")).until("Orc")
    assert table.do("do Hex", "Ann", 10, "do Dark One's Own Luck", die).conditions("Ann") == state


def test_fiendish_resilience():
    table = casting("warlock", 10, resilience="cold", hp=50, foes=hexer(damage="10 cold + 10 fire"))
    assert table.until("Orc").do("do Hex", "Ann").hp("Ann") == [35]


def test_hurl_through_hell():
    table = casting("warlock", 14, foes=[foe(), foe("Rat")])
    table.attack("Orc", 15, "do Hurl Through Hell", 1, *[2] * 10, using="Dagger")
    assert (table.hp("Orc"), table.has("Orc")) == ([200 - 4 - 20], {"Hurl Through Hell"})
    assert table.until("Ann").do(END).has("Orc") == set()


@pytest.mark.parametrize(
    ("character_class", "pool", "before", "after"),
    [
        ("bard", "Bardic Inspiration", 0, 1),
        ("monk", "Ki", 0, 4),
        ("monk", "Ki", 1, 1),
        ("warlock", "level 5 slots", 0, 4),
    ],
)
def test_level_20_never_starts_empty(character_class, pool, before, after):
    keys = {"monk": {}, "bard": {"spells": []}, "warlock": {"spells": [], "invocations": []}}
    table = opening(players(hero(character_class, 20, **keys[character_class])), foe())
    creature = table["Ann"]
    table.fight.reset()
    creature.uses_left[[counter.name for counter in creature.sheet.counters].index(pool)] = before
    assert left(table.do(), pool) == after


@pytest.mark.parametrize(("level", "hp"), [(5, 200), (6, 195)])
def test_potent_cantrip(level, hp):
    table = casting("wizard", level, "Poison Spray")
    assert table.do("cast Poison Spray", "Orc", 20, *[5, 5] * (hp < 200)).hp("Orc") == [hp]


@pytest.mark.parametrize(("level", "dice"), [(9, "2d10"), (10, "2d10+4")])
def test_empowered_evocation(level, dice):
    keys = {"abilities": {"int": 18}, "at": [0, 0], "foes": [foe(at=[5, 0])]}
    table = casting("wizard", level, "Fire Bolt", **keys)
    assert table.do("cast Fire Bolt", "Orc", 15).dice == dice


def test_overchannel():
    table = casting("wizard", 14, "Fireball").do("cast Fireball: overchannelled", "Orc", 1)
    assert table.hp("Orc") == [200 - 48]
    assert "cast Fireball: overchannelled" not in table.until("Ann").offered


def test_spell_mastery_and_signature_spells_take_no_slot():
    table = casting("wizard", 20, "Mirror Image", "Haste")
    table.do("cast Mirror Image: Spell Mastery").until("Ann")
    table.do("cast Haste: Signature Spells", "Ann")
    assert (left(table, "level 2 slots"), left(table, "level 3 slots")) == (3, 3)


@pytest.mark.parametrize(("die", "state"), [(2, {"restrained"}), (3, set())])
def test_bardic_inspiration_on_a_check(die, state):
    foes = hexer(conditions="restrained", escape_dc=13)
    table = casting("bard", 1, friends=[bo()], foes=foes).do("do Bardic Inspiration", "Bo")
    table.until("Orc").do("do Hex", "Bo").until("Bo")
    table.do(next(label for label in table.offered if label.startswith("escape")), 10, "yes", die)
    assert table.conditions("Bo") == state
