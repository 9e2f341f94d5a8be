import copy
import pickle

import game2048
import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

ID = "Game2048-v0"
OPTIONS = [
    {},
    {"size": "3x2", "four_percent": 50},
    {"size": 2, "observation": "one_hot"},
    {"size": "2x5", "chain": True, "max_episode_steps": 25},
    {"board": "1024 1024 / 2 4 / 0 0", "observation": "one_hot"},
    {"cells": [[1, 2], [2, 1]]},
    {"size": 3, "blocked": "terminate"},
]


@pytest.mark.parametrize("options", [*OPTIONS, {"walls": 2, "evil": True}])
@pytest.mark.filterwarnings("error")
def test_check_env_gives_no_warning(options):
    check_env(gym.make(ID, **options).unwrapped)


def test_a_seed_is_the_engines_game_and_the_reward_is_its_points():
    env = gym.make(ID, size="4x4", four_percent=10, chain=False)
    cells, info = env.reset(seed=42)
    assert cells.dtype == np.uint8
    assert cells.tolist() == [[0, 1, 0, 0], [0, 0, 1, 0], [0] * 4, [0] * 4]
    total, terminated = 0, False
    while not terminated:
        action = env.action_space.sample(info["action_mask"])
        cells, reward, terminated, truncated, info = env.step(action)
        total += reward
        assert not truncated
    again = game2048.Game.from_replay(env.unwrapped.game.replay())
    assert again.over and total == info["score"] == again.score > 0
    assert (again.cells == cells).all() and not info["action_mask"].any()


def test_a_blocked_move_changes_nothing():
    env = gym.make(ID, board="2 4 / 0 0")
    before, info = env.reset(seed=1)
    assert info["action_mask"].tolist() == [0, 1, 0, 0]
    after, reward, terminated, *_ = env.step(game2048.LEFT)
    assert (after == before).all() and (reward, terminated) == (0, False)


def test_a_policy_that_repeats_a_blocked_move_can_be_made_to_end():
    env = gym.make(ID, board="2 4 / 0 0", blocked="terminate")
    before, _ = env.reset(seed=1)
    assert env.unwrapped.action_masks().tolist() == [False, True, False, False]
    after, reward, terminated, *_ = env.step(game2048.LEFT)
    assert (after == before).all() and (reward, terminated) == (0, True)
    env.reset(seed=1)
    assert not env.step(game2048.DOWN)[2]
    with pytest.raises(ValueError, match="'ignore' or 'terminate'"):
        gym.make(ID, blocked="end")


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("options", OPTIONS)
def test_the_batch_equals_sync_vector_env_step_for_step(options, mode):
    count, random = 35, np.random.default_rng(0)
    options = options | {"render_mode": "ansi"}
    native = gym.make_vec(ID, count, autoreset_mode=mode, **options)
    plain = gym.make_vec(ID, count, "sync", {"autoreset_mode": mode}, **options)
    assert type(native) is game2048.VectorEnv
    assert native.metadata["autoreset_mode"] is mode
    assert native.observation_space == plain.observation_space
    assert native.action_space == plain.action_space
    kept = []

    def both(call):
        ours = call(native)
        assert data_equivalence(ours, call(plain), exact=True)
        assert ours[0] in native.observation_space
        kept.append((ours, copy.deepcopy(ours)))
        return ours

    both(lambda envs: envs.reset(seed=7))
    endings, start = 0, np.eye(*native.single_observation_space.shape[-2:], dtype=int)
    for step in range(250):
        actions = random.integers(4, size=count)
        _, _, terminated, truncated, _ = both(lambda envs, it=actions: envs.step(it))
        mask = terminated | truncated
        endings += mask.sum()
        if step == 200:
            both(lambda envs: envs.reset(seed=[None, 5] * 17 + [None]))
        elif step == 100:
            both(lambda envs: envs.reset(options={"cells": start}))
        elif step % 50 == 49 or (mode is AutoresetMode.DISABLED and mask.any()):
            mask[step % count] = True
            both(lambda envs, it=mask: envs.reset(options={"reset_mask": it}))
    assert endings > 0 and native.render() == plain.render()
    assert all(data_equivalence(ours, then, exact=True) for ours, then in kept)


def test_gymnasiums_wrappers_accept_the_batch():
    envs = gym.wrappers.vector.RecordEpisodeStatistics(gym.make_vec(ID, 4, size=2))
    envs.reset(seed=0)
    envs.action_space.seed(0)
    while "episode" not in (info := envs.step(envs.action_space.sample())[4]):
        pass
    ended = info["_episode"]
    assert (info["episode"]["r"][ended] == info["score"][ended]).all()


def test_a_game_of_the_batch_can_be_played_again_from_its_seed():
    envs = game2048.VectorEnv(3)
    cells, _ = envs.reset()
    assert len(set(envs.seeds)) == 3
    assert (game2048.Game(envs.seeds[2]).cells == cells[2]).all()


def test_one_hot_has_a_plane_for_each_tile_that_can_be_made():
    planes, _ = gym.make(ID, observation="one_hot").reset(seed=42)
    assert planes.shape == (18, 4, 4) and (planes.sum(0) == 1).all()
    assert (planes.argmax(0) == game2048.Game(42).cells).all()
    env = gym.make(ID, cells=[[20] * 4] * 4, chain=True, observation="one_hot")
    env.reset(seed=0)
    env.step(game2048.LEFT)
    assert env.step(game2048.UP)[0][24, 0, 0]


