// Hints and the coach: the button, what they say, and the choice in the menu.

import { h } from "./dom.js";
import { button, dialog, icon, promptLines } from "./parts.js";

/** @import { Child } from "./dom.js" */
/** @import { Hint, Objection, Prompt, Snapshot } from "./types.js" */

const LEVELS = ["none", "hints", "coach"];

export class Help {
  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.hintOpen = false;
    this.questionOpen = false; // Whether a hint is worth the medal.
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Snapshot | null} before
   */
  follow(snapshot, before) {
    const { hint, objection } = snapshot.help ?? {};
    const isNew = Boolean(hint) && !before?.help?.hint;
    this.hintOpen = isNew || (Boolean(hint) && this.hintOpen);
    this.questionOpen &&= Boolean(snapshot.help?.canHint && snapshot.help.medalAtStake);
    const subject = objection || (isNew && hint);
    if (subject) this.page.table?.pointAt(subject.offer);
  }

  /** @param {string} ask */
  ask(ask) {
    const { connection, snapshot } = this.page;
    if (!connection.send({ step: snapshot?.step, ask })) this.page.show("advice")();
  }

  /**
   * A table's prompt, with the hint button for a person who has hints. A hint's move stays in it.
   * @param {Prompt} said
   * @param {Child} aside
   * @param {Child | Child[]} more
   */
  prompt(said, aside = null, more = null) {
    const { snapshot, words } = this.page;
    const help = snapshot?.help;
    if (!help?.hintButton) return promptLines(said, aside, more);
    const reopen = this.page.changing(() => {
      this.hintOpen = true;
    });
    const askFirst = this.page.changing(() => {
      this.questionOpen = true;
    });
    const seek = help.medalAtStake ? askFirst : () => this.ask("hint");
    const act = help.hint ? reopen : help.canHint && seek;
    const bulb = button("hint", words.hint, act, {
      icon: "hint",
      look: "tool.hint",
      is: { seeking: help.seeking, given: help.hint },
    });
    const lines = help.hint ? { ...said, detail: "" } : said;
    return promptLines(lines, aside, [help.hint ? h("p.hinted", {}, help.hint.brief) : more, bulb].flat());
  }

  dialog() {
    if (this.questionOpen) return this.medalQuestion();
    const { hint, objection } = this.page.snapshot?.help ?? {};
    return (objection && this.objection(objection)) || (hint && this.hintOpen && this.hint(hint));
  }

  medalQuestion() {
    const { page } = this;
    const { words } = page;
    const answer = (/** @type {boolean} */ isWanted) =>
      page.changing(() => {
        this.questionOpen = false;
        if (isWanted) this.ask("hint");
      });
    return dialog(
      "medal-question",
      words.costsMedal,
      [h("h2", {}, words.costsMedal)],
      [
        button("help-anyway", words.helpAnyway, answer(true)),
        button("try-alone", words.tryAlone, answer(false), { look: "primary" }),
      ],
    );
  }

  /** Closes the hint, and points at its move on the table. */
  showMove() {
    this.hintOpen = false;
    this.page.table?.pointAt(this.page.snapshot?.help?.hint?.offer ?? "");
  }

  /** @param {Hint} hint */
  hint({ offer, move, reason, runnerUp }) {
    const { page } = this;
    const { words } = page;
    const show = page.changing(() => this.showMove());
    return dialog(
      "hint",
      words.hint,
      [h("h2", {}, icon("hint"), move), h("p", {}, reason), runnerUp && h("small", {}, runnerUp)],
      [
        button("play-hint", words.playHint, page.sender(offer)),
        button("show-hint", words.showHint, show, { icon: "eye", look: "primary" }),
      ],
    );
  }

  /** @param {Objection} objection */
  objection({ title, move, reason, rule, advice }) {
    const { page } = this;
    return dialog(
      "objection",
      title,
      [
        h("h2", {}, icon("coach"), title),
        h("p", {}, h("b", {}, move), reason),
        rule && h("p.rule", {}, h("b", {}, rule), advice),
      ],
      [
        button("anyway", page.words.playAnyway, page.sender("continue")),
        button("again", page.words.chooseAgain, page.sender("undo"), { look: "primary" }),
      ],
    );
  }

  /** For the menu. */
  choices() {
    const { snapshot, words } = this.page;
    const chosen = snapshot?.help?.level;
    const levels = LEVELS.map((level) =>
      button(`help-${level}`, words[`help-${level}`], () => this.ask(level), {
        "aria-pressed": level === chosen,
      }),
    );
    const row = h(".choices", { role: "group", "aria-label": words.help }, levels);
    return chosen ? [row, h("small", {}, words.helpExplanation)] : [];
  }
}
