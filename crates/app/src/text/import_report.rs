//! Text for the result of an import.

use store::{ImportReport, StoreError};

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
            (report.no_room > 0).then(|| self.did_not_fit(report.no_room)),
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

    pub(super) fn file_names(self, names: &[String]) -> String {
        let first = names.iter().take(MAX_NAMES).map(|name| printable(name));
        Vec::from_iter(first.chain((names.len() > MAX_NAMES).then(|| "…".into())))
            .join(self.comma())
    }
}

pub(super) const MAX_NAMES: usize = 5;
