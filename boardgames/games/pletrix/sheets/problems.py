"""Lists what is wrong with a sheet."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit

from boardgames.views.common.widgets import announce

_MOST_LINES = 4  # More are scrolled to.


class ProblemList(QPlainTextEdit):
    """Hidden while there is nothing to say. Its text can be selected and copied."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setObjectName("problems")
        self.hide()

    def tell(self, heading: str, problems: Sequence[object]) -> None:
        self.setVisible(bool(problems))
        self.setAccessibleName(heading)
        self.setPlainText("\n".join([heading, *(f"•  {each}" for each in problems)]) if problems else "")
        self.setFixedHeight(min(len(problems) + 1, _MOST_LINES) * self.fontMetrics().lineSpacing() + 26)
        announce(self, self.toPlainText())
