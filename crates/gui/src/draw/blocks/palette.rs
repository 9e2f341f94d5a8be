//! Tiles to choose from, each with its key.

use app::protocol::{Event, Target};
use eframe::egui::{Align, Rect, Vec2, vec2};
use engine::Tile;

use crate::draw::board;
use crate::draw::pen::{Pen, colour};
use crate::draw::space::{Cut, centred, columns};

const GAP: f32 = 5.0;

/// Two rows of eight with their keys, or for fingers three rows of six.
pub fn height(pen: &Pen<'_>, width: f32) -> f32 {
    ((0.25 * width).min(120.0 * pen.unit) + 40.0 * pen.unit).max(3.0 * least_pitch(pen) + 1.0)
}

pub fn least_width(pen: &Pen<'_>) -> f32 {
    6.0 * least_pitch(pen) + 1.0
}

fn least_pitch(pen: &Pen<'_>) -> f32 {
    pen.target(0.0) + GAP * pen.unit
}

/// In as many columns as make the tiles largest.
pub fn draw(pen: &mut Pen<'_>, area: Rect, tiles: &[(Option<Tile>, char)]) {
    let (u, rows) = (pen.unit, |across| tiles.len().div_ceil(across) as f32);
    // A finger has no use for the keys.
    let keys = if pen.is_for_fingers { 0.0 } else { 14.0 * u };
    let pitch = |across| {
        (area.width() / across as f32).min(area.height() / rows(across) - keys).min(72.0 * u)
    };
    let across = [6, 8, 4].into_iter().max_by_key(|&it| pitch(it) as u32).unwrap_or(4);
    let (pitch, rows) = (pitch(across), rows(across));
    let mut all = centred(area, vec2(pitch * across as f32 - GAP * u, (pitch + keys) * rows));
    let swatches: Vec<_> = tiles.iter().enumerate().collect();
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
