"""The table of Pletrix as one seat faces it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import rank
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.host import ending, turn
from boardgames.games.pletrix.host.prompt import Situation
from boardgames.games.pletrix.phones import choices
from boardgames.games.pletrix.phones.sheets import blank_sheet, drawn_sheet, numbers, sheet_look, sheet_notes
from boardgames.host.names import seat_names
from boardgames.host.seat_state import CONTINUE, SeatState
from boardgames.language import current_language, tr
from boardgames.phones.wire import Json


def describe(state: SeatState[Game]) -> Json:
    timeline, names = state.timeline, seat_names(state.timeline.players, state.game)
    now = replace(Situation.of(timeline, names, state.acting, state.phones), by_touch=True)
    game = now.game
    boards = turn.sheets(game, state.ahead)
    board, news = boards[state.seat], turn.news(timeline, state.seat)
    for seat in state.ahead.keys() - {state.seat}:
        news[seat] += boards[seat].pieces[len(game.boards[seat].pieces) :]
    shown = replace(game, boards=tuple(boards))
    throw = {"label": tr("Throw the Dice"), "offers": [CONTINUE], "minor": False}
    return {
        "prompt": _prompt(state, now),
        "table": {
            "round": timeline.progress(),
            "roll": f"{game.round}.{game.rerolls}",
            "active": game.active,
            "warning": ending.warning(shown, names),
            "panels": blank_sheet(game.sheet, current_language()),
            "look": sheet_look(game.sheet, current_language()),
            "sheets": [
                {
                    **_sheet(each, name, head_start, current_language()),
                    "news": [(piece.panel, numbers(piece.cells)) for piece in pieces],
                }
                for each, name, head_start, pieces in zip(boards, names, game.head_start, news, strict=True)
            ],
            "notes": sheet_notes(board),
            "groups": [choices.group(now, panel) for panel in range(len(LETTERS))],
            "held": game.held.panel if game.held and state.acting else None,
            "figures": choices.figures(now, board),
            "bonuses": choices.bonuses(now, board),
            "closing": throw if state.throwing else choices.closing(now),
            "results": _results(shown, names, timeline.progress()),
        },
        "words": _words(current_language()),
    }


@cache
def _words(language: str) -> dict[str, str]:
    return {
        "turn": tr("figure|Turn"),
        "flip": tr("figure|Flip"),
        "nextPlace": tr("Find Spot"),
        "draw": tr("Draw Here"),
        "drawLast": tr("Draw and End the Game"),
        "turnFirst": tr("It fits nowhere here this way round. Turn or flip it."),
        "savedFigures": tr("Bonus figures"),
        "scores": tr("phone|Scores"),
        "chooseGroup": tr("Choose a Group"),
        "dice": tr("pletrix|Dice"),
        "headStart": tr("Head start"),
        "faces": tr("Dice faces"),
        "total": tr("pletrix|Total"),
        "back": tr("Back to Your Sheet"),
        "backToFigure": tr("Back to the Figure"),
        "seeSheets": tr("See Sheets"),
        "showResults": tr("Show Results"),
    }


@lru_cache(maxsize=32)
def _sheet(board: Board, name: str, head_start: int, language: str) -> Json:
    """Shared between snapshots: don't change it."""
    return {
        **drawn_sheet(board, head_start),
        **choices.saved_by(board),
        "name": tr("{name}'s sheet", name=name),
        "title": tr("This is {name}'s sheet", name=name),
    }


def _prompt(state: SeatState[Game], now: Situation) -> Json:
    game, timeline = now.game, state.timeline
    if game.over:
        return {"title": ending.verdict(game, now.names, None), "detail": ending.cause(game, now.names)}
    latest = timeline.describe(timeline.moves_made - 1, state.seat) if timeline.moves_made else ""
    if state.throwing:
        return {"title": tr("Throw the dice"), "detail": latest}
    return choices.first_prompt(now, latest)


def _results(game: Game, names: Sequence[str], progress: str) -> Json:
    result, outcome = game.result(), game.outcome()
    ranking = sorted(
        range(game.seats), key=lambda seat: rank(result.parts[seat], game.head_start[seat]), reverse=True
    )
    if outcome is None:
        title, subtitle = progress, tr("The scores so far")
    else:  # A phone isn't told the best score so far, so it says nothing of that to somebody who is alone.
        footnote = ending.footnote(game, None) if game.seats > 1 else ""
        title, subtitle = ending.verdict(game, names, None), f"{ending.cause(game, names)} {footnote}".strip()
    return {
        "over": game.over,
        "title": title,
        "subtitle": subtitle,
        "ranking": ranking,
        "winners": result.winners if game.seats > 1 else (),
        "tieBreak": outcome and outcome.tie_break,
    }
