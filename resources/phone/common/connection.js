// Keeps one socket open to the host, through sleep, lost networks and restarts.

const BEAT_MS = 5000;
const ANSWER_MS = 3000; // A socket that is silent for this long after being asked is dead.
const RETRY_MS = [200, 500, 1000, 2000];
const REPLACED = 4001;
const LINK_ENDED = 4002;
const NOT_FOUND = 404;

/**
 * @typedef {"open" | "retrying" | "replaced" | "ended"} Status
 * @typedef {object} Listener
 * @property {(snapshot: import("./types.js").Snapshot) => void} follow
 * @property {(reason: string) => void} refused
 * @property {() => void} redraw The status has changed.
 */

export class Connection {
  /**
   * @param {Listener} listener
   * @param {string} language Empty for the browser's own.
   */
  constructor(listener, language) {
    this.listener = listener;
    this.language = language;
    /** @type {Status} */
    this.status = "retrying";
    /** The host's last words before it closed the socket. */
    this.farewell = "";
    /** @type {WebSocket | null} */
    this.socket = null;
    this.failures = 0;
    this.asking = false;
    this.timer = 0;
    document.addEventListener("visibilitychange", () => this.wake());
    window.addEventListener("pageshow", () => this.wake());
    window.addEventListener("online", () => this.wake());
    this.open();
  }

  open() {
    this.drop();
    const query = this.language ? `?lang=${encodeURIComponent(this.language)}` : "";
    const socket = new WebSocket(
      `ws://${location.host}${location.pathname.replace(/\/$/, "")}/socket${query}`,
    );
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => this.lost(event.code);
    this.socket = socket;
    this.after(2 * BEAT_MS, () => this.lost(0));
  }

  /** Takes the seat back from a newer page. Why that page had it is then old news. */
  resume() {
    this.status = "retrying";
    this.farewell = "";
    this.failures = 0;
    this.open();
    this.listener.redraw();
  }

  /**
   * @param {object} message
   * @returns {boolean} Whether it went out. Nothing is kept for later, when the position may be another.
   */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    this.after(ANSWER_MS, () => this.lost(0));
    return true;
  }

  /** A page that was put away takes the seat back only when its person asks for that. */
  wake() {
    if (document.hidden || this.status === "replaced" || this.status === "ended") return;
    if (!this.send({ ping: 1 }) && this.socket?.readyState !== WebSocket.CONNECTING) this.open();
  }

  /** @param {any} message */
  receive(message) {
    this.after(BEAT_MS, () => this.send({ ping: 1 }));
    if ("closed" in message) {
      this.farewell = message.closed;
    } else if ("refused" in message) {
      this.listener.refused(message.refused);
    } else if ("step" in message) {
      this.status = "open";
      this.failures = 0;
      this.farewell = "";
      this.listener.follow(message);
    }
  }

  /** @param {number} code */
  lost(code) {
    this.drop();
    this.status = code === REPLACED ? "replaced" : code === LINK_ENDED ? "ended" : "retrying";
    if (this.status === "retrying") {
      // A hidden page waits until it is looked at, or it would take the seat from the one in use.
      this.after(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)], () => this.wake());
      if (this.failures > 1) this.askAfterLink();
    }
    this.listener.redraw();
  }

  /** A page can't see why its socket was refused. A plain request tells an ended link from an absent host. */
  async askAfterLink() {
    if (this.asking) return;
    this.asking = true;
    const request = { method: "HEAD", signal: AbortSignal.timeout(ANSWER_MS) };
    const answer = await fetch(location.pathname, request).catch(() => null);
    this.asking = false;
    if (answer?.status === NOT_FOUND && this.status === "retrying") this.lost(LINK_ENDED);
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} then Replaces whatever was due.
   */
  after(ms, then) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
