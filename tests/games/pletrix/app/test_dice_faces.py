from dataclasses import replace

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument

from boardgames.app.real_table.tallies import new_tally, remember_table
from boardgames.engine.record import Player, Record
from boardgames.games.pletrix.editor.edits import with_die
from boardgames.games.pletrix.engine.figures import SINGLE
from boardgames.games.pletrix.engine.sheet import B
from boardgames.games.pletrix.engine.sheet_file import options_for, orbit
from tests.app.helpers import open_dialog

PLAYERS = (Player("Mina"), Player("Jun"))
DOTS = replace(with_die(orbit(), (SINGLE,) * 6, B, 1), name="Dots")
SIX_DOTS = "A die's faces: dot, dot, dot, dot, dot, dot."


@pytest.mark.parametrize("on_paper", [False, True])
def test_each_group_tells_its_own_faces(context, window, on_paper):
    if on_paper:
        remember_table(context, record := new_tally(context, "pletrix", PLAYERS, options_for(DOTS)))
    window.navigator.play(record if on_paper else Record("pletrix", PLAYERS, options_for(DOTS)))
    assert not window.grab().isNull()
    groups = window.page.table.tiles if on_paper else window.page.table.dice.spots
    first, second, *others = (each.accessibleDescription() for each in groups)
    assert second == f"{first} {SIX_DOTS}" and others == [first] * 3


def test_the_rules_show_the_sheet_in_play(window):
    def pictured():
        window.navigator.dialogs.rules()
        dialog = open_dialog(window)
        dialog.topics.set_value("pletrix")
        picture = dialog.text.document().resource(QTextDocument.ResourceType.ImageResource, QUrl("sheet"))
        dialog.accept()
        return picture.toImage()

    usual = pictured()
    window.navigator.play(Record("pletrix", PLAYERS, options_for(DOTS)))
    assert pictured().height() > usual.height()  # By the row of the second die.
