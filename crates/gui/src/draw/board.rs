//! The board and its tiles.

use app::chars::tile_label;
use app::play::{BoardView, Sprite};
use app::protocol::{BRICKS, Event, Icon, Mark, Target};
use eframe::egui::emath::TSTransform;
use eframe::egui::{Align, Color32, Rect, Role, Sense, Shape, StrokeKind, Vec2, WidgetInfo, vec2};
use engine::{Cell, Direction, Size, Tile};

use super::context::{DrawCtx, Font, colour};
use super::icons::unit_vector;

/// The gap between tiles, as a fraction of the distance from one to the next.
const GAP: f32 = 0.1;
/// Tiles smaller than this, in points, are told apart by colour alone.
const LEGIBLE: f32 = 15.0;

/// The largest that a board can be within `available`.
pub fn size_within(size: Size, available: Vec2) -> Vec2 {
    let cells = vec2(size.width() as f32 + GAP, size.height() as f32 + GAP);
    cells * (available / cells).min_elem().max(1.0)
}

/// Draws a board as large as fits, centred, and describes it. Returns its rectangle.
pub fn draw(cx: &mut DrawCtx<'_>, available: Rect, board: &BoardView) -> Rect {
    let area =
        Rect::from_center_size(available.center(), size_within(board.size(), available.size()));
    let pitch = area.width() / (board.size().width() as f32 + GAP);
    let rect = |row, col| tile_rect(area, board.size(), row, col);
    cx.painter().rect_filled(area, 0.16 * pitch, colour(cx.theme.board));
    for at in board.size().cells() {
        let cell = cell_rect(area, board.size(), at);
        match board.position.is_wall(at) {
            true => draw_wall(cx, cell),
            false => _ = cx.painter().rect_filled(cell, 0.09 * pitch, colour(cx.theme.empty)),
        }
    }
    for Sprite { tile, row, col, scale } in board.sprites() {
        draw_tile(cx, rect(row, col), tile, scale);
    }
    let language = cx.language;
    cx.describe(area, || language.fact(language.board(), language.spoken_board(&board.position)));
    area
}

fn tile_rect(area: Rect, size: Size, row: f32, col: f32) -> Rect {
    let pitch = area.width() / (size.width() as f32 + GAP);
    let corner = area.min + vec2(col + GAP, row + GAP) * pitch;
    Rect::from_min_size(corner, Vec2::splat(pitch * (1.0 - GAP)))
}

pub fn cell_rect(area: Rect, size: Size, at: Cell) -> Rect {
    tile_rect(area, size, at.row as f32, at.col as f32)
}

/// Draws a mark on the board that is in `area`.
pub fn mark(cx: &DrawCtx<'_>, area: Rect, size: Size, mark: Mark) {
    let cell = cell_rect(area, size, mark.cell());
    let (colours, radius, width) =
        (cx.colours, 0.1 * cell.height(), (0.05 * cell.height()).max(2.0));
    let colour = match mark {
        Mark::Cursor(_) => colours.accent,
        Mark::Highlight(_) => colours.text,
    };
    cx.painter().rect_stroke(cell, radius, (width, colour), StrokeKind::Outside);
}

pub fn register_cells(cx: &mut DrawCtx<'_>, area: Rect, size: Size) {
    for at in size.cells() {
        let response = cx.sense(cell_rect(area, size, at), at, Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, !cx.is_inert, cx.language.cell(at)));
        if response.clicked() {
            cx.send(Event::Click(Target::Cell(at)));
        }
    }
}

pub fn draw_wall(cx: &DrawCtx<'_>, area: Rect) {
    for [left, top, w, h] in BRICKS.map(|brick| brick.map(|it| it * area.width())) {
        let brick = Rect::from_min_size(area.min + vec2(left, top), vec2(w, h));
        cx.painter().rect_filled(brick, 0.035 * area.width(), cx.colours.muted);
    }
}

pub fn draw_tile(cx: &DrawCtx<'_>, area: Rect, tile: Tile, scale: f32) {
    let (fill, side) = (cx.theme.tile(tile), area.height());
    let (face, radius) = (area.scale_from_center(scale), 0.1 * side * scale);
    if side >= LEGIBLE {
        let edge = colour(fill).lerp_to_gamma(Color32::BLACK, 0.16);
        cx.painter().rect_filled(face.translate(vec2(0.0, 0.028 * side)), radius, edge);
    }
    cx.painter().rect_filled(face, radius, colour(fill));
    if side < LEGIBLE {
        return;
    }
    let max_chars = match area.width() {
        ..28.0 => 3,
        ..50.0 => 4,
        _ => 6,
    };
    let label = tile_label(tile, max_chars);
    let font =
        Font { size: (0.46 * side).max(10.0), bold: true, colour: colour(cx.theme.text_on(fill)) };
    let available = if label.len() > 3 { 0.84 } else { 0.74 };
    // Fit by the number of digits, so that 1024 and 2048 get the same font size.
    let font = cx.fitted(&"0".repeat(label.len()), font, available * area.width());
    let galley = cx.lay_out(&label, font, f32::INFINITY, 1, Align::Min);
    let corner = area.center() - galley.mesh_bounds.center().to_vec2();
    let mut shape = Shape::galley(corner, galley, font.colour);
    // Scaling the shape spares the atlas a set of glyphs for each frame.
    if scale != 1.0 {
        shape.transform(TSTransform::new(area.center().to_vec2() * (1.0 - scale), scale));
    }
    cx.painter().add(shape);
}

/// An arrow on the edge of the board in `area` that a move would slide the tiles to.
pub fn draw_arrow(cx: &DrawCtx<'_>, area: Rect, direction: Direction, fill: Color32) {
    let radius = (0.055 * area.size().max_elem()).clamp(11.0, 22.0 * cx.unit);
    let centre =
        area.center() + unit_vector(direction) * (area.size() / 2.0 - Vec2::splat(0.45 * radius));
    cx.painter().circle(centre, radius, fill, (0.14 * radius, cx.colours.background));
    cx.turned_icon(Icon::ARROW, direction, centre, 1.1 * radius, cx.colours.background);
}
