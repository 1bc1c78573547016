"""The findings of Pletrix in words. It loads no NumPy, so the window can import it."""

from boardgames.engine.review import Facts
from boardgames.language import Text

SENTENCES = {
    "dice good enough": Text("These dice are good enough to save the Re-roll for later."),
    "dice poor": Text("These dice suit you poorly, and you have a Re-roll saved."),
    "end passed up": Text("{move} passes up a chance to end the game in this round, with you ahead."),
    "ends behind": Text("{move} lets the game end in this round, with you behind."),
    "ends early": Text("{move} lets the game end while you still have points to gain."),
    "third error": Text("{move} leads to a third error, which brings the end of the game too soon."),
    "error now": Text("{move} leaves a figure with nowhere to go, which is an error."),
    "error later": Text("{move} leaves you an error later in this round."),
    "free cells skipped": Text("{move} gives up cells that you could fill free."),
    "bonus spent": Text("{move} spends {bonus} that is worth more later."),
    "bonus unused": Text("{move} leaves {bonus} unused that would pay now."),
    "bonus missed": Text("{move} misses {bonus} that is within reach."),
    "two singles missed": Text("{move} misses two single cells that are within reach."),
    "bonuses missed": Text("{move} misses {bonuses} bonuses within reach, and so fills {count} fewer cells."),
    "panel not completed": Text("{move} misses the chance to complete panel {panel}."),
    "stars missed": Text("{move} misses stars worth {points} points that are within reach."),
    "circles missed": Text("{move} passes up {points} points for circles in C in this round."),
    "sections missed": Text("{move} passes up {points} points for full sections of E in this round."),
    "roof later": Text("{move} leads to a roof over empty cells of C, which nothing can fall into."),
    "roof now": Text("{move} roofs over empty cells of C, which nothing can fall into."),
    "fewer figures fit": Text(
        "{move} risks an error: {fit} of the {faces} figures then fit in {panel}, not {could}."
    ),
    "ragged": Text("{move} leaves a more ragged space in panel {panel}, which is harder to fill."),
    "hole now": Text("{move} cuts off a hole in panel {panel}."),
    "hole later": Text("{move} leads to a hole in panel {panel}, even with the best drawing."),
    "nothing fits": Text("No figure on the dice fits it."),
    "only a single fits": Text("Only a single cell can fill it."),
    "few figures fit": Text("It takes just {fit} of the die's {faces} figures."),
    "fewer cells": Text("{move} fills {count} fewer cells in this round."),
    "no place for a bonus": Text(
        "{move} leaves no good place for {bonus}, and so fills {count} fewer cells."
    ),
    "other panel": Text(
        "{move} fills cells in panel {panel}, but cells in panel {other} are worth more to you now."
    ),
    "rival spared an error": Text("{move} leaves a rival group {panel}, which spares them an error."),
    "rival completes": Text("{move} leaves a rival group {panel}, with which they can complete that panel."),
    "rival scores": Text("{move} leaves a rival group {panel}, with which they can score {points} points."),
    "rival suited": Text("{move} leaves a rival group {panel}, which suits their sheet well."),
    # Merits of the better move.
    "new roll": Text("A new roll is likely to suit you better than this one."),
    "finishes": Text("This way, you finish the game with {points} points."),
    "wins": Text("This way, you end the game while you are ahead, and win."),
    "escapes a loss": Text("The other move could lose you the game in this round."),
    "calls the end": Text("A third error brings the end near, and you are likely to finish ahead."),
    "saves a bonus": Text("This saves a bonus for later."),
    "better empty": Text("Filling a cell now would do more harm than good."),
    "completes": Text("This completes panel {panel}."),
    "can complete": Text("This way, you can complete panel {panel} with this group."),
    "no error": Text("This way, you avoid an error."),
    "reaches a bonus": Text("This way, you can reach a bonus with this group."),
    "scores": Text("This way, you can score {points} points in this round, rather than {instead}."),
    "more cells": Text("This way, you can fill {count} more cells in this round."),
    "circle": Text("This crosses out a circle in C, for {points} points."),
    "stars": Text("This covers stars worth {points} points."),
    "sections": Text("This extends your run of full sections in E, for {points} points."),
    "earns": Text("This earns {bonus}."),
    "fills a lone hole": Text("This fills a lone hole, which no larger figure could."),
    "no gap below": Text("This leaves no gap below, so every row of C can still be filled."),
    "no lone hole": Text("This leaves no lone hole in panel {panel}."),
    "denies a panel": Text("With this group, the next player could complete panel {panel}."),
    "forces an error": Text("Either of the other two groups is likely to cost the next player an error."),
    "denies more": Text("Group {panel} would help the next player more than group {other}."),
}
_BONUSES = {
    "double": Text("a Double"),
    "copy": Text("a Copy"),
    "reroll": Text("a Re-roll"),
    "one": Text("a single cell"),
    "two": Text("two single cells"),
    "figure": Text("a bonus figure"),
}


def named(facts: Facts) -> dict[str, object]:
    values: dict[str, object] = {**facts, "move": Text("This move")}
    if "bonus" in facts:
        values["bonus"] = _BONUSES[str(facts["bonus"])]
    return values
