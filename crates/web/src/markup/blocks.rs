//! Each kind of block that a page may have.

use app::prefs::Theme;
use app::protocol::{
    Block, Boards, CalendarView, Entry, Piece, Table, Tabs, Target, Text, TextStyle,
};
use maud::{Markup, html};

use super::board::{Extras, chip, dimensions};
use super::{Control, Renderer, facts, thousandths, tone_class};

impl Renderer {
    pub(super) fn block(&mut self, block: &Block<'_>, is_playable: bool) -> Markup {
        let language = self.language;
        match block {
            Block::Text(text) => paragraph(text),
            Block::Facts(all) => facts("facts", all),
            Block::Totals(all) => facts("totals", all),
            Block::Boards(boards) => self.boards(boards, is_playable),
            Block::Chart(chart) => self.chart(chart),
            Block::Table(it) => table(it),
            Block::List(list) => self.list(list),
            Block::Tabs(tabs) => self.tabs(tabs),
            Block::Progress(done) => html! {
                progress max="1000" value=(thousandths(*done)) aria-label=(language.thinking()) {}
            },
            Block::Slider { position, length } => html! {
                input .slider type="range" max=(length) value=(position) aria-label=(language.moves())
                    data-on=(self.bind(Control::Slider));
            },
            Block::Calendar(month) => self.calendar(month),
            Block::Palette(tiles) => self.palette(tiles),
        }
    }

    fn boards(&mut self, boards: &Boards, is_playable: bool) -> Markup {
        let (is_small, is_clickable) = (boards.figures.len() > 1, boards.is_clickable);
        let is_playable = is_playable && !is_small;
        html! {
            div .figures style=(dimensions(boards.size())) {
                @for figure in &boards.figures {
                    figure {
                        @if let Some((caption, tone)) = &figure.caption {
                            figcaption .(tone_class(*tone)) { (caption) }
                        }
                        (self.board(figure, Extras { is_small, is_clickable, is_playable, ..Extras::default() }))
                    }
                }
            }
        }
    }

    fn tabs(&mut self, tabs: &Tabs) -> Markup {
        html! {
            nav .tabs aria-label=(tabs.title) {
                @for tab in &tabs.tabs {
                    button .button type="button" data-on=(self.on_click(Target::Seek(tab.number))) title=[tab.detail]
                        aria-label=(tab.spoken(self.language)) aria-current=(Some(tab.number) == tabs.selected)
                    {
                        @if tabs.tabs.len() > 3 { (tab.number) } @else { (self.language.move_number(tab.number)) } " "
                        small .(tone_class(tab.tone)) { (tab.label) }
                    }
                }
            }
        }
    }

    fn calendar(&mut self, month: &CalendarView) -> Markup {
        html! {
            div .calendar data-swipes {
                @for name in month.weekdays { small { (name) } }
                @for _ in 0..month.first_weekday { span {} }
                @for (index, day) in month.days.iter().enumerate() {
                    @let colour = day.tile.map(|tile| format!("t{}", Theme::tile_index(tile)));
                    button .day .(colour.unwrap_or_default()) type="button" data-on=(self.on_click(Target::Row(index)))
                        aria-pressed=(index == month.selected) aria-current=[day.is_today.then_some("date")]
                        aria-disabled=[(!day.can_be_played).then_some(true)]
                    {
                        @match day.tile {
                            Some(tile) => { small { (index + 1) } " " b { (app::chars::tile_label(tile, 4)) } }
                            None => (index + 1),
                        }
                    }
                }
            }
        }
    }

    fn palette(&mut self, tiles: &[(Piece, char)]) -> Markup {
        html! {
            div .palette {
                @for (index, &(piece, key)) in tiles.iter().enumerate() {
                    button type="button" data-on=(self.on_click(Target::Row(index))) aria-keyshortcuts=(key)
                        aria-label=(self.language.piece(piece))
                    {
                        @match piece {
                            Piece::Tile(tile) => (chip(tile)),
                            Piece::Empty => b .chip .empty {},
                            Piece::Wall => b .chip .wall {},
                        }
                        kbd data-shortcut=(key) {}
                    }
                }
            }
        }
    }
}

fn paragraph(Text { text, style }: &Text) -> Markup {
    let class = match *style {
        TextStyle::Heading(tone) => return html! { h2 .heading .(tone_class(tone)) { (text) } },
        TextStyle::Caption => "caption",
        TextStyle::Legend => "legend",
        TextStyle::Paragraph => "paragraph",
        TextStyle::Note => "note",
    };
    html! { p .(class) { (text) } }
}

fn table(table: &Table) -> Markup {
    html! {
        table {
            @if let Some(title) = table.title { caption { (title) } }
            @if table.has_headers() {
                thead { tr {
                    @for (header, first) in table.headers.iter().zip(&table.rows[0]) {
                        @if header.is_empty() { td {} } @else {
                            th .number[matches!(first, Entry::Number(_))] scope="col" { (header) }
                        }
                    }
                } }
            }
            tbody { @for row in &table.rows { tr { @for it in row { (entry(it)) } } } }
        }
    }
}

fn entry(entry: &Entry) -> Markup {
    html! {
        @match entry {
            Entry::Text(text) => td { (text) },
            Entry::Number(text) => td .number { (text) },
            Entry::Note(text) => td .muted { (text) },
            Entry::Tile(tile) => td { (chip(*tile)) },
            Entry::Bar(share, tile) => td .meter {
                i class=[tile.map(|it| format!("t{}", Theme::tile_index(it)))] style={ "--share:" (thousandths(*share)) } {}
            },
            Entry::Keys(keys) => td .number { @for key in keys { kbd { (key) } " " } },
        }
    }
}
