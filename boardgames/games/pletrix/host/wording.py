"""Figures, bonuses, moves and cells in words."""

from collections.abc import Sequence

from boardgames.engine.game import Event, excerpt
from boardgames.games.pletrix.engine.board import Board, Gain, Piece, gains
from boardgames.games.pletrix.engine.cells import bit, cell_names, mask_of, size_of
from boardgames.games.pletrix.engine.events import Completed, Earned, Erred, Moved, Unlocked
from boardgames.games.pletrix.engine.figures import SINGLE, cornered, shape
from boardgames.games.pletrix.engine.generator import NAMES, generated_name
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus, C, D, Sheet
from boardgames.games.pletrix.engine.shipped import shipped_as
from boardgames.games.pletrix.host.signs import key_name
from boardgames.games.pletrix.host.turn import ends_game, is_last_step
from boardgames.host.names import listed
from boardgames.language import Text, tr

BONUS_NAMES = {
    Bonus.DOUBLE: Text("Double"),
    Bonus.COPY: Text("pletrix|Copy"),
    Bonus.REROLL: Text("Re-roll"),
    Bonus.ONE: Text("1 single cell"),
    Bonus.TWO: Text("2 single cells"),
}
BONUS_EFFECTS = {
    Bonus.DOUBLE: Text("Double: while you hold a group, draw both its figures once more."),
    Bonus.COPY: Text("Copy: while you hold a group, draw one of its figures once more."),
    Bonus.REROLL: Text("Re-roll: as the active player, roll all the dice again before your first group."),
    Bonus.ONE: Text("+1: at once, fill one cell in any panel."),
    Bonus.TWO: Text("+2: at once, fill two cells in any panels."),
}
_FIGURE_NAMES = {
    SINGLE: Text("figure|dot"),
    shape(mask_of([(0, 0), (1, 0)])): Text("figure|domino"),
    shape(mask_of([(0, 0), (0, 1), (1, 1)])): Text("figure|corner"),
    shape(mask_of([(0, 0), (1, 0), (0, 1), (1, 1)])): Text("figure|square"),
    shape(mask_of([(0, 0), (1, 0), (2, 0), (1, 1)])): Text("figure|T shape"),
    shape(mask_of([(0, 0), (0, 1), (1, 1), (2, 1)])): Text("figure|L shape"),
    shape(mask_of([(1, 0), (2, 0), (0, 1), (1, 1)])): Text("figure|S shape"),
}


def figure_name(figure: int) -> str:
    if name := _FIGURE_NAMES.get(shape(figure)):
        return str(name)
    if 1 in size_of(cornered(figure)):
        return tr("line of {count}", count=figure.bit_count())
    return tr("figure of {count} cells", count=figure.bit_count())


def group_words(game: Game, panel: int) -> str:
    first, second = map(figure_name, game.group(panel))
    return tr("Group {panel}: {first} and {second}", panel=LETTERS[panel], first=first, second=second)


def gain_names(earned: Sequence[Gain]) -> str:
    def name(gain: Gain) -> object:
        if gain.bonus:
            return BONUS_NAMES[gain.bonus]
        if gain.unlocked:
            return tr("an unlocked {figure}", figure=figure_name(gain.cells))
        return tr("a bonus {figure}", figure=figure_name(gain.cells))

    return listed(map(name, earned))


def prospect(board: Board, piece: Piece) -> str:
    """What drawing the piece would earn or bring about, if anything."""
    if ends_game(board, piece):
        return tr("This ends the game")
    earned = gains(board, board.with_piece(piece))
    return tr("Earns {bonuses}", bonuses=gain_names(earned)) if earned else ""


def counted(bonus: str, saved: int, used: int) -> str:
    return tr("{bonus}: {saved} saved, {used} used", bonus=bonus, saved=saved, used=used)


def describe(events: Sequence[Event], names: Sequence[str]) -> str:
    sentences = []
    for event in events:
        match event:
            case Moved():
                sentences.append(_deed(event, Erred(event.seat) in events, names[event.seat]))
            case Unlocked():
                sentences.append(key_news(event))
            case Earned():
                sentences.append(tr("Earned: {bonuses}.", bonuses=gain_names(event.gains)))
            case Completed():
                sentences.append(tr("Panel {panel} is complete.", panel=LETTERS[event.panel]))
    return " ".join(sentences)


def key_news(event: Unlocked) -> str:
    return tr("A key opened the lock on the {figure} in C.", figure=figure_name(event.cells))


