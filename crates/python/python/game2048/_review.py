"""What the solver makes of a whole game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from . import _native
from ._native import Game


class ReviewedMove(NamedTuple):
    """One move beside the best one. `played` and `best` are actions."""

    number: int
    """Its place in the game, counted from 1."""
    played: int
    best: int
    loss: float
    """What it gave away, from 0 to 1."""
    grade: str
    """`best`, `good`, `inaccuracy`, `mistake` or `blunder`."""
    reason: str | None
    goal: int | None
    chances: list[float]
    """For each action, the chance of `goal`. It is NaN as in `Hint.chances`."""


@dataclass(frozen=True)
class Review:
    """The first four are those of `game2048 review --summary`."""

    accuracy: float | None
    """From 0 for random play to 1 for the best. It is None if no move mattered."""
    moments: list[int]
    """The numbers of up to five moves that are worth a look."""
    habit: str | None
    """The reason that cost the most."""
    ending: str | None
    """Why the game was lost, if it was."""
    moves: list[ReviewedMove] = field(repr=False)


def review(
    game_or_replay: Game | str, depth: int | None = None, level: str = "coach"
) -> Review:
    """Grades each move of a game. `depth` and `level` are as for `hint`."""
    game = (
        Game.from_replay(game_or_replay)
        if isinstance(game_or_replay, str)
        else game_or_replay
    )
    accuracy, moments, habit, ending, moves = _native.review(game, depth, level)
    return Review(accuracy, moments, habit, ending, [ReviewedMove(*it) for it in moves])
