"""Leads from an error to its lesson."""

from boardgames.catalogue import GAMES
from boardgames.coach.course import Rule
from boardgames.engine.review import Reason


def rule_of(game: str, theme: str) -> Rule | None:
    course = GAMES[game].course
    return course().rule(theme) if course else None


def broken_rule(game: str, reason: Reason | None) -> Rule | None:
    """None for a good move, where no cause stands out, and where the cause is still a secret."""
    return rule_of(game, GAMES[game].computer.scale().theme(reason)) if reason else None
