"""Functions on one board or an array of boards, given as exponents."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native


class Afterstates(NamedTuple):
    """For each board and each action, what the slide does before any tile spawns."""

    cells: NDArray[np.uint8]
    """A blocked slide leaves the board as it was."""
    points: NDArray[np.int64]
    legal: NDArray[np.bool_]


class Spawns(NamedTuple):
    """Every possible spawn on each board, grouped by board."""

    cells: NDArray[np.uint8]
    """The boards with their new tile. A full board has none."""
    probability: NDArray[np.float64]
    """The probabilities for one board add up to 1."""
    parent: NDArray[np.int64]
    """For each spawn, the index of the input board."""


class Symmetries(NamedTuple):
    """A board's rotations and reflections (its images), starting with the board itself.

    A square board has eight, and any other has four.
    """

    cells: NDArray[np.uint8]
    actions: NDArray[np.int64]
    """Action `a` on the board is `actions[i, a]` on image `i`, for any board."""


class Hint(NamedTuple):
    """The solver's advice for each board."""

    action: NDArray[np.int64]
    """The best action, or 0 if no move is left, so that `step` still accepts it."""
    values: NDArray[np.float64]
    """For each action, from 0 (about to lose) to 1, or NaN if it is blocked."""
    chances: NDArray[np.float64]
    """For each action, the chance that a player of the level makes the next big tile.

    It is NaN for a blocked action, and where the solver has no validated estimate.
    """


def afterstates(cells: ArrayLike, *, chain: bool = False) -> Afterstates:
    """The four slides of a board (rows by columns), or of each board in an array."""
    boards, index = _as_boards(cells)
    after, points, legal = _native.afterstates(boards, chain)
    return Afterstates(after[index], points[index], legal[index])


def spawns(cells: ArrayLike, four_percent: int = 10) -> Spawns:
    """Lists the possible spawns on a board, or on each board in an array."""
    return Spawns(*_native.spawns(_as_boards(cells)[0], four_percent))


def symmetries(cells: ArrayLike) -> Symmetries:
    """The rotations and reflections that keep a board's shape, for one or many."""
    boards, index = _as_boards(cells)
    images, actions = _native.symmetries(boards)
    return Symmetries(images[index], actions)


def hint(
    cells: ArrayLike,
    *,
    depth: int | None = None,
    four_percent: int = 10,
    chain: bool = False,
    evil: bool = False,
    level: str = "coach",
) -> Hint:
    """Asks the solver about a board, or about each board in an array.

    `depth` is how many moves it looks ahead, from 1 to 12. The default takes about a
    millisecond per board. The search releases the GIL, and Ctrl+C stops it.

    With a `level` of "beginner", "regular" or "strong", the advice and the chances are
    for a person of that level, on classic 4x4. These levels choose their own depth.
    """
    boards, index = _as_boards(cells)
    best, values, odds = _native.hint(boards, depth, four_percent, chain, evil, level)
    return Hint(best[index], values[index], odds[index])


def _as_boards(cells: ArrayLike) -> tuple[NDArray[np.uint8], int | slice]:
    """Returns a 3-D array, and an index that drops the batch axis if it was added."""
    array = np.asarray(cells)
    if array.dtype.kind not in "iu":
        raise TypeError(f"cells are whole exponents, not {array.dtype}")
    if array.ndim not in (2, 3):
        shapes = "(rows, columns) or (boards, rows, columns)"
        raise ValueError(f"cells have the shape {shapes}, not {array.shape}")
    exponents = np.ascontiguousarray(array, np.uint8)
    if array.dtype != np.uint8 and (wrong := array[exponents != array]).size:
        raise ValueError(f"cells are exponents, such as 11 for 2048, not {wrong[0]}")
    return (exponents, slice(None)) if array.ndim == 3 else (exponents[None], 0)
