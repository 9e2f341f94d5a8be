//! Games that are watched or reviewed, rather than played.

use engine::{Board, Game, Replay};
use serde::{Deserialize, Serialize};
use store::{GameId, Meta, Provenance, RuleSet, StoredGame};

/// What is known of a game beyond its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The stored game that it is, if any.
    pub id: Option<GameId>,
    /// The [`Meta::family`] of that game.
    pub family: Option<GameId>,
    pub assisted: bool,
    /// Whether somebody else may have played it.
    pub is_from_elsewhere: bool,
}

impl From<&Meta> for Origin {
    fn from(meta: &Meta) -> Self {
        Self {
            id: Some(meta.id),
            family: Some(meta.family()),
            assisted: meta.assisted,
            is_from_elsewhere: meta.provenance == Provenance::Imported,
        }
    }
}

/// A game from elsewhere. A replay does not say whether it had help, but shows a given board.
impl From<&Game> for Origin {
    fn from(game: &Game) -> Self {
        Self { id: None, family: None, assisted: game.start().is_some(), is_from_elsewhere: true }
    }
}

/// A game to watch or to review. Each of its moves can be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    pub replay: Replay,
    pub origin: Origin,
}

impl Recording {
    /// The game after the given number of moves.
    pub fn position(&self, moves: u64) -> Game {
        let mut game = self.replay.opening();
        self.replay.recorded_moves().take(moves as usize).for_each(|it| _ = game.follow(it));
        game
    }
}

/// A game that is stored nowhere.
impl From<&Game> for Recording {
    fn from(game: &Game) -> Self {
        Self { replay: game.replay(), origin: game.into() }
    }
}

impl From<&StoredGame> for Recording {
    fn from(stored: &StoredGame) -> Self {
        Self { replay: stored.game.replay(), origin: Origin::from(&stored.meta) }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub id: GameId,
    pub rules: RuleSet,
    pub board: Board,
    pub score: u64,
    /// More than `score` if a better end was undone.
    pub own_best: u64,
    pub assisted: bool,
}

impl From<&StoredGame> for GameResult {
    fn from(StoredGame { meta, game, .. }: &StoredGame) -> Self {
        Self {
            id: meta.id,
            rules: game.rules().into(),
            board: *game.board(),
            score: game.score(),
            own_best: meta.bests.overall.score,
            assisted: meta.assisted,
        }
    }
}
