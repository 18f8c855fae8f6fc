"""One's own fighters, found by `use` in every system."""

import pytest

import holmgang
from commands import run
from holmgang.files import library
from holmgang.files.reading.document import parse
from holmgang.files.storage import library_index, writing
from holmgang.table import LiveFight

pytestmark = pytest.mark.usefixtures("data_folder")


def text_with(system, fighter):
    sides = f"[{{name: A, fighters: [{fighter}]}}, {{name: B, fighters: [Other]}}]"
    return f"system: {system}\nsides: {sides}\n"


def block_of(system, fighter):
    fight = LiveFight.start(holmgang.loads(text_with(system, fighter)))
    return fight.stat_block(fight.fighters[0].id)


def put(system, file, text):
    library.folder(system).mkdir(parents=True, exist_ok=True)
    (library.folder(system) / file).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("system", "own", "beside", "expected"),
    [
        ("dnd5e", {"armor_class": 17, "hp": 30}, "ac: 12", {"ac": 12, "hp": "30"}),
        ("pentagram", {"fysik": 5, "melee": 6}, "physique: 2", {"physique": 2, "melee": 6}),
        ("system16", {"armour": 3, "life": 9}, "armor: 1", {"armour": 1, "life": "9"}),
    ],
)
def test_keys_beside_use_come_first_in_any_spelling(system, own, beside, expected):
    library.save(system, {"name": "Gamle Åke", **own})
    block = block_of(system, f"{{use: gamle åke, {beside}}}")
    assert block.items() >= {"name": "Gamle Åke", **expected}.items()


def test_ones_own_comes_before_the_bestiary_and_may_build_on_it():
    library.save("dnd5e", {"use": "goblin", "hp": 12, "abilities": {"Strength": 14}})
    block = block_of("dnd5e", "{use: goblin, abilities: {wis: 18}}")
    assert (block["hp"], block["ac"]) == ("12", 15)
    assert [block["abilities"][key] for key in ("str", "dex", "wis")] == [14, 14, 18]
    library.remove("dnd5e", "goblin")
    assert block_of("dnd5e", "{use: goblin}")["hp"] == "7"


def test_a_character_gains_a_level_beside_use():
    library.save("dnd5e", {"name": "Ulf", "class": "wizard", "abilities": {"con": 10}})
    assert block_of("dnd5e", "{use: Ulf, level: 3}")["hp"] == str(6 + 4 + 4)


def test_the_command_line_reads_a_file_written_by_hand(tmp_path):
    put("system16", "Cave troll.yml", "life: 20")
    (tmp_path / "cave.yaml").write_text(text_with("system16", "{use: cave-troll}"))
    assert "Cave troll attacks" in run("fight", str(tmp_path / "cave.yaml"), "--seed", "1").stdout


def test_nothing_is_replaced_unasked_or_lost(data_folder):
    library.save("system16", {"name": "Troll", "life": 20, "count": 3})
    with pytest.raises(writing.Exists):
        library.save("system16", {"name": "troll", "life": 5})
    with pytest.raises(holmgang.InputError, match="life"):
        library.save("system16", {"name": "Troll", "life": 0}, replace=True)
    assert library.find("system16", "Troll") == {"name": "Troll", "life": 20}
    library.save("system16", {"use": "Troll", "armour": 2}, replace=True)
    assert library.find("system16", "Troll") == {"name": "Troll", "life": 20, "armour": 2}
    library.save("system16", {"name": "Tröll"})
    library.remove("system16", "Troll")
    assert library.names("system16") == ["Tröll"]
    assert len(list((data_folder / "trash").iterdir())) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name: Troll\nlif: 3", r"troll.yaml:2: lif: unknown key 'lif'"),
        ("life: [", r"troll.yaml:1: not valid YAML"),
        ("- Troll", "expected a fighter's keys"),
        ("use: troll", "unknown fighter"),
    ],
)
def test_a_mistake_is_placed_in_the_librarys_file_and_spoils_no_other(text, cause):
    put("system16", "troll.yaml", text)
    put("system16", "wolf.yaml", "life: 4")
    with pytest.raises(holmgang.InputError, match=cause):
        block_of("system16", "{use: troll}")
    assert block_of("system16", "{use: wolf}")["life"] == "4"


@pytest.mark.parametrize("system", ["dnd5e", "pentagram"])
def test_a_slip_is_told_and_a_path_is_no_name(system, data_folder):
    path = library.save(system, {"name": "../../Hallgerd"})
    assert path.parent == library.folder(system)
    library.save(system, {"name": "Bergthora"})
    with pytest.raises(holmgang.InputError, match="did you mean 'Bergthora'"):
        block_of(system, "{use: Bergtora}")
    (data_folder / "outside.yaml").write_text("name: Outside")
    for name in ("../../outside", "../../outside.yaml", data_folder / "outside.yaml"):
        with pytest.raises(holmgang.InputError, match="unknown"):
            block_of(system, f"{{use: '{name}'}}")


def test_what_is_written_is_read_back_the_same():
    texts = ["3", "yes", "null", "a: b", "#", "1,2", " #\n##\n", "a \nb", "a\n\n", "", "\t\n", "å?"]
    data = {"texts": texts, "each": [{"k": text} for text in texts], "1": [1.5, True, None, {}]}
    assert parse(writing.as_yaml(data), "x").data == data


def test_one_who_is_summoned_comes_from_the_bestiary():
    howl = {"name": "Howl", "summons": "wolf", "uses": 1}
    library.save("dnd5e", {"use": "wolf", "hp": 30, "actions": [howl]})
    [action] = block_of("dnd5e", "{use: wolf}")["actions"]
    assert action["summons"]["fighter"]["hp"] == "11"


def test_a_large_library_is_not_read_to_find_one_fighter_or_none(monkeypatch):
    for number in range(40):
        put("dnd5e", f"{number}.yaml", f"name: Thug {number}\nhp: {number + 1}")
    assert len(library.names("dnd5e")) == 40
    files, read_text = [], library_index.read_text
    monkeypatch.setattr(library_index, "read_text", lambda f: files.append(f.name) or read_text(f))
    library_index.read.cache_clear()
    holmgang.load("example:ambush")
    assert files == []
    assert block_of("dnd5e", "{use: thug 7}")["hp"] == "8"
    assert files == ["7.yaml"]
    put("dnd5e", "9.yaml", "name: Goblin\nhp: 99")
    assert block_of("dnd5e", "{use: goblin}")["hp"] == "99"
    assert not library.has("dnd5e", "Thug 9")
    put("dnd5e", library_index.NAMES, "[damaged")
    assert len(library.names("dnd5e")) == 40


def test_a_fighter_in_a_file_of_json_is_replaced_in_that_file():
    put("system16", "mine.json", '{"name": "Troll", "life": 3}')
    path = library.save("system16", {"name": "Troll", "life": 4}, replace=True)
    assert (path.name, library.find("system16", "Troll")["life"]) == ("mine.json", 4)
