"""The body of a snapshot: all that a phone shows, in the current language.

The page holds no rule and no sentence. It reads these values by the types in resources/phone/**/types.js.
"""

from functools import cache
from typing import Any

from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.host.assistance import TAGS
from boardgames.host.characters import character, portrait_address
from boardgames.host.host import CHECKING
from boardgames.host.names import joined, seat_names, seat_titles
from boardgames.host.seat_state import SeatState
from boardgames.language import LANGUAGES, Text, current_language, tr
from boardgames.phones.help import describe_help, help_words
from boardgames.phones.rules import rules_path
from boardgames.phones.wire import Json

LINK_ENDED = Text("This link has ended. Scan the new code on the computer.")


def body(state: SeatState[Any]) -> Json:
    phones = GAMES[state.game].phones
    assert phones, "Only a game for phones is shared."
    described = phones.describer()(state)
    players = state.timeline.players
    names, titles = seat_names(players, state.game), seat_titles(players, state.game)
    if state.waiting_for:
        waiting = tr("Waiting for {names}", names=joined(names[seat] for seat in state.waiting_for))
        described["prompt"] = {**described["prompt"], "title": waiting}
    if state.checking:
        described["prompt"] = {"title": str(CHECKING), "detail": ""}
    tags = {
        seat: {"level": level, "name": str(TAGS[level])} for seat, level in state.assistance_shown.items()
    }
    return {
        **described,
        "help": describe_help(state),
        "game": state.game,
        "seat": state.seat,
        "yourTurn": state.acting or state.throwing or state.called,
        "notice": str(state.message or ""),
        "noticeNumber": state.message_number if state.message else 0,
        "noUndo": str(state.no_undo or ""),
        "endNotes": state.end_notes.get(current_language(), ()),
        "rules": rules_path(state.game, current_language()) if GAMES[state.game].help else None,
        "players": [
            {
                "name": names[seat],
                "title": titles[seat],
                "level": str(LEVELS[player.level]) if player.level else "",
                "awaited": seat in state.awaited,
                "colour": state.timeline.colours[seat],
                "portrait": _portrait(state, seat),
                "help": tags.get(seat),
            }
            for seat, player in enumerate(players)
        ],
        "languages": LANGUAGES,
        "words": {
            **_words(current_language()),
            "rematch": tr("Rematch for All") if len(state.phones) > 1 else tr("Rematch"),
            **described["words"],
        },
    }


def waiting(name: str, message: Text | None) -> Json:
    """Between games. The name is ready to be shown."""
    detail = message or Text("Keep this page open. Your game appears here as soon as it starts.")
    return {
        "game": None,
        "yourTurn": False,
        "notice": "",
        "prompt": {"title": tr("Hello, {name}!", name=name), "detail": str(detail)},
        "languages": LANGUAGES,
        "words": {
            **_words(current_language()),
            "bookmark": tr("Bookmark it, and it will find your seat next time too."),
        },
    }


def _portrait(state: SeatState[Any], seat: int) -> str | None:
    found = character(state.game, state.timeline.players[seat].level)
    return portrait_address(found, state.timeline.mood(seat)) if found else None


@cache
def _words(language: str) -> dict[str, str]:
    return {
        **help_words(),
        "app": tr("Boardgames"),
        "yourTurn": tr("phone|Your turn"),
        "undo": tr("Undo"),
        "menu": tr("phone|Menu"),
        "rules": tr("Rules"),
        "language": tr("Language"),
        "alerts": tr("Sound and vibration on your turn"),
        "alertsLimit": tr("Only while this page is on the screen, and the phone isn't locked or silenced."),
        "close": tr("Close"),
        "cancel": tr("Cancel"),
        "offline": tr("Reconnecting…"),
        "offlineAdvice": tr(
            "Your moves are saved. Check that Boardgames is open on the computer, "
            "and that you are both on the same Wi-Fi. If so, scan your code again."
        ),
        "linkEnded": str(LINK_ENDED),
        "playHere": tr("Play Here"),
    }
