"""What `plain` and `smart` choose."""

import random

import pytest

import holmgang
from figures import A_FIRST, B_FIRST, BOW, MISS, STONE, SWORD, asa, bo, figure, play, square
from holmgang.cli.output import build
from holmgang.core.fighter import FLED
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import new_fight
from holmgang.systems.system16.events import Attacked, Declared
from scripted import Played, encounter

AXE = {"name": "Axe", "damage": "2d6"}


def intent(played, name="Asa"):
    """The last that it declared."""
    event = [e for e in played.events(Declared) if played.names[e.who] == name][-1]
    return event.intent if event.whom is None else f"{event.weapon} {played.names[event.whom]}"


def smart(**keys):
    return asa(tactics="smart", **keys)


def test_plain_takes_the_first_weapon_and_the_first_of_equally_near_foes():
    foes = [bo(armour=9), figure("Bea", life=1)]
    assert intent(play(asa(weapons=[STONE, AXE]), foes)) == "Stone Bo"


def test_plain_takes_the_nearest_foe_of_any_side():
    sides = asa(at=[0, 0]), bo(at=[9, 0]), figure("Cy", at=[0, 8])
    assert intent(play(*sides, distance=1)) == "Sword Cy"


def test_plain_on_a_later_side_turns_to_whoever_is_now_nearest():
    foes = [bo(at=[5, 0], speed=0), figure("Bea", at=[-9, 0])]
    played = play(asa(at=[0, 0]), foes, distance=1)
    assert intent(played) == "Sword Bo"
    assert intent(played.then([*B_FIRST, MISS])) == "Sword Bea"


def test_plain_with_a_missile_closes_until_it_is_in_range():
    played = play(asa(weapons=[STONE]), bo(speed=0), distance=35)
    assert intent(played) == "run"
    assert (intent(played.then(A_FIRST)), square(played["Asa"])) == ("Stone Bo", (12, 0))


def test_plain_never_flees_retreats_or_makes_ready():
    archers = figure("Archer", count=2, weapons=[BOW], ready=True, morale=0.1, speed=14)
    meeting = encounter("system16", archers, bo(count=2, morale=0.1), distance=30)
    told = "\n".join(str(holmgang.fight(meeting, 1, number=n)) for n in range(1, 11))
    assert "intends to attack" in told
    assert not [w for w in ("flee", "retreat", "ready", "Archer 1 moves") if w in told]


def test_smart_takes_its_best_weapon_and_the_foe_soonest_felled():
    foes = [bo(armour=6), figure("Bea"), figure("Ben", life=30)]
    assert intent(play(smart(weapons=[STONE, AXE]), foes)) == "Axe Bea"


def test_smart_friends_do_not_all_aim_at_one_who_will_fall_to_the_first():
    friends = [smart(weapons=[AXE]), figure("Ada", tactics="smart")]
    played = play(friends, [bo(endurance=0, life=1), figure("Bea")])
    assert (intent(played), intent(played, "Ada")) == ("Axe Bo", "Sword Bea")


def test_smart_does_not_turn_its_back_for_a_slightly_softer_foe():
    foes = [bo(at=[1, 0]), figure("Bea", at=[-5, 0], life=7)]
    assert intent(play(smart(at=[0, 0]), foes, distance=1)) == "Sword Bo"


def test_smart_archers_make_ready_then_shoot_and_run_all_together():
    archers = {"tactics": "smart", "fighters": [figure("Archer", count=3, weapons=[BOW])]}
    played = play(archers, bo(speed=10), distance=31)
    assert [intent(played, name) for name in played.names[:3]] == ["make ready"] * 3
    played.then([*A_FIRST, *A_FIRST, MISS, MISS, MISS])
    assert len(played.events(Attacked)) == 3
    assert [played[name].x for name in played.names] == [-12, -12, -12, 11]


@pytest.mark.parametrize(
    ("keys", "foe"), [({"cover": 5}, {"speed": 10}), ({}, {"speed": 13}), ({}, {"weapons": [BOW]})]
)
def test_smart_archers_just_shoot_when_running_would_gain_nothing(keys, foe):
    assert intent(play(smart(weapons=[BOW], **keys), bo(**foe), distance=30)) == "Bow Bo"


@pytest.mark.parametrize(("distance", "cover", "x"), [(50, 0, -12), (50, 5, 0), (1, 0, 0)])
def test_a_ready_smart_archer_runs_unless_it_costs_cover_or_a_free_attack(distance, cover, x):
    archer = smart(weapons=[BOW], ready=True, cover=cover)
    assert play(archer, bo(), distance=distance, script=[*A_FIRST, MISS])["Asa"].x == x


