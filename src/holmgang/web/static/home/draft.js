// The encounter in the making. The form edits its data and the YAML box its text, and the server
// gives each from the other. Text that nobody has edited is never written anew.

import { ask } from "../shared/api.js";
import { complain } from "./frame.js";

const PAUSE = 200;

export const draft = {
  // encounter, party or library
  mode: "encounter",
  data: null,
  text: "",
  // Which of the two was last edited.
  leading: "data",
  unsaved: false,
  // The name of its file or of the library's fighter, and the id of the party that plays it or is being edited.
  file: "",
  party: "",
  // The saved encounter or library fighter that it is an edit of, and the name that its file gave.
  saved: "",
  savedName: null,
};

export let checked = { errors: [], warnings: [], fighters: [], not_run: [], encounters: [] };

const listeners = { shape: [], checked: [], typing: [] };
/** `shape`: the form must be drawn anew. `checked`: the server has answered. */
export function on(event, listener) {
  listeners[event].push(listener);
}
function emit(event) {
  for (const listener of listeners[event]) listener();
}

let edits = 0;
let answered = -1;
let timer;

function remember() {
  // It outlasts a reload and the Back button, and a new visit starts afresh.
  history.replaceState({ draft }, "");
}

function check(source) {
  return ask("POST", "/api/encounters/check", { ...source, one_side: draft.mode !== "encounter" });
}

/** Resolves when the text, the data and the remarks all agree. */
export async function settled() {
  clearTimeout(timer);
  while (answered !== edits) {
    const [asked, leading] = [edits, draft.leading];
    const answer = await check({ [leading]: draft[leading] });
    if (asked === edits && answered !== edits) take(answer, leading);
  }
}

function take(answer, leading) {
  checked = answer;
  answered = edits;
  draft.text = answer.text;
  if (leading === "text") {
    draft.data = answer.data;
    emit("shape");
  }
  emit("checked");
  remember();
}

function soon(leading) {
  edits += 1;
  Object.assign(draft, { leading, unsaved: true });
  clearTimeout(timer);
  timer = setTimeout(() => {
    remember();
    settled().catch((error) => complain(error.message));
  }, PAUSE);
}

export function edited() {
  soon("data");
}

/** After fighters or sides have come or gone, when the old remarks no longer fit. */
export function reshaped() {
  checked = { ...checked, errors: [], warnings: [], fighters: [] };
  soon("data");
  emit("shape");
}

export function typed(text) {
  draft.text = text;
  soon("text");
  emit("typing");
}

export async function load(source, keys = {}) {
  const answer = await check(source);
  edits += 1;
  const party = draft.mode === "encounter" ? (answer.party ?? "") : draft.party;
  Object.assign(draft, { leading: "text", unsaved: false, party }, keys);
  take(answer, "text");
}

export async function resume(kept) {
  Object.assign(draft, kept);
  if (draft.leading === "data") emit("shape");
  await settled();
}

export function note(keys) {
  Object.assign(draft, keys);
  emit("checked");
  remember();
}
