// Lists what is wrong with the fit of the page as it stands. browsers.py supplies `$` and `$$`.
() => {
  const found = [];
  for (const motion of document.getAnimations()) {
    if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
  }
  const top = $(".dialog") ?? $("main") ?? $(".lone");
  const all = (selector) => [...top.querySelectorAll(selector)].filter(isShown);
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.getAttribute("aria-label") || element.textContent;
  const note = (wrong, element, flaw) => wrong && found.push(`${element.className} (${nameOf(element)}) ${flaw}`);

  function isShown(element) {
    return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  }
  function wordsOf(element) {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const outside = (box) => Math.min(box.x, box.y) < -0.5 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;

  for (const button of all("button")) {
    if (button.closest(".content")) button.scrollIntoView({ block: "nearest" });
    const box = boxOf(button);
    // Cards overlap, and partners' names share a plate. Neither can do harm when missed.
    const least = button.matches(".seat") ? 18 : button.matches(".held, .pile") ? 26 : 30;
    const [x, y] = [box.x + Math.min(box.width / 2, 12), box.y + box.height / 2];
    const hit = document.elementFromPoint(x, y);
    note(!nameOf(button), button, "has no name");
    note(Math.min(box.width, box.height) < least, button, "is too small");
    note(outside(box), button, "is cut off");
    note(!button.contains(hit) && !hit?.matches(".shield"), button, "can't be reached");
  }
  for (const element of all(".button:not(.square), .prompt, .move, .standing, .scoreboard, td")) {
    const [box, words] = [boxOf(element), wordsOf(element.querySelector(".label, .entry") ?? element)];
    note(words.width > box.width + 1 || words.height > box.height + 4, element, "overflows");
  }
  for (const line of all(".reminder")) note(boxOf(line).height > boxOf(line.parentElement).height, line, "overflows");
  for (const content of all(".content")) note(content.scrollWidth > content.clientWidth + 1, content, "is too wide");
  for (const name of all(".player .name, .seat .name, .move .name, .owner .name")) {
    note(boxOf(name).width < Math.min(24, wordsOf(name).width - 1), name, "has no room");
  }
  for (const paper of all(".paper")) note(boxOf(paper).height < 130, paper, "is too low");

  // Nothing lies on a card's number, on a score, or on another part of the table.
  const labels = all(".tag, .suit-name span, .score-line > *, .new");
  const others = [...all(".card .number"), ...labels].map((other) => [other, boxOf(other)]);
  for (const label of labels) {
    const box = boxOf(label);
    note(outside(box), label, "is cut off");
    for (const [other, under] of others) {
      if (other !== label && overlap(box, under)) note(true, label, `covers ${other.textContent}`);
    }
  }
  const parts = [...all(":scope > * > *"), ...$$(".offline")].filter((part) => !part.closest(".dialog"));
  for (const part of parts) {
    note(outside(boxOf(part)), part, "is cut off");
    for (const other of parts) if (other !== part) note(overlap(boxOf(part), boxOf(other)), part, `covers ${other.className}`);
  }
  return found;
};
