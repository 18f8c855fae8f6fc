// The map's place on the page. A brawl has none.

import { createMap } from "../map/map.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { advisedOptions } from "./advice.js";
import { squareOptions, take } from "./answers.js";
import { button } from "./draw.js";
import { point } from "./picking.js";
import { onChange, update, view } from "./view.js";
import { follower, perform } from "./wire.js";

const DOUBLE_CLICK_MS = 400;

let map = null;
let answered = -Infinity;

/** The map counts no clicks, so one that comes right after an answer is the second of two. */
function once(handle) {
  return (...given) => {
    if (performance.now() - answered < DOUBLE_CLICK_MS) return;
    if (handle(...given) instanceof Promise) answered = performance.now();
  };
}

export function hasMap() {
  return view.state.fighters.some((one) => one.square);
}

export function focusMap() {
  if (!hasMap()) return;
  update({ tab: "map" });
  map.focus();
}

export function groundPane() {
  const holder = el("div.map-holder");
  const resize = () =>
    larger.setAttribute("aria-pressed", document.body.classList.toggle("large-map"));
  const larger = button(
    "larger",
    { class: "larger", "aria-pressed": "false", onclick: resize },
    t("Large map"),
  );
  const pane = el("section.ground.panel", { "aria-label": t("Map") }, holder, larger);
  const loadAim = follower((aim) => map.showAim(aim));
  map = createMap(holder, {
    onFighter: once((id, event) => point(id, event?.shiftKey || event?.ctrlKey || event?.metaKey)),
    onMove: (fighter, x, y) => perform({ do: "move", fighter, x, y }),
    onOption: once(take),
    onAim: (x, y) => loadAim(`aim?x=${x}&y=${y}`, view.state.version),
  });
  let ground = null;
  const load = follower((found) => {
    ground = found;
    update();
  });
  let drawn = [];
  let cameFrom = null;
  onChange(({ state, selected }) => {
    if (!state) return;
    pane.hidden = !hasMap();
    document.body.classList.toggle("has-map", hasMap());
    if (!hasMap()) return;
    load("ground", state.version);
    // A phone turns to the map while a square is asked for.
    if (state !== drawn[0] && squareOptions().length) {
      cameFrom ??= view.tab;
      view.tab = "map";
    } else if (state !== drawn[0] && cameFrom) [view.tab, cameFrom] = [cameFrom, null];
    const now = [state, selected, ground, view.advice];
    if (ground && now.some((part, place) => part !== drawn[place])) {
      map.show({
        ground,
        fighters: state.fighters,
        turn: state.turn,
        selected,
        question: state.question,
        advised: advisedOptions().map(({ square }) => square),
      });
    }
    drawn = now;
  });
  return pane;
}
