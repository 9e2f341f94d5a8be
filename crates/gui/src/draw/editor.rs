//! A board that is being set up, and the tiles to put on it.

use app::play::BoardView;
use app::protocol::{EditorView, Event, Target};
use eframe::egui::{Align, Rect, Vec2, vec2};

use super::board;
use super::pen::{Pen, colour};
use super::space::{Cut, centred, columns};

const HELP: f32 = 30.0;
const GAP: f32 = 5.0;

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, view: &EditorView) {
    let (u, size) = (pen.unit, view.board.size());
    let line = area.cut_bottom(HELP * u);
    pen.label(
        line,
        Align::Center,
        &view.help,
        pen.fitted(&view.help, pen.muted(13.5), line.width()),
    );
    let (place, across) = if area.aspect_ratio() > 1.4 {
        (area.cut_right(0.45 * area.width()), 4)
    } else {
        (area.cut_bottom(0.25 * area.width() + 40.0 * u), 8)
    };
    let drawn = board::draw_and_describe(pen, area.shrink(4.0 * u), &BoardView::from(&view.board));
    board::mark(pen, drawn, size, view.cursor);
    board::take_clicks(pen, drawn, size);
    palette(pen, place, across, view);
}

fn palette(pen: &mut Pen<'_>, area: Rect, across: usize, view: &EditorView) {
    let (u, rows) = (pen.unit, view.palette.len().div_ceil(across) as f32);
    // A finger has no use for the keys.
    let keys = if pen.ui.input(|input| input.has_touch_screen()) { 0.0 } else { 14.0 * u };
    let pitch = (area.width() / across as f32).min(area.height() / rows - keys).min(72.0 * u);
    let mut all = centred(area, vec2(pitch * across as f32 - GAP * u, (pitch + keys) * rows));
    let swatches: Vec<_> = view.palette.iter().enumerate().collect();
    for row in swatches.chunks(across) {
        for (mut place, &(index, &(tile, key))) in
            columns(all.cut_top(pitch + keys), across, GAP * u).zip(row)
        {
            let face = centred(place.cut_top(pitch - GAP * u), Vec2::splat(pitch - GAP * u));
            let name = pen.text.tile_or_empty(tile);
            let fill =
                if tile.is_some() { pen.colours.background } else { colour(pen.theme.board) };
            pen.pressable(face, &name, fill, Event::Click(Target::Row(index)));
            match tile {
                Some(tile) => board::draw_tile(pen, face, tile, 1.0),
                None => pen.panel(face.shrink(3.0 * u), colour(pen.theme.empty)),
            }
            if keys > 0.0 {
                pen.write(place, Align::Center, &key.to_string(), pen.muted(11.0));
            }
        }
    }
}
