"""Everything that the table says, in English, Swedish and Norwegian."""

import ast
import random
from dataclasses import replace
from pathlib import Path

import pytest

import holmgang
from at_random import legal_answer, meddle
from at_table import CASTER, each_system, play, three
from error_templates import error_templates
from holmgang import web
from holmgang.core.fighter import FATES
from holmgang.core.messages import blanks_in
from holmgang.report.translation import catalogue
from holmgang.systems.dnd5e.model import choices
from holmgang.systems.pentagram import steps as pentagram
from holmgang.systems.system16 import state as system16
from holmgang.table import LiveFight
from holmgang.table.live import recorder_of
from holmgang.web.games.base import AskedDice
from holmgang.web.games.registry import game_of, labels_for, labels_of
from holmgang.web.views.players import view_of
from holmgang.web.views.state import question_of, state_of
from served import Fight, client_for

WEB = Path(web.__file__).parent
# The players' view has a catalogue of its own.
SOURCES = [
    file
    for room in ("wording", "games", "views")
    for file in (WEB / room).rglob("*.py")
    if not file.stem.startswith("players") and file.stem != "terrain"
]
CHOICES = {
    "dnd5e": choices.CHOICES.values(),
    "pentagram": pentagram.CHOICES.values(),
    "system16": system16.CHOICES.values(),
}
NAMES = {"ann": "Ann", "bo": "Bo", "cy": "Cy"}
MENAGERIE = """
system: dnd5e
distance: 10
sides:
  - name: A
    players: true
    fighters: [{class: sorcerer, level: 5}, {class: druid, level: 4}, {class: rogue, level: 3}]
  - name: B
    fighters: [{use: unicorn}, {use: werewolf}, {use: giant spider}]
"""
each_language = pytest.mark.parametrize("lang", ["sv", "nb"])


def said():
    """Babel does not look inside f-strings."""
    trees = (ast.parse(file.read_bytes()) for file in SOURCES)
    return {
        node.args[0].value
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
        if ast.unparse(node.func).split(".")[-1] in ("say", "term", "heading", "Message")
    } - error_templates()


@each_language
def test_the_catalogue_matches_the_source(lang):
    own, wanted = catalogue(lang, "labels"), said()
    narrated = {text for domain in ("common", *CHOICES) for text in catalogue(lang, domain)}
    assert set(own) - wanted == set()
    assert wanted - set(own) - narrated == set()
    for english, translated in own.items():
        assert translated.strip(), english
        assert blanks_in(translated) == blanks_in(english), english


@each_system
@each_language
def test_every_fixed_name_has_words(system, lang):
    labels = labels_for(system, lang)
    screen = recorder_of(LiveFight.start(three(system))).screen
    keys = {*CHOICES[system], *FATES, *screen.roll_kinds, *screen.condition_names}
    assert keys - set(labels.terms) == set()
    assert set(CHOICES[system]) - set(labels.choices) == set()
    assert set(screen.interruptions) == set(labels.game.reminders)
    # A word that is borrowed from a narrator must be that of this very game.
    sentences = [*labels.choices.values(), *labels.rolls.values(), *labels.game.reminders.values()]
    english = {*labels.terms.values(), *labels.options.values(), *labels.game.weapons}
    english |= {message.template for message in screen.glossary.values()} - {*labels.game.modifiers}
    assert english.union(*sentences) - set(labels.words) == set()


def untranslated(fight, lang):
    labels, english = labels_of(fight, lang), labels_of(fight, "en")
    blocks = [fighter["stat_block"] for fighter in recorder_of(fight).setup["fighters"]]
    asked, names = fight.question, {fighter.id: fighter.name for fighter in fight.fighters}
    keys = {asked.why, *asked.outcomes}
    keys |= {key for f in fight.fighters for key in (*f.numbers, *f.conditions, f.fate)}
    for key in keys - set(labels.terms):
        # The names of weapons, spells and powers have capitals, and the order of a roll-off digits.
        if labels.word(key) == key and key[0].islower() and f"'{key}'" not in str(blocks):
            yield key
    for option in (*asked.options, *asked.barred):
        ours = option.verb and not option.verb.isdigit() and option.verb not in labels.terms
        if ours and labels.option(option).lower() == english.option(option).lower():
            yield option.label
    plain = english.prompt(asked, names)
    if labels.prompt(asked, names) == plain or " decides: " in plain:
        yield plain


