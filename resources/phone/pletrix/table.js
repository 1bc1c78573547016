// The table of Pletrix: the players, the five groups over their panels, and one panel large.

import { h } from "../common/dom.js";
import { paced } from "../common/motion.js";
import { button, headStartTag, icon, playerName } from "../common/parts.js";
import { buttons, rack, savedFigures } from "./controls.js";
import { largePanel, miniature } from "./panel.js";
import { rulesPicture, sheetInPlay } from "./pictures.js";
import { pressKey, pressPanel } from "./pointing.js";
import { resultsDialog } from "./results.js";
import { Selection } from "./selection.js";
import { die, faceRows } from "./signs.js";

/** @import { Snapshot } from "../common/types.js" */
/** @import { Pletrix } from "./types.js" */

const LAST_MOVE_MS = 1000; // The results wait until the last figure has been seen to land.

class PletrixTable {
  /**
   * @param {import("../common/page.js").Page} page
   * @param {Snapshot<Pletrix>} snapshot
   */
  constructor(page, snapshot) {
    this.page = page;
    this.selection = new Selection(page, snapshot);
    this.resultsOpen = false;
  }

  /** @param {import("./pictures.js").Picture} picture */
  picture = (picture) => (picture.inPlay ? sheetInPlay(this.selection.table) : rulesPicture(picture));

  /**
   * @param {Snapshot<Pletrix>} snapshot
   * @param {Snapshot<Pletrix> | null} before
   */
  follow(snapshot, before) {
    this.selection.follow(snapshot, before);
    snapshot.table.look.colours.forEach((colours, panel) => {
      for (const [name, value] of Object.entries(colours))
        document.documentElement.style.setProperty(`--${name}-${panel}`, value);
    });
    const { over } = snapshot.table.results;
    if (over === Boolean(before?.table.results.over)) return;
    const delay = before ? paced(LAST_MOVE_MS) : 0;
    this.resultsOpen = over && !delay;
    if (over && delay) setTimeout(() => this.selection.table.results.over && this.opener(true)(), delay);
  }

  cancel() {
    if (!this.resultsOpen) this.selection.cancel();
    this.resultsOpen = false;
  }

  showScores() {
    this.resultsOpen = true;
  }

  /** @param {string} offer */
  pointAt(offer) {
    this.selection.pointAt(offer);
  }

  /** @param {boolean} open */
  opener(open) {
    return this.page.changing(() => {
      this.resultsOpen = open;
    });
  }

  dialog() {
    const { snapshot, browsing } = this.selection;
    if (!this.resultsOpen) return browsing && savedFigures(this.selection);
    const rematch = this.page.sender("rematch");
    return resultsDialog(
      snapshot,
      [
        button("see", snapshot.words.seeSheets, this.opener(false), { icon: "eye" }),
        rematch && button("rematch", snapshot.words.rematch, rematch, { icon: "play", look: "primary" }),
      ],
      this.page.call(),
    );
  }

  view() {
    const { selection } = this;
    const { table, snapshot } = selection;
    // The viewer comes first, and the others follow in the order of play.
    const seats = table.sheets.map((_, index) => (snapshot.seat + index) % table.sheets.length);
    return h(
      ".pletrix",
      { onkeydown: (/** @type {KeyboardEvent} */ event) => pressKey(selection, event) },
      h(
        "header",
        {},
        h(
          ".players",
          {},
          seats.map((seat) => this.player(seat)),
        ),
        this.page.menuButton(),
      ),
      h(
        ".groups",
        { role: "group", "aria-label": snapshot.words.dice },
        table.panels.map((_, panel) => this.group(panel)),
      ),
      this.page.help.prompt(this.prompt(), h("span.round", {}, table.round)),
      this.panelCard(),
      rack(selection),
      buttons(selection, this.opener(true)),
    );
  }

  prompt() {
    const { snapshot, table, seat, ownSheet, bonus, handPrompt, groupChoice } = this.selection;
    if (!ownSheet)
      return { title: table.sheets[seat].title, detail: this.page.call() || snapshot.prompt.title };
    if (bonus?.prompt) return bonus.prompt;
    if (groupChoice?.refusal && !table.groups[this.selection.panel]?.held) {
      return { ...snapshot.prompt, detail: groupChoice.refusal };
    }
    return handPrompt ?? groupChoice?.prompt ?? snapshot.prompt;
  }

