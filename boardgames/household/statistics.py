"""Statistics for each person, derived from the history's entries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate, groupby
from typing import NamedTuple

from boardgames.engine.levels import LEVELS, level_rank
from boardgames.engine.record import Player
from boardgames.engine.tally import Facts
from boardgames.household.people import person_of
from boardgames.storage.entry import Entry

REAL_GAMES = (
    "regular",
    "assisted",
)  # The categories that are played out from the start, and not as a lesson.


class WinLoss(Enum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Results(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @classmethod
    def of(cls, outcomes: Iterable[WinLoss | None]) -> "Results":
        return cls(*map(list(outcomes).count, WinLoss))


class Play(NamedTuple):
    """One person's part in one finished game."""

    entry: Entry
    seat: int

    @property
    def name(self) -> str:
        return self.entry.players[self.seat].name

    @property
    def score(self) -> int:
        return self.entry.totals[self.entry.sides[self.seat]]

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

    @property
    def level(self) -> str | None:
        """That of the strongest computer on another side."""
        seated, own = zip(self.entry.players, self.entry.sides, strict=True), self.entry.sides[self.seat]
        levels = [player.level for player, side in seated if player.level and side != own]
        return max(levels, key=level_rank, default=None)

    @property
    def standing(self) -> tuple[bool, int]:
        """Of two sides, the higher finished ahead. A winner comes first, which carries any tie-break."""
        return self.entry.sides[self.seat] in self.entry.winners, self.score

    @property
    def facts(self) -> Facts:
        return self.entry.facts[self.entry.sides[self.seat]] if self.entry.facts else {}

    @property
    def loss(self) -> float | None:
        """The points lost a move, once the game is reviewed."""
        return self.entry.losses[self.seat] if self.entry.losses else None


@dataclass(frozen=True)
class Summary:
    """Of one person's plays of one game."""

    results: Results
    by_level: dict[str | None, Results]  # None is for games against people only.
    head_to_head: list[tuple[Player, Results]]  # The most played first.
    streak: tuple[WinLoss, int] | None  # The run that is still going on.
    longest_win_streak: int
    variants: list[list[Play]]  # Plays whose scores compare, the most played first.


def is_of_kind(entry: Entry, kind: str) -> bool:
    """A kind is one of the categories, or "all", "table" or "screen" for the real games played there."""
    if kind in ("all", "table", "screen"):
        return entry.category in REAL_GAMES and kind in ("all", "table" if entry.at_table else "screen")
    return entry.category == kind


def plays_by_person(entries: Iterable[Entry]) -> dict[str, list[Play]]:
    """By person id, each with the oldest game first. Somebody who took two seats counts in neither."""
    plays = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: (entry.updated, entry.started)):
        people = [person_of(player) for player in entry.players]
        for seat, person in enumerate(people):
            if entry.over and person and people.count(person) == 1:
                plays[person].append(Play(entry, seat))
    return dict(plays)


def summarise(plays: Sequence[Play]) -> Summary:
    """Takes the oldest game first."""
    contests = [(play, outcome) for play in plays if (outcome := play.outcome)]
    by_level = defaultdict(list)
    for play, outcome in contests:
        by_level[play.level].append(outcome)
    runs = [(outcome, len(list(run))) for outcome, run in groupby(outcome for _, outcome in contests)]
    variants = defaultdict(list)
    for play in plays:
        variants[len(play.entry.players), *sorted(play.entry.options.items())].append(play)
    return Summary(
        results=Results.of(outcome for _, outcome in contests),
        by_level={level: Results.of(by_level[level]) for level in (*LEVELS, None)},
        head_to_head=_head_to_head(plays),
        streak=runs[-1] if runs else None,
        longest_win_streak=max((length for outcome, length in runs if outcome == WinLoss.WIN), default=0),
        variants=sorted(variants.values(), key=len, reverse=True),
    )


def _head_to_head(plays: Iterable[Play]) -> list[tuple[Player, Results]]:
    """With more than two sides, whoever finished ahead of the other has won between the two."""
    rivals, outcomes = {}, defaultdict[str, Counter[WinLoss]](Counter)
    for play in plays:
        sides = play.entry.sides
        for seat, player in enumerate(play.entry.players):
            if sides[seat] != sides[play.seat] and (person := person_of(player)):
                mine, theirs = play.standing, Play(play.entry, seat).standing
                outcome = WinLoss.DRAW if mine == theirs else WinLoss.WIN if mine > theirs else WinLoss.LOSS
                outcomes[person][outcome] += 1
                rivals[person] = player
    records = [(rivals[person], Results.of(counts.elements())) for person, counts in outcomes.items()]
    return sorted(records, key=lambda record: sum(record[1]), reverse=True)


class Rivalry(NamedTuple):
    """Between the sides of a game that have only people on them."""

    names: list[list[str]]
    wins: list[int]
    games: int  # Drawn ones too.
    leader: int | None  # Who won the last game.
    run: int  # How many they have won in a row.


def rivalry(game: Entry, earlier: Iterable[Entry]) -> Rivalry | None:
    """Counts as Statistics does head to head: any game of this kind that had them on different sides."""
    seats = [[s for s, own in enumerate(game.sides) if own == side] for side in range(len(game.totals))]
    seats = [side for side in seats if not any(game.players[seat].level for seat in side)]
    sides = [[person_of(game.players[seat]) for seat in side] for side in seats]
    if len(sides) < 2 or not all(map(all, sides)) or game.category not in REAL_GAMES:
        return None
    winners: list[int | None] = []
    for entry in (*earlier, game):
        if entry.game == game.game and entry.category in REAL_GAMES and (plays := _plays_of(entry, sides)):
            standings = [play.standing for play in plays]
            best = max(standings)
            winners.append(standings.index(best) if standings.count(best) == 1 else None)
    leader, run = next(groupby(reversed(winners)), (None, iter(())))
    names = [[game.players[seat].name for seat in side] for side in seats]
    return Rivalry(names, list(map(winners.count, range(len(sides)))), len(winners), leader, len(list(run)))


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
