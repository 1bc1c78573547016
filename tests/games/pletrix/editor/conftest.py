import pytest

from boardgames.games.pletrix.app.routes import edit_sheet
from tests.games.pletrix.editor.hand import Hand


@pytest.fixture
def editor(window, qapp):
    """Opens the editor on a sheet, or on a blank."""

    def opened(sheet=None):
        edit_sheet(window.navigator, sheet)
        qapp.processEvents()
        return Hand(window)

    return opened
