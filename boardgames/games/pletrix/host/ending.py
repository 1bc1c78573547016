"""How near the end is, who has won, and why."""

from collections.abc import Sequence

from boardgames.engine.game import View
from boardgames.engine.head_start import favours
from boardgames.engine.medals import Medal
from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.engine.difficulty import Targets
from boardgames.games.pletrix.engine.rules import PANELS_TO_END, THIRD_ERROR, Game
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.host.names import joined, listed, points
from boardgames.language import tr

_NEARLY = 12  # Empty cells: about what one turn can fill.


def warning(game: Game, names: Sequence[str]) -> str:
    """Empty while the end is far off."""
    if game.over:
        return ""
    if game.last_round is not None:
        return last_round_warning(game.round, game.last_round)
    gaps = []
    for board, name in zip(game.boards, names, strict=True):
        empty = [(panel.cells & ~board.filled[panel.index]).bit_count() for panel in game.sheet.panels]
        gaps.append((sum(sorted(empty)[:PANELS_TO_END]), name))
    gap, name = min(gaps)
    if gap <= _NEARLY:
        return tr("The end is near: {name} is close to three complete panels.", name=name)
    for board, name in zip(game.boards, names, strict=True):
        if board.errors == ERROR_BOXES - 1:
            return tr("{name} has two errors. A third brings the end.", name=name)
    return ""


def last_round_warning(round_now: int, last_round: int | None) -> str:
    if last_round is None:
        return ""
    if round_now >= last_round:
        return tr("Last round! A third error has been marked.")
    return tr("A third error is marked. The game ends after round {round}.", round=last_round)


def verdict(game: View, names: Sequence[str], best: int | None) -> str:
    result = game.result()
    if game.seats == 1:
        if best is not None and result.totals[0] > best:
            return tr("A new best: {points} points!", points=points(result.totals[0]))
        return tr("You scored {points} points", points=points(result.totals[0]))
    if len(result.winners) > 1:
        return tr("A shared win: {names}", names=joined(names[seat] for seat in result.winners))
    return tr("pletrix|{name} wins!", name=names[result.winners[0]])


def cause(game: Game, names: Sequence[str]) -> str:
    outcome = game.outcome()
    assert outcome
    who = joined(names[seat] for seat in outcome.caused_by)
    if outcome.cause == THIRD_ERROR:
        return tr(
            "The game ended after round {round}, because of a third error by {names}.",
            round=game.round,
            names=who,
        )
    board = game.boards[outcome.caused_by[0]]
    panels = listed(letter for panel, letter in enumerate(LETTERS) if board.is_complete(panel))
    return tr("{name} completed three panels ({panels}), which ends the game.", name=who, panels=panels)


def footnote(game: View, best: int | None) -> str:
    """The tie-break or the head start that won, or how a solo game compares."""
    outcome = game.outcome()
    assert outcome
    if game.seats == 1:
        if best is None:
            return tr("There was no earlier score to beat on this sheet.")
        return tr("Your best before this game was {points}.", points=points(best))
    if len(outcome.winners) > 1:
        return tr("The totals are level, and so are B, C and D.")
    if (panel := outcome.tie_break) is not None:
        return tr("The totals are level, so the higher score in {panel} decides.", panel=LETTERS[panel])
    if favours(given := game.result().head_start, outcome.winners):
        return tr("It was won with a head start of {points}.", points=given[outcome.winners[0]])
    return ""


def medal_note(total: int, targets: Targets, assisted: bool) -> str:
    """The medal that a solo game has won, and what the next one takes."""
    if assisted:
        return tr("A game with help wins no medal.")
    won = targets.medal(total)
    following = next((medal for medal in Medal if total < targets[medal]), None)
    sentences = [] if won is None else [tr("{medal} won!", medal=won.title)]
    if following is not None:
        sentences.append(
            tr("medal|{medal} at {points} points.", medal=following.title, points=targets[following])
        )
    return " ".join(sentences)
