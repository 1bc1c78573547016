import json
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLabel

from boardgames.app.home.page import HomePage
from boardgames.app.new_game.seat_editor import SeatEditor
from boardgames.app.window import file_dialogs
from boardgames.assets import resource_path
from boardgames.engine.record import Player, read_record
from tests.app.helpers import EACH_GAME, PATIENCE, click, make_a_move, open_dialog, persons_turn, press
from tests.hosting import moves_of, state_of
from tests.random_games import random_game

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.mark.parametrize("game", EACH_GAME)
def test_one_click_starts_a_game_and_one_click_continues_it(game, window, qtbot):
    click(window.page.tiles[game].play_button)
    make_a_move(qtbot, window)
    press(qtbot, window, "Ctrl+W")
    (entry,) = window.context.library.unfinished()
    moves = window.context.library.load(entry.id).moves
    (card,) = window.page.shelf.cards
    qtbot.waitUntil(lambda: card.picture is not None, timeout=PATIENCE)
    click(card)
    assert (window.page.game, window.page.host.session.record.id, moves_of(window.page.model)) == (
        game,
        entry.id,
        moves,
    )


def test_a_new_game_never_discards_an_old_one(window, qtbot):
    for game in EACH_GAME * 2:
        click(window.page.tiles[game].play_button)
        make_a_move(qtbot, window)
        press(qtbot, window, "Ctrl+W")
    assert len(window.page.shelf.cards) == 4


def test_a_deleted_game_can_be_brought_back(window):
    window.navigator.play(random_game("pletrix", 2, moves=9).record)
    window.navigator.go_home()
    click(window.page.shelf.cards[0].delete_button)
    assert window.page.shelf.cards == []
    click(window.navigator.notices.offer_button)
    assert len(window.page.shelf.cards) == 1


@pytest.mark.parametrize("game", EACH_GAME)
def test_new_game_takes_a_code_and_hangul_and_remembers_the_people(game, window, qtbot):
    click(window.page.tiles[game].new_button)
    dialog = open_dialog(window)
    field = dialog.form.findChildren(SeatEditor)[0].name.field
    QApplication.sendEvent(field, QInputMethodEvent("민", []))
    typed = QInputMethodEvent()
    typed.setCommitString("민아")
    QApplication.sendEvent(field, typed)
    qtbot.keyClicks(dialog.code, "1k7m")
    click(dialog.start_button)
    assert dialog.isVisible() and "eight letters" in dialog.problem.text()
    assert dialog.height() < dialog.screen().availableGeometry().height() and dialog.width() <= 1000
    qtbot.keyClicks(dialog.code, "q2xd")
    click(dialog.start_button)
    first = window.page.host.session.record
    assert (first.code, first.players[0].name) == ("1K7M-Q2XD", "민아")

    window.navigator.go_home()
    click(window.page.tiles[game].play_button)
    second = window.page.host.session.record
    assert second.players == first.players and second.players[0].id
    assert second.code != first.code


@pytest.mark.parametrize("game", EACH_GAME)
@pytest.mark.parametrize(
    "damage", [{"players": []}, {"options": {"rounds": "x", "first": [], "sheet": 1}}, {"game": 1}]
)
def test_damaged_choices_give_way_to_the_defaults(game, damage, window):
    setup = {"format": "boardgames-record", "version": 1, "game": game, "moves": []}
    window.context.settings.set(f"setup/{game}/guest", setup | {"players": [{"name": "a"}] * 2} | damage)
    window.navigator.go_home()
    click(window.page.tiles[game].play_button)
    assert [player.level is None for player in window.page.model.players] == [True, False]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (EXAMPLES / "missing.boardgame", "doesn't exist"),
        (resource_path("fonts", "OFL.txt"), "isn't valid JSON"),
        (EXAMPLES / "pletrix-02.boardgame", "move 4 "),
    ],
    ids=["missing", "text", "illegal"],
)
def test_a_bad_file_is_explained_and_leaves_the_game_alone(file, cause, window, qtbot, monkeypatch):
    window.navigator.play(random_game("lost-cities", 2, moves=9).record)
    page, record = window.page, window.page.host.session.record
    monkeypatch.setattr(file_dialogs, "ask_file_to_open", lambda *_: file)
    press(qtbot, window, "Ctrl+O")
    assert file.name in window.navigator.notices.text() and cause in window.navigator.notices.text()
    assert window.page is page and window.page.host.session.record == record


def test_a_copy_is_saved_and_opens_when_dropped(window, qtbot, monkeypatch, tmp_path):
    window.navigator.play(random_game("pletrix", 3, moves=30).record)
    persons_turn(qtbot, window)
    path, record = tmp_path / "우리 게임.boardgame", window.page.host.session.record
    monkeypatch.setattr(file_dialogs, "ask_file_to_save", lambda *_: path)
    press(qtbot, window, "Ctrl+S")
    assert read_record(path) == record
    window.navigator.go_home()

    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window, QDragEnterEvent(QPoint(9, 99), *how))
    QApplication.sendEvent(window, QDropEvent(QPointF(9, 99), *how))
    assert moves_of(window.page.model) == record.moves
    assert len(window.context.library.unfinished()) == 1


