// The two rows under the panel: the figures and bonuses in hand, and the buttons.

import { h } from "../common/dom.js";
import { button, dialog, playerName } from "../common/parts.js";
import { bonusIcon, die } from "./signs.js";

/** @import { Selection } from "./selection.js" */
/** @import { Bonus, Figure } from "./types.js" */

const SPARE_SLOTS = 2; // In the narrowest rack, beside two dice and all the bonuses.

/** @param {number} count */
const badge = (count) => h("span.count", {}, String(count));

/** @param {Selection} selection */
export function rack(selection) {
  const { page, stock, bonus: using } = selection;
  const copies = using?.dice?.map(({ cells, name, offer }) =>
    h(
      "button.figure.helps",
      {
        "aria-label": name,
        "data-offer": offer,
        is: { suggested: selection.isHinted(offer) },
        onclick: () => page.send(offer),
      },
      die(cells, using.panel ?? null),
    ),
  );
  const due = stock.figures.filter((figure) => !figure.isBonus).map((each) => figureButton(selection, each));
  const owner = h("b.owner", {}, playerName(selection.snapshot.players[selection.seat]));
  const first = selection.ownSheet ? (copies ?? due) : [owner];
  const saved = stock.figures.filter((figure) => figure.isBonus);
  // Bonuses that the person doesn't have give way to the figures that they do.
  const bonuses = stock.bonuses.filter((bonus) => bonus.count || saved.length <= SPARE_SLOTS);
  const fit = saved.length <= SPARE_SLOTS + stock.bonuses.length - bonuses.length;
  const shown = fit ? saved : saved.filter((figure) => figure === selection.inHand);
  return h(
    ".rack",
    {},
    first,
    h(".gap"),
    shown.map((figure) => figureButton(selection, figure)),
    !fit && stack(selection, saved),
    bonuses.map((bonus) => bonusButton(selection, bonus)),
  );
}

/**
 * One button for more saved figures than the rack can hold.
 * @param {Selection} selection
 * @param {Figure[]} saved
 */
function stack(selection, saved) {
  const browse = selection.page.changing(() => {
    selection.browsing = true;
  });
  return h(
    "button.figure.stack",
    {
      "data-id": "figures",
      "aria-label": selection.page.words.savedFigures,
      is: { helps: saved.some((figure) => figure.helps) },
      onclick: browse,
    },
    saved.slice(0, 4).map((figure) => die(figure.cells, null)),
    badge(saved.reduce((sum, figure) => sum + figure.count, 0)),
  );
}

/** @param {Selection} selection */
export function savedFigures(selection) {
  const { page, stock } = selection;
  const { words } = page;
  const saved = stock.figures.filter((figure) => figure.isBonus).map((each) => figureButton(selection, each));
  const close = button("close", words.close, () => page.cancel());
  return dialog(
    "figures.sheet-art",
    words.savedFigures,
    [h("h2", {}, words.savedFigures), h(".rack", {}, saved)],
    [close],
  );
}

/**
 * @param {Selection} selection
 * @param {Figure} figure
 */
function figureButton(selection, figure) {
  const hand = figure === selection.inHand ? selection.hand : null;
  return h(
    "button.figure",
    {
      key: figure.key,
      "data-figure": figure.key,
      "aria-label": figure.name,
      "aria-pressed": Boolean(hand),
      is: { idle: selection.ownSheet && !figure.sides, helps: figure.helps },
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
      is: {
        saved: bonus.count,
        usable: bonus.offer || bonus.dice,
        helps: bonus.helps,
        suggested: selection.isHinted(bonus.offer),
      },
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
    selection.ownSheet && page.undoButton(),
    giveUp &&
      button("give-up", table.closing.label, () => page.send(...table.closing.offers), { look: "minor" }),
    hand && !giveUp && tool("turn", "turn", () => hand.turn("turned")),
    hand && !giveUp && tool("flip", "flip", () => hand.turn("flipped")),
    hand && tool("nextPlace", "target", () => selection.jump()),
    button("main", label, act, {
      look: label === words.cancel ? "plain" : "primary",
      is: { wordy: hand?.ghost?.ends },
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
  if (table.results.over) return [words.showResults, showResults];
  if (!selection.ownSheet) return [words.back, () => page.cancel()];
  if (bonus?.confirm && bonus.offer) return [bonus.confirm, sender([bonus.offer])];
  if (bonus) return [words.cancel, () => page.cancel()];
  if (selection.placing) return [hand?.ghost?.ends ? words.drawLast : words.draw, () => selection.draw()];
  if (hand) return [words.backToFigure, page.changing(() => selection.pickUp(hand.figure))];
  if (groupChoice?.label && groupChoice.offers) return [groupChoice.label, sender(groupChoice.offers)];
  if (table.groups.some((group) => group?.choice)) return [words.chooseGroup, false];
  return [table.closing.label, sender(table.closing.offers)];
}
