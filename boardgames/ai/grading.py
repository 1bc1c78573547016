"""Turns a game's values and causes into candidates, grades and reasons, in the same way for every game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from math import log
from typing import NamedTuple

from boardgames.engine.game import GameError
from boardgames.engine.review import Candidate, Facts, Finding, Grade, Reason, Verdict, finding
from boardgames.language import Text

MOST_CANDIDATES = 4
STANDARD_ERRORS = 2.0  # A gap of fewer is too close to call.
BIASES = 3.0  # A gap of fewer is too unsure to be called a mistake, as play-outs show.
MAIN_SHARE = 1 / 3  # Of a gap. A cause that accounts for less isn't named.
JUDGEMENT = "judgement"  # In place of a cause, where none stands out.
WITHHELD = "withheld"  # In place of a cause that could show a secret.

UNWORDED = Text("There was a better move.")

_SENTENCES = {
    "small matter": Text("No single cause stands out. It is a small matter of judgement."),
    "many matters": Text("The coach can't name a simple cause."),
    "better prospects": Text("The coach expects more from the best move, and has no simple reason."),
}


@dataclass(frozen=True)
class Scale:
    """What a loss means in one game, and how its reasons are worded."""

    steps: tuple[float, float, float]  # The least loss of an inaccuracy, a mistake and a blunder.
    levels: Mapping[str, float]  # What each level of computer loses on an average decision, as measured.
    themes: Mapping[str, str]  # By cause: the key of the rule of thumb that it breaks.
    sentences: Mapping[str, Text] = field(default_factory=dict)  # A template for each kind of finding.
    named: Callable[[Facts], Mapping[str, object]] = dict  # A finding's facts as its template shows them.
    medals: tuple[int, int, int] = (50, 75, 90)  # The least quality of play for bronze, silver and gold.

    def grade(self, loss: float) -> Grade:
        return list(Grade)[sum(loss >= step for step in self.steps)]

    def level_like(self, mean_loss: float) -> str:
        """The nearest level by ratio. A small floor keeps a level that loses nothing within reach."""
        floor = self.steps[0] / 20
        return min(self.levels, key=lambda name: abs(log((self.levels[name] + floor) / (mean_loss + floor))))

    def theme(self, reason: Reason) -> str:
        """The key of its lesson, or JUDGEMENT if it has none."""
        return self.themes.get(reason.cause, JUDGEMENT)

    def praise(self, merit: Sequence[Finding]) -> Text:
        """A verdict's `merit` in words."""
        return self.explain(Reason(JUDGEMENT, tuple(merit) or (finding("better prospects"),)))

    def explain(self, reason: Reason, **values: Text) -> Text:
        """It names no cause if the findings aren't this game's. `values` replace those of the facts."""
        with suppress(LookupError, TypeError, ValueError, GameError):
            return in_turn(*(self._sentence(each, values) for each in reason.findings))
        return UNWORDED

    def _sentence(self, found: Finding, values: Mapping[str, Text]) -> Text:
        text = copy(_SENTENCES.get(found.kind) or self.sentences[found.kind])
        text.values = {**self.named(found.facts), **values}
        str(text)  # A missing fact must show now, and not when the sentence is painted.
        return text


class Value(NamedTuple):
    """What a game's search makes of one move."""

    move: str
    points: float  # Comparable with the other moves of the position.
    chance: float | None
    error: float = 0.0  # The standard error of its gap from the first move.
    bias: float = 0.0  # The usual size of an error in that gap which all the estimates share.


class Cause(NamedTuple):
    points: float  # About how much of the gap between two moves it accounts for.
    reason: Reason


def main_cause(causes: Iterable[Cause], gap: float) -> Reason | None:
    main = max(causes, key=lambda cause: cause.points, default=None)
    return main.reason if main and main.points >= MAIN_SHARE * gap else None


def give_verdict(
    move: str,
    values: Sequence[Value],
    scale: Scale,
    causes: Callable[[], Iterable[Cause]],
    unit: float = 1.0,
    merits: Callable[[], tuple[Finding, ...]] = tuple,
) -> Verdict:
    """`values` start with the position's best move and include `move`. `causes` and `merits` compare the two.

    The best move stays the same whichever move is judged, so a move that proves better only loses nothing.
    `unit` is what a point of the scale amounts to in this game.
    """
    best, played = values[0], next(value for value in values if value.move == move)

    def candidate(value: Value) -> Candidate:
        loss = round(max(best.points - value.points, 0.0), 2)
        doubt = max(STANDARD_ERRORS * value.error, scale.steps[0] * unit / 2)
        chance = None if value.chance is None else round(value.chance, 4)
        return Candidate(value.move, loss, chance, value != best and loss < doubt)

    needed = dict.fromkeys([best, played])
    others = sorted((value for value in values if value not in needed), key=lambda value: -value.points)
    shown = [candidate(value) for value in [*needed, *others][:MOST_CANDIDATES]]
    own, candidates = candidate(played), tuple(sorted(shown, key=lambda each: each.loss))
    # It is no fault to give up points for a better chance.
    excused = own.close or (own.chance or 0) > (shown[0].chance or 0) + 0.005
    grade = Grade.GOOD if excused else scale.grade(own.loss / unit)
    merit = merits() if played != best else ()
    if grade == Grade.GOOD:
        return Verdict(move, candidates, grade, None, unit, merit)
    vague = Reason(JUDGEMENT, (finding("small matter" if grade == Grade.INACCURACY else "many matters"),))
    if own.loss < BIASES * played.bias:
        grade = Grade.INACCURACY
    return Verdict(move, candidates, grade, main_cause(causes(), own.loss) or vague, unit, merit)


def in_turn(*sentences: Text | None) -> Text:
    """Those that are there, one after the other."""
    first, *rest = filter(None, sentences)
    return Text("{first} {second}", first=first, second=in_turn(*rest)) if rest else first


def in_a_list(items: Sequence[object]) -> object:
    """Such as "4, 6 and 7"."""
    first, *rest = items
    if len(rest) > 1:
        return Text("{first}, {rest}", first=first, rest=in_a_list(rest))
    return Text("{first} and {last}", first=first, last=rest[0]) if rest else first
