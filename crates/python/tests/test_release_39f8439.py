"""The names and signatures of commit 39f8439, which called itself 0.1.0.

If this fails, a change has broken somebody's program, so mend the package. A later release
may add names, and parameters that have defaults.
"""

import inspect

import game2048
import gymnasium
import pytest

RULES = "size=None, four_percent=None, chain=False, target=None, board=None, cells=None"
SIGNATURES = {
    "afterstates": "cells, *, chain=False",
    "hint": "cells, *, depth=None, four_percent=10, chain=False",
    "Game": f"seed=None, *, {RULES}",
    "Game.from_replay": "replay",
    "Game.replay": "",
    "Game.move": "action",
    "Game.undo": "",
    "Game.redo": "",
    "Game.fork": "seed",
    "Game.restarted": "seed",
    "Env": "*, observation='exponents', render_mode=None, **rules",
    "Env.reset": "*, seed=None, options=None",
    "Env.step": "action",
    "Env.render": "",
    "VectorEnv": "num_envs=1, *, autoreset_mode=NEXT_STEP, max_episode_steps=None,"
    " observation='exponents', render_mode=None, **rules",
    "VectorEnv.reset": "*, seed=None, options=None",
    "VectorEnv.step": "actions",
    "VectorEnv.render": "",
}


def parameters(function):
    found = inspect.signature(function).parameters.values()
    return [it.replace(annotation=it.empty) for it in found if it.name != "self"]


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_call_of_that_release_means_the_same(name):
    names = {**vars(game2048), "NEXT_STEP": gymnasium.vector.AutoresetMode.NEXT_STEP}
    then = parameters(eval(f"lambda {SIGNATURES[name]}: None", names))
    now = parameters(eval(name, names))
    positional = [it for it in then if it.kind is it.POSITIONAL_OR_KEYWORD]
    assert now[: len(positional)] == positional
    assert all(it in now for it in then)
    assert all(it in then or it.default is not it.empty for it in now)


def test_constants_and_tuples_keep_their_order():
    assert (game2048.UP, game2048.DOWN, game2048.LEFT, game2048.RIGHT) == (0, 1, 2, 3)
    assert game2048.Afterstates._fields == ("cells", "points", "legal")
    assert game2048.Hint._fields == ("action", "values", "chances")
    names = "UP DOWN LEFT RIGHT Afterstates Env Game Hint VectorEnv afterstates hint"
    assert set(names.split()) <= set(game2048.__all__)


def test_a_game_has_its_properties():
    game = game2048.Game.from_replay("r1.ShkGKgY2DiDcKHM")
    assert game.board == [[2, 8, 4], [0, 4, 2]]
    assert (game.cells.dtype, game.cells.tolist()) == ("uint8", [[1, 3, 2], [0, 2, 1]])
    assert (game.action_mask.dtype, game.action_mask.tolist()) == ("int8", [0, 1, 1, 0])
    assert (game.seed, game.score, game.moves, game.max_tile) == (42, 16, 6, 8)
    assert (game.four_percent, game.chain) == (25, True)
    assert (game.over, game.won) == (False, False)


def test_the_environments_have_their_id_and_their_info():
    env = gymnasium.make("Game2048-v0", size="3x2", observation="one_hot")
    envs = gymnasium.make_vec("Game2048-v0", num_envs=2, render_mode="ansi")
    for it in (env, envs):
        assert {"action_mask", "score"} <= it.reset(seed=7)[1].keys()
    assert (env.unwrapped.game.seed, envs.unwrapped.seeds) == (7, [7, 8])
