"""What holds for the review of any game."""

import json
import re

import pytest

from boardgames.ai.grading import JUDGEMENT
from boardgames.catalogue import GAMES
from boardgames.coach.account import account
from boardgames.engine.review import Grade
from boardgames.engine.review_file import review_from_json, review_json
from boardgames.language import speaking


def check_review(session, reviews):
    stored = review_from_json(json.loads(json.dumps(review_json(reviews))))
    assert [review.verdict for review in stored] == [review.verdict for review in reviews]
    assert [review.index for review in reviews] == list(range(len(session.moves)))
    for review, state, move in zip(reviews, session.states, session.moves, strict=False):
        legal = state.legal_moves()
        assert review.seat == state.to_move
        assert (review.verdict is not None) == (len(legal) > 1)
        assert sum(review.luck) == pytest.approx(0, abs=1e-3)
        assert sum(review.outlook) == pytest.approx(0, abs=1e-3)
        assert sum(review.chances) == pytest.approx(1)
        if review.verdict:
            check_verdict(session.record.game, review.verdict, move, legal)
    (first, second), side_of = session.state.result().totals, session.state.side_of
    assert reviews[-1].outlook == (first - second, second - first)
    ours, theirs = (account(reviews, side, side_of) for side in (0, 1))
    assert (ours.loss, ours.luck) == pytest.approx((theirs.others_loss, -theirs.luck), abs=0.02)


def check_verdict(game, verdict, move, legal):
    moves, losses = zip(*((each.move, each.loss) for each in verdict.candidates), strict=True)
    assert move in moves and set(moves) <= set(legal) and len(set(moves)) == len(moves) > 1
    assert losses[0] == 0 and list(losses) == sorted(losses)
    assert (verdict.reason is None) == (verdict.grade == Grade.GOOD)
    if verdict.reason:
        scale = GAMES[game].computer.scale()
        words = scale.explain(verdict.reason)
        assert verdict.reason.cause in (JUDGEMENT, *scale.themes)
        for text in (words, scale.praise(verdict.merit)):
            assert str(text).endswith(".") and not re.search(r"\b[a-n]\d", str(text))
            with speaking("ko"):
                assert not re.search("[a-z{}]", str(text))
