"""2048 for bots. Importing this registers `Game2048-v0` with Gymnasium."""

from typing import Final

import gymnasium

from ._boards import (
    Afterstates,
    Hint,
    Spawns,
    Symmetries,
    afterstates,
    hint,
    spawns,
    symmetries,
)
from ._env import Env
from ._evaluate import Report, evaluate
from ._native import WALL, Game
from ._review import Review, ReviewedMove, review
from ._vector import VectorEnv

__all__ = [
    "DOWN",
    "LEFT",
    "RIGHT",
    "UP",
    "WALL",
    "Afterstates",
    "Env",
    "Game",
    "Hint",
    "Report",
    "Review",
    "ReviewedMove",
    "Spawns",
    "Symmetries",
    "VectorEnv",
    "afterstates",
    "evaluate",
    "hint",
    "review",
    "spawns",
    "symmetries",
]

UP: Final = 0
DOWN: Final = 1
LEFT: Final = 2
RIGHT: Final = 3

gymnasium.register(
    "Game2048-v0", entry_point="game2048:Env", vector_entry_point="game2048:VectorEnv"
)
