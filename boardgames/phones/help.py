"""A snapshot's part on hints and the coach. All but the tags beside the names is for its own seat alone."""

from typing import Any

from boardgames.coach.advice import hint_moves, objection_words
from boardgames.host.assistance import COSTS_MEDAL, EXPLANATION, HELP_ANYWAY, TITLES, TRY_ALONE, Assistance
from boardgames.host.seat_state import SeatState
from boardgames.language import tr
from boardgames.phones.wire import Json


def describe_help(state: SeatState[Any]) -> Json:
    return {
        "level": state.assistance,
        "hintButton": state.assistance not in (None, Assistance.NONE),
        "canHint": state.can_hint,
        "medalAtStake": state.medal_at_stake,
        "seeking": state.seeking_hint,
        "hint": _hint(state),
        "checking": state.checking,
        "objection": _objection(state),
    }


def help_words() -> dict[str, str]:
    return {
        **{f"help-{level}": str(title) for level, title in TITLES.items()},
        "help": tr("Hints and Coach"),
        "helpExplanation": str(EXPLANATION),
        "hint": tr("Hint"),
        "costsMedal": str(COSTS_MEDAL),
        "helpAnyway": str(HELP_ANYWAY),
        "tryAlone": str(TRY_ALONE),
        "showHint": tr("Show Me"),
        "playHint": tr("Play It"),
        "chooseAgain": tr("Choose Again"),
        "playAnyway": tr("Play It Anyway"),
    }


def _hint(state: SeatState[Any]) -> Json | None:
    if (hint := state.hint) is None:
        return None
    move, other = hint_moves(state.timeline, state.seat, hint)
    return {
        "offer": hint.move,
        "brief": state.timeline.phrase(hint.move, state.seat),
        "move": move,
        "reason": str(hint.reason),
        "runnerUp": tr("Next best: {move}", move=other) if other else "",
    }


def _objection(state: SeatState[Any]) -> Json | None:
    if (verdict := state.objection) is None:
        return None
    return {"offer": verdict.move, **objection_words(state.timeline, state.seat, verdict)._asdict()}
