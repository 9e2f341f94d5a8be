//! The board and its tiles.

use app::chars::tile_label;
use app::play::{BoardView, Sprite};
use app::protocol::{Event, Mark, Target};
use eframe::egui::emath::TSTransform;
use eframe::egui::{Align, Color32, Rect, Role, Sense, Shape, StrokeKind, Vec2, WidgetInfo, vec2};
use engine::{Cell, Direction, Size, Tile};

use super::icons::{Icon, heading};
use super::pen::{Font, Pen, colour};

/// Between tiles, as a share of the distance from one to the next.
const GAP: f32 = 0.1;
/// Tiles smaller than this, in points, are told apart by colour alone.
const LEGIBLE: f32 = 15.0;

/// The largest that a board can be within `room`.
pub fn size_within(size: Size, room: Vec2) -> Vec2 {
    let cells = vec2(size.width() as f32 + GAP, size.height() as f32 + GAP);
    cells * (room / cells).min_elem().max(1.0)
}

/// Draws it as large as fits, in the middle of `room`. Returns where.
pub fn draw(pen: &mut Pen<'_>, room: Rect, board: &BoardView) -> Rect {
    let area = Rect::from_center_size(room.center(), size_within(board.size(), room.size()));
    let pitch = area.width() / (board.size().width() as f32 + GAP);
    let place = |row, col| tile_place(area, board.size(), row, col);
    pen.painter().rect_filled(area, 0.16 * pitch, colour(pen.theme.board));
    for Cell { row, col } in board.size().cells() {
        pen.painter().rect_filled(
            place(row as f32, col as f32),
            0.09 * pitch,
            colour(pen.theme.empty),
        );
    }
    for &Sprite { tile, row, col, scale } in &board.sprites {
        draw_tile(pen, place(row, col), tile, scale);
    }
    area
}

fn tile_place(area: Rect, size: Size, row: f32, col: f32) -> Rect {
    let pitch = area.width() / (size.width() as f32 + GAP);
    Rect::from_min_size(
        area.min + vec2(col + GAP, row + GAP) * pitch,
        Vec2::splat(pitch * (1.0 - GAP)),
    )
}

pub fn cell_place(area: Rect, size: Size, at: Cell) -> Rect {
    tile_place(area, size, at.row as f32, at.col as f32)
}

/// Over the board in `area`.
pub fn mark(pen: &Pen<'_>, area: Rect, size: Size, mark: Mark) {
    let cell = cell_place(area, size, mark.cell());
    let (colours, radius, width) =
        (pen.colours, 0.1 * cell.height(), (0.05 * cell.height()).max(2.0));
    let colour = match mark {
        Mark::Cursor(_) => colours.accent,
        Mark::Noted(_) => colours.text,
    };
    pen.painter().rect_stroke(cell, radius, (width, colour), StrokeKind::Outside);
}

pub fn take_clicks(pen: &mut Pen<'_>, area: Rect, size: Size) {
    for at in size.cells() {
        let response = pen.sense(cell_place(area, size, at), at, Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, !pen.is_covered, pen.text.cell(at)));
        if response.clicked() {
            pen.send(Event::Click(Target::Cell(at)));
        }
    }
}

/// As [`draw`], told to screen readers too.
pub fn draw_and_describe(pen: &mut Pen<'_>, room: Rect, board: &BoardView) -> Rect {
    let (area, text) = (draw(pen, room, board), pen.text);
    pen.describe(area, || text.fact(text.board(), text.spoken_board(&board.position)));
    area
}

pub fn draw_tile(pen: &Pen<'_>, area: Rect, tile: Tile, scale: f32) {
    let (fill, side) = (pen.theme.tile(tile), area.height());
    let (face, radius) = (area.scale_from_center(scale), 0.1 * side * scale);
    if side >= LEGIBLE {
        let edge = colour(fill).lerp_to_gamma(Color32::BLACK, 0.16);
        pen.painter().rect_filled(face.translate(vec2(0.0, 0.028 * side)), radius, edge);
    }
    pen.painter().rect_filled(face, radius, colour(fill));
    if side < LEGIBLE {
        return;
    }
    let label = tile_label(
        tile,
        match area.width() {
            ..28.0 => 3,
            ..50.0 => 4,
            _ => 6,
        },
    );
    let font =
        Font { size: (0.46 * side).max(10.0), bold: true, colour: colour(pen.theme.text_on(fill)) };
    let room = if label.len() > 3 { 0.84 } else { 0.74 };
    // By the count of digits alone, so that 1024 and 2048 have one size.
    let font = pen.fitted(&"0".repeat(label.len()), font, room * area.width());
    let galley = pen.lay_out(&label, font, f32::INFINITY, 1, Align::Min);
    let corner = area.center() - galley.mesh_bounds.center().to_vec2();
    let mut shape = Shape::galley(corner, galley, font.colour);
    // Scaling the shape spares the atlas a set of glyphs for each frame.
    if scale != 1.0 {
        shape.transform(TSTransform::new(area.center().to_vec2() * (1.0 - scale), scale));
    }
    pen.painter().add(shape);
}

/// An arrow on the edge of the board in `area` that a move would slide the tiles to.
pub fn point(pen: &Pen<'_>, area: Rect, direction: Direction, fill: Color32) {
    let radius = (0.055 * area.size().max_elem()).clamp(11.0, 22.0 * pen.unit);
    let centre =
        area.center() + heading(direction) * (area.size() / 2.0 - Vec2::splat(0.45 * radius));
    pen.painter().circle(centre, radius, fill, (0.14 * radius, pen.colours.background));
    Icon::Arrow(direction).draw(pen.painter(), centre, 1.1 * radius, pen.colours.background);
}
