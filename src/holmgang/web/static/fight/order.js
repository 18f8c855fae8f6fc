// The order of play: everyone, with health, conditions and whose turn it is.

import { coloursOf } from "../map/tokens.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { aimedChances, isTargetAsked } from "./answers.js";
import { draw, keyCap } from "./draw.js";
import { askNumber } from "./overrides.js";
import { letters, point } from "./picking.js";
import { inOrder, onChange, percent, view } from "./view.js";

const CROWD = 12;
// Facts that are short enough to stand beside the name.
const BRIEF = ["ac", "initiative"];
// Gauges that come and go are tags with a sign, so that the row keeps its shape.
export const PASSING = { temp_hp: "+", death_save_successes: "✓ ", death_save_failures: "✗ " };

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
      if (id && event.target.closest(".initiative") && !view.intent && !isTargetAsked()) {
        return askNumber([id], "initiative");
      }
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
    const colours = coloursOf(state.fighters);
    // In System-16 a side declares and acts together.
    const heads = (one, place) =>
      state.system === "system16" && fighters[place - 1]?.side !== one.side;
    list.classList.toggle("crowd", fighters.length > CROWD);
    draw(
      list,
      fighters.map((one, place) => [
        heads(one, place) && el("div.side-name", { "aria-hidden": "true" }, one.side),
        row(one, keys.get(one.id), colours.get(one.id)),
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

function row(one, letter, colour) {
  const { state, selected } = view;
  const turn = one.id === state.turn;
  const brief = one.facts.filter(({ key }) => BRIEF.includes(key));
  const gauges = one.gauges.filter(({ key }) => !(key in PASSING));
  return el(
    "div.row",
    {
      id: `row-${state.fighters.indexOf(one)}`,
      role: "option",
      class: `colour-${colour} ${one.fate.key === "standing" ? "" : "down"}`,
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
      spoken(`, ${one.side}, ${turn ? `${t("its turn")},` : ""}`),
      brief
        .toReversed()
        .map(({ key, label, text }) =>
          key === "initiative"
            ? el("span.initiative", { title: label }, spoken(label), `${text} `)
            : fact({ key, label, text }),
        ),
    ),
    el(
      "span.gauges",
      {},
      gauges.map((each) => gauge(each, gauges.length > 1)),
    ),
    el("span.outlook", {}, healthBar(one), riskOf(one)),
    el("span.tags", {}, tagsOf(one), one.facts.filter((each) => !brief.includes(each)).map(fact)),
  );
}

function riskOf({ id, player, fate }) {
  const risk = player && !view.state.over && view.odds?.fighters.find((one) => one.id === id);
  if (!risk || !["standing", "dying"].includes(fate.key)) return null;
  const dies = t("dies {chance}", { chance: percent(risk.dies) });
  const lost = t("lost for good {chance}", { chance: percent(risk.lost) });
  if (fate.key === "dying") return el("span.risk.high", {}, dies);
  if (risk.lost > risk.down) return el("span.risk.high", { title: dies }, lost);
  const falls = t("falls {chance}", { chance: percent(risk.down) });
  const title = risk.lost ? `${dies}, ${lost}` : dies;
  return el("span.risk", { class: risk.down >= 0.5 && "high", title }, falls);
}

function tagsOf(one) {
  const { turn, question } = view.state;
  const aim = aimedChances().find((chance) => chance.fighter === one.id);
  const told = one.facts.map(({ key }) => key);
  const tag = (kind, text) => el("span.tag", { class: kind }, `${text} `);
  return [
    one.id !== turn && question?.owner === one.id && tag("asked", t("is asked")),
    one.fate.key !== "standing" && tag("fate", one.fate.label),
    one.gauges
      .filter(({ key }) => key in PASSING)
      .map(({ key, label, value }) =>
        el(
          "span.tag.passing",
          { "data-gauge": key, title: label },
          spoken(label),
          PASSING[key],
          el("b", {}, value),
          " ",
        ),
      ),
    aim && tag("aim", t("{chance} to hit", { chance: percent(aim.chance) })),
    aim && !aim.in_reach && tag("fate", t("out of reach")),
    one.conditions.map((each) => !told.includes(each.key) && tag("condition", lasting(each))),
    one.secret && tag("", t("secret")),
    one.automatic && tag("", t("automatic")),
  ];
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

function healthBar({ health }) {
  const level = health > 0.5 ? "well" : health > 0.25 ? "hurt" : "low";
  const width = `${Math.max(0, health) * 100}%`;
  return el(
    "span.health",
    { "aria-hidden": "true" },
    el("span", { class: level, style: { width } }),
  );
}

export function lasting({ label, rounds }) {
  return rounds ? t("{condition}, {rounds} rd", { condition: label, rounds }) : label;
}

export function fact({ key, label, text }) {
  return el("span.fact", { "data-fact": key }, label, text && [" ", el("b", {}, text)], " ");
}
