//! The board, drawn in pixels that are a cell wide and half a cell high.

use app::chars::tile_label;
use app::play::{BoardView, Sprite};
use app::protocol::{Mark, Target};
use engine::{Cell, Direction, Size};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::digits;
use super::painter::{Painter, after, below, centred};

/// A box in pixels.
#[derive(Clone, Copy)]
struct Pixels {
    x: i32,
    y: i32,
    w: i32,
    h: i32,
}

/// How large a board is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    size: Size,
    /// The distance from one tile to the next.
    pub rows: u16,
    columns: u16,
}

impl Scale {
    /// Four characters a tile.
    pub fn smallest(size: Size) -> Self {
        Self { size, rows: 2, columns: 5 }
    }

    /// The largest that fits. Tiles are square, or wider where their labels need it.
    pub fn to_fit(size: Size, width: u16, height: u16) -> Option<Self> {
        // Where a tile has whole rows and a label of text, it needs a middle row.
        let heights = (2..=14).rev().filter(|rows| ![5, 7].contains(rows));
        let scales = heights.flat_map(|rows: u16| {
            let square = 2 * rows + 1;
            (square..=(square + 1).max(7)).rev().map(move |columns| Self { size, rows, columns })
        });
        scales.into_iter().find(|scale| scale.width() <= width && scale.height() <= height)
    }

    pub fn width(self) -> u16 {
        self.size.width() as u16 * self.columns + self.gap()
    }

    pub fn height(self) -> u16 {
        self.size.height() as u16 * self.rows + 1
    }

    /// In pixels. A whole row if there is room, since many fonts leave seams at half blocks.
    fn gap(self) -> u16 {
        if self.rows >= 4 { 2 } else { 1 }
    }

    /// The whole rows of a cell, on a board that is drawn in `area`.
    fn cell(self, area: Rect, Cell { row, col }: Cell) -> Rect {
        let (x, y) =
            (area.x + self.gap() + col as u16 * self.columns, area.y + 1 + row as u16 * self.rows);
        Rect::new(x, y, self.columns - self.gap(), self.rows - 1)
    }

    fn tile(self, row: f32, col: f32, scale: f32) -> Pixels {
        let (across, down) = (i32::from(self.columns), 2 * i32::from(self.rows));
        let gap = i32::from(self.gap());
        let (w, h) = (across - gap, down - gap);
        let grown = |side: i32| ((side as f32 * (scale - 1.0) / 2.0).round() as i32).min(gap / 2);
        Pixels {
            x: gap + (col * across as f32).round() as i32 - grown(w),
            y: gap + (row * down as f32).round() as i32 - grown(h),
            w: w + 2 * grown(w),
            h: h + 2 * grown(h),
        }
    }
}

/// Draws the board at the top of `area`, in the middle. Returns where it is.
pub fn draw(painter: &mut Painter<'_>, area: Rect, scale: Scale, board: &BoardView) -> Rect {
    let area = centred(Rect { height: scale.height(), ..area }, scale.width(), scale.height());
    let palette = painter.palette;
    let (w, h) = (i32::from(area.width), 2 * i32::from(area.height));
    let mut canvas = Canvas { w, h, pixels: vec![palette.background; (w * h) as usize] };
    let height = board.size().height() as u16 * 2 * scale.rows + scale.gap();
    canvas.fill(Pixels { x: 0, y: 0, w, h: height.into() }, palette.board);
    let mut labels = Vec::new();
    for at @ Cell { row, col } in board.size().cells() {
        let cell = scale.tile(row as f32, col as f32, 1.0);
        canvas.fill(cell, palette.empty);
        if board.position.is_wall(at) {
            // Every whole row of the cell is hatched, which needs no colour.
            for y in (cell.y + cell.y % 2..cell.y + cell.h - 1).step_by(2) {
                let style = painter.plain().bg(palette.empty);
                labels.push((Pixels { y, h: 1, ..cell }, "#".repeat(cell.w as usize), style));
            }
        } else if palette.empty == palette.board {
            labels.push((cell, "·".to_owned(), painter.muted().bg(palette.empty)));
        }
    }
    for Sprite { tile, row, col, scale: zoom } in board.sprites() {
        let (at_rest, paint) = (scale.tile(row, col, 1.0), palette.tile(tile));
        canvas.fill(scale.tile(row, col, zoom), paint.fill);
        if zoom < 0.7 {
            continue;
        }
        // Block digits are holes in a tile that has no colour.
        let ink = if palette.empty == Color::Reset { Color::Reset } else { paint.ink };
        if at_rest.w >= digits::width(4) + 2 {
            canvas.draw_digits(at_rest, &tile_label(tile, digits::count(at_rest.w - 2)), ink);
        } else {
            labels.push((at_rest, tile_label(tile, at_rest.w as usize), paint.style().bold()));
        }
    }
    canvas.blit(painter, area);
    for (tile, label, style) in labels {
        let count = label.chars().count() as i32;
        let (x, y) = (tile.x + (tile.w - count + 1) / 2, (tile.y + tile.h / 2) / 2);
        for (x, c) in (x..).zip(label.chars()) {
            let at = Position::new(area.x + x as u16, area.y + y as u16);
            // Skip a character that a sliding tile has covered.
            let showing = [2 * y, 2 * y + 1].map(|y| canvas.get(x, y)) == [style.bg; 2];
            if let Some(cell) = painter.buffer.cell_mut(at).filter(|_| showing) {
                cell.set_char(c).set_style(style);
            }
        }
    }
    area
}

