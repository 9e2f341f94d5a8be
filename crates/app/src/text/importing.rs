//! Text for games and boards that come from elsewhere.

use engine::{Cell, SpawnError};
use import::{BoardError, GameError};
use store::{ImportOutcome, ImportedGame};

use super::Language;
use super::parse_errors::{escaped, quoted};
use crate::chars::printable;
use crate::play::Piece;

impl Language {
    pub fn cell(self, at: Cell) -> String {
        self.cell_at(at.row + 1, at.col + 1)
    }

    pub fn piece(self, piece: Piece) -> String {
        match piece {
            Piece::Empty => self.empty_cell().into(),
            Piece::Tile(tile) => tile.to_string(),
            Piece::Wall => self.wall_cell().into(),
        }
    }

    pub fn import_status(self, ImportedGame { game, outcome }: &ImportedGame) -> &'static str {
        match outcome {
            ImportOutcome::Added if game.meta.assisted => self.imported(),
            ImportOutcome::Added => self.imported_unassisted(),
            ImportOutcome::Updated => self.imported_newer(),
            ImportOutcome::Known => self.imported_before(),
        }
    }

    pub fn unknown_game_format(self) -> String {
        self.sentences([self.not_a_known_game(), self.games_that_are_read()])
    }

    /// Where a board would do as well.
    pub fn unknown_format(self) -> String {
        self.sentences([self.unknown_game_format(), self.boards_that_are_read().into()])
    }

    pub fn missing_file(self, path: &str) -> String {
        self.sentences([self.no_such_file(quoted(path)), self.games_that_are_read().into()])
    }

    pub fn game_error(self, error: &GameError) -> String {
        let text = match error {
            GameError::TooLong => self.game_too_long().into(),
            GameError::Unknown => self.unknown_game_format(),
            GameError::Size(cause) => self.size_error(cause),
            GameError::CutOff(number) => self.game_cut_off(*number),
            GameError::Character { number, character } => {
                self.game_character(*number, escaped(character))
            }
            GameError::TwoEncodings => self.two_encodings().into(),
            GameError::Json(cause) => self.damaged_shared_game(cause),
            GameError::NotAMove(number) => self.game_not_a_move(*number),
            GameError::Opening => self.bad_opening().into(),
            GameError::Illegal { number, cause } => {
                self.illegal_move(*number, self.spawn_error(cause))
            }
            GameError::ChainedMerge(number) => self.chained_merge(*number),
            GameError::MoreFollows(number) => self.more_follows(*number),
            GameError::OtherEnd { played, stated } => {
                self.other_end(format!("{played:#}"), format!("{stated:#}"))
            }
            _ => error.to_string(),
        };
        printable(&text).into()
    }

    pub(super) fn spawn_error(self, error: &SpawnError) -> String {
        match error {
            SpawnError::Blocked(_) => self.spawn_blocked().into(),
            SpawnError::Taken(at) => self.spawn_taken(at.row + 1, at.col + 1),
            SpawnError::Outside(_) => self.spawn_outside().into(),
            SpawnError::Tile(tile) => self.spawn_bad_tile(tile),
            _ => error.to_string(),
        }
    }

    pub fn pasted_board_error(self, error: &BoardError) -> String {
        let text = match error {
            BoardError::Text(cause) => self.board_error(cause),
            BoardError::TwoReadings(boards) => {
                self.two_readings(format!("{:#}", boards[0]), format!("{:#}", boards[1]))
            }
            BoardError::Json(cause) => self.damaged_saved_game(cause),
            _ => error.to_string(),
        };
        printable(&text).into()
    }
}
