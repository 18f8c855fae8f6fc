"""Stat blocks, what stands beside a name, and the vocabulary of commands."""

import pytest

import holmgang
from at_table import CASTER, each_system, three
from holmgang.table import LiveFight
from holmgang.web.games.registry import labels_for
from holmgang.web.views.cards import card_of
from holmgang.web.views.players import view_of
from holmgang.web.views.state import state_of
from holmgang.web.views.vocabulary import vocabulary_of
from served import Fight, client_for


def facing(*fighters):
    """At the first fighter's first turn, against Bo."""
    sides = f"- {{name: A, fighters: [{', '.join(fighters)}]}}\n- {{name: B, fighters: [Bo]}}"
    return begun(holmgang.loads(f"system: dnd5e\nsides:\n{sides}"))


def begun(plan):
    fight = LiveFight.start(plan, seed=1)
    fight.override.order([fight.fighters[0].id])
    while fight.question.why not in ("act", "action", "intent"):
        (fight.roll if fight.question.kind == "roll" else fight.choose)()
    return fight


def card(fight, lang="en", who=None):
    return card_of(fight, who or fight.fighters[0].id, labels_for(fight.system, lang))


def entries(card, section):
    return {e.name: e for part in card.sections if part.key == section for e in part.entries}


def texts(facts):
    return {fact.key: fact.text for fact in facts}


def shown(fight, id):
    return next(fighter for fighter in state_of("", fight, "en").fighters if fighter.id == id)


def test_a_wolf_as_the_book_has_it():
    fight = facing("{use: wolf}")
    wolf = card(fight)
    assert wolf.subtitle == "Medium beast, challenge 1/4"
    assert texts(wolf.numbers) == {"ac": "13", "hp": "11/11", "speed": "40 ft", "initiative": "+2"}
    assert [score.value for score in wolf.scores] == [12, 15, 12, 3, 12, 6]
    assert texts(wolf.details)["skills"] == "Perception +3, Stealth +4"
    bite = entries(wolf, "attacks")["Bite"]
    assert bite.line == "+4 to hit, reach 5 ft, 2d4+2 piercing; Strength DC 11 or prone"
    assert (bite.options, bite.weapon) == (["attack Bite"], "Bite")
    assert "knocked prone" in bite.text
    assert "advantage on an attack roll" in entries(wolf, "traits")["Pack Tactics"].text
    swedish = entries(card(fight, "sv"), "attacks")["Bite"].line
    assert swedish == "+4 att träffa, når 5 fot, 2T4+2 stick; Styrka SG 11, annars liggande"
    assert not entries(card(fight, who="bo"), "attacks")["Unarmed strike"].options


def test_a_renamed_monster_keeps_its_text_and_a_namesake_gets_none():
    fight = facing("{use: wolf, name: Fenris}", "{name: Wolf, attacks: [{name: Bite, damage: 1}]}")
    assert "knocked prone" in entries(card(fight), "attacks")["Bite"].text
    assert not entries(card(fight, who="wolf"), "attacks")["Bite"].text


def test_what_is_left_of_a_dragon():
    fight = facing("{use: adult red dragon}")
    breath = entries(card(fight), "actions")["Fire Breath"]
    assert breath.line == "recharge 5-6, 60 ft cone; Dexterity DC 21 or 18d6 fire, half on a save"
    assert (breath.left, breath.most) == (1, 1)
    fight.choose(breath.options[0])
    fight.override.set("adult-red-dragon", "legendary actions", 2)
    dragon = card(fight)
    assert entries(dragon, "actions")["Fire Breath"].left == 0
    assert entries(dragon, "attacks")["Multiattack"].line == "Bite + 2 \u00d7 Claw"
    assert entries(dragon, "traits")["Legendary Resistance"].left == 3
    assert [part.line for part in dragon.sections if part.key == "legendary"] == ["2 of 3 left"]


def test_a_spell_is_one_entry_for_all_its_slots():
    fight = facing("{use: mage, notes: Owes Bo money, ignored: [Luck]}")
    mage = card(fight)
    fireball = entries(mage, "spells")["Fireball"]
    assert fireball.options == ["cast Fireball", "cast Fireball (4)", "cast Fireball (5)"]
    assert "20-foot-radius sphere" in fireball.text
    assert entries(mage, "notes")[""].line == "Owes Bo money"
    assert "Luck" in entries(mage, "not_run")
    fight.choose("cast Fireball (4)")
    # Mage Armor, cast beforehand, has taken one of the first level.
    assert [slot.left for slot in entries(card(fight), "slots").values()] == [3, 3, 3, 2, 1]


