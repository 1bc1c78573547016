from dataclasses import replace

import pytest

from boardgames.engine.session import Session
from boardgames.games.lost_cities.engine.cards import parse_card
from boardgames.games.lost_cities.host import wording
from boardgames.games.lost_cities.host.places import DRAW_PILE, discard_pile, expedition, in_hand, seat_place
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.models.game_model import Advice
from tests.games.lost_cities.models.positions import (
    COUPLE,
    FOUR_PEOPLE,
    SOLO,
    TEAMS,
    dealt,
    played_on,
    record,
)
from tests.hosting import new_model, state_of


def cards(text):
    return tuple(map(parse_card, text.split()))


@pytest.fixture
def model_of(worker):
    return lambda start: new_model(CitiesModel, Session(start), worker, "off")


def test_targets_say_what_a_card_would_add(model_of):
    model = model_of(dealt(SOLO, "play Y0 deck", "discard Y9 deck"))
    model.activate(in_hand(2))
    assert model.targets() == {expedition("Y", 0): 14, discard_pile("Y"): None}
    model.activate(in_hand(0))
    assert model.targets()[expedition("Y", 0)] == -20


def test_a_laid_card_counts_at_once_and_limits_the_draw(model_of):
    model = model_of(replace(dealt(SOLO, "discard B3 deck", "discard Y9 deck"), pending="discard Y5"))
    assert model.pile(discard_pile("Y")) == cards("Y9 Y5")
    assert list(model.targets()) == [DRAW_PILE, discard_pile("B")]
    model = model_of(replace(dealt(SOLO), pending="play W8"))
    assert (model.view.round_score(0), len(model.view.hand)) == (-12, 7)


def test_a_half_made_pass_in_a_file_is_ignored(model_of):
    model = model_of(replace(dealt(FOUR_PEOPLE), pending="pass Y5"))
    assert model.laid is None
    assert model.view.holding(0).size == 8


def test_the_move_list_knows_only_the_viewers_cards(model_of):
    model = model_of(dealt(FOUR_PEOPLE, "pass Y5 B3", "play Y9 deck"))

    def rows():
        return [model.describe(index) for index in (1, 2)]

    assert rows() == ["Mina passed two cards to Jun.", "Sora played Desert 9 and drew from the draw pile."]
    model.toggle_cover()
    assert rows()[0] == "Mina passed Desert 5 and Sunken city 3 to Jun."
    assert "Rainforest 10" not in rows()[1]
    assert sorted(model.view.hand[position] for position in model.new_cards) == sorted(cards("Y5 B3"))
    assert model.prompt.startswith("Jun: Mina passed you two cards.")


def test_a_card_taken_in_plain_sight_is_remembered_until_it_is_laid(model_of):
    moves = ("discard Y5 deck", "play B4 Y")
    assert model_of(dealt(SOLO, *moves)).view.holding(1).known == cards("Y5")
    assert model_of(dealt(SOLO, *moves, "play B3 deck", "play Y5 deck")).view.holding(1).known == ()


@pytest.mark.parametrize("passed", ["Y5 R3", "R3 R7"])
def test_after_a_rivals_pass_a_taken_card_is_with_either_partner(model_of, passed):
    moves = ("discard Y5 deck", "play B4 Y", "play Y2 deck", "play B9 deck", "play B3 deck", f"pass {passed}")
    sight = model_of(dealt(("Mina", "beginner", "beginner", "beginner"), *moves)).view
    assert [(held.known, held.with_either, held.size) for held in map(sight.holding, (1, 3))] == [
        ((), cards("Y5"), 6),
        ((), (), 10),
    ]


def test_unseen_cards_need_counting_and_an_uncovered_hand(model_of):
    assert model_of(dealt(SOLO)).view.unseen_list() is None
    assert model_of(dealt(COUPLE, counting=True)).view.unseen_list() is None
    unseen = model_of(dealt(SOLO, "discard Y5 deck", "play B4 Y", counting=True)).view.unseen_list()
    assert len(unseen) == 43 + 7
    assert not {*cards("Y5 B4 G10")} & {*unseen}


def test_without_counting_the_draw_pile_has_no_number(model_of):
    lines = dict(model_of(dealt(SOLO)).readout())["Piles"]
    assert lines[0] == "Draw pile: Plenty left"
    assert dict(model_of(dealt(SOLO, counting=True)).readout())["Piles"][0] == "Draw pile: 44 cards left"


def test_the_front_hand_is_the_next_persons(model_of):
    model = model_of(dealt(TEAMS, "play Y5 deck"))
    assert (model.front_seat, model.covered) == (2, True)
    model.toggle_cover()
    assert model.covered


def test_replay_of_a_finished_game_shows_the_hand_of_the_seat_to_move(model_of):
    model = model_of(played_on(dealt(SOLO, "play Y5 deck", rounds=1), lambda match: False))
    model.show_position(2, Advice("discard W9 deck"))
    assert model.view.hand == state_of(model).hands[1]
    assert model.suggested() == {in_hand(4): 1, discard_pile("W"): 2, DRAW_PILE: 3}
    assert model.phrase("discard W9 deck") == "Discard Himalaya 9, draw from the draw pile"


@pytest.mark.parametrize("seats", [SOLO, COUPLE, ("beginner", "beginner")])
def test_replay_of_an_unfinished_game_keeps_its_secrets(model_of, seats):
    model = model_of(dealt(seats, "play Y5 deck", "play B4 deck"))
    model.show_position(2, Advice("discard W9 deck"))
    assert model.view.viewer != 1
    assert model.suggested() == {}
    assert "Himalaya" not in model.phrase("discard W9 deck")
    assert "Volcano 9" not in model.describe(2)
    assert "played Sunken city 4" in model.describe(2)


def test_a_suggested_pass_marks_both_cards_and_the_partner(model_of):
    model = model_of(played_on(dealt(TEAMS, rounds=1), lambda match: False))
    model.show_position(1, Advice("pass Y0 Y0"))
    assert model.suggested() == {in_hand(0): 1, in_hand(1): 1, seat_place(2): 2}


def test_computers_alone_play_with_open_hands(model_of):
    assert model_of(record(("beginner", "casual"))).timeline.open_hands


@pytest.mark.parametrize(
    ("pile", "lines"),
    [
        ("Y0", ["(0 − 20) × 2 = −40", "7 more cards earn 20 bonus points."]),
        ("Y5 Y8 Y10", ["5 + 8 + 10 − 20 = 3", "The bonus for eight cards is out of reach."]),
        (
            "Y0 Y0 Y2 Y3 Y5 Y7 Y8 Y10",
            [
                "(2 + 3 + 5 + 7 + 8 + 10 − 20) × 3 + 20 = 65",
                "Eight cards or more: 20 bonus points are included.",
            ],
        ),
    ],
)
def test_arithmetic(pile, lines):
    assert wording.arithmetic(cards(pile)) == lines
