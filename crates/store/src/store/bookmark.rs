//! Which game the next start resumes. A write that fails here is not reported: the games
//! themselves are safe, and it costs only an earlier game resumed.

use super::sealed;
use crate::{Backend, GameId, Store, StoreError, StoredGame, format};

pub const LAST: &str = "last.2048";
const UNPLAYED: &str = "unplayed.2048";

#[derive(Debug, Default)]
pub struct Bookmark {
    /// The game that was played last.
    pub last: Option<GameId>,
    /// A game that was chosen after that, and left before its first move.
    pub unplayed: Option<StoredGame>,
    pub is_first_run: bool,
}

impl<B: Backend> Store<B> {
    /// `errors` gets what could not be read.
    pub fn bookmark(&self, errors: &mut Vec<StoreError>) -> Bookmark {
        let is_first_run = self.backend.read(LAST, 0) == Err(StoreError::Missing);
        let shared = read(&self.backend, errors);
        let own = self.tab.as_ref().map(|tab| read(tab, &mut Vec::new()));
        let (last, unplayed) =
            own.filter(|(last, unplayed)| last.is_some() || unplayed.is_some()).unwrap_or(shared);
        let last = last.or_else(|| Some(self.catalog().0.last_played()?.meta.id));
        Bookmark { last, unplayed, is_first_run }
    }

    /// Has the next start resume a game in which no move has been made.
    pub fn keep_unplayed(&self, game: &StoredGame) {
        for backend in self.tab.iter().chain([&self.backend]) {
            let old = sealed::read(backend, UNPLAYED, format::decode_game);
            if !matches!(old, Err(StoreError::Newer { .. })) {
                let _ = backend.write(UNPLAYED, &format::encode_game(game));
            }
        }
    }

    /// It is read each time, since another program may have pointed it to its own game.
    pub(super) fn point_bookmark_to(&self, id: GameId) {
        for backend in self.tab.iter().chain([&self.backend]) {
            match sealed::read(backend, LAST, format::decode_last) {
                Err(StoreError::Newer { .. }) => {}
                Ok(last) if last == Some(id) => {}
                _ => drop(backend.write(LAST, &format::encode_last(Some(id)))),
            }
            if sealed::read(backend, UNPLAYED, format::decode_game).is_ok() {
                let _ = backend.remove(UNPLAYED);
            }
        }
    }
}

fn read(
    backend: &impl Backend,
    errors: &mut Vec<StoreError>,
) -> (Option<GameId>, Option<StoredGame>) {
    let mut report = |error: StoreError| errors.extend(error.unless_missing());
    let last = sealed::open(backend, LAST, format::decode_last).map_err(&mut report);
    let unplayed = sealed::open(backend, UNPLAYED, format::decode_game).map_err(report);
    (last.unwrap_or_default(), unplayed.ok())
}
