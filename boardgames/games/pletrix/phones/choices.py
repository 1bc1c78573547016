"""The dice, the figures and the bonuses, each with what a tap on it would do or why it would be refused."""

from dataclasses import replace

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import SAVED_BONUSES
from boardgames.games.pletrix.host import turn
from boardgames.games.pletrix.host.ghost import FITS_NOWHERE, Hand, hands, spots, still_to_draw
from boardgames.games.pletrix.host.prompt import Situation, closing_label, group_status, prompt
from boardgames.games.pletrix.host.signs import earned_figures
from boardgames.games.pletrix.host.wording import (
    BONUS_EFFECTS,
    BONUS_NAMES,
    counted,
    figure_name,
    group_words,
    phrase,
)
from boardgames.games.pletrix.phones.figures import ways_round
from boardgames.games.pletrix.phones.sheets import numbers
from boardgames.language import tr
from boardgames.phones.wire import Json


def prompt_of(now: Situation, latest: str = "") -> Json:
    said = prompt(now, latest)
    return {"title": said.title, "detail": said.detail, "urgent": said.urgent}


def first_prompt(now: Situation, latest: str) -> Json:
    """Before anything is tapped. A figure that must be drawn is in hand from the start."""
    due = (hand for hand in hands(now.game) if now.acting and hand.verb != Verb.SPEND)
    return prompt_of(replace(now, hand=next((hand for hand in due if spots(now.game, hand)), None)), latest)


def group(now: Situation, panel: int) -> Json | None:
    """None while a roll is due."""
    game, status = now.game, group_status(now, panel)
    if not game.faces:
        return None
    return {
        "dice": [numbers(figure) for figure in game.group(panel)],
        "name": f"{group_words(game, panel)}. {status.caption}",
        "caption": status.caption,
        "held": status.held,
        "gone": status.gone,
        "cramped": status.cramped,
        "choice": _group_choice(now, now.choice, panel) if now.choice else None,
    }


def _group_choice(now: Situation, choice: Game, panel: int) -> Json:
    move = Move(Verb.ASIDE if now.setting_aside else Verb.TAKE, panel)
    if reason := choice.why_not(move):
        return {"refusal": str(reason)}
    offers = [str(turn.DONE), str(move)] if now.game.held else [str(move)]
    if now.setting_aside:
        marked = replace(now, aside=panel)
        caption = group_status(marked, panel).caption
        return {
            "offers": offers,
            "label": closing_label(marked),
            "prompt": prompt_of(marked),
            "caption": caption,
        }
    lit = turn.reachable(choice, panel, choice.group(panel))
    return {"offers": offers, "label": phrase(choice, move), "lit": numbers(lit)}


def figures(now: Situation, board: Board) -> list[Json]:
    """The held dice or the single cells owed, and then the bonus figures that are saved."""
    game = now.game
    usable = hands(game) if now.acting else []
    found = []
    for hand in usable:
        if hand.verb != Verb.SPEND:
            count = game.owed or still_to_draw(game)[hand.die]
            name = tr("{figure}, {count} to draw", figure=figure_name(hand.figure), count=count)
            found.append(_figure(now, hand, count, name, usable))
    saved, used = earned_figures(board)
    for figure, count in saved.items():
        name = counted(tr("a bonus {figure}", figure=figure_name(figure)), count, used[figure])
        found.append(_figure(now, Hand(Verb.SPEND, figure), count, name, usable))
    return found


def _figure(now: Situation, hand: Hand, count: int, name: str, usable: list[Hand]) -> Json:
    game, is_bonus = now.game, hand.verb == Verb.SPEND
    described = {
        "key": f"{hand.verb}-{hand.die}-{hand.figure}",
        "cells": numbers(hand.figure),
        "count": count,
        "name": name,
        "isBonus": is_bonus,
        "panel": game.held.panel if game.held and hand.verb == Verb.DRAW else None,
        "helps": _helps(now, hand.verb, shape(hand.figure)),
    }
    if not now.acting:
        return {**described, "refusal": tr("While you hold a group, draw this figure in any panel.")}
    if not any(map(hand.holds, usable)):
        return {**described, "refusal": str(game.why_not(Move(hand.verb)))}
    sides = ways_round(game, hand)
    if not any(places["legal"] for side in sides for places in side["panels"].values()):
        return {**described, "refusal": str(FITS_NOWHERE)}
    return {**described, "sides": sides, "prompt": prompt_of(replace(now, hand=hand))}


def bonuses(now: Situation, board: Board) -> list[Json]:
    found = []
    for bonus in filter(board.sheet.bonus_count, SAVED_BONUSES):
        move, saved = Move(Verb(bonus.value)), board.saved(bonus)
        described: Json = {
            "kind": bonus.value,
            "label": str(BONUS_NAMES[bonus]),
            "name": counted(str(BONUS_NAMES[bonus]), saved, board.used.count(bonus)),
            "effect": str(BONUS_EFFECTS[bonus]),
            "count": saved,
            "helps": _helps(now, move.verb, 0),
        }
        if now.acting and (reason := now.game.why_not(move)):
            described["refusal"] = str(reason)
        elif now.acting:
            described |= _use(now, move)
        found.append(described)
    return found


def saved_by(board: Board) -> Json:
    """A rival's figures and bonuses, to look at."""
    watching = Situation(Game(board.sheet, (board,)), ())
    return {"figures": figures(watching, board), "bonuses": bonuses(watching, board)}


def _use(now: Situation, move: Move) -> Json:
    """A Re-roll can't be undone, so it is confirmed. A Copy of two different figures asks which."""
    game = now.game
    if move.verb == Verb.REROLL:
        said = {"title": tr("Roll all ten dice again?"), "detail": tr("A Re-roll can't be undone.")}
        return {"offer": str(move), "confirm": phrase(game, move), "prompt": said}
    assert game.held
    dice = game.group(game.held.panel)
    if move.verb == Verb.DOUBLE or shape(dice[0]) == shape(dice[1]):
        return {"offer": str(move)}
    copies = [Move(Verb.COPY, die=die) for die in range(len(dice))]
    return {
        "prompt": prompt_of(replace(now, copying=True)),
        "panel": game.held.panel,
        "dice": [{"cells": numbers(dice[c.die]), "name": phrase(game, c), "offer": str(c)} for c in copies],
    }


def _helps(now: Situation, verb: Verb, figure: int) -> bool:
    """Whether to point this bonus out to somebody who is about to mark an error."""
    helpful = [rescue for rescue in now.rescues if rescue.spares_error] or now.rescues
    return any((rescue.verb, rescue.figure) == (verb, figure) for rescue in helpful)


def closing(now: Situation) -> Json:
    """What the main button does while no figure is being placed and no group is chosen."""
    move = Move(Verb.SKIP) if now.game.owed else turn.DONE
    allowed = now.acting and now.game.why_not(move) is None
    return {
        "label": closing_label(now),
        "offers": [str(move)] if allowed else [],
        "minor": bool(now.game.owed),
    }
