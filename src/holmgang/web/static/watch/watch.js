// The players' page. It only looks.

import { createMap } from "../map/map.js";
import { el, put } from "../shared/dom.js";
import { followEnd } from "../shared/following.js";
import { lookPickers } from "../shared/look.js";
import { t } from "../shared/words.js";
import { listen } from "./link.js";
import { showLog } from "./log.js";
import { orderOf } from "./order.js";

const where = el("p.where");
const headline = el("h1");
const prompt = el("p.prompt");
const notice = el("p.notice", { role: "status" });
const order = el("ol");
const orderBox = el("section.order.panel.map-sides", { "aria-label": t("Order of play"), tabindex: 0 }, order);
const mapBox = el("section.ground.panel", { "aria-label": t("Map") });
const log = el("div.log.panel", { role: "log", "aria-label": t("What has happened"), tabindex: 0 });
const main = el("main", { hidden: true }, mapBox, orderBox, log);
const map = createMap(mapBox);
const changeLog = followEnd(log);

function fullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

put(document.body,
  notice,
  el("header", {}, where, el("div.now", { "aria-live": "polite" }, headline, prompt)),
  main,
  el("footer", {}, lookPickers(),
    document.fullscreenEnabled && el("button", { type: "button", onclick: fullScreen }, t("Full screen"))));

/** Text that is set again is read out again. */
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function headlineOf(view) {
  if (view.winner) return t("Victory for {side}", { side: view.winner });
  if (view.over) return view.draw ? t("A draw") : t("The fight is over");
  const acting = view.fighters.find((fighter) => fighter.id === view.turn);
  if (acting) return t("{name} has the turn", { name: acting.name });
  return view.round ? t("The fight goes on") : t("The fight is about to begin");
}

function keepTurnInView() {
  const row = order.querySelector("[aria-current]");
  if (row) orderBox.scrollTop = row.offsetTop - (orderBox.clientHeight - row.offsetHeight) / 2;
}

let before = null;

function show(view) {
  main.hidden = !view;
  document.body.classList.toggle("waiting", !view);
  document.title = view?.name || "Holmgang";
  say(headline, view ? headlineOf(view) : t("Waiting for a fight"));
  say(prompt, view?.prompt ?? "");
  put(where, view?.round > 0 && el("b", {}, t("Round {number}", { number: view.round })), view?.name);
  if (view) {
    mapBox.hidden = !view.ground;
    main.classList.toggle("brawl", !view.ground);
    put(order, orderOf(view));
    const fighters = view.fighters.map((f) => ({ ...f, health: f.share, word: f.health.label }));
    map.show({ ground: view.ground, fighters, turn: view.turn });
    const isAnother = view.name !== before?.name || view.round < before.round;
    if (isAnother) map.fit();
    if (view.turn !== before?.turn) keepTurnInView();
    changeLog(() => showLog(log, view.log), isAnother);
  }
  before = view;
}

function showState(state) {
  const notices = {
    cut: t("Cut off from the table. Trying again…"),
    replaced: t("This link has been replaced. Ask the game master for the new one."),
  };
  document.body.dataset.link = state;
  say(notice, notices[state] ?? "");
  if (state !== "replaced") return;
  show(null);
  say(headline, "Holmgang");
}

listen(location.pathname.replace(/\/$/, ""), show, showState);
