"""What the end of a rung keeps and offers."""

from boardgames.app.context import AppContext
from boardgames.games.pletrix.engine.shipped import shipped_as
from boardgames.games.pletrix.host.first_step import FirstStep
from boardgames.games.pletrix.host.ladder import Rung, above, new_game
from boardgames.games.pletrix.household.step_medals import StepMedals
from boardgames.games.pletrix.models.model import Offer, PletrixModel
from boardgames.language import tr


def join_ladder(context: AppContext, model: PletrixModel) -> None:
    """Does nothing for a game that isn't one of its rungs."""
    step, player = model.first_step, model.players[0]
    rung = step or (shipped_as(model.view.sheet) if model.targets else None)
    if rung is None:
        return
    medals = StepMedals(context.folders.changes, context.people, player)

    def offer(caption: str, rung: Rung) -> Offer:
        return Offer(caption, new_game(rung, player))

    def keep_medal() -> None:
        if step and model.ended:
            medals.win(step.key, step.medal(model.view.result().totals[0]))

    # After a sheet, a step that is done needn't be done again.
    ahead = [each for each in above(rung) if step or medals.best(each.key) is None]
    model.offers = [offer(tr("child|Next: {title}", title=each.title), each) for each in ahead[:1]]
    if step:
        model.offers.append(offer(tr("child|Try Again"), step))
        if (rule := next((each for each in ahead if isinstance(each, FirstStep)), ahead[0])) is not ahead[0]:
            model.offers.append(offer(tr("child|More Rules"), rule))
        model.moved.connect(keep_medal)
