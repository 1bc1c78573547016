"""Each guard of the server, tried against a server of the test's own on loopback."""

import asyncio
import hmac
import logging
import re

import aiohttp
import pytest
from yarl import URL

from boardgames.phones import wire
from tests.phones.serving import asynchronous, serving
from tests.random_games import new_session


def cities():
    return new_session("lost-cities", 2)


async def plays_on(served, seat=0):
    phone, before = await served.join(seat), len(served.session.moves)
    await phone.tap(phone.snapshot["offers"][0])
    return len(served.session.moves) == before + 1


async def is_closed(reader):
    try:
        return await reader.read() == b""
    except ConnectionError:
        return True


@asynchronous
async def test_a_wrong_link_learns_nothing():
    async with serving(cities()) as served:
        link = served.links[0]
        nearly = link[:-1] + ("0" if link[-1] != "0" else "1")
        wrong = [
            served.root,
            nearly,
            f"{nearly}/socket",
            link[:-1],
            f"{link}0",
            f"{link}/x",
            f"{served.root}/미나",
        ]
        answers = {(r.status, await r.text()) for r in [await served.http.get(url) for url in wrong]}
        ((status, text),) = answers
        assert status == 404 and "P0" not in text and "Scan the code" in text and "base.css" in text
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await served.http.ws_connect(f"{nearly}/socket")


@asynchronous
async def test_a_secret_has_128_bits_and_is_compared_with_all_in_constant_time(monkeypatch):
    compared, compare = [], hmac.compare_digest
    monkeypatch.setattr(hmac, "compare_digest", lambda a, b: compared.append(a) or compare(a, b))
    async with serving(cities()) as served:
        assert all(re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}", link) for link in served.links)
        await served.join(0)
        assert len(set(compared)) == 2


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test"},
        {"Host": "elsewhere.test:{port}", "Origin": "http://elsewhere.test:{port}"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
@asynchronous
async def test_another_host_or_origin_is_turned_away(headers):
    async with serving(cities()) as served:
        headers = {key: value.format(port=served.sharing.port) for key, value in headers.items()}
        assert (await served.http.get(served.links[0], headers=headers)).status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await served.join(0, headers=headers)
        assert (await served.join(0, origin=served.root)).snapshot["offers"]


@asynchronous
async def test_every_answer_has_a_strict_policy_and_no_referrer():
    async with serving(cities()) as served:
        for url, status in (
            (served.links[0], 200),
            (f"{served.root}/static/icon/boardgames.svg", 200),
            (served.root, 404),
        ):
            response = await served.http.get(url)
            policy = response.headers["Content-Security-Policy"]
            assert response.status == status and response.headers["Referrer-Policy"] == "no-referrer"
            assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
            assert not re.search(r"unsafe|\*|data:|https?:", policy)


@asynchronous
async def test_only_the_listed_files_are_served():
    async with serving(cities()) as served:
        for path in (
            "",
            "phone/",
            "style.qss",
            "../pyproject.toml",
            "%2e%2e/pyproject.toml",
            "phone/../style.qss",
        ):
            assert (await served.http.get(URL(f"{served.root}/static/{path}", encoded=True))).status == 404
        assert (await served.http.post(served.links[0])).status == 405
        first = await served.http.get(f"{served.root}/static/icon/boardgames.svg")
        again = await served.http.get(first.url, headers={"If-None-Match": first.headers["ETag"]})
        assert (first.content_type, again.status) == ("image/svg+xml", 304)
        assert str((await served.http.get(f"{served.links[0]}/")).url) == served.links[0]


@asynchronous
async def test_a_message_that_is_too_long_closes_the_connection_and_the_game_goes_on():
    async with serving(cities()) as served:
        phone = await served.join(0)
        await phone.send("x" * wire.MAX_MESSAGE_BYTES)
        assert await phone.until("code") == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        assert await plays_on(served)


@asynchronous
async def test_too_many_messages_close_the_connection_and_the_game_goes_on():
    async with serving(cities()) as served:
        phone = await served.join(0)
        for _ in range(2 * wire.MESSAGES_AT_ONCE):
            await phone.socket.send_json({"ping": 1})
        assert await phone.until("code") == aiohttp.WSCloseCode.POLICY_VIOLATION
        assert await plays_on(served)


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_CONNECTIONS_A_DEVICE"])
@asynchronous
async def test_a_connection_too_many_is_closed_and_the_game_goes_on(limit, monkeypatch):
    monkeypatch.setattr(wire, limit, 2)
    async with serving(cities()) as served:
        phone, _ = await served.join(0), await served.join(1)
        reader, writer = await asyncio.open_connection("127.0.0.1", served.sharing.port)
        assert await is_closed(reader)
        writer.close()
        await phone.tap(phone.snapshot["offers"][0])
        assert len(served.session.moves) == 2


@asynchronous
async def test_silent_connections_are_closed(monkeypatch):
    monkeypatch.setattr(wire, "IDLE_SECONDS", 0.05)
    monkeypatch.setattr(wire, "HEARTBEAT_SECONDS", 0.05)
    async with serving(cities()) as served:
        reader, writer = await asyncio.open_connection("127.0.0.1", served.sharing.port)
        assert await is_closed(reader)
        writer.close()
        asleep = await served.join(0, autoping=False)
        while not asleep.socket.closed:
            await asleep.socket.receive()


@asynchronous
async def test_a_broken_request_puts_no_secret_in_a_log(caplog):
    caplog.set_level(logging.DEBUG)
    async with serving(cities()) as served:
        secret = served.links[0].rpartition("/")[2]
        reader, writer = await asyncio.open_connection("127.0.0.1", served.sharing.port)
        writer.write(f"GET /{secret} NONSENSE\r\n\r\n".encode())
        assert b" 400 " in await reader.read()
        writer.close()
        assert await plays_on(served) and secret not in caplog.text


@asynchronous
async def test_nothing_listens_after_sharing_stops():
    async with serving(cities()) as served:
        phone = await served.join(0)
        served.sharing.stop()
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection("127.0.0.1", served.sharing.port)
        assert "stopped sharing" in await phone.until("closed")
        assert await phone.until("code") == wire.GOING_AWAY
