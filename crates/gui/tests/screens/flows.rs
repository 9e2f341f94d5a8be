use std::time::Duration;

use app::protocol::{PlayView, Screen};
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, ViewportId, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use engine::{Direction, Game};
use store::Store;

use crate::touch::assert_played;
use crate::tour::{Scene, from_board, rounds, sized};
use crate::{SMALLEST, WIDE, WINDOW, classic, harness, scene};

pub fn playing(game: Game) -> Harness<'static, Scene> {
    harness(scene(game, "animation = 'off'", ""), WINDOW)
}

pub fn play(harness: &Harness<'_, Scene>) -> PlayView {
    let Screen::Play(play) = harness.state().app.session.view().screen else { panic!() };
    *play
}

fn moves(harness: &Harness<'_, Scene>) -> u64 {
    play(harness).facts[0].value.parse().unwrap()
}

pub fn announcement(harness: &Harness<'_, Scene>) -> String {
    harness.get_by_role(Role::Status).accesskit_node().label().unwrap()
}

pub fn click(harness: &mut Harness<'_, Scene>, label: &str) {
    harness.get_by_role_and_label(Role::Button, label).click();
    harness.run_steps(3);
}

pub fn key(key: Key) -> Event {
    key_at(key, key, Modifiers::NONE)
}

fn key_at(key: Key, position: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(position), pressed: true, repeat: false, modifiers }
}

pub fn press<const N: usize>(harness: &mut Harness<'_, Scene>, keys: [Key; N]) {
    send(harness, keys.map(key));
}

pub fn button(pos: Pos2, pressed: bool) -> Event {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    Event::PointerButton { pos, button, pressed, modifiers }
}

/// All within one frame.
pub fn send(harness: &mut Harness<'_, Scene>, events: impl IntoIterator<Item = Event>) {
    harness.input_mut().events.extend(events);
    harness.run_steps(3);
}

#[test]
fn keys_during_an_animation_are_applied_at_once() {
    let mut harness = harness(classic("", ""), WINDOW);
    press(&mut harness, [Key::ArrowLeft, Key::S, Key::L, Key::ArrowUp]);
    assert_eq!(moves(&harness), 4);
}

#[test]
fn a_drag_is_one_move_however_long_and_presses_no_button() {
    let mut harness = playing(Game::new(42));
    let from = harness.get_by_label("Menu").rect().center();
    let path = (1..10).map(|step| Event::PointerMoved(pos2(from.x - 30.0 * step as f32, from.y)));
    send(&mut harness, [Event::PointerMoved(from), button(from, true)]);
    send(&mut harness, path.chain([button(pos2(from.x - 270.0, from.y), false)]));
    assert_played(&harness, &[Direction::Left]);
}

#[test]
fn after_a_click_the_arrows_still_move_tiles_and_enter_presses_nothing() {
    let mut harness = playing(Game::new(42));
    press(&mut harness, [Key::ArrowLeft, Key::ArrowDown]);
    click(&mut harness, "Undo");
    assert_eq!(moves(&harness), 1);
    press(&mut harness, [Key::ArrowRight, Key::Enter, Key::Space]);
    assert_eq!((moves(&harness), harness.ctx.memory(|it| it.focused())), (2, None));
}

#[test]
fn letters_are_text_and_the_input_method_is_on_only_in_a_text_field() {
    // The tests have no system fonts, so only this language can draw what is typed.
    let mut harness = harness(classic("language = 'zh'", ""), WINDOW);
    assert!(harness.output().platform_output.ime.is_none());
    send(&mut harness, [key_at(Key::S, Key::S, Modifiers::COMMAND)]);
    assert!(harness.output().platform_output.ime.is_some());
    let typed = [key(Key::Q), Event::Text("q".into()), Event::Paste("存档".into())];
    send(&mut harness, typed.into_iter().chain([key(Key::Enter)]));
    let (catalog, _) = Store::new(harness.state().memory.clone()).catalog();
    assert_eq!(catalog.newest_first()[0].meta.name.as_ref().unwrap().as_str(), "q存档");
    assert!(harness.output().platform_output.ime.is_none());
}

