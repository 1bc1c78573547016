import pytest

from boardgames.catalogue import GAMES
from boardgames.engine.codes import new_code, normal_code
from boardgames.engine.game import GameError
from boardgames.games.pletrix.engine.rounds import rolled

CODE = "1K7M-Q2XD"


def test_a_code_means_the_same_in_every_release():
    deal = GAMES["lost-cities"].rules().start(2, {}).chance_move(CODE)
    assert deal.startswith("deal R9 R10 R3 G0 R4 W2 B4 Y0 R2 B7 Y7 Y5 B5")
    deal = GAMES["lost-cities"].rules().start(4, {"suits": 6}).chance_move(CODE)
    assert deal.startswith("deal G9 G10 P0 P2 P3 R5 P4 G4 W4 G4 R7 B8 B0")
    assert GAMES["pletrix"].rules().start(2, {}).chance_move(CODE) == "roll 44 52 14 22 46"
    assert rolled(CODE, 7, 2) == ((5, 6), (3, 2), (4, 5), (6, 3), (6, 4))


@pytest.mark.parametrize("typed", ["1k7m-q2xd", " 1K7M Q2XD ", "lK7MQ2XD", "１Ｋ７Ｍ－Ｑ２ＸＤ"])
def test_codes_may_be_typed_loosely(typed):
    assert normal_code(typed) == CODE


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1K7M", "eight"), ("3K7M-Q2XD", "newer"), ("2K7M-Q2XD", "a sheet's"), ("1K7M-Q2XO", "“O”")],
)
def test_wrong_codes_are_refused_with_the_cause(typed, cause):
    with pytest.raises(GameError, match=cause):
        normal_code(typed)


def test_fresh_codes_are_valid_and_differ():
    codes = {new_code() for _ in range(20)}
    assert len(codes) == 20
    assert set(map(normal_code, codes)) == codes
