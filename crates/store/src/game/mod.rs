//! A game together with what is remembered about it.

mod forks;
mod id;
mod join;
mod name;
mod speedrun;
mod version;

use std::time::Duration;

use engine::{Board, Game, Rules, Tile};
use jiff::Timestamp;
use jiff::tz::Offset;

pub(crate) use forks::{ForkIndex, join_forks};
pub use id::GameId;
pub use name::{NameError, SaveName};
pub use speedrun::{Speedrun, SpeedrunClock, Split, SplitTimes};
pub(crate) use version::MoveList;
pub use version::{VersionVector, WriterId};

/// The highest score and tile that a game has had, not always at the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub score: u64,
    pub tile: Tile,
}

impl Best {
    pub fn of(game: &Game) -> Self {
        Self { score: game.score(), tile: game.max_tile() }
    }

    #[must_use]
    pub fn max(self, other: Self) -> Self {
        Self { score: self.score.max(other.score), tile: self.tile.max(other.tile) }
    }

    pub(crate) fn max_of(a: Option<Self>, b: Option<Self>) -> Option<Self> {
        a.into_iter().chain(b).reduce(Self::max)
    }
}

/// These live outside [`Game`], so that undo cannot lower them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests {
    /// Before any undo or assistance. `None` for a game that was assisted from the start.
    pub before_undo: Option<Best>,
    /// What counts for the records. `None` for a game that was assisted from the start.
    pub before_assistance: Option<Best>,
    pub overall: Best,
}

/// Where a game's moves and tiles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Provenance {
    #[default]
    Here,
    /// It was played elsewhere, and has had no help here.
    Imported,
    /// It is going on elsewhere, and the player enters each new tile.
    Followed,
}

/// All that is stored of a game apart from the game itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meta {
    pub id: GameId,
    /// The first game of the line of copies that led to this one.
    pub copy_of: Option<GameId>,
    /// Only a named save has one, and a named save never changes.
    pub name: Option<SaveName>,
    /// When its first move was made.
    pub started: Timestamp,
    pub updated: Timestamp,
    pub played: Duration,
    pub undos_used: u64,
    pub assisted: bool,
    /// The game was lost unassisted, and that move was taken back. It still counts as finished.
    pub loss_undone: bool,
    pub provenance: Provenance,
    /// Whether every position gets a hint unasked. Only an assisted game has this.
    pub keeps_hints: bool,
    pub bests: Bests,
    pub run: Speedrun,
    /// That of the time zone in which a daily game was begun.
    pub offset: Option<Offset>,
}

impl Meta {
    /// The same for a game and all its copies.
    pub fn family(&self) -> GameId {
        self.copy_of.unwrap_or(self.id)
    }

    /// Whether the time played has reached the limit of these rules.
    pub fn is_out_of_time(&self, rules: Rules) -> bool {
        rules.time_limit().is_some_and(|seconds| self.played.as_secs() >= seconds.into())
    }

    /// Whether its moves show how well the player plays alone.
    pub fn is_unaided(&self) -> bool {
        !self.assisted || self.provenance == Provenance::Imported
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub meta: Meta,
    pub game: Game,
    pub version: VersionVector,
}

impl StoredGame {
    /// A game is assisted from the start unless it stands at a seeded opening.
    pub fn new(id: GameId, game: Game, now: Timestamp) -> Self {
        let assisted = game.start().is_some() || game.move_count() > 0;
        Self::begin(id, game, assisted, now)
    }

    /// A game whose spawns the player may know, even at its opening.
    pub fn assisted(id: GameId, game: Game, now: Timestamp) -> Self {
        Self::begin(id, game, true, now)
    }

    /// Its id comes from its moves, so that importing it again finds it.
    pub fn imported(game: Game, now: Timestamp) -> Self {
        let mut stored = Self::assisted(GameId::from_text(&game.replay().to_string()), game, now);
        stored.meta.provenance = Provenance::Imported;
        stored
    }

    fn begin(id: GameId, game: Game, assisted: bool, now: Timestamp) -> Self {
        let overall = Best::of(&game);
        let fair = (!assisted).then_some(overall);
        let meta = Meta {
            id,
            copy_of: None,
            name: None,
            started: now,
            updated: now,
            played: Duration::ZERO,
            undos_used: 0,
            assisted,
            loss_undone: false,
            provenance: Provenance::Here,
            keeps_hints: false,
            bests: Bests { before_undo: fair, before_assistance: fair, overall },
            run: if assisted { Speedrun::default() } else { Speedrun::ready() },
            offset: None,
        };
        Self { meta, game, version: VersionVector::default() }
    }

    #[must_use]
    pub fn into_copy(mut self, id: GameId, name: Option<SaveName>, now: Timestamp) -> Self {
        self.meta = Meta { id, copy_of: Some(self.meta.family()), name, updated: now, ..self.meta };
        self
    }

    /// Becomes a copy, since another game has its id. Every computer tries the same ids in the
    /// same order.
    pub fn fork(&mut self, is_free: impl Fn(GameId) -> bool) {
        self.meta.copy_of = Some(self.meta.family());
        self.meta.id =
            self.meta.id.fork_ids().skip(1).find(|&id| is_free(id)).expect("they never end");
    }

    /// Whether it has run out of moves or of time.
    pub fn is_over(&self) -> bool {
        self.game.is_over() || self.meta.is_out_of_time(self.game.rules())
    }

    /// A seeded opening is not listed, or counted, until a move has been made in it.
    pub fn is_begun(&self) -> bool {
        let game = &self.game;
        game.move_count() > 0 || game.redo_moves().len() > 0 || game.start().is_some()
    }

    /// Takes in the move, undo or redo that `writer` has just made in `game`. An undo is to be
    /// counted in `undos_used` first.
    pub fn note_change(&mut self, writer: WriterId, at: Timestamp) {
        let (now, meta) = (Best::of(&self.game), &mut self.meta);
        self.version.increment(writer);
        meta.updated = at;
        if self.game.move_count() == 1 && meta.undos_used == 0 {
            meta.started = at;
        }
        meta.bests.overall = meta.bests.overall.max(now);
        if !meta.assisted {
            meta.bests.before_assistance = Some(meta.bests.overall);
            if meta.undos_used == 0 {
                meta.bests.before_undo = Some(meta.bests.overall);
            }
        }
    }

    pub fn summary(&self) -> Summary {
        let game = &self.game;
        Summary {
            meta: self.meta.clone(),
            rules: game.rules(),
            seed: game.seed(),
            board: *game.board(),
            score: game.score(),
            moves: game.move_count(),
        }
    }
}

/// Enough of a stored game to list it and count it, without playing it through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub meta: Meta,
    pub rules: Rules,
    pub seed: u64,
    pub board: Board,
    pub score: u64,
    pub moves: u64,
}

impl Summary {
    pub fn is_over(&self) -> bool {
        self.board.is_stuck() || self.meta.is_out_of_time(self.rules)
    }

    pub fn top_tile(&self) -> Tile {
        // A game's board always has a tile.
        self.board.max_tile().unwrap_or(Tile::TWO)
    }
}
