//! Tiles to choose from, each with its key.

use app::protocol::{Event, Piece, Target};
use eframe::egui::{Align, Rect, Vec2, vec2};

use crate::draw::board;
use crate::draw::context::{DrawCtx, colour};
use crate::draw::layout::{RectCut, centred, columns};

const GAP: f32 = 5.0;

/// Two rows of nine with their keys, or three rows of six on a touch screen.
pub fn height(cx: &DrawCtx<'_>, width: f32) -> f32 {
    ((0.25 * width).min(120.0 * cx.unit) + 40.0 * cx.unit).max(3.0 * min_pitch(cx) + 1.0)
}

pub fn min_width(cx: &DrawCtx<'_>) -> f32 {
    6.0 * min_pitch(cx) + 1.0
}

fn min_pitch(cx: &DrawCtx<'_>) -> f32 {
    cx.touch_size(0.0) + GAP * cx.unit
}

/// Uses the number of columns that makes the tiles largest.
pub fn draw(cx: &mut DrawCtx<'_>, area: Rect, tiles: &[(Piece, char)]) {
    let (u, rows) = (cx.unit, |per_row| tiles.len().div_ceil(per_row) as f32);
    // A touch screen does not show the keys.
    let keys = if cx.is_touch { 0.0 } else { 14.0 * u };
    let pitch = |per_row| {
        (area.width() / per_row as f32).min(area.height() / rows(per_row) - keys).min(72.0 * u)
    };
    let per_row = [6, 9, 4].into_iter().max_by_key(|&it| pitch(it) as u32).unwrap_or(4);
    let (pitch, rows) = (pitch(per_row), rows(per_row));
    let mut all = centred(area, vec2(pitch * per_row as f32 - GAP * u, (pitch + keys) * rows));
    let swatches: Vec<_> = tiles.iter().enumerate().collect();
    for row in swatches.chunks(per_row) {
        for (mut rect, &(index, &(piece, key))) in
            columns(all.cut_top(pitch + keys), per_row, GAP * u).zip(row)
        {
            let face = centred(rect.cut_top(pitch - GAP * u), Vec2::splat(pitch - GAP * u));
            let name = cx.language.piece(piece);
            let fill =
                if piece != Piece::Empty { cx.colours.background } else { colour(cx.theme.board) };
            cx.clickable(face, &name, fill, Event::Click(Target::Row(index)));
            match piece {
                Piece::Wall => board::draw_wall(cx, face),
                Piece::Tile(tile) => board::draw_tile(cx, face, tile, 1.0),
                Piece::Empty => cx.panel(face.shrink(3.0 * u), colour(cx.theme.empty)),
            }
            if keys > 0.0 {
                cx.write(rect, Align::Center, &key.to_string(), cx.muted(11.0));
            }
        }
    }
}
