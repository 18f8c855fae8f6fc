// The first page.

import { catchImports } from "../importing/catching.js";
import { openImport } from "../importing/dialog.js";
import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { sorter } from "./dropping.js";
import { drawEncounters, drawExamples } from "./encounters.js";
import { drawFights, importButton } from "./fights.js";
import { action, frame, redraw } from "./frame.js";
import { drawLibrary } from "./library.js";
import { drawParties, importPartyButton, takePartyFrom } from "./parties.js";
import { quickStart } from "./quick.js";
import { askForTrash, drawTrash } from "./trash.js";

const quick = quickStart(() => openImport(importing()));
const lists = {};
const importing = (target) => ({ ...quick.importing(target), onSaved: refresh });
catchImports(importing, sorter(refresh));

function section(key, title, ...tools) {
  lists[key] = el("div.body");
  const heading = el("div.heading", {}, el("h2", { id: key }, title), el("div.row", {}, tools));
  return el("section.panel", { "aria-labelledby": key }, heading, lists[key]);
}

function link(href, text) {
  return el("a.button", { href }, text);
}

const fights = section(
  "fights",
  t("Fights"),
  importButton(() => refresh()),
);
const encounters = section("encounters", t("Encounters"), link("/build", t("New encounter")));
const parties = section(
  "parties",
  t("Parties"),
  importPartyButton(() => refresh()),
  link("/build?party", t("New party")),
);
const library = section(
  "library",
  t("Library"),
  el("button", { onclick: () => openImport(importing()) }, t("Import")),
  link("/build?library", t("New fighter")),
);
const columns = el(
  "div.columns",
  {},
  el("div.column", {}, fights, encounters),
  el("div.column", {}, parties, library, section("trash", t("Trash"))),
);
frame(el("main", {}, quick.element, columns, section("examples", t("Examples"))));

/** Each list is drawn as it comes, so a slow one holds up no other. */
async function refresh() {
  const known = ask("GET", "/api/parties");
  const draw = async (key, make, ...more) => {
    const [found, ...rest] = await Promise.all([ask("GET", `/api/${key}`), ...more]);
    redraw(lists[key], make(found, refresh, ...rest));
  };
  await Promise.all([
    draw("fights", drawFights),
    draw("library", drawLibrary),
    draw("encounters", drawEncounters, known),
    draw("examples", drawExamples, known),
    askForTrash().then((found) => redraw(lists.trash, drawTrash(found, refresh))),
    known.then((found) => {
      redraw(lists.parties, drawParties(found, refresh));
      quick.offer(found);
    }),
  ]);
}

await action(async () => {
  await refresh();
  const fight = new URLSearchParams(location.search).get("party-from");
  if (fight === null) return;
  history.replaceState(null, "", "/");
  await takePartyFrom(fight, refresh);
})();
