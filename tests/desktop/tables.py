"""Plays the first seat by mouse. The position comes from the saved game, and places from the app's layout."""

import re

from PySide6.QtCore import QPointF, QSizeF

from boardgames.catalogue import GAMES
from boardgames.engine.record import SUFFIX, read_record
from boardgames.engine.session import Session
from boardgames.games.lost_cities.ai import rule_based as cities_player
from boardgames.games.lost_cities.engine import moves as cities_moves
from boardgames.games.lost_cities.host.places import drawn_from, in_hand, laid_at
from boardgames.games.lost_cities.views.layout import Layout, design_size
from boardgames.games.pletrix.ai import rule_based as pletrix_player
from boardgames.games.pletrix.engine import moves as pletrix_moves
from boardgames.games.pletrix.engine.figures import cornered, flipped, shape, turned
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.sheet import Bonus
from boardgames.games.pletrix.host.ghost import aim_of, hands, spots
from boardgames.games.pletrix.host.signs import earned_figures
from boardgames.games.pletrix.host.wording import BONUS_NAMES
from boardgames.games.pletrix.views.places import DESIGN_SIZE, lay_out

SEAT = 0


class Table:
    """The data folder must hold only this game."""

    NAME = ""

    def __init__(self, app):
        self.app = app
        self.session = None
        self.drags = 0
        app.wait_for("the saved game", self._read)
        self.rect = next(each.rect for each in app.settle() if each.name == self.NAME and each.parent)
        room, design = QSizeF(self.rect.width, self.rect.height), self._design_size()
        self.zoom = min(room.width() / design.width(), room.height() / design.height())
        self.places = self._lay_out(room / self.zoom)

    @property
    def state(self):
        return self.session.state

    def play_to_the_end(self):
        while True:
            self.app.wait_for("a turn", lambda: self._read() and (self.state.over or self._is_my_turn()))
            if self.state.over:
                return self.session
            count = len(self.session.moves)
            move = self._move(by_dragging=count % 3 == 0)
            self.app.wait_for(move, lambda count=count: self._read() and len(self.session.moves) > count)
            assert self.session.moves[count].startswith(move)

    def _read(self):
        """False while the game is on its way from one folder to the other."""
        for path in self.app.data.glob(f"*/*{SUFFIX}"):
            try:
                record = read_record(path)
            except Exception:
                if path.exists():
                    raise
                continue
            if self.session is None:
                self.session = Session(record)
            for move in record.moves[len(self.session.moves) :]:
                self.session.play(move)
            return True
        return False

    def _on_screen(self, point):
        return self.rect.x + point.x() * self.zoom, self.rect.y + point.y() * self.zoom

    def _drag(self, start, end):
        self.drags += 1
        self.app.drag(start, end)


class CitiesTable(Table):
    NAME = "Lost Cities"

    def _design_size(self):
        return design_size(self.rect.height, self.state.suits)

    def _lay_out(self, size):
        return Layout(size, self.state.suits, self.state.seats, right_side=SEAT)

    def _is_my_turn(self):
        return self.state.to_move == SEAT

    def _move(self, by_dragging):
        view = self.state.view(SEAT)
        move = cities_moves.parse_move(cities_player.choose(view))
        places = in_hand(view.hand.index(move.lay.card)), laid_at(move.lay, SEAT), drawn_from(move.source)
        card, target, source = (self._spot(place, len(view.hand)) for place in places)
        if by_dragging:
            self._drag(card, target)
            self._drag(source, card)
        else:
            for spot in (card, target, source):
                self.app.click_at(*spot)
        return str(move)

    def _spot(self, place, hand_size):
        """Left of the middle, which the next card in a hand may cover."""
        box = self.places.area(place, hand_size)
        return self._on_screen(QPointF(box.left() + box.width() * 0.3, box.center().y()))


class PletrixTable(Table):
    NAME = "Pletrix table"

    def __init__(self, app):
        super().__init__(app)
        self._chips = {}

    def _design_size(self):
        return DESIGN_SIZE

    def _lay_out(self, size):
        return lay_out(self.state.sheet, size)

    def _is_my_turn(self):
        game = GAMES["pletrix"].hosted()
        decides = self.state.to_move == SEAT and not game.forced_move(self.state)
        return decides or game.thrower(self.state) == SEAT

    def _move(self, by_dragging):
        if self.state.to_move is None:
            self._click_group(0)
            return "roll"
        move = pletrix_moves.parse_move(pletrix_player.choose(self.state))
        if move.cells:
            self._draw(move, by_dragging)
        elif move.verb in (Verb.TAKE, Verb.ASIDE):
            self._click_group(move.panel)
        elif move.verb not in (Verb.DONE, Verb.SKIP):
            self.app.click(re.compile(f"^{BONUS_NAMES[Bonus(move.verb)]}: "))
            if move.verb == Verb.COPY and len(set(map(shape, self.state.group(self.state.held.panel)))) > 1:
                self.app.click_at(*self._chip(move.die))
        if move.verb in (Verb.ASIDE, Verb.DONE, Verb.SKIP):
            self.app.click(re.compile("End Turn$|^Done with Group|^Mark Error|^Give Up"), "button")
        return move.verb.value if move.verb == Verb.COPY else str(move)

    def _click_group(self, panel):
        """On the first die, so that it is the one in hand."""
        box = self.places.groups[panel]
        self.app.click_at(*self._on_screen(QPointF(box.left() + box.width() / 4, box.center().y())))

    def _draw(self, move, by_dragging):
        wanted = (move.verb, shape(move.cells))
        hand = next(each for each in hands(self.state) if (each.verb, shape(each.figure)) == wanted)
        panel, *cell = aim_of(move)
        source = self._source(hand)
        target = self._on_screen(self.places.panels[panel].cell_rect(cell).center())
        flips, turns = _flips_and_turns(self._as_picked_up(hand), cornered(move.cells))
        if by_dragging and not (flips or turns):
            self._drag(source, target)
            return
        self.app.click_at(*source)
        if flips:
            self.app.click_at(*self._on_screen(self.places.cards[panel].topLeft() + QPointF(20, 15)), 3)
        if turns:
            self.app.scroll(*target, turns)
        self.app.click_at(*target)

    def _as_picked_up(self, hand):
        """The table turns a figure that fits only another way round."""
        sides = [cornered(move.cells) for move in spots(self.state, hand)]
        return hand.figure if hand.figure in sides else sides[0]

    def _source(self, hand):
        if hand.verb != Verb.SPEND:
            return self._chip(2 if hand.verb == Verb.FILL else hand.die)
        kinds = [shape(figure) for figure in earned_figures(self.state.board)[0]]
        return self._from_the_left("^a bonus ", kinds.index(shape(hand.figure)))

    def _chip(self, slot):
        """They never move, so each is looked for once."""
        if slot not in self._chips:
            self._chips[slot] = self._from_the_left(" to draw$", slot)
        return self._chips[slot]

    def _from_the_left(self, pattern, index):
        def centres():
            return sorted(each.rect.centre for each in self.app.find_all(re.compile(pattern), "button"))

        return self.app.wait_for(pattern, lambda: centres()[index:])[0]


def _flips_and_turns(figure, wanted):
    for flips in range(2):
        for turns in range(4):
            if figure == wanted:
                return flips, turns
            figure = turned(figure)
        figure = flipped(figure)
    raise AssertionError("The figure in hand can't be turned to match the move.")
