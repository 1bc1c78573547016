from dataclasses import replace
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import pytest

from boardgames.ai.puzzles import few_passing, is_fair
from boardgames.catalogue import GAMES
from boardgames.coach.puzzles import (
    Puzzle,
    is_undecided,
    lesson_positions,
    next_of,
    own_puzzles,
    shipped,
    shipped_record,
    solves,
)
from boardgames.engine.record import Player
from boardgames.engine.review import Candidate, Grade, MoveReview, Reason, Verdict
from boardgames.engine.session import replay
from tests.benchmarks import card_player
from tests.games.lost_cities.ai.positions import position

MINA = Player("Mina")


def themes(game):
    return [rule.key for rule in GAMES[game].course().rules]


@cache
def opened(game, puzzle):
    """The position, and its trap."""
    record = shipped_record(game, puzzle, MINA)
    state = replay(record)[-2]
    assert record.players[state.to_move] == MINA
    return state, record.moves[-1]


@pytest.mark.parametrize("game", GAMES)
def test_each_lesson_has_its_positions_and_ten_puzzles_from_as_many_games(game):
    puzzles = shipped(game)
    positions = [each for theme in themes(game) for each in lesson_positions(game, theme)]
    assert len({each.key for each in (*puzzles, *positions)}) == len(puzzles) + len(positions)
    assert {each.theme for each in puzzles} == set(themes(game))
    for theme in themes(game):
        assert 3 <= len(lesson_positions(game, theme)) <= 5
        assert len({each.source for each in puzzles if each.theme == theme}) >= 10
    assert all(first.source != second.source for first, second in pairwise(puzzles))
    assert all(opened(game, each) for each in (*puzzles, *positions))


@pytest.mark.parametrize("game", GAMES)
def test_the_judge_still_agrees_with_a_sample_of_the_puzzles(game):
    """When its verdicts change, tests.benchmarks.puzzles checks them all anew."""
    computer = GAMES[game].computer
    for number, puzzle in enumerate(shipped(game)[::11]):
        state, trap = opened(game, puzzle)
        verdict = computer.player().judge(state.view(state.to_move), trap)
        assert not solves(verdict) and is_undecided(verdict, True)
        assert puzzle.theme in (computer.scale().theme(verdict.reason), "late-starts")
        assert number % 3 or few_passing(computer.player(), state)


def test_the_card_passes_the_first_position_of_each_lesson():
    for theme in themes("lost-cities"):
        state, _ = opened("lost-cities", lesson_positions("lost-cities", theme)[0])
        view = state.view(state.to_move)
        assert solves(GAMES["lost-cities"].computer.player().judge(view, card_player.choose(view)))


def test_the_good_moves_are_those_that_the_judge_calls_good():
    player = GAMES["lost-cities"].computer.player()
    view = position("Y6 Y7 Y10 B2 W4 G8 G0 R3", "Y0 Y0 Y5 B4", "B5 W9", 30, "Y9")
    good = set(player.good_moves(view))
    for move in {*good, *map(str, view.moves()[::4])}:
        assert (move in good) == solves(player.judge(view, move))


@pytest.mark.parametrize(("good", "fair"), [("c", True), ("cd", True), ("cde", False), ("a", False)])
def test_a_fair_puzzle_has_few_answers_and_none_without_a_look(good, fair):
    player = SimpleNamespace(
        good_moves=lambda view: iter(good),
        thoughtless_moves=lambda view: ["a"],
        judge=lambda view, move: Verdict(move, (), Grade.GOOD if move in good else Grade.MISTAKE),
    )
    state = SimpleNamespace(to_move=0, view=lambda seat: None, legal_moves=lambda: list("abcdefgh"))
    assert is_fair(player, state) == fair


def error(index, best=0.5, played=0.4, cause="gift", grade=Grade.MISTAKE, answer=None):
    candidates = Candidate(answer or f"best {index}", 0, best), Candidate("played", 6, played)
    return MoveReview(index, 0, Verdict("played", candidates, grade, Reason(cause, ())), (), (), (), ())


def own(*reviews):
    entry = SimpleNamespace(game="lost-cities", fingerprint="f" * 32, id="id")
    return own_puzzles(entry, reviews, [0])


def test_only_a_clear_error_with_a_theme_in_an_undecided_game_is_a_puzzle():
    found = own(
        error(1),
        error(2, best=0.03, played=0.01),
        error(3, best=0.99, played=0.95),
        error(4, cause="judgement"),
        error(5, grade=Grade.INACCURACY),
        error(6, answer="best 1"),
        replace(error(7), seat=1),
        error(8, best=1.0, played=0.5, cause="shut out"),
    )
    assert found == [
        Puzzle(f"{'f' * 12}-1", "id", 1, "gifts"),
        Puzzle(f"{'f' * 12}-8", "id", 8, "shutting-out"),
    ]


def test_alone_a_game_is_undecided_while_a_roll_is_to_come():
    roll = MoveReview(2, None, None, (), (), (), ())
    assert [each.index for each in own(error(1, None, None), roll, error(3, None, None))] == [1]


def test_successive_puzzles_come_from_different_games():
    waiting, shown = [Puzzle(f"{game}{n}", game, n) for game in "abc" for n in range(3)], []
    while puzzle := next_of([each for each in waiting if each not in shown], shown):
        shown.append(puzzle)
    assert "".join(each.source for each in shown) == "abcabcabc"
