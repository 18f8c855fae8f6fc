// Picking what to vary. The list is fetched only while a form that needs it is open.

import { checked, draft, on } from "../home/draft.js";
import { complain, field } from "../home/frame.js";
import { ask } from "../shared/api.js";
import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";

const MORE = " more";
let latest = { text: null };

/** A fold whose `form` is there once `take` has been given the encounter's choices. */
export function fold(title, form, answer, take) {
  const box = el("details.fold", { ontoggle: refresh }, el("summary", {}, title), form, answer);
  let taken = null;
  form.hidden = true;
  async function refresh() {
    const { text } = draft;
    if (!box.open || checked.errors.length || text === taken) return;
    if (latest.text !== text)
      latest = { text, listed: ask("POST", "/api/encounters/variables", { text }) };
    try {
      const listed = await latest.listed;
      if (text !== draft.text || text === taken) return;
      taken = text;
      take(listed);
      form.hidden = false;
    } catch (error) {
      latest = { text: null };
      if (!error.kind) throw error;
      if (text === draft.text) complain(error.message);
    }
  }
  on("checked", refresh);
  return box;
}

/** A list of the common things, which ends with a way to all of them, and a box for values. */
export function picker(label, valuesLabel, { nothing, hint }) {
  const list = el("select", { onchange });
  const values = el("input", { autocomplete: "off", spellcheck: "false", maxlength: 2000 });
  const valuesField = field(valuesLabel, values, "wide");
  let [choices, name, all, isPicked] = [[], "", false, false];

  function draw() {
    const shown = choices.filter((each) => all || each.common || each.name === name);
    const option = (each) =>
      el("option", { value: each.name }, each.label, each.current && ` (${each.current})`);
    const groups = new Map(shown.map((each) => [each.owner, []]));
    for (const each of shown) groups.get(each.owner).push(option(each));
    put(
      list,
      nothing && el("option", { value: "" }, nothing),
      [...groups].map(([owner, own]) => el("optgroup", { label: owner || t("Encounter") }, own)),
      shown.length < choices.length && el("option", { value: MORE }, t("Show everything…")),
    );
    list.value = name;
    const chosen = choices.find((each) => each.name === name);
    valuesField.hidden = !chosen;
    values.placeholder = chosen ? hint(chosen) : "";
  }

  function onchange() {
    if (list.value === MORE) all = true;
    else [name, values.value, isPicked] = [list.value, "", true];
    draw();
  }

  return {
    element: el("div.line", {}, field(label, list, "wide what"), valuesField),
    /** What the reader has picked stays for as long as the encounter has it. */
    offer(offered, usual) {
      choices = offered;
      isPicked = (isPicked || values.value !== "") && choices.some((each) => each.name === name);
      if (!isPicked) [name, values.value] = [usual, ""];
      draw();
    },
    picked: () => (name ? { name, values: values.value.trim() || null } : null),
  };
}

/** Whose figures are asked for. `onUsual` is given the count of that side's most numerous foe. */
export function sidePicker(onUsual) {
  const list = el("select", { onchange });
  const element = el("div.line", {}, field(t("For the side"), list, "wide"));
  let [sides, picked] = [[], null];
  const chosen = () => sides.find((side) => side.name === list.value);

  function onchange() {
    picked = list.value;
    onUsual(chosen().usual);
  }

  return {
    element,
    offer(listed) {
      sides = listed.sides;
      if (!sides.some((side) => side.name === picked)) picked = null;
      put(
        list,
        sides.map(({ name }) => el("option", { value: name }, name)),
      );
      list.value = picked ?? listed.side;
      // A day's figures are always its party's.
      element.hidden = !sides.length;
      onUsual(chosen()?.usual ?? listed.usual);
    },
    picked: () => picked,
  };
}
