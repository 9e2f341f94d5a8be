use std::time::Duration;

use app::play::Step;
use app::protocol::{Event, Platform, Screen, Target};
use app::runtime::{Launch, Scripted, Start};
use app::storage::backend::Memory;
use app::storage::{Backend, Store};
use app::text::Language;
use engine::{Game, Rules};
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::{Layout, draw};
use crate::tui::palette::{Colours, Palette};

/// Five seconds after the keys.
fn app(game: Game, language: Language, keys: &str) -> Scripted {
    let (memory, tag) = (Memory::default(), language.tag());
    memory.write("settings.toml", format!("language = '{tag}'").as_bytes()).unwrap();
    let store = Store::new(memory);
    let mut app =
        Scripted::new(store, Platform::Terminal, Launch::Play(Start::New(Box::new(game))), 0);
    app.keys(keys);
    app.skip(Duration::from_secs(5));
    app
}

fn screen(app: &Scripted, width: u16, height: u16) -> String {
    let view = app.session.view();
    let palette = Palette::new(view.theme, Colours::None);
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| draw(frame, &view, &palette, &mut Layout::default())).unwrap();
    let rows = terminal.backend().to_string();
    // Each row is in quotes, and followed by a list of the cells that wide characters cover.
    rows.lines().map(|row| row.split('"').nth(1).unwrap().trim_end().to_owned() + "\n").collect()
}

fn english(game: Game, keys: &str) -> String {
    screen(&app(game, Language::ENGLISH, keys), 80, 24)
}

fn chinese() -> Language {
    Language::from_tag("zh").unwrap()
}

fn given(board: &str) -> Game {
    Game::from_board(board.parse().unwrap(), Rules::default(), 1).unwrap()
}

fn sized(size: &str) -> Game {
    Game::with_rules(Rules::default().with_size(size.parse().unwrap()), 42)
}

/// Through the menu.
const LESSONS: &str = "m down down enter enter";
const CALENDAR: &str = "m enter down enter";

fn to_the_end() -> String {
    "left down right up ".repeat(40)
}

#[test]
fn the_screens_of_a_game() {
    assert_snapshot!("welcome", english(Game::new(42), ""));
    assert_snapshot!("play", english(Game::new(42), "left down right up left down"));
    assert_snapshot!("hint", english(given("2 4 8 16 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"), "i"));
    assert_snapshot!("chances", english(given("16 4 2 / 0 8 0"), "i"));
    assert_snapshot!("won", english(given("aa00000000000000"), "left"));
    assert_snapshot!("over", english(sized("3"), &to_the_end()));
    assert_snapshot!(
        "over_smallest",
        screen(&app(sized("3"), Language::ENGLISH, &to_the_end()), 30, 12)
    );
    assert_snapshot!("new_game", english(Game::new(42), "left n"));
}

#[test]
fn the_pages() {
    assert_snapshot!("help", english(Game::new(42), "f1"));
    assert_snapshot!("games", english(Game::new(42), "left down g"));
    assert_snapshot!(
        "watch",
        english(given("2 4 8 / 16 32 64 / 0 0 0"), "down left g tab enter end f6")
    );
    assert_snapshot!("stats", english(sized("3"), &(to_the_end() + "esc t")));
    assert_snapshot!("review", english(sized("3"), &(to_the_end() + "r enter")));
    assert_snapshot!("summary", english(sized("3"), &(to_the_end() + "r")));
    assert_snapshot!(
        "review_large",
        screen(
            &app(Game::new(42), Language::ENGLISH, &(to_the_end().repeat(3) + "r enter")),
            120,
            36
        )
    );
    assert_snapshot!(
        "practice",
        english(
            given("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0"),
            "right r enter enter right"
        )
    );
    assert_snapshot!("lessons", english(Game::new(42), LESSONS));
    assert_snapshot!(
        "lesson",
        english(Game::new(42), &format!("{LESSONS} down down down enter up i"))
    );
    assert_snapshot!(
        "endgame",
        english(Game::new(42), "m down down enter down down down enter enter left up right")
    );
    assert_snapshot!("editor", english(Game::new(42), "b 2 0 1 x"));
    assert_snapshot!("following", english(Game::new(42), "b 2 2 0 8 tab enter left down"));
}

#[test]
fn the_daily_game_and_its_pages() {
    let mut daily = app(Game::new(20_270_131), Language::ENGLISH, "left");
    for _ in 0..32 {
        daily.keys("down right down left");
        daily.skip(Duration::from_millis(1300));
    }
    assert_snapshot!("daily", screen(&daily, 80, 24));
    daily.keys(CALENDAR);
    assert_snapshot!("calendar", screen(&daily, 80, 24));
    assert_snapshot!("calendar_smallest", screen(&daily, 30, 13));
    let mut theirs = Game::new(20_270_131);
    engine::parse_moves(&"LDRU".repeat(30))
        .unwrap()
        .into_iter()
        .for_each(|key| _ = Step::take(&mut theirs, key));
    daily.send(Event::Paste(theirs.replay().to_string()));
    daily.keys("pagedown pagedown");
    assert_snapshot!("compare", screen(&daily, 80, 24));
    daily.keys("esc ctrl+s a b enter g / a enter");
    assert_snapshot!("found", screen(&daily, 80, 24));
    daily.keys("esc t");
    assert_snapshot!("fastest", screen(&daily, 80, 24));
}

