// A list to pick from by typing. Every command that needs more than a key asks through it.

import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { openDialog } from "./dialog.js";
import { keyCap } from "./draw.js";
import { tidy } from "./typed.js";

const MOST_SHOWN = 80;

export function fits(text, typed) {
  return tidy(typed)
    .split(" ")
    .every((word) => text.toLowerCase().includes(word));
}

/** Items are {text, note, key}. Those that begin with what is typed come first. */
export function sifted(items, typed) {
  const rank = ({ text }) => {
    const at = ` ${text.toLowerCase()}`.indexOf(` ${tidy(typed)}`);
    return at === 0 ? 0 : at > 0 ? 1 : 2;
  };
  const found = items.filter(({ text, note }) => fits(`${text} ${note ?? ""}`, typed));
  return found.sort((one, other) => rank(one) - rank(other));
}

/**
 * `items` is a list, or a function of what is typed. `suggest` promises more, which go last, so
 * that Enter means the same however late they come. Resolves to the item, or null if closed.
 */
export function pickFrom(title, items, placeholder = t("Type to search"), suggest = null) {
  return new Promise((resolve) => {
    let [shown, place, picked] = [[], 0, null];
    const list = el("div.choices", { id: "choices", role: "listbox", "aria-label": title });
    const input = el("input", {
      role: "combobox",
      autofocus: true,
      autocomplete: "off",
      spellcheck: "false",
      maxlength: 200,
      placeholder,
      "aria-label": title,
      "aria-controls": "choices",
      "aria-expanded": "true",
      oninput: search,
      onkeydown(event) {
        const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
        if (!by && event.key !== "Enter") return;
        event.preventDefault();
        if (!shown.length) return;
        if (by) mark((place + by + shown.length) % shown.length);
        else pick(shown[place]);
      },
    });
    const close = openDialog("palette", title, [input, list], () => resolve(picked));
    search();

    function search() {
      const typed = input.value.trim();
      const found = Array.isArray(items) ? sifted(items, typed) : items(typed);
      show(found);
      suggest?.(typed).then((more) => typed === input.value.trim() && show([...found, ...more]));
    }

    function show(found) {
      shown = found.slice(0, MOST_SHOWN);
      put(
        list,
        shown.map((item, number) =>
          el(
            "div",
            { id: `choice-${number}`, role: "option", onclick: () => pick(item) },
            el("span", {}, item.text),
            item.note && el("small.faint", {}, ` ${item.note}`),
            item.key && keyCap(item.key),
          ),
        ),
      );
      mark(0);
    }

    function mark(number) {
      place = number;
      [...list.children].forEach((row, at) => row.setAttribute("aria-selected", at === place));
      input.setAttribute("aria-activedescendant", list.children[place]?.id ?? "");
      list.children[place]?.scrollIntoView({ block: "nearest" });
    }

    function pick(item) {
      picked = item;
      close();
    }
  });
}

/** Resolves to the text, or to undefined. */
export async function askText(title, placeholder) {
  return (await pickFrom(title, (text) => (text ? [{ text }] : []), placeholder))?.text;
}
