// The saved encounters and the examples.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { startFight } from "./fights.js";
import { action, address, deleteButton, renameButton, select, tell } from "./frame.js";
import { partyOptions, sidesText, systemName, SYSTEMS } from "./names.js";

/** Null if no party plays that system. */
function partyPicker(parties, system, name, picked) {
  const options = partyOptions(parties, system, t("No party"));
  // The pick lasts from one of a day's encounters to the next.
  const key = `party for ${name}`;
  const onchange = (event) => sessionStorage.setItem(key, event.target.value);
  const attributes = { "aria-label": t("Party for {name}", { name }), "data-key": key, onchange };
  return options && select(options, sessionStorage.getItem(key) ?? picked ?? "", attributes);
}

function editLink(name, source) {
  const attributes = { href: address("/build", source), "aria-label": t("Edit {name}", { name }) };
  return el("a.button.quiet", attributes, t("Edit"));
}

function buttons(name, source, picker) {
  const onclick = action(() => startFight({ ...source, party: picker?.value || null }));
  const play = {
    onclick,
    "aria-label": t("Play {name}", { name }),
    "data-key": JSON.stringify(source),
  };
  return [editLink(name, source), el("button", play, t("Play"))];
}

function row(listed, source, picker, { about, before, after } = {}) {
  const { name, encounters, problem } = listed;
  const isDay = encounters.length > 0;
  const text = [about, isDay ? t("A day") : sidesText(listed.sides)].filter(Boolean).join(" · ");
  const whole =
    isDay || problem ? source.saved && editLink(name, source) : buttons(name, source, picker);
  const stages = encounters.map((stage, place) =>
    el(
      "li",
      {},
      el("span.about", {}, `${place + 1}. ${stage}`),
      el("div.row", {}, buttons(stage, { ...source, number: place + 1 }, picker)),
    ),
  );
  return el(
    "li",
    {},
    el(
      "div.about",
      {},
      el("span.name", {}, name),
      el(problem ? "p.wrong" : "p.faint", {}, problem ?? text),
    ),
    el("div.row", {}, before, whole, after),
    isDay && el("ol.stages", {}, stages),
  );
}

export function drawEncounters(encounters, refresh, parties) {
  if (!encounters.length)
    return el("p.empty", {}, t("Prepare an encounter and save it, and it waits here."));
  const rows = encounters.map((listed) => {
    const picker = partyPicker(parties, listed.system, listed.name, listed.party);
    const path = `/api/encounters/${encodeURIComponent(listed.key)}`;
    const rename = renameButton(listed.name, async (name) => {
      await ask("PATCH", path, { name });
      await refresh();
    });
    const remove = deleteButton(listed.name, async () => {
      await ask("DELETE", path);
      await refresh();
      tell(t("{name} is deleted.", { name: listed.name }));
    });
    const after = [!listed.problem && rename, remove];
    const about = `${listed.key} · ${systemName(listed.system)}`;
    return row(listed, { saved: listed.key }, picker, { about, before: picker, after });
  });
  return el("ul.list", {}, rows);
}

export function drawExamples(examples, refresh, parties) {
  const groups = Object.entries(SYSTEMS).map(([system, name]) => {
    const picker = partyPicker(parties, system, name);
    const own = examples.filter((listed) => listed.system === system);
    own.sort((a, b) => a.encounters.length - b.encounters.length);
    const rows = own.map((listed) => row(listed, { example: listed.key }, picker));
    return el(
      "div",
      {},
      el("div.heading", {}, el("h3", {}, name), picker),
      el("ul.list", {}, rows),
    );
  });
  return el("div.games", {}, groups);
}
