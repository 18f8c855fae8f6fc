// A fight from nothing but a few names.

import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { nameOf } from "./fighter.js";
import { startFight } from "./fights.js";
import { action, complain, field, go, redraw, select } from "./frame.js";
import { isMember, living, partyOptions, rememberSystem, SYSTEMS, usualSystem } from "./names.js";
import { preview, typedFighters } from "./preview.js";

export function quickStart(onImport) {
  let parties = [];
  // Those of another game wait until it is picked again.
  let imported = [];
  const brought = el("div.brought");
  const system = select(Object.entries(SYSTEMS), usualSystem(), {
    onchange() {
      rememberSystem(system.value);
      draw();
    },
  });
  const party = select([], "", {
    onchange() {
      localStorage.setItem("party", party.value);
      draw();
    },
  });
  const partyField = field(t("Saved party"), party);
  const [players, foes] = [0, 1].map(() =>
    el("input", { autocomplete: "off", spellcheck: "false" }),
  );
  const chosen = () => parties.find((each) => each.id === party.value);

  function draw() {
    const fifth = system.value === "dnd5e";
    const options = partyOptions(parties, system.value, t("None"));
    const picked = localStorage.getItem("party") ?? "";
    put(party, [...select(options ?? [], picked).options]);
    party.value = picked;
    if (!chosen()) party.value = "";
    partyField.hidden = !options;
    const usual = fifth ? "Tove ranger 3, Brand fighter 3" : "Tove, Brand";
    const names = chosen() && living(chosen()).map((member) => member.name);
    players.placeholder = names ? `${names.join(", ")} + …` : usual;
    foes.placeholder = fifth ? t("4 goblins and an ogre") : t("3 Robber, Chief");
    redraw(brought, sides.map(chips));
    for (const each of previews) each.look();
  }

  const sides = [
    { name: t("Players"), players: true, input: players },
    { name: t("Foes"), input: foes },
  ];
  const previews = sides.map((side) => preview(side, system, (one) => isMember(chosen(), one)));
  const importedTo = (side) =>
    imported.filter((each) => each.side === side && each.system === system.value);

  function chips(side) {
    const chip = (each) => {
      const { name, count } = each;
      const onclick = () => {
        imported = imported.filter((other) => other !== each);
        side.input.focus();
        draw();
      };
      const remove = { type: "button", "aria-label": t("Remove {name}", { name }), onclick };
      const text = count ? `${count} × ${name}` : name;
      return el("li", {}, el("span", {}, text), el("button.quiet", remove, "×"));
    };
    const own = importedTo(side).map(chip);
    const list = el("ul.chips", { "aria-label": t("Imported to {name}", side) }, own);
    return own.length > 0 && el("div.row", {}, el("span.faint", {}, side.name), list);
  }

  function onFighters(fighters, side, game) {
    for (const fighter of fighters) {
      imported.push({ fighter, side, system: game, name: nameOf(fighter), count: fighter.count });
    }
    system.value = game;
    rememberSystem(game);
    draw();
  }

  function encounter([own, others]) {
    const members = chosen() ? living(chosen()).map((member) => member.fighter) : [];
    const [ours, theirs] = sides.map((side) => importedTo(side).map((each) => each.fighter));
    const guests = own.filter((fighter) => !isMember(chosen(), fighter));
    const fighters = [...members, ...guests, ...ours];
    return {
      system: system.value,
      sides: [
        { name: chosen()?.name ?? t("Party"), players: true, fighters },
        { name: t("Foes"), fighters: [...others, ...theirs] },
      ],
    };
  }

  const onsubmit = action(async () => {
    const typed = await typedFighters(previews);
    if (!typed) return;
    const data = encounter(typed);
    const empty = data.sides.findIndex((side) => !side.fighters.length);
    if (empty < 0) return startFight({ data, party: chosen()?.id, as_written: true });
    [players, foes][empty].focus();
    complain(t("Each side needs a name or two."));
  });
  const onclick = action(async () => {
    const typed = await typedFighters(previews);
    if (!typed) return;
    sessionStorage.setItem(
      "handed",
      JSON.stringify({ data: encounter(typed), party: chosen()?.id }),
    );
    return go("/build?handed");
  });
  const element = el(
    "form.panel.quick",
    { "aria-labelledby": "quick", onsubmit },
    el("h1", { id: "quick" }, t("Start a fight")),
    el(
      "p.faint",
      {},
      t("Names are enough, with commas between them. A number first gives that many."),
      " ",
      t("Health goes last: Big bad 45 hp."),
      el("br"),
      t("Stat blocks and files can be pasted or dropped anywhere on this page."),
    ),
    el(
      "div.line",
      {},
      field(t("Game"), system),
      partyField,
      field(t("Players"), players, "wide"),
      field(t("Foes"), foes, "wide"),
      el(
        "div.row",
        {},
        el("button.primary", {}, t("Fight")),
        el("button", { type: "button", onclick }, t("More options")),
        el("button", { type: "button", onclick: onImport }, t("Import fighters")),
      ),
    ),
    previews.map((each) => each.element),
    brought,
  );
  draw();
  return {
    element,
    /** For `openImport`. What is pasted in a side's field is offered to that side. */
    importing(target) {
      const side = sides.findIndex(({ input }) => input === target);
      return { sides, side: side < 0 ? undefined : side, onFighters };
    },
    offer(found) {
      parties = found;
      system.value = usualSystem();
      draw();
    },
  };
}
