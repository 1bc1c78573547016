"""Pletrix's tab of the Learn page: every rung with its medal. None is locked."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from boardgames.app.learn.part import GamePart, NextStep
from boardgames.app.play.offers import mark_introduced
from boardgames.app.window.navigator import Navigator
from boardgames.engine.medals import Medal
from boardgames.engine.record import Player
from boardgames.games.pletrix.app.ladder.tile import RungTile
from boardgames.games.pletrix.engine.shipped import ShippedSheet
from boardgames.games.pletrix.host.first_step import FirstStep
from boardgames.games.pletrix.host.ladder import LADDER, Rung, new_game, next_rung
from boardgames.games.pletrix.household.solo_bests import SoloBests
from boardgames.games.pletrix.household.step_medals import StepMedals
from boardgames.household.history import History
from boardgames.language import tr

_ACROSS = 6


class LadderPart(GamePart):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.title = tr("child|Ladder")
        self._navigator, self._person = navigator, navigator.context.playing()
        self._next: Rung | None = None
        self.tiles = {rung.key: RungTile(rung, number) for number, rung in enumerate(LADDER, 1)}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for index, rung in enumerate(LADDER):
            self.tiles[rung.key].clicked.connect(partial(self._play, rung))
            grid.addWidget(self.tiles[rung.key], *divmod(index, _ACROSS))

    def refresh(self, person: Player, history: History | None) -> None:
        context, self._person = self._navigator.context, person
        known = context.people.id_of(person)
        steps = StepMedals(context.folders.changes, context.people, person)
        bests = SoloBests(context.library, history) if history else None

        def medal(rung: Rung) -> Medal | None:
            if isinstance(rung, FirstStep):
                return steps.best(rung.key)
            best = bests.best(known, rung.sheet) if bests else None
            return None if best is None else rung.targets.medal(best)

        medals = {rung.key: medal(rung) for rung in LADDER}
        won = [rung for rung in LADDER if medals[rung.key] is not None]
        upcoming = next_rung([rung.key for rung in won]) if history else None
        for key, tile in self.tiles.items():
            tile.show_standing(medals[key], is_next=upcoming is not None and key == upcoming.key)
        # The course serves better for somebody who never began at the foot, or who now plays with others.
        plays = history.plays.get(known or "", []) if history else []
        latest = next((play.entry for play in reversed(plays) if play.entry.game == "pletrix"), None)
        is_climbing = latest is None or (
            any(map(_is_for_children, won)) and (_is_for_children(upcoming) or len(latest.players) == 1)
        )
        self._next = upcoming if is_climbing else None

    def next_step(self) -> NextStep | None:
        if (rung := self._next) is None:
            return None
        words = tr("child|A tiny game. It takes a minute.")
        if isinstance(rung, ShippedSheet):
            words = tr("child|Get {points} points to win a medal.", points=rung.targets.bronze)
        return NextStep(str(rung.title), words, tr("child|Play"), partial(self._play, rung))

    def _play(self, rung: Rung) -> None:
        context = self._navigator.context
        mark_introduced(context, "pletrix")
        self._navigator.play(new_game(rung, context.people.seated(self._person)))


def _is_for_children(rung: Rung | None) -> bool:
    return isinstance(rung, FirstStep) or (rung is not None and rung.for_children)
