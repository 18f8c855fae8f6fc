"""What every rule system must do, a plug-in too. HOLMGANG_CONFORMANCE names another file to try."""

import math
import os
import pickle
import random
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import holmgang
from at_random import legal_answer, meddle, seen
from holmgang.analysis.exact.chain import Chain
from holmgang.analysis.exact.flow import Flow
from holmgang.cli.output import build
from holmgang.core.relay import Relay
from holmgang.core.script import Script
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import entry_of, new_fight
from holmgang.files.games import game_named
from holmgang.table import LiveFight

OWN = sorted(map(str, (Path(__file__).parent / "encounters").glob("*.yaml")))
SMALL = [*(path for path in OWN if "small-" in Path(path).name), "plug-in"]
EXAMPLES = ["ambush", "tavern", "moor", "hollow-way", "toll-bridge"]
ALL = [*OWN, "plug-in", *(f"example:{name}" for name in EXAMPLES)]
if other := os.environ.get("HOLMGANG_CONFORMANCE"):
    ALL = SMALL = [other]
COMPILED = build() == "compiled"

seeds = given(seed=st.integers(0, 2**32))


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        # A smaller seed is no simpler a fight.
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def each(files):
    return pytest.mark.parametrize("encounter", files, indirect=True, ids=lambda f: Path(f).stem)


@pytest.fixture
def encounter(request, fisticuffs):
    return holmgang.load(fisticuffs if request.param == "plug-in" else request.param)


@each(ALL)
@examples(2)
@seeds
def test_reloading_at_every_question_gives_the_same_fight(encounter, tmp_path_factory, seed):
    rng = random.Random(seed)
    path = tmp_path_factory.mktemp("save") / "fight.holmgang"
    kept = LiveFight.start(encounter, seed=seed)
    LiveFight.start(encounter, path, seed=seed)
    for _ in range(40):
        if kept.over:
            break
        answer = legal_answer(kept, rng)
        reloaded = LiveFight.open(path)
        assert seen(reloaded) == seen(kept)
        assert answer(reloaded) == answer(kept)
    assert LiveFight.open(path).log("sv") == kept.log("sv")


@each(ALL)
@examples(3)
@seeds
def test_everything_is_undone_and_redone(encounter, seed):
    rng = random.Random(seed)
    fight = LiveFight.start(encounter, seed=seed)
    history = [(seen(fight), fight.log())]
    for _ in range(50):
        if fight.question and rng.random() < 0.85:
            legal_answer(fight, rng)(fight)
        elif meddle(fight, rng) is None:
            continue
        history.append((seen(fight), fight.log()))
    for before in reversed(history[:-1]):
        fight.undo()
        assert (seen(fight), fight.log()) == before
    assert not fight.can_undo
    for after in history[1:]:
        fight.redo()
        assert (seen(fight), fight.log()) == after
    assert not fight.can_redo


@each(SMALL)
@examples(3)
@seeds
def test_legal_answers_alone_bring_a_fight_to_its_end(encounter, seed):
    rng = random.Random(seed)
    fight = LiveFight.start(encounter, seed=seed)
    for _ in range(2000):
        if fight.question:
            assert legal_answer(fight, rng)(fight).warnings == ()
    assert fight.over


@each(ALL)
@examples(4)
@seeds
def test_no_answer_or_override_makes_a_fight_hang_or_raise(encounter, seed):
    rng = random.Random(seed)
    fight = LiveFight.start(encounter, seed=seed, machine_rolls=rng.choice([[], ["all"]]))
    for _ in range(80):
        if fight.question and rng.random() < 0.85:
            legal_answer(fight, rng)(fight)
        else:
            meddle(fight, rng)
    for fighter in fight.fighters:
        fight.set_automatic(fighter.id)
    assert fight.over
    assert fight.question is None


@each(ALL)
@examples(3)
@seeds
def test_the_state_holds_all_that_matters(encounter, seed):
    """One fight is moved to a fresh engine at every step, by each kind of snapshot in turn."""
    whole, moved, spare = (new_fight(encounter) for _ in range(3))
    whole.listening = moved.listening = spare.listening = True
    Simulation(seed).play(whole, 1)
    simulation = Simulation(seed)
    simulation.start(moved, 1)
    spare.driver = simulation
    events, steps = [], 0
    while not moved.over:
        moved.step()
        events += moved.events
        moved.events.clear()
        steps += 1
        if steps % 2:
            spare.restore(moved.snapshot())
        else:
            spare.unpack(moved.pack())
        moved, spare = spare, moved
    assert events == whole.events


@each(ALL)
@examples(3)
@seeds
def test_tactics_keep_to_the_rules_and_rolls_are_of_known_kinds(encounter, seed):
    """The script driver refuses a tactic's answer that is not among the options."""
    played = new_fight(encounter)
    played.listening = True
    faces = []
    simulation = Simulation(seed)
    kinds = game_named(encounter.system).screen.roll_kinds

    def on_roll(roll, why, who):
        assert why in kinds or not kinds
        outcome = simulation.roll(played, roll, why, who)
        faces.extend(played.throw.faces)
        return outcome

    played.driver = Relay(on_roll, played.advise)
    played.play()
    scripted = new_fight(encounter)
    Script(faces, ()).play(scripted)
    assert scripted.over
    assert scripted.events == played.events


@each(ALL)
def test_an_encounter_is_the_same_when_written_out_and_read_again(encounter):
    again = pickle.loads(pickle.dumps(encounter))
    assert entry_of(again).written() == entry_of(encounter).written()
    assert str(holmgang.fight(again, 7)) == str(holmgang.fight(encounter, 7))


@each(SMALL)
def test_the_solver_finds_the_same_with_and_without_copying_steps(encounter):
    def solved(copies):
        chain = Chain(new_fight(encounter), lambda states, bytes: None)
        chain.copies = copies
        flow = Flow(chain, 0)
        flow.run()
        return chain.shelf.count, list(chain.endings), list(flow.endings), list(flow.falls)

    assert solved(True) == solved(False)


@each(SMALL)
def test_exact_odds_add_up_and_agree_with_simulation(encounter):
    exact = holmgang.odds(encounter, budget=120)
    assert sum(side.win for side in exact.sides) + exact.draw == pytest.approx(1, abs=1e-9)
    assert sum(exact.rounds.histogram.values()) == pytest.approx(1, abs=1e-9)
    assert exact.error_bound < 1e-9
    fights = 30_000 if COMPILED else 1500
    sampled = holmgang.simulate(encounter, fights, seed=1)

    def chances(result):
        fates = [(f.down, f.dying or 0, f.dead or 0, f.fled) for f in result.fighters]
        rounds = [result.rounds.histogram.get(number, 0) for number in exact.rounds.histogram]
        return [*(side.win for side in result.sides), result.draw, *sum(fates, ()), *rounds]

    for chance, share in zip(chances(exact), chances(sampled), strict=True):
        assert abs(share - chance) <= 4.5 * math.sqrt(chance * (1 - chance) / fights) + 2 / fights
