// The pieces that every screen shares.

import { h } from "./dom.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { Player, Prompt } from "./types.js" */

// The window's line icons, on a grid of 24.
const ICONS = {
  cards: "M9 4h10v14H9zM5 8v13h10",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 12.5l4.5 4.5L19 7",
  coach: "M2 9.5L12 5l10 4.5L12 14zM6 11.5V16q6 5 12 0v-4.5M22 9.5V15",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.3 8.5h.4M11.8 12h.4M15.3 15.5h.4",
  eye: "M2.5 12Q7 5.5 12 5.5T21.5 12Q17 18.5 12 18.5T2.5 12zM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  flip: "M12 3v3M12 10.5v3M12 18v3M8.5 7L3 17h5.5zM15.5 7L21 17h-5.5z",
  help: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.4 9.5a2.7 2.7 0 1 1 3.8 2.4q-1.2.6-1.2 1.8M12 16.9v.1",
  hint: "M9.5 18h5M10.5 21h3M9.3 15q0-1.3-1.3-2.6a5.6 5.6 0 1 1 8 0q-1.3 1.3-1.3 2.6z",
  list: "M9 6h11M9 12h11M9 18h11M4.3 6h.4M4.3 12h.4M4.3 18h.4",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  people:
    "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20q.5-6 6.5-6t6.5 6M15.5 4.8a3.5 3.5 0 0 1 0 6.4M18 14.6q3.2 1.3 3.5 5.4",
  play: "M8 5l11 7-11 7z",
  target: "M12 2v4M12 18v4M2 12h4M18 12h4M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M11.8 12h.4",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v6M8 20h8",
  turn: "M19.5 13a7.6 7.6 0 1 1-2.3-6.3L20 9.3M20 4v5.3h-5.3",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.1",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}

/**
 * @param {string} id Names the button's job, whatever its words.
 * @param {string} label
 * @param {(() => void) | false} act False while it can't be used. It stays in the tab order, to keep the focus.
 * @param {{icon?: keyof typeof ICONS, look?: string} & Props} more `look` is classes. The rest are attributes.
 */
export function button(id, label, act, { icon: picture, look = "plain", ...more } = {}) {
  return h(
    `button.button.${look}`,
    { key: id, "data-id": id, "aria-disabled": !act, onclick: act || null, ...more },
    picture && icon(picture),
    h("span.label", {}, label),
  );
}

/**
 * A name, after the player's portrait or colour if they have one.
 * @param {Player} player
 * @param {string} text
 */
export function playerName(player, text = player.name) {
  return h(
    "span.player-name",
    { style: { "--player": player.colour } },
    player.portrait
      ? h("img.portrait", { src: `/static/art/${player.portrait}`, alt: "" })
      : player.colour && h("span.colour"),
    h("span.name", {}, text),
    player.help &&
      h(
        "span.helped",
        { role: "img", "aria-label": player.help.name },
        icon(player.help.level === "coach" ? "coach" : "hint"),
      ),
  );
}

/**
 * @param {Prompt} said
 * @param {Child} aside It stands at the end of the title's line.
 * @param {Child | Child[]} more It stands under the detail.
 */
export function promptLines(said, aside = null, more = null) {
  return h(
    ".prompt",
    { is: { urgent: said.urgent }, role: "status" },
    h(".headline", {}, h("h1", {}, said.title), aside),
    said.detail && h("p", {}, said.detail),
    more,
  );
}

/**
 * @param {string} look A class.
 * @param {string} name
 * @param {Child[]} content It scrolls if it must.
 * @param {Child[]} buttons They stay in sight.
 * @param {string} call It stays in sight too, to say that the person's turn has come.
 */
export function dialog(look, name, content, buttons, call = "") {
  return h(
    ".veil",
    { key: look },
    h(
      `section.dialog.${look}`,
      { role: "dialog", "aria-modal": true, "aria-label": name, tabindex: -1 },
      h(".content", {}, content),
      call && h("p.call", { role: "status" }, call),
      buttons.some(Boolean) && h("footer", {}, buttons),
    ),
  );
}

/**
 * Stands beside a score, which includes it.
 * @param {number} points
 * @param {string} word
 */
export function headStartTag(points, word) {
  return points ? h("small.head-start", {}, h("span", {}, `${word} `), `+${points}`) : null;
}

/**
 * The head of a score pad or a result, on the game's art.
 * @param {{title: string, subtitle: string}} words
 * @param {[icon: string, text: string][]} notes What the window's end screen says beyond the score.
 */
export function banner({ title, subtitle }, notes) {
  const known = (/** @type {string} */ name) =>
    /** @type {keyof typeof ICONS} */ (name in ICONS ? name : "trophy");
  const lines = notes.map(([picture, text]) => h("li", {}, icon(known(picture)), text));
  return h(
    "header.banner",
    {},
    h("h2", {}, title),
    h("p", {}, subtitle),
    notes.length > 0 && h("ul.end-notes", {}, lines),
  );
}

/** @param {string} points As the host writes them. */
export const isLoss = (points) => points.startsWith("−");
