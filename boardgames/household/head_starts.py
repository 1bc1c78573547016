"""The head start that makes a game even, worked out from the margins of a household's games.

docs/reference/counting.md gives the method, and docs/development/head-starts.md measures it.
Strengths and gaps are in rating points, so that games of any length and on any sheet compare.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Generator, Iterable, Mapping, Sequence
from datetime import datetime
from enum import Enum
from functools import cache
from itertools import combinations
from math import inf
from statistics import fmean
from typing import NamedTuple

from boardgames.catalogue import GAMES
from boardgames.definition import Margins
from boardgames.engine.game import Variant
from boardgames.engine.head_start import MOST
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player
from boardgames.household.least_squares import Measurement, best_fit
from boardgames.household.people import person_of
from boardgames.household.statistics import REAL_GAMES, Play
from boardgames.storage.entry import Entry
from boardgames.storage.index import parts

_HALF_LIFE = 6  # A margin weighs half as much after so many later games.
_FADE = 4  # With so many more games of the sides' own, all else that is known of them weighs half.
_YEAR = 365 * 86_400
_MOST_YEARS = 2  # Age takes off no more after this, or one new game would outweigh a whole old notebook.
_KEPT = 60  # Margins, for any two sides. Older ones would weigh next to nothing.
_ASSISTED, _OTHER_FAMILY = 0.25, 0.25  # What such a game weighs.
# Standard deviations: of people about the usual level, of a level about its rating, and of two sides' own
# gap about what their games with others suggest.
_PEOPLE, _LEVEL, _THROUGH_OTHERS = 400, 50, 100
_MOST_OTHERS = 12  # People who aren't at the table, and through whom those at it are compared.

Side = tuple[str, ...]  # Its people's ids and its computers' levels, in order.


class Answer(Enum):
    """What can be said of somebody who has no games yet. The value is the level that they are taken for."""

    NEW = "beginner"
    CHILD = "novice"
    KNOWS = "casual"  # Where everybody starts from.


class Table(NamedTuple):
    """Who is about to play what. The players are as they are known now."""

    players: tuple[Player, ...]
    sides: tuple[int, ...]  # By seat.
    variant: Variant

    @classmethod
    def of(cls, entry: Entry) -> "Table":
        return cls(entry.players, entry.sides, entry.options)

    @classmethod
    def set_for(cls, game: str, players: Sequence[Player], options: Mapping[str, object]) -> "Table":
        """Raises BadFile for wrong seats or options."""
        state = GAMES[game].rules().start(len(players), options)
        return cls(tuple(players), tuple(map(state.side_of, range(len(players)))), state.variant())


class Suggestion(NamedTuple):
    points: tuple[int, ...]  # By side. The strongest has 0.
    own_games: int  # Between the two sides that it sets furthest apart.
    unknown: tuple[int, ...]  # The seats of people who have no games to go by.


class _Margin(NamedTuple):
    points: int  # Of the first side over the second, without head starts.
    scale: Margins
    trust: float
    date: str


class _Finish(NamedTuple):
    """Of a game with more than two sides."""

    points: list[int]  # In the order of the sides' names, without head starts.
    scale: Margins
    trust: float
    date: str


class _Summary(NamedTuple):
    gap: float  # The usual one.
    mean: float
    variance: float
    games: float  # How many whole games it rests on.


class Gaps:
    """How far apart the people and the levels of one game are. Add the games, the oldest first."""

    def __init__(self, game: str) -> None:
        self._game = GAMES[game]
        self._scale = self._game.margins and self._game.margins()
        self._margins = defaultdict[tuple[Side, Side], deque[_Margin]](lambda: deque(maxlen=_KEPT))
        self._finishes = defaultdict[tuple[Side, ...], deque[_Finish]](lambda: deque(maxlen=_KEPT))
        self._games = Counter[tuple[Side, Side]]()
        self._pairs_of = defaultdict[str, set[tuple[Side, Side]]](set)
        self._summaries: dict[tuple[Side, Side], dict[str, _Summary]] = {}

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.game != self._game.key or entry.category not in REAL_GAMES or not self._scale:
                continue
            scale, earned = self._scale(entry.options, len(entry.players)), entry.earned
            named = _named_sides(entry.players, entry.sides)
            if len(named) == len(earned) > 2:
                points, trust = [earned[number] for _, number in named], _ASSISTED if entry.assisted else 1
                table = tuple(side for side, _ in named)
                self._finishes[table].append(_Finish(points, scale, trust, entry.updated))
            for pair, first, second in _rivals(entry.players, entry.sides):
                helped = entry.assisted and any(
                    Play(entry, entry.sides.index(side)).assisted for side in (first, second)
                )
                margin = earned[first] - earned[second]
                self._margins[pair].append(_Margin(margin, scale, _ASSISTED if helped else 1, entry.updated))
                self._games[pair] += 1
                self._summaries.pop(pair, None)
                if self._games[pair] == 1:
                    for member in (*pair[0], *pair[1]):
                        self._pairs_of[member].add(pair)

    def knows(self, player: Player) -> bool:
        return bool(player.level) or person_of(player) in self._pairs_of

    def suggest(self, table: Table, answers: Mapping[int, Answer] | None = None) -> Suggestion:
        """`answers` are by seat. For a game whose definition has `margins`."""
        assert self._scale
        scale = self._scale(table.variant, len(table.players))
        members = [_member(player) or f"guest {seat}" for seat, player in enumerate(table.players)]
        sides = _by_side(members, table.sides)
        strengths = best_fit(self._measurements(members, sides, scale.family))
        said = {members[seat]: answer for seat, answer in (answers or {}).items()}
        weakest = min((strengths[m] for m in members if m not in said and m not in LEVELS), default=inf)
        for member, answer in said.items():
            # A newcomer is the weaker one, however poorly the other people have done.
            behind = self._rating(Answer.KNOWS.value) - self._rating(answer.value)
            strengths[member] = min(self._rating(answer.value), weakest - behind / 2 if behind else inf)
        by_side = [sum(strengths[member] for member in side) / len(side) for side in sides]
        order = sorted(range(len(sides)), key=sides.__getitem__)
        if finishes := self._finishes.get(tuple(sides[side] for side in order)):
            evened = _for_equal_wins([by_side[side] for side in order], finishes, scale.family)
            by_side = [evened[order.index(side)] for side in range(len(sides))]
        points = tuple(min(MOST, round((max(by_side) - own) * scale.per_rating)) for own in by_side)
        first, second = sorted(sides[by_side.index(end(by_side))] for end in (min, max))
        unknown = tuple(seat for seat, player in enumerate(table.players) if not self.knows(player))
        return Suggestion(points, self._games[first, second], unknown)

    def _rating(self, level: str) -> int:
        return self._game.characters[level].rating

    def _measurements(self, members: list[str], sides: list[Side], family: str) -> list[Measurement]:
        people, met = set(members).difference(LEVELS), Counter[str]()
        for pair in {pair for person in people for pair in self._pairs_of.get(person, ())}:
            for member in {*pair[0], *pair[1]}.difference(people, LEVELS):
                met[member] += self._games[pair]
        people.update(sorted(met, key=lambda member: (-met[member], member))[:_MOST_OTHERS])
        found = [Measurement({level: 1}, self._rating(level), _LEVEL**2) for level in LEVELS]
        usual = self._rating(Answer.KNOWS.value)
        found += (Measurement({person: 1}, usual, _PEOPLE**2) for person in sorted(people))
        for pair in sorted({pair for person in people for pair in self._pairs_of.get(person, ())}):
            if people.union(LEVELS).issuperset((*pair[0], *pair[1])):
                summaries = self._summaries.setdefault(pair, {})
                if family not in summaries:
                    summaries[family] = _summary(self._margins[pair], family)
                gap, mean, variance, games = summaries[family]
                # The usual gap ignores an upset among the first games, which would then only add weight.
                gap += (mean - gap) * 0.5 ** (games / _FADE)
                if pair[0] in sides and pair[1] in sides:
                    variance /= 2 ** (games / _FADE)
                else:
                    variance += _THROUGH_OTHERS**2
                shares = defaultdict[str, float](float)
                for side, sign in zip(pair, (1, -1), strict=True):
                    for member in side:
                        shares[member] += sign / len(side)
                found.append(Measurement(shares, gap, variance))
        return found


def gaps_in(entries: Sequence[Entry], game: str) -> Generator[None, None, Gaps]:
    """Takes the oldest game first, and yields wherever it can pause."""
    gaps = Gaps(game)
    for part in parts(entries):
        gaps.add(part)
        yield
    return gaps


def _weights(games: Sequence[_Margin] | Sequence[_Finish], family: str) -> tuple[list[float], float, float]:
    """Each game's weight, the precision of them all, and how many whole games that is."""
    weights, precision, count, later = [], 0.0, 0.0, 0.0
    newest = _seconds(games[-1].date)
    for _, scale, own_trust, date in reversed(games):
        trust = own_trust * 0.5 ** min(_MOST_YEARS, (newest - _seconds(date)) / _YEAR)
        trust *= 1 if scale.family == family else _OTHER_FAMILY
        worth = trust * (scale.per_rating / scale.spread) ** 2
        weights.append(worth * 0.5 ** (later / _HALF_LIFE))
        precision, count, later = precision + worth, count + trust, later + own_trust
    return weights[::-1], precision, count


