// Cards, and the score beside an expedition. The style sheet gives each suit its art and colours.

import { h } from "../common/dom.js";
import { isLoss } from "../common/parts.js";

/** @import { Props } from "../common/dom.js" */
/** @import { Card, Expedition, Target } from "./types.js" */

/** A block of the text's colour, which a style cuts to shape. Forced dark modes treat a drawing as text. */
const stamp = (/** @type {string} */ look) =>
  h(`svg.${look}`, { "aria-hidden": true }, h("rect", { width: "100%", height: "100%" }));

export const symbol = () => stamp("symbol");

/**
 * @param {Card} card
 * @param {Props} more
 */
export function cardFace(card, more = {}) {
  return h(
    "span.card",
    {
      key: card.key,
      "data-suit": card.suit,
      ...more,
      is: { wager: card.number === null, wide: card.number === 10, ...more.is },
      style: { "--nearness": card.nearness, ...more.style },
    },
    h(
      "span.index",
      {},
      h("span.number", {}, card.number === null ? stamp("cross") : String(card.number)),
      symbol(),
    ),
  );
}

/** @param {Card[]} cards Too small for their pictures. */
export function chips(cards) {
  const chip = (/** @type {Card} */ card) =>
    h(
      "span.chip",
      { "data-suit": card.suit, role: "img", "aria-label": card.name },
      String(card.number ?? "×"),
      symbol(),
    );
  return h(".chips", {}, cards.map(chip));
}

/** @param {Expedition} expedition */
export function scoreLine({ cards, score, times, bonus, bonusAt }) {
  if (!cards.length) return h("span.score-line", {}, symbol());
  const dots = Array.from({ length: bonusAt }, (_, index) => h("i", { is: { on: index < cards.length } }));
  return h(
    "span.score-line",
    {},
    h("b", { is: { loss: isLoss(score) } }, score),
    times && h("span.pill", {}, times),
    bonus ? h("span.pill.bonus", {}, bonus) : h("span.dots", {}, dots),
  );
}

/** @param {Target} target */
export const targetTag = ({ word, gain }) =>
  h("span.tag", {}, word, gain && h("b", { is: { loss: isLoss(gain) } }, gain));

/** @param {import("./types.js").Picture} picture */
export function rulesPicture({ cards, names, working }) {
  const faces = cards.map((card, index) =>
    names ? h("span.named", {}, cardFace(card), names[index]) : cardFace(card),
  );
  return h(
    "span.card-row",
    { is: { apart: names } },
    h("span.faces", {}, faces),
    working && h("b", {}, working),
  );
}
