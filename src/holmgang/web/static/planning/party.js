// Whether the saved party is played as it now is, or rested.

import { draft, note, on } from "../home/draft.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** The keys for a question. */
export function playedWith() {
  return draft.party && draft.data ? { party: draft.party, rested: Boolean(draft.rested) } : {};
}

export function restedSwitch() {
  const box = el("input", { type: "checkbox", onchange: () => note({ rested: box.checked }) });
  const element = el("label.tick", { hidden: true }, box, t("Play the party rested"));
  on("checked", () => {
    element.hidden = !playedWith().party;
    box.checked = Boolean(draft.rested);
  });
  return element;
}
