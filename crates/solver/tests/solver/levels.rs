use engine::{Board, Direction, Game, Rules};
use solver::{Level, Player, Reason, Solver};

use crate::{played, sized, spawned};

fn game_of(level: Level, seed: u64) -> Game {
    played(level.player(seed).unwrap(), Rules::default(), seed, u64::MAX)
}

#[test]
fn each_simulated_player_has_its_levels_typical_score() {
    for (level, games, score) in
        [(Level::Beginner, 200, 4e3), (Level::Regular, 100, 12e3), (Level::Strong, 30, 40e3)]
    {
        let total: u64 = (0..games).map(|seed| game_of(level, seed).score()).sum();
        let share = total as f64 / games as f64 / score;
        assert!((0.8..1.2).contains(&share), "{level}: {share}");
    }
    assert!(Level::Coach.player(0).is_none());
}

/// The levels' weights were trained on these players, and have to be trained again if they change.
#[test]
fn a_seed_determines_a_simulated_players_game() {
    let scores = [Level::Beginner, Level::Regular, Level::Strong].map(|it| game_of(it, 1).score());
    assert_eq!(scores, [1896, 24244, 27784]);
}

#[test]
fn only_the_coach_fits_rules_that_are_not_classic() {
    let classic = Rules::default();
    let fours = classic.with_four_percent(20).unwrap();
    for level in Level::ALL {
        assert!(level.fits(classic) && level.fits(classic.with_target(512).unwrap()));
        for other in [sized("3x3"), classic.with_chain(true), fours] {
            assert_eq!(level.fits(other), level == Level::Coach);
        }
    }
}

#[test]
fn levels_are_written_and_read_by_name() {
    let names = ["beginner", "regular", "strong", "coach"];
    assert_eq!(Level::ALL.map(|level| level.to_string()), names);
    assert_eq!(serde_json::to_value(Level::ALL).unwrap(), serde_json::json!(names));
    assert_eq!(names.map(|name| name.to_uppercase().parse()), Level::ALL.map(Ok));
    assert!("expert".parse::<Level>().is_err());
}

#[test]
fn a_levels_advice_seldom_leaves_the_corner_and_its_player_follows_it() {
    let (solver, rules) = (Solver::for_level(Level::Beginner), Rules::default());
    let (mut corrections, mut left) = (0, 0);
    for seed in 0..20 {
        let mut game = Game::new(seed);
        while let Some(own) = crate::greedy(rules, game.board()) {
            let best = solver.hint(rules, game.board(), None).best().unwrap();
            assert_eq!(solver.player(None).choose(rules, game.board()), Some(best));
            corrections += u32::from(best != own);
            left +=
                u32::from(Reason::of(rules, game.board(), best, own) == Some(Reason::LeavesCorner));
            game.apply(own);
        }
    }
    assert!(50 * left < corrections, "{left} of {corrections}");
}

/// The chance of still having a move after this one and so many more, with the best play for that.
fn survival(board: &Board, direction: Direction, more: u32) -> f64 {
    let Some((after, _)) = board.slide(direction) else { return 0.0 };
    if after.empty_cells().len() > more as usize + 1 {
        return 1.0;
    }
    let outcomes = spawned(Rules::default(), &after).map(|(board, probability)| {
        let onwards = |to| if more == 0 { 1.0 } else { survival(&board, to, more - 1) };
        probability * board.legal_moves().map(onwards).fold(0.0, f64::max)
    });
    outcomes.sum()
}

#[test]
fn no_level_advises_a_dead_end_or_states_a_chance_above_that_of_surviving() {
    let reported = [
        "2 2 8 2048 / 4 8 64 1024 / 8 16 128 512 / 2 32 256 64",
        "2 8 4 2 / 2 16 32 128 / 8 32 64 1024 / 16 128 512 2",
    ];
    let mut boards: Vec<Board> = reported.iter().map(|board| board.parse().unwrap()).collect();
    let levels = [Level::Beginner, Level::Regular, Level::Strong];
    for (level, seed) in levels.into_iter().flat_map(|it| (0..40).map(move |seed| (it, seed))) {
        let replay = game_of(level, seed).replay();
        let mut game = replay.opening();
        let all = Vec::from_iter(replay.moves().map(|to| (*game.board(), game.apply(to)).0));
        boards.extend(all.into_iter().rev().take(25));
    }
    let mut traps = 0;
    for (board, level) in boards.iter().flat_map(|it| levels.map(|level| (it, level))) {
        let hint = Solver::for_level(level).hint(Rules::default(), board, None);
        let safety = |to| survival(board, to, 2);
        if board.legal_moves().any(|to| safety(to) > 0.8) {
            traps += board.legal_moves().filter(|&to| safety(to) < 0.2).count();
            assert!(safety(hint.best().unwrap()) >= 0.2, "{level}: {board:#}");
        }
        let makes_goal = |to| board.slide(to).unwrap().0.max_tile() >= hint.goal();
        for to in board.legal_moves().filter(|&to| !makes_goal(to)) {
            assert!(hint.chance(to) <= Some(survival(board, to, 0) + 1e-6), "{level}: {board:#}");
        }
    }
    assert!(traps > 100, "{traps}");
}
