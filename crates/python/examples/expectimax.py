"""Expectimax in numpy, over every board of a hundred games at once.

python expectimax.py [GAMES]
"""

import sys

import game2048
import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.uint8]
Floats = NDArray[np.float64]


def estimate(cells: Cells) -> Floats:
    """A board is the better the fewer tiles it has, and the more its lines are in order."""
    heights = cells.astype(np.float64) ** 3
    clutter: Floats = heights.sum((1, 2)) + 20 * (cells > 0).sum((1, 2))
    for axis in (1, 2):
        steps = np.diff(heights, axis=axis)
        clutter += (np.abs(steps).sum(axis) - np.abs(steps.sum(axis))).sum(1)
    return 1 / (1 + clutter / 10_000)


def action_values(cells: Cells, depth: int) -> Floats:
    """For each board, the value of each action. A blocked one has 0, as a lost game does."""
    after = game2048.afterstates(cells)
    slid = after.cells[after.legal]
    values = np.zeros(after.legal.shape)
    if depth == 1:
        values[after.legal] = estimate(slid)
    else:
        spawns = game2048.spawns(slid)
        best = action_values(spawns.cells, depth - 1).max(1)
        values[after.legal] = np.bincount(spawns.parent, spawns.probability * best)
    return values


def policy(cells: Cells, mask: NDArray[np.bool_]) -> NDArray[np.intp]:
    return np.asarray(np.where(mask, action_values(cells, 2), -1).argmax(1))


print(game2048.evaluate(policy, int(sys.argv[1]) if sys.argv[1:] else 100))
