"""A plain Lost Cities player to measure against. It plays the card that skips least, and draws blind."""

from boardgames.games.lost_cities.engine.expedition import can_play


def choose(view):
    def gap(card):
        expedition = view.mine[card.suit]
        return max(card.rank, 1) - max(expedition[-1].rank if expedition else 0, 1)

    def worth_playing(card):
        if not can_play(view.mine[card.suit], card):
            return False
        if view.mine[card.suit]:
            return gap(card) <= 3 or view.deck <= 16
        held = sum(other.rank for other in view.hand if other.suit == card.suit)
        return gap(card) <= 3 and held + view.deck / 3 >= 20

    if plays := [card for card in view.hand if worth_playing(card)]:
        return f"play {min(plays, key=gap)} deck"

    def use(card):
        return can_play(view.mine[card.suit], card), bool(view.mine[card.suit]), card.rank

    return f"discard {min(view.hand, key=use)} deck"
