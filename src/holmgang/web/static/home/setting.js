// The ground, the rulings and the notes.

import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { declared } from "./declared.js";
import { checked, draft, edited, on } from "./draft.js";
import { areaField, choiceField, group, isKeys, slot, textField } from "./fields.js";
import { redraw } from "./frame.js";
import { markControls, notRunLine, remarkLine, remarks } from "./remarks.js";

const FIRST_MAP = [
  "############",
  "#1...#....2#",
  "#1.=....~.2#",
  "#1...#..~.2#",
  "############",
  "",
];
// What a ground was before another was picked, in case the reader goes back to it.
let setAside = {};

// The keys that each ground may have. A room has a distance too, so it is looked for first.
const GROUNDS = {
  map: ["map"],
  room: ["room", "distance"],
  distance: ["distance", "edges"],
  brawl: [],
};

function groundOf(data) {
  return Object.keys(GROUNDS).find((key) => key in data) ?? "brawl";
}

function pickGround(data, was, ground) {
  for (const key of GROUNDS[was]) setAside[key] = data[key];
  for (const key of Object.values(GROUNDS).flat()) delete data[key];
  const first = {
    distance: data.system === "dnd5e" ? 30 : 10,
    room: data.system === "dnd5e" ? "40x30" : "12x9",
    map: { grid: FIRST_MAP.join("\n") },
  };
  for (const key of GROUNDS[ground]) {
    const value = setAside[key] ?? (key === ground ? first[key] : undefined);
    if (value !== undefined) data[key] = value;
  }
  edited();
}

/** A file may have the rows straight under `map`, and as a list. */
function mapSlot(data, key) {
  const keys = () => (isKeys(data.map) ? data.map : { grid: data.map });
  return {
    path: `map.${key}`,
    fits: () => true,
    get: () => (Array.isArray(keys()[key]) ? keys()[key].join("\n") : keys()[key]),
    set(value) {
      data.map = keys();
      slot(data.map, key).set(value);
    },
  };
}

function mapControls(data) {
  const lights = [
    [undefined, "–"],
    ["bright", t("Bright light")],
    ["dim", t("Dim light")],
    ["dark", t("Darkness")],
  ];
  const legend = [
    [".", t("floor")],
    ["#", t("wall")],
    ["~", t("difficult")],
    ["_", t("pit")],
    ["=", t("low cover")],
    ["%", t("high cover")],
    ["* : !", t("bright, dim, dark")],
    ["1 2", t("where each side starts")],
  ];
  const rows = Math.min(Math.max(String(mapSlot(data, "grid").get()).split("\n").length, 6), 20);
  return [
    areaField(t("The map's rows"), mapSlot(data, "grid"), {
      rows,
      class: "code map",
      wrap: "off",
      spellcheck: "false",
    }),
    el(
      "p.legend.faint",
      {},
      legend.map(([symbol, text]) => el("span", {}, el("kbd", {}, symbol), ` ${text}`)),
    ),
    data.system === "dnd5e" && choiceField(t("Lighting"), mapSlot(data, "light"), lights),
  ];
}

/** A file may have the difficulty straight under `bad_ground`. */
function badGroundSlot(data, key) {
  const keys = () => (isKeys(data.bad_ground) ? data.bad_ground : { difficulty: data.bad_ground });
  return {
    path: `bad_ground.${key}`,
    fits: () => true,
    get: () => keys()[key],
    set(value) {
      data.bad_ground = JSON.parse(JSON.stringify(keys()));
      slot(data, key, "bad_ground").set(value);
    },
  };
}

function pentagramControls(data, ground) {
  const at = (key) => badGroundSlot(data, key);
  const own = declared(data.system, "ground", (key) => slot(data, key));
  return [
    el("div.line", {}, own),
    (ground !== "brawl" || "bad_ground" in data) &&
      group(t("Bad ground"), declared(data.system, "bad_ground", at)),
  ];
}

function groundControls(data, again) {
  const ground = groundOf(data);
  const choices = {
    brawl: t("Brawl"),
    distance: t("Open ground"),
    room: t("Room"),
    map: t("Map"),
  };
  const radios = Object.entries(choices).map(([key, text]) => {
    const onchange = () => {
      pickGround(data, ground, key);
      again();
    };
    const radio = {
      type: "radio",
      name: "ground",
      checked: key === ground,
      "data-key": key,
      onchange,
    };
    return el("label.tick", {}, el("input", radio), text);
  });
  const inFeet = data.system === "dnd5e";
  const label = inFeet ? t("Feet between the sides") : t("Metres between the sides");
  const edges = inFeet ? t("Feet to the edges") : t("Metres to the edges");
  const size = inFeet ? t("Length x width, in feet") : t("Length x width, in metres");
  const own = {
    brawl: () => el("p.faint", {}, t("Nobody has a place, and everyone can reach everyone.")),
    distance: () => [
      textField(label, slot(data, "distance")),
      textField(edges, slot(data, "edges"), "", { placeholder: inFeet ? 60 : 18 }),
    ],
    room: () => [
      textField(size, slot(data, "room")),
      textField(label, slot(data, "distance"), "", { placeholder: inFeet ? 30 : 10 }),
    ],
    map: () => mapControls(data),
  };
  return [
    el("div.row", { role: "radiogroup", "aria-label": t("Ground") }, radios),
    el("div.line", {}, own[ground]()),
    data.system === "pentagram" && pentagramControls(data, ground),
  ];
}

function rulingControls(data) {
  return declared(data.system, "rulings", (key) => slot(data, key, "rulings"));
}

export function settingEditor() {
  const [ground, rulings, notes, own] = [
    el("div.stack"),
    el("div.line.rulings"),
    el("div.line"),
    el("div"),
  ];
  const element = el(
    "section.panel.stack",
    { "aria-label": t("Ground") },
    el("h2", {}, t("Ground")),
    ground,
    own,
    el("details", {}, el("summary", {}, t("Rulings")), rulings),
    notes,
  );
  let drawnFor = null;
  const drawGround = () => redraw(ground, groundControls(draft.data, drawGround));
  on("shape", () => {
    if (!draft.data || draft.data === drawnFor) return;
    drawnFor = draft.data;
    setAside = {};
    drawGround();
    redraw(rulings, rulingControls(draft.data));
    redraw(notes, areaField(t("Notes"), slot(draft.data, "notes")));
  });
  on("checked", () => {
    const here = remarks().filter(
      ({ side, key }) => side === null && /^(map|distance|edges|room|rulings|ready_bonus|bad_ground)/.test(key),
    );
    put(
      own,
      here.map((remark) => remarkLine(remark)),
      notRunLine(checked.not_run),
    );
    markControls(element, here);
  });
  return element;
}
