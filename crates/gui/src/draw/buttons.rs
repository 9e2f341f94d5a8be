//! Buttons. None takes the focus when it is clicked: the app says which one has it.

use app::protocol::{Button, Event, Target, wrap_rows};
use eframe::egui::{Align, Color32, CursorIcon, Rect, Response, Role, Sense, WidgetInfo, vec2};

use super::context::DrawCtx;
use super::layout::{RectCut, centred};

const HEIGHT: f32 = 42.0;
const FONT_SIZE: f32 = 14.5;
pub const GAP: f32 = 8.0;

/// The index and the width of each button in a row.
pub type Row = Vec<(usize, f32)>;

impl DrawCtx<'_> {
    /// In points.
    pub fn button_height(&self) -> f32 {
        self.touch_size(HEIGHT)
    }

    /// The length in points of `count` square buttons in a line, with the gaps between them.
    pub fn button_span(&self, count: usize) -> f32 {
        count as f32 * (self.button_height() + GAP * self.unit) - GAP * self.unit
    }

    /// A clickable panel in the colour `fill`, which sends `event`.
    pub fn clickable(&mut self, area: Rect, name: &str, fill: Color32, event: Event) -> Response {
        let response = self.sense(area, (name, format!("{event:?}")), Sense::CLICK);
        if self.is_inert {
            self.panel(area, fill);
            return response;
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        // A finger leaves its pointer behind, where it would look like a hover.
        let hovered = response.hovered() && !self.ui.input(|input| input.has_touch_screen());
        let shade = match (response.is_pointer_button_down_on(), hovered) {
            (true, _) => 0.18,
            (_, true) => 0.09,
            _ => 0.0,
        };
        self.panel(area, fill.lerp_to_gamma(self.colours.text, shade));
        if response.clicked() {
            self.send(event);
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// Outlines a row or a tab, and tells screen readers that it is selected.
    pub fn mark_selected(&self, area: Rect, response: &Response) {
        self.outline(area);
        self.ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(true));
    }

    /// Makes screen readers follow the app's focus.
    pub fn focus(&self, response: &Response) {
        if !self.is_inert && !response.has_focus() {
            response.request_focus();
        }
    }

    /// The fill and the text colour of a control.
    pub fn emphasis(&self, is_emphasised: bool) -> (Color32, Color32) {
        let colours = self.colours;
        if is_emphasised {
            (colours.accent, colours.on_accent)
        } else {
            (colours.surface, colours.text)
        }
    }

    /// Wraps buttons into as few rows as possible, of about equal length.
    pub fn button_rows(&self, buttons: &[Button], available: f32) -> Vec<Row> {
        self.padded_rows(buttons, available, (28.0, 64.0))
    }

    /// The same with minimal padding, for [`Self::justify`].
    pub fn tight_rows(&self, buttons: &[Button], available: f32) -> Vec<Row> {
        self.padded_rows(buttons, available, (9.0, 44.0))
    }

    fn padded_rows(
        &self,
        buttons: &[Button],
        available: f32,
        (padding, min): (f32, f32),
    ) -> Vec<Row> {
        let gap = GAP * self.unit;
        let width =
            |button: &Button| self.width(&button.label, self.bold(FONT_SIZE)) + padding * self.unit;
        let widths: Vec<_> =
            buttons.iter().map(|it| width(it).max(self.touch_size(min)).min(available)).collect();
        let wrap = |available| wrap_rows(&widths, gap, available);
        let fewest = wrap(available);
        let tighter = (10..20).map(|twentieths| wrap(available * twentieths as f32 / 20.0));
        tighter.into_iter().find(|rows| rows.len() == fewest.len()).unwrap_or(fewest)
    }

    /// Stretches or shrinks the buttons of a row equally, so that they fill `width`.
    pub fn justify(&self, row: &Row, width: f32) -> Row {
        let gap = GAP * self.unit;
        let spare = width + gap - row.iter().map(|(_, width)| width + gap).sum::<f32>();
        row.iter().map(|&(index, width)| (index, width + spare / row.len() as f32)).collect()
    }

    pub fn button_row(
        &mut self,
        area: Rect,
        buttons: &[Button],
        row: &Row,
        focus: Option<usize>,
        target: fn(usize) -> Target,
    ) {
        let gap = GAP * self.unit;
        let total = row.iter().map(|(_, width)| width + gap).sum::<f32>() - gap;
        let mut rest = centred(area, vec2(total, area.height()));
        for &(index, width) in row {
            let (rect, button) = (rest.cut_left(width), &buttons[index]);
            rest.cut_left(gap);
            let (fill, ink) = self.emphasis(focus == Some(index));
            let response = self.clickable(rect, &button.label, fill, Event::Click(target(index)));
            let font = self.fitted(&button.label, self.bold(FONT_SIZE), width - 6.0 * self.unit);
            self.write(rect, Align::Center, &button.label, font.coloured(ink));
            if focus == Some(index) {
                self.focus(&response);
            }
            if let Some(key) = button.key {
                self.tooltip(&response, &key.to_string());
            }
        }
    }

    pub fn tooltip(&self, response: &Response, text: &str) {
        if self.is_inert || self.ui.input(|input| input.has_touch_screen()) {
            return;
        }
        response.clone().on_hover_ui(|ui| {
            ui.label(eframe::egui::RichText::new(text).font(self.plain(13.0).id()));
        });
    }
}
