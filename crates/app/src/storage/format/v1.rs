//! The payloads of format 1. bincode has no field names, so these types never change: a later
//! format gets types of its own, which may hold these. What format 1 lacks is read as its default.

use std::time::Duration;

use engine::{Board, Direction, Game, Rules, Size, Tile};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::library::{
    Best, Bests, Entry, GameId, Meta, Run, SaveName, Source, Stamp, StoredGame, Summary,
};

/// A direction is stored as its place here.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

#[derive(Deserialize)]
pub struct GameFile {
    meta: MetaForm,
    /// An `r1.` line.
    replay: String,
    /// The moves that can be redone, next first.
    redo: Vec<u32>,
    undos_left: u8,
}

#[derive(Serialize, Deserialize)]
pub struct RecordsEntry {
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

impl GameFile {
    pub fn check(self) -> Option<StoredGame> {
        Some(StoredGame { game: self.game()?, meta: self.meta.check()? })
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

impl From<&Entry> for RecordsEntry {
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

impl RecordsEntry {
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
