"""Checks that an installed Boardgames has all its parts: commands, resources, phones, window and worker."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Timer
from typing import Any

from environment import ROOT, Failure, Word, say

from boardgames import WORKER_VARIABLE, __version__
from boardgames.ai.requests import MoveRequest
from boardgames.ai.worker import ANSWER, framed, take_frames
from boardgames.catalogue import GAMES
from boardgames.engine.game import State
from boardgames.engine.record import read_record
from boardgames.engine.session import Session
from proofs.phone import phone_plays, write_new_game

EXAMPLES = ROOT / "tests" / "examples"
PATIENCE = 180  # Seconds. Wine on a busy machine is slow.


@dataclass(frozen=True)
class Installation:
    command: Sequence[Word]
    window: Sequence[Word]  # On Windows, another executable.
    documents: Path  # A folder that both the app and this script can write.
    path_inside: Callable[[Path], str] = str  # The app's name for a path of this machine.
    env: Mapping[str, str] = field(default_factory=dict)

    def start(self, *command: Word, **env: str) -> subprocess.Popen[bytes]:
        ours = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        pipe = subprocess.PIPE
        return subprocess.Popen(
            command, env={**ours, **self.env, **env}, cwd=self.documents, stdin=pipe, stdout=pipe, stderr=pipe
        )

    def output(self, *command: Word, **env: str) -> str:
        process = self.start(*command, **env)
        try:
            printed, complaints = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
        if process.returncode or b"Traceback" in complaints:
            raise Failure(f"{command} ended with status {process.returncode}:\n{complaints.decode()}")
        return printed.decode()


def confirm(claim: str, holds: object) -> None:
    if not holds:
        raise Failure(f"NOT TRUE: {claim}")
    say(f"ok: {claim}")


def is_sheet(pdf: Path) -> bool:
    """Whether it is a whole PDF in the app's own font."""
    content = pdf.read_bytes() if pdf.exists() else b""
    return content.startswith(b"%PDF") and content.rstrip().endswith(b"%%EOF") and b"Pretendard" in content


def smoke_test(app: Installation) -> None:
    confirm("--version names this release", __version__ in app.output(*app.command, "--version"))

    game = Path(shutil.copy(EXAMPLES / "pletrix-01.boardgame", app.documents / "우리 게임.boardgame"))
    score = json.loads(app.output(*app.command, "score", app.path_inside(game)))
    expected = json.loads((EXAMPLES / "expected.json").read_bytes())["pletrix-01.boardgame"]
    confirm("`score` replays a game with a Korean file name", score["totals"] == expected["totals"])

    pdf = app.documents / "command.pdf"
    app.output(*app.command, "sheet", app.path_inside(pdf), "--language", "ko", "--rules")
    confirm("`sheet` writes the PDF", is_sheet(pdf))

    for name in GAMES:
        confirm(
            f"the thinking process plays {name} as Expert, and ends with its pipe", expert_answers(app, name)
        )

    home = app.path_inside(app.documents / "smoke-home")
    hosted = app.documents / "phone.boardgame"
    write_new_game(hosted)
    hosted.chmod(0o666)  # The app may run as another user, and saves each move into it.
    words = ("host", app.path_inside(hosted), "--address", "127.0.0.1", "--port", "0")
    with app.start(*app.command, *words, BOARDGAMES_HOME=home) as host:
        confirm("a phone joins a game, loads the page and makes a move", phone_plays(host, hosted))

    painted = app.output(*app.window, BOARDGAMES_HOME=home, BOARDGAMES_EXIT_AFTER_PAINT="1")
    confirm("the window opens and paints", painted.strip() == "painted")


def expert_answers(app: Installation, game: str) -> bool:
    """Asks as the window does. A notice would mean that a weaker player had to stand in."""
    record = read_record(EXAMPLES / f"{game}-01.boardgame")
    state: State = Session(replace(record, moves=record.moves[:1])).state
    with app.start(*app.window, **{WORKER_VARIABLE: "1"}) as process:
        assert process.stdin and process.stdout
        watchdog = Timer(PATIENCE, process.kill)
        watchdog.start()
        process.stdin.write(framed((1, MoveRequest(game, state.view(state.to_move), "expert", 0))))
        process.stdin.flush()
        received, replies = bytearray(), list[Any]()
        while not replies and (chunk := os.read(process.stdout.fileno(), 4096)):
            received += chunk
            replies = list(take_frames(received))
        complaints = process.communicate()[1]
        watchdog.cancel()
    if not replies or replies[0][1] != ANSWER:
        raise Failure(
            f"The thinking process did not answer: {replies}\n{complaints.decode(errors='replace')}"
        )
    choice = replies[0][2]
    return process.returncode == 0 and choice.notice is None and choice.move in state.legal_moves()


def main(program: Path, window: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        smoke_test(Installation([program.absolute()], [(window or program).absolute()], Path(folder)))
