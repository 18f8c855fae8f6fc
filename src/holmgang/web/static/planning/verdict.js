// A simulation: the verdict, who is in danger, and the report.

import { action } from "../home/frame.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { grouped, question } from "./asking.js";
import { cautions, download, smallPrint, table } from "./figures.js";
import { restedSwitch } from "./party.js";

const REPORT = "report.html";
// A first answer should come soon, since the encounter is likely to change after it.
const [FEW, MANY] = [2000, 20000];
const SECONDS = 8;

function draw(asked) {
  const { label, difficulty, headline, details, sides, fighters } = asked.answer;
  const risks = { down: t("Goes down"), dies: t("Dies"), lost: t("Lost for good") };
  const wins = sides.rows.map(({ names, figures: [{ amount, interval }] }) =>
    el("li", {}, `${names[0]} ${amount} `, el("span.faint", {}, `(${interval})`)),
  );
  const said = [
    label && el("p.grade", { "data-difficulty": difficulty }, label),
    el("p.headline", {}, headline),
    details.length > 0 && el("p", {}, details.join(" ")),
    cautions(asked.answer),
  ];
  const open = { href: asked.file(REPORT), target: "_blank" };
  const more = { onclick: action(() => asked.again({ fights: MANY })) };
  const shown = [
    el("ul.wins", {}, el("li.faint", {}, `${sides.measures[0]}:`), wins),
    table(
      t("Who is in danger, with 95% intervals"),
      [t("Name"), ...fighters.measures.map((measure) => risks[measure])],
      fighters.rows,
    ),
    smallPrint(asked.answer),
    asked.files.includes(REPORT) &&
      el(
        "div.row",
        {},
        el("a.button", open, t("Open the report")),
        download(asked, REPORT, t("Download the report")),
        asked.answer.fights < MANY &&
          el("button.quiet", more, t("Play {number}", { number: grouped(MANY) })),
      ),
  ];
  return { said, shown };
}

export function simulating() {
  const keys = () => ({ fights: FEW, seconds: SECONDS });
  const { button, onsubmit, answer } = question("simulate", t("Simulate"), keys, draw);
  const form = el("form.heading", { onsubmit }, el("h2", {}, t("How will it go?")), button);
  return el("div", {}, form, restedSwitch(), answer);
}
