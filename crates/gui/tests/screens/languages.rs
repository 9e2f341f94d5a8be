//! Every screen in every language, in a narrow window. kittest itself fails on a missing glyph.

use app::protocol::Capabilities;
use app::text::Language;
use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{Galley, Rect, Shape};

use crate::touch::touched;
use crate::tour;

const NARROWEST: [f32; 2] = [320.0, 560.0];

/// The texts above the last thing that covers the screen, such as the dimming under a dialog.
fn texts(shapes: &[ClippedShape]) -> impl Iterator<Item = (&TextShape, Rect)> {
    let covers = |it: &ClippedShape| match &it.shape {
        Shape::Rect(shape) => {
            shape.rect.width() >= NARROWEST[0] && shape.rect.height() >= NARROWEST[1]
        }
        _ => false,
    };
    shapes[shapes.iter().rposition(covers).unwrap()..].iter().filter_map(|it| match &it.shape {
        Shape::Text(text) if !text.galley.is_empty() => Some((text, it.clip_rect)),
        _ => None,
    })
}

/// A tile's number is exempt, since it is as large as the tile allows.
fn is_too_small(galley: &Galley) -> bool {
    let is_small = galley.job.sections.iter().any(|it| it.format.font_id.size < 10.0);
    is_small && !galley.text().starts_with(|c: char| c.is_ascii_digit())
}

fn problems(shapes: &[ClippedShape]) -> Vec<String> {
    let (mut problems, mut drawn) = (Vec::new(), Vec::<(Rect, &str)>::new());
    for (text, clip) in texts(shapes) {
        let (galley, words) = (&text.galley, text.galley.text());
        let ink = galley.mesh_bounds.translate(text.pos.to_vec2()).shrink(1.0);
        // What is above or below a clip scrolls into view. What is past the screen's own edge cannot.
        let is_lost = clip.height() >= NARROWEST[1] && !clip.contains_rect(ink);
        if galley.elided || is_lost || ink.left() < clip.left() || ink.right() > clip.right() {
            problems.push(format!("{words:?} is cut off"));
        }
        if is_too_small(galley) {
            problems.push(format!("{words:?} is too small"));
        }
        let seen = ink.intersect(clip);
        let under = drawn.iter().filter(|(place, _)| place.intersect(seen).is_positive());
        problems.extend(under.map(|(_, other)| format!("{words:?} overlaps {other:?}")));
        drawn.push((seen, words));
    }
    problems
}

#[test]
fn no_text_is_cut_off_too_small_or_over_other_text() {
    // PICTURES=folder also draws every screen, to look at.
    let pictures = std::env::var_os("PICTURES").map(std::path::PathBuf::from);
    let mut all = Vec::new();
    for language in Language::ALL {
        for (name, scene) in tour::screens(Capabilities::DESKTOP, language) {
            let mut harness = touched(scene, NARROWEST);
            harness.run_steps(2);
            let problems = problems(&harness.output().shapes);
            all.extend(problems.iter().map(|fault| format!("{language:?}, {name}: {fault}")));
            if let Some(folder) = &pictures {
                let file = folder.join(format!("{language:?} {name}.png"));
                harness.render().unwrap().save(file).unwrap();
            }
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}
