//! A scripted session, and helpers that act on it and read its view.

use std::cell::Cell;
use std::time::Duration;

use app::coach::Comparison;
use app::play::BoardView;
use app::protocol::{
    Banner, Button, Capabilities, DialogView, Event, PageView, Request, Screen, SplitRow, Target,
    TutorialCue, View, VisualEffect,
};
use app::runtime::{Launch, Scripted};
use engine::{Board, Game, Rules};
use store::backend::Memory;
use store::{Backend, GameId, Store, StoredGame, format};

pub const DAY: Duration = Duration::from_secs(24 * 3600);

pub struct Driver {
    pub scripted: Scripted,
    pub memory: Memory,
    pub requests: Vec<Request>,
    capabilities: Capabilities,
}

/// The screen of the game in play, with its figures as numbers.
pub struct PlayState {
    pub board: BoardView,
    pub score: u64,
    pub gain: Option<u64>,
    pub best: u64,
    pub best_without_undo: u64,
    pub moves: u64,
    pub time: String,
    pub undos_left: Option<u64>,
    pub rules: String,
    pub name: Option<String>,
    pub splits: Vec<SplitRow>,
    pub assisted: bool,
    pub hint: Option<Comparison>,
    pub effects: Vec<VisualEffect>,
    pub cue: Option<TutorialCue>,
    pub banner: Option<Banner>,
    pub tools: Vec<String>,
}

impl From<View<'_>> for PlayState {
    fn from(view: View<'_>) -> Self {
        let Screen::Play(play) = view.screen else { panic!("a page is shown") };
        let fact =
            |label| play.facts.iter().find(|fact| fact.label == label).map(|fact| &fact.value);
        let number = |label| fact(label).map(|value| value.parse().unwrap());
        Self {
            score: play.score.value.parse().unwrap(),
            gain: play.gain,
            best: play.best.value.parse().unwrap(),
            best_without_undo: number("Without undo").unwrap(),
            moves: number("Moves").unwrap(),
            time: play.facts[1].value.clone(),
            undos_left: number("Undos left"),
            tools: enabled(&play.tools),
            board: play.board,
            rules: play.rules,
            name: play.name,
            splits: play.splits,
            assisted: play.badge.is_some(),
            hint: play.hint,
            effects: play.effects.iter().map(|it| it.effect).collect(),
            cue: play.cue,
            banner: play.banner,
        }
    }
}

pub fn enabled(buttons: &[Button]) -> Vec<String> {
    buttons.iter().filter(|it| it.is_enabled).map(|it| it.label.to_string()).collect()
}

pub fn given(board: &str) -> Game {
    Game::from_board(board.parse().unwrap(), Rules::default(), 1).unwrap()
}

pub fn sized(size: &str, seed: u64) -> Game {
    Game::with_rules(Rules::default().with_size(size.parse().unwrap()), seed)
}

/// Right is a blunder that ends the game, and Down is best.
pub fn about_to_lose() -> Game {
    given("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0")
}

/// Left is a mistake that takes the largest tile from its corner.
pub fn about_to_leave_corner() -> Game {
    given("0 0 16 256 / 0 4 64 128 / 2 8 16 32 / 2 4 2 8")
}

/// A game that is over within a few dozen moves.
pub fn tiny(seed: u64) -> Game {
    Game::with_rules(sized("2x2", seed).rules().with_target(2048).unwrap(), seed)
}

/// Blocked moves are passed over, as they are in play.
pub fn after(mut game: Game, moves: &str) -> Game {
    for key in engine::parse_moves(moves).unwrap() {
        app::play::Step::take(&mut game, key);
    }
    game
}

/// With no game given, it resumes.
pub fn launch(game: Option<Game>) -> Launch {
    game.map_or(Launch::Resume, |game| Launch::New(Box::new(game)))
}

/// Counts the programs that this test has started, to give each its own seeds and ids.
pub fn next_start() -> u64 {
    // Each test has a thread of its own.
    thread_local!(static STARTS: Cell<u64> = const { Cell::new(0) });
    STARTS.replace(STARTS.get() + 1)
}

/// Puts a game into a store, as if it had been played there.
pub fn put(memory: &Memory, stored: &StoredGame) {
    memory.write(&format!("games/{}.2048", stored.meta.id), &format::encode_game(stored)).unwrap();
}

/// The player's own game of these moves, begun at a time such as `2027-01-31T12:00Z`.
pub fn own(id: u64, game: Game, moves: &str, started: &str) -> StoredGame {
    let mut stored = StoredGame::new(GameId::from_bits(id), game, started.parse().unwrap());
    stored.game = after(stored.game, moves);
    stored.note_change(id as u32, stored.meta.started);
    stored
}

pub fn screenshots(memory: &Memory) -> Vec<Vec<u8>> {
    let read = |name| memory.read(&format!("screenshots/{name}"), usize::MAX).unwrap();
    memory.names("screenshots").unwrap().into_iter().map(read).collect()
}

impl Driver {
    /// In a terminal, with an empty store.
    pub fn playing(game: Game) -> Self {
        Self::on(Capabilities::TERMINAL, game)
    }

    /// The same, with the classic game of seed 42.
    pub fn classic() -> Self {
        Self::playing(Game::new(42))
    }

    pub fn in_browser(game: Game) -> Self {
        Self::on(Capabilities::WEB, game)
    }

    pub fn on(capabilities: Capabilities, game: Game) -> Self {
        Self::start(&Memory::default(), capabilities, Some(game))
    }

    /// In a terminal. `settings` is the text of the settings file.
    pub fn with_settings(settings: &str, game: Game) -> Self {
        let memory = Memory::default();
        memory.write("settings.toml", settings.as_bytes()).unwrap();
        Self::start(&memory, Capabilities::TERMINAL, Some(game))
    }

