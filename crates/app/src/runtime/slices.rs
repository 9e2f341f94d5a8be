//! Work with no threads: storage at once, and search a slice at a time.

use std::collections::VecDeque;

use solver::{Level, Solver};

use super::{Searcher, Workers, jobs};
use crate::coach::{SearchJob, Ticket};
use crate::protocol::{Done, Job};
use crate::storage::{Backend, Store};

#[derive(Debug)]
pub struct Slices<B> {
    store: Store<B>,
    solver_for: fn(Level) -> Solver,
    searcher: Option<Searcher>,
    results: VecDeque<Done>,
}

impl<B> Slices<B> {
    pub fn new(store: Store<B>, solver_for: fn(Level) -> Solver) -> Self {
        Self { store, solver_for, searcher: None, results: VecDeque::new() }
    }

    /// For the searches from now on.
    pub fn use_solvers(&mut self, solver_for: fn(Level) -> Solver) {
        self.solver_for = solver_for;
    }
}

impl<B: Backend> Workers for Slices<B> {
    fn store(&mut self, job: Job) {
        self.results.extend(jobs::run(&mut self.store, job));
    }

    fn search(&mut self, ticket: Ticket, job: SearchJob) {
        let solver = (self.solver_for)(job.level());
        self.searcher = Some(Searcher::new(ticket, job, solver));
    }

    fn result(&mut self) -> Option<Done> {
        self.results.pop_front()
    }

    fn work(&mut self) -> bool {
        let Some(searcher) = self.searcher.as_mut().filter(|it| !it.is_finished()) else {
            return false;
        };
        self.results.extend(searcher.step());
        true
    }
}
