// What has been deleted or replaced, and the way back.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { lang, t } from "../shared/words.js";
import { action, saveAsking, select, tell } from "./frame.js";
import { systemName } from "./names.js";

const SHOWN_AT_FIRST = 4;
const KINDS = {
  fight: t("A fight"),
  encounter: t("An encounter"),
  fighter: t("A fighter of the library"),
  party: t("A party"),
};
let most = SHOWN_AT_FIRST;

export function askForTrash() {
  return ask("GET", `/api/trash?most=${most}`);
}

function row({ id, kind, name, time, replaced, systems }, refresh) {
  const options = systems.map((system) => [system, systemName(system)]);
  const picker = systems.length > 1 && select(options, systems[0], { "aria-label": t("Game") });
  const path = `/api/trash/${encodeURIComponent(id)}/restore`;
  const onclick = action(async () => {
    const system = picker ? picker.value : null;
    const restore = (replace) => ask("POST", path, { replace, system }).then(() => true);
    try {
      if (await saveAsking(name, restore)) tell(t("{name} is restored.", { name }));
    } finally {
      await refresh();
    }
  });
  const when = new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  const about = [
    KINDS[kind],
    systems.length === 1 && systemName(systems[0]),
    replaced ? t("replaced {when}", { when }) : t("deleted {when}", { when }),
  ];
  const button = { onclick, "aria-label": t("Restore {name}", { name }), "data-key": id };
  return el(
    "li",
    {},
    el(
      "div.about",
      {},
      el("span.name", {}, name),
      el("p.faint", {}, about.filter(Boolean).join(" · ")),
    ),
    el("div.row", {}, picker, el("button.quiet", button, t("Restore"))),
  );
}

export function drawTrash({ total, items }, refresh) {
  if (!total) return el("p.empty", {}, t("Whatever you delete or replace can be restored here."));
  const onclick = action(() => {
    most = total + SHOWN_AT_FIRST;
    return refresh();
  });
  return [
    el(
      "ul.list",
      {},
      items.map((item) => row(item, refresh)),
    ),
    items.length < total &&
      el("button.quiet.more", { onclick }, t("Show all {number}", { number: total })),
  ];
}
