//! Work for a program that takes turns with its player, as play by lines does.

use solver::{Level, Solver};

use super::{Slices, Workers};
use crate::coach::{SearchJob, Ticket};
use crate::play::AutosaveJob;
use crate::protocol::{Done, Job};
use crate::storage::{Backend, Store};

/// Each job is done at once, so that the answers come in the order of the keys. Only autosave
/// waits for the end of the turn, since a line may have a million moves.
#[derive(Debug)]
pub struct Turns<B> {
    slices: Slices<B>,
    waiting: Vec<Job>,
    /// For the last write of the records.
    closing: Store<B>,
}

impl<B: Backend + Clone> Turns<B> {
    pub fn new(store: Store<B>, solver_for: fn(Level) -> Solver) -> Self {
        Self { closing: store.twin(), slices: Slices::new(store, solver_for), waiting: Vec::new() }
    }

    /// Returns whether there was any.
    fn autosave(&mut self) -> bool {
        let has_any = !self.waiting.is_empty();
        self.waiting.drain(..).for_each(|job| self.slices.store(job));
        has_any
    }
}

impl<B: Backend + Clone> Workers for Turns<B> {
    fn store(&mut self, job: Job) {
        match job {
            // Only the screens come back to a game in which no move was made.
            Job::Autosave(AutosaveJob::KeepUnplayed(_)) => {}
            Job::Autosave(_) => self.waiting.push(job),
            job => {
                self.autosave();
                self.slices.store(job);
            }
        }
    }

    fn search(&mut self, ticket: Ticket, job: SearchJob) {
        self.slices.search(ticket, job);
    }

    fn result(&mut self) -> Option<Done> {
        self.slices.result()
    }

    fn work(&mut self) -> bool {
        self.autosave() || self.slices.work()
    }

    fn close(&mut self) {
        self.closing.write_records();
    }
}
