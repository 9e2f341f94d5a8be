import gymnasium as gym
import numpy as np
import pytest

pytest.importorskip("sb3_contrib")

from game2048.sb3 import VecEnv
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv

ID = "Game2048-v0"


@pytest.mark.filterwarnings("ignore:.*unconventional shape")
def test_check_env_accepts_the_single_environment():
    check_env(gym.make(ID))


@pytest.mark.parametrize(
    "options",
    [
        {"size": 2},
        {"size": 3, "max_episode_steps": 30, "observation": "one_hot"},
        {"blocked": "terminate"},
    ],
)
def test_the_batch_equals_dummy_vec_env_step_for_step(options):
    ours = VecEnv(9, **options)
    theirs = DummyVecEnv([lambda: Monitor(gym.make(ID, **options))] * 9)
    assert ours.observation_space == theirs.observation_space
    assert ours.seed(3) == theirs.seed(3)
    assert (ours.reset() == theirs.reset()).all()
    random, endings = np.random.default_rng(0), 0
    for _ in range(200):
        assert (get_action_masks(ours) == get_action_masks(theirs)).all()
        actions = random.integers(4, size=9)
        *arrays, infos = ours.step(actions)
        *expected, their_infos = theirs.step(actions)
        for array, theirs_ in zip(arrays, expected, strict=True):
            np.testing.assert_array_equal(array, theirs_, strict=True)
        for info, their_info, done in zip(infos, their_infos, arrays[2], strict=True):
            assert bool(info) == done
            if done:
                info["episode"]["t"] = their_info["episode"]["t"]
                np.testing.assert_equal(info, {name: their_info[name] for name in info})
                endings += 1
    assert endings > 20


@pytest.mark.parametrize(
    "make",
    [
        lambda: gym.make(ID, size=2, blocked="terminate"),
        lambda: VecEnv(8, size=2, blocked="terminate", observation="one_hot"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_maskable_ppo_trains_and_never_makes_a_blocked_move(make):
    model = MaskablePPO("MlpPolicy", make(), n_steps=64, n_epochs=1, seed=0).learn(256)
    scores, _ = evaluate_policy(model, model.get_env(), 8, return_episode_rewards=True)
    # A whole game on 2x2 nearly always has a merge, and one that is cut short seldom does.
    assert len(model.ep_info_buffer) > 5 and np.mean(scores) > 10
