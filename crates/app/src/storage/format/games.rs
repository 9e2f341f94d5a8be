//! The stored games and records. bincode has no field names, so these types never change.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use engine::{Board, Game, Rules, Size, Tile};
use jiff::Timestamp;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize, Serializer};

use crate::library::{
    Best, Bests, Catalog, Entry, GameId, Meta, Run, RunClock, SaveName, Source, Split, Stamp,
    StoredGame, Summary, Undone,
};

#[derive(Serialize, Deserialize)]
pub struct GameFile {
    meta: MetaForm,
    marks: Marks,
    /// An `r1.` or `r2.` line. It goes on through the moves that can be redone, for their spawns.
    replay: String,
    redos: u8,
    undos_left: u8,
}

/// Written as a `Vec<RecordsEntry>` is, without making one.
pub struct Records<'a>(pub &'a Catalog);

#[derive(Serialize, Deserialize)]
pub struct RecordsEntry(EntryForm, Marks);

#[derive(Serialize, Deserialize)]
pub struct EntryForm {
    meta: MetaForm,
    width: u8,
    height: u8,
    four_percent: u32,
    chain: bool,
    target: Option<u64>,
    seed: u64,
    exponents: Vec<u8>,
    score: u64,
    moves: u64,
    stamp: Option<(u64, u64)>,
}

#[derive(Serialize, Deserialize)]
pub struct MetaForm {
    id: u64,
    copy_of: Option<u64>,
    name: Option<String>,
    started_ms: i64,
    updated_ms: i64,
    played_ms: u64,
    undos_used: u64,
    assisted: bool,
    before_undo: Option<BestForm>,
    before_assistance: Option<BestForm>,
    overall: BestForm,
}

/// A score, and a tile's exponent.
type BestForm = (u64, u8);

/// The rest of a [`Meta`].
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
    fn from(StoredGame { meta, game, .. }: &StoredGame) -> Self {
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
    pub fn check(self, undone: Undone) -> Option<StoredGame> {
        let mut game = Game::from_replay(&self.replay.parse().ok()?).ok()?;
        (0..self.redos).try_for_each(|_| game.undo().then_some(()))?;
        game.limit_undos(self.undos_left.into());
        let meta = self.marks.on(self.meta.check()?)?;
        (game.undos_left() == usize::from(self.undos_left)).then_some(StoredGame {
            meta,
            game,
            undone,
        })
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

impl From<&Entry> for EntryForm {
    fn from(Entry { summary, stamp }: &Entry) -> Self {
        let rules = summary.rules;
        Self {
            meta: MetaForm::from(&summary.meta),
            width: rules.size().width() as u8,
            height: rules.size().height() as u8,
            four_percent: rules.four_percent(),
            chain: rules.chain(),
            target: rules.custom_target().map(Tile::value),
            seed: summary.seed,
            exponents: summary.board.exponents(),
            score: summary.score,
            moves: summary.moves,
            stamp: stamp.map(|stamp| (stamp.modified, stamp.len)),
        }
    }
}

impl EntryForm {
    pub fn check(self) -> Option<Entry> {
        let size = Size::new(self.width.into(), self.height.into()).ok()?;
        let rules = Rules::default().with_size(size).with_chain(self.chain);
        let rules = rules.with_four_percent(self.four_percent).ok()?;
        let summary = Summary {
            meta: self.meta.check()?,
            rules: self.target.map_or(Ok(rules), |target| rules.with_target(target)).ok()?,
            seed: self.seed,
            board: Board::from_exponents(size, &self.exponents).ok()?,
            score: self.score,
            moves: self.moves,
        };
        Some(Entry { summary, stamp: self.stamp.map(|(modified, len)| Stamp { modified, len }) })
    }
}

impl From<&Meta> for MetaForm {
    fn from(meta: &Meta) -> Self {
        let form = |best: Best| (best.score, best.tile.exponent());
        Self {
            id: meta.id.bits(),
            copy_of: meta.copy_of.map(GameId::bits),
            name: meta.name.as_ref().map(|name| name.as_str().to_owned()),
            started_ms: meta.started.as_millisecond(),
            updated_ms: meta.updated.as_millisecond(),
            played_ms: meta.played.as_millis() as u64,
            undos_used: meta.undos_used,
            assisted: meta.assisted,
            before_undo: meta.bests.before_undo.map(form),
            before_assistance: meta.bests.before_assistance.map(form),
            overall: form(meta.bests.overall),
        }
    }
}

impl MetaForm {
    pub fn check(self) -> Option<Meta> {
        let best = |(score, tile)| Tile::from_exponent(tile).map(|tile| Best { score, tile });
        Some(Meta {
            id: GameId::from_bits(self.id),
            copy_of: self.copy_of.map(GameId::from_bits),
            name: self.name.as_deref().map(SaveName::new).transpose().ok()?,
            started: Timestamp::from_millisecond(self.started_ms).ok()?,
            updated: Timestamp::from_millisecond(self.updated_ms).ok()?,
            played: Duration::from_millis(self.played_ms),
            undos_used: self.undos_used,
            assisted: self.assisted,
            loss_undone: false,
            source: Source::Here,
            keeps_hints: false,
            run: Run::default(),
            offset: None,
            bests: Bests {
                before_undo: self.before_undo.map(best).transpose().ok()?,
                before_assistance: self.before_assistance.map(best).transpose().ok()?,
                overall: best(self.overall).ok()?,
            },
        })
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
