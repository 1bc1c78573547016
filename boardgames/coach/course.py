"""A game's rules of thumb. Each is a line of its strategy card, a lesson, and a theme of the review."""

from typing import NamedTuple

from boardgames.language import Text

PICTURE_PREFIX = "rule:"


class Rule(NamedTuple):
    key: str  # `boardgames review` prints it, and people's progress is stored by it, so it never changes.
    title: Text
    advice: Text  # As the card words it.
    lesson: Text  # A few sentences on why, and how to apply it.
    goal: Text  # What a puzzle on it asks for. It doesn't give the move away.

    @property
    def picture(self) -> str:
        """Its name for the game's `Help.picture`."""
        return PICTURE_PREFIX + self.key


class Course(NamedTuple):
    rules: tuple[Rule, ...]  # In the order in which they are taught.

    def rule(self, key: str) -> Rule | None:
        return next((rule for rule in self.rules if rule.key == key), None)
