//! Buttons. None takes the focus when it is clicked: the app says which one has it.

use app::protocol::Button;
use app::protocol::{Event, Target};
use eframe::egui::{Align, Color32, CursorIcon, Rect, Response, Role, Sense, WidgetInfo, vec2};

use super::pen::{Font, Pen};
use super::space::{Cut, centred};

const HEIGHT: f32 = 42.0;
pub const GAP: f32 = 8.0;

/// The index and the width of each button in a row.
pub type Row = Vec<(usize, f32)>;

impl Pen<'_> {
    /// In points.
    pub fn button_height(&self) -> f32 {
        self.target(HEIGHT)
    }

    /// In points, so many buttons of that size in a line, with the gaps between them.
    pub fn button_span(&self, count: usize) -> f32 {
        count as f32 * (self.button_height() + GAP * self.unit) - GAP * self.unit
    }

    /// Something to click, which sends `event` and looks like `fill`.
    pub fn pressable(&mut self, area: Rect, name: &str, fill: Color32, event: Event) -> Response {
        let response = self.sense(area, (name, format!("{event:?}")), Sense::CLICK);
        if self.is_covered {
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

    /// Has screen readers follow the app's focus.
    pub fn focus(&self, response: &Response) {
        if !self.is_covered && !response.has_focus() {
            response.request_focus();
        }
    }

    /// The fill and the ink of a control.
    pub fn emphasis(&self, is_emphasised: bool) -> (Color32, Color32) {
        let colours = self.colours;
        if is_emphasised {
            (colours.accent, colours.on_accent)
        } else {
            (colours.surface, colours.text)
        }
    }

    fn button_font(&self) -> Font {
        self.bold(14.5)
    }

    /// In as few rows as `room` allows, and those about equally long.
    pub fn button_rows(&self, buttons: &[Button], room: f32) -> Vec<Row> {
        self.padded_rows(buttons, room, (28.0, 64.0))
    }

    /// The same with the least room around their labels, for [`Self::filled_row`].
    pub fn tight_rows(&self, buttons: &[Button], room: f32) -> Vec<Row> {
        self.padded_rows(buttons, room, (9.0, 44.0))
    }

    fn padded_rows(&self, buttons: &[Button], room: f32, (padding, least): (f32, f32)) -> Vec<Row> {
        let gap = GAP * self.unit;
        let width =
            |button: &Button| self.width(button.label, self.button_font()) + padding * self.unit;
        let widths: Vec<_> =
            buttons.iter().map(|it| width(it).max(self.target(least)).min(room)).collect();
        let wrap = |room: f32| {
            let (mut rows, mut used) = (Vec::<Row>::new(), f32::INFINITY);
            for (index, &width) in widths.iter().enumerate() {
                used += gap + width;
                match rows.last_mut() {
                    Some(row) if used <= room => row.push((index, width)),
                    _ => {
                        used = width;
                        rows.push(vec![(index, width)]);
                    }
                }
            }
            rows
        };
        let fewest = wrap(room);
        let tighter = (10..20).map(|twentieths| wrap(room * twentieths as f32 / 20.0));
        tighter.into_iter().find(|rows| rows.len() == fewest.len()).unwrap_or(fewest)
    }

    /// The buttons share whatever room they leave, or lack.
    pub fn filled_row(
        &mut self,
        area: Rect,
        buttons: &[Button],
        row: &Row,
        focus: Option<usize>,
        target: fn(usize) -> Target,
    ) {
        let gap = GAP * self.unit;
        let spare = area.width() + gap - row.iter().map(|(_, width)| width + gap).sum::<f32>();
        let filled = row.iter().map(|&(index, width)| (index, width + spare / row.len() as f32));
        self.button_row(area, buttons, &filled.collect(), focus, target);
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
            let (place, button) = (rest.cut_left(width), &buttons[index]);
            rest.cut_left(gap);
            let (fill, ink) = self.emphasis(focus == Some(index));
            let response = self.pressable(place, button.label, fill, Event::Click(target(index)));
            let font = self.fitted(button.label, self.button_font(), width - 6.0 * self.unit);
            self.write(place, Align::Center, button.label, font.coloured(ink));
            if focus == Some(index) {
                self.focus(&response);
            }
            if let Some(key) = button.key {
                self.tooltip(&response, &key.to_string());
            }
        }
    }

    pub fn tooltip(&self, response: &Response, words: &str) {
        if self.is_covered || self.ui.input(|input| input.has_touch_screen()) {
            return;
        }
        response.clone().on_hover_ui(|ui| {
            ui.label(eframe::egui::RichText::new(words).font(self.plain(13.0).id()));
        });
    }
}
