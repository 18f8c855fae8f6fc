// The log keeps the lines that it has, so that a screen reader reads only the new ones.

import { el } from "../shared/dom.js";

export function showLog(box, lines) {
  const old = [...box.children];
  const goesOnFrom = (start) => old.slice(start, start + lines.length)
    .every((line, i) => line.textContent === lines[i].text);
  let start = 0;
  while (!goesOnFrom(start)) start++;
  const kept = old.slice(start, start + lines.length);
  for (const line of old) if (!kept.includes(line)) line.remove();
  box.append(...lines.slice(kept.length).map(({ kind, text }) => el("p", { class: kind }, text)));
}
