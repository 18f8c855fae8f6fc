// Saving to the library. A name that is in use is replaced only after a question.

import { ask } from "../shared/api.js";
import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { remark } from "./found.js";

const MOST_NAMED = 20;

/** What came of it is told in `report`. `step` makes a handler of a piece of work. */
export async function shelve(items, replace, { report, step, onSaved }) {
  const fighters = items.map(({ name, system, fighter }) => ({ name, system, fighter }));
  const body = new Blob([JSON.stringify({ fighters, replace })]);
  const { saved, taken, users, failures } = await ask("POST", "/api/uploads/library", body);
  const at = (places) => places.map((place) => items[place]);
  const again = step(() => shelve(at(taken), true, { report, step, onSaved }));
  const leave = el("button", { onclick: step(() => {}) }, t("Keep the old"));
  put(
    report,
    remark("good", t("Saved to the library"), namesOf(at(saved))),
    failures.map((text) => remark("wrong", t("Not saved"), text)),
    taken.length > 0 && [
      remark("doubt", users.length ? t("In use") : t("In the library already"), namesOf(at(taken))),
      users.length > 0 && remark("doubt", t("These would change too:"), users.join(", ")),
      el(
        "div.tools",
        {},
        leave,
        el("button", { onclick: again }, t("Replace")),
        el("span.faint", {}, t("The old one goes to the trash folder.")),
      ),
    ],
  );
  if (taken.length) leave.focus();
  if (saved.length) await onSaved?.();
}

function namesOf(items) {
  const names = items.slice(0, MOST_NAMED).map(({ name }) => name);
  return names.join(", ") + (items.length > MOST_NAMED ? ` … (${items.length})` : "");
}
