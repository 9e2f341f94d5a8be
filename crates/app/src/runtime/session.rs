//! An [`App`], its clock, and whatever does its jobs.

use std::time::Duration;

use jiff::Timestamp;

use crate::coach::{SearchId, SearchJob};
use crate::protocol::{Effect, Event, Job, JobResult, Request, View};
use crate::time::Now;
use crate::{App, Setup};

pub type Clock = Box<dyn Fn() -> Now>;

/// Runs the app's jobs and searches, now or later.
pub trait Workers {
    fn store(&mut self, job: Job, now: Timestamp);

    /// Replaces any search in progress.
    fn search(&mut self, search_id: SearchId, job: SearchJob);

    /// A result that is ready.
    fn result(&mut self) -> Option<JobResult>;

    /// Does a little more work, or waits for it. Returns false if there is none to wait for.
    fn work(&mut self) -> bool;

    /// All has been stored, and the program is about to end.
    fn close(&mut self) {}
}

/// Dropping it stores everything, so that a panic in a front end loses nothing either.
#[derive(derive_more::Debug)]
#[debug("Session({app:?})")]
pub struct Session<W: Workers> {
    app: App,
    workers: W,
    clock: Clock,
    requests: Vec<Request>,
    is_finished: bool,
}

impl<W: Workers> Session<W> {
    pub fn new(setup: Setup, workers: W, clock: Clock) -> Self {
        let app = App::new(setup, clock());
        let mut session = Self { app, workers, clock, requests: Vec::new(), is_finished: false };
        session.handle(Event::Tick);
        session
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn workers(&mut self) -> &mut W {
        &mut self.workers
    }

    pub fn now(&self) -> Now {
        (self.clock)()
    }

    pub fn view(&self) -> View<'_> {
        self.app.view(self.now())
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.app.next_wake(self.now())
    }

    /// Handles an event, and then every result that is ready.
    pub fn handle(&mut self, event: Event) {
        self.dispatch(event);
        self.take_results();
    }

    /// What only the front end can do.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Waits for every job, and for those that their results start.
    pub fn settle(&mut self) {
        while self.workers.work() {
            self.take_results();
        }
    }

    /// Stores everything. If that fails, returns why, with the replay.
    pub fn finish(&mut self) -> Option<String> {
        if !std::mem::replace(&mut self.is_finished, true) {
            self.workers.search(SearchId::default(), SearchJob::Stop);
            // A write that is under way may fail, and then is retried once.
            for event in [Event::Suspend, Event::Quit] {
                self.handle(event);
                self.settle();
            }
            self.workers.close();
        }
        self.app.unsaved_warning()
    }

    fn take_results(&mut self) {
        while let Some(done) = self.workers.result() {
            self.dispatch(Event::Done(done));
        }
    }

    fn dispatch(&mut self, event: Event) {
        let now = self.now();
        for effect in self.app.handle(event, now) {
            match effect {
                Effect::Store(job) => self.workers.store(job, now.wall),
                Effect::Search(search_id, job) => self.workers.search(search_id, job),
                Effect::Request(request) => self.requests.push(request),
            }
        }
    }
}

impl<W: Workers> Drop for Session<W> {
    fn drop(&mut self) {
        self.finish();
    }
}
