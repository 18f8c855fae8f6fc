// Talks to the server: one change at a time, in the order they were asked for.

import { ask, inLanguage } from "../shared/api.js";
import { t } from "../shared/words.js";
import { capital, path, say, update, view } from "./view.js";

const RETRY_MS = 1000;
// The server says `alive` every ten seconds.
const SILENCE_MS = 25_000;

const waiting = [];
let announced = null;

/**
 * `make` gives [route, body] when its turn comes, or nothing to drop it. Resolves to whether it
 * was done, and `then` is put in the view if so. What was queued behind a refusal is dropped, since it counted on it.
 */
export function send(make, then = {}) {
  return new Promise((resolve) => {
    waiting.push({ make, then, resolve, picks: view.picks });
    if (waiting.length === 1) work();
  });
}

export function perform(...commands) {
  return send(() => ["do", { commands }]);
}

async function work() {
  document.body.dataset.sending = "";
  let done = false;
  while (waiting.length) {
    done = await attempt(waiting[0]);
    for (const job of waiting.splice(0, done ? 1 : waiting.length)) job.resolve(done);
  }
  delete document.body.dataset.sending;
  // Keys that were pressed meanwhile may send the next at once.
  document.dispatchEvent(new CustomEvent("answered", { detail: done }));
  catchUp();
}

async function attempt({ make, then, picks }) {
  try {
    const request = make();
    if (!request) return false;
    const body = { version: view.state.version, ...request[1] };
    const state = await ask("POST", `${path}/${request[0]}`, body);
    accept(state, picks, { unsaved: null, ...then });
    return true;
  } catch (error) {
    await refused(error);
    return false;
  }
}

export async function refused(error) {
  if (!error.kind) reportError(error);
  if (error.kind === "stale") {
    await refresh();
    say(t("The fight had moved on, so that was not done."));
  } else if (error.kind === "save") update({ unsaved: error.message });
  else if (error.kind === "offline") {
    update({ offline: true });
    listen();
  } else say(capital(error.message), "error");
}

function accept(state, picks, more = {}) {
  const before = view.state;
  if (before && state.version <= before.version) return update({ lost: null, ...more });
  const present = state.fighters.filter((one) => one.fate.key !== "removed").map((one) => one.id);
  const changes = { selected: view.selected.filter((id) => present.includes(id)) };
  if (picks === view.picks) {
    changes.intent = null;
    changes.used = true;
    // A target left over from another's turn would take the next damage by mistake.
    if (before?.turn !== state.turn || before.round !== state.round) changes.selected = [];
  }
  update({ state, notice: null, lost: null, offline: false, ...changes, ...more });
}

export async function setAskingLess(less) {
  try {
    await ask("PUT", `${path}/asking`, { less });
    update({ state: { ...view.state, asks_less: less } });
  } catch (error) {
    refused(error);
  }
}

export async function refresh() {
  const picks = view.picks;
  try {
    const [state, vocabulary] = await Promise.all([
      ask("GET", path),
      view.vocabulary ?? ask("GET", `${path}/vocabulary`),
    ]);
    accept(state, picks, { vocabulary });
  } catch (error) {
    if (!error.kind) throw error;
    update(error.kind === "offline" ? { offline: true } : { lost: error.message, offline: false });
  }
}

function catchUp() {
  if (!waiting.length && announced > (view.state?.version ?? -1)) refresh();
}

/** Calls `got` with the answer to the last of its calls only, and has one request out at most. */
export function follower(got) {
  let wanted = null;
  let busy = false;
  return async (route, moment) => {
    if (wanted?.route === route && wanted.moment === moment) return;
    wanted = { route, moment };
    while (!busy && wanted && !wanted.answered) {
      const asked = wanted;
      busy = true;
      const answer = await ask("GET", `${path}/${asked.route}`).catch((error) => error);
      busy = false;
      if (asked !== wanted) continue;
      asked.answered = true;
      if (answer?.kind === "offline") wanted = null;
      else got(answer instanceof Error ? null : answer);
    }
  };
}

let source = null;
let timer = null;

/** A browser has few connections to give, so a hidden tab holds none. */
export function listen() {
  source?.close();
  clearTimeout(timer);
  if (document.hidden) return;
  const again = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(listen, delay);
  };
  source = new EventSource(inLanguage(`${path}/events`));
  again(SILENCE_MS);
  const on = (name, heard) =>
    source.addEventListener(name, (event) => {
      again(SILENCE_MS);
      heard(JSON.parse(event.data));
    });
  on("alive", () => {});
  on("odds", (odds) => update({ odds }));
  on("version", (version) => {
    announced = version;
    if (view.offline || view.lost) update({ offline: false, lost: null });
    catchUp();
  });
  source.addEventListener("error", () => {
    source.close();
    // Only a plain request tells a server that is gone from a fight that is.
    refresh();
    again(RETRY_MS);
  });
}
