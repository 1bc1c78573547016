"""People who play through the page, going only by what it shows."""

import math
from dataclasses import replace

from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.cells import cells_of
from boardgames.games.pletrix.engine.figures import cornered, shape
from boardgames.games.pletrix.engine.moves import PLACING, Verb
from tests.games.pletrix.launch_pad import LAUNCH_PAD

IN_HAND = '.figure[aria-pressed="true"]'
# A point of the large panel, from cells to pixels, once nothing lies over it.
_ON_PANEL = """(({ x, y }) => document.elementFromPoint(x, y).matches(".paper") && [x, y])(
  new DOMPoint(...values).matrixTransform($(".grid").getScreenCTM()))"""
_TILES = """[...$(values[0]).getAttribute("d").matchAll(/M([\\d.]+) ([\\d.]+)/g)]
  .map(([, x, y]) => [Math.floor(x), Math.floor(y)])"""


def scripted_pletrix():
    """A game that is short and yet reaches every rule, as two people's own."""
    return Session(replace(LAUNCH_PAD, kind="normal", players=(Player("Mina"), Player("Junho"))))


def pick_card(phone, position):
    phone.tap(f".held:nth-child({position + 1})", across=0.3, down=0.3)


def cities_turn(phone, position):
    """Plays a card if it can be played, discards it otherwise, and draws from the draw pile."""
    pick_card(phone, position)
    phone.tap(phone.wait(".expedition.target", ".discard.target"))
    phone.tap(".draw-pile.target", across=0.2 + position % 2 * 0.6)


def on_panel(phone, x, y):
    return phone.when(_ON_PANEL, x, y)


def cells_shown(phone, selector):
    """Of a path that draws a tile for each cell."""
    return sorted(map(tuple, phone.when(_TILES, selector)))


def show_panel(phone, panel):
    phone.tap(f'.group[data-panel="{panel}"]')


def make_move(phone, move):
    """Any move of Pletrix, by the taps that a person would make."""
    if move.verb in PLACING:
        _aim(phone, move)
    elif move.verb in (Verb.TAKE, Verb.ASIDE):
        show_panel(phone, move.panel)
    elif move.verb in (Verb.DOUBLE, Verb.COPY, Verb.REROLL):
        phone.tap(f'.bonus[data-id="{move.verb}"]')
        if phone.has("[data-offer]"):
            phone.tap(f'[data-offer="{move}"]')
        if move.verb != Verb.REROLL:
            return
    phone.press("give-up" if move.verb == Verb.SKIP else "main")


def _aim(phone, move):
    keys = phone.each(".figure", "data-figure")
    key = next(
        k for k in keys if k.startswith(move.verb) and shape(int(k.split("-")[2])) == shape(move.cells)
    )
    if key not in phone.each(IN_HAND, "data-figure"):
        phone.tap(f'[data-figure="{key}"]')
    if not phone.has(f'.panel[data-panel="{move.panel}"]'):
        show_panel(phone, move.panel)
    for tool in ("turn", "turn", "turn", "flip") * 2:
        if cells_shown(phone, f"{IN_HAND} path") == sorted(cells_of(cornered(move.cells))):
            break
        phone.press(tool)
    cells = cells_of(move.cells)
    middle = [sum(axis) / len(cells) + 0.5 for axis in zip(*cells, strict=True)]
    # The point of the figure that is nearest to its middle.
    near = [[min(max(m, c + 0.1), c + 0.9) for m, c in zip(middle, cell, strict=True)] for cell in cells]
    phone.tap_at(*on_panel(phone, *min(near, key=lambda point: math.dist(point, middle))))
