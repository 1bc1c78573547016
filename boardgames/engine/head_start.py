"""The points with which each side starts. They count for the totals and the winner, and for nothing else."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from boardgames.engine.game import BadFile
from boardgames.engine.json_file import items, whole_number
from boardgames.language import Text

KEY = "head_start"  # Among a game's options.
MOST = 999


def given(options: Mapping[str, Any]) -> tuple[int, ...]:
    """By side, and empty if there is none or all are 0. Raises BadFile."""
    if (listed := options.get(KEY)) is None:
        return ()
    if len(items(listed, KEY)) > 100:
        raise BadFile(Text("“head_start” has more numbers than any game has sides."))
    points = tuple(whole_number(each, KEY, 0, MOST) for each in listed)
    return points if any(points) else ()


def by_side(options: Mapping[str, Any], sides: int) -> tuple[int, ...]:
    """One number for each side, 0 where there is none. Raises BadFile."""
    points = given(options)
    if points and sides == 1:
        raise BadFile(Text("A solo game can't have a head start."))
    if points and len(points) != sides:
        raise BadFile(
            Text(
                "“head_start” needs one number for each side: {sides}, not {count}.",
                sides=sides,
                count=len(points),
            )
        )
    return points or (0,) * sides


def with_head_start(options: Mapping[str, Any], points: Sequence[int]) -> dict[str, Any]:
    """The options with these points in place of their own. With none, or all 0, they have no such key."""
    others = {key: option for key, option in options.items() if key != KEY}
    return others | {KEY: list(points)} if any(points) else others


def favours(points: Sequence[int], sides: Iterable[int]) -> bool:
    """Whether any of these sides starts ahead of another. `points` may be empty."""
    return bool(points) and any(points[side] > min(points) for side in sides)


def totals(parts: Sequence[Sequence[int]], points: Sequence[int]) -> tuple[int, ...]:
    """`points` may be empty."""
    return tuple(sum(own, points[side] if points else 0) for side, own in enumerate(parts))
