"""How a game of Pletrix starts, pauses, is undone and is put into words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from boardgames.engine.game import Event
from boardgames.engine.levels import FIRST_LEVEL
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.moves import Verb, parse_move
from boardgames.games.pletrix.engine.rounds import Role, Step
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.host import turn, wording
from boardgames.games.pletrix.host.first_steps import FIRST_STEPS
from boardgames.games.pletrix.host.medals import medal_targets
from boardgames.games.pletrix.host.readout import readout
from boardgames.host.hosted_game import HostedGame, Readout, Setup
from boardgames.host.names import COMPUTER, default_person, listed
from boardgames.host.tutorial import Tutorial
from boardgames.language import tr, trn

# How long each move stays in sight before the next that no person makes.
_PAUSES = {Verb.ROLL: 850, Verb.TAKE: 380, Verb.ASIDE: 450, Verb.DONE: 260, Verb.REROLL: 300}
_PAUSE = 340
_CROWD_HASTE = 0.6  # With three computers or more.


class HostedPletrix(HostedGame[Game, Game]):
    def default_setup(self) -> Setup:
        return Setup((default_person(0), Player(COMPUTER, FIRST_LEVEL)))

    def new_record(self, setup: Setup) -> Record:
        return Record("pletrix", setup.players, setup.options)

    def tutorials(self) -> Sequence[Tutorial]:
        return FIRST_STEPS

    def plays_for_medal(self, session: Session[Game]) -> bool:
        return medal_targets(session) is not None

    def forced_move(self, state: Game) -> str | None:
        move = turn.forced(state)
        return str(move) if move else None

    def thrower(self, state: Game) -> int | None:
        # Whoever spends a Re-roll has already asked for the throw.
        return state.active if state.chance_key and not state.rerolls else None

    def early_turn(self, state: Game, seat: int) -> Game | None:
        """Everybody who gets the last group knows it as soon as the next player has chosen."""
        step, begun = Step(seat, Role.LAST), len(state.chosen)
        if state.over or step not in state.steps[begun:] or len(last := state.on_offer()) > 1:
            return None
        chosen = state.chosen + last * (state.steps.index(step) - begun)
        return replace(state, chosen=chosen, held=None, owed=0)

    def with_early_turn(self, state: Game, seat: int, after: Game) -> Game:
        return replace(state, boards=(*state.boards[:seat], after.boards[seat], *state.boards[seat + 1 :]))

    def is_choice(self, state: Game) -> bool:
        return len(list(islice(state.moves(), 2))) > 1

    def pause_ms(self, session: Session[Game], people: Sequence[int]) -> int:
        if not session.moves:
            return 250
        game, pause = session.state, _PAUSES.get(parse_move(session.moves[-1]).verb, _PAUSE)
        crowded = game.to_move not in (None, *people) and game.seats - len(people) > 2
        return round(pause * _CROWD_HASTE) if crowded else pause

    def undo_point(self, states: Sequence[Game], people: Sequence[int]) -> int | None:
        return _last_decision(states, people, range(turn.turn_start(states), len(states) - 1))

    def take_back_point(self, states: Sequence[Game], people: Sequence[int]) -> int | None:
        return _last_decision(states, people, range(turn.turn_start(states)))

    def describe(self, events: Sequence[Event], names: Sequence[str]) -> str:
        return wording.describe(events, names)

    def phrase(self, view: Game, move: str) -> str:
        return wording.phrase(view, parse_move(move))

    def coordinates(self, move: str) -> str:
        return wording.cell_list(parse_move(move).cells)

    def sum_up(self, moves: Sequence[str]) -> str:
        taken = [LETTERS[move.panel] for move in map(parse_move, moves) if move.verb == Verb.TAKE]
        panels = listed(taken)
        return trn("Group {panels}", "Groups {panels}", len(taken), panels=panels) if taken else ""

    def readout(self, view: Game, names: Sequence[str], seat: int | None) -> Readout:
        return readout(view, names, seat)

    def progress(self, view: Game) -> str:
        if view.last_round is not None:
            return tr("Round {round} of {rounds}", round=view.round, rounds=view.last_round)
        return tr("Round {round}", round=view.round)


def _last_decision(states: Sequence[Game], people: Sequence[int], among: range) -> int | None:
    made = (index for index in reversed(among) if states[index].to_move in people)
    return next((index for index in made if turn.forced(states[index]) is None), None)
