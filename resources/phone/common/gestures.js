// Tells taps from drags, and makes one gesture one act.

const SECOND_TAP_MS = 350;
const DRAG_PIXELS = 8;

/**
 * After a tap, a shield lies on that spot for a moment, so that a double tap can't also act on whatever
 * appears there. Buttons marked `data-repeats`, such as Turn, may be tapped as fast as one likes.
 */
export function guardAgainstSecondTaps() {
  /** @type {HTMLElement | null} */
  let lastByKey = null;
  document.addEventListener(
    "click",
    (event) => {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      if (!button || button.hasAttribute("data-repeats")) return;
      if (event.detail) {
        shield(event);
      } else if (button === lastByKey) {
        event.stopPropagation();
      } else {
        lastByKey = button;
        setTimeout(() => {
          if (lastByKey === button) lastByKey = null;
        }, SECOND_TAP_MS);
      }
    },
    true,
  );
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** @param {MouseEvent} at */
function shield(at) {
  const cover = document.createElement("div");
  cover.className = "shield";
  cover.style.left = `${at.clientX}px`;
  cover.style.top = `${at.clientY}px`;
  document.body.append(cover);
  setTimeout(() => cover.remove(), SECOND_TAP_MS);
}

/**
 * @typedef {object} Press
 * @property {() => void} [tap] It was lifted without moving.
 * @property {number} [slack] How many pixels it may slide and still be a tap.
 * @property {(event: PointerEvent) => void} drag
 * @property {(event: PointerEvent | null) => void} [drop] Null if the drag was cancelled.
 */

/**
 * Follows one finger, or the mouse, from `pointerdown` until it is lifted.
 * @param {PointerEvent} down
 * @param {Press} press
 */
export function followPress(down, press) {
  if (!down.isPrimary || down.button) return;
  const following = new AbortController();
  const until = { signal: following.signal };
  let dragging = false;
  /** @param {PointerEvent | null} event */
  const end = (event) => {
    following.abort();
    if (dragging) {
      swallowClick();
      press.drop?.(event);
    } else if (event) {
      press.tap?.();
    }
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (event.pointerId !== down.pointerId) return;
    dragging ||= travelled(down, event) > (press.slack ?? DRAG_PIXELS);
    if (dragging) press.drag(event);
  };
  window.addEventListener("pointermove", move, until);
  // Chrome takes a quick drag for a fling, and would spend the next tap on stopping it.
  window.addEventListener("touchmove", (event) => dragging && event.preventDefault(), {
    ...until,
    passive: false,
  });
  window.addEventListener("pointerup", (event) => event.pointerId === down.pointerId && end(event), until);
  window.addEventListener("pointercancel", () => end(null), until);
  window.addEventListener("keydown", (event) => event.key === "Escape" && end(null), until);
}

/** @type {(from: PointerEvent, to: PointerEvent) => number} */
export const travelled = (from, to) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

/** A short drag, or any with a mouse, ends in a click as well. */
function swallowClick() {
  const swallowing = new AbortController();
  const until = { signal: swallowing.signal, capture: true };
  window.addEventListener("click", (event) => event.stopPropagation(), until);
  window.addEventListener("pointerdown", () => swallowing.abort(), until);
  window.addEventListener("keydown", () => swallowing.abort(), until);
}
