"""The web server and its guards. It runs on a thread of its own, and knows nothing of games."""

import asyncio
import errno
import hmac
import logging
import socket
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import cast

from aiohttp import web

from boardgames.engine.game import GameError
from boardgames.language import Text, speaking, tr
from boardgames.phones import wire
from boardgames.phones.connection import Connection, Listener
from boardgames.phones.files import PAGE, File, served_files

# Browsers trust loopback as if it were HTTPS. Under this reserved name, a test sees what a phone sees.
TEST_HOST = "boardgames.test"
_STATIC = "/static/"
_REFUSAL_PAGE = """<!doctype html><html lang="{language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{app}</title><link rel="icon" href="/static/icon/boardgames.svg">
<link rel="stylesheet" href="/static/phone/common/base.css">
<link rel="stylesheet" href="/static/phone/common/waiting.css">
<div class="lone"><section><h1>{title}</h1><p>{advice}</p></section></div></html>"""
_GOODBYE_SECONDS = 0.5
# aiohttp logs the requests that it can't parse, and their paths hold secrets.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


class PortTaken(GameError):
    """Another program, or another copy of this one, listens there."""


class _LimitedServer(web.Server):
    def __init__(self, server: "Server") -> None:
        super().__init__(server.answer, access_log=None, logger=_SILENT, keepalive_timeout=wire.IDLE_SECONDS)
        self._devices: dict[web.RequestHandler, str] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        device, devices = (transport.get_extra_info("peername") or [""])[0], list(self._devices.values())
        if len(devices) >= wire.MAX_CONNECTIONS or devices.count(device) >= wire.MAX_CONNECTIONS_A_DEVICE:
            transport.abort()
        else:
            self._devices[handler] = device

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._devices.pop(handler, None)


class Server:
    def __init__(self, address: str, port: int, secrets: Mapping[str, str], listener: Listener) -> None:
        """Listens at once. Raises a GameError that names the cause if it can't."""
        self.secrets = secrets  # By person. It is replaced whole, since another thread reads it.
        self._socket = _listen(address, port)
        self.address, self.port = address, int(self._socket.getsockname()[1])
        names = (address, "localhost", TEST_HOST) if address.startswith("127.") else (address,)
        self._hosts = {f"{name}:{self.port}" for name in names} | set(names if self.port == 80 else ())
        self._listener = listener
        self._files: dict[str, File] = {}
        self._loop = asyncio.SelectorEventLoop()
        self._stopping, self._closed = asyncio.Event(), threading.Event()
        self.thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self.thread.start()

    def stop(self) -> None:
        """Returns once nothing listens. The last messages to the phones may still be on their way."""
        with suppress(RuntimeError):  # It has stopped already.
            self._loop.call_soon_threadsafe(self._stopping.set)
        self._closed.wait(2)

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        # A page from elsewhere must not reach us, whether under its own name or under ours.
        if host not in self._hosts or origin not in (None, f"http://{host}"):
            return _refusal(request, HTTPStatus.FORBIDDEN)
        if request.method not in ("GET", "HEAD"):
            return _refusal(request, HTTPStatus.METHOD_NOT_ALLOWED)
        path = request.path
        if path.startswith(_STATIC) and path != _STATIC + PAGE:
            return _file(request, self._files.get(path.removeprefix(_STATIC)), host)
        secret, _, rest = path[1:].partition("/")
        if (person := self._owner(secret)) is None or rest not in ("", "socket"):
            return _refusal(request, HTTPStatus.NOT_FOUND)
        if path.endswith("/"):  # The page finds its socket by adding to its own path.
            return web.Response(status=HTTPStatus.FOUND, headers={**_headers(), "Location": path[:-1]})
        if not rest:
            return _file(request, self._files.get(PAGE), host)
        return await self._converse(request, person, secret)

    def _owner(self, secret: str) -> str | None:
        """Compares with every secret, in a time that tells nothing about any of them."""
        given = secret.encode("utf-8", "replace")
        owners = [person for person, own in self.secrets.items() if hmac.compare_digest(own.encode(), given)]
        return owners[0] if owners else None

    async def _converse(self, request: web.BaseRequest, person: str, secret: str) -> web.StreamResponse:
        # Without compression, which some versions of Safari get wrong. We answer pings, to count them.
        response = web.WebSocketResponse(
            heartbeat=wire.HEARTBEAT_SECONDS,
            max_msg_size=wire.MAX_MESSAGE_BYTES,
            compress=False,
            autoping=False,
            timeout=_GOODBYE_SECONDS,
        )
        if not response.can_prepare(request):
            return _refusal(request, HTTPStatus.BAD_REQUEST)
        with suppress(ConnectionError):
            await response.prepare(request)
            transport = cast(asyncio.Transport, request.transport)
            await Connection(person, secret, _language(request), transport).run(response, self._listener)
        return response

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        self._files = served_files()
        handlers = _LimitedServer(self)
        listening = await self._loop.create_server(handlers, sock=self._socket)
        await self._stopping.wait()
        listening.close()
        self._closed.set()
        await asyncio.sleep(0.05)  # For the goodbyes.
        handlers.pre_shutdown()
        await handlers.shutdown(_GOODBYE_SECONDS / 2)


def _listen(address: str, port: int) -> socket.socket:
    listening = socket.socket()
    try:
        # A restart must get its port back at once. On Windows it does with no option: this one would share
        # the port there, and SO_EXCLUSIVEADDRUSE would block it while an old connection lingers.
        if sys.platform != "win32":
            listening.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listening.bind((address, port))
        listening.listen(wire.MAX_CONNECTIONS)
    except OSError as error:
        listening.close()
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            raise PortTaken(Text("Port {port} is taken or not allowed. Choose another.", port=port)) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise GameError(Text("{address} isn't an address of this computer.", address=address)) from None
        raise GameError(Text("The system reports: {cause}.", cause=error.strerror)) from None
    return listening


def _language(request: web.BaseRequest) -> str:
    return wire.language_of(request.query.get("lang", ""), request.headers.get("Accept-Language", ""))


def _headers(host: str | None = None) -> dict[str, str]:
    policy = [f"{part} 'none'" for part in ("default-src", "base-uri", "form-action", "frame-ancestors")]
    policy += [f"{part}-src 'self'" for part in ("style", "img", "font")]
    if host:
        policy.append("script-src 'self'")
        policy.append(f"connect-src 'self' ws://{host}")  # To older Safaris, a WebSocket is never 'self'.
    return {
        "Content-Security-Policy": "; ".join(policy),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cache-Control": "no-cache",
        "Server": "Boardgames",
    }


def _file(request: web.BaseRequest, file: File | None, host: str) -> web.Response:
    if file is None:
        return _refusal(request, HTTPStatus.NOT_FOUND)
    headers = {**_headers(host), "Content-Type": file.type, "ETag": file.tag, "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == file.tag:
        return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.zipped, headers={**headers, "Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)


def _refusal(request: web.BaseRequest, status: HTTPStatus) -> web.Response:
    """The same words whatever was wrong, and whoever is playing."""
    language = _language(request)
    with speaking(language):
        page = _REFUSAL_PAGE.format(
            language=language,
            app=tr("Boardgames"),
            title=tr("This link doesn't lead to a game"),
            advice=tr("Scan the code on the computer again. It is under Game > Play on Phones."),
        )
    return web.Response(status=status, text=page, content_type="text/html", headers=_headers())
