"""A seat as a phone plays it: what is on offer, and what a tap does."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError, IllegalMove, State
from boardgames.host.assistance import Assistance
from boardgames.host.early_moves import Line
from boardgames.host.host import Host, Update
from boardgames.host.seat_state import CONTINUE, HINT, REMATCH, UNDO, SeatState
from boardgames.host.timeline import Timeline
from boardgames.language import Text

# A seat's first step rises with the length of the game, so a tap from before a restart is refused too.
_STEPS_A_MOVE = 1000


class PhoneSeat:
    """Its owner tells it of every update. `step` rises whenever the seat acts or its offers change."""

    def __init__(
        self, host: Host, seat: int, rematch: Callable[[], None] | None = None, after_step: int = 0
    ) -> None:
        self.seat = seat
        self._host, self._rematch = host, rematch
        self._game = GAMES[host.session.record.game].hosted()
        self._timeline = Timeline[Any](host.session, host.known_people)
        self._step = max(after_step, _STEPS_A_MOVE * len(host.session.moves))
        self._offers: tuple[str, ...] | None = None  # Those that `_step` stands for.
        self._state: SeatState[Any] | None = None
        self._pad: State | None = None  # The end of a round whose score pad is still on this phone.
        self._left_pad: State | None = None
        self.follow(Update.JUMP)

    @property
    def state(self) -> SeatState[Any]:
        if self._state is None:
            self._state = self._present()
            if self._state.offers != self._offers:
                self._offers, self._step = self._state.offers, self._step + 1
        return self._state

    @property
    def step(self) -> int:
        _ = self.state  # New offers are noticed only when somebody asks for them.
        return self._step

    @property
    def is_settled(self) -> bool:
        """False just before the host makes a forced move for this seat, which isn't worth showing."""
        state = self.state
        return bool(state.offers or state.early or state.checking) or not self._host.is_turn_of(self.seat)

    def follow(self, update: Update) -> None:
        session = self._host.session
        if self._host.at_break and not session.state.over and session.state is not self._left_pad:
            self._pad = session.state
        elif update == Update.JUMP and not any(state is self._pad for state in session.states):
            self._pad = None
        self._state = None

    def act(self, step: int, words: str, half: bool = False) -> None:
        """Raises a GameError that says why not, and then changes nothing."""
        host, state = self._host, self.state
        if step != self.step:
            raise IllegalMove(Text("The table has changed since that tap. Please look again."))
        if words not in (state.halves if half else state.offers):
            self._refuse(state, words, half)
        offers, message = self._offers, host.messages.pop(self.seat, None)
        self._offers = self._state = None
        try:
            self._do(state, words, half)
        except GameError:  # It couldn't be saved. The same tap may be tried again.
            self._offers, self._state = offers, state
            host.messages |= {self.seat: message} if message else {}
            raise

    def ask(self, step: int, words: str) -> None:
        """For a hint, or for a level of assistance. Neither is a move, so the step stays."""
        host, state = self._host, self.state
        if words == HINT and step == self.step and state.can_hint:
            host.messages.pop(self.seat, None)
            host.ask_hint(self.seat)
        elif words in list(Assistance) and state.assistance:
            host.assist(self.seat, Assistance(words))
        else:
            raise IllegalMove(Text("That isn't possible just now."))

    def _do(self, state: SeatState[Any], words: str, half: bool) -> None:
        host = self._host
        if half:
            host.offer_half(self.seat, words)
        elif words == CONTINUE:
            self._continue(state)
        elif words == REMATCH and self._rematch:
            self._rematch()
        elif words == UNDO:
            (host.undo_early if state.early else host.undo)(self.seat)
        else:
            (host.offer_early if state.early else host.offer)(self.seat, words)

    def _continue(self, state: SeatState[Any]) -> None:
        if state.throwing:
            self._host.throw(self.seat)
            return
        if state.objection:
            self._host.overrule(self.seat)
            return
        self._left_pad, self._pad = self._pad, None
        # Every phone keeps its pad for as long as it likes, but the window can show only the present.
        if not self._host.at_computer and self._host.session.state is self._left_pad:
            self._host.end_break()

    def _present(self) -> SeatState[Any]:
        host, session = self._host, self._host.session
        plain = SeatState[Any](
            session.record.game,
            self.seat,
            self._timeline,
            awaited=host.awaited,
            ahead={seat: state.view(self.seat) for seat, state in host.early.ahead().items()},
            phones=tuple(host.phones),
            message=host.messages.get(self.seat),
            message_number=host.take_backs,
            no_undo=host.why_no_undo(self.seat),
            assistance=host.assistant.levels[self.seat] if host.assistant.is_adjustable else None,
            assistance_shown=host.assistant.levels_shown(),
            medal_at_stake=host.assistant.medal_at_stake,
        )
        if self._pad is not None:
            count = next(index for index, state in enumerate(session.states) if state is self._pad)
            timeline = self._timeline.with_line(count, [], [self._pad])
            return replace(plain, timeline=timeline, offers=(CONTINUE,), at_break=True)
        if session.state.over:
            return replace(plain, offers=(REMATCH,) if self._rematch else (), end_notes=host.end_notes)
        if host.at_break:
            return replace(plain, waiting_for=plain.awaited)
        if host.thrower == self.seat:
            return replace(plain, offers=(CONTINUE,), throwing=True)
        if line := host.early.line(self.seat):
            return self._ahead(plain, line)
        if self.seat not in plain.awaited and any(map(host.early.line, plain.awaited)):
            return replace(plain, waiting_for=plain.awaited)
        if not host.is_turn_of(self.seat) or self._game.forced_move(session.state):
            return plain
        if host.holding == self.seat:
            objection = host.objection(self.seat)
            offers = (CONTINUE, UNDO) if objection else ()
            return replace(plain, offers=offers, acting=True, checking=not objection, objection=objection)
        laid = session.record.pending
        moves = [move for move in session.state.legal_moves() if not laid or move.startswith(f"{laid} ")]
        return replace(
            self._acting(plain),
            offers=(*moves, *[UNDO] * host.can_undo(self.seat)),
            halves=() if laid else tuple(self._game.halves(session.state)),
        )

    def _acting(self, plain: SeatState[Any]) -> SeatState[Any]:
        host, seat = self._host, self.seat
        hint, seeking = host.assistant.hints.get(seat), host.assistant.seeks_hint(seat)
        return replace(plain, acting=True, can_hint=host.can_hint(seat), seeking_hint=seeking, hint=hint)

    def _ahead(self, plain: SeatState[Any], line: Line) -> SeatState[Any]:
        host, session, (moves, states) = self._host, self._host.session, line
        if not host.early.is_finished(self.seat, line) and self.seat not in host.early.in_turn:
            offers = (*states[-1].legal_moves(), *[UNDO] * host.early.can_undo(self.seat))
            timeline = self._timeline.with_line(len(session.moves), moves, states)
            return replace(self._acting(plain), timeline=timeline, offers=offers, early=True)
        shown = self._game.with_early_turn(session.state, self.seat, states[-1])
        timeline = self._timeline.with_line(len(session.moves), moves, [*states[:-1], shown])
        return replace(plain, timeline=timeline, early=True, waiting_for=plain.awaited)

    def _refuse(self, state: SeatState[Any], words: str, half: bool) -> None:
        """With the rules' own reason where they have one. It never depends on what the seat can't see."""
        host = self._host
        if host.holding == self.seat:
            host.check(self.seat, words)
        if words == UNDO:
            raise IllegalMove(host.why_no_undo(self.seat))
        if state.at_break:
            raise IllegalMove(Text("Leave the score pad first."))
        if state.throwing:
            raise IllegalMove(Text("The dice must be rolled first."))
        if state.waiting_for:
            raise IllegalMove(Text("You have finished. The others are still playing."))
        if not state.early:
            host.check(self.seat, words)
        if state.acting and words not in (CONTINUE, REMATCH):
            line = host.early.line(self.seat)
            position = line[1][-1] if line else host.session.state
            position.apply(self._game.completed(words) if half else words)
            if host.session.record.pending:
                raise IllegalMove(Text("You have laid a card. Draw one, or take it back with Undo."))
        raise IllegalMove(Text("That isn't possible just now."))
