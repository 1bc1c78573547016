// A note beside what was tapped: what it means, or why it was refused.

import { h, patch } from "./dom.js";

const READ_MS = 4500;
const GAP = 8;

export class Bubble {
  constructor() {
    this.element = document.createElement("div");
    this.element.setAttribute("role", "alert");
    document.body.append(this.element);
    /** @type {Element} */
    this.tapped = document.body;
    this.timer = 0;
    document.addEventListener("pointerdown", (event) => this.touch(event), true);
    document.addEventListener("keydown", (event) => this.touch(event), true);
    window.addEventListener("resize", () => this.hide());
  }

  /** @param {Event} event */
  touch(event) {
    if (!(event.target instanceof Element) || event.target.matches(".shield")) return;
    this.tapped = event.target.closest("button") ?? event.target;
    this.hide();
  }

  /**
   * @param {"note" | "refusal"} tone
   * @param {string[]} lines The first is bold.
   * @param {import("./dom.js").Child} picture
   * @param {DOMRect} beside
   */
  show(tone, lines, picture = null, beside = this.tapped.getBoundingClientRect()) {
    const { element } = this;
    element.className = `bubble ${tone}`;
    patch(
      element,
      h(
        "div",
        {},
        lines.map((line) => h("p", {}, line)),
        picture,
      ).children,
    );
    const { offsetWidth: width, offsetHeight: height } = element;
    const left = Math.max(GAP, Math.min(beside.x + (beside.width - width) / 2, innerWidth - width - GAP));
    const above = beside.top - height - GAP;
    element.style.translate = `${Math.round(left)}px ${Math.round(above < GAP ? beside.bottom + GAP : above)}px`;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.hide(), READ_MS * Math.max(1, lines.length - 1));
  }

  hide() {
    this.element.className = "";
    patch(this.element, []);
  }
}
