// The saved parties, between fights.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { fightAddress } from "./fights.js";
import { action, address, agree, askName, deleteButton, tell } from "./frame.js";
import { character, rememberParty, systemName } from "./names.js";

// What happened in each party's last rest, by its id.
const told = new Map();

export async function takePartyFrom(fight, parties, refresh) {
  let party = parties.find((each) => each.fight?.id === fight);
  if (!party) {
    const { fighters } = await ask("GET", `/api/fights/${encodeURIComponent(fight)}`);
    const side = fighters.find((fighter) => fighter.player)?.side ?? t("Party");
    const name = await askName(t("Save the players as a party"), t("Name"), side);
    if (name === null) return;
    party = await ask("POST", "/api/parties/from-fight", { fight, name });
  }
  rememberParty(party);
  await refresh();
  document.getElementById(`party-${party.id}`).focus();
  tell(t("{name} is saved, and comes to its next fight as it is now.", { name: party.name }));
}

function gauge(party, member, { key, label, value, most }, refresh) {
  const onchange = action(async () => {
    const setting = { member: member.name, number: key, value: input.valueAsNumber };
    try {
      if (Number.isInteger(setting.value))
        await ask("POST", `/api/parties/${party.id}/set`, setting);
    } finally {
      await refresh();
    }
  });
  const input = el("input", {
    type: "number",
    min: 0,
    value,
    onchange,
    "aria-label": `${member.name}: ${label}`,
    "data-key": `${party.id} ${member.name} ${key}`,
  });
  return el(
    "span.gauge",
    {},
    el("span.faint", {}, label),
    input,
    most != null && el("span", {}, `/ ${most}`),
  );
}

function memberRow(party, member, refresh) {
  const down = member.fate && member.fate.key !== "standing";
  const share = Math.round(100 * member.health);
  const fill = el("span", { class: share <= 50 ? "low" : "", style: { width: `${share}%` } });
  const gauges = member.gauges.map((each) => gauge(party, member, each, refresh));
  return el(
    "li",
    {},
    el(
      "span.who",
      {},
      el("b", {}, member.name),
      el("span.faint", {}, character(member.fighter)),
      down && el("span.tag.down", {}, member.fate.label),
    ),
    el(
      "span.row",
      {},
      gauges.length ? gauges : el("span.faint", {}, t("Rolled in the first fight")),
    ),
    el("span.bar", { "aria-hidden": "true" }, fill),
  );
}

function restButton(party, length, text, refresh) {
  const onclick = action(async () => {
    const warning = t("All wounds are healed, all that is spent comes back, and the dead rise.");
    if (length === "fresh" && !(await agree(`${text}: ${party.name}`, warning, text))) return;
    const after = await ask("POST", `/api/parties/${party.id}/rest`, { length });
    told.set(party.id, after.told);
    await refresh();
    tell(`${text}: ${party.name}`);
  });
  return el("button", { onclick, "data-key": `${party.id} ${length}` }, text);
}

function card(party, refresh) {
  const { id, name, fight } = party;
  const remove = deleteButton(name, async () => {
    await ask("DELETE", `/api/parties/${id}`);
    await refresh();
    tell(t("{name} is deleted.", { name }));
  });
  const edit = { href: address("/build", { party: id }), "aria-label": t("Edit {name}", { name }) };
  const last = fight && [
    ` · ${fight.over ? t("Last fight:") : t("Now in:")} `,
    el("a", { href: fightAddress(fight.id) }, fight.name),
  ];
  return el(
    "article.party",
    { id: `party-${id}`, "aria-label": name, tabindex: -1, "data-key": id },
    el(
      "div.heading",
      {},
      el("div.about", {}, el("h3", {}, name), el("p.faint", {}, systemName(party.system), last)),
      el("div.row", {}, el("a.button.quiet", edit, t("Edit")), remove),
    ),
    party.problem && el("p.wrong", {}, party.problem),
    el(
      "ul.members",
      {},
      party.members.map((member) => memberRow(party, member, refresh)),
    ),
    el(
      "div.row",
      {},
      el("a.button", { href: address("/build", { with: id }) }, t("Next fight")),
      restButton(party, "short", t("Short rest"), refresh),
      restButton(party, "long", t("Long rest"), refresh),
      restButton(party, "fresh", t("Fresh start"), refresh),
    ),
    told.get(id)?.length > 0 &&
      el(
        "ul.told",
        {},
        told.get(id).map((line) => el("li", {}, line)),
      ),
  );
}

export function drawParties(parties, refresh) {
  if (parties.length) return parties.map((party) => card(party, refresh));
  return el(
    "p.empty",
    {},
    t("A party carries its wounds and what it has spent from fight to fight."),
  );
}
