//! The drawing context: text and fills at given positions, with their labels for screen readers.

use std::sync::Arc;

use app::prefs::{Rgb, Theme};
use app::protocol::{Event, StatusLine, Tone};
use app::text::{Fact, Language};
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, AsIdSalt, Color32, FontId, Galley, Painter, Rect, Response, Role, ScrollArea,
    Sense, Shadow, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::layout::{RectCut, centred, columns};
use crate::fonts;

/// The minimum side of a touch target in points, from Apple's and the W3C's guidelines.
const MIN_TOUCH_SIZE: f32 = 44.0;
/// The height of a heading, in units.
pub const HEADING: f32 = 30.0;

pub fn colour(Rgb(red, green, blue): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

#[derive(Clone, Copy)]
pub struct Colours {
    pub background: Color32,
    pub surface: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub warning: Color32,
}

impl Colours {
    pub fn of(theme: &Theme) -> Self {
        Self {
            background: colour(theme.background),
            surface: colour(theme.surface),
            text: colour(theme.text),
            muted: colour(theme.muted),
            accent: colour(theme.accent),
            on_accent: colour(theme.text_on(theme.accent)),
            good: colour(theme.good),
            warning: colour(theme.warning),
        }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain => self.text,
            Tone::Muted => self.muted,
            Tone::Good => self.good,
            Tone::Bad => self.warning,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Font {
    /// In points.
    pub size: f32,
    pub bold: bool,
    pub colour: Color32,
}

impl Font {
    pub fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// Sizes are whole, so that resizing a window does not fill the atlas with glyphs.
    pub fn id(self) -> FontId {
        FontId::new(self.size.round().max(1.0), if self.bold { fonts::BOLD } else { fonts::MEDIUM })
    }
}

pub struct DrawCtx<'a> {
    pub ui: &'a mut Ui,
    pub theme: &'static Theme,
    pub colours: Colours,
    pub language: Language,
    /// The number of points in a unit.
    pub unit: f32,
    pub is_touch: bool,
    /// Set for whatever is under a dialog, which takes no clicks and is not read out.
    pub is_inert: bool,
    pub events: &'a mut Vec<Event>,
}

impl DrawCtx<'_> {
    pub fn reborrow(&mut self) -> DrawCtx<'_> {
        DrawCtx { ui: self.ui, events: self.events, ..*self }
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    pub fn send(&mut self, event: Event) {
        self.events.push(event);
    }

    /// The side of a clickable thing in points, enlarged for a touch screen.
    pub fn touch_size(&self, units: f32) -> f32 {
        (units * self.unit).max(if self.is_touch { MIN_TOUCH_SIZE } else { 0.0 })
    }

    pub fn plain(&self, units: f32) -> Font {
        let min = if self.is_touch { 11.0 } else { 10.0 };
        Font { size: (units * self.unit).max(min), bold: false, colour: self.colours.text }
    }

    pub fn bold(&self, units: f32) -> Font {
        Font { bold: true, ..self.plain(units) }
    }

    pub fn muted(&self, units: f32) -> Font {
        self.plain(units).coloured(self.colours.muted)
    }

    pub fn panel(&self, area: Rect, fill: Color32) {
        self.painter().rect_filled(area, 10.0 * self.unit, fill);
    }

    /// The ring around whatever is selected or has the focus.
    pub fn outline(&self, area: Rect) {
        let stroke = (2.0, self.colours.accent);
        self.painter().rect_stroke(area, 10.0 * self.unit, stroke, StrokeKind::Inside);
    }

    /// A panel with a shadow, for a dialog or a result.
    pub fn card(&self, frame: Rect) {
        let (colours, radius) = (self.colours, 16.0 * self.unit);
        let color = Color32::from_black_alpha(45);
        self.painter()
            .add(Shadow { offset: [0, 4], blur: 22, spread: 0, color }.as_shape(frame, radius));
        let rim =
            if self.theme.is_dark() { colours.muted.gamma_multiply(0.35) } else { colours.surface };
        self.painter().rect(frame, radius, colours.background, (1.0, rim), StrokeKind::Inside);
    }

    pub fn with_opacity(
        &mut self,
        name: &str,
        opacity: f32,
        content: impl FnOnce(&mut DrawCtx<'_>),
    ) {
        let mut ui = self.ui.new_child(UiBuilder::new().id_salt(name));
        ui.multiply_opacity(opacity);
        content(&mut DrawCtx { ui: &mut ui, events: self.events, ..*self });
    }

    pub fn sense(&mut self, area: Rect, name: impl AsIdSalt, sense: Sense) -> Response {
        let sense = if self.is_inert { Sense::hover() } else { sense };
        self.ui.interact(area, self.ui.make_persistent_id(name), sense)
    }

    /// Tells screen readers what `area` shows.
    pub fn describe(&mut self, area: Rect, text: impl Fn() -> String) {
        if !self.is_inert {
            let id = self.ui.next_auto_id();
            self.ui.skip_ahead_auto_ids(1);
            let response = self.ui.interact(area, id, Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
        }
    }

    /// Lays out at most `rows` rows, and elides the last if the text is longer.
    pub fn lay_out(
        &self,
        text: &str,
        font: Font,
        width: f32,
        rows: usize,
        align: Align,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple(text.into(), font.id(), font.colour, width);
        job.wrap = TextWrapping { max_rows: rows, break_anywhere: rows == 1, ..job.wrap };
        job.halign = align;
        self.painter().layout_job(job)
    }

    pub fn width(&self, text: &str, font: Font) -> f32 {
        self.lay_out(text, font, f32::INFINITY, 1, Align::Min).size().x
    }

    /// `font`, made smaller if the text would not fit in `width`.
    pub fn fitted(&self, text: &str, font: Font, width: f32) -> Font {
        let size = font.size.round() * width / self.width(text, font).max(1.0);
        Font { size: font.size.min(size.floor()), ..font }
    }

    /// Draws a galley aligned in `area` and centred vertically. Returns its rectangle.
    pub fn galley(&self, area: Rect, align: Align, galley: Arc<Galley>) -> Rect {
        let rect = Align2([align, Align::Center]).align_size_within_rect(galley.size(), area);
        self.painter().galley(rect.min - galley.rect.min.to_vec2(), galley, self.colours.text);
        rect
    }

    /// Draws one line of text. Unlike [`Self::label`], it tells screen readers nothing.
    pub fn write(&self, area: Rect, align: Align, text: &str, font: Font) -> Rect {
        self.galley(area, align, self.lay_out(text, font, area.width() + 1.0, 1, Align::Min))
    }

    pub fn label(&mut self, area: Rect, align: Align, text: &str, font: Font) -> Rect {
        self.describe(area, || text.into());
        self.write(area, align, text, font)
    }

    /// As [`Self::write`], in a smaller font if the text would not fit.
    pub fn write_fitted(&self, area: Rect, align: Align, text: &str, font: Font) -> Rect {
        self.write(area, align, text, self.fitted(text, font, area.width()))
    }

    /// As [`Self::label`], in a smaller font if the text would not fit.
    pub fn label_fitted(&mut self, area: Rect, align: Align, text: &str, font: Font) -> Rect {
        self.label(area, align, text, self.fitted(text, font, area.width()))
    }

    /// Draws wrapped text with the alignment that it was laid out in, and describes it.
    pub fn paragraph(&mut self, area: Rect, galley: Arc<Galley>) {
        self.describe(area, || galley.text().into());
        self.galley(area, galley.job.halign, galley);
    }

    pub fn heading(&mut self, area: &mut Rect, text: &str) {
        self.label(area.cut_top(HEADING * self.unit), Align::Min, text, self.bold(15.0));
    }

    /// A value in a font of `units`, with its label above it.
    pub fn fact(&mut self, area: Rect, fact: &Fact, units: f32) {
        let (label, value) = (self.muted(12.0), self.bold(units));
        let height = 1.25 * (label.size + value.size);
        let mut lines = centred(area, vec2(area.width() - 6.0 * self.unit, height));
        let top = lines.cut_top(1.25 * label.size);
        self.write_fitted(top, Align::Center, fact.label, label);
        self.write_fitted(lines, Align::Center, &fact.value, value);
        let language = self.language;
        self.describe(area, || language.fact(fact.label, &fact.value));
    }

    pub fn facts(&mut self, area: Rect, facts: &[Fact], units: f32) {
        for (rect, fact) in columns(area, facts.len(), 0.0).zip(facts) {
            self.fact(rect, fact, units);
        }
    }

    /// Draws a badge, and cuts its width off the left of `line`.
    pub fn badge(&mut self, line: &mut Rect, badge: Option<&str>) {
        let Some(text) = badge else { return };
        let font = self.bold(11.0).coloured(self.colours.on_accent);
        let rect = line.cut_left(self.width(text, font) + 14.0 * self.unit);
        let rect =
            Rect::from_center_size(rect.center(), vec2(rect.width(), 18.0 * self.unit + 1.0));
        self.panel(rect, self.colours.accent);
        self.label(rect, Align::Center, text, font);
        line.cut_left(6.0 * self.unit);
    }

    /// The font shrinks if it has to, so that a whole path can be read.
    pub fn status(&mut self, area: Rect, StatusLine { text, is_warning }: &StatusLine, units: f32) {
        let colour = if *is_warning { self.colours.warning } else { self.colours.muted };
        let lay_out = |units| {
            let font = self.plain(units).coloured(colour);
            let rows = ((area.height() / (1.2 * font.size)) as usize).max(2);
            self.lay_out(text, font, area.width(), rows, Align::Center)
        };
        let whole = [units, 12.5].into_iter().map(lay_out).find(|galley| !galley.elided);
        self.paragraph(area, whole.unwrap_or_else(|| lay_out(10.0)));
    }

    /// A bar across `share` of its track.
    pub fn bar(&self, mut track: Rect, share: f32, fill: Color32) {
        let radius = track.height() / 2.0;
        self.painter().rect_filled(track, radius, self.colours.muted.gamma_multiply(0.18));
        if share > 0.0 {
            let width = (track.width() * share).max(track.height());
            self.painter().rect_filled(track.cut_left(width), radius, fill);
        }
    }

    /// `content` cuts what it draws off the top of an endless rectangle, which scrolls in `area`.
    pub fn scroll_area(
        &mut self,
        area: Rect,
        name: impl AsIdSalt + Copy,
        content: impl FnOnce(&mut DrawCtx<'_>, &mut Rect),
    ) {
        // A margin for the scroll bar and the focus ring.
        let margin = vec2(8.0 * self.unit, 0.0);
        let builder = UiBuilder::new().id_salt(name).max_rect(area.expand2(margin));
        let mut ui = self.ui.new_child(builder);
        let scroll =
            ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
        scroll.animated(false).show(&mut ui, |ui| {
            let top = ui.cursor().top();
            let mut rest = Rect::from_x_y_ranges(area.x_range(), top..=f32::INFINITY);
            content(&mut DrawCtx { ui, events: self.events, ..*self }, &mut rest);
            ui.expand_to_include_y(rest.top());
        });
    }

    /// Scrolls to `area` when the selection `which` or the window's size has just changed. On other
    /// frames it leaves the scroll position to the wheel.
    pub fn scroll_into_view(&mut self, area: Rect, which: u64) {
        let (id, pass) =
            (self.ui.make_persistent_id("revealed"), self.ui.ctx().cumulative_pass_nr());
        let which = (which, self.ui.ctx().content_rect().size());
        let last = self.ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(id), (which, pass + 1))
        });
        if last != (which, pass) {
            self.ui.scroll_to_rect(area, None);
        }
    }
}
