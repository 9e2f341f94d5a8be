//! A bot that looks one move and one spawn ahead, on `Board4`.
//!
//!     cargo run --release --example bot

use engine::{Board4, BoardError, Direction, Game, Tile};

/// Large tiles are worth more the nearer they are to the head of a snake through the board.
fn evaluate(board: Board4) -> f64 {
    const RANK: [i32; 16] = [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3];
    let cells = board.exponents().into_iter().zip(RANK).filter(|&(exponent, _)| exponent > 0);
    cells.map(|(exponent, rank)| 2f64.powi(exponent.into()) * 1.5f64.powi(rank)).sum()
}

/// The mean, over the cells where a 2 can appear, of the best reply.
fn expected_value(after_slide: Board4) -> Result<f64, BoardError> {
    let mut total = 0.0;
    for cell in after_slide.empty_cells() {
        let replies = after_slide.with_tile(cell, Tile::TWO)?.slide_all().into_iter().flatten();
        total += replies.map(|(board, _)| evaluate(board)).fold(0.0, f64::max);
    }
    Ok(total / after_slide.empty_cells().len() as f64)
}

fn choose(board: Board4) -> Result<Option<Direction>, BoardError> {
    let (mut best, mut best_value) = (None, f64::MIN);
    for (direction, slide) in Direction::ALL.into_iter().zip(board.slide_all()) {
        let Some((after, _)) = slide else { continue };
        let value = expected_value(after)?;
        if value > best_value {
            (best, best_value) = (Some(direction), value);
        }
    }
    Ok(best)
}

fn main() -> Result<(), BoardError> {
    for seed in 0..5 {
        let mut game = Game::new(seed);
        while let Some(direction) = choose(Board4::try_from(*game.board())?)? {
            game.apply(direction);
        }
        println!("seed {seed}: {} points, top tile {}", game.score(), game.max_tile());
    }
    Ok(())
}
