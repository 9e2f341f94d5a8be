//! The list of games, and the records, statistics and streak that are worked out from it.

mod catalog;
mod daily;
mod game_record;
mod outcome;
mod rule_set;
mod stats;

pub use catalog::Catalog;
pub(crate) use catalog::Entry;
pub(crate) use daily::DailyAttempt;
pub use daily::{Dailies, Daily, FIRST_DAY, Streak, daily_date, daily_seed, is_still_its_day};
pub use game_record::GameRecord;
pub(crate) use game_record::day_of;
pub use outcome::Outcome;
pub use rule_set::{RuleSet, ceiling_below_target};
pub use stats::{HighScores, Rank, Stats, TopGame};
