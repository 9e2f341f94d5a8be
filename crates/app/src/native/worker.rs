//! The threads that keep storage and search off the input thread.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::JoinHandle;

use solver::Solver;

use crate::effect::Done;
use crate::search::{SearchJob, Searcher, Ticket};

#[derive(Debug)]
pub struct Worker<Job>(Option<(Sender<Job>, JoinHandle<()>)>);

impl<Job: Send + 'static> Worker<Job> {
    /// Does every job, one after another.
    pub fn in_order(run: impl FnMut(Job) + Send + 'static) -> Self {
        Self::spawn(|jobs| jobs.into_iter().for_each(run))
    }

    fn spawn(work: impl FnOnce(Receiver<Job>) + Send + 'static) -> Self {
        let (sender, jobs) = mpsc::channel();
        Self(Some((sender, std::thread::spawn(move || work(jobs)))))
    }

    pub fn send(&self, job: Job) -> bool {
        self.0.as_ref().is_some_and(|(sender, _)| sender.send(job).is_ok())
    }

    pub fn has_died(&self) -> bool {
        self.0.as_ref().is_none_or(|(_, thread)| thread.is_finished())
    }
}

impl Worker<(Ticket, SearchJob)> {
    /// Drops each search as soon as the next one comes.
    pub fn searching(report: impl Fn(Done) + Send + 'static) -> Self {
        Self::spawn(move |jobs| {
            let mut next = jobs.recv().ok();
            while let Some((ticket, job)) = next {
                let mut searcher = Searcher::new(ticket, job, Solver::embedded());
                next = loop {
                    match jobs.try_recv() {
                        Err(TryRecvError::Empty) if searcher.is_finished() => {
                            break jobs.recv().ok();
                        }
                        Err(TryRecvError::Empty) => searcher.step().into_iter().for_each(&report),
                        other => break other.ok(),
                    }
                };
            }
        })
    }
}

/// Waits for the thread, so that its locks are free once the session is gone.
impl<Job> Drop for Worker<Job> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
