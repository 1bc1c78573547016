from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument

from boardgames.language import tr
from boardgames.views.common.lettering import wrapped


def test_a_right_to_left_name_turns_no_sentence_round(qapp):
    sentence = tr("It is {name}'s turn.", name="דנה כהן")
    name = sentence[6:-8]
    assert QTextDocument(f"{name} won.").firstBlock().textDirection() == Qt.LayoutDirection.LeftToRight
    assert wrapped(sentence, 1, 16) == ["It", "is", f"{name}'s", "turn."]