  /** @param {number} seat */
  player(seat) {
    const { selection } = this;
    const { name, summary, total, headStart, errors } = selection.table.sheets[seat];
    const player = selection.snapshot.players[seat];
    return h(
      "button.player",
      {
        "data-seat": seat,
        "aria-label": `${name}. ${summary}`,
        "aria-pressed": seat === selection.seat,
        is: { awaited: player.awaited },
        onclick: this.page.changing(() => selection.showSheet(seat)),
      },
      h("span.who", {}, playerName(player), seat === selection.table.active && icon("dice")),
      h(
        "span.standing",
        {},
        h("b", {}, total),
        h(
          "span.errors",
          {},
          errors.map((marked) => h("i.error", { is: { marked } })),
        ),
      ),
      headStartTag(headStart, selection.snapshot.words.headStart),
    );
  }

  /**
   * One button is both a pair of dice and the way to their panel.
   * @param {number} panel
   */
  group(panel) {
    const { selection } = this;
    const { table } = selection;
    const group = table.groups[panel];
    const drawn = table.sheets[selection.seat].panels[panel];
    const open = selection.ownSheet && !selection.hand && group?.choice?.offers;
    return h(
      "button.group",
      {
        "data-panel": panel,
        "data-repeats": true,
        "aria-label": group ? `${group.name}. ${drawn.name}` : drawn.name,
        "aria-pressed": panel === selection.panel,
        is: { open, gone: group?.gone, "in-hand": group?.held, cramped: group?.cramped },
        onclick: this.page.changing(() => selection.showPanel(panel)),
      },
      h(
        "span.dice",
        { key: group && table.roll },
        group ? group.dice.map((cells) => die(cells, panel)) : [h("span.die.blank"), h("span.die.blank")],
      ),
      h("span.caption", {}, (panel === selection.panel && selection.groupChoice?.caption) || group?.caption),
      h(
        "span.overview",
        {},
        h("span.mark", {}, h("span.letter", {}, table.panels[panel].letter), h("b", {}, drawn.score)),
        miniature(table.panels[panel], drawn),
      ),
    );
  }

  panelCard() {
    const { selection } = this;
    const { table, panel, seat, placing, ownSheet } = selection;
    const printed = table.panels[panel];
    const drawn = table.sheets[seat].panels[panel];
    const ghost = placing?.ghost?.panel === panel ? placing.ghost : null;
    const marks = {
      lit: placing?.lit(panel) ?? selection.groupChoice?.lit ?? null,
      news: table.sheets[seat].news.filter(([where]) => where === panel).map(([, cells]) => cells),
      ghost,
      landed: ownSheet ? selection.landed : null,
    };
    // What the ghost would earn, or why it can't go there, replaces the heading, where it hides no cell.
    const verdict = ghost?.refusal ?? ghost?.earns;
    return h(
      "section.panel",
      { key: `${seat} ${panel}`, "data-panel": panel },
      h(
        "header",
        { is: { refusal: ghost?.refusal, gain: ghost?.earns } },
        h("span.letter", {}, printed.letter),
        h(
          "span.reminder",
          { role: "status" },
          verdict || printed.reminder,
          ghost?.offer && h("span.unseen-text", {}, ghost.offer.split(" ").slice(1).join(" ")),
        ),
        drawn.complete && icon("check"),
        ghost?.points && h("span.points", {}, ghost.points),
        h("b", {}, drawn.score),
      ),
      h(
        ".paper",
        {
          role: "img",
          tabindex: 0,
          "aria-label": ownSheet ? table.notes[panel].spoken : drawn.name,
          onpointerdown: (/** @type {PointerEvent} */ event) => pressPanel(selection, event),
        },
        largePanel(printed, drawn, marks),
      ),
      h(
        ".all-faces",
        { role: "img", "aria-label": table.look.faces[panel].name },
        h("span.label", {}, selection.page.words.faces),
        faceRows(table.look.faces[panel].dice, panel),
      ),
      table.warning && h("footer", {}, icon("warning"), table.warning),
    );
  }
}

/** @type {import("../common/types.js").TableClass} */
export const Screen = PletrixTable;
