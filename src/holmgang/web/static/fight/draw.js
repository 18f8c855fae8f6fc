// Redraws in place, so that focus, scrolling and a click in progress outlive a change.

import { el } from "../shared/dom.js";

/** An element that is kept keeps its listeners too, so `data-key` must say all that they do. */
export function draw(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  match(parent, el("div", {}, children));
  if (!focused || focused.isConnected) return;
  const keyed = [...parent.querySelectorAll("[data-key]")];
  const twin = keyed.find((one) => one.dataset.key === focused.dataset.key);
  if (twin) twin.focus({ preventScroll: true });
  else focusHome();
}

function match(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, place) => {
    const there = old.childNodes[place];
    if (!there) old.append(node);
    else if (there.nodeName !== node.nodeName || there.dataset?.key !== node.dataset?.key) {
      there.replaceWith(node);
    } else if (node.nodeType === Node.TEXT_NODE) {
      if (there.data !== node.data) there.data = node.data;
    } else if (!there.isEqualNode(node)) {
      matchAttributes(there, node);
      match(there, node);
    }
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function matchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name === "style") old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** Where the keyboard rests: there, Enter is the entry's and letters are commands. */
export function focusHome() {
  document.getElementById("bar")?.focus({ preventScroll: true });
}

export function button(key, attributes, ...children) {
  return el("button", { type: "button", "data-key": key, ...attributes }, children);
}

export function keyCap(key) {
  return el("kbd", { "aria-hidden": "true" }, key);
}
