"""Playing from the keyboard alone."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.language import tr
from boardgames.views.common.keys import CONFIRM, is_shortcut, latin_key

Key = Qt.Key
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_LETTERS: list[int] = [Key.Key_A, Key.Key_B, Key.Key_C, Key.Key_D, Key.Key_E]
_BONUSES: dict[int, Verb] = {Key.Key_X: Verb.DOUBLE, Key.Key_P: Verb.COPY, Key.Key_L: Verb.REROLL}


def shortcuts() -> list[tuple[str, str]]:
    return [
        ("A – E", tr("Choose a group, or move a bonus figure or single cell to that panel")),
        ("← → ↑ ↓", tr("Point at a group, or move the figure")),
        ("Enter, Space", tr("Take the group, draw the figure, or press the main button")),
        ("R, Shift+R", tr("Turn the figure right or left")),
        ("F", tr("Flip the figure")),
        ("J, Shift+J", tr("Jump to the next or the previous place where the figure fits")),
        ("1, 2", tr("Pick up, or copy, the group's first or second figure")),
        ("N", tr("Pick up the next figure, bonus figures included")),
        ("X, P, L", tr("Use a Double, a Copy or a Re-roll")),
        ("G", tr("Give up the single cells")),
        ("V", tr("Enlarge the next player's sheet")),
        ("Esc", tr("Cancel the choice or the drag, or go back to your sheet")),
    ]


def press(model: PletrixModel, event: QKeyEvent) -> bool:
    """Whether the key is one of the table's."""
    key = latin_key(event)
    step = -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
    if is_shortcut(event):
        return False
    if key == Key.Key_V:
        model.enlarge((model.shown + step) % model.view.seats)
    elif key == Key.Key_Escape and (model.enlarged is not None or not model.reviewing):
        model.cancel()
    elif model.reviewing:
        return False
    elif key in ARROWS:
        _move(model, *ARROWS[key])
    elif key == Key.Key_R:
        model.turn_figure(step)
    elif key == Key.Key_F:
        model.flip_figure()
    elif key == Key.Key_J:
        model.jump(step)
    else:
        # A key that is held down must not play a whole turn.
        return event.isAutoRepeat() or _act(model, key)
    return True


def _act(model: PletrixModel, key: int) -> bool:
    if key in CONFIRM:
        _confirm(model)
    elif key in _LETTERS and model.hand and model.hand.verb != Verb.DRAW:
        model.jump(panel=_LETTERS.index(key))
    elif key in _LETTERS:
        model.point_at(None)
        model.choose_group(_LETTERS.index(key))
    elif key in (Key.Key_1, Key.Key_2):
        model.choose_die(key - Key.Key_1)
    elif key in _BONUSES:
        model.use(_BONUSES[key])
    elif key == Key.Key_N:
        model.next_figure()
    elif key == Key.Key_G:
        model.submit(Verb.SKIP.value)
    else:
        return False
    if model.hand and model.aim is None and key != Key.Key_Escape:
        model.jump()
    return True


def _move(model: PletrixModel, columns: int, rows: int) -> None:
    if model.hand:
        model.nudge(columns, rows)
    elif model.choice:
        groups, step = [panel for panel in model.choice.on_offer() if panel in model.panels], columns + rows
        at = groups.index(model.pointed) + step if model.pointed in groups else min(0, step)
        model.point_at(groups[at % len(groups)] if groups else None)


def _confirm(model: PletrixModel) -> None:
    if model.enlarged is not None:
        model.cancel()
    elif model.throwing:
        model.throw()
    elif model.hint and model.aim is None and model.pointed is None and model.aside is None:
        model.ask_hint()
    elif model.hand:
        model.draw()
    elif model.choice and model.pointed in model.choice.on_offer() and model.pointed != model.aside:
        model.choose_group(model.pointed)
    elif model.closing_move and not model.copying:
        model.finish()
    else:
        _move(model, 1, 0)
