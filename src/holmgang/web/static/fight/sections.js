// A card's attacks, spells and the rest, each with the options that use it as buttons.

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { answer, chancesOf } from "./answers.js";
import { optionButton } from "./bar.js";
import { button } from "./draw.js";
import { fits } from "./palette.js";
import { capital, percent } from "./view.js";

// What is only read comes after all that can be pressed.
const READ_ONLY = ["defences", "traits", "reactions", "legendary", "lair", "notes", "simplified", "not_run"];

export function sectionsOf(card, options, filter, fighter) {
  const byLabel = new Map(options.map((option) => [option.label, option]));
  const sections = card?.sections ?? [];
  const used = new Set(sections.flatMap(({ entries }) => entries.flatMap((one) => one.options)));
  const loose = options.filter(({ label, text }) => !used.has(label) && fits(text, filter));
  const drawn = ({ key, label, line, entries }) => {
    const shown = entries.filter((one) => fits(`${one.name} ${one.line}`, filter));
    const own = (one) => one.options.map((label) => byLabel.get(label)).filter(Boolean);
    return (
      shown.length > 0 &&
      section(
        key,
        label,
        line,
        shown.map((one) => entry(one, own(one), fighter)),
      )
    );
  };
  const plain = (option) => optionButton(option, {}, [capital(option.text), chance(option)]);
  // Out of turn, these are all that can be pressed.
  const pressed = ({ key }) => ["legendary", "lair"].includes(key);
  if (!options.length) return sections.toSorted((one, other) => pressed(other) - pressed(one)).map(drawn);
  return [
    sections.filter(({ key }) => !READ_ONLY.includes(key)).map(drawn),
    loose.length > 0 && section("options", t("Other things to do"), "", loose.map(plain)),
    sections.filter(({ key }) => READ_ONLY.includes(key)).map(drawn),
  ];
}

function isLong(key, entries) {
  return (
    key === "spells" || (entries.length > 6 && ["actions", "bonus_actions", "items"].includes(key))
  );
}

function section(key, label, line, content) {
  return el(
    "div.part",
    { "data-key": key, "data-part": key, class: isLong(key, content) && "long" },
    el("h3", {}, label, line && el("small", {}, ` ${line}`)),
    el("div.entries", {}, content),
  );
}

function entry({ name, line, left, most, text, actions }, options, fighter) {
  const now = (action) =>
    button(
      `now ${fighter} ${action}`,
      { class: "main", "data-action": action, onclick: () => answer({ do: "out_of_turn", fighter, action }) },
      actions.length > 1 ? action : name,
    );
  const main = options.find((option) => !option.barred) ?? options[0];
  // A variant, as with metamagic, comes after the plain slots, and has slots of its own.
  const variants = Map.groupBy(
    options,
    (option) => `${option.verb} ${option.variant}`,
  );
  const others = [...variants.values()].flatMap((group) => {
    const first = group.includes(main) ? main : group[0];
    const rest = group.filter((option) => option !== main);
    return rest.map((option) => [
      option,
      (option !== first && option.slot) || briefly(option, name),
    ]);
  });
  const uses = left != null && el("span.uses", {}, most == null ? ` ${left}` : ` ${left}/${most}`);
  const slot = main?.slot;
  return el(
    "div.entry",
    { "data-key": name },
    el(
      "div.ways",
      {},
      main
        ? optionButton(main, { class: "main" }, [name, slot && ` (${slot})`, uses, chance(main)])
        : actions.length
          ? [actions.map(now), uses]
          : el("b", {}, name, uses),
      others.map(([option, brief]) =>
        optionButton(option, { class: "slot", "aria-label": option.text }, brief),
      ),
    ),
    text
      ? el(
          "details.line",
          {},
          el("summary", {}, line || t("The book's words")),
          el("p", { lang: "en" }, text),
        )
      : line && el("span.line", {}, line),
  );
}

/** What sets it apart from the main button. */
function briefly({ text }, name) {
  return text.split(`${name}: `)[1] ?? (text.replace(name, "").replace(/\s+/g, " ").trim() || text);
}

function chance(option) {
  const found = chancesOf(option.label);
  if (!found) return null;
  const [least, most] = [percent(found.least), percent(found.most)];
  const span = least === most ? most : `${least.replace(/\s?%/, "")}–${most}`;
  const title = found.against ? t("To hit {name}", { name: found.against }) : t("To hit");
  return el(
    "span.chance",
    { title, class: !found.inReach && "far" },
    ` ${span}`,
    !found.inReach && ` ${t("out of reach")}`,
  );
}
