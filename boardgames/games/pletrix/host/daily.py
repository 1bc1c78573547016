"""The daily challenge: a solo game on a new sheet."""

from datetime import date

from boardgames.engine.record import Player
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.sheet_file import sheet_to_json
from boardgames.host.hosted_game import Setup
from boardgames.household.daily import difficulty
from boardgames.language import tr


def setup(day: date, player: Player) -> Setup:
    sheet = generate_sheet(new_sheet_code(_difficulty(day), "daily", day))
    return Setup((player,), {"sheet": sheet_to_json(sheet)})


def heading(day: date) -> str:
    return tr("Alone on a new sheet: {difficulty}", difficulty=_difficulty(day).title)


def _difficulty(day: date) -> Difficulty:
    return (Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)[difficulty(day)]
