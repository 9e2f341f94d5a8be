//! The threads that keep storage and search off the input thread.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::JoinHandle;
use std::time::Duration;

use jiff::Timestamp;
use solver::Solver;
use store::Store;
use store::backend::Folder;

use super::{Searcher, Workers, jobs};
use crate::coach::{SearchId, SearchJob, SearchResult};
use crate::play::AutosaveJob;
use crate::protocol::{Job, JobResult};

#[derive(Debug)]
pub struct Threads {
    /// For the games in play, which must not wait for a screenshot or a long listing.
    urgent: Worker<(Job, Timestamp)>,
    slow: Worker<(Job, Timestamp)>,
    search: Worker<(SearchId, SearchJob)>,
    /// Results, and `None` at the end of each job.
    reports: Receiver<Option<JobResult>>,
    results: VecDeque<JobResult>,
    pending_jobs: usize,
    /// For the last write of the records.
    closing: Store<Folder>,
    has_written_a_game: bool,
}

impl Threads {
    /// `store` holds the lock of the first game. `wake` is called from another thread whenever
    /// there is a result.
    pub fn new(store: Store<Folder>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (sender, reports) = mpsc::channel();
        let report = Arc::new(move |done| {
            let _ = sender.send(done);
            wake();
        });
        let storing = |mut store: Store<Folder>| {
            let report = Arc::clone(&report);
            Worker::spawn(move |queue| {
                for (job, now) in queue {
                    jobs::run(&mut store, job, now, |done| report(Some(done)));
                    report(None);
                }
            })
        };
        let (slow, closing) = (store.clone_without_locks(), store.clone_without_locks());
        Self {
            urgent: storing(store),
            slow: storing(slow),
            search: Worker::spawn(move |queue| {
                search(&queue, |(id, it)| report(Some(JobResult::Searched(id, it))));
            }),
            reports,
            results: VecDeque::new(),
            pending_jobs: 0,
            closing,
            has_written_a_game: false,
        }
    }

    fn receive(&mut self, report: Option<JobResult>) {
        self.pending_jobs -= usize::from(report.is_none());
        self.results.extend(report);
    }
}

impl Workers for Threads {
    fn store(&mut self, job: Job, now: Timestamp) {
        self.has_written_a_game |= matches!(job, Job::Autosave(AutosaveJob::Write(_)));
        let worker = if job.is_urgent() { &self.urgent } else { &self.slow };
        self.pending_jobs += usize::from(worker.send((job, now)));
    }

    fn search(&mut self, search_id: SearchId, job: SearchJob) {
        self.search.send((search_id, job));
    }

    fn result(&mut self) -> Option<JobResult> {
        while let Ok(report) = self.reports.try_recv() {
            self.receive(report);
        }
        self.results.pop_front()
    }

    /// A search is not waited for.
    fn work(&mut self) -> bool {
        if self.pending_jobs == 0 {
            return false;
        }
        match self.reports.recv_timeout(Duration::from_millis(100)) {
            Ok(report) => self.receive(report),
            Err(_) => return !self.urgent.has_died() && !self.slow.has_died(),
        }
        true
    }

    fn close(&mut self) {
        if self.has_written_a_game {
            self.closing.save_records();
        }
    }
}

/// Drops each search as soon as the next one comes.
fn search(queue: &Receiver<(SearchId, SearchJob)>, report: impl Fn((SearchId, SearchResult))) {
    let mut next = queue.recv().ok();
    while let Some((search_id, job)) = next {
        let solver = Solver::for_level(job.level());
        let mut searcher = Searcher::new(search_id, job, solver);
        next = loop {
            match queue.try_recv() {
                Err(TryRecvError::Empty) if searcher.is_finished() => break queue.recv().ok(),
                Err(TryRecvError::Empty) => searcher.step().into_iter().for_each(&report),
                other => break other.ok(),
            }
        };
    }
}

#[derive(Debug)]
struct Worker<J>(Option<(Sender<J>, JoinHandle<()>)>);

impl<J: Send + 'static> Worker<J> {
    fn spawn(work: impl FnOnce(Receiver<J>) + Send + 'static) -> Self {
        let (sender, queue) = mpsc::channel();
        Self(Some((sender, std::thread::spawn(move || work(queue)))))
    }

    fn send(&self, job: J) -> bool {
        self.0.as_ref().is_some_and(|(sender, _)| sender.send(job).is_ok())
    }

    fn has_died(&self) -> bool {
        self.0.as_ref().is_none_or(|(_, thread)| thread.is_finished())
    }
}

/// Waits for the thread, so that its locks are free once the session is gone.
impl<J> Drop for Worker<J> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
