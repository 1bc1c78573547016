// Draws one panel of a sheet: large with all its signs, or as a miniature.

import { h } from "../common/dom.js";
import { bounds, crosses, gridLines, hatching, outline, pointOf, STRIDE, tiles } from "./shapes.js";
import { path, pointsCircle, printedSign } from "./signs.js";

/** @import { Ghost } from "./hand.js" */
/** @import { Cells, DrawnPanel, Panel } from "./types.js" */

const MARGIN = 0.15;
const FEWEST_COLUMNS = 7; // A small panel isn't blown up to fill the screen.

/**
 * @typedef {object} Marks
 * @property {Cells | null} lit Null if nothing is being placed here. Otherwise the other cells are shaded.
 * @property {Cells[]} news
 * @property {Ghost | null} ghost
 * @property {Cells | null} landed A piece that has just been drawn.
 */

/**
 * @param {Panel} panel
 * @param {DrawnPanel} drawn
 * @param {Marks} marks
 */
export function largePanel(panel, drawn, { lit, news, ghost, landed }) {
  const filled = drawn.pieces.flat();
  const edge = outline(panel.cells);
  const unlit = lit && panel.cells.filter((cell) => !filled.includes(cell) && !lit.includes(cell));
  const unearned = panel.highlights.filter((_, index) => !drawn.earned[index]);
  const highlighted = panel.highlights.flat();
  const arriving = panel.falls ? "falling" : "landing";
  return h(
    "svg.grid",
    { viewBox: viewBox(panel, drawn), "aria-hidden": true },
    // Space shows through the holes.
    edge.split(/(?=M)/).map((loop) => path("ink", loop)),
    path("white", edge),
    path("tint", tiles(highlighted, 0, 0)),
    path("rule", hatching(highlighted), 0.03),
    path("rule", gridLines(panel.cells), 0.035),
    panel.parts.map((part) => path("edge", outline(part), 0.06)),
    path("edge", edge, 0.075),
    unlit && path("unlit", tiles(unlit, 0, 0)),
    lit && path("lit", tiles(lit, 0.09, 0.2), 0.07),
    drawn.pieces.map((cells) =>
      h(
        "g.piece",
        { key: String(cells), is: { [arriving]: String(cells) === String(landed) } },
        piece(cells),
      ),
    ),
    unearned.map((cells) => path("edge", outline(cells, 0.07, 0.14), 0.045)),
    path("edge", hatching(unearned.flat().filter((cell) => filled.includes(cell))), 0.018),
    news.map((cells) => path("news", outline(cells, 0.03, 0.16), 0.12)),
    ghost && ghostShape(ghost, panel.falls),
    h("g", {}, drawn.signs.map(printedSign), drawn.circles.map(pointsCircle)),
  );
}

/**
 * @param {Panel} panel
 * @param {DrawnPanel} drawn
 */
export function miniature(panel, drawn) {
  const { left, top, width, height } = bounds(panel.cells);
  return h(
    "svg.miniature",
    { viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": true },
    path("white", outline(panel.cells)),
    path("bright", outline(drawn.pieces.flat())),
  );
}

/**
 * @param {Panel} panel
 * @param {DrawnPanel} drawn
 */
function viewBox(panel, { circles }) {
  const { left, top, width, height } = bounds(panel.cells);
  const across = Math.max(width, ...circles.map(([, x]) => x + 0.42 - left));
  const down = Math.max(height, ...circles.map(([, , y]) => y + 0.42 - top));
  const side = MARGIN + Math.max(0, FEWEST_COLUMNS - across) / 2;
  return `${left - side} ${top - MARGIN} ${across + 2 * side} ${down + 2 * MARGIN}`;
}

/** @param {Cells} cells */
const piece = (cells) => [
  path("bright.edge", outline(cells, 0.045, 0.16), 0.05),
  path("facet", tiles(cells, 0.14, 0.12)),
];

/**
 * @param {Ghost} ghost
 * @param {boolean} falls
 */
function ghostShape({ cells, refusal }, falls) {
  const shape = outline(cells, 0.04, 0.16);
  const tops = falls
    ? cells.filter((cell) => !cells.some((other) => other < cell && (cell - other) % STRIDE === 0))
    : [];
  const trails = tops.map(pointOf).map(([x, y]) => `M${x + 0.12} 0h.76v${y}h-.76z`);
  return h(
    "g.ghost",
    { is: { refused: refusal } },
    path("trail", trails.join("")),
    refusal
      ? [path("barred", shape, 0.08), path("cross", crosses(cells), 0.07)]
      : [path("white-line", shape, 0.24), h("g.faint", {}, piece(cells)), path("line", shape, 0.09)],
  );
}
