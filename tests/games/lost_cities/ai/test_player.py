"""Honesty, time limits, hints, and standing in for damaged weights."""

import subprocess
import sys
from dataclasses import replace
from itertools import count
from math import inf

import numpy as np
import pytest

from boardgames.assets import resource_path
from boardgames.engine.game import GameError
from boardgames.engine.levels import LEVELS
from boardgames.games.lost_cities.ai import network, player, rollouts, rule_based, search
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.engine.moves import parse_lay
from tests.games.lost_cities.ai.positions import VARIANTS, game, position, reshuffled, views

SMALL = search.Budget(work=1, seconds=inf)


@pytest.mark.parametrize(("seats", "suits"), VARIANTS)
def test_hidden_cards_never_change_a_move_or_a_hint(seats, suits):
    states = game(4, seats, suits, wildness=0.1).states
    for match in (states[6], states[25], states[-4]):
        seat = match.to_move
        other = reshuffled(match, seat, 1)
        assert other.hands != match.hands
        for level in LEVELS:
            choice = player.choose(match.view(seat), level, 7, SMALL)
            assert choice == player.choose(other.view(seat), level, 7, SMALL)
            assert choice.move in match.legal_moves()
            assert choice.notice is None
        assert player.hint(match.view(seat), 7) == player.hint(other.view(seat), 8)


def test_a_slow_computer_searches_less(monkeypatch):
    policy = Policy(network.shipped("expert"), game(0, moves=9).state.view(0))
    heats = []

    def dead_heat(_instinct, deals, moves):
        heats.append(moves)
        noise = np.resize([10.0, -10.0], deals.tables)
        return np.array([[noise, -noise]] * 2)

    def heats_when_each_takes(seconds):
        heats.clear()
        monkeypatch.setattr(search, "clock", lambda: len(heats) * seconds)
        search.rank(policy, policy.moves[:2], np.random.default_rng(0), search.Budget())
        return len(heats)

    monkeypatch.setattr(rollouts, "play_out", dead_heat)
    assert heats_when_each_takes(0.01) > heats_when_each_takes(0.4) == 2


def test_taking_luck_out_of_the_rollouts_steadies_them_and_keeps_their_mean(monkeypatch):
    policy = Policy(network.shipped("expert"), game(0, moves=29).state.view(0))
    deals = policy.sampler.deals(300, np.random.default_rng(0), policy.beliefs)
    steady = rollouts.play_out(policy, deals, policy.moves[:2])
    monkeypatch.setattr(rollouts, "top_luck", lambda _view, batch, *_: np.zeros((2, batch.tables)))
    raw = rollouts.play_out(policy, deals, policy.moves[:2])
    luck = raw - steady
    assert (steady.std(-1) < raw.std(-1)).all()
    assert (abs(luck.mean(-1)) < 3 * luck.std(-1) / deals.tables**0.5).all()


def test_the_rule_based_player_needs_no_numpy():
    check = "import sys, boardgames.games.lost_cities.ai.rule_based; sys.exit('numpy' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", check], cwd=resource_path().parent, check=False).returncode == 0
    )


def test_shipped_weights_are_small():
    sizes = [path.stat().st_size for path in resource_path("weights").glob("lost-cities-*.npz")]
    assert 0 < max(sizes) <= 2_000_000


def rewrite(path, change):
    with np.load(path) as stored:
        weights = dict(stored)
    np.savez(path, **{**weights, "mix_0": change(weights["mix_0"])})


DAMAGE = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:50_000]),
    "overwritten": lambda path: path.write_bytes(path.read_bytes()[:9000] + b"??" + path.read_bytes()[9002:]),
    "wrong shape": lambda path: rewrite(path, lambda matrix: matrix[1:]),
    "not numbers": lambda path: rewrite(path, lambda matrix: matrix * np.nan),
    "pickled": lambda path: rewrite(path, lambda matrix: matrix.astype(object)),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_weights_fall_back_with_a_notice(damage, tmp_path, monkeypatch):
    path = tmp_path / "weights.npz"
    path.write_bytes(resource_path("weights", "lost-cities-expert.npz").read_bytes())
    DAMAGE[damage](path)
    monkeypatch.setattr(network, "resource_path", lambda *_: path)
    network.shipped.cache_clear()
    session = game(0, moves=5)
    view = session.state.view(session.state.to_move)

    choice = player.choose(view, "expert", 0)
    assert choice.move == rule_based.choose(view)
    assert "missing or damaged" in str(choice.notice)
    assert "simpler player" in str(player.hint(view, 0).reason)
    with pytest.raises(GameError, match="missing or damaged"):
        list(player.review(session))


@pytest.mark.parametrize(("seats", "suits"), [(2, 5), (4, 6)])
def test_a_hint_is_the_reviews_best_move_with_another_as_runner_up(seats, suits):
    for seed, view in zip(count(), views(game(5, seats, suits))[::20]):
        hint = player.hint(view, seed)
        verdict = player.judge(view, hint.runner_up)
        assert verdict.best == player.judge(view, hint.move).best == hint.move
        assert hint.runner_up in map(str, view.moves())
        assert hint.runner_up.split()[:2] != hint.move.split()[:2] or hint.move.startswith("pass")


def test_a_hint_after_laying_is_about_the_draw():
    view = position("Y6 Y7 B5 B6 W3 W4 G2 R2", "Y0 Y0 Y5", "W9", 30, tops="Y10", laid=parse_lay("discard W3"))
    hint = player.hint(view, 0)
    assert hint.move == "discard W3 Y"
    assert hint.runner_up.startswith("discard W3")
    assert str(hint.reason) == "Taking Desert 10 brings a card that is worth 30 points to you."
    assert hint.verdict is None


def test_a_forced_draw_has_no_runner_up():
    view = game(0, moves=1).state.view(0)
    assert player.hint(replace(view, laid=view.lays()[0]), 0).runner_up is None
