//! Moves to go to, in a row.

use app::protocol::{Event, Tab, Tabs, Target};
use eframe::egui::{Align, Rect, StrokeKind, vec2};

use crate::draw::pen::{Font, Pen};
use crate::draw::space::{Cut, centred};

const HEIGHT: f32 = 44.0;
const GAP: f32 = 4.0;

/// With the gap under them.
pub fn height(pen: &Pen<'_>) -> f32 {
    pen.target(HEIGHT) + GAP * pen.unit
}

pub fn least_width(pen: &Pen<'_>, view: &Tabs) -> f32 {
    view.tabs.iter().map(|tab| width(pen, tab) + GAP * pen.unit).sum()
}

/// Room for its label in the smallest letters, and for a finger.
fn width(pen: &Pen<'_>, tab: &Tab) -> f32 {
    (pen.width(tab.label, Font { size: 10.0, ..pen.plain(0.0) }) + 4.0).max(pen.target(0.0))
}

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, view: &Tabs) {
    let (u, text, colours, count) = (pen.unit, pen.text, pen.colours, view.tabs.len());
    let mut area =
        centred(area.cut_top(pen.target(HEIGHT)), vec2(130.0 * u * count as f32, f32::INFINITY));
    let spare = (area.width() + GAP * u - least_width(pen, view)) / count as f32;
    for tab @ &Tab { number, label, tone, detail } in &view.tabs {
        let place = area.cut_left(width(pen, tab) + spare);
        area.cut_left(GAP * u);
        let name = tab.spoken(text);
        let response =
            pen.pressable(place, &name, colours.surface, Event::Click(Target::Seek(number)));
        if Some(number) == view.selected {
            pen.painter().rect_stroke(place, 10.0 * u, (2.0, colours.accent), StrokeKind::Inside);
            pen.ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(true));
        }
        detail.into_iter().for_each(|words| pen.tooltip(&response, words));
        let mut lines = place.shrink2(vec2(1.0, 4.0 * u));
        let title = if count > 3 { number.to_string() } else { text.move_number(number) };
        for (line, words, font) in [
            (lines.cut_top(0.55 * lines.height()), &title[..], pen.bold(15.0)),
            (lines, label, pen.plain(12.0).coloured(colours.toned(tone))),
        ] {
            pen.write(line, Align::Center, words, pen.fitted(words, font, line.width()));
        }
    }
}
