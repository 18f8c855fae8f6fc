"""Health, successes and newcomers, as they are typed."""

from playwright.sync_api import expect

from at_screen import CAVE, Screen

DUEL = """
system: pentagram
sides:
  - {name: Guests, players: true, fighters: [{name: Vide, physique: 3, melee: 6}]}
  - {name: Ruffians, fighters: [{name: Smith, physique: 3, melee: 4}]}
"""


def test_health_newcomers_and_a_target_that_is_not_taken_twice(page, server):
    text = CAVE.replace("level: 3, hp: 60", "class: cleric, level: 3, hp: 60")
    screen = Screen.open(page, server, text)
    screen.press(screen.letter("goblin"))
    screen.enter("30/45")
    expect(screen.row("goblin")).to_contain_text("30/45")
    screen.enter("30/")
    expect(page.locator(".bar .notice")).to_contain_text("Give the maximum too")
    screen.press("Escape")
    expect(page.locator(".bar .notice")).to_be_empty()
    screen.press("Escape")
    screen.card.get_by_role("button", name="hit points").click()
    page.locator("dialog input").fill("70")
    page.get_by_role("option", name="Set Tove to 70/70").click()
    expect(screen.row("tove")).to_contain_text("70/70")

    screen.command("add a fighter", "2 wolves", "foes")
    screen.has("wolf-2", 11)
    screen.press("/")
    screen.enter("add a fighter")
    page.get_by_role("combobox", name="Who joins?").fill("owlb")
    page.get_by_role("option", name="Owlbear").click()
    page.locator("dialog").get_by_role("option", name="Foes").click()
    screen.has("owlbear", 59)

    screen.click("cast Bless")
    screen.press(screen.letter("tove"))
    expect(screen.prompt).to_contain_text("Bless")
    expect(screen.echo).to_contain_text("Let tactics choose")


def test_an_opposed_roll_takes_the_successes(page, server):
    screen = Screen.open(page, server, DUEL, ["smith", "vide"])
    screen.card.locator('[data-option^="attack"]').first.click()
    page.locator('.answers [data-option^="duck"]').first.click()
    expect(screen.entry).to_have_attribute("placeholder", "Successes of each: 3 1")
    screen.enter("1 1")
    expect(screen.echo).to_contain_text("do not settle it")
    screen.press("Escape")
    screen.enter("2 1")
    expect(screen.log).to_contain_text("A hit, with 1 edge")