def _deed(event: Moved, erred: bool, name: str) -> str:
    move, panel = event.move, LETTERS[event.move.panel]
    drawn = _drawn(move)
    match move.verb:
        case Verb.ROLL:
            return tr("Round {round}: {name} rolled the dice.", round=event.round, name=name)
        case Verb.REROLL:
            return tr("{name} used a Re-roll.", name=name)
        case Verb.TAKE:
            return tr("{name} took group {panel}.", name=name, panel=panel)
        case Verb.ASIDE:
            return tr("{name} set group {panel} aside.", name=name, panel=panel)
        case Verb.DOUBLE:
            return tr("{name} used a Double.", name=name)
        case Verb.COPY:
            return tr("{name} used a Copy on the {figure}.", name=name, figure=figure_name(event.copied))
        case Verb.DRAW:
            return tr("{name} drew the {figure} in {panel}.", name=name, **drawn)
        case Verb.SPEND:
            return tr("{name} drew a bonus {figure} in {panel}.", name=name, **drawn)
        case Verb.FILL:
            return tr("{name} filled a single cell in {panel}.", name=name, **drawn)
        case Verb.SKIP:
            return tr("{name} gave up the single cells still owed.", name=name)
    if erred:
        return tr("{name} had no room in {panel}: an error.", name=name, panel=panel)
    return tr("{name} finished group {panel}.", name=name, panel=panel)


def phrase(game: Game, move: Move) -> str:
    panel, drawn = LETTERS[move.panel], _drawn(move)
    match move.verb:
        case Verb.ROLL:
            return tr("Roll the dice")
        case Verb.REROLL:
            return tr("Use a Re-roll")
        case Verb.TAKE:
            return tr("Take group {panel}", panel=panel)
        case Verb.ASIDE:
            return tr("Set group {panel} aside", panel=panel)
        case Verb.DOUBLE:
            return tr("Use a Double")
        case Verb.COPY:
            return tr("Copy the {figure}", figure=_copied(game, move))
        case Verb.DRAW:
            return tr("Draw the {figure} in {panel}", **drawn)
        case Verb.SPEND:
            return tr("Draw the bonus {figure} in {panel}", **drawn)
        case Verb.FILL:
            return tr("Fill a single cell in {panel}", **drawn)
        case Verb.SKIP:
            return tr("Give up the single cells")
    if game.error_due:
        return tr("Accept the error")
    return tr("End the turn") if is_last_step(game) else tr("Be done with this group")


def _drawn(move: Move) -> dict[str, str]:
    figure = figure_name(move.cells) if move.cells else ""
    return {"figure": figure, "panel": LETTERS[move.panel]}


def cell_list(mask: int) -> str:
    return " ".join(cell_names(mask))


def _copied(game: Game, move: Move) -> str:
    assert game.held
    return figure_name(game.group(game.held.panel)[move.die])


def cell_notes(board: Board, panel_index: int, column: int, row: int) -> list[str]:
    """What the signs printed on a cell mean."""
    panel, cell = board.sheet.panels[panel_index], bit(column, row)
    notes = [str(BONUS_EFFECTS[bonus]) for place, bonus in panel.bonuses if place == cell]
    if cell & panel.start:
        notes.append(tr("Start cell: the panel's first figure must cover one of these."))
    notes += [
        tr("Star: cover it for {points} points.", points=value) for at, value in panel.stars if at == cell
    ]
    for index, highlight in enumerate(panel.highlights):
        if not cell & highlight.cells:
            continue
        locked = [lock for lock in board.sheet.panels[C].highlights if panel_index == D and lock.key == index]
        if board.has_earned((panel_index, index)):
            notes.append(tr("This bonus figure has been earned."))
        elif highlight.key is not None and not board.has_earned((D, highlight.key)):
            key = key_name(highlight.key)
            notes.append(tr("Locked figure: to earn it, fill it and also its key {key} in D.", key=key))
        else:
            notes.append(tr("Bonus figure: fill all its cells to earn it, then draw it in any panel."))
        if locked:
            notes.append(tr("It is the key to the locked figure {key} in C.", key=key_name(index)))
    return notes


def sheet_name(sheet: Sheet) -> str:
    """A name that the app gave is in the player's language. One that somebody typed stays as typed."""
    if shipped := shipped_as(sheet):
        return str(shipped.title)
    return str(NAMES[sheet.name]) if sheet.code and sheet.name == generated_name(sheet.code) else sheet.name


def sheet_title(sheet: Sheet) -> str:
    """One short line, which holds the code of a generated sheet."""
    name, code = excerpt(sheet_name(sheet)), excerpt(sheet.code or "")
    if code and code not in name:
        return f"{name} · {code}" if name else code
    return name or tr("Unnamed sheet")
