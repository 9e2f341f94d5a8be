//! The commands that print something. Only `import` stores anything.

mod auto;
mod export;
mod hint;
mod import;
mod judge;
mod review;
mod run;
mod stored;
mod story;
mod table;
mod tally;

pub use auto::auto;
pub use export::export;
pub use hint::hint;
pub use import::import;
pub use judge::judge;
pub use review::review;
pub use run::{print_positions, run};
pub use stored::{games, stats};
