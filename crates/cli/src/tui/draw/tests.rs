//! Snapshots of the screens, and checks that hold at every size and in every language.

#[path = "../../../../app/tests/tour/mod.rs"]
mod tour;

use std::time::Duration;

use app::play::Step;
use app::protocol::{Block, Capabilities, Event, Place, Screen, Target, View};
use app::runtime::Scripted;
use app::text::Language;
use engine::Game;
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::layout::Rect;

use super::painter::width;
use super::{FrameState, draw};
use crate::tui::palette::{ColourDepth, Palette};
use tour::{CALENDAR, DAILY, ENDGAMES, LESSONS, Scene, every_tile, from_board, rounds, sized};

type Size = (u16, u16);

/// The app five seconds after the keys.
fn app(game: Game, language: Language, keys: &str) -> Scripted {
    let mut app =
        Scene::new(Capabilities::TERMINAL, game, &format!("language = '{}'", language.tag())).app;
    app.keys(keys);
    app.skip(Duration::from_secs(5));
    app
}

fn render(app: &Scripted, size: Size, depth: ColourDepth, state: &mut FrameState) -> TestBackend {
    let view = app.session.view();
    let mut terminal = Terminal::new(TestBackend::new(size.0, size.1)).unwrap();
    terminal.draw(|frame| draw(frame, &view, &Palette::new(view.theme, depth), state)).unwrap();
    terminal.backend().clone()
}

fn screen(app: &Scripted, width: u16, height: u16) -> String {
    let rows =
        render(app, (width, height), ColourDepth::None, &mut FrameState::default()).to_string();
    // Each row is in quotes, and followed by a list of the cells that wide characters cover.
    rows.lines().map(|row| row.split('"').nth(1).unwrap().trim_end().to_owned() + "\n").collect()
}

fn english(game: Game, keys: &str) -> String {
    screen(&app(game, Language::ENGLISH, keys), 80, 24)
}

fn chinese() -> Language {
    Language::from_tag("zh").unwrap()
}

#[test]
fn the_screens_of_a_game() {
    assert_snapshot!("welcome", english(Game::new(42), ""));
    assert_snapshot!("play", english(Game::new(42), "left down right up left down"));
    assert_snapshot!("hint", english(from_board("2 4 8 16 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"), "i"));
    assert_snapshot!("chances", english(from_board("16 4 2 / 0 8 0"), "i"));
    assert_snapshot!("won", english(from_board("aa00000000000000"), "left"));
    assert_snapshot!("over", english(sized("3"), &rounds(40)));
    let over = app(sized("3"), Language::ENGLISH, &rounds(40));
    assert_snapshot!("over_smallest", screen(&over, 30, 12));
    assert_snapshot!("new_game", english(Game::new(42), "left n"));
}

#[test]
fn the_pages() {
    let (new, last_move) = (|| Game::new(42), "64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0");
    for (name, game, keys) in [
        ("help", new(), "f1"),
        ("games", new(), "left down g"),
        ("watch", from_board("2 4 8 / 16 32 64 / 0 0 0"), "down left g tab enter end f6"),
        ("stats", sized("3"), &(rounds(40) + "esc t")),
        ("review", sized("3"), &(rounds(40) + "r enter")),
        ("summary", sized("3"), &(rounds(40) + "r")),
        ("practice", from_board(last_move), "right r enter enter right"),
        ("lessons", new(), LESSONS),
        ("lesson", new(), &format!("{LESSONS} down down down enter up i")),
        ("endgame", new(), &format!("{ENDGAMES} enter left up right")),
        ("editor", new(), "b 2 0 1 x"),
        ("following", new(), "b 2 2 0 8 tab enter left down"),
    ] {
        assert_snapshot!(name, english(game, keys));
    }
    let review = app(new(), Language::ENGLISH, &(rounds(120) + "r enter"));
    assert_snapshot!("review_large", screen(&review, 120, 36));
}

