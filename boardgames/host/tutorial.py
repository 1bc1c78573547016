"""A guided game: a fixed line of moves, with something to say along the way."""

from dataclasses import dataclass

from boardgames.engine.record import Record
from boardgames.language import Text


@dataclass(frozen=True)
class Step:
    move: str  # Anybody's, or a deal or a roll, in its normal spelling.
    text: Text | None = None  # Shown from the moment this move is next, until a later step has its own.


@dataclass(frozen=True)
class Tutorial:
    """The steps go on from the record's moves. If they stop short of the end, free play follows."""

    record: Record
    steps: tuple[Step, ...]
    closing: Text

    def leads_to(self, record: Record) -> bool:
        """Whether a saved game is on this tutorial's line of moves."""
        line = (*self.record.moves, *(step.move for step in self.steps))
        return record.kind == "tutorial" and record.moves[: len(line)] == line[: len(record.moves)]

    def step_at(self, moves_made: int) -> Step | None:
        index = moves_made - len(self.record.moves)
        return self.steps[index] if 0 <= index < len(self.steps) else None

    def page_at(self, moves_made: int) -> tuple[Text, int, int]:
        """The text to show, its number from 1, and the number of texts."""
        texts = [(index, step.text) for index, step in enumerate(self.steps) if step.text]
        texts.append((len(self.steps), self.closing))
        number = max(1, sum(index <= moves_made - len(self.record.moves) for index, _ in texts))
        return texts[number - 1][1], number, len(texts)
