//! Buttons. None takes the focus when it is clicked: the app says which one has it.

use app::protocol::{self, Button, Event, Icon, Target, wrap_rows};
use eframe::egui::{Align, Color32, CursorIcon, Rect, Response, Role, Sense, WidgetInfo};

use super::context::{Colours, DrawCtx};
use super::layout::RectCut;

const HEIGHT: f32 = 42.0;
const FONT_SIZE: f32 = 14.5;
pub const GAP: f32 = 8.0;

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
        let Colours { accent, on_accent, surface, text, .. } = self.colours;
        if is_emphasised { (accent, on_accent) } else { (surface, text) }
    }

    /// The indices of a dialog's buttons, in as many rows as their labels need.
    pub fn button_rows(&self, buttons: &[Button], available: f32) -> Vec<Vec<usize>> {
        let label = |button: &Button| self.width(&button.label, self.bold(FONT_SIZE));
        let widest = buttons.iter().map(label).fold(0.0, f32::max) + 9.0 * self.unit;
        let rows = wrap_rows(&vec![widest; buttons.len()], GAP * self.unit, available).len();
        let indices = Vec::from_iter(0..buttons.len());
        indices.chunks(buttons.len().div_ceil(rows)).map(Into::into).collect()
    }

    /// Draws the buttons with these indices. Those with an icon are square, and those with a label
    /// share the rest equally, so a button's place does not depend on any label.
    pub fn button_row(
        &mut self,
        mut area: Rect,
        (buttons, row): (&[Button], &[usize]),
        focus: Option<usize>,
        target: fn(usize) -> Target,
    ) {
        let is_tight = area.width() < self.button_span(row.len()) + 20.0;
        let (side, gap) = (area.height(), if is_tight { 3.0 } else { GAP * self.unit });
        let labelled = row.iter().filter(|&&index| buttons[index].icon.is_none()).count();
        let spare = area.width() + gap - (row.len() - labelled) as f32 * (side + gap);
        for &index in row {
            let button = &buttons[index];
            let width = if button.icon.is_some() { side } else { spare / labelled as f32 - gap };
            self.button(area.cut_left(width), button, target(index), focus == Some(index));
            area.cut_left(gap);
        }
    }

    pub fn button(&mut self, area: Rect, button: &Button, target: Target, has_focus: bool) {
        let is_main = button.role == protocol::Role::Main && button.is_enabled;
        let (fill, mut ink) = self.emphasis(is_main);
        if button.is_enabled {
            let response = self.clickable(area, &button.label, fill, Event::Click(target));
            let key = button.key.map(|key| format!(" ({key})")).unwrap_or_default();
            self.tooltip(&response, &format!("{}{key}", button.label));
            if has_focus {
                self.focus(&response);
            }
        } else {
            ink = ink.lerp_to_gamma(fill, 0.65);
            self.panel(area, fill.lerp_to_gamma(self.colours.background, 0.5));
        }
        if has_focus && !is_main && !self.is_touch {
            self.outline(area);
        }
        let (centre, side) = (area.center(), area.height() / 2.1);
        match (button.picture(), button.role) {
            (Some(icon), _) => self.icon(icon, centre, side, ink),
            (_, protocol::Role::Move(to)) => self.turned_icon(Icon::ARROW, to, centre, side, ink),
            _ => self.button_label(area, &button.label, ink),
        }
    }

    /// It wraps to two rows, and shrinks if a word is too long or that is not enough.
    fn button_label(&self, area: Rect, label: &str, ink: Color32) {
        let (font, width) = (self.bold(FONT_SIZE).coloured(ink), area.width() - 3.0 * self.unit);
        let words = label.split(' ').filter(|word| !word.contains(|c| c >= '\u{2e80}'));
        let font = words.fold(font, |font, word| self.fitted(word, font, width - 1.0));
        let lay_out = |font| self.lay_out(label, font, width, 2, Align::Center);
        let whole = Some(lay_out(font)).filter(|galley| !galley.elided);
        let galley = whole.unwrap_or_else(|| lay_out(self.bold(11.0).coloured(ink)));
        self.galley(area, Align::Center, galley);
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
