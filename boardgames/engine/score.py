"""Scores a saved game."""

from os import PathLike
from pathlib import Path

from boardgames.engine.game import Result
from boardgames.engine.record import read_record
from boardgames.engine.session import replay


def score_file(path: str | PathLike[str]) -> Result:
    """Replays a `.boardgame` file. Raises a GameError that names the cause if it can't."""
    return replay(read_record(Path(path)))[-1].result()
