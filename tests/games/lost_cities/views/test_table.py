"""What the table says and shows."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QPushButton

from boardgames.games.lost_cities.host.places import DRAW_PILE, discard_pile, expedition, in_hand, seat_place
from boardgames.games.lost_cities.views.art import STYLES
from boardgames.games.lost_cities.views.card_painter import INDEX_SHARE, NUMERAL_SHARE
from tests.app.helpers import click
from tests.games.lost_cities.models.positions import (
    COUPLE,
    FOUR_PEOPLE,
    HANDS,
    SOLO,
    TEAMS,
    dealt,
    fullest,
    played_on,
)
from tests.hosting import moves_of, session_of

OPENING = ("play Y7 deck", "discard B4 deck")


def markers(at):
    return [sprite.content for sprite in at.table.markers.sprites if sprite.isVisible()]


@pytest.mark.parametrize(
    ("places", "reason"),
    [
        ((in_hand(2), expedition("Y", 0)), "A 5 can't follow your 7."),
        ((in_hand(0), expedition("Y", 0)), "A wager must come before any number."),
        ((in_hand(3), expedition("B", 1)), "That side is your rival's."),
        ((in_hand(3), discard_pile("R")), "This card belongs in the Sunken city row."),
        ((DRAW_PILE,), "First lay a card from your hand. Then you draw."),
        ((in_hand(3), expedition("B", 0), discard_pile("R")), "That discard pile is empty."),
        (
            (in_hand(3), discard_pile("B"), discard_pile("B")),
            "You can't draw the card that you just discarded.",
        ),
    ],
)
def test_a_refusal_says_why_in_place(at, places, reason):
    at.open(dealt(SOLO, *OPENING))
    at.click(*places)
    assert at.refusal.startswith(reason)
    nearby = at.table.refusal.box.adjusted(0, -20, 0, 20)
    assert nearby.intersects(at.table.places.area(places[-1], 8))
    assert at.model.moves_made == 3
    at.check()


def test_targets_the_new_card_and_the_last_move_are_marked(at):
    at.open(dealt(SOLO, *OPENING))
    looks = [item.placement.look for item in at.table.cards.items]
    assert [(str(look.card), look.tag or look.mark) for look in looks if look.tag or look.mark] == [
        ("G10", "new"),
        ("B4", "last"),
    ]
    at.click(in_hand(4))
    assert markers(at) == [(-12, False), ("Discard", False)]
    at.click(expedition("W", 0))
    assert markers(at) == [("Draw", False)] * 2


def test_arithmetic_on_hover_and_on_focus(at):
    at.open(dealt(SOLO, *OPENING))
    at.hover(expedition("Y", 0))
    at.wait(at.table.note.isVisible)
    assert at.table.note.lines[:2] == ("Desert · Mina", "7 − 20 = −13")
    at.keys(Qt.Key.Key_Up, Qt.Key.Key_Up)
    assert at.table.note.lines[0] == "Volcano · Mina"
    at.keys(*[Qt.Key.Key_Up] * 4)
    assert at.table.keyboard.cursor_in_words().startswith("Desert · Mina: Desert 7; 7 − 20 = −13")


def test_the_count_and_the_unseen_cards_need_counting(at):
    at.open(dealt(SOLO))
    at.keys(Qt.Key.Key_U)
    assert at.table.scores.draw_pile_label.content == (None, "Plenty left")
    assert not at.table.buttons.unseen.isVisible() and markers(at) == []
    at.open(dealt(SOLO, counting=True))
    assert at.table.scores.draw_pile_label.content[0] == 44
    click(at.table.buttons.unseen)
    assert sum(len(content[1]) for content in markers(at) if content) == 52
    at.keys(Qt.Key.Key_Escape)
    assert markers(at) == []


def test_a_hint_is_marked_and_explained(at):
    at.open(dealt(SOLO, *OPENING))
    click(at.table.buttons.hint)
    at.wait(lambda: at.model.hint)
    hint = at.model.hint
    move, runner_up, reason = at.table.scores.prompt.content
    best, other = (f"{each.chance:.0%}" for each in (hint.verdict.candidates[0], hint.verdict.played))
    assert (move, reason) == (f"{at.model.phrase(hint.move)} ({best} to win)", str(hint.reason))
    assert at.model.phrase(hint.runner_up) in runner_up and runner_up.endswith(f"{other})")
    assert markers(at) == [(1,), (2,), (3,)]
    at.click(*at.model.suggested())
    assert moves_of(at.model)[3] == hint.move and session_of(at.model).record.assisted


@pytest.mark.parametrize(
    ("seats", "moves", "uncover"),
    [
        (SOLO, OPENING, False),
        (COUPLE, OPENING, False),
        (COUPLE, OPENING, True),
        (FOUR_PEOPLE, ("play Y7 deck", "pass B4 {card}", "play B7 deck", "play W5 deck"), True),
    ],
)
def test_hidden_cards_change_no_pixel_and_no_word(at, seats, moves, uncover):
    seen = []
    for rest, top in (("Y9 W2 W9 G5 R3 R7", "G10 R9 W10 B10"), ("Y4 Y6 B0 B2 R0 R8", "G10 G3 G4 W7")):
        hands = (HANDS[0], f"B4 B6 {rest}", *HANDS[2:])
        at.open(
            dealt(seats, *(move.format(card=rest[:2]) for move in moves), hands=hands, top=top, counting=True)
        )
        if uncover:
            click(at.table.buttons.uncover)
        at.keys(Qt.Key.Key_U)
        pictures = [at.table.grab().toImage()]
        at.keys(Qt.Key.Key_Escape)
        at.hover(seat_place(1))
        at.wait(at.table.note.isVisible)
        seen.append((at.words(), [*pictures, at.table.grab().toImage()]))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (1024, 1100)])
def test_twelve_cards_in_six_suits_stay_readable(at, size):
    at.window.resize(*size)
    at.open(fullest(TEAMS, open_hands=True, turns=56))
    at.check()
    layout = at.table.places
    assert layout.card.height() * NUMERAL_SHARE * layout.index_zoom * at.table.zoom >= 22
    for place in (expedition("Y", 0), expedition("B", 1)):
        boxes = [at.table.cards.find(place, position).box for position in range(12)]
        assert (
            min(abs(a.left() - b.left()) for a, b in pairwise(boxes)) >= boxes[0].width() * INDEX_SHARE - 0.01
        )
        assert not any(box.adjusted(1, 0, -1, 0).intersects(layout.score_plate(*place[1:])) for box in boxes)
    buttons = [button.geometry() for button in at.table.findChildren(QPushButton) if button.isVisible()]
    assert all(at.table.rect().contains(box) for box in buttons)
    assert not any(a.intersects(b) for a, b in combinations(buttons, 2))


def test_numbers_contrast_with_their_banners():
    def luminance(colour):
        parts = [((part + 0.055) / 1.055) ** 2.4 for part in QColor(colour).getRgbF()[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    for style in STYLES.values():
        dark, light = sorted(map(luminance, (style.banner, style.ink)))
        assert light / dark >= 4.5


def test_awkward_names_stay_plain_and_inside_the_table(at):
    at.open(dealt(("<b>A&B</b> %1 {x}", "가" * 200)))
    uncover = at.table.buttons.uncover
    assert uncover.text() == "Show <b>A&&B</b> %1 {x}'s Hand"
    assert "<b>" not in uncover.toolTip()
    at.make("play Y5 deck")
    at.hover(seat_place(1))
    at.wait(at.table.note.isVisible)
    assert at.table.sceneRect().contains(at.table.note.box)
    assert at.table.rect().contains(uncover.geometry())
    assert not at.table.findChildren(QLabel)


def test_the_table_of_a_review_only_shows(at):
    finished = played_on(dealt(SOLO, *OPENING, rounds=1), lambda match: False)
    at.open(finished)
    click(at.table.end_screen.buttons["review"])
    at.wait(lambda: at.table.cards.items)
    for position in (1, 2, 3, 20, 19, len(finished.moves)):
        at.window.page.go_to(position)
        at.click(in_hand(0), discard_pile("Y"), DRAW_PILE)
        at.check()
        assert at.model.picked == [] and at.model.moves_made == position
        assert not any(button.isVisible() for button in at.table.findChildren(QPushButton))
    assert session_of(at.model).moves == finished.moves
