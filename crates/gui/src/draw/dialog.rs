//! Any dialog: a card or a menu over the dimmed window.

use std::sync::Arc;

use app::protocol::{DialogLayout, DialogView};
use app::protocol::{Event, Target};
use eframe::egui::{
    Align, Color32, Galley, Rect, Role, Sense, Shadow, StrokeKind, UiBuilder, vec2,
};

use super::pen::Pen;
use super::space::{Cut, centred, columns};
use super::{buttons, field};

const PADDING: f32 = 22.0;
const MENU_ENTRY: f32 = 36.0;

enum Row {
    Space(f32),
    Text(Arc<Galley>),
    Field(usize),
    Buttons(buttons::Row),
    /// The index of an entry for each column that has one, and the number of columns.
    Menu(Vec<usize>, usize),
}

impl Row {
    fn height(&self, pen: &Pen<'_>) -> f32 {
        match self {
            Self::Space(units) => units * pen.unit,
            Self::Text(galley) => galley.size().y,
            Self::Field(_) => field::height(pen),
            Self::Buttons(_) => pen.button_height(),
            Self::Menu(..) => pen.target(MENU_ENTRY),
        }
    }
}

/// Only the middle scrolls, so that the title and the buttons stay in view.
#[derive(Default)]
struct Rows {
    head: Vec<Row>,
    middle: Vec<Row>,
    foot: Vec<Row>,
}

fn height(pen: &Pen<'_>, rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.height(pen)).sum()
}

pub fn draw(pen: &mut Pen<'_>, screen: Rect, dialog: &DialogView) {
    let builder = UiBuilder::new().id_salt("dialog").max_rect(screen);
    let mut ui = pen
        .ui
        .new_child(builder.accessibility_role(Role::Dialog).accessibility_label(dialog.title));
    // Words over a faded board could not be read.
    ui.set_opacity(1.0);
    let pen = &mut Pen { ui: &mut ui, events: pen.events, ..*pen };
    let (u, room) = (pen.unit, screen.shrink(8.0));
    let tall_menu = dialog.buttons.len() as f32 * pen.target(MENU_ENTRY) > room.height() - 24.0 * u;
    let (width, padding, menu_columns) = match dialog.layout {
        DialogLayout::Card => (420.0 * u, (PADDING * u).min(0.045 * room.height()), 0),
        // Its entries are taller, and narrower for want of their keys.
        DialogLayout::Menu if tall_menu && pen.is_for_fingers => {
            let columns = ((room.width() / (190.0 * u)) as usize).clamp(1, 4);
            (columns as f32 * 210.0 * u, 12.0 * u, columns)
        }
        DialogLayout::Menu if tall_menu && room.width() > 520.0 * u => (560.0 * u, 12.0 * u, 2),
        DialogLayout::Menu => (300.0 * u, 12.0 * u, 1),
    };
    let inner_width = width.min(room.width()) - 2.0 * padding;
    let Rows { mut head, mut middle, mut foot } = match menu_columns {
        0 => rows(pen, dialog, inner_width),
        columns => Rows { middle: menu_rows(dialog.buttons.len(), columns), ..Rows::default() },
    };
    let pinned = height(pen, &head) + height(pen, &foot);
    let whole = pinned + height(pen, &middle);
    let frame = centred(room, vec2(width, whole + 2.0 * padding));
    let mut inner =
        centred(frame.shrink(padding), vec2(inner_width, whole)).expand2(vec2(0.0, 0.5));
    // Above a phone's keyboard there may be room for the field alone.
    if inner.height() < whole.min(pinned + field::height(pen)) {
        middle = head.drain(..).chain(middle).chain(foot.drain(..)).collect();
    }
    dim(pen, screen);
    card(pen, frame);
    let mut bottom = inner.cut_bottom(height(pen, &foot));
    draw_rows(pen, &mut inner, head, dialog);
    pen.scrolled(inner, dialog.title, |pen, sheet| {
        inside(pen, frame);
        draw_rows(pen, sheet, middle, dialog);
    });
    draw_rows(pen, &mut bottom, foot, dialog);
}

fn dim(pen: &mut Pen<'_>, screen: Rect) {
    if pen.sense(screen, "scrim", Sense::CLICK).clicked() {
        pen.send(Event::Click(Target::Outside));
    }
    pen.painter().rect_filled(pen.ui.ctx().viewport_rect(), 0, Color32::from_black_alpha(110));
}

