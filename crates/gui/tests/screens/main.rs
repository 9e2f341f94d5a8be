//! The front end under egui_kittest, with a clock that stands still and nothing stored.

mod coaching;
mod flows;
mod languages;
mod pictures;
mod touch;
#[path = "../../../app/tests/tour/mod.rs"]
mod tour;

use app::protocol::{Capabilities, Event};
use eframe::egui::{Theme, Vec2};
use egui_kittest::Harness;
use engine::Game;
use gui::Frontend;

use tour::Scene;

const WINDOW: [f32; 2] = [460.0, 690.0];
const PHONE: [f32; 2] = [360.0, 640.0];
const SMALLEST: [f32; 2] = [280.0, 360.0];
const WIDE: [f32; 2] = [1000.0, 640.0];
const LANDSCAPE: [f32; 2] = [844.0, 390.0];

fn scene(game: Game, settings: &str, keys: &str) -> Scene {
    Scene::new(Capabilities::DESKTOP, game, settings).after(keys)
}

/// A scene of the classic game with seed 42.
fn classic(settings: &str, keys: &str) -> Scene {
    scene(Game::new(42), settings, keys)
}

fn harness(scene: Scene, size: impl Into<Vec2>) -> Harness<'static, Scene> {
    let mut frontend = None;
    let frame = move |ui: &mut eframe::egui::Ui, scene: &mut Scene| match &mut frontend {
        Some(frontend) => {
            scene.app.send(Event::Tick);
            Frontend::show(frontend, ui, &mut scene.app.session);
            Frontend::schedule(ui.ctx(), &scene.app.session);
        }
        // Fonts take effect in the frame after they are set.
        None => frontend = Some(Frontend::new(ui.ctx(), scene.app.session.app().language())),
    };
    let builder = Harness::builder().with_size(size).with_theme(Theme::Light);
    let mut harness =
        builder.with_step_dt(1.0 / 60.0).with_render_cursor(false).build_ui_state(frame, scene);
    harness.run_steps(4);
    harness
}
