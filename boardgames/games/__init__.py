"""The only list of games, in the order in which the app offers them."""

from boardgames.games.lost_cities.definition import LOST_CITIES
from boardgames.games.pletrix.definition import PLETRIX

DEFINITIONS = (LOST_CITIES, PLETRIX)
