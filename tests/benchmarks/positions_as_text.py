"""A position as its mover saw it, for a reader who is to check a reason."""

from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, in_order
from boardgames.games.lost_cities.engine.expedition import score
from boardgames.games.pletrix.engine.cells import bit, cell_names, picture, size_of
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus

LEGENDS = {
    "lost-cities": (
        "Two players, one round. Suits: Y Desert, B Sunken city, W Himalaya, G Rainforest, R Volcano. "
        "w or 0 is a wager. A move is 'play CARD SOURCE' or 'discard CARD SOURCE', where SOURCE is the draw "
        "pile (deck) or a suit's discard pile. An expedition scores (sum - 20) x (1 + wagers), and 20 more "
        "with eight cards. Discard piles are listed bottom first. The round ends with the last card drawn."
    ),
    "pletrix": (
        "Two players, on Orbit. The faces of each die: 1 cell, 2 cells, a corner of 3, a square, a T and an "
        "L of 4. Cells are named by column (a, b...) and row (1 is the top). '#' is filled and '.' is empty. "
        "Empty cells that hold something: D Double, C Copy, R Re-roll, 1 and 2 single cells, * a star, "
        "f part of a bonus figure. 'o' is a cell that the line fills. A scores 2 a cell, B 1 a cell, C 10 "
        "for each full row and each full 5x5 half (figures fall there), D its stars, and E 10 for each full "
        "section of two columns, in an unbroken run from the left. Three complete panels end the game, and "
        "a third error ends it once everybody has been active equally often."
    ),
}
_BONUS_SIGNS = {Bonus.DOUBLE: "D", Bonus.COPY: "C", Bonus.REROLL: "R", Bonus.ONE: "1", Bonus.TWO: "2"}


def lost_cities(view):
    def ranks(cards, suit):
        return " ".join(str(card.rank or "w") for card in cards if card.suit == suit) or "-"

    lines = [f"The draw pile has {view.deck} cards."]
    for suit in view.suits:
        mine, theirs = view.mine[suit], view.theirs[suit]
        lines.append(
            f"{suit} {SUIT_NAMES[suit]}: hand {ranks(in_order(view.hand), suit)}"
            f" | mine {ranks(mine, suit)} ({score(mine)}) | theirs {ranks(theirs, suit)} ({score(theirs)})"
            f" | discards {ranks(view.discards[suit], suit)} | unseen {ranks(in_order(view.unseen()), suit)}"
        )
    known = " ".join(str(card) for hand in view.known for card in hand)
    return "\n".join([*lines, f"Known to be in the rival's hand: {known or 'nothing'}"])


def pletrix(game):
    seat, board = game.step.seat, game.board
    groups = "; ".join(f"{LETTERS[p]} {figures(game.group(p))}" for p in game.on_offer())
    lines = [f"Round {game.round}, step '{game.step.role.name.lower()}'. Groups on offer: {groups}"]
    if held := game.held:
        lines.append(
            f"In hand: group {LETTERS[held.panel]} {figures(game.group(held.panel))}. "
            f"Still to draw: {figures(held.undrawn) or 'nothing'}. Single cells owed: {game.owed}"
        )
    for name, each in (("Mover", board), ("Rival", game.boards[1 - seat])):
        saved = [f"{each.saved(bonus)} {bonus.name.title()}" for bonus in list(_BONUS_SIGNS)[:3]]
        lines.append(
            f"{name}: scores {each.scores()} = {sum(each.scores())}, {each.errors} errors, saved "
            f"{', '.join(saved)}, bonus figures: {figures(each.saved_figures().values()) or 'none'}"
        )
        lines.append(sheet(each))
    return "\n".join(lines)


def figures(masks):
    return " ".join(f"[{'/'.join(picture(mask))}]" for mask in masks)


def stars(game):
    found = (f"{cell_names(cell)[0]} {points}" for panel in game.sheet.panels for cell, points in panel.stars)
    return f"The stars of D: {', '.join(found)}."


def sheet(board, before=None):
    """The five panels side by side."""
    blocks = [_panel(panel, board, before or board) for panel in board.sheet.panels]
    rows = range(max(map(len, blocks)))
    return "\n".join(
        "   ".join(block[row] if row < len(block) else " " * len(block[0]) for block in blocks).rstrip()
        for row in rows
    )


def _panel(panel, board, before):
    def sign(cell):
        if not cell & panel.cells:
            return " "
        if cell & board.filled[panel.index]:
            return "#" if cell & before.filled[panel.index] else "o"
        if cell in (bonuses := dict(panel.bonuses)):
            return _BONUS_SIGNS[bonuses[cell]]
        if cell in dict(panel.stars):
            return "*"
        return "f" if any(cell & each.cells for each in panel.highlights) else "."

    width, height = size_of(panel.cells)
    rows = [f"{y + 1} " + "".join(sign(bit(x, y)) for x in range(width)) for y in range(height)]
    return [f"{panel.letter} {'abcdefghijklmn'[:width]}", *rows]


POSITIONS = {"lost-cities": lost_cities, "pletrix": pletrix}
