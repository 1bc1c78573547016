"""One screen's side of a game. A game's model adds what the people at it have selected or covered."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.ai.contract import Hint
from boardgames.coach.advice import Objection, hint_moves, objection_words
from boardgames.coach.course import Rule
from boardgames.coach.themes import rule_of
from boardgames.engine.game import Event, GameError
from boardgames.engine.review import Marks, Verdict
from boardgames.host.assistance import Assistance
from boardgames.host.end_note import EndNote
from boardgames.host.host import Host, Update
from boardgames.host.hosted_game import Readout, V
from boardgames.host.names import seat_names, seat_titles
from boardgames.host.timeline import Timeline
from boardgames.host.tutorial import Step
from boardgames.household.pairs import first_pair
from boardgames.language import Text
from boardgames.models.pace import Pace


@dataclass(frozen=True)
class Advice:
    """What a review or a puzzle points out on the table."""

    move: str | None = None
    played: str | None = None
    marks: Marks = ()
    caption: str = ""  # In place of the prompt, on a table that takes no moves.
    played_as: str = ""  # What the table calls `played`.


class GameModel(QObject, Generic[V]):
    """A move emits `moved` and then `changed`. Anything else emits `changed` alone.

    A game's model ends its `__init__` with `follow(Update.JUMP)`, which sets `view`.
    """

    moved = Signal(int)  # The index of the new move.
    changed = Signal()
    refused = Signal(str)  # Why the person's move can't be made. The table says it in place.
    game_chosen = Signal(object)  # The Record of a game that an end screen offered. The window starts it.
    notice = Signal(str)  # Trouble with the computer player. The window shows it.

    view: V

    def __init__(self, host: Host, pace: Pace) -> None:
        super().__init__()
        self.timeline: Timeline[V] = Timeline(host.session, host.known_people)
        self.pace = pace
        self.tutorial = host.tutorial
        self.players = self.timeline.players
        self.colours = self.timeline.colours
        self.end_notes: tuple[EndNote, ...] = ()  # Set by the window before the last move is shown.
        self.people = host.at_computer
        self.shared_table = bool(host.phones) and not self.people  # Everybody is on a phone.
        self.names = seat_names(self.players, self.timeline.game)  # A new language comes with a new model.
        self.titles = seat_titles(self.players, self.timeline.game)
        self.pair = first_pair(self.players, host.session.state.side_of, self.timeline.kind)
        self._host = host
        self.advice = Advice()
        self.kept_seat: int | None = None  # Whose hand stays at the front, whoever is to move.
        self.offered_help: Callable[[], object] | None = None  # It would cost a medal, so it awaits a yes.
        self._after_held: Callable[[], object] | None = None
        host.viewers.append(self)

    @property
    def seat(self) -> int | None:
        """Whose secrets may be shown now, or None for nobody's."""
        raise NotImplementedError

    @property
    def moves_made(self) -> int:
        return self.timeline.moves_made

    @property
    def reviewing(self) -> bool:
        return self.timeline.replay_at is not None

    @property
    def only_tries(self) -> bool:
        return self._host.only_tries

    @property
    def studying(self) -> bool:
        """Whether the table is in a review or a puzzle, which have buttons of their own."""
        return self.reviewing or self.only_tries

    @property
    def in_hindsight(self) -> bool:
        return self.timeline.in_hindsight or self._host.in_hindsight

    @property
    def ended(self) -> bool:
        """Whether the game is over, or a tutorial has played all that it wants of it."""
        return self.view.over or self._host.tutorial_ended

    @property
    def persons_turn(self) -> bool:
        return not (self.reviewing or self.ended) and self.view.to_move in self.people

    @property
    def computers_turn(self) -> bool:
        return not (self.reviewing or self.ended) and self.view.to_move is not None and not self.persons_turn

    @property
    def at_break(self) -> bool:
        return not self.reviewing and self._host.at_break

    @property
    def throwing(self) -> bool:
        """Whether the dice are waiting for somebody at this screen to throw them."""
        return not self.reviewing and self._host.thrower in self._host.at_computer

    @property
    def tutorial_step(self) -> Step | None:
        return self._host.tutorial_step

    @property
    def hint(self) -> Hint | None:
        hints = self._host.assistant.hints
        return hints.get(self.seat) if self.seat is not None and self._is_mover_here else None

    @property
    def seeking_hint(self) -> bool:
        return self._is_mover_here and self._host.assistant.seeks_hint(self.seat)

    @property
    def holding(self) -> bool:
        """Whether the move that was chosen here waits for the coach, or for an answer to the coach."""
        return self._is_mover_here and self._host.holding == self.seat

    @property
    def questioned(self) -> Verdict | None:
        """The coach's verdict on a move that it has stopped."""
        return self._host.objection(self.seat) if self.holding else None

    @property
    def objection(self) -> Objection | None:
        verdict = self.questioned
        return objection_words(self.timeline, self.seat, verdict) if verdict else None

    @property
    def assistance_shown(self) -> dict[int, Assistance]:
        return {} if self.studying else self._host.assistant.levels_shown()

    @property
    def can_assist(self) -> bool:
        return not self.reviewing and bool(self._host.people) and self._host.assistant.is_adjustable

    @property
    def hints_are_off(self) -> bool:
        """For the person who is to move here, or else for everybody here. They could be turned on."""
        seats = [self.view.to_move] if self.persons_turn else self.people
        levels = (level for seat, level in enumerate(self._host.assistant.levels) if seat in seats)
        return self.can_assist and all(level is Assistance.NONE for level in levels)

    @property
    def _is_mover_here(self) -> bool:
        """What is meant for a phone never shows in the window."""
        return not self.reviewing and self.seat in self._host.at_computer and self._host.is_turn_of(self.seat)

    @property
    def suggestion(self) -> str | None:
        """The move to point out on the table: a review's better move, the tutorial's next, or a hint."""
        if self.studying:
            return self.advice.move
        if self.tutorial_step and self.persons_turn:
            return self.tutorial_step.move
        return self.hint.move if self.hint else None

    @property
    def hinted_rule(self) -> Rule | None:
        """The rule of thumb that the hint's reason belongs to."""
        return rule_of(self.timeline.game, self.hint.theme) if self.hint and self.hint.theme else None

    @property
    def marks(self) -> Marks:
        """The cards or cells that a reason speaks of."""
        if (verdict := self.questioned) and verdict.reason:
            return verdict.reason.marks
        return self.hint.marks if self.hint else self.advice.marks

    def advise(self, advice: Advice) -> None:
        if advice != self.advice:
            self.advice = advice
            self.follow(Update.STATUS)

    def events(self, index: int) -> tuple[Event, ...]:
        return self.timeline.events(index, self.seat)

    def describe(self, index: int, spoken: bool = False) -> str:
        return self.timeline.describe(index, self.seat, spoken)

    def phrase(self, move: str, spoken: bool = False) -> str:
        return self.timeline.phrase(move, self.seat, spoken)

    def hint_moves(self, hint: Hint) -> tuple[str, str]:
        return hint_moves(self.timeline, self.seat, hint)

    def readout(self) -> Readout:
        return self.timeline.readout(self.seat)

    def show_position(self, moves_made: int, advice: Advice | None = None) -> None:
        """Makes this a read-only model of an earlier position, for replay and review."""
        step_forward = self.timeline.replay_at == moves_made - 1
        self.timeline.replay_at, self.advice = moves_made, advice or Advice()
        self.follow(Update.MOVE if step_forward else Update.JUMP)

    def submit(self, move: str) -> bool:
        """Makes a person's move, or says through `refused` why not."""
        return self._offer(self._host.offer, move)

    def submit_before(self, move: str, then: Callable[[], object]) -> None:
        """For one click that does two things. The second waits until the coach has let the first through."""
        if not self.submit(move):
            return
        if self.holding:
            self._after_held = then
        else:
            then()

    def overrule(self) -> None:
        if self.holding:
            self._host.overrule(self.seat)

    def submit_half(self, words: str) -> bool:
        return self._offer(self._host.offer_half, words)

    def follows_tutorial(self, words: str) -> bool:
        """Whether a move, or its first words, may be made in the tutorial. Emits `refused` if not."""
        return self._offer(self._host.check, words)

    def throw(self) -> None:
        if self.throwing:
            self._host.throw(self._host.thrower)

    def end_break(self) -> None:
        if self.at_break:
            self._host.end_break()

    @property
    def can_undo(self) -> bool:
        return self.persons_turn and self._host.can_undo(self.view.to_move)

    def undo(self) -> None:
        if self.persons_turn:
            self._host.undo(self.view.to_move)

    @property
    def can_take_back(self) -> bool:
        return not self.reviewing and self._host.can_take_back()

    def take_back(self) -> None:
        if self.can_take_back:
            self.get_help(self._host.take_back)

    def get_help(self, give: Callable[[], object]) -> None:
        """Does something that marks the game as assisted, but asks first if that costs a medal."""
        if self._host.assistant.medal_at_stake:
            self.offered_help = give
            self.changed.emit()
        else:
            give()

    def answer_help(self, is_wanted: bool) -> None:
        give, self.offered_help = self.offered_help, None
        self.changed.emit()
        if give and is_wanted:
            give()

    @property
    def can_hint(self) -> bool:
        return self.persons_turn and self._host.can_hint(self.seat)

    def ask_hint(self) -> None:
        """Asking again plays the hint."""
        if self.hint:
            self.submit(self.hint.move)
        elif self.can_hint:
            self.get_help(partial(self._host.ask_hint, self.seat))

    def follow(self, update: Update) -> None:
        if new_position := update in (Update.MOVE, Update.JUMP):
            self.offered_help = None
        self.refresh(new_position)
        if update is Update.MOVE:
            self.moved.emit(self.moves_made - 1)
        if self._after_held and not self.holding:
            then, self._after_held = self._after_held, None
            if update is Update.MOVE:  # Not before every viewer has been told of this move.
                QTimer.singleShot(0, self, then)
        self.changed.emit()

    def warn(self, trouble: Text) -> None:
        self.notice.emit(str(trouble))

    def refresh(self, new_position: bool) -> None:
        """Takes the new `view`, and drops any selection that belonged to an earlier position."""
        raise NotImplementedError

    def _refuse(self, reason: Text) -> None:
        self.refused.emit(str(reason))

    def _offer(self, offer: Callable[[int, str], None], words: str) -> bool:
        if not self.persons_turn or self.view.to_move is None:
            return False
        try:
            offer(self.view.to_move, words)
        except GameError as error:
            self._refuse(error.reason)
            return False
        return True
