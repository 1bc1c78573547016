"""A real server on loopback, with the host on the test's own event loop."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

import aiohttp

from boardgames.host.services import ManualTimer
from boardgames.phones.links import Links, link_owners
from boardgames.phones.sharing import Sharing
from boardgames.storage.folders import Folders
from tests.phones.seated import phone_host

PATIENCE = 20  # Seconds, reached only when a test fails.


def asynchronous(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), PATIENCE))

    return run


class Client:
    """A phone's socket. It keeps every message as it came."""

    def __init__(self, socket):
        self.socket, self.received, self.snapshot = socket, [], None

    async def next(self):
        message = await self.socket.receive()
        if message.type == aiohttp.WSMsgType.CLOSE:
            # aiohttp's `close_code` becomes 1006 if the server has hung up before the reply to this frame.
            return {"code": message.data}
        if message.type != aiohttp.WSMsgType.TEXT:
            return {"code": self.socket.close_code}
        self.received.append(message.data)
        if "offers" in (value := message.json()):
            self.snapshot = value
        return value

    async def until(self, key):
        while key not in (message := await self.next()):
            assert "code" not in message, f"The socket closed before any {key}."
        return message[key]

    async def send(self, offer, step=None):
        await self.socket.send_json({"step": self.snapshot["step"] if step is None else step, "offer": offer})

    async def tap(self, offer):
        step = self.snapshot["step"]
        await self.send(offer)
        while await self.until("step") == step:
            pass


class Served:
    def __init__(self, session, http, port):
        self.session, self.http, self.timer = session, http, ManualTimer()
        self._loop = asyncio.get_running_loop()
        self.sharing = Sharing(Links(Folders.default()), "127.0.0.1", port, self._post)
        self.host = phone_host(session, self.timer)
        self.host.start()
        self.timer.run()
        self.sharing.attach(self.host)
        self.people = link_owners(session.players)
        self.links = [self.sharing.invite(self.people[s], session.players[s].name) for s in self.host.phones]
        self.root = self.links[0].rpartition("/")[0]

    def _post(self, call):
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(lambda: (call(), self.timer.run()))

    async def join(self, seat, query="", **options):
        client = Client(await self.http.ws_connect(f"{self.links[seat]}/socket{query}", **options))
        await client.next()
        return client


@asynccontextmanager
async def serving(session, port=0):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        served = Served(session, http, port)
        try:
            yield served
        finally:
            served.sharing.stop()
