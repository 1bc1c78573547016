"""The rules of thumb of Lost Cities."""

from boardgames.coach.course import Course, Rule
from boardgames.language import Text

COURSE = Course(
    (
        Rule(
            "shutting-out",
            Text("Skip little"),
            advice=Text("Play the card that skips the fewest numbers that you could still get."),
            lesson=Text("Play the card that skips the fewest numbers that you could still get."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "risky-starts",
            Text("Start with enough"),
            advice=Text("Start an expedition only with enough points of its suit in your hand."),
            lesson=Text("Start an expedition only with enough points of its suit in your hand."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "late-starts",
            Text("Start in time"),
            advice=Text("Once a suit is strong enough, start it with its lowest card."),
            lesson=Text("Once a suit is strong enough, start it with its lowest card."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "wagers",
            Text("Back your wagers"),
            advice=Text("Wager early, and only on a suit in which you hold good cards."),
            lesson=Text("Wager early, and only on a suit in which you hold good cards."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "keeping-wagers",
            Text("Keep your wagers"),
            advice=Text("Keep a wager while you might still start its suit."),
            lesson=Text("Keep a wager while you might still start its suit."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "throwing-away",
            Text("Keep what you can play"),
            advice=Text("Don't discard a card that you will want to play."),
            lesson=Text("Don't discard a card that you will want to play."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "gifts",
            Text("Give nothing away"),
            advice=Text("Discard what your rival can't use."),
            lesson=Text("Discard what your rival can't use."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "taking-discards",
            Text("Take what fits"),
            advice=Text("Take a discard only if you will play it."),
            lesson=Text("Take a discard only if you will play it."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "too-few-turns",
            Text("Count your turns"),
            advice=Text("You have half as many turns as the draw pile has cards."),
            lesson=Text("You have half as many turns as the draw pile has cards."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "eight-card-bonus",
            Text("Go for eight cards"),
            advice=Text("In a long expedition, even a small card counts towards the bonus."),
            lesson=Text("In a long expedition, even a small card counts towards the bonus."),
            goal=Text("Find the best move."),
        ),
    )
)
