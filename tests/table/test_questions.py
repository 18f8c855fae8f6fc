"""What a live fight asks, and the ways to answer."""

import pytest

from at_table import (
    FOUR,
    HIT,
    MISS,
    asked,
    attacking,
    begun,
    each_system,
    everything,
    harm,
    labels,
    play,
    started,
    three,
)
from holmgang import InputError
from holmgang.table import LiveFight, StaleError


def eager(question):
    """The first option, but a turn ends once there is no attack left in it."""
    first = question.options[0]
    return (
        "end turn" if "end turn" in labels(question.options) and first.verb != "attack" else first
    )


@pytest.mark.parametrize(("system", "dice"), [("dnd5e", "d20"), ("pentagram", "6d10≤5")])
def test_initiative_is_asked_of_each_and_a_monsters_is_secret(system, dice):
    fight = started(system)
    question = fight.question
    assert (question.kind, question.why, question.dice) == ("roll", "initiative", dice)
    assert (question.owner, question.visibility) == ("ann", "everyone")
    question = fight.roll(total=2).question
    assert (question.owner, question.visibility) == ("bo", "game master")
    play(fight, 6, 4)
    assert (fight.order, fight.round, fight.turn) == (("bo", "cy", "ann"), 1, "bo")


def test_the_turn_order_of_system16_is_the_game_masters_to_roll():
    fight = play(begun("system16"), "wait", "wait", "wait")
    assert asked(fight) == (None, "turn order")
    assert fight.question.among == ("A", "B")
    assert fight.question.outcomes == {"1 2": 0.5, "2 1": 0.5}
    fight.roll([3, 3, 2, 5])
    # Only the side that acts later may change its mind.
    assert asked(fight) == ("ann", "change intent")


@each_system
def test_a_choice_comes_in_stages(system):
    fight = begun(system)
    assert (fight.question.kind, fight.question.owner) == ("choice", "ann")
    [sword] = [option for option in fight.question.options if option.verb == "attack"]
    assert (sword.label, sword.name) == ("attack Sword", "Sword")
    question = fight.choose(sword).question
    assert question.why == "target"
    assert [option.fighter for option in question.options if option.fighter] == ["bo", "cy"]


def test_a_pentagram_defence_is_the_targets_choice():
    fight = play(begun("pentagram"), "attack sword", "cy")
    assert asked(fight) == ("cy", "defence")
    assert (fight.question.actor, fight.question.target, fight.turn) == ("ann", "cy", "ann")
    assert "parry Sword" in labels(fight.question.options)
    assert labels(fight.question.barred) == ["block"]


@pytest.mark.parametrize(
    ("system", "dice", "damage"),
    [
        ("dnd5e", "d20+5", "1d8+3"),
        ("pentagram", "3d10≤5 vs 3d10≤5", "4d10>2"),
        ("system16", "d20", "1d6"),
    ],
)
def test_a_roll_says_which_dice_and_why(system, dice, damage):
    fight = attacking(system)
    for why, expected in (("attack", dice), ("damage", damage)):
        question = fight.question
        assert (question.owner, question.why, question.dice) == ("ann", why, expected)
        assert (question.actor, question.target, question.using) == ("ann", "bo", "Sword")
        assert str(question) == f"Ann rolls {expected} for {why} (Ann on Bo, with Sword)"
        fight.roll((HIT if why == "attack" else FOUR)[system])


def test_a_roll_gives_the_chance_of_each_outcome():
    assert attacking("dnd5e").question.outcomes == pytest.approx(
        {"miss": 9 / 20, "hit": 10 / 20, "critical hit": 1 / 20}
    )
    assert attacking("system16").question.outcomes == pytest.approx(
        {"fumble": 1 / 20, "miss": 8 / 20, "hit": 10 / 20, "perfect hit": 1 / 20}
    )


@each_system
def test_faces(system):
    assert harm(play(attacking(system), HIT[system], FOUR[system]), "bo") == 4
    assert play(attacking(system), MISS[system]).question.kind == "choice"


@pytest.mark.parametrize(("system", "needed"), [("dnd5e", 15), ("system16", 10)])
def test_totals(system, needed):
    assert harm(play(attacking(system), needed, 5), "bo") == 5
    assert play(attacking(system), needed - 1).question.kind == "choice"


def test_a_pentagram_total_of_damage_keeps_the_least_number_of_wounds():
    assert harm(play(attacking("pentagram"), HIT["pentagram"], 0), "bo") == 4 - 2


@pytest.mark.parametrize(
    ("system", "outcome", "faces", "expected"),
    [
        ("dnd5e", "critical hit", [2, 5], 2 + 5 + 3),
        ("pentagram", "attacker wins with 2 edge", [9] * 6, 4 + 2),
        ("system16", "Perfect Hit", [4], 2 * 4),
    ],
)
def test_outcomes(system, outcome, faces, expected):
    fight = attacking(system)
    assert fight.roll(outcome=outcome).warnings == ()
    assert harm(play(fight, faces), "bo") == expected


