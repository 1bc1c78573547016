"""The one turn loop. The window, the arena and the tests each run it with their own timer and worker."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, Protocol

from boardgames.ai.contract import Choice
from boardgames.ai.requests import MoveRequest, Request
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError, IllegalMove, State, excerpt
from boardgames.engine.record import Player
from boardgames.engine.review import Verdict
from boardgames.engine.session import Session
from boardgames.host.assistance import Assistance, usual_assistance
from boardgames.host.assistant import Assistant
from boardgames.host.blunder_check import BlunderCheck
from boardgames.host.early_moves import EarlyMoves, NotSaved
from boardgames.host.end_note import EndNote
from boardgames.host.names import seat_names
from boardgames.host.request_queue import RequestQueue
from boardgames.host.seats import Bot, Computer, Person, Phone, Seat, seat_of
from boardgames.host.services import Timer, Worker
from boardgames.host.tutorial import Step, Tutorial
from boardgames.host.undo_rules import UndoRules
from boardgames.household.people import People
from boardgames.language import Text
from boardgames.storage.early_moves import EarlyMoveFiles

_ENTRY_PAUSE_MS = 60  # Between the early turns of one seat and the next.
_MOVE = "move"  # The key of a computer's request. A hint's is its seat.


ANSWER_FIRST = Text("First answer the coach.")
CHECKING = Text("The coach is looking at your move…")


class Update(Enum):
    MOVE = auto()  # One more move has been made.
    JUMP = auto()  # Any other new position, as after an undo.
    STATUS = auto()  # The same position, with a new half move, hint or seat, or its break over.
    EARLY = auto()  # The same position, but somebody's moves ahead of their turn have changed.


class Viewer(Protocol):
    def follow(self, update: Update) -> None:
        """Called only once the change is saved. A `Timeline` then gives the events and the new view."""

    def warn(self, trouble: Text) -> None:
        """Something is wrong with a computer player, or with saving a phone's early move."""


def _fresh_seed(moves_made: int) -> int:
    """Never from the game code, from which the deals could be worked out."""
    return secrets.randbits(63)


