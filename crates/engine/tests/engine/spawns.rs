use std::collections::HashMap;

use engine::{Cell, Direction, Game, Rules, Size, Tile};

use crate::board;

#[test]
fn seed_42_opens_as_documented() {
    let tiles: Vec<_> = Game::new(42).board().tiles().collect();
    assert_eq!(tiles, [(Cell { row: 0, col: 1 }, Tile::TWO), (Cell { row: 1, col: 2 }, Tile::TWO)]);
}

#[test]
fn spawns_are_uniform_and_follow_four_percent() {
    const GAMES: u64 = 20_000;
    for start in ["0 2 0 4 / 0 0 0 0 / 8 4 2 8 / 0 0 2 0", "0 2 0 / 0 0 0 / 8 4 2 / 0 0 2 / 0 4 4"]
    {
        for percent in [0, 10, 50, 100] {
            let rules = Rules::default().with_four_percent(percent).unwrap();
            let mut counts = HashMap::new();
            for seed in 0..GAMES {
                let outcome =
                    Game::from_board(board(start), rules, seed).unwrap().apply(Direction::Left);
                *counts.entry(outcome.spawned().unwrap()).or_insert(0.0) += 1.0;
            }
            let (slid, _) = board(start).slide(Direction::Left).unwrap();
            assert_eq!(counts.len(), rules.spawns(&slid).count());
            for (spawn, probability) in rules.spawns(&slid) {
                let share = if spawn.tile == Tile::FOUR { percent } else { 100 - percent };
                let cells = slid.empty_cells().len() as f64;
                assert_eq!(probability, f64::from(share) / (100.0 * cells));
                let expected = probability * GAMES as f64;
                let deviation = (expected * (1.0 - probability)).sqrt();
                let error = (counts[&spawn] - expected).abs();
                assert!(error < 4.0 * deviation, "{spawn:?} at {percent}%");
            }
        }
    }
}

/// If this number changes, seeds and replays that people have shared mean other games.
#[test]
fn seeded_games_keep_their_checksum() {
    let mut checksum = 0u64;
    for seed in 0..490 {
        let size = Size::new(2 + seed % 7, 2 + seed / 7 % 7).unwrap();
        let rules = Rules::default().with_size(size).with_chain(seed % 3 == 0);
        let rules = rules.with_four_percent(seed as u32 % 101).unwrap();
        let mut game = Game::with_rules(rules, (seed as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        for direction in Direction::ALL.repeat(100) {
            game.apply(direction);
        }
        let totals = [game.score(), game.move_count()];
        for number in game.board().rows().concat().into_iter().chain(totals) {
            checksum = checksum.wrapping_mul(1_000_003).wrapping_add(number);
        }
    }
    assert_eq!(checksum, 11_592_482_994_705_078_280);
}

/// The random words are made 64 at a time, and an undo may reach back across that edge.
#[test]
fn undoing_all_that_can_be_undone_at_every_move_changes_no_spawn() {
    let rules = Rules::default().with_size(Size::new(8, 8).unwrap());
    let (mut straight, mut wavering) = (Game::with_rules(rules, 7), Game::with_rules(rules, 7));
    for direction in Direction::ALL.into_iter().cycle().take(400) {
        assert_eq!(wavering.apply(direction), straight.apply(direction));
        while wavering.undo() {}
        while wavering.redo() {}
        assert_eq!(wavering, straight);
        assert_eq!(wavering.board(), straight.board());
    }
    assert!(straight.move_count() > 256);
}
