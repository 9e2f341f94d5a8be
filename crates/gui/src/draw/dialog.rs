//! Any dialog: a card or a menu over the dimmed window.

use std::sync::Arc;

use app::protocol::{DialogLayout, DialogView};
use app::protocol::{Event, Target};
use eframe::egui::{Align, Color32, Galley, Rect, Role, Sense, UiBuilder, vec2};
use engine::Direction;

use super::icons::Icon;
use super::pen::Pen;
use super::space::{Cut, centred, columns};
use super::{buttons, field};

const PADDING: f32 = 22.0;
const MENU_ENTRY: f32 = 46.0;

enum Row {
    Space(f32),
    Text(Arc<Galley>, Align),
    /// Its index, and its height in points.
    Field(usize, f32),
    Buttons(buttons::Row),
    /// With the way back beside it.
    MenuTitle,
    Facts,
    /// The index of an entry for each column that has one, and the number of columns.
    Menu(Vec<usize>, usize),
}

impl Row {
    fn height(&self, pen: &Pen<'_>) -> f32 {
        match self {
            Self::Space(units) => units * pen.unit,
            Self::Text(galley, _) => galley.size().y,
            Self::Field(_, height) => *height,
            Self::Facts => 56.0 * pen.unit,
            Self::Buttons(_) => pen.button_height(),
            Self::MenuTitle | Self::Menu(..) => pen.target(MENU_ENTRY),
        }
    }
}

/// Only the middle scrolls, so that the title and the buttons stay in view.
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
    let tall_menu =
        (dialog.buttons.len() + 2) as f32 * pen.target(MENU_ENTRY) > room.height() - 24.0 * u;
    let (width, padding, menu_columns) = match dialog.layout {
        DialogLayout::Card => (420.0 * u, (PADDING * u).min(0.045 * room.height()), 0),
        DialogLayout::Menu if tall_menu && room.width() > 520.0 * u => (560.0 * u, 12.0 * u, 2),
        DialogLayout::Menu => (340.0 * u, 12.0 * u, 1),
    };
    let inner_width = width.min(room.width()) - 2.0 * padding;
    let Rows { mut head, mut middle, mut foot } = match menu_columns {
        0 => rows(pen, dialog, inner_width),
        columns => menu_rows(pen, dialog, inner_width, columns),
    };
    let pinned = height(pen, &head) + height(pen, &foot);
    let whole = pinned + height(pen, &middle);
    let frame = centred(room, vec2(width, whole + 2.0 * padding));
    let mut inner =
        centred(frame.shrink(padding), vec2(inner_width, whole)).expand2(vec2(0.0, 0.5));
    // Above a phone's keyboard there may be room for the field alone.
    if inner.height() < whole.min(pinned + field::line_height(pen)) {
        middle = head.drain(..).chain(middle).chain(foot.drain(..)).collect();
    }
    dim(pen, screen);
    pen.card(frame);
    inside(pen, frame);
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

fn inside(pen: &mut Pen<'_>, frame: Rect) {
    if pen.sense(frame, "inside", Sense::CLICK).clicked() {
        pen.send(Event::Click(Target::Inside));
    }
}

fn rows(pen: &Pen<'_>, dialog: &DialogView, width: f32) -> Rows {
    let text = |words: &str, font| {
        Row::Text(pen.lay_out(words, font, width, usize::MAX, Align::Min), Align::Min)
    };
    let field = |(index, field)| Row::Field(index, field::height(pen, field));
    let paragraphs =
        dialog.paragraphs.iter().flat_map(|words| [text(words, pen.plain(15.5)), Row::Space(10.0)]);
    let warning = pen.plain(14.0).coloured(pen.colours.warning);
    let error = dialog.error.iter().flat_map(|words| [Row::Space(6.0), text(words, warning)]);
    let buttons = pen.tight_rows(&dialog.buttons, width).into_iter();
    let buttons = buttons.flat_map(|row| [Row::Space(buttons::GAP), Row::Buttons(row)]);
    Rows {
        head: vec![text(dialog.title, pen.bold(22.0)), Row::Space(12.0)],
        middle: paragraphs.chain(dialog.fields.iter().enumerate().map(field)).collect(),
        foot: error.chain([Row::Space(4.0)]).chain(buttons).collect(),
    }
}

