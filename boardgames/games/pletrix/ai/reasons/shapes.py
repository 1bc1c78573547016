"""Differences in the shape of the empty space that is left."""

from collections.abc import Callable, Iterator

from boardgames.engine.review import finding
from boardgames.games.pletrix.ai import gaps
from boardgames.games.pletrix.ai.goals import POINTS_A_CELL
from boardgames.games.pletrix.ai.reasons.comparison import Comparison, Difference, marked, spot
from boardgames.games.pletrix.engine.moves import PLACING, Verb
from boardgames.games.pletrix.engine.sheet import Panel

_CELL_WORTH = 1.2  # Points that any filled cell adds, whatever shape it leaves.


def shapes(both: Comparison) -> Iterator[Difference]:
    for panel in () if both.ended else both.game.sheet.panels:
        yield from _Shapes(both, panel).differences()


class _Shapes:
    def __init__(self, both: Comparison, panel: Panel) -> None:
        self._both, self._panel, index = both, panel, panel.index
        # A move answers for the shape that its own group leaves, in the panel that it is made in.
        boards = both.now, both.good.after_group, both.bad.after_group
        self._now, self._good, self._bad = (board.filled[index] for board in boards)
        self._at_once = self._now | both.bad.placed(index)

    def differences(self) -> Iterator[Difference]:
        both, index = self._both, self._panel.index
        if self._good == self._bad:
            return
        points = both.panel_gap(self._panel, _CELL_WORTH)
        yield from self._hole_left(points)
        held, move = both.game.held, both.bad.move
        made_in = held.panel if held and move.verb not in PLACING else move.panel
        if made_in == index and self._bad != self._now:
            yield from self._roof(points * 1.1)
            yield from self._hole(points)
            yield from self._room(points)
            yield from self._ragged(min(points, both.own) * 0.75)

    def _roof(self, points: float) -> Iterator[Difference]:
        both, panel = self._both, self._panel
        before = gaps.under_roof(panel, self._now)
        fewer, roofed = (gaps.under_roof(panel, filled) & ~before for filled in (self._good, self._bad))
        if roofed.bit_count() <= fewer.bit_count():
            return
        kind = "roof later"
        if (at_once := roofed & gaps.under_roof(panel, self._at_once)).bit_count() > fewer.bit_count():
            kind, roofed = "roof now", at_once
        elif self._can_avoid(
            lambda filled: gaps.under_roof(panel, filled).bit_count() - before.bit_count() > fewer.bit_count()
        ):
            return
        fault = both.bad.says(kind, cells=roofed.bit_count(), spot=spot(panel, roofed))
        merit = (
            both.good.says("smaller roof", cells=fewer.bit_count()) if fewer else both.good.says("no roof")
        )
        # A bonus that is passed over can still be earned, but a roof is for good.
        share = both.share(points) * (1.5 if kind == "roof now" else 1)
        yield Difference("roof", share, [fault], [merit], marked((panel.index, roofed)), kind == "roof now")

    def _hole(self, points: float) -> Iterator[Difference]:
        both, panel = self._both, self._panel
        old, good, bad = (gaps.holes(panel, filled) for filled in (self._now, self._good, self._bad))
        new = [hole for hole in bad if hole not in old and hole not in good]
        if not new or len(bad) <= len(good) or both.good.board.errors > both.bad.board.errors:
            return
        at_once = gaps.holes(panel, self._at_once)
        hole = min(new, key=lambda hole: (hole not in at_once, len(gaps.fitting(panel, hole))))
        if hole not in at_once and self._can_avoid(
            lambda filled: any(h not in old for h in gaps.holes(panel, filled))
        ):
            return
        kind = "hole now" if hole in at_once else "hole later"
        fault = [both.bad.says(kind, cells=hole.bit_count(), spot=spot(panel, hole))]
        if not (fitting := gaps.fitting(panel, hole)):
            fault.append(finding("nothing fits"))
        elif hole.bit_count() == 1:
            fault.append(finding("only a single fits"))
        else:
            fault.append(finding("few figures fit", fit=len(fitting), faces=len(gaps.faces(panel))))
        merit = "fewer holes" if any(each not in old for each in good) else "no hole"
        merit = "spares the panel" if self._good == self._now else merit
        marks = marked((panel.index, hole))
        yield Difference(
            "hole",
            both.share(points),
            fault,
            [both.good.says(merit, panel=panel.letter)],
            marks,
            kind == "hole now",
        )

    def _hole_left(self, points: float) -> Iterator[Difference]:
        """The better move fills one that is there already."""
        both, panel = self._both, self._panel
        own = both.game.sheet.panels[both.bad.move.panel]
        if any(hole & both.bad.move.cells for hole in gaps.holes(own, both.now.filled[own.index])):
            return
        for hole in gaps.holes(panel, self._now):
            if not hole & ~both.good.placed(panel.index) and not hole & both.bad.board.filled[panel.index]:
                fault = both.bad.says("hole left", cells=hole.bit_count(), spot=spot(panel, hole))
                merit = both.good.says("fills a hole", fit=len(gaps.fitting(panel, hole)), faces=self._faces)
                share = both.share(0.7 * both.own)
                cause = "bonus misplaced" if both.bad.move.verb == Verb.FILL else "hole"
                yield Difference(cause, share, [fault], [merit], marked((panel.index, hole)), is_plain=True)

    def _room(self, points: float) -> Iterator[Difference]:
        both, panel = self._both, self._panel
        fit, could = (gaps.faces_that_fit(panel, filled) for filled in (self._bad, self._good))
        if fit < could and self._bad != panel.cells:
            fault = both.bad.says("fewer figures fit", fit=fit, faces=self._faces, panel=panel.letter)
            merit = both.good.says("more figures fit", fit=could, faces=self._faces, panel=panel.letter)
            # That a panel has more room when nothing is drawn in it explains nothing.
            points = min(points, both.own) * (0.9 if 2 * fit <= could else 0.6) * (self._good != self._now)
            marks = marked((panel.index, panel.cells & ~self._bad))
            yield Difference(
                "error risked", both.share(points), [fault], [merit], marks, self._bad == self._at_once
            )

    def _ragged(self, points: float) -> Iterator[Difference]:
        both, panel = self._both, self._panel
        if self._good == self._now or self._good.bit_count() > self._bad.bit_count() + 1:
            return
        share, (good, bad) = both.share(points), (both.good, both.bad)
        if sum(bad.at_once.scores()) > sum(good.at_once.scores()) and panel.index not in POINTS_A_CELL:
            return  # A better shape would be no answer to the points.
        fewer, narrow = (gaps.dead_ends(panel, filled) for filled in (self._good, self._bad))
        snug, loose = (gaps.contact(panel, self._now, each.placed(panel.index)) for each in (good, bad))
        shorter, edge = (gaps.outline(panel, filled) for filled in (self._good, self._bad))
        if shorter < edge and snug > loose > 0 and good.move.cells.bit_count() == bad.move.cells.bit_count():
            fault = bad.says("loose", count=loose, panel=panel.letter)
            merit = good.says("snug", count=snug, spot=spot(panel, good.move.cells))
            yield Difference("ragged", share * 0.8, [fault], [merit], is_plain=not both.consequence())
        elif narrow.bit_count() > fewer.bit_count() and not panel.falls:
            fault = bad.says("dead ends", cells=narrow.bit_count(), panel=panel.letter)
            merit = (
                good.says("fewer dead ends", count=fewer.bit_count()) if fewer else good.says("no dead end")
            )
            yield Difference("ragged", share, [fault], [merit], marked((panel.index, narrow)))
        elif shorter < edge:
            fault = bad.says("ragged", count=edge, panel=panel.letter)
            marks = marked((panel.index, panel.cells & ~self._bad))
            yield Difference(
                "ragged", share, [fault], [good.says("compact", count=shorter, panel=panel.letter)], marks
            )

    def _can_avoid(self, is_flawed: Callable[[int], bool]) -> bool:
        """Whether the rest of the group could be drawn without the flaw, which is then the coach's choice."""
        rest = self._both.bad.to_draw(self._panel.index)
        return len(rest) > 2 or not all(map(is_flawed, gaps.ways(self._panel, self._at_once, rest)))

    @property
    def _faces(self) -> int:
        return len(gaps.faces(self._panel))
