// Under the order: who is selected, and what is most often done to them.

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { answer, attackOn, target } from "./answers.js";
import { showOverrides } from "./commands.js";
import { button, draw, keyCap } from "./draw.js";
import { namesOf } from "./meanings.js";
import { changeConditions } from "./overrides.js";
import { select } from "./picking.js";
import { onChange, update } from "./view.js";

export function selectionPane() {
  const pane = el("div.selection", { role: "group", "aria-label": t("Selected") });
  const names = el("b", { "aria-live": "polite" });
  const clear = button(
    "clear",
    { "aria-label": t("Clear the selection"), onclick: () => select([]) },
    "×",
  );
  const tools = el("div.tools");
  pane.append(el("div.selected-names", {}, names, clear), tools);
  onChange(({ state, selected }) => {
    if (!state) return;
    pane.hidden = !selected.length;
    draw(names, namesOf(selected));
    const look = () => update({ showsSelected: true, tab: "card" });
    draw(
      tools,
      state.question?.turn &&
        target() &&
        button("attack", { onclick: () => answer(attackOn(target())) }, t("Attack")),
      button("condition", { onclick: changeConditions }, t("Condition"), keyCap("c")),
      button("look", { class: "narrow-only", onclick: look }, t("Stat block")),
      button("more", { onclick: showOverrides }, t("More…")),
    );
  });
  return pane;
}
