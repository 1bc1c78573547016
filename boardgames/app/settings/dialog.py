"""Language, speed, sound and who throws the dice."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QSlider, QWidget

from boardgames.app.context import AppContext
from boardgames.app.settings.translation import SYSTEM
from boardgames.language import LANGUAGES, tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import Dialog, Segments, button, check_box, label


class SettingsDialog(Dialog):
    def __init__(self, context: AppContext, parent: QWidget) -> None:
        super().__init__(parent, tr("Settings"))
        self._context = context
        languages = {SYSTEM: tr("Same as the system"), **LANGUAGES}
        speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast"), "off": tr("Off")}
        self.language = Segments(tr("Language"), languages, context.settings.get("language", SYSTEM))
        self.speed = Segments(tr("Speed of motion"), speeds, context.pace.speed)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setMaximum(100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.setAccessibleName(tr("Volume"))
        self.volume.setValue(0 if context.sound.muted else context.sound.volume)
        self.volume.valueChanged.connect(lambda volume: context.sound.play("row", volume=volume))
        self.auto_throw = check_box(tr("Throw the dice for me"), not context.settings.get("throw_dice", True))
        self.ok_button = button(tr("OK"), self.accept, "check", "primary")
        self.ok_button.setDefault(True)

        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for choice in (self.language, self.speed):
            self.body.addWidget(label(choice.accessibleName(), "strong"))
            self.body.addWidget(choice)
        self.body.addWidget(
            label(tr("This also sets how long the computer waits before each move."), "muted")
        )
        pack(self.body, hbox(label(tr("Volume"), "strong"), (self.volume, 1), gap=14), self.auto_throw)
        footer = hbox(STRETCH, button(tr("Cancel"), self.reject), self.ok_button)
        self.body.addLayout(footer)

    def accept(self) -> None:
        self._context.pace.speed = str(self.speed.value())
        self._context.settings.set("speed", self.speed.value())
        self._context.settings.set("language", self.language.value())
        self._context.settings.set("throw_dice", not self.auto_throw.isChecked())
        self._context.settings.set("muted", not self.volume.value())
        if self.volume.value():
            self._context.settings.set("volume", self.volume.value())
        super().accept()
