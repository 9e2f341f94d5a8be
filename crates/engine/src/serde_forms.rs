//! The serde forms of types that cannot hold a bad value. Each is read through the same
//! constructors as everything else, and works in formats that do not describe themselves.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Board4, Direction, Game, Replay, Rules, Size};

/// Implements both traits through a plainer type, given a conversion each way.
macro_rules! serde_through {
    ($type:ty, $form:ty, $to_form:expr, $from_form:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let form: $form = $to_form(self);
                form.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $from_form(<$form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

serde_through!(Size, String, Size::to_string, |text: String| text.parse::<Size>());
serde_through!(Replay, String, Replay::to_string, |text: String| text.parse::<Replay>());
serde_through!(Board, Vec<Vec<u64>>, Board::rows, |rows: Vec<Vec<u64>>| Board::from_rows(&rows));
serde_through!(Board4, Board, |board: &Board4| Board::from(*board), Board4::try_from);
serde_through!(Rules, RulesForm, RulesForm::of, RulesForm::build);
serde_through!(Game, GameForm, GameForm::of, GameForm::build);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct RulesForm {
    size: Size,
    four_percent: u32,
    chain: bool,
    target: Option<u64>,
}

impl RulesForm {
    fn of(rules: &Rules) -> Self {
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
struct GameForm {
    replay: Replay,
    /// Next first.
    redo: Vec<Direction>,
    undos_left: u8,
}

#[derive(Debug, thiserror::Error)]
enum GameFormError {
    #[error(transparent)]
    Replay(#[from] crate::ReplayError),
    #[error("a game of {moves} moves cannot have {undos} undos and {redos} redos left")]
    History { moves: usize, undos: usize, redos: usize },
}

impl GameForm {
    fn of(game: &Game) -> Self {
        let (redo, undos_left) = (game.redo_moves().collect(), game.undos_left() as u8);
        Self { replay: game.replay(), redo, undos_left }
    }

    fn build(self) -> Result<Game, GameFormError> {
        let (moves, undos, redos) = (self.replay.len, self.undos_left.into(), self.redo.len());
        if undos > moves || undos + redos > Game::UNDO_LIMIT {
            return Err(GameFormError::History { moves, undos, redos });
        }
        let mut game = Game::from_replay(&self.replay)?;
        self.redo.iter().try_for_each(|&direction| game.follow(direction))?;
        for _ in 0..redos {
            game.undo();
        }
        game.history.keep_undos(undos);
        Ok(game)
    }
}