@pytest.mark.parametrize(
    "plan", ["menagerie", "ambush", "tavern", "moor", "toll-bridge", "open-heath"]
)
def test_random_fights_leave_nothing_untranslated(plan):
    plan = holmgang.loads(MENAGERIE) if plan == "menagerie" else holmgang.load(f"example:{plan}")
    fight, rng = LiveFight.start(plan, seed=3), random.Random(3)
    found, asked = set(), set()
    while fight.question and fight.version < 150:
        found |= {text for lang in ("sv", "nb") for text in untranslated(fight, lang)}
        asked.add(fight.question.why)
        if rng.random() < 0.02:
            meddle(fight, rng)
        else:
            legal_answer(fight, rng)(fight)
    assert found == set()
    assert len(asked) > 4


def attacking(system, **keys):
    fight = LiveFight.start(three(system, **keys))
    fight.override.order(["ann", "bo"])
    while fight.question.why not in ("act", "action"):
        fight.choose()
    return fight


def prompt(fight, lang="en"):
    return state_of("", fight, lang).question.prompt


def players_prompt(fight):
    return view_of(fight, "en", "word").prompt


def test_prompts_are_what_a_person_would_say():
    fight = attacking("dnd5e")
    assert labels_for("dnd5e", "en").prompt(fight.question, NAMES) == "What does Ann do?"
    options = {o.label: labels_for("dnd5e", "sv").option(o) for o in fight.question.options}
    assert options["attack Sword"] == "Anfall med Sword"
    assert options["shove prone"] == "Knuffa omkull"
    fight.choose("attack Sword")
    fight.choose("bo")
    assert [prompt(fight, lang) for lang in ("en", "sv", "nb")] == [
        "Ann attacks Bo with Sword: roll d20+5",
        "Ann anfaller Bo med Sword: slå T20+5",
        "Ann angriper Bo med Sword: kast d20+5",
    ]


def test_the_players_are_not_told_a_monsters_ability():
    gaze = {"name": "Secret Gaze", "save": "wis", "dc": 17, "conditions": ["stunned"]}
    fight = attacking("dnd5e", bo={"actions": [gaze]})
    for label in ("end turn", "do Secret Gaze", "ann"):
        fight.choose(label)
    assert prompt(fight) == "Ann saves against Secret Gaze (Wisdom): roll d20"
    assert players_prompt(fight) == "Ann makes a saving throw (Wisdom): roll d20"


def test_the_players_are_not_told_a_monsters_pool_or_protection():
    fight = attacking("pentagram")
    for label in ("attack Sword", "bo", "parry Sword"):
        fight.choose(label)
    assert prompt(fight).endswith("roll 3d10≤5 vs 3d10≤5")
    assert players_prompt(fight).endswith("roll 3d10≤5")
    fight.roll(outcome="attacker wins")
    assert prompt(fight).endswith("roll 4d10>2")
    assert players_prompt(fight).endswith("roll 4d10")


def test_reminders(tmp_path):
    text = f"""
    system: dnd5e
    sides:
      - {{name: A, players: true, fighters: [{ {"name": "Tove", "hp": 30, **CASTER} }]}}
      - {{name: B, fighters: [{{use: adult red dragon, name: Dragon}}]}}
    """
    with client_for(tmp_path) as client:
        fight = Fight.start(client, text=text).do("order", fighters=["tove"])
        fight.do("choose", option="cast Bless").do("pick", fighters=["tove"])
        first = fight.do("damage", fighters=["tove"], amount=1).do("finish").state["reminders"][0]
        assert first["text"].startswith("Tove's concentration save was rolled by the machine (")
        first = fight.do("next_turn").state["reminders"][0]
        assert first["text"] == "Dragon may take a legendary action"


def test_the_server_refuses_in_the_readers_language(tmp_path):
    with client_for(tmp_path) as client:
        client.headers["accept-language"] = "sv"
        fight = Fight.start(client, example="ambush")
        stale = client.post(f"{fight.path}/undo", json={"version": fight.version + 1})
        foreign = client.get(fight.path, headers={"origin": "http://elsewhere.test"})
    assert foreign.json()["error"] == "anrop från andra webbplatser avvisas"
    assert stale.json()["error"] == "striden har gått vidare, så det gjordes inte"


