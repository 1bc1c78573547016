import re
from dataclasses import replace

from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.generator import NAMES, generate_sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.engine.shipped import shown_name
from boardgames.games.pletrix.host.wording import sheet_name
from boardgames.host.timeline import Timeline
from boardgames.language import speaking
from tests.games.pletrix.launch_pad import LAUNCH_PAD


def test_names_that_the_app_gave_are_translated_and_typed_ones_are_not():
    made = generate_sheet("1K7M-Q2XD")
    other = next(name for name in NAMES if name != made.name)
    sheets = (orbit(), made, replace(made, name=other), replace(made, code=None), replace(made, name="Orbit"))
    with speaking("ko"):
        assert list(map(sheet_name, sheets)) == ["궤도", str(NAMES[made.name]), other, made.name, "Orbit"]
        assert not re.search("[A-Za-z]", "".join(map(str, NAMES.values())))
        assert generate_sheet("1K7M-Q2XD") == made and shown_name("orbit") == "orbit"


def test_a_key_is_announced_and_only_screen_readers_hear_coordinates():
    moves, timeline = LAUNCH_PAD.moves, Timeline(Session(LAUNCH_PAD))
    shown, spoken = (
        " ".join(timeline.describe(index, 0, aloud) for index in range(len(moves))) for aloud in (False, True)
    )
    assert shown.count("A key opened the lock") == 1
    assert not re.search(r"\b[a-n]\d\b", shown)
    assert re.search(r"\b[a-n]\d\b", spoken)
