//! A stored game. bincode has no field names, so these types never change.

use std::borrow::Cow;
use std::time::Duration;

use engine::{Game, Tile};
use jiff::Timestamp;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use crate::{
    Best, Bests, GameId, Meta, Provenance, SaveName, Speedrun, SpeedrunClock, Split, StoredGame,
    VersionVector,
};

const PROVENANCES: [Provenance; 3] = [Provenance::Here, Provenance::Imported, Provenance::Followed];

#[derive(Serialize, Deserialize)]
pub struct GameForm {
    meta: MetaForm,
    marks: Marks,
    /// A replay's line. It goes on through the moves that can be redone, for their spawns.
    replay: String,
    redos: u8,
    undos_left: u8,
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

/// The rest of a [`Meta`].
#[derive(Default, Serialize, Deserialize)]
pub struct Marks {
    loss_undone: bool,
    provenance: u8,
    keeps_hints: bool,
    #[serde(with = "ClockForm")]
    clock: SpeedrunClock,
    splits: Vec<SplitForm>,
    offset_seconds: Option<i32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "SpeedrunClock")]
enum ClockForm {
    Ended,
    Ready,
    Running { millis: u64, at_ms: i64 },
}

/// A score, and a tile's exponent.
#[derive(Serialize, Deserialize)]
pub struct BestForm(u64, u8);

/// A tile's exponent, the moves and the milliseconds.
#[derive(Serialize, Deserialize)]
pub struct SplitForm(u8, u32, u64);

/// `None` if there is something, and it is not valid.
pub fn optional<Form, T>(
    form: Option<Form>,
    check: impl Fn(Form) -> Option<T>,
) -> Option<Option<T>> {
    form.map_or(Some(None), |form| check(form).map(Some))
}

impl From<&StoredGame> for GameForm {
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

impl GameForm {
    pub fn check(self, version: VersionVector) -> Option<StoredGame> {
        let whole = Game::from_replay(&self.replay.parse().ok()?).ok()?;
        let game = rewind(whole, self.redos.into(), self.undos_left)?;
        Some(StoredGame { meta: self.meta.check(self.marks)?, game, version })
    }
}

/// Undoes the moves that can be redone.
pub fn rewind(mut game: Game, redos: usize, undos_left: u8) -> Option<Game> {
    (0..redos).try_for_each(|_| game.undo().then_some(()))?;
    game.limit_undos(undos_left.into());
    (game.undos_left() == usize::from(undos_left)).then_some(game)
}

impl From<&Meta> for MetaForm {
    fn from(meta: &Meta) -> Self {
        Self {
            id: meta.id.bits(),
            copy_of: meta.copy_of.map(GameId::bits),
            name: meta.name.as_ref().map(|name| name.as_str().to_owned()),
            started_ms: meta.started.as_millisecond(),
            updated_ms: meta.updated.as_millisecond(),
            played_ms: meta.played.as_millis() as u64,
            undos_used: meta.undos_used,
            assisted: meta.assisted,
            before_undo: meta.bests.before_undo.map(Into::into),
            before_assistance: meta.bests.before_assistance.map(Into::into),
            overall: meta.bests.overall.into(),
        }
    }
}

impl From<&Meta> for Marks {
    fn from(meta: &Meta) -> Self {
        Self {
            loss_undone: meta.loss_undone,
            provenance: meta.provenance as u8,
            keeps_hints: meta.keeps_hints,
            clock: meta.run.clock,
            splits: meta.run.splits.iter().map(Into::into).collect(),
            offset_seconds: meta.offset.map(Offset::seconds),
        }
    }
}

impl MetaForm {
    pub fn check(self, marks: Marks) -> Option<Meta> {
        let splits = marks.splits.into_iter().map(SplitForm::check).collect::<Option<_>>()?;
        Some(Meta {
            id: GameId::from_bits(self.id),
            copy_of: self.copy_of.map(GameId::from_bits),
            name: optional(self.name, |name| SaveName::new(&name).ok())?,
            started: Timestamp::from_millisecond(self.started_ms).ok()?,
            updated: Timestamp::from_millisecond(self.updated_ms).ok()?,
            played: Duration::from_millis(self.played_ms),
            undos_used: self.undos_used,
            assisted: self.assisted,
            loss_undone: marks.loss_undone,
            provenance: *PROVENANCES.get(usize::from(marks.provenance))?,
            keeps_hints: marks.keeps_hints && self.assisted,
            run: Speedrun { clock: marks.clock, splits },
            offset: optional(marks.offset_seconds, |seconds| Offset::from_seconds(seconds).ok())?,
            bests: Bests {
                before_undo: optional(self.before_undo, BestForm::check)?,
                before_assistance: optional(self.before_assistance, BestForm::check)?,
                overall: self.overall.check()?,
            },
        })
    }
}

impl From<Best> for BestForm {
    fn from(best: Best) -> Self {
        Self(best.score, best.tile.exponent())
    }
}

impl BestForm {
    pub fn check(self) -> Option<Best> {
        Some(Best { score: self.0, tile: Tile::from_exponent(self.1).ok()? })
    }
}

impl From<&Split> for SplitForm {
    fn from(split: &Split) -> Self {
        Self(split.tile.exponent(), split.moves, split.millis)
    }
}

impl SplitForm {
    pub fn check(self) -> Option<Split> {
        Some(Split { tile: Tile::from_exponent(self.0).ok()?, moves: self.1, millis: self.2 })
    }
}
