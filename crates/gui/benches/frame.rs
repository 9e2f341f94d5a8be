//! The CPU time to build a frame on 8x8 in mid-animation, from input to triangles.
//!
//!     cargo bench -p gui

#[path = "../../app/tests/tour/mod.rs"]
mod tour;

use std::time::{Duration, Instant};

use app::protocol::Capabilities;
use eframe::egui::{Context, Pos2, RawInput, Rect, vec2};
use engine::Board;
use gui::Frontend;

use tour::Scene;

fn main() {
    let exponents: Vec<u8> =
        (0..64).map(|cell| if cell % 8 == 0 { 0 } else { 1 + cell / 2 % 17 }).collect();
    let board = Board::from_exponents("8".parse().unwrap(), &exponents).unwrap();
    let mut scene = Scene::new(Capabilities::DESKTOP, tour::from_board(&board.to_string()), "");
    let ctx = Context::default();
    let mut frontend = Frontend::new(&ctx, app::text::Language::ENGLISH);
    let screen = Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0));
    let mut times = Vec::new();
    for _ in 0..100 {
        scene = scene.after("z");
        scene.app.keys("left");
        for _ in 0..11 {
            scene.app.skip(Duration::from_millis(16));
            assert!(scene.app.session.view().is_animating());
            let start = Instant::now();
            let input = RawInput { screen_rect: Some(screen), ..RawInput::default() };
            let mut output = ctx.run_ui(input, |ui| frontend.show(ui, &mut scene.app.session));
            let meshes =
                ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
            times.push(start.elapsed());
            assert!(!meshes.is_empty());
            output.drop_without_applying_deltas();
        }
    }
    times.sort();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("{} frames: median {median:.2?}, 99th percentile {slow:.2?}", times.len());
}
