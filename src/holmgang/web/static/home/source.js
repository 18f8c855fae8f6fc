// The encounter as YAML, and the list of all that is wrong with it.

import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { checked, draft, load, on, typed } from "./draft.js";
import { nameOf } from "./fighter.js";
import { action, redraw } from "./frame.js";
import { isUnfinished, remarkLine, remarks } from "./remarks.js";

const area = el("textarea.code", {
  "aria-label": "YAML",
  rows: 16,
  wrap: "off",
  spellcheck: "false",
  autocapitalize: "off",
  oninput: () => typed(area.value),
});
const comments = el(
  "p.faint",
  {},
  t("A change in the form writes this anew, without its comments."),
);
const box = el("details.panel.source", {}, el("summary", {}, "YAML"), area, comments);

function goToLine(number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.open = true;
  area.focus();
  area.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (number - 4)) / lines.length;
}

function placed(remark, place) {
  const side = draft.data?.sides[remark.side];
  const fighter = side?.fighters[remark.fighter];
  const jump = { onclick: () => goToLine(remark.line), "data-key": `remark ${place}` };
  return remarkLine(
    remark,
    remark.line && [el("button.link", jump, t("line {number}", { number: remark.line })), " "],
    side && `${fighter ? nameOf(fighter) : (side.name ?? "")}: `,
  );
}

function verdict() {
  if (checked.errors.some((error) => !isUnfinished(error))) return t("There are mistakes to mend.");
  if (draft.mode !== "encounter")
    return checked.errors.length ? t("Add someone.") : t("Ready to save.");
  if (checked.encounters.length)
    return t("This is a day. Pick an encounter to play or to edit in the form:");
  return checked.errors.length ? t("Each side needs a name or two.") : t("Ready to play.");
}

/** `mayLeave` asks about unsaved changes. */
export function sourceEditor(mayLeave) {
  const [status, list] = [el("p.verdict", { role: "status" }), el("div.stack")];
  const stage = (name, place) => {
    const open = async () =>
      (await mayLeave()) &&
      load(
        { text: draft.text, number: place + 1 },
        { file: "", ...(!draft.file && { party: "" }) },
      );
    return el("button", { onclick: action(open) }, `${place + 1}. ${name}`);
  };
  on("checked", () => {
    // A text box has only line feeds.
    if (area.value !== draft.text.replace(/\r\n?/g, "\n")) area.value = draft.text;
    comments.hidden = !draft.data || !/(^|\s)# +[\p{L}\d]/mu.test(draft.text);
    if (!draft.data) box.open = true;
    if (status.textContent !== verdict()) put(status, verdict());
    status.classList.toggle("ready", !checked.errors.length);
    redraw(list, remarks().map(placed), checked.encounters.map(stage));
  });
  return { verdict: el("section.panel.stack", { "aria-label": t("Check") }, status, list), box };
}
