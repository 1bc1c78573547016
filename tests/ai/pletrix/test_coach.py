"""Hints and review."""

from dataclasses import replace
from functools import cache

import pytest

from boardgames.ai.pletrix import player
from boardgames.ai.pletrix.levels import SEARCHING_LEVELS
from boardgames.ai.pletrix.network import shipped_weights
from boardgames.ai.pletrix.review import NOISE, Reviewer
from boardgames.ai.pletrix.searcher import Searcher
from boardgames.engine.codes import code_from_seed
from boardgames.engine.pletrix.cells import neighbours
from boardgames.engine.pletrix.moves import parse_move
from boardgames.engine.pletrix.rounds import rolled
from boardgames.engine.pletrix.sheet import Bonus
from boardgames.engine.session import Session
from boardgames.language import speaking
from tests.ai.pletrix.blunders import BLUNDERS
from tests.ai.pletrix.games import board, played, position


@cache
def reviewed():
    session = played("expert", "beginner")
    return session, list(player.review(session))


def entry_for(game, move):
    reviewer = Reviewer(Searcher(shipped_weights(), SEARCHING_LEVELS["expert"]))
    return next(reviewer.entries([game, game.apply(move)], [move]))


def test_hints_are_legal_and_their_reasons_are_true():
    said = set()
    for game in [state for state in played("casual", "casual").states if state.to_move is not None][::2]:
        hint, legal = player.hint(game, 0), game.legal_moves()
        assert hint.move in legal
        assert hint.runner_up in set(legal) - {hint.move} if len(legal) > 1 else hint.runner_up is None
        move, words, values = parse_move(hint.move), str(hint.reason), hint.reason.values
        before, after = game.board, game.play(move).boards[game.to_move]
        empty = game.sheet.panels[move.panel].cells & ~after.filled[move.panel]
        claims = {
            "This completes": not empty,
            "earns a Double": after.saved(Bonus.DOUBLE) > before.saved(Bonus.DOUBLE),
            "earns a Copy": after.saved(Bonus.COPY) > before.saved(Bonus.COPY),
            "earns two single": game.play(move).owed >= 2,
            "earns a bonus figure": after.saved_figures().keys() - before.saved_figures().keys(),
            "no lone hole": not empty & ~neighbours(empty),
            "fills a lone hole": not neighbours(move.cells) & empty,
            "Nothing more fits": game.error_due,
        }
        for claim in ("a circle", "stars worth", "full sections"):
            claims[claim] = sum(after.scores()) - sum(before.scores()) == values.get("points")
        assert all(true for claim, true in claims.items() if claim in words), words
        with speaking("ko"):
            assert str(hint.reason) != words
        said.add(hint.reason.template)
    assert len(said) >= 12


def test_a_hint_sees_a_win_and_a_threat():
    nearly = board(A="", C="", B="e3 e4")
    hint = player.hint(position("66 21 66 66 66", nearly, board()), 0)
    assert (hint.move, "and win" in str(hint.reason)) == ("take B", True)
    hint = player.hint(position("66 21 66 66 66", board(), nearly, chosen=(0, 2)), 0)
    assert (hint.move, "could lose you the game" in str(hint.reason)) == ("aside B", True)


def test_every_move_gets_one_sound_entry():
    session, entries = reviewed()
    assert [entry.index for entry in entries] == list(range(len(session.moves)))
    for entry, game in zip(entries, session.states, strict=False):
        legal = game.legal_moves()
        assert entry.seat == game.to_move
        assert entry.best in legal if len(legal) > 1 else (entry.best, entry.loss) == (None, 0)
        assert entry.loss >= 0
        assert entry.mistake == (entry.loss > NOISE)
        assert any(entry.luck) <= (entry.seat is None)
        assert sum(entry.luck) == pytest.approx(0, abs=1e-3)
        assert entry.outlook[0] == pytest.approx(-entry.outlook[1])
    totals = session.state.result().totals
    assert entries[-1].outlook[0] == totals[0] - totals[1]


def test_the_beginner_loses_far_more_than_the_expert():
    expert, beginner = (sum(entry.loss for entry in reviewed()[1] if entry.seat == seat) for seat in (0, 1))
    assert beginner > 10 * expert + 20


def test_points_left_on_the_last_move_are_counted_exactly():
    game = position("11 11 11 11 11", board(errors=3, A="", B="a3 a4 j3 j4", D="c1 d1 e1 c4"), chosen=(2,))
    game = game.apply("take D").apply("draw D e1")
    entry = entry_for(game, "draw D d1")
    assert (entry.best, entry.loss) == ("draw D c1", 8)


def test_a_review_repeats_and_never_looks_ahead():
    session, entries = reviewed()
    start = Session(replace(session.record, moves=session.moves[:40], code=code_from_seed("other")))
    assert list(player.review(start)) == entries[:40]


def test_alone_the_outlook_is_the_total():
    session = Session(replace(played("casual").record, moves=played("casual").moves[:8]))
    assert all(240 < entry.outlook[0] <= 275 for entry in player.review(session))


def test_luck_tells_good_rolls_from_bad_and_averages_out():
    game, searcher = (
        position("11 11 11 11 11", board()),
        Searcher(shipped_weights(), SEARCHING_LEVELS["expert"]),
    )

    def luck(faces):
        return searcher.planner(replace(game, faces=faces)).roll_odds().luck()[0]

    assert luck(((1, 1),) * 5) < -3
    assert luck(((6, 6),) * 5) > 1
    assert abs(sum(luck(rolled("1K7M-Q2XD", number, 0)) for number in range(300)) / 300) < 0.4


@pytest.mark.parametrize(
    ("name", "least"), [("a roof over empty cells of C", 0.5), ("two single cells given up", 0.25)]
)
def test_a_planted_blunder_costs_points(name, least):
    positions = (state for state in played("casual", "casual").states if state.to_move is not None)
    game, move = next((game, move) for game in positions if (move := BLUNDERS[name](game)))
    entry = entry_for(game, move)
    assert entry.loss > least
    assert entry.best != move
