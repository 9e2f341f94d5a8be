//! Text for exports, and for the result of an import.

use store::{ImportReport, Losses, StoreError};

use super::Language;
use crate::chars::printable;

impl Language {
    /// The counts, and then a line for each kind of thing that was left out.
    pub fn import_report(self, report: &ImportReport, refused: &[String]) -> String {
        let &ImportReport { added, updated, known, deleted, still_deleted, missing, .. } = report;
        let errors = report.errors.iter().map(|error| self.store_error(error));
        let (refused, skipped) = (Vec::from_iter(errors.chain(refused.to_vec())), &report.skipped);
        let counts = [
            Some(self.imported_counts(added, updated, known)),
            (deleted > 0).then(|| self.deleted_there(deleted)),
            (still_deleted > 0).then(|| self.still_deleted(still_deleted)),
            (missing > 0).then(|| self.games_missing(missing)),
            (!skipped.is_empty())
                .then(|| self.passed_over(skipped.len(), self.file_names(skipped))),
        ];
        let causes = refused.iter().take(MAX_NAMES).map(|cause| self.not_imported(cause));
        let more = (refused.len() > MAX_NAMES).then(|| self.and_more(refused.len() - MAX_NAMES));
        Vec::from_iter(counts.into_iter().flatten().chain(causes).chain(more)).join("\n")
    }

    /// For a file that could not be read at all.
    pub fn import_failed(self, error: &StoreError) -> String {
        format!("{}\n{}", self.store_error(error), self.nothing_imported())
    }

    pub fn import_stopped(self, error: &StoreError) -> String {
        format!("{}\n{}", self.store_error(error), self.import_unfinished())
    }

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

    fn file_names(self, names: &[String]) -> String {
        let first = names.iter().take(MAX_NAMES).map(|name| printable(name));
        Vec::from_iter(first.chain((names.len() > MAX_NAMES).then(|| "…".into())))
            .join(self.comma())
    }
}

const MAX_NAMES: usize = 5;
