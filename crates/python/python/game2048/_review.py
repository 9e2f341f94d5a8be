"""The solver's review of a whole game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from . import _native
from ._native import Game


class ReviewedMove(NamedTuple):
    """One move, compared with the best move. `played` and `best` are actions."""

    number: int
    """The move number, counted from 1."""
    played: int
    best: int
    loss: float
    """The share of the game still to come that it gave away, from 0 to 1."""
    grade: str
    """`best`, `good`, `inaccuracy`, `mistake` or `blunder`."""
    reason: str | None
    goal: int | None
    chances: list[float]
    """For each action, the chance of making `goal`, or NaN as in `Hint.chances`."""


@dataclass(frozen=True)
class Review:
    """A game's review. The first four fields match `game2048 review --summary`."""

    accuracy: float | None
    """From 0 (random play) to 1 (no errors). None if no error was possible."""
    moments: list[int]
    """The move numbers of the key moments: up to five of the costliest mistakes."""
    habit: str | None
    """The `ReviewedMove.reason` that came up more than is usual at the level."""
    ending: str | None
    """Why the game was lost, if it was."""
    moves: list[ReviewedMove] = field(repr=False)


def review(
    game_or_replay: Game | str, depth: int | None = None, level: str = "coach"
) -> Review:
    """Grades each move of a game. `depth` and `level` are as for `hint`."""
    game = game_or_replay
    if isinstance(game, str):
        game = Game.from_replay(game)
    accuracy, moments, habit, ending, moves = _native.review(game, depth, level)
    return Review(accuracy, moments, habit, ending, [ReviewedMove(*it) for it in moves])
