use std::time::Duration;

use app::effect::Effect;
use app::event::Event;
use app::keys::Chord;
use app::search::Searcher;
use app::text::Language;
use app::time::Now;
use app::{App, Opening, Platform, Setup};
use engine::{Game, Rules};
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use solver::Solver;

use super::{Layout, draw};
use crate::tui::palette::{Colours, Palette};

const LATER: Now = Now { uptime: Duration::from_secs(5), wall: jiff::Timestamp::UNIX_EPOCH };

fn app(game: Game, language: Language, keys: &str) -> App {
    let setup = Setup {
        platform: Platform::Terminal,
        opening: Opening::New(game),
        settings: Default::default(),
        catalog: Default::default(),
        troubles: Vec::new(),
        first_run: keys.is_empty(),
        system_language: language,
        zone: jiff::tz::TimeZone::UTC,
        entropy: 0,
    };
    let mut app = App::new(setup, Now::default());
    for key in keys.split_whitespace() {
        for effect in app.handle(Event::Key(Chord::parse(key).unwrap()), Now::default()) {
            let Effect::Search(ticket, job) = effect else { continue };
            let mut searcher = Searcher::new(ticket, job, Solver::hand_written());
            while !searcher.is_finished() {
                searcher.step().map(|done| app.handle(Event::Done(done), Now::default()));
            }
        }
    }
    app
}

fn screen(app: &App, width: u16, height: u16) -> String {
    let view = app.view(LATER);
    let palette = Palette::new(view.theme, Colours::None);
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| draw(frame, &view, &palette, &mut Layout::default())).unwrap();
    let rows = terminal.backend().to_string();
    // Each row is in quotes, and followed by a list of the cells that wide characters cover.
    rows.lines().map(|row| row.split('"').nth(1).unwrap().trim_end().to_owned() + "\n").collect()
}

fn english(game: Game, keys: &str) -> String {
    screen(&app(game, Language::English, keys), 80, 24)
}

fn given(board: &str) -> Game {
    Game::from_board(board.parse().unwrap(), Rules::default(), 1).unwrap()
}

fn sized(size: &str) -> Game {
    Game::with_rules(Rules::default().with_size(size.parse().unwrap()), 42)
}

fn to_the_end() -> String {
    "left down right up ".repeat(40)
}

#[test]
fn the_screens_of_a_game() {
    assert_snapshot!("welcome", english(Game::new(42), ""));
    assert_snapshot!("play", english(Game::new(42), "left down right up left down"));
    assert_snapshot!("hint", english(given("2 4 8 16 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"), "i"));
    assert_snapshot!("won", english(given("aa00000000000000"), "left"));
    assert_snapshot!("over", english(sized("3"), &to_the_end()));
    assert_snapshot!("new_game", english(Game::new(42), "left n"));
}

#[test]
fn the_pages() {
    assert_snapshot!("help", english(Game::new(42), "f1"));
    assert_snapshot!("games", english(Game::new(42), "left down g"));
    assert_snapshot!("stats", english(sized("3"), &(to_the_end() + "esc t")));
    assert_snapshot!("review", english(given("2 4 8 / 16 32 64 / 0 0 0"), "down r"));
}

#[test]
fn chinese_lines_up() {
    assert_snapshot!("chinese", screen(&app(Game::new(42), Language::Chinese, "left n"), 80, 24));
}

#[test]
fn eight_by_eight_fits_80x24_with_every_tile_readable() {
    let exponents: Vec<u8> = (0..64).map(|cell| if cell <= 48 { cell } else { 0 }).collect();
    let board = engine::Board::from_exponents("8".parse().unwrap(), &exponents).unwrap();
    assert_snapshot!(
        "largest",
        english(Game::from_board(board, Rules::default(), 1).unwrap(), "x")
    );
}

#[test]
fn every_screen_at_every_size_shows_itself_or_says_what_it_needs() {
    let played = |keys| format!("left down right {keys}");
    for (size, language) in
        [("2x8", Language::Chinese), ("4", Language::English), ("8", Language::Chinese)]
    {
        for keys in ["", "n", "m", "ctrl+s x", "f1", "g", "g tab enter", "t", "r", "i enter"] {
            let app = app(sized(size), language, &played(keys));
            for (width, height) in
                [(12, 2), (30, 12), (31, 21), (45, 13), (200, 12), (80, 24), (200, 70)]
            {
                let text = screen(&app, width, height);
                let refused = text.contains(language.too_small());
                assert_ne!(text.trim(), "");
                assert!(!refused || width < 80 || height < 24, "{text}");
            }
        }
    }
}
