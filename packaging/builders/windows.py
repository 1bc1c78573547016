"""The Windows installer, built on Windows or through Wine."""

import os
import shutil
import sys
from pathlib import Path

from environment import DIST, PACKAGING, Failure, install_debian_packages, run

from boardgames import __version__
from builders import wine
from builders.freeze import ICONS, freeze, pinned_python

INSTALLER = DIST / f"Boardgames-{__version__}-setup.exe"


def build() -> list[Path]:
    if sys.platform == "win32":
        # NSIS for Windows makes only 32-bit installers, which install a 64-bit program just as well.
        makensis, target = windows_makensis(), "x86-unicode"
        frozen = freeze(pinned_python(), "windows")
    else:
        # A 64-bit Wine cannot run a 32-bit installer.
        install_debian_packages("nsis")
        makensis, target = "makensis", "amd64-unicode"
        with wine.windows_python() as python:
            frozen = freeze(python, "windows")
    app = frozen / "boardgames"
    values = {
        "TARGET": target,
        "VERSION": __version__,
        "APP": app,
        "ICONS": ICONS,
        "KILOBYTES": sum(path.stat().st_size for path in app.rglob("*")) // 1024,
        "SEPARATOR": os.sep,
        "OUTPUT": INSTALLER,
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, PACKAGING / "builders/files/installer.nsi")
    return [INSTALLER]


def windows_makensis() -> str:
    folder = Path(os.environ.get("PROGRAMFILES(X86)", r"C:\Program Files (x86)"), "NSIS")
    search_path = f"{os.environ['PATH']}{os.pathsep}{folder}"
    if not shutil.which("makensis", path=search_path):
        if shutil.which("choco"):
            run("choco", "install", "nsis", "--yes", "--no-progress")
        elif shutil.which("winget"):
            run("winget", "install", "--exact", "--id", "NSIS.NSIS", "--accept-source-agreements")
    if found := shutil.which("makensis", path=search_path):
        return found
    raise Failure("The installer is made by NSIS 3. Install it, then try again.")
