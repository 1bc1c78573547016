import sys
from math import inf

import pytest

from boardgames.engine.game import GameError
from boardgames.host.arena.bot_process import BotProcess
from boardgames.host.arena.figures import mean, share, standing
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Bot, Computer

ONE_ROUND = {"rounds": 1}


def test_equal_players_on_shared_deals_come_out_exactly_level():
    entrants = [Computer("beginner")] * 2
    outcomes, sessions = zip(*play_games("lost-cities", entrants, ONE_ROUND, 4, seed=0), strict=True)
    deals = [session.moves[0] for session in sessions]
    assert deals[0] == deals[1] != deals[2] == deals[3]
    assert [outcome.sides for outcome in outcomes] == [(0, 1), (1, 0)] * 2
    figures = standing(outcomes, 0)
    assert (figures.wins, figures.margin.value, figures.margin.error) == (2, 0, 0)


def test_teams_of_like_partners_never_repeat_a_seating():
    entrants = [Computer(level) for level in ("beginner", "casual") * 2]
    outcomes = [outcome for outcome, _ in play_games("lost-cities", entrants, ONE_ROUND, 3, seed=0)]
    assert [(outcome.deal, outcome.sides[0]) for outcome in outcomes] == [(0, 0), (0, 1), (1, 0)]


def test_an_endless_round_is_scored_as_it_stands():
    staller = Bot("staller", lambda view, _: min(map(str, view.moves()), key=len))
    [(outcome, session)] = play_games("lost-cities", [staller, staller], {"rounds": 2}, 1, seed=0)
    assert outcome.result.over
    assert outcome.cut_short == 2
    assert len(session.moves) == 2 * 301


def test_an_illegal_move_names_the_player():
    cheat = Bot("cheat", lambda *_: "play P5 deck")
    with pytest.raises(GameError, match=r"“cheat” made an illegal move \(play P5 deck\)"):
        list(play_games("lost-cities", [cheat, cheat], ONE_ROUND, 1, seed=0))


@pytest.mark.parametrize(
    ("script", "patience", "words"),
    [
        ("import sys; sys.stdin.read()", 0.1, "was silent"),
        ("pass", 60, "stopped without answering"),
        ("input(); print('hello')", 60, "gave no move, but: hello"),
        ("input(); print([])", 60, "gave no move"),
        ("input(); print('a' * 300, 'cause')", 60, "a{300} cause"),
        ("import json; input(); print(json.dumps(dict(error='a' * 9000 + '!')))", 60, "reports: a+…a+!$"),
    ],
)
def test_a_broken_bot_stops_the_run(script, patience, words):
    bot = BotProcess(f'"{sys.executable}" -c "{script}"', patience)
    with pytest.raises(GameError, match=words):
        bot.move({}, 0)
    bot.close()


def test_intervals_match_the_textbook():
    figure = mean(enumerate([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]))
    assert (figure.value, figure.error) == pytest.approx((5.5, 2.166), abs=0.01)
    assert mean([(0, 1), (0, 3)]).error == inf
    wins = share(60, 100)
    assert (wins.low, wins.high) == pytest.approx((0.502, 0.691), abs=0.001)
