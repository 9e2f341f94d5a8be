"""`VectorEnv` as a Stable-Baselines3 `VecEnv`. It needs `stable-baselines3`."""

# mypy: disable-error-code="import-not-found, misc"

import time
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common import vec_env
from stable_baselines3.common.monitor import Monitor
from typing_extensions import Unpack

from . import _check as check
from ._config import Observation, Options
from ._vector import VectorEnv

__all__ = ["VecEnv"]

Indices = int | Iterable[int] | None
Step = tuple[Observation, NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]


class VecEnv(vec_env.VecEnv):
    """Steps many games in one call. It takes the options of `game2048.VectorEnv`.

    It behaves like a `DummyVecEnv` of `Monitor`-wrapped games, and provides action
    masks for `MaskablePPO`. A game's info is empty until the step that ends it, when it
    has `episode`, `score`, `terminal_observation` and `TimeLimit.truncated`.
    """

    def __init__(self, num_envs: int = 1, **options: Unpack[Options]) -> None:
        self.games = VectorEnv(num_envs, autoreset_mode="SameStep", **options)
        self._actions = np.zeros(num_envs, np.int64)
        self._lengths = np.zeros(num_envs, np.int64)
        self._start_time = time.time()
        spaces = self.games.single_observation_space, self.games.single_action_space
        super().__init__(num_envs, *spaces)

    def reset(self) -> Observation:
        check.no_options(name for options in self._options for name in options)
        observations, _ = self.games.reset(seed=self._seeds)
        self._reset_seeds()
        self._lengths[:] = 0
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> Step:
        cells, rewards, terminated, truncated, info = self.games.step(self._actions)
        dones = terminated | truncated
        self._lengths += 1
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for index in np.flatnonzero(dones).tolist():
            score = int(info["final_info"]["score"][index])
            seconds = round(time.time() - self._start_time, 6)
            episode = {"r": float(score), "l": int(self._lengths[index]), "t": seconds}
            infos[index] = {
                "episode": episode,
                "score": score,
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": not terminated[index],
            }
        self._lengths[dones] = 0
        return cells, rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, whether each action would change its board."""
        return self.games.action_masks()

    def env_method(
        self, method_name: str, *args: Any, indices: Indices = None, **kwargs: Any
    ) -> list[Any]:
        """Calls `action_masks` or `render`. No other method is supported."""
        if method_name not in ("action_masks", "render"):
            raise AttributeError(f"the games have no method {method_name!r}")
        results = list(getattr(self.games, method_name)(*args, **kwargs))
        if indices is None:
            return results
        return [results[index] for index in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        """Reads an attribute of the `VectorEnv`. It is the same for every game."""
        name = f"single_{attr_name}" if attr_name.endswith("_space") else attr_name
        return [getattr(self.games, name)] * len(list(self._get_indices(indices)))

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        raise AttributeError(f"{attr_name!r} cannot be set on the games")

    def env_is_wrapped(
        self, wrapper_class: type, indices: Indices = None
    ) -> list[bool]:
        """True only for `Monitor`, whose episode statistics this class provides."""
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[Any]:
        return self.games.render()

    def close(self) -> None:
        self.games.close()
