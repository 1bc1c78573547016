"""The rules of thumb: how often Expert keeps each, what breaking it costs, and how the card plays.

python -m tests.benchmarks.strategy [PART[=GAMES]...] [--keep FOLDER]
"""

import argparse
import json
import os
import random
import time
from pathlib import Path
from unittest.mock import patch

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from boardgames.catalogue import GAMES
from boardgames.games.lost_cities.ai import search
from boardgames.host.arena.figures import mean
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Bot, Computer
from tests.benchmarks import card_player, strategy_lost_cities, strategy_pletrix
from tests.benchmarks.arena_runs import run, standing_in

SEED = 1
CARD = Bot("card", lambda view, _: card_player.choose(view))
NETWORK = Bot("network", strategy_lost_cities.network_move)
MATCHES = 1000
# Steps of the card player, and the matches to play without each.
OMISSIONS = {"may_start": 200, "backed": 200, "worth_taking": 800, "short_of_turns": 200}
# Name: game, rules, player, options, games, and the most positions of a game in which a rule is costed.
SELF_PLAY = {
    "network": ("lost-cities", strategy_lost_cities, NETWORK, {"rounds": 3}, 32, 5),
    "expert": ("lost-cities", strategy_lost_cities, Computer("expert"), {"rounds": 1}, 12, 0),
    "pletrix": ("pletrix", strategy_pletrix, Computer("expert"), {}, 36, 3),
}


def card_matches(name, level, games, keep):
    log = keep and keep / f"{name}.jsonl"
    return run("lost-cities", [CARD, Computer(level)], {"rounds": 3}, games, log, lambda _: {})[:games]


def card_against(level, games, keep):
    figures = standing_in(card_matches(level, level, games or MATCHES, keep))
    print(f"The card against {level}: {figures.win_share} won, {figures.part_margin} a round")


def omissions(name, games, keep):
    """Putting these off for one turn costs little, so they are also measured by never doing them."""

    def margin(row):
        return (row["result"]["totals"][row["sides"][0]] - row["result"]["totals"][row["sides"][1]]) / 3

    every = card_matches("casual", "casual", games or max(OMISSIONS.values()), keep)
    for step, usual in OMISSIONS.items():
        whole = every[: games or usual]
        with patch.object(card_player, step, lambda *_: False):
            rows = card_matches(f"without-{step}", "casual", len(whole), keep)
        lost = mean((row["deal"], margin(each) - margin(row)) for each, row in zip(whole, rows, strict=True))
        print(f"Without {step}, the card loses {lost} a round")


def kept_rows(log, count, make):
    """Makes the rows that the log lacks."""
    rows = list(map(json.loads, log.read_text().splitlines())) if log and log.exists() else []
    for number in range(len(rows), count):
        rows.append(make(number))
        if log:
            with log.open("a") as file:
                print(json.dumps(rows[-1]), file=file)
    return rows[:count]


def trials_of(game, rules, options, moves, costed):
    """By measure: whether each move kept it, and what breaking it would cost in a few of those positions."""
    measures = [*(measure for parts in rules.KEPT.values() for measure in parts), *rules.DROPPED]
    state, found = GAMES[game].rules().start(2, options), {measure.__name__: [] for measure in measures}
    for index, move in enumerate(moves):
        for measure in measures if state.to_move is not None else ():
            if trial := rules.trial(measure, state, moves[index:]):
                found[measure.__name__].append(trial)
        state = state.apply(move)
    row = {}
    for name, trials in found.items():
        costs = [cost() for _, cost in random.Random(len(moves)).sample(trials, min(costed, len(trials)))]
        row[name] = {"kept": [kept for kept, _ in trials], "costs": [c for c in costs if c is not None]}
    return row


def self_play(name, games, keep):
    game, rules, player, options, usual, costed = SELF_PLAY[name]

    def play(number):  # The arena plays each deal twice, which tells nothing new of two like players.
        return list(next(play_games(game, [player] * 2, options, 2 * number + 1, SEED, 2 * number))[1].moves)

    played = kept_rows(keep and keep / f"{name}-games.jsonl", games or usual, play)
    rows = kept_rows(
        keep and keep / f"{name}.jsonl",
        len(played),
        lambda n: trials_of(game, rules, options, played[n], costed),
    )
    print(f"{name}, {len(rows)} games")
    for key, measures in {**rules.KEPT, "dropped": rules.DROPPED}.items():
        for measure in (each.__name__ for each in measures):
            kept = [(n, 100 * each) for n, row in enumerate(rows) for each in row[measure]["kept"]]
            costs = [(n, each) for n, row in enumerate(rows) for each in row[measure]["costs"]]
            follows = f", kept in {mean(kept):.0f}%" if kept else ""
            cost = f", costs {mean(costs)} in {len(costs)}" if costs else ""
            print(f"  {key}: {measure}: {len(kept)} positions{follows}{cost}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {"casual": card_against, "strong": card_against, "omissions": omissions} | dict.fromkeys(
        SELF_PLAY, self_play
    )
    parser.add_argument("parts", nargs="*", default=parts, help=", ".join(parts))
    parser.add_argument("--keep", type=Path, help="a folder for the games, so that a run can be resumed")
    args = parser.parse_args()
    search.clock = time.process_time  # So that other work on the machine doesn't cut the search short.
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    for part in args.parts:
        name, _, games = part.partition("=")
        parts[name](name, int(games or 0), args.keep)
    print(f"{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
