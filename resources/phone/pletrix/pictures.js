// The pictures of the rules, drawn with the table's own parts.

import { h } from "../common/dom.js";
import { largePanel } from "./panel.js";
import { hatching, outline } from "./shapes.js";
import { bonusIcon, die, faceRows, path } from "./signs.js";

/** @import { Cells, DrawnPanel, Panel, Pletrix } from "./types.js" */

/**
 * @typedef {object} Picture
 * @property {boolean} [inPlay] It is of the sheet that is being played.
 * @property {string} [sign]
 * @property {string} [letter]
 * @property {number} [panel] The letter's.
 * @property {{panel: number, printed: Panel, drawn: DrawnPanel, caption: string, ghost?: any}[]} [panels]
 * @property {{panel: number | null, dice: Cells[], caption: string}[]} [groups]
 */

/** @param {Picture} picture */
export function rulesPicture({ sign, letter, panel, panels = [], groups = [] }) {
  if (letter) return h("span.sheet-art.symbol-tile", {}, h("span.letter", { "data-panel": panel }, letter));
  if (sign)
    return h("span.sheet-art.symbol-tile.on-paper", {}, sign === "figure" ? hatched() : bonusIcon(sign));
  const grids = panels.map(({ panel, printed, drawn, caption, ghost = null }) =>
    h(
      "span.example",
      { "data-panel": panel, is: { small: printed.cells.length < 20 } },
      largePanel(printed, drawn, { lit: null, news: [], ghost, landed: null }),
      caption,
    ),
  );
  const dice = groups.map(({ panel, dice, caption }) =>
    h(
      "span.example.group-of-dice",
      {},
      h(
        "span.faces",
        {},
        dice.map((cells) => die(cells, panel)),
      ),
      caption,
    ),
  );
  return h("span.sheet-art.examples.on-paper", {}, grids, dice);
}

/**
 * Blank, with the faces of each panel's dice.
 * @param {Pletrix} table
 */
export function sheetInPlay({ panels, look }) {
  const examples = panels.map((printed, panel) =>
    h(
      "span.example",
      { "data-panel": panel },
      h("span.heading", {}, h("span.letter", {}, printed.letter), printed.reminder),
      largePanel(printed, look.blank[panel], { lit: null, news: [], ghost: null, landed: null }),
      faceRows(look.faces[panel].dice, panel),
    ),
  );
  return h("span.sheet-art.examples.on-paper.in-play", {}, h("b", {}, look.title), examples);
}

const hatched = () =>
  h(
    "svg",
    { viewBox: "-.15 -.15 1.3 1.3" },
    path("line", hatching([0]), 0.03),
    path("line", outline([0]), 0.06),
  );
