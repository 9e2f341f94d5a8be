"""The options, spaces and observations shared by `Env` and `VectorEnv`."""

import operator
from collections.abc import Iterable
from typing import Any, Literal, SupportsIndex, TypedDict, cast, get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _check as check
from ._native import WALL, Game, one_hot

Observation = NDArray[Any]
ObservationKind = Literal["exponents", "one_hot"]
Blocked = Literal["ignore", "terminate"]
METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}
MAX_EXPONENT = 48


class Rules(TypedDict, total=False):
    """The options of `Game`."""

    size: str | int
    four_percent: int
    chain: bool
    target: int
    walls: int
    evil: bool
    board: str | Iterable[Iterable[SupportsIndex]] | None
    cells: Iterable[Iterable[SupportsIndex]] | None


class Options(Rules, total=False):
    """The options of `VectorEnv` that its adapters pass on."""

    blocked: Blocked
    max_episode_steps: int | None
    observation: ObservationKind
    render_mode: str | None


class Config:
    def __init__(
        self,
        observation: ObservationKind,
        blocked: Blocked,
        render_mode: str | None,
        rules: Rules,
    ) -> None:
        check.choice("blocked", blocked, get_args(Blocked))
        check.choice("observation", observation, get_args(ObservationKind))
        if render_mode is not None:
            check.choice("render_mode", render_mode, METADATA["render_modes"])
        self.ends_when_blocked = blocked == "terminate"
        self.game, self._rules = Game(0, **rules), dict(rules)
        cells = self.game.cells
        # A tile needs a cell for each smaller one on the way to it.
        top = cells.size + 1
        if rules.get("board") is not None or rules.get("cells") is not None:
            # Each given tile can grow past that once, and then they can all merge.
            largest = self.game.max_tile.bit_length() - 1
            top = max(largest, top + 1) + (cells.size - 1).bit_length()
        self._top = min(top, MAX_EXPONENT)
        values = [*range(self._top + 1), *([WALL] if self.game.walls else [])]
        self._planes: bytes | None = None
        self.space: spaces.Space[Observation] = spaces.Box(
            0, values[-1], cells.shape, np.uint8
        )
        if observation == "one_hot":
            self._planes = bytes(values)
            self.space = spaces.Box(0, 1, (len(values), *cells.shape), np.bool_)

    def start(self, options: dict[str, Any]) -> Game:
        """A game that starts from the `board` or the `cells` in the options of a reset."""
        check.no_options(options.keys() - {"board", "cells"})
        rules = self._rules | dict.fromkeys(["board", "cells", "walls"]) | options
        game = Game(0, **cast(Rules, rules))
        expected, found = self.game.cells.shape, game.cells.shape
        if found != expected:
            raise ValueError(f"a position has the shape {expected}, not {found}")
        # Past this sum, the board is no longer too small for the next tile up.
        limit = 2 ** (self._top + 1) - 4
        is_too_large = self._top < MAX_EXPONENT and np.sum(game.board) >= limit
        if is_too_large or (game.walls and not self.game.walls):
            cause = "the observation space is too small for this position"
            raise ValueError(f"{cause}: make the environment with it")
        return game

    def limits(self, max_steps: int | None) -> tuple[int, bool]:
        """The most steps of an episode, and whether a blocked action ends it."""
        if max_steps is not None and operator.index(max_steps) < 1:
            raise ValueError(f"max_episode_steps is 1 or more, not {max_steps}")
        return max_steps or 2**64 - 1, self.ends_when_blocked

    def observe(self, cells: NDArray[np.uint8]) -> Observation:
        if self._planes is None:
            return cells
        if cells.ndim == 2:
            return one_hot(cells[None], self._planes)[0, :]
        return one_hot(cells, self._planes)
