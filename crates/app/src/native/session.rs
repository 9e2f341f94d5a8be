//! An [`App`], its clock, and the threads that do its jobs.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::game_store::GameStore;
use super::records::Upkeep;
use super::worker::Worker;
use super::{Folder, Start, launch};
use crate::effect::{Done, Effect, GameJob, LibraryJob, Request};
use crate::event::Event;
use crate::search::{SearchJob, Ticket};
use crate::time::Now;
use crate::view::View;
use crate::{App, Platform};

/// Dropping it stores everything, so that a panic in a front end loses nothing either.
#[derive(Debug)]
pub struct Session {
    app: App,
    folder: Folder,
    started: Instant,
    games: Worker<GameJob>,
    library: Worker<LibraryJob>,
    search: Worker<(Ticket, SearchJob)>,
    results: Receiver<Option<Done>>,
    /// Storage jobs whose results have not been handled yet.
    pending: usize,
    requests: Vec<Request>,
    stored_any: bool,
    finished: bool,
}

impl Session {
    /// `wake` is called from another thread whenever there is something for [`Self::poll`].
    pub fn start(
        start: Start,
        platform: Platform,
        folder: Folder,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let now = Now { uptime: Duration::ZERO, wall: Timestamp::now() };
        let mut store = GameStore::new(folder.clone());
        let app = App::new(launch::setup(start, platform, &folder, &mut store, now), now);
        let (sender, results) = mpsc::channel();
        let report = Arc::new(move |done| {
            let _ = sender.send(done);
            wake();
        });
        let (report_too, library) = (Arc::clone(&report), folder.clone());
        let report_found = Arc::clone(&report);
        let mut session = Self {
            app,
            folder,
            started: Instant::now(),
            games: Worker::in_order(move |job| report(store.run(job))),
            library: Worker::in_order(move |job| report_too(Some(library.run(job)))),
            search: Worker::searching(move |done| report_found(Some(done))),
            results,
            pending: 0,
            requests: Vec::new(),
            stored_any: false,
            finished: false,
        };
        session.handle(Event::Tick);
        session
    }

    pub fn now(&self) -> Now {
        Now { uptime: self.started.elapsed(), wall: Timestamp::now() }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn view(&self) -> View<'_> {
        self.app.view(self.now())
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.app.next_wake(self.now())
    }

    pub fn handle(&mut self, event: Event) {
        for effect in self.app.handle(event, self.now()) {
            match effect {
                Effect::Game(job) => {
                    self.stored_any |= matches!(job, GameJob::Store { .. });
                    self.pending += usize::from(self.games.send(job));
                }
                Effect::Library(job) => self.pending += usize::from(self.library.send(job)),
                Effect::Search(ticket, job) => drop(self.search.send((ticket, job))),
                Effect::Request(request) => self.requests.push(request),
            }
        }
    }

    /// Handles the results that have come in, and returns what only the front end can do.
    pub fn poll(&mut self) -> Vec<Request> {
        while let Ok(done) = self.results.try_recv() {
            self.finish_job(done);
        }
        std::mem::take(&mut self.requests)
    }

    /// Waits for any hint, for every storage job, and for those that their results start.
    pub fn settle(&mut self) {
        while self.pending > 0 || self.app.is_thinking() {
            match self.results.recv_timeout(Duration::from_millis(100)) {
                Ok(done) => self.finish_job(done),
                Err(_) if self.has_lost_a_thread() => return,
                Err(_) => {}
            }
        }
    }

    fn has_lost_a_thread(&self) -> bool {
        self.games.has_died() || self.library.has_died() || self.search.has_died()
    }

    fn finish_job(&mut self, done: Option<Done>) {
        self.pending -= usize::from(!matches!(done, Some(Done::Searched(..))));
        done.into_iter().for_each(|done| self.handle(Event::Done(done)));
    }

    /// Stores everything. If that fails, returns why, with the replay.
    pub fn finish(&mut self) -> Option<String> {
        if !std::mem::replace(&mut self.finished, true) {
            // A write that is under way may fail, and then gets one more try.
            self.handle(Event::Suspend);
            self.settle();
            self.handle(Event::Quit);
            self.settle();
            if self.stored_any {
                self.folder.refresh(Upkeep::Records);
            }
        }
        self.app.farewell()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.finish();
    }
}
