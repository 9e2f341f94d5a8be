//! Reads the games and records of format 1, which is no longer written. The marks that it lacks
//! take their defaults.

use engine::{Direction, Game};
use serde::Deserialize;

use super::FormatError;
use super::envelope::Payload;
use super::games::{EntryForm, MetaForm};
use crate::library::{Catalog, StoredGame, Undone};

pub const VERSION: u32 = 1;

pub fn read_game(payload: &Payload) -> Result<StoredGame, FormatError> {
    payload.read(GameFile::check)
}

pub fn read_catalog(payload: &Payload) -> Result<Catalog, FormatError> {
    payload.read(|all: Vec<_>| all.into_iter().map(EntryForm::check).collect())
}

/// A direction is stored as its place here.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

#[derive(Deserialize)]
struct GameFile {
    meta: MetaForm,
    /// An `r1.` line.
    replay: String,
    /// The moves that can be redone, next first.
    redo: Vec<u32>,
    undos_left: u8,
}

impl GameFile {
    fn check(self) -> Option<StoredGame> {
        Some(StoredGame { game: self.game()?, meta: self.meta.check()?, undone: Undone::default() })
    }

    fn game(&self) -> Option<Game> {
        let undos = usize::from(self.undos_left);
        let mut game = Game::from_replay(&self.replay.parse().ok()?).ok()?;
        for &number in &self.redo {
            game.apply(*DIRECTIONS.get(number as usize)?).moved().then_some(())?;
        }
        self.redo.iter().try_for_each(|_| game.undo().then_some(()))?;
        game.limit_undos(undos);
        (game.undos_left() == undos).then_some(game)
    }
}
