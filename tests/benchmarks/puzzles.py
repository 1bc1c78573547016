"""Writes a game's puzzles and lesson positions: python -m tests.benchmarks.puzzles GAME FOLDER

It looks through games between computers for candidates, and has the judge check each, until every lesson has
enough. Games, candidates and checks are kept in FOLDER, so a run that is stopped resumes. The puzzles that
are shipped now are checked first, so that those which still qualify keep their keys and their progress.
"""

import argparse
import json
import time
from collections import Counter
from itertools import count, zip_longest
from pathlib import Path

from boardgames.ai.puzzles import MOST_PASSING, few_passing
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.coach.puzzles import UNDECIDED, is_undecided
from boardgames.engine.codes import code_from_seed
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session, replay
from tests.benchmarks import card_player
from tests.benchmarks.puzzle_candidates import CANDIDATES, CLEAR, TRICKS, is_on_topic, rulings
from tests.benchmarks.weak_play import decisions

PUZZLES, POSITIONS = 10, 3  # For each lesson.
# Of a lesson's puzzles: the most that one trick may solve, and the most whose answer is off its topic.
MOST_ALIKE = {"lost-cities": 2, "pletrix": 3}
ENOUGH_TRIED = 16  # Candidates for a lesson, after which that limit gives way.
FIRST_GAME = 100  # Lower numbers are in the keys of earlier puzzles.
LEVELS = {
    "lost-cities": ("strong", "casual"),
    "pletrix": ("beginner", "novice"),
}  # Each plays itself, in turn.
# Only the first round is played. With two to come, a match is still open at the end of it.
OPTIONS = {"lost-cities": {"rounds": 3, "counting": True}, "pletrix": {}}
OFF_TOPIC = "an answer off the topic"


