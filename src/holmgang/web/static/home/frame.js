// What the first page and the builder share: the header, notices, questions and redrawing.

import { el, put } from "../shared/dom.js";
import { lookPickers } from "../shared/look.js";
import { t } from "../shared/words.js";

const notice = el("div.notice", { role: "status" });
const alarm = el("div.notice.alarm", { role: "alert" });

export function frame(main) {
  const mark = el("img", { src: "/static/shared/icon.svg", alt: "", width: 28, height: 28 });
  const header = el("header.top", {}, el("a.brand", { href: "/" }, mark, "Holmgang"));
  header.append(el("div.row", {}, lookPickers()));
  put(document.body, header, main, el("div.notices", {}, notice, alarm));
}

let fading;
function show(where, text) {
  clearTimeout(fading);
  for (const each of [notice, alarm]) put(each);
  const close = el("button.quiet", { "aria-label": t("Close"), onclick: () => put(where) }, "×");
  put(where, el("span", {}, text), close);
}

export function tell(text) {
  show(notice, text);
  fading = setTimeout(() => notice.contains(document.activeElement) || put(notice), 6000);
}

export function complain(text) {
  show(alarm, text);
}

/** A handler that runs once at a time, so a double click acts once, and shows what went wrong. */
export function action(work) {
  let busy = false;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      put(alarm);
      // One that leaves the page stays busy until the next page is there.
      if ((await work(event)) === LEAVING) return;
    } catch (error) {
      if (!error.kind) reportError(error);
      complain(error.message);
    }
    busy = false;
  };
}

const LEAVING = Symbol("leaving");
export function go(address) {
  location.assign(address);
  return LEAVING;
}
// A page that the browser brings back from its memory is out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());

export function address(path, values) {
  const given = Object.entries(values).filter(([, value]) => value != null);
  return `${path}?${new URLSearchParams(given)}`;
}

/** `choices` are pairs of a value and its text, and Enter picks the first. Empty if cancelled. */
export function choose(title, body, choices) {
  const no = el("button", { type: "button", onclick: () => box.close() }, t("Cancel"));
  const offered = choices.map(([value, text], place) =>
    el(place ? "button" : "button.primary", { value }, text),
  );
  const buttons = el("div.row.end", {}, no, offered);
  const form = el("form", { method: "dialog" }, el("h2", {}, title), body, buttons);
  const box = el("dialog", { "aria-label": title }, form);
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue);
    });
  });
}

async function dialog(title, body, yes) {
  return (await choose(title, body, [["yes", yes]])) === "yes";
}

export function agree(title, text, yes) {
  return dialog(title, el("p", {}, text), yes);
}

/** Null if it is cancelled. */
export async function askName(title, label, value, more) {
  const input = el("input", {
    value,
    required: true,
    maxlength: 100,
    onfocus: () => input.select(),
  });
  return (await dialog(title, [field(label, input), more], t("Save"))) ? input.value : null;
}

/** `save(replace)` is tried without replacing first. Null if the reader will not have that. */
export async function saveAsking(name, save) {
  try {
    return await save(false);
  } catch (error) {
    if (error.kind !== "exists") throw error;
  }
  const title = t("Replace {name}?", { name });
  return (await agree(title, t("The old one goes to the trash folder."), t("Replace")))
    ? save(true)
    : null;
}

export function agreeToDelete(name) {
  return agree(t("Delete {name}?", { name }), t("It goes to the trash folder."), t("Delete"));
}

export function deleteButton(name, remove, agrees = agreeToDelete) {
  const label = t("Delete {name}", { name });
  const onclick = action(async () => (await agrees(name)) && remove());
  return el("button.quiet", { "aria-label": label, title: label, onclick }, "×");
}

/** `rename` is given the new name, and `more` may resolve to what else the question shows. */
export function renameButton(name, rename, more) {
  const label = t("Rename {name}", { name });
  const onclick = action(async () => {
    const wanted = (await askName(label, t("Name"), name, await more?.()))?.trim();
    if (!wanted || wanted === name) return;
    await rename(wanted);
    tell(t("{name} is now called {wanted}.", { name, wanted }));
  });
  return el("button.quiet", { "aria-label": label, title: label, onclick }, "✎");
}

let fields = 0;
export function field(label, control, classes = "") {
  control.id ||= `field-${++fields}`;
  return el("div.field", { class: classes }, el("label", { for: control.id }, label), control);
}

/** `options` are pairs of a value and its text. */
export function select(options, value, attributes = {}) {
  const made = options.map(([own, text]) =>
    el("option", { value: own, selected: own === value }, text),
  );
  return el("select", attributes, made);
}

export function fileButton(label, accept, take) {
  const onchange = action(async () => {
    const [file] = input.files;
    try {
      return file && (await take(file));
    } finally {
      input.value = "";
    }
  });
  const input = el("input", { type: "file", accept, hidden: true, onchange });
  return [el("button", { type: "button", onclick: () => input.click() }, label), input];
}

/** The focus goes to whatever has the same `data-key` as before, or else to `parent`. */
export function redraw(parent, ...children) {
  const had = parent.contains(document.activeElement) && document.activeElement;
  put(parent, ...children);
  if (!had || had === parent) return;
  const all = [...parent.querySelectorAll("[data-key]")];
  const same = had.isConnected ? had : all.find((each) => each.dataset.key === had.dataset.key);
  parent.tabIndex = -1;
  (same ?? parent).focus();
}
