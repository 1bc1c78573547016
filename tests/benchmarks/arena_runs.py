"""Runs of arena games that can be stopped and resumed, and the rating gap that their results imply."""

import json
from math import log10

from boardgames.engine.game import Result
from boardgames.host.arena.figures import standing
from boardgames.host.arena.games import PlayedGame, play_games


def run(game, entrants, options, games, log, notes):
    """Plays the games that the log lacks, and returns a row for each. `notes(session)` adds to a row."""
    rows = list(map(json.loads, log.read_text().splitlines())) if log and log.exists() else []
    for played, session in play_games(game, entrants, options, games, 0, first=len(rows)):
        rows.append({**vars(played), "result": vars(played.result), **notes(session)})
        if log:
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a") as file:
                print(json.dumps(rows[-1]), file=file)
    return rows


def standing_in(rows, entrant=0):
    played = [
        PlayedGame(row["deal"], row["sides"], Result(**row["result"]), row["cut_short"]) for row in rows
    ]
    return standing(played, entrant)


def rating_gap(share):
    """On the Elo scale, with its interval."""
    kept = (min(max(value, 0.001), 0.999) for value in (share.value, share.low, share.high))
    return "{:+.0f} ({:+.0f} to {:+.0f})".format(*(400 * log10(value / (1 - value)) for value in kept))
