use engine::{Direction, Game, Rules};
use solver::{Depth, Grade, Level, Review, Solver};

use crate::{SOLVER, board, depth, finished_review, greedy, played, random, sized};

fn reviewed(game: &Game) -> Review {
    finished_review(&SOLVER, game, depth(2))
}

#[test]
fn solvers_own_game_is_perfect() {
    let review = reviewed(&played(SOLVER.player(depth(2)), Rules::default(), 1, 300));
    assert!(review.moves().iter().all(|graded| graded.grade == Grade::Best));
    assert_eq!((review.accuracy(), review.costliest().len()), (Some(1.0), 0));
}

#[test]
fn accuracy_ranks_players_by_strength() {
    for rules in [sized("4x4"), sized("4x4").with_chain(true), sized("3x3")] {
        let total = |game: &dyn Fn(u64) -> Game| -> f64 {
            (0..10).map(|seed| reviewed(&game(seed)).accuracy().unwrap_or(1.0)).sum()
        };
        let totals = [
            total(&|seed| played(random(seed), rules, seed, 500)),
            total(&|seed| played(greedy, rules, seed, 500)),
            total(&|seed| played(SOLVER.player(depth(3)), rules, seed, 100)),
        ];
        assert!(totals.is_sorted(), "{rules:?}: {totals:?}");
    }
}

#[test]
fn random_play_has_an_accuracy_near_nothing() {
    let solver = Solver::for_level(Level::Beginner);
    let game = |seed| played(random(seed), Rules::default(), seed, 500);
    let accuracy = |seed| finished_review(&solver, &game(seed), None).accuracy();
    assert!((0..10).filter_map(accuracy).sum::<f64>() / 10.0 < 0.15);
}

#[test]
fn each_move_is_graded_as_it_would_be_in_a_hint() {
    let game = played(random(1), Rules::default(), 1, u64::MAX);
    let (review, mut again) = (reviewed(&game), game.replay().opening());
    assert_eq!(review.total_moves() as u64, game.move_count());
    for graded in review.moves() {
        let hint = SOLVER.hint(again.rules(), again.board(), depth(2));
        assert_eq!((graded.number, graded.board), (again.move_count() + 1, *again.board()));
        let judgement = SOLVER.judge(again.rules(), again.board(), &hint, graded.played);
        assert_eq!(graded.grade, judgement.unwrap().grade);
        assert_eq!(graded.grade == Grade::Best, graded.best == graded.played);
        again.apply(graded.played);
    }
    assert_eq!(again.board(), game.board());
}

#[test]
fn incremental_review_equals_one_call() {
    let game = played(random(2), Rules::default(), 2, 60);
    let mut review = SOLVER.review(&game.replay(), depth(2)).unwrap();
    while !review.is_finished() {
        review.run(13);
    }
    assert_eq!(review.moves(), reviewed(&game).moves());
}

#[test]
fn run_keeps_to_its_budget_where_moves_need_no_search() {
    let walled = board("16384 8192 4096 0 / 512 1024 2048 0 / 0 0 0 2 / 0 2 0 0");
    let mut by_table = Game::from_board(walled, Rules::default(), 0).unwrap();
    for _ in 0..30 {
        by_table.apply(SOLVER.hint(by_table.rules(), by_table.board(), depth(2)).best().unwrap());
    }
    let by_level = Level::ALL.map(|level| (level, played(greedy, Rules::default(), 1, 100)));
    let solved = played(SOLVER.player(None), sized("3x2"), 1, u64::MAX);
    for (level, game) in by_level.into_iter().chain([by_table, solved].map(|it| (Level::Coach, it)))
    {
        let mut review = Solver::for_level(level).review(&game.replay(), None).unwrap();
        review.run(1000);
        assert!(review.moves().len() <= 20 && !review.is_finished(), "{level} {}", game.board());
        review.run(u64::MAX);
        assert!(review.is_finished());
    }
}

#[test]
fn costliest_are_the_five_largest_losses() {
    let review = reviewed(&played(random(3), Rules::default(), 3, u64::MAX));
    let mut losses: Vec<_> = review.moves().iter().map(|graded| graded.loss).collect();
    losses.sort_by(|a, b| b.total_cmp(a));
    assert!(review.costliest().iter().map(|graded| graded.loss).eq(losses.into_iter().take(5)));
}

#[test]
fn throwing_the_game_away_is_a_blunder_and_the_key_moment() {
    let start = board("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0");
    let mut game = Game::from_board(start, Rules::default(), 1).unwrap();
    game.apply(Direction::Right);
    let review = reviewed(&game);
    let only = &review.moves()[0];
    assert_eq!((only.grade, only.best), (Grade::Blunder, Direction::Down));
    assert_eq!((review.story().first, review.accuracy()), (Some(1), Some(0.0)));
}

#[test]
fn game_with_no_moves_has_nothing_to_report() {
    let review = reviewed(&Game::new(1));
    assert!(review.accuracy().is_none() && review.story().moments.is_empty());
}

#[test]
fn move_can_be_graded_before_its_search_ends() {
    let game = played(greedy, Rules::default(), 1, 3);
    let mut review = SOLVER.review(&game.replay(), Depth::MAX).unwrap();
    for number in [Some(1), Some(2), Some(3), None] {
        review.run(1000);
        assert_eq!(review.grade_next().map(|graded| graded.number), number);
    }
}
