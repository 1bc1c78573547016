"""Where the proofs click, in a window of one size. A changed layout shows in their `failure.png`."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from environment import Failure

from boardgames.engine.session import Session
from proofs.desktop import Window, press

WINDOW_SIZE = (1280, 750)

_COVERS = {"lost-cities": (320, 200), "pletrix": (950, 200)}
_LATEST_GAME = (110, 665)
# The View menu, after Home.
PAGES = ("daily", "history", "statistics", "people", "keep-score", "table-dice")

_FIRST_CARD = (300, 680)
_DRAW_PILE = (55, 685)
_LANES = [155, 245, 335, 425, 515]
_OUR_EXPEDITIONS, _DISCARD_PILES = 900, 640

_GROUPS = [(80 + 141 * number, 70) for number in range(5)]
_PANELS = [(175, 285), (500, 285), (845, 330), (175, 600), (500, 600)]
_MAIN_BUTTON = (845, 712)

Saved = Callable[[], Session[Any]]


def start_game(window: Window, game: str) -> None:
    time.sleep(1)
    window.click(*_COVERS[game])
    time.sleep(3)


def continue_latest(window: Window) -> None:
    window.click(*_LATEST_GAME)
    time.sleep(3)


def open_page(name: str) -> None:
    time.sleep(1)
    press("alt+v", *["Down"] * (PAGES.index(name) + 1), "Return")


def make_move(window: Window, session: Session[Any], saved: Saved) -> None:
    """Tries until the autosave has grown, as a click during the rival's animation may come too early."""
    attempts = _lost_cities if session.record.game == "lost-cities" else _pletrix
    for _ in range(4):
        for _ in attempts(window, session.state):
            time.sleep(0.6)
            if saved().moves != session.moves:
                return
    raise Failure(f"The clicks made no move after {session.moves[-1]!r}.")


def _lost_cities(window: Window, state: Any) -> Iterator[None]:
    """Plays the first card of the hand, or else discards it, and draws from the pile."""
    suit = min(state.suits.index(move.split()[1][0]) for move in state.legal_moves())
    for column in (_OUR_EXPEDITIONS, _DISCARD_PILES):
        press("Escape")
        window.click(*_FIRST_CARD)
        window.click(column, _LANES[suit])
        window.click(*_DRAW_PILE)
        yield


def _pletrix(window: Window, state: Any) -> Iterator[None]:
    moves = [move.split() for move in state.legal_moves()]
    panels = {words[0]: "ABCDE".index(words[1]) for words in moves if words[1:] and words[1] in "ABCDE"}
    if "take" in panels:
        window.click(*_GROUPS[panels["take"]])  # The first click may only throw the dice.
        yield
        window.click(*_GROUPS[panels["take"]])
    elif "draw" in panels or "fill" in panels:
        x, y = _PANELS[panels.get("draw", panels.get("fill", 0))]
        for right, down in ((0, 0), (-55, -45), (55, 45), (55, -45), (-55, 45)):
            window.click(x + right, y + down)
            yield
        press("j", "Return")  # Where it fits only when turned.
    elif "aside" in panels:
        window.click(*_GROUPS[panels["aside"]])
        yield
        window.click(*_MAIN_BUTTON)
    else:
        window.click(*_MAIN_BUTTON)
    yield
