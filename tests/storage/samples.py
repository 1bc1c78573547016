"""Games to store, made from the example records."""

import json
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from boardgames.engine.json_file import json_bytes
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player, read_record
from boardgames.engine.review import Candidate, MoveReview, Verdict
from boardgames.engine.review_file import review_json
from boardgames.engine.session import Session
from boardgames.storage.entry import fingerprint, stored_json
from boardgames.storage.file_names import file_name

EXAMPLES = Path(__file__).parent.parent / "examples"
MINA, JUN, EXPERT = Player("Mina"), Player("준호"), Player("Computer", "expert")
AWKWARD_NAMES = ["<b>x</b>", "%1", "A&B", "../x", "👩‍🔧🎲", "가" * 200]
FIRST_SEAT_WINS, SECOND_SEAT_WINS, DRAWN = "lost-cities-01", "lost-cities-05", "lost-cities-14"


@cache
def example(name=FIRST_SEAT_WINS):
    return read_record(EXAMPLES / f"{name}.boardgame")


def game(moves=None, name=FIRST_SEAT_WINS, **changes):
    """A session with an example's first moves, or all of them."""
    record = example(name)
    players = (MINA, EXPERT) if len(record.players) == 2 else record.players
    return Session(replace(record, **{"moves": record.moves[:moves], "players": players, **changes}))


def play_on(session, count=1):
    for move in example().moves[len(session.moves) :][:count]:
        session.play(move)


def play_otherwise(session):
    """A move that isn't the example's."""
    usual = example().moves[len(session.moves)]
    session.play(
        next(move for move in session.state.legal_moves() if move != usual and move.endswith("deck"))
    )


def date(day):
    return (datetime(2025, 1, 1, 12, tzinfo=UTC) + timedelta(days=day)).isoformat(timespec="seconds")


def store(library, session):
    opened = library.open(session)
    opened.save()
    opened.close()
    return opened.id


def review_of(session, loss_by_seat):
    sides = (0.0,) * len(session.state.result().totals)
    return [
        MoveReview(
            index,
            state.to_move,
            None if state.to_move is None else Verdict(move, (Candidate(move, loss_by_seat[state.to_move]),)),
            *(sides,) * 4,
        )
        for index, (state, move) in enumerate(zip(session.states, session.moves, strict=False))
    ]


def finished_examples():
    results = json.loads((EXAMPLES / "expected.json").read_text(encoding="utf-8"))
    return [Session(read_record(EXAMPLES / name)) for name, result in results.items() if result.get("over")]


def fill_history(folders, count, sessions, reviewed=0.2):
    """Writes the files as the library does, but without waiting for the disk. Mina plays in every game."""
    chance = random.Random(1)
    others = [JUN, Player("Grandma"), Player("Tom"), *(Player("Computer", level) for level in LEVELS)]
    for folder in (folders.history, folders.reviews):
        folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        session = chance.choice(sessions)
        players = [MINA, *chance.sample(others, len(session.players) - 1)]
        chance.shuffle(players)
        record = replace(
            session.record,
            id=f"{number:032x}",
            players=tuple(players),
            options={**session.record.options, "sample": number},  # So that no two share a review.
            updated=date(600 * number / count),
            assisted=chance.random() < 0.1,
        )
        data = json_bytes(stored_json(record, session.state))
        (folders.history / file_name(record.id, data, ".boardgame")).write_bytes(data)
        if chance.random() < reviewed:
            losses = [chance.uniform(0.5, 1.5) * (1.6 - number / count) for _ in players]
            review = review_json(review_of(session, losses))
            (folders.reviews / f"{fingerprint(record)}.json").write_bytes(json_bytes(review, None))
