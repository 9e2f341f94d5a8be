use app::protocol::{SheetRow, SheetView};
use eframe::egui::{Align, Rect, vec2};

use super::page::is_wide;
use super::pen::Pen;
use super::space::{Cut, columns};

pub fn draw(pen: &mut Pen<'_>, sheet: &mut Rect, view: &SheetView) {
    let u = pen.unit;
    for paragraph in &view.paragraphs {
        pen.paragraph(sheet, Align::Min, paragraph, pen.plain(15.5));
        sheet.cut_top(10.0 * u);
    }
    let count = if is_wide(pen, *sheet) { 2 } else { 1 };
    let height = view.rows.len().div_ceil(count);
    let table = sheet.cut_top(height as f32 * 32.0 * u);
    for (mut column, rows) in columns(table, count, 48.0 * u).zip(view.rows.chunks(height.max(1))) {
        rows.iter().for_each(|row| keys(pen, column.cut_top(32.0 * u), row));
    }
}

fn keys(pen: &mut Pen<'_>, line: Rect, row: &SheetRow) {
    let (u, text, font) = (pen.unit, pen.text, pen.bold(12.0));
    pen.describe(line, || text.fact(row.label, row.values.join(text.comma())));
    let mut rest = line.shrink2(vec2(0.0, 4.0 * u));
    for key in row.values.iter().rev() {
        let cap = rest.cut_right((pen.width(key, font) + 14.0 * u).max(24.0 * u));
        pen.painter().rect_filled(cap, 6.0 * u, pen.colours.surface);
        pen.write(cap, Align::Center, key, font);
        rest.cut_right(5.0 * u);
    }
    pen.write(rest, Align::Min, row.label, pen.plain(15.0));
}
