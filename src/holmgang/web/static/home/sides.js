// The sides and their fighters. A row is kept while its fighter is, so an open form stays open.

import { Refusal } from "../shared/api.js";
import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { checked, draft, on, reshaped, settled } from "./draft.js";
import { nameField, slot, tickField } from "./fields.js";
import { fighterRow, nameOf } from "./fighter.js";
import { finder } from "./finder.js";
import { sideControls } from "./forms.js";
import { action, agree, field, redraw, select, tell } from "./frame.js";
import { isMember, living, memberOf, partyOptions } from "./names.js";
import { remarkLine, remarks } from "./remarks.js";

const panels = new WeakMap();
const rows = new WeakMap();
let made = 0;

/** The party's living members take the place of those who are they, or were of the party before. */
export function seat(party, side, before) {
  const there = (member) => side.fighters.find((fighter) => memberOf(party, fighter) === member);
  const members = living(party).map((member) => {
    const { at, secret } = there(member) ?? {};
    return JSON.parse(JSON.stringify({ ...member.fighter, at, secret }));
  });
  const stays = (fighter) =>
    !fighter.member && ![party, before].some((each) => memberOf(each, fighter));
  side.fighters = [...members, ...side.fighters.filter(stays)];
}

function partyPicker(side, parties) {
  const options = partyOptions(parties, draft.data.system, t("None"));
  if (!options) return null;
  const find = (id) => parties.find((party) => party.id === id);
  function pick(id) {
    if (id) seat(find(id), side, find(draft.party));
    draft.party = id;
    reshaped();
  }
  const picker = select(options, draft.party, {
    "data-key": "party",
    onchange: () => pick(picker.value),
  });
  const differs = (member) => {
    const own = side.fighters.find((each) => memberOf(find(draft.party), each) === member);
    const { member: id, ...fighter } = member.fighter;
    return (
      own &&
      Object.keys(fighter).some((key) => JSON.stringify(own[key]) !== JSON.stringify(fighter[key]))
    );
  };
  const stale = find(draft.party)?.members.some(differs);
  const update =
    stale && el("button", { onclick: () => pick(draft.party) }, t("Use the party's stat blocks"));
  return [field(t("Saved party"), picker, "wide"), update];
}

function stateOf(party, fighter) {
  const member = memberOf(party, fighter);
  if (member?.fate && member.fate.key !== "standing") return member.fate.label;
  const shown = ({ label, value, most }) => `${label} ${value}${most == null ? "" : `/${most}`}`;
  return member?.gauges.map(shown).join(" · ");
}

