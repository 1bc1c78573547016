"""Inviting phones from the real window. The phones are sockets on loopback."""

import asyncio
import gc
import re
import shutil
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from boardgames.app.new_game.dialog import NewGameDialog
from boardgames.app.phones.dialog import PhonesDialog
from boardgames.app.phones.firewall import firewall_steps
from boardgames.app.phones.qr_code import paint_qr_code
from boardgames.app.phones.seating import set_phone_seats
from boardgames.app.phones.sign import SharingSign
from boardgames.app.window.main_window import MainWindow
from boardgames.engine.session import Session
from boardgames.games.lost_cities.host.places import Kind
from boardgames.games.pletrix.models.table_prompt import table_prompt
from boardgames.games.pletrix.views.shared_table import SharedTable
from boardgames.phones import addresses
from boardgames.phones.links import Links
from boardgames.storage.settings import Settings
from tests.phones.serving import Client
from tests.random_games import new_session, random_game

PATIENCE_MS = 30_000


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)


@pytest.fixture
def click(qtbot):
    return lambda button: qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


@pytest.fixture
def phones(wait):
    """`join(link)` gives a phone. Calling it runs one of a phone's coroutines while the window works."""

    class Phones:
        def __call__(self, coroutine):
            done = thread.submit(loop.run_until_complete, asyncio.wait_for(coroutine, PATIENCE_MS / 1000))
            wait(done.done)
            return done.result()

        def join(self, link, query=""):
            async def connect():
                sessions.append(aiohttp.ClientSession())
                phone = Client(await sessions[-1].ws_connect(f"{link}/socket{query}"))
                await phone.next()
                return phone

            return self(connect())

    loop, sessions = asyncio.new_event_loop(), []
    with ThreadPoolExecutor(1) as thread:
        yield Phones()
    for session in sessions:
        loop.run_until_complete(session.close())
    loop.close()


def dialog_of(window, kind=PhonesDialog):
    return next((dialog for dialog in window.findChildren(kind) if dialog.isVisible()), None)


def play_on_phones(window, wait, session, seats):
    set_phone_seats(window.context.settings, session.record, seats)
    window.navigator.resume(session)
    wait(lambda: window.navigator.phones.address)
    return [guest.link for guest in window.navigator.phones.guests()]


def is_listening(link):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(link.split(":")[2].partition("/")[0]))) == 0


def hand(window):
    return [
        item.placement.look.card
        for item in window.page.table.cards.items
        if item.placement.zone.kind is Kind.HAND
    ]


@pytest.fixture(autouse=True)
def any_free_port(monkeypatch):
    monkeypatch.setattr("boardgames.phones.sharing.USUAL_PORT", 0)


