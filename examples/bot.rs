//! An expectimax bot on `Board4`, which looks one spawn and one reply past its own move.
//!
//!     cargo run --release --example bot [GAMES]

use std::error::Error;

use engine::{Board4, Game, Rules, Tally};

/// How many of its later moves it looks at. Each one more multiplies the time by the spawns and replies.
const REPLIES: u32 = 1;

/// Large tiles are worth more the nearer they are to the head of a snake through the board.
fn evaluate(board: Board4) -> f64 {
    const RANK: [i32; 16] = [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3];
    let cells = board.exponents().into_iter().zip(RANK).filter(|&(exponent, _)| exponent > 0);
    cells.map(|(exponent, rank)| 2f64.powi(exponent.into()) * 1.5f64.powi(rank)).sum()
}

/// The mean, over the spawns, of the best reply. A lost game is worth nothing.
fn expected_value(after_slide: Board4, moves: u32) -> f64 {
    if moves == 0 {
        return evaluate(after_slide);
    }
    let best_reply = |board: Board4| {
        let values = board.afterstates().map(|(_, after, _)| expected_value(after, moves - 1));
        values.fold(0.0, f64::max)
    };
    after_slide.spawns(Rules::default()).map(|(board, odds)| odds * best_reply(board)).sum()
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut tally = Tally::default();
    for seed in 0..std::env::args().nth(1).map_or(Ok(20), |games| games.parse())? {
        let mut game = Game::new(seed);
        loop {
            let moves = Board4::try_from(*game.board())?.afterstates();
            let valued =
                moves.map(|(direction, after, _)| (direction, expected_value(after, REPLIES)));
            let Some((best, _)) = valued.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            game.apply(best);
        }
        tally.add(&game);
    }
    println!("{tally}");
    Ok(())
}
