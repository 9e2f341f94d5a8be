//! A character's outline, as pixels.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

pub struct Glyph<'a> {
    font: &'a FontRef<'static>,
    id: GlyphId,
}

impl<'a> Glyph<'a> {
    /// From the first font that has it.
    pub fn find(fonts: &'a [FontRef<'static>], c: char) -> Option<Self> {
        fonts.iter().find_map(|font| Some(Self { font, id: font.charmap().map(c)? }))
    }

    /// In ems.
    pub fn advance(&self) -> f32 {
        // skrifa rounds to 64ths of a pixel, so a size of 1 would be too coarse.
        const SIZE: f32 = 1000.0;
        let metrics = self.font.glyph_metrics(Size::new(SIZE), LocationRef::default());
        metrics.advance_width(self.id).unwrap_or(0.0) / SIZE
    }

    /// Gives each pixel near it with the share that it covers. `start` is on the baseline.
    pub fn draw(&self, size: f32, start: Point, mut paint: impl FnMut(isize, isize, f32)) {
        // No glyph reaches further than this from where it starts.
        let (left, top) = ((start.x - 0.5 * size).floor(), (start.y - 1.5 * size).floor());
        let side = (2.0 * size) as usize + 2;
        let origin = point(start.x - left, start.y - top);
        let mut pen =
            Pen { pixels: Rasterizer::new(side, side), origin, first: origin, last: origin };
        let outline = self.font.outline_glyphs().get(self.id);
        if outline.is_some_and(|it| it.draw(Size::new(size), &mut pen).is_ok()) {
            pen.pixels.for_each_pixel_2d(|x, y, coverage| {
                paint(left as isize + x as isize, top as isize + y as isize, coverage);
            });
        }
    }
}

struct Pen {
    pixels: Rasterizer,
    origin: Point,
    /// Of the contour that is being drawn.
    first: Point,
    last: Point,
}

impl Pen {
    /// A font's y goes up.
    fn at(&self, x: f32, y: f32) -> Point {
        point(self.origin.x + x, self.origin.y - y)
    }

    /// Returns the old place and the new.
    fn go(&mut self, x: f32, y: f32) -> (Point, Point) {
        let to = self.at(x, y);
        (std::mem::replace(&mut self.last, to), to)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.first = self.go(x, y).1;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.pixels.draw_line(from, to);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.pixels.draw_quad(from, self.at(cx, cy), to);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.pixels.draw_cubic(from, self.at(cx0, cy0), self.at(cx1, cy1), to);
    }

    fn close(&mut self) {
        self.pixels.draw_line(self.last, self.first);
    }
}
