//! Fingers, as winit reports them: each by its id, and the first as the pointer too.

use app::protocol::Capabilities;
use app::text::Language;
use eframe::egui::TouchPhase::{self, Cancel, End, Move, Start};
use eframe::egui::{Event, Key, Pos2, Role, TouchDeviceId, TouchId, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use engine::{Direction, Game};

use crate::flows::{button, play, playing, press, send};
use crate::tour::{self, Scene};
use crate::{PHONE, harness};

const LEFT_THUMB: Pos2 = pos2(120.0, 400.0);
const RIGHT_THUMB: Pos2 = pos2(340.0, 400.0);

pub fn touch(harness: &mut Harness<'_, Scene>, touches: &[(u64, TouchPhase, Pos2)]) {
    let events = touches.iter().flat_map(|&(id, phase, pos)| {
        let as_pointer = match phase {
            Start | End => button(pos, phase == Start),
            Move => Event::PointerMoved(pos),
            Cancel => Event::PointerGone,
        };
        let (device_id, is_first) = (TouchDeviceId(0), id == 0);
        let touch = Event::Touch { device_id, id: TouchId(id), phase, pos, force: None };
        [touch].into_iter().chain(is_first.then_some(as_pointer))
    });
    send(harness, events);
}

pub fn tap(harness: &mut Harness<'_, Scene>, id: u64, at: Pos2) {
    touch(harness, &[(id, Start, at)]);
    touch(harness, &[(id, End, at)]);
}

/// After a touch that lands on nothing.
pub fn touched(scene: Scene, size: [f32; 2]) -> Harness<'static, Scene> {
    let mut harness = harness(scene, size);
    tap(&mut harness, 0, Pos2::new(-50.0, -50.0));
    harness
}

fn centre_of(harness: &Harness<'_, Scene>, label: &str) -> Pos2 {
    harness.get_by_role_and_label(Role::Button, label).rect().center()
}

#[track_caller]
pub fn assert_played(harness: &Harness<'_, Scene>, moves: &[Direction]) {
    let mut expected = Game::new(42);
    moves.iter().for_each(|&way| assert!(expected.apply(way).moved()));
    assert_eq!(play(harness).board.position, *expected.board());
    assert!(harness.query_by_role(Role::Dialog).is_none());
}

#[test]
fn a_resting_finger_changes_neither_a_swipe_nor_a_tap_and_does_nothing_itself() {
    let mut harness = playing(Game::new(42));
    let menu = centre_of(&harness, "Menu");
    touch(&mut harness, &[(0, Start, menu)]);
    for way in [vec2(-60.0, 0.0), vec2(0.0, 60.0)] {
        for (phase, by) in [(Start, 0.0), (Move, 0.5), (End, 1.0)] {
            touch(&mut harness, &[(1, phase, RIGHT_THUMB + way * by)]);
        }
    }
    assert_played(&harness, &[Direction::Left, Direction::Down]);
    let undo = centre_of(&harness, "Undo");
    tap(&mut harness, 1, undo);
    touch(&mut harness, &[(0, Move, menu + vec2(0.0, 40.0)), (0, Move, menu), (0, End, menu)]);
    assert_played(&harness, &[Direction::Left]);
}

#[test]
fn a_pinch_is_no_move_and_overlapping_swipes_are_two() {
    let mut harness = playing(Game::new(42));
    for (phase, by) in [(Start, 0.0), (Move, 15.0), (Move, 50.0), (End, 50.0)] {
        let inwards = vec2(by, 0.0);
        touch(&mut harness, &[(0, phase, LEFT_THUMB + inwards), (1, phase, RIGHT_THUMB - inwards)]);
    }
    assert_played(&harness, &[]);
    let (left, down) = (LEFT_THUMB - vec2(50.0, 0.0), RIGHT_THUMB + vec2(0.0, 50.0));
    let thumbs = [(0, Start, LEFT_THUMB), (1, Start, RIGHT_THUMB), (0, Move, left)];
    for step in thumbs.into_iter().chain([(0, End, left), (1, Move, down), (1, End, down)]) {
        touch(&mut harness, &[step]);
    }
    assert_played(&harness, &[Direction::Left, Direction::Down]);
}

#[test]
fn a_tap_may_drift_and_linger_but_one_that_is_cancelled_presses_nothing() {
    let mut harness = playing(Game::new(42));
    press(&mut harness, [Key::ArrowLeft]);
    let undo = centre_of(&harness, "Undo");
    touch(&mut harness, &[(0, Start, undo)]);
    touch(&mut harness, &[(0, Cancel, undo)]);
    assert_played(&harness, &[Direction::Left]);
    touch(&mut harness, &[(0, Start, undo)]);
    touch(&mut harness, &[(0, Move, undo + vec2(9.0, 9.0))]);
    harness.run_steps(70);
    touch(&mut harness, &[(0, End, undo + vec2(9.0, 9.0))]);
    assert_played(&harness, &[]);
}

#[test]
fn the_second_tap_of_two_does_not_press_a_control_that_the_first_revealed() {
    let mut harness = playing(Game::new(42));
    let hint = centre_of(&harness, "Hint");
    (0..2).for_each(|_| tap(&mut harness, 0, hint));
    assert!(harness.query_by_role(Role::Dialog).is_some());
    harness.run_steps(30);
    tap(&mut harness, 0, hint);
    assert_played(&harness, &[]);
}

#[test]
fn touch_targets_are_at_least_44_points() {
    for (name, scene) in tour::screens(Capabilities::DESKTOP, Language::ENGLISH) {
        let harness = touched(scene, PHONE);
        // A board's cells are as large as the board lets them be.
        let board = harness.query_all_by_label_contains("Board:").next().map(|it| it.rect());
        for role in [Role::Button, Role::ComboBox, Role::TextInput, Role::Slider] {
            for node in harness.query_all_by_role(role) {
                let is_a_cell = board.is_some_and(|it| it.contains_rect(node.rect()));
                assert!(is_a_cell || node.rect().size().min_elem() > 43.9, "{name}: {node:?}");
            }
        }
    }
}
