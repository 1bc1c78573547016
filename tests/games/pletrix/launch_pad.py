"""The tutorial of earlier releases, as they saved it: a short game that reaches every rule."""

from dataclasses import replace
from pathlib import Path

from boardgames.engine.record import read_record

FILE = Path(__file__).parents[2] / "formats" / "tutorial" / "pletrix.boardgame"
LAUNCH_PAD = replace(read_record(FILE), id=None, started=None, updated=None, code=None)