class Mine:
    def __init__(self, game, folder):
        self.game, self.path, self.computer = game, folder / f"{game}.json", GAMES[game].computer
        self.themes = [rule.key for rule in GAMES[game].course().rules]
        self.kept = json.loads(self.path.read_text()) if self.path.exists() else self._shipped()
        self.games, self.candidates = self.kept["games"], self.kept["candidates"]

    def save(self):
        self.path.write_text(json.dumps(self.kept))

    def _shipped(self):
        file = json.loads(resource_path("puzzles", f"{self.game}.json").read_text(encoding="utf-8"))
        games, candidates = {}, []
        for each in file["puzzles"]:
            number, source = each["key"].split("-")[-2], file["games"][each["game"]]
            games[number] = {**source, "options": {**OPTIONS[self.game], **source["options"]}}
            trap = each.get("trap") or source["moves"][each["move"]]
            candidates.append({"game": number, "move": each["move"], "trap": trap, "theme": each["theme"]})
        return {
            "games": games,
            "candidates": candidates,
            "searched": max(FIRST_GAME - 1, *map(int, games)) + 1,
        }

    def search_a_game(self, themes):
        number = self.kept["searched"]
        levels = [LEVELS[self.game][number % 2]] * 2
        session = self._play(number, levels)
        self.games[str(number)] = {
            "levels": levels,
            "options": OPTIONS[self.game],
            "moves": session.moves,
        }
        themes, lessons = list(themes), self.lacking_positions()
        for index in decisions(session)[2:]:
            state = session.states[index]
            for theme, trap in list(CANDIDATES[self.game](state.view(state.to_move), themes, lessons)):
                # A lesson draws on a game once. A choice among three can only be a lesson's position.
                if theme in themes:
                    self.candidates.append({"game": str(number), "move": index, "trap": trap, "theme": theme})
                    themes = themes if len(state.legal_moves()) < 4 else [t for t in themes if t != theme]
            if not themes:
                break
        if all(each["game"] != str(number) for each in self.candidates):
            del self.games[str(number)]
        self.kept["searched"] += 1

    def _play(self, number, levels):
        computer, hosted = self.computer.player(), GAMES[self.game].hosted()
        players = tuple(Player(level, level) for level in levels)
        session = Session(Record(self.game, players, OPTIONS[self.game], code=code_from_seed(7001, number)))
        while not (state := session.state).over and not (session.moves and hosted.is_break(state)):
            if (seat := state.to_move) is None:
                session.play_chance()
            else:
                session.play(computer.choose(state.view(seat), levels[seat], number).move)
        return session

    def position(self, candidate):
        source = self.games[candidate["game"]]
        moves = tuple(source["moves"][: candidate["move"]])
        return replay(Record(self.game, (Player("A"), Player("B")), source["options"], moves))[-1]

    def check(self, candidate, wanted):
        """What the judge makes of it. Empty if it is of no use."""
        state, player, scale = self.position(candidate), self.computer.player(), self.computer.scale()
        view, legal = state.view(state.to_move), state.legal_moves()
        verdict = player.judge(view, candidate["trap"])
        if not verdict.reason or verdict.loss < CLEAR * scale.steps[1] or not is_undecided(verdict, True):
            return {}
        theme, chance = scale.theme(verdict.reason), verdict.candidates[0].chance
        if candidate["theme"] == "late-starts":  # It is due when no discard is safe, so the trap is one.
            theme = "late-starts"
        # Only a move that ends the game, or keeps a rival from ending it, may settle it.
        if theme not in wanted or (chance > 1 - UNDECIDED and theme != "ending"):
            return {}
        if player.judge(view, player.thoughtless_moves(view)[0]).reason is None:
            return {}
        if theme in self.lacking_positions():
            passing = list(player.good_moves(view))
        elif (passing := few_passing(player, state)) is None:
            return {}
        if verdict.best not in passing or 2 * len(passing) > len(legal):
            return {}
        against_rule = {str(move) for _, breaking in rulings(self.game, theme, view) for move in breaking}
        if theme == "bonus-timing" and verdict.best in against_rule:  # The card gives a number to go by.
            return {}
        return {
            "seat": state.to_move,
            "theme": theme,
            "loss": verdict.loss,
            "legal": len(legal),
            "passing": passing,
            "tricks": self.tricks(view, theme, passing),
            "fair": len(passing) <= len(legal) * MOST_PASSING,
            "by rule": 1.0 if theme == "ending" else self._by_rule(theme, view, candidate["trap"], passing),
        }

    def tricks(self, view, theme, passing):
        found = [name for name, move in TRICKS[self.game](view).items() if move in passing]
        return found if any(is_on_topic(theme, move) for move in passing) else [*found, OFF_TOPIC]

    def _by_rule(self, theme, view, trap, passing):
        """How surely the card leads to a move that passes. It is 0 if one that breaks the rule passes."""
        shares = [0.0]
        for keeping, breaking in rulings(self.game, theme, view):
            kept, broken = (set(map(str, each)) for each in (keeping, breaking))
            if trap in broken and not broken & set(passing) and kept & set(passing):
                led_to = {card_player.choose(view)} if self.game == "lost-cities" else kept
                shares.append(len(led_to & set(passing)) / len(led_to))
        return max(shares)

    def chosen(self, theme):
        """The lesson's positions, the clearest and simplest first, and its puzzles, the easiest first."""
        by_game, taken = {}, set()
        for each in self.candidates:
            if (check := each.get("check")) and (place := (each["game"], each["move"])) not in taken:
                taken.add(place)
                if check["theme"] == theme and (check["fair"] or check["by rule"] >= 0.5):
                    by_game.setdefault((each["game"], check["fair"]), {**each, **check})
        found = sorted(by_game.values(), key=lambda each: each["legal"] / each["loss"] ** 0.5)
        new = (each for each in found if each["by rule"] >= 0.5 and int(each["game"]) >= FIRST_GAME)
        teaching = (each for each in new if OFF_TOPIC not in each["tricks"])
        # Those that would make no puzzle, or a guessable one, are used first.
        positions = sorted(teaching, key=lambda e: (-round(e["by rule"], 1), e["fair"], not e["tricks"]))[
            :POSITIONS
        ]
        puzzles, solved = [], Counter()
        for each in found:
            limit = MOST_ALIKE[self.game] + PUZZLES // 2 * (
                each["passing"] == ["reroll"]
            )  # It is listed last.
            is_varied = all(solved[trick] < limit for trick in each["tricks"])
            if each["fair"] and each not in positions and is_varied:
                puzzles.append(each)
                solved.update(each["tricks"])
        if len(found) >= ENOUGH_TRIED:
            rest = [each for each in found if each["fair"] and each not in (*positions, *puzzles)]
            puzzles += sorted(rest, key=lambda each: len(each["tricks"]))[: max(PUZZLES - len(puzzles), 0)]
        return [each for each in found if each in positions], [each for each in found if each in puzzles]

    def lacking_positions(self):
        return [theme for theme in self.themes if len(self.chosen(theme)[0]) < POSITIONS]

    def lacking(self):
        chosen = {theme: self.chosen(theme) for theme in self.themes}
        return [t for t, (few, many) in chosen.items() if len(few) < POSITIONS or len(many) < PUZZLES]

    def run(self, seconds):
        while (themes := self.lacking()) and time.process_time() < seconds:
            unchecked = (each for each in self.candidates if "check" not in each)
            if each := next(
                (c for c in unchecked if c["theme"] in themes or int(c["game"]) < FIRST_GAME), None
            ):
                each["check"] = self.check(each, themes)
            else:
                self.search_a_game(themes)
            self.save()

    def write(self):
        chosen = [self.chosen(theme) for theme in self.themes]
        lessons = [each for positions, _ in chosen for each in positions]
        waiting = [
            each for row in zip_longest(*(puzzles[:PUZZLES] for _, puzzles in chosen)) for each in row if each
        ]
        puzzles = []
        while waiting:  # No two in a row are from one game.
            puzzles.append(
                next((e for e in waiting if not puzzles or e["game"] != puzzles[-1]["game"]), waiting[0])
            )
            waiting.remove(puzzles[-1])
        lengths = Counter()
        for each in (*lessons, *puzzles):
            lengths[each["game"]] = max(lengths[each["game"]], each["move"])
        numbers = dict(zip(sorted(lengths, key=int), count()))

        def entry(each):
            key = f"{self.game}-{each['game']}-{each['move']}"
            rest = {name: each[name] for name in ("move", "seat", "theme", "trap")}
            return {"key": key, "game": numbers[each["game"]], **rest}

        games = [{**self.games[n], "moves": self.games[n]["moves"][: lengths[n]]} for n in numbers]
        rows = {"lessons": list(map(entry, lessons)), "puzzles": list(map(entry, puzzles)), "games": games}
        lists = (
            f'"{key}":[\n' + ",\n".join(json.dumps(row, separators=(",", ":")) for row in some) + "\n]"
            for key, some in rows.items()
        )
        resource_path("puzzles", f"{self.game}.json").write_text("{" + ",\n".join(lists) + "}\n", "utf-8")
        shares = [len(each["passing"]) / each["legal"] for each in puzzles]
        print(f"{len(puzzles)} puzzles and {len(lessons)} positions from {len(games)} games")
        print(f"A random move passes {sum(shares) / len(shares):.0%} of the puzzles")
        solved = Counter(trick for each in puzzles for trick in each["tricks"])
        print("Solved by a trick:", ", ".join(f"{name} {count}" for name, count in solved.items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=OPTIONS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--again", action="store_true", help="check the kept candidates anew")
    parser.add_argument("--seconds", type=float, default=3600, help="stop after so much processor time")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    mine = Mine(args.game, args.folder)
    for each in mine.candidates if args.again else ():
        each.pop("check", None)
    mine.run(args.seconds)
    for theme in mine.themes:
        print("{}: {} positions, {} puzzles".format(theme, *map(len, mine.chosen(theme))))
    if not mine.lacking():
        mine.write()


if __name__ == "__main__":
    main()
