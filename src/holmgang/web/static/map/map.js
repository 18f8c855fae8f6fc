// The map. It draws what the server says, and tells its page what was clicked or dragged.

import { el, svg } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { createCamera } from "./camera.js";
import { describeAim, describeSquare } from "./describe.js";
import { followKeys } from "./keys.js";
import { createMarks } from "./marks.js";
import { followPointer } from "./pointer.js";
import { sceneOf } from "./scene.js";
import { createTerrain } from "./terrain.js";
import { createTokens } from "./tokens.js";

/**
 * It fills `container`. With no handler it can only be looked at. If `onMove` gives a promise,
 * the token stays where it was dropped until that is settled.
 */
export function createMap(container, { onFighter, onMove, onOption, onAim } = {}) {
  const [terrain, marks, tokens] = [createTerrain(), createMarks(), createTokens()];
  const readOnly = !(onFighter || onMove || onOption);
  const help = [
    t("Arrows move the cursor, and Page Down goes to the next fighter."),
    readOnly ? "" : t("Enter answers, picks a fighter, or puts the selected one there. Escape leaves."),
  ].join(" ");
  const canvas = svg("svg.map-canvas",
    { role: "application", tabindex: 0, "aria-label": t("Map"), "aria-description": help },
    terrain.node, marks.below, tokens.node, marks.names, marks.above);
  const camera = createCamera(canvas, terrain.cover);
  const status = el("p.map-status", { "aria-hidden": "true" });
  const spoken = el("p.for-readers", { "aria-live": "polite" });
  const scale = el("span.map-scale");
  const tool = (sign, name, onclick) =>
    el("button", { type: "button", "aria-label": name, title: name, onclick }, sign);
  const fitSign = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4" }));
  const root = el("div.map-frame", { class: readOnly ? "map--read-only" : "", hidden: true },
    canvas, status, spoken,
    el("div.map-notes", {}, scale, terrain.key),
    el("div.map-tools", {},
      tool("+", t("Zoom in"), () => camera.zoom(1.3)),
      tool("−", t("Zoom out"), () => camera.zoom(1 / 1.3)),
      tool(fitSign, t("Show the whole fight"), camera.fit)));
  container.append(root);

  let scene = null;
  // Where the pointer is, where the keyboard's cursor is, and the token in hand.
  let [pointed, cursor, drag] = [null, null, null];
  // A finger cannot hover, so its first tap on an aim only shows it.
  let tapped = null;

  const squareOf = (point) => point.map(Math.floor);
  const middleOf = (square) => square.map((part) => part + 0.5);
  const answerAt = (point) => (onOption ? scene.answerAt(...point) : undefined);
  const inHand = () => (onMove ? scene.find(scene.selected.at(-1)) ?? scene.find(scene.turn) : undefined);

  function moveAt(answer) {
    if (drag) return drag;
    if (answer) return !answer.caught && scene.asked && { fighter: scene.asked, square: answer.square };
    const onFreeSquare = !pointed && cursor && !scene.fighterAt(...cursor);
    return onFreeSquare && inHand() && { fighter: inHand(), square: cursor };
  }

  function point() {
    if (!scene) return;
    const at = drag ? middleOf(drag.square) : pointed ?? (cursor && middleOf(cursor));
    const answer = at && !drag ? answerAt(at) : undefined;
    if (answer?.unknown) onAim?.(...answer.square);
    const aim = answer?.caught && !answer.unknown && answer;
    marks.point({ cursor, aim, move: moveAt(answer) }, scene);
    tokens.mark("caught", aim?.caught ?? []);
    canvas.classList.toggle("map--answers", Boolean(answer));
    const said = aim ? [describeAim(aim, scene), aim.rule].filter(Boolean).join(". ") : at ? describeSquare(...squareOf(at), scene) : "";
    status.textContent = aim && tapped === aim.label ? `${said}. ${t("Tap again to choose it.")}` : said;
  }

  function act(at, id, event) {
    const answer = answerAt(at);
    if (answer) onOption(answer.label);
    else if (id !== undefined) onFighter?.(id, event);
    return Boolean(answer) || id !== undefined;
  }

  function moveCursor(x, y) {
    const within = (at, count) => (count ? Math.min(Math.max(at, 0), count - 1) : at);
    cursor = [within(x, scene.ground.terrain?.columns), within(y, scene.ground.terrain?.rows)];
    pointed = null;
    camera.reveal(...cursor);
    point();
    spoken.textContent = status.textContent;
  }

  followPointer(canvas, camera, {
    point(at) {
      pointed = at;
      point();
    },
    click(at, id, event) {
      const answer = answerAt(at);
      const onlyShows = event.pointerType === "touch" && answer?.caught && tapped !== answer.label;
      [pointed, tapped] = [at, onlyShows ? answer.label : null];
      point();
      if (!onlyShows) act(at, id, event);
    },
    grab(id, from) {
      const fighter = scene.find(id);
      if (!onMove || !fighter) return false;
      drag = { fighter, from, square: fighter.square };
      scene.held = id;
      tokens.mark("held", [id]);
      return true;
    },
    drag(at) {
      const { fighter, from } = drag;
      const corner = fighter.square.map((part, i) => part + at[i] - from[i]);
      drag.square = corner.map((part) => Math.round(part) + 0);
      tokens.place(fighter.id, corner, fighter.width);
      point();
    },
    async drop(meant) {
      const { fighter, square } = drag;
      drag = pointed = null;
      tokens.place(fighter.id, square, fighter.width);
      point();
      try {
        if (meant && square.join() !== fighter.square.join()) await onMove(fighter.id, ...square);
      } finally {
        if (scene && !drag) {
          scene.held = null;
          tokens.show(scene);
        }
      }
    },
  });

  followKeys(canvas, camera, {
    arrive() {
      const asking = scene.aims.length || scene.choices.length;
      const first = (asking && scene.asked) || scene.find(scene.selected.at(-1)) || scene.find(scene.turn);
      moveCursor(...((first ?? scene.fighters[0])?.square ?? [0, 0]));
    },
    leave() {
      cursor = null;
      point();
    },
    step: (right, down) => moveCursor(cursor[0] + right, cursor[1] + down),
    skip(way) {
      const listed = scene.everyone.filter((f) => scene.find(f.id));
      const now = listed.indexOf(scene.fighterAt(...cursor));
      const next = listed.at(now < 0 ? Math.min(way, 0) : (now + way) % listed.length);
      if (next) moveCursor(...next.square);
    },
    enter(event) {
      // One can be put down on the fallen, as with a drag.
      const there = scene.fighterAt(...cursor);
      const inTheWay = there && (there.fate.key === "standing" || !scene.steps.has(cursor.join()));
      const ownEdge = there && there === inHand() && there.square.join() !== cursor.join();
      const id = inTheWay && !ownEdge ? there.id : undefined;
      if (!act(middleOf(cursor), id, event) && inHand()) onMove(inHand().id, ...cursor);
    },
  });

  return {
    show(given) {
      root.hidden = !given.ground;
      const before = scene;
      scene = given.ground ? sceneOf(given) : null;
      if (!scene) return;
      if (before?.ground === scene.ground) before.known.forEach((aim, label) => scene.known.set(label, aim));
      scene.held = drag?.fighter.id ?? null;
      if (!scene.aims.length) tapped = null;
      scale.textContent = t("1 square = {length}", { length: scene.length(1) });
      root.classList.toggle("map--mapped", Boolean(scene.ground.terrain));
      terrain.showEdges(scene.ground.edges);
      const anew = terrain.show(scene.ground.terrain, marks.below);
      marks.show(scene);
      tokens.show(scene);
      if (!drag) camera.follow(...scene.boxes(), anew, scene.offer());
      point();
    },
    showAim(aim) {
      if (!aim || !scene) return;
      scene.known.set(aim.label, aim);
      point();
      if (cursor) spoken.textContent = status.textContent;
    },
    /** Follow the fight again, after panning or zooming. */
    fit: camera.fit,
    focus: () => canvas.focus(),
  };
}
