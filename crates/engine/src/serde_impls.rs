//! The serde forms of types that cannot hold a bad value. Each is read through the same
//! constructors as everything else, and works in formats that do not describe themselves.

use serde::de::Error as _;
use serde::ser::SerializeStruct as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::plural::pluralize;
use crate::{
    Board, Board4, BoardError, Cell, Direction, Game, Key, MoveOutcome, ParseRulesError,
    RecordedMove, Replay, Rules, Size, Spawn, Tile,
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
serde_through!(Board, Vec<Vec<CellRepr>>, CellRepr::rows, CellRepr::build);
serde_through!(Board4, Board, |board: &Board4| Board::from(*board), Board4::try_from);
serde_through!(Game, GameRepr, GameRepr::new, GameRepr::build);

/// A tile's value, 0, or [`Self::WALL`], which a format for people writes as `"#"`.
#[derive(Clone, Copy, PartialEq)]
struct CellRepr(u64);

impl CellRepr {
    const WALL: Self = Self(u64::MAX);

    fn rows(board: &Board) -> Vec<Vec<Self>> {
        let cell = |&it: &u8| if it == Board::WALL { Self::WALL } else { Self(1 << it & !1) };
        board.exponent_rows().map(|row| row.iter().map(cell).collect()).collect()
    }

    fn build(rows: Vec<Vec<Self>>) -> Result<Board, BoardError> {
        let value = |&it: &Self| if it == Self::WALL { 0 } else { it.0 };
        let values = rows.iter().map(|row| Vec::from_iter(row.iter().map(value)));
        let board = Board::from_rows(&Vec::from_iter(values))?;
        let mut walls = board.size().cells().filter(|at| rows[at.row][at.col] == Self::WALL);
        walls.try_fold(board, Board::with_wall)
    }
}

impl Serialize for CellRepr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self == Self::WALL && serializer.is_human_readable() {
            true => serializer.serialize_str("#"),
            false => serializer.serialize_u64(self.0),
        }
    }
}

impl<'de> Deserialize<'de> for CellRepr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a cell is a tile's value, 0, or \"#\"")]
        enum Readable {
            Value(u64),
            Mark(char),
        }
        if !deserializer.is_human_readable() {
            return u64::deserialize(deserializer).map(Self);
        }
        match Readable::deserialize(deserializer)? {
            Readable::Value(value) => Ok(Self(value)),
            Readable::Mark('#') => Ok(Self::WALL),
            Readable::Mark(other) => Err(D::Error::custom(format!("{other:?} is not a cell"))),
        }
    }
}

/// A compact format has no names, and so no room for more fields. There, `size` goes on with the
/// text of any modes, as in `4x4&walls=2`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct CompactRules {
    size: String,
    four_percent: u32,
    chain: bool,
    target: Option<u64>,
}

/// Rules that have no mode are written without those fields.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct ReadableRules {
    size: Size,
    four_percent: u32,
    chain: bool,
    target: Option<u64>,
    #[serde(default)]
    walls: usize,
    #[serde(default)]
    evil: bool,
    time_limit: Option<u32>,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (size, four_percent, chain) = (self.size(), self.four_percent(), self.chain());
        let (walls, evil, time_limit) = (self.walls(), self.evil(), self.time_limit());
        let target = self.custom_target().map(u64::from);
        if self.has_mode() && serializer.is_human_readable() {
            let readable =
                ReadableRules { size, four_percent, chain, target, walls, evil, time_limit };
            return readable.serialize(serializer);
        }
        let size = if self.has_mode() { format!("{size}&{self}") } else { size.to_string() };
        CompactRules { size, four_percent, chain, target }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let finish =
            |rules: Result<Self, ParseRulesError>, four_percent, chain, target: Option<u64>| {
                let rules = rules?.with_chain(chain).with_four_percent(four_percent)?;
                Ok(target.map_or(Ok(rules), |target| rules.with_target(target))?)
            };
        let rules: Result<_, ParseRulesError> = if deserializer.is_human_readable() {
            let it = ReadableRules::deserialize(deserializer)?;
            let rules = Self::default().with_size(it.size).with_evil(it.evil).with_walls(it.walls);
            let rules = rules.and_then(|rules| rules.with_time_limit(it.time_limit));
            finish(rules.map_err(Into::into), it.four_percent, it.chain, it.target)
        } else {
            let it = CompactRules::deserialize(deserializer)?;
            finish(format!("size={}", it.size).parse(), it.four_percent, it.chain, it.target)
        };
        rules.map_err(D::Error::custom)
    }
}

impl Serialize for MoveOutcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("MoveOutcome", 7)?;
        fields.serialize_field("direction", &self.direction())?;
        fields.serialize_field("moved", &self.moved())?;
        fields.serialize_field("score_delta", &self.score_delta())?;
        fields.serialize_field("won", &self.won())?;
        fields.serialize_field("slides", &Vec::from_iter(self.slides()))?;
        fields.serialize_field("merges", &Vec::from_iter(self.merges()))?;
        fields.serialize_field("spawned", &self.spawned())?;
        fields.end()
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
        let limit = if self.replay.rules.time_limit().is_some() { 0 } else { Game::UNDO_LIMIT };
        if undos > moves || undos + redos > limit {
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
