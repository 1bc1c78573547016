"""Sets Boardgames up in `.venv` and starts it. Needs nothing but Python.

python3 packaging/run.py [ARGUMENT...]        runs `boardgames` with these arguments
python3 packaging/run.py test [ARGUMENT...]   runs the tests, with these arguments for pytest
"""

import sys

# This comes before the other imports, which an older Python cannot even read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Boardgames needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".")

import os
import subprocess
from contextlib import suppress
from pathlib import Path

from environment import ROOT, Failure, exit_after, install_libraries, project_environment

from boardgames.app.startup import system_libraries
from boardgames.cli.arguments import COMMANDS

NEWEST_PYTHON = (3, 14)  # As `requires-python` in pyproject.toml.


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] > NEWEST_PYTHON:
        return hand_over(supported_python(), [__file__, *arguments])
    if arguments[:1] == ["test"]:
        return run_tests(arguments[1:])
    command = arguments[0] if arguments else ""
    window = command not in (*COMMANDS, "-h", "--help", "--version")
    if window or command == "sheet":
        provide_qt_libraries(window)
    return hand_over(project_environment(), ["-m", "boardgames", *arguments])


def supported_python() -> Path:
    """Another Python on this computer, for which PySide6 is made."""
    for minor in range(NEWEST_PYTHON[1], 10, -1):
        for command in ([f"python3.{minor}"], ["py", f"-3.{minor}"]):
            # Asked, since a name on the PATH may be only a stub that offers to install it.
            with suppress(OSError, subprocess.CalledProcessError):
                question = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))"
                answer = subprocess.run([*command, "-c", question], capture_output=True, check=True)
                return Path(os.fsdecode(answer.stdout))
    newest = f"3.{NEWEST_PYTHON[1]}"
    raise Failure(
        f"Boardgames needs Python 3.11 to {newest}, because PySide6 isn't made for later ones, and this is "
        f"Python 3.{sys.version_info[1]}. Install Python {newest} beside it, then try again."
    )


def run_tests(arguments: list[str]) -> int:
    provide_qt_libraries(window=False)
    python = project_environment("test")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.chdir(ROOT)
    # A later `-n` among the arguments wins, so `-n 0` gives one process.
    return hand_over(python, ["-m", "pytest", "-n", str(min(os.cpu_count() or 1, 4)), *arguments])


def provide_qt_libraries(window: bool) -> None:
    missing = system_libraries.missing_libraries(window) if sys.platform == "linux" else []
    if missing:
        install_libraries(missing, system_libraries.PRINTING)


def hand_over(python: Path, arguments: list[str]) -> int:
    if sys.platform == "win32":  # There, exec returns to the prompt while the program still runs.
        return subprocess.call([python, *arguments])
    return os.execv(python, [str(python), *arguments])


if __name__ == "__main__":
    exit_after(lambda: main(sys.argv[1:]))
