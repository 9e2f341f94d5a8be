import _thread
import signal
import subprocess
import sys
import threading
from pathlib import Path

import game2048
import numpy as np
import pytest
from game2048 import LEFT, RIGHT, Game, afterstates, hint


@pytest.mark.parametrize(
    ("shape", "chain"), [((4, 4), False), ((2, 3), True), ((5, 7), False)]
)
def test_an_afterstate_is_the_move_without_its_spawn(shape, chain):
    boards = np.random.default_rng(0).integers(4, size=(60, *shape))
    boards[:, 0, 0] = 3
    after = afterstates(boards[:, ::-1], chain=chain)
    for index, action in np.ndindex(60, 4):
        game = Game(0, cells=boards[index, ::-1], chain=chain)
        assert game.move(action) == after.legal[index, action]
        assert game.score == after.points[index, action]
        assert (game.cells != after.cells[index, action]).sum() == game.moves


def test_one_board_and_no_board_keep_their_shapes():
    assert afterstates([[1, 1], [0, 0]]).cells[LEFT].tolist() == [[2, 0], [0, 0]]
    none = np.zeros((0, 4, 4), np.uint8)
    assert afterstates(none).cells.shape == (0, 4, 4, 4)
    assert hint(none).values.shape == (0, 4)


def test_the_teacher_gives_an_action_values_and_chances():
    one = hint(Game(board="1024 1024 8 4 / 2 0 0 0 / 0 0 0 0 / 0 0 0 0").cells, depth=2)
    assert one.chances[LEFT] == one.chances[RIGHT] == 1
    assert np.isnan(one.values[0]) and np.nanargmax(one.values) == one.action
    many = hint([[[1, 2], [2, 1]], [[1, 2], [0, 0]]])
    assert many.action.tolist() == [0, 1] and np.isnan(many.values[0]).all()


def test_the_teacher_wins():
    game = Game(1)
    while not game.won and not game.over:
        game.move(hint(game.cells, depth=1).action)
    assert game.won


def test_ctrl_c_from_a_thread_that_needs_the_gil_stops_a_long_search():
    # A program that a script starts in the background ignores Ctrl+C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        hint([Game(seed, size=6).cells for seed in range(1000)], depth=12)


@pytest.mark.parametrize("function", [afterstates, hint])
@pytest.mark.parametrize(
    ("cells", "error", "words"),
    [
        (np.zeros((4, 4)), TypeError, "float64"),
        (np.zeros((18, 4, 4), bool), TypeError, "bool"),
        (np.zeros(16, int), ValueError, r"not \(16,\)"),
        (np.zeros((9, 4), int), ValueError, "4x9"),
        (np.full((4, 4), 2048), ValueError, "not 2048"),
        (np.full((4, 4), -1), ValueError, "not -1"),
        (np.full((2, 4, 4), 49, np.uint8), ValueError, "board 0: .*1 to 48"),
    ],
)
def test_wrong_cells_are_named(function, cells, error, words):
    with pytest.raises(error, match=words):
        function(cells)


def test_the_example_learns_and_ends_with_a_replay(tmp_path):
    example = Path(__file__).parents[1] / "examples/learn.py"
    command = [sys.executable, example, "--steps", "1500"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    game = Game.from_replay(printed.split()[-1])
    # Random play hardly ever gets past 256.
    assert game.over and game.max_tile >= 1024
    assert (tmp_path / "learning.png").read_bytes().startswith(b"\x89PNG")


def test_each_level_has_its_own_chances_and_only_on_the_classic_board():
    cells = Game(1).cells
    beginner, coach = (hint(cells, level=it) for it in ("beginner", "coach"))
    assert 0.2 < np.nanmax(beginner.chances) < 0.6 < np.nanmax(coach.chances)
    with pytest.raises(ValueError, match="a level is beginner"):
        hint(cells, level="expert")
    with pytest.raises(ValueError, match="only for 4x4"):
        hint(cells[:3], level="strong")


def test_spawns_are_each_empty_cell_with_each_tile_at_its_odds():
    boards = np.array([[[1, 0], [0, 3]], [[1, 2], [3, 4]], [[5, 6], [7, 0]]])
    spawns = game2048.spawns(boards, four_percent=20)
    found = zip(spawns.parent, spawns.cells.reshape(-1, 4).tolist(), spawns.probability)
    assert sorted(found) == [
        (0, [1, 0, 1, 3], 0.4),
        (0, [1, 0, 2, 3], 0.1),
        (0, [1, 1, 0, 3], 0.4),
        (0, [1, 2, 0, 3], 0.1),
        (2, [5, 6, 7, 1], 0.8),
        (2, [5, 6, 7, 2], 0.2),
    ]
    only_twos = game2048.spawns(boards[2], four_percent=0)
    assert only_twos.cells.tolist() == [[[5, 6], [7, 1]]]
    assert game2048.spawns(boards[1]).cells.shape == (0, 2, 2)


@pytest.mark.parametrize(("shape", "count"), [((4, 4), 8), ((2, 5), 4)])
def test_an_image_and_its_action_slide_as_the_board_and_its_own_do(shape, count):
    boards = np.random.default_rng(0).integers(4, size=(10, *shape))
    images, actions = game2048.symmetries(boards)
    assert (images[:, 0] == boards).all()
    assert (game2048.symmetries(boards[3]).cells == images[3]).all()
    assert len(np.unique(images[0], axis=0)) == len(actions) == count
    for action in range(4):
        slid = game2048.symmetries(game2048.afterstates(boards).cells[:, action]).cells
        for n in range(count):
            after = game2048.afterstates(images[:, n]).cells[:, actions[n, action]]
            assert (after == slid[:, n]).all()
