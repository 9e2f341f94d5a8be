//! 4x4 in the formations that people use.

use std::time::Duration;

use engine::{Board, Game, Tile};

use crate::Bench;
use crate::samples::mean_and_error;

/// The top rows of each. Training deals its formations at random, and has no list of them.
const SETS: [[&str; 6]; 2] = [
    [
        "16384 8192 4096 2048 / . . . 1024 / . . . .",
        "16384 8192 4096 2048 / 1024 . . . / . . . .",
        "16384 8192 4096 . / 2048 1024 . . / . . . .",
        "16384 8192 4096 . / 1024 2048 . . / . . . .",
        "8192 4096 2048 1024 / . . . . / . . . .",
        "8192 4096 . . / 1024 2048 . . / . . . .",
    ],
    // The last three are out of order in a way that it never deals.
    [
        "16384 8192 4096 . / 2048 . . . / 1024 . . .",
        "8192 4096 2048 . / 512 1024 . . / . . . .",
        "8192 2048 . . / 4096 1024 . . / . . . .",
        "16384 8192 2048 4096 / . . . 1024 / . . . .",
        "8192 2048 4096 . / 1024 . . . / . . . .",
        "8192 1024 . . / 2048 4096 . . / . . . .",
    ],
];

pub fn print(bench: &Bench) {
    let (mut time, mut moves) = (Duration::ZERO, 0);
    for set in SETS {
        let mut all = Vec::new();
        for rows in set {
            let board: Board = format!("{rows} / . . . .").parse().unwrap();
            let results = bench.each_seed(|seed| {
                let mut game =
                    Game::from_board(with_two_tiles(board, seed), bench.rules, seed).unwrap();
                (bench.makes_goal(&mut game), game.move_count())
            });
            time += results.iter().map(|&((_, time), _)| time).sum();
            moves += results.iter().map(|(_, moves)| moves).sum::<u64>();
            let percents: Vec<_> =
                results.iter().map(|&((made, _), _)| 100.0 * f64::from(made)).collect();
            println!(
                "| `{}` | {:.0}% |",
                rows.trim_end_matches(" / . . . ."),
                mean_and_error(percents.clone()).0
            );
            all.extend(percents);
        }
        let (mean, error) = mean_and_error(all);
        println!("| mean | {mean:.1} ± {error:.1}% |");
    }
    println!("{:.0} µs a move", time.as_secs_f64() * 1e6 / moves as f64);
}

fn with_two_tiles(board: Board, seed: u64) -> Board {
    [seed, seed / 11].into_iter().fold(board, |board, draw| {
        let mut empty = board.empty_cells();
        board.with_tile(empty.nth(draw as usize % empty.len()).unwrap(), Tile::TWO).unwrap()
    })
}
