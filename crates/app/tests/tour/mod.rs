//! Scripted games and a tour of every screen, for the front ends' tests and benchmarks.

#![allow(dead_code, reason = "each user needs only a part")]

use std::time::Duration;

use app::protocol::{Capabilities, Event};
use app::runtime::{Launch, Scripted};
use app::text::Language;
use engine::{Board, Direction, Game, Rules};
use store::backend::Memory;
use store::{Backend, Store};

/// The seed of the daily game on the scripted clock's day.
pub const DAILY: u64 = 20_270_131;
/// The keys that lead through the menu to each page.
pub const CALENDAR: &str = "m enter down enter";
pub const ENDGAMES: &str = "m down down enter down down down enter";
pub const LESSONS: &str = "m down down enter enter";

pub fn from_board(board: &str) -> Game {
    Game::from_board(board.parse().unwrap(), Rules::default(), 1).unwrap()
}

pub fn sized(size: &str) -> Game {
    Game::with_rules(Rules::default().with_size(size.parse().unwrap()), 42)
}

/// An 8x8 game with one of every tile.
pub fn every_tile() -> Game {
    let exponents: Vec<u8> = (0..64).map(|cell| if cell <= 48 { cell } else { 0 }).collect();
    from_board(&Board::from_exponents("8".parse().unwrap(), &exponents).unwrap().to_string())
}

/// Keys that go round the four directions. 80 rounds lose the classic game of seed 42.
pub fn rounds(count: usize) -> String {
    "left down right up ".repeat(count)
}

pub struct Scene {
    pub app: Scripted,
    pub memory: Memory,
}

impl Scene {
    /// `settings` is the text of the settings file.
    pub fn new(capabilities: Capabilities, game: Game, settings: &str) -> Self {
        let memory = Memory::default();
        memory.write("settings.toml", settings.as_bytes()).unwrap();
        let launch = Launch::New(Box::new(game));
        let app = Scripted::new(Store::new(memory.clone()), capabilities, launch, 0);
        assert_eq!(app.session.view().dialog, None);
        Self { app, memory }
    }

    /// Presses keys, named as in the settings file, two seconds apart.
    pub fn after(mut self, keys: &str) -> Self {
        for key in keys.split_whitespace() {
            self.app.keys(key);
            self.app.skip(Duration::from_secs(2));
        }
        self
    }
}

#[derive(Clone, Copy)]
enum Base {
    New,
    Begun,
    /// The daily game, beside a friend's replay of it.
    Compared,
    /// A friend's replay of the daily game, which has not been played.
    Spoiled,
    AboutToWin,
    /// A game whose last move is a blunder.
    AboutToLose,
    Lost,
    LostDaily,
    /// Walls, Blitz and Evil at once.
    InModes,
}

/// A name, a game, and the keys that lead from it to the screen.
const SCREENS: &[(&str, Base, &str)] = &[
    ("first minute", Base::New, ""),
    ("play", Base::Begun, ""),
    ("ask for a hint", Base::Begun, "i"),
    ("hint", Base::Begun, "i enter"),
    ("ask for autoplay", Base::Begun, "p"),
    ("won", Base::AboutToWin, "left"),
    ("won and going on", Base::AboutToWin, "left enter"),
    ("over", Base::Lost, ""),
    ("daily over", Base::LostDaily, ""),
    ("new game", Base::Begun, "n"),
    ("new game of blitz", Base::Begun, "n up up right right"),
    ("modes", Base::InModes, "down left"),
    ("out of time", Base::InModes, "down left right left right left"),
    ("more rules", Base::Begun, "n tab tab enter"),
    ("menu", Base::Begun, "m"),
    ("play menu", Base::Begun, "m enter"),
    ("learn menu", Base::Begun, "m down down enter"),
    ("my games", Base::Begun, "m down down down enter"),
    ("settings", Base::Begun, ","),
    ("other settings", Base::Begun, ", left left down down left down right right"),
    ("languages", Base::Begun, ", down enter"),
    ("window menu", Base::Begun, ", shift+tab enter"),
    ("help", Base::Begun, "f1"),
    ("save", Base::Begun, "ctrl+s enter"),
    ("replace", Base::Begun, "ctrl+s a enter ctrl+s a enter"),
    ("saves", Base::Begun, "ctrl+s a enter o"),
    ("share", Base::Begun, "m enter down down down enter"),
    ("open", Base::Begun, "v x enter"),
    ("calendar", Base::Begun, "m enter down enter left left left"),
    ("calendar with a result", Base::LostDaily, "esc m enter down enter"),
    ("games", Base::Lost, "enter left g down"),
    ("find", Base::Begun, "g /"),
    ("deleted", Base::Lost, "enter g delete esc m down down down enter down down down enter"),
    ("stats", Base::Lost, "r esc t"),
    ("watch", Base::Lost, "g tab enter end"),
    ("compare", Base::Compared, ""),
    ("play first", Base::Spoiled, ""),
    ("review", Base::Lost, "r"),
    ("moment", Base::Lost, "r enter"),
    ("try again", Base::AboutToLose, "right r enter enter"),
    ("wrong again", Base::AboutToLose, "right r enter enter right"),
    ("practice", Base::Begun, "e"),
    ("answer", Base::Begun, "e left"),
    ("editor", Base::Begun, "b"),
    ("following", Base::Begun, "b 2 2 0 8 tab enter left down"),
    ("endgames", Base::Begun, ENDGAMES),
    ("endgame", Base::Begun, "m down down enter down down down enter enter"),
    ("endgame move", Base::Begun, "m down down enter down down down enter enter left up right"),
    ("lessons", Base::Begun, LESSONS),
    ("first lesson", Base::Begun, "m down down enter enter enter"),
    ("lesson on rows", Base::Begun, "m down down enter enter down down enter"),
    ("last lesson", Base::Begun, "m down down enter enter down down down down down down enter"),
];

pub fn screens(
    capabilities: Capabilities,
    language: Language,
) -> impl Iterator<Item = (&'static str, Scene)> {
    let start = move |base| start(base, capabilities, language);
    SCREENS.iter().map(move |&(name, base, keys)| (name, start(base).after(keys)))
}

fn start(base: Base, capabilities: Capabilities, language: Language) -> Scene {
    let game = match base {
        Base::AboutToWin => from_board("aa00234012000000"),
        Base::AboutToLose => from_board("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0"),
        Base::Compared | Base::LostDaily => Game::new(DAILY),
        Base::InModes => Game::with_rules("walls=2&evil&time-limit=9".parse().unwrap(), 42),
        _ => Game::new(42),
    };
    let settings = format!("language = '{}'\nscreenshots = 'never'", language.tag());
    let mut scene = Scene::new(capabilities, game, &settings);
    let app = &mut scene.app;
    // The hand-written solver gives no chances, and so has less text.
    app.session.workers().solver_for = solver::Solver::for_level;
    match base {
        Base::Begun | Base::Compared | Base::Spoiled => app.keys("left down"),
        Base::Lost | Base::LostDaily => app.keys(&rounds(80)),
        _ => {}
    }
    if matches!(base, Base::Compared | Base::Spoiled) {
        let mut theirs = Game::new(DAILY);
        theirs.apply(Direction::Down);
        app.send(Event::Paste(theirs.replay().to_string()));
    }
    app.skip(Duration::from_secs(5));
    scene
}
