//! Text and fills at given places, each also told to screen readers.

use std::sync::Arc;

use app::prefs::{Rgb, Theme};
use app::protocol::{Event, StatusLine, Tone};
use app::text::Fact;
use app::text::Language;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, AsIdSalt, Color32, FontId, Galley, Painter, Rect, Response, Role, ScrollArea,
    Sense, Shadow, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::space::Cut;
use crate::fonts;

/// In points, the least side of what a finger presses, as Apple's and the W3C's guidelines have it.
const FINGER: f32 = 44.0;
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

    pub fn toned(&self, tone: Tone) -> Color32 {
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

pub struct Pen<'a> {
    pub ui: &'a mut Ui,
    pub theme: &'static Theme,
    pub colours: Colours,
    pub text: Language,
    /// Points to a unit.
    pub unit: f32,
    pub is_for_fingers: bool,
    /// What lies under a dialog takes no clicks, and is not read out.
    pub is_covered: bool,
    pub events: &'a mut Vec<Event>,
}

impl Pen<'_> {
    pub fn again(&mut self) -> Pen<'_> {
        Pen { ui: self.ui, events: self.events, ..*self }
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    pub fn send(&mut self, event: Event) {
        self.events.push(event);
    }

    /// In points, a side of something to press.
    pub fn target(&self, units: f32) -> f32 {
        (units * self.unit).max(if self.is_for_fingers { FINGER } else { 0.0 })
    }

    pub fn plain(&self, units: f32) -> Font {
        let least = if self.is_for_fingers { 11.0 } else { 10.0 };
        Font { size: (units * self.unit).max(least), bold: false, colour: self.colours.text }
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

    /// A raised sheet, for a dialog or a result.
    pub fn card(&self, frame: Rect) {
        let (colours, radius) = (self.colours, 16.0 * self.unit);
        let color = Color32::from_black_alpha(45);
        self.painter()
            .add(Shadow { offset: [0, 4], blur: 22, spread: 0, color }.as_shape(frame, radius));
        let rim =
            if self.theme.is_dark() { colours.muted.gamma_multiply(0.35) } else { colours.surface };
        self.painter().rect(frame, radius, colours.background, (1.0, rim), StrokeKind::Inside);
    }

    pub fn faded(&mut self, name: &str, opacity: f32, content: impl FnOnce(&mut Pen<'_>)) {
        let mut ui = self.ui.new_child(UiBuilder::new().id_salt(name));
        ui.multiply_opacity(opacity);
        content(&mut Pen { ui: &mut ui, events: self.events, ..*self });
    }

    pub fn sense(&mut self, area: Rect, name: impl AsIdSalt, sense: Sense) -> Response {
        let sense = if self.is_covered { Sense::hover() } else { sense };
        self.ui.interact(area, self.ui.make_persistent_id(name), sense)
    }

    /// Tells screen readers what `area` shows.
    pub fn describe(&mut self, area: Rect, words: impl Fn() -> String) {
        if !self.is_covered {
            let id = self.ui.next_auto_id();
            self.ui.skip_ahead_auto_ids(1);
            let response = self.ui.interact(area, id, Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
        }
    }

    /// At most `rows` rows, the last of them cut short if need be.
    pub fn lay_out(
        &self,
        words: &str,
        font: Font,
        width: f32,
        rows: usize,
        align: Align,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple(words.into(), font.id(), font.colour, width);
        job.wrap = TextWrapping { max_rows: rows, break_anywhere: rows == 1, ..job.wrap };
        job.halign = align;
        self.painter().layout_job(job)
    }

    pub fn width(&self, words: &str, font: Font) -> f32 {
        self.lay_out(words, font, f32::INFINITY, 1, Align::Min).size().x
    }

    /// `font`, made smaller if the words would not fit.
    pub fn fitted(&self, words: &str, font: Font, width: f32) -> Font {
        let size = font.size.round() * width / self.width(words, font).max(1.0);
        Font { size: font.size.min(size.floor()), ..font }
    }

    /// Aligned across `area` as `align` says, and centred down it. Returns where it went.
    pub fn place(&self, area: Rect, align: Align, galley: Arc<Galley>) -> Rect {
        let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), area);
        self.painter().galley(place.min - galley.rect.min.to_vec2(), galley, self.colours.text);
        place
    }

    /// One line that screen readers learn of in another way.
    pub fn write(&self, area: Rect, align: Align, words: &str, font: Font) -> Rect {
        self.place(area, align, self.lay_out(words, font, area.width() + 1.0, 1, Align::Min))
    }

    pub fn label(&mut self, area: Rect, align: Align, words: &str, font: Font) -> Rect {
        self.describe(area, || words.into());
        self.write(area, align, words, font)
    }

    /// Takes as many rows as it needs off the top of `area`.
    pub fn paragraph(&mut self, area: &mut Rect, align: Align, words: &str, font: Font) {
        let galley = self.lay_out(words, font, area.width(), usize::MAX, align);
        let rows = area.cut_top(galley.size().y);
        self.describe(rows, || words.into());
        self.place(rows, align, galley);
    }

    pub fn heading(&mut self, area: &mut Rect, words: &str) {
        self.label(area.cut_top(HEADING * self.unit), Align::Min, words, self.bold(15.0));
    }

    /// A value of `units`, with its label above it.
    pub fn figure(&mut self, area: Rect, fact: &Fact, units: f32) {
        let (label, value) = (self.muted(12.0), self.bold(units));
        let height = 1.25 * (label.size + value.size);
        let mut lines = super::space::centred(area, vec2(area.width() - 6.0 * self.unit, height));
        let top = lines.cut_top(1.25 * label.size);
        self.write(top, Align::Center, fact.label, self.fitted(fact.label, label, top.width()));
        self.write(
            lines,
            Align::Center,
            &fact.value,
            self.fitted(&fact.value, value, lines.width()),
        );
        let text = self.text;
        self.describe(area, || text.fact(fact.label, &fact.value));
    }

    pub fn figures(&mut self, area: Rect, facts: &[Fact], units: f32) {
        for (place, fact) in super::space::columns(area, facts.len(), 0.0).zip(facts) {
            self.figure(place, fact, units);
        }
    }

    /// Takes the room that it needs off the left of `line`.
    pub fn badge(&mut self, line: &mut Rect, badge: Option<&str>) {
        let Some(words) = badge else { return };
        let font = self.bold(11.0).coloured(self.colours.on_accent);
        let place = line.cut_left(self.width(words, font) + 14.0 * self.unit);
        let place =
            Rect::from_center_size(place.center(), vec2(place.width(), 18.0 * self.unit + 1.0));
        self.panel(place, self.colours.accent);
        self.label(place, Align::Center, words, font);
        line.cut_left(6.0 * self.unit);
    }

    /// In smaller letters if that is what it takes to show a whole path.
    pub fn status(&mut self, area: Rect, StatusLine { text, is_warning }: &StatusLine, units: f32) {
        let colour = if *is_warning { self.colours.warning } else { self.colours.muted };
        let lay_out = |units| {
            let font = self.plain(units).coloured(colour);
            let rows = ((area.height() / (1.2 * font.size)) as usize).max(2);
            self.lay_out(text, font, area.width(), rows, Align::Center)
        };
        let whole = [units, 12.5].into_iter().map(lay_out).find(|galley| !galley.elided);
        let galley = whole.unwrap_or_else(|| lay_out(10.0));
        self.place(area, Align::Center, galley);
        self.describe(area, || text.clone());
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

    /// `content` cuts what it draws off the top of a sheet without end, which scrolls in `area`.
    pub fn scrolled(
        &mut self,
        area: Rect,
        name: impl AsIdSalt + Copy,
        content: impl FnOnce(&mut Pen<'_>, &mut Rect),
    ) {
        // Room at the sides for the bar, and for the rings around what has the focus.
        let margin = vec2(8.0 * self.unit, 0.0);
        let builder = UiBuilder::new().id_salt(name).max_rect(area.expand2(margin));
        let mut ui = self.ui.new_child(builder);
        let scroll =
            ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
        scroll.animated(false).show(&mut ui, |ui| {
            let top = ui.cursor().top();
            let mut sheet = Rect::from_x_y_ranges(area.x_range(), top..=f32::INFINITY);
            content(&mut Pen { ui, events: self.events, ..*self }, &mut sheet);
            ui.expand_to_include_y(sheet.top());
        });
    }

    /// Scrolls to `area` when `which` has just become the chosen one or the window has changed its
    /// size, and leaves the wheel alone after that.
    pub fn reveal(&mut self, area: Rect, which: u64) {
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
