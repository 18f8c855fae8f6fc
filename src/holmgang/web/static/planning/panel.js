// The builder's questions about its encounter: how will it go, how many, and what if.

import { checked, on } from "../home/draft.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { balancing } from "./balance.js";
import { sweeping } from "./sweep.js";
import { simulating } from "./verdict.js";

export function questions() {
  const parts = [simulating(), balancing(), sweeping()];
  const panel = el("section.panel.questions", { "aria-label": t("How will it go?") }, parts);
  // It comes once there is a fight to ask about, and then stays through any slip in typing.
  panel.hidden = true;
  on("checked", () => {
    panel.hidden &&= checked.errors.length > 0;
  });
  return panel;
}