#[test]
fn a_new_game_can_be_set_up_by_mouse_alone() {
    let mut harness = playing(Game::new(42));
    click(&mut harness, "New game");
    click(&mut harness, "5x5");
    click(&mut harness, "More rules");
    click(&mut harness, "Height: previous");
    click(&mut harness, "Height: previous");
    harness.get_by_role(Role::TextInput).click();
    harness.run_steps(3);
    send(&mut harness, [Event::Text("42".into())]);
    click(&mut harness, "Start");
    assert_eq!(play(&harness).board.position, *sized("5x3").board());
}

#[test]
fn a_click_beside_a_dialog_closes_it_and_reaches_nothing_under_it() {
    let mut harness = harness(classic("", ""), WIDE);
    let menu = harness.get_by_label("Menu").rect().center();
    click(&mut harness, "New game");
    send(&mut harness, [Event::PointerMoved(menu)]);
    send(&mut harness, [button(menu, true), button(menu, false)]);
    assert!(harness.query_by_role(Role::Dialog).is_none());
}

#[test]
fn a_screen_reader_gets_the_board_the_score_and_each_move() {
    let mut harness = playing(from_board("2 2 / 0 0"));
    harness.get_by_label("Board: Row 1: 2, 2. Row 2: empty, empty.");
    press(&mut harness, [Key::ArrowLeft]);
    harness.get_by_label("Score: 4");
    let announcement = announcement(&harness);
    assert!(announcement.starts_with("Left. Made 4, for 4 points."), "{announcement}");
    press(&mut harness, [Key::M, Key::ArrowDown]);
    assert!(harness.get_by_label("Daily game").is_focused());
    for label in ["My games", "Statistics"] {
        harness.get_by_label(label).click_accesskit();
        harness.run_steps(3);
    }
    harness.get_by_label("Best score: 0");
}

#[test]
fn an_idle_window_asks_for_frames_only_to_update_the_clock() {
    let mut harness = harness(classic("", "left down m"), WINDOW);
    let mut next_frame = |wait| {
        harness.state_mut().app.skip(Duration::from_millis(wait));
        harness.run_steps(60);
        harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    };
    assert!((700..=800).contains(&next_frame(250).as_millis()));
    assert_eq!(next_frame(60_000), Duration::MAX);
}

#[test]
fn the_default_theme_follows_the_system() {
    let mut harness = playing(Game::new(42));
    for theme in [eframe::egui::Theme::Dark, eframe::egui::Theme::Light] {
        harness.input_mut().system_theme = Some(theme);
        harness.step();
        let is_dark = harness.state().app.session.view().theme.is_dark();
        assert_eq!(is_dark, theme == eframe::egui::Theme::Dark);
    }
}

#[test]
fn no_button_or_board_lies_outside_the_window_at_any_size() {
    let to_the_end = rounds(20);
    let windows = [SMALLEST, [280.0, 900.0], [844.0, 360.0], [500.0, 400.0], [2560.0, 1440.0]];
    for (size, tag, board) in [("2x8", "zh", "棋盘"), ("8x2", "en", "Board"), ("2", "en", "Board")]
    {
        for keys in ["", &to_the_end, "left down g", "left down g tab enter", "left down i enter"] {
            for window in windows {
                let scene = scene(sized(size), &format!("language = '{tag}'"), keys);
                let harness = harness(scene, window);
                let screen = Rect::from_min_size(Pos2::ZERO, window.into()).expand(0.5);
                let boards = harness.query_all_by_label_contains(board);
                for node in harness.query_all_by_role(Role::Button).chain(boards) {
                    let is_inside = screen.contains_rect(node.rect());
                    assert!(is_inside, "{size} {keys} {window:?}: {node:?}");
                }
            }
        }
    }
}

