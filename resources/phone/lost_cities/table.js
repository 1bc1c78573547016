// The table of Lost Cities: the players, a lane for each destination, and the hand.

import { h } from "../common/dom.js";
import { paced } from "../common/motion.js";
import { button, dialog, isLoss, playerName, promptLines } from "../common/parts.js";
import { cardFace, chips, scoreLine, symbol, targetTag } from "./cards.js";
import { scorePad } from "./pad.js";
import { Selection } from "./selection.js";

/** @import { Child, Props } from "../common/dom.js" */
/** @import { Snapshot } from "../common/types.js" */
/** @import { Card, Cities, Pile, Row, Side } from "./types.js" */

const LAST_MOVE_MS = 1300; // The pad waits until the last card has been seen to land.

class CitiesTable {
  /**
   * @param {import("../common/page.js").Page} page
   * @param {Snapshot<Cities>} snapshot
   */
  constructor(page, snapshot) {
    this.page = page;
    this.snapshot = snapshot;
    this.selection = new Selection(page, snapshot);
    /** @type {"pad" | "unseen" | null} */
    this.open = null;
  }

  /**
   * @param {Snapshot<Cities>} snapshot
   * @param {Snapshot<Cities> | null} before
   */
  follow(snapshot, before) {
    const { pad } = snapshot.table;
    this.snapshot = snapshot;
    this.selection.follow(snapshot);
    const wentOn = before?.offers.includes("continue") && !snapshot.offers.includes("continue");
    if (this.open === "pad" && (!pad || wentOn)) this.open = null;
    if (pad && !before?.table.pad) {
      const delay = before ? paced(LAST_MOVE_MS) : 0;
      if (delay) setTimeout(this.opener("pad"), delay);
      else this.open = "pad";
    }
  }

  cancel() {
    if (!this.open) this.selection.cancel();
    this.open = null;
  }

  /** @param {"pad" | "unseen" | null} what */
  opener(what) {
    return this.page.changing(() => {
      this.open = what;
    });
  }

  view() {
    const { table, prompt, words } = this.snapshot;
    const [left, right] = table.sides;
    const title = (this.snapshot.yourTurn && this.selection.choice.title) || prompt.title;
    return h(
      ".cities",
      {},
      h("header", {}, this.seats(left), this.scoreboard(), this.seats(right)),
      h(
        ".lanes",
        {},
        table.rows.map((row) => this.lane(row)),
      ),
      // The last move gives way to the longer instruction that goes with a picked card.
      promptLines(title === prompt.title ? prompt : { title, detail: "" }),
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
    return scorePad(table.pad, words, [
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
        side.seats.length === 1 && !seat.cards.length && player.level && h("small", {}, player.level),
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
    const target = this.selection.choice.targets[pile.place];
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
        onclick: () => this.selection.activate(pile.place) || this.page.bubble.show("note", pile.note),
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
      "aria-pressed": this.selection.picked.includes(card.key),
      onclick: () => this.selection.pick(card),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.selection.drag(event, card),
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
      drawPile.count !== null && h("b.cards-left", {}, String(drawPile.count)),
    );
  }

  buttons() {
    const { table, words, yourTurn } = this.snapshot;
    const { page } = this;
    if (table.pad)
      return [button("pad", words.showPad, this.opener("pad"), { look: "primary" }), page.settingsButton()];
    const giving = this.selection.passing && this.selection.picked.length < 2 ? words.cancel : words.pass;
    return [
      table.unseen && button("unseen", words.unseen, this.opener("unseen"), { icon: "eye", look: "tool" }),
      table.passing &&
        button("pass", giving, yourTurn && page.changing(() => this.selection.pass()), {
          icon: "cards",
          look: this.selection.picked.length === 2 ? "tool.primary" : "tool",
        }),
      button("undo", words.undo, page.sender("undo"), { icon: "undo", look: "tool" }),
      page.settingsButton(),
    ];
  }
}

/** @type {import("../common/types.js").TableClass} */
export const Screen = CitiesTable;
