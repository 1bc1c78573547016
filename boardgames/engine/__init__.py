"""The rules of every game, and saved games. Standard library only.

The names exported here are the public Python interface. Everything else in the package is internal.
"""

from boardgames.engine.game import BadFile, GameError, IllegalMove, MalformedMove, Result
from boardgames.engine.session import score_file

__all__ = ["BadFile", "GameError", "IllegalMove", "MalformedMove", "Result", "score_file"]
