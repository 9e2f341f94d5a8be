"""One game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import _check as check
from ._config import METADATA, Blocked, Config, Observation, ObservationKind, Rules
from ._native import MAX_BLOCKED, Game, seed_after
from ._render import Frame, render


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """`gymnasium.make("Game2048-v0")`. It takes the options of `Game`.

    The actions are 0 up, 1 down, 2 left and 3 right, and a blocked one changes nothing.
    The reward is the move's points. A game terminates when no move is left, and with
    `blocked="terminate"` also on a blocked action. It is truncated after 200 blocked
    actions in a row. Info has `action_mask` and `score`.

    An observation is the exponents, rows by columns. With `observation="one_hot"` it is
    one plane of booleans per exponent, and plane 0 marks the empty cells. With walls,
    the last plane marks those.
    """

    metadata = METADATA

    def __init__(
        self,
        *,
        observation: ObservationKind = "exponents",
        blocked: Blocked = "ignore",
        render_mode: str | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        self._config = Config(observation, blocked, render_mode, rules)
        self._game: Game | None = None
        self._blocked = 0
        self.render_mode = render_mode
        self.observation_space = self._config.space
        self.action_space = spaces.Discrete(4)

    @property
    def game(self) -> Game:
        """The current game. Use it to get the replay or to undo a move."""
        if self._game is None:
            raise ResetNeeded("there is no game until reset is called")
        return self._game

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action would change the board, in sb3-contrib's format."""
        return self.game.action_mask.astype(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game. With no `seed`, one is derived from the last game's seed.

        `options` may have the `board` or the `cells` for this game to start from.
        """
        start = self._config.start(options) if options else self._config.game
        if seed is not None:
            seed = check.seed(seed)
            super().reset(seed=seed)
        elif self._game is None:
            seed = int(self.np_random.integers(2**64, dtype=np.uint64))
        else:
            seed = seed_after(self._game.seed)
        game = self._game = start.restarted(seed)
        self._blocked = 0
        return self._config.observe(game.cells), _info(game)

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game = self.game
        before = game.score
        self._blocked = 0 if game.move(action) else self._blocked + 1
        reward = float(game.score - before)
        terminated = game.over or (self._blocked > 0 and self._config.ends_when_blocked)
        truncated = self._blocked >= MAX_BLOCKED
        observation = self._config.observe(game.cells)
        return observation, reward, terminated, truncated, _info(game)

    def render(self) -> Frame | None:
        return render(self.render_mode, self.game.cells, self.game.score)


def _info(game: Game) -> dict[str, Any]:
    return {"action_mask": game.action_mask, "score": game.score}
