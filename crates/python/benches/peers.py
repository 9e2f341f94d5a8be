"""Steps a CPU second, beside the other Python packages that play 2048.

    pip install pgx jumanji dm-tree open_spiel envpool sb3-contrib
    pip install --no-deps gymnasium-2048 pygame
    python peers.py

Each plays random legal moves, and its time includes choosing them and its resets.
"""

import itertools
import random
import statistics
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

import game2048
import gymnasium as gym
import numpy as np

BATCH = 1024
ROUNDS = 7
SECONDS = 0.5
GYMNASIUM_2048 = "gymnasium_2048:gymnasium_2048/TwentyFortyEight-v0"
# Drawn beforehand. The legal action with the highest number is played.
NOISE = np.random.default_rng(0).random((64, BATCH, 4), np.float32) + 1

# Makes a step for each item, which is the number of games that it stepped.
Steps = Iterator[int]


def batched(envs: Any, mask_at: int) -> Steps:
    """`mask_at` is 0 if the mask is in the observation, and -1 if it is in the info."""
    result = envs.reset()
    for noise in itertools.cycle(NOISE):
        result = envs.step((noise * result[mask_at]["action_mask"]).argmax(1))
        yield BATCH


def envpool() -> Steps:
    envs = import_module("envpool").make_gymnasium("Game2048-v1", num_envs=BATCH)
    return batched(envs, 0)


def jitted(state: Any, advance: Callable[[Any, Any, Any], Any]) -> Steps:
    jax = import_module("jax")
    noise = jax.numpy.asarray(NOISE)

    def whole(state: Any, number: Any) -> Any:
        keys = jax.random.split(jax.random.key(number), BATCH)
        return advance(state, noise[number % len(NOISE)], keys)

    compiled = jax.jit(whole)
    for number in itertools.count():
        state = jax.block_until_ready(compiled(state, number))
        yield BATCH


def pgx(resets: bool = True) -> Steps:
    """Without resets its games soon end, but a step costs it the same."""
    jax, env = import_module("jax"), import_module("pgx").make("2048")
    resetting = import_module("pgx.experimental").auto_reset(env.step, env.init)
    step = jax.vmap(resetting if resets else env.step)

    def advance(state: Any, noise: Any, keys: Any) -> Any:
        return step(state, (noise * state.legal_action_mask).argmax(1), keys)

    keys = jax.random.split(jax.random.key(0), BATCH)
    return jitted(jax.vmap(env.init)(keys), advance)


def jumanji() -> Steps:
    jax, game = import_module("jax"), import_module("jumanji").make("Game2048-v1")
    env = import_module("jumanji.wrappers").AutoResetWrapper(game)

    def advance(state: Any, noise: Any, _: Any) -> Any:
        return jax.vmap(env.step)(state, (noise * state.action_mask).argmax(1))[0]

    keys = jax.random.split(jax.random.PRNGKey(0), BATCH)
    return jitted(jax.vmap(env.reset)(keys)[0], advance)


def stable_baselines(is_ours: bool) -> Steps:
    if is_ours:
        envs = import_module("game2048.sb3").VecEnv(BATCH)
    else:
        dummy = import_module("stable_baselines3.common.vec_env").DummyVecEnv
        envs = dummy([lambda: gym.make("Game2048-v0")] * BATCH)
    masks = import_module("sb3_contrib.common.maskable.utils").get_action_masks
    envs.reset()
    for noise in itertools.cycle(NOISE):
        envs.step((noise * masks(envs)).argmax(1))
        yield BATCH


def alone(name: str) -> Steps:
    """Where there is no mask, some of the moves are blocked."""
    env = gym.make(name)
    info = env.reset(seed=0)[1]
    while True:
        mask = info["action_mask"].tolist() if "action_mask" in info else [1] * 4
        legal = [action for action, flag in enumerate(mask) if flag]
        _cells, _reward, terminated, _truncated, info = env.step(random.choice(legal))
        if terminated:
            info = env.reset()[1]
        yield 1


def open_spiel() -> Steps:
    game = import_module("pyspiel").load_game("2048")
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                spawns, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(spawns, odds)[0])
            else:
                state.observation_tensor()
                state.apply_action(random.choice(state.legal_actions()))
                yield 1


def rate(steps: Steps) -> float:
    """Steps a CPU second."""
    began, count = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        count += sum(itertools.islice(steps, 50))
    return count / spent


Contenders = dict[str, Callable[[], Steps]]
RACES: dict[str, Contenders] = {
    f"{BATCH} games at once": {
        "game2048": lambda: batched(game2048.VectorEnv(BATCH), -1),
        "pgx": pgx,
        "pgx, no resets": lambda: pgx(resets=False),
        "jumanji": jumanji,
        "envpool": envpool,
    },
    f"{BATCH} games under Stable-Baselines3": {
        "game2048": lambda: stable_baselines(is_ours=True),
        "DummyVecEnv": lambda: stable_baselines(is_ours=False),
    },
    "one game": {
        "game2048": lambda: alone("Game2048-v0"),
        "open_spiel": open_spiel,
        "gymnasium-2048": lambda: alone(GYMNASIUM_2048),
    },
}


def race(title: str, contenders: Contenders) -> None:
    """They take turns, so that a noisy machine slows them all alike."""
    print(title)
    started = {}
    for name, start in contenders.items():
        try:
            rate(steps := start())
            started[name] = steps
        except ImportError as error:
            print(f"  {name} is left out: {error}")
    rounds = [[rate(steps) for steps in started.values()] for _ in range(ROUNDS)]
    for index, name in enumerate(started):
        theirs = statistics.median(rates[index] for rates in rounds)
        ratio = statistics.median(rates[0] / rates[index] for rates in rounds)
        print(f"  {name:<16}{theirs:>14,.0f}   ours is {ratio:.1f} times that")


if __name__ == "__main__":
    for title, contenders in RACES.items():
        race(title, contenders)
