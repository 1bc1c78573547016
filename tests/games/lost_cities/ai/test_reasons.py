"""Each kind of cause, on a position built for it. Every figure in a sentence can be read off the position."""

import pytest

from boardgames.games.lost_cities.ai import player
from boardgames.games.lost_cities.ai.scale import SCALE
from tests.games.lost_cities.ai.positions import position

CASES = {
    "a card in the hand shut out": (
        position("Y6 Y7 Y10 B2 W4 G8 G0 R3", "Y0 Y0 Y5 B4", "B5 W9", 30),
        "play Y10 deck",
        "Playing Desert 10 shuts out the 6 and 7 in your hand, and the 9 in the discard pile, and the "
        "8 that you might still have drawn. With your wagers, that skips up to 90 points.",
        "Y6 Y7 Y9 Y10",
    ),
    "a discard shut out": (
        position("W8 W9 Y2 Y3 B2 B3 G2 G3", "W0 W0 W5 Y9 B9 G9", "W10 Y10 B10 G10 R9", 20, tops="W6 W7"),
        "play W8 deck",
        "Playing Himalaya 8 shuts out the 7 in the discard pile. With your wagers, that skips up to "
        "21 points.",
        "W7 W8",
    ),
    "a card in the hand and those to come shut out": (
        position("Y4 Y10 B3 B8 W6 W8 W9 R9", "Y0 G0 G0", "B0 W0 R0", 38, "Y5 Y6 Y7 Y8 Y9"),
        "play Y10 deck",
        "Playing Desert 10 shuts out the 4 in your hand, and the 2, 3, 5, 6, 7, 8 and 9 that you "
        "might still have drawn. With your wagers, that skips up to 88 points.",
        "Y4 Y10",
    ),
    "a wager shut out": (
        position("B3 B9 G5 R2 R3 R5 R7 R10", "Y0 Y6 Y9 W0 W4", "Y0 W2 W9 G0 G10", 34),
        "play R2 deck",
        "After Volcano 2, no wager that you get can be played there, to multiply the 27 points that "
        "you hold.",
        "R0 R2",
    ),
    "a wager on the last turn": (
        position("B0 W4 R0 R3 R5 R6 R9 R10", "Y4 Y5 B8 W7 R0", "Y9 B7 G10 R8", 1),
        "play R0 deck",
        "Volcano wager multiplies a loss as well as a gain. Volcano needs 20 points to break even, "
        "and your cards there add up to 33. Too few turns are left to play them as well as your other "
        "cards.",
        "R0 R10",
    ),
    "a gift": (
        position("R9 Y2 Y3 B2 B3 W2 G2 G3", "Y9 B9 G9 W9 R10", "R0 R0 R4 Y10 B10 G10 W10", 20),
        "discard R9 deck",
        "Discarding Volcano 9 offers it to the other side. It fits their expedition, and is worth 27 "
        "points to them.",
        "R4 R9",
    ),
    "an expedition that won't repay": (
        position("R0 R3 Y2 Y3 B2 B3 W2 G2", "Y9 B9 G9 W9", "R6 R7 R8 R9 R10 Y10 B10", 12, "R4 R5"),
        "play R0 deck",
        "Volcano wager multiplies a loss as well as a gain. Volcano needs 20 points to break even, "
        "and your cards there add up to 3. As the coach plays on, it fails to pay about 9 times in "
        "10.",
        "R0 R3",
    ),
    "a wager too early": (
        position("R0 R3 R7 G3 Y3 B3 W2 G2", "Y0 B0 W0 G0", "Y4 B4 W4 G4", 36),
        "play R0 deck",
        "Volcano wager multiplies a loss as well as a gain. Volcano needs 20 points to break even, "
        "and your cards there add up to 10. Wait until you hold more of that suit.",
        "R0 R3 R7",
    ),
    "a start missed": (
        position(
            "Y3 Y7 Y8 Y10 B4 W10 G8 G10",
            "B6 B8 B10 R0 R0 R0 R4 R5",
            "Y2 Y4 Y6 B2 B5 B7 B9 W3 W7 W9 G3 G4 G7 G9 R3 R6 R7 R8 R10",
            4,
            "Y5 Y9 B0 B3 W0 W4 W6 W8 G0 G0 G6 R9",
        ),
        "discard Y3 deck",
        "You put off starting Desert, though you hold 25 points of it. Each turn that you wait is one "
        "fewer to play them.",
        "Y7 Y8 Y10",
    ),
    "the right start with the wrong card": (
        position(
            "Y6 B2 B10 W3 G6 G7 G10 R10",
            "Y0 Y0 Y2 Y7 B0 B5 B9 W0 W5 W8 W9 R0 R4 R5 R6 R7",
            "Y3 Y5 Y8 Y9 Y10 B0 B3 B7 B8 W0 W4 W6 W7 G0 G0 G0 G2",
            9,
            "Y0 B0 B4 B6 W0 W2 W10 G3 G4 G5 G8 G9 R0 R0 R3 R8 R9",
        ),
        "play G7 deck",
        "Playing Rainforest 7 shuts out the 6 in your hand. That skips up to 6 points.",
        "G6 G7",
    ),
    "a start put off": (
        position(
            "Y2 B0 B10 W2 R3 R7 R8 R9",
            "Y0 Y4 Y6 B0 B7 B9 W0 W0 W5 W6 W7 W8 W9 W10 G0 G5 G8",
            "Y5 Y7 Y9 Y10 B3 B5 B8 W0 W3 W4 G2 G3 R0 R0 R0 R4",
            9,
            "Y0 Y0 Y3 Y8 B0 B2 B4 B6 G4 G6 G7 G9 G10 R2 R5 R6 R10",
        ),
        "discard Y2 deck",
        "You put off starting Volcano, though you hold 27 points of it. Each turn that you wait is "
        "one fewer to play them.",
        "R3",
    ),
    "time not bought": (
        position("Y8 Y9 Y10 B9 B10 W2 W3 G2", "Y0 Y5 B0 B5 W9 G9", "W10 G10 R9", 6),
        "discard W2 deck",
        "Drawing from the draw pile brings the end closer, when you need more turns. You have no turn "
        "to spare for the cards that you hold, so after this move Sunken city 9 may never be played.",
        "",
    ),
    "the last turn": (
        position("Y9 B6 B2 W3 W4 G2 R2 R3", "Y2 Y5 B0 B0 B4", "W9 G8 R7", 1),
        "play Y9 deck",
        "After this move the round can end before your next turn, with Sunken city 6 unplayed.",
        "B6",
    ),
    "the bonus": (
        position("Y8 B10 B2 W3 W4 G2 R2 R3", "Y0 Y2 Y3 Y4 Y5 Y6 Y7 B4", "W9 G8 R7", 1),
        "play B10 deck",
        "This move risks the 20 points for eight cards in Desert, where you have played 7 and hold 1 more.",
        "Y0 Y2 Y3 Y4 Y5 Y6 Y7 Y8",
    ),
    "a card thrown away": (
        position("Y9 Y2 Y3 B2 B3 W2 G2 G3", "Y0 Y0 Y8 B9 G9 W9", "Y10 B10 G10 W10", 2),
        "discard Y9 deck",
        "Discarding Desert 9 throws away 27 points that you could still play.",
        "Y9",
    ),
    "a discard missed": (
        position("Y2 Y3 B2 B3 W2 W3 G2 G3", "R0 R0 R5 Y9 B9 W9 G9", "R0 R4 Y10 B10 W10 G10", 20, tops="R10"),
        "discard Y2 deck",
        "You leave Volcano 10 on the discard pile, though it is worth 30 points to you.",
        "R10",
    ),
    "a poor draw": (
        position(
            "Y2 Y3 B2 B3 W2 W3 G2 G3",
            "Y0 Y0 Y4 B0 B0 B4 W4 G4 R9",
            "R10",
            30,
            "Y10 B10 W10 G10 Y9 B9 W9 G9",
            tops="R2",
        ),
        "discard W2 R",
        "Taking Volcano 2 spends your draw on a card that you can't play.",
        "R2",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_main_cause_is_named_and_marked(case):
    view, move, words, marks = CASES[case]
    reason = player.judge(view, move).reason
    assert str(SCALE.explain(reason)).startswith(words)
    assert set(marks.split()) <= set(reason.marks)
