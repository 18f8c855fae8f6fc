// Going back to an earlier moment, to mend it. What followed is played again by the server.

import { ask } from "../shared/api.js";
import { t } from "../shared/words.js";
import { pickFrom } from "./palette.js";
import { path, say, update } from "./view.js";
import { refused, send } from "./wire.js";

export async function goBack() {
  const moments = await ask("GET", `${path}/moments`).catch(refused);
  if (!moments) return undefined;
  if (!moments.length) return say(t("There is nothing to go back to."));
  const items = moments.map((moment) => ({
    ...moment,
    note: moment.round ? t("Round {round}", { round: moment.round }) : null,
  }));
  const picked = await pickFrom(t("What should be mended?"), items);
  if (!picked) return undefined;
  const ways = [{ text: t("Do it anew") }, { text: t("Take it out"), take_out: true }];
  const how = ["act", "override"].includes(picked.kind) ? await pickFrom(picked.text, ways) : ways[0];
  if (!how) return undefined;
  update({ selected: [], intent: null });
  const { entry, place } = picked;
  return send(() => ["go-back", { entry, place, take_out: Boolean(how.take_out) }]);
}
