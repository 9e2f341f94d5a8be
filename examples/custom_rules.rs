//! A puzzle on a 5x2 board with chained merges, no 4s and a target of 32.
//!
//!     cargo run --example custom_rules

use engine::{Board, Direction, Game, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::default().with_chain(true).with_four_percent(0)?.with_target(32)?;
    let board: Board = "2 2 4 8 16 / . . . . .".parse()?;
    let mut game = Game::from_board(board, rules, 7)?;

    let outcome = game.apply(Direction::Left);
    for merge in outcome.merges() {
        println!("made {} in column {}", merge.tile, merge.at.col);
    }
    println!("{}\n{} points, {}", game.board(), game.score(), game.status());
    assert!(outcome.won());
    Ok(())
}