    /// A second program of the same kind on the same store. With no game given, it resumes.
    pub fn another(&self, game: impl Into<Option<Game>>) -> Self {
        Self::start(&self.memory, self.capabilities, game.into())
    }

    /// Ends the program without a word, and starts it again.
    pub fn restarted(self) -> Self {
        let (memory, capabilities) = (self.memory.clone(), self.capabilities);
        drop(self);
        Self::start(&memory, capabilities, None)
    }

    pub fn start(memory: &Memory, capabilities: Capabilities, game: Option<Game>) -> Self {
        Self::launch(Store::new(memory.clone()), capabilities, launch(game))
    }

    pub fn launch(store: Store<Memory>, capabilities: Capabilities, launch: Launch) -> Self {
        let memory = store.backend().clone();
        let scripted = Scripted::new(store, capabilities, launch, next_start());
        Self { scripted, memory, requests: Vec::new(), capabilities }
    }

    pub fn send(&mut self, event: Event) {
        self.scripted.send(event);
        self.requests.extend(self.scripted.session.take_requests());
    }

    /// Keys as the settings file names them, separated by spaces.
    pub fn keys(&mut self, keys: &str) {
        self.scripted.keys(keys);
        self.requests.extend(self.scripted.session.take_requests());
    }

    pub fn after(mut self, keys: &str) -> Self {
        self.keys(keys);
        self
    }

    pub fn played_out(mut self) -> Self {
        self.play_to_the_end();
        self
    }

    /// As [`Self::keys`], but any search that they start waits for the next event.
    pub fn keys_only(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.scripted.session.handle(Event::Key(app::prefs::Chord::parse(key).unwrap()));
        }
    }

    pub fn press(&mut self, label: &str) {
        let view = self.view();
        let find =
            |buttons: &[Button]| buttons.iter().position(|it| it.label == label && it.is_enabled);
        let target = match (&view.dialog, &view.screen) {
            (Some(dialog), _) => find(&dialog.buttons).map(Target::Button),
            (None, Screen::Page(page)) => find(&page.buttons).map(Target::Button),
            (None, Screen::Play(play)) => (play.banner.as_ref().and_then(|it| find(&it.buttons)))
                .map(Target::Button)
                .or(find(&play.tools).map(Target::Tool)),
        };
        drop(view);
        self.send(Event::Click(target.expect(label)));
    }

    pub fn save_as(&mut self, name: &str) {
        self.keys("ctrl+s");
        self.send(Event::Paste(name.into()));
        self.keys("enter");
    }

    /// Plays towards a corner, waiting `millis` before each move, until the board has `tile`.
    pub fn play_until(&mut self, tile: u64, millis: u64) {
        while self.board().max_tile().unwrap().value() < tile {
            let legal = self.board().legal_mask();
            let is_legal = |key: &&str| legal.contains(key.parse().unwrap());
            let key = ["left", "down", "right", "up"].into_iter().find(is_legal);
            self.scripted.skip(Duration::from_millis(millis));
            self.keys(key.expect("a move is left"));
        }
    }

    /// Gives a command from whichever menu has it.
    pub fn choose(&mut self, label: &str) {
        self.keys("m");
        for menu in ["Play", "Learn", "My games"] {
            if self.labels().contains(&label.into()) {
                break;
            }
            if self.title() != Some("Menu") {
                self.keys("esc");
            }
            self.press(menu);
        }
        self.press(label);
    }

    pub fn play_to_the_end(&mut self) {
        while self.play().banner.is_none_or(|banner| banner.result.is_none()) {
            assert_eq!(self.title(), None);
            self.keys("left down right up");
        }
    }

    /// Lets time pass, waking the app whenever it asks to be.
    pub fn wait(&mut self, millis: u64) {
        let mut left = Duration::from_millis(millis);
        while !left.is_zero() {
            let step = self.next_wake().map_or(left, |wake| wake.min(left));
            self.scripted.skip(step);
            left -= step;
            self.send(Event::Tick);
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.scripted.session.next_wake()
    }

    pub fn view(&self) -> View<'_> {
        self.scripted.session.view()
    }

    pub fn play(&self) -> PlayState {
        self.view().into()
    }

    pub fn board(&self) -> Board {
        self.play().board.position
    }

    pub fn banner(&self) -> Option<&'static str> {
        self.play().banner.map(|banner| banner.title)
    }

    pub fn status(&self) -> String {
        self.view().status.map(|status| status.text).unwrap_or_default()
    }

    pub fn dialog(&self) -> DialogView {
        self.view().dialog.expect("a dialog")
    }

    /// Of the dialog's buttons.
    pub fn labels(&self) -> Vec<String> {
        enabled(&self.dialog().buttons)
    }

    pub fn title(&self) -> Option<&'static str> {
        self.view().dialog.map(|dialog| dialog.title)
    }

    pub fn page(&self) -> PageView<'_> {
        let Screen::Page(page) = self.view().screen else { panic!("no page is shown") };
        page
    }

    pub fn store(&self) -> Store<Memory> {
        Store::new(self.memory.clone())
    }

    pub fn games(&self) -> Vec<StoredGame> {
        let store = self.store();
        let (catalog, errors) = store.catalog();
        assert_eq!(errors, []);
        catalog.newest_first().iter().map(|game| store.read_game(game.meta.id).unwrap()).collect()
    }

    /// The length of each stored game, shortest first.
    pub fn move_counts(&self) -> Vec<u64> {
        let mut counts: Vec<_> = self.games().iter().map(|it| it.game.move_count()).collect();
        counts.sort();
        counts
    }

    pub fn has_quit(&self) -> bool {
        self.requests.contains(&Request::Quit)
    }
}
