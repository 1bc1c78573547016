"""Kills the app at random moments during play: `python -m tests.benchmarks.kill [--kills 200]`.

The real window plays random moves, takes some back and changes a setting. It notes each thing before it is
painted. After each kill a new copy starts on the same folder, and must have all of it.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

LONGEST_WAIT_SECONDS = 0.3


class Witness:
    """What the player has seen so far."""

    def __init__(self):
        self.games = {}  # By id: the moves, the half-made move, and whether it is over.
        self.undoing = None
        self.setting = 0
        self.counts = Counter()

    def saw(self, kind, *facts):
        if kind == "game":
            game_id, *game = facts
            self.counts["positions shown"] += self.games.get(game_id) != game
            self.games[game_id], self.undoing = game, None
        elif kind == "undoing":
            [self.undoing] = facts
            self.counts["moves taken back"] += 1
        elif kind == "setting":
            [self.setting] = facts
            self.counts["settings changed"] += 1

    def check(self, games, setting, people, notices):
        assert notices == [], notices
        assert setting in (self.setting, self.setting + 1), (
            f"the setting went from {self.setting} to {setting}"
        )
        assert people == ["민아"] or not self.games, people
        assert len(games.keys() - self.games.keys()) <= 1, "games were duplicated"
        for game_id, (shown, pending, over) in self.games.items():
            assert game_id in games, f"game {game_id} is gone"
            found, found_pending, in_history = games[game_id]
            if game_id == self.undoing and found == shown[: len(found)]:
                continue
            # One more move may have been saved, but not yet shown.
            assert found[: len(shown)] == shown and len(found) <= len(shown) + 1, f"{game_id} lost moves"
            assert found != shown or pending in (None, found_pending), f"{game_id} lost a half-made move"
            assert in_history or not over, f"{game_id} isn't in the history"
            self.counts["kills between laying and drawing"] += bool(found_pending)
            self.counts["kills between saving and showing"] += found != shown
        self.games, self.setting, self.undoing = games, setting, None


def kill_repeatedly(kills, home, seed=1):
    """Raises AssertionError as soon as anything is lost."""
    witness, chance = Witness(), random.Random(seed)
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "BOARDGAMES_HOME": str(home)}
    for life in range(kills + 1):
        command = [sys.executable, "-m", "tests.benchmarks.kill_player", f"{seed} {life}"]
        # A file, unlike a pipe, never fills up and holds the app still at the moment of the kill.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            diary = Path(folder, "shown")
            with subprocess.Popen(
                [*command, diary], env=environment, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE
            ) as app:
                try:
                    line = app.stdout.readline()
                    assert line, "the app didn't start"
                    witness.check(*json.loads(line))
                    if life == kills:
                        break
                    assert app.stdout.readline(), "the app didn't play"
                    time.sleep(chance.uniform(0, LONGEST_WAIT_SECONDS))
                    assert app.poll() is None, "the app ended by itself"
                finally:
                    app.kill()
            for line in diary.read_bytes().split(b"\n")[:-1]:
                witness.saw(*json.loads(line))
        witness.counts["kills"] += 1
    witness.counts["games"] = len(witness.games)
    witness.counts["games finished"] = sum(over for _, _, over in witness.games.values())
    witness.counts["kills in mid-write"] = len(list(home.rglob("*.tmp")))
    return witness.counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        counts = kill_repeatedly(args.kills, Path(folder, "김 민아"), args.seed)
    print("Nothing was lost.", *(f"{count:,} {what}" for what, count in counts.items()), sep="\n")


if __name__ == "__main__":
    main()
