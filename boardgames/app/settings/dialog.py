"""Language and speed."""

from PySide6.QtWidgets import QLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.settings.translation import SYSTEM
from boardgames.language import LANGUAGES, tr
from boardgames.views.common.layouts import STRETCH, hbox
from boardgames.views.common.widgets import Dialog, Segments, button, label


class SettingsDialog(Dialog):
    def __init__(self, context: AppContext, parent: QWidget) -> None:
        super().__init__(parent, tr("Settings"))
        self._context = context
        languages = {SYSTEM: tr("Same as the system"), **LANGUAGES}
        speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast"), "off": tr("Off")}
        self.language = Segments(tr("Language"), languages, context.settings.get("language", SYSTEM))
        self.speed = Segments(tr("Speed of motion"), speeds, context.pace.speed)
        self.ok_button = button(tr("OK"), self.accept, "check", "primary")
        self.ok_button.setDefault(True)

        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for choice in (self.language, self.speed):
            self.body.addWidget(label(choice.accessibleName(), "strong"))
            self.body.addWidget(choice)
        self.body.addWidget(
            label(tr("This also sets how long the computer waits before each move."), "muted")
        )
        footer = hbox(STRETCH, button(tr("Cancel"), self.reject), self.ok_button)
        self.body.addLayout(footer)

    def accept(self) -> None:
        self._context.pace.speed = str(self.speed.value())
        self._context.settings.set("speed", self.speed.value())
        self._context.settings.set("language", self.language.value())
        super().accept()
