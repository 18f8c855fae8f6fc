// The log, with every die. What the last change added stands out, and is read aloud.

import { ask } from "../shared/api.js";
import { el, put } from "../shared/dom.js";
import { followEnd } from "../shared/following.js";
import { t } from "../shared/words.js";
import { button } from "./draw.js";
import { onChange, path } from "./view.js";
import { refused } from "./wire.js";

export const latest = el("div.latest", { role: "log", "aria-label": t("What just happened") });

export function logPane() {
  const lines = el("ol");
  const earlier = button("earlier", { onclick: showAll }, t("Show it from the start"));
  const scroller = el(
    "div.scroller",
    { tabindex: 0, role: "group", "aria-label": t("Log") },
    earlier,
    lines,
  );
  const change = followEnd(scroller);
  let shown = null;
  let isWhole = false;
  onChange(({ state }) => {
    if (!state || state === shown) return;
    const known = shown ? knownLines(shown.log, state.log) : state.log.length;
    shown = state;
    change(() => {
      earlier.hidden = !state.more_log;
      put(
        lines,
        state.log.map((one, place) => line(one, place >= known)),
      );
    }, isWhole);
    isWhole = false;
    const news = state.log.slice(known).filter(({ kind }) => kind !== "turn");
    put(
      latest,
      news.map(({ text }) => el("p", {}, text)),
    );
  });

  async function showAll() {
    try {
      const whole = await ask("GET", `${path}/log`);
      scroller.focus();
      change(() => {
        earlier.hidden = true;
        put(
          lines,
          whole.map((one) => line(one, false)),
        );
      }, true);
      isWhole = true;
      scroller.scrollTop = 0;
    } catch (error) {
      refused(error);
    }
  }

  return el("section.log.panel", { "aria-label": t("Log") }, scroller);
}

/** Both are the end of the log, so either may begin further on than the other. */
function knownLines(before, now) {
  const run = (from, at) => {
    let count = 0;
    while (now[at + count] && before[from + count]?.text === now[at + count].text) count += 1;
    return count;
  };
  const longest = Math.max(0, ...before.map((_, from) => run(from, 0)));
  const undone = now.some(
    (_, at) => at > 0 && run(0, at) > longest && run(0, at) === now.length - at,
  );
  return undone ? now.length : longest;
}

function line({ kind, text }, fresh) {
  const parts = text.split(/(\[[\d, ()!]+\])/);
  return el(
    "li",
    { class: `${kind} ${fresh ? "fresh" : ""}` },
    parts.map((part, place) => (place % 2 ? el("span.dice", {}, part) : part)),
  );
}
