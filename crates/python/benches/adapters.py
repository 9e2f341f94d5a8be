"""Times 1,024 games under Stable-Baselines3, as one batch and in its own DummyVecEnv."""

# mypy: disable-error-code="import-not-found"

import statistics
import time
from typing import Any

import gymnasium as gym
import numpy as np
from game2048.sb3 import VecEnv
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3.common.vec_env import DummyVecEnv

GAMES = 1024
random = np.random.default_rng(0)


def steps_a_second(envs: Any, steps: int, masks: bool) -> float:
    began = time.process_time()
    for _ in range(steps):
        if masks:
            get_action_masks(envs)
        envs.step(random.integers(4, size=GAMES))
    return GAMES * steps / (time.process_time() - began)


ours, theirs = VecEnv(GAMES), DummyVecEnv([lambda: gym.make("Game2048-v0")] * GAMES)
ours.reset()
theirs.reset()
for masks in (False, True):
    rounds = [
        (steps_a_second(ours, 300, masks), steps_a_second(theirs, 30, masks))
        for _ in range(7)
    ]
    batch, dummy = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(batch / dummy for batch, dummy in rounds)
    print(
        f"masks={masks}: {batch:,.0f} and {dummy:,.0f} steps a second, {ratio:.0f} times"
    )
