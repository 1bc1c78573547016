"""One open page's WebSocket, from its arrival to its close."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from aiohttp import WSCloseCode, WSMsgType, web

from boardgames.engine.game import MalformedMove
from boardgames.language import Text, speaking
from boardgames.phones import wire


class Listener(Protocol):
    """It is called on the server's thread."""

    def arrived(self, connection: "Connection") -> None: ...

    def tapped(self, connection: "Connection", tap: wire.Tap) -> None: ...

    def left(self, connection: "Connection") -> None: ...


class Connection:
    """`send`, `refuse`, `refund` and `close` may be called from any thread."""

    def __init__(self, person: str, secret: str, language: str, transport: asyncio.Transport) -> None:
        self.person, self.secret, self.language = person, secret, language
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._allowance = wire.Allowance(self._loop.time())
        self._outbox: asyncio.Queue[str | int] = asyncio.Queue()  # Messages, and at last a close code.

    def send(self, message: str) -> None:
        self._call(lambda: self._enqueue(message))

    def refuse(self, why: Text) -> None:
        self._say("refused", why)

    def refund(self) -> None:
        self._call(self._allowance.refund)

    def close(self, code: int, why: Text) -> None:
        self._say("closed", why)
        self._call(lambda: self._enqueue(code))

    async def run(self, socket: web.WebSocketResponse, listener: Listener) -> None:
        writing = asyncio.create_task(self._write(socket))
        listener.arrived(self)
        try:
            async for message in socket:
                if message.type == WSMsgType.ERROR:
                    break
                if not self._allowance.spend(self._loop.time()):
                    await socket.close(code=WSCloseCode.POLICY_VIOLATION)
                elif message.type == WSMsgType.PING:
                    await socket.pong(message.data)
                elif message.type != WSMsgType.PONG:
                    self._receive(message.data, listener)
        except ConnectionError:
            pass
        finally:
            listener.left(self)
            if not socket.closed:
                writing.cancel()
            self._outbox.put_nowait(WSCloseCode.OK)

    def _receive(self, data: str | bytes, listener: Listener) -> None:
        try:
            message = wire.parse(data)
        except MalformedMove as error:
            self.refuse(error.reason)
            return
        if isinstance(message, wire.Tap):
            listener.tapped(self, message)
        else:
            self._enqueue(wire.encode({"pong": 1}))

    async def _write(self, socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while isinstance(message := await self._outbox.get(), str):
                await socket.send_str(message)
            await socket.close(code=message)

    def _enqueue(self, message: str | int) -> None:
        if self._outbox.qsize() < wire.MAX_UNSENT:
            self._outbox.put_nowait(message)
        else:
            self._transport.abort()

    def _say(self, key: str, sentence: Text) -> None:
        with speaking(self.language):
            self.send(wire.encode({key: str(sentence)}))

    def _call(self, call: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(call)
