"""Colours, the font and the style of every widget. The app looks the same on light and dark desktops."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette

from boardgames.assets import resource_path

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

NIGHT = "#141a26"  # The window.
PANEL = "#1d2636"  # Cards and lists on it.
RAISED = "#2b3850"  # Buttons and fields.
HOVER = "#394968"
LINE = "#3a4760"
TEXT = "#f1f3f8"
MUTED = "#a9b5ca"
DISABLED = "#75829a"
GOLD = "#f2c35b"
GOLD_HOVER = "#ffd77f"
INK = "#1c2230"  # Text on gold or on paper.
PAPER = "#fbf7ec"
GOOD = "#7fdca8"
BAD = "#ff9d91"
ADVICE = "#6ff0d8"  # The move that a hint, a tutorial or a review points out.
MARKED = "#ff7ac8"  # The cards or cells that a reason speaks of.
WARNING = "#ffb562"
FOCUS = "#8fd0ff"

FAMILY = "Pretendard"


@cache
def load_fonts() -> None:
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(resource_path("fonts", f"{FAMILY}-{weight}.ttf")))


def font(pixels: float, bold: bool = False) -> QFont:
    """Unhinted, so that text keeps its width however the table or the page is scaled."""
    result = QFont(FAMILY)
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def apply_theme(app: QApplication) -> None:
    """Make the application with `-style Fusion`. Naming a style from Python would cost the launch 8 ms."""
    load_fonts()
    app.setPalette(_palette())
    sheet = resource_path("style.qss").read_text(encoding="utf-8")
    names = {name: value for name, value in globals().items() if isinstance(value, str) and name.isupper()}
    for name in sorted(names, key=len, reverse=True):
        sheet = sheet.replace(f"${name}", names[name])
    app.setStyleSheet(sheet.replace("$ART", resource_path("art", "controls").as_posix()))
    # Last, because a style sheet brings back the system's own small fonts for lists and menus.
    app.setFont(font(15))


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(RAISED), QColor(NIGHT))
    colours = {
        TEXT: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.BrightText),
        PANEL: (role.Base, role.AlternateBase),
        RAISED: (role.ToolTipBase,),
        GOLD: (role.Highlight, role.Link, role.Accent),
        INK: (role.HighlightedText,),
        MUTED: (role.PlaceholderText,),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in colours[TEXT]:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(DISABLED))
    return palette
