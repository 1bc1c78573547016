"""How a stored game is put into words."""

from PySide6.QtCore import QDate, QLocale

from boardgames.catalogue import GAMES, title
from boardgames.engine.head_start import favours
from boardgames.host.names import (
    assisted_mark,
    head_start_words,
    names_by_side,
    points,
    seat_names,
    seat_titles,
)
from boardgames.language import Text, current_language, tr
from boardgames.storage.entry import Entry
from boardgames.views.common.widgets import local_time

KINDS = {
    "table": Text("history|At the table"),
    "screen": Text("history|On screen"),
    "regular": Text("history|Regular games"),
    "assisted": Text("history|Assisted games"),
    "daily": Text("history|Daily challenges"),
    "practice": Text("history|Practice games"),
    "tutorial": Text("history|Tutorials"),
}
_MARKS = {
    "daily": Text("Daily challenge"),
    "practice": Text("Practice"),
    "tutorial": Text("Tutorial"),
    "newer": Text("history|From a newer version"),
}


def side_names(entry: Entry, with_levels: bool = True) -> list[str]:
    return names_by_side((seat_titles if with_levels else seat_names)(entry.players, entry.game), entry.sides)


def variant(entry: Entry) -> str:
    return " · ".join(GAMES[entry.game].rules().describe_variant(entry.options, len(entry.players)))


def marks(entry: Entry) -> list[str]:
    kind = [str(_MARKS[entry.category])] if entry.category in _MARKS else []
    if entry.category == "assisted":
        kind = [assisted_mark(entry.players, entry.game, entry.assisted_seats)]
    place = [str(KINDS["table"])] if entry.at_table else []
    return place + kind + _head_start_mark(entry)


def _head_start_mark(entry: Entry) -> list[str]:
    given = [(side, own) for side, own in enumerate(entry.head_start) if own]
    if len(given) != 1:
        return [tr("history|Head starts")] if given else []
    [(side, own)] = given
    return [f"{side_names(entry, with_levels=False)[side]}: {head_start_words(own)}"]


def outcome(entry: Entry) -> str:
    if not entry.over:
        return tr("history|Unfinished")
    if len(entry.totals) == 1:
        return tr("history|points")
    if len(entry.winners) == len(entry.totals):
        return tr("history|Draw")
    names = side_names(entry, with_levels=False)
    winners = " & ".join(names[side] for side in entry.winners)
    if favours(entry.head_start, entry.winners):
        return tr("history|{name} won with a head start", name=winners)
    return tr("history|{name} won", name=winners)


def description(entry: Entry) -> str:
    """All of it, in lines, for a tooltip or a screen reader."""
    scores = [f"{name}: {points(total)}" for name, total in zip(side_names(entry), entry.totals, strict=True)]
    for side, own in enumerate(entry.head_start):
        scores[side] += f" ({head_start_words(own)})" if own else ""
    heading = " · ".join([title(entry.game), variant(entry), *marks(entry)])
    return "\n".join([heading, *scores, outcome(entry), f"{day(entry)} {time_of_day(entry)}".strip()])


def day(entry: Entry) -> str:
    return (typed_date_words if entry.only_totals else date_words)(local_time(entry.updated).date())


def typed_date_words(date: QDate) -> str:
    """A year that is typed alone is stored as its first day, which is therefore shown as only the year."""
    if date.dayOfYear() == 1 and date.daysTo(QDate.currentDate()) > 1:
        return tr("year|{year}", year=str(date.year()))
    return date_words(date)


def date_words(date: QDate) -> str:
    recent = {0: tr("history|Today"), 1: tr("history|Yesterday")}
    return recent.get(date.daysTo(QDate.currentDate())) or _locale().toString(date, tr("date|d MMM yyyy"))


def date_order() -> str:
    """Such as "dmy", for a date that is typed as numbers alone."""
    pattern = _locale().dateFormat(QLocale.FormatType.ShortFormat).lower()
    return "".join(sorted("ymd", key=pattern.find))


def time_of_day(entry: Entry) -> str:
    if entry.dated:
        return ""
    return (
        _locale()
        .toString(local_time(entry.updated).time(), QLocale.FormatType.ShortFormat)
        .replace("\u202f", " ")
    )


def _locale() -> QLocale:
    """The system's habits, as long as they are in the app's language."""
    own, system = QLocale(current_language()), QLocale.system()
    return system if system.language() == own.language() else own
