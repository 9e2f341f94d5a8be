import subprocess
import sys
from pathlib import Path

import game2048
import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("torchrl")

from game2048.torchrl import Env
from torchrl.collectors import Collector
from torchrl.envs import ActionMask, TransformedEnv, check_env_specs


@pytest.mark.parametrize(
    "options", [{}, {"size": "3x2", "observation": "one_hot", "max_episode_steps": 2}]
)
def test_check_env_specs_accepts_it(options):
    check_env_specs(Env(5, **options), break_when_any_done="both")


def test_a_collectors_steps_are_the_games_of_the_seeds_with_their_last_boards():
    env = TransformedEnv(Env(4, size=2), ActionMask())
    env.set_seed(10)
    torch.manual_seed(0)
    batch = next(iter(Collector(env, env.rand_action, frames_per_batch=4 * 100)))
    for seed, steps in enumerate(batch, 10):
        game, endings = game2048.Game(seed, size=2), 0
        for step in steps:
            assert step["observation"].tolist() == game.cells.tolist()
            assert step["action_mask"].tolist() == game.action_mask.tolist()
            before, after = game.score, step["next"]
            assert game.move(int(step["action"]))
            assert after["observation"].tolist() == game.cells.tolist()
            names = "reward", "score", "step_count", "done"
            numbers = [after[name].item() for name in names]
            assert numbers == [game.score - before, game.score, game.moves, game.over]
            if game.over:
                game = game.restarted(game2048._native.seed_after(game.seed))
                endings += 1
        assert endings > 1


def test_a_rollout_that_waits_for_all_keeps_each_game_as_it_ended():
    env = TransformedEnv(Env(6, size=2), ActionMask())
    env.set_seed(0)
    torch.manual_seed(0)
    rollout = env.rollout(1000, break_when_any_done=False, break_when_all_done=True)
    steps = rollout["next"]
    assert steps["done"][:, -1].all() and not steps["done"][:, 0].all()
    # TorchRL repeats the last step of a game that is done, reward and all.
    own = steps["done"].cumsum(1) <= 1
    assert ((steps["reward"] * own).sum(1) == steps["score"][:, -1]).all()


def test_a_game_that_is_held_stays_as_it_is_and_a_state_can_be_set():
    env, cells = Env(2), game2048.Game(board="2 2 0 0" + " / 0 0 0 4" * 3).cells
    env.set_seed(5)
    state = env.reset().set("observation", torch.from_numpy(cells).repeat(2, 1, 1))
    state = env.reset(state, set_state=True)
    games = [game2048.Game(seed, cells=cells) for seed in env.games.seeds]
    for turn in range(21):
        state["action"] = torch.tensor([turn % 4] * 2)
        state["_step"] = torch.tensor([True, turn == 20])
        state = env.step_mdp(env.step(state))
        games[0].move(turn % 4)
    games[1].move(0)
    assert state["observation"].tolist() == [game.cells.tolist() for game in games]
    assert state["score"].flatten().tolist() == [game.score for game in games]
    assert state["step_count"].flatten().tolist() == [21, 1]


def test_the_readmes_example_of_both_adapters_runs():
    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    blocks = [it.split("```")[0] for it in readme.split("```python\n")]
    (block,) = [it for it in blocks if it.startswith("from game2048.sb3")]
    subprocess.run([sys.executable, "-c", block], check=True)
