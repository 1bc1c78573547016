"""How near the rating comes to a simulated player's true strength. Each game is the even match."""

import itertools
import random
from math import exp, hypot, prod
from statistics import fmean, stdev

from boardgames.catalogue import GAMES
from boardgames.household.ratings import Rating, Versus, even_level

PLAYERS = 1000


def settled(game, strength, games, chance):
    rating = Rating()
    for _ in range(games):
        rival = GAMES[game].characters[even_level(rating, game)].rating
        rating = rating.after([Versus(rival, chance.random() < 1 / (1 + 10 ** ((rival - strength) / 400)))])
    return rating.value


def exact(games, deviation):
    """The posterior mean on a fine grid, for a strength that drifts once, before the first game."""

    def weight(strength):
        chances = ((1 / (1 + 10 ** ((rival - strength) / 400)), won) for rival, won in games)
        prior = exp(-(((strength - 1000) / hypot(deviation, 20)) ** 2) / 2)
        return prior * prod(chance if won else 1 - chance for chance, won in chances)

    grid = range(-1500, 4000, 10)
    return fmean(grid, list(map(weight, grid)))


def early_gaps(game, count):
    """From the exact posterior, after each possible run of so many games."""
    results = [(each.rating, won) for each in GAMES[game].characters.values() for won in (0, 1)]
    for games in itertools.product(results, repeat=count):
        rating = Rating()
        for each in games:
            rating = rating.after([Versus(*each)])
        yield abs(rating.value - exact(games, Rating().deviation))


def main():
    for game, count in itertools.product(GAMES, (1, 2, 3)):
        gaps = list(early_gaps(game, count))
        print(f"{game}, {count} games: {fmean(gaps):.1f} from the exact posterior, at most {max(gaps):.1f}")
    for game in GAMES:
        for strength in (700, 1000, 1300, 1600):
            for games in (10, 20, 50):
                chance = random.Random(strength)
                errors = [settled(game, strength, games, chance) - strength for _ in range(PLAYERS)]
                sizes = list(map(abs, errors))
                print(
                    f"{game}, true {strength}, {games} games: off by {fmean(sizes):.0f}"
                    f" ± {1.96 * stdev(sizes) / PLAYERS**0.5:.0f}, bias {fmean(errors):+.0f}"
                )


if __name__ == "__main__":
    main()