def _summary(margins: Sequence[_Margin], family: str) -> _Summary:
    weights, precision, count = _weights(margins, family)
    gaps = [margin.points / margin.scale.per_rating for margin in margins]
    return _Summary(_winning_line(gaps, weights, 2), fmean(gaps, weights), 1 / precision, count)


def _for_equal_wins(strengths: list[float], finishes: Sequence[_Finish], family: str) -> list[float]:
    """Among several who are even two by two, the most erratic comes first most often. This allows for it."""
    weights, _, count = _weights(finishes, family)
    games = [[points / each.scale.per_rating for points in each.points] for each in finishes]
    evened = list(strengths)
    for side in [*range(len(evened))] * 3:
        rests = ([own - strength for own, strength in zip(game, evened, strict=True)] for game in games)
        leads = [rest.pop(side) - max(rest) for rest in rests]
        evened[side] += _winning_line(leads, weights, len(evened))
    share = 1 - 0.5 ** (count / _FADE)
    return [old + share * (new - old) for old, new in zip(strengths, evened, strict=True)]


def _winning_line(leads: list[float], weights: list[float], sides: int) -> float:
    """The lead that is passed in one game of `sides`: for two, the median, which one rout doesn't move.

    It is the mean of the leads around that place, which is steadier. For two they are the middle half.
    """
    whole = sum(weights)
    low, high = whole * (1 - 1.5 / sides), whole * (1 - 0.5 / sides)
    below = total = 0.0
    for lead, weight in sorted(zip(leads, weights, strict=True)):
        total += lead * max(0.0, min(below + weight, high) - max(below, low))
        below += weight
    return total / (high - low)


def _seconds(date: str) -> float:
    return datetime.fromisoformat(date).timestamp()


def _member(player: Player) -> str | None:
    return player.level or person_of(player)


def _by_side(members: Sequence[str], sides: Sequence[int]) -> list[Side]:
    return [
        tuple(sorted(member for member, own in zip(members, sides, strict=True) if own == side))
        for side in range(max(sides) + 1)
    ]


@cache
def _named_sides(players: tuple[Player, ...], sides: tuple[int, ...]) -> list[tuple[Side, int]]:
    """In order, with their numbers. A guest could be anybody, and two seats of one person count for none."""
    members = [_member(player) or "" for player in players]
    members = [each if each in LEVELS or members.count(each) == 1 else "" for each in members]
    return sorted((side, number) for number, side in enumerate(_by_side(members, sides)) if all(side))


@cache
def _rivals(players: tuple[Player, ...], sides: tuple[int, ...]) -> list[tuple[tuple[Side, Side], int, int]]:
    """Each two sides of a game whose margin says something of a person, and their numbers."""
    return [
        ((first, second), one, other)
        for (first, one), (second, other) in combinations(_named_sides(players, sides), 2)
        if not LEVELS.keys() >= {*first, *second}
    ]
