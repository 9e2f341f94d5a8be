use std::time::Duration;

use app::effect::{Effect, LibraryJob};
use app::view::PlayView;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, ViewportId, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use engine::{Direction, Game};

use crate::table::Table;
use crate::{SMALLEST, USUAL, WIDE, given, harness, sized};

fn playing(game: Game) -> Harness<'static, Table> {
    harness(Table::new(game, "animation = 'off'"), USUAL)
}

fn play(harness: &Harness<'_, Table>) -> PlayView {
    harness.state().app.view(harness.state().now).play
}

fn click(harness: &mut Harness<'_, Table>, label: &str) {
    harness.get_by_role_and_label(Role::Button, label).click();
    harness.run_steps(3);
}

fn key(key: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// All within one frame.
fn burst(harness: &mut Harness<'_, Table>, events: impl IntoIterator<Item = Event>) {
    harness.input_mut().events.extend(events);
    harness.run_steps(3);
}

#[test]
fn keys_during_an_animation_are_applied_at_once() {
    let mut harness = harness(Table::new(Game::new(42), ""), USUAL);
    burst(
        &mut harness,
        [Key::ArrowLeft, Key::S, Key::L, Key::ArrowUp].map(|it| key(it, Modifiers::NONE)),
    );
    assert_eq!(play(&harness).moves, 4);
}

#[test]
fn a_drag_is_one_move_however_long_and_presses_no_button() {
    let mut harness = playing(Game::new(42));
    let from = harness.get_by_label("Menu").rect().center();
    let path = (1..10).map(|step| Event::PointerMoved(pos2(from.x - 30.0 * step as f32, from.y)));
    burst(&mut harness, [Event::PointerMoved(from), button(from, true)]);
    burst(&mut harness, path.chain([button(pos2(from.x - 270.0, from.y), false)]));
    let mut expected = Game::new(42);
    expected.apply(Direction::Left);
    assert_eq!(play(&harness).board.position, *expected.board());
    assert!(harness.query_by_role(Role::Dialog).is_none());
}

#[test]
fn after_a_click_the_arrows_still_move_tiles_and_enter_presses_nothing() {
    let mut harness = playing(Game::new(42));
    burst(&mut harness, [Key::ArrowLeft, Key::ArrowDown].map(|it| key(it, Modifiers::NONE)));
    click(&mut harness, "Undo");
    assert_eq!(play(&harness).moves, 1);
    burst(
        &mut harness,
        [Key::ArrowRight, Key::Enter, Key::Space].map(|it| key(it, Modifiers::NONE)),
    );
    assert_eq!((play(&harness).moves, harness.ctx.memory(|it| it.focused())), (2, None));
}

#[test]
fn letters_are_text_and_the_input_method_is_on_only_in_a_text_field() {
    let mut harness = playing(Game::new(42));
    assert!(harness.output().platform_output.ime.is_none());
    burst(&mut harness, [key(Key::S, Modifiers::COMMAND)]);
    assert!(harness.output().platform_output.ime.is_some());
    let typed =
        [key(Key::Q, Modifiers::NONE), Event::Text("q".into()), Event::Paste("存档".into())];
    burst(&mut harness, typed.into_iter().chain([key(Key::Enter, Modifiers::NONE)]));
    let saved = harness.state().effects.iter().find_map(|effect| match effect {
        Effect::Library(LibraryJob::SaveAs { name, .. }) => Some(name.as_str()),
        _ => None,
    });
    assert_eq!(saved, Some("q存档"));
    assert!(harness.output().platform_output.ime.is_none());
}

#[test]
fn a_new_game_can_be_set_up_by_mouse_alone() {
    let mut harness = playing(Game::new(42));
    click(&mut harness, "New game");
    click(&mut harness, "Width: next");
    click(&mut harness, "Height: previous");
    harness.get_by_role(Role::TextInput).click();
    harness.run_steps(3);
    burst(&mut harness, [Event::Text("42".into())]);
    click(&mut harness, "Start");
    assert_eq!(play(&harness).board.position, *sized("5x3").board());
}

#[test]
fn a_click_beside_a_dialog_closes_it_and_reaches_nothing_under_it() {
    let mut harness = harness(Table::new(Game::new(42), "").after("left"), WIDE);
    let menu = harness.get_by_label("Menu").rect().center();
    click(&mut harness, "New game");
    burst(&mut harness, [Event::PointerMoved(menu)]);
    burst(&mut harness, [button(menu, true), button(menu, false)]);
    assert!(harness.query_by_role(Role::Dialog).is_none());
}

#[test]
fn a_screen_reader_gets_the_board_the_score_and_each_move() {
    let mut harness = playing(given("2 2 / 0 0"));
    harness.get_by_label("Board: Row 1: 2, 2. Row 2: empty, empty.");
    burst(&mut harness, [key(Key::ArrowLeft, Modifiers::NONE)]);
    harness.get_by_label("Score: 4");
    let news = harness.get_by_role(Role::Status).accesskit_node().label().unwrap();
    assert!(news.starts_with("Left. Made 4, for 4 points."), "{news}");
    burst(&mut harness, [Key::M, Key::ArrowDown].map(|it| key(it, Modifiers::NONE)));
    assert!(harness.get_by_label("Daily game").is_focused());
    harness.get_by_label("Statistics").click_accesskit();
    harness.run_steps(3);
    harness.get_by_label("Best score: 0");
}

#[test]
fn an_idle_window_asks_for_no_frame_but_the_clocks() {
    let mut harness = harness(Table::new(Game::new(42), "").after("left down"), USUAL);
    let mut next_frame = |wait| {
        harness.state_mut().wait(Duration::from_millis(wait));
        harness.run_steps(60);
        harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    };
    assert!((700..=800).contains(&next_frame(250).as_millis()));
    assert_eq!(next_frame(60_000), Duration::MAX);
}

#[test]
fn the_systems_dark_choice_is_the_default_theme() {
    let mut harness = playing(Game::new(42));
    for theme in [eframe::egui::Theme::Dark, eframe::egui::Theme::Light] {
        harness.input_mut().system_theme = Some(theme);
        harness.step();
        let is_dark = harness.state().app.view(harness.state().now).theme.is_dark();
        assert_eq!(is_dark, theme == eframe::egui::Theme::Dark);
    }
}

#[test]
fn no_button_or_board_lies_outside_the_window_at_any_size() {
    let to_the_end = "left down right up ".repeat(20);
    for (size, language) in [("2x8", "zh"), ("8x2", "en"), ("2", "en")] {
        for keys in ["", &to_the_end, "left down g", "left down g tab enter", "left down i enter"] {
            for window in
                [SMALLEST, [280.0, 900.0], [844.0, 360.0], [500.0, 400.0], [2560.0, 1440.0]]
            {
                let table =
                    Table::new(sized(size), &format!("language = '{language}'")).after(keys);
                let harness = harness(table, window);
                let screen = Rect::from_min_size(Pos2::ZERO, window.into()).expand(0.5);
                let boards = harness.query_all_by_label_contains(if language == "zh" {
                    "棋盘"
                } else {
                    "Board"
                });
                for node in harness.query_all_by_role(Role::Button).chain(boards) {
                    assert!(
                        screen.contains_rect(node.rect()),
                        "{size} {keys} {window:?}: {node:?}"
                    );
                }
            }
        }
    }
}
