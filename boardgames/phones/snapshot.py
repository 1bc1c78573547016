"""The body of a snapshot: all that a phone shows, in the current language.

The page holds no rule and no sentence. It reads these values by the types in resources/phone/**/types.js.
"""

from typing import Any

from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.host.characters import character, portrait_address
from boardgames.host.names import joined, seat_names, seat_titles
from boardgames.host.seat_state import SeatState
from boardgames.language import LANGUAGES, Text, tr
from boardgames.phones.wire import Json


def body(state: SeatState[Any]) -> Json:
    phones = GAMES[state.game].phones
    assert phones, "Only a game for phones is shared."
    described = phones.describer()(state)
    players = state.timeline.players
    names, titles = seat_names(players, state.game), seat_titles(players, state.game)
    to_move = state.timeline.view(state.seat).to_move
    awaited = state.waiting_for or (() if to_move is None else (to_move,))
    if state.waiting_for:
        waiting = tr("Waiting for {names}", names=joined(names[seat] for seat in state.waiting_for))
        described["prompt"] = {**described["prompt"], "title": waiting}
    return {
        **described,
        "game": state.game,
        "seat": state.seat,
        "yourTurn": state.acting or state.throwing,
        "notice": str(state.message or ""),
        "players": [
            {
                "name": names[seat],
                "title": titles[seat],
                "level": str(LEVELS[player.level]) if player.level else "",
                "awaited": seat in awaited,
                "colour": state.timeline.colours[seat],
                "portrait": _portrait(state, seat),
            }
            for seat, player in enumerate(players)
        ],
        "languages": LANGUAGES,
        "words": {**_words(), **described["words"]},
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
        "words": {**_words(), "bookmark": tr("Bookmark it, and it will find your seat next time too.")},
    }


def _portrait(state: SeatState[Any], seat: int) -> str | None:
    found = character(state.game, state.timeline.players[seat].level)
    return portrait_address(found, state.timeline.mood(seat)) if found else None


def _words() -> dict[str, str]:
    return {
        "app": tr("Boardgames"),
        "yourTurn": tr("phone|Your turn"),
        "undo": tr("Undo"),
        "rematch": tr("Rematch"),
        "settings": tr("Settings"),
        "language": tr("Language"),
        "alerts": tr("Sound and vibration on your turn"),
        "close": tr("Close"),
        "cancel": tr("Cancel"),
        "offline": tr("Reconnecting…"),
        "offlineAdvice": tr(
            "Your moves are saved. Check that Boardgames is open on the computer, "
            "and that you are both on the same Wi-Fi. If so, scan your code again."
        ),
        "playHere": tr("Play Here"),
    }
