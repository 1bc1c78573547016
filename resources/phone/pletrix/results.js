// Each panel's score, and at the end of a game why it ended and any tie-break.

import { h } from "../common/dom.js";
import { banner, dialog, headStartTag, icon, playerName } from "../common/parts.js";

/** @import { Pletrix } from "./types.js" */

/**
 * @param {import("../common/types.js").Snapshot<Pletrix>} snapshot
 * @param {import("../common/dom.js").Child[]} buttons
 * @param {string} call
 */
export function resultsDialog({ table, players, words, endNotes }, buttons, call) {
  const { results } = table;
  const best = table.sheets[results.ranking[0]].total;
  const rows = results.ranking.map((seat) => {
    const { panels, total, headStart } = table.sheets[seat];
    const won = results.winners.includes(seat);
    const scores = panels.map(({ score }, panel) =>
      h("td", { "data-panel": panel, is: { decides: panel === results.tieBreak && total === best } }, score),
    );
    const who = h(".who", {}, won && icon("trophy"), playerName(players[seat]));
    const name = h("th", { scope: "row" }, who, headStartTag(headStart, words.headStart));
    return h("tr", { is: { won } }, name, scores, h("td.total", {}, total));
  });
  const letters = table.panels.map(({ letter }, panel) =>
    h("th", { scope: "col" }, h("span.letter", { "data-panel": panel }, letter)),
  );
  const head = h("tr", {}, h("td.names"), letters, h("th.total", { scope: "col" }, words.total));
  const scores = h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
  return dialog("results", results.title, [banner(results, endNotes), scores], buttons, call);
}
