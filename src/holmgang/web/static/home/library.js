// One's own fighters.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { address, deleteButton, tell } from "./frame.js";
import { systemName } from "./names.js";

function chip(system, { name, problem }, refresh) {
  const remove = deleteButton(name, async () => {
    await ask("DELETE", `/api/library/${system}/${encodeURIComponent(name)}`);
    await refresh();
    tell(t("{name} is deleted.", { name }));
  });
  const href = address("/build", { library: name, system });
  return el("li", {}, problem ? el("span.wrong", {}, problem) : el("a", { href }, name), remove);
}

export function drawLibrary(library, refresh) {
  const shelves = Object.entries(library).filter(([, fighters]) => fighters.length);
  if (!shelves.length) {
    return el(
      "p.empty",
      {},
      t("Your own monsters and characters, found by name in any encounter."),
    );
  }
  return shelves.map(([system, fighters]) =>
    el(
      "div.shelf",
      {},
      el("h3", {}, systemName(system)),
      el(
        "ul.chips",
        {},
        fighters.map((found) => chip(system, found, refresh)),
      ),
    ),
  );
}
