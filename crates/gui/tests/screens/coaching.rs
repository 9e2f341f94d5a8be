use app::protocol::{Block, Screen};
use eframe::egui::{
    Event, Key, Modifiers, Pos2, Rect, Role, TouchDeviceId, TouchId, TouchPhase, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use engine::Game;

use crate::flows::{burst, button, click, key, news, play, playing};
use crate::scene::Scene;
use crate::{PHONE, SMALLEST, USUAL, WIDE, harness, to_the_end};

fn reviewing(size: [f32; 2]) -> Harness<'static, Scene> {
    harness(Scene::new(Game::new(42), "").after(&to_the_end()).after("r enter up"), size)
}

/// The number of the move that is shown, and the name of each moment's button.
fn review(harness: &Harness<'_, Scene>) -> (u64, Vec<String>) {
    let Screen::Page(page) = harness.state().app.session.view().screen else { panic!() };
    let Some(Block::Tabs(view)) = page.blocks().next() else { panic!() };
    (
        view.selected.unwrap(),
        view.tabs.iter().map(|it| format!("Move {}: {}", it.number, it.label)).collect(),
    )
}

#[test]
fn every_moment_is_in_view_at_every_size_and_shows_the_selection() {
    for size in [USUAL, PHONE, SMALLEST, WIDE, [844.0, 390.0]] {
        let mut harness = reviewing(size);
        for name in review(&harness).1 {
            burst(
                &mut harness,
                [key(Key::ArrowDown, Modifiers::NONE), key(Key::PageDown, Modifiers::NONE)],
            );
            let moment = harness.get_by_role_and_label(Role::Button, &name);
            assert!(Rect::from_min_size(Pos2::ZERO, size.into()).contains_rect(moment.rect()));
            assert_eq!(moment.accesskit_node().is_selected(), Some(true), "{name}");
        }
    }
}

#[test]
fn a_finger_on_the_chart_scrolls_the_page_and_a_tap_goes_to_a_move() {
    let summary =
        || harness(Scene::new(Game::new(42), "").after(&to_the_end()).after("r"), [360.0, 440.0]);
    let mut harness = summary();
    let touch = |phase, pos| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos,
        force: None,
    };
    let caption =
        |harness: &Harness<'_, Scene>| harness.get_by_label("How safe the game was").rect();
    let before = caption(&harness);
    let start = Pos2::new(150.0, before.bottom() + 50.0);
    // As the tap that opened the review would, this shows that there is a touch screen.
    burst(&mut harness, [TouchPhase::Start, TouchPhase::End].map(|phase| touch(phase, Pos2::ZERO)));
    burst(
        &mut harness,
        [touch(TouchPhase::Start, start), Event::PointerMoved(start), button(start, true)],
    );
    for distance in [10.0, 20.0, 30.0] {
        let at = start - vec2(0.0, distance);
        burst(&mut harness, [touch(TouchPhase::Move, at), Event::PointerMoved(at)]);
    }
    let end = start - vec2(0.0, 30.0);
    burst(&mut harness, [touch(TouchPhase::End, end), button(end, false)]);
    assert!(caption(&harness).top() < before.top() - 10.0);

    let mut harness = summary();
    burst(&mut harness, [Event::PointerMoved(start), button(start, true), button(start, false)]);
    assert!((50..150).contains(&review(&harness).0));
}

#[test]
fn a_board_is_set_up_and_followed_by_taps() {
    let mut harness = harness(Scene::new(Game::new(42), "").after("b"), PHONE);
    for label in ["512", "empty", "512", "Follow"] {
        click(&mut harness, label);
    }
    burst(&mut harness, [key(Key::ArrowLeft, Modifiers::NONE)]);
    click(&mut harness, "row 4, column 2");
    click(&mut harness, "row 4, column 2");
    assert_eq!(play(&harness).board.position, "a000000000000200".parse().unwrap());
}

#[test]
fn a_board_of_several_lines_is_pasted_whole_into_the_open_dialog() {
    let mut harness = playing(Game::new(42));
    burst(&mut harness, [key(Key::V, Modifiers::NONE)]);
    burst(&mut harness, [Event::Paste("8 0 2\n0 4 0".into())]);
    assert!(
        news(&harness).starts_with("Set up a board, 3x2\nrow 1, column 1: 8"),
        "{}",
        news(&harness)
    );
}

#[test]
fn the_key_that_opens_a_text_field_is_not_typed_into_it() {
    let mut harness = playing(Game::new(42));
    burst(&mut harness, [key(Key::V, Modifiers::NONE), Event::Text("v".into())]);
    burst(&mut harness, [key(Key::R, Modifiers::NONE), Event::Text("r".into())]);
    assert!(news(&harness).ends_with("Text: r"), "{}", news(&harness));
}