@pytest.mark.parametrize(("foe", "chosen"), [({}, "make ready"), ({"weapons": [BOW]}, "run")])
def test_a_smart_archer_out_of_range_waits_only_for_a_charger(foe, chosen):
    assert intent(play(smart(weapons=[BOW]), bo(**foe), distance=200)) == chosen


@pytest.mark.parametrize(("foe", "chosen"), [({"weapons": [BOW]}, "run"), ({}, "Stone Bo")])
def test_a_smart_swordsman_charges_an_archer_but_pelts_a_charger(foe, chosen):
    assert intent(play(smart(weapons=[SWORD, STONE]), bo(**foe), distance=25)) == chosen


@pytest.mark.parametrize(
    ("morale", "damage", "foe_speed", "chosen"),
    [
        (0.5, 5, 11, "flee"),
        (0.5, 4, 11, "Sword Bo"),
        (None, 6, 11, "Sword Bo"),
        (0.5, 5, 13, "Sword Bo"),
    ],
)
def test_smart_flees_at_its_morale_unless_a_faster_foe_has_it(morale, damage, foe_speed, chosen):
    sides = smart(life=5, morale=morale), bo(speed=foe_speed)
    assert intent(play(*sides, script=[*B_FIRST, 10, damage])) == chosen


def test_smart_flees_unhurt_when_enough_of_its_side_is_gone():
    side = {"morale": "50%", "fighters": [figure("Ada", endurance=0, life=1), smart()]}
    played = play(side, bo(speed=11), script=[*B_FIRST, 10, 1, 6, 1])
    assert (played["Asa"].fate, played.winner) == (FLED, "B")


KNIGHT = figure("Knight", life=4, armour=6, weapons=[SWORD, STONE])
SQUIRE = figure("Squire", life=2, weapons=[AXE])
ARCHER = figure("Archer", life=2, weapons=[BOW, {**SWORD, "damage": "1d4"}])
ALIKE = {"name": "Alike", "count": 4}
# Among like fighters the edge is a few in a hundred, and takes many fights to show.
SLOW = pytest.mark.skipif(build() != "compiled", reason="too slow when interpreted")


@pytest.mark.parametrize(
    ("fighters", "distance", "fights"),
    [
        ([KNIGHT, SQUIRE], None, 300),
        ([KNIGHT, SQUIRE, ARCHER], 30, 300),
        pytest.param([ALIKE], None, 20_000, marks=SLOW),
        pytest.param([ALIKE], 30, 10_000, marks=SLOW),
    ],
)
def test_smart_beats_plain_in_a_mirror_match(fighters, distance, fights):
    sides = fighters, {"tactics": "smart", "fighters": fighters}
    result = holmgang.simulate(encounter("system16", *sides, distance=distance), fights, 1)
    assert result.sides[1].win_interval[0] > 0.5


def motley(chance):
    def anyone():
        return figure(
            "Anyone",
            endurance="1d4",
            life=2,
            count=chance.randint(1, 2),
            speed=chance.randint(2, 5),
            cover=chance.choice([0, 0, 5]),
            ready=chance.random() < 0.5,
            morale=chance.choice([None, 0.5]),
            tactics=chance.choice(["plain", "casual", "smart"]),
            weapons=chance.sample([SWORD, AXE, {**BOW, "ranges": "4/6/9"}], chance.randint(1, 2)),
        )

    sides = [[anyone(), anyone()] for _ in range(chance.randint(2, 4))]
    return encounter("system16", *sides, distance=chance.choice([None, 2, 8, 16]))


@pytest.mark.parametrize("seed", range(30))
def test_tactics_keep_to_the_rules_and_bring_any_fight_to_an_end(seed):
    meeting = motley(random.Random(seed))
    fight = new_fight(meeting)
    fight.listening = True
    Simulation(seed).play(fight, 1)
    assert fight.winner >= 0
    # The script driver refuses any choice, squares included, that is not among the options.
    throws = [event.throw for event in fight.events if getattr(event, "throw", None)]
    again = Played(meeting, [face for throw in throws for face in throw.faces])
    assert again.fight.events == fight.events
    if not fight.ground.brawl:
        squares = [square(fighter) for fighter in fight.roster if fighter.fills_square()]
        assert len(set(squares)) == len(squares)


