"""The daily challenge: one round against a computer."""

from datetime import date

from boardgames.engine.record import Player
from boardgames.host.hosted_game import Setup
from boardgames.host.names import COMPUTER, level_title
from boardgames.household.daily import difficulty
from boardgames.language import tr


def setup(day: date, player: Player) -> Setup:
    return Setup((player, Player(COMPUTER, _rival(day))), {"rounds": 1})


def heading(day: date) -> str:
    return tr("One round against {rival}", rival=level_title("lost-cities", _rival(day)))


def _rival(day: date) -> str:
    """These two levels use no clock, no chance and no NumPy, so they play alike on every computer."""
    return "casual" if difficulty(day) else "beginner"
