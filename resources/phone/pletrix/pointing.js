// Moves the ghost over the large panel, by finger, mouse or keys.

import { followPress, travelled } from "../common/gestures.js";
import { STRIDE } from "./shapes.js";

/** @import { Selection } from "./selection.js" */
/** @import { Point } from "./shapes.js" */

const THUMB_PIXELS = 64;
const SLIDE_PIXELS = 20; // A finger that taps slides as far as this.
const EDGE_PIXELS = 28; // At the foot of the screen, which the phone keeps for its own gestures.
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
  const byTouch = down.pointerType === "touch";
  let farthest = 0;
  followPress(down, {
    slack: byTouch ? SLIDE_PIXELS : undefined,
    tap: () => {
      const [x, y] = pointAt(down, 0);
      const notes =
        selection.ownSheet && selection.table.notes[panel].cells[Math.floor(y) * STRIDE + Math.floor(x)];
      if (selection.placing) selection.placing.aimAt(panel, [x, y], "turn");
      else if (notes)
        page.bubble.show("note", notes, null, new DOMRect(down.clientX, down.clientY - 16, 0, 32));
      page.redraw();
    },
    drag: (event) => {
      const hand = selection.placing;
      if (!hand || selection.panel !== panel) return;
      const before = `${hand.dragged} ${hand.ghost?.cells}`;
      farthest = Math.max(farthest, travelled(down, event));
      hand.dragged = true;
      hand.aimAt(panel, pointAt(event, byTouch ? liftAt(event.clientY, farthest) : 0), "slide");
      if (`${hand.dragged} ${hand.ghost?.cells}` !== before) page.redraw();
    },
    drop: page.changing(() => {
      if (selection.hand) selection.hand.dragged = false;
    }),
  });
}

/**
 * A dragged figure floats above the finger, which would otherwise hide it. It rises as the drag goes on, so
 * that it never jumps, and sinks again near the foot of the screen, so that it can reach every row.
 * @param {number} y
 * @param {number} farthest How far the finger has been from where it came down.
 */
function liftAt(y, farthest) {
  return Math.max(0, Math.min(THUMB_PIXELS, 0.75 * (farthest - SLIDE_PIXELS), innerHeight - EDGE_PIXELS - y));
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
