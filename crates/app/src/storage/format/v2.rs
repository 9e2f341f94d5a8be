//! The games and the records of format 2. Like those of format 1, these types never change.

use std::borrow::Cow;
use std::sync::Arc;

use engine::{Game, Tile};
use jiff::tz::Offset;
use serde::{Deserialize, Serialize, Serializer};

use super::v1;
use crate::library::{Catalog, Entry, Meta, Run, RunClock, Source, Split, StoredGame};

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
    clock: ClockForm,
    /// Each with its tile's exponent, its moves and its milliseconds.
    splits: Vec<(u8, u32, u64)>,
    offset_seconds: Option<i32>,
}

#[derive(Serialize, Deserialize)]
enum ClockForm {
    Ended,
    Ready,
    Running { millis: u64, at_ms: i64 },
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
        let meta = self.marks.on(self.meta.check()?)?;
        (game.undos_left() == usize::from(self.undos_left)).then_some(StoredGame { meta, game })
    }
}

impl Serialize for Records<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = |entry: &Entry| RecordsEntry(entry.into(), (&entry.summary.meta).into());
        serializer.collect_seq(self.0.entries().map(form))
    }
}

/// Checked as it is read, so that thousands are never held in two forms at once.
#[derive(Deserialize)]
#[serde(from = "RecordsEntry")]
pub struct CheckedEntry(pub Option<Arc<Entry>>);

impl From<RecordsEntry> for CheckedEntry {
    fn from(RecordsEntry(entry, marks): RecordsEntry) -> Self {
        Self(entry.check().and_then(|mut entry| {
            entry.summary.meta = marks.on(entry.summary.meta)?;
            Some(Arc::new(entry))
        }))
    }
}

impl From<&Meta> for Marks {
    fn from(&Meta { loss_undone, source, keeps_hints, ref run, offset, .. }: &Meta) -> Self {
        let source = match source {
            Source::Here => SourceForm::Here,
            Source::Imported => SourceForm::Imported,
            Source::Followed => SourceForm::Followed,
        };
        let clock = match run.clock {
            RunClock::Ended => ClockForm::Ended,
            RunClock::Ready => ClockForm::Ready,
            RunClock::Running { millis, at_ms } => ClockForm::Running { millis, at_ms },
        };
        let splits =
            run.splits.iter().map(|it| (it.tile.exponent(), it.moves, it.millis)).collect();
        Self {
            loss_undone,
            source,
            keeps_hints,
            clock,
            splits,
            offset_seconds: offset.map(Offset::seconds),
        }
    }
}

impl Marks {
    fn on(self, meta: Meta) -> Option<Meta> {
        let source = match self.source {
            SourceForm::Here => Source::Here,
            SourceForm::Imported => Source::Imported,
            SourceForm::Followed => Source::Followed,
        };
        let keeps_hints = self.keeps_hints && meta.assisted;
        let clock = match self.clock {
            ClockForm::Ended => RunClock::Ended,
            ClockForm::Ready => RunClock::Ready,
            ClockForm::Running { millis, at_ms } => RunClock::Running { millis, at_ms },
        };
        let split = |(tile, moves, millis)| {
            Some(Split { tile: Tile::from_exponent(tile).ok()?, moves, millis })
        };
        let run = Run { clock, splits: self.splits.into_iter().map(split).collect::<Option<_>>()? };
        let offset = self.offset_seconds.map(Offset::from_seconds).transpose().ok()?;
        Some(Meta { loss_undone: self.loss_undone, source, keeps_hints, run, offset, ..meta })
    }
}
