//! Any dialog: a card or a menu over the dimmed window.

use std::sync::Arc;

use app::protocol::{DialogLayout, DialogView, Event, Icon, Target};
use eframe::egui::{Align, Color32, Galley, Rect, Role, Sense, UiBuilder, vec2};

use super::context::DrawCtx;
use super::layout::{RectCut, centred, columns};
use super::{buttons, field};

const PADDING: f32 = 22.0;
const MENU_ENTRY: f32 = 46.0;

type DrawFn<'a> = Box<dyn FnOnce(&mut DrawCtx<'_>, Rect) + 'a>;

/// A row's height in points, and the function that draws it.
struct Row<'a>(f32, DrawFn<'a>);

impl<'a> Row<'a> {
    fn new(height: f32, draw: impl FnOnce(&mut DrawCtx<'_>, Rect) + 'a) -> Self {
        Self(height, Box::new(draw))
    }

    fn space(cx: &DrawCtx<'_>, units: f32) -> Self {
        Self::new(units * cx.unit, |_, _| {})
    }

    fn text(galley: Arc<Galley>) -> Self {
        Self::new(galley.size().y, |cx, area| cx.paragraph(area, galley))
    }
}

/// Only the middle scrolls, so that the title and the buttons stay in view.
struct Rows<'a> {
    head: Vec<Row<'a>>,
    middle: Vec<Row<'a>>,
    foot: Vec<Row<'a>>,
}

