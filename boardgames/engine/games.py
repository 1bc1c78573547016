"""The list of games. ai/, host/ and app/ each have a games.py like this, with what they add to a game."""

from collections.abc import Callable
from dataclasses import dataclass

from boardgames.engine.game import NewerVersion, Rules
from boardgames.engine.tally import Scoring
from boardgames.language import Text


@dataclass(frozen=True)
class GameType:
    title: Text
    tagline: Text
    rules: Callable[[], Rules]  # Imports them, so that the home screen needn't wait for any game.
    scoring: Callable[[], Scoring] | None = None  # Without it, a game has no tallies and no records.


def _lost_cities() -> Rules:
    from boardgames.games.lost_cities.engine import rules

    return rules


def _lost_cities_tally() -> Scoring:
    from boardgames.games.lost_cities.engine import tally

    return tally


def _pletrix_tally() -> Scoring:
    from boardgames.games.pletrix.engine import tally

    return tally


def _pletrix() -> Rules:
    from boardgames.games.pletrix.engine import rules

    return rules


GAMES = {
    "lost-cities": GameType(
        Text("Lost Cities"), Text("Daring expeditions in cards, for 2 or 4"), _lost_cities, _lost_cities_tally
    ),
    "pletrix": GameType(
        Text("Pletrix"), Text("Roll, draw and fit the figures, for 1 to 6"), _pletrix, _pletrix_tally
    ),
}


def rules(game: str) -> Rules:
    return GAMES[game].rules()


def scoring(game: str) -> Scoring:
    if load := GAMES[game].scoring:
        return load()
    raise NewerVersion(Text("This version keeps no score for {game}.", game=GAMES[game].title))


def title(game: str) -> str:
    return str(GAMES[game].title)