@pytest.mark.parametrize(
    ("spell", "line"),
    [
        (
            "Bless",
            "level 1, concentration, range 30 ft, 3 targets; +1d4 to hit, +1d4 on saves, 1 min",
        ),
        ("Shield", "level 1, reaction, when hit; AC +5, stops Magic Missile, 1 round"),
        ("Ray of Frost", "cantrip; +5 to hit, range 60 ft, 1d8 cold, speed -10 ft, 1 round"),
        (
            "Command",
            "level 1, range 60 ft; only if not undead: Wisdom DC 13 or (Grovel: loses its next "
            "turn, prone / Halt: loses its next turn / Drop: drops its weapons, loses its next "
            "turn / Flee: must flee, until its next turn ends / Approach: must come nearer, until"
            " its next turn ends)",
        ),
        (
            "Shocking Grasp",
            "cantrip; +5 to hit (with advantage if the target is clad in metal), reach 5 ft, 1d8 "
            "lightning, no reactions, until its next turn",
        ),
        (
            "Hideous Laughter",
            "level 1, concentration, range 30 ft; only if Intelligence at least 5: Wisdom DC 13 "
            "or incapacitated, prone, 1 min, a save each turn or when damaged ends it (with "
            "advantage when damaged)",
        ),
        (
            "Fog Cloud",
            "level 1, concentration, range 120 ft, 20 ft radius; blocks sight, lasts 1 h",
        ),
    ],
)
def test_a_spells_line(spell, line):
    casting = f"{{ability: int, level: 1, dc: 13, to_hit: 5, slots: [1], spells: [{spell}]}}"
    fight = facing(f"{{name: Ann, spellcasting: {casting}}}")
    assert entries(card(fight), "spells")[spell].line == line


@pytest.mark.parametrize(
    ("fighter", "action", "line"),
    [
        (
            "use: kraken",
            "Fling",
            "range 30 ft, only targets grappled by the user; only if large or smaller: 6d6 "
            "bludgeoning, ends grappled, pushed 60 ft, prone",
        ),
        (
            "class: cleric, level: 8",
            "Turn Undead",
            "1 \u00d7 Channel Divinity, 30 ft radius; only if undead: Wisdom DC 16 or no "
            "reactions, must flee, 1 min, ends if it is damaged; on a failed save also (only if "
            "challenge at most 1: dies)",
        ),
        (
            "use: ghost",
            "Possession",
            "recharge 6, range 5 ft; only if humanoid: Charisma DC 13 or controlled by the user, "
            "no spells, immune to charmed/frightened, ends if it passes out or the user falls; "
            "meanwhile the user: ethereal, no actions, cannot move; immune after a save",
        ),
    ],
)
def test_an_actions_line(fighter, action, line):
    assert entries(card(facing(f"{{{fighter}}}")), "actions")[action].line == line


def test_another_shape_has_its_own_card():
    fight = facing("{name: Dru, class: druid, level: 4, beasts: [wolf]}")
    assert "Bite" not in entries(card(fight), "attacks")
    fight.choose("do Wild Shape: Wolf")
    wolf = card(fight)
    assert wolf.subtitle.startswith("As Wolf")
    assert texts(wolf.numbers)["hp"] == "11/11"
    assert texts(wolf.numbers)["speed"] == "40 ft"
    assert wolf.scores[0].value == 12
    assert list(entries(wolf, "attacks")) == ["Bite"]
    assert "knocked prone" in entries(wolf, "attacks")["Bite"].text
    assert not entries(wolf, "spells")


@pytest.mark.parametrize(
    "fighter",
    [
        *(f"{{use: {name}}}" for name in ("lich", "vampire", "hydra", "werewolf", "kraken")),
        *(f"{{class: {name}, level: 9}}" for name in ("sorcerer", "monk", "paladin", "barbarian")),
    ],
)
def test_every_attack_and_power_on_offer_is_on_the_card(fighter):
    fight = facing(fighter)
    tied = [label for part in card(fight).sections for e in part.entries for label in e.options]
    verbs = ("attack", "attack two-handed", "throw", "cast", "use", "do")
    offered = {option.label for option in fight.question.options if option.verb in verbs}
    assert set() < offered <= set(tied)
    assert len(tied) == len(set(tied))


def test_pentagram_pools_follow_stress_and_defences_are_tied():
    fight = begun(three("pentagram"))
    fight.override.set("bo", "stress", 2)
    fight.choose("attack Sword")
    fight.choose("bo")
    bo = card(fight, who="bo")
    assert entries(bo, "attacks")["Sword"].line.startswith("2d10≤5, damage 4")
    parry = entries(bo, "defences")["Parry with Sword"]
    assert (parry.line, parry.options) == ("2d10≤5 in melee", ["parry Sword"])
    fight.choose("parry Sword")
    fight.roll([9, 9, 9, 1, 1])
    # Two successes to none are two edge. Defending cost a third Stress, which takes no second die.
    facts = {"attack": "2d10≤5", "defence": "2d10≤5", "engaged": "Ann", "edge": "2"}
    assert texts(shown(fight, "bo").facts) == facts
    gauges = [(gauge.key, gauge.value, gauge.most) for gauge in shown(fight, "bo").gauges]
    assert gauges == [("wounds", 0, 7), ("stress", 3, None)]


