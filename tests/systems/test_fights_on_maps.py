"""Tactics on a map, and what Pentagram and System-16 make of one."""

import random
import re

import pytest

import holmgang
from battlefields import SYSTEMS, archer, dijkstra, duel, random_grid, squares, swordsman
from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import OUT
from holmgang.core.ground import square_of
from holmgang.files.encounter import new_fight
from holmgang.systems.pentagram import engagement, movement
from scripted import encounter

each_system = pytest.mark.parametrize("system", SYSTEMS)
each_tactic = pytest.mark.parametrize("tactics", ["plain", "smart"])


def told(system, tactics, grid, *sides, rounds=30):
    meeting = encounter(system, *sides, map=grid, tactics=tactics, round_limit=rounds)
    story = str(holmgang.fight(meeting, 1))
    assert not re.search(r"\d{4}|\d,\d{3}", story), "a distance through a wall shows"
    return story


def post(system, name, **keys):
    return swordsman(system, name, **{"movement" if system == "pentagram" else "speed": 0}, **keys)


@each_system
@each_tactic
def test_the_way_through_a_maze_is_found(system, tactics):
    grid = ["1#2#.....", ".#.#.###.", ".#...#...", ".#####.##", "........."]
    assert "Victory" in told(system, tactics, grid, swordsman(system, "Ann"), post(system, "Bo"))


@each_system
@each_tactic
def test_an_archer_walks_away_from_its_foe_to_find_a_line(system, tactics):
    grid = ["..........._2", ".###########.", ".#########1#.", "...........##"]
    story = told(system, tactics, grid, archer(system, "Ann"), post(system, "Bo"))
    assert "Victory for A" in story


@each_system
@each_tactic
def test_a_foe_across_a_pit_is_passed_over_for_one_who_can_be_reached(system, tactics):
    grid = ["2__1" + "." * 20, "#" * 23 + ".", "#" * 22 + "2."]
    foes = [post(system, "Bo"), post(system, "Cy")]
    story = told(system, tactics, grid, swordsman(system, "Ann"), foes, rounds=10)
    assert "Ann attacks Cy" in story or "Cy attacks Ann" in story
    assert "Ann attacks Bo" not in story


@each_system
@each_tactic
def test_sides_that_are_walled_apart_draw(system, tactics):
    sides = swordsman(system, "Ann"), archer(system, "Bo")
    assert "A draw" in told(system, tactics, ["1.#.2"], *sides, rounds=3)


@each_system
@each_tactic
@pytest.mark.parametrize("seed", range(12))
def test_any_fight_ends_where_there_is_a_way(system, tactics, seed):
    rng = random.Random(seed)
    while True:
        grid = random_grid(rng, 12, 7)
        walked = dijkstra(grid, squares(grid, "1")[0], 2)
        if squares(grid, "2")[0] in walked and len(walked) > 20:
            break
    spots = iter(rng.sample(sorted(walked), 4))
    sides = [
        [rng.choice([swordsman, archer])(system, name, at=next(spots)) for name in names]
        for names in (("Ann", "Al"), ("Bo", "Bea"))
    ]
    assert "Victory" in told(system, tactics, grid, *sides)


@pytest.mark.parametrize("system", ["pentagram", "system16"])
def test_a_body_does_not_close_a_passage(system):
    sides = swordsman(system, "Ann"), swordsman(system, "Bo", count=2)
    fight = new_fight(encounter(system, *sides, map="1.22"))
    ann, fallen, behind = fight.roster
    fallen.fall(OUT)
    assert paths.approach(fight, ann, behind, 1, 8) == square_of(fallen)


@pytest.mark.parametrize(("row", "defence"), [("1...2", 10), ("1..=2", 15), ("1..%2", 20)])
def test_system16_cover_is_5_or_10(row, defence):
    story = told("system16", "plain", [row], archer("system16", "Ann"), post("system16", "Bo"))
    assert set(re.findall(r"Ann attacks.*defence (\d+)", story)) == {str(defence)}


@pytest.mark.parametrize("system", ["pentagram", "system16"])
def test_a_move_is_told_by_the_way_walked(system):
    story = told(
        system, "plain", ["1#2", ".#.", "..."], swordsman(system, "Ann"), post(system, "Bo")
    )
    assert "Ann moves 5 m, from (0, 0) to (2, 1)" in story


@pytest.mark.parametrize(("row", "engages"), [("1..2", True), ("1._2", False), ("1.#2", False)])
def test_pentagram_engages_nobody_across_a_pit_or_a_wall(row, engages):
    fight = duel("pentagram", [row])
    assert engagement.can_engage(fight, *fight.roster) == engages


@pytest.mark.parametrize(
    ("grid", "steps"), [(["21.."], 1), (["21_."], 0), (["21#", "#..", "##."], 0)]
)
def test_a_pentagram_step_crosses_no_pit_and_cuts_no_corner(grid, steps):
    fight = duel("pentagram", grid)
    found = [movement.step_square(fight, fight.roster[0], number) for number in range(25)]
    assert len(found) - found.count(NOBODY) == steps


def test_pentagram_bad_ground_holds_on_a_map():
    sides = swordsman("pentagram", "Ann"), swordsman("pentagram", "Bo")
    meeting = encounter("pentagram", *sides, map="1......2", bad_ground=1)
    assert "against acrobatics" in str(holmgang.fight(meeting, 1)).split("Round 1")[1][:300]
