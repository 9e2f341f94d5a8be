"""Evaluates a policy on complete games."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from . import _check as check
from ._config import Blocked, Config, Observation, ObservationKind, Rules
from ._native import Evaluation


@dataclass(frozen=True, eq=False)
class Report:
    """How a policy did. Game `i` had the seed `seed + i`."""

    mean: float
    stderr: float
    """The standard error of the mean. It is NaN for one game."""
    tile_rates: dict[int, float]
    """For each tile that any game reached, the share of the games that did."""
    scores: NDArray[np.int64] = field(repr=False)
    replays: list[str] = field(repr=False)


def evaluate(
    policy: Callable[[Observation, NDArray[np.bool_]], ArrayLike],
    games: int = 1000,
    seed: SupportsIndex = 0,
    *,
    observation: ObservationKind = "exponents",
    blocked: Blocked = "ignore",
    max_episode_steps: int | None = None,
    render_mode: str | None = None,
    **rules: Unpack[Rules],
) -> Report:
    """Plays one game per seed to the end. It takes the options of `VectorEnv`, and
    walls and `evil`.

    `policy(observations, mask)` gets the boards of the games that are not over, and which of
    the four actions are legal on each. It returns an action for each board. A blocked
    action changes nothing, and 200 in a row raise `ValueError`.
    """
    first, count = check.seed(seed), check.count("games", games)
    seeds = range(first, check.seed(first + count - 1) + 1)
    config = Config(observation, blocked, render_mode, rules)
    evaluation = Evaluation(config.game, seeds, *config.limits(max_episode_steps))
    while playing := len(evaluation):
        cells, mask = evaluation.positions()
        evaluation.step(check.actions(policy(config.observe(cells), mask), playing))
    mean, stderr, rates = evaluation.tally()
    return Report(mean, stderr, dict(rates), evaluation.scores(), evaluation.replays())