/// Draws a time in block digits, in the middle of `area`.
pub fn draw_clock(painter: &mut Painter<'_>, area: Rect, time: &str, ink: Color) {
    let (w, h) = (i32::from(area.width), 2 * i32::from(area.height));
    let mut canvas = Canvas { w, h, pixels: vec![painter.palette.background; (w * h) as usize] };
    canvas.draw_digits(Pixels { x: 0, y: 0, w, h }, time, ink);
    canvas.blit(painter, area);
}

/// Draws a mark on the board that is in `area`.
pub fn mark(painter: &mut Painter<'_>, area: Rect, scale: Scale, mark: Mark) {
    let cell = scale.cell(area, mark.cell());
    let style = match mark {
        Mark::Cursor(_) => painter.focused(),
        Mark::Highlight(_) => painter.warning().reversed(),
    };
    // Brackets at the cell's sides, so that its tile can still be read.
    for (x, symbol) in [(cell.x - 1, "["), (cell.right(), "]")] {
        for line in (Rect { x, width: 1, ..cell }).rows() {
            painter.left(line, symbol, style);
        }
    }
}

pub fn register_cells(painter: &mut Painter<'_>, area: Rect, scale: Scale) {
    for at in scale.size.cells() {
        painter.on_click(scale.cell(area, at), Target::Cell(at));
    }
}

/// Marks the edge of the board in `area` that a move would slide the tiles to.
pub fn draw_arrow(painter: &mut Painter<'_>, area: Rect, direction: Direction) {
    let (across, down) = (centred(area, 7, area.height), centred(area, area.width, 3));
    let (mark, symbol) = match direction {
        Direction::Up => (Rect { height: 1, ..across }, " ↑ ↑ ↑ "),
        Direction::Down => (below(across, area.height - 1), " ↓ ↓ ↓ "),
        Direction::Left => (Rect { width: 1, ..down }, "←"),
        Direction::Right => (after(down, area.width - 1), "→"),
    };
    for line in mark.rows() {
        painter.fill(line, painter.palette.accent.fill);
        painter.left(line, symbol, painter.focused());
    }
}

struct Canvas {
    w: i32,
    h: i32,
    pixels: Vec<Color>,
}

impl Canvas {
    fn get(&self, x: i32, y: i32) -> Option<Color> {
        self.pixels.get((y * self.w + x) as usize).copied()
    }

    fn fill(&mut self, Pixels { x, y, w, h }: Pixels, colour: Color) {
        for y in y.max(0)..(y + h).min(self.h) {
            for x in x.max(0)..(x + w).min(self.w) {
                self.pixels[(y * self.w + x) as usize] = colour;
            }
        }
    }

    fn draw_digits(&mut self, tile: Pixels, label: &str, ink: Color) {
        let width = digits::width(label.len());
        let zoom = ((tile.w - 4) / width).min(tile.h / 8).max(1);
        let left = tile.x + (tile.w - width * zoom) / 2;
        let top = tile.y + (tile.h - digits::HEIGHT * zoom) / 2;
        for (x, y) in digits::pixels(label) {
            self.fill(Pixels { x: left + x * zoom, y: top + y * zoom, w: zoom, h: zoom }, ink);
        }
    }

    fn blit(&self, painter: &mut Painter<'_>, area: Rect) {
        for at in area.intersection(painter.buffer.area).positions() {
            let (x, y) = (i32::from(at.x - area.x), 2 * i32::from(at.y - area.y));
            let [top, bottom] = [y, y + 1].map(|y| self.get(x, y).unwrap_or_default());
            // The terminal's own background can only be a cell's background.
            let (symbol, fg, bg) = match (top, bottom) {
                _ if top == bottom => (' ', Color::Reset, top),
                (_, Color::Reset) => ('▀', top, bottom),
                _ => ('▄', bottom, top),
            };
            painter.buffer[at].set_char(symbol).set_fg(fg).set_bg(bg);
        }
    }
}
