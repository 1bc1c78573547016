"""Models with no window, and a look behind them at what no view may see."""

from boardgames.catalogue import GAMES
from boardgames.host.host import Host
from boardgames.models.pace import Pace, PacedTimer


def new_model(kind, session, worker, speed="off", **more):
    """Its host isn't started."""
    pace = Pace(speed)
    timer = PacedTimer(pace)
    model = kind(Host(session, timer, worker, **more), pace)
    timer.setParent(model)
    return model


def host_of(model):
    return model._host


def session_of(model):
    return host_of(model).session


def moves_of(model):
    return session_of(model).moves[: model.moves_made]


def state_of(model):
    return session_of(model).states[model.moves_made]


def forced_move(model):
    return GAMES[session_of(model).record.game].hosted().forced_move(state_of(model))
