"""A game of Pletrix."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from boardgames.engine import head_start
from boardgames.engine.game import BadFile, Event, GameEnded, IllegalMove, Outcome, Result, Variant, excerpt
from boardgames.games.pletrix.engine.board import ERROR_BOXES, Board, Piece, gains
from boardgames.games.pletrix.engine.events import Completed, Earned, Erred, Moved, Unlocked
from boardgames.games.pletrix.engine.figures import MAX_CELLS, SINGLE, shape
from boardgames.games.pletrix.engine.moves import PLACING, Faces, Move, Verb, parse_move
from boardgames.games.pletrix.engine.placement import placements, why_not_place
from boardgames.games.pletrix.engine.rounds import MAX_SEATS, Role, Step, on_offer, rolled, steps
from boardgames.games.pletrix.engine.scoring import leaders
from boardgames.games.pletrix.engine.sheet import LETTERS, SINGLES_OWED, Bonus, C, D, Sheet
from boardgames.games.pletrix.engine.sheet_file import check_sheet_json, orbit, sheet_from_json
from boardgames.games.pletrix.engine.shipped import shown_name
from boardgames.language import Text, tr, trn

PANELS_TO_END = 3
OPTION_KEYS: tuple[str, ...] = ("sheet", head_start.KEY)
THREE_PANELS, THIRD_ERROR = "three panels", "third error"  # The ways in which a game ends.


@dataclass(frozen=True, slots=True)
class Held:
    """The group in a player's hands."""

    panel: int
    undrawn: tuple[int, ...]
    was_complete: bool  # The panel, when the group was taken.


