"""What the window's table says. The prompt of a turn itself is the host's, and phones share it."""

from dataclasses import replace

from boardgames.games.pletrix.host import ending
from boardgames.games.pletrix.host.child_prompt import instruction
from boardgames.games.pletrix.host.prompt import Prompt, prompt
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.host.host import ANSWER_FIRST
from boardgames.language import tr


def table_prompt(model: PletrixModel) -> Prompt:
    game, names = model.view, model.names
    if model.first_step and model.enlarged is None:
        return Prompt(str(instruction(model.first_step, model.situation)))
    if game.over:
        return Prompt(ending.verdict(game, names, model.best), ending.cause(game, names))
    if model.enlarged is not None:
        return _on_rivals_sheet(names[model.enlarged], model.persons_turn)
    if model.advice.caption:
        return Prompt(model.advice.caption)
    latest = model.describe(model.moves_made - 1) if model.moves_made else ""
    return _in_review(model, latest) if model.reviewing else _in_play(model, latest)


def _on_rivals_sheet(name: str, is_own_turn: bool) -> Prompt:
    title = tr("This is {name}'s sheet", name=name)
    if is_own_turn:
        return Prompt(title, tr("It is your turn. Click the sheet or press Esc to go back to yours."))
    return Prompt(title, tr("Click the sheet or press Esc to go back."))


def _in_review(model: PletrixModel, latest: str) -> Prompt:
    played = tr("Played: {move}", move=model.phrase(model.advice.played)) if model.advice.played else ""
    if model.suggestion:
        return Prompt(model.phrase(model.suggestion), played)
    return Prompt(tr("pletrix|{name}'s turn", name=model.names[model.shown]), played or latest)


def _in_play(model: PletrixModel, latest: str) -> Prompt:
    names, is_shared = model.names, len(model.people) > 1
    if model.throwing:
        thrower = names[model.view.active]
        title = tr("{name}: Throw the dice", name=thrower) if is_shared else tr("Throw the dice")
        return Prompt(title, latest or tr("Click the dice, or press Space."))
    if model.questioned:
        return Prompt(str(ANSWER_FIRST))
    if model.shared_table and len(awaited := model.awaited) > 1:
        return Prompt(tr("Drawing: {names}", names=", ".join(names[seat] for seat in awaited)), latest)
    said = prompt(model.situation, latest)
    is_named = is_shared and model.persons_turn
    return replace(said, title=f"{names[model.viewer]}: {said.title}") if is_named else said