fn card(pen: &mut Pen<'_>, frame: Rect) {
    let (colours, radius) = (pen.colours, 16.0 * pen.unit);
    let color = Color32::from_black_alpha(70);
    pen.painter()
        .add(Shadow { offset: [0, 6], blur: 30, spread: 0, color }.as_shape(frame, radius));
    let rim =
        if pen.theme.is_dark() { colours.muted.gamma_multiply(0.35) } else { colours.surface };
    pen.painter().rect(frame, radius, colours.background, (1.0, rim), StrokeKind::Inside);
    inside(pen, frame);
}

fn inside(pen: &mut Pen<'_>, frame: Rect) {
    if pen.sense(frame, "inside", Sense::CLICK).clicked() {
        pen.send(Event::Click(Target::Inside));
    }
}

fn rows(pen: &Pen<'_>, dialog: &DialogView, width: f32) -> Rows {
    let text =
        |words: &str, font| Row::Text(pen.lay_out(words, font, width, usize::MAX, Align::Min));
    let paragraphs =
        dialog.paragraphs.iter().flat_map(|words| [text(words, pen.plain(15.5)), Row::Space(10.0)]);
    let warning = pen.plain(14.0).coloured(pen.colours.warning);
    let error = dialog.error.iter().flat_map(|words| [Row::Space(6.0), text(words, warning)]);
    let buttons = pen.button_rows(&dialog.buttons, width).into_iter();
    let buttons = buttons.flat_map(|row| [Row::Space(buttons::GAP), Row::Buttons(row)]);
    Rows {
        head: vec![text(dialog.title, pen.bold(22.0)), Row::Space(12.0)],
        middle: paragraphs.chain((0..dialog.fields.len()).map(Row::Field)).collect(),
        foot: error.chain([Row::Space(4.0)]).chain(buttons).collect(),
    }
}

fn menu_rows(count: usize, columns: usize) -> Vec<Row> {
    let height = count.div_ceil(columns);
    (0..height).map(|row| Row::Menu((row..count).step_by(height).collect(), columns)).collect()
}

fn draw_rows(pen: &mut Pen<'_>, area: &mut Rect, rows: Vec<Row>, dialog: &DialogView) {
    for row in rows {
        draw_row(pen, area.cut_top(row.height(pen)), row, dialog);
    }
}

fn draw_row(pen: &mut Pen<'_>, area: Rect, row: Row, dialog: &DialogView) {
    match row {
        Row::Space(_) => {}
        Row::Text(galley) => {
            pen.describe(area, || galley.text().into());
            pen.place(area, Align::Min, galley);
        }
        Row::Field(index) => {
            if dialog.focused_field() == Some(index) {
                pen.reveal(area, index as u64);
            }
            field::draw(pen, area, dialog, index);
        }
        Row::Buttons(row) => {
            pen.button_row(area, &dialog.buttons, &row, dialog.focused_button(), Target::Button);
        }
        Row::Menu(entries, count) => {
            for (place, index) in columns(area, count, 8.0 * pen.unit).zip(entries) {
                menu_entry(pen, place, dialog, index);
            }
        }
    }
}

fn menu_entry(pen: &mut Pen<'_>, area: Rect, dialog: &DialogView, index: usize) {
    let (button, has_focus) = (&dialog.buttons[index], dialog.focused_button() == Some(index));
    let colours = pen.colours;
    let (fill, ink, faint) = match has_focus {
        true => (colours.accent, colours.on_accent, colours.on_accent),
        false => (colours.background, colours.text, colours.muted),
    };
    let response = pen.pressable(area, button.label, fill, Event::Click(Target::Button(index)));
    if has_focus {
        pen.focus(&response);
        pen.reveal(area, index as u64);
    }
    let line = area.shrink2(vec2(12.0 * pen.unit, 0.0));
    pen.write(line, Align::Min, button.label, pen.plain(15.0).coloured(ink));
    if let Some(key) = button.key.filter(|_| !pen.is_for_fingers) {
        pen.write(line, Align::Max, &key.to_string(), pen.plain(13.0).coloured(faint));
    }
}
