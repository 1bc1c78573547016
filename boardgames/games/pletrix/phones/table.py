"""The table of Pletrix as one seat faces it."""

from collections.abc import Sequence
from dataclasses import replace

from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.scoring import rank
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.host import ending, turn
from boardgames.games.pletrix.host.prompt import Situation
from boardgames.games.pletrix.phones import choices
from boardgames.games.pletrix.phones.sheets import blank_sheet, drawn_sheet, numbers, sheet_notes
from boardgames.host.names import seat_names
from boardgames.host.seat_state import CONTINUE, SeatState
from boardgames.language import tr
from boardgames.phones.wire import Json


def describe(state: SeatState[Game]) -> Json:
    timeline, names = state.timeline, seat_names(state.timeline.players, state.game)
    now = replace(Situation.of(timeline, names, state.acting), by_touch=True)
    game = now.game
    board, news = game.boards[state.seat], turn.news(timeline, state.seat)
    throw = {"label": tr("Throw the Dice"), "offers": [CONTINUE], "minor": False}
    return {
        "prompt": _prompt(state, now),
        "table": {
            "round": timeline.progress(),
            "roll": f"{game.round}.{game.rerolls}",
            "active": game.active,
            "warning": ending.warning(game, names),
            "panels": blank_sheet(game.sheet),
            "sheets": [
                {
                    **drawn_sheet(each),
                    "name": tr("{name}'s sheet", name=name),
                    "title": tr("This is {name}'s sheet", name=name),
                    "news": [(piece.panel, numbers(piece.cells)) for piece in pieces],
                }
                for each, name, pieces in zip(game.boards, names, news, strict=True)
            ],
            "notes": sheet_notes(board),
            "groups": [choices.group(now, panel) for panel in range(len(LETTERS))],
            "held": game.held.panel if game.held and state.acting else None,
            "figures": choices.figures(now, board),
            "bonuses": choices.bonuses(now, board),
            "closing": throw if state.throwing else choices.closing(now),
            "results": _results(game, names) if game.over else None,
        },
        "words": {
            "turn": tr("figure|Turn"),
            "flip": tr("figure|Flip"),
            "nextPlace": tr("Find Spot"),
            "draw": tr("Draw Here"),
            "chooseGroup": tr("Choose a Group"),
            "dice": tr("pletrix|Dice"),
            "total": tr("pletrix|Total"),
            "back": tr("Back to Your Sheet"),
            "backToFigure": tr("Back to the Figure"),
            "seeSheets": tr("See Sheets"),
            "showResults": tr("Show Results"),
        },
    }


def _prompt(state: SeatState[Game], now: Situation) -> Json:
    game, timeline = now.game, state.timeline
    if game.over:
        return {"title": ending.verdict(game, now.names, None), "detail": ending.cause(game, now.names)}
    latest = timeline.describe(timeline.moves_made - 1, state.seat) if timeline.moves_made else ""
    if state.throwing:
        return {"title": tr("Throw the dice"), "detail": latest}
    return choices.prompt_of(now, latest)


def _results(game: Game, names: Sequence[str]) -> Json:
    result, outcome = game.result(), game.outcome()
    assert outcome
    alone = game.seats == 1  # A phone isn't told the best score so far, so it says nothing of it.
    return {
        "title": ending.verdict(game, names, None),
        "subtitle": " ".join(
            filter(None, [ending.cause(game, names), "" if alone else ending.footnote(game, None)])
        ),
        "ranking": sorted(range(game.seats), key=lambda seat: rank(result.parts[seat]), reverse=True),
        "winners": () if alone else result.winners,
        "tieBreak": outcome.tie_break,
    }
