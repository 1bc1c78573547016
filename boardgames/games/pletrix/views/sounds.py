"""What each move of Pletrix sounds like."""

from collections.abc import Iterator

from boardgames.engine.game import Event
from boardgames.games.pletrix.engine.events import Completed, Earned, Erred, Moved, Unlocked
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import C, E
from boardgames.games.pletrix.host.turn import just_earned
from boardgames.games.pletrix.views.panel_cards import FALL_MS
from boardgames.host.timeline import Timeline
from boardgames.sound import Cue

_SCALE = (0, 2, 4, 7, 9, 12)  # Each link of a chain of bonuses is a step higher.
_LINK_MS = 200


def sounds(timeline: Timeline[Game], shown: int) -> Iterator[Cue]:
    """For the latest move. Of a sheet that isn't shown, only the figures, errors and panels are heard."""
    index, landed = timeline.moves_made - 1, 0
    events: tuple[Event, ...] = timeline.events(index, shown)
    for event in events:
        match event:
            case Moved(seat, _, move) if move.cells:
                if seat == shown and move.panel == C:
                    landed = FALL_MS
                    yield Cue("fall")
                yield Cue("click", landed)
                before, after = (timeline.view(shown, n).boards[seat].scores() for n in (index, index + 1))
                scored = move.panel in (C, E) and after[move.panel] > before[move.panel]
                if seat == shown and scored and Completed(seat, move.panel) not in events:
                    yield Cue("row", landed + 60)
            case Moved(_, _, move) if move.verb not in (Verb.DONE, Verb.SKIP):
                yield Cue("dice" if move.verb == Verb.ROLL else "take")
            case Earned(seat, gains) if seat == shown:
                earlier = max(0, len(just_earned(timeline)) - len(gains))
                for link in range(min(len(gains), len(_SCALE))):
                    yield Cue(
                        "bonus", landed + 120 + link * _LINK_MS, _SCALE[min(earlier + link, len(_SCALE) - 1)]
                    )
            case Unlocked(seat) if seat == shown:
                yield Cue("take", landed + 80, -5)
            case Completed():
                yield Cue("complete", landed + 60)
            case Erred():
                yield Cue("error")
