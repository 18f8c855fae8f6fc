// What is drawn on the ground: zones, where one can walk and reach, and what the pointer would do.

import { put, svg } from "../shared/dom.js";
import { zoneName } from "./describe.js";
import { area, footprints, outline, S } from "./squares.js";

function region(kind, runs) {
  return svg("g", { class: kind },
    svg("path.map-fill", { d: area(runs) }), svg("path.map-edge", { d: outline(runs) }));
}

const label = (text, x, y, kind = "") =>
  svg("text.map-label", { class: kind, x: x * S, y: y * S }, text);

/** A range is named on its edge, on either side of the fighter. */
function rangeLabels(range, { square: [, y] }, scene, place) {
  const row = range.squares.find((run) => run[1] === y - 1 - (place % 2));
  const { terrain } = scene.ground;
  const ends = row ? [row[0], row[0] + row[2]] : [];
  return ends
    .filter((x) => !terrain || (x > 1 && x < terrain.columns - 1))
    .map((x) => label(`${range.names[0]} ${scene.length(range.length)}`, x, row[1] + 0.5, "map--faint"));
}

export function createMarks() {
  const unread = { "aria-hidden": "true" };
  const [lasting, preview] = [svg("g"), svg("g")];
  const [names, above] = [svg("g.map-above", unread), svg("g.map-above", unread)];

  return {
    below: svg("g", unread, lasting, preview),
    names,
    above,

    show(scene) {
      const { mover, choices, aims, ground } = scene;
      const corners = choices.length ? choices.map((choice) => choice.square) : mover?.walk ?? [];
      const width = (choices.length ? scene.asked : scene.find(mover?.id))?.width ?? 1;
      const reaches = aims.length || choices.length ? [] : mover?.reaches ?? [];
      put(lasting,
        ground.zones.map((zone) => region(`map-zone map--${zone.kind}`, zone.squares)),
        corners.length > 0
          && region(choices.length ? "map-walk map--asked" : "map-walk", footprints(corners, width)),
        reaches.map((reach) => (reach.melee
          ? region("map-reach", reach.squares)
          : svg("path.map-range", { d: outline(reach.squares) }))),
        aims.map(({ square: [x, y] }) =>
          svg("circle.map-spot", { cx: (x + 0.5) * S, cy: (y + 0.5) * S, r: 2.5 })));
      put(names,
        ground.zones.filter((zone) => zone.squares.length).map((zone) => {
          const [x, y, n] = zone.squares[0];
          return label(zoneName(zone), x + n / 2, y + 0.3);
        }),
        reaches.filter((reach) => !reach.melee).map((range, place) => rangeLabels(range, mover, scene, place)),
        scene.advised.map((square, place) => square
          && label(String(place + 1), square[0] + 0.5, square[1] + 0.5, "map--advised")));
    },

    /** Any of: the keyboard's `cursor`, an `aim`, and a `move` of a fighter to a square. */
    point({ cursor, aim, move }, scene) {
      put(preview, aim && region("map-area", aim.squares));
      put(above,
        move && ruler(move.fighter, move.square, scene),
        cursor && svg("rect.map-cursor", { x: cursor[0] * S, y: cursor[1] * S, width: S, height: S, rx: 4 }));
    },
  };
}

function ruler(fighter, [x, y], scene) {
  const { square, width } = fighter;
  const { squares, walks } = scene.way(fighter, x, y);
  const middle = (at) => at.map((part) => (part + width / 2) * S).join(" ");
  return svg("g.map-ruler", { class: walks ? "map--walks" : "" },
    svg("path", { d: `M${middle(square)}L${middle([x, y])}` }),
    svg("rect", { x: x * S, y: y * S, width: width * S, height: width * S, rx: 4 }),
    label(scene.length(squares), x + width / 2, y, "map--measure"));
}
