//! Which game the next start resumes. A write that fails here is not reported: the games
//! themselves are safe, and it costs only an earlier game resumed.

use super::{Backend, format, sealed};
use crate::Trouble;
use crate::library::{GameId, StoredGame};

pub const LAST: &str = "last.2048";
const UNPLAYED: &str = "unplayed.2048";

#[derive(Debug)]
pub struct Bookmark {
    /// The game that was played last.
    pub last: Option<GameId>,
    /// A game that was chosen after that, and left before its first move.
    pub unplayed: Option<StoredGame>,
    pub is_first_run: bool,
    /// Whether the file that names the last game could not be read.
    pub(super) is_lost: bool,
}

pub fn read(backend: &impl Backend, troubles: &mut Vec<Trouble>) -> Bookmark {
    let last = sealed::read(backend, LAST, format::decode_last);
    let (is_first_run, is_lost) = (last == Err(Trouble::Missing), last.is_err());
    let mut report =
        |name, trouble| troubles.extend(sealed::set_aside(backend, name, trouble).unless_missing());
    let unplayed = sealed::read(backend, UNPLAYED, format::decode_game);
    Bookmark {
        last: last.map_err(|trouble| report(LAST, trouble)).unwrap_or_default(),
        unplayed: unplayed.map_err(|trouble| report(UNPLAYED, trouble)).ok(),
        is_first_run,
        is_lost,
    }
}

/// It is read each time, since another program may have pointed it to its own game.
pub fn point_to(backend: &impl Backend, id: GameId) {
    match sealed::read(backend, LAST, format::decode_last) {
        Err(Trouble::Newer { .. }) => {}
        Ok(last) if last == Some(id) => {}
        _ => drop(backend.write(LAST, &format::encode_last(Some(id)))),
    }
    if sealed::read(backend, UNPLAYED, format::decode_game).is_ok() {
        let _ = backend.remove(UNPLAYED);
    }
}

pub fn keep_unplayed(backend: &impl Backend, game: &StoredGame) {
    if !matches!(sealed::read(backend, UNPLAYED, format::decode_game), Err(Trouble::Newer { .. })) {
        let _ = backend.write(UNPLAYED, &format::encode_game(game));
    }
}
