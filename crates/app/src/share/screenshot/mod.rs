//! A picture of a game, in rounded boxes and centred text.

#[cfg(not(target_arch = "wasm32"))]
mod png;

use engine::{Board, Cell};
use store::Daily;

use crate::chars::tile_label;
use crate::play::BRICKS;
use crate::prefs::{Rgb, Theme};
use crate::text::Language;
use crate::time::{Now, Zone};
#[cfg(not(target_arch = "wasm32"))]
pub use png::icon_png;

const MARGIN: f32 = 40.0;
const HEADER: f32 = 96.0;
/// The board's longer side.
const BOARD: f32 = 720.0;
/// Wide enough for the title and the two scores, even over a narrow board.
const MIN_WIDTH: f32 = 640.0;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub trait Canvas {
    /// A transparent canvas.
    fn new(width: f32, height: f32, language: Language) -> Self;

    fn rounded_rect(&mut self, area: Area, radius: f32, colour: Rgb);

    /// Centres bold text in `area`, at `size` or as large as fits.
    fn text(&mut self, text: &str, area: Area, size: f32, colour: Rgb);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub board: Board,
    pub score: u64,
    pub best: u64,
    pub assisted: bool,
    pub daily: Option<Daily>,
    pub theme: &'static Theme,
    pub language: Language,
}

impl Picture {
    /// What to call its file: the local time, and the score.
    pub fn name(&self, zone: Zone, now: Now) -> String {
        let minute = zone.date_text(now.wall).replace(['-', ':'], "").replace(' ', "-");
        format!("{minute}{:02}-{}", zone.local(now.wall).second(), self.score)
    }

    pub fn draw<C: Canvas>(&self) -> C {
        let (cols, rows) = (self.board.size().width() as f32, self.board.size().height() as f32);
        let pitch = BOARD / (cols.max(rows) + 0.1);
        let (w, h) = (pitch * (cols + 0.1), pitch * (rows + 0.1));
        let width = w.max(MIN_WIDTH);
        let top = MARGIN + HEADER + if self.daily.is_some() { 64.0 } else { 28.0 };
        let whole = Area { x: 0.0, y: 0.0, w: width + 2.0 * MARGIN, h: top + h + MARGIN };
        let mut canvas = C::new(whole.w, whole.h, self.language);
        canvas.rounded_rect(whole, 0.0, self.theme.background);
        self.header(&mut canvas, width);
        if let Some(daily) = self.daily {
            let line = Area { x: MARGIN, y: MARGIN + HEADER + 12.0, w: width, h: 40.0 };
            canvas.text(&self.language.daily_name(daily), line, 30.0, self.theme.text);
        }
        self.tiles(&mut canvas, Area { x: MARGIN + (width - w) / 2.0, y: top, w, h }, pitch);
        canvas
    }

    fn header(&self, canvas: &mut impl Canvas, width: f32) {
        let (theme, language) = (self.theme, self.language);
        let title = Area { x: MARGIN, y: MARGIN, w: 210.0, h: HEADER };
        if self.assisted {
            canvas.text("2048", Area { h: 70.0, ..title }, 72.0, theme.text);
            let badge = Area { y: MARGIN + 70.0, h: 26.0, ..title };
            canvas.text(language.assisted(), badge, 24.0, theme.accent);
        } else {
            canvas.text("2048", title, 84.0, theme.text);
        }
        for (from_right, label, value) in
            [(396.0, language.score(), self.score), (190.0, language.best(), self.best)]
        {
            let area = Area { x: MARGIN + width - from_right, w: 190.0, ..title };
            canvas.rounded_rect(area, 14.0, theme.surface);
            canvas.text(label, Area { y: area.y + 10.0, h: 28.0, ..area }, 20.0, theme.muted);
            let number = Area { x: area.x + 12.0, y: area.y + 36.0, w: area.w - 24.0, h: 50.0 };
            canvas.text(&language.number(value), number, 40.0, theme.text);
        }
    }

    fn tiles(&self, canvas: &mut impl Canvas, board: Area, pitch: f32) {
        let theme = self.theme;
        canvas.rounded_rect(board, pitch * 0.14, theme.board);
        for cell @ Cell { row, col } in self.board.size().cells() {
            let (x, y) =
                (board.x + pitch * (col as f32 + 0.1), board.y + pitch * (row as f32 + 0.1));
            let area = Area { x, y, w: pitch * 0.9, h: pitch * 0.9 };
            if self.board.is_wall(cell) {
                for [left, top, w, h] in BRICKS.map(|brick| brick.map(|it| it * area.w)) {
                    let brick = Area { x: x + left, y: y + top, w, h };
                    canvas.rounded_rect(brick, pitch * 0.03, theme.muted);
                }
                continue;
            }
            let tile = self.board.get(cell);
            let fill = tile.map_or(theme.empty, |tile| theme.tile(tile));
            canvas.rounded_rect(area, pitch * 0.09, fill);
            if let Some(tile) = tile {
                let inner = Area { x: x + pitch * 0.08, w: pitch * 0.74, ..area };
                canvas.text(&tile_label(tile, 6), inner, pitch * 0.42, theme.text_on(fill));
            }
        }
    }
}
