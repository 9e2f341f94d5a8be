//! The front end under egui_kittest, with a clock that stands still and nothing stored.

mod coaching;
mod flows;
mod languages;
mod phones;
mod pictures;
mod scene;
mod touch;
#[path = "../../../app/tests/tour/mod.rs"]
mod tour;

use eframe::egui::{Theme, Vec2};
use egui_kittest::Harness;
use engine::{Game, Rules};
use gui::Frontend;

use scene::Scene;

const USUAL: [f32; 2] = [460.0, 690.0];
const PHONE: [f32; 2] = [360.0, 640.0];
const SMALLEST: [f32; 2] = [280.0, 360.0];
const WIDE: [f32; 2] = [1000.0, 640.0];

/// The keys that lead through the menu to the lessons, and to the calendar.
const ENDGAMES: &str = "m down down enter down down down enter";
const LESSONS: &str = "m down down enter enter";
const CALENDAR: &str = "m enter down enter";

fn harness(scene: Scene, size: impl Into<Vec2>) -> Harness<'static, Scene> {
    let mut frontend = None;
    let frame = move |ui: &mut eframe::egui::Ui, scene: &mut Scene| match &mut frontend {
        Some(frontend) => scene.frame(ui, frontend),
        // Fonts take effect in the frame after they are set.
        None => frontend = Some(Frontend::new(ui.ctx(), scene.app.session.app().language())),
    };
    let builder = Harness::builder().with_size(size).with_theme(Theme::Light);
    let mut harness =
        builder.with_step_dt(1.0 / 60.0).with_render_cursor(false).build_ui_state(frame, scene);
    harness.run_steps(4);
    harness
}

fn given(board: &str) -> Game {
    Game::from_board(board.parse().unwrap(), Rules::default(), 1).unwrap()
}

fn sized(size: &str) -> Game {
    Game::with_rules(Rules::default().with_size(size.parse().unwrap()), 42)
}

/// Keys enough to lose the classic game of seed 42.
fn to_the_end() -> String {
    "left down right up ".repeat(80)
}
