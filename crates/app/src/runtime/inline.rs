//! Work with no threads: each job is done at once, so results come in the order of the input.
//! A search runs when the session is asked to settle.

use std::collections::VecDeque;

use jiff::Timestamp;
use solver::{Level, Solver};
use store::{Backend, Store};

use super::{Searcher, Workers, jobs};
use crate::coach::{SearchId, SearchJob};
use crate::play::AutosaveJob;
use crate::protocol::{Job, JobResult};

#[derive(Debug)]
pub struct Inline<B> {
    store: Store<B>,
    /// A change applies only to later searches.
    pub solver_for: fn(Level) -> Solver,
    searcher: Option<Searcher>,
    /// The autosaves that are waiting, or `None` if they are not deferred.
    deferred: Option<Vec<(Job, Timestamp)>>,
    results: VecDeque<JobResult>,
}

impl<B: Backend> Inline<B> {
    pub fn new(store: Store<B>, solver_for: fn(Level) -> Solver) -> Self {
        Self { store, solver_for, searcher: None, deferred: None, results: VecDeque::new() }
    }

    /// Autosave then waits until the session settles, since one typed line may have a million moves.
    #[must_use]
    pub fn deferring_autosave(self) -> Self {
        Self { deferred: Some(Vec::new()), ..self }
    }

    /// Returns whether there were any.
    fn run_deferred(&mut self) -> bool {
        let jobs = self.deferred.as_mut().map(std::mem::take).unwrap_or_default();
        jobs.into_iter().map(|(job, now)| self.run(job, now)).count() > 0
    }

    fn run(&mut self, job: Job, now: Timestamp) {
        jobs::run(&mut self.store, job, now, |done| self.results.push_back(done));
    }
}

impl<B: Backend> Workers for Inline<B> {
    fn store(&mut self, job: Job, now: Timestamp) {
        match (&mut self.deferred, &job) {
            // Only the screens come back to a game in which no move was made.
            (Some(_), Job::Autosave(AutosaveJob::KeepUnplayed(_))) => {}
            (Some(deferred), Job::Autosave(_)) => deferred.push((job, now)),
            _ => {
                self.run_deferred();
                self.run(job, now);
            }
        }
    }

    fn search(&mut self, search_id: SearchId, job: SearchJob) {
        let solver = (self.solver_for)(job.level());
        self.searcher = Some(Searcher::new(search_id, job, solver));
    }

    fn result(&mut self) -> Option<JobResult> {
        self.results.pop_front()
    }

    fn work(&mut self) -> bool {
        if self.run_deferred() {
            return true;
        }
        let searcher = self.searcher.as_mut().filter(|searcher| !searcher.is_finished());
        let result = |(id, result)| JobResult::Searched(id, result);
        searcher.map(|searcher| self.results.extend(searcher.step().map(result))).is_some()
    }

    fn close(&mut self) {
        self.store.save_records();
    }
}
