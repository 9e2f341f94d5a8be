//! Work with no threads, as in a browser: storage at once, and search a slice at a time.

use std::collections::VecDeque;

use solver::Solver;

use super::{Searcher, Workers, jobs};
use crate::coach::{SearchJob, Ticket};
use crate::protocol::{Done, Job};
use crate::storage::{Backend, Store};

/// Where a search gets its solver.
pub trait SolverSupply {
    /// `None` while its weights are on their way.
    fn solver_for(&mut self, job: &SearchJob) -> Option<Solver>;

    /// Whether the last solver that it gave lacks the weights that were wanted.
    fn is_standing_in(&self) -> bool {
        false
    }
}

impl SolverSupply for Solver {
    fn solver_for(&mut self, _: &SearchJob) -> Option<Solver> {
        Some(self.clone())
    }
}

#[derive(Debug)]
pub struct Slices<B, S> {
    store: Store<B>,
    supply: S,
    /// A search that has not begun.
    waiting: Option<(Ticket, SearchJob)>,
    /// Whether the supply has yet to be asked for it.
    is_fresh: bool,
    searcher: Option<Searcher>,
    results: VecDeque<Done>,
}

impl<B, S> Slices<B, S> {
    pub fn new(store: Store<B>, supply: S) -> Self {
        Self {
            store,
            supply,
            waiting: None,
            is_fresh: false,
            searcher: None,
            results: VecDeque::new(),
        }
    }

    /// Whether a search has been asked for since the last [`Workers::work`].
    pub fn has_a_search_to_begin(&self) -> bool {
        self.is_fresh
    }

    pub fn supply(&mut self) -> &mut S {
        &mut self.supply
    }
}

impl<B: Backend, S: SolverSupply> Workers for Slices<B, S> {
    fn store(&mut self, job: Job) {
        self.results.extend(jobs::run(&mut self.store, job));
    }

    fn search(&mut self, ticket: Ticket, job: SearchJob) {
        (self.searcher, self.waiting, self.is_fresh) = (None, Some((ticket, job)), true);
    }

    fn result(&mut self) -> Option<Done> {
        self.results.pop_front()
    }

    fn work(&mut self) -> bool {
        self.is_fresh = false;
        if let Some(solver) = self.waiting.as_ref().and_then(|(_, job)| self.supply.solver_for(job))
        {
            let searcher =
                self.waiting.take().map(|(ticket, job)| Searcher::new(ticket, job, solver));
            self.searcher = searcher.map(|it| it.standing_in(self.supply.is_standing_in()));
        }
        let Some(searcher) = self.searcher.as_mut().filter(|it| !it.is_finished()) else {
            return false;
        };
        self.results.extend(searcher.step());
        true
    }
}
