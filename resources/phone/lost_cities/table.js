// The table of Lost Cities: the players, a lane for each destination, and the hand.

import { h } from "../common/dom.js";
import { paced } from "../common/motion.js";
import { button, dialog, headStartTag, isLoss, playerName } from "../common/parts.js";
import { cardFace, chips, rulesPicture, scoreLine, symbol, targetTag } from "./cards.js";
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
    this.picture = rulesPicture;
  }

  /**
   * @param {Snapshot<Cities>} snapshot
   * @param {Snapshot<Cities> | null} before
   */
  follow(snapshot, before) {
    const { roundOver } = snapshot.table;
    this.snapshot = snapshot;
    this.selection.follow(snapshot);
    const wentOn = before?.offers.includes("continue") && !snapshot.offers.includes("continue");
    if (this.open === "pad" && (wentOn || (before?.table.roundOver && !roundOver))) this.open = null;
    if (roundOver && !before?.table.roundOver) {
      const delay = before ? paced(LAST_MOVE_MS) : 0;
      if (delay) setTimeout(() => this.snapshot.table.roundOver && this.opener("pad")(), delay);
      else this.open = "pad";
    }
  }

  cancel() {
    if (!this.open) this.selection.cancel();
    this.open = null;
  }

  showScores() {
    this.open = "pad";
  }

  /** @param {string} offer */
  pointAt(offer) {
    this.selection.pointAt(offer);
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
    const said = title === prompt.title ? prompt : { title, detail: "" };
    return h(
      ".cities",
      { is: { teams: table.passing } },
      h("header", {}, this.seats(left), this.scoreboard(), this.seats(right)),
      h(
        ".lanes",
        {},
        table.rows.map((row) => this.lane(row)),
      ),
      // The last moves give way to the longer instruction that goes with a picked card.
      this.page.help.prompt(said, null, said === prompt && !prompt.detail && this.moves()),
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
      return dialog(
        "unseen",
        words.unseenCards,
        [h("h2", {}, words.unseenCards), ...lists],
        [close],
        this.page.call(),
      );
    }
    if (this.open !== "pad" || !table.pad) return null;
    const onward = ["continue", "rematch"].map((offer) => {
      const send = this.page.sender(offer);
      return send && button(offer, words[offer], send, { look: "primary", icon: "play" });
    });
    const see = button("see", words.seeTable, this.opener(null), { icon: "eye" });
    const call = this.page.call() && (table.roundOver ? this.snapshot.prompt.title : this.page.call());
    return scorePad(table.pad, this.snapshot, [see, ...onward], call);
  }

  moves() {
    const { table, players } = this.snapshot;
    return table.moves.map(({ seat, words }) =>
      h("p.move", { key: seat }, playerName(players[seat]), h("span", {}, words)),
    );
  }

  /** @param {Side} side */
  seats(side) {
    const plates = side.seats.map((seat) => {
      const player = this.snapshot.players[seat.seat];
      const own = side.seats.length > 1 && seat.seat === this.snapshot.seat;
      const explain = () => this.page.bubble.show("note", [player.title, ...seat.note.slice(1)]);
      return h(
        "button.seat",
        {
          "data-place": seat.place,
          "aria-label": seat.name,
          is: { awaited: player.awaited, own },
          onclick: explain,
        },
        own && h("b.you", {}, this.snapshot.words.you),
        playerName(player),
        side.seats.length === 1 && !seat.cards.length && player.level && h("small", {}, player.level),
        side.seats.length === 1 && seat.cards.length > 0 && chips(seat.cards),
      );
    });
    return h(".seats", {}, plates);
  }

  scoreboard() {
    const { sides, round, pad } = this.snapshot.table;
    const scores = sides.map(({ score, match, headStart }) =>
      h(
        "span.score",
        {},
        h("b", { is: { loss: isLoss(score) } }, score),
        match && h("small", {}, match),
        headStartTag(headStart, this.snapshot.words.headStart),
      ),
    );
    return h(
      "button.scoreboard",
      { "aria-haspopup": "dialog", onclick: pad && this.opener("pad") },
      h("span.round", {}, round),
      scores,
    );
  }

  /** @param {Row} row */
  lane({ suit, name, expeditions, discard }) {
    // The name stands on the side that has more room for it.
    const named = Number(
      expeditions[1].cards.length < expeditions[0].cards.length &&
        !this.selection.choice.targets[expeditions[1].place],
    );
    const label = h("span.suit-name", {}, h("span", {}, name));
    const [left, right] = expeditions.map((each, side) =>
      this.pile(
        side ? "expedition.right" : "expedition.left",
        each,
        scoreLine(each),
        side === named && label,
      ),
    );
    return h(".lane", { key: suit, "data-suit": suit }, left, this.pile("discard", discard, symbol()), right);
  }

  /**
   * @param {string} look
   * @param {Pile} pile
   * @param {...Child} content
   */
  pile(look, pile, ...content) {
    const from = this.snapshot.table.latelyLaid[pile.place];
    const target = this.selection.choice.targets[pile.place];
    const cards = pile.cards.map((card, index) => {
      const onTop = index === pile.cards.length - 1;
      const last = onTop && from;
      return cardFace(card, {
        is: { last, covered: !onTop },
        style: { "--at": index },
        "data-from": last,
      });
    });
    return h(
      `button.pile.${look}`,
      {
        "data-place": pile.place,
        "aria-label": [target?.word, target?.gain, pile.name].filter(Boolean).join(" "),
        is: { target, suggested: this.selection.leadsTo(target, this.snapshot.help?.hint?.offer) },
        onclick: () => this.selection.activate(pile.place) || this.page.bubble.show("note", pile.note),
      },
      h(
        "span.room",
        { style: { "--count": pile.cards.length } },
        content,
        cards,
        target && targetTag(target),
      ),
    );
  }

  /** @param {Card} card */
  heldCard(card) {
    const { arrival } = card;
    /** @type {Props} */
    const props = {
      key: card.key,
      "data-place": `card-${card.id}`,
      "data-from": arrival?.from,
      "aria-label": arrival ? `${card.name}, ${arrival.name}` : card.name,
      "aria-pressed": this.selection.picked.includes(card.key),
      onclick: () => this.selection.pick(card),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.selection.drag(event, card),
    };
    return h(
      "button.held",
      props,
      cardFace(card),
      arrival && h("span.new", { is: { passed: arrival.passed } }, arrival.tag),
    );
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
    if (table.roundOver) {
      const onward = page.sender("continue");
      const main = onward
        ? button("continue", words.continue, onward, { look: "primary" })
        : button("pad", words.showPad, this.opener("pad"), { look: "primary" });
      return [main, page.menuButton()];
    }
    const giving = this.selection.passing && this.selection.picked.length < 2 ? words.cancel : words.pass;
    return [
      table.unseen && button("unseen", words.unseen, this.opener("unseen"), { icon: "eye", look: "tool" }),
      table.passing &&
        button("pass", giving, yourTurn && page.changing(() => this.selection.pass()), {
          icon: "cards",
          look: this.selection.picked.length === 2 ? "tool.primary" : "tool",
        }),
      page.undoButton(),
      page.menuButton(),
    ];
  }
}

/** @type {import("../common/types.js").TableClass} */
export const Screen = CitiesTable;
