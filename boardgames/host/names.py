"""How players, levels and numbers are written. Default names are stored in English, and shown translated."""

from collections.abc import Iterable, Sequence

from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player, name_key
from boardgames.host.characters import character
from boardgames.household.people import is_default_name, is_guest
from boardgames.language import isolated, tr

COMPUTER = "Computer"
_LONGEST_SHOWN = 24


def default_person(seat: int) -> Player:
    return Player(f"Player {seat + 1}")


def shown_name(name: str) -> str:
    """A name on one line, short enough to stand in a sentence. It is for showing, never for storing."""
    if is_default_name(name):
        return tr("Player {number}", number=name[-1])
    line = " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in name).split())
    return isolated(line if len(line) <= _LONGEST_SHOWN else line[: _LONGEST_SHOWN - 1] + "…")


def guest_names(players: Sequence[Player]) -> dict[int, str]:
    """By seat. People are counted, and not seats, so a couple against two computers are players 1 and 2."""
    people = (seat for seat, player in enumerate(players) if not player.level)
    return {seat: default_person(n).name for n, seat in enumerate(people) if is_guest(players[seat])}


def seat_names(players: Sequence[Player], game: str) -> list[str]:
    """A computer is called after its character. It is marked as one if a person here has that name too."""
    names = _plain_names(players, game)
    people = {name_key(name) for name, player in zip(names, players, strict=True) if not player.level}
    return [
        tr("{name} (computer)", name=name) if player.level and name_key(name) in people else name
        for name, player in zip(names, players, strict=True)
    ]


def seat_titles(players: Sequence[Player], game: str) -> list[str]:
    """The names, each computer's with its level."""
    return [
        f"{name} · {LEVELS[player.level]}" if player.level else name
        for name, player in zip(_plain_names(players, game), players, strict=True)
    ]


def names_by_side(names: Sequence[str], sides: Sequence[int]) -> list[str]:
    """Both are by seat."""
    return [
        " & ".join(name for name, own in zip(names, sides, strict=True) if own == side)
        for side in range(max(sides) + 1)
    ]


def _plain_names(players: Sequence[Player], game: str) -> list[str]:
    """Two computers that would have one name are numbered."""
    guests = guest_names(players)
    names = [
        shown_name(guests.get(seat) or player.name or default_person(seat).name)
        for seat, player in enumerate(players)
    ]
    computers = {
        seat: str(found.name) if (found := character(game, player.level)) else tr("Computer")
        for seat, player in enumerate(players)
        if player.level and player.name in (COMPUTER, "")
    }
    for seat, name in computers.items():
        alike = [other for other in computers if computers[other] == name]
        names[seat] = f"{name} {alike.index(seat) + 1}" if len(alike) > 1 else name
    return names


def level_title(game: str, level: str) -> str:
    return seat_titles([Player(COMPUTER, level)], game)[0]


def points(value: float, signed: bool = False, decimals: int = 0) -> str:
    """With a real minus sign, and a plus sign if `signed`."""
    return f"{value:{'+' if signed and round(value, decimals) else ''}z.{decimals}f}".replace("-", "−")


def head_start_words(head_start: int) -> str:
    """What stands beside a side's score. Empty for none."""
    return tr("Head start +{points}", points=head_start) if head_start else ""


def listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))


def joined(things: Iterable[object]) -> str:
    """For use inside a sentence: "A, B and C"."""
    *others, last = things
    return tr("{others} and {last}", others=listed(others), last=last) if others else str(last)


def assisted_mark(players: Sequence[Player], game: str, seats: Sequence[int]) -> str:
    """It names the `seats` that had help, unless they are all the people. None stand for everybody."""
    if not seats or all(player.level or seat in seats for seat, player in enumerate(players)):
        return tr("Assisted")
    names = seat_names(players, game)
    return tr("Assisted: {names}", names=", ".join(names[seat] for seat in seats))
