"""Computer players and the coach play to the score that includes a head start."""

from dataclasses import replace
from math import inf

import pytest

from boardgames.catalogue import GAMES
from boardgames.cli.main import main
from boardgames.coach.account import account
from boardgames.games.lost_cities.ai import player as cities
from boardgames.games.lost_cities.ai.search import Budget
from boardgames.games.pletrix.ai import player as pletrix
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Computer
from tests.games.lost_cities.ai.positions import game as played_cities
from tests.games.lost_cities.ai.positions import views
from tests.games.pletrix.ai.games import board, position
from tests.games.pletrix.ai.test_players import turn
from tests.random_games import random_game, with_points

CAN_END = "66 21 66 66 66", board(A="", C="", B="e3 e4")


def opening(game, points, moves=2):
    return with_points(random_game(game, len(points), {"rounds": 1}, moves=moves), points)


@pytest.mark.parametrize("game", ["lost-cities", "pletrix"])
def test_the_review_starts_from_it_and_its_chances_follow(game):
    starts, charted, offered = [], [], []
    for points in ((0, 30), (0, 0), (30, 0), (999, 0)):
        session = opening(game, points)
        reviews = list(GAMES[game].computer.player().review(session))
        starts.append(account(reviews, 0, session.state.side_of).start)
        charted.append(reviews[0].chances[0])
        verdict = GAMES[game].computer.player().judge(session.states[1].view(0), session.moves[1])
        offered.append(verdict.candidates[0].chance)
    assert [start - starts[1] for start in starts] == pytest.approx([-30, 0, 30, 999], abs=20, rel=0.05)
    for chances in (charted, offered):
        assert chances[0] + 0.1 < chances[1] < chances[2] - 0.1 and chances[3] > 0.99


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_pletrix_is_ended_only_by_who_leads_with_it(level):
    rival = board(A="", B="e3 a1", C="", D="e3 c3", E="j2 j3")
    assert turn(position(*CAN_END, rival, head_start=(150, 0)), level).result().winners == (0,)
    assert not turn(position(*CAN_END, board(A=""), head_start=(0, 200)), level).over


def test_the_coach_knows_an_ending_that_loses_by_it():
    def chance_of_ending(points):
        game = position(*CAN_END, board(A=""), head_start=points).apply("take B")
        while not (after := game.apply(move := game.legal_moves()[0])).over:
            game = after
        return next(each.chance for each in pletrix.judge(game, move).candidates if each.move == move)

    assert (chance_of_ending((0, 0)), chance_of_ending((0, 200))) == (1, 0)


def test_lost_cities_is_played_for_the_match_as_if_it_were_an_earlier_rounds_lead():
    def choices(**changes):
        turns = [replace(views(played_cities(seed))[-5], **changes) for seed in (4, 5)]
        return [cities.choose(each, "expert", 0, Budget(4000, inf)).move for each in turns]

    assert choices(head_start=(0, 5)) != choices(head_start=(60, 5)) == choices(earlier=((55,), (0,)))


def test_a_bot_of_either_game_is_told():
    session = opening("lost-cities", (36, 0))
    request = cities.bot_request(session)
    assert request["lead"] == cities.view_from_request(request).lead == -36
    assert pletrix.view_from_request(pletrix.bot_request(opening("pletrix", (0, 9)))).head_start == (0, 9)


@pytest.mark.parametrize(
    "game, levels, points",
    [
        ("lost-cities", ["novice", "beginner", "beginner", "beginner"], [999, 0]),
        ("pletrix", ["beginner", "novice", "beginner"], [5, 999, 0]),
    ],
)
def test_in_the_arena_it_follows_its_player_from_seat_to_seat(game, levels, points):
    options = {"rounds": 1, "head_start": points}
    for played, session in play_games(game, list(map(Computer, levels)), options, len(points), 0):
        side = session.state.side_of([player.name for player in session.players].index("novice"))
        assert played.result.winners == (side,)
        assert [played.result.head_start[own] for own in played.sides[: len(points)]] == points


def test_the_arenas_option(capsys):
    words = ["arena", "lost-cities", "novice", "beginner", "--games", "2", "--rounds", "1", "--head-start"]
    assert main([*words, "999, 0"]) == 0
    assert "1. novice\n   head start: 999\n   wins: 2," in capsys.readouterr().out
    assert main([*words, "36"]) == 1
    assert "one number for each side" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main([*words, "1000,0"])