class Host:
    """What a person may not do raises a GameError that says why, and changes nothing."""

    only_tries = False  # Whether moves are only tried out, as in a review or a puzzle.
    in_hindsight = False  # Whether a trial is of a game that has ended.

    def __init__(
        self,
        session: Session[Any],
        timer: Timer,
        worker: Worker,
        save: Callable[[], None] = lambda: None,
        *,
        tutorial: Tutorial | None = None,
        seats: Sequence[Seat] | None = None,
        seed: Callable[[int], int] = _fresh_seed,
        early_files: EarlyMoveFiles | None = None,
        assistance: Sequence[Assistance] | None = None,
    ) -> None:
        self.session: Session[State] = session
        self.tutorial = tutorial
        self.seats = tuple(seats or map(seat_of, session.players))
        self.known_people: People | None = None  # For the names and colours that they have now.
        self.viewers: list[Viewer] = []
        self.early = EarlyMoves(session, early_files)
        self.messages: dict[int, Text] = {}  # By seat, for phones. Each is kept until that seat acts.
        self.take_backs = 0  # Tells two messages with the same words apart.
        self.end_notes: Mapping[str, tuple[EndNote, ...]] = {}  # By language, for phones.
        self._game = GAMES[session.record.game].hosted()
        self._timer, self._worker, self._store, self._seed = timer, worker, save, seed
        self._requests = RequestQueue(worker)
        self._coach = BlunderCheck(session, self._requests, timer)
        levels, is_fixed = assistance or usual_assistance(session.players), bool(tutorial) or self.only_tries
        self.assistant = Assistant(session, self._requests, self.people, levels, is_fixed)
        self._hold_back_coached()
        self._undo = UndoRules(session, self.early, self.people, tutorial)
        self._running = False
        self._break_over = False
        self._paused = False  # The least time before the next move is still running.
        self._planned: str | None = None

    @property
    def players(self) -> tuple[Player, ...]:
        """Under the names that they have now. The session has those that the game began with."""
        stored = self.session.players
        return tuple(map(self.known_people.as_now, stored)) if self.known_people else stored

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if isinstance(seat, Person)]

    @property
    def phones(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if isinstance(seat, Phone)]

    @property
    def at_computer(self) -> list[int]:
        """The people who play in the window."""
        return [seat for seat in self.people if seat not in self.phones]

    @property
    def thrower(self) -> int | None:
        """The person for whose throw the dice are waiting."""
        number = None if self._break_over else self._game.thrower(self.session.state)
        seat = None if number is None else self.seats[number]
        return number if isinstance(seat, Person) and seat.throws else None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that have something to do now, in turn or ahead of it. Every screen shows these."""
        if self.at_break and not self.session.state.over:
            return tuple(self.at_computer)
        return self.early.still_to_move() if self.thrower is None else (self.thrower,)

    @property
    def tutorial_step(self) -> Step | None:
        return self.tutorial.step_at(len(self.session.moves)) if self.tutorial else None

    @property
    def tutorial_ended(self) -> bool:
        return self.tutorial is not None and self.tutorial.has_ended(self.session.state)

    @property
    def at_break(self) -> bool:
        return self._game.is_break(self.session.state) and not self._break_over

    @property
    def holding(self) -> int | None:
        """The seat whose chosen move waits for the coach, or for their answer to the coach."""
        seat = self.session.state.to_move
        return seat if self.session.record.held and self.is_turn_of(seat) else None

    def start(self) -> None:
        """Lets chance and the computers move."""
        self._running = True
        if self.assistant.coached or any(isinstance(seat, Computer) for seat in self.seats):
            self._load_player()
        self._go_on(Update.JUMP)
        if self.holding is not None and (held := self.session.record.held):
            self._consider(self.holding, held)

    def stop(self) -> None:
        self._requests.cancel_all()
        self._interrupt()
        self.assistant.hints.clear()
        self._running = False

    def save(self) -> None:
        tutorial = self.tutorial  # One that was merely opened isn't kept.
        if tutorial is None or (tutorial.is_stored and self.session.moves != tutorial.record.moves):
            self._store()
            self.early.save()  # Second, so that a crash in between loses no move.

    def reseat(self, seat: int, person: Person) -> None:
        """Moves a person to a phone or back, or changes whether they throw the dice."""
        if seat in self.people and self.seats[seat] != person:
            self.seats = (*self.seats[:seat], person, *self.seats[seat + 1 :])
            if self.session.state.to_move is None:  # The dice may have been waiting for them.
                self._plan()
            self._tell(Update.STATUS)

    def offer(self, seat: int, move: str) -> None:
        state = self.session.state
        if self.is_turn_of(seat):
            state.apply(move)  # What the rules say comes before what a tutorial wants.
        self.check(seat, state.normal(move))
        self._consider(seat, state.normal(move))

    def offer_half(self, seat: int, words: str) -> None:
        """Saves the first words of a move, such as a card laid before the draw."""
        self.check(seat, words)
        self.session.set_pending(words)
        self.assistant.follow_half(seat, words)
        self._save_and_tell(Update.STATUS)
        if seat in self.assistant.coached:
            self._coach.look_ahead(self._game.completed(words))

    def offer_early(self, seat: int, move: str) -> None:
        """Keeps a move until the seat's turn comes."""
        self._change_early(seat, lambda: self.early.add(seat, move))

    def undo_early(self, seat: int) -> None:
        if self.early.can_undo(seat):
            self._change_early(seat, lambda: self.early.undo(seat))

    def show_end_notes(self) -> None:
        """For `end_notes` that were found only after the last move had been shown."""
        self._tell(Update.STATUS)

    def check(self, seat: int, words: str) -> None:
        """Raises unless it is this person's turn, and any tutorial allows a move that starts so."""
        if not self.is_turn_of(seat):
            raise IllegalMove(self._whose_turn())
        if self.holding == seat:
            raise IllegalMove(ANSWER_FIRST if self.objection(seat) else CHECKING)
        if self.tutorial and (reason := self.tutorial.refusal(len(self.session.moves), words)):
            raise IllegalMove(reason)

    def is_turn_of(self, seat: int | None) -> bool:
        to_move = seat in self.people and seat == self.session.state.to_move
        return to_move and seat not in self.early.seats and not self.tutorial_ended

    def end_break(self) -> None:
        if self.at_break:
            self._end_wait()

    def throw(self, seat: int | None) -> None:
        if seat is not None and seat == self.thrower:
            self._end_wait(pause_ms=0)

    def can_undo(self, seat: int | None) -> bool:
        return self.is_turn_of(seat) and self._undo.undo_point(self.phones) is not None

    def why_no_undo(self, seat: int | None) -> Text:
        return self._undo.why_no_undo(seat in self.awaited, self.is_turn_of(seat), self.phones)

    def undo(self, seat: int | None) -> None:
        """Goes back a step for free, because nothing new has been seen."""
        if self.is_turn_of(seat) and (point := self._undo.undo_point(self.phones)) is not None:
            self._rewind(point)
            self._go_on(Update.JUMP)

    def can_take_back(self) -> bool:
        return self._undo.take_back_point() is not None

    def take_back(self) -> None:
        """Goes back past something that has been seen, which marks the game as assisted."""
        if (point := self._undo.take_back_point()) is not None:
            self.session.mark_assisted()
            self._rewind(point)
            self.take_backs += 1
            news = Text("Take Back was used at the computer, so the game has gone back to an earlier turn.")
            self.messages = dict.fromkeys(self.phones, news)
            self._go_on(Update.JUMP)

    def assist(self, seat: int, level: Assistance) -> None:
        if self.assistant.set_level(seat, level):
            self._hold_back_coached()
            if level is Assistance.COACH:
                self._load_player()
            self._tell(Update.STATUS)

    def can_hint(self, seat: int | None) -> bool:
        if seat is None or self._position_of(seat) is None or self.assistant.levels[seat] is Assistance.NONE:
            return False
        return not (self.tutorial or self.assistant.seeks_hint(seat) or self.holding == seat)

    def ask_hint(self, seat: int | None) -> None:
        if seat is None or seat in self.assistant.hints or not self.can_hint(seat):
            return
        position, seed = self._position_of(seat), self._seed(len(self.session.moves))
        assert position
        found, failed = partial(self._save_and_tell, Update.STATUS), partial(self._no_hint, seat)
        self.assistant.seek_hint(seat, position, seed, found, failed)
        self._tell(Update.STATUS)

    def objection(self, seat: int | None) -> Verdict | None:
        """The coach's verdict on this seat's held move, if it is a blunder. `undo` then chooses again."""
        return self._coach.objection if seat == self.holding else None

    def overrule(self, seat: int | None) -> None:
        """Makes the move that the coach objects to."""
        if verdict := self.objection(seat):
            self._play(verdict.move)

    def _hold_back_coached(self) -> None:
        # A verdict rests on what the seats before have done, so the coach can't give the review's any sooner.
        self.early.in_turn = self.assistant.coached

    def _load_player(self) -> None:
        """Ahead of its first answer."""
        if not self._requests:
            self._worker.ask(Request[None](self.session.record.game), lambda _: None, lambda: None)

    def _position_of(self, seat: int) -> State | None:
        """Where a person has a move to choose, in turn or ahead of it."""
        if self.is_turn_of(seat):
            return self.session.state
        line = self.early.line(seat) if seat in self.phones else None
        return line[1][-1] if line and not self.early.is_finished(seat, line) else None

    def _consider(self, seat: int, move: str) -> None:
        if not (self.assistant.should_check(seat, move) and self._game.is_choice(self.session.state)):
            self._play(move)
            return
        self.assistant.drop_hint(seat)
        self.session.mark_assisted(seat)  # The coach's silence is help too.
        self.session.hold(move)
        self._save_and_tell(Update.STATUS)
        self._coach.check(
            move, lambda: self._tell(Update.STATUS) if self._coach.objection else self._play(move)
        )

    def _play(self, move: str) -> None:
        """A person's."""
        self.assistant.drop_hint(self.session.state.to_move)
        self.session.play(move)
        self._go_on(Update.MOVE)

    def _rewind(self, point: int) -> None:
        """Others' hints for their early turns stand, unless those turns don't."""
        for seat in self.people:
            if seat == self.session.state.to_move or self.early.rest_on(point):
                self.assistant.drop_hint(seat)
        self.session.rewind(point)

    def _go_on(self, update: Update) -> None:
        """From a new position."""
        self._interrupt()
        self._break_over = False
        for seat in self.people:  # One for a turn that is played early outlasts the others' moves.
            if self._position_of(seat) is None:
                self.assistant.drop_hint(seat)
        mover = self.session.states[-2].to_move if self.session.moves else None
        self.messages |= self.early.follow_game("" if mover is None else self._name(mover))
        self._save_and_tell(update)
        self._plan()

    def _end_wait(self, pause_ms: int | None = None) -> None:
        self._break_over = True
        self._plan(pause_ms)
        self._tell(Update.STATUS)

    def _change_early(self, seat: int, change: Callable[[], None]) -> None:
        try:
            change()
        except NotSaved as error:
            self._warn(error.reason)
            raise
        self.assistant.drop_hint(seat)
        self._tell(Update.EARLY)

    def _save_and_tell(self, update: Update) -> None:
        self.save()
        self._tell(update)

    def _tell(self, update: Update) -> None:
        for viewer in list(self.viewers):
            viewer.follow(update)

    def _warn(self, trouble: Text) -> None:
        for viewer in list(self.viewers):
            viewer.warn(trouble)

    def _interrupt(self) -> None:
        self._requests.cancel(_MOVE)
        self._coach.stop()
        self._timer.stop()
        self._planned, self._paused = None, False

    def _plan(self, pause_ms: int | None = None) -> None:
        """Starts whatever needs no person."""
        session, state = self.session, self.session.state
        if not self._running or self._paused or state.over or self.at_break or self.thrower is not None:
            return
        if self.tutorial_ended:
            return
        seat = None if state.to_move is None else self.seats[state.to_move]
        # A bot is asked for every move, as the protocol promises.
        self._planned = None if isinstance(seat, Bot) else self._game.forced_move(state)
        if isinstance(seat, Person) and self._planned is None and state.to_move not in self.early.seats:
            return
        if isinstance(seat, Phone):  # A phone has nothing to animate, and its owner is waiting.
            pause_ms = _ENTRY_PAUSE_MS if state.to_move in self.early.seats else 0
        self._planned = self.tutorial_step.move if self.tutorial_step else self._planned
        self._paused = True
        self._timer.start(
            self._game.pause_ms(session, self.people) if pause_ms is None else pause_ms, self._end_pause
        )
        game, seed = session.record.game, self._seed(len(session.moves))
        if isinstance(seat, Computer) and self._planned is None:
            request = MoveRequest(game, state.view(state.to_move), seat.level, seed)
            self._requests.ask(_MOVE, request, self._chosen, self._stand_in)
        elif isinstance(seat, Bot):
            self._planned = self._ask_bot(seat, seed)

    def _ask_bot(self, bot: Bot, seed: int) -> str:
        state, game = self.session.state, self.session.record.game
        request = GAMES[game].computer.player().bot_request(self.session) if bot.speaks_protocol else None
        move = bot.move(request or state.view(state.to_move), seed)
        try:
            state.apply(move)
        except GameError as error:
            raise GameError(
                Text(
                    "“{name}” made an illegal move ({move}): {reason}",
                    name=excerpt(bot.name),
                    move=excerpt(move),
                    reason=error.reason,
                )
            ) from None
        return move

    def _chosen(self, choice: Choice) -> None:
        try:
            self.session.state.apply(choice.move)
        except GameError:
            self._stand_in()
            return
        if choice.notice:
            self._warn(choice.notice)
        self._planned = choice.move
        self._play_when_ready()

    def _stand_in(self) -> None:
        state = self.session.state
        self._planned = (
            GAMES[self.session.record.game].computer.rule_based().choose(state.view(state.to_move))
        )
        self._warn(Text("The computer player stopped working, so a simpler one made its move."))
        self._play_when_ready()

    def _end_pause(self) -> None:
        self._paused = False
        if (seat := self.session.state.to_move) is not None and seat in self.early.seats:
            for move in self.early.take(seat):
                self.session.play(move)
            # The move that ends a game is told as one, since end screens follow it.
            self._go_on(Update.MOVE if self.session.state.over else Update.JUMP)
        else:
            self._play_when_ready()

    def _play_when_ready(self) -> None:
        if self._paused or not (self._planned or self.session.state.chance_key):
            return
        if self._planned:
            self.session.play(self._planned)
        else:
            self.session.play_chance()
        self._go_on(Update.MOVE)

    def _no_hint(self, seat: int) -> None:
        trouble = Text("No hint could be worked out. Please try again.")
        if seat in self.phones:
            self.messages[seat] = trouble
        else:
            self._warn(trouble)
        self._tell(Update.STATUS)

    def _name(self, seat: int) -> str:
        return seat_names(self.players, self.session.record.game)[seat]

    def _whose_turn(self) -> Text:
        state = self.session.state
        if state.to_move is None:
            return Text("The game is over.") if state.over else Text("It is nobody's turn just now.")
        return Text("It is {name}'s turn.", name=self._name(state.to_move))
