"""Hints for one seat, and the coach, with a timer and a worker that the test works by hand."""

import json
from dataclasses import replace
from datetime import date

import pytest

from boardgames.ai.contract import Hint
from boardgames.ai.requests import HintRequest, MoveRequest, VerdictRequest
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.record import daily_kind, record_from_json, record_to_json
from boardgames.engine.review import Candidate, Grade, Reason, Verdict
from boardgames.engine.session import Session
from boardgames.host.assistance import Assistance
from boardgames.host.host import Host
from boardgames.host.phone_seat import PhoneSeat
from boardgames.host.seats import Computer, Phone
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.language import Text
from boardgames.phones import snapshot
from tests.host.test_host import Table
from tests.phones.positions import last_group_known
from tests.phones.seated import Seated
from tests.random_games import random_game

NONE, HINTS, COACH = Assistance


def coached(game="lost-cities"):
    table = Table(random_game(game, 2, moves=1))
    table.host.assist(0, COACH)
    return table, table.session.state.legal_moves()[0]


def graded(move, grade, cause="gift"):
    return Verdict(move, (Candidate("best", 0), Candidate(move, 20)), grade, Reason(cause, ()))


@pytest.mark.parametrize("game", GAMES)
def test_only_the_person_who_was_given_hints_gets_one_and_is_marked(game):
    table = Table(random_game(game, 2, moves=1), InlineWorker())
    host = table.host
    host.assist(1, HINTS)
    host.ask_hint(0)
    assert (host.assistant.hints, host.assistant.levels_shown(), table.saved.helped) == ({}, {1: HINTS}, ())
    host.assist(0, HINTS)
    host.ask_hint(0)
    assert (list(host.assistant.hints), table.saved.helped) == ([0], (0,))
    host.assist(0, NONE)
    assert (host.assistant.hints, table.saved.helped) == ({}, (0,))


@pytest.mark.parametrize("game", GAMES)
def test_a_daily_challenge_has_no_help(game):
    record = replace(random_game(game, 2, moves=1).record, kind=daily_kind(date(2026, 1, 5)))
    host = Host(Session(record), ManualTimer(), InlineWorker(), assistance=[COACH, COACH])
    host.assist(0, HINTS)
    assert host.assistant.levels == (NONE, NONE) and not (host.can_hint(0) or host.assistant.is_adjustable)


@pytest.mark.parametrize(("game", "seed", "moves"), [("lost-cities", 0, 5), ("pletrix", 4, 20)])
def test_the_coach_stops_exactly_the_moves_that_the_review_calls_blunders(game, seed, moves):
    played = random_game(game, 2, seed=seed, moves=moves)
    session, stopped = Session(played.branch(0)), {}
    host = Host(session, ManualTimer(), InlineWorker(), assistance=[COACH, NONE])
    for index, move in enumerate(played.moves):
        if session.state.to_move == 0:
            host.offer(0, move)
            if verdict := host.objection(0):
                stopped[index] = verdict
                host.overrule(0)
        else:
            session.play(move)
    players = (played.players[0], replace(played.players[1], level="casual"))
    review = GAMES[game].computer.player().review(Session(replace(played.record, players=players)))
    assert stopped and session.moves == played.moves
    assert stopped == {e.index: e.verdict for e in review if e.seat == 0 and e.grade is Grade.BLUNDER}


@pytest.mark.parametrize("game", GAMES)
def test_a_blunder_waits_for_an_answer_and_is_not_stopped_twice(game):
    table, move = coached(game)
    host, before = table.host, table.session.state
    host.offer(0, move)
    assert table.asked[-1] == VerdictRequest(game, before.view(0), (move,))
    table.answer(graded(move, Grade.BLUNDER))
    table.timer.run()
    assert table.session.state is before and table.saved.helped == (0,)
    assert host.objection(0).move == move and host.objection(1) is None
    with pytest.raises(GameError, match="answer the coach"):
        host.offer(0, move)
    host.undo(0)
    assert (host.objection(0), table.saved.held, table.session.state) == (None, None, before)
    host.offer(0, move)
    assert table.session.moves[-1] == move


