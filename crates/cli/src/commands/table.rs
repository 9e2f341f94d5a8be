//! Columns of text that line up, in Chinese too.

use console::{Alignment, measure_text_width, pad_str};

pub fn table<const N: usize>(
    columns: [(&str, Alignment); N],
    rows: impl Iterator<Item = [String; N]>,
) -> impl Iterator<Item = String> {
    let heading = columns.map(|(title, _)| title.to_owned());
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let width = |i: usize| rows.iter().map(|row| measure_text_width(&row[i])).max().unwrap_or(0);
    let formats: [_; N] = std::array::from_fn(|i| (width(i), columns[i].1));
    rows.into_iter().map(move |row| {
        let cells =
            row.iter().zip(formats).map(|(it, (width, align))| pad_str(it, width, align, None));
        Vec::from_iter(cells).join("  ").trim_end().to_owned()
    })
}
