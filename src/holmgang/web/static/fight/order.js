// The order of play: everyone, with health, conditions and whose turn it is.

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { freshHints } from "./answers.js";
import { draw, keyCap } from "./draw.js";
import { letters, point } from "./picking.js";
import { inOrder, onChange, percent, view } from "./view.js";

const CROWD = 12;

export function orderPane() {
  const facts = el("div.fight-facts");
  const list = el("div.order", {
    id: "order",
    role: "listbox",
    tabindex: 0,
    "aria-multiselectable": "true",
    "aria-label": t("Fighters"),
    onclick(event) {
      const id = event.target.closest("[data-id]")?.dataset.id;
      const several = event.shiftKey || event.ctrlKey || event.metaKey;
      if (id) point(id, several || Boolean(event.target.closest(".letter")));
    },
  });
  let followed = null;
  onChange(({ state, selected }) => {
    if (!state) return;
    draw(facts, state.facts.map(fact));
    const fighters = inOrder();
    const keys = letters();
    // In System-16 a side declares and acts together.
    const heads = (one, place) => state.system === "system16" && fighters[place - 1]?.side !== one.side;
    list.classList.toggle("crowd", fighters.length > CROWD);
    draw(
      list,
      fighters.map((one, place) => [
        heads(one, place) && el("div.side-name", { "aria-hidden": "true" }, one.side),
        row(one, keys.get(one.id)),
      ]),
    );
    const active = selected.at(-1) ?? state.turn ?? state.question?.owner;
    const shown = [...list.children].find((child) => child.dataset.id === active);
    if (shown) list.setAttribute("aria-activedescendant", shown.id);
    else list.removeAttribute("aria-activedescendant");
    if (active !== followed) shown?.scrollIntoView({ block: "nearest" });
    followed = active;
  });
  return [facts, list];
}

function row(one, letter) {
  const { state, selected, odds } = view;
  const standing = one.fate.key === "standing";
  const turn = one.id === state.turn;
  const risk = one.player && standing && !state.over && odds?.fighters.find(({ id }) => id === one.id);
  const aim = freshHints()?.targets.find((chance) => chance.fighter === one.id);
  const side = state.sides.findIndex(({ name }) => name === one.side);
  const foes = state.sides.slice(0, side).filter(({ players }) => !players).length;
  const asked = !turn && state.question?.owner === one.id;
  const initiative = state.order.length || one.numbers.initiative ? one.numbers.initiative : null;
  return el(
    "div.row",
    {
      id: `row-${state.fighters.indexOf(one)}`,
      role: "option",
      class: `${one.player ? "friend" : `foe foe-${foes % 3}`} ${standing ? "" : "down"}`,
      "data-id": one.id,
      "data-key": one.id,
      "aria-selected": String(selected.includes(one.id)),
      "aria-current": turn && "true",
    },
    el("span.letter", { title: t("Add to the selection") }, keyCap(letter)),
    el(
      "span.who",
      {},
      el("span.name", {}, one.name),
      el("span.for-readers", {}, `, ${one.side}, ${turn ? `${t("its turn")}, ` : ""}`),
      initiative != null &&
        el("span.initiative", { title: state.labels.initiative }, spoken(state.labels.initiative), initiative),
    ),
    el("span.gauges", {}, one.gauges.map((each) => gauge(each, one.gauges.length > 1))),
    healthBar(one),
    el(
      "span.tags",
      {},
      asked && el("span.tag.asked", {}, t("is asked")),
      !standing && el("span.tag.fate", {}, one.fate.label),
      aim && el("span.tag.aim", {}, t("{chance} to hit", { chance: percent(aim.chance) })),
      one.conditions.map((condition) => el("span.tag.condition", {}, lasting(condition))),
      one.secret && el("span.tag", {}, t("secret")),
      one.automatic && el("span.tag", {}, t("automatic")),
      one.facts.map(fact),
      risk &&
        el(
          "span.risk",
          { class: risk.down >= 0.5 && "high", title: t("Dies: {chance}", { chance: percent(risk.dead) }) },
          t("falls {chance}", { chance: percent(risk.down) }),
        ),
    ),
  );
}

function spoken(text) {
  return el("span.for-readers", {}, `${text} `);
}

export function gauge({ key, label, value, most }, named) {
  return el(
    "span.gauge",
    { "data-gauge": key, title: label },
    named ? el("small", {}, `${label} `) : spoken(label),
    el("b", {}, value),
    most != null && el("small", {}, `/${most}`),
    " ",
  );
}

export function healthBar({ health }) {
  const level = health > 0.5 ? "well" : health > 0.25 ? "hurt" : "low";
  const width = `${Math.max(0, health) * 100}%`;
  return el("span.health", { "aria-hidden": "true" }, el("span", { class: level, style: { width } }));
}

export function lasting({ label, rounds }) {
  return rounds ? t("{condition}, {rounds} rd", { condition: label, rounds }) : label;
}

export function fact({ key, label, text }) {
  return el("span.fact", { "data-fact": key }, label, text && [" ", el("b", {}, text)], " ");
}
