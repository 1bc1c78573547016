"""Which games are played for a sheet's medals."""

from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.difficulty import Targets
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.shipped import shipped_as


def medal_targets(session: Session[Game]) -> Targets | None:
    """For one person alone on a sheet that comes with the app."""
    is_solo = len(session.players) == 1 and not session.players[0].level
    shipped = shipped_as(session.state.sheet) if is_solo and session.record.kind == "normal" else None
    return shipped.targets if shipped else None
