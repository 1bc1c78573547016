// The table of Lost Cities. A tap, a drop and Enter all come to `activate`.

import { h } from "../common/dom.js";
import { followPress } from "../common/gestures.js";
import { paced } from "../common/motion.js";
import { button, dialog, isLoss, playerName, promptLines } from "../common/parts.js";
import { cardFace, chips, scoreLine, symbol, targetTag } from "./cards.js";
import { scorePad } from "./pad.js";

/** @import { Child, Props } from "../common/dom.js" */
/** @import { Snapshot } from "../common/types.js" */
/** @import { Card, Choice, Cities, Pile, Row, Side } from "./types.js" */

const LAST_MOVE_MS = 1300; // The pad waits until the last card has been seen to land.

export class CitiesTable {
  /**
   * @param {import("../common/page.js").Page} page
   * @param {Snapshot<Cities>} snapshot
   */
  constructor(page, snapshot) {
    this.page = page;
    this.snapshot = snapshot;
    /** Keys of cards in the hand: one at most, or two while passing. @type {string[]} */
    this.picked = [];
    this.passing = false;
    /** @type {"pad" | "unseen" | null} */
    this.open = null;
  }

  /**
   * @param {Snapshot<Cities>} snapshot
   * @param {Snapshot<Cities> | null} before
   */
  follow(snapshot, before) {
    const { hand, pad } = snapshot.table;
    this.snapshot = snapshot;
    // A card that was picked out of turn stays picked when the turn comes.
    if (pad || hand.map((card) => card.key).join() !== before?.table.hand.map((card) => card.key).join()) {
      this.picked = [];
      this.passing = false;
    }
    if (!pad && this.open === "pad") this.open = null;
    if (pad && !before?.table.pad) {
      const delay = before ? paced(LAST_MOVE_MS) : 0;
      if (delay) setTimeout(this.opener("pad"), delay);
      else this.open = "pad";
    }
  }

  get chosen() {
    return this.snapshot.table.hand.filter((card) => this.picked.includes(card.key));
  }

  /** @returns {Choice} */
  get choice() {
    const { unchosen, chosen, passing } = this.snapshot.table;
    if (this.passing && passing)
      return { title: passing.titles[this.picked.length], targets: {}, refusals: {} };
    return chosen[this.chosen[0]?.id] ?? unchosen;
  }

  // What a person does.

  /** @param {Card} card */
  pick(card) {
    const { handRefusal } = this.snapshot.table;
    if (handRefusal) return this.page.bubble.show("refusal", [handRefusal]);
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
    if (!(held instanceof HTMLElement) || this.passing || !(card.id in this.snapshot.table.chosen)) return;
    followPress(down, {
      drag: (event) => {
        if (!this.picked.includes(card.key)) this.pick(card);
        held.style.translate = `${event.clientX - down.clientX}px ${event.clientY - down.clientY}px`;
        held.style.zIndex = "9";
      },
      drop: (event) => {
        held.style.translate = held.style.zIndex = "";
        const pile =
          event && document.elementsFromPoint(event.clientX, event.clientY).find((e) => e.matches(".pile"));
        if (!pile) return;
        this.page.bubble.tapped = pile;
        this.activate(pile.getAttribute("data-place") ?? "");
      },
    });
  }

  /** Starts choosing two cards for the partner, passes them once they are chosen, or gives up. */
  pass() {
    const { passing, handRefusal } = this.snapshot.table;
    const refusal = handRefusal || passing?.refusal;
    const offer = passing?.offers[this.chosen.map((card) => card.id).join(" ")];
    if (refusal) this.page.bubble.show("refusal", [refusal]);
    else if (offer) this.page.send(offer);
    else if (this.passing) this.cancel();
    else this.passing = true;
    this.page.redraw();
  }

  cancel() {
    if (!this.open) {
      this.picked = [];
      this.passing = false;
    }
    this.open = null;
  }

  /** @param {"pad" | "unseen" | null} what */
  opener(what) {
    return this.page.changing(() => {
      this.open = what;
    });
  }

  // What they see.

  view() {
    const { table, prompt, words } = this.snapshot;
    const [left, right] = table.sides;
    const title = (this.snapshot.yourTurn && this.choice.title) || prompt.title;
    return h(
      ".cities",
      {},
      h("header", {}, this.seats(left), this.scoreboard(), this.seats(right)),
      h(
        ".lanes",
        {},
        table.rows.map((row) => this.lane(row)),
      ),
      promptLines({ ...prompt, title }),
      h(
        ".hand",
        {
          role: "group",
          "aria-label": words.hand,
          style: { "--even-count": 2 * Math.ceil(table.hand.length / 2) },
        },
        table.hand.map((card) => this.heldCard(card)),
      ),
      h(".bar", {}, this.drawPile(), this.buttons()),
    );
  }

