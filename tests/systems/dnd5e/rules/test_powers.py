"""What an action costs, when it can be taken, and what its user does by it."""

import pytest

from fifth import (
    ADVANTAGE,
    END,
    HIT,
    MISS,
    ann,
    bo,
    caster,
    hex_of,
    orc,
    own,
    start,
    sword,
)

KI = [{"name": "ki", "uses": 3, "per": "short_rest"}]


def test_options_share_their_uses_and_replace_keys():
    rays = hex_of(
        damage=1, uses=1, time="free", options=[{"name": "weak"}, {"name": "strong", "damage": 9}]
    )
    table = start(orc(actions=rays), ann())
    assert "do Hex: weak" in table.offered
    assert table.do("do Hex: strong", "Ann").hp("Ann") == [41]
    assert "do Hex: weak" not in table.offered


def test_a_pool_is_spent_restored_and_comes_back_with_its_rest():
    actions = hex_of(time="free", damage=1, shares="ki", spends=2) + own(restores="ki", amount=1)
    table = start(orc(pools=KI, actions=actions), ann())
    assert "do Trick" not in table.offered
    assert "do Hex" not in table.do("do Hex", "Ann").offered
    assert "do Hex" not in table.do("do Trick", "do Hex", "Ann").offered
    assert "do Hex" in table.rest(False).offered


def test_also_spends_is_a_second_price():
    table = start(
        orc(pools=KI, actions=own(time="free", ac=1, uses=5, also_spends={"ki": 2})), ann()
    )
    assert "do Trick" not in table.do("do Trick").offered


def test_nth_use_puts_shared_uses_in_order():
    roars = [
        hex_of(name=f"Roar {n}", time="free", damage=n, shares="Roar", uses=2, nth_use=n)[0]
        for n in (1, 2)
    ]
    table = start(orc(actions=roars), ann())
    assert [act for act in table.offered if "Roar" in act] == ["do Roar 1"]
    assert [act for act in table.do("do Roar 1", "Ann").offered if "Roar" in act] == ["do Roar 2"]


@pytest.mark.parametrize(
    ("need", "script", "before"),
    [
        ("attacked", ["attack Sword", "Ann", MISS], False),
        ("bloodied", [END, "attack Sword", "Orc", HIT, 1, END], False),
        ("holding_nobody", ["grapple", 15, 1], True),
        ("running_start", ["move", "to 0,1", "move", "to 0,0", "move", "to 0,1"], False),
        ("out_of_bright_light", ["move", "to 0,1"], False),
    ],
)
def test_requires(need, script, before):
    me = orc(at=[0, 0], current_hp=29, actions=own(time="free", ac=1, requires=need))
    table = start(me, ann(at=[1, 0]), map={"grid": ["..", ":."]})
    assert ("do Trick" in table.offered) == before
    assert ("do Trick" in table.then(script).offered) != before


@pytest.mark.parametrize(("conditions", "hp"), [([], 45), ("stunned", 50)])
def test_requires_able(conditions, hp):
    stench = own(time="aura", range=10, damage=5, requires="able")
    assert start(ann(), orc(actions=stench, conditions=conditions)).hp("Ann") == [hp]


@pytest.mark.parametrize(
    ("place", "keys"), [("snowy", {"terrain": "snowy"}), ("sunlight", {"sunlight": True})]
)
def test_only_in(place, keys):
    me = orc(actions=own(ac=1, only_in=place))
    assert "do Trick" in start(me, ann(), **keys).offered
    assert "do Trick" not in start(me, ann(), terrain="rocky").offered


def test_not_self_and_hostile():
    assert start(orc(actions=hex_of(ac=1, not_self=True)), ann()).do("do Hex").offered[:-1] == [
        "Ann"
    ]
    table = start(orc(actions=hex_of(ac=-1, hostile=True)), ann(cover="total"))
    assert "do Hex" not in table.offered


def test_user_is_an_effect_on_the_user():
    table = start(orc(actions=hex_of(damage=5, user={"grants": "advantage"}, time="free")), ann())
    assert table.do("do Hex", "Ann").attack("Ann").d20 == ADVANTAGE
    assert table.has("Ann") == set()


def test_makes_attack_so_many_times_with_a_choice():
    me = orc(
        attacks=sword() + sword(name="Kick"), actions=own(makes_attack="Sword or Kick", times=2)
    )
    table = start(me, ann()).do(
        "do Trick", "attack Kick", "Ann", HIT, 1, "attack Sword", "Ann", HIT, 1
    )
    assert (table.hp("Ann"), table.waiting_for) == ([42], "Orc: act")


def test_does():
    table = start(orc(at=[0, 0], actions=own(time="bonus_action", does="dash")), ann(at=[9, 0]))
    assert table.do("do Trick").reach() == 60


@pytest.mark.parametrize(
    ("provokes", "asked"), [(True, "Ann: opportunity attack"), (False, "Orc: act")]
)
def test_a_move_that_provokes_nothing(provokes, asked):
    me = orc(at=[0, 0], actions=own(time="legendary", moves="half", provokes=provokes))
    table = start(ann(at=[1, 0]), me).do(END, "do Trick", "to -3,0")
    assert table.waiting_for == asked


