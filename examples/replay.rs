//! Steps through a replay: the one given as an argument, or else a short game made here.
//!
//!     cargo run --example replay -- r1.…

use engine::{Direction, Game, Replay};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args().nth(1).unwrap_or_else(|| {
        let mut game = Game::new(42);
        for direction in [Direction::Left, Direction::Up, Direction::Left] {
            game.apply(direction);
        }
        game.replay().to_string()
    });
    let replay: Replay = text.parse()?;

    let mut game = replay.opening();
    println!("{replay}\n\n{}", game.board());
    for recorded in replay.recorded_moves() {
        let (direction, points) = (recorded.direction, game.follow(recorded)?.score_delta());
        println!("\n{direction:?}, +{points}\n{}", game.board());
    }
    assert_eq!(game, Game::from_replay(&replay)?);
    Ok(())
}