def test_a_copy_that_cannot_be_written_is_explained(window, qtbot, monkeypatch, tmp_path):
    window.navigator.quick_play("pletrix")
    (tmp_path / "file").touch()
    monkeypatch.setattr(file_dialogs, "ask_file_to_save", lambda *_: tmp_path / "file" / "x.boardgame")
    press(qtbot, window, "Ctrl+S")
    assert "wasn't written" in window.navigator.notices.text()


def test_every_sound_example_opens_on_its_table(window):
    for name, expected in json.loads((EXAMPLES / "expected.json").read_text()).items():
        if "totals" in expected:
            window.navigator.open_file(EXAMPLES / name)
            assert list(state_of(window.page.model).result().totals) == expected["totals"]
            assert all(window.page.model.describe(index) for index in range(window.page.model.moves_made))


@pytest.mark.parametrize("game", EACH_GAME)
def test_the_language_changes_without_losing_the_game(game, window, qtbot):
    window.navigator.play(random_game(game, 2, moves=12).record)
    persons_turn(qtbot, window)
    record = window.page.host.session.record
    for language, word, cancel in (("ko", "보드게임", "취소"), ("en", "Boardgames", "Cancel")):
        press(qtbot, window, "Ctrl+,")
        dialog = open_dialog(window)
        click(dialog.language.buttons[language])
        click(dialog.ok_button)
        assert word in window.windowTitle()
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") == cancel
        assert QCoreApplication.translate("QFileDialog", "&Look in:").isascii() == (language == "en")
        assert window.page.host.session.record == record
    assert len(window.context.library.unfinished()) == 1


def test_the_tutorial_is_offered_on_first_play_only(window):
    window.context.settings.set("introduced", [])
    click(window.page.tiles["pletrix"].play_button)
    click(window.navigator.notices.offer_button)
    assert window.page.model.first_step.key == "shapes"
    click(window.page.table.side.home)
    assert isinstance(window.page, HomePage)
    click(window.page.tiles["pletrix"].play_button)
    assert not window.navigator.notices.isVisible()


@pytest.mark.parametrize("game", EACH_GAME)
def test_the_move_list_and_the_table_in_words_follow_the_game(game, window, qtbot):
    window.navigator.play(random_game(game, 2, moves=12).record)
    side = window.page.side
    press(qtbot, window, "Ctrl+L")
    make_a_move(qtbot, window)
    assert side.moves.isVisible() and side.moves.model().rowCount() == window.page.model.moves_made
    press(qtbot, window, "Ctrl+B")
    assert side.moves.model().rowCount() == window.page.model.moves_made
    assert window.page.host.session.record.assisted
    press(qtbot, window, "F6")
    assert side.words.hasFocus() and side.words.item(0).text() == window.page.model.readout()[0][0]
    qtbot.keyClick(side.words, Qt.Key.Key_Escape)
    assert not side.isVisible() and window.page.table.hasFocus()


@pytest.mark.parametrize("name", ["<b>x</b>", "A&B %1 {x}", "../x 😀", "가W" * 100])
def test_awkward_names_stay_plain_and_widen_nothing(name, window):
    record = replace(random_game("lost-cities", 2, moves=9).record, players=(Player(name), Player("B")))
    window.resize(1024, 600)
    for show in (
        lambda: window.navigator.play(record),
        lambda: window.navigator.review(window.page.host.session),
        window.navigator.go_home,
    ):
        show()
        QApplication.processEvents()
        assert (window.width(), window.height()) == (1024, 600)
        for label in window.findChildren(QLabel):
            assert name[:8] not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
    assert "<b>" not in window.page.shelf.cards[0].toolTip()


@pytest.mark.parametrize("action", ["new", "print", "sheets", "settings", "rules", "shortcuts", "about"])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_dialog_fits_a_small_screen_and_closes_on_escape(action, language, window, qtbot):
    window.context.settings.set("language", language)
    window.follow_settings()
    window.actions_by_name[action].trigger()
    dialog = open_dialog(window)
    assert dialog.minimumSizeHint().width() <= 1024 and dialog.minimumSizeHint().height() <= 570
    with qtbot.waitSignal(dialog.finished, timeout=PATIENCE):
        qtbot.keyClick(dialog, Qt.Key.Key_Escape)


def test_a_crash_saves_the_game_and_names_the_log(window, tmp_path):
    window.navigator.play(random_game("lost-cities", 2, moves=9).record)
    session = window.page.host.session
    session.play(session.state.legal_moves()[0])
    window.report_crash(tmp_path / "crash.log")
    assert str(tmp_path / "crash.log") in window.navigator.notices.text()
    assert window.context.library.load(session.record.id).moves == session.moves
