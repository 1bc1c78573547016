// The score pad that ends a round, and the result that ends a match.

import { h } from "../common/dom.js";
import { banner, dialog, icon, isLoss } from "../common/parts.js";
import { chips, symbol } from "./cards.js";

/**
 * @param {import("./types.js").Pad} pad
 * @param {import("../common/types.js").Snapshot} snapshot
 * @param {import("../common/dom.js").Child[]} buttons
 * @param {string} call
 */
export function scorePad(pad, { words, endNotes }, buttons, call) {
  const rows = pad.rows.map(({ suit, name, entries }) => {
    const [left, right] = entries.map(([points, working]) =>
      h("td", {}, h(".entry", {}, h("b", { is: { loss: isLoss(points) } }, points), h("small", {}, working))),
    );
    const heading = suit ? h("span.suit", { "data-suit": suit }, symbol(), name) : name;
    return h("tr", { is: { sum: !suit } }, left, h("th", { scope: "row" }, heading), right);
  });
  const [left, right] = pad.names.map((name) => h("th", { scope: "col" }, name));
  const totals = pad.totals.map((points, side) =>
    h(
      "td",
      { is: { won: pad.won[side] } },
      h(".entry", {}, h("b", {}, points), pad.won[side] && icon("trophy")),
    ),
  );
  const hands = pad.hands?.map((cards) => h("td", {}, chips(cards)));
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, left, h("td.middle"), right)),
    h(
      "tbody",
      {},
      rows,
      hands && h("tr.hands", {}, hands[0], h("th", { scope: "row" }, words.leftInHand), hands[1]),
    ),
    h("tfoot", {}, h("tr", {}, totals[0], h("th", { scope: "row" }, words.total), totals[1])),
  );
  return dialog("pad", pad.title, [banner(pad, endNotes), table], buttons, call);
}
