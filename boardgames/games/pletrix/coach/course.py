"""The rules of thumb of Pletrix. tests/benchmarks/strategy.py measures each."""

from boardgames.coach.course import Course, Rule
from boardgames.games.pletrix.coach import limits
from boardgames.language import Text

_RULES = (
    Rule(
        "holes",
        Text("Leave no holes"),
        advice=Text(
            "Don't cut off a space of {hole} cells or fewer. Hardly any figure can fill it.", hole=limits.HOLE
        ),
        lesson=Text(
            "A cell that is walled in can be filled only by a single cell, and those are scarce. Until "
            "then the panel can't be completed. Before you draw, look at what will be left beside the "
            "figure. A hole is all right only if you can fill it at once."
        ),
        goal=Text("Draw so that every empty cell can still be filled."),
    ),
    Rule(
        "ragged-spaces",
        Text("Draw snugly"),
        advice=Text(
            "Put each figure where it touches the most walls and figures. Keep the empty space in one piece."
        ),
        lesson=Text(
            "A wide, plain space takes any figure. Narrow strips and odd corners take only a few. So "
            "tuck each figure into a corner or a notch, turning and mirroring it until it sits tight, "
            "and don't cut the empty space in two."
        ),
        goal=Text("Leave a space that is easy to fill."),
    ),
    Rule(
        "roofs",
        Text("No roofs in C"),
        advice=Text("In C, never cover an empty cell from above. Nothing can fall into it again."),
        lesson=Text(
            "In C, even a single cell has to fall from above. One empty cell under a roof spoils its "
            "row and its half, which is 20 points, and C can never be completed. No other slip in "
            "drawing costs nearly as much. Turn the figure until it lies flat on what is there."
        ),
        goal=Text("Keep every row of C within reach."),
    ),
    Rule(
        "missed-points",
        Text("Go for the points"),
        advice=Text("Cover the stars in D, finish the rows in C, and fill E from the left."),
        lesson=Text(
            "In A and B every cell scores. In the other panels a cell is worth nothing by itself: only "
            "stars, full rows and full sections count. The game often ends before those panels are "
            "full, so take their points first, whenever that leaves no hole."
        ),
        goal=Text("Take the points that are within reach."),
    ),
    Rule(
        "missed-bonuses",
        Text("Collect bonuses"),
        advice=Text(
            "Cover a bonus whenever that leaves no hole. Put single cells on holes, stars or more bonuses."
        ),
        lesson=Text(
            "Bonuses fill cells without using up a turn, and one often leads to the next. A bonus that "
            "you earn early also leaves you time to pick a good moment for it. So grow each panel "
            "towards its bonuses and highlighted figures, and make every single cell count."
        ),
        goal=Text("Get the most out of the bonuses nearby."),
    ),
    Rule(
        "group-choice",
        Text("Take the big group"),
        advice=Text("Take the group with the most cells that fits, or one that reaches a bonus."),
        lesson=Text(
            "Against a rival, the game is a race, and you get only so many groups. Count the cells of "
            "each, and check that both figures have a good place. A group that reaches a bonus is worth "
            "more than it looks. Don't favour panel A just because it starts below zero."
        ),
        goal=Text("Choose the group that does the most for you."),
    ),
    Rule(
        "errors",
        Text("Leave room for the die"),
        advice=Text(
            "Take a group only if both figures fit. Leave a panel's last {last} cells in a shape that "
            "many faces fit.",
            last=limits.LAST_CELLS,
        ),
        lesson=Text(
            "A figure with nowhere to go is an error, and the third error brings on the end. As a panel "
            "fills up, look at the six faces of the die and count those that would still fit. A compact "
            "block takes nearly all of them, and a thin strip very few."
        ),
        goal=Text("Steer clear of an error, now and later."),
    ),
    Rule(
        "bonus-timing",
        Text("Spend bonuses big"),
        advice=Text(
            "With room to spare, Double a group of {double} cells or more. Copy no figure under "
            "{copy}. Re-roll if two groups give under {fair} cells.",
            double=limits.TO_DOUBLE,
            copy=limits.TO_COPY,
            fair=limits.FAIR_ROLL,
        ),
        lesson=Text(
            "A Double on two large figures fills eight cells, and on two small ones only three. So when "
            "a big group has room, use it, and save a Copy for a large figure too. Don't wait for ever: a "
            "bonus that is left over scores nothing. Roll poor dice again, but keep fair ones."
        ),
        goal=Text("Decide whether this is the moment for a saved bonus."),
    ),
    Rule(
        "leaving-groups",
        Text("Set their best aside"),
        advice=Text(
            "Set aside the biggest group that fits the next player's sheet. Never leave them one that "
            "completes a panel."
        ),
        lesson=Text(
            "The group that you set aside costs you nothing, so choose it by the next player's sheet. "
            "Remove the biggest one that fits there, and leave them small groups or ones with no room. "
            "If two groups would finish a panel for them, you can take one yourself."
        ),
        goal=Text("Keep your rival from the group that they need."),
    ),
    Rule(
        "ending",
        Text("End it when ahead"),
        advice=Text(
            "Your third full panel ends the game at once. Add up the scores first: finish if you will "
            "be ahead, and wait if not."
        ),
        lesson=Text(
            "Completing three panels doesn't win the game: the highest total does. With two panels "
            "full, add up everybody's score before you finish another. If you will be ahead, end it "
            "now. If not, leave a cell open and score elsewhere. Alone, finish the third panel last of "
            "all."
        ),
        goal=Text("Decide whether the game should end now."),
    ),
)

COURSE = Course(
    _RULES,
    note=Text("The numbers are for two players on Orbit. On a die with larger figures, raise them."),
)
