"""Many games as one Gymnasium vector environment."""

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from . import _check as check
from ._config import METADATA, Blocked, Config, Observation, ObservationKind, Rules
from ._native import Batch
from ._render import Frame, render

Flags = NDArray[np.bool_]
Seeds = SupportsIndex | Iterable[int | None] | None


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`gymnasium.make_vec("Game2048-v0", num_envs=1024)`. Takes the options of `Env`.

    Its results match Gymnasium's `SyncVectorEnv` over `Env` in every `autoreset_mode`,
    but it steps all the games in one native call. It takes no walls or `evil`.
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
        **rules: Unpack[Rules],
    ) -> None:
        self.num_envs = check.count("num_envs", num_envs)
        self._config = Config(observation, blocked, render_mode, rules)
        self._mode = AutoresetMode(autoreset_mode)
        self._limits = self._config.limits(max_episode_steps)
        # This refuses the rules that a batch cannot play under.
        Batch(self._config.game, [], *self._limits)
        self._batch: Batch | None = None
        self._everyone = np.ones(num_envs, np.bool_)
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
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Restarts every game, or those selected by `options["reset_mask"]`.

        Game `i` gets `seed + i`, or `seed[i]` from a list. `options` may have a `board`
        or `cells` to start from, and `cells` may have a position for each game.
        """
        options = dict(options or {})
        seeds = self._seeds(seed)
        mask = self._reset_mask(options.pop("reset_mask", self._everyone))
        indices = np.flatnonzero(mask).tolist()
        starts = self._starts(options, indices) if options else None
        if self._batch is None and mask.all():
            fresh = self.np_random.integers(0, 2**64, len(seeds), np.uint64).tolist()
            first = [new if it is None else it for it, new in zip(seeds, fresh)]
            self._batch = Batch(self._config.game, first, *self._limits)
        else:
            for index in indices:
                self._games().restart(index, seeds[index])
        if starts:
            self._games().set_boards(indices, np.stack(starts))
        if isinstance(seed, int):
            super().reset(seed=seed)
        return self._observe(), self._info(mask)

    def step(
        self, actions: ArrayLike, *, held: Sequence[int] = ()
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """The games whose indices are in `held` stay as they are, with no reward."""
        games = self._games()
        if self._mode is AutoresetMode.DISABLED:
            for index in sorted({*games.ended()} - {*held}):
                raise ResetNeeded(f"game {index} has ended: reset it with a reset_mask")
        actions = check.actions(actions, self.num_envs)
        # Under NEXT_STEP, this step of a game that has ended is its reset.
        rewards, terminated, truncated = games.step(actions, held)
        info: dict[str, Any] = {}
        if self._mode is AutoresetMode.SAME_STEP and games.ended():
            info = self._final_info(terminated | truncated)
            for index in games.ended():
                games.restart(index)
        return self._observe(), rewards, terminated, truncated, info | self._info()

    def render(self) -> tuple[Frame | None, ...]:  # type: ignore[override]
        games = zip(self._games().cells(), self._games().scores().tolist(), strict=True)
        return tuple(render(self.render_mode, cells, score) for cells, score in games)

    def _games(self) -> Batch:
        if self._batch is None:
            raise ResetNeeded("there are no games until all of them are reset")
        return self._batch

    def _starts(self, options: dict[str, Any], indices: list[int]) -> list[Observation]:
        cells = options.get("cells")
        if cells is None or np.ndim(cells) != 3:
            return [self._config.start(options).cells] * len(indices)
        self._check_one_each("position", len(cells))
        starts = (options | {"cells": cells[index]} for index in indices)
        return [self._config.start(start).cells for start in starts]

    def _check_one_each(self, name: str, count: int) -> None:
        if count != (games := self.num_envs):
            raise ValueError(f"give one {name} for each game: {games}, not {count}")

    def _observe(self) -> Observation:
        return self._config.observe(self._games().cells())

    def _info(self, only: Flags | None = None) -> dict[str, Any]:
        """As in Gymnasium, `_name` marks the games that have `name`. Others hold 0."""
        masks, scores = self._games().action_masks(), self._games().scores()
        if only is None:
            only = self._everyone
        else:
            masks[~only], scores[~only] = 0, 0
        marks = {"_action_mask": only.copy(), "_score": only.copy()}
        return {"action_mask": masks, "score": scores, **marks}

    def _final_info(self, ends: Flags) -> dict[str, Any]:
        last, cells = np.full(self.num_envs, None, object), self._games().cells()
        for index in self._games().ended():
            last[index] = self._config.observe(cells[index].copy())
        marks = {"_final_obs": ends.copy(), "_final_info": ends.copy()}
        return {"final_obs": last, "final_info": self._info(ends), **marks}

    def _seeds(self, seed: Seeds) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Iterable):
            seed = range(check.seed(seed), check.seed(seed) + self.num_envs)
        seeds = [None if it is None else check.seed(it) for it in seed]
        self._check_one_each("seed", len(seeds))
        return seeds

    def _reset_mask(self, flags: ArrayLike) -> Flags:
        mask = np.asarray(flags)
        if mask.dtype != np.bool_:
            raise TypeError(f"reset_mask has booleans, not {mask.dtype}")
        check.shape("reset_mask", mask, self.num_envs)
        return mask