@pytest.mark.parametrize(("distance", "least"), [(60, 0.97), (9, 0.97), (1, 0.8)])
def test_a_smart_archer_keeps_away_from_a_much_slower_foe(distance, least):
    archer = {"name": "X", "speed": 20, "life": 6, "weapons": [BOW]}
    charger = {"name": "Y", "speed": 4, "armour": 6, "life": 30}
    meeting = encounter("system16", archer, charger, distance=distance, tactics="smart")
    assert holmgang.simulate(meeting, 40, 1).sides[0].win >= least


@pytest.mark.parametrize(
    ("weapons", "foe_speed", "chosen"),
    [([BOW], 4, "run"), ([BOW], 11, "Bow Bo"), ([BOW, {**SWORD, "damage": "1d4"}], 4, "Bow Bo")],
)
def test_a_smart_archer_with_no_hand_weapon_breaks_away_from_a_slow_foe(weapons, foe_speed, chosen):
    assert intent(play(smart(weapons=weapons), bo(speed=foe_speed), distance=1)) == chosen


def test_smart_picks_on_no_side():
    played = play(*(figure(name, tactics="smart") for name in "XYZ"))
    assert [intent(played, name)[-1] for name in "XYZ"] == ["Y", "Z", "X"]


def company(**where):
    """Each is what one preference looks for. Soft, frail and in no armour, is the best buy."""
    foes = [
        figure("Soft", life=1, at=[0, 9]),
        figure("Near", life=30, at=[3, 0]),
        figure("Frail", endurance=1, life=4, armour=9, at=[-8, 0]),
        figure("Brute", life=60, weapons=[AXE], at=[0, -7]),
    ]
    return [{**foe, "at": where.get(foe["name"], foe["at"])} for foe in foes]


@pytest.mark.parametrize("weapon", [SWORD, BOW])
@pytest.mark.parametrize(
    ("prefers", "foe"),
    [("best", "Soft"), ("nearest", "Near"), ("weakest", "Frail"), ("most_dangerous", "Brute")],
)
def test_smart_hits_the_foe_it_prefers(prefers, foe, weapon):
    me = smart(prefers=prefers, weapons=[weapon], at=[0, 0], cover=5 * (weapon is BOW))
    assert intent(play(me, company(), distance=1)) == f"{weapon['name']} {foe}"


@pytest.mark.parametrize(("face", "foe"), list(enumerate(["Soft", "Near", "Frail", "Brute"], 1)))
def test_a_die_picks_the_random_foe(face, foe):
    played = play(smart(prefers="random", at=[0, 0]), company(), distance=1)
    assert played.waiting_for == "Asa: random target 1d4"
    assert intent(played.then([face])) == f"Sword {foe}"


def test_a_random_foe_is_rolled_once_a_round():
    played = play(smart(prefers="random"), [bo(), figure("Bea")], script=[2, *B_FIRST, MISS, MISS])
    assert played.then([MISS]).events(Attacked)[-1].whom == 2
    assert intent(played.then([1])) == "Sword Bo"


@pytest.mark.parametrize("prefers", ["weakest", "most_dangerous", "random"])
def test_plain_has_no_preference(prefers):
    assert intent(play(asa(at=[0, 0]), company(), distance=1, prefers=prefers)) == "Sword Near"


@pytest.mark.parametrize(
    ("where", "foe"), [({"Brute": [0, -14]}, "Soft"), ({"Near": [1, 0]}, "Near")]
)
def test_smart_hits_whoever_is_at_hand_if_its_choice_is_too_far_or_costs_a_free_attack(where, foe):
    me = smart(prefers="most_dangerous", at=[0, 0])
    foes = [{**one, "life": 10} if one["name"] == "Near" else one for one in company(**where)]
    assert intent(play(me, foes, distance=1)) == f"Sword {foe}"


def test_with_nobody_in_reach_smart_makes_for_the_foe_it_prefers():
    foes = [bo(at=[30, 0]), figure("Bea", life=1, at=[-50, 0])]
    played = play(smart(prefers="weakest", at=[0, 0]), foes, distance=1, script=A_FIRST)
    assert square(played["Asa"]) == (-12, 0)


@pytest.mark.parametrize("prefers", ["best", "weakest"])
def test_smart_does_not_know_the_health_that_its_foes_rolled(prefers):
    foes = [{"name": "Bo"}, {"name": "Bea"}]
    rolls = [(1, 1, 6, 6), (6, 6, 1, 1)]
    played = [play(smart(prefers=prefers), foes, script=faces) for faces in rolls]
    assert [one["Bea"].life for one in played] == [6, 1]
    assert intent(played[0]) == intent(played[1])


