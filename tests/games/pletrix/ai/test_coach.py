"""Hints and review."""

import re
from dataclasses import replace
from functools import cache, reduce

import pytest

from boardgames.engine.review import Grade
from boardgames.engine.session import Session
from boardgames.games.pletrix.ai import player
from boardgames.games.pletrix.ai.forecast import NO_SPREAD, Forecast, Forecaster
from boardgames.games.pletrix.ai.judgement import Judge
from boardgames.games.pletrix.ai.levels import SEARCHING_LEVELS
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.scale import SCALE
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine.board import gains
from boardgames.games.pletrix.engine.rounds import rolled
from boardgames.games.pletrix.engine.rules import Game, new_game
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus, C, D, E
from boardgames.games.pletrix.engine.shipped import shipped_named
from boardgames.language import speaking
from tests.ai.reviews import check_review
from tests.games.pletrix.ai.blunders import BLUNDERS
from tests.games.pletrix.ai.games import board, played, position


@cache
def reviewed():
    session = played("strong", "novice")
    return session, list(player.review(session))


def test_a_hint_has_two_legal_moves_and_its_words_in_korean():
    for game in [state for state in played("casual", "casual").states if state.to_move is not None][::9]:
        hint, legal = player.hint(game, 0), game.legal_moves()
        assert hint.move in legal
        assert hint.runner_up in set(legal) - {hint.move} if len(legal) > 1 else hint.runner_up is None
        assert not hint.verdict or (hint.verdict.best, hint.verdict.move) == (hint.move, hint.runner_up)
        with speaking("ko"):
            assert not re.search("[a-z{}]", str(hint.reason))


def test_the_figures_of_a_reason_are_those_of_the_moves_that_can_be_stepped_through():
    session, reviews = reviewed()
    checked = set()
    for review in [each for each in reviews if each.verdict and each.verdict.reason]:
        game, verdict = session.states[review.index], review.verdict
        for move, findings in ((verdict.move, verdict.reason.findings), (verdict.best, verdict.merit)):
            end = reduce(Game.apply, player.sequel(game, move), game)
            assert end.to_move is None or end.held
            for found in () if end.held and not end.over else findings:
                if (holds := is_so(game, end, found)) is not None:
                    assert holds, (review.index, found)
                    checked.add(found.kind)
    assert len(checked) >= 4


def is_so(game, end, found):
    """By the engine, at the end of the round. None for a finding that isn't checked here."""
    facts, seat = found.facts, 1 - game.to_move if "rival" in found.kind else game.to_move
    before, after = game.boards[seat], end.boards[seat]
    cells = sum(map(int.bit_count, after.filled)) - sum(map(int.bit_count, before.filled))
    points = [new - old for old, new in zip(before.scores(), after.scores(), strict=True)]
    earned = {gain.bonus.name.lower() if gain.bonus else "figure" for gain in gains(before, after)}
    match found.kind:
        case "rival scores" | "rival scores less" | "yields" | "yields only" | "uses" | "can use":
            return (facts["cells"], facts["points"]) == (cells, sum(points))
        case "more cells in all" | "more cells" | "fewer cells":
            return facts["cells"] == cells
        case "circles" | "stars" | "sections":
            return facts["points"] == points[{"circles": C, "stars": D, "sections": E}[found.kind]]
        case "earns" | "can earn":
            return facts["bonus"] in earned
        case "completes" | "panel not completed":
            return after.is_complete(LETTERS.index(facts["panel"])) == (found.kind == "completes")
        case "no error" | "error now" | "error later":
            return (after.errors == before.errors) == (found.kind == "no error")
    return None


def test_a_hint_sees_a_win_and_a_threat():
    nearly = board(A="", C="", B="e3 e4")
    hint = player.hint(position("66 21 66 66 66", nearly, board()), 0)
    assert (hint.move, "you win by" in str(hint.reason)) == ("take B", True)
    hint = player.hint(position("66 21 66 66 66", board(), nearly, chosen=(0, 2)), 0)
    assert (hint.move, "keeps the game going" in str(hint.reason)) == ("aside B", True)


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
    ("name", "cause"),
    [("a roof over empty cells of C", "roof"), ("two single cells given up", "bonus unused")],
)
def test_a_planted_blunder_is_found_and_explained(name, cause):
    # In the first rounds, a sheet has time to make up for almost anything.
    positions = (s for s in played("casual", "casual").states if s.to_move is not None and s.round > 3)
    game, move = next((game, move) for game in positions if (move := BLUNDERS[name](game)))
    assert player.judge(game, move).reason.cause == cause


def test_a_re_roll_in_the_last_round_promises_no_more_than_a_round_can_score():
    # No forecast has seen a game end so early. Two groups and their bonuses can't bring in 40 points here.
    game = position("11 11 11 11 11", board(), board(errors=3, saved=(Bonus.REROLL,), B="a1 b1 c1"), round=2)
    assert all(player.judge(game, move).loss < 40 for move in ("take A", "reroll"))


def test_a_gap_that_the_networks_disagree_on_is_too_close_to_call(monkeypatch):
    def forecast(*leads):
        return Forecast((sum(leads) / len(leads), 0.0), 5.0, tuple((lead, 0.0) for lead in leads))

    assert forecast(13, 23, 33).doubt(forecast(10, 20, 30), 0) == pytest.approx(0)
    assert forecast(1, 3, 5).doubt(Forecast((0.0, 0.0), NO_SPREAD), 0) == pytest.approx(2)
    game = position("11 11 11 44 11", board(errors=3), board(D="c1 d1 c2 d2 c7 d7 c8 d8"), chosen=(0, 1))
    monkeypatch.setattr(Forecast, "doubt", lambda *_: 50.0)
    verdict = player.judge(game, "aside C")
    assert verdict.played.close and verdict.loss > SCALE.steps[0]


def test_a_gap_within_the_panels_own_error_is_at_worst_an_inaccuracy(monkeypatch):
    session, reviews = reviewed()
    worst = max(reviews, key=lambda each: each.loss)
    monkeypatch.setattr(Forecaster, "panel_error", lambda *_: worst.loss)
    verdict = player.judge(session.states[worst.index], worst.verdict.move)
    assert (worst.grade, verdict.grade, verdict.loss) == (Grade.BLUNDER, Grade.INACCURACY, worst.loss)


def test_a_second_look_finds_the_point_of_some_moves_that_seem_mistakes(monkeypatch):
    game = played("casual", "casual")
    takes = [
        (state, str(move))
        for state in game.states[20:120]
        if state.to_move is not None and not state.held
        for move in state.moves()
    ][::3]
    losses = [player.judge(*each).loss for each in takes]
    monkeypatch.setattr(Judge, "_is_far", lambda *_: False)
    assert max(player.judge(*each).loss - loss for each, loss in zip(takes, losses, strict=True)) > 1


def test_a_double_is_saved_for_a_second_group_that_makes_more_of_it():
    game, chances = new_game(shipped_named("little-rocket").sheet, 2), []
    for move in ("roll 14 33 43 42 11", "take B", "draw B a2 a3 a4", "draw B b2 b3 b4"):
        game = game.apply(move)
        chances.append(player.judge(game, game.legal_moves()[0]).candidates[0].chance)
    assert max(chances) - min(chances) < 0.05
