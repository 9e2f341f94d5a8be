//! Columns of text that line up, in Chinese too.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

pub fn table<const N: usize>(
    columns: [(&str, Align); N],
    rows: impl Iterator<Item = [String; N]>,
) -> impl Iterator<Item = String> {
    let heading = columns.map(|(title, _)| title.to_owned());
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|i| rows.iter().map(|row| row[i].width()).max().unwrap_or(0));
    let aligns = columns.map(|(_, align)| align);
    rows.into_iter().map(move |row| {
        let cells: [String; N] = std::array::from_fn(|i| {
            let padding = " ".repeat(widths[i] - row[i].width());
            match aligns[i] {
                Align::Left => row[i].clone() + &padding,
                Align::Right => padding + &row[i],
            }
        });
        cells.join("  ").trim_end().to_owned()
    })
}
