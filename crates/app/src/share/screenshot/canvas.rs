//! Rounded boxes and centred text. A general 2D library would add 45 kB to the web page's download.

use ab_glyph_rasterizer::point;
use skrifa::FontRef;

use super::glyph::Glyph;
use crate::prefs::Rgb;
use crate::share::fonts::{self, Weight};
use crate::text::Language;

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

/// Rows of RGBA pixels.
pub struct Canvas {
    width: usize,
    pixels: Vec<[u8; 4]>,
    fonts: Vec<FontRef<'static>>,
}

fn bold_fonts(language: Language) -> Vec<FontRef<'static>> {
    let parsed = |bytes| FontRef::new(bytes).expect("it is one of this build's fonts");
    fonts::of(language, Weight::Bold).into_iter().map(parsed).collect()
}

impl Canvas {
    pub fn new(width: f32, height: f32, Rgb(red, green, blue): Rgb, language: Language) -> Self {
        let mut canvas = Self { fonts: bold_fonts(language), ..Self::clear(width, height) };
        canvas.pixels.fill([red, green, blue, u8::MAX]);
        canvas
    }

    pub fn clear(width: f32, height: f32) -> Self {
        let pixels = vec![[0; 4]; width as usize * height as usize];
        Self { width: width as usize, pixels, fonts: bold_fonts(Language::ENGLISH) }
    }

    pub fn rounded(&mut self, Area { x, y, w, h }: Area, radius: f32, fill: Rgb) {
        // How far a pixel's centre is past the centres of the corners' circles.
        let past = |at: usize, start: f32, length: f32| {
            ((at as f32 + 0.5 - start - length / 2.0).abs() - length / 2.0 + radius).max(0.0)
        };
        for row in y as usize..(y + h).ceil() as usize {
            for col in x as usize..(x + w).ceil() as usize {
                let (dx, dy) = (past(col, x, w), past(row, y, h));
                self.paint(col, row, fill, radius + 0.5 - (dx * dx + dy * dy).sqrt());
            }
        }
    }

    /// Centres the text in `area`, at `size` or as large as fits.
    pub fn text(&mut self, text: &str, area: Area, size: f32, ink: Rgb) {
        const CAP_HEIGHT: f32 = 0.73;
        let fonts = self.fonts.clone();
        let glyphs: Vec<_> = text.chars().filter_map(|c| Glyph::find(&fonts, c)).collect();
        let width: f32 = glyphs.iter().map(Glyph::advance).sum();
        let size = size.min(area.w / width);
        let mut pen = point(
            area.x + (area.w - width * size) / 2.0,
            area.y + (area.h + CAP_HEIGHT * size) / 2.0,
        );
        for glyph in glyphs {
            glyph.draw(size, pen, |x, y, coverage| {
                if let (Ok(col), Ok(row)) = (x.try_into(), y.try_into()) {
                    self.paint(col, row, ink, coverage);
                }
            });
            pen.x += size * glyph.advance();
        }
    }

    /// Lays a colour over a pixel, of which it covers this share.
    fn paint(&mut self, col: usize, row: usize, Rgb(red, green, blue): Rgb, coverage: f32) {
        let is_seen = col < self.width && coverage > 0.002;
        let Some(pixel) = self.pixels.get_mut(row * self.width + col).filter(|_| is_seen) else {
            return;
        };
        if coverage >= 1.0 {
            return *pixel = [red, green, blue, u8::MAX];
        }
        let under = f32::from(pixel[3]) / 255.0 * (1.0 - coverage);
        for (old, new) in pixel.iter_mut().zip([red, green, blue]) {
            *old = ((f32::from(new) * coverage + f32::from(*old) * under) / (coverage + under))
                .round() as u8;
        }
        pixel[3] = (255.0 * (coverage + under)).round() as u8;
    }

    pub fn into_png(self) -> Vec<u8> {
        let (mut bytes, height) = (Vec::new(), self.pixels.len() / self.width);
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder
            .write_header()
            .and_then(|mut it| it.write_image_data(self.pixels.as_flattened()));
        written.expect("encoding into memory cannot fail");
        bytes
    }

    pub fn into_rgba(self) -> Vec<u8> {
        self.pixels.into_flattened()
    }
}
