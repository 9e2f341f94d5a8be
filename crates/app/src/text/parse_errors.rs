//! Text for errors in what a player types. The libraries' errors may gain cases, which are
//! shown in their own English until they have a message.

use std::fmt::Debug;

use engine::{
    ParseBoardError, ParseMovesError, ParseReplayError, ParseRulesError, ReplayError, RulesError,
    Size, SizeError, TextLocation,
};
use store::{NameError, SaveName};

use super::Language;
use crate::chars::{printable, to_half_width};

impl Language {
    /// A whole number, in ordinary or full-width digits.
    pub fn read_number<N: std::str::FromStr>(self, text: &str) -> Result<N, String> {
        let digits: String = text.trim().chars().map(to_half_width).collect();
        digits.parse().map_err(|_| self.not_a_number(quoted(text)))
    }

    pub fn read_seed(self, text: &str) -> Result<u64, String> {
        self.read_number(text).map_err(|_| self.bad_seed(quoted(text), u64::MAX))
    }

    pub fn read_size(self, text: &str) -> Result<Size, String> {
        text.parse().map_err(|error| self.size_error(&error))
    }

    pub fn name_error(self, error: NameError) -> String {
        match error {
            NameError::Empty => self.name_is_empty().into(),
            NameError::TooLong => self.name_too_long(SaveName::MAX_CHARS),
            NameError::ControlCharacter => self.name_has_control().into(),
        }
    }

    pub fn plain_line_error(self, error: &ParseMovesError) -> String {
        match error {
            ParseMovesError::Unknown { text, .. } => self.not_understood(quoted(text)),
            _ => self.moves_error(error),
        }
    }

    pub fn moves_error(self, error: &ParseMovesError) -> String {
        match error {
            ParseMovesError::TooLong => self.moves_too_long().into(),
            ParseMovesError::Unknown { line, column, text } => {
                self.not_a_move(line, column, escaped(text))
            }
            _ => error.to_string(),
        }
    }

    pub fn board_error(self, error: &ParseBoardError) -> String {
        let place = |at: &TextLocation| match at.row == at.line {
            true => self.place_in_line(at.line, at.cell),
            false => self.place_in_row(at.line, at.cell, at.row),
        };
        match error {
            ParseBoardError::TooLong => self.board_too_long().into(),
            ParseBoardError::Empty => self.no_board().into(),
            ParseBoardError::NotATile { at, text } => {
                self.cell_not_a_tile(place(at), escaped(text))
            }
            ParseBoardError::Ambiguous { at } => self.cell_is_ambiguous(place(at)),
            ParseBoardError::Blank { at } => self.cell_is_blank(place(at)),
            ParseBoardError::Ragged { at, found, expected } => {
                self.row_is_ragged(place(at), *found, *expected)
            }
            ParseBoardError::Size { at, cause } => self.fact(place(at), self.size_error(cause)),
            ParseBoardError::SeveralBoards { line } => self.several_boards(line),
            ParseBoardError::List { at } => self.bad_json_board(place(at)),
            _ => error.to_string(),
        }
    }

    pub fn size_error(self, error: &SizeError) -> String {
        match error {
            SizeError::OutOfRange { width, height } => self.size_out_of_range(width, height),
            SizeError::Malformed => self.size_malformed().into(),
            _ => error.to_string(),
        }
    }

    pub fn rules_error(self, error: &RulesError) -> String {
        match error {
            RulesError::FourPercent(percent) => self.bad_four_percent(percent),
            RulesError::Target(value) => self.bad_target(value),
            RulesError::Walls { size, .. } => self.too_many_walls(size, size.max_walls()),
            RulesError::TimeLimit(seconds) => self.bad_time_limit(seconds),
            _ => error.to_string(),
        }
    }

    pub fn rules_text_error(self, error: &ParseRulesError) -> String {
        match error {
            ParseRulesError::UnknownOption(text) => self.unknown_link_part(quoted(text)),
            ParseRulesError::Number(text) => self.not_a_number(quoted(text)),
            ParseRulesError::Size(error) => self.size_error(error),
            ParseRulesError::Value(error) => self.rules_error(error),
            _ => error.to_string(),
        }
    }

    pub fn replay_text_error(self, error: &ParseReplayError) -> String {
        match error {
            ParseReplayError::TooLong => self.replay_too_long().into(),
            ParseReplayError::NotAReplay => self.not_a_replay().into(),
            ParseReplayError::NewerFormat(format) => self.replay_is_newer(format),
            ParseReplayError::Character(character) => self.replay_character(escaped(character)),
            ParseReplayError::Damaged => self.replay_damaged().into(),
            ParseReplayError::Invalid => self.replay_invalid().into(),
            _ => error.to_string(),
        }
    }

    pub fn replay_error(self, error: &ReplayError) -> String {
        match error {
            ReplayError::Blocked { number, direction } => self.replay_blocked(*number, *direction),
            ReplayError::Spawn { number, cause } => {
                self.replay_bad_move(*number, self.spawn_error(cause))
            }
            _ => error.to_string(),
        }
    }
}

/// In quotes, with a code for each character that cannot be seen.
pub(super) fn escaped(text: impl Debug) -> String {
    format!("{text:?}")
}

/// Enough of a player's text to recognise it by.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    printable(&start).into_owned() + if start.len() < text.len() { "…" } else { "" }
}
