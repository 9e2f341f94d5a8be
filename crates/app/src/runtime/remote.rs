//! Work in a browser: storage at once, and search in a worker, which is reached only by bytes.

use std::collections::VecDeque;

use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::Solver;

use super::{Searcher, Workers, jobs};
use crate::coach::{SearchJob, Ticket};
use crate::protocol::{Done, Job};
use crate::storage::{Backend, Store};

/// Takes a job to [`RemoteSearcher::begin`], with the name of the weights that it needs.
pub type Post = fn(&[u8], Option<&'static str>);

/// The page's end.
#[derive(Debug)]
pub struct Remote<B> {
    store: Store<B>,
    post: Post,
    results: VecDeque<Done>,
}

impl<B> Remote<B> {
    pub fn new(store: Store<B>, post: Post) -> Self {
        Self { store, post, results: VecDeque::new() }
    }

    /// Takes what [`RemoteSearcher::step`] gave.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.results.extend(decode(bytes).map(|(ticket, result)| Done::Searched(ticket, result)));
    }
}

impl<B: Backend> Workers for Remote<B> {
    fn store(&mut self, job: Job) {
        self.results.extend(jobs::run(&mut self.store, job));
    }

    fn search(&mut self, ticket: Ticket, job: SearchJob) {
        (self.post)(&encode(&(ticket, &job)), job.weights());
    }

    fn result(&mut self) -> Option<Done> {
        self.results.pop_front()
    }

    /// A search is not waited for.
    fn work(&mut self) -> bool {
        false
    }
}

/// The worker's end.
#[derive(Debug, Default)]
pub struct RemoteSearcher {
    /// The weights that were loaded last, and the name of their file.
    loaded: Option<(String, Solver)>,
    searcher: Option<Searcher>,
}

impl RemoteSearcher {
    pub fn has(&self, file: &str) -> bool {
        self.solver_with(file).is_some()
    }

    /// Fails with what is wrong with the bytes.
    pub fn load(&mut self, file: String, bytes: &[u8]) -> Result<(), String> {
        self.loaded = Some((file, Solver::from_bytes(bytes).map_err(|error| error.to_string())?));
        Ok(())
    }

    /// Takes the place of any search under way. Without its weights it uses the hand-written solver.
    pub fn begin(&mut self, bytes: &[u8]) {
        self.searcher = decode(bytes).map(|(ticket, job): (Ticket, SearchJob)| {
            let solver = job.weights().map(|file| self.solver_with(file).cloned());
            let is_stand_in = matches!(solver, Some(None));
            Searcher::new(ticket, job, solver.flatten().unwrap_or_else(Solver::hand_written))
                .standing_in(is_stand_in)
        });
    }

    pub fn is_finished(&self) -> bool {
        self.searcher.as_ref().is_none_or(Searcher::is_finished)
    }

    /// Does a little of the work, and returns any news for [`Remote::receive`].
    pub fn step(&mut self) -> Option<Vec<u8>> {
        let Done::Searched(ticket, result) = self.searcher.as_mut()?.step()? else { return None };
        Some(encode(&(ticket, result)))
    }

    fn solver_with(&self, file: &str) -> Option<&Solver> {
        self.loaded.as_ref().filter(|(name, _)| name == file).map(|(_, solver)| solver)
    }
}

// Both ends are the same build, so these bytes need no version.
fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).expect("it is plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    Some(bincode::serde::decode_from_slice(bytes, bincode::config::standard()).ok()?.0)
}