#[test]
fn the_daily_game_and_its_pages() {
    let mut daily = app(Game::new(DAILY), Language::ENGLISH, "left");
    for _ in 0..32 {
        daily.keys("down right down left");
        daily.skip(Duration::from_millis(1300));
    }
    assert_snapshot!("daily", screen(&daily, 80, 24));
    daily.keys(CALENDAR);
    assert_snapshot!("calendar", screen(&daily, 80, 24));
    assert_snapshot!("calendar_smallest", screen(&daily, 30, 13));
    let mut theirs = Game::new(DAILY);
    for key in engine::parse_moves(&"LDRU".repeat(30)).unwrap() {
        Step::take(&mut theirs, key);
    }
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
    assert_snapshot!("largest", english(every_tile(), "x"));
}

const SIZES: [Size; 8] =
    [(12, 2), (30, 12), (31, 21), (45, 13), (60, 17), (200, 12), (80, 24), (200, 70)];

#[test]
fn every_screen_at_every_size_shows_its_title_and_focus_or_asks_for_more_space() {
    for (size, language) in [("2x8", chinese()), ("4", Language::ENGLISH), ("8", chinese())] {
        let dialogs = ["n", "m", "ctrl+s x", "g /", "v"];
        let pages = ["f1", "g", "g tab enter", "t", CALENDAR, "r", "r enter", "b", "e", LESSONS];
        let lesson = format!("{LESSONS} enter");
        for keys in [&["", "i enter", &lesson][..], &dialogs, &pages].concat() {
            let app = app(sized(size), language, &format!("left down right {keys}"));
            let view = app.session.view();
            let wanted = match (&view.dialog, &view.screen) {
                (Some(dialog), _) => {
                    let field = dialog.focused_field().map(|index| dialog.fields[index].label);
                    let button = dialog.focused_button().map(|index| &*dialog.buttons[index].label);
                    [dialog.title, field.or(button).unwrap()]
                }
                (None, Screen::Page(page)) => [page.title, &page.buttons[page.focus].label],
                (None, Screen::Play(play)) => [play.score.label, language.help()],
            };
            for (width, height) in SIZES {
                let text = screen(&app, width, height);
                if text.contains(language.too_small()) {
                    assert!(width < 80 || height < 24, "{text}");
                } else {
                    assert!(wanted.iter().all(|it| text.contains(it)), "{wanted:?}\n{text}");
                }
            }
        }
    }
}

#[test]
fn neither_a_win_nor_the_end_covers_a_tile_at_any_size() {
    let games = [
        (from_board("aa00234012000000"), "left".into()),
        (sized("3"), rounds(40)),
        (sized("2x8"), rounds(320)),
        (sized("8x2"), rounds(320)),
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
                let banner = play.banner.as_ref().unwrap();
                let labels = [banner.title, &banner.buttons[0].label];
                assert!(labels.iter().all(|label| with.contains(label)), "{with}");
                assert!(!tiles(&shown, width, height).is_empty());
                assert_eq!(tiles(&shown, width, height), tiles(&closed, width, height), "{with}");
            }
        }
    }
}

/// Each cell of the screen that is in the colour of a tile on the board.
fn tiles(app: &Scripted, width: u16, height: u16) -> Vec<(usize, Cell)> {
    let view = app.session.view();
    let Screen::Play(play) = &view.screen else { panic!() };
    let palette = Palette::new(view.theme, ColourDepth::True);
    let fills = Vec::from_iter(play.board.position.tiles().map(|(_, it)| palette.tile(it).fill));
    let drawn = render(app, (width, height), ColourDepth::True, &mut FrameState::default());
    let cells = drawn.buffer().content.iter().cloned().enumerate();
    cells.filter(|(_, cell)| fills.contains(&cell.bg) || fills.contains(&cell.fg)).collect()
}

