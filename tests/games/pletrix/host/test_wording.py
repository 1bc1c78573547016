import re
from dataclasses import replace

from boardgames.engine.session import Session
from boardgames.games.pletrix.host.tutorial import tutorial
from boardgames.host.timeline import Timeline


def test_a_key_is_announced_and_only_screen_readers_hear_coordinates():
    script = tutorial()
    moves = (*script.record.moves, *(step.move for step in script.steps))
    timeline = Timeline(Session(replace(script.record, moves=moves)))
    shown, spoken = (
        " ".join(timeline.describe(index, 0, aloud) for index in range(len(moves))) for aloud in (False, True)
    )
    assert shown.count("A key opened the lock") == 1
    assert not re.search(r"\b[a-n]\d\b", shown)
    assert re.search(r"\b[a-n]\d\b", spoken)
