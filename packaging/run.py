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
from pathlib import Path

from environment import ROOT, exit_after, install_libraries, project_environment

from boardgames.app.startup import system_libraries
from boardgames.cli.arguments import COMMANDS


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        return run_tests(arguments[1:])
    command = arguments[0] if arguments else ""
    window = command not in (*COMMANDS, "-h", "--help", "--version")
    if window or command == "sheet":
        provide_qt_libraries(window)
    return hand_over(project_environment(), ["-m", "boardgames", *arguments])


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
