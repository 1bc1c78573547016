"""The losses: PPO for the policy, and regression for the critic and for the guess at the rivals' hands."""

from typing import Any

import numpy as np
import torch

from boardgames.games.lost_cities.ai.layers import BELIEF, POINTS
from boardgames.games.lost_cities.training.model import Model
from boardgames.games.lost_cities.training.schedule import Settings
from boardgames.games.lost_cities.training.self_play import Turn

CLIP = 0.2
ADVANTAGE_UNIT = 5.0  # Points.
CRITIC_WEIGHT = 2.0
BELIEF_WEIGHT = 0.5


def add_gradients(model: Model, turn: Turn, settings: Settings) -> dict[str, float]:
    """Adds one turn's gradients to the model's, and returns figures for the progress line."""
    layers = model.layers()
    suits, table, hidden = turn.inputs
    trunk = layers.trunk(suits, table)
    output = layers.policy(trunk).flatten(0, 1)
    critic = layers.critic(trunk, table, hidden).float()
    array = torch.from_numpy

    moves, beliefs = output.split(BELIEF * suits.shape[1])
    lay_log, lay_entropy = _choice(moves[: len(turn.legal_lays)], turn.legal_lays, turn.lay)
    then_log, then_entropy = _choice(moves.gather(0, array(turn.then_places)), turn.legal_thens, turn.then)
    change = lay_log + then_log - array(turn.log_chance)
    entropy = lay_entropy + then_entropy
    if settings.imitate:
        policy_loss = -change.mean()
    else:
        advantage = array(turn.advantage - turn.advantage.mean()) / ADVANTAGE_UNIT
        ratio = change.exp()
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        policy_loss = -gain.mean() - settings.exploration * entropy

    value_error = critic[0] - array(turn.value_target / POINTS)
    luck_error = (critic[1:] * array(turn.surprise)).sum(0) - array(turn.luck_target / POINTS)
    critic_loss = (value_error.square() + luck_error.square()).sum(0).mean()

    unseen = array(turn.unseen.astype(np.float32)).flatten(0, 1)
    held = array(turn.rivals_hold.astype(np.float32)).flatten(0, 1)
    beliefs = beliefs.float()
    belief_loss = (unseen * torch.nn.functional.softplus(beliefs) - held * beliefs).sum() / unseen.sum()

    (policy_loss + CRITIC_WEIGHT * critic_loss + BELIEF_WEIGHT * belief_loss).backward()
    return {
        "entropy": entropy.item(),
        "drift": change.detach().square().mean().item() / 2,
        "noise": float(turn.advantage.std()),
        "luck": float(turn.luck.sum(0).std()),
        "belief": belief_loss.item(),
        "lingering": float((turn.then > 0).mean()),
        "points a turn": float(turn.reward.sum(0).mean()),
    }


def _choice(logits: Any, legal: Any, chosen: Any) -> tuple[Any, Any]:
    """The log of the chance of each choice made, and the mean entropy."""
    # A finite penalty, and a floor under the exponent, keep clear of slow denormal numbers.
    logs = (logits.float() - torch.from_numpy(np.float32(60) * ~legal)).log_softmax(0)
    entropy = -(logs.clamp(min=-30).exp() * logs).sum(0).mean()
    return logs.gather(0, torch.from_numpy(chosen)[None])[0], entropy
