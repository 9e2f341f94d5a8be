//! A front end and its app. The benchmark uses this too.

use std::time::Duration;

use app::effect::{Effect, Request};
use app::event::Event;
use app::keys::Chord;
use app::search::Searcher;
use app::time::Now;
use app::{App, Opening, Platform, Setup};
use eframe::egui::Ui;
use engine::Game;
use gui::{Frontend, Host};
use solver::Solver;

pub struct Table {
    pub app: App,
    pub now: Now,
    /// All but searches, which are done at once.
    pub effects: Vec<Effect>,
}

impl Table {
    /// `settings` are as in the file.
    pub fn new(game: Game, settings: &str) -> Self {
        let (settings, mistake) = app::settings::parse(settings);
        assert_eq!(mistake, None);
        let now = Now { uptime: Duration::ZERO, wall: "2027-01-31T12:00:00Z".parse().unwrap() };
        let setup = Setup {
            platform: Platform::Desktop,
            opening: Opening::New(game),
            settings,
            catalog: Default::default(),
            troubles: Vec::new(),
            first_run: false,
            system_language: app::text::Language::English,
            zone: jiff::tz::TimeZone::UTC,
            entropy: 0,
        };
        Self { app: App::new(setup, now), now, effects: Vec::new() }
    }

    /// Keys as the settings file names them, given straight to the app, two seconds apart.
    pub fn after(mut self, keys: &str) -> Self {
        for key in keys.split_whitespace() {
            self.handle(Event::Key(Chord::parse(key).unwrap()));
            self.wait(Duration::from_secs(2));
        }
        self
    }

    pub fn wait(&mut self, time: Duration) {
        self.now = Now { uptime: self.now.uptime + time, wall: self.now.wall + time };
    }

    pub fn frame(&mut self, ui: &mut Ui, frontend: &mut Frontend) {
        frontend.show(ui, self);
        frontend.service(ui.ctx(), self);
    }
}

impl Host for Table {
    fn app(&self) -> &App {
        &self.app
    }

    fn now(&self) -> Now {
        self.now
    }

    fn handle(&mut self, event: Event) {
        for effect in self.app.handle(event, self.now) {
            let Effect::Search(ticket, job) = effect else {
                self.effects.push(effect);
                continue;
            };
            let mut searcher = Searcher::new(ticket, job, Solver::hand_written());
            while !searcher.is_finished() {
                searcher.step().into_iter().for_each(|done| self.handle(Event::Done(done)));
            }
        }
    }

    fn poll(&mut self) -> Vec<Request> {
        Vec::new()
    }
}
