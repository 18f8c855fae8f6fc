// What the map was last given, in the shape that drawing and pointing need.

import { boxOf, fills, footprints, keyOf } from "./squares.js";

// Squares of open ground round the fight.
const MARGIN = 2.5;

export function sceneOf({ ground, fighters: everyone, turn = null, selected = [], question = null, advised = [] }) {
  // From the bottom up: the fallen, the large, the small, the flying.
  const level = (f) => (f.fate.key === "standing" ? 100 + 10 * f.height - f.width : -f.width);
  const fighters = everyone
    .filter((f) => f.square && !["fled", "removed", "lost"].includes(f.fate.key))
    .sort((a, b) => level(a) - level(b));
  const find = (id) => fighters.find((f) => f.id === id);
  const options = question?.options ?? [];

  // The ground may be a moment older than the rest.
  const labels = new Set(options.map((option) => option.label));
  const aims = (ground.aims ?? []).filter((aim) => labels.has(aim.label));
  const stands = ground.mover && find(ground.mover.id)?.square.join() === ground.mover.square.join();
  const mover = stands ? ground.mover : null;
  const choices = aims.length ? [] : options.filter((option) => option.square);
  const asked = find(question?.owner);
  const steps = new Map(mover?.walk.map(([x, y, squares]) => [keyOf(x, y), squares]));

  // What areas put on other squares would cover, as the server has said.
  const known = new Map();

  function aimAt(x, y) {
    const square = [Math.floor(x), Math.floor(y)];
    if (ground.pointing && asked && fills(asked, ...square)) return undefined;
    const label = `to ${square}`;
    const listed = aims.find((aim) => aim.square.join() === square.join());
    return listed ?? known.get(label) ?? { label, square, squares: [], caught: [], unknown: true };
  }

  return {
    ground,
    everyone,
    fighters,
    turn,
    selected,
    find,
    aims,
    known,
    mover,
    choices,
    asked,
    advised,
    steps,
    held: null,
    offered: aims.length || question?.turn ? [] : options.map((option) => option.fighter),
    length: (squares) => `${squares * ground.length} ${ground.unit}`,
    fighterAt: (x, y) => fighters.findLast((f) => fills(f, x, y)),

    /** The aim or the square that a click on this point would give as the answer. */
    answerAt(x, y) {
      if (aims.length) return aimAt(x, y);
      const [atX, atY] = [Math.floor(x), Math.floor(y)];
      const under = (width) => choices.find(({ square }) => fills({ square, width }, atX, atY));
      return under(1) ?? under(asked?.width ?? 1);
    },

    /** What the walk costs, where the server has said; and otherwise what a ruler shows. */
    way(fighter, x, y) {
      const walked = mover?.id === fighter.id ? steps.get(keyOf(x, y)) : undefined;
      const apart = [x - fighter.square[0], y - fighter.square[1]].map(Math.abs);
      const straight = Math.floor(Math.max(...apart) + (ground.diagonal - 1) * Math.min(...apart));
      return { squares: walked ?? straight, walks: walked !== undefined };
    },

    /** The box round the squares that are asked for, and the one of them to keep in view. */
    offer() {
      const squares = (aims.length ? aims : choices).map(({ square }) => square);
      if (!squares.length) return null;
      const fullest = aims.toSorted((a, b) => b.caught.length - a.caught.length)[0];
      const about = (ground.pointing || !fullest ? asked : fullest)?.square ?? squares[0];
      return { box: boxOf(footprints([...squares, about], 1), 0.3), about };
    },

    /** The box to fit in the view, and the part of it that must not leave the view. */
    boxes() {
      const taken = fighters.flatMap((f) => footprints([f.square], f.width));
      if (ground.terrain) {
        const whole = [...ground.terrain.squares.floor, ...taken];
        return [boxOf(whole, 0.7), boxOf(whole)];
      }
      const runs = [...taken, ...footprints(choices.map((choice) => choice.square), 1)];
      if (!runs.length) runs.push([0, 0, 1]);
      return [boxOf(runs, MARGIN), boxOf(runs, 0.5)];
    },
  };
}
