"""The Pletrix side of the computer players' contract."""

from boardgames.ai.contract import Choice, Hint
from boardgames.ai.pletrix import rule_based
from boardgames.ai.pletrix.protocol import bot_request, view_from_request
from boardgames.engine.pletrix.rules import Game
from boardgames.language import Text

__all__ = ["bot_request", "choose", "hint", "view_from_request"]


def choose(view: Game, level: str, seed: int) -> Choice:
    return Choice(rule_based.choose(view))


def hint(view: Game, seed: int) -> Hint:
    return Hint(rule_based.choose(view), None, Text("This leaves the best prospects for later rolls."))
