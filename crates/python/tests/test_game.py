import copy
import pickle

import numpy as np
import pytest
from game2048 import DOWN, LEFT, Game


def played():
    game = Game(42)
    assert all(game.move(action) for action in [LEFT, "down", "R", np.int8(0), 2, DOWN])
    return game


def test_undo_and_redo_survive_a_pickle_and_a_copy():
    game = played()
    whole = game.replay()
    assert game.undo() and game.moves == 5
    unpickled = pickle.loads(pickle.dumps(game))
    for twin in [unpickled, copy.copy(game), copy.deepcopy(game)]:
        assert twin == game
        assert twin.redo() and twin.replay() == whole and twin != game


def test_a_replay_gives_the_game_again():
    game = played()
    again = Game.from_replay(game.replay())
    assert (again.board, again.score, again.seed) == (game.board, game.score, 42)
    with pytest.raises(ValueError, match="replay"):
        Game.from_replay(game.replay()[:-2])


def test_a_game_has_its_properties():
    game = Game.from_replay("r1.ShkGKgY2DiDcKHM")
    assert game.board == [[2, 8, 4], [0, 4, 2]]
    assert (game.cells.dtype, game.cells.tolist()) == ("uint8", [[1, 3, 2], [0, 2, 1]])
    assert (game.action_mask.dtype, game.action_mask.tolist()) == ("int8", [0, 1, 1, 0])
    assert (game.seed, game.score, game.moves, game.max_tile) == (42, 16, 6, 8)
    assert (game.four_percent, game.chain) == (25, True)
    assert (game.over, game.won) == (False, False)


def test_a_position_is_text_or_tiles_or_exponents():
    game = Game(1, board="8 8 0 / 0 0 2", target=16)
    assert game == Game(1, board=np.array([[8, 8, 0], [0, 0, 2]]), target=16)
    assert game == Game(1, cells=game.cells, target=16)
    assert game.move(LEFT) and game.won and (game.score, game.max_tile) == (16, 16)
    assert game.fork(2).board == game.board and game.fork(2).score == 0
    assert game.restarted(2).board == [[8, 8, 0], [0, 0, 2]]


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"seed": -1}, ValueError, "seed cannot be -1"),
        ({"seed": "1"}, TypeError, "seed is a whole number"),
        ({"size": (4, 4)}, ValueError, "like 5x3"),
        ({"four_percent": 0.1}, TypeError, "four_percent is a whole number"),
        ({"four_percent": 101}, ValueError, "0 to 100"),
        ({"target": 100}, ValueError, "power of two"),
        ({"board": [[2, 3], [0, 0]]}, ValueError, "3 is not a tile"),
        ({"board": [[0, 0], [0, 0]]}, ValueError, "no tile"),
        ({"board": [2, 0, 0, 2]}, TypeError, "list of rows"),
        ({"board": np.full((2, 2), 2, np.uint8)}, TypeError, "exponents as cells"),
        ({"cells": [[2048, 0], [0, 0]]}, ValueError, "cannot be 2048"),
        ({"cells": [[1, 0], [0]]}, ValueError, "row 1 has 1"),
        ({"cells": [[1, 0]] * 2, "board": "2 0 / 0 0"}, ValueError, "not both"),
    ],
)
def test_a_wrong_option_is_named(options, error, words):
    with pytest.raises(error, match=words):
        Game(**options)


@pytest.mark.parametrize(
    "action", [4, -1, 2**70, 1.0, None, "sideways", [1], np.array([1, 2])]
)
def test_a_wrong_action_changes_nothing(action):
    game = played()
    with pytest.raises((ValueError, TypeError), match="an action"):
        game.move(action)
    assert game == played()
