"""Statistics for each person, derived from the history's entries."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import accumulate, groupby
from typing import NamedTuple

from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player
from boardgames.engine.tally import Facts
from boardgames.household.people import person_of
from boardgames.storage.entry import Entry
from boardgames.storage.index import parts

# The categories that are played out from the start, and not as a lesson.
REAL_GAMES = ("regular", "assisted", "daily")


class WinLoss(Enum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Results(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Play(NamedTuple):
    """One person's part in one finished game."""

    entry: Entry
    seat: int

    @property
    def name(self) -> str:
        return self.entry.players[self.seat].name

    @property
    def score(self) -> int:
        """Without any head start."""
        return self.entry.totals[self.entry.sides[self.seat]] - self.head_start

    @property
    def head_start(self) -> int:
        return self.entry.head_start[self.entry.sides[self.seat]] if self.entry.head_start else 0

    @property
    def is_favoured(self) -> bool:
        """Whether this side started ahead of another."""
        return self.head_start > min(self.entry.head_start, default=0)

    @property
    def assisted(self) -> bool:
        return self.entry.is_assisted(self.seat)

    @property
    def category(self) -> str:
        """The game's, but regular where only others had help."""
        category = self.entry.category
        return "regular" if category == "assisted" and not self.assisted else category

    @property
    def outcome(self) -> WinLoss | None:
        """None for a game played alone."""
        if len(self.entry.totals) == 1:
            return None
        if self.entry.sides[self.seat] not in self.entry.winners:
            return WinLoss.LOSS
        return WinLoss.WIN if len(self.entry.winners) == 1 else WinLoss.DRAW

    @property
    def rivals(self) -> list["Play"]:
        sides = self.entry.sides
        return [Play(self.entry, seat) for seat, side in enumerate(sides) if side != sides[self.seat]]

    def against(self, rival: "Play") -> WinLoss:
        """Whoever finished ahead of the other has won between the two, whatever a third side scored."""
        mine, theirs = self.standing, rival.standing
        return WinLoss.DRAW if mine == theirs else WinLoss.WIN if mine > theirs else WinLoss.LOSS

    def best_rivals(self) -> dict[str | None, "Play"]:
        """The best placed of each level. None stands for people."""
        rivals = sorted(self.rivals, key=lambda rival: rival.standing)
        return {self.entry.players[rival.seat].level: rival for rival in rivals}

    def by_level(self) -> dict[str | None, WinLoss]:
        return {level: self.against(rival) for level, rival in self.best_rivals().items()}

    @property
    def standing(self) -> tuple[bool, int]:
        """Of two sides, the higher finished ahead. A winner comes first, which carries any tie-break."""
        return self.entry.sides[self.seat] in self.entry.winners, self.score + self.head_start

    @property
    def facts(self) -> Facts:
        return self.entry.facts[self.entry.sides[self.seat]] if self.entry.facts else {}

    @property
    def loss(self) -> float | None:
        """The points lost a move, once the game is reviewed."""
        return self.entry.losses[self.seat] if self.entry.losses else None


@dataclass
class Helped:
    """How many of a summary's wins were with a head start."""

    wins: int = 0
    by_level: Counter[str | None] = field(default_factory=Counter)
    streak: int = 0
    longest_win_streak: int = 0


@dataclass(frozen=True)
class Summary:
    """Of one person's plays of one game."""

    results: Results
    by_level: dict[str | None, Results]  # None is for people.
    head_to_head: list[tuple[Player, Results]]  # The most played first.
    streak: tuple[WinLoss, int] | None  # The run that is still going on.
    longest_win_streak: int
    variants: list[list[Play]]  # Plays whose scores compare, the most played first.
    helped: Helped


def is_of_kind(game: Entry | Play, kind: str) -> bool:
    """A kind is one of the categories, or "all", "table" or "screen" for the real games played there."""
    entry = game.entry if isinstance(game, Play) else game
    if kind in ("all", "table", "screen"):
        return entry.category in REAL_GAMES and kind in ("all", "table" if entry.at_table else "screen")
    return game.category == kind


def plays_by_person(entries: Iterable[Entry]) -> dict[str, list[Play]]:
    """By person id, each with the oldest game first. Somebody who took two seats counts in neither."""
    plays = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: (entry.updated, entry.started)):
        people = [person_of(player) for player in entry.players]
        for seat, person in enumerate(people):
            if entry.over and person and people.count(person) == 1:
                plays[person].append(Play(entry, seat))
    return dict(plays)


