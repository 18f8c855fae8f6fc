// A fight from nothing but a few names.

import { ask } from "../shared/api.js";
import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { startFight } from "./fights.js";
import { action, complain, field, go, select } from "./frame.js";
import { living, partyOptions, rememberSystem, SYSTEMS, usualSystem } from "./names.js";

export function quickStart() {
  let parties = [];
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
    foes.placeholder = fifth ? "4 goblins, ogre" : t("3 Robber, Chief");
  }

  async function encounter() {
    const read = (input) =>
      ask("POST", "/api/fighters", {
        system: system.value,
        names: input.value,
        players: input === players,
      });
    const [own, others] = await Promise.all([players, foes].map(read));
    const members = chosen() ? living(chosen()).map((member) => member.fighter) : [];
    const sides = [
      { name: chosen()?.name ?? t("Party"), players: true, fighters: [...members, ...own] },
      { name: t("Foes"), fighters: others },
    ];
    return { system: system.value, sides };
  }

  const onsubmit = action(async () => {
    const data = { name: foes.value.trim().slice(0, 60), ...(await encounter()) };
    const empty = data.sides.findIndex((side) => !side.fighters.length);
    if (empty < 0) return startFight({ data, party: chosen()?.id, as_written: true });
    [players, foes][empty].focus();
    complain(t("Each side needs a name or two."));
  });
  const onclick = action(async () => {
    sessionStorage.setItem(
      "handed",
      JSON.stringify({ data: await encounter(), party: chosen()?.id }),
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
      ),
    ),
  );
  draw();
  return {
    element,
    offer(found) {
      parties = found;
      draw();
    },
  };
}