@pytest.mark.parametrize(
    ("path", "english", "swedish"),
    [
        ("/api/fights/nothing", "there is no such fight", "den striden finns inte"),
        ("/api/nothing", "Not Found", "Sidan finns inte"),
        (
            "/api/fighters/dnd5e?words=" + "a" * 201,
            "query.words: String should have at most 200 characters",
            "query.words: får ha högst 200 tecken",
        ),
    ],
    ids=["ours", "starlette's", "pydantic's"],
)
def test_any_kind_of_refusal_is_translated(tmp_path, path, english, swedish):
    with client_for(tmp_path) as client:
        told = [client.get(path, headers={"accept-language": lang}) for lang in ("en", "sv")]
    assert [answer.json()["error"] for answer in told] == [english, swedish]


def swedish(fight):
    return state_of("", fight, "sv")


def test_options_that_are_put_together_are_translated_part_by_part():
    spells = {"ability": "int", "spells": ["Haste", "Flaming Sphere"]}
    fight = attacking(
        "dnd5e", ann={"level": 5, "spellcasting": spells}, bo={"traits": ["Nimble Escape"]}
    )
    options = {option.label: option for option in swedish(fight).question.options}
    assert options["search by perception"].text == "Leta (Varseblivning)"
    upcast = options["cast Flaming Sphere (3)"]
    assert (upcast.variant, upcast.slot, upcast.attack) == ("Flaming Sphere", 3, False)
    play(fight, "cast Haste", "ann")
    options = {option.label: option for option in swedish(fight).question.options}
    hasted = options["hasted: attack Sword"]
    assert (hasted.text, hasted.attack) == ("Med hast: Anfall med Sword", True)
    fight.choose("end turn")
    texts = {option.label: option.text for option in swedish(fight).question.options}
    assert texts["disengage as bonus action"] == f"{texts['disengage']} (bonushandling)"


def test_a_users_name_that_looks_like_one_of_ours_stays_as_it_is():
    attack = {"name": "Strike again", "to_hit": 5, "damage": "1d8 slashing"}
    pool = {"name": "level 9 slots", "uses": 2}
    fight = attacking("dnd5e", ann={"attacks": [attack], "pools": [pool]})
    fight.override.add_condition("ann", "in love")
    state = swedish(fight)
    assert state.question.options[0].text == "Anfall med Strike again"
    assert state.labels["level 9 slots"] == "level 9 slots"
    assert [condition.label for condition in state.fighters[0].conditions] == ["in love"]


def test_options_with_the_same_words_are_numbered():
    fight = LiveFight.start(three("dnd5e"))
    asked, screen = attacking("dnd5e").question, recorder_of(fight).screen
    sword = asked.options[0]
    asked = replace(asked, options=(sword,), barred=(replace(sword, label="attack Sword #2"),))
    labels = labels_of(fight, "sv")
    shown = question_of(asked, AskedDice("", ""), game_of("dnd5e"), screen, labels, NAMES)
    texts = [option.text for option in shown.options + shown.barred]
    assert texts == ["Anfall med Sword", "Anfall med Sword #2"]


def test_the_page_is_told_what_a_pool_counts():
    fight = play(attacking("pentagram"), "attack Sword", "bo", "parry Sword")
    asked = swedish(fight).question
    assert (asked.counts, asked.pools) == ("successes", [3, 3])
    assert asked.prompt.endswith("3T10≤5 mot 3T10≤5")
    assert asked.by_successes["3 1"] == "attacker wins with 2 edge"
    fight.roll(outcome="attacker wins")
    asked = swedish(fight).question
    assert (asked.counts, asked.pools) == ("over_protection", [4])


@pytest.mark.parametrize("has_messages", [True, False], ids=["new save", "old save"])
def test_the_keys_in_an_override_are_shown_as_words(has_messages):
    """The newcomer's name is a damage type, and must not be taken for one."""
    fight = attacking("dnd5e", ann=CASTER)
    fight.override.add({"name": "fire", "hp": 5}, "B")
    fight.roll([1])
    fight.override.set("ann", "level 1 slots", 1)
    fight.override.add_condition("fire", "poisoned")
    fight.override.set("ann", "action", 0)
    fight.choose("attack Sword")
    lines = [line for line in recorder_of(fight).history.log() if line["kind"] == "override"]
    if not has_messages:
        lines = [{key: line[key] for key in ("kind", "text")} for line in lines]
    assert [labels_of(fight, "sv").line(line) for line in lines[1:]] == [
        "Spelledaren tar in fire.",
        "Spelledaren sätter besvärjelseplatser av nivå 1 för Ann till 1.",
        "Spelledaren ger fire: förgiftad.",
        "Spelledaren sätter handling för Ann till 0.",
        "Spelledaren tillåter Ann något som reglerna hindrar: Anfall med Sword.",
    ]