@pytest.mark.parametrize(("cause", "is_stopped"), [("gift", False), ("poor draw", True)])
def test_the_same_card_with_another_draw_is_stopped_only_for_something_new(cause, is_stopped):
    table = Table(random_game("lost-cities", 2, moves=9))
    host, legal = table.host, table.session.state.legal_moves()
    host.assist(0, COACH)
    second = next(move for move in legal if not move.endswith("deck"))
    half = second.rpartition(" ")[0]
    host.offer_half(0, half)
    table.answer(graded(f"{half} deck", Grade.BLUNDER))  # It is judged while the person reaches for the pile.
    assert host.objection(0) is None
    host.offer(0, f"{half} deck")
    assert host.objection(0)
    host.undo(0)
    assert table.saved.pending is None
    host.offer_half(0, half)
    host.offer(0, second)
    table.answer(graded(second, Grade.BLUNDER, cause))
    assert bool(host.objection(0)) == is_stopped


@pytest.mark.parametrize("outcome", ["mistake", "failed", "slow"])
def test_any_other_outcome_lets_the_move_through(outcome):
    table, move = coached()
    table.host.offer(0, move)
    late = table.answer
    {"mistake": lambda: late(graded(move, Grade.MISTAKE)), "failed": table.fail, "slow": table.timer.run}[
        outcome
    ]()
    late(graded(move, Grade.BLUNDER))
    assert (table.saved.moves[1:], table.saved.held, table.host.objection(0)) == ((move,), None, None)


@pytest.mark.parametrize("level", [COACH, NONE])
def test_a_move_that_waits_survives_a_restart(level):
    table, move = coached()
    table.host.offer(0, move)
    table.host.stop()
    session = Session(record_from_json(record_to_json(table.saved)))
    host = Host(session, ManualTimer(), table, assistance=[level, NONE])
    host.start()
    if level is COACH:
        table.answer(graded(move, Grade.BLUNDER))
        assert len(session.moves) == 1
        host.overrule(0)
    assert session.moves[1:] == (move,)


def test_a_held_move_that_is_illegal_is_dropped():
    assert Session(replace(random_game("pletrix", 2, moves=1).record, held="take Z")).record.held is None


def test_a_hint_for_an_early_turn_shares_the_worker_and_outlasts_the_moves_of_others():
    table = Table(last_group_known())
    session, timer = table.session, table.timer
    seats = [Phone(), Computer("novice"), Phone(), Phone()]
    host = Host(session, timer, table, seats=seats, assistance=[NONE, NONE, NONE, HINTS])
    host.start()
    while not isinstance(table.asked[-1], MoveRequest):
        timer.run()
    host.ask_hint(3)
    made, thinking = len(session.moves), table.asked[-1]
    assert isinstance(thinking, MoveRequest) and host.assistant.seeks_hint(3)
    table.answer(*thinking.answers())
    timer.run()
    assert len(session.moves) > made and isinstance(table.asked[-1], HintRequest)
    table.answer(hint := next(iter(table.asked[-1].answers())))
    assert PhoneSeat(host, 3).state.hint == hint and session.record.helped == (3,)
    host.offer_early(3, hint.move)
    assert not host.assistant.hints


def test_somebody_with_the_coach_draws_the_last_group_in_turn():
    table = Seated(last_group_known())
    assert table.offers(3)
    table.phones[3].ask(0, "coach")
    assert not table.offers(3) and table.offers(2)
    table.finish_turn(1)
    table.finish_turn(2)
    assert table.offers(3) and not table.state(3).early


@pytest.mark.parametrize("game", GAMES)
def test_another_phone_learns_only_that_help_is_on(game):
    table = Seated(random_game(game, 2, moves=1))
    host, move = table.host, table.offers(0)[0]
    table.phones[0].ask(0, "coach")

    def others_snapshot():
        table.follow(None)
        return json.dumps(snapshot.body(table.state(1)))

    before = others_snapshot()
    assert json.loads(before)["players"][0]["help"] == {"level": "coach", "name": "Coach"}
    host.assistant.hints[0] = Hint(move, None, Text("There is no other move."))
    assert others_snapshot() == before and snapshot.body(table.state(0))["help"]["hint"]["offer"] == move

    host._coach._verdicts[table.session.moves, move] = graded(move, Grade.BLUNDER)
    table.tap(0, move)
    assert others_snapshot() == before and table.offers(0) == ("continue", "undo")
    with pytest.raises(GameError):
        table.phones[1].ask(table.phones[1].step, "hint")
    table.tap(0, "continue")
    assert table.session.moves[1] == move
