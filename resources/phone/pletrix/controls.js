// The two rows under the panel: the figures and bonuses in hand, and the buttons.

import { h } from "../common/dom.js";
import { button } from "../common/parts.js";
import { bonusIcon, die } from "./signs.js";

/** @import { Selection } from "./selection.js" */
/** @import { Bonus, Figure } from "./types.js" */

/** @param {number} count */
const badge = (count) => h("span.count", {}, String(count));

/** @param {Selection} selection */
export function rack(selection) {
  const { page, table, bonus: using } = selection;
  const copies = using?.dice?.map(({ cells, name, offer }) =>
    h(
      "button.figure.helps",
      { "aria-label": name, "data-offer": offer, onclick: () => page.send(offer) },
      die(cells, using.panel ?? null),
    ),
  );
  const due = table.figures.filter((figure) => !figure.isBonus);
  const saved = table.figures.filter((figure) => figure.isBonus);
  // Bonuses that the person doesn't have give way to the figures that they do.
  const bonuses = table.bonuses.filter((bonus) => bonus.count || saved.length < 2);
  return h(
    ".rack",
    {},
    copies ?? due.map((figure) => figureButton(selection, figure)),
    h(".gap"),
    saved.map((figure) => figureButton(selection, figure)),
    bonuses.map((bonus) => bonusButton(selection, bonus)),
  );
}

/**
 * @param {Selection} selection
 * @param {Figure} figure
 */
function figureButton(selection, figure) {
  const hand = selection.hand?.figure.key === figure.key ? selection.hand : null;
  return h(
    "button.figure",
    {
      key: figure.key,
      "data-figure": figure.key,
      "aria-label": figure.name,
      "aria-pressed": Boolean(hand),
      is: { idle: !figure.sides, helps: figure.helps },
      onclick: selection.page.changing(() => selection.pickUp(figure)),
    },
    die(hand?.cells ?? figure.cells, figure.panel),
    figure.count > 1 && badge(figure.count),
  );
}

/**
 * @param {Selection} selection
 * @param {Bonus} bonus
 */
function bonusButton(selection, bonus) {
  return h(
    "button.bonus",
    {
      key: bonus.kind,
      "data-id": bonus.kind,
      "aria-label": bonus.name,
      "aria-pressed": selection.using === bonus.kind,
      is: { saved: bonus.count, usable: bonus.offer || bonus.dice, helps: bonus.helps },
      onclick: selection.page.changing(() => selection.use(bonus)),
    },
    bonusIcon(bonus.kind),
    h("span.label", {}, bonus.label),
    bonus.count > 0 && badge(bonus.count),
  );
}

/**
 * @param {Selection} selection
 * @param {() => void} showResults
 */
export function buttons(selection, showResults) {
  const { page, table, placing: hand } = selection;
  const { words } = page;
  /** @type {(id: string, icon: "turn" | "flip" | "target", act: () => void) => import("../common/dom.js").Node} */
  const tool = (id, icon, act) =>
    button(id, words[id], page.changing(act), { icon, look: "tool", "data-repeats": true });
  const giveUp = hand && table.closing.minor;
  const [label, act] = mainAct(selection, showResults);
  const waits = hand && !hand.ghost?.offer;
  return h(
    ".bar",
    {},
    button("undo", words.undo, page.sender("undo"), { icon: "undo", look: "tool" }),
    giveUp &&
      button("give-up", table.closing.label, () => page.send(...table.closing.offers), { look: "minor" }),
    hand && !giveUp && tool("turn", "turn", () => hand.turn("turned")),
    hand && !giveUp && tool("flip", "flip", () => hand.turn("flipped")),
    hand && tool("nextPlace", "target", () => selection.jump()),
    button("main", label, act, {
      look: label === words.cancel ? "plain" : "primary",
      "aria-disabled": !act || Boolean(waits),
    }),
  );
}

/**
 * @param {Selection} selection
 * @param {() => void} showResults
 * @returns {[string, (() => void) | false]}
 */
function mainAct(selection, showResults) {
  const { page, table, bonus, hand, groupChoice } = selection;
  const { words } = page;
  const sender = (/** @type {string[]} */ offers) => offers.length > 0 && (() => page.send(...offers));
  if (table.results) return [words.showResults, showResults];
  if (!selection.ownSheet) return [words.back, () => page.cancel()];
  if (bonus?.confirm && bonus.offer) return [bonus.confirm, sender([bonus.offer])];
  if (bonus) return [words.cancel, () => page.cancel()];
  if (selection.placing) return [words.draw, () => selection.draw()];
  if (hand) return [words.backToFigure, page.changing(() => selection.pickUp(hand.figure))];
  if (groupChoice?.label && groupChoice.offers) return [groupChoice.label, sender(groupChoice.offers)];
  if (table.groups.some((group) => group?.choice)) return [words.chooseGroup, false];
  return [table.closing.label, sender(table.closing.offers)];
}
