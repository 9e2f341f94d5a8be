import math

import game2048
import numpy as np
import pytest


def first_legal(cells, mask):
    assert cells.dtype == np.uint8 and mask.dtype == np.bool_ and mask.any(1).all()
    return mask.argmax(1)


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"size": "3x2", "chain": True},
        {"board": "8 8 / 0 2"},
        {"walls": 1, "evil": True},
    ],
)
def test_each_seed_has_one_game_that_is_played_to_its_end(rules):
    report = game2048.evaluate(first_legal, games=40, seed=5, **rules)
    games = [game2048.Game(seed, **rules) for seed in range(5, 45)]
    for game in games:
        while not game.over:
            game.move(game.action_mask.argmax())
    scores, tops = np.array([(game.score, game.max_tile) for game in games]).T
    assert report.replays == [game.replay() for game in games]
    assert report.scores.tolist() == scores.tolist()
    assert report.mean == pytest.approx(scores.mean())
    assert report.stderr == pytest.approx(scores.std(ddof=1) / math.sqrt(40))
    tiles = [2**n for n in range(1, int(tops.max()).bit_length())]
    assert report.tile_rates == {tile: (tops >= tile).mean() for tile in tiles}


def test_a_policy_may_ignore_the_mask_but_has_to_move():
    random = np.random.default_rng(0)
    report = game2048.evaluate(lambda cells, _: random.integers(4, size=len(cells)), 50)
    assert all(game2048.Game.from_replay(replay).over for replay in report.replays)
    with pytest.raises(ValueError, match="blocked action 200 times in a row"):
        game2048.evaluate(lambda cells, _: np.zeros(len(cells), int), 3)


def test_it_takes_the_options_of_the_environments():
    def policy(planes, mask):
        assert planes.shape[1:] == (18, 4, 4)
        return mask.argmax(1)

    report = game2048.evaluate(policy, 2, observation="one_hot", max_episode_steps=9)
    assert game2048.Game.from_replay(report.replays[1]).moves == 9


def test_a_game_that_begins_with_no_move_never_asks_the_policy():
    report = game2048.evaluate(None, 1, board="2 4 / 4 2")
    assert report.mean == 0 and math.isnan(report.stderr)


@pytest.mark.parametrize(
    ("actions", "options", "error"),
    [
        ([0], {}, r"shape \(2,\)"),
        ([0.5, 1.0], {}, "whole numbers"),
        ([0, 4], {}, "not 4"),
        ([0, 0], {"games": 0}, "games is from 1"),
        ([0, 0], {"seed": 2**64 - 1}, "a seed is from"),
    ],
)
def test_errors_name_their_cause(actions, options, error):
    with pytest.raises((TypeError, ValueError), match=error):
        game2048.evaluate(lambda *_: actions, **{"games": 2, **options})


def test_a_review_grades_each_move_by_the_hint_for_its_board():
    replay = game2048.evaluate(first_legal, 1, size=3).replays[0]
    review = game2048.review(replay, depth=2)
    of_game = game2048.review(game2048.Game.from_replay(replay), 2)
    assert review.moments == of_game.moments
    game = game2048.Game(0, size=3)
    for move in review.moves:
        hint = game2048.hint(game.cells, depth=2)
        np.testing.assert_array_equal(move.chances, hint.chances)
        assert move.grade == "best" or move.best == hint.action != move.played
        assert game.move(move.played) and move.number == game.moves
    grades = {review.moves[number - 1].grade for number in review.moments}
    assert game.over and review.ending and 0 <= review.accuracy < 1
    assert grades and grades <= {"mistake", "blunder"}


def test_a_review_takes_a_level_where_that_fits_the_rules():
    replay = game2048.evaluate(first_legal, 1).replays[0]
    assert game2048.review(replay, level="beginner").moves[0].goal == 512
    assert game2048.review(game2048.Game(1)).accuracy is None
    with pytest.raises(ValueError, match="only for 4x4"):
        game2048.review(game2048.Game(1, size=3), level="beginner")
    with pytest.raises(ValueError, match="replay"):
        game2048.review("left")
