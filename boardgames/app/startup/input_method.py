"""Lets fcitx5, the usual Korean input method on Linux, reach the app.

PySide6 has no plugin for it. It has one for IBus, whose protocol fcitx5 also speaks.
"""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

# Without the portal, Qt's plugin gives up unless IBus's own daemon is installed.
_THROUGH_IBUS = {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}


def variables_for(desktop: Mapping[str, str]) -> dict[str, str]:
    """What must be set for Qt, given the desktop's own variables."""
    if listed := desktop.get("QT_IM_MODULES"):  # Qt takes the first that works.
        modules = ";".join("ibus" if name.startswith("fcitx") else name for name in listed.split(";"))
        return {**_THROUGH_IBUS, "QT_IM_MODULES": modules} if "fcitx" in listed else {}
    if chosen := desktop.get("QT_IM_MODULE", "").removeprefix("xim"):  # Qt 6 has no XIM either.
        return _THROUGH_IBUS if chosen.startswith("fcitx") else {}
    # Under Wayland, a desktop that names no module passes the input method's text on by itself.
    on_wayland = "WAYLAND_DISPLAY" in desktop and desktop.get("QT_QPA_PLATFORM") != "xcb"
    return _THROUGH_IBUS if "@im=fcitx" in desktop.get("XMODIFIERS", "") and not on_wayland else {}


@contextmanager
def input_method_for_qt() -> Iterator[None]:
    """Make the application inside it. Programs that are opened later get the desktop's own variables."""
    changes = variables_for(os.environ) if sys.platform == "linux" else {}
    before = {name: os.environ.get(name) for name in changes}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
