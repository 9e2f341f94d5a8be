//! A dialog's field: a value between two arrows, a row of pictures, or a line of text.

use app::protocol::{DialogView, Event, Field, Icon, Input, Options, Picture, Target};
use eframe::egui::{Align, Frame, Rect, Role, Sense, TextEdit, UiBuilder, WidgetInfo, vec2};
use engine::Direction;

use super::board;
use super::context::DrawCtx;
use super::layout::{RectCut, centred, columns};

/// The height of a caption, which has room for two lines.
const CAPTION: f32 = 44.0;

struct FieldInfo {
    index: usize,
    label: &'static str,
    has_focus: bool,
}

/// In points, with the gap to the next.
pub fn line_height(cx: &DrawCtx<'_>) -> f32 {
    cx.touch_size(38.0) + 8.0 * cx.unit
}

pub fn height(cx: &DrawCtx<'_>, field: &Field) -> f32 {
    match field.input {
        Input::Pictures { caption: None, .. } => 96.0 * cx.unit,
        Input::Pictures { .. } => (80.0 + CAPTION) * cx.unit,
        _ => line_height(cx),
    }
}

pub fn draw(cx: &mut DrawCtx<'_>, area: Rect, dialog: &DialogView, index: usize) {
    let (u, field, font) = (cx.unit, &dialog.fields[index], cx.plain(15.0));
    let (has_focus, mut control) =
        (dialog.focused_field() == Some(index), area.shrink2(vec2(0.0, 4.0 * u)));
    if !matches!(field.input, Input::Pictures { .. }) {
        let widest = dialog.fields.iter().map(|it| cx.width(it.label, font)).fold(0.0, f32::max);
        let label = control.cut_left((widest + 16.0 * u).min(0.5 * area.width()));
        cx.write(label, Align::Min, field.label, font);
        cx.panel(control, cx.colours.surface);
    }
    let info = FieldInfo { index, label: field.label, has_focus };
    match &field.input {
        Input::Pictures { options, pictures: all, caption } => {
            if let Some(caption) = caption {
                let text = cx.lay_out(caption, cx.muted(13.5), control.width(), 2, Align::Center);
                cx.galley(control.cut_bottom(CAPTION * u), Align::Center, text);
            }
            pictures(cx, control, index, options, all);
        }
        Input::Choice(options) => choice(cx, control, info, options.value()),
        Input::List(options) => list(cx, control, info, options.value()),
        Input::Text { text, placeholder } => {
            editor(cx, control.shrink2(vec2(10.0 * u, 0.0)), info, text, placeholder);
        }
    }
    if has_focus {
        cx.scroll_into_view(area, index as u64);
        cx.outline(control);
    }
}

fn pictures(cx: &mut DrawCtx<'_>, area: Rect, field: usize, options: &Options, all: &[Picture]) {
    let u = cx.unit;
    for (index, (rect, &picture)) in columns(area, all.len(), 4.0 * u).zip(all).enumerate() {
        let (name, is_chosen) = (&options.labels[index], index == options.selected);
        let (fill, ink) = cx.emphasis(is_chosen);
        let fill = if is_chosen { fill } else { cx.colours.background };
        let response = cx.clickable(rect, name, fill, Event::Click(Target::Pick { field, index }));
        cx.ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_chosen));
        let mut inner = rect.shrink(6.0 * u);
        let font = cx.bold(14.0).coloured(ink);
        cx.write_fitted(inner.cut_bottom(18.0 * u), Align::Center, name, font);
        match picture {
            Picture::Icon(icon) => cx.icon(icon, inner.center(), 28.0 * u, ink),
            Picture::EmptyBoard(size) => {
                let grid = centred(inner, board::size_within(size, inner.size()));
                let cells = ink.lerp_to_gamma(fill, if is_chosen { 0.1 } else { 0.6 });
                for cell in size.cells().map(|at| board::cell_rect(grid, size, at)) {
                    cx.painter().rect_filled(cell.shrink(0.3), 1.5 * u, cells);
                }
            }
        }
    }
}

fn choice(cx: &mut DrawCtx<'_>, mut area: Rect, info: FieldInfo, value: &str) {
    let FieldInfo { index: field, label, has_focus } = info;
    let (side, language) = (area.height(), cx.language);
    let arrows = [
        (area.cut_left(side), -1, Direction::Left, language.previous_value(label)),
        (area.cut_right(side), 1, Direction::Right, language.next_value(label)),
    ];
    for (rect, by, direction, name) in arrows {
        cx.clickable(rect, &name, cx.colours.surface, Event::Click(Target::Step { field, by }));
        cx.turned_icon(Icon::NEXT, direction, rect.center(), 18.0 * cx.unit, cx.colours.text);
    }
    let response = cx.sense(area, ("choice", field), Sense::CLICK);
    // An arrow's button is much wider than the arrow.
    let area = area.expand2(vec2(side / 2.0 - 9.0 * cx.unit, 0.0));
    response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, label));
    cx.ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(value));
    write_value(cx, area, value);
    if response.clicked() {
        cx.send(Event::Click(Target::Field(field)));
    }
    if has_focus {
        cx.focus(&response);
    }
}

fn list(cx: &mut DrawCtx<'_>, mut area: Rect, info: FieldInfo, value: &str) {
    let FieldInfo { index: field, label, has_focus } = info;
    let (name, open) =
        (cx.language.fact(label, value), Event::Click(Target::Step { field, by: 1 }));
    let response = cx.clickable(area, &name, cx.colours.surface, open);
    let arrow = area.cut_right(area.height()).center();
    cx.turned_icon(Icon::NEXT, Direction::Down, arrow, 18.0 * cx.unit, cx.colours.text);
    area.cut_left(8.0 * cx.unit);
    write_value(cx, area, value);
    if has_focus {
        cx.focus(&response);
    }
}

/// Wraps to two rows if one would need too small a font.
fn write_value(cx: &DrawCtx<'_>, area: Rect, value: &str) {
    let (font, min) = (cx.fitted(value, cx.bold(15.0), area.width()), cx.bold(12.0));
    let font = if font.size < min.size { min } else { font };
    cx.galley(area, Align::Center, cx.lay_out(value, font, area.width() + 1.0, 2, Align::Center));
}

/// egui's editor, which turns the input method on for as long as it has the focus.
fn editor(cx: &mut DrawCtx<'_>, area: Rect, info: FieldInfo, old: &str, placeholder: &str) {
    let FieldInfo { index: field, label, has_focus } = info;
    let (font, id) = (cx.plain(15.0), cx.ui.make_persistent_id(("text", field)));
    // Before the editor runs, so that it takes the keys of this very frame.
    cx.ui.memory_mut(|memory| match has_focus {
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
        cx.ui.new_child(UiBuilder::new().max_rect(area)).add(editor).accessible_name(label);
    if !has_focus && (response.is_pointer_button_down_on() || response.clicked()) {
        cx.send(Event::Click(Target::Field(field)));
    } else if text != old {
        cx.send(Event::Edit { field, text });
    }
}
