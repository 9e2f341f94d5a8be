"""Steps a CPU second, beside the other Python packages that play 2048.

    pip install pgx jumanji dm-tree open_spiel envpool && pip install --no-deps gymnasium-2048 pygame
    python peers.py

Each plays random legal moves, and its time includes choosing them and its resets.
"""

import importlib
import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import game2048
import gymnasium as gym
import numpy as np

BATCH = 1024
ROUNDS = 7
SECONDS = 0.5
# Drawn beforehand. The legal action with the highest number is played.
NOISE = np.random.default_rng(0).random((64, BATCH, 4), np.float32) + 1

# Takes the number of the step, makes it, and returns how many games it stepped.
Step = Callable[[int], int]


def ours_batched() -> Step:
    envs = game2048.VectorEnv(BATCH)
    info = envs.reset(seed=0)[1]

    def step(number: int) -> int:
        nonlocal info
        info = envs.step((NOISE[number % 64] * info["action_mask"]).argmax(1))[4]
        return BATCH

    return step


def envpool_batched() -> Step:
    envs = importlib.import_module("envpool").make_gymnasium(
        "Game2048-v1", num_envs=BATCH
    )
    seen = envs.reset()[0]

    def step(number: int) -> int:
        nonlocal seen
        seen = envs.step((NOISE[number % 64] * seen["action_mask"]).argmax(1))[0]
        return BATCH

    return step


def jitted(state: Any, advance: Callable[[Any, Any, Any], Any]) -> Step:
    jax = importlib.import_module("jax")
    noise = jax.numpy.asarray(NOISE)

    def whole(state: Any, number: Any) -> Any:
        return advance(
            state, noise[number % 64], jax.random.split(jax.random.key(number), BATCH)
        )

    compiled = jax.jit(whole)

    def step(number: int) -> int:
        nonlocal state
        state = jax.block_until_ready(compiled(state, number))
        return BATCH

    return step


def pgx_batched(resets: bool = True) -> Step:
    """Without resets its games soon end, but a step costs it the same."""
    jax, env = (
        importlib.import_module("jax"),
        importlib.import_module("pgx").make("2048"),
    )
    resetting = importlib.import_module("pgx.experimental").auto_reset(
        env.step, env.init
    )
    advance = jax.vmap(resetting if resets else env.step)
    state = jax.vmap(env.init)(jax.random.split(jax.random.key(0), BATCH))
    return jitted(
        state,
        lambda it, noise, keys: advance(
            it, (noise * it.legal_action_mask).argmax(1), keys
        ),
    )


def jumanji_batched() -> Step:
    jax, game = (
        importlib.import_module("jax"),
        importlib.import_module("jumanji").make("Game2048-v1"),
    )
    env = importlib.import_module("jumanji.wrappers").AutoResetWrapper(game)
    state, _ = jax.vmap(env.reset)(jax.random.split(jax.random.PRNGKey(0), BATCH))
    return jitted(
        state,
        lambda it, noise, _: jax.vmap(env.step)(it, (noise * it.action_mask).argmax(1))[
            0
        ],
    )


def ours_alone() -> Step:
    env = gym.make("Game2048-v0")
    info = env.reset(seed=0)[1]

    def step(_: int) -> int:
        nonlocal info
        legal = [
            action for action, flag in enumerate(info["action_mask"].tolist()) if flag
        ]
        _cells, _reward, terminated, _truncated, info = env.step(random.choice(legal))
        if terminated:
            info = env.reset()[1]
        return 1

    return step


def open_spiel_alone() -> Step:
    game = importlib.import_module("pyspiel").load_game("2048")
    state = game.new_initial_state()

    def step(_: int) -> int:
        nonlocal state
        while state.is_terminal() or state.is_chance_node():
            if state.is_terminal():
                state = game.new_initial_state()
            spawns, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(random.choices(spawns, odds)[0])
        state.observation_tensor()
        state.apply_action(random.choice(state.legal_actions()))
        return 1

    return step


def gymnasium_2048_alone() -> Step:
    """It has no mask, so some of its moves are blocked."""
    env = gym.make("gymnasium_2048:gymnasium_2048/TwentyFortyEight-v0")
    env.reset(seed=0)

    def step(_: int) -> int:
        if env.step(random.randrange(4))[2]:
            env.reset()
        return 1

    return step


def rate(step: Step, first: int) -> tuple[float, int]:
    """Steps a CPU second, and the number of the next step."""
    began, number, steps = time.process_time(), first, 0
    while (spent := time.process_time() - began) < SECONDS:
        steps += sum(step(number + more) for more in range(50))
        number += 50
    return steps / spent, number


def race(title: str, contenders: dict[str, Callable[[], Step]]) -> None:
    """They take turns, so that a noisy machine slows them all alike."""
    steps = {}
    for name, make in contenders.items():
        try:
            steps[name] = make()
        except ImportError as error:
            print(f"{name} is left out: {error}")
    numbers = {name: rate(step, 0)[1] for name, step in steps.items()}
    rates: dict[str, list[float]] = {name: [] for name in steps}
    for _ in range(ROUNDS):
        for name, step in steps.items():
            measured, numbers[name] = rate(step, numbers[name])
            rates[name].append(measured)
    print(title)
    for name, theirs in rates.items():
        ratio = statistics.median(
            a / b for a, b in zip(rates["game2048"], theirs, strict=True)
        )
        print(
            f"  {name:<16}{statistics.median(theirs):>14,.0f}   ours is {ratio:.1f} times that"
        )


if __name__ == "__main__":
    race(
        f"{BATCH} games at once",
        {
            "game2048": ours_batched,
            "pgx": pgx_batched,
            "pgx, no resets": lambda: pgx_batched(resets=False),
            "jumanji": jumanji_batched,
            "envpool": envpool_batched,
        },
    )
    race(
        "one game",
        {
            "game2048": ours_alone,
            "open_spiel": open_spiel_alone,
            "gymnasium-2048": gymnasium_2048_alone,
        },
    )
