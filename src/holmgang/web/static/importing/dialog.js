// The dialog that reads pasted text and files. It knows nothing of the page that opens it.

import { ask, Refusal } from "../shared/api.js";
import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { foundList, remark } from "./found.js";
import { shelve } from "./shelving.js";

const PAUSE = 400;
const MOST_ADDED = 100;
const MOST_REMARKS = 200;
// A box with more text than this makes the page slow.
const MOST_SHOWN = 100_000;
const GAMES = { dnd5e: t("Fifth edition"), pentagram: "Pentagram", system16: "System-16" };

let feed = null;

/** Gives `{text}` or `{files}` to the dialog. False if it is not open. */
export function feedImport(given) {
  feed?.(given);
  return Boolean(feed);
}

/**
 * Without `system`, the file or the reader says which game it is. `sides` are `{name, players}`,
 * and `side` is the place of the one to offer first. `onFighters(fighters, side, system)` gets
 * them as in an encounter file, and may throw to keep the dialog open. `onSaved()` follows a
 * change to the library, and `onClose()` the dialog's end.
 */
export function openImport({ system, text, files, sides, side, onFighters, onSaved, onClose }) {
  let sources = [];
  let [readings, busy, timer] = [0, false, null];
  const box = el("textarea", {
    rows: 4,
    spellcheck: "false",
    "aria-label": t("Text to import"),
    placeholder: t("Paste stat blocks or a spreadsheet's cells here, or drop files."),
    oninput() {
      forget();
      timer = setTimeout(() => read(typed(box.value)), PAUSE);
    },
  });
  const chooser = el("input", { type: "file", multiple: true, hidden: true });
  chooser.addEventListener("change", () => {
    if (chooser.files.length) feed({ files: [...chooser.files] });
    chooser.value = "";
  });
  const game = picker([["", t("As the file says")], ...Object.entries(GAMES)]);
  game.addEventListener("change", () => feed(box.value ? { text: box.value } : { files: sources }));
  const to = picker(sides.map(({ name }, place) => [place, name]));
  to.addEventListener("change", () => (side = to.value));
  const status = el("div.status", { role: "status" });
  const report = el("div.report", { role: "status" });
  const list = foundList(() => (add.disabled = save.disabled = !list.picked().length));
  const keep = () => shelve(list.picked(), false, { report, step, onSaved });
  const save = el("button", { onclick: step(keep) }, t("Save to library"));
  const add = el("button.primary", { onclick: step(addPicked) }, t("Add"));
  const title = t("Import fighters");
  const dialog = el(
    "dialog.import",
    { "aria-label": title, tabindex: -1, onclose: closed },
    el(
      "header",
      {},
      el("h2", {}, title),
      el("button", { "aria-label": t("Close"), onclick: () => dialog.close() }, "×"),
    ),
    el(
      "div.middle",
      {},
      box,
      el(
        "div.tools",
        {},
        el("button", { onclick: () => chooser.click() }, t("Choose files")),
        chooser,
        !system && el("label", {}, t("Game"), game),
      ),
      status,
      list.element,
    ),
    report,
    el("footer.tools", {}, save, el("label", { hidden: sides.length < 2 }, t("Side"), to), add),
  );

  /** One piece of work at a time, so that a double click acts once. */
  function step(work) {
    return async () => {
      if (busy) return;
      busy = true;
      if (report.contains(document.activeElement)) save.focus();
      const waiting = el("p.faint", {}, t("Working…"));
      put(report, waiting);
      try {
        await work();
      } catch (error) {
        if (!error.kind) reportError(error);
        put(report, remark("wrong", t("Mistake"), error.message));
      }
      waiting.remove();
      busy = false;
    };
  }

  /** What is listed must never be of an earlier text. */
  function forget() {
    clearTimeout(timer);
    readings += 1;
    if (!dialog.contains(document.activeElement) || document.activeElement.closest("li, footer")) {
      dialog.focus();
    }
    put(status);
    put(report);
    list.show([]);
  }

  async function read(given) {
    forget();
    sources = given;
    const [own, found] = [readings, []];
    for (const source of given) {
      put(status, el("p.faint", {}, t("Reading…"), " ", source.name));
      found.push({ name: source.name, ...(await readOne(source, system ?? game.value)) });
      if (own !== readings) return;
    }
    const fighters = found.flatMap((each) => each.fighters);
    put(status, found.map(summary));
    list.show(fighters);
    const players = fighters.length > 0 && fighters.every((each) => each.player);
    const likely = sides.findIndex((each) => Boolean(each.players) === players);
    to.value = side ?? Math.max(likely, 0);
    if (document.activeElement === dialog) add.focus();
  }

  async function addPicked() {
    const picked = list.picked();
    const refuse = (cause) => Promise.reject(new Refusal(cause, "input"));
    if (picked.length > MOST_ADDED) {
      return refuse(t("Add at most {most} at a time. The library takes more.", { most: MOST_ADDED }));
    }
    if (picked.some((each) => each.system !== picked[0].system)) {
      return refuse(t("Those are of different games. Select one game's."));
    }
    const wrong = picked.find(({ count }) => !/^[1-9]\d*$/.test(count));
    if (wrong) return refuse(t("{name} needs a whole number, from 1.", { name: wrong.name }));
    const fighters = picked.map(({ fighter: { count: _, ...keys }, count }) =>
      structuredClone(count > 1 ? { ...keys, count: Number(count) } : keys),
    );
    await onFighters(fighters, sides[to.value], picked[0].system);
    dialog.close();
  }

  function closed() {
    clearTimeout(timer);
    readings += 1;
    if (feed === take) feed = null;
    dialog.remove();
    onClose?.();
  }

  function take({ text = "", files }) {
    box.value = text.length > MOST_SHOWN ? "" : text;
    read(files ?? typed(text));
  }

  feed = take;
  document.body.append(dialog);
  dialog.showModal();
  (text || files ? dialog : box).focus();
  take({ text, files });
}

function picker(options) {
  return el(
    "select",
    {},
    options.map(([value, text]) => el("option", { value }, text)),
  );
}

function typed(text) {
  return text.trim() ? [new Blob([text])] : [];
}

/** A file that cannot be sent or read loses none of the others. */
async function readOne(source, system) {
  const query = new URLSearchParams({ name: source.name ?? "", ...(system && { system }) });
  try {
    // A folder fails here, and would else look like a server that is gone.
    await source.slice(0, 1).arrayBuffer();
    return await ask("POST", `/api/uploads/fighters?${query}`, source);
  } catch (error) {
    const cause = error.kind ? error.message : t("It cannot be opened. Is it a folder?");
    return { fighters: [], warnings: [], failures: [cause] };
  }
}

function summary({ name, format, fighters, failures, warnings }) {
  const read = t("fighters read: {number}", { number: fighters.length });
  const remarks = [
    ...failures.map((text) => ["wrong", t("Not read"), text]),
    ...warnings.map((text) => ["doubt", t("Warning"), text]),
  ];
  const number = remarks.length - MOST_REMARKS;
  return [
    el("p.faint", {}, [name, format, read].filter(Boolean).join(" · ")),
    remarks.slice(0, MOST_REMARKS).map((each) => remark(...each)),
    number > 0 && el("p.faint", {}, t("And {number} more.", { number })),
  ];
}
