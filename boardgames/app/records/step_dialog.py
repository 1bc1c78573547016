"""Keep in Step…"""

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QWidget

from boardgames.app.records.exchanges import Exchanges
from boardgames.app.records.job_dialog import FittedDialog, progress_bar, show_progress
from boardgames.language import current_language, tr, trn
from boardgames.views.common.file_questions import ask_which_folder
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.widgets import (
    ElidedLabel,
    StatusLine,
    button,
    card,
    label,
    local_time,
    plain_tip,
)


class StepDialog(FittedDialog):
    def __init__(self, exchanges: Exchanges, parent: QWidget) -> None:
        super().__init__(parent, tr("Keep in Step with a Folder"))
        self._exchanges = exchanges
        how = tr(
            "Choose a folder that Dropbox, OneDrive or a USB stick carries, and choose the same one on your "
            "other computer. Both then show the same people, games, medals and sheets."
        )
        self._card, self.name, self.place = card(), ElidedLabel(role="heading"), ElidedLabel(role="muted")
        self.last, self.status, self.progress = label(), StatusLine(), progress_bar()
        lines = self.name, self.place, 6, self.last, self.status, self.progress
        vbox(*lines, on=self._card, margins=(18, 14, 18, 14), gap=4)
        self.choose_button = button(tr("Choose a Folder…"), self._choose, "open", "primary")
        self.other_button = button(tr("Another Folder…"), self._choose)
        self.stop_button = button(tr("Turn Off"), lambda: exchanges.choose(None))
        self.now_button = button(tr("Exchange Now"), exchanges.exchange, "turn")
        self.close_button = button(tr("Close"), self.accept)
        self._in_use = self.stop_button, self.other_button, self.now_button
        buttons = hbox(*self._in_use, STRETCH, self.close_button, self.choose_button, gap=8)
        pack(self.body, label(how, wrap=True), self._card, buttons)
        exchanges.changed.connect(self._refresh)
        exchanges.progressed.connect(self._show_progress)
        self._refresh()
        (self.close_button if exchanges.folder else self.choose_button).setFocus()

    def _choose(self) -> None:
        # It doesn't start from the present folder, which may hang.
        if folder := ask_which_folder(self, tr("Choose a Shared Folder"), ""):
            self._exchanges.choose(folder)
            self.close_button.setFocus()

    def _refresh(self) -> None:
        exchanges, folder = self._exchanges, self._exchanges.folder
        for widget in (self._card, *self._in_use):
            widget.setVisible(folder is not None)
        self.choose_button.setVisible(folder is None)
        self.progress.hide()
        if folder:
            self.name.setText(folder.name or str(folder))
            self.place.setText(str(folder))
            self.place.setToolTip(plain_tip(str(folder)))
            self.last.setText(_last_words(exchanges.last))
            self._say_state()

    def _say_state(self) -> None:
        exchanges = self._exchanges
        if exchanges.is_running or (exchanges.others is None and not exchanges.trouble):
            self.status.say(tr("Exchanging…") if exchanges.is_running else "")
        elif exchanges.trouble:
            self.status.refuse(exchanges.trouble)
        elif others := exchanges.others:
            words = trn("Shared with {count} other computer.", "Shared with {count} other computers.", others)
            self.status.say(" ".join([words, *exchanges.warnings]))
        else:
            self.status.say(tr("No other computer has used this folder yet."))

    def _show_progress(self, done: int, total: int) -> None:
        if total > 50:
            show_progress(self.progress, done, total)


def _last_words(moment: str) -> str:
    local, locale = local_time(moment), QLocale(current_language())
    if not local.isValid():
        return tr("Nothing has been exchanged yet.")
    time = locale.toString(local.time(), QLocale.FormatType.ShortFormat).replace("\u202f", " ")
    if local.date() == QDate.currentDate():
        return tr("Last exchanged today at {time}.", time=time)
    day = locale.toString(local.date(), tr("date|d MMM yyyy"))
    return tr("Last exchanged on {day} at {time}.", day=day, time=time)
