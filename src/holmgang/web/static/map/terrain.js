// The ground itself. Each kind has a texture as well as a colour.

import { el, put, svg } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { area, outline, S } from "./squares.js";

/** In the order in which they are painted. */
export const KINDS = {
  floor: null,
  impassable: t("pit or deep water"),
  difficult: t("difficult ground"),
  half_cover: t("half cover"),
  three_quarters_cover: t("three-quarters cover"),
  dim: t("dim light"),
  dark: t("darkness"),
  wall: t("wall"),
};

const TEXTURES = {
  floor: () => [svg("path.map-gridline", { d: `M0 0H${S}V${S}H0z` })],
  wall: () => [
    svg("rect.map-stone", { width: S, height: S }),
    svg("path.map-mortar", {
      d: "M0 7h40M0 20h40M0 33h40M10 7v13M30 7v13M0 20v13M20 20v13M40 20v13M14 33v7M14 0v7",
    }),
  ],
  impassable: () => [
    svg("rect.map-deep", { width: S, height: S }),
    svg("path.map-ripple", { d: "M4 12q4-4 8 0t8 0M20 29q4-4 8 0t8 0" }),
  ],
  difficult: () => [
    svg("rect.map-rough", { width: S, height: S }),
    svg("path.map-tuft", { d: "M7 15l-2-5M10 15V8M13 15l2-5M25 33l-2-5M28 33v-7M31 33l2-5M27 11h3M9 30h3" }),
  ],
  half_cover: () => [
    svg("rect.map-crate", { x: 6, y: 11, width: 28, height: 18, rx: 2 }),
    svg("path.map-grain", { d: "M6 17h28M6 23h28" }),
  ],
  three_quarters_cover: () => [
    svg("path.map-boulder", { d: "M13 4l15 1 8 10-1 14-10 8-14-2-7-11 2-13z" }),
    svg("path.map-grain", { d: "M15 13l10-1 4 8-6 8-10-3z" }),
  ],
};

// Squares beyond the edges, more than the view can hold.
const FAR = 5000;

let maps = 0;

export function createTerrain() {
  const prefix = `map${maps++}-`;
  const paint = (kind) => (kind in TEXTURES ? `url(#${prefix}${kind})` : null);
  const patterns = Object.entries(TEXTURES).map(([kind, draw]) =>
    svg("pattern", { id: prefix + kind, width: S, height: S, patternUnits: "userSpaceOnUse" }, draw()));
  const open = svg("rect.map-beyond");
  const squares = svg("g");
  const [outside, edge] = [svg("path.map-outside"), svg("path.map-border")];
  const inside = svg("path");
  const list = el("ul");
  const key = el("details.map-key", {}, el("summary", {}, t("Key")), list);
  let drawn;

  function layers(kind, runs) {
    const d = area(runs);
    return [
      kind === "floor" && svg("path.map-paving", { d }),
      svg("path", { class: `map-${kind}`, d, fill: paint(kind) }),
      kind === "impassable" && svg("path.map-shore", { d: outline(runs) }),
    ];
  }

  return {
    key,
    node: svg("g", { "aria-hidden": "true" },
      svg("defs", {}, patterns, svg("clipPath", { id: `${prefix}inside` }, inside)), open, squares,
      outside, edge),
    /** The grid and the wall round a map have no end, so they are as large as the view. */
    cover({ left, top, right, bottom }) {
      const box = { x: left, y: top, width: right - left, height: bottom - top };
      for (const [name, value] of Object.entries(box)) open.setAttribute(name, value * S);
    },
    /** Of open ground, by its outermost squares. What lies beyond them is shaded. */
    showEdges(edges) {
      const box = (left, top, right, bottom) =>
        `M${left * S} ${top * S}H${(right + 1) * S}V${(bottom + 1) * S}H${left * S}z`;
      edge.setAttribute("d", edges ? box(...edges) : "");
      const far = edges?.map((at, place) => at + (place < 2 ? -FAR : FAR));
      outside.setAttribute("d", edges ? box(...far) + box(...edges) : "");
    },
    /** True if it is other ground than before. What is drawn in `clipped` stays off the walls. */
    show(terrain, clipped) {
      const text = JSON.stringify(terrain);
      if (text === drawn) return false;
      drawn = text;
      const kinds = Object.keys(KINDS).filter((kind) => terrain?.squares[kind]?.length);
      const floor = terrain?.squares.floor ?? [];
      open.setAttribute("fill", paint(terrain ? "wall" : "floor"));
      put(squares,
        kinds.map((kind) => kind !== "wall" && layers(kind, terrain.squares[kind])),
        svg("path.map-wall-edge", { d: outline(floor) }));
      inside.setAttribute("d", area(floor));
      clipped.setAttribute("clip-path", terrain ? `url(#${prefix}inside)` : "none");
      const named = kinds.filter((kind) => KINDS[kind]);
      key.hidden = !named.length;
      list.replaceChildren(...named.map((kind) => el("li", {},
        svg("svg", { viewBox: `0 0 ${S} ${S}`, "aria-hidden": "true" },
          layers("floor", [[0, 0, 1]]), layers(kind, [[0, 0, 1]])),
        KINDS[kind])));
      return true;
    },
  };
}
