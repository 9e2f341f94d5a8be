//! Reads back the lines that `--json` prints, so that one command can feed another.

use engine::{Board, Rules};
use serde::Deserialize;

use crate::text::Language;

/// The fields that another command can use.
#[derive(Debug, Deserialize)]
pub struct PrintedLine {
    pub board: Board,
    pub replay: Option<String>,
    four_percent: Option<u32>,
    chain: Option<bool>,
}

impl PrintedLine {
    /// `None` for text of another kind, such as another program's JSON.
    pub fn read(line: &str, text: Language) -> Option<Result<Self, String>> {
        let is_ours = line.trim_start().starts_with('{') && line.contains("\"board\"");
        is_ours.then(|| serde_json::from_str(line).map_err(|error| text.damaged_line(error)))
    }

    /// Those that the line states, and otherwise the ones given.
    pub fn rules(&self, rules: Rules, text: Language) -> Result<Rules, String> {
        (rules.with_chain(self.chain.unwrap_or(rules.chain())))
            .with_four_percent(self.four_percent.unwrap_or(rules.four_percent()))
            .map_err(|error| text.rules_error(&error))
    }
}

/// The replay on each line. `None` unless the first line is one of ours.
pub(super) fn replays(
    words: &str,
    name: &str,
    text: Language,
) -> Option<Result<Vec<String>, String>> {
    let lines = (1..).zip(words.lines()).filter(|(_, line)| !line.trim().is_empty());
    // andstatus's games are JSON too, and have a `board` of another form.
    lines.clone().next().filter(|(_, line)| line.contains("\"max_tile\""))?;
    let replay = |line| {
        PrintedLine::read(line, text)
            .transpose()?
            .and_then(|it| it.replay)
            .ok_or(text.no_replay_on_line().into())
    };
    Some(
        lines
            .map(|(number, line)| {
                replay(line).map_err(|cause: String| text.at_line(name, number, cause))
            })
            .collect(),
    )
}
