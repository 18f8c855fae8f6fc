// The fighters. A token keeps its element from one drawing to the next, so that it slides.

import { put, svg } from "../shared/dom.js";
import { describeFighter } from "./describe.js";
import { S } from "./squares.js";

// Sides differ in shape as well as in colour. The players' tokens are round.
const CORNERS = [6, 4, 8, 5];

export function initials(name) {
  const words = name.trim().split(/\s+/).map((word) => [...word]);
  const [first, last] = [words[0], words.at(-1).join("")];
  if (words.length === 1) return first.slice(0, 2).join("");
  return first[0].toUpperCase() + (/^\d{1,3}$/.test(last) ? last : [...last][0].toUpperCase());
}

/** For each fighter's id: "friend", or a number for its side. */
export function coloursOf(fighters) {
  const others = [...new Set(fighters.filter((f) => !f.player).map((f) => f.side))];
  const friends = new Set(fighters.filter((f) => f.player).map((f) => f.side));
  const foes = others.filter((side) => !friends.has(side));
  const colour = (f) => (friends.has(f.side) ? "friend" : foes.indexOf(f.side) % CORNERS.length);
  return new Map(fighters.map((f) => [f.id, colour(f)]));
}

function body(colour, radius) {
  if (colour === "friend") return svg("circle.map-body", { r: radius });
  const count = CORNERS[colour];
  const points = Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return [Math.sin(angle), -Math.cos(angle)].map((part) => (part * (radius - 0.5)).toFixed(1));
  });
  return svg("polygon.map-body", { points: points.join(" ") });
}

function parts(fighter, colour, scene) {
  const edge = (fighter.width * S) / 2;
  const [ring, corner] = [edge - 3.5, edge * 0.68];
  const standing = fighter.fate.key === "standing";
  const share = standing ? Math.max(fighter.health, 0.03) : 0;
  const letters = initials(fighter.name);
  const cross = edge * 0.5;
  return [
    svg("circle.map-halo", { r: edge + 2.5 }),
    svg("circle.map-base", { r: edge - 1.5 }),
    svg("circle.map-health", {
      class: share > 0.5 ? "" : share > 0.25 ? "map--hurt" : "map--low",
      r: ring,
      pathLength: 100,
      transform: "rotate(-90)",
      "stroke-dasharray": `${(100 * share).toFixed(1)} 100`,
    }),
    body(colour, edge - 6),
    svg("text.map-initials", { "font-size": (letters.length > 2 ? 9.5 : 12) * fighter.width ** 0.8 }, letters),
    !standing && svg("path.map-cross", {
      d: `M${-cross} ${cross}L${cross} ${-cross}`
        + (fighter.fate.key === "dying" ? "" : `M${-cross} ${-cross}L${cross} ${cross}`),
    }),
    svg("path.map-picked", {
      d: [[1, 1], [1, -1], [-1, 1], [-1, -1]]
        .map(([x, y]) => `M${x * edge} ${y * (edge - 9)}V${y * edge}H${x * (edge - 9)}`).join(""),
    }),
    svg("path.map-pointer", { d: `M-6 ${-edge - 11}h12l-6 8z` }),
    standing && fighter.conditions.length > 0 && svg("g.map-badge",
      { transform: `translate(${corner} ${-corner})` },
      svg("circle", { r: 5.5 }), svg("text", {}, fighter.conditions.length)),
    fighter.secret && svg("g.map-badge.map-secret", { transform: `translate(${-corner} ${-corner})` },
      svg("circle", { r: 6.5 }), svg("path", { d: "M-4.5 0q4.5-5 9 0q-4.5 5-9 0M-3.5 3.5l7-7" })),
    fighter.height > 0 && svg("g.map-badge", { transform: `translate(0 ${edge - 1})` },
      svg("rect", { x: -17, y: -5.5, width: 34, height: 11, rx: 5.5 }),
      svg("text", {}, `↑${scene.length(fighter.height)}`)),
  ];
}

export function createTokens() {
  const node = svg("g");
  const made = new Map();

  function place(id, [x, y], width) {
    const middle = [x, y].map((squares) => `${(squares + width / 2) * S}px`);
    made.get(id)?.style.setProperty("transform", `translate(${middle.join(", ")})`);
  }

  function mark(name, ids) {
    for (const [id, token] of made) token.classList.toggle(`map--${name}`, ids.includes(id));
  }

  function draw(fighter, colour, scene) {
    if (!made.has(fighter.id)) made.set(fighter.id, svg("g", { role: "img", "data-id": fighter.id }));
    const token = made.get(fighter.id);
    const label = describeFighter(fighter, scene);
    const fate = fighter.fate.key === "standing" ? "" : `map--fallen map--${fighter.fate.key}`;
    token.setAttribute("class", `map-token side-${colour} ${fate} ${fighter.secret ? "map--secret" : ""}`);
    token.setAttribute("aria-label", label);
    token.style.setProperty("--width", fighter.width);
    // A touch is lost if the element under the finger is replaced.
    if (fighter.id === scene.held) return token;
    put(token, svg("g.map-figure", {}, parts(fighter, colour, scene)));
    place(fighter.id, fighter.square, fighter.width);
    return token;
  }

  return {
    node,
    mark,
    place,
    show(scene) {
      const colours = coloursOf(scene.everyone);
      const tokens = scene.fighters.map((fighter) => draw(fighter, colours.get(fighter.id), scene));
      for (const [id, token] of made) {
        if (tokens.includes(token)) continue;
        token.remove();
        made.delete(id);
      }
      tokens.forEach((token, i) => {
        if (node.children[i] !== token) node.insertBefore(token, node.children[i] ?? null);
      });
      mark("turn", [scene.turn]);
      mark("selected", scene.selected);
      mark("offered", scene.offered);
      mark("held", [scene.held]);
    },
  };
}