function sidePanel(side, parties) {
  const alone = draft.mode !== "encounter";
  const [list, own, partyLine] = [el("ul.fighters"), el("div"), el("div.line")];
  const found = finder(`found-${++made}`, draft.data.system, side, add);
  const element = el("section.panel.side");

  function add(typed) {
    const party = !alone && side.players === true && parties.find(({ id }) => id === draft.party);
    const member = party && isMember(party, typed) && memberOf(party, typed);
    if (member && side.fighters.some((other) => memberOf(party, other) === member))
      return tell(t("{name} is there already.", { name: member.name }));
    const fighter = member ? structuredClone(member.fighter) : typed;
    const bare = ({ count, ...rest }) => JSON.stringify(rest);
    const same = !alone && side.fighters.find((other) => bare(other) === bare(fighter));
    if (same) same.count = (Number(same.count) || 1) + (fighter.count ?? 1);
    else side.fighters.push(fighter);
    reshaped();
    if (draft.mode === "library") rows.get(fighter).open(true);
    announcer.textContent = t("{name} is added.", { name: nameOf(fighter) });
  }

  function remove(fighter) {
    const place = side.fighters.indexOf(fighter);
    side.fighters.splice(place, 1);
    // Whoever takes its place is no edit of the library's fighter.
    const { saved } = draft;
    if (draft.mode === "library" && place === 0) draft.saved = "";
    found.input.focus();
    reshaped();
    const back = () => {
      if (side.fighters.includes(fighter)) return;
      side.fighters.splice(place, 0, fighter);
      if (draft.mode === "library") draft.saved = saved;
      reshaped();
      found.input.focus();
    };
    tell([
      t("{name} is removed.", { name: nameOf(fighter) }),
      " ",
      el("button", { onclick: back }, t("Undo")),
    ]);
  }

  const removeSide = action(async () => {
    const title = t("Remove {name}?", { name: side.name ?? "" });
    if (side.fighters.length && !(await agree(title, t("Its fighters go with it."), t("Remove"))))
      return;
    draft.data.sides.splice(draft.data.sides.indexOf(side), 1);
    reshaped();
  });
  const remover = el(
    "button.quiet",
    { onclick: removeSide, "aria-label": t("Remove this side") },
    "×",
  );
  const players = tickField(t("Players"), slot(side, "players"), { then: reshaped });
  const head = el("div.line.title", {}, nameField(t("Side"), slot(side, "name")), players, remover);
  const ofSystem = el("div.line", {}, sideControls(draft.data.system, side));
  put(element, !alone && [head, ofSystem, partyLine], own, list, found.element);

  function draw() {
    const first = draft.data.sides.find((each) => each.players === true) === side;
    element.classList.toggle("players", side.players === true);
    remover.hidden = draft.data.sides.length < 3;
    redraw(partyLine, first && partyPicker(side, parties));
    for (const fighter of side.fighters) {
      if (!rows.has(fighter))
        rows.set(
          fighter,
          fighterRow(fighter, () => remove(fighter)),
        );
    }
    redraw(
      list,
      side.fighters.map((fighter) => rows.get(fighter).element),
    );
    const fifth = side.players
      ? t("Add: a name, or Tove elf ranger 3")
      : t("Add: a monster, 4 goblins, or a name");
    found.input.placeholder =
      draft.data.system === "dnd5e" ? fifth : t("Add: a name, or search your library");
  }

  function paint(number) {
    const here = remarks().filter((remark) => remark.side === number);
    const party = side.players === true && parties.find(({ id }) => id === draft.party);
    element.setAttribute("aria-label", side.name ?? t("Side"));
    found.input.setAttribute("aria-label", t("Add to {name}", { name: side.name ?? "" }));
    put(
      own,
      here.filter((remark) => remark.fighter === null).map((remark) => remarkLine(remark)),
    );
    side.fighters.forEach((fighter, place) => {
      const about = here.filter((remark) => remark.fighter === place);
      rows
        .get(fighter)
        .paint(checked.fighters[number]?.[place], about, party && stateOf(party, fighter));
    });
  }

  return { element, draw, paint, input: found.input };
}

const announcer = el("p.for-readers", { role: "status" });

function addSide() {
  const { sides } = draft.data;
  let number = sides.length + 1;
  while (sides.some((side) => side.name === t("Side {number}", { number }))) number += 1;
  sides.push({ name: t("Side {number}", { number }), fighters: [] });
  reshaped();
  focusSide(sides.at(-1));
}

export function focusSide(side) {
  panels.get(side)?.input.focus();
}

/** For `openImport`. What is pasted on a side is offered to that side. */
export function importing(target) {
  if (!draft.data?.sides.length) return null;
  const { system, sides } = draft.data;
  const at = sides.findIndex((side) => target && panels.get(side)?.element.contains(target));
  return {
    system,
    sides: sides.map(({ name, players }, place) => ({ name: name ?? t("Side"), players, place })),
    // An empty builder has put the focus on the players, which says nothing of a monster.
    side: at < 0 || sides[at].players ? undefined : at,
    async onFighters(fighters, { place }) {
      // Text that was typed just before may yet give the form new data.
      await settled();
      const side = draft.data?.sides[place];
      if (!side) throw new Refusal(t("There are mistakes to mend."), "input");
      side.fighters.push(...fighters);
      reshaped();
      tell(t("Added: {names}", { names: fighters.map(nameOf).join(", ") }));
    },
  };
}

export function openFighter(fighter) {
  rows.get(fighter)?.open(true);
}

export function sidesEditor(parties) {
  const element = el("div.sides");
  const more = el("button.quiet.more", { onclick: addSide }, `+ ${t("Add a side")}`);
  const sides = () => draft.data?.sides ?? [];
  const paint = () => sides().forEach((side, number) => panels.get(side).paint(number));
  on("shape", () => {
    if (!draft.data) return;
    for (const side of sides()) {
      if (!panels.has(side)) panels.set(side, sidePanel(side, parties));
      panels.get(side).draw();
    }
    const all = [...sides().map((side) => panels.get(side).element), announcer];
    if (draft.mode === "encounter") all.push(more);
    const unchanged =
      all.length === element.children.length && all.every((e, n) => e === element.children[n]);
    if (!unchanged) redraw(element, all);
    paint();
  });
  on("checked", paint);
  return element;
}
