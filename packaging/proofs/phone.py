"""Joins a game of an installed Boardgames as a phone would, over loopback."""

import asyncio
import json
import re
from pathlib import Path
from subprocess import Popen
from threading import Timer

import aiohttp
from environment import Failure

from boardgames.engine.record import Player, Record, read_record, record_bytes

PATIENCE = 180  # Seconds.


def write_new_game(path: Path) -> None:
    path.write_bytes(record_bytes(Record("lost-cities", (Player("미나"), Player("Computer", "beginner")))))


def phone_plays(host: Popen[bytes], game: Path) -> bool:
    """Whether `boardgames host` serves the page and what it names, and saves a move that a phone makes."""
    watchdog = Timer(PATIENCE, host.kill)
    watchdog.start()
    try:
        assert host.stdout
        if not (line := host.stdout.readline()):
            raise Failure(f"`host` gave no link:\n{host.communicate()[1].decode(errors='replace')}")
        move = asyncio.run(_join(json.loads(line)["link"]))
        return move in read_record(game).moves
    finally:
        watchdog.cancel()
        host.kill()
        host.wait()


async def _join(link: str) -> str:
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        page = await session.get(link)
        for path in re.findall(r'"(/static/[^"]+)"', await page.text()):
            await (await session.get(page.url.with_path(path))).read()
        async with session.ws_connect(f"{link}/socket") as socket:
            while not (snapshot := await socket.receive_json())["offers"]:
                pass
            move: str = snapshot["offers"][0]
            await socket.send_json({"step": snapshot["step"], "offer": move})
            while (await socket.receive_json())["step"] == snapshot["step"]:
                pass
            return move
