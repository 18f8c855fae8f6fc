// Reads what is typed in the entry. It knows the notation, and leaves every rule to the server.

import { t } from "../shared/words.js";

export class Unreadable extends Error {}

const PART = String.raw`(?:\d*[dt]\d+|\d+)`;
const AMOUNT = new RegExp(String.raw`^${PART}(?:\s*[+-]\s*${PART})*`);
const HEALING = /^(?:\+|h(?=\s*\d))\s*/;

export function tidy(text) {
  return text.trim().toLowerCase().replace(/[−–]/g, "-").replace(/\s+/g, " ");
}

/** A sign makes it damage or healing, and a slash health, whatever is asked. */
export function isSigned(text) {
  return text.startsWith("-") || HEALING.test(text) || /^\d+ ?\//.test(text);
}

/** The one that is spelt so, or else all that begin so. */
export function matching(word, terms) {
  const spellings = (term) => [term.key, term.label, ...(term.short ?? [])].map(tidy);
  const exact = terms.find((term) => spellings(term).includes(word));
  return exact ? [exact] : terms.filter((term) => spellings(term).some((s) => s.startsWith(word)));
}

export function theOne(word, terms) {
  const found = matching(word, terms);
  if (found.length === 1) return found[0];
  const choices = (found.length ? found : terms).map((term) => term.label).join(", ");
  if (!choices) throw new Unreadable(t("“{word}” means nothing here.", { word }));
  throw new Unreadable(t("“{word}” should be one of: {choices}", { word, choices }));
}

/** As `readPart`, or several kinds in one blow: `7 slashing 3 fire`, `4d6 fire + 4d6 rad dex 15`. */
export function readHarm(text, vocabulary) {
  const kinds = vocabulary.damage.filter(({ key }) => key);
  const parts = [""];
  // Each amount that follows a kind begins a new part.
  for (const piece of text.split(/(?<=\p{L}{2})[ ,+]+(?:and |och |og )?(?=\d)/u)) {
    const word = parts.at(-1).split(" ").at(-1);
    const ends = word && matching(word, kinds).length && !matching(word, vocabulary.saves).length;
    if (ends && !HEALING.test(text)) parts.push(piece);
    else parts.push(`${parts.pop()} ${piece}`.trim());
  }
  const [first, ...more] = parts.map((part) => readPart(part, vocabulary));
  if (more.some((part) => !part.kind)) throw new Unreadable(t("Give each amount its kind."));
  const { save, dc } = [first, ...more].findLast((part) => part.save) ?? first;
  return { ...first, save, dc, flags: [first, ...more].flatMap((part) => part.flags), more };
}

/** `7`, `+5`, `h5`, `7 fire`, `8d6 fire dex 15 none magical`. */
function readPart(text, vocabulary) {
  const heals = HEALING.test(text);
  const rest = text.replace(heals ? HEALING : /^-\s*/, "");
  const written = rest.match(AMOUNT)?.[0];
  if (!written) throw new Unreadable(t("Begin with a number or dice, such as 7 or 2d6+3."));
  const amount = /^\d+$/.test(written) ? +written : written.replace(/ /g, "").replace(/t/g, "d");
  const harm = { heals, amount, written, kind: null, save: null, dc: 0, flags: [] };
  const kinds = heals ? vocabulary.healing : vocabulary.damage;
  const saves = heals ? [] : vocabulary.saves;
  const flags = saves.length
    ? [
        { key: "none", label: t("none") },
        { key: "magical", label: t("magical") },
      ]
    : [];
  const words = (rest.slice(written.length).match(/\d+|[^\s\d,]+/g) ?? []).filter(
    (word) => !["dc", "sg", "vg"].includes(word),
  );
  const spelt = kinds.filter((kind) => tidy(kind.label).includes(" "));
  if (words.length > 1 && matching(words.join(" "), spelt).length) {
    return { ...harm, kind: theOne(words.join(" "), spelt) };
  }
  while (words.length) {
    const word = words.shift();
    if (saves.length && /^\d+$/.test(words[0] ?? "")) {
      harm.save = theOne(word, saves);
      harm.dc = +words.shift();
    } else if (!matching(word, [...kinds, ...flags]).length && matching(word, saves).length) {
      throw new Unreadable(t("Give the DC after the save, as in “dex 15”."));
    } else {
      const term = theOne(word, [...kinds, ...flags]);
      if (flags.includes(term)) harm.flags.push(term.key);
      else if (harm.kind) throw new Unreadable(t("Give each kind its amount, as in 7 slashing 3 fire."));
      else harm.kind = term;
    }
  }
  return harm;
}

/** `30/45`, or `4/4 endurance`. Null if it is something else. */
export function readHealth(text, kinds = []) {
  const [, value, most, word] = text.match(/^(\d+) ?\/ ?(\d*) ?(\D*)$/) ?? [];
  if (!value) return null;
  if (!most) throw new Unreadable(t("Give the maximum too, as in 30/45."));
  return { value: +value, most: +most, kind: word ? theOne(word, kinds) : null };
}

/** One number is the total. Several, or one with a comma after it, are the faces. */
export function readRoll(text, outcomes) {
  const total = text.match(/^(?:= ?(-?\d+)|(\d+))$/);
  if (total) return { total: +(total[1] ?? total[2]) };
  if (/^\d[\d ,.]*$/.test(text)) return { faces: text.match(/\d+/g).map(Number) };
  if (/^\d/.test(text) && !matching(text, outcomes).length) {
    throw new Unreadable(t("A roll is asked for. To deal damage now, begin with a minus."));
  }
  return { outcome: theOne(text, outcomes) };
}
