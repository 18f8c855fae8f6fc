"""Areas that last, in a brawl, on open ground and on a map."""

import pytest

from fifth import (
    BOW,
    DISADVANTAGE,
    END,
    STRAIGHT,
    always,
    ann,
    bo,
    caster,
    hex_of,
    orc,
    own,
    rat,
    start,
)


def cloud(*strikes, **keys):
    zone = {"strikes": list(strikes), **keys.pop("zone", {})}
    harm = {"damage": 5} if strikes else {}
    return hex_of(**{"area": "10 ft radius", **harm, "zone": zone, **keys})


def laid(actions, victim=(), **keys):
    """The orc has put it on Bo at 10,0, so it runs from 8,0 to 12,0. Ann is outside, at 6,0."""
    foes = [ann(**{"at": [6, 0], **dict(victim)}), bo(at=[10, 0])]
    return start(orc(at=[0, 0], actions=actions), foes, **keys).do("do Hex", "at Bo")


@pytest.mark.parametrize(
    ("moment", "hps"),
    [("casting", [45, 45, 45]), ("turn_start", [50, 45, 45]), ("turn_end", [50, 50, 45])],
)
@pytest.mark.parametrize("brawl", [True, False])
def test_when_it_strikes_whoever_is_in_it(moment, hps, brawl):
    if brawl:
        table = start(orc(actions=cloud(moment)), [ann(), bo()]).do("do Hex", "Bo", "no more")
    else:
        table = laid(cloud(moment))
    assert [table["Bo"].hp, table.until("Bo")["Bo"].hp, table.do(END)["Bo"].hp] == hps
    assert table.hp("Ann") == [50]


def test_entering_strikes_once_a_turn_and_the_walk_goes_on():
    table = laid(cloud("entering"), {"speed": 60}).do(END)
    assert (table.walk(9, 0).hp("Ann"), table.place("Ann")) == ([45], (9, 0))
    assert table.walk(7, 0).walk(8, 0).hp("Ann") == [45]
    assert table.until("Ann").walk(7, 0).walk(8, 0).hp("Ann") == [40]


def test_being_pushed_in_is_entering():
    table = laid(cloud("entering") + own(time="free", range=60, push=10))
    assert table.do("do Trick", "Ann").hp("Ann") == [45]


def test_each_square():
    assert laid(cloud("each_square"), map={"grid": ["." * 14]}).do(END).walk(9, 0).hp("Ann") == [40]


@pytest.mark.parametrize(
    ("modifiers", "x"),
    [({"ac": 1}, 9), ({"grants": "sure_footing"}, 12), ({"immune_to": "web"}, 12)],
)
def test_difficult_ground(modifiers, x):
    foes = [ann(at=[6, 0], actions=always(**modifiers)), bo(at=[10, 0], hp=1)]
    me = orc(at=[0, 0], actions=cloud("casting", zone={"difficult": True}, tags="web"))
    table = start(me, foes, map={"grid": ["." * 14]}).do("do Hex", "at Bo", END, "move")
    assert max(int(label[3:-2]) for label in table.offered) == x


def test_a_wall_of_the_map_stops_it():
    foes = [bo(at=[3, 0]), ann(at=[5, 0])]
    me = orc(at=[0, 0], actions=cloud("turn_start"))
    table = start(me, foes, map={"grid": ["....#.."]}).do("do Hex", "at Bo")
    assert table.until("Orc").hp("Bo", "Ann") == [45, 50]


def test_a_wall_lies_across_the_line_of_sight():
    foes = [bo(at=[10, 0]), ann(at=[10, 3]), rat(at=[11, 0])]
    table = start(orc(at=[0, 0], actions=cloud("casting", area="30 ft wall")), foes)
    assert table.do("do Hex", "at Bo").hp("Bo", "Ann", "Rat") == [45, 45, 50]


def test_it_ends_after_its_rounds_or_with_concentration():
    table = laid(cloud("turn_start", zone={"rounds": 2}))
    assert table.until("Orc").until("Orc").until("Orc").hp("Bo") == [40]
    table = laid(cloud("turn_start", concentration=True)).until("Orc")
    assert table.do("end concentration").until("Orc").hp("Bo") == [45]


