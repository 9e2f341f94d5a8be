//! The `tabulate` program on walls that leave few cells, and the solver's use of its tables.

use std::collections::HashMap;
use std::fs;
use std::process::{Command, Output};

use engine::{Board, Cell, Direction, Game, Rules, Symmetry};
use solver::{Depth, Hint, Player, Solver, TableError};

/// With another 16 these add up to 16384.
const WALL: &str = "8192 4096 2048 1024 / 64 128 256 512 / 32 16 0 0 / 0 0 0 0";
const START: &str = "8192 4096 2048 1024 / 64 128 256 512 / 32 16 4 0 / 2 0 0 2";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn run(wall: &str, options: &[&str]) -> (Output, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabulate"));
    command.current_dir(&folder).args(["out", "--wall", wall]).args(options);
    (command.output().unwrap(), fs::read(folder.path().join("out")).ok())
}

fn solver(wall: &str, options: &[&str]) -> Solver {
    Solver::hand_written().with_table(run(wall, options).1.unwrap()).unwrap()
}

/// The same question, answered by plain recursion over the engine's own boards.
struct BruteForce {
    wall: Board,
    rules: Rules,
    solved: HashMap<Board, f64>,
}

impl BruteForce {
    /// `None` for a move that is blocked or that shifts the wall.
    fn chance(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let (after, _) = self.rules.slide(board, direction)?;
        let (home, target) = self.wall.tiles().min_by_key(|&(_, tile)| tile).unwrap();
        let others_stand =
            self.wall.tiles().all(|(at, it)| at == home || after.get(at) == Some(it));
        match after.get(home).filter(|_| others_stand)?.value() / target.value() {
            1 => Some(self.before_spawn(after)),
            2 => Some(1.0),
            _ => None,
        }
    }

    fn before_spawn(&mut self, board: Board) -> f64 {
        let (home, target) = self.wall.tiles().min_by_key(|&(_, tile)| tile).unwrap();
        let sum = |board: &Board| board.tiles().map(|(_, tile)| tile.value()).sum::<u64>();
        let touches = |at: Cell| at.is_adjacent(home);
        if sum(&board) - sum(&self.wall) >= 2 * target.value() {
            return 0.0;
        } else if board.tiles().any(|(at, tile)| tile == target && touches(at)) {
            return 1.0;
        } else if let Some(&chance) = self.solved.get(&board) {
            return chance;
        }
        let mut chance = 0.0;
        for (spawn, odds) in self.rules.spawns(&board) {
            let spawned = board.with_tile(spawn.at, spawn.tile).unwrap();
            let replies = Direction::ALL.map(|to| self.chance(&spawned, to));
            chance += odds * replies.into_iter().flatten().fold(0.0, f64::max);
        }
        self.solved.insert(board, chance);
        chance
    }
}

#[test]
fn tables_agree_with_brute_force_on_every_board_of_a_game() {
    let open_sided = "4096 2048 1024 0 / 128 256 512 0 / 64 32 16 0 / 0 0 0 0";
    for (wall, four_percent) in [(WALL, 10), (WALL, 50), (open_sided, 10)] {
        let rules = Rules::default().with_four_percent(four_percent).unwrap();
        let solver = solver(wall, &["--four-percent", &four_percent.to_string()]);
        let mut brute = BruteForce { wall: board(wall), rules, solved: HashMap::new() };
        brute.before_spawn(board(wall));
        let afterstates = Vec::from_iter(brute.solved.keys().copied());
        let mut known = 0;
        for after in &afterstates {
            let Some((spawn, _)) = rules.spawns(after).next() else { continue };
            let board = after.with_tile(spawn.at, spawn.tile).unwrap();
            if solver.is_from_table(rules, &board) {
                let hint = solver.hint(rules, &board, Depth::MIN);
                for to in Direction::ALL {
                    let Some(expected) = brute.chance(&board, to) else { continue };
                    let error = hint.chance(to).unwrap() - expected.min(0.999);
                    assert!(error.abs() < 1e-4, "{board:#} {to}: {error}");
                }
                assert!(brute.chance(&board, hint.best().unwrap()) >= Some(0.25));
                known += 1;
            }
        }
        assert!(known > 100, "{known} of {}", afterstates.len());
    }
}

#[test]
fn a_player_that_follows_a_table_gives_none_of_its_chance_away() {
    let (solver, rules) = (solver(WALL, &[]), Rules::default());
    let (mut brute, mut followed) =
        (BruteForce { wall: board(WALL), rules, solved: HashMap::new() }, 0);
    for seed in 0..100 {
        let mut game = Game::from_board(board(START), rules, seed).unwrap();
        while solver.is_from_table(rules, game.board()) {
            let chosen = solver.player(Depth::MIN).choose(rules, game.board()).unwrap();
            let chances = Direction::ALL.map(|to| brute.chance(game.board(), to));
            let most = chances.into_iter().flatten().fold(0.0, f64::max);
            assert!(chances[chosen as usize] > Some(most - 1e-4), "{:#}", game.board());
            game.apply(chosen);
            followed += 1;
        }
    }
    assert!(followed > 300, "{followed}");
}

