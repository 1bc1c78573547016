"""What a loss means in Lost Cities. tests/benchmarks has coach.py for the levels, and medals.py."""

from boardgames.ai.grading import Scale
from boardgames.games.lost_cities.ai.wording import SENTENCES, named

SCALE = Scale(
    steps=(2.0, 5.0, 12.0),
    levels={"novice": 3.06, "beginner": 1.91, "casual": 1.45, "strong": 0.63, "expert": 0.04},
    themes={
        "shut out": "shutting-out",
        "weak start": "risky-starts",
        "start held back": "late-starts",
        "unbacked wager": "wagers",
        "wager held back": "wagers",
        "wager shut out": "wagers",
        "wager discarded": "keeping-wagers",
        "thrown away": "throwing-away",
        "gift": "gifts",
        "missed discard": "taking-discards",
        "poor draw": "taking-discards",
        "too few turns": "too-few-turns",
        "lost turn": "too-few-turns",
        "time not bought": "buying-time",
        "longer round": "buying-time",
        # No rule about the eight-card bonus pays, so it goes with the way in which it is lost.
        "bonus": "too-few-turns",
        "bonus shut out": "shutting-out",
        "bonus thrown away": "throwing-away",
        "bonus left lying": "taking-discards",
    },
    sentences=SENTENCES,
    named=named,
    medals=(55, 65, 85),
)
