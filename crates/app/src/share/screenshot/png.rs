//! Draws pictures as PNG files, with no window and no system font.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::{Area, Canvas, Picture};
use crate::prefs::{Rgb, Theme};
use crate::share::fonts::{self, Weight};
use crate::text::Language;

/// The size at which text is laid out before it is scaled, since skrifa rounds to 64ths of a pixel.
const EM: f32 = 1000.0;
/// The height of a capital letter, in ems.
const CAP_HEIGHT: f32 = 0.73;

impl Picture {
    pub fn to_png(&self) -> Vec<u8> {
        self.draw::<Raster>().to_png()
    }
}

/// The program's icon: four tiles on a rounded board.
pub fn icon_png(side: u32) -> Vec<u8> {
    let (theme, side) = (Theme::ALL[0], side as f32);
    let mut canvas = Raster::new(side, side, Language::ENGLISH);
    canvas.rounded_rect(Area { x: 0.0, y: 0.0, w: side, h: side }, side * 0.2, theme.text);
    for (index, (digit, shade)) in [("2", 1), ("0", 3), ("4", 7), ("8", 9)].into_iter().enumerate()
    {
        let offset = |place: usize| side * (0.08 + 0.445 * place as f32);
        let area =
            Area { x: offset(index % 2), y: offset(index / 2), w: side * 0.395, h: side * 0.395 };
        let fill = theme.tile_colours()[shade];
        canvas.rounded_rect(area, side * 0.12, fill);
        canvas.text(digit, area, side * 0.32, theme.text_on(fill));
    }
    canvas.to_png()
}

struct Raster {
    pixmap: Pixmap,
    fonts: Vec<FontRef<'static>>,
}

impl Canvas for Raster {
    fn new(width: f32, height: f32, language: Language) -> Self {
        let parse = |bytes| FontRef::new(bytes).expect("it is one of this build's fonts");
        Self {
            pixmap: Pixmap::new(width as u32, height as u32).expect("no picture is empty"),
            fonts: fonts::of(language, Weight::Bold).into_iter().map(parse).collect(),
        }
    }

    fn rounded_rect(&mut self, Area { x, y, w, h }: Area, radius: f32, colour: Rgb) {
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

    fn text(&mut self, text: &str, area: Area, size: f32, colour: Rgb) {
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
}

impl Raster {
    fn fill(&mut self, path: PathBuilder, transform: Transform, Rgb(red, green, blue): Rgb) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        if let Some(path) = path.finish() {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
        }
    }

    fn to_png(&self) -> Vec<u8> {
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
