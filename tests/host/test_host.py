"""The turn loop, with a timer and a worker that the test works by hand."""

import pytest

from boardgames.ai.contract import Choice
from boardgames.ai.requests import HintRequest, MoveRequest
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.host.host import Host, Update
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.host.timeline import Timeline
from tests.random_games import new_session, random_game


class Table:
    """It is the host's worker, its disk and its viewer, and notes what each was handed."""

    def __init__(self, session, worker=None):
        self.session, self.timer, self.saved = session, ManualTimer(), None
        self.asked, self.updates, self.troubles = [], [], []
        self.host = Host(session, self.timer, worker or self, self.save)
        self.host.viewers.append(self)
        self.host.start()

    def save(self):
        self.saved = self.session.record

    def follow(self, update):
        assert self.saved == self.session.record, "Something was shown before it was saved."
        self.updates.append(update)

    def warn(self, trouble):
        self.troubles.append(str(trouble))

    def ask(self, request, answered, failed):
        self.asked.append(request)
        self.answer, self.fail = answered, failed

    def cancel(self):
        self.answer = self.fail = None


def computer_to_move(game, **options):
    return Table(random_game(game, 2, options, moves=1, levels=("beginner",)))


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_change_is_saved_before_anybody_is_told(game):
    table = Table(new_session(game, 2, levels=(None, "beginner")), InlineWorker())
    host, session = table.host, table.session
    for turn in range(40):
        table.timer.run()
        host.end_break()
        table.timer.run()
        move = session.state.legal_moves()[0]
        if turn == 3:
            host.ask_hint(0)
            assert host.assistant.hints[0].move in session.state.legal_moves() and session.record.assisted
        if game == "lost-cities":
            host.offer_half(0, move.rpartition(" ")[0])
            assert host.can_undo(0) and not host.can_undo(1)
            host.undo(0)
        host.offer(0, move)
        if turn == 20:
            host.take_back()
    assert set(table.updates) == set(Update) - {Update.EARLY}
    assert table.updates.count(Update.MOVE) > len(session.moves) > 40


@pytest.mark.parametrize("game", GAMES)
def test_a_computers_seed_owes_nothing_to_the_game_code(game):
    first, second = (computer_to_move(game) for _ in range(2))
    assert first.session.record.code == second.session.record.code
    assert first.asked[-1].view == second.asked[-1].view
    assert first.asked[-1].seed != second.asked[-1].seed


def test_neither_a_computer_nor_a_hint_is_handed_open_hands():
    table = computer_to_move("lost-cities", open_hands=True)
    match, request = table.session.state, table.asked[-1]
    assert Timeline(table.session).view(1).known[0] == match.hands[0]
    assert request == MoveRequest("lost-cities", match.view(0), "beginner", request.seed)
    table.answer(Choice(match.legal_moves()[0]))
    table.timer.run()
    table.host.ask_hint(1)
    assert table.asked[-1] == HintRequest("lost-cities", table.session.state.view(1), table.asked[-1].seed)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("illegal", [False, True])
def test_a_simpler_player_stands_in_for_a_broken_one(game, illegal):
    table = computer_to_move(game)
    table.answer(Choice("nonsense")) if illegal else table.fail()
    table.timer.run()
    assert len(table.session.moves) == 2
    assert "simpler" in table.troubles[0]


def test_a_move_waits_for_both_the_pause_and_the_answer():
    table = computer_to_move("lost-cities")
    table.timer.run()
    assert len(table.session.moves) == 1
    table.answer(Choice(table.session.state.legal_moves()[0]))
    assert len(table.session.moves) == 2


@pytest.mark.parametrize(
    ("seat", "move", "words"), [(1, "play Y3 deck", "P0's turn"), (0, "x", "isn't a move")]
)
def test_a_refused_offer_says_why_and_changes_nothing(seat, move, words):
    table = Table(random_game("lost-cities", 2, moves=1))
    with pytest.raises(GameError, match=words):
        table.host.offer(seat, move)
    assert (len(table.session.moves), table.updates) == (1, [Update.JUMP])


def test_the_next_round_is_dealt_only_once_somebody_goes_on():
    table = Table(new_session("lost-cities", 2, levels=("beginner",) * 2), InlineWorker())
    table.timer.run()
    assert table.host.at_break and table.session.state.round == 1
    table.host.end_break()
    table.timer.run()
    assert table.host.at_break and table.session.state.round == 2


def test_a_timeline_forgets_the_events_of_a_move_that_was_taken_back():
    table = Table(random_game("lost-cities", 2, moves=1))
    timeline, (first, *_, last) = Timeline(table.session), table.session.state.legal_moves()
    table.host.offer(0, first)
    assert "played" in timeline.describe(1, None)
    table.host.take_back()
    table.host.offer(0, last)
    assert "discarded" in timeline.describe(1, None)
