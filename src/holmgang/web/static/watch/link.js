// The line to the table, which mends itself.

import { inLanguage } from "../shared/api.js";

// The server says something every ten seconds.
const SILENCE = 25_000;
const PAUSE = 1500;

/** `onState` is told "live", "cut" or, for good, "replaced". */
export function listen(base, onView, onState) {
  let [source, timer, attempt] = [null, null, 0];

  function after(wait, then) {
    clearTimeout(timer);
    timer = setTimeout(then, wait);
  }

  function heard() {
    onState("live");
    after(SILENCE, lost);
  }

  function connect() {
    attempt++;
    source?.close();
    source = new EventSource(inLanguage(`${base}/events`));
    source.addEventListener("view", (event) => {
      heard();
      onView(JSON.parse(event.data));
    });
    source.addEventListener("alive", heard);
    source.addEventListener("error", lost);
    after(SILENCE, lost);
  }

  // An EventSource does not say why it failed, so the server is asked.
  async function lost() {
    const mine = ++attempt;
    source.close();
    clearTimeout(timer);
    onState("cut");
    const answer = await fetch(`${base}/view`, { signal: AbortSignal.timeout(5000) }).catch(() => null);
    if (mine !== attempt) return;
    if (answer?.status === 404) onState("replaced");
    else after(PAUSE, connect);
  }

  // A phone that has slept has lost its line without being told.
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
}
