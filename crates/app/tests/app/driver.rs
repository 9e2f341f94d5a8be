//! An app with a clock that the test sets, and storage in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use app::browser::{Browser, Store};
use app::effect::{Effect, Request};
use app::event::{Event, Target};
use app::keys::Chord;
use app::screens::{DialogView, PageContent};
use app::search::Searcher;
use app::stored::{GameId, StoredGame};
use app::text::Language;
use app::time::Now;
use app::view::{PlayView, View};
use app::{App, Opening, Platform, format};
use engine::{Board, Game, Rules};
use jiff::tz::TimeZone;
use solver::Solver;

/// Clones share their values, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub values: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub downloads: Rc<RefCell<Vec<Vec<u8>>>>,
    pub full: Rc<Cell<bool>>,
    starts: Rc<Cell<u64>>,
}

impl Memory {
    pub fn games(&self) -> Vec<StoredGame> {
        let values = self.values.borrow();
        let games = values.iter().filter(|(key, _)| key.starts_with("games/"));
        games.map(|(_, bytes)| format::decode_game(bytes).unwrap()).collect()
    }
}

impl Browser for Memory {
    fn keys(&self) -> Result<Vec<String>, String> {
        Ok(self.values.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.values.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, bytes: &[u8]) -> Result<(), String> {
        if self.full.get() {
            return Err("no room".into());
        }
        self.values.borrow_mut().insert(key.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        self.values.borrow_mut().remove(key);
        Ok(())
    }

    fn download(&self, _: &str, bytes: &[u8]) -> Result<(), String> {
        self.downloads.borrow_mut().push(bytes.into());
        Ok(())
    }

    fn tab_game(&self) -> Option<GameId> {
        None
    }

    fn set_tab_game(&self, _: GameId) {}
}

pub struct Driver {
    pub app: App,
    pub now: Now,
    pub memory: Memory,
    pub requests: Vec<Request>,
    /// While set, searches wait in `search` until the test runs them.
    pub hold_searches: bool,
    pub search: Option<Searcher>,
    store: Store<Memory>,
}

pub fn given(board: &str) -> Game {
    Game::from_board(board.parse().unwrap(), Rules::default(), 1).unwrap()
}

/// A game that is over within a few dozen moves.
pub fn tiny(seed: u64) -> Game {
    Game::with_rules(
        Rules::default().with_size("2x2".parse().unwrap()).with_target(2048).unwrap(),
        seed,
    )
}

impl Driver {
    /// In a terminal, past the welcome.
    pub fn playing(game: Game) -> Self {
        Self::start(&Memory::default(), Platform::Terminal, Some(game)).welcomed()
    }

    /// With no game given, it resumes.
    pub fn start(memory: &Memory, platform: Platform, game: Option<Game>) -> Self {
        let starts = memory.starts.replace(memory.starts.get() + 1);
        let wall: jiff::Timestamp = "2027-01-31T12:00:00Z".parse().unwrap();
        let now = Now { uptime: Duration::ZERO, wall: wall + Duration::from_secs(600 * starts) };
        let mut store = Store::new(memory.clone());
        let mut setup = store.setup(Language::English, TimeZone::UTC, 42, starts);
        setup.platform = platform;
        setup.opening = game.map_or(setup.opening, Opening::New);
        let mut driver = Self {
            app: App::new(setup, now),
            now,
            memory: memory.clone(),
            requests: Vec::new(),
            hold_searches: false,
            search: None,
            store,
        };
        driver.send(Event::Tick);
        driver
    }

    pub fn welcomed(mut self) -> Self {
        if self.title().is_some_and(|title| title.starts_with("Welcome")) {
            self.keys("enter");
        }
        self
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.app.handle(event, self.now) {
            let done = match effect {
                Effect::Game(job) => self.store.run_game_job(job),
                Effect::Library(job) => Some(self.store.run_library_job(job)),
                Effect::Search(ticket, job) => {
                    self.search = Some(Searcher::new(ticket, job, Solver::hand_written()));
                    None
                }
                Effect::Request(request) => {
                    self.requests.push(request);
                    None
                }
            };
            done.into_iter().for_each(|done| self.send(Event::Done(done)));
        }
        if !self.hold_searches
            && let Some(searcher) = self.search.take()
        {
            self.finish(searcher);
        }
    }

    pub fn finish(&mut self, mut searcher: Searcher) {
        while !searcher.is_finished() {
            searcher.step().into_iter().for_each(|done| self.send(Event::Done(done)));
        }
    }

    /// Keys as the settings file names them, parted by spaces.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.send(Event::Key(Chord::parse(key).unwrap()));
        }
    }

    pub fn press(&mut self, label: &str) {
        let view = self.view();
        let buttons = view.dialog.map(|it| it.buttons).or(view.page.map(|it| it.buttons)).unwrap();
        let index = buttons.iter().position(|button| button.label == label);
        self.send(Event::Click(Target::Button(index.expect(label))));
    }

    pub fn save_as(&mut self, name: &str) {
        self.keys("ctrl+s");
        self.send(Event::Paste(name.into()));
        self.keys("enter");
    }

    pub fn play_to_the_end(&mut self) {
        while self.title().is_none_or(|title| !title.starts_with("Game over")) {
            self.keys("left down right up");
        }
    }

    /// Lets time pass, waking the app whenever it asks to be.
    pub fn wait(&mut self, millis: u64) {
        let end = self.now.uptime + Duration::from_millis(millis);
        while self.now.uptime < end {
            let left = end - self.now.uptime;
            let step = self.app.next_wake(self.now).map_or(left, |wake| wake.min(left));
            self.now = Now { uptime: self.now.uptime + step, wall: self.now.wall + step };
            self.send(Event::Tick);
        }
    }

    pub fn view(&self) -> View<'_> {
        self.app.view(self.now)
    }

    pub fn play(&self) -> PlayView {
        self.view().play
    }

    pub fn board(&self) -> Board {
        self.play().board.position
    }

    pub fn dialog(&self) -> DialogView {
        self.view().dialog.expect("a dialog")
    }

    pub fn title(&self) -> Option<String> {
        self.view().dialog.map(|dialog| dialog.title)
    }

    pub fn page(&self) -> PageContent<'_> {
        self.view().page.expect("a page").content
    }

    pub fn has_quit(&self) -> bool {
        self.requests.contains(&Request::Quit)
    }
}
