"""The suggested head start in words: why it is what it is, and on an end screen, that it has shrunk."""

from collections.abc import Iterator, Mapping, Sequence

from boardgames.catalogue import GAMES
from boardgames.host.end_note import EndNote
from boardgames.host.names import names_by_side, seat_names
from boardgames.household.head_starts import Answer, Suggestion, Table, gaps_in
from boardgames.household.statistics import REAL_GAMES, Play
from boardgames.language import tr, trn
from boardgames.storage.entry import Entry

_FEWEST_GAMES = 3  # Until then, a suggestion that falls is only finding its level.


def answer_words(game: str, table: Table, seat: int, answer: Answer) -> str:
    name = seat_names(table.players, game)[seat]
    return {
        Answer.NEW: tr("{name} is new to the game", name=name),
        Answer.CHILD: tr("{name} is a child", name=name),
        Answer.KNOWS: tr("{name} knows the game well", name=name),
    }[answer]


def why_words(game: str, table: Table, suggestion: Suggestion, is_guess: bool = False) -> str:
    """It speaks of the two sides that are furthest apart."""
    if not any(suggestion.points):
        return tr("They are evenly matched, so nobody needs a head start.")
    words = _widest_gap_words(game, table, suggestion, is_guess)
    return tr("{why} Likewise for the others.", why=words) if len(suggestion.points) > 2 else words


def _widest_gap_words(game: str, table: Table, suggestion: Suggestion, is_guess: bool) -> str:
    points, names = suggestion.points, _side_names(game, table)
    gap = trn(
        "{strong} should finish about {count} point ahead of {weak}",
        "{strong} should finish about {count} points ahead of {weak}",
        max(points),
        strong=names[points.index(0)],
        weak=names[points.index(max(points))],
    )
    if is_guess:
        return tr("As a first guess, {gap}. Their games will correct it.", gap=gap)
    if not suggestion.own_games:
        return tr("Going by their games with others, {gap}.", gap=gap)
    return trn(
        "Going by their one game, {gap}.",
        "Going by their {count:,} games, and most by the latest, {gap}.",
        suggestion.own_games,
        gap=gap,
    )


def shrinking_notes(
    game: Entry, own: Mapping[str, Sequence[Play]], earlier: Sequence[Entry]
) -> Iterator[EndNote | None]:
    """For the side whose head start fell most. Against computers alone, only if one was taken."""
    people = {side for side, player in zip(game.sides, game.players, strict=True) if not player.level}
    if game.category not in REAL_GAMES or not GAMES[game.game].margins:
        return
    if len(people) < 2 and not game.head_start:
        return
    gaps, table = (yield from gaps_in(earlier, game.game)), Table.of(game)
    before = gaps.suggest(table)
    if before.unknown or before.own_games < _FEWEST_GAMES:
        return
    yield None
    gaps.add([game])
    now = gaps.suggest(table).points
    side = max(sorted(people), key=lambda side: before.points[side] - now[side])
    name, old, new = _side_names(game.game, table)[side], before.points[side], now[side]
    if 0 < new < old:
        words = tr("{name} now needs a head start of {new}, down from {old}", name=name, old=old, new=new)
        yield EndNote("up", words)
    elif new < old:
        yield EndNote("up", tr("{name} no longer needs a head start", name=name))


def _side_names(game: str, table: Table) -> list[str]:
    return names_by_side(seat_names(table.players, game), table.sides)
