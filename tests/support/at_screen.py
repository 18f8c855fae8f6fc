"""The game master's page, as a test sits at it."""

from playwright.sync_api import expect

from served import Fight

# Tove's mace is d20+5 and 1d6+3. An ogre has 59 hit points and armour class 11, a goblin 7 and 15.
CAVE = """
system: dnd5e
name: The cave
sides:
  - name: Party
    players: true
    fighters: [{name: Tove, level: 3, hp: 60, ac: 10, abilities: {str: 16}, weapons: [mace]}]
  - name: Foes
    fighters: [{use: ogre}, {use: goblin}]
"""
# Playwright's own waits look too seldom for something that is done after every key.
ANSWERED = """() => new Promise((resolve, reject) => {
  const look = () => "sending" in document.body.dataset || resolve();
  new MutationObserver(look).observe(document.body, {attributes: true});
  setTimeout(reject, 60000, new Error("the server did not answer"));
  look();
})"""


class Screen:
    def __init__(self, page, server, fight):
        self.page, self.fight = page, fight
        page.goto(f"{server.address}/fight/{fight.id}")
        page.wait_for_selector("main[data-version]")
        self.prompt = page.locator("#prompt")
        self.entry = page.locator("#entry")
        self.echo = page.locator("#echo")
        self.log = page.locator(".log")
        self.card = page.locator(".card")

    @classmethod
    def open(cls, page, server, text=CAVE, order=("tove", "ogre", "goblin"), real_dice=()):
        """With an `order`, initiative is not rolled and the first is about to act."""
        fight = Fight.start(server.client, text=text)
        for fighter in real_dice:
            fight.do("machine_dice", fighter=fighter, on=False)
        if order:
            fight.do("order", fighters=order)
        return cls(page, server, fight)

    def settle(self):
        self.page.evaluate(ANSWERED)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def enter(self, text):
        self.page.keyboard.type(text)
        self.press("Enter")

    def command(self, *answers):
        """Through the palette, with one answer for each of its questions."""
        self.press("/")
        for answer in answers:
            expect(self.page.locator("dialog input")).to_be_focused()
            self.page.keyboard.insert_text(answer)
            self.press("Enter")
        expect(self.page.locator("dialog")).to_have_count(0)
        self.settle()

    def option(self, label):
        return self.page.locator(f'[data-option="{label}"]').first

    def click(self, label):
        self.option(label).click()
        self.settle()

    def row(self, id):
        return self.page.locator(f'.row[data-id="{id}"]')

    def letter(self, id):
        return self.row(id).locator("kbd").inner_text()

    def gauge(self, id, key="hp"):
        return self.row(id).locator(f'[data-gauge="{key}"] b')

    def has(self, id, value, key="hp"):
        expect(self.gauge(id, key)).to_have_text(str(value))

    def is_turn_of(self, id):
        expect(self.row(id)).to_have_attribute("aria-current", "true")

    def saved(self):
        """The state by the server's word."""
        self.settle()
        return self.fight.look().state
