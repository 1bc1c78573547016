"""Shows that generated sheets play like Orbit: python -m tests.benchmarks.pletrix_sheets"""

import time

from boardgames.engine.codes import code_from_seed
from boardgames.engine.pletrix.generator import generate_sheet
from boardgames.engine.pletrix.sheet import LETTERS
from boardgames.engine.pletrix.sheet_file import orbit, sheet_to_json
from boardgames.host.arena.figures import mean
from boardgames.host.arena.games import play_games
from tests.benchmarks.pletrix_strength import GREEDY, SEED
from tests.engine.pletrix.test_generator import tiling

CODES, GAMES, ORBIT_GAMES = 50, 20, 200


def greedy_boards(sheet, games, seed):
    run = play_games("pletrix", [GREEDY], {"sheet": sheet_to_json(sheet)}, games, seed)
    return [session.state.boards[0] for _, session in run]


def mean_total(boards):
    return mean(enumerate(sum(board.scores()) for board in boards))


def main():
    standard = mean_total(greedy_boards(orbit(), ORBIT_GAMES, SEED))
    print(f"Orbit: {standard:.1f}")
    totals, seconds, tiled, completed = [], [], 0, 0
    for number in range(CODES):
        started = time.process_time()
        sheet = generate_sheet(code_from_seed("benchmark", number))
        seconds.append(time.process_time() - started)
        boards = greedy_boards(sheet, GAMES, number)
        totals.append(mean_total(boards).value)
        tiled += sum(tiling(panel) is not None for panel in sheet.panels)
        completed += sum(any(board.is_complete(panel.index) for board in boards) for panel in sheet.panels)
    low, high = (total / standard.value - 1 for total in (min(totals), max(totals)))
    print(f"{CODES} codes, {GAMES} games each: {mean(enumerate(totals)):.1f}")
    print(f"Lowest sheet {min(totals):.1f} ({low:+.1%}), highest {max(totals):.1f} ({high:+.1%})")
    print(f"Of {CODES * len(LETTERS)} panels, {tiled} can be completed with no single cell,")
    print(f"and the greedy player completed {completed} in at least one game")
    print(f"Making a sheet: mean {1000 * sum(seconds) / CODES:.0f} ms, slowest {1000 * max(seconds):.0f} ms")


if __name__ == "__main__":
    main()
