// What a person has chosen in Pletrix but not yet sent, and what each of their taps does.

import { Hand } from "./hand.js";

/** @import { Snapshot } from "../common/types.js" */
/** @import { Bonus, Cells, Figure, Pletrix } from "./types.js" */

export class Selection {
  /**
   * @param {import("../common/page.js").Page} page
   * @param {Snapshot<Pletrix>} snapshot
   */
  constructor(page, snapshot) {
    this.page = page;
    this.snapshot = snapshot;
    /** Whose sheet is shown. */
    this.seat = snapshot.seat;
    /** The panel that is shown large. */
    this.panel = 0;
    /** The one to go back to, from a rival's sheet. */
    this.ownPanel = 0;
    /** Whether the large panel's group is the one that the main button takes or sets aside. */
    this.pointed = false;
    /** @type {Hand | null} */
    this.hand = null;
    /** The kind of a bonus that waits for its die, or to be confirmed. @type {string | null} */
    this.using = null;
    /** Whether the saved figures are laid out to choose from, since the rack can't hold them all. */
    this.browsing = false;
    /** @type {Cells | null} */
    this.landed = null;
  }

  get table() {
    return this.snapshot.table;
  }

  get ownSheet() {
    return this.seat === this.snapshot.seat;
  }

  get sheet() {
    return this.table.sheets[this.seat];
  }

  /** The figures and bonuses that go with the sheet that is shown. A rival's can't be used. */
  get stock() {
    return this.ownSheet ? this.table : this.sheet;
  }

  /** Among those in `stock`. */
  get inHand() {
    return this.ownSheet && this.stock.figures.find((figure) => figure.key === this.hand?.figure.key);
  }

  get bonus() {
    return this.table.bonuses.find((bonus) => bonus.kind === this.using);
  }

  get groupChoice() {
    return this.pointed && this.ownSheet && !this.hand ? this.table.groups[this.panel]?.choice : null;
  }

  /**
   * @param {Snapshot<Pletrix>} snapshot
   * @param {Snapshot<Pletrix> | null} before
   */
  follow(snapshot, before) {
    this.snapshot = snapshot;
    // What rivals do at the same time leaves the step, and so the ghost, alone.
    const situation = (/** @type {Snapshot | null} */ each) =>
      `${each?.step} ${each?.language} ${each?.offers}`;
    if (situation(before) === situation(snapshot)) return;
    if (snapshot.yourTurn || this.seat >= this.table.sheets.length) this.seat = snapshot.seat;
    const old = before?.table.sheets[snapshot.seat].panels ?? [];
    const now = this.table.sheets[snapshot.seat].panels;
    const changed = old.findIndex((panel, index) => panel.pieces.length !== now[index].pieces.length);
    const grew = changed >= 0 && now[changed].pieces.length > old[changed].pieces.length;
    this.landed = grew ? (now[changed].pieces.at(-1) ?? null) : null;
    if (changed >= 0) this.panel = changed;
    else if (this.table.held !== null) this.panel = this.table.held;
    this.reset();
  }

  /** A bonus figure is never picked up unasked. */
  reset() {
    this.pointed = this.browsing = false;
    this.using = this.hand = null;
    const due = this.ownSheet && this.table.figures.find((figure) => figure.sides && !figure.isBonus);
    if (due) this.pickUp(due);
  }

  cancel() {
    if (this.browsing) this.browsing = false;
    else if (this.ownSheet) this.reset();
    else this.showSheet(this.snapshot.seat);
  }

  /**
   * A rival's sheet opens at their newest figure. A second tap goes back to where the person was.
   * @param {number} seat
   */
  showSheet(seat) {
    if (this.ownSheet) this.ownPanel = this.panel;
    this.using = null;
    this.seat = seat === this.seat ? this.snapshot.seat : seat;
    this.panel = this.ownSheet ? this.ownPanel : (this.table.sheets[seat].news.at(-1)?.[0] ?? this.panel);
  }

  /** @param {number} panel */
  showPanel(panel) {
    this.panel = panel;
    if (this.ownSheet) this.pointed = true;
    this.using = this.landed = null;
    if (this.hand?.ghost && this.hand.ghost.panel !== panel && this.hand.goesIn(panel))
      this.hand.ghost = null;
  }

  /** @param {Figure} figure */
  pickUp(figure) {
    if (!this.ownSheet) return this.page.bubble.show("note", [this.sheet.name, figure.name]);
    if (!figure.sides)
      return this.page.bubble.show(this.snapshot.yourTurn ? "refusal" : "note", [figure.refusal ?? ""]);
    this.browsing = false;
    const inHand = this.hand?.figure.key === figure.key;
    if (inHand && figure.isBonus) return this.reset();
    const hand = (inHand && this.hand) || new Hand(figure, figure.sides);
    this.hand = hand;
    this.using = null;
    if (!hand.spots(this.panel).length) this.panel = hand.spots()[0].panel;
  }

  /**
   * Gets an offer ready, so that one more tap makes it.
   * @param {string} offer
   */
  pointAt(offer) {
    const { groups, figures, bonuses } = this.table;
    this.seat = this.snapshot.seat;
    this.reset();
    const group = groups.findIndex((each) => each?.choice?.offers?.at(-1) === offer);
    if (group >= 0) this.showPanel(group);
    for (const bonus of bonuses) {
      const waits = bonus.confirm ? bonus.offer === offer : bonus.dice?.some((die) => die.offer === offer);
      if (waits) this.using = bonus.kind;
    }
    for (const figure of figures) {
      const hand = figure.sides && new Hand(figure, figure.sides);
      const spot = hand?.spots().find((each) => each.offer === offer);
      if (hand && spot) {
        hand.moveTo(spot);
        this.hand = hand;
        this.panel = spot.panel;
        return;
      }
    }
  }

  /**
   * Whether the hint's move is this offer.
   * @param {string | undefined} offer
   */
  isHinted(offer) {
    return Boolean(offer) && this.ownSheet && offer === this.snapshot.help?.hint?.offer;
  }

  /** @param {Bonus} bonus */
  use(bonus) {
    if (!this.ownSheet) this.page.bubble.show("note", [this.sheet.name, bonus.name, bonus.effect]);
    else if (bonus.dice || bonus.confirm) this.using = this.using === bonus.kind ? null : bonus.kind;
    else if (bonus.offer) this.page.send(bonus.offer);
    else if (bonus.refusal && bonus.count) this.page.bubble.show("refusal", [bonus.refusal]);
    else this.page.bubble.show("note", [bonus.name, bonus.effect]);
  }

  /** The figure in hand, if it may be moved on the panel that is shown. */
  get placing() {
    return this.ownSheet && !this.using && this.hand?.goesIn(this.panel) ? this.hand : null;
  }

  jump() {
    this.hand?.jump(this.panel);
    this.panel = this.hand?.ghost?.panel ?? this.panel;
  }

  /** Draws the figure where its ghost is, or says what is missing. */
  draw() {
    const ghost = this.placing?.ghost;
    if (ghost?.offer) this.page.send(ghost.offer);
    else if (ghost?.refusal) this.page.bubble.show("refusal", [ghost.refusal]);
    else this.page.bubble.show("note", [this.handPrompt?.detail ?? ""]);
  }

  /** What to do with the figure in hand. It never asks for a lit cell while there is none. */
  get handPrompt() {
    const said = this.hand?.figure.prompt;
    const hand = this.placing;
    const turnFirst = hand?.spots(this.panel).length && !hand.lit(this.panel).length;
    return said && turnFirst ? { ...said, detail: this.page.words.turnFirst } : said;
  }
}
