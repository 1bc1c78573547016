"""The dice and every sheet in words, for screen readers."""

from collections.abc import Sequence

from boardgames.games.pletrix.engine.board import ERROR_BOXES, Board
from boardgames.games.pletrix.engine.cells import ROW, STRIDE, size_of
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS, SAVED_BONUSES, Panel
from boardgames.games.pletrix.host import ending
from boardgames.games.pletrix.host.wording import BONUS_NAMES, cell_list, figure_name, group_words
from boardgames.host.hosted_game import Readout
from boardgames.host.names import head_start_words, listed, points
from boardgames.language import tr


def readout(game: Game, names: Sequence[str], viewer: int | None) -> Readout:
    sections = [(tr("Round {round}", round=game.round), _round(game, names))]
    if game.faces:
        groups = [(group_words(game, panel), holder(game, names, panel)) for panel in range(len(LETTERS))]
        sections.append((tr("pletrix|Dice"), [". ".join(filter(None, words)) for words in groups]))
    for seat in sorted(range(game.seats), key=lambda seat: seat != viewer):
        board = game.boards[seat]
        lines = [summary(board, game.head_start[seat]), *_bonuses(board)]
        for panel in game.sheet.panels:
            lines += panel_lines(panel, board, by_row=seat == viewer)
        sections.append((tr("{name}'s sheet", name=names[seat]), lines))
    return sections


def holder(game: Game, names: Sequence[str], panel: int) -> str:
    """Who has a group in this round, or nothing while it is on offer."""
    last = game.steps[-1]
    if last.role == Role.LAST and game.on_offer() == (panel,):
        return names[last.seat] if game.seats == 3 else tr("The others")
    if panel not in game.chosen:
        return ""
    step = game.steps[game.chosen.index(panel)]
    return tr("Set aside") if step.role == Role.ASIDE else names[step.seat]


def summary(board: Board, head_start: int) -> str:
    total = points(sum(board.scores(), head_start))
    words = tr(
        "Total {points}. Errors: {errors} of {boxes}.", points=total, errors=board.errors, boxes=ERROR_BOXES
    )
    return f"{words} {head_start_words(head_start)}." if head_start else words


def _round(game: Game, names: Sequence[str]) -> list[str]:
    if game.over:
        tie_break = ending.footnote(game, None) if game.seats > 1 else ""
        return list(filter(None, [ending.verdict(game, names, None), ending.cause(game, names), tie_break]))
    lines = [tr("{name} is the active player.", name=names[game.active])]
    lines.append(tr("pletrix|{name}'s turn", name=names[game.step.seat]))
    if game.held and game.held.undrawn:
        figures = listed(map(figure_name, game.held.undrawn))
        lines.append(
            tr("Still to draw in {panel}: {figures}", panel=LETTERS[game.held.panel], figures=figures)
        )
    if game.owed:
        lines.append(tr("Single cells to fill: {count}", count=game.owed))
    return [*lines, *filter(None, [ending.warning(game, names)])]


def _bonuses(board: Board) -> list[str]:
    saved = [f"{BONUS_NAMES[bonus]} × {board.saved(bonus)}" for bonus in SAVED_BONUSES if board.saved(bonus)]
    saved += map(figure_name, board.saved_figures().values())
    return [tr("Saved bonuses: {bonuses}", bonuses=listed(saved))] if saved else []


def panel_lines(panel: Panel, board: Board, by_row: bool) -> list[str]:
    filled = board.filled[panel.index]
    empty, score = panel.cells & ~filled, points(board.scores()[panel.index])
    lines = [
        tr(
            "Panel {panel}. Score: {points}. Empty cells: {count}.",
            panel=panel.letter,
            points=score,
            count=empty.bit_count(),
        )
    ]
    if not by_row:
        return lines
    if not filled:
        lines.append(tr("Start cells in {panel}: {cells}", panel=panel.letter, cells=cell_list(panel.start)))
    for row in range(size_of(panel.cells)[1]):
        if cells := empty & ROW << row * STRIDE:
            lines.append(
                tr(
                    "{panel}, row {row}, empty: {cells}",
                    panel=panel.letter,
                    row=row + 1,
                    cells=cell_list(cells),
                )
            )
    prizes = [f"{cell_list(cell)} {BONUS_NAMES[bonus]}" for cell, bonus in panel.bonuses if cell & empty]
    prizes += [
        tr("{cells} star of {points}", cells=cell_list(cell), points=value)
        for cell, value in panel.stars
        if cell & empty
    ]
    for index, highlight in enumerate(panel.highlights):
        if not board.has_earned((panel.index, index)):
            cells_named = cell_list(highlight.cells)
            prizes.append(
                tr("{cells} bonus figure", cells=cells_named)
                if highlight.key is None
                else tr("{cells} locked figure", cells=cells_named)
            )
    if prizes:
        lines.append(tr("Still to win in {panel}: {prizes}", panel=panel.letter, prizes=listed(prizes)))
    return lines
