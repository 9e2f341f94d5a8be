use engine::{Game, Rules};
use solver::{Level, Player, Reason, Solver};

use crate::{played, sized};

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
