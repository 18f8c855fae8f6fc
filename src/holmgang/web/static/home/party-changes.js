// Changes to parties reach the server in the order they were made, and before the page is left.

import { agree } from "./frame.js";

let last = Promise.resolve();
let waiting = 0;

export function inTurn(work) {
  waiting += 1;
  const done = last.then(work).finally(() => (waiting -= 1));
  last = done.catch(() => {});
  return done;
}

/** `send(keys)` is tried as it is first. Null if the server asks, and the reader says no. */
export async function confirmed(title, yes, send) {
  try {
    return await inTurn(() => send({}));
  } catch (error) {
    if (error.kind !== "unconfirmed") throw error;
    if (!(await agree(title, error.message, yes))) return null;
  }
  return inTurn(() => send({ confirmed: true }));
}

addEventListener("click", async (event) => {
  const link = event.target.closest?.("a[href]");
  if (!link || !waiting || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await last;
  link.click();
});
addEventListener("beforeunload", (event) => waiting && event.preventDefault());