fn menu_rows(pen: &Pen<'_>, dialog: &DialogView, width: f32, columns: usize) -> Rows {
    let count = dialog.buttons.len();
    let height = count.div_ceil(columns);
    let entries = (0..height).map(|row| Row::Menu((row..count).step_by(height).collect(), columns));
    let paragraphs = dialog.paragraphs.iter().flat_map(|words| {
        let galley = pen.lay_out(words, pen.muted(13.5), width - 16.0, usize::MAX, Align::Center);
        [Row::Space(8.0), Row::Text(galley, Align::Center), Row::Space(4.0)]
    });
    let facts = (!dialog.facts.is_empty()).then_some(Row::Facts);
    Rows {
        head: vec![Row::MenuTitle, Row::Space(4.0)],
        middle: entries.chain(facts).chain(paragraphs).collect(),
        foot: Vec::new(),
    }
}

fn draw_rows(pen: &mut Pen<'_>, area: &mut Rect, rows: Vec<Row>, dialog: &DialogView) {
    for row in rows {
        draw_row(pen, area.cut_top(row.height(pen)), row, dialog);
    }
}

fn draw_row(pen: &mut Pen<'_>, area: Rect, row: Row, dialog: &DialogView) {
    match row {
        Row::Space(_) => {}
        Row::Text(galley, align) => {
            pen.describe(area, || galley.text().into());
            pen.place(area, align, galley);
        }
        Row::MenuTitle => menu_title(pen, area, dialog.title),
        Row::Facts => {
            pen.painter().hline(
                area.x_range(),
                area.top() + 6.0 * pen.unit,
                (1.0, pen.colours.surface),
            );
            pen.figures(area.with_min_y(area.top() + 10.0 * pen.unit), &dialog.facts, 16.0);
        }
        Row::Field(index, _) => {
            if dialog.focused_field() == Some(index) {
                pen.reveal(area, index as u64);
            }
            field::draw(pen, area, dialog, index);
        }
        Row::Buttons(row) => {
            pen.filled_row(area, &dialog.buttons, &row, dialog.focused_button(), Target::Button);
        }
        Row::Menu(entries, count) => {
            for (place, index) in columns(area, count, 8.0 * pen.unit).zip(entries) {
                menu_entry(pen, place, dialog, index);
            }
        }
    }
}

fn menu_title(pen: &mut Pen<'_>, mut area: Rect, title: &str) {
    let back = area.cut_left(area.height());
    pen.pressable(back, pen.text.go_back(), pen.colours.background, Event::Back);
    Icon::Chevron(Direction::Left).draw(
        pen.painter(),
        back.center(),
        22.0 * pen.unit,
        pen.colours.text,
    );
    area.cut_right(back.width());
    pen.write(area, Align::Center, title, pen.bold(20.0));
}

fn menu_entry(pen: &mut Pen<'_>, area: Rect, dialog: &DialogView, index: usize) {
    let (button, has_focus) = (&dialog.buttons[index], dialog.focused_button() == Some(index));
    let colours = pen.colours;
    // A finger has no use for the focus.
    let (fill, ink, faint) = match has_focus && !pen.is_for_fingers {
        true => (colours.accent, colours.on_accent, colours.on_accent),
        false => (colours.background, colours.text, colours.muted),
    };
    let response = pen.pressable(area, button.label, fill, Event::Click(Target::Button(index)));
    if has_focus {
        pen.focus(&response);
        pen.reveal(area, index as u64);
    }
    let mut line = area.shrink2(vec2(12.0 * pen.unit, 0.0));
    if let Some(icon) = button.icon {
        let colour = if fill == colours.accent { ink } else { colours.accent };
        Icon::Of(icon).draw(
            pen.painter(),
            line.cut_left(22.0 * pen.unit).center(),
            20.0 * pen.unit,
            colour,
        );
        line.cut_left(14.0 * pen.unit);
    }
    pen.write(line, Align::Min, button.label, pen.plain(17.0).coloured(ink));
    if let Some(key) = button.key.filter(|_| !pen.is_for_fingers) {
        pen.write(line, Align::Max, &key.to_string(), pen.plain(13.0).coloured(faint));
    }
}
