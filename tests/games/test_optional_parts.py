"""Pig in the real window, with every optional part, with none, and with each one alone or missing."""

import json
import shutil
from datetime import date

import pytest
from PySide6.QtCore import QTimer

from boardgames import assets
from boardgames.app.daily.page import DailyPage
from boardgames.app.home.page import HomePage
from boardgames.app.play.page import PlayPage
from boardgames.app.review.page import ReviewPage
from boardgames.catalogue import GAMES
from boardgames.cli.main import main
from boardgames.engine.record import Player, Record, daily_kind, record_bytes
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.phones import snapshot
from boardgames.phones.files import served_files
from boardgames.processes.worker_process import WorkerProcess
from tests.app.helpers import at_the_real_table, click, open_dialog
from tests.games.pig import PIG
from tests.games.pig_parts import FILES, PARTS, Scores, Slip
from tests.phones.seated import Seated
from tests.views.paper import pdf

PEOPLE = Player("Mina"), Player("Jun")
WON = tuple("6 roll 6 roll 6 roll 6 hold".split())  # noqa: SIM905


@pytest.fixture(scope="module")
def resources(tmp_path_factory):
    root = shutil.copytree(assets.resource_path(), tmp_path_factory.mktemp("pig") / "resources")
    for name, text in FILES.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


@pytest.fixture(autouse=True)
def pig(parts, resources, monkeypatch):
    """The worker process doesn't know Pig, so its requests are answered here."""

    def ask(worker, request, answered, failed, done=None):
        def answer():
            if worker._number == number:
                for each in request.answers():
                    answered(each)
                if done:
                    done()

        worker.cancel()
        number = worker._number
        QTimer.singleShot(0, worker, answer)

    monkeypatch.setattr(WorkerProcess, "ask", ask)
    monkeypatch.setattr(assets, "_ROOT", resources)
    monkeypatch.setitem(GAMES, "pig", PIG._replace(**{name: PARTS[name] for name in parts}))


def having(*choices):
    return pytest.mark.parametrize("parts", choices, ids=lambda parts: "+".join(parts) or "none")


def with_and_without(part):
    return having([part], [each for each in PARTS if each != part])


def play_to_the_end(qtbot, window):
    model, table = window.page.model, window.page.table
    while not model.view.over:
        qtbot.waitUntil(lambda: model.persons_turn or model.throwing or model.view.over)
        if model.throwing:
            model.throw()
        elif model.persons_turn:
            click(table.buttons["hold" if model.view.at_stake >= 10 else "roll"])


def open_record(window, tmp_path, record):
    (path := tmp_path / "pig.boardgame").write_bytes(record_bytes(record))
    window.navigator.open_file(path)


def said(window):
    return " ".join(notice.text for notice in window.navigator.notices.notices)


@having([], list(PARTS))
def test_from_the_home_screen_to_the_end_and_through_every_page(window, qtbot, parts):
    actions, navigator = window.actions_by_name, window.navigator
    assert "pig" in window.page.tiles and not window.grab().isNull()
    actions["new"].trigger()
    dialog = open_dialog(window)
    click(dialog.games.buttons["pig"])
    click(dialog.start_button)
    assert window.windowTitle().startswith("Pig")
    actions["words"].trigger()
    actions["shortcuts"].trigger()
    assert open_dialog(window).keys.topLevelItem(0).text(0) == "Space"
    open_dialog(window).reject()
    play_to_the_end(qtbot, window)

    actions["review"].trigger()
    review = window.page
    qtbot.waitUntil(lambda: not review.review.running)
    for position in range(len(review.host.session.moves) + 1):
        review.go_to(position)
    assert review.model.view.over and not window.grab().isNull()

    actions["history"].trigger()
    click(window.page.score_button)
    assert isinstance(window.page, Scores if parts else ReviewPage) and not window.grab().isNull()

    actions["statistics"].trigger()
    assert window.page.game_choice.value() == "pig" and window.page.dashboard.isVisible()
    actions["learn pig"].trigger()
    assert not (window.page.course.isVisible() or window.page.habits.isVisible())
    click(window.page.puzzles_button)
    assert window.page.series.current.puzzle.key == "early"
    click(window.page.board.table.buttons["roll"])
    qtbot.waitUntil(window.page.next_button.isVisible)

    actions["daily"].trigger()
    assert window.page.games.value() == ("pig" if parts else "lost-cities")
    actions["learn pig"].trigger()
    click(window.page.tutorial_button)
    assert window.page.host.session.record.kind == "tutorial"
    navigator.play(Record("pig", PEOPLE, moves=WON[:3]))
    actions["home"].trigger()
    assert [entry.game for entry in window.page.shelf.entries][:1] == ["pig"] and not window.grab().isNull()


