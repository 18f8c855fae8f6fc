// The builder's questions about its encounter: how will it go, how many, and what if.

import { checked, draft, on } from "../home/draft.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { balancing } from "./balance.js";
import { sweeping } from "./sweep.js";
import { simulating } from "./verdict.js";

export function questions() {
  const rested = el("p.faint.small", {}, t("The party is played as written, and fully rested."));
  const parts = [simulating(), balancing(), sweeping(), rested];
  const panel = el("section.panel.questions", { "aria-label": t("How will it go?") }, parts);
  // It comes once there is a fight to ask about, and then stays through any slip in typing.
  panel.hidden = true;
  on("checked", () => {
    panel.hidden &&= checked.errors.length > 0;
    rested.hidden = !draft.party;
  });
  return panel;
}