#[test]
fn a_page_that_does_not_fit_scrolls_and_its_click_targets_scroll_with_it() {
    let (app, mut state) = (app(Game::new(42), Language::ENGLISH, "b"), FrameState::default());
    let click_on_the_largest_tile = |state: &mut FrameState| {
        let buffer = render(&app, (40, 14), ColourDepth::None, state).buffer().clone();
        state.target_at(buffer.area.positions().find(|&at| buffer[at].symbol() == "M")?)
    };
    assert_eq!(click_on_the_largest_tile(&mut state), None);
    state.scroll_by(10);
    assert_eq!(click_on_the_largest_tile(&mut state), Some(Target::Row(15)));
}

/// A piece of text that the painter was asked to write.
pub struct TextRun {
    pub text: String,
    pub area: Rect,
    /// Tells the screen from the off-screen buffer on which a page scrolls.
    pub buffer_area: Rect,
    pub is_covered: bool,
}

impl TextRun {
    pub fn bounds(&self) -> Rect {
        Rect { width: width(&self.text).min(self.area.width), height: 1, ..self.area }
    }
}

/// The text of a view that must be shown in full.
fn required_texts(view: &View<'_>) -> Vec<String> {
    let mut texts = Vec::new();
    match (&view.dialog, &view.screen) {
        (Some(dialog), _) => {
            texts.extend(dialog.paragraphs.iter().chain(&dialog.error).cloned());
            texts.extend(dialog.buttons.iter().map(|button| button.label.to_string()));
            return texts;
        }
        (None, Screen::Play(play)) => {
            let buttons = play.banner.as_ref().map_or(&play.tools, |it| &it.buttons);
            texts.extend(buttons.iter().filter(|it| it.key.is_some()).map(|it| (*it.label).into()));
        }
        (None, Screen::Page(page)) => {
            for item in page.items.iter().filter(|item| item.place != Place::Footnote) {
                match &item.block {
                    Block::Text(text) => texts.push(text.text.clone()),
                    Block::Facts(facts) | Block::Totals(facts) => {
                        texts.extend(facts.iter().map(|fact| fact.label.into()));
                    }
                    _ => {}
                }
            }
        }
    }
    texts.extend(view.status.as_ref().map(|status| status.text.clone()));
    texts
}

fn problems(view: &View<'_>, runs: &[TextRun]) -> Vec<String> {
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let all: String = runs.iter().map(|it| unspaced(&it.text)).collect();
    let missing = required_texts(view).into_iter().filter(|text| !all.contains(&unspaced(text)));
    let mut problems: Vec<_> = missing.map(|text| format!("{text:?} is not shown whole")).collect();
    let seen = runs.iter().filter(|it| !it.is_covered && it.text.contains(char::is_alphabetic));
    let seen: Vec<_> = seen.collect();
    for (index, it) in seen.iter().enumerate() {
        if it.area.is_empty() || width(&it.text) > it.area.width {
            problems.push(format!("{:?} is cut off at {}", it.text, it.area.width));
        }
        let is_under = |other: &&&TextRun| {
            other.buffer_area == it.buffer_area && other.bounds().intersects(it.bounds())
        };
        let under = seen[..index].iter().filter(is_under);
        problems.extend(under.map(|other| format!("{:?} overlaps {:?}", it.text, other.text)));
    }
    problems
}

#[test]
fn no_text_is_cut_off_or_over_other_text() {
    let mut all = Vec::new();
    for language in Language::ALL {
        for (name, Scene { app, .. }) in tour::screens(Capabilities::TERMINAL, language) {
            let mut state = FrameState::default();
            // Run with --nocapture to see the screens.
            let screen = render(&app, (80, 24), ColourDepth::None, &mut state);
            println!("{language:?}, {name}\n{screen}");
            let problems = problems(&app.session.view(), &state.text_runs);
            all.extend(problems.iter().map(|fault| format!("{language:?}, {name}: {fault}")));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}
