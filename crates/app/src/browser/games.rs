//! The games being played. No tab holds a lock, which a reload would have to wait for. Instead a
//! write is refused if another tab has played on since this one last looked.

use engine::Game;

use super::{Browser, LAST, Store, game_key};
use crate::effect::{Done, GameJob, Purpose};
use crate::stored::{GameId, StoredGame};
use crate::{Trouble, format};

#[derive(Debug)]
pub(super) struct Seen {
    bytes: Vec<u8>,
    game: Game,
}

impl<B: Browser> Store<B> {
    pub fn run_game_job(&mut self, job: GameJob) -> Option<Done> {
        match job {
            GameJob::Store { game, current } => {
                return Some(Done::Stored(game.meta.id, self.store(&game, current)));
            }
            GameJob::Open(id, purpose) => {
                return Some(Done::Opened(purpose, self.open(id, purpose).map(Box::new)));
            }
            GameJob::Release(id) => drop(self.seen.remove(&id)),
            GameJob::Welcomed => self.point_to(None),
        }
        None
    }

    pub(super) fn open(&mut self, id: GameId, purpose: Purpose) -> Result<StoredGame, Trouble> {
        let stored = self.read(&game_key(id), format::decode_game)?;
        if purpose == Purpose::Resume {
            let bytes = format::encode_game(&stored);
            self.seen.insert(id, Seen { bytes, game: stored.game.clone() });
        }
        Ok(stored)
    }

    fn store(&mut self, stored: &StoredGame, current: bool) -> Result<(), Trouble> {
        let (id, key) = (stored.meta.id, game_key(stored.meta.id));
        if let (Some(seen), Ok(found)) = (self.seen.get(&id), self.bytes(&key))
            && found != seen.bytes
            && !format::decode_game(&found).is_ok_and(|theirs| theirs.game == seen.game)
        {
            // With no move of this tab's to keep, there is no call for a copy.
            return if stored.game == seen.game { Ok(()) } else { Err(Trouble::InUse) };
        }
        let bytes = format::encode_game(stored);
        self.write(&key, &bytes)?;
        self.seen.insert(id, Seen { bytes, game: stored.game.clone() });
        if current {
            self.browser.set_tab_game(id);
            self.point_to(Some(id));
        }
        Ok(())
    }

    /// A failure costs only a second welcome, or the wrong game resumed.
    fn point_to(&self, id: Option<GameId>) {
        match self.read(LAST, format::decode_last) {
            Err(Trouble::Newer { .. }) => {}
            Ok(last) if last == id => {}
            _ => drop(self.write(LAST, &format::encode_last(id))),
        }
    }
}
