"""A Windows 10 under Wine, and a Windows Python in it."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from environment import (
    BUILD,
    Failure,
    Word,
    fresh_folder,
    install_debian_packages,
    is_stamped,
    output,
    pip_install,
    run,
    say,
    virtual_environment,
)

from builders.freeze import PINNED, REQUIREMENTS, Python

PYTHON_VERSION = "3.11.16"
PYTHON = BUILD / "windows" / "python"
ICU_STAND_IN = BUILD / "windows" / "icuuc.dll"


class Prefix:
    """One imitation Windows installation. Leaving the `with` block ends whatever still runs in it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.drive = folder / "drive_c"
        self.env = {
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # No offers to download Mono and Gecko, and no entries in the host's own menu.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",
        }

    def __enter__(self) -> "Prefix":
        self.__exit__()  # An interrupted run may have left its server behind.
        ready = self.drive / "windows" / "system32" / ICU_STAND_IN.name
        self.folder.mkdir(parents=True, exist_ok=True)
        # Wine's services start here and stay, so that they never hold a later program's pipe open.
        run("wineserver", "--persistent", env=self.env)
        run("bash", "-c", "wine wineboot >/dev/null 2>&1", env=self.env)
        if not ready.exists():
            self.run("winecfg", "-v", "win10")
            shutil.copyfile(ICU_STAND_IN, ready)
        return self

    def __exit__(self, *_: object) -> None:
        for option in ("--kill", "--wait") if self.folder.exists() else ():
            subprocess.call(["env", f"WINEPREFIX={self.folder}", "wineserver", option])

    def run(self, *command: Word) -> None:
        # Python under Wine cannot start with a plain file as its output, so it always gets a pipe.
        words = map(windows_word, command)
        run("bash", "-o", "pipefail", "-c", 'wine "$@" 2>&1 | cat', "wine", *words, env=self.env)


def windows_word(word: Word) -> str:
    return "Z:" + str(word).replace("/", "\\") if isinstance(word, Path) else word


@contextmanager
def windows_python() -> Iterator[Python]:
    install_debian_packages("wine", "wine64", "gcc-mingw-w64-x86-64-win32")
    stamp, recipe = PYTHON / "installed", PYTHON_VERSION + REQUIREMENTS.read_text(encoding="utf-8")
    if not is_stamped(stamp, recipe):
        _install_python()
        _compile_icu_stand_in()
        stamp.write_text(recipe, encoding="utf-8")
    with Prefix(BUILD / "windows" / "prefix") as prefix:
        prefix.env["WINEPATH"] = ";".join(map(windows_word, (PYTHON, PYTHON / "Library" / "bin")))
        yield partial(prefix.run, PYTHON / "python.exe")


def _install_python() -> None:
    if not shutil.which("micromamba"):
        raise Failure("The Windows Python comes from conda-forge. Install micromamba, then try again.")
    say("Installing a Windows Python")
    fresh_folder(PYTHON).rmdir()
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", PYTHON, *source, f"python={PYTHON_VERSION}")
    # These follow the host's layout, and `lib` would hide `Lib` from Windows.
    for stray in ("lib", "bin"):
        shutil.rmtree(PYTHON / stray, ignore_errors=True)
    wheels = ("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--no-compile")
    host = virtual_environment(BUILD / "venv")
    pip_install(host, *PINNED, *wheels, "--target", PYTHON / "Lib" / "site-packages")


def _compile_icu_stand_in() -> None:
    """Qt imports Windows 10's ICU for legacy text encodings, which the app never uses. Wine 8 has none."""
    qt_core = PYTHON / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll"
    imports = output("x86_64-w64-mingw32-objdump", "--private-headers", qt_core)
    functions = sorted(set(re.findall(r"\bucnv_\w+", imports, re.IGNORECASE)))
    source = ICU_STAND_IN.with_suffix(".c")
    source.write_text(
        "".join(f"void *{name}(void) {{ return 0; }}\n" for name in functions), encoding="ascii"
    )
    run("x86_64-w64-mingw32-gcc", "-shared", "-o", ICU_STAND_IN, source)
