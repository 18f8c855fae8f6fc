"""The conditions, exhaustion, and how lasting effects end."""

import pytest

from fifth import (
    ADVANTAGE,
    BOW,
    DISADVANTAGE,
    END,
    HIT,
    STRAIGHT,
    SWORD,
    ann,
    bo,
    caster,
    hex_of,
    orc,
    rat,
    start,
)

HELPLESS = ["paralyzed", "petrified", "stunned", "unconscious"]


def hexed(condition, me=None, foe=None, **effect):
    """The orc has given Ann the condition with its bonus action."""
    actions = hex_of(conditions=condition, time="bonus_action", **effect)
    sides = orc(at=[1, 0], actions=actions, **foe or {}), ann(at=[0, 0], **me or {})
    return start(*sides).do("do Hex", "Ann")


@pytest.mark.parametrize(
    ("condition", "against", "own", "check", "feet"),
    [
        ("blinded", ADVANTAGE, DISADVANTAGE, STRAIGHT, 30),
        ("deafened", STRAIGHT, STRAIGHT, STRAIGHT, 30),
        ("frightened", STRAIGHT, DISADVANTAGE, DISADVANTAGE, 30),
        ("grappled", STRAIGHT, STRAIGHT, STRAIGHT, 0),
        ("invisible", DISADVANTAGE, ADVANTAGE, STRAIGHT, 30),
        ("poisoned", STRAIGHT, DISADVANTAGE, DISADVANTAGE, 30),
        ("prone", ADVANTAGE, DISADVANTAGE, STRAIGHT, 15),
        ("restrained", ADVANTAGE, DISADVANTAGE, STRAIGHT, 0),
    ],
)
def test_conditions_that_leave_one_able_to_act(condition, against, own, check, feet):
    assert hexed(condition).attack("Ann").d20 == against
    assert hexed(condition).do(END).attack("Orc").d20 == own
    assert hexed(condition).do(END, "improvise", "history", "10").d20 == check
    assert hexed(condition).do(END).reach() == feet


@pytest.mark.parametrize("condition", HELPLESS)
def test_the_helpless_lose_their_turns_and_are_easy_to_hit(condition):
    table = hexed(condition, rounds=10).do(END)
    assert (table.turn, table.fight.round) == ("Orc", 2)
    assert table.attack("Ann").d20 == ADVANTAGE
    assert table.do(HIT, 1).dice == (
        "2d8+3" if condition in ("paralyzed", "unconscious") else "1d8+3"
    )


@pytest.mark.parametrize("condition", HELPLESS)
@pytest.mark.parametrize("save", ["str", "dex", "con", "wis"])
def test_the_helpless_fail_strength_and_dexterity_saves(condition, save):
    table = start(orc(actions=hex_of(save=save, dc=1, damage=2)), ann(conditions=condition))
    table.do("do Hex", "Ann")
    assert (table["Ann"].hp < 50) == (save in ("str", "dex"))


@pytest.mark.parametrize(
    ("condition", "dice"), [("prone", [HIT, HIT]), ("paralyzed", [HIT, 1]), ("unconscious", [HIT])]
)
def test_from_10_feet_prone_hinders_and_no_hit_is_critical(condition, dice):
    table = start(orc(attacks=[{**SWORD, "reach": 10}]), ann(conditions=condition), distance=10)
    d20 = {"prone": DISADVANTAGE, "paralyzed": ADVANTAGE, "unconscious": STRAIGHT}[condition]
    assert table.attack("Ann").d20 == d20
    assert table.then(dice).dice == "1d8+3"


@pytest.mark.parametrize(("save", "d20"), [("dex", DISADVANTAGE), ("str", STRAIGHT)])
def test_the_restrained_save_badly_with_dexterity(save, d20):
    table = start(orc(actions=hex_of(save=save, dc=1, damage=2)), ann(conditions="restrained"))
    assert table.do("do Hex", "Ann").d20 == d20


def test_the_incapacitated_can_still_walk():
    table = hexed("incapacitated").do(END)
    assert "attack Sword" not in table.offered
    assert table.reach() == 30


def test_stone_resists_everything_and_is_immune_to_poison():
    venom = {**SWORD, "damage": "9 force + 9 poison", "on_hit": {"conditions": "poisoned"}}
    table = hexed("petrified", foe={"attacks": [venom]}, rounds=1).attack("Ann", HIT, HIT).do(END)
    assert (table["Ann"].hp, table.conditions("Ann")) == (46, set())


def test_a_sleeper_wakes_prone_and_empty_handed():
    table = hexed("unconscious", {"weapons": ["mace"]}, ended_by="damage")
    table.attack("Ann", HIT, HIT, 1, 1).do(END)
    assert table.conditions("Ann") == {"prone"}
    assert "draw Mace" in table.offered


def test_the_charmed_cannot_harm_the_charmer():
    foes = [orc(actions=hex_of(conditions="charmed")), rat()]
    for act in ("attack Sword", "cast Sacred Flame"):
        table = start(foes, caster("Sacred Flame")).do("do Hex", "Ann", END, END, act)
        assert "Rat" in table.offered
        assert "Orc" not in table.offered
    assert hexed("charmed").do("move", "to 5,0").place("Orc") == (5, 0)


def test_the_frightened_go_no_nearer():
    table = hexed("frightened").do("disengage", "move", "to 4,0", END)
    assert table.do("move", "to 3,0").place("Ann") == (0, 0)
    assert table.do("move", "to -2,0").place("Ann") == (-2, 0)


def test_fear_does_not_hinder_once_its_source_is_gone():
    table = start([orc(hp=1, actions=hex_of(conditions="frightened")), rat()], ann(multiattack=2))
    table.do("do Hex", "Ann", END, END).attack("Orc", HIT, HIT, 1)
    assert table.attack("Rat").d20 == STRAIGHT


