import pytest

from boardgames.coach.outline import outline
from boardgames.coach.positions import aligned, place_name
from boardgames.engine.review import Candidate, MoveReview, Verdict
from tests.random_games import random_game


def test_a_tried_move_is_shown_beside_the_reviews_own_figures():
    known = Verdict("b", (Candidate("a", 0, 0.6, hinted=True), Candidate("b", 10, 0.3)))
    tried = Verdict(
        "c", (Candidate("a", 0, 0.5, hinted=True), Candidate("b", 6, 0.35), Candidate("c", 8, 0.3))
    )
    shown = aligned(tried, MoveReview(1, 0, known, (), (), (), ())).candidates
    assert [(each.move, each.loss) for each in shown] == [("a", 0), ("c", 8), ("b", 10)]
    assert [each.chance for each in shown] == pytest.approx([0.6, 0.4, 0.3])


@pytest.mark.parametrize(("game", "seats"), [("lost-cities", 4), ("pletrix", 3)])
def test_the_outline_holds_every_move_once_and_starts_at_turn_one(game, seats):
    session = random_game(game, seats)
    rounds = outline(session)
    listed = [index for each in rounds for index in (*each.chance, *(i for t in each.turns for i in t.moves))]
    assert sorted(listed) == list(range(len(session.moves)))
    assert place_name(session, rounds, 1) == "Round 1, turn 1: P0"
