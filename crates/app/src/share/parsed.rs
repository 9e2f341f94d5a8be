//! Whatever a person pastes: a link, a replay, another program's game, or a position.

use engine::{Board, Game, ParseBoardError, ParseReplayError, Replay, Rules};
use import::{BoardError, GameError};
use store::StoredGame;

use super::link;
use crate::library::Origin;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parsed {
    Seed(Rules, u64),
    Replay(Box<Game>),
    /// From another program.
    Foreign(Box<Game>),
    /// A stored game's file, from anywhere.
    File(Box<StoredGame>),
    /// One of the player's stored games, by its id or name.
    Stored(Box<StoredGame>),
    Board(Board),
}

impl Parsed {
    /// A replay or another program's game. `None` if the text does not begin like either.
    pub fn game(text: &str, language: Language) -> Option<Result<Self, String>> {
        match (import::read_game(text), link::replay(text)) {
            (Err(GameError::Unknown), Err(ParseReplayError::NotAReplay)) => None,
            (Err(GameError::Unknown), replay) => Some(link::played(replay, language)),
            (read, _) => Some(Self::foreign(read, language)),
        }
    }

    /// `None` for a seed or a board.
    pub fn into_game(self) -> Option<(Game, Origin)> {
        let (origin, game) = match self {
            Self::Seed(..) | Self::Board(_) => return None,
            Self::Replay(game) | Self::Foreign(game) => (Origin::from(&*game), *game),
            Self::File(it) => {
                (Origin { assisted: it.meta.assisted, ..Origin::from(&it.game) }, it.game)
            }
            Self::Stored(stored) => (Origin::from(&stored.meta), stored.game),
        };
        Some((game, origin))
    }

    pub(super) fn replay(replay: &Replay, language: Language) -> Result<Self, String> {
        let game = Game::from_replay(replay).map_err(|error| language.replay_error(&error))?;
        Ok(Self::Replay(Box::new(game)))
    }

    pub fn foreign(read: Result<Game, GameError>, language: Language) -> Result<Self, String> {
        read.map(|game| Self::Foreign(Box::new(game))).map_err(|error| language.game_error(&error))
    }

    /// Reads any kind. The error for unknown text lists the supported formats.
    pub fn read(text: &str, language: Language) -> Result<Self, String> {
        if let Some(read) = Self::game(text, language) {
            return read;
        } else if link::is_link(text) {
            return link::read(text, language);
        }
        import::read_board(text).map(Self::Board).map_err(|error| {
            let count = |kind: fn(&char) -> bool| text.chars().filter(kind).count();
            let is_mostly_numbers = count(char::is_ascii_digit) > count(char::is_ascii_alphabetic);
            match &error {
                BoardError::Text(ParseBoardError::TooLong) => language.unknown_format(),
                BoardError::Text(_) if !is_mostly_numbers => language.unknown_format(),
                _ => language.pasted_board_error(&error),
            }
        })
    }
}
