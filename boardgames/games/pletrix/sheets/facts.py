"""What the gallery says about a sheet."""

from contextlib import suppress
from dataclasses import dataclass

from boardgames.engine.game import GameError, excerpt
from boardgames.engine.medals import Medal
from boardgames.games.pletrix.engine.difficulty import Difficulty, Targets
from boardgames.games.pletrix.engine.generator import code_difficulty
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.shipped import shipped_as
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.host.names import points
from boardgames.language import tr


@dataclass(frozen=True)
class SheetFacts:
    sheet: Sheet
    best: int | None  # The person's, alone.
    kept: bool  # Whether it ships or is on the shelf.

    @property
    def title(self) -> str:
        return sheet_title(self.sheet)

    @property
    def targets(self) -> Targets | None:
        shipped = shipped_as(self.sheet)
        return shipped.targets if shipped else None

    @property
    def medal(self) -> Medal | None:
        return self.targets.medal(self.best) if self.targets and self.best is not None else None

    @property
    def difficulty(self) -> Difficulty | None:
        if shipped := shipped_as(self.sheet):
            return shipped.difficulty
        with suppress(GameError):
            return code_difficulty(self.sheet.code or "")
        return None

    @property
    def caption(self) -> str:
        """Such as "Hard · 11 rounds"."""
        if shipped := shipped_as(self.sheet):
            kind = tr("sheet|Children") if shipped.for_children else shipped.difficulty.title
            return f"{kind} · {tr('sheet|{count} rounds', count=shipped.rounds)}"
        kind = tr("sheet|Your own") if self.difficulty is None else self.difficulty.title
        return str(kind) if self.kept else f"{kind} · {tr('sheet|Not kept')}"

    @property
    def about(self) -> str:
        if shipped := shipped_as(self.sheet):
            return str(shipped.idea)
        if self.sheet.code:
            return tr("The code {code} makes this same sheet on any computer.", code=excerpt(self.sheet.code))
        return ""

    @property
    def standing(self) -> str:
        """The targets and the best total, for a screen reader or a tooltip."""
        parts = [f"{medal.title} {self.targets[medal]}" for medal in Medal] if self.targets else []
        if self.best is not None:
            parts.append(f"{tr('pletrix|Your best')} {points(self.best)}")
        return ", ".join(parts)
