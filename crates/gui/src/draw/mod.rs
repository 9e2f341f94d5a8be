//! Turns a view into shapes. Every length is in units, which grow with the window.

mod board;
mod buttons;
mod chart;
mod dialog;
mod field;
mod games;
mod help;
mod icons;
mod page;
mod pen;
mod play;
mod review;
mod space;
mod stats;
mod watch;

use app::event::{Event, Target};
use app::screens::DialogLayout;
use app::theme::Theme;
use app::view::View;
use eframe::egui::accesskit::Live;
use eframe::egui::{Id, Role, Sense, Stroke, Style, Ui, Visuals, vec2};

use pen::{Colours, Pen};

/// Returns what was clicked or typed. `scroll` is in points, from the keyboard.
pub fn draw(ui: &mut Ui, view: &View<'_>, announcement: Option<String>, scroll: f32) -> Vec<Event> {
    let (screen, colours, mut events) =
        (ui.ctx().content_rect(), Colours::of(view.theme), Vec::new());
    style(ui.style_mut(), view.theme, &colours);
    ui.painter().rect_filled(ui.ctx().viewport_rect(), 0, colours.background);
    let layout = view.dialog.as_ref().map(|dialog| dialog.layout);
    let mut pen = Pen {
        ui,
        theme: view.theme,
        colours,
        text: view.language,
        unit: (screen.size() / vec2(410.0, 690.0)).min_elem().clamp(0.82, 1.5),
        // A banner leaves the buttons around the board in use.
        is_covered: layout.is_some_and(|layout| layout != DialogLayout::Banner),
        events: &mut events,
    };
    if layout == Some(DialogLayout::Banner) && pen.sense(screen, "outside", Sense::CLICK).clicked()
    {
        pen.send(Event::Click(Target::Outside));
    }
    let board = match &view.page {
        Some(page) => {
            page::draw(&mut pen, screen, page, scroll);
            screen
        }
        None => play::draw(&mut Pen { unit: play::unit(screen), ..pen.again() }, screen, view),
    };
    if let Some(dialog) = &view.dialog {
        let unit = if layout == Some(DialogLayout::Banner) {
            play::unit(screen).max(0.7)
        } else {
            pen.unit
        };
        dialog::draw(&mut Pen { is_covered: false, unit, ..pen.again() }, screen, board, dialog);
    }
    pen.ui.ctx().accesskit_node_builder(Id::unique("announcement"), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(announcement.unwrap_or_default());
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
