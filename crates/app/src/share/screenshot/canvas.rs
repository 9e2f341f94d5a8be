//! Rounded boxes and centred text, as tiny-skia paths.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

use crate::prefs::Rgb;
use crate::share::fonts::{self, Weight};
use crate::text::Language;

/// The size at which text is laid out before it is scaled, since skrifa rounds to 64ths of a pixel.
const EM: f32 = 1000.0;
/// The height of a capital letter, in ems.
const CAP_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub struct Canvas {
    pub pixmap: Pixmap,
    fonts: Vec<FontRef<'static>>,
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(width: f32, height: f32, language: Language) -> Self {
        let parse = |bytes| FontRef::new(bytes).expect("it is one of this build's fonts");
        Self {
            pixmap: Pixmap::new(width as u32, height as u32).expect("no picture is empty"),
            fonts: fonts::of(language, Weight::Bold).into_iter().map(parse).collect(),
        }
    }

    pub fn rounded_rect(&mut self, Area { x, y, w, h }: Area, radius: f32, colour: Rgb) {
        // With its control points this far from the corner, a cubic curve is a quarter circle.
        let (inset, mut path) = (0.448 * radius, PathBuilder::new());
        path.move_to(0.0, radius);
        path.cubic_to(0.0, inset, inset, 0.0, radius, 0.0);
        path.line_to(w - radius, 0.0);
        path.cubic_to(w - inset, 0.0, w, inset, w, radius);
        path.line_to(w, h - radius);
        path.cubic_to(w, h - inset, w - inset, h, w - radius, h);
        path.line_to(radius, h);
        path.cubic_to(inset, h, 0.0, h - inset, 0.0, h - radius);
        self.fill(path, Transform::from_translate(x, y), colour);
    }

    /// Centres the text in `area`, at `size` or as large as fits.
    pub fn text(&mut self, text: &str, area: Area, size: f32, colour: Rgb) {
        let (mut path, mut width) = (PathBuilder::new(), 0.0);
        let find = |c| self.fonts.iter().find_map(|font| Some((font, font.charmap().map(c)?)));
        for (font, id) in text.chars().filter_map(find) {
            add_glyph(&mut path, font, id, width);
            let metrics = font.glyph_metrics(Size::new(EM), LocationRef::default());
            width += metrics.advance_width(id).unwrap_or(0.0);
        }
        let scale = (size / EM).min(area.w / width);
        let left = area.x + (area.w - width * scale) / 2.0;
        let baseline = area.y + (area.h + CAP_HEIGHT * EM * scale) / 2.0;
        // A font's y axis points up.
        self.fill(path, Transform::from_row(scale, 0.0, 0.0, -scale, left, baseline), colour);
    }

    fn fill(&mut self, path: PathBuilder, transform: Transform, Rgb(red, green, blue): Rgb) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        if let Some(path) = path.finish() {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
        }
    }

    pub fn to_png(&self) -> Vec<u8> {
        self.pixmap.encode_png().expect("encoding into memory cannot fail")
    }
}

/// Adds a glyph's outline to the path, `left` units along the baseline.
fn add_glyph(path: &mut PathBuilder, font: &FontRef<'_>, id: skrifa::GlyphId, left: f32) {
    let mut outline = Vec::new();
    let _ = font.outline_glyphs().get(id).map(|glyph| glyph.draw(Size::new(EM), &mut outline));
    for element in outline {
        match element {
            PathElement::MoveTo { x, y } => path.move_to(left + x, y),
            PathElement::LineTo { x, y } => path.line_to(left + x, y),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(left + cx0, cy0, left + x, y),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                path.cubic_to(left + cx0, cy0, left + cx1, cy1, left + x, y);
            }
            PathElement::Close => path.close(),
        }
    }
}
