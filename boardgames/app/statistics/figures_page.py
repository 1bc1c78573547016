"""What the pages of statistics have in common."""

from boardgames.app.history.library_page import EmptyState, LibraryPage
from boardgames.app.slices import Slices
from boardgames.app.window.navigator import Navigator
from boardgames.household.history import History


class FiguresPage(LibraryPage):
    """Its figures need the whole history, and `empty` stands in for them until that is read."""

    def __init__(self, navigator: Navigator, title: str, icon: str) -> None:
        super().__init__(navigator, title)
        self._history: History | None = None
        self._slices = Slices(self)
        self.empty = EmptyState(icon)

    def follow_date(self) -> None:
        self._show()

    def show_reading(self) -> None:
        if self._history is None:
            self.empty.say(self.reading_words(), "")

    def _show(self) -> None:
        """Works the figures out anew."""
        raise NotImplementedError
