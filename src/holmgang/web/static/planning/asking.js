// One question at a time: its progress, its Stop, and an answer that knows when it is out of date.

import { draft, on } from "../home/draft.js";
import { action, redraw } from "../home/frame.js";
import { sound } from "../home/saving.js";
import { ask, Refusal } from "../shared/api.js";
import { el, put } from "../shared/dom.js";
import { lang, t } from "../shared/words.js";
import { playedWith } from "./party.js";

const PAUSE = 200;

export function grouped(number) {
  return number.toLocaleString(lang);
}

/** The server need not play on for a question that nobody waits for. */
function forget(id) {
  fetch(`/api/questions/${id}`, { method: "DELETE", keepalive: true }).catch(() => {});
}

/** `keys()` gives the question. `draw(asked)` gives its answer as `{said, shown}`. */
export function question(kind, label, keys, draw) {
  // The latest: the server's progress, its `text`, and the texts that its answer `holdsFor`.
  let asked = null;
  const isRunning = () => ["waiting", "running"].includes(asked?.state);
  const hasSameParty = () => JSON.stringify(asked.party) === JSON.stringify(playedWith());
  const button = el("button", {}, label);
  const [bar, count] = [el("progress", { "aria-label": t("Progress") }), el("span.faint.small")];
  const meter = el("div.meter", { hidden: true }, bar, count);
  const [trouble, stale] = [el("p.wrong", { role: "alert" }), el("p.remark.doubt")];
  const [spoken, body] = [el("div.stack.said"), el("div.stack")];
  const status = el("div.stack", { role: "status" }, stale, spoken);
  const answer = el("div.stack.answer", {}, meter, trouble, status, body);

  function showProgress() {
    const running = isRunning();
    put(button, running ? t("Stop") : label);
    button.type = running ? "button" : "submit";
    meter.hidden = !running;
    if (!running) return;
    if (asked.total) bar.value = asked.played / asked.total;
    else bar.removeAttribute("value");
    count.textContent = doing(asked);
  }

  function showAnswer() {
    const { said, shown } = asked?.answer ? draw(asked) : {};
    // What has been read aloud once is left alone.
    const fresh = el("div", {}, said);
    if (fresh.textContent !== spoken.textContent) put(spoken, [...fresh.children]);
    redraw(body, shown);
    showAge();
  }

  function showAge() {
    const isOld = Boolean(asked?.answer) && !(asked.holdsFor.includes(draft.text) && hasSameParty());
    const text = isOld ? t("The encounter has changed since. Ask again.") : "";
    if (stale.textContent !== text) put(stale, text || null);
    answer.classList.toggle("old", isOld);
  }

  function drop(cause) {
    if (asked) forget(asked.id);
    asked = null;
    put(trouble, cause);
    showProgress();
    showAnswer();
  }

  async function follow(own) {
    while (asked === own && isRunning()) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      const now = asked === own && (await ask("GET", `/api/questions/${own.id}`));
      if (asked !== own) return;
      if (now.error) throw new Refusal(now.error, "input");
      const isNews = (now.answer && !own.answer) || now.state === "done";
      Object.assign(own, now);
      showProgress();
      if (isNews) showAnswer();
    }
  }

  function outdated() {
    if (isRunning() && !asked.answer && (asked.text !== draft.text || !hasSameParty()))
      drop(t("Stopped, since the encounter has changed."));
    showAge();
  }

  async function begin(more = {}) {
    await sound();
    const { text } = draft;
    const party = playedWith();
    const begun = await ask("POST", `/api/questions/${kind}`, {
      text,
      ...party,
      ...keys(),
      ...more,
    });
    if (body.contains(document.activeElement)) button.focus();
    drop();
    const file = (name) => `/api/questions/${begun.id}/files/${name}`;
    const checkKept = () => ask("GET", `/api/questions/${begun.id}`);
    const own = (asked = { ...begun, text, party, holdsFor: [text], file, checkKept, again: begin });
    showProgress();
    outdated();
    follow(own).catch((error) => {
      if (!error.kind) reportError(error);
      if (asked === own) drop(error.message);
    });
  }

  const onsubmit = action(() => begin());
  const stop = action(() => ask("POST", `/api/questions/${asked.id}/stop`));
  button.addEventListener("click", (event) => {
    // The second click of a double one would stop what the first began.
    if (event.detail > 1) event.preventDefault();
    else if (isRunning()) stop();
  });
  on("checked", outdated);
  // An answer stays, for a report that is open in another tab.
  addEventListener("pagehide", () => isRunning() && forget(asked.id));
  return { button, onsubmit, answer };
}

function doing({ state, stopped, answer, played, total }) {
  if (answer) return t("Finishing…");
  if (stopped) return t("Stopping…");
  if (state === "waiting") return t("Waiting…");
  const numbers = { played: grouped(played), total: total && grouped(total) };
  return total ? t("{played} of {total}", numbers) : t("{played} played", numbers);
}
