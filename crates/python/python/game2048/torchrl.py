"""`VectorEnv` as a TorchRL environment. It needs `torchrl`."""

# mypy: disable-error-code="import-not-found, import-untyped, misc"

from typing import Any

import numpy as np
import torch
from tensordict import TensorDict, TensorDictBase
from torchrl.data import Binary, Bounded, Categorical, Composite, Unbounded
from torchrl.envs import EnvBase
from typing_extensions import Unpack

from ._config import Observation, Options
from ._vector import VectorEnv

__all__ = ["Env"]


class Env(EnvBase):
    """Steps many games in one call. It takes the options of `game2048.VectorEnv`.

    Its observations are `observation`, `action_mask`, `score` and `step_count`. When a
    game is done, `score` is its return and `step_count` is its length. With the
    `ActionMask` transform, random actions are always legal. When no move is left, the
    mask allows all four actions, because TorchRL cannot sample from an empty mask.

    `reset(tensordict, set_state=True)` starts from the boards in its `observation`.
    """

    _supports_set_state = True

    def __init__(
        self, num_envs: int = 1, *, device: Any = None, **options: Unpack[Options]
    ) -> None:
        games = VectorEnv(num_envs, **options)
        super().__init__(device=device, batch_size=[num_envs])
        self.games = games
        self._seed: int | None = None
        self._steps = np.zeros((num_envs, 1), np.int64)
        space: Any = games.observation_space
        if space.dtype == np.bool_:
            boards = Binary(shape=space.shape, dtype=torch.bool)
        else:
            boards = Bounded(0, int(space.high.max()), space.shape, dtype=torch.uint8)
        column = (num_envs, 1)
        self.observation_spec = Composite(
            observation=boards,
            action_mask=Binary(shape=(num_envs, 4), dtype=torch.bool),
            score=Unbounded(column, dtype=torch.int64),
            step_count=Unbounded(column, dtype=torch.int64),
            shape=(num_envs,),
        )
        self.action_spec = Categorical(4, (num_envs,))
        self.reward_spec = Unbounded(column)
        ends = ("done", "terminated", "truncated")
        flags = {name: Categorical(2, column, dtype=torch.bool) for name in ends}
        self.done_spec = Composite(flags, shape=(num_envs,))

    def _set_seed(self, seed: int | None) -> None:
        self._seed = seed

    def _reset(
        self, tensordict: TensorDictBase | None = None, set_state: bool = False
    ) -> TensorDictBase:
        mask = np.ones(self.games.num_envs, np.bool_)
        if tensordict is not None and "_reset" in tensordict:
            mask = tensordict["_reset"].reshape(-1).cpu().numpy()
        options: dict[str, Any] = {"reset_mask": mask}
        if set_state:
            if tensordict is None or "observation" not in tensordict:
                raise ValueError("set_state needs an observation to start from")
            boards = tensordict["observation"].cpu().numpy()
            options["cells"] = boards.argmax(1) if boards.ndim == 4 else boards
        observations, _ = self.games.reset(seed=self._seed, options=options)
        self._seed, self._steps[mask] = None, 0
        # TorchRL takes from this only the games that were reset.
        scores, none = np.zeros(len(mask), np.int64), np.zeros_like(mask)
        return self._to_tensordict(observations, scores, none, none)

    def _step(self, tensordict: TensorDictBase) -> TensorDictBase:
        held = np.zeros(self.games.num_envs, np.bool_)
        if "_step" in tensordict:
            held = ~tensordict["_step"].reshape(-1).cpu().numpy()
        actions = tensordict["action"].cpu().numpy()
        step = self.games.step(actions, held=np.flatnonzero(held).tolist())
        observations, rewards, terminated, truncated, info = step
        self._steps[~held] += 1
        result = self._to_tensordict(observations, info["score"], terminated, truncated)
        result["reward"] = torch.from_numpy(rewards[:, None].astype(np.float32))
        return result

    def _to_tensordict(
        self, observations: Observation, scores: Any, terminated: Any, truncated: Any
    ) -> TensorDictBase:
        legal = self.games.action_masks()
        arrays = {
            "observation": observations,
            "action_mask": legal | ~legal.any(1, keepdims=True),
            "score": scores[:, None],
            "step_count": self._steps.copy(),
            "terminated": terminated[:, None].copy(),
            "truncated": truncated[:, None].copy(),
            "done": (terminated | truncated)[:, None],
        }
        tensors = {name: torch.from_numpy(array) for name, array in arrays.items()}
        return TensorDict(tensors, self.batch_size, device=self.device)
