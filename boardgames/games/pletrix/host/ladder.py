"""The way from the first steps to the hardest sheet. docs/development/sheets.md gives the order's measure."""

from collections.abc import Collection
from dataclasses import replace

from boardgames.engine.record import Player, Record
from boardgames.games.pletrix.engine.sheet_file import options_for
from boardgames.games.pletrix.engine.shipped import SHIPPED, ShippedSheet
from boardgames.games.pletrix.host.first_step import FirstStep
from boardgames.games.pletrix.host.first_steps import FIRST_STEPS

Rung = FirstStep | ShippedSheet

_BY_KEY: dict[str, Rung] = {each.key: each for rungs in (FIRST_STEPS, SHIPPED) for each in rungs}
# A rule's step comes just before the first sheet that needs it.
LADDER = tuple(
    _BY_KEY[key]
    for key in (
        *("shapes", "stars", "falling", "train", "rocket", "gifts", "finish", "little-rocket"),
        *("more-gifts", "moon-rabbit", "stripes", "tin-robot", "key", "flying-saucer"),
        *("friend", "ringed-planet", "orbit", "space-station", "first-contact", "supernova"),
        *("moon-base", "far-stars", "black-hole"),
    )
)


def next_rung(won: Collection[str]) -> Rung | None:
    """The first without a medal, above the highest sheet with one. `won` holds keys."""
    reached = (at + 1 for at, rung in enumerate(LADDER) if isinstance(rung, ShippedSheet) and rung.key in won)
    return next((rung for rung in LADDER[max(reached, default=0) :] if rung.key not in won), None)


def above(rung: Rung) -> tuple[Rung, ...]:
    return LADDER[LADDER.index(rung) + 1 :]


def new_game(rung: Rung, player: Player) -> Record:
    if isinstance(rung, FirstStep):
        return replace(rung.record, players=(player, *rung.record.players[1:]))
    return Record("pletrix", (player,), options_for(rung.sheet))
