"""Hints and review."""

import re
from dataclasses import replace
from functools import cache

import pytest

from boardgames.engine.session import Session
from boardgames.games.pletrix.ai import player
from boardgames.games.pletrix.ai.levels import SEARCHING_LEVELS
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine.board import gains
from boardgames.games.pletrix.engine.moves import parse_move
from boardgames.games.pletrix.engine.rounds import rolled
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.language import speaking
from tests.ai.reviews import check_review
from tests.games.pletrix.ai.blunders import BLUNDERS
from tests.games.pletrix.ai.games import board, played, position


@cache
def reviewed():
    session = played("strong", "novice")
    return session, list(player.review(session))


def test_a_hint_says_of_its_move_only_what_is_true_and_untrue_of_the_alternative():
    said = set()
    for game in [state for state in played("casual", "casual").states if state.to_move is not None][::3]:
        hint, legal = player.hint(game, 0), game.legal_moves()
        assert hint.move in legal
        assert hint.runner_up in set(legal) - {hint.move} if len(legal) > 1 else hint.runner_up is None
        with speaking("ko"):
            assert not re.search("[a-z{}]", str(hint.reason))
        if not hint.runner_up:
            continue
        assert (hint.verdict.best, hint.verdict.move) == (hint.move, hint.runner_up)
        for found in hint.verdict.merit:
            said.add(found.kind)
            ours, theirs = (achieved(game, move, found) for move in (hint.move, hint.runner_up))
            assert ours is not False and not theirs, (hint.move, hint.runner_up, found)
        for found in hint.verdict.reason.findings if hint.verdict.reason else ():
            if found.kind in ("other panel", "hole now"):
                assert found.facts["panel"] == hint.runner_up.split()[1]
            if found.kind == "other panel":
                assert found.facts["other"] == hint.move.split()[1]
    assert len(said) >= 6


def achieved(game, words, found):
    """Whether the move does this by itself, by the engine. None if that depends on the moves after it."""
    move, facts = parse_move(words), found.facts
    before, after = game.board, game.play(move).boards[game.to_move]
    points = sum(after.scores()) - sum(before.scores())
    if found.kind == "completes":
        return after.is_complete(LETTERS.index(facts["panel"]))
    if found.kind in ("circle", "stars", "sections"):
        return points == facts["points"] and LETTERS[move.panel] == {"circle": "C", "stars": "D"}.get(
            found.kind, "E"
        )
    if found.kind == "earns":
        return facts["bonus"] in {
            gain.bonus.name.lower() if gain.bonus else "figure" for gain in gains(before, after)
        }
    if found.kind in ("denies more", "denies a panel"):
        return words == f"aside {facts['panel']}"
    if found.kind == "new roll":
        return words == "reroll"
    return None


def test_a_hint_sees_a_win_and_a_threat():
    nearly = board(A="", C="", B="e3 e4")
    hint = player.hint(position("66 21 66 66 66", nearly, board()), 0)
    assert (hint.move, "and win" in str(hint.reason)) == ("take B", True)
    hint = player.hint(position("66 21 66 66 66", board(), nearly, chosen=(0, 2)), 0)
    assert (hint.move, "could lose you the game" in str(hint.reason)) == ("aside B", True)


def test_every_move_gets_one_sound_entry():
    check_review(*reviewed())


def test_the_chart_shows_the_chance_that_the_move_played_is_given():
    gaps = [abs(e.chances[e.seat] - e.verdict.played.chance) for e in reviewed()[1] if e.verdict]
    assert sum(gaps) / len(gaps) < 0.02


def test_the_novice_loses_far_more_than_strong():
    strong, novice = (sum(entry.loss for entry in reviewed()[1] if entry.seat == seat) for seat in (0, 1))
    assert novice > 2 * strong + 10


def test_points_left_on_the_last_move_are_counted_exactly():
    game = position("11 11 11 11 11", board(errors=3, A="", B="a3 a4 j3 j4", D="c1 d1 e1 c4"), chosen=(2,))
    game = game.apply("take D").apply("draw D e1")
    entry = player.judge(game, "draw D d1")
    assert (entry.best, entry.loss) == ("draw D c1", 8)


def test_alone_the_outlook_is_the_total():
    session = Session(replace(played("casual").record, moves=played("casual").moves[:8]))
    assert all(240 < entry.outlook[0] <= 275 for entry in player.review(session))


def test_luck_tells_good_rolls_from_bad_and_averages_out():
    game, searcher = (
        position("11 11 11 11 11", board(), board()),
        Searcher(shipped_weights(), SEARCHING_LEVELS["expert"]),
    )

    def luck(faces):
        return searcher.planner(replace(game, faces=faces)).roll_odds().luck()[0]

    assert luck(((1, 1),) * 5) < -1
    assert luck(((6, 6), (1, 1), (1, 1), (3, 3), (1, 1))) > 1
    assert abs(sum(luck(rolled("1K7M-Q2XD", number, 0)) for number in range(300)) / 300) < 0.4


@pytest.mark.parametrize(
    ("name", "cause"), [("a roof over empty cells of C", "roof"), ("two single cells given up", "bonus")]
)
def test_a_planted_blunder_is_found_and_explained(name, cause):
    # In the first rounds, a sheet has time to make up for almost anything.
    positions = (s for s in played("casual", "casual").states if s.to_move is not None and s.round > 3)
    game, move = next((game, move) for game in positions if (move := BLUNDERS[name](game)))
    assert player.judge(game, move).reason.cause == cause
