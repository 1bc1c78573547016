"""Writes fresh reasons for a reader to check: python -m tests.benchmarks.reasons COUNT OUT [--seed N]

Half are from each game. A few decisions are drawn at random from each game of weak play, and the errors
among them are written out. It also prints how many of the mistakes and blunders have a theme.
"""

import argparse
import random
from functools import reduce
from itertools import count, islice
from pathlib import Path

from boardgames.ai.grading import JUDGEMENT
from boardgames.catalogue import GAMES
from boardgames.coach.themes import broken_rule
from boardgames.engine.review import Grade
from boardgames.host.arena.figures import share
from tests.benchmarks import positions_as_text as text
from tests.benchmarks.weak_play import OPTIONS, decisions, weak_game

DECISIONS_A_GAME = 4


def errors(game, seed, grades):
    """Yields positions, each with its verdict."""
    computer = GAMES[game].computer.player()
    for number in count(1000 * seed):
        session = weak_game(game, number)
        for index in random.Random(number).sample(decisions(session), DECISIONS_A_GAME):
            state = session.states[index]
            verdict = computer.judge(state.view(state.to_move), session.moves[index])
            if verdict.grade in grades:
                yield state, verdict


def entry(game, state, verdict):
    scale, rule = GAMES[game].computer.scale(), broken_rule(game, verdict.reason)
    lines = [text.POSITIONS[game](state.view(state.to_move)), ""]
    lines.append(f"MOVE MADE: {verdict.move} ({verdict.grade}, {verdict.loss:.1f} points lost)")
    lines.append(f"BEST MOVE: {verdict.best}")
    if game == "pletrix":
        lines += [
            sequel(state, name, move) for name, move in (("made", verdict.move), ("best", verdict.best))
        ]
    lines.append(f"REASON: {scale.explain(verdict.reason)}")
    lines.append(f"MARKED ON THE TABLE: {', '.join(verdict.reason.marks) or 'nothing'}")
    lines.append(f"BEST MOVE'S REASON: {scale.praise(verdict.merit)}")
    lines.append(f"LESSON: {rule.title}. {rule.advice}" if rule else "LESSON: none")
    return "\n".join(lines)


def sequel(state, name, move):
    """What the reader could step through on the table, and the sheets that it changes."""
    moves = GAMES["pletrix"].computer.player().sequel(state, move)
    end = reduce(type(state).apply, moves, state)
    lines = [f"The round as the coach plays it on after the {name} move: {'; '.join(moves)}"]
    for seat in sorted(range(state.seats), key=lambda seat: seat != state.to_move):
        before, after = state.boards[seat], end.boards[seat]
        cells = sum(map(int.bit_count, after.filled)) - sum(map(int.bit_count, before.filled))
        who = "Mover" if seat == state.to_move else "Rival"
        lines.append(
            f"  {who}: +{cells} cells, {after.scores()} = {sum(after.scores())}, {after.errors} errors"
        )
        lines += [text.sheet(after, before)] if seat == state.to_move and cells else []
    return "\n".join(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mistakes", action="store_true", help="leave out inaccuracies")
    parser.add_argument("--game", choices=OPTIONS, help="take them all from one game")
    args = parser.parse_args()
    grades, parts, numbers = list(Grade)[1 + args.mistakes :], [], count(1)
    games = [args.game] if args.game else OPTIONS
    for game in games:
        found = list(islice(errors(game, args.seed, grades), args.count // len(games)))
        parts.append(f"######## {GAMES[game].title}\n{text.LEGENDS[game]}")
        parts += [text.stars(found[0][0])] if game == "pletrix" and found else []
        parts += [f"======== {next(numbers)}\n{entry(game, *each)}" for each in found]
        serious = [verdict.reason for _, verdict in found if verdict.grade != Grade.INACCURACY]
        themed = sum(GAMES[game].computer.scale().theme(reason) != JUDGEMENT for reason in serious)
        if serious:
            print(
                f"{game}: {share(themed, len(serious))} of {len(serious)} mistakes and blunders have a theme"
            )
    args.out.write_text("\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
