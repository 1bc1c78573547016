"""Chooses what a clumsy person does next, as words for xdotool."""

import re
from collections import Counter
from typing import NamedTuple

from tests.desktop.accessibility import Rect

KEYS = [
    *["Return", "space", "Tab", "Right", "Down"] * 4,
    *["Left", "Up", "Escape", "shift+Tab"] * 2,
    *"abcdefgjlmnpruvx123450",
    *["Delete", "BackSpace", "Home", "End", "Prior", "Next", "KP_Enter", "Menu", "F2", "F4", "minus", "plus"],
    *["ctrl+z", "ctrl+y", "ctrl+b", "ctrl+i", "ctrl+i", "ctrl+a", "ctrl+c", "ctrl+v", "shift+Right"],
]
SHORTCUTS = [*(f"ctrl+{key}" for key in [*"nnoospjrlw", "comma"]), "F1", "F2", "F6", "F11"]
MENUS = ["alt+f", "alt+g", "alt+v", "alt+v", "alt+h"]
TEXTS = [
    "Mina", "<b>x", "%1 {0}", "A&B", "준호", "0", "-12", "41", "999999", "Y0 Y3 Y5", "r2 r9", "1K7M-Q2XD",
    "..", " ", "a.pdf", "*", "W" * 30,
]  # fmt: skip
SIZES = [(1, 1), (910, 512), (1024, 700), (1280, 745), (1366, 768), (1800, 600), (900, 1100), (1900, 1150)]

_CLICKABLE = {
    "button", "check box", "radio button", "combo box", "menu item", "list item", "cell", "tab", "text",
    "slider", "spin button", "column header",
}  # fmt: skip
_ROWS = ("list item", "cell")
_PAUSES = (0.01, 0.01, 0.02, 0.02, 0.04, 0.08)


class Gesture(NamedTuple):
    kind: str
    words: tuple
    aimed_at: str = ""

    @property
    def is_step(self):
        """Only clicks and keys are counted."""
        return self.kind not in ("wheel", "resize", "hover")

    def __str__(self):
        return f"{self.kind} {self.aimed_at}".strip() + ": " + " ".join(map(str, self.words))


class Gestures:
    def __init__(self, chance):
        self.tried = Counter()  # Controls that were aimed at less are preferred, which leads further in.
        self._chance = chance

    def aimed(self, controls):
        """A few gestures for the controls of the foremost window, which the first may already change."""
        chance, window = self._chance, controls[0].window
        targets = [
            each
            for each in controls
            if each.role in _CLICKABLE and each.enabled and not each.visible_rect.is_empty
        ]
        if not targets:
            return self.unaimed(window.rect)
        is_popup = window.role == "menu" or (window.parent and window.parent.role == "combo box")
        if is_popup and chance.random() < 0.8:
            return self._use(self._pick(targets), window.rect)
        gestures = []
        for _ in range(chance.choice((1, 3, 5, 8, 12))):
            if chance.random() < 0.3:
                target = self._pick([each for each in targets if not _opens_a_list(each)] or targets)
                gestures += self._use(target, window.rect)
            else:
                gestures.append(self._anywhere(window.rect))
        # Last, so that what it opens is read before anything else hits it.
        return gestures + self._use(self._pick(targets), window.rect)

    def unaimed(self, window):
        chance = self._chance
        gestures = [self._anywhere(window) for _ in range(8)]
        if chance.random() < 0.2:
            keys = chance.choice(MENUS), *["Down"] * chance.randrange(9), "Return"
            gestures.append(Gesture("menu", ("key", *keys, "sleep", 0.2)))
        return gestures

    def _pick(self, targets):
        """A long list gets no more attention than a few buttons."""
        rows = sum(each.role in _ROWS for each in targets)
        weights = [
            (min(1, 4 / rows) if each.role in _ROWS else 1) / min(1 + self.tried[_kind_of(each)], 6) ** 2
            for each in targets
        ]
        [target] = self._chance.choices(targets, weights)
        self.tried[_kind_of(target)] += 1
        return target

    def _use(self, control, window):
        rect = control.visible_rect
        if control.role in ("check box", "radio button"):
            rect = rect._replace(width=min(rect.width, 20))
        weights = (80, 9, 6, 5) if control.role not in _ROWS else (50, 20, 20, 10)
        [kind] = self._chance.choices(("click", "double click", "right click", "drag"), weights)
        gesture = self._pointer(kind, rect, window)._replace(aimed_at=f"{control.role} {control.name[:60]!r}")
        types = "editable" in control.states or control.role == "spin button"
        return [gesture, self._typing()] if types else [gesture]

    def _anywhere(self, window):
        chance = self._chance
        kinds = {
            "click": 34, "key": 34, "double click": 6, "right click": 4, "drag": 9, "wheel": 4, "hover": 1,
            "held key": 2, "typing": 2, "shortcut": 1.5, "resize": 0.5,
        }  # fmt: skip
        [kind] = chance.choices(list(kinds), list(kinds.values()))
        match kind:
            case "key" | "shortcut":
                words = "key", chance.choice(KEYS if kind == "key" else SHORTCUTS)
            case "held key":
                words = "key", "--delay", 10, *[chance.choice(KEYS)] * 4
            case "typing":
                return self._typing()
            case "resize":
                words = "getactivewindow", "windowmove", 0, 0, "windowsize", *chance.choice(SIZES)
            case _:
                return self._pointer(kind, window, window)
        return Gesture(kind, (*words, "sleep", chance.choice(_PAUSES)))

    def _pointer(self, kind, rect, window):
        chance = self._chance
        match kind:
            case "click":
                words = "click", "--delay", 0, 1
            case "double click":
                words = "click", "--repeat", chance.choice((2, 2, 3)), "--delay", 25, 1
            case "right click":
                words = "click", "--delay", 0, chance.choice((3, 3, 3, 2))
            case "wheel":
                words = "click", "--repeat", chance.randint(1, 5), "--delay", 0, chance.choice((4, 5, 5))
            case "drag":
                moves = [("sleep", 0.01, "mousemove", *self._point(window)) for _ in range(2)]
                key = ("key", chance.choice(KEYS + SHORTCUTS)) if chance.random() < 0.2 else ()
                words = "mousedown", 1, *moves[0], *key, *moves[1], "mouseup", 1
            case _:
                words = "sleep", chance.choice((0, 0, 0.8))  # Long enough for a tooltip.
        return Gesture(kind, ("mousemove", *self._point(rect), *words, "sleep", chance.choice(_PAUSES)))

    def _typing(self):
        keys = [f"U{ord(letter):04X}" for letter in self._chance.choice(TEXTS)]
        return Gesture("typing", ("key", "--delay", 2, *keys))

    def _point(self, rect: Rect):
        x, y = (self._chance.randrange(max(1, length)) for length in rect[2:])
        return max(0, rect.x + x), max(0, rect.y + y)


def _kind_of(control):
    """Scores and dates change, and the control stays the same."""
    return f"{control.role} {re.sub(r'[0-9]+', '0', control.name)[:30]}"


def _opens_a_list(control):
    return control.role in ("combo box", "menu item")
