"""Runs PyInstaller on the one spec, with pinned versions."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from environment import (
    BUILD,
    PACKAGING,
    Failure,
    fresh_folder,
    is_stamped,
    pip_install,
    run,
    virtual_environment,
)

REQUIREMENTS = PACKAGING / "builders/requirements.txt"
PINNED = ("--no-deps", "--only-binary=:all:", "--requirement", str(REQUIREMENTS))
ICONS = BUILD / "icons"
SHIBOKEN_SUPPORT = BUILD / "shiboken-support"

# Runs the Python that is to be frozen, with these arguments.
Python = Callable[..., None]


def pinned_python() -> Python:
    """This system's Python, in an environment that holds the pinned versions and nothing else."""
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        raise Failure("The pinned NumPy needs Python 3.11, 3.12 or 3.13. Run the build with one of those.")
    python = virtual_environment(BUILD / "venv")
    stamp, pins = BUILD / "venv" / "installed", REQUIREMENTS.read_text(encoding="utf-8")
    if not is_stamped(stamp, pins):
        pip_install(python, *PINNED)
        stamp.write_text(pins, encoding="utf-8")
    return partial(run, python)


def freeze(python: Python, target: str) -> Path:
    """Returns the folder that holds PyInstaller's results."""
    python(PACKAGING / "builders/icons.py", fresh_folder(ICONS))
    python(PACKAGING / "builders/shiboken_support.py", fresh_folder(SHIBOKEN_SUPPORT))
    results = fresh_folder(BUILD / target / "frozen")
    work = fresh_folder(BUILD / target / "work")
    options = ("--log-level=WARN", "--distpath", results, "--workpath", work)
    python("-m", "PyInstaller", *options, PACKAGING / "builders/boardgames.spec")
    return results
