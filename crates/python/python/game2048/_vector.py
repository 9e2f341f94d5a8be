"""Many games as one Gymnasium vector environment."""

import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._config import (
    METADATA,
    Blocked,
    Config,
    Observation,
    ObservationKind,
    Rules,
    checked_actions,
    checked_count,
    checked_seed,
    random_seed,
    reject_options,
)
from ._native import Batch
from ._render import Frame, render

if TYPE_CHECKING:
    from typing_extensions import Unpack

Flags = NDArray[np.bool_]


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`gymnasium.make_vec("Game2048-v0", num_envs=1024)`. Takes the options of `Env`.

    Its results match Gymnasium's `SyncVectorEnv` over `Env` in every `autoreset_mode`,
    but it steps all the games in one native call.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        observation: ObservationKind = "exponents",
        blocked: Blocked = "ignore",
        render_mode: str | None = None,
        **rules: "Unpack[Rules]",
    ) -> None:
        self.num_envs = checked_count("num_envs", num_envs)
        if max_episode_steps is not None and operator.index(max_episode_steps) < 1:
            raise ValueError(f"max_episode_steps is 1 or more, not {max_episode_steps}")
        self._config = Config(observation, blocked, render_mode, rules)
        self._mode = AutoresetMode(autoreset_mode)
        self._max_steps = max_episode_steps
        self._batch: Batch | None = None
        self._steps = np.zeros(num_envs, np.int64)
        # The games that have ended and have not been restarted.
        self._ended: NDArray[np.intp] = np.zeros(0, np.intp)
        self.render_mode = render_mode
        self.metadata = {**METADATA, "autoreset_mode": self._mode}
        self.single_observation_space = self._config.space
        self.single_action_space = spaces.Discrete(4)
        self.observation_space = batch_space(self._config.space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @property
    def seeds(self) -> list[int]:
        """The seed of each current game. `Game(seed)` starts the same game."""
        return self._games().seeds()

    def action_masks(self) -> Flags:
        """For each game, whether each action would change its board."""
        return self._games().action_masks().astype(np.bool_)

    def reset(
        self,
        *,
        seed: SupportsIndex | Iterable[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Restarts every game, or those selected by `options["reset_mask"]`.

        Game `i` gets `seed + i`, or `seed[i]` from a list.
        """
        seeds, mask = self._seeds(seed), self._reset_mask(options or {})
        if self._batch is None and mask.all():
            first = [random_seed(self.np_random) if it is None else it for it in seeds]
            self._batch = Batch(self._config.game, first)
        else:
            for index in np.flatnonzero(mask).tolist():
                self._games().restart(index, seeds[index])
        if isinstance(seed, int):
            super().reset(seed=seed)
        self._steps[mask] = 0
        self._ended = self._ended[~mask[self._ended]]
        return self._observe(), self._info(mask)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        games = self._games()
        if self._mode is AutoresetMode.DISABLED and self._ended.size:
            raise ResetNeeded(
                f"game {self._ended[0]} has ended: reset it with a reset_mask"
            )
        actions = checked_actions(actions, self.num_envs)
        legal = games.action_masks() if self._config.ends_when_blocked else None
        rewards = games.step(actions)
        self._steps += 1
        # Under NEXT_STEP, this step of a game that has ended is its reset.
        self._restart(self._ended)
        terminated, truncated = games.over(), self._truncated()
        if legal is not None:
            terminated |= legal[np.arange(self.num_envs), actions] == 0
        rewards[self._ended], terminated[self._ended] = 0, False
        ends = terminated | truncated
        self._ended = np.flatnonzero(ends)
        info: dict[str, Any] = {}
        if self._mode is AutoresetMode.SAME_STEP and self._ended.size:
            info = self._final_info(ends)
            self._restart(self._ended)
            self._ended = self._ended[:0]
        return self._observe(), rewards, terminated, truncated, info | self._info()

    def render(self) -> tuple[Frame | None, ...]:  # type: ignore[override]
        games = zip(self._games().cells(), self._games().scores().tolist(), strict=True)
        return tuple(render(self.render_mode, cells, score) for cells, score in games)

    def _games(self) -> Batch:
        if self._batch is None:
            raise ResetNeeded(
                "there are no games until reset is called for all of them"
            )
        return self._batch

    def _restart(self, indices: NDArray[np.intp]) -> None:
        restart = self._games().restart
        for index in indices.tolist():
            restart(index)
        self._steps[indices] = 0

    def _truncated(self) -> Flags:
        if self._max_steps is None:
            return np.zeros(self.num_envs, np.bool_)
        return self._steps >= self._max_steps

    def _observe(self) -> Observation:
        return self._config.observe(self._games().cells())

    def _info(self, only: Flags | None = None) -> dict[str, Any]:
        """As in Gymnasium, `_name` marks the games that have `name`. Others hold 0."""
        masks, scores = self._games().action_masks(), self._games().scores()
        if only is None:
            only = np.ones(self.num_envs, np.bool_)
        else:
            masks[~only], scores[~only] = 0, 0
        return {
            "action_mask": masks,
            "_action_mask": only.copy(),
            "score": scores,
            "_score": only.copy(),
        }

    def _final_info(self, ends: Flags) -> dict[str, Any]:
        last, cells = np.full(self.num_envs, None, object), self._games().cells()
        for index in self._ended.tolist():
            last[index] = self._config.observe(cells[index].copy())
        return {
            "final_obs": last,
            "_final_obs": ends.copy(),
            "final_info": self._info(ends),
            "_final_info": ends.copy(),
        }

    def _seeds(
        self, seed: SupportsIndex | Iterable[int | None] | None
    ) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Iterable):
            seed = range(checked_seed(seed), checked_seed(seed) + self.num_envs)
        seeds = [None if it is None else checked_seed(it) for it in seed]
        if len(seeds) != self.num_envs:
            raise ValueError(
                f"give one seed for each game: {self.num_envs}, not {len(seeds)}"
            )
        return seeds

    def _reset_mask(self, options: dict[str, Any]) -> Flags:
        reject_options(options.keys() - {"reset_mask"})
        mask = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.dtype != np.bool_:
            raise TypeError(f"reset_mask has booleans, not {mask.dtype}")
        if mask.shape != (self.num_envs,):
            raise ValueError(
                f"reset_mask has the shape ({self.num_envs},), not {mask.shape}"
            )
        return mask
