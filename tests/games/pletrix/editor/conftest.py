import pytest

from tests.games.pletrix.editor.hand import Hand


@pytest.fixture
def editor(window, qapp):
    """Opens the editor on a sheet, or on a blank."""

    def opened(sheet=None):
        window.dialogs.edit_sheet(sheet)
        qapp.processEvents()
        return Hand(window)

    return opened
