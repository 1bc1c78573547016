"""Rolls for a game on paper, and keeps track of who gets which group, the errors and the counts."""

from dataclasses import replace
from typing import NamedTuple

from boardgames.engine.codes import new_code
from boardgames.engine.tally import Part
from boardgames.games.pletrix.engine.board import ERROR_BOXES
from boardgames.games.pletrix.engine.rounds import Role, Step, on_offer, rolled, steps
from boardgames.games.pletrix.engine.rules import start
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.models.score_keeper import ScoreKeeper

ROLL, REROLL = "roll", "reroll"  # The other actions are the letters of the groups, and "error1" to "error6".
_ERROR = "error"


class Moment(NamedTuple):
    round: int = 0  # 0 before the first roll.
    rerolls: int = 0
    chosen: tuple[int, ...] = ()


class TableDice:
    """The dice follow from a code, so undoing a roll never buys a different one."""

    def __init__(self, keeper: ScoreKeeper, only_rolls: bool = False) -> None:
        self.only_rolls = only_rolls
        self._keeper = keeper
        if keeper.record.code is None:
            keeper.session.record = replace(keeper.record, code=new_code())
        self.follow()

    @property
    def seats(self) -> int:
        return len(self._keeper.names)

    @property
    def active(self) -> int:
        return max(0, self.now.round - 1) % self.seats

    @property
    def step(self) -> Step | None:
        """Who must pick a group now. The last group needs no picking."""
        return None if self.only_rolls else self._next_pick()

    @property
    def errors(self) -> tuple[int, ...]:
        return self._keeper.tally.errors or (0,) * self.seats

    @property
    def last_round(self) -> int | None:
        """Once somebody has a third error: the round by which everyone has been active equally often."""
        rounds = [
            self._erred_in.get(seat, 1) for seat, count in enumerate(self.errors) if count == ERROR_BOXES
        ]
        return min(rounds) + -min(rounds) % self.seats if rounds else None

    @property
    def is_played_out(self) -> bool:
        return self.step is None and self.last_round is not None and self.now.round >= self.last_round

    @property
    def can_undo(self) -> bool:
        return bool(self._actions)

    def follow(self) -> None:
        """Reads the tally after any change, and keeps as much of its dice as makes sense."""
        self.sheet = start(self.seats, self._keeper.record.options).sheet
        self.now = Moment()
        self._actions: list[str] = []
        self._erred_in: dict[int, int] = {}  # By seat: the round of the latest error.
        marks = [f"{_ERROR}{seat + 1}" for seat in range(self.seats)]
        for action in self._keeper.tally.dice:
            if action == ROLL:
                self.now = Moment(self.now.round + 1)
            elif action in marks:
                self._erred_in[marks.index(action)] = max(1, self.now.round)
            elif not self._is_possible(action):
                break
            elif action == REROLL:
                self.now = self.now._replace(rerolls=self.now.rerolls + 1)
            else:
                self.now = self.now._replace(chosen=(*self.now.chosen, LETTERS.index(action)))
            self._actions.append(action)

    def figures(self, panel: int) -> tuple[int, int] | None:
        if not self.now.round:
            return None
        first, second = rolled(self._keeper.record.code or "", self.now.round, self.now.rerolls)[panel]
        dice = self.sheet.panels[panel].dice
        return dice[0][first - 1], dice[1][second - 1]

    def steps_of(self, panel: int) -> list[Step]:
        """What has become of a group: nothing yet, one step, or a step for everyone who shares it."""
        order = steps(self.seats, self.active)
        if panel in self.now.chosen:
            return [order[self.now.chosen.index(panel)]]
        shared = self.now.round and self._next_pick() is None
        return [step for step in order if shared and step.role == Role.LAST]

    def allows(self, action: str) -> bool:
        if action == ROLL:
            return self.step is None and not self.is_played_out
        return self._is_possible(action) and (action == REROLL or not self.only_rolls)

    def act(self, action: str) -> None:
        """Does nothing unless it `allows` the action."""
        if self.allows(action):
            self._enter([*self._actions, action], list(self.errors))

    def mark_errors(self, seat: int, count: int) -> None:
        actions, errors, mark = list(self._actions), list(self.errors), f"{_ERROR}{seat + 1}"
        actions += [mark] * (count - errors[seat] if actions else 0)
        for index in [index for index, action in enumerate(actions) if action == mark][count:][::-1]:
            del actions[index]
        errors[seat] = count
        self._enter(actions, errors)

    def undo(self) -> None:
        """Takes back the last action, even one from before a restart."""
        if self._actions:
            *actions, last = self._actions
            errors = [max(0, n - (last == f"{_ERROR}{seat + 1}")) for seat, n in enumerate(self.errors)]
            self._enter(actions, errors)

    def scores(self) -> list[list[Part | None]]:
        """By seat and panel, with None for what isn't counted yet."""
        tally = self._keeper.tally
        entered = tally.parts if self._keeper.scored.over else tally.draft
        return [list(own) for own in entered or [[None] * len(LETTERS)] * self.seats]

    def count(self, seat: int, panel: int, score: int | None) -> None:
        """A finished game keeps a score until it is given another."""
        tally, scores = self._keeper.tally, self.scores()
        scores[seat][panel] = score
        if not self._keeper.scored.over:
            counted = any(each is not None for own in scores for each in own)
            self._keeper.enter(
                replace(tally, draft=tuple(map(tuple, scores)) if counted else ()), (seat, panel)
            )
        elif score is not None:
            self._finish(scores, (seat, panel))

    def finish(self) -> None:
        """Once everything is counted."""
        self._finish(self.scores())

    def _finish(self, scores: list[list[Part | None]], field: object = None) -> None:
        parts = tuple(tuple(each for each in own if each is not None) for own in scores)
        self._keeper.enter(replace(self._keeper.tally, parts=parts, draft=()), field)

    def _enter(self, actions: list[str], errors: list[int]) -> None:
        # With no box marked at all, nobody was marking them here, which isn't the same as no errors.
        marked = tuple(errors) if any(errors) else ()
        self._keeper.enter(replace(self._keeper.tally, dice=tuple(actions), errors=marked))

    def _next_pick(self) -> Step | None:
        picks = [step for step in steps(self.seats, self.active) if step.role != Role.LAST]
        return picks[len(self.now.chosen)] if self.now.round and len(self.now.chosen) < len(picks) else None

    def _is_possible(self, action: str) -> bool:
        if self._next_pick() is None:
            return False
        offered = [LETTERS[panel] for panel in on_offer(self.now.chosen)]
        return action in offered or (action == REROLL and not self.now.chosen)