def test_again_moves_it():
    table = laid(cloud("moving", "turn_end", again={"time": "bonus_action"}))
    assert table.do("do Hex again", "at Ann").hp("Ann", "Bo") == [45, 50]
    assert table.until("Orc").hp("Ann", "Bo") == [40, 50]


@pytest.mark.parametrize(("follows", "hp"), [(True, 45), (False, 50)])
def test_it_may_follow_its_user_and_spare_its_side(follows, hp):
    zone = {"strikes": "turn_start", "follows": follows}
    me = orc(at=[0, 0], actions=own(area="10 ft radius", damage=5, foes_only=True, zone=zone))
    table = start([me, rat(at=[3, 1])], ann(at=[5, 0])).do("do Trick").walk(3, 0)
    assert table.until("Orc").hp("Ann", "Rat", "Orc") == [hp, 50, 50]


def test_in_a_brawl_one_round_its_user_holds_the_first_foes():
    me = orc(
        actions=own(area="10 ft radius", damage=5, foes_only=True, zone={"strikes": "turn_start"})
    )
    table = start(me, [ann(), bo(), rat()]).do("do Trick").until("Orc")
    assert table.hp("Ann", "Bo", "Rat", "Orc") == [45, 45, 50, 50]


def test_inside_is_had_only_while_there():
    foes = [caster({"name": "Ward", "ac": 1}, at=[10, 0])]
    me = orc(at=[0, 0], actions=cloud(zone={"inside": {"grants": "no_spells"}}))
    table = start(me, foes).do("do Hex", "at Ann", END)
    assert ["cast Ward" in table.offered, "cast Ward" in table.walk(13, 0).offered] == [False, True]


@pytest.mark.parametrize("ground", [{}, {"map": {"grid": ["." * 16]}}], ids=["open", "map"])
@pytest.mark.parametrize(
    ("veil", "keys", "sees"),
    [
        ("fog", {"senses": {"truesight": 120}}, False),
        ("fog", {"senses": {"blindsight": 120}}, True),
        ("darkness", {"senses": {"darkvision": 120}}, False),
        ("darkness", {"senses": {"truesight": 120}}, True),
        ("darkness", {"actions": always(grants="sees_in_darkness")}, True),
    ],
)
def test_who_sees_into_fog_and_darkness(veil, keys, sees, ground):
    table = laid(
        cloud(zone={"obscures": veil}), {"at": [14, 0], "attacks": [BOW], **keys}, **ground
    )
    # Bo, who is in it, never sees the shot coming.
    assert (table.do(END).attack("Bo", using="Bow").d20 != STRAIGHT) == sees


def test_fog_between_two_hides_each_from_the_other():
    me = orc(at=[0, 0], senses={"blindsight": 120}, actions=cloud(zone={"obscures": "fog"}))
    table = start(me, [ann(at=[14, 0], attacks=[{**BOW, "range": 100}]), bo(at=[10, 0])])
    assert table.do("do Hex", "at Bo", END).attack("Orc", using="Bow").d20 == DISADVANTAGE


def test_dispelling_someone_ends_the_spell_that_it_stands_in():
    me = caster({**cloud("turn_end")[0], "level": 1}, name="Orc")
    undo = caster({"name": "Undo", "level": 1, "range": 30, "dispels": True})
    table = start(me, undo).do("cast Hex", "Ann", END, "cast Undo", "Ann", END)
    assert table.hp("Ann") == [50]


@pytest.mark.parametrize(("speed", "hp"), [(60, 50), (45, 45)])
def test_a_move_goes_round_it_if_the_movement_allows(speed, hp):
    """Straight through is 8 squares. The way round is longer, as some diagonals cost two."""
    table = laid(cloud("entering"), {"speed": speed}, rulings={"diagonals": "alternating"})
    table.until("Ann").walk(14, 1)
    assert (table.place("Ann"), table.hp("Ann")) == ((14, 1), [hp])
