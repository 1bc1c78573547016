"""What goes into a frozen build, and what stays out."""

import re
from fnmatch import fnmatch
from pathlib import PurePosixPath

from boardgames.language import LANGUAGES

QT_MODULES = ("Core", "Gui", "Widgets", "Svg", "PrintSupport")
# Those, and what they and the plugins below link.
QT_LIBRARIES = (*QT_MODULES, "DBus", "XcbQpa", "WaylandClient", "OpenGL")
QT_PLUGINS = (
    "platforms/*q[wx]*",  # windows, wayland, xcb
    "platforms/*qcocoa*",
    "platforms/*qoffscreen*",  # For `boardgames sheet`.
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",  # For typing Hangul.
    "platformthemes/*",  # The desktop's own file dialogs.
    "printsupport/*",
    "styles/*",
    "iconengines/*svg*",
    "imageformats/*qsvg*",
    "imageformats/*qjpeg*",  # For photos in the sheet editor. PNG needs no plugin.
    "wayland-decoration-client/*",
    "wayland-graphics-integration-client/*wayland-egl*",
    "wayland-shell-integration/*xdg-shell*",
)

EXCLUDED_MODULES = (
    "torch",
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    # The standard library imports these only on paths that the app never takes, or can do without them.
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_uuid", "readline", "curses", "sqlite3"),
    *("tkinter", "unittest", "doctest", "pdb", "pydoc", "xmlrpc", "ftplib", "setuptools"),
    *("numpy.f2py", "numpy.distutils", "numpy.testing"),
)

# Linux desktops differ, and their own copy of a library is the one that suits their drivers, fonts and
# printers. So only these are carried: Python's, and X11 helpers that many desktops lack.
CARRIED_LINUX_LIBRARIES = re.compile(r"lib(python|ffi|xcb-(cursor|icccm|image|keysyms|render-util|util))")
# Windows 10 has its own C runtime and ICU (the build's ICU may be Wine's stand-in), and nothing draws in 3D.
UNWANTED_WINDOWS_LIBRARIES = re.compile(r"api-ms-win-|ucrtbase|icuuc|opengl32sw|d3dcompiler", re.IGNORECASE)


def is_wanted(destination: str, kind: str, platform: str) -> bool:
    """Judges one file that PyInstaller has found, by its place in the bundle and its type code."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "boardgames":
        return True
    if "plugins" in path.parts:
        return any(fnmatch(f"{path.parent.name}/{path.name}", pattern) for pattern in QT_PLUGINS)
    if path.suffix == ".qm":
        return path.stem in (f"qtbase_{language}" for language in LANGUAGES)
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)(?:\.so|\.dll|\.framework|$)", str(path)):
        return library[1] in QT_LIBRARIES
    if platform == "win32":
        return not UNWANTED_WINDOWS_LIBRARIES.match(path.name)
    if platform == "linux" and kind == "BINARY" and len(path.parts) == 1:
        return bool(CARRIED_LINUX_LIBRARIES.match(path.name))
    return True
