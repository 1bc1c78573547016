// What is the same in every game: the connection, sending a tap, the waiting page and the menu.

import { Alerts } from "./alerts.js";
import { Bubble } from "./bubble.js";
import { Connection } from "./connection.js";
import { h, patch } from "./dom.js";
import { guardAgainstSecondTaps } from "./gestures.js";
import { Help } from "./help.js";
import { prepareTravel } from "./motion.js";
import { button, dialog, icon } from "./parts.js";
import { Rules } from "./rules.js";

/** @import { Snapshot, Table, TableClass } from "./types.js" */

const LONG_OUTAGE = 3; // Failed attempts, after which the page says what to check.
const STILL_LOOKING_MS = 2500; // Somebody who has only just moved needn't be called back.

export class Page {
  /**
   * @param {HTMLElement} root
   * @param {Record<string, TableClass>} tables By game.
   */
  constructor(root, tables) {
    this.root = root;
    this.tables = tables;
    /** @type {Snapshot | null} */
    this.snapshot = null;
    /** @type {Table | null} */
    this.table = null;
    /** The step of a tap that the host has yet to answer. @type {number | null} */
    this.sentAt = null;
    /** Offers that follow it, as part of the same tap. @type {string[]} */
    this.queued = [];
    this.tappedAt = -Infinity;
    /** What had the focus before a dialog opened. @type {Element | null} */
    this.opener = null;
    /** @type {"menu" | "rules" | "advice" | null} */
    this.open = null;
    /** Whether the person has closed the advice on this outage. */
    this.adviceRead = false;
    this.noticeRead = "";
    this.rules = new Rules(this);
    this.help = new Help(this);
    // Choices live in the address, so that a bookmark keeps them and no storage is needed.
    this.choices = new URLSearchParams(location.hash.slice(1));
    this.bubble = new Bubble();
    this.alerts = new Alerts();
    this.connection = new Connection(this, this.choices.get("lang") ?? "");
    guardAgainstSecondTaps();
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.cancel());
  }

  get words() {
    return this.snapshot?.words ?? {};
  }

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    // The coach's look at a tap is part of waiting for its answer, so the figure stays where it was put.
    if (snapshot.help?.checking && this.sentAt !== null) return;
    const before = this.snapshot;
    const sameTable = before?.game === snapshot.game && before.seat === snapshot.seat;
    this.snapshot = snapshot;
    if (!sameTable) this.table = snapshot.game ? new this.tables[snapshot.game](this, snapshot) : null;
    this.table?.follow(snapshot, sameTable ? before : null);
    this.help.follow(snapshot, before);
    if (snapshot.step !== before?.step) this.bubble.hide();
    if (!snapshot.notice) this.noticeRead = "";
    if (this.open === "advice" || (this.open === "rules" && !sameTable)) this.open = null;
    this.adviceRead = false;
    const turnCame = snapshot.yourTurn && before && !before.yourTurn;
    const looking = performance.now() - this.tappedAt < STILL_LOOKING_MS;
    if (turnCame && !looking && !this.choices.has("quiet")) this.alerts.ring();
    if (snapshot.step !== this.sentAt) {
      this.sentAt = null;
      this.send(...this.queued.splice(0));
    }
    const travel = prepareTravel(this.root);
    const created = this.redraw();
    if (sameTable) travel(created);
  }

  /** @param {string} reason */
  refused(reason) {
    this.sentAt = null;
    this.queued = [];
    this.redraw();
    this.bubble.show("refusal", [reason]);
  }

  /** @param {...string} offers Each is sent once the one before it is answered, if it is on offer then. */
  send(...offers) {
    const first = offers.findIndex((offer) => this.snapshot?.offers.includes(offer));
    if (first >= 0 && this.tap({ offer: offers[first] })) this.queued = offers.slice(first + 1);
  }

  /** @param {{offer: string} | {half: string}} message */
  tap(message) {
    if (!this.snapshot || this.sentAt !== null) return false;
    if (!this.connection.send({ step: this.snapshot.step, ...message })) {
      this.show("advice")();
      return false;
    }
    this.sentAt = this.snapshot.step;
    this.tappedAt = performance.now();
    this.root.setAttribute("aria-busy", "true");
    return true;
  }

  /**
   * @param {string} offer
   * @returns What a button for it does, or false while it isn't on offer.
   */
  sender(offer) {
    return Boolean(this.snapshot?.offers.includes(offer)) && (() => this.send(offer));
  }

  /** @param {() => void} change Of what is chosen on the page. */
  changing(change) {
    return () => {
      change();
      this.redraw();
    };
  }

  cancel() {
    if (this.open) this.open = null;
    else if (this.snapshot?.help?.objection) this.send("undo");
    else if (this.help.questionOpen) this.help.questionOpen = false;
    else if (this.help.hintOpen) this.help.showMove();
    else this.table?.cancel();
    this.redraw();
  }

  /** @param {Page["open"]} what */
  show(what) {
    return this.changing(() => {
      this.open = what;
    });
  }

  /** What is said, while the person's own table is out of sight, once their turn has come. */
  call() {
    return this.snapshot?.yourTurn ? this.words.yourTurn : "";
  }

  redraw() {
    const { snapshot, words, connection } = this;
    if (connection.status !== "open") {
      this.sentAt = null;
      this.queued = [];
    }
    if (!snapshot) {
      if (connection.status === "ended") location.reload(); // The host's page for a wrong link says it best.
      return [];
    }
    document.documentElement.lang = snapshot.language;
    document.title = snapshot.yourTurn ? `${words.yourTurn} · ${words.app}` : words.app;
    this.root.setAttribute("aria-busy", String(this.sentAt !== null));
    const over = this.dialog(snapshot);
    const screen = h(
      "main",
      { inert: Boolean(over), is: { "your-turn": snapshot.yourTurn }, "data-step": snapshot.step },
      this.table?.view() ?? this.waiting(snapshot),
    );
    const offline =
      connection.status === "retrying" &&
      h(
        "button.offline",
        { onclick: this.show("advice") },
        h("span", { role: "alert" }, words.offline),
        icon("help"),
      );
    if (over) this.opener ??= document.activeElement;
    const created = patch(this.root, h("div", {}, offline, screen, over).children);
    const opened = created.find((element) => element.matches(".dialog"));
    if (opened instanceof HTMLElement) opened.focus();
    if (!over && this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
    if (!over) this.opener = null;
    return created;
  }

  /**
   * Scores and rules stay readable while the host is away, so the advice on that comes last.
   * @param {Snapshot} snapshot
   */
  dialog(snapshot) {
    const { connection, table, open } = this;
    if (connection.status === "replaced" || connection.status === "ended") return this.closed();
    if (open === "advice") return this.advice();
    const lasting =
      connection.status === "retrying" && (connection.farewell || connection.failures >= LONG_OUTAGE);
    return (
      this.notice(snapshot) ||
      (open === "menu" && this.menu(snapshot)) ||
      (open === "rules" && table && this.rules.dialog(snapshot.rules ?? "", table.picture)) ||
      this.help.dialog() ||
      table?.dialog() ||
      (lasting && !this.adviceRead && this.advice())
    );
  }

  menuButton() {
    return button("menu", this.words.menu, this.show("menu"), { icon: "menu", look: "square" });
  }

  undoButton() {
    const undo = this.sender("undo");
    const explain = () => this.bubble.show("note", [this.snapshot?.noUndo ?? ""]);
    return button("undo", this.words.undo, undo || explain, {
      icon: "undo",
      look: "tool",
      "aria-disabled": !undo,
    });
  }

  /** @param {Snapshot} snapshot */
  waiting({ prompt, words }) {
    const covers = Object.keys(this.tables).map((game) => h(".cover", { "data-game": game }));
    return h(
      ".waiting",
      {},
      h(
        "header",
        {},
        h("img", { src: "/static/icon/boardgames.svg", alt: "" }),
        words.app,
        this.menuButton(),
      ),
      h(".covers", {}, covers),
      h(
        ".greeting",
        { role: "status" },
        h("h1", {}, prompt.title),
        h("p", {}, prompt.detail),
        h("small", {}, words.bookmark),
      ),
    );
  }

  advice() {
    const { connection, words } = this;
    const close = this.changing(() => {
      this.open = null;
      this.adviceRead = true;
    });
    return dialog(
      "trouble",
      words.offline,
      [h("p", {}, connection.farewell || words.offlineAdvice)],
      [button("close", words.close, close)],
    );
  }

  closed() {
    const { connection, words } = this;
    if (connection.status === "ended") return dialog("closed", words.app, [h("p", {}, words.linkEnded)], []);
    const resume = button("play-here", words.playHere, () => connection.resume(), { look: "primary" });
    return dialog("closed", words.app, [h("p", {}, connection.farewell)], [resume]);
  }

  /** @param {Snapshot} snapshot */
  notice({ notice, noticeNumber, words }) {
    const key = `${noticeNumber} ${notice}`;
    if (!notice || key === this.noticeRead) return null;
    const close = this.changing(() => {
      this.noticeRead = key;
    });
    return dialog(
      "notice",
      notice,
      [h("p", {}, notice)],
      [button("close", words.close, close, { look: "primary" })],
    );
  }

  /** @param {Snapshot} snapshot */
  menu({ words, language, languages, rules }) {
    const { table } = this;
    const showScores = this.changing(() => {
      this.open = null;
      table?.showScores();
    });
    const showRules = async () => this.show((await this.rules.fetch(rules ?? "")) ? "rules" : "advice")();
    const quiet = this.choices.has("quiet");
    const tongues = Object.entries(languages).map(([code, name]) =>
      button(code, name, () => this.speak(code), { lang: code, "aria-pressed": code === language }),
    );
    const toggle = () => {
      this.remember("quiet", quiet ? null : "1");
      if (quiet) this.alerts.ring();
    };
    return dialog(
      "menu",
      words.menu,
      [
        h("h2", {}, words.menu),
        table &&
          h(
            ".choices",
            {},
            button("scores", words.scores, showScores, { icon: "list" }),
            rules && button("rules", words.rules, showRules, { icon: "help" }),
          ),
        ...this.help.choices(),
        h(".choices", { role: "group", "aria-label": words.language }, tongues),
        button("alerts", words.alerts, toggle, { look: "switch", role: "switch", "aria-checked": !quiet }),
        h("small", {}, words.alertsLimit),
      ],
      [button("close", words.close, () => this.cancel(), { look: "primary" })],
      this.call(),
    );
  }

  /** @param {string} language */
  speak(language) {
    this.remember("lang", language);
    this.connection.language = language;
    this.connection.open();
  }

  /**
   * @param {string} name
   * @param {string | null} value
   */
  remember(name, value) {
    if (value === null) this.choices.delete(name);
    else this.choices.set(name, value);
    history.replaceState(null, "", `#${this.choices}`);
    this.redraw();
  }
}
