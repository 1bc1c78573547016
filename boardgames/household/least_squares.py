"""Weighted least squares for a few unknowns, since the window never loads NumPy."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Measurement(NamedTuple):
    """Of a sum of unknowns, each times its share."""

    shares: Mapping[str, float]
    value: float
    variance: float


def best_fit(measurements: Sequence[Measurement]) -> dict[str, float]:
    """Together they must determine every unknown."""
    names = sorted({name for each in measurements for name in each.shares})
    place = {name: index for index, name in enumerate(names)}
    rows = [[0.0] * (len(names) + 1) for _ in names]
    for shares, value, variance in measurements:
        for name, share in shares.items():
            row = rows[place[name]]
            row[-1] += share * value / variance
            for other, its in shares.items():
                row[place[other]] += share * its / variance
    # The normal equations are positive definite, so Gauss-Jordan elimination needs no pivoting.
    for column, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot and (factor := row[column] / pivot[column]):
                row[:] = [own - factor * its for own, its in zip(row, pivot, strict=True)]
    return {name: rows[index][-1] / rows[index][index] for name, index in place.items()}