#[test]
fn chinese_lines_up() {
    assert_snapshot!("chinese", screen(&app(Game::new(42), chinese(), "left n"), 80, 24));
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

const SIZES: [(u16, u16); 8] =
    [(12, 2), (30, 12), (31, 21), (45, 13), (60, 17), (200, 12), (80, 24), (200, 70)];

#[test]
fn every_screen_at_every_size_shows_its_title_and_its_focus_or_says_what_it_needs() {
    for (size, language) in [("2x8", chinese()), ("4", Language::ENGLISH), ("8", chinese())] {
        for keys in [
            "",
            "n",
            "m",
            "ctrl+s x",
            "f1",
            "g",
            "g tab enter",
            "t",
            CALENDAR,
            "g /",
            "r",
            "r enter",
            "i enter",
            "b",
            "v",
            "e",
            LESSONS,
            &format!("{LESSONS} enter"),
        ] {
            let app = app(sized(size), language, &format!("left down right {keys}"));
            let view = app.session.view();
            let wanted = match (&view.dialog, &view.screen) {
                (Some(dialog), _) => {
                    let field = dialog.focused_field().map(|index| dialog.fields[index].label);
                    [
                        dialog.title,
                        field.unwrap_or_else(|| {
                            dialog.buttons[dialog.focused_button().unwrap()].label
                        }),
                    ]
                }
                (None, Screen::Page(page)) => [page.title, page.buttons[page.focus].label],
                (None, Screen::Play(play)) => [play.score.label, language.help()],
            };
            for (width, height) in SIZES {
                let text = screen(&app, width, height);
                if text.contains(language.too_small()) {
                    assert!(width < 80 || height < 24, "{text}");
                } else {
                    assert!(wanted.iter().all(|words| text.contains(words)), "{wanted:?}\n{text}");
                }
            }
        }
    }
}

#[test]
fn neither_a_win_nor_the_end_covers_a_tile_at_any_size() {
    let games = [
        (given("aa00234012000000"), "left".into()),
        (sized("3"), to_the_end()),
        (sized("2x8"), to_the_end().repeat(8)),
        (sized("8x2"), to_the_end().repeat(8)),
    ];
    for (game, keys) in games {
        for language in [Language::ENGLISH, chinese()] {
            let [shown, closed] =
                ["", " esc"].map(|last| app(game.clone(), language, &(keys.clone() + last)));
            let Screen::Play(play) = shown.session.view().screen else { panic!() };
            for (width, height) in SIZES {
                let (with, without) =
                    (screen(&shown, width, height), screen(&closed, width, height));
                if with.contains(language.too_small()) {
                    assert_eq!(with, without);
                    continue;
                }
                assert!(
                    with.contains(play.banner.as_ref().unwrap().title)
                        && with.contains(play.tools[0].label),
                    "{with}"
                );
                assert!(!tiles(&shown, width, height).is_empty());
                assert_eq!(tiles(&shown, width, height), tiles(&closed, width, height), "{with}");
            }
        }
    }
}

/// Each cell of the screen that is in the colour of a tile on the board.
fn tiles(app: &Scripted, width: u16, height: u16) -> Vec<(usize, ratatui::buffer::Cell)> {
    let view = app.session.view();
    let (Screen::Play(play), palette) = (&view.screen, Palette::new(view.theme, Colours::True))
    else {
        panic!()
    };
    let fills: Vec<_> =
        play.board.position.tiles().map(|(_, tile)| palette.tile(tile).fill).collect();
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let frame =
        terminal.draw(|frame| draw(frame, &view, &palette, &mut Layout::default())).unwrap();
    let cells = frame.buffer.content.iter().cloned().enumerate();
    cells.filter(|(_, cell)| fills.contains(&cell.bg) || fills.contains(&cell.fg)).collect()
}

#[test]
fn a_page_that_does_not_fit_scrolls_and_its_clicks_go_with_it() {
    let app = app(Game::new(42), Language::ENGLISH, "b");
    let view = app.session.view();
    let palette = Palette::new(view.theme, Colours::None);
    let (mut terminal, mut layout) =
        (Terminal::new(TestBackend::new(40, 14)).unwrap(), Layout::default());
    let mut click_on_the_largest_tile = |layout: &mut Layout| {
        let frame = terminal.draw(|frame| draw(frame, &view, &palette, layout)).unwrap();
        let at = frame.area.positions().find(|&at| frame.buffer[at].symbol() == "M")?;
        layout.event_at(at)
    };
    assert_eq!(click_on_the_largest_tile(&mut layout), None);
    layout.scroll_by(10);
    assert_eq!(click_on_the_largest_tile(&mut layout), Some(Event::Click(Target::Row(15))));
}
