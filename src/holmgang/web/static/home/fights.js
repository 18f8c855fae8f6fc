// The saved fights.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { lang, t } from "../shared/words.js";
import { deleteButton, fileButton, go, redraw, renameButton, tell } from "./frame.js";
import { sidesText, systemName } from "./names.js";
import { confirmed } from "./party-changes.js";

const SHOWN_AT_FIRST = 6;
let showsAll = false;

export function fightAddress(id) {
  return `/fight/${encodeURIComponent(id)}`;
}

/** Null if the reader would rather leave the party in its running fight. */
export async function startFight(starting) {
  const started = await confirmed(t("Move the party?"), t("Move the party"), (more) =>
    ask("POST", "/api/fights", { ...starting, ...more }),
  );
  return started && go(fightAddress(started.id));
}

export async function importFight(file, refresh) {
  tell(t("Importing {name}…", { name: file.name }));
  await ask("POST", "/api/uploads/fight", file);
  await refresh();
  tell(t("{name} is imported.", { name: file.name }));
}

export function importButton(refresh) {
  const accept = ".json,.holmgang,application/json";
  return fileButton(t("Import a fight"), accept, (file) => importFight(file, refresh));
}

function standing(fight) {
  if (fight.over)
    return fight.winner === null ? t("A draw") : t("{side} won", { side: fight.winner });
  return fight.round ? t("Round {number}", { number: fight.round }) : t("Not begun");
}

function when(time) {
  const played = new Date(time);
  const today = played.toDateString() === new Date().toDateString();
  const style = today ? { timeStyle: "short" } : { dateStyle: "medium" };
  return el("time", { datetime: time }, played.toLocaleString(lang, style));
}

function row(fight, refresh) {
  const { id, name, problem } = fight;
  const path = `/api/fights/${encodeURIComponent(id)}`;
  const remove = deleteButton(name, async () => {
    await ask("DELETE", path);
    await refresh();
    tell(t("{name} is deleted.", { name }));
  });
  if (problem) {
    const cause = el("p.wrong", {}, t("Cannot be opened: {cause}", { cause: problem }));
    return el("li", {}, el("div.about", {}, el("span.name", {}, name), cause), remove);
  }
  const rename = renameButton(name, async (wanted) => {
    await ask("PATCH", path, { name: wanted });
    await refresh();
  });
  const exporting = {
    href: `${path}/export`,
    download: true,
    "aria-label": t("Export {name}", { name }),
  };
  return el(
    "li",
    {},
    el(
      "div.about",
      {},
      el("a.name", { href: fightAddress(id), "data-key": id }, name),
      el("span.tag", { class: fight.over ? "" : "live" }, standing(fight)),
      el(
        "p.faint",
        {},
        when(fight.played),
        ` · ${systemName(fight.system)} · ${sidesText(fight.sides)}`,
      ),
    ),
    el("div.row", {}, el("a.button.quiet", exporting, t("Export")), rename, remove),
  );
}

export function drawFights(fights, refresh) {
  if (!fights.length)
    return el("p.empty", {}, t("No fights yet. Every fight is saved as it is played."));
  const shown = showsAll ? fights : fights.slice(0, SHOWN_AT_FIRST);
  function onclick(event) {
    showsAll = true;
    event.target.dataset.key = fights[SHOWN_AT_FIRST].id;
    redraw(event.target.parentNode, drawFights(fights, refresh));
  }
  return [
    el(
      "ul.list",
      {},
      shown.map((fight) => row(fight, refresh)),
    ),
    shown.length < fights.length &&
      el("button.quiet.more", { onclick }, t("Show all {number}", { number: fights.length })),
  ];
}
