// The list of keys, and the reader's own settings.

import { el } from "../shared/dom.js";
import { lookPickers } from "../shared/look.js";
import { t } from "../shared/words.js";
import { openDialog } from "./dialog.js";

/** Single keys can get in the way of speech input and some screen readers. */
export function lettersAreOn() {
  return localStorage.getItem("letters") !== "off";
}

export function showHelp() {
  const table = (title, rows) =>
    el(
      "table",
      {},
      el("caption", {}, title),
      rows.map(([keys, text]) =>
        el("tr", {}, el("th", { scope: "row" }, el("kbd", {}, keys)), el("td", {}, text)),
      ),
    );
  const onchange = (event) => localStorage.setItem("letters", event.target.checked ? "on" : "off");
  openDialog("help", t("Keys"), [
    el(
      "div.tables",
      {},
      table(t("The turn"), [
        ["n", t("Next turn")],
        ["u", t("Undo")],
        ["r", t("Redo")],
        ["Shift+u", t("Go back and mend something…")],
        [t("a, a letter"), t("Attack: a monster's whole attack, or one of a character's")],
        ["Shift+a", t("Make the whole attack, all rolled")],
        ["f", t("Roll and choose the rest of what is under way")],
        ["p", t("Let tactics play the rest of the turn")],
        ["!", t("Advice: the best few options. A number takes one.")],
        ["t", t("Take up a reminder")],
        ["/", t("Search all options and overrides")],
      ]),
      table(t("Fighters"), [
        ["b d g …", t("Select the fighter with that letter")],
        ["↑ ↓", t("Select the one before or after")],
        ["Shift", t("With those, or a click: select several")],
        ["← →", t("The stat block of the one acting, or of the selected")],
        ["c", t("Add or end a condition…")],
        ["m", t("Go to the map")],
        ["Esc", t("Clear the entry, and then the selection")],
      ]),
      table(t("Damage, then Enter"), [
        ["7", t("Damage to the selected")],
        ["+5, h5", t("Healing")],
        [t("7 fire"), t("Damage of a kind")],
        [t("8d6 fire dex 15"), t("Each saves for half. Add “none” or “magical” if so.")],
        ["30/45", t("Set health and its maximum")],
        ["-7", t("Damage, though something else is asked")],
      ]),
      table(t("Rolls and choices, then Enter"), [
        ["Enter", t("With nothing typed, it is rolled or chosen for you, or a reaction passes")],
        ["17", t("The total, or an option's number")],
        ["4 6", t("The faces of the dice")],
        ["12,", t("The face of one die; so is 12 with Shift+Enter")],
        ["e", t("Go to the entry, to type an outcome or an option")],
      ]),
    ),
    el(
      "div.settings",
      {},
      lookPickers(),
      el(
        "label",
        {},
        el("input", { type: "checkbox", checked: lettersAreOn(), onchange }),
        t("Single keys are commands"),
      ),
    ),
  ]);
}
