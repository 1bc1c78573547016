"""The names, scores and labels of the table, kept equal to the model."""

from PySide6.QtCore import QRectF

from boardgames.games.lost_cities.engine.expedition import multiplier, score
from boardgames.games.lost_cities.host import wording
from boardgames.games.lost_cities.host.places import discard_pile, expedition, pile
from boardgames.games.lost_cities.host.readout import thickness
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views import plates
from boardgames.games.lost_cities.views.backdrop import paint_suit_name
from boardgames.games.lost_cities.views.layout import NAME_SHARE, Layout
from boardgames.games.lost_cities.views.placements import has_fan
from boardgames.language import tr
from boardgames.views.common.lesson_button import HEIGHT as LESSON
from boardgames.views.common.lesson_button import LessonButton
from boardgames.views.common.portraits import seat_face
from boardgames.views.common.sprite import MARKS, PLATES, Counter, Sprite
from boardgames.views.common.table_view import TableView

_COUNT_MS = 550

_LESSON_WIDTH = 104  # The least that is left beside a hint, for the way to its lesson.


class Scores:
    def __init__(self, table: TableView[CitiesModel], model: CitiesModel) -> None:
        self._model = model
        suits = model.view.suits
        self.expeditions = {
            expedition(suit, side): Counter(table, PLATES) for suit in suits for side in (0, 1)
        }
        self.scoreboard = Counter(table, PLATES)
        self.lesson = LessonButton(table)
        self.prompt = Sprite(table, PLATES)
        self.draw_pile_label = Sprite(table, PLATES, bleed=4)
        self._seats = [Sprite(table, PLATES) for _ in model.players]
        self._discards = {suit: Sprite(table, PLATES, bleed=8) for suit in suits}
        self._draw_pile = Sprite(table, PLATES, bleed=26)

    @property
    def at_rest(self) -> bool:
        return not any(counter.motion.running for counter in (self.scoreboard, *self.expeditions.values()))

    def show(self, layout: Layout, animate: bool) -> None:
        ms = _COUNT_MS if animate else 0
        view = self._model.view
        for place, counter in self.expeditions.items():
            cards = pile(view, place)
            box, rest = (
                layout.score_plate(place.suit, place.number),
                (place.suit, multiplier(cards), len(cards)),
            )
            counter.count_to(box, plates.paint_expedition_score, rest, (score(cards),), ms)
        self._show_scoreboard(layout, ms)
        self._show_seats(layout)
        self._show_piles(layout)
        self._show_prompt(layout)

    def _show_scoreboard(self, layout: Layout, ms: int) -> None:
        model, match = self._model, self._model.view
        sides = (1 - layout.right_side, layout.right_side)
        carried = tuple(map(match.carried, sides)) if match.round > 1 or any(match.head_start) else ()
        record = model.timeline
        note = tr("Practice") if record.kind == "practice" else record.assisted_mark
        note = note or (tr("Daily challenge") if record.is_challenge else "")
        scores = tuple(map(model.view.round_score, sides))
        rest = (wording.round_title(match), note, carried, tuple(match.head_start[side] for side in sides))
        self.scoreboard.count_to(layout.scoreboard, plates.paint_scoreboard, rest, scores, ms)

    def _show_seats(self, layout: Layout) -> None:
        model = self._model
        for seat, title in enumerate(model.titles):
            box, caption, fanned = (
                layout.seat(seat),
                wording.caption(model.recent, seat),
                has_fan(model, seat),
            )
            state = layout.on_left(model.view.side_of(seat)), seat == model.view.to_move
            level = model.assistance_shown.get(seat)
            face = seat_face(model.timeline, seat)
            look = plates.SeatLook(title, level, model.colours[seat], face, caption, *state)
            if layout.seats == 2:
                self._seats[seat].display(box, plates.paint_seat, look, NAME_SHARE if fanned else 1)
            else:
                self._seats[seat].display(box, plates.paint_team_seat, look)

    def _show_piles(self, layout: Layout) -> None:
        view = self._model.view
        for suit, sprite in self._discards.items():
            if height := len(pile(view, discard_pile(suit))):
                sprite.display(
                    layout.discard_card(suit), plates.paint_pile_edges, min(3, height - 1), (2.2, 0)
                )
            elif discard_pile(suit) in self._model.targets():
                sprite.hide()  # The target's own label takes the place of the name.
            else:
                sprite.display(layout.discard_slot(suit), paint_suit_name, suit)
        top = layout.draw_pile_card(view.thickness)
        self._draw_pile.display(
            top, plates.paint_pile_edges, view.thickness, tuple(-d for d in layout.pile_step)
        )
        label = layout.draw_pile_label
        self.draw_pile_label.display(label, plates.paint_draw_pile_label, view.cards_left, thickness(view))
        self.draw_pile_label.setVisible(
            view.in_round or not layout.shared
        )  # The score pad's button is there.

    def _show_prompt(self, layout: Layout) -> None:
        model, hint = self._model, self._model.hint
        if hint and model.can_act:
            move, other = model.hint_moves(hint)
            runner_up = tr("Next best: {move}", move=other) if other else ""
            room = layout.prompt.adjusted(0, 0, -_LESSON_WIDTH * bool(model.hinted_rule), 0)
            box, lines = plates.hint_lines(room, move, runner_up, str(hint.reason))
            self.prompt.setZValue(MARKS - 1)  # A long one reaches over the nearest lane.
            self.prompt.display(box, plates.paint_hint, *lines)
            left, right = plates.hint_plate(box, *lines).right() + 2, layout.prompt.right()
            self.lesson.follow(QRectF(left, room.center().y() - LESSON / 2, right - left, LESSON))
        else:
            self.lesson.follow(None)
            self.prompt.setZValue(PLATES)
            text = tr("Looking for the best move…") if model.seeking_hint else model.prompt
            self.prompt.display(
                layout.prompt, plates.paint_prompt, text, model.shared_table or not model.computers_turn
            )
