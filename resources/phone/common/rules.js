// A game's rules. The host sends the window's own text as a tree, and the game draws the pictures.

import { h } from "./dom.js";
import { button, dialog } from "./parts.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {{tag: string, look: string, children: Part[]}} Block
 * @typedef {string | Block | {alt: string, picture: any}} Part
 * @typedef {{title: string, parts: Part[]}} Book
 */

export class Rules {
  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    /** By path. @type {Map<string, Book>} */
    this.books = new Map();
  }

  /**
   * @param {string} path
   * @returns {Promise<boolean>} Whether they have come.
   */
  async fetch(path) {
    try {
      if (!this.books.has(path)) this.books.set(path, await (await fetch(`/static/${path}`)).json());
      return true;
    } catch {
      return false;
    }
  }

  /**
   * @param {string} path
   * @param {(picture: any) => Child} draw
   */
  dialog(path, draw) {
    const { page } = this;
    const book = this.books.get(path);
    if (!book) return null;
    /** @type {(part: Part) => Child} */
    const shown = (part) => {
      if (typeof part === "string") return part;
      if ("picture" in part)
        return h("span.drawing", { role: "img", "aria-label": part.alt }, draw(part.picture));
      return h([part.tag, part.look].filter(Boolean).join("."), {}, part.children.map(shown));
    };
    const close = button("close", page.words.close, () => page.cancel(), { look: "primary" });
    return dialog(
      "rules",
      page.words.rules,
      [h("h1", {}, book.title), ...book.parts.map(shown)],
      [close],
      page.call(),
    );
  }
}
