"""Plays a daily challenge as a level would, at random, or by pressing Enter throughout."""

import random
from dataclasses import replace

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.keyboard import Keyboard
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.games.pletrix.views import keys
from boardgames.host.host import Host
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.household.daily import challenge
from boardgames.models.pace import Pace

PLAYERS = (*reversed(LEVELS), "random", "enter")
MOST_PRESSES = 5000


def unplayed(game, day):
    return challenge(game, day, Player("Mina"))


def replayed(game, day, moves):
    return Session(replace(unplayed(game, day), moves=tuple(moves)))


def play(game, day, player):
    session, chance = Session(unplayed(game, day)), random.Random(day.toordinal())
    if player == "enter":
        press_enter(session)
    while not (state := session.state).over:
        if (seat := state.to_move) is None:
            session.play_chance()
        elif (level := session.players[seat].level or player) == "random":
            session.play(chance.choice(state.legal_moves()))
        else:
            computer = GAMES[game].computer.player()
            session.play(computer.choose(state.view(seat), level, len(session.moves)).move)
    return session


def press_enter(session):
    """On the table's own model and keys. Where Pletrix refuses a group, an arrow key points at the next."""
    host = Host(session, timer := ManualTimer(), InlineWorker())
    enter, right = (
        QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Right)
    )
    is_cities = session.record.game == "lost-cities"
    model = (CitiesModel if is_cities else PletrixModel)(host, Pace("off"))
    keyboard = Keyboard(model) if is_cities else None
    model.refused.connect(lambda _: keys.press(model, right))
    host.start()
    for _ in range(MOST_PRESSES):
        timer.run()
        if session.state.over:
            return
        if keyboard:
            keyboard.follow()
            keyboard.press(enter)
        else:
            keys.press(model, enter)
    raise RuntimeError("Enter alone doesn't finish the game.")