  dialog() {
    const { table, words } = this.snapshot;
    if (this.open === "unseen" && table.unseen) {
      const { unseen } = table;
      const lists = table.rows.map(({ suit }) => chips(unseen.filter((card) => card.suit === suit)));
      const close = button("close", words.close, this.opener(null), { look: "primary" });
      return dialog("unseen", words.unseenCards, [h("h2", {}, words.unseenCards), ...lists], [close]);
    }
    if (this.open !== "pad" || !table.pad) return null;
    const onward = ["continue", "rematch"].map((offer) => {
      const send = this.page.sender(offer);
      return send && button(offer, words[offer], send, { look: "primary", icon: "play" });
    });
    return scorePad(table.pad, words.total, [
      button("see", words.seeTable, this.opener(null), { icon: "eye" }),
      ...onward,
    ]);
  }

  /** @param {Side} side */
  seats(side) {
    const plates = side.seats.map((seat) => {
      const player = this.snapshot.players[seat.seat];
      const explain = () => this.page.bubble.show("note", [player.title, ...seat.note.slice(1)]);
      return h(
        "button.seat",
        {
          "data-place": seat.place,
          "aria-label": seat.name,
          is: { awaited: player.awaited },
          onclick: explain,
        },
        playerName(player),
        side.seats.length === 1 && seat.cards.length > 0 && chips(seat.cards),
      );
    });
    return h(".seats", {}, plates);
  }

  scoreboard() {
    const { sides, round } = this.snapshot.table;
    const scores = sides.map(({ score, match }) =>
      h(".score", {}, h("b", { is: { loss: isLoss(score) } }, score), match && h("small", {}, match)),
    );
    return h(".scoreboard", {}, h(".round", {}, round), scores);
  }

  /** @param {Row} row */
  lane({ suit, expeditions, discard }) {
    const [left, right] = expeditions.map((each, side) =>
      this.pile(side ? "expedition.right" : "expedition.left", each, scoreLine(each)),
    );
    return h(".lane", { key: suit, "data-suit": suit }, left, this.pile("discard", discard, symbol()), right);
  }

  /**
   * @param {string} look
   * @param {Pile} pile
   * @param {...Child} content
   */
  pile(look, pile, ...content) {
    const { lastLaid } = this.snapshot.table;
    const target = this.choice.targets[pile.place];
    const cards = pile.cards.map((card, index) => {
      const onTop = index === pile.cards.length - 1;
      const last = onTop && lastLaid?.place === pile.place;
      return cardFace(card, {
        is: { last, covered: !onTop },
        style: { "--at": index },
        "data-from": last && lastLaid.from,
      });
    });
    return h(
      `button.pile.${look}`,
      {
        "data-place": pile.place,
        "aria-label": [target?.word, target?.gain, pile.name].filter(Boolean).join(" "),
        is: { target },
        onclick: () => this.activate(pile.place) || this.page.bubble.show("note", pile.note),
      },
      h("span.room", { style: { "--count": pile.cards.length } }, content, cards),
      target && targetTag(target),
    );
  }

  /** @param {Card} card */
  heldCard(card) {
    const { words, table } = this.snapshot;
    /** @type {Props} */
    const props = {
      key: card.key,
      "data-place": `card-${card.id}`,
      "data-from": card.isNew && table.lastDrawn,
      "aria-label": card.isNew ? `${card.name}, ${words.new}` : card.name,
      "aria-pressed": this.picked.includes(card.key),
      onclick: () => this.pick(card),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.drag(event, card),
    };
    return h("button.held", props, cardFace(card), card.isNew && h("span.new", {}, words.new));
  }

  drawPile() {
    const { drawPile } = this.snapshot.table;
    const [title, size] = drawPile.note;
    const back = h("span.back", { is: { empty: !drawPile.layers }, style: { "--layers": drawPile.layers } });
    return this.pile(
      "draw-pile",
      drawPile,
      back,
      h("span.words", {}, h("b", {}, title), h("small", {}, size)),
    );
  }

  buttons() {
    const { table, words, yourTurn } = this.snapshot;
    const { page } = this;
    if (table.pad)
      return [button("pad", words.showPad, this.opener("pad"), { look: "primary" }), page.settingsButton()];
    const giving = this.passing && this.picked.length < 2 ? words.cancel : words.pass;
    return [
      table.unseen && button("unseen", words.unseen, this.opener("unseen"), { icon: "eye", look: "tool" }),
      table.passing &&
        button("pass", giving, yourTurn && (() => this.pass()), {
          icon: "cards",
          look: this.picked.length === 2 ? "tool.primary" : "tool",
        }),
      button("undo", words.undo, page.sender("undo"), { icon: "undo", look: "tool" }),
      page.settingsButton(),
    ];
  }
}
