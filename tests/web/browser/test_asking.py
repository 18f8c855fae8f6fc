"""The builder's questions, in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

# Ann strikes first and kills a rat a round, and each rat that lives bites for 1.
RATS = """# My own words.
system: dnd5e
sides:
  - name: Us
    players: true
    fighters:
      - {name: <b>Ann, hp: 5, ac: 1, initiative: 20,
         attacks: [{name: Axe, to_hit: 30, damage: 9}]}
  - name: Them
    fighters:
      - {name: Rat, count: 6, hp: 1, initiative: -5,
         attacks: [{name: Bite, to_hit: 30, damage: 1}]}
"""
# The fights are played at the lowest priority.
LONG = 180_000


@pytest.fixture
def panel(page, server):
    page.goto(f"{server.address}/build")
    expect(page.get_by_text("Each side needs a name or two.")).to_be_visible()
    panel = page.get_by_role("region", name="How will it go?")
    expect(panel).to_be_hidden()
    page.get_by_text("YAML", exact=True).click()
    yaml_of(page).fill(RATS)
    return panel


def yaml_of(page):
    return page.get_by_role("textbox", name="YAML")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_a_verdict_its_report_and_an_edit_after_it(page, panel):
    button(panel, "Simulate").click()
    link = panel.get_by_role("link", name="Open the report")
    expect(link).to_be_visible(timeout=LONG)
    expect(panel).to_contain_text("Hopeless")
    expect(panel.get_by_role("row", name="<b>Ann")).to_contain_text("100.0%")
    with page.expect_popup() as opened:
        link.click()
    expect(opened.value.locator("body")).to_contain_text("Hopeless")
    # Its own styles are let through.
    expect(opened.value.locator("body")).not_to_have_css("margin-top", "8px")
    yaml_of(page).fill(RATS.replace("count: 6", "count: 5"))
    expect(panel).to_contain_text("The encounter has changed since.")
    yaml_of(page).fill(RATS)
    expect(panel).not_to_contain_text("The encounter has changed since.")


def test_a_balance_is_used_and_undone(page, panel):
    """Five hit points outlast the 2 + 1 bites of three rats, and not the 3 + 2 + 1 of four."""
    panel.get_by_text("Balance: how many").click()
    panel.get_by_label("Wins, at least %").fill("60")
    panel.get_by_label("Anyone dies, at most %").fill("")
    button(panel, "Balance").click()
    expect(panel).to_contain_text("Rat: count = 3. At 4 the risk is too high.", timeout=LONG)
    button(panel, "Use 3").click()
    expect(page.locator("input.count").last).to_have_value("3")
    expect(button(panel, "Undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(yaml_of(page)).to_have_value(RATS)
    expect(page.locator("input.count").last).to_have_value("6")


def test_a_sweep_is_ended_by_an_edit_and_then_compares_two(page, panel):
    panel.get_by_text("Sweep: what if?").click()
    values = panel.get_by_label("Values", exact=True)
    values.fill("1..200")
    panel.get_by_label("Fights of each").select_option("20000")
    button(panel, "Sweep").click()
    expect(button(panel, "Stop")).to_be_visible()
    yaml_of(page).fill(RATS.replace("My own", "Other"))
    expect(panel).to_contain_text("Stopped, since the encounter has changed.")
    panel.get_by_label("Fights of each").select_option("200")
    values.fill("1, 6")
    values.press("Enter")
    expect(panel).to_contain_text("Wins, 1 against 6: +100.0 points", timeout=LONG)
    panel.get_by_label("What to show").select_option("down")
    expect(panel).to_contain_text("Anyone down, 1 against 6: -100.0 points")
    plot = panel.get_by_role("img", name="A plot of Anyone down by Rat: count")
    assert plot.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0
    with page.expect_download() as download:
        panel.get_by_role("link", name="CSV").click()
    assert Path(download.value.path()).read_text("utf-8-sig").startswith("Rat.count,side,measure")


def test_a_question_about_the_other_side(page, panel):
    """Three rats mostly lose, and four mostly win."""
    panel.get_by_text("Balance: how many").click()
    side = panel.get_by_role("combobox", name="For the side")
    expect(side).to_have_value("Us")
    side.select_option("Them")
    expect(panel.get_by_label("Find")).to_have_value("<b>Ann.count")
    panel.get_by_label("Find").select_option("Rat.count")
    panel.get_by_label("Wins, at least %").fill("60")
    panel.get_by_label("Anyone dies, at most %").fill("")
    panel.get_by_label("Among").fill("2..5")
    button(panel, "Balance").click()
    expect(panel).to_contain_text("Rat: count = 4. At 3 the risk is too high.", timeout=LONG)
    expect(panel).to_contain_text("Wanted for Them")


def test_long_names_fit_a_phone(page, panel):
    page.set_viewport_size({"width": 375, "height": 800})
    yaml_of(page).fill(RATS.replace("Rat,", f"{'Rat' * 20},").replace("Them", "Them" * 15))
    panel.get_by_text("Sweep: what if?").click()
    panel.get_by_role("combobox", name="For the side").select_option("Them" * 15)
    panel.get_by_label("Vary").select_option(f"{'Rat' * 20}.count")
    panel.get_by_label("Values", exact=True).fill("1, 6")
    panel.get_by_label("Fights of each").select_option("200")
    button(panel, "Sweep").click()
    expect(panel).to_contain_text("Wins, 1 against 6: -100.0 points", timeout=LONG)
    panel.get_by_text("Table and differences").click()
    assert panel.locator(".figures").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    plot = panel.locator("img.plot")
    assert plot.evaluate("(image) => image.decode().then(() => image.naturalWidth)") < 400
    page.goto(plot.evaluate("(image) => image.currentSrc"))
    labels = page.evaluate(
        """() => [...document.querySelectorAll("text")].map((text) => {
            const [own, all] = [text, text.ownerSVGElement].map((e) => e.getBoundingClientRect());
            return [text.textContent, own.left >= 0 && own.top >= 0 && own.right <= all.right];
        })"""
    )
    assert all(fits for _, fits in labels)
    assert {text.rpartition(": ")[2] for text, _ in labels if "…" in text} == {"count", "Wins"}
