"""Trains a small network with MaskablePPO, and judges it on 1,000 games.

pip install sb3-contrib && python ppo.py [STEPS]
"""

# mypy: disable-error-code="import-not-found"

import sys

import game2048
import numpy as np
from game2048.sb3 import VecEnv
from numpy.typing import ArrayLike, NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecNormalize

# Points grow with the tiles, and PPO wants rewards of about one size.
envs = VecNormalize(VecEnv(256, observation="one_hot"), norm_obs=False)
schedule = {"learning_rate": 1e-3, "n_steps": 32, "batch_size": 1024, "n_epochs": 2}
model = MaskablePPO("MlpPolicy", envs, seed=0, device="cpu", **schedule)
model.learn(int(sys.argv[1]) if sys.argv[1:] else 2_000_000)


def policy(planes: NDArray[np.bool_], mask: NDArray[np.bool_]) -> ArrayLike:
    return np.asarray(model.predict(planes, action_masks=mask, deterministic=True)[0])


# The seeds of training count up from 0.
print(game2048.evaluate(policy, seed=1_000_000, observation="one_hot"))
