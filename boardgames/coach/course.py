"""A game's rules of thumb. Each is a line of its strategy card, a lesson, and a theme of the review."""

from typing import NamedTuple

from boardgames.language import Text


class Rule(NamedTuple):
    """Its picture is drawn by the game's `Help.rule_painter`, from its key."""

    key: str  # `boardgames review` prints it, and people's progress is stored by it, so it never changes.
    title: Text
    advice: Text  # As the card words it.
    lesson: Text  # A few sentences on why, and how to apply it.
    goal: Text  # What a puzzle on it asks for. It doesn't give the move away.


class Course(NamedTuple):
    rules: tuple[Rule, ...]  # In the order in which they are taught.
    note: Text  # The card's small print.
    steps: tuple[Text, ...] = ()  # What to try on a turn, in order, where the rules have an order.

    def rule(self, key: str) -> Rule | None:
        return next((rule for rule in self.rules if rule.key == key), None)
