//! Every screen in the space that a phone's browser leaves it, in portrait and in landscape.

use app::protocol::Capabilities;
use app::text::Language;
use eframe::egui::{Pos2, Rect, Role, Shape};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::languages::is_too_small;
use crate::touch::tap;
use crate::tour::Scene;
use crate::{LANDSCAPE, classic, harness, tour};

const PHONE_PORTRAIT: [f32; 2] = [360.0, 560.0];
pub const PHONE_LANDSCAPE: [f32; 2] = [800.0, 290.0];
const PHONES: [[f32; 2]; 5] =
    [PHONE_PORTRAIT, [390.0, 690.0], PHONE_LANDSCAPE, [667.0, 330.0], LANDSCAPE];

/// After a touch that lands on nothing.
pub fn touched(scene: Scene, size: [f32; 2]) -> Harness<'static, Scene> {
    let mut harness = harness(scene, size);
    tap(&mut harness, 0, Pos2::new(-50.0, -50.0));
    harness
}

#[test]
fn touch_targets_are_at_least_44_points_and_text_at_least_10() {
    let mut problems = Vec::new();
    for language in ["en", "zh"].map(|tag| Language::from_tag(tag).unwrap()) {
        for (name, scene) in tour::screens(Capabilities::DESKTOP, language) {
            let mut harness = touched(scene, PHONE_PORTRAIT);
            for size in PHONES {
                harness.set_size(size.into());
                harness.run_steps(3);
                // A board's cells are as large as the board lets them be.
                let board = harness.query_all_by_role(Role::Label).find(|node| {
                    let words = node.value().unwrap_or_default();
                    words.starts_with("Board:") || words.starts_with("棋盘：")
                });
                let board = board.map_or(Rect::NOTHING, |node| node.rect());
                let roles = [Role::Button, Role::ComboBox, Role::TextInput, Role::Slider];
                for node in roles.into_iter().flat_map(|role| harness.query_all_by_role(role)) {
                    if node.rect().size().min_elem() < 43.9 && !board.contains_rect(node.rect()) {
                        let label = node.accesskit_node().label();
                        problems
                            .push(format!("{name} at {size:?}: {label:?} {}", node.rect().size()));
                    }
                }
                for clipped in &harness.output().shapes {
                    let Shape::Text(text) = &clipped.shape else { continue };
                    if is_too_small(&text.galley) {
                        problems.push(format!("{name} at {size:?}: {:?}", text.galley.text()));
                    }
                }
            }
        }
    }
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn a_forms_title_and_buttons_stay_in_view_as_the_phone_turns() {
    let mut harness = touched(classic("", "left n tab tab enter up up"), PHONE_PORTRAIT);
    for size in [PHONE_LANDSCAPE, PHONE_PORTRAIT, [667.0, 260.0]] {
        harness.set_size(size.into());
        harness.run_steps(4);
        let title = harness.get_by_role_and_label(Role::Label, "Start a new game?").rect();
        let (seed, start) =
            (harness.get_by_role(Role::TextInput).rect(), harness.get_by_label("Start").rect());
        let edges = [0.0, title.top(), title.bottom(), seed.top(), seed.bottom(), start.top()];
        assert!(edges.is_sorted() && start.bottom() < size[1], "{size:?}: {edges:?}");
    }
}
