"""The names, scores and labels of the table, kept equal to the model."""

from collections.abc import Hashable

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation

from boardgames.engine.lost_cities.expedition import multiplier, score
from boardgames.engine.lost_cities.moves import Pass
from boardgames.language import tr
from boardgames.models.lost_cities import wording
from boardgames.models.lost_cities.model import CitiesModel
from boardgames.models.lost_cities.places import discard_pile, expedition
from boardgames.models.lost_cities.prompt import prompt
from boardgames.models.lost_cities.readout import thickness
from boardgames.models.names import seat_titles
from boardgames.views.common.table_view import TableView
from boardgames.views.lost_cities import plates
from boardgames.views.lost_cities.backdrop import paint_suit_name
from boardgames.views.lost_cities.layout import PILE_STEP, Layout
from boardgames.views.lost_cities.placements import has_fan
from boardgames.views.lost_cities.sprite import PLATES, Paint, Sprite

_COUNT_MS = 550


class Counter(Sprite):
    """A plate whose last values are numbers, which count their way to a new value."""

    def __init__(self, table: TableView, z: float = PLATES) -> None:
        super().__init__(table, z)
        self.numbers: tuple[int, ...] = ()
        self._from: tuple[int, ...] = ()
        self._paint: Paint = plates.paint_scoreboard
        self._rest: tuple[Hashable, ...] = ()
        self._count = QVariantAnimation(table, startValue=0.0, endValue=1.0)
        self._count.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._count.valueChanged.connect(self._show_share)

    @property
    def counting(self) -> bool:
        return self._count.state() == QVariantAnimation.State.Running

    def count_to(
        self, box: QRectF, paint: Paint, rest: tuple[Hashable, ...], numbers: tuple[int, ...], ms: int
    ) -> None:
        before, self.numbers = self.numbers, numbers
        self.box, self._paint, self._rest = box, paint, rest
        if not ms or not before:
            self._count.stop()
        elif before != numbers:
            self._count.stop()
            self._from = before
            self._count.setDuration(ms)
            self._count.start()
        self._show_share(self._count.currentValue())

    def finish(self) -> None:
        self._count.stop()

    def _show_share(self, share: float) -> None:
        shown = self.numbers
        if self.counting:
            shown = tuple(
                round(old + (new - old) * share) for old, new in zip(self._from, shown, strict=True)
            )
        if shown:
            self.display(self.box, self._paint, *self._rest, *shown)


class Scores:
    def __init__(self, table: TableView, model: CitiesModel) -> None:
        self._model = model
        suits = model.state.suits
        self.expeditions = {expedition(suit, side): Counter(table) for suit in suits for side in (0, 1)}
        self.scoreboard = Counter(table)
        self.prompt = Sprite(table, PLATES)
        self.draw_pile_label = Sprite(table, PLATES, bleed=4)
        self._seats = [Sprite(table, PLATES) for _ in model.players]
        self._discards = {suit: Sprite(table, PLATES, bleed=8) for suit in suits}
        self._draw_pile = Sprite(table, PLATES, bleed=26)

    @property
    def at_rest(self) -> bool:
        return not any(counter.counting for counter in (self.scoreboard, *self.expeditions.values()))

    def show(self, layout: Layout, animate: bool) -> None:
        ms = self._model.pace.ms(_COUNT_MS) if animate else 0
        sight = self._model.sight
        for place, counter in self.expeditions.items():
            cards = sight.pile(place)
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
        model, match = self._model, self._model.state
        sides = (1 - layout.right_side, layout.right_side)
        earlier = tuple(sum(match.earlier[side]) for side in sides) if match.round > 1 else ()
        record = model.session.record
        note = tr("Practice") if record.kind == "practice" else tr("Assisted") if record.assisted else ""
        scores = tuple(map(model.sight.round_score, sides))
        rest = (wording.round_title(match), note, earlier)
        self.scoreboard.count_to(layout.scoreboard, plates.paint_scoreboard, rest, scores, ms)

    def _show_seats(self, layout: Layout) -> None:
        model = self._model
        captions = {step.seat: wording.caption(step) for step in model.last_steps}
        passers = {step.seat for step in model.last_steps if isinstance(step.move, Pass)}
        for seat, title in enumerate(seat_titles(model.players)):
            box, caption, fanned = layout.seat(seat), captions.get(seat, ()), has_fan(model, seat)
            state = layout.on_left(seat % 2), seat == model.state.to_move
            if seat in passers and fanned:
                title = f"{model.names[seat]} · {caption[0]}"
            if layout.seats == 2:
                self._seats[seat].display(
                    box, plates.paint_seat, title, caption, *state, 0.52 if fanned else 1
                )
            else:
                self._seats[seat].display(
                    box, plates.paint_team_seat, title, () if fanned else caption, *state
                )

    def _show_piles(self, layout: Layout) -> None:
        sight = self._model.sight
        for suit, sprite in self._discards.items():
            if height := len(sight.pile(discard_pile(suit))):
                sprite.display(
                    layout.discard_card(suit), plates.paint_pile_edges, min(3, height - 1), (2.2, 0)
                )
            elif discard_pile(suit) in self._model.targets():
                sprite.hide()  # The target's own label takes the place of the name.
            else:
                sprite.display(layout.discard_slot(suit), paint_suit_name, suit)
        top = layout.draw_pile_card(sight.thickness)
        self._draw_pile.display(top, plates.paint_pile_edges, sight.thickness, (-PILE_STEP[0], -PILE_STEP[1]))
        label = layout.draw_pile_label
        self.draw_pile_label.display(label, plates.paint_draw_pile_label, sight.cards_left, thickness(sight))

    def _show_prompt(self, layout: Layout) -> None:
        model, hint = self._model, self._model.hint
        if hint and model.can_act:
            runner_up = tr("Next best: {move}", move=model.phrase(hint.runner_up)) if hint.runner_up else ""
            self.prompt.display(
                layout.prompt, plates.paint_hint, model.phrase(hint.move), runner_up, str(hint.reason)
            )
        else:
            text = tr("Looking for the best move…") if model.seeking_hint else prompt(model)
            self.prompt.display(layout.prompt, plates.paint_prompt, text, not model.computers_turn)
