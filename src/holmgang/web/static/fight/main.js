// The game master's page, put together.

import { catchImports } from "../importing/catching.js";
import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { barPane } from "./bar.js";
import { cardPane } from "./card.js";
import { focusHome } from "./draw.js";
import { groundPane } from "./ground.js";
import { joining } from "./joining.js";
import { listenToKeys } from "./keys.js";
import { latest, logPane } from "./log.js";
import { orderPane } from "./order.js";
import { selectionPane } from "./selection.js";
import { tabsPane, topPane, troublePane } from "./top.js";
import { id, onChange, path, update } from "./view.js";
import { listen, refresh } from "./wire.js";

const main = el("main", { hidden: true });
onChange(({ state }) => {
  if (!state) return;
  main.dataset.version = state.version;
  if (!main.hidden) return;
  main.hidden = false;
  focusHome();
});
main.append(
  el("section.roster.panel", { "aria-label": t("Order") }, orderPane(), selectionPane()),
  barPane(latest),
  cardPane(),
  groundPane(),
  logPane(),
);
main.prepend(tabsPane());
document.body.append(topPane(), troublePane(), main);
listenToKeys();
catchImports(() => joining(false));
document.addEventListener("visibilitychange", listen);
// A party is changed on another page, so it is looked at when one comes back to this.
const lookAtParties = () =>
  ask("GET", `/api/parties/gone-from/${encodeURIComponent(id)}`).then((gone) => update({ gone }), () => {});
addEventListener("focus", lookAtParties);
addEventListener("pageshow", lookAtParties);
lookAtParties();
await refresh();
listen();
// Any trouble here has been shown by the request before it.
ask("POST", `${path}/show`).catch(() => {});
