use engine::Direction::{Down, Right};
use engine::{Board, Cell, Game, Rules, Spawn, Tile};
use solver::{Ending, Foresight, Grade, Player, Reason, Review};

use crate::{SOLVER, board, greedy, played, sized};

fn reviewed(game: &Game) -> Review {
    let mut review = SOLVER.review(&game.replay(), None).unwrap();
    review.run(u64::MAX);
    review
}

/// The solver's game, until a move would lift its 512 out of the corner at some cost. That move is
/// made, and from there on no care is taken. Returns its number too.
fn lifted(seed: u64) -> Option<(Game, u64)> {
    let mut game = Game::new(seed);
    let lift = loop {
        let (rules, board) = (game.rules(), *game.board());
        let hint = SOLVER.hint(rules, &board, None);
        let best = hint.best().filter(|_| game.max_tile().value() <= 512)?;
        let lifts = |&to: &_| Reason::of(rules, &board, to, best) == Some(Reason::LeavesCorner);
        match board.legal_moves().filter(lifts).find(|&to| hint.loss(to) > Some(0.015)) {
            Some(lift) if game.max_tile().value() == 512 => break lift,
            _ => game.apply(best),
        };
    };
    let number = game.move_count() + 1;
    game.apply(lift);
    let mut careless = crate::random(seed);
    while let Some(direction) = careless.choose(game.rules(), game.board()) {
        game.apply(direction);
    }
    Some((game, number))
}

#[test]
fn a_collapse_is_one_moment_at_the_move_that_began_it() {
    let quick = (0..200).filter_map(lifted).filter(|(game, lift)| game.move_count() < lift + 30);
    let games: Vec<_> = quick.take(6).collect();
    assert_eq!(games.len(), 6);
    for (game, lift) in games {
        let review = reviewed(&game);
        let story = review.story();
        assert!(story.moments.len() == 1 && story.first == Some(lift), "{lift}: {story:?}");
        assert!(review.costliest()[0].number > lift && story.ending == Some(Ending::Play));
    }
}

#[test]
fn the_solvers_own_losses_are_never_put_down_to_play() {
    for seed in 0..4 {
        let story = reviewed(&played(SOLVER.player(None), sized("3x2"), seed, u64::MAX)).story();
        assert!(matches!(story.ending, Some(Ending::Luck | Ending::OutOfReach)), "{story:?}");
        assert!(story.moments.iter().all(|moment| moment.is_unlucky && moment.is_final));
    }
}

#[test]
fn the_best_move_and_then_the_one_fatal_spawn_is_bad_luck() {
    let start = board("16 4 2 8 / 32 64 4 16 / 2 4 8 32 / 256 128 64 0");
    let mut game = Game::from_board(start, Rules::default(), 1).unwrap();
    game.apply_with(Down, Spawn::new(Cell { row: 0, col: 3 }, Tile::FOUR)).unwrap();
    let story = reviewed(&game).story();
    assert_eq!((story.ending, story.first), (Some(Ending::Luck), Some(1)));
}

#[test]
fn every_moment_is_an_error_or_the_last_bad_luck_and_they_are_few() {
    for seed in 0..5 {
        let review = reviewed(&played(greedy, sized("3x3"), seed, u64::MAX));
        let story = review.story();
        assert!((1..=6).contains(&story.moments.len()));
        assert!(story.moments.is_sorted_by(|a, b| a.number < b.number && !a.is_final));
        for moment in story.moments {
            let is_error = review.moves()[moment.number as usize - 1].grade > Grade::Good;
            assert!(is_error || (moment.is_unlucky && moment.is_final));
        }
    }
}

#[test]
fn foresight_marks_exactly_the_fatal_spawns_as_fatal_and_its_line_is_legal() {
    let rules = sized("3x3");
    let review = reviewed(&played(greedy, rules, 1, u64::MAX));
    for (before, direction) in review.moves().iter().map(|it| (it.board, it.played)) {
        let Foresight { after, hazards, line, .. } =
            SOLVER.foresee(rules, &before, direction).unwrap();
        let spawns = || rules.spawns(&after).map(|(spawn, _)| spawn);
        let fatal = spawns().filter(|it| after.with_tile(it.at, it.tile).unwrap().is_stuck());
        assert!(fatal.eq(hazards.iter().filter(|it| it.is_fatal).map(|it| it.spawn)));
        line.iter().fold(before, |board: Board, &(direction, next)| {
            let (slid, _) = board.slide(direction).unwrap();
            assert!(rules.spawns(&slid).any(|(it, _)| slid.with_tile(it.at, it.tile) == Ok(next)));
            next
        });
    }
    assert_eq!(SOLVER.foresee(rules, &board("0 0 2 / 0 0 0 / 0 0 0"), Right), None);
}
