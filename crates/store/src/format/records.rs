//! The records file. bincode has no field names, so these types never change.

use std::collections::BTreeMap;

use engine::{Board, Tile};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::games::{BestForm, Marks, MetaForm, SplitForm, optional};
use super::rules::RulesForm;
use crate::backend::FileStamp;
use crate::records::{DailyAttempt, Entry};
use crate::{Catalog, GameId, GameRecord, Outcome, RuleSet, Summary, VersionVector};

const OUTCOMES: [Outcome; 3] = [Outcome::Unfinished, Outcome::Lost, Outcome::Won];

#[derive(Serialize, Deserialize)]
pub struct RecordsFile {
    pub summaries: Vec<(SummaryForm, Marks)>,
    /// Only those that do not follow from a summary.
    pub records: Vec<RecordForm>,
}

#[derive(Serialize, Deserialize)]
pub struct SummaryForm {
    meta: MetaForm,
    rules: RulesForm,
    target: Option<u64>,
    seed: u64,
    exponents: Vec<u8>,
    score: u64,
    moves: u64,
    /// Before format 4, a game without a file had a summary too, and no stamp.
    stamp: Option<(u64, u64)>,
}

#[derive(Serialize, Deserialize)]
pub struct RecordForm {
    id: u64,
    family: u64,
    rules: RulesForm,
    has_other_target: bool,
    before_undo: Option<BestForm>,
    before_assistance: Option<BestForm>,
    splits: Vec<SplitForm>,
    outcome: u8,
    assisted: bool,
    undos_used: u64,
    when_ms: i64,
    /// The year, month and day, when it was begun, and its zone's offset in seconds.
    daily: Option<(i16, i8, i8, i64, Option<i32>)>,
    deleted: Option<BTreeMap<u32, u32>>,
}

impl From<&Catalog> for RecordsFile {
    fn from(catalog: &Catalog) -> Self {
        let summary = |(summary, stamp): &(Summary, FileStamp)| {
            let form = SummaryForm {
                meta: MetaForm::from(&summary.meta),
                rules: RuleSet::from(summary.rules).into(),
                target: summary.rules.custom_target().map(Tile::value),
                seed: summary.seed,
                exponents: summary.board.exponents(),
                score: summary.score,
                moves: summary.moves,
                stamp: Some((stamp.modified, stamp.len)),
            };
            (form, Marks::from(&summary.meta))
        };
        let says_more =
            |it: &&Entry| it.file.as_ref().is_none_or(|(game, _)| it.record != game.into());
        Self {
            summaries: catalog.entries().filter_map(|it| it.file.as_ref()).map(summary).collect(),
            records: catalog.entries().filter(says_more).map(|it| (&it.record).into()).collect(),
        }
    }
}

impl RecordsFile {
    pub fn check(self) -> Option<Catalog> {
        let mut catalog = Catalog::default();
        for (form, marks) in self.summaries {
            let rules = form.rules.check()?;
            let summary = Summary {
                meta: form.meta.check(marks)?,
                rules: form.target.map_or(Ok(rules), |target| rules.with_target(target)).ok()?,
                seed: form.seed,
                board: Board::from_exponents(rules.size(), &form.exponents).ok()?,
                score: form.score,
                moves: form.moves,
            };
            match form.stamp {
                Some((modified, len)) => catalog.put_stamped(summary, FileStamp { modified, len }),
                None => catalog.join_record(&GameRecord::from(&summary)),
            }
        }
        for form in self.records {
            catalog.join_record(&form.check()?);
        }
        Some(catalog)
    }
}

impl From<&GameRecord> for RecordForm {
    fn from(record: &GameRecord) -> Self {
        let daily = |DailyAttempt { date, started_ms, offset }| {
            (date.year(), date.month(), date.day(), started_ms, offset.map(Offset::seconds))
        };
        Self {
            id: record.id.bits(),
            family: record.family.bits(),
            rules: record.rules.into(),
            has_other_target: record.has_other_target,
            before_undo: record.before_undo.map(Into::into),
            before_assistance: record.before_assistance.map(Into::into),
            splits: record.splits.iter().map(Into::into).collect(),
            outcome: record.outcome as u8,
            assisted: record.assisted,
            undos_used: record.undos_used,
            when_ms: record.when.as_millisecond(),
            daily: record.daily.map(daily),
            deleted: record.deleted.clone().map(|version| version.0),
        }
    }
}

impl RecordForm {
    fn check(self) -> Option<GameRecord> {
        let daily = |(year, month, day, started_ms, offset)| {
            let offset = optional(offset, |seconds| Offset::from_seconds(seconds).ok())?;
            Some(DailyAttempt { date: Date::new(year, month, day).ok()?, started_ms, offset })
        };
        Some(GameRecord {
            id: GameId::from_bits(self.id),
            family: GameId::from_bits(self.family),
            rules: self.rules.check()?.into(),
            has_other_target: self.has_other_target,
            before_undo: optional(self.before_undo, BestForm::check)?,
            before_assistance: optional(self.before_assistance, BestForm::check)?,
            splits: self.splits.into_iter().map(SplitForm::check).collect::<Option<_>>()?,
            outcome: *OUTCOMES.get(usize::from(self.outcome))?,
            assisted: self.assisted,
            undos_used: self.undos_used,
            when: Timestamp::from_millisecond(self.when_ms).ok()?,
            daily: optional(self.daily, daily)?,
            deleted: self.deleted.map(VersionVector),
        })
    }
}