@with_and_without("phones")
def test_phones(window, parts):
    offered = "phones" in parts
    window.navigator.dialogs.new_game("pig")
    dialog = open_dialog(window)
    assert dialog.form.seats[0].phone.isVisible() == offered
    click(dialog.start_button)
    assert window.actions_by_name["phones"].isEnabled() == offered
    files = served_files()
    assert (b'"./pig/table.js"' in files["phone/games.js"].plain) == offered
    assert (b'"pig/table.css"' in files["phone/games.css"].plain) == offered
    if offered:
        seated = Seated(Session(Record("pig", PEOPLE, moves=WON[:-1])))
        seated.tap(0, "hold")
        assert json.loads(json.dumps(snapshot.body(seated.state(1))))["table"] == {"banked": [24, 0]}


@with_and_without("paper")
def test_paper(window, parts, tmp_path):
    offered, record = "paper" in parts, Record("pig", PEOPLE, moves=WON)
    window.navigator.play(record)
    window.actions_by_name["print"].trigger()
    choices = open_dialog(window).choices
    entries = [choices.subject.itemText(row) for row in range(choices.subject.count())]
    assert [each for each in entries[2:] if "strategy" not in each] == (
        ["Blank Pig slips", "This slip"] if offered else []
    )
    if offered:
        choices.choose_played()
        assert choices.job().subject == Slip((24, 0)) and not choices.extras["rules"].isEnabled()
        (saved := tmp_path / "pig.boardgame").write_bytes(record_bytes(record))
        assert main(["sheet", str(tmp_path / "pig.pdf"), "--game", str(saved)]) == 0
        assert pdf.text_of(pdf.PdfReader(tmp_path / "pig.pdf").pages[0]) == "Pig(24,0)"


@having(["tallies"], ["tallies", "paper"])
def test_a_score_page_has_a_print_button_only_with_paper(window, parts):
    window.navigator.show_score(Session(Record("pig", PEOPLE, moves=WON)))
    assert window.page.print_button.isVisible() == ("paper" in parts)


@with_and_without("daily")
def test_daily(window, qtbot, parts, tmp_path):
    offered = "daily" in parts
    window.navigator.show_daily()
    assert ("pig" in window.page.games.buttons) == offered
    if offered:
        click(window.page.games.buttons["pig"])
        click(window.page.play_button)
        play_to_the_end(qtbot, window)
        window.page.rematch()
        qtbot.waitUntil(window.page.copy_button.isEnabled, timeout=60_000)
        assert isinstance(window.page, DailyPage) and len(window.page.result.lines) == 1
    else:
        open_record(window, tmp_path, Record("pig", PEOPLE, moves=WON[:-1], kind=daily_kind(date.today())))
        play_to_the_end(qtbot, window)
        window.page.rematch()
        assert isinstance(window.page, PlayPage) and window.page.host.session.record.kind == "normal"
        window.navigator.show_statistics()
        assert window.page.dashboard.isVisible()


@with_and_without("tallies")
def test_tallies(window, qtbot, parts, tmp_path):
    offered = "tallies" in parts
    assert ("score pig" in window.actions_by_name) == offered
    assert window.page.tiles["pig"].real_table_button.isVisible() == (offered or "tools" in parts)
    open_record(window, tmp_path, Record("pig", PEOPLE, tally=Tally(((12,), (7,)))))
    if offered:
        window.navigator.go_home()
        at_the_real_table(window, "pig")
        window.page.keeper.enter(Tally(((12, 9), (7, 0))))
        assert [entry.totals for entry in window.context.library.history()] == [(21, 7)]
    else:
        assert isinstance(window.page, HomePage) and "keeps no score for Pig" in said(window)


@having(["goals"], ["records"])
def test_goals_and_records(window, qtbot, parts):
    window.navigator.play(Record("pig", PEOPLE, moves=WON[:-1]))
    play_to_the_end(qtbot, window)
    window.navigator.show_statistics()
    dashboard = window.page.dashboard
    assert dashboard.progress.goals.get("Finish a game of Pig", False) == ("goals" in parts)
    assert sum(tile.isVisible() for tile in dashboard.records) == (7 if "records" in parts else 0)


@with_and_without("tools")
def test_tools(window, parts):
    assert ("odds" in window.actions_by_name) == ("tools" in parts)
    if "tools" in parts:
        at_the_real_table(window, "pig", "odds")
        assert said(window) == "One in six"


@with_and_without("help")
def test_help(window, parts):
    offered = "help" in parts
    window.navigator.quick_play("pig")
    assert window.actions_by_name["rules"].isEnabled() == offered
    window.navigator.dialogs.rules()
    dialog = open_dialog(window)
    assert ("pig" in dialog.topics.buttons) == ("A 1 loses the turn." in dialog.text.toPlainText()) == offered
