//! Carries out the app's effects on the page's one thread.

use std::time::Duration;

use app::App;
use app::browser::Store;
use app::effect::{Effect, Request};
use app::event::Event;
use app::search::{SearchJob, Searcher, Ticket};
use app::time::Now;
use eframe::egui::Context;
use solver::Solver;

use super::page;
use super::storage::LocalStorage;
use super::weights::Weights;
use crate::Host;

/// What a search may take of a frame.
const SLICE: Duration = Duration::from_millis(8);

pub struct WebHost {
    app: App,
    store: Store<LocalStorage>,
    ctx: Context,
    weights: Weights,
    /// A search that has not begun, perhaps for want of the weights.
    waiting: Option<(Ticket, SearchJob)>,
    searcher: Option<Searcher>,
    requests: Vec<Request>,
}

impl WebHost {
    pub fn new(ctx: &Context) -> Self {
        let mut store = Store::new(LocalStorage);
        let setup =
            store.setup(page::language(), page::time_zone(), page::random(), page::random());
        Self {
            app: App::new(setup, page::now()),
            store,
            ctx: ctx.clone(),
            weights: Weights::default(),
            waiting: None,
            searcher: None,
            requests: Vec::new(),
        }
    }

    /// One frame's share of any search.
    pub fn search(&mut self) {
        let end = page::now().uptime + SLICE;
        self.begin_search();
        while let Some(searcher) = self.searcher.as_mut().filter(|it| !it.is_finished()) {
            if page::now().uptime >= end {
                return self.ctx.request_repaint();
            }
            searcher.step().into_iter().for_each(|done| self.handle(Event::Done(done)));
        }
    }

    fn begin_search(&mut self) {
        let Some((ticket, job)) = self.waiting.take() else { return };
        let solver = match job.needs_weights().then(|| self.weights.get(&self.ctx)) {
            None => Solver::hand_written(),
            Some(None) => return self.waiting = Some((ticket, job)),
            Some(Some(Ok(solver))) => solver,
            Some(Some(Err(cause))) => {
                self.handle(Event::Notice(self.app.language().no_weights(cause)));
                Solver::hand_written()
            }
        };
        self.searcher = Some(Searcher::new(ticket, job, solver));
    }
}

impl Host for WebHost {
    fn app(&self) -> &App {
        &self.app
    }

    fn now(&self) -> Now {
        page::now()
    }

    fn handle(&mut self, event: Event) {
        let mut results = Vec::new();
        for effect in self.app.handle(event, self.now()) {
            match effect {
                Effect::Game(job) => results.extend(self.store.run_game_job(job)),
                Effect::Library(job) => results.push(self.store.run_library_job(job)),
                Effect::Search(ticket, job) => {
                    (self.searcher, self.waiting) = (None, Some((ticket, job)));
                    self.ctx.request_repaint();
                }
                Effect::Request(request) => self.requests.push(request),
            }
        }
        results.into_iter().for_each(|done| self.handle(Event::Done(done)));
    }

    fn poll(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
