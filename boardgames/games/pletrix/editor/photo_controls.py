"""Puts a photo behind the open panel, and hides it again."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from boardgames.app.window.dialogs import show_dialog
from boardgames.games.pletrix.editor.model import EditorModel
from boardgames.games.pletrix.editor.photo_dialog import PhotoDialog
from boardgames.games.pletrix.editor.tracing import Tracing
from boardgames.language import tr
from boardgames.storage.settings import Settings
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import button, icon_button


class PhotoControls(QWidget):
    def __init__(self, model: EditorModel, settings: Settings) -> None:
        super().__init__()
        self._model, self._settings = model, settings
        self.photo_button = button(tr("Trace a Photo…"), self.ask)
        self.show_button = icon_button("eye", tr("Show the photo"), self._toggle, "segment")
        self.show_button.setCheckable(True)
        for each in (self.photo_button, self.show_button):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, the keys still draw.
        hbox((self.photo_button, 1), self.show_button, on=self, gap=4)

    def ask(self, path: Path | None = None) -> None:
        """A panel with no photo of its own starts from the one that was straightened last."""
        model = self._model
        model.end()
        if model.panel is None:
            return
        panel = model.panel.index
        latest = next(reversed(model.tracings.values()), None)
        start = model.tracings.get(panel) or (latest.for_panel(panel) if latest else None)
        dialog = PhotoDialog(self, self._settings, panel, start)
        dialog.accepted.connect(lambda: self._trace(dialog.view.tracing))
        show_dialog(dialog)
        if path:
            dialog.read(path)

    def refresh(self) -> None:
        model = self._model
        has_photo = model.panel is not None and model.panel.index in model.tracings
        self.setVisible(model.panel is not None)
        caption = tr("Adjust the Photo…") if has_photo else tr("Trace a Photo…")
        self.photo_button.setText(caption)
        self.photo_button.setAccessibleName(caption)
        self.show_button.setVisible(has_photo)
        self.show_button.setChecked(model.shows_photo)

    def _trace(self, tracing: Tracing | None) -> None:
        if tracing:
            self._model.trace(tracing)

    def _toggle(self) -> None:
        self._model.show_photo(self.show_button.isChecked())