#[test]
fn a_table_covers_its_wall_in_every_orientation() {
    let (solver, rules) = (solver(WALL, &[]), Rules::default());
    let upright = solver.hint(rules, &board(START), None);
    for symmetry in Symmetry::ALL {
        let turned = board(START).transformed(symmetry);
        let (hint, best) = (solver.hint(rules, &turned, None), upright.best().unwrap());
        assert!(solver.is_from_table(rules, &turned));
        assert_eq!(hint.best(), Some(symmetry.direction(best)));
        assert_eq!(hint.chance(symmetry.direction(best)), upright.chance(best));
        assert_eq!(serde_json::from_value::<Hint>(serde_json::json!(hint)).unwrap(), hint);
    }
}

#[test]
fn a_table_ranks_the_moves_of_a_later_stage_but_its_chance_is_not_of_that_goal() {
    let (solver, rules) = (solver(WALL, &[]), Rules::default());
    let later = board(&START.replacen("8192 4096", "4096 65536", 1));
    let share_of_best = |board| {
        let hint = solver.hint(rules, board, None);
        let ratio = hint.value(Direction::Left).unwrap() / hint.value(Direction::Up).unwrap();
        (hint.best(), (1e4 * ratio).round())
    };
    assert_eq!(share_of_best(&later), share_of_best(&board(START)));
    assert!(!solver.is_from_table(rules, &later));
}

#[test]
fn other_boards_and_rules_are_searched_as_if_there_were_no_table() {
    let (solver, classic) = (solver(WALL, &[]), Rules::default());
    let other_rules = [classic.with_chain(true), classic.with_four_percent(20).unwrap()];
    assert!(other_rules.iter().all(|&rules| solver.check_rules(rules).is_err()));
    let other_boards = [
        START.replace("4096", "8192"),
        START.replace("32 16", "16 32"),
        START.replace("16 4", "16 16"),
        START.replace("2 0 0 2", "2 0 0 32768"),
        "2 2 0 / 0 0 0 / 0 0 4".into(),
    ];
    let cases = other_rules.map(|rules| (rules, board(START)));
    for (rules, board) in cases.into_iter().chain(other_boards.map(|it| (classic, board(&it)))) {
        let searched = Solver::hand_written().hint(rules, &board, None);
        assert_eq!(solver.hint(rules, &board, None), searched);
        assert!(!solver.is_from_table(rules, &board));
    }
}

#[test]
fn any_number_of_threads_writes_the_same_table_and_shows_progress() {
    let [(output, one), (_, three)] = ["1", "3"].map(|count| run(WALL, &["--threads", count]));
    assert!(one.is_some() && one == three);
    assert!(String::from_utf8(output.stderr).unwrap().contains("100%"));
    let weights = include_bytes!("../../solver/weights/4x2.weights").to_vec();
    assert_eq!(Solver::hand_written().with_table(weights).err(), Some(TableError::NotTable));
}

#[test]
fn an_invalid_wall_is_refused_with_the_reason() {
    for (wall, reason) in [
        ("0000000000000000", "smallest tile must be from 8 to 2048"),
        ("edc0990000000000", "must all be different"),
        ("9dc0eab000000000", "next to an empty cell"),
        ("e900000000000000", "too many boards"),
    ] {
        let (output, table) = run(wall, &[]);
        assert_eq!((output.status.code(), table), (Some(1), None));
        assert!(String::from_utf8(output.stderr).unwrap().contains(reason), "{wall}");
    }
}

#[test]
fn an_abridged_table_is_smaller_and_says_the_same_of_the_boards_that_it_keeps() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::default());
    let whole = run(WALL, &[]).1.unwrap();
    fs::write(folder.path().join("whole"), &whole).unwrap();

    let mut command = Command::new(env!("CARGO_BIN_EXE_abridge"));
    command.current_dir(&folder).args(["whole", "out", "--keep", "150"]);
    assert!(command.output().unwrap().status.success());
    let abridged = fs::read(folder.path().join("out")).unwrap();
    assert!(abridged.len() < whole.len() / 2);

    let [whole, abridged] =
        [whole, abridged].map(|it| Solver::hand_written().with_table(it).unwrap());
    let (mut known, mut kept) = (0, 0);
    for seed in 0..100 {
        let mut game = Game::from_board(board(START), rules, seed).unwrap();
        while whole.is_from_table(rules, game.board()) {
            let hint = whole.hint(rules, game.board(), None);
            if abridged.is_from_table(rules, game.board()) {
                assert_eq!(abridged.hint(rules, game.board(), None), hint);
                kept += 1;
            }
            game.apply(hint.best().unwrap());
            known += 1;
        }
    }
    assert!(kept > known / 4 && kept < known, "{kept} of {known}");
}
