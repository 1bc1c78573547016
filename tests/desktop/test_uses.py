"""What the app is for, from a first start to the result, by mouse alone."""

import re

import pytest
from pypdf import PdfReader

from boardgames.household.library import Library
from boardgames.storage.folders import Folders
from tests.desktop.tables import CitiesTable, PletrixTable


def turn_motion_off(app):
    app.choose("File", "Settings…")
    app.click("Speed of motion: Off")
    app.click("OK")


def start(app):
    """The offer of a tutorial would go by itself in mid-game, and the table might then move."""
    app.click("Start")
    app.find("Start the Tutorial")
    app.click("Close", "button")
    app.wait_for("the offer to go", lambda: not app.find_all("Start the Tutorial"))


def finish(app, table):
    """Returns the one game of the history, once the app has shown it there and has ended."""
    session = table.play_to_the_end()
    assert table.drags
    app.find("Rematch")
    app.choose("View", "History")
    app.find(re.compile(str(session.state.result().totals[0]).lstrip("-")), "list item")
    app.quit()
    library = Library(Folders(app.data))
    assert not library.unfinished()
    assert not list(app.data.glob("logs/*"))
    [entry] = library.history()
    record = library.record(entry.id)
    assert record.moves == session.moves
    assert not record.assisted and record.players[0].name == "Mina"
    return record


@pytest.fixture(autouse=True)
def with_a_name(app):
    app.find("That's Me")
    app.type("Mina")
    app.press("Return")
    app.find("Playing: Mina")


def test_a_game_of_lost_cities_against_a_chosen_rival(app):
    turn_motion_off(app)
    app.click("Lost Cities: New Game…")
    app.choose("Seat 2: person or computer", re.compile("Casual"))
    app.choose("Rounds", "1")
    start(app)
    record = finish(app, CitiesTable(app))
    assert record.game == "lost-cities"
    assert [player.level for player in record.players] == [None, "casual"]


def test_a_game_of_pletrix_against_a_chosen_rival(app):
    turn_motion_off(app)
    app.click("Pletrix: New Game…")
    app.click("Players: 2")
    app.choose("Seat 2: person or computer", re.compile("Beginner"))
    app.click(re.compile("^Little Rocket"), "list item")
    start(app)
    record = finish(app, PletrixTable(app))
    assert record.options["sheet"]["name"] == "Little Rocket"
    assert [player.level for player in record.players] == [None, "beginner"]


def test_a_pletrix_sheet_is_saved_as_a_pdf(app):
    app.choose("File", "Print Pletrix Sheet…")
    app.click("Save as PDF…")
    app.click("Save", "button")
    app.find("Open the PDF")
    app.click("Close", "button")
    app.quit()
    [path] = app.home.rglob("*.pdf")
    [page] = PdfReader(path, strict=True).pages
    assert "orbit" in "".join(page.extract_text().split()).lower()
    assert path.read_bytes().rstrip().endswith(b"%%EOF")
    assert not list(app.data.glob("logs/*"))