def test_on_its_own_turn_such_a_move_is_more_movement():
    assert (
        start(orc(at=[0, 0], actions=own(moves="half")), ann(at=[9, 0])).do("do Trick").reach()
        == 45
    )


def test_gives_action_with_all_its_attacks():
    table = start(orc(multiattack=2, actions=own(time="free", gives_action=True, uses=1)), ann())
    table.do("dodge", "do Trick").attack("Ann", MISS).attack("Ann", MISS)
    assert "attack Sword" not in table.offered


def test_toggles():
    table = start(orc(actions=own(time="free", grants="ethereal", toggles=True)), ann())
    assert [table.do("do Trick").has("Orc") for _ in "12"] == [{"Trick"}, set()]


def test_a_teleport_provokes_nothing_and_breaks_a_grapple():
    table = start(ann(at=[1, 0]), orc(at=[0, 0], actions=own(teleports=30)))
    offered = table.do("grapple", 15, 1, END, "do Trick").offered
    assert ["to -6,0" in offered, "to -7,0" in offered, "to 1,0" in offered] == [True, False, False]
    assert (table.do("to -6,0").conditions("Orc"), table.waiting_for) == (set(), "Orc: act")


@pytest.mark.parametrize("sight", [True, False])
def test_a_teleport_passes_a_wall_unless_it_needs_sight(sight):
    me = orc(at=[0, 0], actions=own(teleports=30, sight=sight))
    table = start(me, ann(at=[4, 0]), map={"grid": ["..#.."]})
    assert ("to 3,0" in table.do("do Trick").offered) != sight


def test_before_the_fight():
    table = start(ann(), orc(actions=own(time="before_the_fight", temp_hp=5)))
    assert table["Orc"].temp_hp == 5


def test_short_rest_as_a_time():
    actions = hex_of(damage=1, shares="ki", time="free") + own(
        time="short_rest", restores="ki", uses=1
    )
    table = start(orc(pools=[{"name": "ki", "uses": 1}], actions=actions), ann())
    assert "do Hex" in table.do("do Hex", "Ann").rest(False).offered
    assert "do Hex" not in table.do("do Hex", "Ann").rest(False).offered


def test_a_legendary_action_that_casts_a_cantrip():
    spells = [
        {"name": n, "level": level, "range": 30, "damage": 5}
        for level, n in enumerate(("Zap", "Boom"))
    ]
    me = caster(*spells, name="Orc", actions=own(time="legendary", casts="cantrip"))
    table = start(ann(), me).do(END)
    assert table.offered == ["do Zap", "no"]
    assert table.do("do Zap", "Ann").hp("Ann") == [45]


def test_a_multiattack_may_name_an_action():
    table = start(orc(actions=hex_of(damage=1), multiattack=["Sword", "Hex"]), ann())
    assert "attack Sword" not in table.attack("Ann", MISS).offered
    assert table.do("do Hex", "Ann").hp("Ann") == [49]


def lasting(**keys):
    spell = {"name": "Zap", "level": 2, "range": 30, "damage": 5, **keys}
    return start(caster(spell, name="Orc"), [ann(), bo()])


def test_again_takes_no_slot_and_lasts_its_rounds():
    table = lasting(again={"time": "bonus_action", "rounds": 2}).do("cast Zap", "Ann").until("Orc")
    assert table.do("do Zap again", "Bo").hp("Ann", "Bo") == [45, 45]
    assert (table["Orc"].uses_left[:2], "attack Sword" in table.offered) == ([4, 1], True)
    assert "do Zap again" not in table.until("Orc").offered


def test_again_need_not_strike_at_once_and_ends_with_concentration():
    table = lasting(again={"time": "bonus_action", "at_once": False}, concentration=True)
    assert "do Zap again" in table.do("cast Zap").offered
    assert "do Zap again" not in table.do("end concentration").offered


def test_again_on_the_same_target():
    table = lasting(again={"time": "bonus_action", "same_target": True}, ac=-1)
    assert table.do("cast Zap", "Bo", "do Zap again").offered == ["Bo", "nobody"]


def test_again_when_the_target_is_down():
    table = lasting(again={"time": "bonus_action", "when_target_down": True}, damage=None, mark=50)
    assert "do Zap again" not in table.do("cast Zap", "Bo").offered
    assert "do Zap again" not in table.until("Orc").attack("Bo", HIT, 1).offered
    assert "do Zap again" in table.until("Orc").offered


def test_upcasting_every_other_level_up_to_a_limit():
    spell = {"name": "Zap", "level": 1, "range": 30, "damage": 5}
    me = caster({**spell, "upcast": {"damage": 10, "every": 2, "most": 2}}, level=20)
    left = [start(me, orc()).do(f"cast Zap ({n})", "Orc")["Orc"].hp for n in (2, 3, 5, 9)]
    assert left == [45, 35, 25, 25]
