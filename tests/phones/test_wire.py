import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.engine.game import GameError, MalformedMove
from boardgames.phones import wire
from tests.phones.seated import Seated
from tests.random_games import random_game

SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
KEYS = st.sampled_from(["step", "offer", "half", "ping"]) | st.text(max_size=3)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=6
)
WORDS = "play discard pass deal deck Y3 B0 B take aside draw fill roll done copy 1 A a1 z99 11 undo continue"


@given(st.text() | st.binary() | VALUES.map(json.dumps) | st.dictionaries(KEYS, SCALARS).map(json.dumps))
def test_any_message_is_a_tap_or_a_ping_or_is_refused(message):
    with suppress(MalformedMove):
        parsed = wire.parse(message)
        assert parsed == wire.Ping() or (type(parsed.step), type(parsed.words)) == (int, str)


@given(st.integers(), st.text())
def test_a_tap_arrives_as_it_was_sent(step, offer):
    assert wire.parse(json.dumps({"step": step, "offer": offer})) == wire.Tap(step, offer)


@pytest.mark.parametrize(
    "message",
    [
        "[" * 2000,
        '{"step": true, "offer": "undo"}',
        '{"step": 1.0, "offer": "undo"}',
        '{"offer": "undo"}',
        "9" * 5000,
    ],
)
def test_near_misses_are_refused(message):
    with pytest.raises(MalformedMove):
        wire.parse(message)


@pytest.mark.parametrize(("game", "seats", "moves"), [("lost-cities", 4, 9), ("pletrix", 3, 11)])
def test_words_that_are_not_on_offer_change_nothing(game, seats, moves):
    table = Seated(random_game(game, seats, moves=moves))
    before = table.saved, [phone.step for phone in table.phones.values()]

    @settings(max_examples=200)
    @given(
        st.integers(0, seats - 1),
        st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join) | st.text(),
        st.booleans(),
    )
    def attempt(seat, words, half):
        if words not in (*table.offers(seat), *table.state(seat).halves):
            with pytest.raises(GameError) as caught:
                table.tap(seat, words, half)
            assert str(caught.value)

    attempt()
    assert (table.session.record, [phone.step for phone in table.phones.values()]) == before


def test_the_allowance_refills_and_accepted_taps_are_free():
    allowance = wire.Allowance(now=0)
    assert all(allowance.spend(0) for _ in range(wire.MESSAGES_AT_ONCE))
    assert all(allowance.spend(1) for _ in range(wire.MESSAGES_A_SECOND))
    allowance.refund()
    assert allowance.spend(1) and not allowance.spend(1)


@pytest.mark.parametrize(
    ("chosen", "accepted", "language"),
    [("", "", "en"), ("", "fr-FR, KO;q=0.8, en;q=0.5", "ko"), ("en", "ko", "en"), ("xx", "ko-KR", "ko")],
)
def test_the_language_is_the_phones(chosen, accepted, language):
    assert wire.language_of(chosen, accepted) == language
