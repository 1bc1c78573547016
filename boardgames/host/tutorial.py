"""Games that teach the rules."""

from dataclasses import dataclass
from typing import Any, ClassVar

from boardgames.engine.record import Record
from boardgames.language import Text


@dataclass(frozen=True)
class Step:
    move: str  # Anybody's, or a deal or a roll, in its normal spelling.
    text: Text | None = None  # Shown from the moment this move is next, until a later step has its own.


@dataclass(frozen=True)
class Tutorial:
    """The learner goes on from the record's moves."""

    record: Record
    is_stored: ClassVar[bool] = True  # One that takes a minute would only clutter the home screen.

    def leads_to(self, record: Record) -> bool:
        """Whether a saved game is of this tutorial."""
        own, opening = self.record, record.moves[: len(self.record.moves)]
        return (record.options, record.prepared, opening) == (own.options, own.prepared, own.moves)

    def step_at(self, moves_made: int) -> Step | None:
        """The move that is dictated next."""
        return None

    def refusal(self, moves_made: int, words: str) -> Text | None:
        """Why a legal move that starts with these words can't be made here."""
        return None

    def has_ended(self, state: Any) -> bool:
        """Whether play stops here, even if the game isn't over."""
        return False


@dataclass(frozen=True)
class GuidedGame(Tutorial):
    """A fixed line of moves, with something to say along the way. If it stops short, free play follows."""

    steps: tuple[Step, ...]
    closing: Text

    def leads_to(self, record: Record) -> bool:
        line = (*self.record.moves, *(step.move for step in self.steps))
        return record.moves[: len(line)] == line[: len(record.moves)]

    def step_at(self, moves_made: int) -> Step | None:
        index = moves_made - len(self.record.moves)
        return self.steps[index] if 0 <= index < len(self.steps) else None

    def refusal(self, moves_made: int, words: str) -> Text | None:
        if (step := self.step_at(moves_made)) and not f"{step.move} ".startswith(f"{words} "):
            return Text("That is allowed in a real game. In this tutorial, make the marked move.")
        return None

    def page_at(self, moves_made: int) -> tuple[Text, int, int]:
        """The text to show, its number from 1, and the number of texts."""
        texts = [(index, step.text) for index, step in enumerate(self.steps) if step.text]
        texts.append((len(self.steps), self.closing))
        number = max(1, sum(index <= moves_made - len(self.record.moves) for index, _ in texts))
        return texts[number - 1][1], number, len(texts)
