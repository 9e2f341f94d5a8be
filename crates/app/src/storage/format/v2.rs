//! The games and the records of format 2. Like those of format 1, these types never change.

use std::borrow::Cow;

use engine::Game;
use serde::{Deserialize, Serialize, Serializer};

use super::v1;
use crate::library::{Catalog, Entry, Meta, Source, StoredGame};

#[derive(Serialize, Deserialize)]
pub struct GameFile {
    meta: v1::MetaForm,
    marks: Marks,
    /// An `r1.` or `r2.` line. It goes on through the moves that can be redone, for their spawns.
    replay: String,
    redos: u8,
    undos_left: u8,
}

/// Written as a `Vec<RecordsEntry>` is, without making one.
pub struct Records<'a>(pub &'a Catalog);

#[derive(Serialize, Deserialize)]
pub struct RecordsEntry(v1::RecordsEntry, Marks);

/// What format 1 lacks of a [`Meta`].
#[derive(Serialize, Deserialize)]
struct Marks {
    loss_undone: bool,
    source: SourceForm,
    keeps_hints: bool,
}

#[derive(Serialize, Deserialize)]
enum SourceForm {
    Here,
    Imported,
    Followed,
}

impl From<&StoredGame> for GameFile {
    fn from(StoredGame { meta, game }: &StoredGame) -> Self {
        let mut whole = Cow::Borrowed(game);
        for _ in game.redo_moves() {
            whole.to_mut().redo();
        }
        Self {
            meta: meta.into(),
            marks: meta.into(),
            replay: whole.replay().to_string(),
            redos: game.redo_moves().len() as u8,
            undos_left: game.undos_left() as u8,
        }
    }
}

impl GameFile {
    pub fn check(self) -> Option<StoredGame> {
        let mut game = Game::from_replay(&self.replay.parse().ok()?).ok()?;
        (0..self.redos).try_for_each(|_| game.undo().then_some(()))?;
        game.limit_undos(self.undos_left.into());
        let meta = self.marks.on(self.meta.check()?);
        (game.undos_left() == usize::from(self.undos_left)).then_some(StoredGame { meta, game })
    }
}

impl Serialize for Records<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = |entry: &Entry| RecordsEntry(entry.into(), (&entry.summary.meta).into());
        serializer.collect_seq(self.0.entries().map(form))
    }
}

impl RecordsEntry {
    pub fn check(self) -> Option<Entry> {
        let mut entry = self.0.check()?;
        entry.summary.meta = self.1.on(entry.summary.meta);
        Some(entry)
    }
}

impl From<&Meta> for Marks {
    fn from(&Meta { loss_undone, source, keeps_hints, .. }: &Meta) -> Self {
        let source = match source {
            Source::Here => SourceForm::Here,
            Source::Imported => SourceForm::Imported,
            Source::Followed => SourceForm::Followed,
        };
        Self { loss_undone, source, keeps_hints }
    }
}

impl Marks {
    fn on(self, meta: Meta) -> Meta {
        let source = match self.source {
            SourceForm::Here => Source::Here,
            SourceForm::Imported => Source::Imported,
            SourceForm::Followed => Source::Followed,
        };
        let keeps_hints = self.keeps_hints && meta.assisted;
        Meta { loss_undone: self.loss_undone, source, keeps_hints, ..meta }
    }
}
