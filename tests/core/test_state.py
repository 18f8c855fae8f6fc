"""The agenda, snapshots, and the script driver."""

import pytest

import holmgang
from holmgang.core.agenda import Agenda
from holmgang.core.ledger import Ledger
from holmgang.core.script import ScriptError
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import new_fight
from scripted import Played, encounter


def popped(agenda):
    step = agenda.pop()
    return step.kind, step.who, step.whom, step.what, step.detail


def test_the_last_step_pushed_is_taken_first():
    agenda = Agenda()
    agenda.push(1, 2, 3, 4, 5)
    agenda.push(6, 7, 8, 9, 10)
    assert popped(agenda) == (6, 7, 8, 9, 10)
    agenda.push(11, 0, -1, 0, 0)
    assert [popped(agenda), popped(agenda)] == [(11, 0, -1, 0, 0), (1, 2, 3, 4, 5)]
    assert agenda.depth == 0


@pytest.mark.parametrize("depth_before", [0, 2, 9])
def test_an_unpacked_agenda_replaces_what_was_there(depth_before):
    steps = [(n, n + 1, -n, 2**32 - n, 0) for n in range(4)]
    agenda, other, packer = Agenda(), Agenda(), Ledger(True)
    for step in steps:
        agenda.push(*step)
    for _ in range(depth_before):
        other.push(7, 7, 7, 7, 7)
    agenda.state(packer)
    other.state(Ledger(True).reading(packer.packed()))
    assert [popped(other) for _ in range(other.depth)] == steps[::-1]


def test_a_list_is_unpacked_in_place():
    packer, values = Ledger(True), [9, 9, 9]
    packer.numbers("list", [1, 2])
    packer.flag("flag", True)
    unpacker = Ledger(True).reading(packer.packed())
    unpacker.numbers("list", values)
    assert (values, unpacker.flag("flag", False)) == ([1, 2], True)


def ordered_once():
    fighters = {"name": "Figure", "count": 2}
    return encounter("system16", fighters, fighters, fighters, rulings={"turn_order": "once"})


@pytest.mark.parametrize("name", ["toll-bridge", "open-heath", "harvest-feast", None])
def test_a_fight_moved_to_a_fresh_copy_at_every_step_goes_the_same_way(name):
    meeting = holmgang.load(f"example:{name}") if name else ordered_once()
    straight, fight, driver = new_fight(meeting), new_fight(meeting), Simulation(1)
    straight.listening = True
    Simulation(1).play(straight, 1)
    driver.start(fight, 1)
    events = []
    while not fight.over:
        packed = fight.pack()
        fight = new_fight(meeting)
        fight.unpack(packed)
        fight.driver, fight.listening = driver, True
        fight.step()
        events += fight.events
    assert events == straight.events
    assert fight.pack() == straight.pack()


@pytest.mark.parametrize("name", ["toll-bridge", "open-heath", "harvest-feast", None])
def test_reset_leaves_nothing_of_the_last_fight(name):
    meeting = holmgang.load(f"example:{name}") if name else ordered_once()
    fight = new_fight(meeting)
    for number in range(1, 6):
        Simulation(1).play(fight, number)
        fight.reset()
        assert fight.pack() == new_fight(meeting).pack()


def duel(script, by_hand=()):
    sides = [{"name": name, "endurance": 0, "life": 3} for name in ("Asa", "Bo")]
    return Played(encounter("system16", *sides), script, by_hand)


@pytest.mark.parametrize(
    ("script", "by_hand", "complaint"),
    [
        ([6, 1, 15, 3, 4], [], r"ended with \[4\] left"),
        ([7, 1], [], "needs a d6, but the script has 7"),
        ([6, 1, "flee"], [], "needs a d20, but the script has 'flee'"),
        ([6], [], "ends in the middle of"),
        (["dance"], ["Asa"], "is one of .* not 'dance'"),
        ([6, 1], ["Asa"], "is one of .* not 6"),
    ],
)
def test_a_script_that_does_not_fit_fails(script, by_hand, complaint):
    with pytest.raises(ScriptError, match=complaint):
        duel(script, by_hand)


def test_a_script_that_runs_out_waits_and_can_go_on():
    played = duel([6, 1, 15])
    assert played.waiting_for == "Asa: damage 1d6"
    assert played.then([3]).winner == "A"
    assert played.fight.events == duel([6, 1, 15, 3]).fight.events
