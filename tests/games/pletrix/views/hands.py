"""Plays moves on a Pletrix table through nothing but pointer and key events."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames.games.pletrix.engine.figures import cornered, shape
from boardgames.games.pletrix.engine.moves import Verb, parse_move
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus
from boardgames.games.pletrix.host.ghost import aim_of, still_to_draw
from tests.hosting import forced_move, moves_of

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
Key = Qt.Key
PATIENCE = 60_000


class Hands:
    def __init__(self, qtbot, table):
        self.qtbot, self.table, self.model = qtbot, table, table.model
        self.refusals = []
        self.model.refused.connect(self.refusals.append)

    def wait(self):
        """Until a person has something to decide, or the game is over."""
        model = self.model
        self.qtbot.waitUntil(
            lambda: model.ended or (model.persons_turn and not forced_move(model)), timeout=PATIENCE
        )

    def play(self, *moves):
        for text in moves:
            self.wait()
            count = self.model.moves_made
            self.make(parse_move(text))
            assert moves_of(self.model)[count:] == (str(parse_move(text)),), self.refusals[-1:]

    def play_out(self, choose):
        self.wait()
        while not self.model.ended:
            self.play(choose(self.model.view))
            self.wait()

    def die_of(self, move):
        game = self.model.view
        dice = zip(game.group(move.panel), still_to_draw(game), strict=True)
        return next(
            die for die, (figure, left) in enumerate(dice) if left and shape(figure) == shape(move.cells)
        )

    def orient(self, move):
        for attempt in range(8):
            if self.model.hand.figure == cornered(move.cells):
                return
            self.flip() if attempt == 3 else self.turn()
        raise AssertionError(f"The figure in hand never matched {move}")


class Mouse(Hands):
    def make(self, move):
        console = self.table.console
        if move.cells:
            self.click(self.source_of(move))
            self.orient(move)
            self.click_at(self.point_of(move))
        elif move.verb in (Verb.TAKE, Verb.ASIDE):
            self.click(self.table.dice.spots[move.panel])
            if move.verb == Verb.ASIDE:
                self.click(console.main)
        elif move.verb in (Verb.DONE, Verb.SKIP):
            self.click(console.main)
        else:
            self.click(console.rack.bonuses[Bonus(move.verb)])
            if self.model.copying:
                self.click(console.chips[move.die])

    def source_of(self, move):
        console = self.table.console
        if move.verb == Verb.SPEND:
            return console.rack.figures[
                [shape(figure) for figure in console.rack.listed].index(shape(move.cells))
            ]
        return console.chips[2 if move.verb == Verb.FILL else self.die_of(move)]

    def point_of(self, move):
        panel, *cell = aim_of(move)
        return self.table.mapFromScene(self.table.places.panels[panel].cell_rect(cell).center())

    def click(self, widget):
        """Where the widget lies, so that the click is lost if anything covers it."""
        assert widget.isVisible() and widget.isEnabled()
        self.click_at(widget.geometry().center())

    def click_at(self, point, button=LEFT):
        target = self.table.childAt(point)
        QTest.mouseClick(target, button, pos=target.mapFrom(self.table, point))

    def hover(self, point):
        QTest.mouseMove(self.table.window().windowHandle(), self.table.mapTo(self.table.window(), point))

    def turn(self):
        self.click(self.table.console.turn)

    def flip(self):
        self.click(self.table.console.flip)


class Dragger(Mouse):
    """Drags each figure from the console, and turns it with the wheel and the right button."""

    def make(self, move):
        if not move.cells:
            super().make(move)
            return
        source = self.grab(move)
        self.orient(move)
        QTest.mouseRelease(source, LEFT, pos=source.mapFrom(self.table, self.point_of(move)))

    def grab(self, move):
        source = self.source_of(move)
        QTest.mousePress(source, LEFT)
        QTest.mouseMove(source, source.mapFrom(self.table, self.point_of(move)))
        return source

    def turn(self):
        self.scroll(-120)

    def scroll(self, delta):
        plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
        event = QWheelEvent(QPointF(9, 9), QPointF(9, 9), QPoint(), QPoint(0, delta), *plain)
        QApplication.sendEvent(self.table.viewport(), event)

    def flip(self):
        self.click_at(self.table.mapFromScene(self.table.places.cards[0].center()), RIGHT)


class Keyboard(Hands):
    def make(self, move):
        if move.cells:
            self.draw(move)
        elif move.verb == Verb.TAKE:
            while self.model.pointed != move.panel:
                self.press(Key.Key_Right)
            self.press(Key.Key_Space)
        elif move.verb == Verb.ASIDE:
            self.press(LETTERS[move.panel].lower(), Key.Key_Return)
        elif move.verb == Verb.DONE:
            self.press(Key.Key_Escape, Key.Key_Return)
        else:
            self.press({Verb.SKIP: "g", Verb.DOUBLE: "x", Verb.COPY: "p", Verb.REROLL: "l"}[move.verb])
            if self.model.copying:
                self.press(str(move.die + 1))

    def draw(self, move):
        model = self.model
        for _ in range(20):
            if model.hand and (model.hand.verb, shape(model.hand.figure)) == (move.verb, shape(move.cells)):
                break
            self.press("n")
        self.press(LETTERS[move.panel].lower() if move.verb != Verb.DRAW else "j")
        self.orient(move)
        here, there = aim_of(model.ghost.move), aim_of(move)
        across, down = there.column - here.column, there.row - here.row
        self.press(*[Key.Key_Right] * across, *[Key.Key_Left] * -across)
        self.press(*[Key.Key_Down] * down, *[Key.Key_Up] * -down, Key.Key_Return)

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(self.table.window().focusWidget(), key)

    def turn(self):
        self.press("r")

    def flip(self):
        self.press("f")
