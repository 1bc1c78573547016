"""A guided game: a fixed line of moves, with something to say along the way."""

from dataclasses import dataclass

from boardgames.engine.record import Record
from boardgames.language import Text


@dataclass(frozen=True)
class Lesson:
    move: str  # Anybody's, or a deal or a roll, in its normal spelling.
    text: Text | None = None  # Shown from the moment this move is next, until a later lesson has its own.


@dataclass(frozen=True)
class Tutorial:
    """The lessons go on from the record's moves. If they stop short of the end, free play follows."""

    record: Record
    lessons: tuple[Lesson, ...]
    closing: Text

    def leads_to(self, record: Record) -> bool:
        """Whether a saved game is on this tutorial's line of moves."""
        line = (*self.record.moves, *(lesson.move for lesson in self.lessons))
        return record.kind == "tutorial" and record.moves[: len(line)] == line[: len(record.moves)]

    def lesson_at(self, moves_made: int) -> Lesson | None:
        index = moves_made - len(self.record.moves)
        return self.lessons[index] if 0 <= index < len(self.lessons) else None

    def page_at(self, moves_made: int) -> tuple[Text, int, int]:
        """The text to show, its number from 1, and the number of texts."""
        texts = [(index, lesson.text) for index, lesson in enumerate(self.lessons) if lesson.text]
        texts.append((len(self.lessons), self.closing))
        number = max(1, sum(index <= moves_made - len(self.record.moves) for index, _ in texts))
        return texts[number - 1][1], number, len(texts)
