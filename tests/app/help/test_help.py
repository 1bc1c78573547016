import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument

from boardgames.app.help.dialog import HelpDialog, help_page
from boardgames.catalogue import GAMES
from boardgames.games.lost_cities.engine.cards import parse_card
from boardgames.games.lost_cities.engine.expedition import can_play, score
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.placement import why_not_place
from boardgames.games.pletrix.engine.sheet import C, D, E
from boardgames.games.pletrix.views.sheet import examples
from boardgames.language import speaking

LEFT = Qt.MouseButton.LeftButton


@pytest.mark.parametrize(
    ("language", "words"), [("en", ["unofficial", "Our ruling"]), ("ko", ["비공식", "이 앱의 해석"])]
)
def test_each_game_has_its_rules_and_pictures(context, qtbot, language, words):
    with speaking(language):
        dialog = HelpDialog(context, None, "pletrix")
        qtbot.addWidget(dialog)
        dialog.show()
        assert {"en": "Orbit", "ko": "궤도"}[language] in dialog.text.toPlainText()
        for game in ("lost-cities", "pletrix"):
            qtbot.mouseClick(dialog.topics.buttons[game], LEFT)
            assert all(word in dialog.text.toPlainText() for word in words)
            for name in re.findall('src="(.*?)"', help_page(game)):
                assert (
                    dialog.text.document()
                    .resource(QTextDocument.ResourceType.ImageResource, QUrl(name))
                    .width()
                )
            row = dialog.contents.visualItemRect(dialog.contents.item(4))
            qtbot.mouseClick(dialog.contents.viewport(), LEFT, pos=row.center())
            assert dialog.text.verticalScrollBar().value() > 500
            assert dialog.text.horizontalScrollBar().maximum() == 0


@pytest.mark.parametrize("topic", ["lost-cities", "pletrix", "paper"])
def test_both_languages_have_the_same_parts(topic):
    def skeleton(language):
        with speaking(language):
            return re.findall(r'<(h2|li|tr|p class="\w+"|img src="[^"]+")', help_page(topic))

    assert skeleton("en") == skeleton("ko") != []


def test_the_pictured_expeditions_are_legal_and_score_what_their_captions_say():
    pictured = re.findall(r'src="score:(.*?)" alt=".* score (.*?)\."', help_page("lost-cities"))
    assert len(pictured) == 3
    for names, caption in pictured:
        cards = [parse_card(name) for name in names.split("-")]
        assert all(can_play(cards[:place], card) for place, card in enumerate(cards))
        assert score(cards) == int(caption.replace("minus ", "-"))


def test_the_pictured_panels_are_legal_and_show_what_the_text_says():
    for pictured in (examples.FALLING, examples.SECTIONS, examples.KEYS):
        board = Board(pictured.sheet)
        for piece in pictured.pieces:
            assert (
                why_not_place(board.sheet.panels[piece.panel], board.filled[piece.panel], piece.cells) is None
            )
            board = board.with_piece(piece)
    assert (examples.FALLING.scores()[C], examples.SECTIONS.scores()[E]) == (10, 20)
    missing = [(key.cells & ~examples.KEYS.filled[D]).bit_count() for key in board.sheet.panels[D].highlights]
    assert missing == [0, 1]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_page_opens_the_help_at_its_own_part(context, qtbot, language):
    def scrolled(part):
        dialog = HelpDialog(context, None, f"paper#{part}")
        qtbot.addWidget(dialog)
        dialog.resize(980, 300)
        dialog.show()
        qtbot.waitUntil(lambda: dialog.text.verticalScrollBar().value() > 0)
        return dialog.text.verticalScrollBar().value()

    with speaking(language):
        assert scrolled("dice") < scrolled("cards") < scrolled("people") < scrolled("editor")


def test_it_opens_at_the_strategy_card(context, qtbot):
    dialog = HelpDialog(context, None, "pletrix#strategy")
    qtbot.addWidget(dialog)
    dialog.show()
    qtbot.waitUntil(lambda: dialog.text.cursorForPosition(QPoint(60, 12)).block().text() == "Strategy card")
    for rule in GAMES["pletrix"].course().rules:
        assert str(rule.advice) in dialog.text.toPlainText()
        assert (
            dialog.text.document()
            .resource(QTextDocument.ResourceType.ImageResource, QUrl(f"rule:{rule.key}"))
            .width()
        )
