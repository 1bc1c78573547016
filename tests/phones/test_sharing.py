"""Links, reloads and restarts, over a real socket."""

import socket
from dataclasses import replace
from types import SimpleNamespace

import aiohttp
import pytest

from boardgames.engine.record import Player, record_bytes
from boardgames.engine.session import Session
from boardgames.host.seats import Person, Phone
from boardgames.phones import server, wire
from boardgames.phones.links import Links, link_owners
from boardgames.phones.server import PortTaken
from boardgames.storage.folders import Folders
from tests.phones.seated import phone_host
from tests.phones.serving import asynchronous, serving
from tests.random_games import new_session


def cities():
    return new_session("lost-cities", 2)


@asynchronous
async def test_a_move_reaches_every_phone_and_a_double_tap_counts_once():
    async with serving(cities()) as served:
        mover, rival = await served.join(0), await served.join(1)
        move = mover.snapshot["offers"][0]
        await mover.send(move)
        await mover.send(move)
        assert "has changed" in await mover.until("refused")
        assert mover.snapshot["offers"] == [] and await rival.until("offers")
        assert served.session.moves[1:] == (move,)


@asynchronous
async def test_nonsense_is_refused_in_the_phones_language():
    async with serving(cities()) as served:
        phone = await served.join(0, headers={"Accept-Language": "ko-KR,ko;q=0.9,en;q=0.8"})
        await phone.socket.send_bytes(b"\xff")
        assert "메시지" in await phone.until("refused")
        await phone.send("\ud800")
        assert await phone.until("refused")
        await phone.socket.send_json({"ping": 1})
        assert await phone.next() == {"pong": 1}
        assert (await served.join(1, "?lang=en", headers={"Accept-Language": "ko"})).snapshot[
            "language"
        ] == "en"


@asynchronous
async def test_a_reload_finds_the_same_position_and_the_older_page_is_told():
    async with serving(cities()) as served:
        older = await served.join(0)
        newer = await served.join(0)
        assert newer.snapshot == older.snapshot
        assert "somewhere else" in await older.until("closed") and await older.until("code") == wire.REPLACED
        await newer.tap(newer.snapshot["offers"][0])
        assert served.sharing.present == {served.people[0]}


@asynchronous
async def test_a_bookmark_works_after_a_restart():
    async with serving(cities()) as served:
        phone = await served.join(0)
        await phone.tap(phone.snapshot["offers"][0])
        before = (await served.join(1)).snapshot
    async with serving(Session(served.session.record), port=None) as again:
        assert again.links == served.links and not again.sharing.note
        assert {**(await again.join(1)).snapshot, "step": 0} == {**before, "step": 0}
        assert served.links[0][-32:].encode() not in record_bytes(again.session.record)


@asynchronous
async def test_a_taken_port_is_replaced_unless_it_was_asked_for():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        Links(Folders.default()).remember("127.0.0.1", port)
        with pytest.raises(PortTaken, match=f"Port {port} is taken"):
            async with serving(cities(), port):
                pass
        async with serving(cities(), port=None) as served:
            assert "this time" in str(served.sharing.note) and (await served.join(0)).snapshot["offers"]
            assert served.sharing.port != port
    async with serving(cities(), port=None) as served:  # The bookmarks work again.
        assert served.sharing.port == port and not served.sharing.note


@pytest.mark.parametrize(("platform", "options"), [("win32", []), ("linux", [socket.SO_REUSEADDR])])
def test_no_option_is_set_on_windows(monkeypatch, platform, options):
    given = []
    monkeypatch.setattr(server, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(socket.socket, "setsockopt", lambda self, level, option, value: given.append(option))
    server._listen("127.0.0.1", 0).close()
    assert given == options


@asynchronous
async def test_new_link_ends_the_old_one():
    async with serving(cities()) as served:
        phone = await served.join(0)
        served.sharing.new_link(served.people[0])
        assert await phone.until("code") == wire.LINK_ENDED
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await served.join(0)
        served.links[0] = served.sharing.invite(served.people[0], "P0")
        assert (await served.join(0)).snapshot["offers"]


@asynchronous
async def test_a_link_follows_its_person_from_game_to_game_and_its_step_never_falls():
    async with serving(cities()) as served:
        phone = await served.join(1)
        steps = [phone.snapshot["step"]]
        served.sharing.attach(None)
        steps.append(await phone.until("step"))
        assert phone.snapshot["game"] is None and "P0" not in phone.received[-1]
        await phone.send("continue")
        assert await phone.until("refused")
        record = new_session("pletrix", 2).record
        served.sharing.attach(
            phone_host(Session(replace(record, players=record.players[::-1])), served.timer)
        )
        assert await phone.until("offers") == ["continue"]
        assert steps[0] < steps[1] < phone.snapshot["step"]


@asynchronous
async def test_a_seat_at_the_computer_is_neither_shown_nor_played_on_its_phone():
    async with serving(cities()) as served:
        phone = await served.join(0)
        offers = phone.snapshot["offers"]
        served.host.reseat(0, Person())
        assert await phone.until("offers") == [] and "at the computer" in phone.received[-1]
        await phone.send(offers[0])
        assert await phone.until("refused") and len(served.session.moves) == 1
        served.host.reseat(0, Phone())
        assert await phone.until("offers") == offers


def test_namesakes_get_a_link_each():
    first, computer, second = link_owners([Player("Mina"), Player("Computer", "casual"), Player("mina")])
    assert first and second and first != second and not computer


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"[1]",
        b'{"format": "boardgames-phones", "version": 1, "port": 1e9, "people": {"a": {"secret": "1"}}}',
    ],
)
def test_a_damaged_file_of_links_gives_new_ones(damage):
    folders = Folders.default()
    folders.root.mkdir()
    folders.phones.write_bytes(damage)
    links = Links(folders)
    links.invite("a", "Mina")
    assert len(links.secrets["a"]) == 32 and links.port == 0 and Links(folders).secrets == links.secrets
