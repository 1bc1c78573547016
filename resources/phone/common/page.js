// What is the same in every game: the connection, sending a tap, the waiting page and the settings.

import { Alerts } from "./alerts.js";
import { Bubble } from "./bubble.js";
import { Connection } from "./connection.js";
import { h, patch } from "./dom.js";
import { guardAgainstSecondTaps } from "./gestures.js";
import { prepareTravel } from "./motion.js";
import { button, dialog } from "./parts.js";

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
    this.settingsOpen = false;
    this.noticeRead = "";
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
    const before = this.snapshot;
    const sameTable = before?.game === snapshot.game && before.seat === snapshot.seat;
    this.snapshot = snapshot;
    if (!sameTable) this.table = snapshot.game ? new this.tables[snapshot.game](this, snapshot) : null;
    this.table?.follow(snapshot, sameTable ? before : null);
    if (snapshot.step !== before?.step) this.bubble.hide();
    if (!snapshot.notice) this.noticeRead = "";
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
    if (!this.connection.send({ step: this.snapshot.step, ...message })) return false;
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
    if (this.settingsOpen) this.settingsOpen = false;
    else this.table?.cancel();
    this.redraw();
  }

  redraw() {
    const { snapshot, words, connection } = this;
    if (connection.status !== "open") {
      this.sentAt = null;
      this.queued = [];
    }
    if (!snapshot) return [];
    document.documentElement.lang = snapshot.language;
    document.title = snapshot.yourTurn ? `${words.yourTurn} · ${words.app}` : words.app;
    this.root.setAttribute("aria-busy", String(this.sentAt !== null));
    const over = this.trouble() || this.notice(snapshot) || this.settings(snapshot) || this.table?.dialog();
    const screen = h(
      "main",
      { inert: Boolean(over), is: { "your-turn": snapshot.yourTurn }, "data-step": snapshot.step },
      this.table?.view() ?? this.waiting(snapshot),
    );
    const offline = connection.status === "retrying" && h(".offline", { role: "alert" }, words.offline);
    if (over) this.opener ??= document.activeElement;
    const created = patch(this.root, h("div", {}, screen, over || offline).children);
    const opened = created.find((element) => element.matches(".dialog"));
    if (opened instanceof HTMLElement) opened.focus();
    if (!over && this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
    if (!over) this.opener = null;
    return created;
  }

  settingsButton() {
    const open = this.changing(() => {
      this.settingsOpen = true;
    });
    return button("settings", this.words.settings, open, { icon: "settings", look: "square" });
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
        this.settingsButton(),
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

  trouble() {
    const { connection, words } = this;
    if (connection.status === "open") return null;
    if (connection.status === "retrying") {
      if (!connection.farewell && connection.failures < LONG_OUTAGE) return null;
      const advice = connection.farewell || words.offlineAdvice;
      return dialog("trouble", words.offline, [h("h2", {}, words.offline), h("p", {}, advice)], []);
    }
    const takeBack = button("play-here", words.playHere, () => connection.open(), { look: "primary" });
    return dialog(
      "closed",
      words.app,
      [h("p", {}, connection.farewell)],
      [connection.status === "replaced" && takeBack],
    );
  }

  /** @param {Snapshot} snapshot */
  notice({ notice, words }) {
    if (!notice || notice === this.noticeRead) return null;
    const close = this.changing(() => {
      this.noticeRead = notice;
    });
    return dialog(
      "notice",
      notice,
      [h("p", {}, notice)],
      [button("close", words.close, close, { look: "primary" })],
    );
  }

  /** @param {Snapshot} snapshot */
  settings({ words, language, languages }) {
    if (!this.settingsOpen) return null;
    const quiet = this.choices.has("quiet");
    const tongues = Object.entries(languages).map(([code, name]) =>
      button(code, name, () => this.speak(code), { lang: code, "aria-pressed": code === language }),
    );
    const toggle = () => {
      this.remember("quiet", quiet ? null : "1");
      if (quiet) this.alerts.ring();
    };
    return dialog(
      "settings",
      words.settings,
      [
        h("h2", {}, words.settings),
        h(".choices", { role: "group", "aria-label": words.language }, tongues),
        button("alerts", words.alerts, toggle, { look: "switch", role: "switch", "aria-checked": !quiet }),
      ],
      [button("close", words.close, () => this.cancel(), { look: "primary" })],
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