@dataclass(frozen=True, slots=True)
class Game:
    """Nothing is hidden but future rolls, which no position holds. So a position is its own view."""

    sheet: Sheet
    boards: tuple[Board, ...]
    round: int = 1
    rerolls: int = 0  # In this round.
    faces: Faces = ()  # Empty while a roll is due.
    chosen: tuple[int, ...] = ()  # The group of each step so far in this round, the held one included.
    held: Held | None = None
    owed: int = 0  # Single cells.
    over: bool = False
    head_start: tuple[int, ...] = ()  # By seat. Left out, it is 0 for each.

    def __post_init__(self) -> None:
        if not self.head_start:
            object.__setattr__(self, "head_start", (0,) * len(self.boards))

    @property
    def seats(self) -> int:
        return len(self.boards)

    @property
    def active(self) -> int:
        return (self.round - 1) % self.seats

    @property
    def steps(self) -> tuple[Step, ...]:
        return steps(self.seats, self.active)

    @property
    def step(self) -> Step:
        """The step being played, or the last one played once the game is over."""
        return self.steps[len(self.chosen) - (self.held is not None or self.over)]

    @property
    def board(self) -> Board:
        return self.boards[self.step.seat]

    @property
    def to_move(self) -> int | None:
        return self.step.seat if self.faces and not self.over else None

    @property
    def chance_key(self) -> str | None:
        return None if self.faces or self.over else f"{self.round}.{self.rerolls}"

    @property
    def last_round(self) -> int | None:
        """The round that ends the game, once somebody has marked a third error."""
        if all(board.errors < ERROR_BOXES for board in self.boards):
            return None
        return self.round + self.seats - 1 - self.active

    @property
    def error_due(self) -> bool:
        """Whether being done with the held group now would count as an error."""
        held = self.held
        return bool(held and held.undrawn and (held.was_complete or not self.board.is_complete(held.panel)))

    def side_of(self, seat: int) -> int:
        return seat

    def view(self, seat: int | None, face_up: bool = False, pending: str | None = None) -> "Game":
        return self

    def events(self, move: str, seat: int | None, face_up: bool = False) -> tuple[Event, ...]:
        parsed, mover = parse_move(move), self.step.seat
        after, copied = self.play(parsed), 0
        if self.held and not parsed.cells:
            parsed = replace(parsed, panel=self.held.panel)
            copied = self.group(parsed.panel)[parsed.die] if parsed.verb == Verb.COPY else 0
        events: list[Event] = [Moved(mover, self.round, parsed, copied)]
        for lock in self.sheet.panels[C].highlights if parsed.cells else ():
            key = None if lock.key is None else (D, lock.key)
            if key and after.boards[mover].has_earned(key) and not self.board.has_earned(key):
                events.append(Unlocked(mover, lock.cells))
        if parsed.cells and (earned := gains(self.board, after.boards[mover])):
            events.append(Earned(mover, tuple(earned)))
        if parsed.cells and after.boards[mover].is_complete(parsed.panel):
            events.append(Completed(mover, parsed.panel))
        if parsed.verb == Verb.DONE and self.error_due:
            events.append(Erred(mover))
        if outcome := after.outcome():
            events.append(GameEnded(outcome))
        return tuple(events)

    def variant(self) -> Variant:
        # Few people play one generated sheet twice, so they all count as one kind.
        return {} if self.sheet.code else {"sheet": self.sheet.name}

    def result(self) -> Result:
        parts = tuple(board.scores() for board in self.boards)
        winners = leaders(parts, self.head_start)[0] if self.over else ()
        return Result(self.over, head_start.totals(parts, self.head_start), parts, winners)

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        winners, tie_break = leaders(self.result().parts, self.head_start)
        if self.board.complete_panels() >= PANELS_TO_END:
            return Outcome(winners, THREE_PANELS, (self.step.seat,), tie_break)
        erring = tuple(seat for seat, board in enumerate(self.boards) if board.errors == ERROR_BOXES)
        return Outcome(winners, THIRD_ERROR, erring, tie_break)

    def group(self, panel: int) -> tuple[int, int]:
        """The two figures that this panel's dice show."""
        dice, pips = self.sheet.panels[panel].dice, self.faces[panel]
        return dice[0][pips[0] - 1], dice[1][pips[1] - 1]

    def on_offer(self) -> tuple[int, ...]:
        return on_offer(self.chosen)

    def places(self, panel: int, figure: int) -> list[int]:
        """Where the player to move could put the figure."""
        return placements(self.sheet.panels[panel], self.board.filled[panel], figure)

    def group_fits(self, panel: int) -> bool:
        return any(self.places(panel, figure) for figure in self.group(panel))

    def takeable(self) -> tuple[int, ...]:
        return tuple(filter(self.group_fits, self.on_offer())) or self.on_offer()

    def chance_move(self, code: str) -> str:
        return str(Move(Verb.ROLL, faces=rolled(code, self.round, self.rerolls)))

    def normal(self, move: str) -> str:
        return str(parse_move(move))

    def legal_moves(self) -> list[str]:
        return [str(move) for move in self.moves()]

    def moves(self) -> Iterator[Move]:
        if self.to_move is None:
            return
        panels = range(len(LETTERS))
        if self.owed:
            yield from (Move(Verb.FILL, p, cell) for p in panels for cell in self.places(p, SINGLE))
        elif self.held:
            for figure in dict.fromkeys(map(shape, self.held.undrawn)):
                yield from (Move(Verb.DRAW, self.held.panel, m) for m in self.places(self.held.panel, figure))
            for figure in dict.fromkeys(map(shape, self.board.saved_figures().values())):
                yield from (Move(Verb.SPEND, p, mask) for p in panels for mask in self.places(p, figure))
        elif self.step.role == Role.ASIDE:
            yield from (Move(Verb.ASIDE, panel) for panel in self.on_offer())
        else:
            yield from (Move(Verb.TAKE, panel) for panel in self.takeable())
        yield from (move for move in _PLAIN_MOVES if self.why_not(move) is None)

    def apply(self, move: str) -> "Game":
        return self.play(parse_move(move))

    def play(self, move: Move) -> "Game":
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        match move.verb:
            case Verb.ROLL:
                return replace(self, faces=move.faces)
            case Verb.REROLL:
                return replace(self._using(Bonus.REROLL), faces=(), rerolls=self.rerolls + 1)
            case Verb.TAKE:
                held = Held(move.panel, self.group(move.panel), self.board.is_complete(move.panel))
                return replace(self, chosen=(*self.chosen, move.panel), held=held)
            case Verb.ASIDE:
                return replace(self, chosen=(*self.chosen, move.panel))
            case Verb.SKIP:
                return replace(self, owed=0)
            case Verb.DONE:
                return self._done()
            case Verb.DOUBLE | Verb.COPY:
                return self._repeat(move)
        return self._place(move)

    def why_not(self, move: Move) -> Text | None:
        """The reason that the rules forbid the move, in words for the player, or None if they allow it."""
        if self.over:
            return Text("The game is over.")
        if not self.faces:
            return None if move.verb == Verb.ROLL else Text("The dice must be rolled first.")
        if move.verb == Verb.ROLL:
            return Text("The dice are already rolled.")
        if self.owed and move.verb not in (Verb.FILL, Verb.SKIP):
            return Text("First fill the single cells that you earned, or give them up.")
        if not self.owed and move.verb in (Verb.FILL, Verb.SKIP):
            return Text("No single cell is owed.")
        if move.verb in (Verb.REROLL, Verb.TAKE, Verb.ASIDE):
            return self._why_not_choose(move)
        if self.held is None:
            aside = self.step.role == Role.ASIDE
            return Text("First set a group aside.") if aside else Text("First take a group.")
        if move.verb in PLACING:
            return self._why_not_place(move, self.held)
        if move.verb == Verb.DOUBLE and not self.board.saved(Bonus.DOUBLE):
            return Text("You have no saved Double.")
        if move.verb == Verb.COPY and not self.board.saved(Bonus.COPY):
            return Text("You have no saved Copy.")
        if move.verb == Verb.DONE and any(self.places(self.held.panel, f) for f in set(self.held.undrawn)):
            return Text("A figure still fits, so it must be drawn.")
        return None

    def _why_not_choose(self, move: Move) -> Text | None:
        if move.verb == Verb.REROLL:
            if self.chosen:
                return Text("Only the active player can re-roll, before taking the first group.")
            return None if self.board.saved(Bonus.REROLL) else Text("You have no saved Re-roll.")
        if self.held:
            return Text("First finish the group that you hold.")
        if (move.verb == Verb.ASIDE) != (self.step.role == Role.ASIDE):
            return (
                Text("First take a group.") if move.verb == Verb.ASIDE else Text("First set a group aside.")
            )
        if move.panel not in self.on_offer():
            return Text("Group {panel} is no longer on offer.", panel=LETTERS[move.panel])
        if move.verb == Verb.TAKE and not self.group_fits(move.panel) and move.panel not in self.takeable():
            return Text("Neither figure fits in {panel}. Take a group that fits.", panel=LETTERS[move.panel])
        return None

    def _why_not_place(self, move: Move, held: Held) -> Text | None:
        drawn = shape(move.cells) if move.cells.bit_count() <= MAX_CELLS else 0
        if move.verb == Verb.FILL and drawn != SINGLE:
            return Text("Fill one cell at a time.")
        if move.verb == Verb.DRAW and move.panel != held.panel:
            return Text("This group's figures go in panel {panel}.", panel=LETTERS[held.panel])
        if move.verb == Verb.DRAW and drawn not in map(shape, held.undrawn):
            return Text("Those cells aren't a figure that is still to be drawn.")
        if move.verb == Verb.SPEND and drawn not in map(shape, self.board.saved_figures().values()):
            return Text("Those cells aren't a figure that you have earned and saved.")
        return why_not_place(self.sheet.panels[move.panel], self.board.filled[move.panel], move.cells)

    def _with_board(self, board: Board) -> "Game":
        seat = self.step.seat
        return replace(self, boards=(*self.boards[:seat], board, *self.boards[seat + 1 :]))

    def _using(self, bonus: Bonus) -> "Game":
        return self._with_board(replace(self.board, used=(*self.board.used, bonus)))

    def _repeat(self, move: Move) -> "Game":
        assert self.held
        group = self.group(self.held.panel)
        bonus, more = (Bonus.DOUBLE, group) if move.verb == Verb.DOUBLE else (Bonus.COPY, (group[move.die],))
        return replace(self._using(bonus), held=replace(self.held, undrawn=self.held.undrawn + more))

    def _place(self, move: Move) -> "Game":
        assert self.held
        board, held, drawn = self.board, self.held, shape(move.cells)
        if move.verb == Verb.DRAW:
            index = [shape(figure) for figure in held.undrawn].index(drawn)
            held = replace(held, undrawn=held.undrawn[:index] + held.undrawn[index + 1 :])
        elif move.verb == Verb.SPEND:
            source = next(key for key, figure in board.saved_figures().items() if shape(figure) == drawn)
            board = replace(board, spent=board.spent | {source})
        board = board.with_piece(Piece(move.panel, move.cells))
        bonuses = self.sheet.panels[move.panel].bonuses
        gained = sum(SINGLES_OWED.get(kind, 0) for cell, kind in bonuses if cell & move.cells)
        # Owed cells always have a place: with under three panels complete, two of A, B, D and E are open.
        over = board.complete_panels() >= PANELS_TO_END
        owed = 0 if over else self.owed - (move.verb == Verb.FILL) + gained
        return replace(self._with_board(board), held=held, owed=owed, over=over)

    def _done(self) -> "Game":
        errors = min(ERROR_BOXES, self.board.errors + self.error_due)
        game = replace(self._with_board(replace(self.board, errors=errors)), held=None)
        if len(self.chosen) < len(self.steps):
            return game
        if game.last_round == self.round:
            return replace(game, over=True)
        return Game(self.sheet, game.boards, self.round + 1, head_start=self.head_start)