def test_nothing_is_loaded_or_listens_until_somebody_invites_a_phone():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from boardgames.app.context import AppContext
from boardgames.app.window.main_window import MainWindow
from boardgames.storage.folders import Folders
from tests.random_games import new_session
app, window = QApplication([]), MainWindow(AppContext.open(Folders.default()))
window.navigator.resume(new_session("lost-cities", 2))
window.navigator.dialogs.phones()
app.processEvents()
loaded = [name for name in ("aiohttp", "segno", "ifaddr") if name in sys.modules]
print(loaded, window.navigator.phones.address)
"""
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[] None\n"
    )


def test_a_renamed_person_is_invited_under_the_new_name(window, wait):
    session, people = new_session("lost-cities", 2), window.context.people
    people.rename(people.id_of(session.players[0]), "Jun Park")
    play_on_phones(window, wait, session, [0])
    assert [guest.name for guest in window.navigator.phones.guests()] == ["Jun Park", "P1"]
    assert list(Links(window.context.folders).names.values()) == ["Jun Park"]
    assert str(window.page.host._whose_turn()) == "It is Jun Park's turn."


def test_new_game_seats_a_person_on_a_phone_and_remembers_it(window, wait, click, phones):
    window.navigator.dialogs.new_game("lost-cities")
    new_game = dialog_of(window, NewGameDialog)
    assert not new_game.firewall.isVisible()
    click(new_game.form.seats[0].phone)
    assert new_game.firewall.isVisible() and window.navigator.phones.address is None
    click(new_game.start_button)
    wait(lambda: window.navigator.phones.address)
    (card,) = dialog_of(window).cards
    click(card.copy_button)
    phone = phones.join(QApplication.clipboard().text())
    assert card.status.text() == "Joined" and phone.snapshot["game"] == "lost-cities"
    wait(lambda: not dialog_of(window))
    assert window.page.model.shared_table and hand(window) == []

    window.navigator.go_home()
    phones(phone.until("step"))
    assert window.findChild(SharingSign).isVisible()
    window.navigator.quick_play("lost-cities")
    assert window.page.host.phones == [0] and not dialog_of(window)
    window.navigator.dialogs.new_game("lost-cities")
    assert dialog_of(window, NewGameDialog).form.seats[0].phone.isChecked()


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="zbarimg isn't installed")
def test_each_of_six_codes_reads_back_as_its_link(window, wait, tmp_path):
    links = play_on_phones(window, wait, new_session("pletrix", 6), range(6))
    dialog = dialog_of(window)
    QApplication.processEvents()
    assert dialog.width() <= 910 and dialog.height() <= 480  # 1366×768 at 150%.
    for card, link in zip(dialog.cards, links, strict=True):
        card.grab().save(str(tmp_path / "card.png"))
        read = subprocess.run(
            ["zbarimg", "-q", "--raw", tmp_path / "card.png"], capture_output=True, text=True
        )
        assert read.stdout.strip() == link


def test_a_seat_moves_to_a_phone_in_mid_game_and_comes_back_with_one_click(window, wait, click, phones):
    window.navigator.resume(random_game("lost-cities", 2, moves=5))
    window.actions_by_name["phones"].trigger()
    dialog = dialog_of(window)
    assert "allow it" in dialog.advice.text() and not dialog.veil.isVisible()
    click(dialog.cards[0].move_button)
    wait(lambda: dialog.cards[0].guest.link)
    assert dialog.veil.isVisible() and window.page.model.seat == 1
    phone = phones.join(dialog.cards[0].guest.link)
    click(dialog.done_button)
    assert (
        sorted(hand(window)) == sorted(window.page.host.session.state.hands[1])
        and not window.page.model.persons_turn
    )

    move = phone.snapshot["offers"][0]
    phones(phone.tap(move))
    assert window.context.library.load(window.page.host.session.record.id).moves[5:] == (move,)
    assert window.page.model.persons_turn
    sign = window.findChild(SharingSign)
    assert "Joined: P0" in sign.words.text() and not sign.back_button.isVisible()
    phones(phone.socket.close())
    wait(sign.back_button.isVisible)
    click(sign.back_button)
    assert (
        window.page.model.people == [0, 1]
        and window.page.model.covered
        and len(window.page.host.session.moves) == 6
    )


def test_advice_comes_when_no_phone_arrives_and_another_address_can_be_picked(
    window, wait, click, phones, monkeypatch
):
    choices = [addresses.Address(f"127.0.0.{n}", addresses.Kind.NETWORK) for n in (1, 2)]
    if sys.platform == "darwin":
        pytest.skip("macOS has only one loopback address")
    monkeypatch.setattr(addresses, "addresses", lambda: choices)
    play_on_phones(window, wait, new_session("lost-cities", 2), [0])
    dialog = dialog_of(window)
    assert (
        dialog.patience.isActive()
        and dialog.patience.interval() == 30_000
        and "camera" in dialog.advice.text()
    )
    dialog.patience.timeout.emit()
    assert "guest network" in dialog.advice.text()
    click(dialog.firewall_button)
    assert dialog.advice.text() == str(firewall_steps(window.navigator.phones.port))
    assert "wf.msc" in str(firewall_steps(0, "win32"))
    dialog.address.setCurrentIndex(1)
    dialog.address.activated.emit(1)
    link = dialog.cards[0].guest.link
    assert link.startswith("http://127.0.0.2:") and phones.join(link).snapshot["game"]
    assert not dialog.patience.isActive()


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_an_address_that_only_came_first_gives_way_to_the_wifi_by_itself(window, wait, monkeypatch):
    docker, wifi = (
        addresses.Address("127.0.0.2", addresses.Kind.VIRTUAL),
        addresses.Address("127.0.0.3", addresses.Kind.WIFI),
    )
    choices, invitations = [docker], window.navigator.phones
    monkeypatch.setattr(addresses, "addresses", lambda: list(choices))
    Links(window.context.folders).remember(docker.ip, 0)  # As an earlier release left it.
    play_on_phones(window, wait, new_session("lost-cities", 2), [0])
    dialog = dialog_of(window)
    assert "No home network" in dialog.advice.text() and dialog.search.isActive()
    choices.insert(0, wifi)
    dialog.search.timeout.emit()
    assert dialog.cards[0].guest.link.startswith(f"http://{wifi.ip}:") and not dialog.search.isActive()
    assert addresses.picked_address(window.context.settings) == "" and not invitations.unreachable


def test_only_a_pick_is_remembered(context):
    for ip, kept in (("100.64.0.9", "100.64.0.9"), ("127.0.0.1", "")):
        addresses.remember_pick(context.settings, ip)
        assert addresses.picked_address(Settings(context.folders)) == kept


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_a_code_has_a_quiet_zone_of_four_modules(themed, ratio):
    for side in (126, 132, 146, 164, 180, 206):
        image = QImage(round(side * ratio), round(side * ratio), QImage.Format.Format_Grayscale8)
        image.setDevicePixelRatio(ratio)
        image.fill(128)
        with QPainter(image) as painter:
            paint_qr_code(painter, QRectF(0, 0, side, side), f"http://192.168.219.104:28417/{'5' * 32}")
        diagonal = "".join(
            {0: "b", 255: "w"}.get(image.pixelColor(n, n).red(), "-") for n in range(image.width())
        )
        zone, module = re.match("-*(w+)(b+)", diagonal).groups()  # The ring of a finder is one module thick.
        assert len(zone) >= 4 * len(module) >= 12


def test_the_end_screens_notes_reach_a_phone_in_its_own_language(window, wait, phones):
    games = (
        random_game("lost-cities", 2, {"rounds": 1}, seed, levels=(None, "novice")) for seed in range(20)
    )
    game = next(game for game in games if game.states[-2].to_move == 0)
    link = play_on_phones(window, wait, Session(game.branch(len(game.moves) - 1)), [0])[0]
    phone = phones.join(link)
    phones(phone.tap(game.moves[-1]))
    while not phone.snapshot["endNotes"]:
        phones(phone.next())
    notes = [list(note) for note in window.page.model.end_notes]
    assert phone.snapshot["endNotes"] == notes and notes[0][1].startswith("Rating")
    phone = phones.join(link, "?lang=ko")
    korean = phone.snapshot["endNotes"]
    assert len(korean) == len(notes) and all(re.search("[가-힣]", text) for _, text in korean)
    window.close()  # The phone keeps the score pad, and isn't sent to the waiting page first.
    assert phones(phone.until("closed")) and phone.snapshot["table"]["pad"]


def test_a_greyed_undo_says_why(window, qtbot):
    for game, undo in (
        ("lost-cities", lambda table: table.buttons.undo),
        ("pletrix", lambda table: table.side.undo),
    ):
        window.navigator.resume(random_game(game, 2, moves=1))
        button = undo(window.page.table)
        assert not button.isEnabled() and "There is nothing to undo." in button.toolTip()


def test_new_link_and_stop_sharing(window, wait, click, phones):
    old, _ = play_on_phones(window, wait, new_session("lost-cities", 2), [0, 1])
    phone, dialog = phones.join(old), dialog_of(window)
    click(dialog.cards[0].renew_button)
    assert "has ended" in phones(phone.until("closed")) and dialog.cards[0].guest.link not in ("", old)
    click(dialog.stop_button)
    assert not is_listening(old) and not window.findChild(SharingSign).isVisible()
    assert window.page.model.people == [0, 1] and not dialog_of(window)


def test_after_a_restart_the_same_links_lead_to_the_same_position(window, qtbot, wait, phones):
    game = random_game("pletrix", 3, moves=30)
    session = Session(game.branch(next(i for i, state in enumerate(game.states) if len(state.chosen) == 4)))
    links = play_on_phones(window, wait, session, range(3))
    phone = phones.join(links[2])
    phones(phone.tap(phone.snapshot["offers"][0]))
    assert isinstance(window.page.table, SharedTable) and len(window.page.model.sheets()[2].pieces) == 1
    assert table_prompt(window.page.model).title == "Drawing: P1, P2"
    window.close()
    assert not is_listening(links[2])

    again = MainWindow(window.context)
    qtbot.addWidget(again)
    again.navigator.with_stored(session.record.id, again.navigator.resume)
    assert again.navigator.phones.address is None  # Not before the first paint.
    again.show()
    wait(lambda: again.navigator.phones.address)
    assert {**phones.join(links[2]).snapshot, "step": 0} == {**phone.snapshot, "step": 0}
    again.close()


def test_an_early_move_on_a_phone_leaves_the_figure_in_hand_at_the_computer(window, wait, phones):
    game = random_game("pletrix", 3, moves=30)
    session = Session(game.branch(next(i for i, state in enumerate(game.states) if len(state.chosen) == 4)))
    phone = phones.join(play_on_phones(window, wait, session, [2])[2])
    window.page.model.jump()
    ghost = window.page.model.ghost
    phones(phone.tap(phone.snapshot["offers"][0]))
    assert ghost and window.page.model.ghost == ghost


def test_a_rematch_from_a_phone_keeps_everybody_on_their_phones(window, wait, phones):
    game = random_game("pletrix", 2)
    session = Session(game.branch(len(game.moves) - 1))
    mover = session.state.to_move
    phone = phones.join(play_on_phones(window, wait, session, [0, 1])[mover])
    phones(phone.tap(game.moves[-1]))
    wait(lambda: window.page.table.results.open)
    phones(phone.tap("rematch"))
    assert (
        window.page.host.session.moves == ()
        and window.page.host.phones == [0, 1]
        and phone.snapshot["seat"] == mover
    )


def test_garbage_is_collected_only_on_the_windows_thread_while_sharing(window, wait, phones):
    def note(phase, info):
        threads.add(threading.current_thread())

    threads = set()
    link = play_on_phones(window, wait, new_session("lost-cities", 2), [0])[0]
    gc.callbacks.append(note)
    try:
        for _ in range(10):
            phones.join(link)
        wait(lambda: threads)
    finally:
        gc.callbacks.remove(note)
    assert threads == {threading.main_thread()}
    window.close()
    assert gc.isenabled()
