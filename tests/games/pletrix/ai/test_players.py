import json
import subprocess
import sys
from dataclasses import replace

import pytest

from boardgames.engine.game import GameError
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.games.pletrix.ai import network, player, rule_based
from boardgames.games.pletrix.ai.levels import SEARCHING_LEVELS
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine.rules import start
from boardgames.games.pletrix.engine.sheet import Bonus
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Computer
from tests.games.pletrix.ai.games import board, played, position
from tests.games.pletrix.ai.odd_sheets import ODD_SHEETS, PENTOMINOES, orbit_with


def turn(game, level="expert"):
    """Plays until another seat is to move, or the round ends."""
    seat = game.to_move
    while game.to_move == seat:
        game = game.apply(player.choose(game, level, 0).move)
    return game


def test_all_levels_finish_a_game_together_and_use_every_bonus():
    session = played(*LEVELS)
    assert session.state.over
    verbs = {move.split()[0] for move in session.moves}
    assert verbs >= {"take", "aside", "draw", "fill", "spend", "double", "copy", "reroll", "done"}


def test_expert_alone_scores_well_with_large_figures_and_no_single_cells():
    options = {"sheet": orbit_with(PENTOMINOES, lean=True)}
    played_game, _ = next(play_games("pletrix", [Computer("expert")], options, 1, seed=1))
    assert played_game.result.totals[0] >= 215  # The greedy player averages 183.


def test_a_long_chain_of_bonuses_leaves_saved_ones_for_later(monkeypatch):
    game = position("21 11 11 11 11", board(saved=(Bonus.COPY,), A="d4 e4 g3 h3 j5", B="", C=""), board())
    game = game.apply("take A").apply("draw A d4 e4").apply("draw A j5")
    expert = Searcher(network.shipped_weights(), SEARCHING_LEVELS["expert"])
    assert str(expert.move(game)) == "copy 1"
    monkeypatch.setattr("boardgames.games.pletrix.ai.searcher._CHAIN_LIMIT", -1)
    assert str(expert.move(game)) == "done"


@pytest.mark.parametrize("name", ODD_SHEETS)
@pytest.mark.parametrize("level", ["novice", "beginner", "expert"])
def test_any_valid_sheet_can_be_played(name, level):
    game = start(2, {"sheet": ODD_SHEETS[name]()})
    for _ in range(30):
        if not game.over:
            due = game.chance_key
            game = game.apply(game.chance_move("1K7M-Q2XD") if due else player.choose(game, level, 0).move)
    assert any(game.boards[0].filled)


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_the_game_is_ended_when_ahead(level):
    game = turn(position("66 21 66 66 66", board(A="", C="", B="e3 e4"), board(A="")), level)
    assert game.result().winners == (0,)


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_the_game_is_not_ended_when_behind(level):
    rival = board(A="", B="e3 a1", C="", D="e3 c3", E="j2 j3")
    game = turn(position("66 21 66 66 66", board(A="", C="", B="e3 e4"), rival), level)
    assert not game.over


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_winning_group_is_kept_from_the_rival(level):
    game = position("66 21 66 66 66", board(), board(A="", C="", B="e3 e4"), chosen=(0, 2))
    assert player.choose(game, level, 0).move == "aside B"


def test_a_copy_is_used_to_complete_the_winning_panel():
    game = position("21 11 11 11 11", board(saved=(Bonus.COPY,), A="d4 e4 g3 h3 j5", B="", C=""), board())
    assert turn(game.apply("take A")).result().winners == (0,)


@pytest.mark.parametrize(("roll", "rerolls"), [("11 12 11 21 11", True), ("56 64 55 66 45", False)])
def test_only_a_poor_roll_is_rolled_again(roll, rerolls):
    game = position(roll, board(saved=(Bonus.REROLL,), A="a3 b3 a4 b4 a5 b5 c4 c5"), board())
    assert (player.choose(game, "expert", 0).move == "reroll") == rerolls


def test_a_group_is_searched_once(monkeypatch):
    searcher, searches = Searcher(network.shipped_weights(), SEARCHING_LEVELS["expert"]), []
    planner = searcher.planner
    monkeypatch.setattr(searcher, "planner", lambda *args: searches.append(args) or planner(*args))
    game = position("56 64 55 66 45", board()).apply("take A")
    while game.held:
        game = game.play(searcher.move(game))
    assert len(searches) == 1


def test_a_plan_is_dropped_when_the_position_is_another():
    game = position("56 64 55 66 45", board())
    player.choose(game.apply("take A"), "expert", 0)
    assert player.choose(game.apply("take B"), "expert", 0).move.startswith("draw B")


def test_a_computer_with_no_time_still_plays_legally():
    searcher, game = Searcher(network.shipped_weights(), SEARCHING_LEVELS["strong"], seconds=-1), start(1, {})
    while not game.over:
        game = (
            game.apply(game.chance_move("1K7M-Q2XD")) if game.chance_key else game.play(searcher.move(game))
        )
    assert game.result().totals[0] > 200


def test_the_greedy_player_needs_no_numpy():
    script = "import sys, boardgames.games.pletrix.ai.rule_based; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("content", [None, b"", b"PK\x03\x04 cut short"])
def test_a_simpler_player_stands_in_for_damaged_weights(content, tmp_path, monkeypatch):
    session, path = played("casual"), tmp_path / "pletrix.npz"
    if content is not None:
        path.write_bytes(content)
    monkeypatch.setattr(network, "resource_path", lambda *parts: path)
    monkeypatch.setattr(player, "shipped_weights", network.shipped_weights.__wrapped__)
    for cached in ("_searcher", "_coach"):
        monkeypatch.setattr(player, cached, getattr(player, cached).__wrapped__)
    game = session.states[1]
    choice = player.choose(game, "expert", 0)
    assert choice.move == rule_based.choose(game) == player.hint(game, 0).move
    assert "damaged" in str(choice.notice)
    with pytest.raises(GameError, match="damaged"):
        next(player.review(session))


def test_a_request_tells_nothing_of_future_rolls():
    session = Session(replace(played("casual").record, prepared={"99.0": "roll 11 11 11 11 11"}))
    session.rewind(3)
    request = json.loads(json.dumps(player.bot_request(session)))
    assert set(request["record"]) == {"format", "version", "game", "players", "options", "moves"}
    assert player.view_from_request(request) == session.state


def test_bad_requests_are_named():
    def request(game, seats, moves=()):
        return player.bot_request(Session(Record(game, (Player("Mina"),) * seats, moves=moves)))

    bad = {
        "needs “record”": {},
        "isn't a saved game": {"record": {}},
        "game of Pletrix": request("lost-cities", 2),
        "rolled first": request("pletrix", 1),
        "is over": request("pletrix", 1, played("casual").moves),
    }
    for words, each in bad.items():
        with pytest.raises(GameError, match=words):
            player.view_from_request(each)