fn height(rows: &[Row<'_>]) -> f32 {
    rows.iter().map(|row| row.0).sum()
}

pub fn draw(cx: &mut DrawCtx<'_>, screen: Rect, dialog: &DialogView) {
    let builder = UiBuilder::new().id_salt("dialog").max_rect(screen);
    let mut ui =
        cx.ui.new_child(builder.accessibility_role(Role::Dialog).accessibility_label(dialog.title));
    // A dialog stays opaque in a transparent window, or its text could not be read.
    ui.set_opacity(1.0);
    let cx = &mut DrawCtx { ui: &mut ui, events: cx.events, ..*cx };
    let (u, bounds) = (cx.unit, screen.shrink(8.0));
    let tall_menu =
        (dialog.buttons.len() + 2) as f32 * cx.touch_size(MENU_ENTRY) > bounds.height() - 24.0 * u;
    let (width, padding, menu_columns) = match dialog.layout {
        DialogLayout::Card => (420.0 * u, (PADDING * u).min(0.045 * bounds.height()), 0),
        DialogLayout::Menu if tall_menu && bounds.width() > 520.0 * u => (560.0 * u, 12.0 * u, 2),
        DialogLayout::Menu => (340.0 * u, 12.0 * u, 1),
    };
    let inner_width = width.min(bounds.width()) - 2.0 * padding;
    let Rows { mut head, mut middle, mut foot } = match menu_columns {
        0 => rows(cx, dialog, inner_width),
        columns => menu_rows(cx, dialog, inner_width, columns),
    };
    let pinned = height(&head) + height(&foot);
    let whole = pinned + height(&middle);
    let frame = centred(bounds, vec2(width, whole + 2.0 * padding));
    let mut inner =
        centred(frame.shrink(padding), vec2(inner_width, whole)).expand2(vec2(0.0, 0.5));
    // Above a phone's keyboard there may be space only for the field, so everything scrolls.
    if inner.height() < whole.min(pinned + field::line_height(cx)) {
        middle = head.drain(..).chain(middle).chain(foot.drain(..)).collect();
    }
    catch_clicks(cx, screen, Target::Outside);
    cx.painter().rect_filled(cx.ui.ctx().viewport_rect(), 0, Color32::from_black_alpha(110));
    cx.card(frame);
    catch_clicks(cx, frame, Target::Inside);
    let mut bottom = inner.cut_bottom(height(&foot));
    draw_rows(cx, &mut inner, head);
    cx.scroll_area(inner, dialog.title, |cx, rest| {
        catch_clicks(cx, frame, Target::Inside);
        draw_rows(cx, rest, middle);
    });
    draw_rows(cx, &mut bottom, foot);
}

/// Sends `target` for a click on `area` that no control above it takes.
fn catch_clicks(cx: &mut DrawCtx<'_>, area: Rect, target: Target) {
    if cx.sense(area, format!("{target:?}"), Sense::CLICK).clicked() {
        cx.send(Event::Click(target));
    }
}

fn rows<'a>(cx: &DrawCtx<'_>, dialog: &'a DialogView, width: f32) -> Rows<'a> {
    let text = |text: &str, font| Row::text(cx.lay_out(text, font, width, usize::MAX, Align::Min));
    let space = |units| Row::space(cx, units);
    let paragraphs =
        dialog.paragraphs.iter().flat_map(|it| [text(it, cx.plain(15.5)), space(10.0)]);
    let fields = dialog.fields.iter().enumerate().map(|(index, it)| {
        Row::new(field::height(cx, it), move |cx, area| field::draw(cx, area, dialog, index))
    });
    let warning = cx.plain(14.0).coloured(cx.colours.warning);
    let error = dialog.error.iter().flat_map(|it| [space(6.0), text(it, warning)]);
    let buttons = cx.button_rows(&dialog.buttons, width).into_iter().flat_map(|row| {
        let buttons = Row::new(cx.button_height(), move |cx, area| {
            cx.button_row(area, (&dialog.buttons, &row), dialog.focused_button(), Target::Button);
        });
        [space(buttons::GAP), buttons]
    });
    Rows {
        head: vec![text(dialog.title, cx.bold(22.0)), space(12.0)],
        middle: paragraphs.chain(fields).collect(),
        foot: error.chain([space(4.0)]).chain(buttons).collect(),
    }
}

fn menu_rows<'a>(cx: &DrawCtx<'_>, dialog: &'a DialogView, width: f32, count: usize) -> Rows<'a> {
    let (rows, height) = (dialog.buttons.len().div_ceil(count), cx.touch_size(MENU_ENTRY));
    let entries = (0..rows).map(|row| {
        Row::new(height, move |cx, area| {
            let indices = (row..dialog.buttons.len()).step_by(rows);
            for (rect, index) in columns(area, count, 8.0 * cx.unit).zip(indices) {
                menu_entry(cx, rect, dialog, index);
            }
        })
    });
    let facts = Row::new(56.0 * cx.unit, |cx, area| {
        cx.painter().hline(area.x_range(), area.top() + 6.0 * cx.unit, (1.0, cx.colours.surface));
        cx.facts(area.with_min_y(area.top() + 10.0 * cx.unit), &dialog.facts, 16.0);
    });
    let paragraphs = dialog.paragraphs.iter().flat_map(|text| {
        let galley = cx.lay_out(text, cx.muted(13.5), width - 16.0, usize::MAX, Align::Center);
        [Row::space(cx, 8.0), Row::text(galley), Row::space(cx, 4.0)]
    });
    let title = Row::new(height, |cx, area| menu_title(cx, area, dialog.title));
    let middle = entries.chain((!dialog.facts.is_empty()).then_some(facts)).chain(paragraphs);
    Rows { head: vec![title, Row::space(cx, 4.0)], middle: middle.collect(), foot: Vec::new() }
}

fn draw_rows(cx: &mut DrawCtx<'_>, area: &mut Rect, rows: Vec<Row<'_>>) {
    for Row(height, draw) in rows {
        draw(cx, area.cut_top(height));
    }
}

fn menu_title(cx: &mut DrawCtx<'_>, mut area: Rect, title: &str) {
    let back = area.cut_left(area.height());
    cx.clickable(back, cx.language.go_back(), cx.colours.background, Event::Back);
    cx.icon(Icon::PREVIOUS, back.center(), 22.0 * cx.unit, cx.colours.text);
    area.cut_right(back.width());
    cx.write(area, Align::Center, title, cx.bold(20.0));
}

fn menu_entry(cx: &mut DrawCtx<'_>, area: Rect, dialog: &DialogView, index: usize) {
    let (button, has_focus) = (&dialog.buttons[index], dialog.focused_button() == Some(index));
    let colours = cx.colours;
    // A touch screen does not show the focus.
    let (fill, ink, faint) = match has_focus && !cx.is_touch {
        true => (colours.accent, colours.on_accent, colours.on_accent),
        false => (colours.background, colours.text, colours.muted),
    };
    let response = cx.clickable(area, &button.label, fill, Event::Click(Target::Button(index)));
    if has_focus {
        cx.focus(&response);
        cx.scroll_into_view(area, index as u64);
    }
    let mut line = area.shrink2(vec2(12.0 * cx.unit, 0.0));
    if let Some(icon) = button.icon {
        let colour = if fill == colours.accent { ink } else { colours.accent };
        let centre = line.cut_left(22.0 * cx.unit).center();
        cx.icon(icon, centre, 20.0 * cx.unit, colour);
        line.cut_left(14.0 * cx.unit);
    }
    cx.write(line, Align::Min, &button.label, cx.plain(17.0).coloured(ink));
    if let Some(key) = button.key.filter(|_| !cx.is_touch) {
        cx.write(line, Align::Max, &key.to_string(), cx.plain(13.0).coloured(faint));
    }
}
