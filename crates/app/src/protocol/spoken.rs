//! Any view in words, for screen readers.

use super::{
    Block, DialogView, Entry, Figure, Input, Item, ListRow, Mark, PageView, PlayView, Screen, Tab,
    Table, View,
};
use crate::text::{Fact, Language};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoken {
    /// The board that is shown, if any.
    pub board: String,
    /// The chief figures of its game.
    pub score: String,
    /// All else that the screen has, to be read at leisure.
    pub details: String,
    /// What is to be read out as soon as it changes.
    pub news: String,
}

impl View<'_> {
    pub fn spoken(&self) -> Spoken {
        let text = self.language;
        let status = self.status.as_ref().map(|status| status.text.clone());
        let mut spoken = match &self.screen {
            Screen::Play(view) => play(view, text),
            Screen::Page(view) => page(view, text),
        };
        let is_news = matches!(self.screen, Screen::Page(_))
            || self.status.as_ref().is_some_and(|status| status.is_warning);
        let place = if is_news { &mut spoken.news } else { &mut spoken.details };
        add_line(place, status.unwrap_or_default());
        if let Some(view) = &self.dialog {
            spoken.news = dialog(view, text);
        }
        spoken
    }
}

fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn play(view: &PlayView, text: Language) -> Spoken {
    let (moves, others) = view.facts.split_at(1);
    let banner = view.banner.iter().flat_map(|banner| {
        let (title, score) = (banner.title.into(), text.facts(std::slice::from_ref(&view.score)));
        let result = banner.result.iter().flat_map(|it| [Some(&it.rank), it.remark.as_ref()]);
        [
            title,
            banner.note.clone().unwrap_or_default(),
            score,
            lines(result.flatten().cloned()),
            view.tools[banner.focus].label.into(),
        ]
    });
    let others = text.facts(&[std::slice::from_ref(&view.best), others].concat());
    Spoken {
        board: text.spoken_board(&view.board.position),
        score: text.facts(&[std::slice::from_ref(&view.score), moves].concat()),
        details: lines([
            view.name.clone().unwrap_or_else(|| view.rules.clone()),
            view.badge.unwrap_or_default().into(),
            others,
        ]),
        news: lines(view.news.clone().into_iter().chain(banner)),
    }
}

fn page(view: &PageView<'_>, text: Language) -> Spoken {
    let heading = [Some(view.title), view.note.as_deref(), view.badge];
    let heading = heading.into_iter().flatten().collect::<Vec<_>>().join(text.comma());
    let mut spoken = Spoken { news: heading, ..Spoken::default() };
    view.items.iter().for_each(|item| spoken.add(item, text));
    let buttons: Vec<_> = view.buttons.iter().map(|button| button.label).collect();
    add_line(&mut spoken.details, buttons.join(text.comma()));
    add_line(&mut spoken.news, buttons[view.focus].into());
    spoken
}

fn add_line(words: &mut String, line: String) {
    *words = lines([std::mem::take(words), line]);
}

impl Spoken {
    /// The first board of a page is the one that is shown, and the facts after it are its game's.
    fn add(&mut self, item: &Item<'_>, text: Language) {
        let words = match &item.block {
            Block::Text(block) => block.text.clone(),
            Block::Facts(facts) | Block::Totals(facts) => {
                let is_the_score = !self.board.is_empty() && self.score.is_empty();
                if is_the_score {
                    self.score = text.facts(facts);
                }
                if is_the_score && !item.is_news { String::new() } else { text.facts(facts) }
            }
            Block::Boards(boards) => {
                lines(boards.figures.iter().map(|figure| self.add_figure(figure, text)))
            }
            Block::Table(table) => {
                let rows = table.rows.iter().map(|row| table.spoken_row(row, text));
                lines(table.title.map(Into::into).into_iter().chain(rows))
            }
            Block::List(list) => {
                let (row, (board, facts)) = (list.row(list.selected), &list.preview);
                self.board = text.spoken_board(board);
                let score = row.as_ref().and_then(|row| row.game);
                self.score =
                    lines(score.map(|(score, _)| text.fact(text.score(), text.number(score))));
                add_line(&mut self.details, text.facts(facts));
                lines(row.map(|row| row.spoken(text)))
            }
            Block::Tabs(tabs) => {
                let tab = |tab: &Tab| {
                    let words = [tab.spoken(text)].into_iter().chain(tab.detail.map(Into::into));
                    words.collect::<Vec<_>>().join(text.comma())
                };
                lines([tabs.title.into()].into_iter().chain(tabs.tabs.iter().map(tab)))
            }
            Block::Palette(tiles) => {
                let keys =
                    tiles.iter().map(|&(tile, key)| text.fact(text.tile_or_empty(tile), key));
                keys.collect::<Vec<_>>().join(text.comma())
            }
            // A page that has one of these says the same in words beside it.
            Block::Chart(_) | Block::Progress(_) | Block::Slider { .. } | Block::Calendar(_) => {
                return;
            }
        };
        add_line(if item.is_news { &mut self.news } else { &mut self.details }, words);
    }

    /// Returns what there is to say of it, beyond the board that is shown.
    fn add_figure(&mut self, figure: &Figure, text: Language) -> String {
        let board = &figure.board.position;
        let words = match (text.spoken_board(board), &figure.caption) {
            (words, _) if self.board.is_empty() => std::mem::replace(&mut self.board, words),
            (words, Some((caption, _))) => text.fact(caption, words),
            (words, None) => words,
        };
        let marks = figure.marks.iter().map(|mark| match *mark {
            Mark::Noted(at) => text.fact(text.marked(), text.cell(at)),
            Mark::Cursor(at) => text.fact(text.cell(at), text.tile_or_empty(board.get(at))),
        });
        lines([words].into_iter().chain(marks))
    }
}

impl Table {
    pub fn spoken_row(&self, row: &[Entry], text: Language) -> String {
        let words = |entry: &Entry| entry.to_text(text.comma());
        let rest = row.iter().zip(&self.headers).skip(1).filter_map(|(entry, head)| {
            words(entry).map(|words| if head.is_empty() { words } else { text.fact(head, words) })
        });
        text.fact(words(&row[0]).unwrap_or_default(), rest.collect::<Vec<_>>().join(text.comma()))
    }
}

impl ListRow {
    pub fn spoken(&self, text: Language) -> String {
        let game = self.game.map(|(score, top)| {
            text.facts(&[text.count(text.score(), score), Fact::new(text.top_tile(), top)])
        });
        let parts = [self.title.clone()].into_iter().chain(game).chain(self.details.clone());
        parts.collect::<Vec<_>>().join(text.comma())
    }
}

impl Tab {
    pub fn spoken(&self, text: Language) -> String {
        text.fact(text.move_number(self.number), self.label)
    }
}

/// Ends with what has the focus.
fn dialog(view: &DialogView, text: Language) -> String {
    let field = view.focused_field().map(|index| {
        let field = &view.fields[index];
        match &field.input {
            Input::Choice(value) | Input::List(value) | Input::Text { text: value, .. } => {
                text.fact(field.label, value)
            }
            Input::Sizes(_, chosen) => text.fact(field.label, chosen),
        }
    });
    let button = view.focused_button().map(|index| view.buttons[index].label.to_owned());
    let words = view.paragraphs.iter().chain(&view.error).cloned();
    lines([view.title.into()].into_iter().chain(words).chain(field.or(button)))
}
