//! Reads back the lines that `--json` prints, so that one command can feed another.

use engine::{Board, Cell, Rules};
use serde::Deserialize;

use crate::text::Language;

/// The fields that another command can use.
#[derive(Debug, Deserialize)]
pub struct PrintedLine {
    board: Board,
    #[serde(default)]
    walls: Vec<(usize, usize)>,
    evil: Option<bool>,
    four_percent: Option<u32>,
    chain: Option<bool>,
}

impl PrintedLine {
    /// `None` for text of another kind, such as another program's JSON.
    pub fn read(line: &str, language: Language) -> Option<Result<Self, String>> {
        let is_ours = line.trim_start().starts_with('{') && line.contains("\"board\"");
        is_ours.then(|| serde_json::from_str(line).map_err(|error| language.damaged_line(error)))
    }

    /// Its board, with its walls.
    pub fn board(&self, language: Language) -> Result<Board, String> {
        let mut walls = self.walls.iter().map(|&(row, col)| Cell { row, col });
        walls.try_fold(self.board, Board::with_wall).map_err(|error| language.damaged_line(error))
    }

    /// The given rules, with any that the line states applied over them.
    pub fn rules(&self, rules: Rules, language: Language) -> Result<Rules, String> {
        (rules.with_chain(self.chain.unwrap_or(rules.chain())))
            .with_evil(self.evil.unwrap_or(rules.evil()))
            .with_four_percent(self.four_percent.unwrap_or(rules.four_percent()))
            .map_err(|error| language.rules_error(&error))
    }
}
