"""Work on one board or on many, given as exponents."""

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
    """Every spawn that can follow each board, with those of one board together."""

    cells: NDArray[np.uint8]
    """The boards with their new tile. A full board has none."""
    probability: NDArray[np.float64]
    """Those of one board add up to 1."""
    parent: NDArray[np.int64]
    """The index of the board that each follows."""


class Symmetries(NamedTuple):
    """A board's images, starting with itself: eight if it is square, and otherwise four."""

    cells: NDArray[np.uint8]
    actions: NDArray[np.int64]
    """Action `a` on the board is `actions[i, a]` on image `i`, whatever the board."""


class Hint(NamedTuple):
    """What the solver makes of each board."""

    action: NDArray[np.int64]
    """The best one. It is 0 where no move is left, so that a batch can still be stepped."""
    values: NDArray[np.float64]
    """For each action, from 0 (about to lose) to 1, or NaN if it is blocked."""
    chances: NDArray[np.float64]
    """For each action, the chance of the next big tile under the level's play.

    It is NaN for a blocked action, and where the solver has no checked figure.
    """


def afterstates(cells: ArrayLike, *, chain: bool = False) -> Afterstates:
    """The four slides of a board (rows by columns), or of each of an array of boards."""
    boards, index = _as_boards(cells)
    after, points, legal = _native.afterstates(boards, chain)
    return Afterstates(after[index], points[index], legal[index])


def spawns(cells: ArrayLike, four_percent: int = 10) -> Spawns:
    """What chance can do to a board after its slide, or to each of an array of boards."""
    return Spawns(*_native.spawns(_as_boards(cells)[0], four_percent))


def symmetries(cells: ArrayLike) -> Symmetries:
    """A board turned and mirrored in each way that keeps its shape, or each of an array."""
    boards, index = _as_boards(cells)
    images, actions = _native.symmetries(boards)
    return Symmetries(images[index], actions)


def hint(
    cells: ArrayLike,
    *,
    depth: int | None = None,
    four_percent: int = 10,
    chain: bool = False,
    level: str = "coach",
) -> Hint:
    """Asks the solver about a board, or about each of an array of boards.

    `depth` is how many moves it looks at, from 1 to 12. The default takes about a
    millisecond a board. Other threads run meanwhile, and Ctrl+C stops it.

    With a `level` of "beginner", "regular" or "strong", the advice and the chances are
    for a person of that level, on classic 4x4. Those always have depth 1.
    """
    boards, index = _as_boards(cells)
    action, values, chances = _native.hint(boards, depth, four_percent, chain, level)
    return Hint(action[index], values[index], chances[index])


def _as_boards(cells: ArrayLike) -> tuple[NDArray[np.uint8], int | slice]:
    """An array of boards, and the index that gives a result the shape that `cells` had."""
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
