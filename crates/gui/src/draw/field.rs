//! A dialog's field: a value between two arrows, pictures of sizes, or a line of text.

use app::protocol::{DialogView, Field, Input};
use app::protocol::{Event, Target};
use eframe::egui::{
    Align, Frame, Rect, Role, Sense, StrokeKind, TextEdit, UiBuilder, WidgetInfo, vec2,
};
use engine::{Direction, Size};

use super::board;
use super::icons::Icon;
use super::pen::Pen;
use super::space::{Cut, centred, columns};

/// In points, with the gap to the next.
pub fn line_height(pen: &Pen<'_>) -> f32 {
    pen.target(38.0) + 8.0 * pen.unit
}

pub fn height(pen: &Pen<'_>, field: &Field) -> f32 {
    if matches!(field.input, Input::Sizes(..)) { 96.0 * pen.unit } else { line_height(pen) }
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, dialog: &DialogView, index: usize) {
    let (u, field, font) = (pen.unit, &dialog.fields[index], pen.plain(15.0));
    let (has_focus, mut control) =
        (dialog.focused_field() == Some(index), area.shrink2(vec2(0.0, 4.0 * u)));
    let mut labelled = |pen: &mut Pen<'_>| {
        let widest = dialog.fields.iter().map(|it| pen.width(it.label, font)).fold(0.0, f32::max);
        let label = control.cut_left((widest + 16.0 * u).min(0.5 * area.width()));
        pen.write(label, Align::Min, field.label, font);
        pen.panel(control, pen.colours.surface);
        control
    };
    match &field.input {
        Input::Sizes(all, chosen) => sizes(pen, control, index, all, *chosen),
        Input::Choice(value) => {
            let control = labelled(pen);
            choice(pen, control, index, field.label, value, has_focus);
        }
        Input::List(value) => {
            let control = labelled(pen);
            list(pen, control, index, field.label, value, has_focus);
        }
        Input::Text { text, placeholder } => {
            let line = labelled(pen).shrink2(vec2(10.0 * u, 0.0));
            editor(pen, line, index, field.label, (text, placeholder), has_focus);
        }
    }
    if has_focus {
        pen.painter().rect_stroke(control, 10.0 * u, (2.0, pen.colours.accent), StrokeKind::Inside);
    }
}

/// An empty board of each size.
fn sizes(pen: &mut Pen<'_>, area: Rect, field: usize, sizes: &[Size], chosen: Size) {
    let u = pen.unit;
    for (index, (place, &size)) in columns(area, sizes.len(), 4.0 * u).zip(sizes).enumerate() {
        let (name, (fill, ink)) = (size.to_string(), pen.emphasis(size == chosen));
        let fill = if size == chosen { fill } else { pen.colours.background };
        let response =
            pen.pressable(place, &name, fill, Event::Click(Target::Pick { field, index }));
        pen.ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(size == chosen));
        let mut inner = place.shrink(6.0 * u);
        pen.write(inner.cut_bottom(18.0 * u), Align::Center, &name, pen.bold(14.0).coloured(ink));
        let grid = centred(inner, board::size_within(size, inner.size()));
        let cells = ink.lerp_to_gamma(fill, if size == chosen { 0.1 } else { 0.6 });
        for at in size.cells() {
            pen.painter().rect_filled(
                board::cell_place(grid, size, at).shrink(0.3),
                1.5 * u,
                cells,
            );
        }
    }
}

fn choice(
    pen: &mut Pen<'_>,
    mut area: Rect,
    field: usize,
    label: &str,
    value: &str,
    has_focus: bool,
) {
    let (side, text) = (area.height(), pen.text);
    let arrows = [
        (area.cut_left(side), -1, Direction::Left, text.previous_value(label)),
        (area.cut_right(side), 1, Direction::Right, text.next_value(label)),
    ];
    for (place, by, way, name) in arrows {
        pen.pressable(place, &name, pen.colours.surface, Event::Click(Target::Step { field, by }));
        Icon::Chevron(way).draw(pen.painter(), place.center(), 18.0 * pen.unit, pen.colours.text);
    }
    let response = pen.sense(area, ("choice", field), Sense::CLICK);
    // An arrow's button is much wider than the arrow.
    let area = area.expand2(vec2(side / 2.0 - 9.0 * pen.unit, 0.0));
    response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, label));
    pen.ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(value));
    write_value(pen, area, value);
    if response.clicked() {
        pen.send(Event::Click(Target::Field(field)));
    }
    if has_focus {
        pen.focus(&response);
    }
}

fn list(
    pen: &mut Pen<'_>,
    mut area: Rect,
    field: usize,
    label: &str,
    value: &str,
    has_focus: bool,
) {
    let (name, open) = (pen.text.fact(label, value), Event::Click(Target::Step { field, by: 1 }));
    let response = pen.pressable(area, &name, pen.colours.surface, open);
    let arrow = area.cut_right(area.height()).center();
    Icon::Chevron(Direction::Down).draw(pen.painter(), arrow, 18.0 * pen.unit, pen.colours.text);
    area.cut_left(8.0 * pen.unit);
    write_value(pen, area, value);
    if has_focus {
        pen.focus(&response);
    }
}

/// In two rows, where it would be too small in one.
fn write_value(pen: &Pen<'_>, area: Rect, value: &str) {
    let (font, least) = (pen.fitted(value, pen.bold(15.0), area.width()), pen.bold(12.0));
    let font = if font.size < least.size { least } else { font };
    pen.place(area, Align::Center, pen.lay_out(value, font, area.width() + 1.0, 2, Align::Center));
}

/// egui's editor, which turns the input method on for as long as it has the focus.
fn editor(
    pen: &mut Pen<'_>,
    area: Rect,
    field: usize,
    label: &str,
    (old, placeholder): (&str, &str),
    has_focus: bool,
) {
    let (font, id) = (pen.plain(15.0), pen.ui.make_persistent_id(("text", field)));
    // Before the editor runs, so that it takes the keys of this very frame.
    pen.ui.memory_mut(|memory| match has_focus {
        true if !memory.has_focus(id) => memory.request_focus(id),
        true => {}
        false => memory.surrender_focus(id),
    });
    let mut text = old.to_owned();
    let editor = TextEdit::singleline(&mut text)
        .id(id)
        .font(font.id())
        .text_color(font.colour)
        .hint_text(eframe::egui::RichText::new(placeholder).font(font.id()))
        .frame(Frame::NONE)
        .align(eframe::egui::Align2::LEFT_CENTER)
        .desired_width(area.width())
        .min_size(area.size());
    let response =
        pen.ui.new_child(UiBuilder::new().max_rect(area)).add(editor).accessible_name(label);
    if !has_focus && (response.is_pointer_button_down_on() || response.clicked()) {
        pen.send(Event::Click(Target::Field(field)));
    } else if text != old {
        pen.send(Event::Edit(text));
    }
}
