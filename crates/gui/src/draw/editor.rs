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
    let place = match area.aspect_ratio() > 1.4 {
        true => area.cut_right(0.55 * area.width()),
        false => area.cut_bottom((0.25 * area.width() + 40.0 * u).max(3.0 * least_pitch(pen))),
    };
    let drawn = board::draw_and_describe(pen, area.shrink(4.0 * u), &BoardView::from(&view.board));
    board::mark(pen, drawn, size, view.cursor);
    board::take_clicks(pen, drawn, size);
    palette(pen, place, view);
}

fn least_pitch(pen: &Pen<'_>) -> f32 {
    pen.target(0.0) + GAP * pen.unit
}

/// In as many columns as make the tiles largest.
fn palette(pen: &mut Pen<'_>, area: Rect, view: &EditorView) {
    let (u, rows) = (pen.unit, |across| view.palette.len().div_ceil(across) as f32);
    // A finger has no use for the keys.
    let keys = if pen.is_for_fingers { 0.0 } else { 14.0 * u };
    let pitch = |across| {
        (area.width() / across as f32).min(area.height() / rows(across) - keys).min(72.0 * u)
    };
    let across = [6, 8, 4].into_iter().max_by_key(|&it| pitch(it) as u32).unwrap_or(4);
    let (pitch, rows) = (pitch(across), rows(across));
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