def test_system16_intents_and_turn_order():
    fight = LiveFight.start(three("system16"))
    ours, theirs = fight["ann"].side, fight["bo"].side
    assert entries(card(fight), "attacks")["Sword"].line == "+0 to hit, 1d6 damage"
    for label in ("attack Sword", "cy", "flee", "wait"):
        fight.choose(label)
    assert texts(shown(fight, "ann").facts)["intent"] == "attack Cy with Sword"
    assert texts(shown(fight, "bo").facts)["intent"] == "flee"
    assert not state_of("", fight, "en").facts
    fight.roll([3, 3, 2, 5])
    assert texts(state_of("", fight, "en").facts) == {
        "turn_order_roll": f"{ours} 3, {theirs} 3 → 2, 5",
        "order_of_sides": f"{theirs} → {ours}",
    }
    while fight.round == 1:
        (fight.roll if fight.question.kind == "roll" else fight.choose)()
    assert not state_of("", fight, "en").facts


def test_fifth_edition_gauges_rounds_and_concentration():
    fight = begun(three("dnd5e", ann=CASTER))
    for label in ("cast Bless", "ann", "no more"):
        fight.choose(label)
    fight.override.heal("ann", 4, "temp_hp")
    fight.override.add_condition("bo", "poisoned", rounds=2)
    fight.override.add_condition("bo", "blinded", rounds=2)
    fight.override.add_condition("bo", "blinded")
    ann = shown(fight, "ann")
    assert [(c.label, c.rounds) for c in ann.conditions] == [
        ("Bless", 10),
        ("concentrating on Bless", None),
    ]
    assert [(g.key, g.value, g.most) for g in ann.gauges] == [("temp_hp", 4, None), ("hp", 20, 20)]
    assert {c.key: c.rounds for c in shown(fight, "bo").conditions} == {
        "blinded": None,
        "poisoned": 2,
    }
    assert texts(ann.facts) == {"ac": "15"}
    fight.override.damage("ann", 24)
    fight.override.damage("ann", 1)
    gauges = {gauge.key: gauge.value for gauge in shown(fight, "ann").gauges}
    assert gauges == {"hp": 0, "death_save_successes": 0, "death_save_failures": 1}


@each_system
def test_no_fact_reaches_the_players(system):
    fight = begun(three(system))
    assert shown(fight, "bo").facts
    assert '"facts"' not in view_of(fight, "en", "number").model_dump_json()


@each_system
def test_the_commands_take_all_of_the_vocabulary(system):
    fight = begun(three(system))
    words = vocabulary_of(fight, "sv")
    changes = [
        *(lambda t=t: fight.override.damage("bo", 1, t.key) for t in words.damage),
        *(lambda t=t: fight.override.heal("bo", 1, t.key) for t in words.healing),
        *(lambda t=t: fight.override.damage("bo", 1, save=t.key, dc=5) for t in words.saves),
        *(
            lambda t=t: fight.override.add_condition("bo", t.key, source="ann")
            for t in words.conditions
        ),
        *(lambda t=t: fight.set_machine_roll(t.key) for t in words.rolls),
    ]
    for change in changes:
        change()
        fight.undo()
    assert all((words.damage, words.healing, words.conditions))
    assert bool(words.saves) == (system == "dnd5e")
    for _, terms in words:
        short = [way for term in terms for way in term.short]
        assert len(short) == len(set(short))


def test_a_plug_in_system_has_a_card_and_a_gauge(fisticuffs):
    sides = "[{name: A, fighters: [{name: Al, grit: 4}]}, {name: B, fighters: [{name: Bo}]}]"
    fight = LiveFight.start(holmgang.loads(f"system: fisticuffs\nsides: {sides}"))
    fight.override.set("al", "grit", 3)
    assert texts(card(fight).numbers) == {"grit": "3"}
    assert [(g.key, g.value, g.most) for g in shown(fight, "al").gauges] == [("grit", 3, None)]
    assert [option.text for option in state_of("", fight, "sv").question.options] == [
        "Jab",
        "Swing",
    ]
    assert not vocabulary_of(fight, "en").damage


def test_the_routes(tmp_path):
    with client_for(tmp_path) as client:
        fight = Fight.start(client, example="ambush")
        id = fight.state["fighters"][0]["id"]
        got = client.get(f"{fight.path}/cards/{id}?lang=nb").json()
        assert (got["fighter"], got["numbers"][0]["label"]) == (id, "Rustningsgrad")
        assert client.get(f"{fight.path}/cards/nobody-at-all").status_code == 404
        saves = client.get(f"{fight.path}/vocabulary?lang=sv").json()["saves"]
    assert (saves[1]["key"], saves[1]["label"]) == ("dex", "Smidighet")
    assert {"dex", "smi", "dexterity"} <= set(saves[1]["short"])
