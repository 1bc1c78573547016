"""A game of Pletrix with a person's hands on it."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtCore import Signal

from boardgames.engine.record import Record
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.board import Board, Piece
from boardgames.games.pletrix.engine.cells import parse_cell
from boardgames.games.pletrix.engine.figures import cornered, flipped, shape, turned
from boardgames.games.pletrix.engine.moves import PLACING, Move, Verb, parse_move
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.host import turn
from boardgames.games.pletrix.host.child_prompt import easy, pointed_at
from boardgames.games.pletrix.host.first_step import FirstStep
from boardgames.games.pletrix.host.ghost import (
    FITS_NOWHERE,
    Aim,
    Ghost,
    Hand,
    Pointer,
    aim_of,
    ghost_at,
    ghost_under,
    hands,
    panels_for,
    spots,
)
from boardgames.games.pletrix.host.medals import medal_targets
from boardgames.games.pletrix.host.prompt import Situation
from boardgames.host.host import Host, Update
from boardgames.language import Text
from boardgames.models.game_model import GameModel
from boardgames.models.pace import Pace


class Offer(NamedTuple):
    """A game that an end screen can start."""

    caption: str
    record: Record


class PletrixModel(GameModel[Game]):
    selected = Signal()  # The hand, the group pointed at or the sheet shown has changed, but not the game.
    turned = Signal()  # The figure in hand lies another way round.
    aimed = Signal()  # Only the ghost has moved.

    def __init__(self, host: Host, pace: Pace) -> None:
        super().__init__(host, pace)
        self.hand: Hand | None = None
        self.aim: Aim | Pointer | None = None
        self.pointed: int | None = None  # The group under the pointer or the arrow keys.
        self.aside: int | None = None  # The group that End Turn will set aside.
        self.copying = False  # Whether a Copy waits for its die.
        self.viewer = self.people[0] if self.people else 0
        self.enlarged: int | None = None  # A rival whose sheet is shown in place of the viewer's.
        self.best: int | None = None  # The score to beat alone.
        self.knows_best = False  # Not for a guest, nor until the whole history is read.
        self.targets = medal_targets(cast(Session[Game], host.session))
        self.news: list[tuple[Piece, ...]] = []  # By seat: drawn since the viewer's last turn.
        self.first_step = host.tutorial if isinstance(host.tutorial, FirstStep) else None
        self.panels = self.first_step.panels if self.first_step else tuple(range(len(LETTERS)))  # On show.
        self.offers: list[Offer] = []  # On the ladder: what may follow this game, the next rung first.
        self._hinted: object = None
        self.follow(Update.JUMP)

    def refresh(self, new_position: bool) -> None:
        if not new_position:
            self._follow_hint()
            return
        self.view = self.timeline.view(None)
        follows_turn = self.reviewing or not self.people or self.persons_turn or self.throwing
        viewer = self.view.step.seat if follows_turn else self.viewer
        before = self.timeline.view(None, max(0, self.moves_made - 1))
        if viewer != self.viewer or (not self.reviewing and before.to_move == viewer):
            self.enlarged = None
        self.viewer, self.news = viewer, turn.news(self.timeline, viewer)
        self.aside, self.aim, self.copying = None, None, False
        self._unselected = Situation.of(self.timeline, self.names, self.persons_turn, self._host.phones)
        self.hand = self._first_hand()

    @property
    def seat(self) -> int:
        return self.viewer

    @property
    def situation(self) -> Situation:
        return replace(
            self._unselected,
            hand=self.hand,
            copying=self.copying,
            pointed=self.pointed,
            aside=self.aside,
            suggested=self.suggested,
        )

    @property
    def choice(self) -> Game | None:
        return self._unselected.choice

    @property
    def shown(self) -> int:
        return self.viewer if self.enlarged is None else self.enlarged

    @property
    def board(self) -> Board:
        return self.sheets()[self.shown]

    def sheets(self) -> list[Board]:
        """By seat, with what people have drawn ahead of their turn."""
        return turn.sheets(
            self.view, {} if self.reviewing else cast(dict[int, Game], self._host.early.ahead())
        )

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that have something to do now, or that will draw the last group."""
        return self._host.awaited

    @property
    def acting(self) -> bool:
        """Whether the sheet shown is that of a person who is to move."""
        return self.persons_turn and self.enlarged is None

    @property
    def setting_aside(self) -> bool:
        return self._unselected.setting_aside

    @property
    def suggested(self) -> Move | None:
        if self.first_step and self.persons_turn:
            return pointed_at(self.first_step, self.view, self.hand)
        return parse_move(self.suggestion) if self.suggestion else None

    @property
    def alternative(self) -> Move | None:
        """A hint's runner-up, or the move that the coach, a review or a puzzle judges."""
        if self.questioned:
            return parse_move(self.questioned.move)
        other = self.hint.runner_up if self.hint else self.advice.played
        return parse_move(other) if other and other != self.suggestion else None

    def marked(self, panel: int) -> int | None:
        """The panel's cells that a reason speaks of. 0 marks its group of dice, and None nothing."""
        for letter, *names in filter(None, map(str.split, self.marks)):
            if letter == LETTERS[panel] and self.shown == self.view.to_move:
                return sum({parse_cell(name) or 0 for name in names}) & self.view.sheet.panels[panel].cells
        return None

    @property
    def ghost(self) -> Ghost | None:
        if not (self.hand and self.aim and self.acting) or self.questioned:
            return None
        if isinstance(self.aim, Pointer):
            ghost = ghost_under(self.view, self.hand, self.aim)
        else:
            ghost = ghost_at(self.view, self.hand, self.aim)
        return replace(ghost, refusal=easy(ghost.refusal)) if self.first_step and ghost.refusal else ghost

    def lit(self) -> dict[int, int]:
        """By panel, the cells where the figure in hand, or the group pointed at, could go."""
        if not self.acting or self.questioned:
            return {}
        if self.hand:
            panels = panels_for(self.view, self.hand)
            return {panel: turn.reachable(self.view, panel, [self.hand.figure]) for panel in panels}
        if self.choice and not self.setting_aside and self.pointed in self.choice.on_offer():
            return {self.pointed: turn.reachable(self.choice, self.pointed, self.choice.group(self.pointed))}
        return {}

    def point_at(self, group: int | None) -> None:
        if group != self.pointed:
            self.pointed = group
            self.selected.emit()

    def enlarge(self, seat: int) -> None:
        """Shows a seat's sheet, or goes back if it is shown already."""
        self.enlarged = None if seat in (self.viewer, self.enlarged) else seat
        self.selected.emit()

    def choose_group(self, panel: int, die: int = 0) -> None:
        """Takes the group with one of its dice in hand, or marks it to be set aside."""
        if not self.persons_turn:
            self.throw()
            return
        if panel not in self.panels:
            return
        if not self.view.held or self.view.held.panel != panel:
            move = Move(Verb.ASIDE if self.setting_aside else Verb.TAKE, panel)
            if reason := (self.choice or self.view).why_not(move):
                self._refuse(reason)
                return
            if self.view.held:
                self.submit_before(str(turn.DONE), partial(self.choose_group, panel, die))
                return
            if move.verb == Verb.ASIDE:
                self.aside = panel
                self.changed.emit()
                return
            self.submit_before(str(move), partial(self._start_with, panel, die))
        else:
            self.choose_die(die)

    def _start_with(self, panel: int, die: int) -> None:
        if not self.suggestion and self.view.held and self.view.places(panel, self.view.group(panel)[die]):
            self.choose_die(die)

    def choose_die(self, die: int) -> None:
        if self.copying:
            self.submit(str(Move(Verb.COPY, die=die)))
        elif self.persons_turn and self.view.held:
            self.pick_up(Hand(Verb.DRAW, self.view.group(self.view.held.panel)[die], die))

    def pick_up(self, hand: Hand) -> None:
        game = self.view
        if not self.persons_turn:
            return
        if game.held is None or (game.owed and hand.verb != Verb.FILL):
            reason = game.why_not(Move(hand.verb))
            assert reason
            self._refuse(reason)
        elif not any(map(hand.holds, hands(game))):
            self._refuse(Text("That figure is drawn already."))
        elif not self._spots(hand):
            self._refuse(FITS_NOWHERE)
        else:
            if not (self.hand and self.hand.holds(hand)):
                self.hand = self._fitted(hand)
            self.enlarged, self.copying = None, False
            self.selected.emit()

    def next_figure(self) -> None:
        usable = [hand for hand in hands(self.view) if self._spots(hand)]
        if usable:
            at = next((n for n, hand in enumerate(usable) if self.hand and self.hand.holds(hand)), -1)
            self.pick_up(usable[(at + 1) % len(usable)])

    def turn_figure(self, quarters: int = 1) -> None:
        if self.hand:
            for _ in range(quarters % 4):
                self.hand = replace(self.hand, figure=turned(self.hand.figure))
            self.turned.emit()

    def flip_figure(self) -> None:
        if self.hand:
            self.hand = replace(self.hand, figure=flipped(self.hand.figure))
            self.turned.emit()

    def aim_at(self, aim: Aim | Pointer | None) -> None:
        if aim != self.aim:
            self.aim = aim
            self.aimed.emit()

    def nudge(self, columns: int, rows: int) -> None:
        if ghost := self.ghost:
            aim = aim_of(ghost.move)
            self.aim_at(Aim(aim.panel, aim.column + columns, aim.row + rows))
        else:
            self.jump()

    def jump(self, step: int = 1, panel: int | None = None) -> None:
        """Puts the ghost on the next legal place, or first on a marked one, turning it if it must."""
        if not self.hand or not self.acting:
            return
        ghost, cycling = self.ghost, self.ghost is not None and panel is None
        # The order must not change as the figure turns, or the cycle would never get round.
        order = replace(self.hand, figure=shape(self.hand.figure)) if cycling else self.hand
        places = [move for move in self._spots(order) if panel in (None, move.panel)]
        if not places:
            self._refuse(Text("That figure has no place in this panel."))
            return
        move = (
            self.suggested
            if self.suggested in places and not (ghost and ghost.move == self.suggested)
            else None
        )
        if cycling and ghost and ghost.move in places:
            move = places[(places.index(ghost.move) + step) % len(places)]
        move = move or places[0]
        self.hand, self.aim = replace(self.hand, figure=cornered(move.cells)), aim_of(move)
        self.turned.emit()

    def draw(self) -> None:
        """Draws the figure in hand where its ghost is."""
        if ghost := self.ghost:
            if ghost.refusal:
                self._refuse(ghost.refusal)
            else:
                self.submit(str(ghost.move))

    def use(self, verb: Verb) -> None:
        """Uses a Double, a Copy or a Re-roll. A Copy of two different figures then asks which."""
        game, move = self.view, Move(verb)
        if verb == Verb.COPY and self.persons_turn and game.held and game.why_not(move) is None:
            if len(set(map(shape, game.group(game.held.panel)))) > 1:
                self.copying, self.enlarged = not self.copying, None
                self.hand = None if self.copying else self._first_hand()
                self.selected.emit()
                return
            if self.suggested and self.suggested.verb == verb:
                move = self.suggested
        self.submit(str(move))

    @property
    def closing_move(self) -> Move | None:
        """What the main button does: give up single cells, finish the group, or set one aside."""
        if not self.persons_turn:
            return None
        if self.aside is not None:
            return Move(Verb.ASIDE, self.aside)
        move = Move(Verb.SKIP) if self.view.owed else turn.DONE
        return None if self.view.why_not(move) else move

    def finish(self) -> None:
        if move := self.closing_move:
            self.submit(str(move))
        else:
            self.throw()

    def cancel(self) -> None:
        """Lets go of whatever was chosen last."""
        if self.enlarged is not None:
            self.enlarged = None
        else:
            self.aside, self.aim, self.pointed, self.copying = None, None, None, False
            self.hand = self._first_hand()
        self.changed.emit()

    @property
    def can_undo(self) -> bool:
        return self.aside is not None or super().can_undo

    @property
    def why_no_undo(self) -> str:
        return "" if self.can_undo else str(self._host.why_no_undo(self.viewer))

    def undo(self) -> None:
        if self.aside is None or self.holding:
            super().undo()
        else:
            self.aside = None
            self.changed.emit()

    def _refuse(self, reason: Text) -> None:
        super()._refuse(easy(reason) if self.first_step else reason)

    def _spots(self, hand: Hand) -> list[Move]:
        return [move for move in spots(self.view, hand) if move.panel in self.panels]

    def _first_hand(self) -> Hand | None:
        """An earned figure is never picked up unasked."""
        options = hands(self.view) if self.persons_turn else []
        due = (hand for hand in options if hand.verb != Verb.SPEND and self._spots(hand))
        return next(map(self._fitted, due), None)

    def _hand_for(self, move: Move) -> Hand | None:
        options = hands(self.view) if self.persons_turn and move.verb in PLACING else []
        return next(
            (h for h in options if h.verb == move.verb and shape(h.figure) == shape(move.cells)), None
        )

    def _fitted(self, hand: Hand) -> Hand:
        """Turns a figure that fits only another way round."""
        sides = [cornered(move.cells) for move in self._spots(hand)]
        return hand if hand.figure in sides else replace(hand, figure=sides[0])

    def _follow_hint(self) -> None:
        if self.hint and self.hint is not self._hinted:
            self._hinted, self.enlarged, move = self.hint, None, parse_move(self.hint.move)
            self.aim, self.pointed = None, None
            if hand := self._hand_for(move):
                self.hand, self.copying = replace(hand, figure=cornered(move.cells)), False
                self.aim = aim_of(move)
