"""What makes the scores of two games of Pletrix comparable."""

from boardgames.engine.game import excerpt
from boardgames.engine.pletrix.rules import Game
from boardgames.engine.pletrix.shipped import shown_name
from boardgames.language import tr, trn
from boardgames.storage.variant import Options


def options(game: Game) -> Options:
    # Few people play one generated sheet twice, so they all count as one kind.
    return {} if game.sheet.code else {"sheet": game.sheet.name}


def describe(options: Options, seats: int) -> list[str]:
    sheet = (
        excerpt(shown_name(str(options["sheet"]))) if "sheet" in options else tr("history|Generated sheet")
    )
    return [sheet or tr("history|Own sheet"), trn("history|Solo", "history|{count} players", seats)]
