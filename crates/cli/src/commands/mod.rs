//! The commands that print something. Only `import` stores anything.

mod auto;
mod hint;
mod import;
mod review;
mod run;
mod stored;
mod story;
mod table;
mod tally;

pub use auto::auto;
pub use hint::hint;
pub use import::import;
pub use review::review;
pub use run::{print_replay, run};
pub use stored::{games, stats};

use engine::Game;

/// The opening of a game with the rules and any starting board of `game`, and another seed.
fn reseeded(game: &Game, seed: u64) -> Game {
    match game.start() {
        Some(_) => game.replay().opening().fork(seed),
        None => Game::with_rules(game.rules(), seed),
    }
}
