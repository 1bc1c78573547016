"""Stored games of Mina's, with made-up reviews in which she errs as a test wishes."""

from dataclasses import replace
from datetime import date

from boardgames.coach.recent_games import RecentGames
from boardgames.engine.json_file import json_bytes
from boardgames.engine.record import SUFFIX
from boardgames.engine.review import Candidate, Reason, Verdict
from boardgames.games.lost_cities.ai.scale import SCALE
from boardgames.storage.entry import stored_json
from boardgames.storage.file_names import file_name
from tests.storage.samples import EXPERT, example, game, review_of
from tests.storage.samples import date as moment

TODAY = date(2026, 3, 1)
CAUSES = {theme: cause for cause, theme in SCALE.themes.items()}
FIRST, SECOND = list(CAUSES)[:2]


def keep_game(library, day, *errors, reviewed=True, name="Mina", **changes):
    """Each error is a theme and a loss, and may name what was overlooked. They fall on her first turns."""
    players, options = (library.people.player(name), EXPERT), {**example().options, "sample": day}
    session = game(players=players, options=options, id=f"{day:032x}", updated=moment(day), **changes)
    data = json_bytes(stored_json(session.record, session.state))  # Saving would give it today's date.
    library.folders.history.mkdir(parents=True, exist_ok=True)
    library.folders.files.write_now(
        library.folders.history / file_name(session.record.id, data, SUFFIX), data
    )
    if reviewed:
        reviews = review_of(session, [0, 0])
        own = [each for each in reviews if each.seat == 0]
        for review, (theme, loss, *marks) in zip(own, errors, strict=False):
            move = review.verdict.move
            best = next(
                each for each in session.states[review.index].legal_moves()[review.index :] if each != move
            )
            reason = Reason(CAUSES.get(theme, theme), (), tuple(marks) or (str(review.index),))
            candidates = Candidate(best, 0, 0.5), Candidate(move, loss, 0.4)
            reviews[review.index] = replace(
                review, verdict=Verdict(move, candidates, SCALE.grade(loss), reason)
            )
        library.save_review(session, reviews)
    return session.record.id


def recent_games(library, name="Mina"):
    recent = RecentGames(library, library.people.called(name), "lost-cities")
    list(recent.read(library.read_all(), TODAY))
    return recent
