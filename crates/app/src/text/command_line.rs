//! Text for the files that the commands take.

use engine::{Rules, Size};
use solver::{OtherRulesError, TableError, WeightsError};

use super::Language;

impl Language {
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
            let parts = [
                Some(size.to_string()),
                Some(self.fours(fours)),
                chain.then(|| self.chained().into()),
            ];
            parts.into_iter().flatten().collect::<Vec<_>>().join(self.comma())
        };
        let fours = match (error.four_percents.start(), error.four_percents.end()) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}-{most}"),
        };
        let wanted = describe(rules.size(), rules.chain(), rules.four_percent().to_string());
        self.weights_are_for(describe(error.size, error.chain, fours), wanted)
    }
}
