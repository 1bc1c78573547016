// A new element with `data-from="X"` travels in from where the element with `data-place="X"` was.

const TRAVEL_MS = 380;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
export const paced = (ms) => (still.matches ? 0 : ms);

/**
 * Call it before the document changes, and what it returns afterwards, with the new elements.
 * @param {Element} root
 * @returns {(created: Element[]) => void}
 */
export function prepareTravel(root) {
  const places = still.matches ? [] : [...root.querySelectorAll("[data-place]")];
  const boxes = new Map(
    places.map((each) => [each.getAttribute("data-place"), each.getBoundingClientRect()]),
  );
  return (created) => {
    for (const element of created) {
      const from = boxes.get(element.getAttribute("data-from"));
      if (!from) continue;
      const to = element.getBoundingClientRect();
      const x = from.x + from.width / 2 - to.x - to.width / 2;
      const y = from.y + from.height / 2 - to.y - to.height / 2;
      element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: TRAVEL_MS, easing: "ease-out" });
    }
  };
}
