// What one or two changes do: a curve or a heat map, and the same as a table.

import { action, field, redraw, select } from "../home/frame.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { grouped, question } from "./asking.js";
import { fold, picker, sidePicker } from "./choices.js";
import { cautions, download, figureCell, smallPrint, table } from "./figures.js";

const FIGHTS = [200, 2000, 20000];
// These outlast an answer.
let [measure, isTableOpen] = ["win", false];

function curveParts(asked, { plot, narrow_plot: narrow, differences, table: figures }) {
  const { headings, measures, rows } = figures;
  const names = { measure: measures[0], varied: headings.join(", ") };
  const alt = t("A plot of {measure} by {varied}. The table below has its figures.", names);
  const picture = el(
    "picture",
    {},
    el("source", { media: "(max-width: 36rem)", srcset: asked.file(narrow) }),
    el("img.plot", { src: asked.file(plot), alt, onerror: action(asked.checkKept) }),
  );
  const change = ({ figures: [own] }) => figureCell(own?.change || null, own?.change_interval);
  const caption = t("With 95% intervals. Differences are from {value}.", {
    value: asked.answer.baseline,
  });
  const unit = measure === "rounds" ? t("Difference") : t("Difference, in points");
  const ontoggle = (event) => (isTableOpen = event.target.open);
  return [
    differences.map((text) => el("p.headline", {}, text)),
    el("a", { href: asked.file(plot), target: "_blank" }, picture),
    el(
      "details",
      { open: isTableOpen, ontoggle },
      el("summary", {}, t("Table and differences")),
      table(caption, [...headings, ...measures, unit], rows, change),
    ),
    el(
      "div.row",
      { role: "group", "aria-label": t("Download") },
      el("span.faint", {}, `${t("Download")}:`),
      download(asked, plot, t("Plot")),
      download(asked, "sweep.csv", "CSV"),
      download(asked, "sweep.json", "JSON"),
    ),
  ];
}

function draw(asked) {
  if (!asked.files.length) return {};
  const { curves, side } = asked.answer;
  if (!curves.some((curve) => curve.measure === measure)) measure = curves[0].measure;
  const part = el("div.stack");
  const fill = () => {
    measure = list.value;
    redraw(part, curveParts(asked, curves[list.selectedIndex]));
  };
  const options = curves.map((curve) => [curve.measure, curve.table.measures[0]]);
  const list = select(options, measure, { onchange: fill });
  fill();
  return {
    said: [el("p.for-readers", {}, t("The sweep is done.")), cautions(asked.answer)],
    shown: [field(`${t("What to show")} (${side})`, list), part, smallPrint(asked.answer)],
  };
}

export function sweeping() {
  const hint = (choice) => choice.values || choice.current;
  const first = picker(t("Vary"), t("Values"), { hint });
  const second = picker(t("And also"), t("Its values"), { hint, nothing: t("Nothing else") });
  const fights = select(
    FIGHTS.map((number) => [number, grouped(number)]),
    FIGHTS[1],
  );
  let choices = [];
  const side = sidePicker((usual) => first.offer(choices, usual));
  const keys = () => ({
    side: side.picked(),
    vary: [first.picked(), second.picked()].filter(Boolean),
    fights: Number(fights.value),
  });
  const { button, onsubmit, answer } = question("sweep", t("Sweep"), keys, draw);
  const form = el(
    "form.stack",
    { onsubmit },
    side.element,
    first.element,
    second.element,
    el("p.faint.small", {}, t("Values may be 1..8, or 2, 4, 8. Give two to compare them.")),
    el("div.line", {}, field(t("Fights of each"), fights), button),
  );
  return fold(t("Sweep: what if?"), form, answer, (listed) => {
    choices = listed.choices;
    side.offer(listed);
    second.offer(choices, "");
  });
}
