// Fights, parties and encounters that are dropped on the first page. Other files are fighters.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { importFight } from "./fights.js";
import { complain, saveAsking, tell } from "./frame.js";
import { importParty } from "./parties.js";

const ENDS = 400;
const LARGEST_ENCOUNTER = 900_000;

/** Without the zeros of UTF-16. A folder has none. */
async function textOf(...blobs) {
  const text = await new Blob(blobs).text().catch(() => "");
  return text.replaceAll("\0", "");
}

async function isFight(file) {
  const ends = await textOf(file.slice(0, ENDS), file.slice(-ENDS));
  return /\.holmgang$/i.test(file.name) || /^SQLite format|"kind"\s*:\s*"holmgang fight"/.test(ends);
}

async function isParty(file) {
  return /"kind"\s*:\s*"holmgang party"/.test(await textOf(file.slice(0, ENDS)));
}

/** Its text, or null if it is no encounter. */
async function encounterIn(file) {
  const keys = /\b(sides|sidor|sider|encounters|strider|kamper|m.te[nr])["']?\s*:/i;
  if (file.size > LARGEST_ENCOUNTER || !keys.test(await textOf(file))) return null;
  try {
    const { text } = await ask("POST", "/api/uploads/encounter", file);
    const { data, encounters, errors } = await ask("POST", "/api/encounters/check", { text });
    return data?.sides.length || encounters.length || !errors.length ? text : null;
  } catch (error) {
    if (error.kind === "offline") throw error;
    return null;
  }
}

/** Gives "encounter", "fighters", or nothing if it is cancelled. */
function offer(name) {
  const title = t("{name} is an encounter", { name });
  const buttons = el(
    "div.row.end",
    {},
    el("button", { value: "" }, t("Cancel")),
    el("button", { value: "fighters" }, t("Only its fighters")),
    el("button.primary", { value: "encounter", autofocus: true }, t("Add to Encounters")),
  );
  const form = el("form", { method: "dialog" }, el("h2", {}, title), buttons);
  const box = el("dialog", { "aria-label": title }, form);
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue);
    });
  });
}

async function keepEncounter({ name }, text, refresh) {
  const file = name.replace(/\.txt$/i, "");
  const save = (replace) => ask("POST", "/api/encounters", { file, text, replace });
  const saved = await saveAsking(file, save);
  if (!saved) return;
  await refresh();
  tell(t("Saved as {name}.", { name: saved.name }));
}

/** For `catchImports`: it takes the fights, parties and encounters, and gives back the other files. */
export function sorter(refresh) {
  return async (files) => {
    const [rest, failures] = [[], []];
    for (const file of files) {
      try {
        if (await isParty(file)) {
          document.querySelector("dialog.import")?.close();
          await importParty(file, refresh);
          continue;
        }
        const isWhole = await isFight(file);
        const text = isWhole ? null : await encounterIn(file);
        // The fighters' dialog would hide what becomes of it.
        if (isWhole || text !== null) document.querySelector("dialog.import")?.close();
        const meant = isWhole ? "fight" : text === null ? "fighters" : await offer(file.name);
        if (meant === "fight") await importFight(file, refresh);
        else if (meant === "encounter") await keepEncounter(file, text, refresh);
        else if (meant === "fighters") rest.push(file);
      } catch (error) {
        if (!error.kind) reportError(error);
        failures.push(`${file.name}: ${error.message}`);
      }
    }
    if (failures.length) complain(failures.join(" "));
    return rest;
  };
}
