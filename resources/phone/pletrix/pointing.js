// Moves the ghost over the large panel, by finger, mouse or keys.

import { followPress } from "../common/gestures.js";
import { STRIDE } from "./shapes.js";

/** @import { Selection } from "./selection.js" */
/** @import { Point } from "./shapes.js" */

const THUMB_PIXELS = 64; // A dragged figure floats this far above the finger, which would otherwise hide it.
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Selection} selection
 * @param {PointerEvent} down
 */
export function pressPanel(selection, down) {
  const grid = down.currentTarget instanceof Element ? down.currentTarget.querySelector("svg") : null;
  const { page, panel } = selection;
  /** @type {(event: PointerEvent, lift: number) => Point} */
  const pointAt = (event, lift) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY - lift).matrixTransform(
      grid?.getScreenCTM()?.inverse(),
    );
    return [x, y];
  };
  followPress(down, {
    tap: (event) => {
      const [x, y] = pointAt(event, 0);
      const notes =
        selection.ownSheet && selection.table.notes[panel].cells[Math.floor(y) * STRIDE + Math.floor(x)];
      if (selection.placing) selection.placing.aimAt(panel, [x, y], "turn");
      else if (notes)
        page.bubble.show("note", notes, null, new DOMRect(event.clientX, event.clientY - 16, 0, 32));
      page.redraw();
    },
    drag: (event) => {
      const hand = selection.placing;
      if (!hand || selection.panel !== panel) return;
      const before = String(hand.ghost?.cells);
      hand.aimAt(panel, pointAt(event, event.pointerType === "touch" ? THUMB_PIXELS : 0), "slide");
      if (String(hand.ghost?.cells) !== before) page.redraw();
    },
  });
}

/**
 * The window's keys, for a second computer.
 * @param {Selection} selection
 * @param {KeyboardEvent} event
 */
export function pressKey(selection, event) {
  const hand = selection.placing;
  if (!hand || event.ctrlKey || event.metaKey || event.altKey) return;
  const onPanel = event.target instanceof Element && event.target.matches(".paper");
  if (event.key in ARROWS) hand.nudge(selection.panel, ARROWS[event.key]);
  else if (event.code === "KeyR") hand.turn("turned");
  else if (event.code === "KeyF") hand.turn("flipped");
  else if (event.code === "KeyJ") selection.jump();
  else if (event.key === "Enter" && onPanel && !event.repeat) selection.draw();
  else return;
  event.preventDefault();
  selection.page.redraw();
}
