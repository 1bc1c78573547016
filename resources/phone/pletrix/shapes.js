// Sets of cells as SVG paths, in units of one cell.

/** @import { Cells } from "./types.js" */
/** @typedef {[number, number]} Point */

export const STRIDE = 16;

/** @type {(cell: number) => Point} */
export const pointOf = (cell) => [cell % STRIDE, Math.floor(cell / STRIDE)];

/** @param {Cells} cells */
export function bounds(cells) {
  const columns = cells.map((cell) => pointOf(cell)[0]);
  const rows = cells.map((cell) => pointOf(cell)[1]);
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return { left, top, width: Math.max(...columns) + 1 - left, height: Math.max(...rows) + 1 - top };
}

/**
 * @param {Cells} cells
 * @returns {Point}
 */
export function middle(cells) {
  const mean = (/** @type {0 | 1} */ axis) =>
    cells.reduce((sum, cell) => sum + pointOf(cell)[axis], 0) / cells.length;
  return [mean(0) + 0.5, mean(1) + 0.5];
}

/** @type {Map<string, string>} */
const outlines = new Map();

/**
 * The edge of the cells, moved inwards by `inset`, with rounded corners. Each loop starts with an M.
 * @param {Cells} cells
 */
export function outline(cells, inset = 0, radius = 0.12) {
  const key = `${cells} ${inset} ${radius}`;
  if (outlines.size > 2000) outlines.clear();
  const path =
    outlines.get(key) ??
    loops(cells)
      .map((corners) => rounded(corners, inset, radius))
      .join("");
  outlines.set(key, path);
  return path;
}

/**
 * @param {Cells} cells
 * @param {(x: number, y: number) => string} path Of one cell.
 */
const eachCell = (cells, path) => cells.map((cell) => path(...pointOf(cell))).join("");

/** @type {(cells: Cells, inset: number, radius: number) => string} */
export const tiles = (cells, inset, radius) => cells.map((cell) => outline([cell], inset, radius)).join("");

/** @param {Cells} cells */
export const gridLines = (cells) => eachCell(cells, (x, y) => `M${x} ${y + 1}v-1h1`);

/** @param {Cells} cells */
export const crosses = (cells) =>
  eachCell(cells, (x, y) => `M${x + 0.38} ${y + 0.38}l.24 .24m0-.24l-.24 .24`);

/** @param {Cells} cells */
export const hatching = (cells) =>
  eachCell(cells, (x, y) =>
    [0.125, 0.375, 0.625, 0.875]
      .map((s) => `M${x} ${y + s}l${s} ${-s}M${x + s} ${y + 1}L${x + 1} ${y + s}`)
      .join(""),
  );

/**
 * @param {Point[]} corners
 * @param {number} inset
 * @param {number} radius
 */
function rounded(corners, inset, radius) {
  const curves = corners.map(([x, y], index) => {
    const [px, py] = corners[(index || corners.length) - 1];
    const [nx, ny] = corners[(index + 1) % corners.length];
    const [bx, by, ax, ay] = [x - px, y - py, nx - x, ny - y].map(Math.sign);
    const [cx, cy] = [x - inset * (by + ay), y + inset * (bx + ax)];
    const [from, to] = [`${cx - bx * radius} ${cy - by * radius}`, `${cx + ax * radius} ${cy + ay * radius}`];
    return `${index ? "L" : "M"}${from}Q${cx} ${cy} ${to}`;
  });
  return `${curves.join("")}Z`;
}

/**
 * The corners of each closed edge, walked with the cells on the right.
 * @param {Cells} cells
 */
function loops(cells) {
  // A corner has the number of the cell below it on the right, and a heading is the step to the next.
  const headings = [1, STRIDE, -1, -STRIDE];
  const starts = [0, 1, STRIDE + 1, STRIDE];
  /** @type {Set<number>} */
  const edges = new Set();
  for (const cell of cells) {
    for (let way = 0; way < 4; way++) {
      if (!cells.includes(cell + headings[(way + 3) % 4])) edges.add(4 * (cell + starts[way]) + way);
    }
  }
  const found = [];
  for (const first of edges) {
    const corners = [];
    let edge = first;
    do {
      const way = edge % 4;
      const corner = Math.floor(edge / 4) + headings[way];
      // Turning left first closes a hole, even one that touches another at a corner.
      const onward = [3, 0, 1].map((turn) => 4 * corner + ((way + turn) % 4));
      edge = onward.find((each) => edges.has(each)) ?? first;
      edges.delete(edge);
      if (edge % 4 !== way) corners.push(pointOf(corner));
    } while (edge !== first);
    found.push(corners);
  }
  return found;
}
