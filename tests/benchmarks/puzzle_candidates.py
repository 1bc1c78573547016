"""Quick looks at a game, for positions that may make a puzzle, and what the strategy card says of one."""

from operator import itemgetter

import numpy as np

from boardgames.ai.puzzles import MOST_PASSING
from boardgames.coach.puzzles import UNDECIDED
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.rollouts import SHALLOW, play_out
from boardgames.games.lost_cities.ai.scale import SCALE as CITIES_SCALE
from boardgames.games.lost_cities.ai.stakes import IN_POINTS, chance_of
from boardgames.games.lost_cities.engine.moves import parse_move
from boardgames.games.pletrix.ai import player as pletrix_player
from boardgames.games.pletrix.ai.judgement import Judge
from boardgames.games.pletrix.ai.scale import SCALE as PLETRIX_SCALE
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.rounds import Role
from tests.benchmarks import card_player, strategy_lost_cities, strategy_pletrix

KEPT = {"lost-cities": strategy_lost_cities.KEPT, "pletrix": strategy_pletrix.KEPT}
CLEAR = 0.6  # Of the least loss of a mistake: what the trap of a shipped position must lose.
MOST_MOVES = 36  # In Pletrix. More places are hard to take in, and slow to judge.
DEALS = 6


def rulings(game, theme, view):
    """For each part of the rule that has a say here: the moves that keep it, and those that break it."""
    if theme == "ending":  # Its measure follows whole plans. The reason of the trap vouches for it instead.
        return []
    found = (part(view) for part in KEPT[game][theme])
    return [each for each in found if type(each) is tuple and all(each)]


def is_on_topic(theme, move):
    """Whether an answer is of the kind that the rule is about. A trap can also be avoided in other ways."""
    if theme in ("keeping-wagers", "throwing-away", "gifts"):
        return move.startswith("discard")
    if theme == "taking-discards":
        return not move.endswith("deck")
    return move != "reroll" or theme == "bonus-timing"


def lost_cities(view, themes, _):
    """Yields a theme and a trap, where the card and the network agree on a move that keeps its rule."""
    says = {theme: rulings("lost-cities", theme, view) for theme in themes}
    if not any(says.values()):
        return
    policy, best, traps = Policy(shipped("expert"), view), parse_move(card_player.choose(view)), {}
    if best.lay != policy.moves[0].lay or best not in policy.moves:
        return
    if str(best) in _lost_cities_tricks(view).values() and view.turns % 5:  # Few of these are wanted.
        return
    for theme in (theme for theme in themes if is_on_topic(theme, str(best))):
        for keeping, breaking in says[theme]:
            # The trap differs from the answer in one half of the turn, so that it has one fault.
            alike = (m for m in policy.moves if m.lay == best.lay or m.source == best.source)
            if best in keeping and (trap := next((move for move in alike if move in breaking), None)):
                traps[theme] = trap
    if traps:
        deals = policy.sampler.deals(DEALS, np.random.default_rng(0), policy.beliefs)
        results = play_out(policy, deals, [best, *traps.values()], SHALLOW).mean(2)
        if UNDECIDED < chance_of(results[:, 0]) < 1 - UNDECIDED:
            losses = results[IN_POINTS, 0] - results[IN_POINTS, 1:]
            for (theme, trap), loss in zip(traps.items(), losses, strict=True):
                yield from [(theme, str(trap))] if loss >= CLEAR * CITIES_SCALE.steps[1] else []


def pletrix(game, themes, lessons):
    """Yields a theme and a trap, where the panels' values single out few moves, and the judge agrees.

    `lessons` are the themes that lack positions. There, more moves may pass, if they are those of the rule.
    """
    moves = list(game.moves())
    says = {theme: found for theme in themes if (found := rulings("pletrix", theme, game))}
    may_end = "ending" in themes and any(b.complete_panels() == 2 or b.errors == 2 for b in game.boards)
    may_deny = "leaving-groups" in themes and game.step.role == Role.SECOND and not game.held
    may_time = "bonus-timing" in themes and _is_about_timing(game, moves)
    if not 3 <= len(moves) <= MOST_MOVES or not (says or may_end or may_deny or may_time):
        return
    planner = pletrix_player._coach().planner(game)
    chance = planner.rest.forecast(planner.table).chances()[planner.seat]
    if not UNDECIDED < chance < 1 - UNDECIDED / (1 + 2 * may_end):
        return
    teaches_timing = "bonus-timing" in lessons and "bonus-timing" in says
    if may_time:
        traps = says["bonus-timing"][0][1] if teaches_timing else moves
    elif game.held:
        traps = _placing_traps(planner, game, says, lessons) or _ending_traps(planner, game, may_end)
    else:
        traps = _choosing_traps(planner, game, says, may_end, may_deny)
    judge = Judge(planner, game) if traps else None
    verdicts = [other.verdict() for trap in traps if (other := judge.about(trap))]
    if game.held or teaches_timing or sum(verdict.reason is None for verdict in verdicts) == 1:
        for verdict in sorted(verdicts, key=lambda verdict: verdict.loss):
            if verdict.reason and verdict.loss >= CLEAR * PLETRIX_SCALE.steps[1]:
                yield PLETRIX_SCALE.theme(verdict.reason), verdict.move


