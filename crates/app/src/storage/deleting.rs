//! Deleting a game without lowering a record, and keeping it for a while to be brought back.

use std::time::Duration;

use jiff::Timestamp;

use super::coaching::review_name;
use super::{Backend, Store, format, game_files, sealed};
use crate::Trouble;
use crate::library::{Catalog, DeletedGame, Deletion, GameId};
use crate::lists::sort_by_key;

pub const DELETED: &str = "deleted";

/// The name has the time, so the file itself is a game like any other.
fn file_name(Deletion { id, at }: Deletion) -> String {
    format!("{DELETED}/{id}-{}.2048", at.as_millisecond())
}

fn read_name(name: &str) -> Option<Deletion> {
    let (id, millis) = name.strip_suffix(".2048")?.split_once('-')?;
    let at = Timestamp::from_millisecond(millis.parse().ok()?).ok()?;
    Some(Deletion { id: GameId::parse(id)?, at })
}

impl<B: Backend> Store<B> {
    /// A game that a program is playing stays. Returns what can be brought back: nothing if the
    /// storage is too full to keep it, since deleting is how a player makes room.
    pub fn delete(&self, id: GameId, now: Timestamp) -> Result<Option<DeletedGame>, Trouble> {
        let _unplayed = self.backend.lock(&game_files::usual_name(id), Duration::ZERO)?;
        let _lock = self.lock_records()?;
        let game = self.read_game(id)?;
        let at = Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now);
        let deletion = Deletion { id, at };
        let keep = || self.backend.write(&file_name(deletion), &format::encode_game(&game));
        let is_kept = match keep() {
            Err(Trouble::BrowserFull | Trouble::DiskFull { .. }) => false,
            kept => kept.map(|()| true)?,
        };
        self.remove_game(id, &self.catalog().0)
            .inspect_err(|_| drop(self.backend.remove(&file_name(deletion))))?;
        Ok((is_kept || keep().is_ok()).then(|| DeletedGame { deletion, summary: game.summary() }))
    }

    /// The latest is last. Those whose time is up are removed for good.
    pub fn deleted(&self, now: Timestamp) -> Vec<DeletedGame> {
        let mut games = Vec::new();
        for deletion in self.deletions() {
            if deletion.days_left(now) == 0 {
                let _ = self.backend.remove(&file_name(deletion));
            } else if let Ok(game) =
                sealed::read(&self.backend, &file_name(deletion), format::decode_game)
            {
                games.push(DeletedGame { deletion, summary: game.summary() });
            }
        }
        sort_by_key(&mut games, |game| (game.deletion.at, game.deletion.id));
        games
    }

    /// An import or a sync tool may have brought back another version of it meanwhile.
    pub fn restore(&self, deletion: Deletion) -> Result<(), Trouble> {
        let game = sealed::read(&self.backend, &file_name(deletion), format::decode_game)?;
        self.importer()?.game(game)?;
        self.backend.remove(&file_name(deletion))
    }

    /// Removes every deleted game for good.
    pub fn empty_deleted(&self) -> Result<(), Trouble> {
        self.deletions().try_for_each(|deletion| self.backend.remove(&file_name(deletion)))
    }

    fn deletions(&self) -> impl Iterator<Item = Deletion> {
        let names = self.backend.names(DELETED).unwrap_or_default();
        names.into_iter().filter_map(|name| read_name(&name))
    }

    /// The caller has the records' lock, and `catalog` has the game's bests.
    pub(super) fn remove_game(&self, id: GameId, catalog: &Catalog) -> Result<(), Trouble> {
        let _ = self.backend.remove(&review_name(id));
        let file = game_files::find(&self.backend, id)?;
        // The records come first, unless only the game's going makes room for them.
        let kept = self.put_records(catalog);
        self.backend.remove(&file.name)?;
        kept.or_else(|_| self.put_records(catalog)).or_else(|trouble| {
            self.backend.write(&file.name, &file.bytes)?;
            Err(trouble)
        })
    }
}
