"""What the app can do for people who play one game with real cards, or on paper."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from boardgames.app.window.navigator import Navigator
from boardgames.catalogue import GAMES, title
from boardgames.language import tr
from boardgames.views.common.captioned_button import CaptionedButton
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.widgets import Dialog, button


class RealTableDialog(Dialog):
    def __init__(self, navigator: Navigator, game: str) -> None:
        super().__init__(navigator.window, tr("{game} at the Real Table", game=title(game)))
        self.buttons: dict[str, CaptionedButton] = {}
        if tallies := GAMES[game].tallies:
            go = partial(self._go, partial(navigator.keep_score, game))
            self.buttons["tally"] = CaptionedButton(str(tallies.title), str(tallies.about), tallies.icon, go)
        for tool in GAMES[game].tools:
            if link := tool.link:
                go = partial(self._go, partial(tool.open, navigator))
                self.buttons[tool.key] = CaptionedButton(str(link.title), str(link.about), link.icon, go)
        if tallies:
            about = tr("Type in the totals from an old notebook")
            go = partial(self._go, partial(navigator.show_notebook, game))
            self.buttons["notebook"] = CaptionedButton(tr("Past Results"), about, "list", go)
        choices = vbox(*self.buttons.values(), gap=6)
        choices.addStrut(460)
        pack(self.body, choices, hbox(STRETCH, button(tr("Close"), self.reject)))
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def _go(self, there: Callable[[], object]) -> None:
        self.accept()
        there()
