//! Text for the files that the commands take.

use engine::{Rules, Size};
use itertools::Itertools;
use solver::{OtherRulesError, TableError, WeightsError};
use store::Losses;

use super::Language;
use super::import_report::MAX_NAMES;

impl Language {
    /// Why an export did not replace a file.
    pub fn losses(self, file: &str, losses: &Losses) -> String {
        let Losses { games, other_files: others, .. } = losses;
        let kinds = [
            (*games > 0).then(|| self.fact(self.games_and_saves(), games)),
            losses.records.then(|| self.best_scores().into()),
            losses.journal.then(|| self.practice_and_reviews().into()),
            losses.settings.then(|| self.settings().into()),
            (!others.is_empty()).then(|| self.fact(self.other_files(), self.file_names(others))),
        ];
        let unreadable = losses.unreadable.iter().take(MAX_NAMES).map(|it| self.store_error(it));
        let lines = kinds.into_iter().flatten().chain(unreadable).map(|line| format!("\n  {line}"));
        self.would_lose(file) + &String::from_iter(lines)
    }

    pub fn weights_error(self, error: WeightsError) -> String {
        match error {
            WeightsError::TooLarge => self.weights_too_large().into(),
            WeightsError::NotWeights => self.not_weights().into(),
            WeightsError::Version(format) => self.weights_format(format),
            WeightsError::Damaged => self.weights_damaged().into(),
            _ => error.to_string(),
        }
    }

    pub fn table_error(self, error: TableError) -> String {
        match error {
            TableError::NotTable => self.not_a_table().into(),
            TableError::Version(format) => self.table_format(format),
            TableError::Damaged => self.table_damaged().into(),
            _ => error.to_string(),
        }
    }

    /// `rules` are those that the file was wanted for.
    pub fn other_rules_error(self, error: &OtherRulesError, rules: Rules) -> String {
        let describe = |size: Size, chain: bool, fours: String| {
            let chained = chain.then(|| self.chained().into());
            [size.to_string(), self.fours(fours)].into_iter().chain(chained).join(self.comma())
        };
        let fours = match (error.four_percents.start(), error.four_percents.end()) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}-{most}"),
        };
        let mut wanted = describe(rules.size(), rules.chain(), rules.four_percent().to_string());
        wanted.extend((rules.walls() > 0).then(|| self.comma().to_owned() + self.walls()));
        self.weights_are_for(describe(error.size, error.chain, fours), wanted)
    }
}
