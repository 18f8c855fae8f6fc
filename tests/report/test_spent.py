"""What a fighter has spent is named in the reader's language, and in plain English in the data."""

import holmgang

MAGE = """
system: dnd5e
sides:
  - name: A
    fighters:
      - {name: Mage, hp: 50, level: 1, spellcasting: {ability: int, spells: [Magic Missile]}}
  - name: B
    fighters: [{name: Rat, hp: 6, ac: 30}]
"""


def test_slots_in_a_story():
    """Three darts of 1d4+1 always kill it."""
    story = holmgang.fight(holmgang.loads(MAGE), 1, lang="sv")
    assert "besvärjelseplatser av nivå 1 1" in story.aftermath[0].text
    [(name, spent)] = story.to_dict()["fighters"][0]["spent"].items()
    assert (type(name), name, spent) == (str, "level 1 slots", 1)


def test_slots_in_a_report():
    plan = holmgang.loads(MAGE)
    result = holmgang.simulate(plan, 5, seed=1, workers=1)
    assert "besvärjelseplatser av nivå 1:" in holmgang.html_report(plan, result, lang="sv")
    assert [type(name) for name in result.to_dict()["fighters"][0]["spent"]] == [str]
