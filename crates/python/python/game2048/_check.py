"""Checks of arguments. Each error names its cause."""

import operator
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

MAX_GAMES = 2**20


def choice(name: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise ValueError(f"{name} is {' or '.join(map(repr, choices))}, not {value!r}")


def shape(name: str, array: NDArray[Any], games: int) -> None:
    if array.shape != (games,):
        raise ValueError(f"{name} must have the shape ({games},), not {array.shape}")


def seed(value: SupportsIndex) -> int:
    number = operator.index(value)
    if not 0 <= number < 2**64:
        raise ValueError(f"a seed is from 0 to 2**64 - 1, not {number}")
    return number


def count(name: str, value: SupportsIndex) -> int:
    number = operator.index(value)
    if not 1 <= number <= MAX_GAMES:
        raise ValueError(f"{name} is from 1 to {MAX_GAMES}, not {number}")
    return number


def actions(values: ArrayLike, games: int) -> NDArray[np.int64]:
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions are whole numbers, not {array.dtype}")
    shape("actions", array, games)
    return np.ascontiguousarray(array, np.int64)


def no_options(names: Iterable[str]) -> None:
    for name in names:
        raise ValueError(f"reset has no option {name!r}")
