"""What every game's model shares: whose turn it is, computers, chance, undo, hints and replay."""

import secrets
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.ai.contract import Choice, Hint, rule_based
from boardgames.engine.game import GameError, State
from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.language import Text, tr
from boardgames.models.names import seat_names
from boardgames.models.pace import Pace
from boardgames.models.thinker import Thinker
from boardgames.models.tutorial import Lesson, Tutorial

S = TypeVar("S", bound=State)

Readout = list[tuple[str, list[str]]]  # Headings, each with its lines.


class GameModel(QObject, Generic[S]):
    """A game subclasses this, adds what the person has selected, and fills in the hooks at the end.

    A move emits `record_changed` (the window saves), then `moved`, then `changed` (the table draws), so
    nothing is shown before it is saved. A jump (undo, replay) emits `changed` without `moved`.
    """

    record_changed = Signal()
    moved = Signal(int)  # The index of the new move.
    changed = Signal()
    refused = Signal(str)  # Why the person's move can't be made. The table says it in place.
    notice = Signal(str)  # Trouble with the computer player. The window shows it.

    def __init__(self, session: Session[S], thinker: Thinker, pace: Pace) -> None:
        super().__init__()
        self.session = session
        self.pace = pace
        self.tutorial: Tutorial | None = None
        self.hint: Hint | None = None
        self.seeking_hint = False
        self._thinker = thinker
        self._running = False
        self._cursor: int | None = None
        self._better_move: str | None = None
        self._planned: str | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_planned)

    @property
    def reviewing(self) -> bool:
        return self._cursor is not None

    @property
    def moves(self) -> tuple[str, ...]:
        """Those that led to `state`. `session.states[i]` is the position before move `i`."""
        return self.session.moves[: self._cursor]

    @property
    def state(self) -> S:
        return self.session.states[-1 if self._cursor is None else self._cursor]

    @property
    def players(self) -> tuple[Player, ...]:
        return self.session.players

    @property
    def names(self) -> list[str]:
        return seat_names(self.players)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    @property
    def persons_turn(self) -> bool:
        return not self.reviewing and self.state.to_move in self.people

    @property
    def computers_turn(self) -> bool:
        return not self.reviewing and self.state.to_move is not None and not self.persons_turn

    @property
    def lesson(self) -> Lesson | None:
        return self.tutorial.lesson_at(len(self.moves)) if self.tutorial else None

    @property
    def suggestion(self) -> str | None:
        """The move to point out on the table: a review's better move, the tutorial's next, or a hint."""
        if self.reviewing:
            return self._better_move
        if self.lesson and self.persons_turn:
            return self.lesson.move
        return self.hint.move if self.hint else None

    def start(self) -> None:
        """Lets chance and the computers move."""
        self._running = True
        if len(self.people) < len(self.players):
            self._thinker.warm_up(self.session.record.game)
        self.settle()

    def stop(self) -> None:
        self._interrupt()
        self._running = False

    def show_position(self, moves_made: int, better_move: str | None = None) -> None:
        """Makes this a read-only model of an earlier position, for replay and review."""
        self.stop()
        step_forward = self._cursor == moves_made - 1
        self._cursor, self._better_move = moves_made, better_move
        self.position_changed()
        if step_forward:
            self.moved.emit(moves_made - 1)
        self.changed.emit()

    def submit(self, move: str) -> bool:
        """Makes a person's move, or says through `refused` why not."""
        if not self.persons_turn:
            return False
        try:
            self.state.apply(move)
        except GameError as error:
            self.refused.emit(str(error))
            return False
        if not self.follows_lesson(self.state.normal(move)):
            return False
        self._play(move)
        return True

    def follows_lesson(self, words: str) -> bool:
        """Whether a move, or its first words, may be made in the tutorial. Emits `refused` if not."""
        if self.lesson is None or f"{self.lesson.move} ".startswith(f"{words} "):
            return True
        self.refused.emit(tr("That is allowed in a real game. For this lesson, make the marked move."))
        return False

    def set_pending(self, words: str | None) -> None:
        """Saves a half-made move, such as a card laid before the draw."""
        self.session.set_pending(words)
        if self.hint and not self.hint.move.startswith(f"{words} "):
            self.hint = None
        if self.seeking_hint:
            self._thinker.cancel()
            self.seeking_hint = False
        self.record_changed.emit()
        self.changed.emit()

    @property
    def can_undo(self) -> bool:
        return self.persons_turn and (bool(self.session.record.pending) or self._allowed(self.undo_point()))

    def undo(self) -> None:
        """Goes back a step for free, because nothing new has been seen."""
        if not self.can_undo:
            return
        point = len(self.moves) if self.session.record.pending else self.undo_point()
        assert point is not None
        self._rewind(point)

    @property
    def can_take_back(self) -> bool:
        return not self.reviewing and self.tutorial is None and self.take_back_point() is not None

    def take_back(self) -> None:
        """Goes back past something that has been seen, which marks the game as assisted."""
        point = self.take_back_point()
        if self.can_take_back and point is not None:
            self.session.mark_assisted()
            self._rewind(point)

    @property
    def can_hint(self) -> bool:
        return self.persons_turn and not (self.lesson or self.seeking_hint) and self.hint_view() is not None

    def ask_hint(self) -> None:
        if self.can_hint and self.hint is None:
            self.seeking_hint = True
            self._thinker.ask(
                self.session.record.game,
                "hint",
                self.hint_view(),
                secrets.randbits(63),
                answered=self._show_hint,
                failed=self._no_hint,
            )
            self.changed.emit()

    def settle(self) -> None:
        """Announces the position, and starts whatever needs no person. Call it when `waiting` ends."""
        self._interrupt()
        self.position_changed()
        self._plan()
        self.changed.emit()

    def _allowed(self, point: int | None) -> bool:
        return point is not None and (self.tutorial is None or point >= len(self.tutorial.record.moves))

    def _interrupt(self) -> None:
        if self._running:  # A stopped model must not cancel the question of the one that replaced it.
            self._thinker.cancel()
        self._pause.stop()
        self._planned, self.hint, self.seeking_hint = None, None, False

    def _rewind(self, moves_made: int) -> None:
        self.session.rewind(moves_made)
        self.record_changed.emit()
        self.settle()

    def _play(self, move: str | None) -> None:
        if move is None:
            self.session.play_chance()
        else:
            self.session.play(move)
        self._interrupt()
        self.record_changed.emit()
        self.position_changed()
        self.moved.emit(len(self.moves) - 1)
        self._plan()
        self.changed.emit()

    def _plan(self) -> None:
        seat = self.state.to_move
        if not self._running or self.state.over or self.waiting():
            return
        self._planned = self.forced_move()
        if self.persons_turn and self._planned is None:
            return
        if self.lesson:
            self._planned = self.lesson.move
        self._pause.start(self.pace.ms(self.pause_ms()))
        if seat is not None and self._planned is None:
            self._thinker.ask(
                self.session.record.game,
                "choose",
                self.state.view(seat),
                self.players[seat].level,
                secrets.randbits(63),  # Never the game code, from which the deal could be worked out.
                answered=self._chosen,
                failed=self._stand_in,
            )

    def _chosen(self, choice: Choice) -> None:
        try:
            self.state.apply(choice.move)
        except GameError:
            self._stand_in()
            return
        self._thinker.cancel()
        if choice.notice:
            self.notice.emit(str(choice.notice))
        self._planned = choice.move
        self._play_planned()

    def _stand_in(self) -> None:
        assert self.state.to_move is not None
        self._planned = rule_based(self.session.record.game).choose(self.state.view(self.state.to_move))
        self.notice.emit(tr("The computer player stopped working, so a simpler one made its move."))
        self._play_planned()

    def _play_planned(self) -> None:
        if not self._pause.isActive() and (self._planned or self.state.chance_key):
            self._play(self._planned)

    def _show_hint(self, hint: Hint) -> None:
        self._thinker.cancel()
        self.hint, self.seeking_hint = hint, False
        self.session.mark_assisted()
        self.record_changed.emit()
        self.changed.emit()

    def _no_hint(self) -> None:
        self.seeking_hint = False
        self.notice.emit(tr("No hint could be worked out. Please try again."))
        self.changed.emit()

    # Each game fills in what follows.

    def position_changed(self) -> None:
        """Drops selections that belonged to the position before. `record.pending` may hold a half move."""

    def waiting(self) -> bool:
        """Whether chance and computers must wait, as while a score pad is being read."""
        return False

    def forced_move(self) -> str | None:
        """A move that the window makes by itself, for a person or a computer."""
        return None

    def pause_ms(self) -> int:
        """The least time, at normal speed, before the next move that no person makes."""
        return 700

    def undo_point(self) -> int | None:
        """How many moves remain after a free undo, or None if there is none."""
        return None

    def take_back_point(self) -> int | None:
        """How many moves remain after Take Back: by default, all before a person's last move."""
        states, people = self.session.states, self.people
        return next((i for i in reversed(range(len(self.moves))) if states[i].to_move in people), None)

    def hint_view(self) -> Any:
        """What the person to move can see, or None when no hint should be shown now."""
        return None if self.state.to_move is None else self.state.view(self.state.to_move)

    def describe(self, index: int) -> str:
        """A sentence for `session.moves[index]`, with the player's name, as far as the viewer may know it."""
        raise NotImplementedError

    def phrase(self, move: str) -> str | Text:
        """A move open in `state`, as advice without a name or a full stop: "Play Desert 3, draw ..."."""
        raise NotImplementedError

    def readout(self) -> Readout:
        """The whole table in words, for screen readers, as far as the viewer may know it."""
        raise NotImplementedError