#[test]
fn neither_a_win_nor_the_end_covers_the_board_and_a_button_closes_each() {
    let to_the_end = rounds(300);
    let games = [
        (from_board("aa00234012000000"), "left", "Keep going"),
        (sized("4"), &to_the_end, "Close"),
        (sized("2x8"), &to_the_end, "Close"),
        (sized("8x2"), &to_the_end, "Close"),
    ];
    for (game, keys, close) in games {
        for window in
            [SMALLEST, WINDOW, WIDE, [390.0, 844.0], [844.0, 360.0], [480.0, 360.0], [500.0, 400.0]]
        {
            let menu = harness(scene(game.clone(), "", ""), window).get_by_label("Menu").rect();
            let mut harness = harness(scene(game.clone(), "screenshots = 'never'", keys), window);
            let board = harness.get_by_label_contains("Board").rect();
            let title = play(&harness).banner.unwrap().title;
            let screen = Rect::from_min_size(Pos2::ZERO, window.into());
            let title = harness.get_by_role_and_label(Role::Label, title);
            assert_eq!(harness.get_by_label("Menu").rect(), menu);
            for node in harness.query_all_by_role(Role::Button).chain([title]) {
                let is_clear = !board.intersects(node.rect()) && screen.contains_rect(node.rect());
                assert!(is_clear, "{window:?}: {node:?}");
            }
            click(&mut harness, close);
            assert_eq!(play(&harness).banner, None);
            if close == "Keep going" {
                assert_eq!(harness.get_by_label_contains("Board").rect(), board);
            }
        }
    }
}

#[test]
fn a_screen_reader_hears_the_row_of_a_list_and_the_move_of_a_review() {
    let ended = || scene(sized("3"), "", &rounds(40));
    for (keys, words) in [
        ("g", "3x3, over"),
        ("r", "lost the game"),
        ("r enter", "of games"),
        ("g tab enter home", "Moves: 0 / "),
    ] {
        let announcement = announcement(&harness(ended().after(keys), WINDOW));
        assert!(announcement.contains(words), "{announcement}");
    }
}

#[test]
fn under_a_layout_that_is_not_latin_one_press_is_one_key() {
    let typed = |place, letter: &str| [key(place), Event::Text(letter.into())];
    let mut harness = harness(classic("[keys]\nundo = ['ы']", ""), WINDOW);
    send(&mut harness, typed(Key::A, "ф"));
    assert_eq!(moves(&harness), 1);
    send(&mut harness, typed(Key::S, "ы"));
    assert_eq!(moves(&harness), 0);
}

#[test]
fn the_move_keys_work_under_any_layout_and_the_help_then_names_its_letters() {
    use Direction::{Down, Left, Right, Up};
    use Key::{A, Comma, D, E, O, Q, R, S, W, Z};
    // AZERTY, Dvorak and Colemak.
    for (letters, rows) in [
        ([D, S, Q, Z], ["Up: ↑, Z, K", "Undo: Ctrl+Z, Backspace", "Quit: Esc"]),
        ([E, O, A, Comma], ["Right: →, E, L", "Load game: Ctrl+O", "Quit: Q, Esc"]),
        ([S, R, A, W], ["Right: →, S, L", "Down: ↓, R, J", "Undo: Z, Ctrl+Z, Backspace"]),
    ] {
        let mut harness = playing(Game::new(42));
        assert_eq!(play(&harness).tools[1].key.unwrap().to_string(), "Ctrl+Z");
        let presses = letters.into_iter().zip([D, S, A, W]);
        send(&mut harness, presses.map(|(key, at)| key_at(key, at, Modifiers::NONE)));
        assert_played(&harness, &[Right, Down, Left, Up]);
        press(&mut harness, [Key::F1]);
        rows.into_iter().for_each(|row| _ = harness.get_by_label(row));
    }
}
