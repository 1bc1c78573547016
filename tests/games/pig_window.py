"""What the window needs of Pig: a form, a model, and a table with two buttons."""

from functools import partial

from PySide6.QtCore import QRectF

from boardgames.app.new_game.seat_editor import SeatEditor
from boardgames.app.plugin import SetupForm
from boardgames.host.host import Update
from boardgames.host.hosted_game import Setup
from boardgames.models.game_model import GameModel
from boardgames.views.common.layouts import vbox
from boardgames.views.common.table_view import TableView
from boardgames.views.common.widgets import button


class Form(SetupForm):
    def __init__(self, context, setup):
        super().__init__()
        names = context.people.names()
        self.seats = [SeatEditor("pig", seat, player, names) for seat, player in enumerate(setup.players)]
        vbox(*self.seats, on=self)

    def setup(self):
        return Setup(tuple(seat.player() for seat in self.seats))


class Model(GameModel):
    def __init__(self, context, host):
        super().__init__(host, context.pace)
        self.follow(Update.JUMP)

    @property
    def seat(self):
        return self.view.to_move

    def refresh(self, new_position):
        self.view = self.timeline.view(None)


class Table(TableView):
    def __init__(self, model):
        super().__init__(model)
        self.buttons = {move: button(move, partial(model.submit, move)) for move in ("roll", "hold")}
        for each in self.buttons.values():
            each.setParent(self)

    def arrange(self, size):
        for place, each in enumerate(self.buttons.values()):
            self.pin(each, QRectF(200 * place, 0, 180, 60))


class Plugin:
    new_form, new_model, new_table = Form, Model, Table

    def paint_thumbnail(self, painter, timeline, box):
        painter.drawText(box, str(timeline.view(None).banked))

    def move_picture(self, view, move, ink):
        return None

    def shortcuts(self):
        return [("Space", "Press the button")]
