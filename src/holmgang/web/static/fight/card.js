// The card of whoever is acting, or of the selected fighter: how it stands, and its stat block.

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { endCondition } from "./answers.js";
import { button, draw, keyCap } from "./draw.js";
import { fact, gauge, lasting } from "./order.js";
import { askNumber } from "./overrides.js";
import { sectionsOf } from "./sections.js";
import { allOptions, current, fighter, nameOf, onChange, update, view } from "./view.js";
import { follower, perform } from "./wire.js";

const SPENT_ONCE = ["action", "main_action", "side_action", "bonus_action", "reaction"];
// With more options than this, it is quicker to type than to look.
const MANY = 30;

export function cardPane() {
  const tabs = el("div.card-tabs");
  const head = el("div.card-head");
  const body = el("div.card-body");
  const filter = el("input.filter", {
    type: "search",
    placeholder: t("Filter the options"),
    "aria-label": t("Filter the options"),
    oninput: () => update(),
  });
  const scroller = el("div.scroller", { tabindex: -1 }, head, filter, body);
  const pane = el("section.card.panel", { "aria-label": t("Stat block") }, tabs, scroller);
  let loaded = null;
  const load = follower((card) => {
    loaded = { card };
    update();
  });
  const loadHints = follower((hints) => update({ hints }));
  let drawn = null;
  onChange(({ state, selected }) => {
    if (!state) return;
    const acting = current();
    const other = selected.at(-1) !== acting && selected.at(-1);
    if (!other) view.showsSelected = false;
    const id = view.showsSelected ? other : acting;
    draw(tabs, other && [tab(acting, false, "←"), tab(other, true, "→")]);
    if (!id) return draw(head) ?? draw(body);
    load(`cards/${encodeURIComponent(id)}`, state.version);
    if (state.question?.kind === "choice") loadHints("hints", state.version);
    // The last card stays until the next has come, so that nothing jumps.
    const card = loaded?.card;
    const ready = loaded && (!card || (card.fighter === id && card.version >= state.version));
    pane.setAttribute("aria-busy", !ready);
    if (!ready) return;
    if (id !== drawn) [scroller.scrollTop, filter.value, drawn] = [0, "", id];
    const options = state.question?.turn && state.question.owner === id ? allOptions() : [];
    filter.hidden = options.length <= MANY && !filter.value && document.activeElement !== filter;
    draw(head, headOf(fighter(id), card));
    draw(body, sectionsOf(card, options, filter.value, id), card && !filter.value && particulars(card));
  });
  return pane;
}

function tab(id, showsSelected, key) {
  return button(
    `tab ${showsSelected}`,
    {
      "aria-pressed": String(view.showsSelected === showsSelected),
      onclick: () => update({ showsSelected }),
    },
    el("span", {}, nameOf(id)),
    keyCap(key),
  );
}

function headOf(one, card) {
  const { id } = one;
  const besides = (shown) => (each) => !shown.some(({ key }) => key === each.key);
  const numbers = card?.numbers ?? [];
  return [
    el(
      "div.title",
      { class: one.player ? "friend" : "foe" },
      el("h2", {}, one.name),
      el("span.faint", {}, card?.subtitle || one.side),
    ),
    el(
      "div.figures",
      {},
      one.gauges.map((each) =>
        button(
          `set ${id} ${each.key}`,
          { title: t("Change"), onclick: () => askNumber([id], each.key) },
          gauge(each, true),
        ),
      ),
      numbers
        .filter(besides(one.gauges))
        .map(({ label, text }) =>
          el("span.gauge", {}, el("small", {}, `${label} `), el("b", {}, text), " "),
        ),
    ),
    el("div.left", { role: "group", "aria-label": t("Left this turn") }, leftOf(one)),
    el(
      "div.tags",
      {},
      one.fate.key !== "standing" && el("span.tag.fate", {}, one.fate.label),
      one.conditions.map((condition) =>
        button(
          `end ${id} ${condition.key}`,
          {
            class: "tag condition",
            "aria-label": t("End: {condition}", { condition: condition.label }),
            onclick: () => endCondition(id, condition.key),
          },
          `${lasting(condition)} ×`,
        ),
      ),
      one.facts.filter(besides(numbers)).map(fact),
    ),
  ];
}

function leftOf({ id, numbers }) {
  const { labels } = view.state;
  const flip = (number) =>
    perform({ do: "set", fighter: id, number, value: fighter(id).numbers[number] ? 0 : 1 });
  return [
    SPENT_ONCE.filter((key) => key in numbers).map((key) =>
      button(
        `flip ${id} ${key}`,
        { "aria-pressed": String(numbers[key] > 0), onclick: () => flip(key) },
        labels[key],
      ),
    ),
    "movement" in numbers &&
      button(
        `set ${id} movement`,
        { class: "movement", onclick: () => askNumber([id], "movement") },
        `${labels.movement} `,
        el("b", {}, t("{feet} ft", { feet: numbers.movement })),
      ),
  ];
}

function particulars({ scores, details }) {
  const score = ({ label, value, text, save }) =>
    el(
      "div",
      {},
      el("dt", {}, label),
      el("dd", {}, el("b", {}, value), text && ` ${text}`),
      save && save !== text && el("dd.faint", {}, t("save {bonus}", { bonus: save })),
    );
  return [
    scores.length > 0 && el("dl.scores", {}, scores.map(score)),
    details.length > 0 &&
      el(
        "dl.details",
        {},
        details.map(({ label, text }) =>
          el("div", {}, el("dt", {}, label), " ", el("dd", {}, text)),
        ),
      ),
  ];
}
