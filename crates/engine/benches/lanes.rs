//! A fixed amount of sliding, for WebAssembly. It has no clock, so the whole program is timed.

use std::hint::black_box;

use engine::{Board4, Direction, Game};

/// With 1,000 boards, the program's milliseconds over 100 are the nanoseconds of one `slide_all`.
const ROUNDS: usize = if cfg!(debug_assertions) { 1 } else { 100_000 };

fn main() {
    let position = |seed| {
        let mut game = Game::new(seed);
        (0..100).for_each(|turn| _ = game.apply(Direction::ALL[turn * turn % 7 % 4]));
        Board4::try_from(*game.board()).unwrap()
    };
    let boards: Vec<Board4> = (0..1000).map(position).collect();
    for board in &boards {
        assert_eq!(board.slide_all(), Direction::ALL.map(|direction| board.slide(direction)));
    }
    for _ in 0..ROUNDS {
        slide(&boards);
    }
}

/// A browser optimises a function for its next call, so this must not become part of `main`.
#[inline(never)]
fn slide(boards: &[Board4]) {
    boards.iter().for_each(|board| _ = black_box(&board.slide_all()));
}
