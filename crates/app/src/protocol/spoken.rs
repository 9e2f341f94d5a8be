//! Any view as text, for screen readers.

use super::{
    Block, DialogView, Entry, Figure, Input, Item, ListRow, Mark, PageView, PlayView, Screen, Tab,
    Table, View,
};
use crate::text::{Fact, Language};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoken {
    /// The board that is shown, if any.
    pub board: String,
    /// The main statistics of its game.
    pub score: String,
    /// Everything else on the screen, which is read only on request.
    pub details: String,
    /// What is to be read out as soon as it changes.
    pub announcement: String,
}

impl View<'_> {
    pub fn spoken(&self) -> Spoken {
        let language = self.language;
        let status = self.status.as_ref().map(|status| status.text.clone());
        let mut spoken = match &self.screen {
            Screen::Play(view) => play(view, language),
            Screen::Page(view) => page(view, language),
        };
        let is_announced = matches!(self.screen, Screen::Page(_))
            || self.status.as_ref().is_some_and(|status| status.is_warning);
        let place = if is_announced { &mut spoken.announcement } else { &mut spoken.details };
        add_line(place, status.unwrap_or_default());
        if let Some(view) = &self.dialog {
            spoken.announcement = dialog(view, language);
        }
        spoken
    }
}

fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn play(view: &PlayView, language: Language) -> Spoken {
    let (moves, others) = view.facts.split_at(1);
    let banner = view.banner.iter().flat_map(|banner| {
        let (title, score) =
            (banner.title.into(), language.facts(std::slice::from_ref(&view.score)));
        let result = banner.result.iter().flat_map(|it| [Some(&it.rank), it.remark.as_ref()]);
        [
            title,
            banner.note.clone().unwrap_or_default(),
            score,
            lines(result.flatten().cloned()),
            view.tools[banner.focus].label.to_string(),
        ]
    });
    let others = language.facts(&[std::slice::from_ref(&view.best), others].concat());
    Spoken {
        board: language.spoken_board(&view.board.position),
        score: language.facts(&[std::slice::from_ref(&view.score), moves].concat()),
        details: lines([
            view.name.clone().unwrap_or_else(|| view.rules.clone()),
            view.badge.unwrap_or_default().into(),
            others,
        ]),
        announcement: lines(view.announcement.clone().into_iter().chain(banner)),
    }
}

fn page(view: &PageView<'_>, language: Language) -> Spoken {
    let heading = [Some(view.title), view.note.as_deref(), view.badge];
    let heading = heading.into_iter().flatten().collect::<Vec<_>>().join(language.comma());
    let mut spoken = Spoken { announcement: heading, ..Spoken::default() };
    view.items.iter().for_each(|item| spoken.add(item, language));
    let buttons: Vec<_> = view.buttons.iter().map(|button| &*button.label).collect();
    add_line(&mut spoken.details, buttons.join(language.comma()));
    add_line(&mut spoken.announcement, buttons[view.focus].into());
    spoken
}

fn add_line(text: &mut String, line: String) {
    *text = lines([std::mem::take(text), line]);
}

impl Spoken {
    /// The first board of a page is the one that is shown, and the facts after it are its game's.
    fn add(&mut self, item: &Item<'_>, language: Language) {
        let text = match &item.block {
            Block::Text(block) => block.text.clone(),
            Block::Facts(facts) | Block::Totals(facts) => {
                if !self.board.is_empty() && self.score.is_empty() {
                    self.score = language.facts(facts);
                    if !item.is_announced {
                        return;
                    }
                }
                language.facts(facts)
            }
            Block::Boards(boards) => {
                lines(boards.figures.iter().map(|figure| self.add_figure(figure, language)))
            }
            Block::Table(table) => {
                let rows = table.rows.iter().map(|row| table.spoken_row(row, language));
                lines(table.title.map(Into::into).into_iter().chain(rows))
            }
            Block::List(list) => {
                let (row, (board, facts)) = (list.row(list.selected), &list.preview);
                self.board = language.spoken_board(board);
                let score = row.as_ref().and_then(|row| row.game);
                self.score = lines(
                    score.map(|(score, _)| language.fact(language.score(), language.number(score))),
                );
                add_line(&mut self.details, language.facts(facts));
                lines(row.map(|row| row.spoken(language)))
            }
            Block::Tabs(tabs) => {
                let tab = |tab: &Tab| {
                    let text = [tab.spoken(language)].into_iter().chain(tab.detail.map(Into::into));
                    text.collect::<Vec<_>>().join(language.comma())
                };
                lines([tabs.title.into()].into_iter().chain(tabs.tabs.iter().map(tab)))
            }
            Block::Palette(tiles) => {
                let describe = |&(tile, key)| language.fact(language.tile_or_empty(tile), key);
                Vec::from_iter(tiles.iter().map(describe)).join(language.comma())
            }
            // A page that has one of these says the same in text beside it.
            Block::Chart(_) | Block::Progress(_) | Block::Slider { .. } | Block::Calendar(_) => {
                return;
            }
        };
        add_line(if item.is_announced { &mut self.announcement } else { &mut self.details }, text);
    }

    /// Returns the figure's description, without the board if that is the main one.
    fn add_figure(&mut self, figure: &Figure, language: Language) -> String {
        let board = &figure.board.position;
        let text = match (language.spoken_board(board), &figure.caption) {
            (text, _) if self.board.is_empty() => std::mem::replace(&mut self.board, text),
            (text, Some((caption, _))) => language.fact(caption, text),
            (text, None) => text,
        };
        let marks = figure.marks.iter().map(|mark| match *mark {
            Mark::Highlight(at) => language.fact(language.marked(), language.cell(at)),
            Mark::Cursor(at) => {
                language.fact(language.cell(at), language.tile_or_empty(board.get(at)))
            }
        });
        lines([text].into_iter().chain(marks))
    }
}

impl Table {
    pub fn spoken_row(&self, row: &[Entry], language: Language) -> String {
        let describe = |entry: &Entry| entry.to_text(language.comma());
        let rest = row.iter().zip(&self.headers).skip(1).filter_map(|(entry, header)| {
            let value = describe(entry)?;
            Some(if header.is_empty() { value } else { language.fact(header, value) })
        });
        let name = describe(&row[0]).unwrap_or_default();
        language.fact(name, rest.collect::<Vec<_>>().join(language.comma()))
    }
}

impl ListRow {
    pub fn spoken(&self, language: Language) -> String {
        let game = self.game.map(|(score, top)| {
            language.facts(&[
                language.count(language.score(), score),
                Fact::new(language.top_tile(), top),
            ])
        });
        let parts = [self.title.clone()].into_iter().chain(game).chain(self.details.clone());
        parts.collect::<Vec<_>>().join(language.comma())
    }
}

impl Tab {
    pub fn spoken(&self, language: Language) -> String {
        language.fact(language.move_number(self.number), self.label)
    }
}

/// Ends with what has the focus.
fn dialog(view: &DialogView, language: Language) -> String {
    let field = view.focused_field().map(|index| {
        let field = &view.fields[index];
        match &field.input {
            Input::Choice(value) | Input::List(value) | Input::Text { text: value, .. } => {
                language.fact(field.label, value)
            }
            Input::Sizes(_, chosen) => language.fact(field.label, chosen),
        }
    });
    let button = view.focused_button().map(|index| view.buttons[index].label.to_string());
    let text = view.paragraphs.iter().chain(&view.error).cloned();
    lines([view.title.into()].into_iter().chain(text).chain(field.or(button)))
}