def test_a_search_that_needs_a_lost_sense_fails_without_a_roll():
    blind = start(ann(conditions="blinded"), orc())
    assert blind.do("search by investigation").waiting_for == "Ann: act"
    assert blind.until("Ann").do("search by perception").d20 == STRAIGHT
    both = start(ann(conditions=["blinded", "deafened"]), orc())
    assert both.do("search by perception").waiting_for == "Ann: act"


@pytest.mark.parametrize("sense", ["blindsight", "truesight", "tremorsense"])
@pytest.mark.parametrize(("feet", "d20"), [(20, STRAIGHT), (25, DISADVANTAGE)])
def test_special_senses_find_the_invisible_within_their_range(sense, feet, d20):
    me = ann(attacks=[BOW], senses={sense: 20})
    assert (
        start(me, orc(conditions="invisible"), distance=feet).attack("Orc", using="Bow").d20 == d20
    )


@pytest.mark.parametrize("skill", ["athletics", "acrobatics"])
@pytest.mark.parametrize(("die", "left"), [(10, set()), (9, {"grappled", "restrained"})])
def test_escaping_a_hold(skill, die, left):
    table = hexed(["grappled", "restrained"], {"skills": [skill]}, escape_dc=12)
    assert table.do(END, f"escape by {skill}", die).conditions("Ann") == left
    assert "dodge" not in table.offered


def test_a_grapple_ends_when_the_holder_lets_go_or_is_incapacitated():
    def held():
        claw = {**SWORD, "on_hit": {"conditions": "grappled"}}
        me = ann(at=[0, 0], actions=hex_of(conditions="stunned"))
        table = start(orc(at=[1, 0], attacks=[claw]), me).attack("Ann", HIT, 1)
        assert table.do("move", "to 1,1").conditions("Ann") == {"grappled"}
        return table

    assert held().do("let go").conditions("Ann") == set()
    assert held().do(END, "do Hex", "Orc").conditions("Ann") == set()


@pytest.mark.parametrize("key", ["immunities", "condition_immunities"])
def test_immunity_to_a_condition(key):
    assert hexed(["blinded", "deafened"], {key: "blinded"}).conditions("Ann") == {"deafened"}
    assert hexed(["poisoned", "paralyzed"], {key: "poisoned"}).conditions("Ann") == set()


@pytest.mark.parametrize("level", range(6))
def test_exhaustion_adds_up_level_by_level(level):
    def tired():
        foe = orc(at=[1, 0], actions=hex_of(save="wis", dc=10, damage=1))
        return start(ann(at=[0, 0], exhaustion=level), foe)

    assert tired().do("search by perception").d20 == (DISADVANTAGE if level >= 1 else STRAIGHT)
    assert tired().reach() == [30, 30, 15, 15, 15, 0][level]
    assert tired().attack("Orc").d20 == (DISADVANTAGE if level >= 3 else STRAIGHT)
    assert tired().do(END, "do Hex", "Ann").d20 == (DISADVANTAGE if level >= 3 else STRAIGHT)
    assert tired()["Ann"].hp == (25 if level >= 4 else 50)


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ({"until": "start_of_target_turn"}, "Orc Rat"),
        ({"until": "end_of_target_turn"}, "Orc Rat Ann"),
        ({"until": "start_of_source_turn"}, "Orc Rat Ann Bo"),
        ({"until": "end_of_source_turn"}, "Orc Rat Ann Bo Orc"),
        ({"rounds": 2}, "Orc Rat Ann Bo Orc Rat Ann Bo"),
    ],
)
def test_the_turns_for_which_an_effect_lasts(duration, turns):
    table = start([orc(actions=hex_of(conditions="poisoned", **duration)), rat()], [ann(), bo()])
    table.do("do Hex", "Ann")
    seen = []
    while table.conditions("Ann"):
        seen.append(table.turn)
        table.do(END)
    assert seen == turns.split()


def test_an_effect_runs_out_although_its_source_is_dead():
    table = start([orc(hp=1, actions=hex_of(conditions="deafened", rounds=1)), rat()], ann())
    table.do("do Hex", "Ann", END, END).attack("Orc", HIT, 1)
    assert table.conditions("Ann") == {"deafened"}
    assert table.do(END).conditions("Ann") == set()


def test_each_source_of_a_condition_has_its_own_duration():
    actions = hex_of(conditions="poisoned", rounds=1)
    table = start([orc(actions=actions), rat(actions=actions)], ann())
    table.do("do Hex", "Ann", END, "do Hex", "Ann").until("Orc")
    assert table.conditions("Ann") == {"poisoned"}
    assert table.do(END).conditions("Ann") == set()


@pytest.mark.parametrize(
    ("grant", "own", "against"),
    [
        ("advantage", ADVANTAGE, STRAIGHT),
        ("disadvantage", DISADVANTAGE, STRAIGHT),
        ("attacked_with_advantage", STRAIGHT, ADVANTAGE),
        ("attacked_with_disadvantage", STRAIGHT, DISADVANTAGE),
    ],
)
def test_what_an_effect_grants(grant, own, against):
    assert hexed([], grants=grant).do(END).attack("Orc").d20 == own
    assert hexed([], grants=grant).attack("Ann").d20 == against


def test_an_effect_can_bar_reactions_and_healing():
    me = {"current_hp": 10, "items": "Potion of Healing"}
    table = hexed([], me, grants=["no_reactions", "no_healing"]).do("move", "to 5,0", END)
    assert table.do("use Potion of Healing", "Ann", 4, 4)["Ann"].hp == 10
