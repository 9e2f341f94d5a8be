//! Draws pictures on the browser's canvas, in the page's font.

use app::prefs::Rgb;
use app::share::{Area, Canvas, Picture};
use app::text::Language;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::dom;

struct BrowserCanvas(HtmlCanvasElement, CanvasRenderingContext2d);

/// It does not wait for anything, since a share sheet opens only straight after a tap.
pub fn to_png(picture: &Picture) -> Vec<u8> {
    let url = picture.draw::<BrowserCanvas>().0.to_data_url().unwrap_or_default();
    let bytes = dom::window().atob(url.rsplit(',').next().unwrap_or_default()).unwrap_or_default();
    bytes.chars().map(|byte| byte as u8).collect()
}

impl Canvas for BrowserCanvas {
    fn new(width: f32, height: f32, language: Language) -> Self {
        let canvas = dom::document().create_element("canvas").expect("it is a valid name");
        let canvas: HtmlCanvasElement = canvas.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        canvas.set_lang(language.tag());
        let pen = canvas.get_context("2d").ok().flatten().expect("the canvas is new");
        let pen: CanvasRenderingContext2d = pen.unchecked_into();
        pen.set_text_align("center");
        Self(canvas, pen)
    }

    fn rounded_rect(&mut self, Area { x, y, w, h }: Area, radius: f32, colour: Rgb) {
        self.1.set_fill_style_str(&colour.to_string());
        self.1.begin_path();
        let _ = self.1.round_rect_with_f64(x.into(), y.into(), w.into(), h.into(), radius.into());
        self.1.fill();
    }

    fn text(&mut self, text: &str, Area { x, y, w, h }: Area, size: f32, colour: Rgb) {
        let set_size = |size: f32| {
            self.1.set_font(&format!("800 {}px ui-rounded, system-ui, sans-serif", size as u32));
        };
        set_size(size);
        let size = size.min(size * w / self.1.measure_text(text).map_or(w, |it| it.width() as f32));
        set_size(size);
        self.1.set_fill_style_str(&colour.to_string());
        // A capital letter is about 0.72 of the size high.
        let _ = self.1.fill_text(text, (x + w / 2.0).into(), (y + h / 2.0 + 0.36 * size).into());
    }
}
