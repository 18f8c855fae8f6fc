// Elements are only ever made here, and text only ever goes in as text.

/** el("button.primary", {onclick, "aria-label": "…"}, "Text", child). False and null are left out. */
export function el(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  return fill(document.createElement(tag), classes, attributes, children);
}

export function svg(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(made, classes, attributes, children);
}

function fill(made, classes, attributes, children) {
  made.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (name === "style") for (const pair of Object.entries(value)) made.style.setProperty(...pair);
    else if (name === "class") made.classList.add(...value.split(" ").filter(Boolean));
    else made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...present(children));
  return made;
}

export function put(parent, ...children) {
  parent.replaceChildren(...present(children));
}

function present(children) {
  return children.flat(Infinity).filter((child) => child !== false && child != null);
}
