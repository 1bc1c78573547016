"""How near the rating comes to a simulated player's true strength. Each game is the even match."""

import random
from statistics import fmean, stdev

from boardgames.catalogue import GAMES
from boardgames.household.ratings import Rating, even_level

PLAYERS = 1000


def settled(game, strength, games, chance):
    rating = Rating()
    for _ in range(games):
        rival = GAMES[game].characters[even_level(rating, game)].rating
        rating = rating.after([(rival, chance.random() < 1 / (1 + 10 ** ((rival - strength) / 400)))])
    return rating.value


def main():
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
