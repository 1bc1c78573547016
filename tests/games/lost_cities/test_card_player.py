"""The player that measures the strategy card does what the card says."""

import pytest

from boardgames.games.lost_cities.coach import limits
from boardgames.games.lost_cities.coach.course import COURSE
from tests.benchmarks import card_player
from tests.games.lost_cities.ai.positions import position

HIGH = "Y10 B10 W10"  # Neither safe to discard nor enough to start with.


@pytest.mark.parametrize(
    ("hand", "mine", "theirs", "deck", "move"),
    [
        (f"G5 G8 R2 R9 W9 {HIGH}", "G2 G4", "", 30, "play G5"),
        (f"G7 G8 R2 R9 W9 {HIGH}", "G4", "G5 G6", 30, "play G7"),  # The rival's numbers are no skip.
        (f"G7 G8 R2 R9 W9 {HIGH}", "G4", "", 30, "discard R2"),
        (f"G7 G8 R2 R9 W9 {HIGH}", "G4", "R0", 30, "play R2"),  # Nothing is safe, and it skips least.
        (f"G7 G8 R5 R9 W9 {HIGH}", "G0 G4", "", 30, "play R5"),  # Two under a wager count as four.
        (f"G8 G9 G10 G0 R6 {HIGH}", "G0 G4", "", 30, "discard G0"),  # Three are too many.
        (f"G0 G4 G6 R2 R9 {HIGH}", "", "", 30, "play G0"),
        (f"G0 G4 G6 R2 R9 {HIGH}", "", "G0", 30, "discard R2"),
        (f"G0 G5 W9 R2 R9 {HIGH}", "", "", 35, "play G0"),
        (f"G0 G5 W9 R2 R9 {HIGH}", "", "", 34, "discard R2"),
        (f"G0 G4 G6 R2 R9 {HIGH}", "", "", 16, "discard G0"),
        (f"G7 G8 G9 R2 R9 {HIGH}", "G2", "", 9, "discard R2"),
        (f"G7 G8 G9 R2 R9 {HIGH}", "G2", "", 8, "play G7"),
        (f"G7 G8 G9 R2 R9 {HIGH}", "G2", "", 1, "play G9"),
    ],
)
def test_it_lays_by_the_card(hand, mine, theirs, deck, move):
    assert str(card_player.choose_lay(position(hand, mine, theirs, deck))) == move


@pytest.mark.parametrize(
    ("top", "mine", "deck", "source"),
    [("G4", "G2", 30, "G"), ("G3", "G2", 30, "deck"), ("G4", "", 30, "deck"), ("G0", "", 30, "G")],
)
def test_it_takes_only_a_discard_that_fits(top, mine, deck, source):
    view = position(f"G7 G8 G9 R2 R9 {HIGH}", mine, "", deck, tops=f"Y0 B0 W0 {top}")
    assert card_player.choose(view) == f"discard R2 {source}"


@pytest.mark.parametrize(("deck", "buys_time"), [(5, False), (4, True)])
def test_it_draws_a_discard_when_short_of_turns(deck, buys_time):
    view = position(f"G7 G8 G9 R2 R9 {HIGH}", "G5", "", deck, tops="G2")
    assert card_player.choose(view).endswith("deck") != buys_time


def test_the_card_states_every_number_that_the_player_uses():
    stated = {value for rule in COURSE.rules for value in rule.advice.values.values()}
    assert stated == {value for name, value in vars(limits).items() if name.isupper()}