@pytest.mark.parametrize(
    ("system", "least", "most"), [("dnd5e", 4, 11), ("pentagram", 2, 4), ("system16", 1, 6)]
)
def test_no_answer_has_the_seed_roll(system, least, most):
    def damage(seed):
        fight = LiveFight.start(three(system), seed=seed)
        fight.override.attack("ann", "bo")
        fight.set_automatic("bo")
        fight.override.force_hit()
        fight.roll()
        return harm(fight, "bo")

    rolled = [damage(seed) for seed in range(8)]
    assert least <= min(rolled) < max(rolled) <= most
    assert [damage(seed) for seed in range(3)] == rolled[:3]


@each_system
def test_a_wrong_answer_changes_nothing(system, tmp_path):
    fight = attacking(system, tmp_path / "save")
    before = everything(fight), fight.version, (tmp_path / "save").read_bytes()
    wrong_rolls = [
        {"faces": []},
        {"faces": [0] * len(HIT[system])},
        {"faces": [21] * len(HIT[system])},
        {"faces": [*HIT[system], 1]},
        {"faces": 12},
        {"faces": ["12"]},
        {"total": 10**10},
        {"total": 12.5},
        {"outcome": "triumph"},
        {"faces": HIT[system], "total": 15},
    ]
    for wrong in wrong_rolls:
        with pytest.raises(InputError):
            fight.roll(**wrong)
    with pytest.raises(InputError, match="waiting for a roll"):
        fight.choose("attack Sword")
    assert (everything(fight), fight.version, (tmp_path / "save").read_bytes()) == before
    assert harm(play(fight, HIT[system], FOUR[system]), "bo") == 4


@each_system
def test_a_wrong_choice_changes_nothing(system):
    fight = begun(system)
    before = everything(fight)
    with pytest.raises(InputError, match="did you mean 'attack Sword'"):
        fight.choose("atack Sword")
    with pytest.raises(InputError, match="label"):
        fight.choose("")
    with pytest.raises(InputError, match="waiting for a choice"):
        fight.roll()
    assert everything(fight) == before


@each_system
def test_a_double_click_acts_once(system):
    fight = attacking(system)
    id = fight.question.id
    fight.roll(HIT[system], question=id)
    with pytest.raises(StaleError):
        fight.roll(question=id)
    assert asked(fight) == ("ann", "damage")
    fight.undo()
    fight.roll(MISS[system], question=id)
    with pytest.raises(StaleError):
        fight.choose(fight.question.options[0], question=id)


@each_system
def test_an_update_holds_the_new_lines_once(system):
    fight = begun(system)
    told = list(fight.log())
    fight.set_automatic("B")
    fight.set_machine_roll("all")
    while not fight.over and fight.round < 4:
        told += fight.choose(eager(fight.question)).lines
    assert tuple(told) == fight.log()
    assert "Attacked" in [line.event["type"] for line in told if line.event]


@each_system
def test_a_fight_on_automatic_plays_itself(system):
    fight = LiveFight.start(three(system, ann={"tactics": "smart"}), seed=3, automatic=["A", "B"])
    assert (fight.over, fight.question, fight.turn) == (True, None, None)
    assert fight.log()[-1].kind == "end"
    with pytest.raises(InputError, match="over"):
        fight.roll()


@each_system
def test_nothing_is_asked_of_an_automatic_side(system):
    fight = LiveFight.start(three(system), seed=1, automatic="B")
    assert [fighter.automatic for fighter in fight.fighters] == [False, True, True]
    while fight.question and fight.round < 3:
        question = fight.question
        # Ann's parry is part of a foe's attack roll.
        assert question.owner in ("ann", None) or question.dice.count("d10") == 2
        fight.roll() if question.kind == "roll" else fight.choose(eager(question))
    assert any(line.text.startswith("Cy attacks Ann") for line in fight.log())


@each_system
def test_tactics_can_choose_and_leave_the_dice_to_people(system):
    fight = begun(system)
    fight.set_automatic("B", dice=False)
    fight.set_automatic("Ann", dice=False)
    if system == "system16":
        fight.roll([6, 1])
    assert asked(fight) == ("ann", "attack")
    fight.set_automatic("ann", False)
    fight.set_automatic("bo", False)
    assert play(fight, MISS[system]).question.kind == "choice"


@each_system
def test_one_kind_of_roll_is_left_to_the_machine(system):
    fight = attacking(system)
    fight.set_machine_roll("damage")
    assert asked(fight) == ("ann", "attack")
    assert harm(play(fight, HIT[system]), "bo") > 0
    with pytest.raises(InputError, match="did you mean 'damage'"):
        fight.set_machine_roll("damages")


@each_system
def test_all_rolls_but_one_kind(system):
    fight = LiveFight.start(three(system), seed=1, machine_rolls="all")
    fight.set_machine_roll("attack", False)
    while fight.question.kind == "choice":
        fight.choose(eager(fight.question))
    assert fight.question.why == "attack"
    assert play(fight, HIT[system]).question.why != "damage"
