"""Checks, before Qt is imported, that Linux has the libraries and the display that Qt needs.

Without them Qt aborts with a message that helps nobody. The set-up script, CI and the .deb take their
package lists from here, so this module needs only the standard library.
"""

import ctypes
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from boardgames.language import tr


class Library(NamedTuple):
    file: str
    debian: str
    arch: str


# What Qt links even when it only writes a PDF.
BASE = (
    Library("libstdc++.so.6", "libstdc++6", "gcc-libs"),
    Library("libz.so.1", "zlib1g", "zlib"),
    Library("libzstd.so.1", "libzstd1", "zstd"),
    Library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Library("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    Library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Library("libEGL.so.1", "libegl1", "libglvnd"),
    Library("libGL.so.1", "libgl1", "libglvnd"),
    Library("libX11.so.6", "libx11-6", "libx11"),
    Library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Library("libfreetype.so.6", "libfreetype6", "freetype2"),
    Library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
X11 = (
    Library("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    Library("libxcb.so.1", "libxcb1", "libxcb"),
    Library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    Library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    Library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    Library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    Library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    Library("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    Library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    Library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    Library("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    Library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    Library("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    Library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    Library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    Library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)
WAYLAND = (
    Library("libwayland-client.so.0", "libwayland-client0", "wayland"),
    Library("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
)
# Without this Qt finds no printers, but everything else works, so it never stops the app.
PRINTING = (Library("libcups.so.2", "libcups2", "libcups"),)

_PLATFORM_LIBRARIES = {"xcb": X11, "wayland": WAYLAND}


def missing_libraries_message(window: bool) -> str | None:
    """Why Qt cannot start here and what to do about it, or None when it can."""
    if sys.platform != "linux":
        return None
    if libraries := missing_libraries(window):
        return advice(libraries)
    if window and not any(_can_open(platform) for platform in _platforms()):
        return tr(
            "Boardgames found no screen to open its window on. Start it from a desktop. "
            "The commands that need no window are listed by: boardgames --help"
        )
    return None


def missing_libraries(window: bool) -> list[Library]:
    """What must be installed for Qt to start. One usable window system is enough, as Qt tries each."""
    choices = [absent(_PLATFORM_LIBRARIES.get(name, ())) for name in _platforms()] if window else []
    return absent(BASE) + (choices[0] if choices and all(choices) else [])


def absent(libraries: Iterable[Library]) -> list[Library]:
    return [library for library in libraries if not _loads(library.file)]


def advice(libraries: list[Library]) -> str:
    files = ", ".join(library.file for library in libraries)
    problem = tr("Boardgames needs system libraries that are not installed: {files}", files=files)
    command = install_command(libraries)
    if command is None:
        return problem + "\n" + tr("Install them with your system's package manager, then start it again.")
    remedy = tr("Install them with this command, then start it again:")
    return f"{problem}\n{remedy}\n\n    {shell_line(command)}\n"


def shell_line(command: list[str]) -> str:
    """A package manager's command, as this user would type it."""
    from shlex import join

    # A fresh system has no package lists yet, and an old one has stale lists.
    steps = [["apt-get", "update"], command] if command[0] == "apt-get" else [command]
    return " && ".join(join(step if os.geteuid() == 0 else ["sudo", *step]) for step in steps)


def install_command(libraries: Iterable[Library]) -> list[str] | None:
    """The command, to be run as root, that installs these on this distribution; None if it is unknown."""
    family = _distribution_family()
    if family & {"debian", "ubuntu"}:
        return ["apt-get", "install", "-y", *dict.fromkeys(library.debian for library in libraries)]
    if "arch" in family:
        return [
            "pacman",
            "-S",
            "--needed",
            "--noconfirm",
            *dict.fromkeys(library.arch for library in libraries),
        ]
    # RPM systems find a package by the library that it provides.
    provided = [f"{library.file}()(64bit)" for library in libraries]
    if family & {"fedora", "rhel"}:
        return ["dnf", "install", "-y", *provided]
    if family & {"suse", "opensuse"}:
        return ["zypper", "install", "-y", *provided]
    return None


def _distribution_family() -> set[str]:
    from platform import freedesktop_os_release

    try:
        release = freedesktop_os_release()
    except OSError:
        return set()
    return {release["ID"], *release.get("ID_LIKE", "").split()}


def _loads(file: str) -> bool:
    """Asks the loader itself, which also sees a frozen build's own copies. Qt would load them next anyway."""
    try:
        ctypes.CDLL(file)
    except OSError:
        return False
    return True


def _platforms() -> list[str]:
    """The Qt platform plugins that will be tried, in order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        # Such as "wayland-egl;xcb" or "offscreen:configfile=screens.json".
        return [name.partition(":")[0].partition("-")[0].lower() for name in chosen.split(";") if name]
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return (["wayland"] if wayland else []) + (["xcb"] if os.environ.get("DISPLAY") else [])


def _can_open(platform: str) -> bool:
    if absent(_PLATFORM_LIBRARIES.get(platform, ())):
        return False
    if platform == "wayland":
        socket = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
        folder = os.environ.get("XDG_RUNTIME_DIR", "")
        return "WAYLAND_SOCKET" in os.environ or Path(folder, socket).exists()
    if platform == "xcb":
        xcb = ctypes.CDLL("libxcb.so.1")
        xcb.xcb_connect.restype = ctypes.c_void_p
        # The connection is left open: a bare X server resets when its last client leaves.
        return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
    return True
