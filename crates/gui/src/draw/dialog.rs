//! Any dialog: a card or a menu over the dimmed window.

use std::sync::Arc;

use app::protocol::{DialogLayout, DialogView, Event, Target};
use eframe::egui::{Align, Color32, Galley, Rect, Role, Sense, UiBuilder, vec2};
use engine::Direction;

use super::context::DrawCtx;
use super::icons::Icon;
use super::layout::{RectCut, centred, columns};
use super::{buttons, field};

const PADDING: f32 = 22.0;
const MENU_ENTRY: f32 = 46.0;

enum Row {
    Space(f32),
    Text(Arc<Galley>, Align),
    /// Its index, and its height in points.
    Field(usize, f32),
    Buttons(buttons::Row),
    /// The title of a menu, with a back button beside it.
    MenuTitle,
    Facts,
    /// The index of an entry for each column that has one, and the number of columns.
    Menu(Vec<usize>, usize),
}

impl Row {
    fn height(&self, cx: &DrawCtx<'_>) -> f32 {
        match self {
            Self::Space(units) => units * cx.unit,
            Self::Text(galley, _) => galley.size().y,
            Self::Field(_, height) => *height,
            Self::Facts => 56.0 * cx.unit,
            Self::Buttons(_) => cx.button_height(),
            Self::MenuTitle | Self::Menu(..) => cx.touch_size(MENU_ENTRY),
        }
    }
}

/// Only the middle scrolls, so that the title and the buttons stay in view.
struct Rows {
    head: Vec<Row>,
    middle: Vec<Row>,
    foot: Vec<Row>,
}

fn height(cx: &DrawCtx<'_>, rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.height(cx)).sum()
}

pub fn draw(cx: &mut DrawCtx<'_>, screen: Rect, dialog: &DialogView) {
    let builder = UiBuilder::new().id_salt("dialog").max_rect(screen);
    let mut ui =
        cx.ui.new_child(builder.accessibility_role(Role::Dialog).accessibility_label(dialog.title));
    // A dialog stays opaque in a transparent window, or its text could not be read.
    ui.set_opacity(1.0);
    let cx = &mut DrawCtx { ui: &mut ui, events: cx.events, ..*cx };
    let (u, available) = (cx.unit, screen.shrink(8.0));
    let tall_menu = (dialog.buttons.len() + 2) as f32 * cx.touch_size(MENU_ENTRY)
        > available.height() - 24.0 * u;
    let (width, padding, menu_columns) = match dialog.layout {
        DialogLayout::Card => (420.0 * u, (PADDING * u).min(0.045 * available.height()), 0),
        DialogLayout::Menu if tall_menu && available.width() > 520.0 * u => {
            (560.0 * u, 12.0 * u, 2)
        }
        DialogLayout::Menu => (340.0 * u, 12.0 * u, 1),
    };
    let inner_width = width.min(available.width()) - 2.0 * padding;
    let Rows { mut head, mut middle, mut foot } = match menu_columns {
        0 => rows(cx, dialog, inner_width),
        columns => menu_rows(cx, dialog, inner_width, columns),
    };
    let pinned = height(cx, &head) + height(cx, &foot);
    let whole = pinned + height(cx, &middle);
    let frame = centred(available, vec2(width, whole + 2.0 * padding));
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
    let mut bottom = inner.cut_bottom(height(cx, &foot));
    draw_rows(cx, &mut inner, head, dialog);
    cx.scroll_area(inner, dialog.title, |cx, rest| {
        catch_clicks(cx, frame, Target::Inside);
        draw_rows(cx, rest, middle, dialog);
    });
    draw_rows(cx, &mut bottom, foot, dialog);
}

/// Sends `target` for a click on `area` that no control above it takes.
fn catch_clicks(cx: &mut DrawCtx<'_>, area: Rect, target: Target) {
    if cx.sense(area, format!("{target:?}"), Sense::CLICK).clicked() {
        cx.send(Event::Click(target));
    }
}

