"""Works out an end screen's notes for the window, in slices, so that it never waits for the history."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QObject

from boardgames.app.context import AppContext
from boardgames.app.note_sources import Notes, notes_on
from boardgames.app.slices import Slices
from boardgames.host.end_note import EndNote
from boardgames.language import current_language
from boardgames.storage.entry import Entry


def end_notes(
    context: AppContext, game_id: str, page: QObject, again: Callable[[], object]
) -> tuple[EndNote, ...]:
    """For a game that is saved and over. While they are being worked out there are none yet.

    The page's `again` is then called when they are ready, to ask once more.
    """
    return end_notes_in([current_language()], context, game_id, page, again).get(current_language(), ())


def end_notes_in(
    languages: Sequence[str], context: AppContext, game_id: str, page: QObject, again: Callable[[], object]
) -> Notes:
    game = context.library.entry(game_id)
    if game is None or not game.over:
        return {}
    return (page.findChild(_Notes) or _Notes(context, page)).of(game, languages, again)


class _Notes(Slices):
    def __init__(self, context: AppContext, page: QObject) -> None:
        super().__init__(page)
        self._history = context.history
        self._asked: tuple[Entry, Sequence[str]] | None = None
        self._notes: Notes = {}
        self._again: Callable[[], object] | None = None

    def of(self, game: Entry, languages: Sequence[str], again: Callable[[], object]) -> Notes:
        if (game, languages) != self._asked:
            self._asked, self._notes, self._again = (game, languages), {}, None
            self.run(self._work_out(game, languages), self._history.patience)
        self._again = again
        return self._notes

    def _work_out(self, game: Entry, languages: Sequence[str]) -> Iterator[None]:
        while (history := self._history.whole(0.002)) is None:
            yield
        for notes in notes_on(game, history, languages):
            if notes is None:
                yield
            else:
                self._notes = notes
        if self._again:
            self._again()
