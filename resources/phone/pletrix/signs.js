// The signs on a sheet, as the window paints them. Each is drawn around the origin, on a cell of side 100.

import { h } from "../common/dom.js";
import { bounds, tiles } from "./shapes.js";

/** @import { Node } from "../common/dom.js" */
/** @import { Cells, Circle, Sign } from "./types.js" */

/** @type {(look: string, d: string, width?: number) => Node} */
export const path = (look, d, width) => h(`path.${look}`, { d, "stroke-width": width });

/** @type {(look: string, words: string, x: number, y: number, size: number) => Node} */
const text = (look, words, x, y, size) =>
  h(`text.${look}`, { x, y: y + 0.36 * size, "font-size": size }, words);

/** @type {(look: string, x: number, y: number, width: number, height: number, rx: number) => Node} */
const box = (look, x, y, width, height, rx) => h(`rect.${look}`, { x, y, width, height, rx });

/** @type {(look: string, r: number, centre?: number) => Node} */
const disc = (look, r, centre = 0) => h(`circle.${look}`, { r, cx: centre, cy: centre });

/** @type {(outer: number, inner: number) => string} */
function star(outer, inner) {
  const points = Array.from({ length: 10 }, (_, point) => {
    const [reach, angle] = [point % 2 ? inner : outer, (Math.PI * point) / 5];
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(4 - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}Z`;
}

/** @type {Record<string, Node[]>} */
const SAVED_BONUSES = {
  double: [path("white-line", "M-23-6l15 15m0-15l-15 15", 6), text("white", "2", 12, 0, 46)],
  copy: [box("white-line", -19, -19, 26, 26, 4), box("white.edged", -10, -10, 33, 33, 6)],
  reroll: [path("white-line", "M12.2-13.6A19 19 0 1 0 17.2 9", 7), path("white", "M21-22l1 19l-19-2z")],
};

/** @type {(mark: string, open: boolean) => Node[]} */
const lock = (mark, open) => [
  path("line", open ? "M8-5v-14a15 15 0 0 1 30 0v4" : "M-15-5v-14a15 15 0 0 1 30 0v14", 7),
  box(open ? "white.edged" : "ink", -27, -11, 54, 45, 7),
  text(open ? "ink" : "white", mark, 0, 11, 29),
];

/** @type {Record<string, (words: string) => Node[]>} */
const SIGNS = {
  start: () => [path("line", star(35, 16.5), 5)],
  star: (points) => [path("star", star(47, 30), 4), text("ink", points, 0, 4, points.length > 1 ? 36 : 44)],
  bonus: (kind) =>
    kind in SAVED_BONUSES
      ? [disc("ink", 40), ...SAVED_BONUSES[kind]]
      : [
          box("white.edged", -33, -33, 66, 66, 10),
          path("line", "M-23 0h18m-9-9v18", 6),
          text("ink", kind, 12, 0, 46),
        ],
  lock: (mark) => lock(mark, false),
  "open lock": (mark) => lock(mark, true),
  key: (mark) => [
    path("line", "M0 0l30 30l-10 9M18 18l-9 9", 8.5),
    disc("ink", 26, -11),
    text("white", mark, -11, -12, 29),
  ],
};

/** @param {Sign} sign */
export function printedSign([kind, words, x, y, size, spent]) {
  return h(
    "g.sign",
    { is: { spent }, transform: `translate(${x} ${y}) scale(${size / 100})` },
    SIGNS[kind](words),
  );
}

/** @param {Circle} circle */
export function pointsCircle([points, x, y, scored]) {
  return h(
    "g.sign",
    { transform: `translate(${x} ${y}) scale(.01)` },
    disc(scored ? "points.scored" : "points", 39),
    scored && path("line", "M25 25l14 14M-25 25l-14 14M25-25l14-14M-25-25l-14-14", 7.5),
    text("ink", String(points), 0, 0, points > 99 ? 32 : 42),
  );
}

/** @param {string} kind */
export const bonusIcon = (kind) =>
  h("svg.sign", { viewBox: "-44 -44 88 88", "aria-hidden": true }, SIGNS.bonus(kind));

/**
 * All that a panel's dice can show: a row for each different die.
 * @param {Cells[][]} dice
 * @param {number} panel
 */
export const faceRows = (dice, panel) =>
  dice.map((faces) =>
    h(
      "span.faces",
      {},
      faces.map((cells) => die(cells, panel)),
    ),
  );

/**
 * A figure on a die of its panel's colour, or on a plain tile.
 * @param {Cells} cells
 * @param {number | null} panel
 */
export function die(cells, panel) {
  const { width, height } = bounds(cells);
  const side = Math.max(4.2, 1.28 * Math.max(width, height));
  const viewBox = `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`;
  return h("span.die", { "data-panel": panel }, h("svg", { viewBox }, path("ink", tiles(cells, 0.05, 0.16))));
}