def _is_about_timing(game, moves):
    """Whether to roll again, or whether to repeat a group that is drawn."""
    verbs = {move.verb for move in moves}
    return len(moves) >= 4 and (Verb.REROLL in verbs or verbs <= {Verb.DOUBLE, Verb.COPY, Verb.DONE})


def _placing_traps(planner, game, says, lessons):
    """The best of the places that break a rule, where the best of all keeps it, and few come near that."""
    moves, filled = list(game.moves()), game.board.filled
    if not says or any(move.verb not in (Verb.DRAW, Verb.FILL, Verb.SKIP) for move in moves):
        return []
    panels = planner.valuation.panels
    worth = {
        m: panels[m.panel].worth(filled[m.panel] | m.cells) - panels[m.panel].worth(filled[m.panel])
        for m in moves
    }
    best = max(worth.values())
    near = {move for move in moves if worth[move] > best - PLETRIX_SCALE.steps[0]}
    far = {move for move in moves if worth[move] < best - 1.2 * CLEAR * PLETRIX_SCALE.steps[1]}
    is_hard, traps = len(near) <= MOST_PASSING * len(moves), []
    for theme, each in says.items() if not near & {moves[0], moves[-1]} else ():
        for kept, broken in each:
            teaches = theme in lessons and 2 * len(near) >= len(kept) and 2 * len(near) <= len(moves)
            if near <= {*kept} and (is_hard or teaches) and (wrong := [m for m in broken if m in far]):
                traps.append(max(wrong, key=worth.get))
    return list(dict.fromkeys(traps))


def _ending_traps(planner, game, may_end):
    """Where the group in hand can complete a third panel: moves that may spoil that."""
    moves = list(game.moves()) if may_end and game.board.complete_panels() == 2 else []
    if len(moves) < 4 or game.board.errors == 3:
        return []
    room = min(
        empty
        for panel, filled in zip(game.sheet.panels, game.board.filled, strict=True)
        if (empty := (panel.cells & ~filled).bit_count())
    )
    plans = planner.plans(game) if room <= 8 else []
    ending = {plan.moves[0] for plan in plans if plan.ends_game}
    return [move for move in moves[1:] if move not in ending][:2] if ending else []


def _choosing_traps(planner, game, says, may_end, may_deny):
    """Every move, where one group stands out for the mover or the rival."""
    moves = list(game.moves())
    if game.step.role == Role.ASIDE:
        return moves if "leaving-groups" in says and game.round > 5 and game.round % 4 == 0 else []
    if len(moves) < 4:
        return []

    def plans(seat):
        board = planner.table.boards[seat]
        return sorted(
            (planner.rest.plans(board, panel) for panel in game.on_offer()), key=lambda p: -p[0].value
        )

    if game.step.role == Role.FIRST:  # The second group would make up for most choices.
        return []
    own = plans(planner.seat)
    if {"group-choice", "errors"} & set(says) and own[0][0].value - own[1][0].value > PLETRIX_SCALE.steps[0]:
        return moves
    theirs = plans(1 - planner.seat) if may_deny or may_end else []
    ends = any(
        plan.ends_game or plan.hand.board.errors == 3 for found in (*own, *theirs) for plan in found[:1]
    )
    tempting = may_deny and theirs[1][0].value - theirs[2][0].value > PLETRIX_SCALE.steps[1]
    return moves if tempting or (may_end and ends) else []


def _lost_cities_tricks(view):
    plays = [lay.card for lay in view.lays() if lay.play] or view.hand
    cards = {
        "leftmost": itemgetter(0),
        "rightmost": itemgetter(-1),
        "lowest": lambda some: min(some, key=lambda card: card.rank),
    }
    return {
        f"{verb} the {name}": f"{verb} {pick(among)} deck"
        for verb, among in (("discard", view.hand), ("play", plays))
        for name, pick in cards.items()
    }


def _pletrix_tricks(game):
    moves = game.legal_moves()
    return {"the first move": moves[0], "the second": moves[1], "the last": moves[-1]}


TRICKS = {"lost-cities": _lost_cities_tricks, "pletrix": _pletrix_tricks}
CANDIDATES = {"lost-cities": lost_cities, "pletrix": pletrix}