fn rows(cx: &DrawCtx<'_>, dialog: &DialogView, width: f32) -> Rows {
    let text_row = |text: &str, font| {
        Row::Text(cx.lay_out(text, font, width, usize::MAX, Align::Min), Align::Min)
    };
    let field = |(index, field)| Row::Field(index, field::height(cx, field));
    let paragraphs = dialog
        .paragraphs
        .iter()
        .flat_map(|text| [text_row(text, cx.plain(15.5)), Row::Space(10.0)]);
    let warning = cx.plain(14.0).coloured(cx.colours.warning);
    let error = dialog.error.iter().flat_map(|text| [Row::Space(6.0), text_row(text, warning)]);
    let buttons = cx.tight_rows(&dialog.buttons, width).into_iter();
    let buttons = buttons.flat_map(|row| [Row::Space(buttons::GAP), Row::Buttons(row)]);
    Rows {
        head: vec![text_row(dialog.title, cx.bold(22.0)), Row::Space(12.0)],
        middle: paragraphs.chain(dialog.fields.iter().enumerate().map(field)).collect(),
        foot: error.chain([Row::Space(4.0)]).chain(buttons).collect(),
    }
}

fn menu_rows(cx: &DrawCtx<'_>, dialog: &DialogView, width: f32, columns: usize) -> Rows {
    let count = dialog.buttons.len();
    let height = count.div_ceil(columns);
    let entries = (0..height).map(|row| Row::Menu((row..count).step_by(height).collect(), columns));
    let paragraphs = dialog.paragraphs.iter().flat_map(|text| {
        let galley = cx.lay_out(text, cx.muted(13.5), width - 16.0, usize::MAX, Align::Center);
        [Row::Space(8.0), Row::Text(galley, Align::Center), Row::Space(4.0)]
    });
    let facts = (!dialog.facts.is_empty()).then_some(Row::Facts);
    Rows {
        head: vec![Row::MenuTitle, Row::Space(4.0)],
        middle: entries.chain(facts).chain(paragraphs).collect(),
        foot: Vec::new(),
    }
}

fn draw_rows(cx: &mut DrawCtx<'_>, area: &mut Rect, rows: Vec<Row>, dialog: &DialogView) {
    for row in rows {
        draw_row(cx, area.cut_top(row.height(cx)), row, dialog);
    }
}

fn draw_row(cx: &mut DrawCtx<'_>, area: Rect, row: Row, dialog: &DialogView) {
    match row {
        Row::Space(_) => {}
        Row::Text(galley, align) => {
            cx.describe(area, || galley.text().into());
            cx.galley(area, align, galley);
        }
        Row::MenuTitle => menu_title(cx, area, dialog.title),
        Row::Facts => {
            let y = area.top() + 6.0 * cx.unit;
            cx.painter().hline(area.x_range(), y, (1.0, cx.colours.surface));
            cx.facts(area.with_min_y(area.top() + 10.0 * cx.unit), &dialog.facts, 16.0);
        }
        Row::Field(index, _) => {
            if dialog.focused_field() == Some(index) {
                cx.scroll_into_view(area, index as u64);
            }
            field::draw(cx, area, dialog, index);
        }
        Row::Buttons(row) => {
            let row = cx.justify(&row, area.width());
            cx.button_row(area, &dialog.buttons, &row, dialog.focused_button(), Target::Button);
        }
        Row::Menu(entries, count) => {
            for (rect, index) in columns(area, count, 8.0 * cx.unit).zip(entries) {
                menu_entry(cx, rect, dialog, index);
            }
        }
    }
}

fn menu_title(cx: &mut DrawCtx<'_>, mut area: Rect, title: &str) {
    let back = area.cut_left(area.height());
    cx.clickable(back, cx.language.go_back(), cx.colours.background, Event::Back);
    Icon::Chevron(Direction::Left).draw(cx, back.center(), 22.0 * cx.unit, cx.colours.text);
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
    let response = cx.clickable(area, button.label, fill, Event::Click(Target::Button(index)));
    if has_focus {
        cx.focus(&response);
        cx.scroll_into_view(area, index as u64);
    }
    let mut line = area.shrink2(vec2(12.0 * cx.unit, 0.0));
    if let Some(icon) = button.icon {
        let colour = if fill == colours.accent { ink } else { colours.accent };
        let centre = line.cut_left(22.0 * cx.unit).center();
        Icon::Of(icon).draw(cx, centre, 20.0 * cx.unit, colour);
        line.cut_left(14.0 * cx.unit);
    }
    cx.write(line, Align::Min, button.label, cx.plain(17.0).coloured(ink));
    if let Some(key) = button.key.filter(|_| !cx.is_touch) {
        cx.write(line, Align::Max, &key.to_string(), cx.plain(13.0).coloured(faint));
    }
}
