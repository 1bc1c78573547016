"""The findings of Pletrix in words. It loads no NumPy, so the window can import it."""

from copy import copy

from boardgames.engine.review import Facts
from boardgames.language import Text

# {move} is the move at fault, and {best} the better one.
SENTENCES = {
    # The end of the game.
    "end passed up": Text(
        "{move} lets the game go on, as the coach plays it, when you could end it in this round and win."
    ),
    "wins": Text("{best} lets the game end in this round, and you win by {own} to {rival}."),
    "by a third panel": Text("Completing your third panel ends it."),
    "by a third error": Text("A third error ends it, so take one on purpose."),
    "ends behind": Text("{move} lets the game end in this round, and you lose by {own} to {rival}."),
    "time to catch up": Text("{best} keeps the game going, so you have time to catch up."),
    "rival's error hurts": Text(
        "{move} forces an error on a rival, which brings the end closer while you trail by {own} to {rival}."
    ),
    "spares an error": Text("{best} spares them that error, so you have more time to catch up."),
    "ends early": Text("{move} ends the game with {points} still open on your sheet."),
    "time to score": Text("{best} keeps the game going, so you have time to score more."),
    "third error": Text(
        "{move} leads to your third error, which brings the end near while you trail by {own} to {rival}."
    ),
    "rival's third error": Text(
        "{move} leads to a rival's third error, which brings the end near while you trail by {own} to "
        "{rival}."
    ),
    "end put off": Text("{move} lets the game go on, when you could bring the end near while you are ahead."),
    "calls the end": Text(
        "{best} takes a third error on purpose, which brings the end near while you lead by {own} to {rival}."
    ),
    "forces the end": Text(
        "{best} forces a rival's third error, which brings the end near while you lead by {own} to {rival}."
    ),
    # Errors.
    "error now": Text("{move} leaves a figure with no room in panel {panel}, which is an error."),
    "error in the line": Text("{move} leads to an error in panel {panel}, as the coach plays on."),
    "error later": Text("{move} leads to an error with your second group, {panel}, which won't all fit."),
    "no error": Text("{best} gets you through this round without an error."),
    "one error fewer": Text("{best} gets you through this round with one error fewer."),
    "fewer figures fit": Text(
        "{move} leaves panel {panel}, once this group is drawn, with room for only {fit} of the die's "
        "{faces} figures. That risks an error."
    ),
    "more figures fit": Text("{best} leaves room in panel {panel} for {fit} of the {faces} figures."),
    # Bonuses.
    "dice good enough": Text("{move} throws away a roll with which you can fill {cells} and score {points}."),
    "losing roll": Text(
        "{move} keeps a roll with which the game ends in this round, and you lose by {own} to {rival}."
    ),
    "few groups fit": Text(
        "{move} keeps a roll that fits badly: {count} of the five groups can be drawn whole on your sheet."
    ),
    "small groups": Text(
        "{move} keeps a roll whose two largest groups that fit have only {cells} between them."
    ),
    "roll suits a rival": Text(
        "{move} keeps a roll that suits a rival: they score {points} with it, and you {instead}, as "
        "the coach plays on."
    ),
    "middling roll": Text(
        "{move} keeps a roll that isn't bad. But you have Re-rolls to spare, so you can afford to try "
        "for a better one."
    ),
    "bonus passed over": Text("{move} passes over {bonus} {spot}, which you could earn right now."),
    "keeps the re-roll": Text("{best} uses this roll, and keeps the Re-roll for one that fits badly."),
    "and an error": Text("It also costs you an error."),
    "new roll": Text(
        "{best} is likely to bring better dice. You have {count} saved, and an unused Re-roll scores nothing."
    ),
    "bonus missed": Text("{move} leaves {bonus} {spot} uncovered in this round, as the coach plays on."),
    "earns": Text("{best} earns {bonus} at once."),
    "earns others": Text("It earns a different bonus instead."),
    "can earn": Text("{best} lets you reach {bonus} with this group."),
    "more cells in all": Text(
        "As the coach plays on, you then fill {cells} in this round, rather than {instead}."
    ),
    "more points in all": Text(
        "As the coach plays on, you then score {points} in this round, rather than {instead}."
    ),
    "partly later": Text("Much of that would have come later anyway."),
    "on the way": Text("On the way you earn {bonus} {spot}."),
    "at the price of an error": Text("It costs you an error in this round, which the coach accepts."),
    "free cells skipped": Text("{move} wastes {cells} that you could fill free."),
    "bonus unused": Text("{move} leaves {bonus} unused, although there is room for it."),
    "no place for a bonus": Text(
        "{move} leaves no good place for {bonus}, and you fill {cells} in this round."
    ),
    "uses": Text("{best} puts {bonus} to work: you fill {cells} in this round, and score {points}."),
    "can use": Text("{best} leaves room to use {bonus}: you fill {cells} in this round, and score {points}."),
    "spent for no cells": Text("{move} uses up {bonus}, and yet you fill no more cells in this round."),
    "spent for no points": Text(
        "{move} uses up {bonus} in panel {panel}, for no extra points in this round."
    ),
    "spent cheaply": Text("{move} uses up {bonus} to gain just {cells} and {points} in this round."),
    "spent later": Text(
        "{move} leads you to use up {bonus} in this round, which the best move can do without."
    ),
    "keeps": Text("{best} keeps {bonus} for large figures that fit cleanly, when it can add up to {cells}."),
    "keeps the figure": Text("{best} keeps the bonus figure, to fill an awkward gap or reach points later."),
    # The space that is left.
    "roof now": Text("{move} puts a roof over {cells} {spot}, where nothing can fall any more."),
    "roof later": Text(
        "{move} leaves no clean place for the rest: as the coach draws it, {cells} {spot} will lie "
        "under a roof."
    ),
    "no roof": Text("{best} covers no empty cell of C from above."),
    "smaller roof": Text("{best} roofs over only {cells}."),
    "hole now": Text("{move} cuts off a hole of {cells} {spot}."),
    "hole later": Text(
        "{move} leaves no clean place for the rest: as the coach draws it, a hole of {cells} remains {spot}."
    ),
    "nothing fits": Text("No figure on the dice fits it."),
    "only a single fits": Text("Only a single cell can fill it."),
    "few figures fit": Text("Only {fit} of the die's {faces} figures will fit there."),
    "no hole": Text("{best} lets you finish this group with no new hole in panel {panel}."),
    "spares the panel": Text("{best} leaves panel {panel} for figures that fit it cleanly."),
    "fewer holes": Text("{best} lets you finish this group with fewer holes in panel {panel}."),
    "hole left": Text("{move} passes up the chance to fill the hole of {cells} {spot}."),
    "fills a hole": Text("{best} fills a hole in which only {fit} of the die's {faces} figures would fit."),
    "loose": Text(
        "{move} touches walls and filled cells along only {sides}, which leaves panel {panel} harder to fill."
    ),
    "snug": Text("{best} fits snugly {spot}, and touches along {sides}."),
    "dead ends": Text(
        "{move} leaves panel {panel}, once this group is drawn, with {cells} open on only one side. "
        "Such dead ends are awkward to fill."
    ),
    "fewer dead ends": Text("{best} leaves a tidier space, with dead ends down to {count}."),
    "no dead end": Text("{best} leaves a tidy space, with no dead end."),
    "ragged": Text(
        "{move} leaves a ragged space in panel {panel} once this group is drawn, with {sides} around it."
    ),
    "compact": Text("{best} keeps the space in panel {panel} compact, with only {sides} around it."),
    # Points.
    "panel not completed": Text(
        "{move} leaves panel {panel} {cells} short at the end of this round, as the coach plays on."
    ),
    "completes": Text("{best} lets you complete panel {panel} in this round, and score {points} there."),
    "star missed": Text(
        "{move} leaves the star worth {points} {spot} uncovered in this round, as the coach plays on."
    ),
    "stars": Text("{best} lets you cover stars worth {points} in this round, rather than {instead}."),
    "row missed": Text("{move} leaves a row {cells} short of its 10 points {spot}, as the coach plays on."),
    "half missed": Text("{move} leaves a half {cells} short of its 10 points {spot}, as the coach plays on."),
    "circles": Text(
        "{best} lets you score {points} for full rows and halves of C in this round, rather than {instead}."
    ),
    "section missed": Text(
        "{move} leaves a section {cells} short {spot}, as the coach plays on. Nothing to its right "
        "scores until it is full."
    ),
    "scores little": Text(
        "{move} scores {points} in panel {panel}, when there is a place that scores more at once."
    ),
    "scores at once": Text("{best} scores {points} at once, {spot}."),
    "circle at once": Text("{best} crosses out a circle at once, for {points}, {spot}."),
    "stars at once": Text("{best} covers {points} of stars at once, {spot}."),
    "section at once": Text("{best} completes a section at once, for {points}, {spot}."),
    "sections": Text(
        "{best} lets you score {points} for sections of E in this round, rather than {instead}."
    ),
    "low row left": Text("{move} leaves the lowest open row of C {cells} short of its 10 points."),
    "left section left": Text(
        "{move} leaves the first open section of E {cells} short. Nothing to its right scores until "
        "it is full."
    ),
    "low row closer": Text("{best} brings the lowest open row of C to within {cells} of being full."),
    "left section closer": Text("{best} brings the first open section of E to within {cells} of being full."),
    "last points": Text(
        "{move} adds only {points} before the game ends in this round, as the coach plays on."
    ),
    "more points": Text("{best} lets you add {points} before the end."),
    # The choice of a group or a panel.
    "fewer cells": Text("{move} fills only {cells} in this round, as the coach plays on."),
    "more cells": Text("{best} lets you fill {cells} in this round."),
    "yields only": Text("{move} fills only {cells} in this round, for {points}, as the coach plays on."),
    "small group": Text("{move} brings {cells}, when a larger group fits."),
    "large group": Text("{best} brings {cells}, and both figures fit."),
    "cheap panel": Text("{move} scores only {points} with this group, when another panel pays more."),
    "paying panel": Text("{best} scores {points} with this group."),
    "little to give": Text("{move} works on panel {panel}, which has {points} left to give."),
    "yields": Text("{best} lets you fill {cells} in this round, for {points}."),
    "more to give": Text(
        "{best} works on panel {panel}, which still has {points} to give, while there are rounds left "
        "to get them."
    ),
    # What is left to a rival.
    "rival scores": Text(
        "{move} leaves a rival group {panel}, with which they fill {cells} and score {points}, "
        "counting any bonuses."
    ),
    "after the set-aside": Text("That happens even though the coach picks the group to set aside."),
    "rival scores less": Text("{best} holds the rival to {cells} and {points}, with group {panel}."),
    "rival completes": Text(
        "{move} leaves a rival group {panel}, with which they complete that panel and score {points}."
    ),
    "denies a panel": Text("{best} keeps group {panel} from the rival, so that panel of theirs stays open."),
    "rival spared an error": Text("{move} leaves a rival group {panel}, which spares them an error."),
    "forces an error": Text("{best} leaves the rival group {panel} at best, which costs them an error."),
    "rival earns": Text("{move} leaves a rival group {panel}, with which they reach {bonus} on their sheet."),
    "rival fills": Text("{move} leaves a rival group {panel}, with which they fill {cells}."),
    "rival fills less": Text("{best} holds the rival to {cells}, with group {panel}."),
    "rival earns less": Text(
        "{best} leaves the rival group {panel} at best, which earns them fewer bonuses."
    ),
    "rival suited": Text("{move} leaves a rival group {panel}, which fits their sheet well."),
    "rival less suited": Text(
        "{best} leaves the rival group {panel} at best, which does less for their sheet."
    ),
}
_BONUSES = {
    "double": Text("the Double"),
    "copy": Text("the Copy"),
    "reroll": Text("the Re-roll"),
    "one": Text("the bonus of one single cell"),
    "two": Text("the bonus of two single cells"),
    "figure": Text("the bonus figure"),
}
# A figure's place can't be told in a few words: the table shows it.
_MOVES = {
    "take": Text("reason|Taking group {panel}"),
    "aside": Text("reason|Setting group {panel} aside"),
    "reroll": Text("reason|Rolling again"),
    "skip": Text("reason|Giving up the single cells"),
    "done": Text("reason|Stopping now"),
}
_SPOTS = {
    "top left": Text("spot|top left"),
    "top": Text("spot|top"),
    "top right": Text("spot|top right"),
    "left": Text("spot|left"),
    "middle": Text("spot|centre"),
    "right": Text("spot|right"),
    "bottom left": Text("spot|bottom left"),
    "bottom": Text("spot|bottom"),
    "bottom right": Text("spot|bottom right"),
}


def named(facts: Facts) -> dict[str, object]:
    values: dict[str, object] = {
        **facts,
        "move": Text("reason|This move"),
        "best": Text("reason|The best move"),
    }
    verb, _, panel = str(facts.get("move", "")).partition(" ")
    if verb in _MOVES:
        values["move"] = values["best"] = words = copy(_MOVES[verb])
        words.values = {"panel": panel}
    if "bonus" in facts:
        values["bonus"] = _BONUSES[str(facts["bonus"])]
    if "spot" in facts:
        panel, _, place = str(facts["spot"]).partition(" ")
        values["spot"] = Text("at the {place} of panel {panel}", place=_SPOTS[place], panel=panel)
    if (count := facts.get("cells")) is not None:
        values["cells"] = Text("{count} cell", count=1) if count == 1 else Text("{count} cells", count=count)
    if (count := facts.get("points")) is not None:
        values["points"] = (
            Text("{count} point", count=1) if count == 1 else Text("{count} points", count=count)
        )
    if (count := facts.get("count")) is not None:
        values["sides"] = Text("{count} edge", count=1) if count == 1 else Text("{count} edges", count=count)
    return values
