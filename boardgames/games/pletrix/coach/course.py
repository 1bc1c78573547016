"""The rules of thumb of Pletrix."""

from boardgames.coach.course import Course, Rule
from boardgames.language import Text

COURSE = Course(
    (
        Rule(
            "holes",
            Text("Leave no holes"),
            advice=Text("Don't cut off one or two empty cells."),
            lesson=Text("Don't cut off one or two empty cells."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "ragged-spaces",
            Text("Keep the space in one piece"),
            advice=Text("Draw each figure snugly against the walls and your other figures."),
            lesson=Text("Draw each figure snugly against the walls and your other figures."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "roofs",
            Text("No roofs in C"),
            advice=Text("In C, never cover an empty cell from above."),
            lesson=Text("In C, never cover an empty cell from above."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "missed-points",
            Text("Go for the points"),
            advice=Text("Cover the stars of D, and fill E from the left."),
            lesson=Text("Cover the stars of D, and fill E from the left."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "missed-bonuses",
            Text("Collect bonuses"),
            advice=Text("Cover a bonus whenever you can reach one."),
            lesson=Text("Cover a bonus whenever you can reach one."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "group-choice",
            Text("Take the big group"),
            advice=Text("Take the group that fills the most cells cleanly."),
            lesson=Text("Take the group that fills the most cells cleanly."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "errors",
            Text("Leave room for the die"),
            advice=Text("Leave spaces that many faces of the die fit."),
            lesson=Text("Leave spaces that many faces of the die fit."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "bonus-timing",
            Text("Spend bonuses well"),
            advice=Text("Use a saved bonus when it fills many cells cleanly."),
            lesson=Text("Use a saved bonus when it fills many cells cleanly."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "leaving-groups",
            Text("Set their best aside"),
            advice=Text("Set aside the group that would help the next player most."),
            lesson=Text("Set aside the group that would help the next player most."),
            goal=Text("Find the best move."),
        ),
        Rule(
            "ending",
            Text("End it when ahead"),
            advice=Text("Complete a third panel only when you are ahead."),
            lesson=Text("Complete a third panel only when you are ahead."),
            goal=Text("Find the best move."),
        ),
    )
)
