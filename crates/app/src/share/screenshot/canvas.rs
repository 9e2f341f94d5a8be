//! Rounded boxes and centred text.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve, Point};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Transform};

use crate::prefs::Rgb;
use crate::share::fonts;

static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [fonts::BOLD, fonts::CHINESE_LABELS]
        .map(|bytes| FontRef::try_from_slice(bytes).expect("it is built in"))
});

pub fn font_with(c: char) -> Option<&'static FontRef<'static>> {
    FONTS.iter().find(|font| font.glyph_id(c).0 != 0)
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(width: f32, height: f32, background: Rgb) -> Self {
        let mut canvas = Self::clear(width, height);
        canvas.0.fill(colour(background));
        canvas
    }

    pub fn clear(width: f32, height: f32) -> Self {
        Self(Pixmap::new(width as u32, height as u32).expect("pictures have a modest size"))
    }

    pub fn rounded(&mut self, Area { x, y, w, h }: Area, radius: f32, fill: Rgb) {
        let (right, bottom) = (x + w, y + h);
        let mut path = PathBuilder::new();
        path.move_to(x + radius, y);
        path.line_to(right - radius, y);
        path.quad_to(right, y, right, y + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(x + radius, bottom);
        path.quad_to(x, bottom, x, bottom - radius);
        path.line_to(x, y + radius);
        path.quad_to(x, y, x + radius, y);
        self.fill(path.finish(), Transform::identity(), fill);
    }

    /// Centres the text in `area`, at `size` or as large as fits.
    pub fn text(&mut self, text: &str, area: Area, size: f32, ink: Rgb) {
        const CAP_HEIGHT: f32 = 0.73;
        let mut path = PathBuilder::new();
        let width = text.chars().fold(0.0, |pen, c| pen + add_glyph(&mut path, c, pen));
        let size = size.min(area.w / width);
        let x = area.x + (area.w - width * size) / 2.0;
        let baseline = area.y + (area.h + CAP_HEIGHT * size) / 2.0;
        self.fill(path.finish(), Transform::from_row(size, 0.0, 0.0, -size, x, baseline), ink);
    }

    fn fill(&mut self, path: Option<Path>, transform: Transform, fill: Rgb) {
        let mut paint = Paint::default();
        paint.set_color(colour(fill));
        if let Some(path) = path.and_then(|path| path.transform(transform)) {
            self.0.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn into_png(self) -> Vec<u8> {
        self.0.encode_png().expect("encoding into memory cannot fail")
    }

    pub fn into_rgba(self) -> Vec<u8> {
        self.0.take_demultiplied()
    }
}

/// Adds a character's outline at `pen`, and returns its advance. Both are in ems.
fn add_glyph(path: &mut PathBuilder, c: char, pen: f32) -> f32 {
    let Some(font) = font_with(c) else { return 0.0 };
    let (id, em) = (font.glyph_id(c), font.units_per_em().unwrap_or(1000.0));
    let x = |point: Point| pen + point.x / em;
    let y = |point: Point| point.y / em;
    let mut at = None;
    for curve in font.outline(id).into_iter().flat_map(|outline| outline.curves) {
        let (OutlineCurve::Line(from, to)
        | OutlineCurve::Quad(from, _, to)
        | OutlineCurve::Cubic(from, _, _, to)) = curve;
        if at.replace(to) != Some(from) {
            path.move_to(x(from), y(from));
        }
        match curve {
            OutlineCurve::Line(..) => path.line_to(x(to), y(to)),
            OutlineCurve::Quad(_, a, _) => path.quad_to(x(a), y(a), x(to), y(to)),
            OutlineCurve::Cubic(_, a, b, _) => path.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
        }
    }
    font.h_advance_unscaled(id) / em
}

fn colour(Rgb(r, g, b): Rgb) -> Color {
    Color::from_rgba8(r, g, b, 255)
}
