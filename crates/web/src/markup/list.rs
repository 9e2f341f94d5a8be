//! A list to choose a row from, and the preview of that row.

use app::protocol::{Figure, List, Target};
use maud::{Markup, html};

use super::board::{Extras, chip};
use super::{Renderer, facts};

/// There may be thousands of rows, so the document has only this many. Padding stands for the rest.
const ROWS: usize = 80;
const STEP: usize = 16;

/// The first row to have in the document, while this one is at the top of the screen or selected.
pub fn first_row_for(row: usize) -> usize {
    (row / STEP).saturating_sub(2) * STEP
}

impl Renderer {
    pub(super) fn list(&mut self, list: &List<'_>) -> Markup {
        let first = self.first_row.min(list.count.saturating_sub(ROWS));
        let rows = first..list.count.min(first + ROWS);
        let (board, all) = &list.preview;
        html! {
            div .chooser {
                div .preview {
                    (self.board(&Figure::new(board), Extras { is_small: true, ..Extras::default() }))
                    (facts("facts", all))
                }
                ul .list role="listbox" tabindex="0" aria-labelledby="title"
                    aria-activedescendant=[rows.contains(&list.selected).then(|| format!("row-{}", list.selected))]
                    style={ "--before:" (first) ";--after:" (list.count - rows.end) }
                {
                    @for (index, row) in rows.filter_map(|index| Some((index, list.row(index)?))) {
                        li id={ "row-" (index) } data-key=(index) data-on=(self.on_click(Target::Row(index))) role="option"
                            aria-selected=(index == list.selected) aria-posinset=(index + 1) aria-setsize=(list.count)
                        {
                            @if let Some((_, top)) = row.game { (chip(top)) }
                            div { span { (row.title) } small { (row.details.join(" · ")) } }
                            @if let Some((score, _)) = row.game { strong { (self.language.number(score)) } }
                        }
                    }
                }
            }
        }
    }
}
