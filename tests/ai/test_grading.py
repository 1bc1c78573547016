import pytest

from boardgames.ai.grading import Cause, Scale, Value, give_verdict
from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.engine.review import Grade, Reason

SCALE = Scale((2, 5, 12), {}, {})
GIFT = Reason("gift", ())


def verdict(played, *others, causes=()):
    return give_verdict(played.move, [Value("hint", 0, 0.5), *others, played], SCALE, lambda: causes)


@pytest.mark.parametrize(
    ("loss", "grade"), [(1.9, "good"), (2.8, "inaccuracy"), (5, "mistake"), (28.4, "blunder")]
)
def test_losses_are_graded_in_three_steps(loss, grade):
    assert verdict(Value("played", -loss, 0.4)).grade == grade


def test_the_move_played_is_among_the_candidates_however_poor():
    others = [Value(name, -loss, 0.5) for loss, name in enumerate("abcde", 1)]
    assert [each.move for each in verdict(Value("played", -30, 0.1), *others).candidates] == [
        "hint",
        "a",
        "b",
        "played",
    ]


def test_a_gap_within_the_noise_is_too_close_to_call():
    found = verdict(Value("played", -3, 0.45, error=2))
    assert (found.grade, found.loss, found.candidates[1].close) == (Grade.GOOD, 3, True)


@pytest.mark.parametrize(("bias", "grade"), [(1.9, "mistake"), (2.1, "inaccuracy")])
def test_a_loss_that_the_judge_may_only_imagine_is_no_mistake(bias, grade):
    found = verdict(Value("played", -6, 0.4, error=1, bias=bias))
    assert (found.grade, found.loss, found.played.close) == (grade, 6, False)


def test_a_move_that_proves_better_than_the_best_loses_nothing_and_leaves_it_the_best():
    found = verdict(Value("played", 1.5, 0.52))
    assert (found.best, found.grade, [each.loss for each in found.candidates]) == ("hint", Grade.GOOD, [0, 0])


def test_points_given_up_for_a_better_chance_are_no_fault():
    assert verdict(Value("played", -6, 0.6)).grade == Grade.GOOD


def test_only_a_cause_of_a_third_of_the_gap_is_named():
    played = Value("played", -4, 0.4)
    assert verdict(played, causes=[Cause(2.5, GIFT)]).reason == GIFT
    assert "small matter of judgement" in str(
        SCALE.explain(verdict(played, causes=[Cause(1.0, GIFT)]).reason)
    )


@pytest.mark.parametrize("game", GAMES)
def test_each_level_plays_like_itself(game):
    scale = GAMES[game].computer.scale()
    assert [scale.level_like(loss) for loss in scale.levels.values()] == list(LEVELS)
    assert (scale.level_like(0), scale.level_like(99)) == ("expert", "novice")
