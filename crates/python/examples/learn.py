"""Learns 2048 from nothing: an n-tuple network, by temporal differences on afterstates.

pip install matplotlib tqdm && python learn.py
"""

import argparse
from collections import deque

import game2048
import gymnasium as gym
import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from tqdm import trange

GAMES = 1024
RATE = 0.2
Cells = NDArray[np.uint8]
Floats = NDArray[np.float32]


class Network:
    """A board's value is the sum of a weight for what each of some groups of cells holds."""

    SHAPES = ((0, 1, 2, 3, 4), (4, 5, 6, 7, 8), (0, 1, 2, 4, 5), (4, 5, 6, 8, 9))
    TABLE = 16**5

    def __init__(self) -> None:
        grid = np.arange(16).reshape(4, 4)
        images = game2048.symmetries(grid).cells.reshape(-1, 16)
        groups = [image[list(shape)] for shape in self.SHAPES for image in images]
        # One product with this reads each group's cells as a number in base 16.
        self.digits = np.zeros((16, len(groups)), np.float32)
        for column, group in enumerate(groups):
            self.digits[group, column] = 16 ** np.arange(5)
        self.tables = np.arange(len(groups)) // len(images) * self.TABLE
        self.weights = np.zeros(len(self.SHAPES) * self.TABLE, np.float32)

    def choose(self, cells: Cells) -> tuple[NDArray[np.intp], Floats, NDArray[np.intp]]:
        """For each board: the best action, what it is worth, and its afterstate's weights."""
        after = game2048.afterstates(cells)
        boards = np.minimum(after.cells, 15).reshape(-1, 16).astype(np.float32)
        indices = (boards @ self.digits).astype(np.intp) + self.tables
        features = indices.reshape(len(cells), 4, -1)
        worth = after.points + self.weights[features].sum(2)
        worth[~after.legal] = -np.inf
        best = np.arange(len(cells)), worth.argmax(1)
        return best[1], np.where(after.legal.any(1), worth[best], 0), features[best]

    def learn(self, features: NDArray[np.intp], target: Floats) -> None:
        error = target - self.weights[features].sum(1)
        # Where games share a weight one of them wins, so that their steps cannot add up.
        self.weights[features] += (RATE / features.shape[1] * error)[:, None]


def train(network: Network, steps: int) -> list[tuple[int, float, float]]:
    """Returns, as it went, the moves made, the mean score and the share of games with 2048."""
    envs = gym.make_vec("Game2048-v0", num_envs=GAMES)
    cells, _ = envs.reset(seed=0)
    actions, _, features = network.choose(cells)
    ended = np.zeros(GAMES, np.bool_)
    results: deque[tuple[int, bool]] = deque(maxlen=1000)
    history = []
    for step in (bar := trange(steps, unit="step")):
        # The step after a game's end only resets it, and teaches nothing.
        playing = ~ended
        cells, _, ended, _, info = envs.step(actions)
        actions, worth, next_features = network.choose(cells)
        network.learn(features[playing], worth[playing])
        features = next_features
        results.extend(zip(info["score"][ended], cells[ended].max((1, 2)) >= 11))
        if step % 200 == 0 and results:
            score, share = np.mean(results, axis=0)
            history.append((step * GAMES, score, share))
            bar.set_postfix_str(f"mean score {score:.0f}, 2048 in {share:.0%}")
    return history


def play(network: Network, seed: int) -> game2048.Game:
    game = game2048.Game(seed)
    while not game.over:
        game.move(network.choose(game.cells[None])[0][0])
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000, help="of all the games")
    parser.add_argument("--plot", default="learning.png", help="where to put the plot")
    args = parser.parse_args()

    network = Network()
    moves, scores, shares = np.reshape(train(network, args.steps), (-1, 3)).T
    figure = Figure(figsize=(7, 5), layout="constrained")
    above, below = figure.subplots(2, sharex=True)
    above.plot(moves / 1e6, scores)
    above.set(ylabel="mean score", title="The last 1,000 games")
    below.plot(moves / 1e6, 100 * shares)
    below.set(ylabel="% with 2048", xlabel="millions of moves", ylim=(0, 100))
    figure.savefig(args.plot)

    games = [play(network, 1_000_000 + seed) for seed in range(100)]
    wins = sum(game.won for game in games)
    print(f"{wins} of 100 new games reached 2048. The plot is {args.plot}.")
    print("The best of them, for `game2048 review`:")
    print(max(games, key=lambda game: game.score).replay())


if __name__ == "__main__":
    main()
