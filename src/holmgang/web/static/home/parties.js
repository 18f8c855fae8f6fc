// The saved parties, between fights.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { agree, askName, fileButton, tell } from "./frame.js";
import { rememberParty } from "./names.js";
import { partyCard } from "./party-card.js";
import { confirmed } from "./party-changes.js";

async function newPartyFrom(fight) {
  const { fighters } = await ask("GET", `/api/fights/${encodeURIComponent(fight)}`);
  const side = fighters.find((fighter) => fighter.player)?.side ?? t("Party");
  const name = await askName(t("Save the players as a party"), t("Name"), side);
  return name === null ? null : ask("POST", "/api/parties/from-fight", { fight, name });
}

/** The party that the fight has. It is asked about if it has moved on, or lacks some players. */
async function ownPartyOf(fight, party, others) {
  const { id, name } = party;
  const follow = (keys) => ask("POST", `/api/parties/${id}/follow`, { fight, ...keys });
  if (party.fight?.id !== fight || !party.fight.following) {
    const title = t("{name} has moved on since that fight", { name });
    const text = t("Make it as that fight has it? This can be undone.");
    if (!(await agree(title, text, t("Go back to that fight")))) return null;
    if (!(await confirmed(title, t("Move the party"), follow))) return null;
  }
  const title = t("Add {names} to {name}?", { names: others.join(", "), name });
  const text = t("They were in the fight, but are not in the party.");
  if (others.length && (await agree(title, text, t("Add")))) await follow({ with_others: true });
  return party;
}

export async function takePartyFrom(fight, refresh) {
  const found = await ask("GET", `/api/parties/in-fight/${encodeURIComponent(fight)}`);
  const party = await (found.party
    ? ownPartyOf(fight, found.party, found.others)
    : newPartyFrom(fight));
  if (!party) return;
  rememberParty(party);
  await refresh();
  document.getElementById(`party-${party.id}`).focus();
  tell(t("{name} is saved, and comes to its next fight as it is now.", { name: party.name }));
}

export async function importParty(file, refresh) {
  const { name } = await ask("POST", "/api/uploads/party", file);
  await refresh();
  tell(t("{name} is imported.", { name }));
}

export function importPartyButton(refresh) {
  return fileButton(t("Import a party"), ".json,application/json", (file) =>
    importParty(file, refresh),
  );
}

export function drawParties(parties, refresh) {
  if (parties.length) return parties.map((party) => partyCard(party, refresh));
  return el(
    "p.empty",
    {},
    t("A party carries its wounds and what it has spent from fight to fight."),
  );
}
