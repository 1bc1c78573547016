"""The process that backs up, restores or exchanges for the window. A folder that hangs holds up only this.

It reads one request as a line of JSON, and answers with lines that have a `progress`, a `question`, which the
next line of input agrees to, and at last `done` or `failed`. It may be ended at any moment.
"""

import base64
import json
import sys
import time
from pathlib import Path
from typing import Any, NoReturn

from boardgames.engine.game import GameError
from boardgames.household.library import Library
from boardgames.household.people import People
from boardgames.household.transfer.automatic import back_up_if_due
from boardgames.household.transfer.backup import back_up
from boardgames.household.transfer.report import Report
from boardgames.household.transfer.restore import restore
from boardgames.household.transfer.shared_folder import exchange
from boardgames.language import set_language
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings


class _Progress:
    def __init__(self) -> None:
        self._told = 0.0

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() - self._told > 0.05:
            self._told = time.monotonic()
            _say(progress=[done, total])


def serve() -> NoReturn:
    try:
        if line := sys.stdin.buffer.readline():
            _say(done=_run(json.loads(line)))
    except GameError as error:
        _say(failed=str(error))
    sys.exit(0)


def _run(request: dict[str, Any]) -> dict[str, Any]:
    set_language(request["language"])
    folders, path = Folders(Path(request["root"])), Path(request["path"])
    library = Library(folders, People(Settings(folders)))
    match request["job"]:
        case "backup":
            for place, data in request["unsaved"].items():
                folders.files.write(folders.root / place, base64.b64decode(data))
            written = back_up(folders, path, _Progress())
            return {"words": written.words(path), "warnings": written.warnings()}
        case "restore":
            return _in_words(restore(library, path, _Progress(), _ask), library)
        case "exchange":
            done = exchange(library, path, _Progress())
            return _in_words(done.report, library, True) | {"news": done.brought_news, "others": done.others}
        case _:
            back_up_if_due(folders)
            return {}


def _ask(report: Report, is_empty: bool) -> bool:
    words = {"added": report.added(), "remarks": report.remarks(), "warnings": report.warnings()}
    _say(question=words | {"empty": is_empty})
    return bool(sys.stdin.buffer.readline())


def _in_words(report: Report, library: Library, shared: bool = False) -> dict[str, Any]:
    notices = list(map(str, library.take_notices()))
    return {"added": report.added(), "warnings": report.warnings(shared), "notices": notices}


def _say(**message: object) -> None:
    try:
        sys.stdout.buffer.write(json.dumps(message).encode() + b"\n")
        sys.stdout.buffer.flush()
    except OSError:  # The window has gone.
        sys.exit(0)
