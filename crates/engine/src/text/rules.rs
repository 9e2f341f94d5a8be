//! Rules as text, which is the form that they have in links, replays and stored files.

use std::{fmt, str::FromStr};

use super::excerpt;
use crate::{Rules, RulesError, SizeError};

/// Why text is not a set of [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRulesError {
    /// This release has no such option.
    #[error("{0:?} is not an option of the rules")]
    UnknownOption(String),
    /// An option's value is not a whole number, or is far too large.
    #[error("{0:?} is not a number that the rules can take")]
    Number(String),
    /// The size is not valid.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// An option's value is out of range.
    #[error(transparent)]
    Value(#[from] RulesError),
}

/// The options that are not classic, joined by `&`. They are `size=5x3`, `four-percent=20`,
/// `target=512`, `chain`, `walls=2`, `evil` and `time-limit=180`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (classic, percent) = (Self::default(), self.four_percent());
        let options = [
            (self.size() != classic.size()).then(|| format!("size={}", self.size())),
            (percent != classic.four_percent()).then(|| format!("four-percent={percent}")),
            self.custom_target().map(|target| format!("target={target}")),
            self.chain().then(|| "chain".into()),
            (self.walls() > 0).then(|| format!("walls={}", self.walls())),
            self.evil().then(|| "evil".into()),
            self.time_limit().map(|seconds| format!("time-limit={seconds}")),
        ];
        f.write_str(&Vec::from_iter(options.into_iter().flatten()).join("&"))
    }
}

/// Reads what `Display` writes, with the options in any order.
impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let (mut rules, mut walls) = (Self::default(), 0);
        for option in text.split('&').filter(|option| !option.is_empty()) {
            match option.split_once('=') {
                Some(("size", size)) => rules = rules.with_size(size.parse()?),
                Some(("four-percent", it)) => rules = rules.with_four_percent(number(it)?)?,
                Some(("target", it)) => rules = rules.with_target(number(it)?)?,
                Some(("walls", it)) => walls = number(it)?,
                Some(("time-limit", it)) => rules = rules.with_time_limit(number::<u32>(it)?)?,
                None if option == "chain" => rules = rules.with_chain(true),
                None if option == "evil" => rules = rules.with_evil(true),
                _ => return Err(ParseRulesError::UnknownOption(excerpt(option))),
            }
        }
        Ok(rules.with_walls(walls)?)
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, ParseRulesError> {
    text.parse().map_err(|_| ParseRulesError::Number(excerpt(text)))
}
