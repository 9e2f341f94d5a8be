use app::protocol::{Block, Screen};
use eframe::egui::{Event, Key, Pos2, Rect, Role, TouchPhase, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use engine::Game;

use crate::flows::{announcement, button, click, key, play, playing, press, send};
use crate::touch::touch;
use crate::tour::{Scene, rounds};
use crate::{LANDSCAPE, PHONE, SMALLEST, WIDE, WINDOW, classic, harness};

fn reviewing(size: [f32; 2]) -> Harness<'static, Scene> {
    harness(classic("", &rounds(80)).after("r enter up"), size)
}

/// The number of the move that is shown, and the name of each moment's button.
fn review(harness: &Harness<'_, Scene>) -> (u64, Vec<String>) {
    let Screen::Page(page) = harness.state().app.session.view().screen else { panic!() };
    let Some(Block::Tabs(view)) = page.blocks().next() else { panic!() };
    let names = view.tabs.iter().map(|it| format!("Move {}: {}", it.number, it.label));
    (view.selected.unwrap(), names.collect())
}

#[test]
fn every_moment_is_in_view_at_every_size_and_shows_the_selection() {
    for size in [WINDOW, PHONE, SMALLEST, WIDE, LANDSCAPE] {
        let mut harness = reviewing(size);
        for name in review(&harness).1 {
            press(&mut harness, [Key::ArrowDown, Key::PageDown]);
            let moment = harness.get_by_role_and_label(Role::Button, &name);
            assert!(Rect::from_min_size(Pos2::ZERO, size.into()).contains_rect(moment.rect()));
            assert_eq!(moment.accesskit_node().is_selected(), Some(true), "{name}");
        }
    }
}

#[test]
fn a_finger_on_the_chart_scrolls_the_page_and_a_tap_goes_to_a_move() {
    let summary = || harness(classic("", &rounds(80)).after("r"), [360.0, 440.0]);
    let mut harness = summary();
    let caption = |harness: &Harness<'_, Scene>| {
        harness.get_by_label("The score you were heading for").rect()
    };
    let before = caption(&harness);
    let start = Pos2::new(150.0, before.bottom() + 50.0);
    // As the tap that opened the review would, this shows that there is a touch screen.
    touch(&mut harness, &[TouchPhase::Start, TouchPhase::End].map(|phase| (1, phase, Pos2::ZERO)));
    touch(&mut harness, &[(0, TouchPhase::Start, start)]);
    for distance in [10.0, 20.0, 30.0] {
        touch(&mut harness, &[(0, TouchPhase::Move, start - vec2(0.0, distance))]);
    }
    touch(&mut harness, &[(0, TouchPhase::End, start - vec2(0.0, 30.0))]);
    assert!(caption(&harness).top() < before.top() - 10.0);

    let mut harness = summary();
    send(&mut harness, [Event::PointerMoved(start), button(start, true), button(start, false)]);
    assert!((50..150).contains(&review(&harness).0));
}

#[test]
fn a_board_is_set_up_and_followed_by_taps() {
    let mut harness = harness(classic("", "b"), PHONE);
    for label in ["512", "empty", "512", "Follow"] {
        click(&mut harness, label);
    }
    press(&mut harness, [Key::ArrowLeft]);
    click(&mut harness, "row 4, column 2");
    click(&mut harness, "4");
    assert_eq!(play(&harness).board.position, "a000000000000200".parse().unwrap());
}

#[test]
fn a_board_of_several_lines_is_pasted_whole_into_the_open_dialog() {
    let mut harness = playing(Game::new(42));
    press(&mut harness, [Key::V]);
    send(&mut harness, [Event::Paste("8 0 2\n0 4 0".into())]);
    let spoken = announcement(&harness);
    assert!(spoken.starts_with("Set up a board, 3x2\nrow 1, column 1: 8"), "{spoken}");
}

#[test]
fn the_key_that_opens_a_text_field_is_not_typed_into_it() {
    let mut harness = playing(Game::new(42));
    send(&mut harness, [key(Key::V), Event::Text("v".into())]);
    send(&mut harness, [key(Key::R), Event::Text("r".into())]);
    assert!(announcement(&harness).ends_with("Text: r"), "{}", announcement(&harness));
}