class Counts:
    """Gathers a summary from one person's plays, some at a time and the oldest first."""

    def __init__(self) -> None:
        self._by_level = defaultdict[str | None, Counter[WinLoss]](Counter)
        self._outcomes = Counter[WinLoss]()
        self._streak: tuple[WinLoss, int] | None = None
        self._longest = 0
        self._helped = Helped()
        self._variants = defaultdict[tuple[object, ...], list[Play]](list)
        self._rivals: dict[str, Player] = {}
        self._against = defaultdict[str, Counter[WinLoss]](Counter)

    def add(self, plays: Iterable[Play]) -> None:
        for play in plays:
            self._variants[len(play.entry.players), *sorted(play.entry.options.items())].append(play)
            if outcome := play.outcome:
                self._outcomes[outcome] += 1
                for level, rival in play.best_rivals().items():
                    against = play.against(rival)
                    self._by_level[level][against] += 1
                    self._helped.by_level[level] += (
                        against is WinLoss.WIN and play.head_start > rival.head_start
                    )
                length = self._streak[1] + 1 if self._streak and self._streak[0] is outcome else 1
                self._streak = outcome, length
                helped = outcome is WinLoss.WIN and play.is_favoured
                self._helped.wins += helped
                self._helped.streak = helped + (self._helped.streak if length > 1 else 0)
                if outcome is WinLoss.WIN and length > self._longest:
                    self._longest, self._helped.longest_win_streak = length, self._helped.streak
                self._add_head_to_head(play)

    def summary(self) -> Summary:
        records = [(self._rivals[person], _results(counts)) for person, counts in self._against.items()]
        return Summary(
            results=_results(self._outcomes),
            by_level={level: _results(self._by_level[level]) for level in (*LEVELS, None)},
            head_to_head=sorted(records, key=lambda record: sum(record[1]), reverse=True),
            streak=self._streak,
            longest_win_streak=self._longest,
            variants=sorted(self._variants.values(), key=len, reverse=True),
            helped=self._helped,
        )

    def _add_head_to_head(self, play: Play) -> None:
        for rival in play.rivals:
            if person := person_of(player := play.entry.players[rival.seat]):
                self._against[person][play.against(rival)] += 1
                self._rivals[person] = player


def _results(counts: Counter[WinLoss]) -> Results:
    return Results(*(counts[outcome] for outcome in WinLoss))


class Rivalry(NamedTuple):
    """Between the sides of a game that have only people on them."""

    names: list[list[str]]
    wins: list[int]
    games: int  # Drawn ones too.
    leader: int | None  # Who won the last game.
    run: int  # How many they have won in a row.
    helped: int  # The wins that had a head start.


def rivalry(game: Entry, earlier: Sequence[Entry]) -> Generator[None, None, Rivalry | None]:
    """Counts as Statistics does head to head: any game of this kind that had them on different sides.

    It yields wherever it can pause.
    """
    seats = [[s for s, own in enumerate(game.sides) if own == side] for side in range(len(game.totals))]
    seats = [side for side in seats if not any(game.players[seat].level for seat in side)]
    sides = [[person_of(game.players[seat]) for seat in side] for side in seats]
    if len(sides) < 2 or not all(map(all, sides)) or game.category not in REAL_GAMES:
        return None
    winners: list[int | None] = []
    helped = 0
    for part in parts((*earlier, game)):
        for entry in part:
            if (
                entry.game == game.game
                and entry.category in REAL_GAMES
                and (plays := _plays_of(entry, sides))
            ):
                standings = [play.standing for play in plays]
                best = max(standings)
                winners.append(standings.index(best) if standings.count(best) == 1 else None)
                if (winner := winners[-1]) is not None:
                    helped += plays[winner].head_start > min(play.head_start for play in plays)
        yield
    leader, run = next(groupby(reversed(winners)), (None, iter(())))
    names = [[game.players[seat].name for seat in side] for side in seats]
    wins = list(map(winners.count, range(len(sides))))
    return Rivalry(names, wins, len(winners), leader, len(list(run)), helped)


def _plays_of(entry: Entry, sides: Sequence[Sequence[str | None]]) -> list[Play]:
    """One for each of these sides. Empty unless partners sat together, and rivals apart."""
    people = [person_of(player) for player in entry.players]
    if any(people.count(person) != 1 for side in sides for person in side):
        return []
    sat = [{entry.sides[people.index(person)] for person in side} for side in sides]
    apart = sum(map(len, sat)) == len(set().union(*sat)) == len(sides)
    return [Play(entry, people.index(side[0])) for side in sides] if apart else []


def trend(values: Sequence[float], span: int) -> list[float]:
    """For each value, the mean of the `span` values around it. The ends use the first or last `span`."""
    sums, span = [0.0, *accumulate(values)], min(span, len(values))
    starts = (min(max(index - span // 2, 0), len(values) - span) for index in range(len(values)))
    return [(sums[start + span] - sums[start]) / span for start in starts]
