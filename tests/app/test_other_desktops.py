import os
import subprocess
import sys

import pytest

from boardgames.app.startup.input_method import input_method_for_qt, variables_for


@pytest.mark.parametrize(
    ("desktop", "module"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus"),
        ({"QT_IM_MODULE": "fcitx5", "WAYLAND_DISPLAY": "wayland-0"}, "ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "ibus"),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "xim"}, "ibus"),
        ({"QT_IM_MODULES": "wayland;fcitx"}, "wayland;ibus"),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"}, None),
        ({"QT_IM_MODULE": "ibus"}, None),
        ({}, None),
    ],
)
def test_fcitx_is_reached_through_ibus(desktop, module):
    changes = variables_for(desktop)
    assert changes.get("QT_IM_MODULES", changes.get("QT_IM_MODULE")) == module
    assert ("IBUS_USE_PORTAL" in changes) == bool(module)


def test_other_programs_keep_the_desktops_input_method(monkeypatch):
    monkeypatch.setenv("QT_IM_MODULE", "fcitx")
    before = dict(os.environ)
    with input_method_for_qt():
        assert os.environ["QT_IM_MODULE"] == ("ibus" if sys.platform == "linux" else "fcitx")
    assert dict(os.environ) == before


def test_tab_reaches_buttons_and_only_documents_are_opened(tmp_path):
    (launcher := tmp_path / "boardgames-script").write_text(
        """
import sys
from PySide6.QtGui import QFileOpenEvent
from boardgames.app.startup.application import _application
app = _application()
print(app.styleHints().tabFocusBehavior().name)
app.file_opened.connect(lambda path: print(path.name))
for name in (__file__, sys.executable, "evening.boardgame"):
    app.sendEvent(app, QFileOpenEvent(name))
"""
    )
    printed = subprocess.check_output([sys.executable, launcher], text=True)
    assert printed.split() == ["TabFocusAllControls", "evening.boardgame"]
