from dataclasses import replace
from typing import get_args

import pytest

from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.host.characters import Mood, character, portrait, portrait_address
from boardgames.host.names import seat_titles
from boardgames.host.timeline import Timeline
from boardgames.phones.files import served_files
from tests.games.lost_cities.models.positions import HANDS, SOLO, dealt


@pytest.mark.parametrize("game", GAMES)
def test_every_level_has_a_portrait_with_every_mood(game):
    pictures = {portrait(character(game, level), "calm").decode() for level in LEVELS}
    assert len(pictures) == len(LEVELS)
    assert all(f'id="{mood}"' in picture for picture in pictures for mood in get_args(Mood))


def test_two_computers_of_one_level_are_told_apart():
    players = [Player("Mina"), *(Player("Computer", level) for level in ("casual", "expert", "casual"))]
    assert seat_titles(players, "pletrix") == [
        "Mina",
        "Rivet 1 · Casual",
        "Vega · Expert",
        "Rivet 2 · Casual",
    ]


@pytest.mark.parametrize("hand", [HANDS[1], "Y9 Y2 Y3 B0 B0 W0 G0 R0"])
def test_a_face_follows_the_table_whatever_the_hand(hand):
    moves = (
        "play Y5 deck",
        "play Y9 deck",
        "play G2 deck",
        "discard R9 deck",
        "play G10 deck",
        "discard B10 deck",
    )
    record = dealt(SOLO, *moves, hands=(HANDS[0], hand))
    moods = [Timeline(Session(replace(record, moves=record.moves[:count]))).mood(1) for count in range(1, 8)]
    assert moods == ["calm", "thinking"] * 3 + ["dismayed"]


def test_phones_are_served_each_mood():
    pico = character("lost-cities", "novice")
    assert b'href="#pleased"' in served_files()[f"art/{portrait_address(pico, 'pleased')}"].plain
