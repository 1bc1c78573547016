"""What a good memory knows of the other hands."""

from dataclasses import dataclass

from boardgames.games.lost_cities.engine.cards import Card, Cards, without


def side_of(seat: int) -> int:
    """Partners sit opposite each other."""
    return seat % 2


@dataclass(frozen=True, slots=True)
class Knowledge:
    sure: tuple[tuple[Cards, ...], ...]  # [observer][holder]: certain to be in that hand.
    taken: tuple[Cards, ...]  # [side]: taken from discard piles in plain sight, and not laid since.

    @classmethod
    def blank(cls, seats: int) -> "Knowledge":
        return cls((((),) * seats,) * seats, ((), ()))

    def after_turn(self, seat: int, laid: Card, taken: Card | None) -> "Knowledge":
        def update(cards: Cards) -> Cards:
            return without(cards, laid) + ((taken,) if taken else ())

        return Knowledge(
            tuple(
                tuple(
                    update(cards) if holder == seat != observer else cards for holder, cards in enumerate(row)
                )
                for observer, row in enumerate(self.sure)
            ),
            tuple(update(cards) if side == side_of(seat) else cards for side, cards in enumerate(self.taken)),
        )

    def after_pass(self, seat: int, partner: int, cards: Cards) -> "Knowledge":
        sure = [list(row) for row in self.sure]
        for observer, row in enumerate(sure):
            if observer == seat:
                row[partner] += cards
            elif observer == partner:
                row[seat] = without(row[seat], *cards)
            else:  # Face down, so the rivals lose track of which partner holds what.
                row[seat] = ()
        return Knowledge(tuple(map(tuple, sure)), self.taken)
