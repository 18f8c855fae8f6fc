import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { checked, draft } from "./draft.js";

/** A side with nobody on it is unfinished, and is not scolded for it. */
export function isUnfinished({ side, fighter, key }) {
  return (
    side !== null &&
    fighter === null &&
    key === "fighters" &&
    draft.data?.sides[side]?.fighters.length === 0
  );
}

export function remarks() {
  const errors = checked.errors.filter((each) => !isUnfinished(each));
  return [...errors.map((each) => ({ ...each, isError: true })), ...checked.warnings];
}

export function remarkLine({ isError, key, cause }, ...before) {
  const kind = el("b", {}, isError ? t("Mistake") : t("Warning"));
  return el(
    isError ? "p.remark.wrong" : "p.remark.doubt",
    {},
    kind,
    " ",
    before,
    key && `${key}: `,
    cause,
  );
}

export function notRunLine(names) {
  return (
    names.length > 0 && el("p.remark.idle", {}, el("b", {}, t("Not run")), " ", names.join("; "))
  );
}

/** Small print that is shut until someone wants it. */
export function foldedList(heading, lines) {
  const items = lines.map((line) => el("li", {}, line));
  return (
    lines.length > 0 &&
    el("details.folded.faint", {}, el("summary", {}, heading), el("ul", {}, items))
  );
}

export function simplifiedList(lines) {
  return foldedList(t("Run otherwise than written: {count}", { count: lines.length }), lines);
}

/** Marks the controls inside `parent` that these remarks are about. */
export function markControls(parent, own) {
  for (const control of parent.querySelectorAll("[data-path]")) {
    const wrong = own.some(({ isError, key }) => isError && key === control.dataset.path);
    control.setAttribute("aria-invalid", String(wrong));
  }
}