@pytest.mark.parametrize(("endurance", "foe"), [(20, "Bo"), (12, "Bo"), (9, "Bea"), (0, "Bea")])
def test_smart_sees_only_roughly_how_hurt_a_foe_is(endurance, foe):
    foes = [bo(endurance=20), figure("Bea", endurance=20)]
    played = play(smart(prefers="weakest"), foes, script=[*A_FIRST, MISS, MISS])
    played["Bea"].endurance = endurance
    assert intent(played.then([MISS])) == f"Sword {foe}"


@pytest.mark.parametrize(("distance", "x"), [(20, 6), (40, 12), (14, 0)])
def test_smart_stays_outside_the_reach_of_a_charger_who_is_yet_to_act(distance, x):
    """Bo strikes at 13 m."""
    played = play(smart(), bo(), distance=distance, script=A_FIRST)
    assert square(played["Asa"]) == (x, 0)


@pytest.mark.parametrize(("foe", "x"), [({"speed": 13}, 12), ({"weapons": [AXE, STONE]}, 12)])
def test_smart_runs_on_if_it_is_within_reach_already_or_would_be_pelted(foe, x):
    assert square(play(smart(), bo(**foe), distance=14, script=A_FIRST)["Asa"]) == (x, 0)


def test_smart_would_rather_strike_a_foe_who_has_not_fumbled():
    foes = [bo(), figure("Bea")]
    played = play(smart(), foes, script=[*B_FIRST, 1, MISS])
    assert intent(played) == "Sword Bea"


def casual(**keys):
    return asa(tactics="casual", **keys)


def test_casual_friends_take_one_foe_each_however_soft_another_is():
    friends = [casual(weapons=[STONE, AXE]), figure("Ada", tactics="casual")]
    played = play(friends, [bo(armour=6), figure("Bea", life=1)])
    assert (intent(played), intent(played, "Ada")) == ("Axe Bo", "Sword Bea")


def test_casual_finishes_a_foe_whose_endurance_is_gone():
    assert intent(play(casual(), [bo(), figure("Bea", endurance=0)])) == "Sword Bea"


def test_casual_runs_straight_in_and_shoots_from_where_it_stands():
    assert square(play(casual(), bo(), distance=20, script=A_FIRST)["Asa"]) == (12, 0)
    assert intent(play(casual(weapons=[BOW]), bo(speed=10), distance=31)) == "Bow Bo"


@pytest.mark.parametrize(("prefers", "foe"), [("best", "Near"), ("most_dangerous", "Brute")])
def test_casual_hits_the_nearest_unless_it_prefers_another(prefers, foe):
    assert intent(play(casual(prefers=prefers, at=[0, 0]), company(), distance=1)) == f"Sword {foe}"


def test_casual_flees_at_its_morale():
    assert (
        intent(play(casual(life=5, morale=0.5), bo(speed=11), script=[*B_FIRST, 10, 5])) == "flee"
    )


def test_two_who_stop_outside_each_others_reach_still_come_to_blows():
    meeting = encounter("system16", asa(), bo(), distance=26, tactics="smart", round_limit=6)
    assert all("attacks" in str(holmgang.fight(meeting, 1, number=n)) for n in range(1, 9))


@pytest.mark.parametrize(("x", "first", "cover"), [(4, "run", 5), (16, "Bow Bo", 0)])
def test_a_smart_archer_takes_cover_that_is_one_run_away_and_stays_in_it(x, first, cover):
    grid = ["1" + "." * 23 + "2", "." * 25, "." * x + "=" + "." * (24 - x)]
    played = play(smart(weapons=[BOW]), bo(weapons=[BOW]), map={"grid": grid})
    assert intent(played) == first
    played.then([*A_FIRST, MISS] if cover else [*A_FIRST, MISS, MISS])
    shot = played.events(Attacked)[-1]
    assert (shot.whom, shot.cover, intent(played)) == (0, cover, "Bow Bo")


@pytest.mark.parametrize(("armour", "chosen"), [(0, "Bow Bo"), (5, "run")])
def test_a_smart_archer_goes_nearer_when_only_a_20_would_hit(armour, chosen):
    foe = bo(weapons=[BOW], armour=armour)
    assert intent(play(smart(weapons=[BOW]), foe, distance=100)) == chosen


def test_two_swordsmen_do_not_trade_hopeless_throws_for_ever():
    keys = {"weapons": [AXE, STONE], "armour": 6}
    assert intent(play(smart(**keys), bo(**keys), distance=25)) == "run"
