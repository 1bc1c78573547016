// The cards that a person has picked, and what each of their taps does. A tap, a drop and Enter all come to
// `activate`.

import { followPress } from "../common/gestures.js";

/** @import { Snapshot } from "../common/types.js" */
/** @import { Card, Choice, Cities, Target } from "./types.js" */

export class Selection {
  /**
   * @param {import("../common/page.js").Page} page
   * @param {Snapshot<Cities>} snapshot
   */
  constructor(page, snapshot) {
    this.page = page;
    this.table = snapshot.table;
    /** Keys of cards in the hand: one at most, or two while passing. @type {string[]} */
    this.picked = [];
    this.passing = false;
  }

  /**
   * A card that was picked out of turn stays picked when the turn comes.
   * @param {Snapshot<Cities>} snapshot
   */
  follow({ table, yourTurn }) {
    const keys = (/** @type {Cities} */ { hand }) => hand.map((card) => card.key).join();
    if (table.roundOver || keys(table) !== keys(this.table) || (this.passing && !yourTurn)) this.cancel();
    this.table = table;
  }

  cancel() {
    this.picked = [];
    this.passing = false;
  }

  get cards() {
    return this.table.hand.filter((card) => this.picked.includes(card.key));
  }

  /** @returns {Choice} */
  get choice() {
    const { unchosen, chosen, passing } = this.table;
    if (this.passing && passing)
      return { title: passing.titles[this.picked.length], targets: {}, refusals: {} };
    return chosen[this.cards[0]?.id] ?? unchosen;
  }

  /**
   * Whether a tap on this target is the next step of an offer.
   * @param {Target | undefined} target
   * @param {string | undefined} offer
   */
  leadsTo(target, offer) {
    return Boolean(target && offer && (target.offer === offer || offer.startsWith(`${target.half} `)));
  }

  /**
   * Picks the cards that an offer is made with.
   * @param {string} offer
   */
  pointAt(offer) {
    const { hand, chosen, passing } = this.table;
    const pair = Object.entries(passing?.offers ?? {}).find(([, each]) => each === offer)?.[0];
    const laid = Object.keys(chosen).filter((id) =>
      Object.values(chosen[id].targets).some((target) => this.leadsTo(target, offer)),
    );
    this.passing = Boolean(pair);
    this.picked = [];
    for (const id of pair?.split(" ") ?? laid) {
      const card = hand.find((each) => each.id === id && !this.picked.includes(each.key));
      if (card) this.picked.push(card.key);
    }
  }

  /** @param {Card} card */
  pick(card) {
    if (this.table.handRefusal) return this.page.bubble.show("refusal", [this.table.handRefusal]);
    if (this.picked.includes(card.key)) this.picked = this.picked.filter((key) => key !== card.key);
    else this.picked = [...(this.passing ? this.picked.slice(-1) : []), card.key];
    this.page.redraw();
  }

  /**
   * @param {string} place
   * @returns {boolean} Whether it was a move, or a refused one.
   */
  activate(place) {
    const refusal = this.choice.refusals[place];
    const { half, offer } = this.choice.targets[place] ?? {};
    if (refusal) this.page.bubble.show("refusal", [refusal]);
    else if (half) this.page.tap({ half });
    else if (offer) this.page.send(offer);
    return Boolean(refusal || half || offer);
  }

  /**
   * @param {PointerEvent} down
   * @param {Card} card
   */
  drag(down, card) {
    const held = down.currentTarget;
    if (!(held instanceof HTMLElement) || this.passing || !(card.id in this.table.chosen)) return;
    followPress(down, {
      drag: (event) => {
        if (!this.picked.includes(card.key)) this.pick(card);
        held.style.translate = `${event.clientX - down.clientX}px ${event.clientY - down.clientY}px`;
        held.style.zIndex = "9";
      },
      drop: (event) => {
        held.style.translate = held.style.zIndex = "";
        const under = event ? document.elementsFromPoint(event.clientX, event.clientY) : [];
        const pile = under.find((element) => element.matches(".pile"));
        if (!pile) return;
        this.page.bubble.tapped = pile;
        this.activate(pile.getAttribute("data-place") ?? "");
      },
    });
  }

  /** Starts choosing two cards for the partner, passes them once they are chosen, or gives up. */
  pass() {
    const { passing, handRefusal } = this.table;
    const refusal = handRefusal || passing?.refusal;
    const offer = passing?.offers[this.cards.map((card) => card.id).join(" ")];
    if (refusal) this.page.bubble.show("refusal", [refusal]);
    else if (offer) this.page.send(offer);
    else if (this.passing) this.cancel();
    else this.passing = true;
  }
}
