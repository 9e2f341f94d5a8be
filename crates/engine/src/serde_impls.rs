//! The serde forms of types that cannot hold a bad value. Each is read through the same
//! constructors as everything else, and works in formats that do not describe themselves.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::plural::pluralize;
use crate::{
    Board, Board4, Cell, Direction, Game, Key, RecordedMove, Replay, Rules, Size, Spawn, Tile,
};

/// Implements both traits through a plainer type, given a conversion each way.
macro_rules! serde_through {
    ($type:ty, $repr:ty, $to_repr:expr, $from_repr:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let repr: $repr = $to_repr(self);
                repr.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $from_repr(<$repr>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

serde_through!(Size, String, Size::to_string, |text: String| text.parse::<Size>());
serde_through!(Key, String, Key::to_string, |text: String| text.parse::<Key>());
serde_through!(Replay, String, Replay::to_string, |text: String| text.parse::<Replay>());
serde_through!(Board, Vec<Vec<u64>>, Board::rows, |rows: Vec<Vec<u64>>| Board::from_rows(&rows));
serde_through!(Board4, Board, |board: &Board4| Board::from(*board), Board4::try_from);
serde_through!(Rules, RulesRepr, RulesRepr::new, RulesRepr::build);
serde_through!(Game, GameRepr, GameRepr::new, GameRepr::build);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct RulesRepr {
    size: Size,
    four_percent: u32,
    chain: bool,
    target: Option<u64>,
}

impl RulesRepr {
    fn new(rules: &Rules) -> Self {
        Self {
            size: rules.size(),
            four_percent: rules.four_percent(),
            chain: rules.chain(),
            target: rules.custom_target().map(u64::from),
        }
    }

    fn build(self) -> Result<Rules, crate::RulesError> {
        let rules = Rules::default().with_size(self.size).with_chain(self.chain);
        let rules = rules.with_four_percent(self.four_percent)?;
        self.target.map_or(Ok(rules), |target| rules.with_target(target))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameRepr {
    replay: Replay,
    /// Next first.
    redo: Vec<RedoRepr>,
    undos_left: u8,
}

/// Its first four variants read and write as a [`Direction`] does.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Direction")]
enum RedoRepr {
    U,
    D,
    L,
    R,
    #[serde(rename = "given")]
    Given(Direction, Cell, Tile),
}

impl RedoRepr {
    fn new(RecordedMove { direction, given }: RecordedMove) -> Self {
        let drawn = [Self::U, Self::D, Self::L, Self::R][direction as usize];
        given.map_or(drawn, |spawn| Self::Given(direction, spawn.at, spawn.tile))
    }

    fn build(self) -> RecordedMove {
        match self {
            Self::U => Direction::Up.into(),
            Self::D => Direction::Down.into(),
            Self::L => Direction::Left.into(),
            Self::R => Direction::Right.into(),
            Self::Given(direction, at, tile) => {
                RecordedMove { direction, given: Some(Spawn::new(at, tile)) }
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum GameReprError {
    #[error(transparent)]
    Replay(#[from] crate::ReplayError),
    #[error(
        "a game of {} cannot have {} and {} left",
        pluralize(*moves, "move"), pluralize(*undos, "undo"), pluralize(*redos, "redo")
    )]
    History { moves: usize, undos: usize, redos: usize },
}

impl GameRepr {
    fn new(game: &Game) -> Self {
        let redo = game.recorded_redos().map(RedoRepr::new).collect();
        Self { replay: game.replay(), redo, undos_left: game.undos_left() as u8 }
    }

    fn build(self) -> Result<Game, GameReprError> {
        let (moves, undos, redos) = (self.replay.len, self.undos_left.into(), self.redo.len());
        if undos > moves || undos + redos > Game::UNDO_LIMIT {
            return Err(GameReprError::History { moves, undos, redos });
        }
        let mut game = Game::from_replay(&self.replay)?;
        self.redo.iter().try_for_each(|redo| game.follow(redo.build()).map(drop))?;
        for _ in 0..redos {
            game.undo();
        }
        game.history.keep_undos(undos);
        Ok(game)
    }
}