_PLAIN_MOVES = (
    *(Move(verb) for verb in (Verb.REROLL, Verb.DOUBLE, Verb.SKIP, Verb.DONE)),
    *(Move(Verb.COPY, die=die) for die in (0, 1)),
)


def new_game(sheet: Sheet, seats: int) -> Game:
    return Game(sheet, (Board(sheet),) * seats)


def start(seats: int, options: Mapping[str, Any], turn_limit: int | None = None) -> Game:
    if not 1 <= seats <= MAX_SEATS:
        raise BadFile(Text("Pletrix needs one to six players, not {count}.", count=seats))
    return replace(new_game(sheet_of(options), seats), head_start=head_start.by_side(options, seats))


def sheet_of(options: Mapping[str, Any]) -> Sheet:
    return orbit() if options.get("sheet") is None else sheet_from_json(options["sheet"])


def option_warnings(options: Mapping[str, Any]) -> list[Text]:
    with suppress(BadFile):
        return [warning.message for warning in check_sheet_json(options.get("sheet")).warnings]
    return []


def describe_variant(variant: Variant, seats: int) -> list[str]:
    sheet = (
        excerpt(shown_name(str(variant["sheet"]))) if "sheet" in variant else tr("history|Generated sheet")
    )
    return [sheet or tr("history|Own sheet"), trn("history|Solo", "history|{count} players", seats)]
