// The figure in hand, and where its ghost lies. The host has given its verdict on every place beforehand.

import { middle, pointOf, STRIDE } from "./shapes.js";

/** @import { Point } from "./shapes.js" */
/** @import { Cells, Figure, Side } from "./types.js" */

/**
 * @typedef {{side: number, panel: number, place: number}} Spot
 * @typedef {Spot & {cells: Cells, refusal?: string, offer?: string, points?: string, earns?: string, ends?: boolean}} Ghost
 */

export class Hand {
  /**
   * @param {Figure} figure
   * @param {Side[]} sides
   */
  constructor(figure, sides) {
    this.figure = figure;
    this.sides = sides;
    // A figure that fits only another way round starts that way.
    this.side = this.spots()[0]?.side ?? 0;
    this.turnedByHand = false;
    this.dragged = false;
    /** @type {Ghost | null} */
    this.ghost = null;
    /** Where the person pointed, which stays put while the figure turns. @type {Point} */
    this.aim = [0, 0];
  }

  get cells() {
    return this.sides[this.side].cells;
  }

  /** @param {number} panel */
  goesIn(panel) {
    return panel in this.sides[0].panels;
  }

  /**
   * Every legal place, however the figure is turned.
   * @param {number} [only] A panel.
   */
  spots(only) {
    return this.sides.flatMap(({ panels }, side) =>
      Object.keys(panels)
        .map(Number)
        .filter((panel) => only === undefined || panel === only)
        .flatMap((panel) =>
          Object.keys(panels[panel].legal).map((place) => this.at({ side, panel, place: +place })),
        ),
    );
  }

  /**
   * The cells on which it would fit. Once nothing would turn it to fit, only the way that it lies counts.
   * @param {number} panel
   */
  lit(panel) {
    const fixed = this.turnedByHand || this.dragged;
    const spots = this.spots(panel).filter((spot) => !fixed || spot.side === this.side);
    return [...new Set(spots.flatMap((spot) => spot.cells))];
  }

  /**
   * @param {Spot} spot
   * @returns {Ghost}
   */
  at(spot) {
    const { cells, panels } = this.sides[spot.side];
    const { columns, tops, why, reasons, legal, ending } = panels[spot.panel];
    const corner = (tops[spot.place] ?? Math.floor(spot.place / columns)) * STRIDE + (spot.place % columns);
    const [offer, points, earns] = legal[spot.place] ?? [];
    return {
      ...spot,
      cells: cells.map((cell) => cell + corner),
      refusal: reasons[why[spot.place]],
      offer,
      points,
      earns,
      ends: offer === ending,
    };
  }

  /**
   * Centres the figure on a point, or slides it to the nearest legal place that still covers the point.
   * @param {number} panel
   * @param {Point} aim
   * @param {"none" | "slide" | "turn"} help With "turn", the figure may also be turned, until the person does so.
   */
  aimAt(panel, aim, help) {
    const { columns, why, tops } = this.sides[this.side].panels[panel];
    const [x, y] = middle(this.cells);
    const left = Math.max(0, Math.min(Math.round(aim[0] - x), columns - 1));
    const top = Math.max(0, Math.min(Math.round(aim[1] - y), why.length / columns - 1));
    const centred = this.at({ side: this.side, panel, place: top * columns + left });
    const covers = (/** @type {Ghost} */ { cells }) =>
      cells
        .map(pointOf)
        .some(
          ([column, row]) => column === Math.floor(aim[0]) && (tops.length || row === Math.floor(aim[1])),
        );
    const distance = (/** @type {Ghost} */ { cells }) =>
      Math.hypot(...middle(cells).map((at, axis) => at - aim[axis]));
    const under = help === "none" ? [] : this.spots(panel).filter(covers);
    under.sort((a, b) => distance(a) - distance(b));
    const turned = help === "turn" && !this.turnedByHand ? under[0] : undefined;
    const slid = under.find((spot) => spot.side === this.side);
    this.aim = aim;
    this.ghost =
      !centred.refusal && (help !== "turn" || covers(centred)) ? centred : (slid ?? turned ?? centred);
    this.side = this.ghost.side;
  }

  /** @param {"turned" | "flipped"} how */
  turn(how) {
    this.side = this.sides[this.side][how];
    this.turnedByHand = true;
    if (this.ghost) this.aimAt(this.ghost.panel, this.aim, "slide");
  }

  /**
   * @param {number} panel
   * @param {Point} by
   */
  nudge(panel, by) {
    if (!this.ghost) return this.jump(panel);
    const [x, y] = middle(this.ghost.cells);
    this.aimAt(panel, [x + by[0], y + by[1]], "none");
  }

  /**
   * Puts the ghost on the next legal place in this panel, or in any if this has none.
   * @param {number} panel
   */
  jump(panel) {
    const here = this.spots(panel);
    const spots = here.length ? here : this.spots();
    this.moveTo(spots[(spots.findIndex((spot) => spot.offer === this.ghost?.offer) + 1) % spots.length]);
  }

  /** @param {Ghost} ghost */
  moveTo(ghost) {
    this.ghost = ghost;
    this.side = ghost.side;
    this.aim = middle(ghost.cells);
  }
}
