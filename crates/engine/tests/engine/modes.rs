//! Walls, evil and time limits. The properties of every game cover the first two as well.

use engine::Direction::{Down, Left, Right};
use engine::{Batch, BatchError, Board, Board4, BoardError, Game, ParseBoardError, Rules};
use proptest::prelude::*;

use crate::board;
use crate::strategies::{config, played_games, rules};

fn with(options: &str) -> Rules {
    options.parse().unwrap()
}

#[test]
fn each_piece_of_a_line_slides_alone() {
    let start = board("2 # 2 2 4 / 0 4 # 0 4");
    assert_eq!(start.slide(Left), Some((board("2 # 4 4 0 / 4 0 # 4 0"), 4)));
    assert_eq!(with("chain").slide(&start, Right), Some((board("2 # 0 0 8 / 0 4 # 0 4"), 12)));
    assert!(board("2 # / # 0").is_stuck());
}

#[test]
fn a_seed_always_places_the_same_walls() {
    let game = Game::with_rules(with("walls=2"), 42);
    assert_eq!(*game.board(), board(". # 2 . / . 2 # . / . . . . / . . . ."));
    assert_eq!(game.replay().to_string(), "r3.d2FsbHM9MgAAKgCdp0Zu");
}

#[test]
fn a_hash_is_a_wall_unless_it_marks_a_comment() {
    for text in
        ["# 2 0\n# 0 4", "# 2 0 #\n# 0 4 #", "# Mine\n2 0 # top\n0 4", "# [[2,0],\n# [0,4]]"]
    {
        assert_eq!(text.parse(), Ok(board("2 0 / 0 4")), "{text}");
    }
    assert_eq!("# 2048\n2 0 0\n0 4 0\n0 0 0".parse(), Ok(board("2 0 0 / 0 4 0 / 0 0 0")));
    for text in ["# 2 / 0 4", "#,2\n,4", r##"[["#", 2], [0, 4]]"##] {
        assert_eq!(board(text).exponents(), [Board::WALL, 1, 0, 2], "{text}");
    }
    let error = "2 x 0 / 0 4 0 / 0 0 0".parse::<Board>().unwrap_err().to_string();
    assert!(error.ends_with("write # for a wall, or 0 for an empty cell"), "{error}");
}

#[test]
fn what_cannot_take_a_mode_refuses_it() {
    let text = "2 # 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0";
    assert_eq!(Board4::try_from(board(text)), Err(BoardError::Walls));
    assert_eq!(text.parse::<Board4>(), Err(ParseBoardError::Walls));
    let given = Batch::from_board(board(text), Rules::default(), [0]).unwrap();
    for mut batch in [given, Batch::new(with("walls=1"), [0]), Batch::new(with("evil"), [0])] {
        assert_eq!(batch.step(&[Down]), Err(BatchError::Mode));
    }
    for text in ["walls=14", "walls=2&size=2", "time-limit=0", "time-limit=65536", "evil=no"] {
        assert!(text.parse::<Rules>().is_err(), "{text}");
    }
}

#[test]
fn evil_ends_games_sooner_than_chance_does() {
    let moves = |rules, seed| {
        let mut game = Game::with_rules(rules, seed);
        let points = |game: &Game, to| game.board().slide(to).map(|(_, points)| points);
        while let Some(to) = game.board().legal_moves().max_by_key(|&to| points(&game, to)) {
            game.apply(to);
        }
        game.move_count()
    };
    let [fair, evil] =
        ["", "evil"].map(|it| (0..20).map(|seed| moves(with(it), seed)).sum::<u64>());
    assert!(4 * evil < 3 * fair, "{evil} and {fair}");
}

#[test]
fn a_game_with_a_time_limit_has_no_undo() {
    let mut game = Game::with_rules(with("time-limit=180"), 42);
    assert!(game.apply(Left).moved() && !game.undo());
    assert_eq!(Game::from_replay(&game.replay().to_string().parse().unwrap()), Ok(game));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn rules_are_read_back_from_their_text(rules in rules(), seconds in prop::option::of(1..=65535u32)) {
        let rules = rules.with_time_limit(seconds).unwrap();
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }

    #[test]
    fn a_new_games_walls_leave_one_piece(rules in rules(), seed: u64) {
        let board = *Game::with_rules(rules, seed).board();
        let mut piece = vec![board.tiles().next().unwrap().0];
        while let Some(next) = board.size().cells().find(|&at| {
            !board.is_wall(at) && !piece.contains(&at) && piece.iter().any(|it| it.is_adjacent(at))
        }) {
            piece.push(next);
        }
        prop_assert_eq!((board.walls().count(), piece.len()), (rules.walls(), board.size().area() - rules.walls()));
    }

    #[test]
    fn a_spawn_is_one_of_those_listed_and_evil_misses_no_fatal_one(mut game in played_games()) {
        let (rules, before) = (game.rules(), *game.board());
        let Some(direction) = before.legal_moves().next() else { return Ok(()) };
        let (slid, spawn) = (rules.slide(&before, direction).unwrap().0, game.apply(direction).spawned().unwrap());
        prop_assert!(rules.spawns(&slid).any(|(it, _)| it == spawn) && game.board().walls().eq(before.walls()));
        let can_end = slid.empty_cells().any(|at| slid.with_tile(at, spawn.tile).unwrap().is_stuck());
        prop_assert!(!rules.evil() || game.is_over() == can_end);
    }
}