def test_it_renders_as_text_and_as_a_picture():
    frames = []
    for mode in ["ansi", "rgb_array"]:
        env = gym.make(ID, board="2048 2 0 / 0 2 0", render_mode=mode)
        env.reset()
        frames.append(env.render())
    assert "2048" in frames[0] and "Score: 0" in frames[0]
    assert (frames[1].shape, frames[1].dtype) == ((192, 288, 3), np.uint8)
    tiles = [frames[1][:96, :96], frames[1][:96, 96:192], frames[1][96:, 96:192]]
    assert (tiles[0] != tiles[1]).any() and (tiles[1] == tiles[2]).all()


@pytest.mark.parametrize("make", [game2048.Env, game2048.VectorEnv])
def test_a_copy_or_a_pickle_goes_on_exactly_as_the_original(make):
    env = make(size=3)
    env.reset(seed=1)
    env.action_space.seed(0)
    for _ in range(5):
        twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        for _ in range(70):
            action = env.action_space.sample()
            result = env.step(action)
            for twin in twins:
                assert data_equivalence(twin.step(action), result, exact=True)


def test_a_long_run_of_blocked_actions_truncates_a_game():
    for env, left in [(game2048.Env(), 2), (game2048.VectorEnv(1), [2])]:
        env.reset(options={"board": "2 0 0 0" + " / 0 0 0 0" * 3})
        truncations = [bool(np.all(env.step(left)[3])) for _ in range(200)]
        assert truncations.index(True) == 199


def test_each_game_of_a_batch_can_start_from_its_own_position():
    cells = [[[1, 0], [0, 0]], [[0, 0], [3, 2]]]
    observations, _ = game2048.VectorEnv(2, size=2).reset(options={"cells": cells})
    assert observations.tolist() == cells


def test_walls_are_seen_by_the_single_environment_and_refused_by_the_batch():
    planes, _ = game2048.Env(walls=2, observation="one_hot").reset(seed=42)
    game = game2048.Game(42, walls=2)
    assert list(zip(*planes[-1].nonzero())) == game.walls == [(0, 1), (1, 2)]
    assert game2048.Game(cells=game.cells).walls == game.walls
    for mode in [{"walls": 1}, {"evil": True}, {"board": "2 # / 0 0"}]:
        with pytest.raises(ValueError, match="walls or evil"):
            game2048.VectorEnv(2, **mode)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda it: it.step([0, 1]), ValueError, r"shape \(3,\), not \(2,\)"),
        (lambda it: it.step([[2], [2], [2]]), ValueError, "shape"),
        (lambda it: it.step([2, 2, 4]), ValueError, "3 .right., not 4"),
        (lambda it: it.step([2, 2, -1]), ValueError, "not -1"),
        (lambda it: it.step([2.0, 2.0, 2.0]), TypeError, "float64"),
        (lambda it: it.step(None), TypeError, "whole numbers"),
        (lambda it: it.reset(seed=[1, 2, -3]), ValueError, "not -3"),
        (lambda it: it.reset(seed=[1, 2]), ValueError, "not 2"),
        (lambda it: it.reset(seed=2**64 - 2), ValueError, "a seed is from 0"),
        (lambda it: it.reset(seed=1.5), TypeError, "integer"),
        (lambda it: it.reset(options={"reset_mask": [1, 0, 0]}), TypeError, "booleans"),
        (lambda it: it.reset(options={"reset_mask": [True]}), ValueError, "shape"),
        (lambda it: it.reset(options={"bord": "2 2"}), ValueError, "no option 'bord'"),
        (lambda it: it.reset(options={"board": "2 2 / 0 0"}), ValueError, "shape"),
        (lambda it: it.reset(options={"cells": [[17] * 4] * 4}), ValueError, "small"),
    ],
)
def test_a_wrong_call_is_named_and_leaves_the_games_as_they_were(call, error, words):
    envs = game2048.VectorEnv(3)
    envs.reset(seed=0)
    untouched = copy.deepcopy(envs)
    with pytest.raises(error, match=words):
        call(envs)
    assert data_equivalence(envs.step([1, 2, 3]), untouched.step([1, 2, 3]), exact=True)


@pytest.mark.parametrize("make", [game2048.Env, game2048.VectorEnv])
@pytest.mark.parametrize(
    "options",
    [{"observation": "tiles"}, {"render_mode": "human"}, {"size": 9}, {"sise": 3}],
)
def test_a_wrong_option_is_refused_at_once(make, options):
    with pytest.raises((ValueError, TypeError), match="tiles|human|9x9|sise"):
        make(**options)


def test_a_step_needs_a_reset_first():
    ended = game2048.VectorEnv(1, autoreset_mode="Disabled", board="2 4 / 4 2")
    ended.reset()
    assert ended.step([0])[2].all()
    new, new_batch = game2048.Env(), game2048.VectorEnv(1)
    for env, action in [(new, 0), (new_batch, [0]), (ended, [0])]:
        with pytest.raises(ResetNeeded):
            env.step(action)
