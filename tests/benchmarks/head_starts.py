"""How even the suggested head start makes a game, with the levels standing in for people.

python -m tests.benchmarks.head_starts FOLDER [PART...]   # after tests.benchmarks.head_start_games FOLDER
"""

import argparse
import random
import time
from collections import defaultdict
from functools import partial
from itertools import accumulate, combinations, pairwise
from math import sqrt
from pathlib import Path
from statistics import fmean, median, stdev, variance

from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player
from boardgames.games.lost_cities.ai import player, search
from boardgames.household.head_starts import Gaps, Table
from boardgames.household.ratings import Ratings
from boardgames.storage.entry import Entry
from tests.benchmarks.head_start_games import FOUR, PAIRS, POOLS, filled, play, rows_of, usual_move

HOUSEHOLDS, SETTLED, FITTED = 100, 40, 0.25
PEOPLE = [Player(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]
DAY = "2026-01-01T00:00:00+00:00"
MAIN = ("3-rounds", "1-round", "little-rocket", "black-hole", "orbit")
# Games for each pair with the head start in force. Lost Cities' Expert then searches, and plays to the score.
CONFIRMING = {"3-rounds": 24, "1-round": 40, "little-rocket": 10, "black-hole": 4, "orbit": 2}
WITH_SEARCH = {"3-rounds": 4, "1-round": 12}
SHORT_SEARCH = search.Budget(work=search.Budget.work // 20, seconds=60)


class Cell:
    """One pool. Its first quarter is for fitting the games' `margins`, and the rest for the report."""

    def __init__(self, pool, rows):
        self.pool, cut = pool, round(len(rows) * FITTED)
        self.table = Table.set_for(pool.game, PEOPLE[: len(pool.levels)], pool.options)
        totals = [tuple(map(sum, row["parts"])) for row in rows]
        self.all, self.fitting, self.games = totals, totals[:cut], totals[cut:]

    def entry(self, totals, players=None):
        players, sides, variant = players or self.table.players, *self.table[1:]
        winners = tuple(side for side, total in enumerate(totals) if total == max(totals))
        known = "", self.pool.game, players, DAY, DAY, True, totals, winners, sides
        return Entry(*known, 0, False, "normal", variant, "")

    def add(self, gaps, count, chance, players=None):
        gaps.add(self.entry(totals, players) for totals in chance.choices(self.games, k=count))
        return gaps

    def shares(self, gaps):
        """Of the wins, by side, with what is now suggested. A shared win is split."""
        points, won = gaps.suggest(self.table).points, defaultdict(float)
        for earned in self.games:
            totals = list(map(sum, zip(earned, points, strict=True)))
            for side, total in enumerate(totals):
                won[side] += (total == max(totals)) / totals.count(max(totals)) / len(self.games)
        return list(won.values())


def cells_in(folder):
    """By setting and levels. Each round of a match is also a game of one round, as no level here minds."""
    cells = {}
    for pool in POOLS:
        if len(rows := rows_of(folder / f"{pool.name}.jsonl")) < pool.games:
            continue
        cells[pool.setting, pool.levels] = Cell(pool, rows)
        if pool.setting == "3-rounds":
            rounds = [{"parts": [[own[n]] for own in row["parts"]]} for row in rows for n in range(3)]
            cells["1-round", pool.levels] = Cell(pool._replace(setting="1-round"), rounds)
    return cells


def percent(values):
    return f"{100 * fmean(values):.1f} ± {196 * stdev(values) / sqrt(len(values)):.1f}"


def span(means, low, high):
    inside = sum(low <= round(100 * mean) <= high for mean in means)
    return (
        f"{100 * fmean(means):.1f}, from {100 * min(means):.0f} to {100 * max(means):.0f}; "
        f"{inside} of {len(means)} within {low}-{high}"
    )


def households(cell, games, then=None, more=()):
    """Each one's shares after so many games, and after each of `more` further ones from `then`."""
    chance, found = random.Random(f"{cell.pool.name} {games}"), []
    for _ in range(HOUSEHOLDS):
        gaps = cell.add(Gaps(cell.pool.game), games, chance)
        found.append([then.shares(then.add(gaps, n, chance)) for n in more] if then else cell.shares(gaps))
    return found


def fit(cells, _):
    """A setting that the report leaves out is fitted on all of its games."""
    found = defaultdict(list)
    for (setting, levels), cell in cells.items():
        ratings = [GAMES[cell.pool.game].characters[level].rating for level in levels]
        for weak, strong in combinations(range(len(cell.all[0])), 2):
            margins = [each[strong] - each[weak] for each in (cell.fitting if setting in MAIN else cell.all)]
            found[setting, len(levels)].append((ratings[strong] - ratings[weak], margins))
    for (setting, seats), own in found.items():
        worth = sum(gap * median(margins) for gap, margins in own) / sum(gap * gap for gap, _ in own)
        spread = sqrt(fmean([variance(margins) for _, margins in own], [len(each) - 1 for _, each in own]))
        print(f"{setting}, {seats} seats: {100 * worth:.1f} for 100 rating points, spread {spread:.0f}")


def settled(cells, _):
    for games, low, high in ((SETTLED, 45, 55), (8, 40, 60)):
        for setting in (*MAIN, "1-round-six-suits", "1-round-teams"):
            own = [cell for (each, levels), cell in cells.items() if each == setting and levels != FOUR]
            found = [[shares[0] for shares in households(cell, games)] for cell in own]
            near = [0.395 <= share <= 0.605 for each in found for share in each]
            without = [cell.shares(Gaps(cell.pool.game))[0] for cell in own]
            print(
                f"{games} games, {setting}: {span(list(map(fmean, found)), low, high)}; "
                f"{100 * fmean(near):.0f}% of households within 40-60; {100 * fmean(without):.0f} without"
            )
            if games == SETTLED:
                print("  " + ", ".join(map(percent, found)))


def four(cells, _):
    for (setting, levels), cell in cells.items():
        for games in (0, 8, SETTLED) if levels == FOUR else ():
            shares = zip(*households(cell, games), strict=True)
            print(f"{games} games, four on {setting}: {', '.join(map(percent, shares))}")


def changing(name, changes, more):
    """The weaker one's chances after settling in one cell, and each of `more` further games in another."""
    found = [zip(*households(old, SETTLED, new, more), strict=True) for old, new in changes]
    means = [[fmean(shares[0] for shares in each) for each in step] for step in zip(*found, strict=True)]
    for games, step in zip(accumulate(more), means, strict=True):
        print(f"{name}, {games} games on: {span(step, 40, 60)}")


def moving_up(cells, _):
    """The weaker one rises by a level."""
    above = dict(pairwise(LEVELS))
    for setting in MAIN:
        changes = [(cells[setting, (a, b)], cells[setting, (above[a], b)]) for a, b in PAIRS if above[a] != b]
        changing(f"moving up, {setting}", changes, (0, 5, 5, 10))


def carrying_over(cells, _):
    lost_cities = ("3-rounds", "1-round"), ("1-round", "3-rounds"), ("3-rounds", "1-round-six-suits")
    for old, new in (*lost_cities, ("orbit", "little-rocket"), ("little-rocket", "black-hole")):
        changes = [(cells[old, pair], cells[new, pair]) for pair in PAIRS if (new, pair) in cells]
        changing(f"from {old} to {new}", changes, (0, 3, 5))


def through_a_third(cells, _):
    """Two who have never met, and have each had 20 games with somebody whose level lies between theirs."""
    chance, levels = random.Random(0), list(LEVELS)
    for setting in MAIN:
        means = []
        for weak, third, strong in zip(levels, levels[1:], levels[2:], strict=False):
            cell, shares = cells[setting, (weak, strong)], []
            for _ in range(HOUSEHOLDS):
                gaps = cells[setting, (weak, third)].add(
                    Gaps(cell.pool.game), 20, chance, (PEOPLE[0], PEOPLE[2])
                )
                cells[setting, (third, strong)].add(gaps, 20, chance, (PEOPLE[2], PEOPLE[1]))
                shares.append(cell.shares(gaps)[0])
            means.append(fmean(shares))
        print(f"through a third, {setting}: {span(means, 40, 60)}")


def searching_move(game, view, level, seed):
    if (game, level) == ("lost-cities", "expert"):
        return player.choose(view, level, seed, SHORT_SEARCH).move
    return usual_move(game, view, level, seed)


def confirming_game(cell, number):
    """A new household settles on the pool, and then really plays one game with its head start."""
    gaps = cell.add(Gaps(cell.pool.game), SETTLED, random.Random(f"{cell.pool.name} {number}"))
    return play(cell.pool, number, gaps.suggest(cell.table).points, searching_move)


def confirm(cells, folder):
    def won(cell, games, side=0):
        rows = filled(folder / "in-force" / f"{cell.pool.name}.jsonl", games, partial(confirming_game, cell))
        return [(side in row["winners"]) / len(row["winners"]) for row in rows]

    for setting, games in CONFIRMING.items():
        found = defaultdict(list)
        for pair in PAIRS:
            searches = setting in WITH_SEARCH and "expert" in pair
            found[searches] += won(cells[setting, pair], WITH_SEARCH[setting] if searches else games)
        for searches, results in found.items():
            print(f"in force, {setting}{', searching' * searches}: {percent(results)} of {len(results)}")
    shares = (percent(won(cells["little-rocket", FOUR], 40, side)) for side in range(4))
    print(f"in force, four on little-rocket: {', '.join(shares)} of 40")


def next_game(cell, log, number):
    gaps = Gaps(cell.pool.game)
    gaps.add(cell.entry(tuple(map(sum, row["parts"]))) for row in rows_of(log))
    points = gaps.suggest(cell.table).points
    return {**play(cell.pool, 1000 + number, points, searching_move), "head_start": points}


def following(cells, folder):
    """For each table, one household from nothing really plays every game with what is then suggested."""

    def won(levels, games, side=0):
        cell = cells["little-rocket", levels]
        log = folder / "following" / f"{cell.pool.name}.jsonl"
        rows = filled(log, games, partial(next_game, cell, log))[8:]
        return [(side in row["winners"]) / len(row["winners"]) for row in rows]

    by_pair = {pair: won(pair, 68) for pair in PAIRS}
    for pair, results in by_pair.items():
        print(f"following, {' and '.join(pair)}: {percent(results)} of {len(results)}")
    print(f"following, all pairs: {percent([each for results in by_pair.values() for each in results])}")
    print(f"following, four: {', '.join(percent(won(FOUR, 128, side)) for side in range(4))} of 120")


def speed(cells, _):
    """Of 5,000 games between two of six people, in processor time."""
    cell, chance = cells["3-rounds", PAIRS[0]], random.Random(0)
    entries = [cell.entry(chance.choice(cell.games), tuple(chance.sample(PEOPLE, 2))) for _ in range(5000)]
    for kind in (Gaps, Ratings):
        taken = []
        for _ in range(5):
            started, counted = time.process_time(), kind("lost-cities")
            counted.add(entries)
            if kind is Gaps:
                counted.suggest(cell.table)
            taken.append(1000 * (time.process_time() - started))
        print(f"{kind.__name__}: {median(taken):.0f} ms ({min(taken):.0f} to {max(taken):.0f})")


PARTS = {
    each.__name__: each
    for each in (fit, settled, four, moving_up, carrying_over, through_a_third, speed, confirm, following)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    args = parser.parse_args()
    cells = cells_in(args.folder)
    for part in args.parts:
        PARTS[part](cells, args.folder)


if __name__ == "__main__":
    main()
