//! Turns a view into shapes. Every length is in units, which grow with the window.

mod blocks;
mod board;
mod buttons;
mod columns;
mod context;
mod dialog;
mod effects;
mod field;
mod icons;
mod layout;
mod page;
mod play;
mod result;
mod tutorial;

use app::prefs::Theme;
use app::protocol::{Event, Screen, View};
use eframe::egui::accesskit::Live;
use eframe::egui::{Id, Role, Stroke, Style, Ui, Visuals, vec2};

use context::{Colours, DrawCtx};

/// Returns what was clicked or typed. `scroll` is in points, from the keyboard.
pub fn draw(ui: &mut Ui, view: &View<'_>, scroll: f32, is_touch: bool) -> Vec<Event> {
    let (screen, colours, mut events) =
        (ui.ctx().content_rect(), Colours::of(view.theme), Vec::new());
    style(ui.style_mut(), view.theme, &colours);
    ui.painter().rect_filled(ui.ctx().viewport_rect(), 0, colours.background);
    let mut cx = DrawCtx {
        ui,
        theme: view.theme,
        colours,
        language: view.language,
        unit: (screen.size() / vec2(410.0, 690.0)).min_elem().clamp(0.82, 1.5),
        is_touch,
        is_inert: view.dialog.is_some(),
        events: &mut events,
    };
    let status = view.status.as_ref();
    match &view.screen {
        Screen::Page(page) => page::draw(&mut cx, screen, page, status, scroll),
        Screen::Play(play) => play::draw(&mut cx, screen, play, status),
    }
    if let Some(dialog) = &view.dialog {
        dialog::draw(&mut DrawCtx { is_inert: false, ..cx.reborrow() }, screen, dialog);
    }
    cx.ui.ctx().accesskit_node_builder(Id::unique("announcement"), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(view.announcement());
    });
    events
}

/// For what egui draws itself: scroll bars, tooltips and the text field.
fn style(style: &mut Style, theme: &Theme, colours: &Colours) {
    style.visuals = if theme.is_dark() { Visuals::dark() } else { Visuals::light() };
    style.visuals.weak_text_color = Some(colours.muted);
    style.visuals.selection.bg_fill = colours.accent.gamma_multiply(0.35);
    style.visuals.selection.stroke = Stroke::new(1.0, colours.text);
    style.visuals.text_cursor.stroke = Stroke::new(2.0, colours.accent);
    // Blinking would keep an idle window drawing.
    style.visuals.text_cursor.blink = false;
    style.spacing.item_spacing = eframe::egui::Vec2::ZERO;
    style.spacing.scroll.dormant_handle_opacity = 0.3;
    style.spacing.scroll.fade.strength = 0.0;
    #[cfg(debug_assertions)]
    {
        style.debug.show_unaligned = false;
    }
    style.spacing.scroll.floating_width = 3.0;
}
