"""Real exports of the reference document's monsters give what the bestiary has."""

import pytest

from folders import ROOT
from holmgang.files.dnd5e.bestiary import monsters
from holmgang.files.importing.importer import read

OUTSIDE = ROOT.parent / "shared/outside"
pytestmark = pytest.mark.skipif(not OUTSIDE.exists(), reason="needs other tools' real files")

# For each tool, how many monsters its files hold, and where the files themselves differ.
SETTLED = {
    "5etools": (6, {
        # It burrows 40 feet there. These three have had their legendary actions cut out.
        ("Adult Brass Dragon", "speed"), ("Adult Brass Dragon", "actions"),
        ("Adult Red Dragon", "actions"), ("Lich", "actions"),
        # Arcana +19.
        ("Lich", "skills"),
    }),
    "foundry": (1, set()),
    "improved-initiative": (5, {
        # Paragraphs that the reference document lacks.
        ("Adult Red Dragon", "ignored"), ("Troll", "ignored"), ("Troll", "ignored_as"),
        # Its Disrupt Life strikes the "non-undead", and not the "living".
        ("Lich", "actions"),
    }),
    "open5e-v1": (13, {("Adult Brass Dragon", "speed")}),
    "open5e-v2": (3, set()),
    "tetra-cube": (3, set()),
}  # fmt: skip


def evened(entry):
    """Some tools leave passive Perception to be worked out, and spells come in any order."""
    perception = entry.get("skills", {}).get("perception", (entry["abilities"]["wis"] - 10) // 2)
    senses = {"passive_perception": 10 + perception} | entry.get("senses", {})
    casting = entry.get("spellcasting", {})
    spells = sorted(map(str, casting.get("spells", [])))
    return entry | {"senses": senses, "spellcasting": casting | {"spells": spells}, "notes": ""}


def compared(paths):
    results = [read(path.read_bytes(), path.name) for path in paths]
    assert not any(result.failures for result in results)
    fighters = [f for result in results for f in result.fighters if not f.player]
    assert not [w for f in fighters for w in f.warnings if "not know the key" in str(w)]
    differing = set()
    for fighter in fighters:
        ours, theirs = evened(monsters.entry_for(fighter.name)), evened(fighter.entry)
        differing |= {(fighter.name, k) for k in {*ours, *theirs} if ours.get(k) != theirs.get(k)}
    return len(fighters), differing


@pytest.mark.parametrize("tool", SETTLED)
def test_a_tools_own_files(tool):
    paths = (OUTSIDE / "stat-blocks" / tool).iterdir()
    assert compared(path for path in paths if path.suffix != ".md") == SETTLED[tool]


def test_the_whole_of_a_newer_database():
    assert compared([OUTSIDE / "srd/monsters-5e-database-5.10.0.json"]) == (334, set())


def test_the_trackers_players():
    path = OUTSIDE / "stat-blocks/improved-initiative/sample_players.json"
    players = [f.entry for f in read(path.read_bytes(), path.name).fighters if f.player]
    assert [(p["class"], p["ac"], p["hp"]) for p in players] == [
        ("fighter", 17, 12), ("cleric", 18, 11), ("rogue", 14, 9), ("wizard", 12, 8),
    ]  # fmt: skip
