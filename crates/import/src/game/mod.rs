//! Parses whole games. The moves are played as they are read, so an illegal move is rejected.

mod andstatus;
mod playback;
mod verse;
mod verse_end;

use engine::{Board, Game, SizeError, SpawnError};

/// The longest input that can be parsed as a game: 64 MiB.
pub const MAX_GAME_LEN: usize = 64 << 20;

/// Why text is not a game. Moves are counted from 1, and move 0 is the starting position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// It is longer than [`MAX_GAME_LEN`].
    #[error("the game is longer than the limit of 64 MiB")]
    TooLong,
    /// The text is not in a supported format.
    #[error(
        "this is in no format that is read: those are 2048verse's text replays (`4x4-1_…`) and \
         the shared games of andstatus's 2048 (`.game2048.json`)"
    )]
    Unknown,
    /// The board is too small or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The text is cut off in the starting position or in the middle of a move.
    #[error("the game is cut off at move {0}: copy all of it again")]
    CutOff(u64),
    /// A 2048verse replay contains a character that the format does not use.
    #[error(
        "move {number} holds {character:?}, which no 2048verse replay has; \
         the text may have been saved in another encoding"
    )]
    Character {
        /// The move.
        number: u64,
        /// The character.
        character: char,
    },
    /// A short replay is ambiguous: its bytes give one game as UTF-8 and another as Latin-1.
    #[error("the replay is one game in UTF-8 and another in Latin-1: paste its text instead")]
    TwoEncodings,
    /// A shared game's JSON is broken, or lacks a field.
    #[error("the shared game is damaged: {0}")]
    Json(String),
    /// The record of this move is not a slide followed by one spawn.
    #[error("move {0} is not a slide and then one new tile")]
    NotAMove(u64),
    /// The starting position has no tile, or has a tile that cannot be placed.
    #[error("the opening tiles do not fit the board")]
    Opening,
    /// The rules do not allow a move.
    #[error("move {number} is illegal: {cause}")]
    Illegal {
        /// The move.
        number: u64,
        /// What is wrong with it.
        cause: SpawnError,
    },
    /// A game of andstatus's 2048 uses its option that lets a merged tile merge again. That is not
    /// the rule of [`Rules::chain`](engine::Rules::chain): `2 2 2 2` gives `4 4` there, and `8` here.
    #[error(
        "move {0} merges a tile twice: games with andstatus's option \
         allowResultingTileToMerge are not supported"
    )]
    ChainedMerge(u64),
    /// The board after the last move differs from the final board in the file.
    #[error("the moves lead to `{played:#}`, but the file says that they end on `{stated:#}`")]
    OtherEnd {
        /// Where they lead.
        played: Box<Board>,
        /// What the file says.
        stated: Box<Board>,
    },
    /// After this move comes a second game, or text that could be either words or more moves.
    #[error(
        "the text after move {0} may be another game, more moves or only words: \
         give one game, on one line, with nothing after it"
    )]
    MoreFollows(u64),
}

/// Parses a 2048verse text replay, or a game shared from andstatus's 2048. Text before and after
/// the game, such as the rest of an email, is ignored. All spawns come from the text, as with
/// [`Game::apply_with`], and the game's seed is 0.
///
/// # Errors
/// When the text is in neither format, is damaged, has an illegal move, or holds a second game.
pub fn read_game(text: &str) -> Result<Game, GameError> {
    if text.len() > MAX_GAME_LEN {
        return Err(GameError::TooLong);
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    // A shared game's note may hold anything, even a replay.
    andstatus::read(text).or_else(|| verse::read(text)).unwrap_or(Err(GameError::Unknown))
}

/// Parses a file saved by 2048verse, which uses one byte per character and may not be valid UTF-8.
/// Returns `None` for any other file: decode it yourself and pass the text to [`read_game`].
pub fn read_game_bytes(bytes: &[u8]) -> Option<Result<Game, GameError>> {
    if bytes.len() > MAX_GAME_LEN {
        return Some(Err(GameError::TooLong));
    }
    let is_shared_game = || str::from_utf8(bytes).is_ok_and(andstatus::is_shared_game);
    verse::read_bytes(bytes).filter(|_| !is_shared_game())
}
