// What the answers share: tables of figures, cautions, and the small print.

import { action } from "../home/frame.js";
import { foldedList, notRunLine, simplifiedList } from "../home/remarks.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { grouped } from "./asking.js";

export function figureCell(amount, interval) {
  return el("td", {}, amount ?? "–", interval && [" ", el("span.faint.interval", {}, interval)]);
}

/** `more(row, place)` gives the cells under the headings that follow the measures'. */
export function table(caption, headings, rows, more = () => []) {
  const line = (row, place) =>
    el(
      "tr",
      { class: row.marked && "marked" },
      row.names.map((name) => el("th", { scope: "row" }, name)),
      row.figures.map((figure) => figureCell(figure?.amount, figure?.interval)),
      more(row, place),
    );
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  const parts = [
    el("caption", {}, caption),
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, rows.map(line)),
  ];
  // It may scroll, so the keyboard must reach it.
  const scrolls = { tabindex: 0, role: "group", "aria-label": caption };
  return el("div.figures", scrolls, el("table", {}, parts));
}

export function cautions(answer) {
  return [
    answer.cautions.map((text) => el("p.remark.doubt", {}, text)),
    answer.assumptions.map((text) => el("p.assumption.faint.small", {}, text)),
  ];
}

export function smallPrint({ fights, seed, ignored, simplified, unused }) {
  const about = t("{played} played, with seed {seed}.", { played: grouped(fights), seed });
  return [
    notRunLine(ignored),
    simplifiedList(simplified),
    foldedList(t("Never used in any fight"), unused),
    el("p.faint.small", {}, about),
  ];
}

/** The server may since have forgotten the answer, and a browser fails a download with no word. */
export function download(asked, name, text) {
  const attributes = { href: asked.file(name), download: name };
  const fetchIt = action(async () => {
    await asked.checkKept();
    el("a", attributes).click();
  });
  function onclick(event) {
    event.preventDefault();
    fetchIt();
  }
  return el("a.button", { ...attributes, "data-key": text, onclick }, text);
}
