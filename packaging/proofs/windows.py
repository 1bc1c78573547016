"""Tries the Windows installer under Wine, in a Windows that has no Python. Run it after the build."""

import getpass
import shutil
from pathlib import Path, PureWindowsPath

from builders.windows import INSTALLER
from builders.wine import Prefix, windows_word
from environment import BUILD, Failure, fresh_folder, say

from boardgames import __version__
from proofs.desktop import virtual_desktop, wait_for
from proofs.smoke import EXAMPLES, Installation, confirm, smoke_test
from proofs.walkthrough import Walkthrough

PICTURES = BUILD / "proof" / "windows-screenshots"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Boardgames"
FILE_TYPE_KEY = r"HKCU\Software\Classes\.boardgame"

PREFIX = Prefix(BUILD / "proof" / "wine")
USER = PREFIX.drive / "users" / getpass.getuser()
PROGRAM = USER / "AppData/Local/Programs/Boardgames"
DATA = USER / "AppData/Local/Boardgames"
SHORTCUT = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Boardgames.lnk"


def on_drive_c(path: Path) -> str:
    """Wine's file dialog can't reach its own drive by way of Z:."""
    return str(PureWindowsPath("C:/", path.relative_to(PREFIX.drive)))


def registry(app: Installation, key: str) -> str:
    """The key's values, or nothing if it is absent."""
    process = app.start("wine", "reg", "query", key)
    values = process.communicate()[0].decode(errors="replace")
    return "" if process.returncode else values


def prove_installing(app: Installation) -> None:
    PREFIX.run(INSTALLER, "/S")
    confirm("it installs in the user's own folder", (PROGRAM / "Boardgames.exe").exists())
    confirm("there is a Start menu entry", SHORTCUT.exists())
    confirm("Windows lists it with its version", __version__ in registry(app, UNINSTALL_KEY))
    confirm("the file type is registered", "Boardgames.SavedGame" in registry(app, FILE_TYPE_KEY))
    confirm("Wine's stand-in for ICU does not ship", not list(PROGRAM.rglob("icu*.dll")))
    for name, subsystem in (("Boardgames.exe", 2), ("boardgames-cli.exe", 3)):
        image = (PROGRAM / name).read_bytes()
        header = int.from_bytes(image[60:64], "little")
        confirm(f"{name} has {'no' if subsystem == 2 else 'a'} console", image[header + 92] == subsystem)
        confirm(f"{name} has version information", __version__.encode("utf-16-le") in image)


def prove_upgrading(app: Installation, walk: Walkthrough) -> None:
    game = app.documents / "a saved game.boardgame"
    shutil.copy(EXAMPLES / "lost-cities-01.boardgame", game)
    with walk.opened(*app.window, windows_word(game)) as window:
        confirm("the file type's command opens a saved game", "잃어버린 도시" in window.title)
        walk.look("opened-file")
        refused = app.start("wine", windows_word(INSTALLER), "/S")
        refused.communicate()
        confirm("the installer stops while the app is open", refused.returncode == 2)
        walk.quit()
    kept, stale = walk.stored_files(), PROGRAM / "_internal" / "from-the-last-release.dll"
    stale.touch()
    PREFIX.run(INSTALLER, "/S")
    confirm("installing over it clears the old program away", not stale.exists())
    confirm("installing over it keeps the games", walk.stored_files() == kept)
    confirm("it still runs", __version__ in app.output(*app.command, "--version"))


def prove_uninstalling(app: Installation, walk: Walkthrough) -> None:
    kept = walk.stored_files()
    PREFIX.run(PROGRAM / "Uninstall.exe", "/S")
    wait_for("the uninstaller", lambda: not registry(app, UNINSTALL_KEY))
    confirm("uninstalling removes the program", not PROGRAM.exists() and not SHORTCUT.exists())
    confirm("uninstalling removes the file type", not registry(app, FILE_TYPE_KEY))
    confirm("uninstalling keeps the games", walk.stored_files() == kept)


def main() -> None:
    if not INSTALLER.exists():
        raise Failure("Run `python3 packaging/build.py windows` first.")
    for folder in (PROGRAM, DATA):
        shutil.rmtree(folder, ignore_errors=True)
    with virtual_desktop(), PREFIX:
        app = Installation(
            command=["wine", windows_word(PROGRAM / "boardgames-cli.exe")],
            window=["wine", windows_word(PROGRAM / "Boardgames.exe")],
            documents=fresh_folder(USER / "Proof"),
            path_inside=on_drive_c,
            env=PREFIX.env,
        )
        prove_installing(app)
        smoke_test(app)
        walk = Walkthrough(app, ["wine", "start", "/unix", SHORTCUT], PROGRAM, DATA, PICTURES)
        walk.prove()
        walk.tour_by_keys()
        prove_upgrading(app, walk)
        prove_uninstalling(app, walk)
    say(f"Now look at the screenshots in {PICTURES}")
