"""Files that Holmgang gave, brought back to the first page; and an answer's files."""

import pytest
from playwright.sync_api import expect

from folders import TESTS
from served import Fight, serving

SAVES = TESTS / "saves/format-1"
DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, all] of files) dataTransfer.items.add(new File([new Uint8Array(all)], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("dropping")) as server:
        yield server


def drop(target, files):
    target.evaluate(DROP, [(name, list(content)) for name, content in files.items()])


def test_an_export_or_a_save_is_a_fight_wherever_it_is_dropped(page, server):
    fight = Fight.start(server.client, example="holmgang")
    export = server.client.get(f"{fight.path}/export").content
    page.goto(server.address)
    fights = page.get_by_role("region", name="Fights").get_by_role("listitem")
    files = {"cut.json": export[:900], "a.json": export}
    files["b"] = (SAVES / "system16.holmgang").read_bytes()
    drop(page.get_by_label("Players", exact=True), files)
    expect(page.get_by_role("alert")).to_contain_text("cut.json: not an exported fight, or damaged")
    expect(fights).to_have_count(3)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.locator("input[accept*=holmgang]").set_input_files(SAVES / "pentagram.holmgang")
    expect(fights).to_have_count(4)


def test_a_downloaded_encounter_is_offered_as_an_encounter(page, server):
    page.goto(f"{server.address}/build?example=ambush")
    expect(page.get_by_role("button", name="Simulate")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    files = {"ambush (1).yaml": download.value.path().read_bytes()}
    page.goto(server.address)
    encounters = page.get_by_role("region", name="Encounters")
    drop(encounters, files)
    page.get_by_role("button", name="Add to Encounters").click()
    expect(encounters).to_contain_text("ambush (1).yaml")
    drop(encounters, files)
    page.get_by_role("button", name="Only its fighters").click()
    expect(page.get_by_role("dialog", name="Import fighters")).to_contain_text("Sigrun")


def test_after_a_restart_a_download_says_why_not_and_what_to_do(page, tmp_path):
    link = page.get_by_role("link", name="Download the report")
    with serving(tmp_path) as server:
        page.goto(f"{server.address}/build?example=holmgang")
        page.get_by_role("button", name="Simulate").click()
        with page.expect_download() as download:
            link.click()
        assert "</html>" in download.value.path().read_text("utf-8")
    link.click()
    expect(page.locator(".alarm")).to_contain_text("The server does not answer")
    with serving(tmp_path, port=server.port):
        link.click()
        expect(page.locator(".alarm")).to_contain_text("restarted")
        expect(page.locator(".alarm")).to_contain_text("ask again")
